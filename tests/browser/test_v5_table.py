"""V5's powers at the table: long menus, hiding, control and Compulsions."""

import re

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, alley, button, card, field, inspect, option


def test_on_a_long_menu_a_power_is_explained_in_full_before_it_is_used(screens):
    encounter = alley("v5", disciplines={"dominate": 2}, powers=["Compel", "Mesmerize"])
    encounter["combatants"][1]["count"] = 1
    table = screens.table(encounter)
    phone = table.join("Ana")
    button(phone, "Powers").tap()
    expect(option(phone, "Mesmerize").locator(".cost")).to_have_text("Dominate 2, 1 Rouse check")
    option(phone, "Mesmerize").tap()
    expect(phone.get_by_label("The question")).to_contain_text(
        re.compile(
            r"1 Rouse check.*Manipulation \+ Dominate against Intelligence \+ Resolve.*cannot act.*ruling"
        )
    )
    assert "Ana" in table.view()["waiting"]
    table.press(option(phone, "Thug"))
    assert "Ana" not in table.view()["waiting"]


def test_a_vampire_who_hides_leaves_a_foes_phone_and_the_shared_screen(screens):
    cast = [
        {"name": "Gristle", "side": "coterie", "disciplines": {"obfuscate": 2}, "powers": ["Unseen Passage"]},
        {"name": "Pal", "side": "coterie"},
        {"name": "Rook", "side": "pack"},
    ]
    table = screens.table({"rules": "v5", "combatants": [each | {"player": True} for each in cast]})
    own, friend, foe = (table.join(each["name"]) for each in cast)
    shared = table.join("Shared screen", LAPTOP)
    for screen in (foe, shared):
        expect(card(screen, "Gristle")).to_be_visible()
    button(own, "My sheet").tap()
    button(own, "Activate: Unseen Passage").tap()
    table.press(option(own.get_by_role("dialog"), "Activate: Unseen Passage"))
    for screen in (table.page, friend):
        expect(card(screen, "Gristle")).to_contain_text("Unseen Passage")
    for screen in (foe, shared):
        expect(card(screen, "Gristle")).to_have_count(0)
        expect(screen.get_by_label("The question")).not_to_contain_text("Gristle")
    table.press(button(inspect(table.page, "Gristle"), "End Unseen Passage"))
    for screen in (foe, shared):
        expect(card(screen, "Gristle")).to_be_visible()


def test_a_puppets_question_goes_to_the_puppeteers_phone(screens):
    table = screens.table(
        alley("v5", disciplines={"blood_sorcery": 4}, powers=["Marionette"], real_dice=True)
    )
    phone = table.join("Ana")
    table.post("answers", prompt=table.view()["prompts"][0]["id"], action="marionette", targets=["Thug 1"])
    table.everyone_waits()
    while (prompt := table.view()["prompts"][0])["question"] != "declare":
        if prompt["question"] == "dice":
            table.give_dice(7)
        else:
            table.post("answers", prompt=prompt["id"], action=prompt["offers"][0]["action"])
    expect(table.page.get_by_role("button", name="Thug 1, by Ana (phone)")).to_be_visible()
    for prompt in table.view()["prompts"]:
        if prompt["who"] == "Ana":
            table.post("answers", prompt=prompt["id"], action="wait")
    expect(phone.get_by_label("The question")).to_contain_text("What does Thug 1 do")
    option(phone, "Grapple").tap()
    table.press(option(phone, "Thug 2"))
    table.everyone_waits()
    expect(phone.get_by_role("log")).to_contain_text("Thug 1 grabs at Thug 2.")


def test_the_storyteller_picks_a_compulsion_after_a_bestial_failure(screens):
    table = screens.table(alley("v5", clan="brujah", real_dice=True))
    page = table.page
    table.post("edits", edit="call", details={"who": "Ana", "action": "test"})
    table.give_dice(1)
    table.keep_the_rolls()
    expect(page.get_by_label("The question")).to_contain_text("What does the Bestial Failure cost Ana?")
    table.press(option(page, "Compulsion"))
    expect(option(page, "Roll for it")).to_be_visible()
    expect(option(page, "Harm Compulsion")).to_contain_text("-2 dice on all tests, except attacks")
    table.press(option(page, "Brujah Compulsion"))
    expect(card(page, "Ana")).to_contain_text("Brujah Compulsion")


def test_the_storyteller_calls_for_a_compulsion_by_name_or_by_the_die(screens):
    table = screens.table(alley("v5", clan="brujah", real_dice=True))
    dialog = inspect(table.page, "Ana")
    button(dialog, "Compulsion").click()
    button(dialog, "Harm Compulsion").click()
    expect(dialog.locator(".card")).to_contain_text("-2 dice on all tests, except attacks")
    table.press(option(dialog, "Compulsion"))
    expect(card(table.page, "Ana")).to_contain_text("Harm Compulsion")
    button(inspect(table.page, "Ana"), "Compulsion").click()
    table.press(option(dialog, "Compulsion"))
    table.give_dice(10)
    expect(card(table.page, "Ana")).to_contain_text("Brujah Compulsion")


def test_a_provocation_is_not_described_as_the_condition_of_its_name(screens):
    table = screens.table(alley("v5"))
    dialog = inspect(table.page, "Ana")
    button(dialog, "Frenzy test").click()
    button(dialog, "Direct Sun").click()
    expect(button(dialog, "Direct Sun")).to_have_attribute("aria-pressed", "true")
    expect(dialog.locator(".card .note")).to_have_count(0)


def test_conditions_are_grouped_with_the_common_ones_first(screens):
    table = screens.table(alley("v5"))
    dialog = inspect(table.page, "Ana")
    dialog.get_by_text("Put on a condition").click()
    listed = field(dialog, "Condition")
    expect(listed.locator("optgroup").first).to_have_attribute("label", "Common")
    expect(listed.locator('optgroup[label="From Animalism"]')).to_contain_text("Quelled")
    listed.select_option("Quelled")
    table.press(button(dialog, "Put it on"))
    expect(card(table.page, "Ana")).to_contain_text("Quelled")
