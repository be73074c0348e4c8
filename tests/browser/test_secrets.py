"""What a player's phone does not give away."""

from playwright.sync_api import expect

from tests.browser.screens import option
from tests.browser.test_phones import duel


def larp(screens, *foes):
    cast = [
        {"name": "Ana", "side": "us", "traits": {"physical": 9}},
        *({"side": "them"} | each for each in foes),
    ]
    table = screens.table({"rules": "larp", "options": {"opening_challenge": False}, "combatants": cast})
    return table, table.join("Ana")


def test_a_mobs_challenge_names_those_in_sight_and_does_not_count_one_who_is_hidden(screens):
    table, phone = larp(screens, {"name": "Abe"}, {"name": "Bea"}, {"name": "Cyrus", "hidden": True})
    while (prompt := table.view()["prompts"][0])["question"] != "defend":
        if prompt["main"] and prompt["who"] != "Ana":
            table.answer(prompt["who"], "strike", targets=["Ana"])
        else:
            table.answer(prompt["who"], "wait" if prompt["main"] else None)
    expect(table.page.get_by_role("log")).to_contain_text("A mob of 3")
    for words in ("Abe", "Bea", "gives way to them all"):
        expect(phone.get_by_label("The question")).to_contain_text(words)
    for words in ("Cyrus", "mob of"):
        expect(phone.locator("main")).not_to_contain_text(words)


def test_a_hidden_foes_celerity_is_no_step_on_a_phone(screens):
    quick = {"name": "Cyrus", "hidden": True, "disciplines": {"celerity": 2}, "pilot": "manual"}
    table, phone = larp(screens, {"name": "Abe"}, quick)
    for prompt in table.view()["prompts"]:
        if prompt["who"] == "Cyrus":
            table.answer("Cyrus", "spend", extras={"celerity": True})
        else:
            table.answer(prompt["who"])
    expect(table.page.locator("header")).to_contain_text("Alacrity")
    expect(phone.get_by_text("Waiting for the Storyteller")).to_be_visible()
    expect(phone.locator("main")).not_to_contain_text("Alacrity")


def test_an_undo_of_throws_that_were_shown_has_both_players_throw_again(screens):
    table, ana, bo = duel(screens)
    table.skip_to("throw")
    table.press(option(ana, "Paper"))
    table.press(option(bo, "Rock"))
    expect(bo.get_by_role("log")).to_contain_text("paper", ignore_case=True)
    table.press(table.page.get_by_role("button", name="Undo"))
    for phone in (ana, bo):
        expect(phone.get_by_label("The question")).to_contain_text("throw in secret")


def test_secret_rolls_keep_a_foes_bestial_failure_from_a_phone(screens):
    cast = [{"name": "Ana", "side": "us"}, {"name": "Bo", "side": "them", "real_dice": True, "hunger": 5}]
    table = screens.table({"rules": "v5", "combatants": cast})
    phone = table.join("Ana")
    table.post("edits", edit="secret_rolls", details={"on": True})
    table.post("edits", edit="call", details={"who": "Bo", "action": "test"})
    table.give_dice(1)
    table.keep_the_rolls()
    table.skip_to("declare")
    expect(table.page.get_by_role("log")).to_contain_text("A Bestial Failure for Bo")
    expect(phone.get_by_label("The question")).to_contain_text("What does Ana do")
    expect(phone.locator("main")).not_to_contain_text("Bestial")
