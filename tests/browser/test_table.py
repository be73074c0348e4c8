"""The Storyteller's screen during a fight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import alley, button, card, extra, field, inspect, option

CLICKS = {"v5": 3, "v20": 2, "classic": 2, "quickstart": 2, "larp": 3}


def anas_turn(table):
    """Play on until Ana is the last who has to choose an action."""
    while True:
        prompts = table.view()["prompts"]
        others = [p for p in prompts if p["who"] != "Ana" or not p["main"]]
        if not others:
            return table.question()[1]
        table.post("answers", prompt=others[0]["id"])


def is_hurt(table):
    return any(line["type"] == "hurt" and line["text"].startswith("Thug 2") for line in table.view()["story"])


def test_an_example_fight_is_one_click_from_the_front_page(screens):
    page = screens.home()
    button(page, "Behind the club").click()
    expect(page.get_by_label("The question")).to_contain_text("Mara")
    assert screens.served.key not in page.url


@pytest.mark.parametrize(("rules", "expected"), CLICKS.items())
def test_an_ordinary_attack_takes_at_most_three_clicks(screens, rules, expected):
    for seed in range(1, 12):
        table = without_retests(screens, seed) if rules == "larp" else screens.table(alley(rules), seed)
        shown = anas_turn(table)
        option(shown, "Strike").click()
        expect(option(shown, "Thug 2")).to_contain_text("% to hurt")
        table.press(option(shown, "Thug 2"))
        clicks = 2
        while not is_hurt(table) and table.view()["prompts"][0]["question"] not in (
            "spend",
            "declare",
            "act",
        ):
            table.press(table.question()[1].locator(".options button").first)
            clicks += 1
        if is_hurt(table):
            break
        table.page.close()
    expect(card(table.page, "Thug 2").locator(".boxes").first).not_to_have_attribute(
        "aria-label", re.compile(": none")
    )
    assert clicks == expected <= 3


def without_retests(screens, seed):
    """Each retest is another throw, so Ana declines hers and the thugs have no Ability to spend on one."""
    encounter = alley("larp")
    encounter["combatants"][1] = {"name": "Thug", "count": 2, "side": "foes", "kind": "mortal"}
    table = screens.table(encounter, seed)
    for question in ("retest", "overbid", "cancel"):
        table.post("edits", edit="always", details={"who": "Ana", "question": question, "action": "no"})
    return table


def test_a_standing_answer_is_not_asked_for_again_until_it_is_withdrawn(screens):
    table = screens.table(alley("v5"))
    table.play_until(lambda view: view["prompts"][0]["question"] == "reroll")
    shown = table.question()[1]
    shown.get_by_label("Always answer this way").check()
    table.press(option(shown, "Keep the roll"))
    assert table.view()["combatants"][0]["standing_answers"] == {"reroll": "Keep the roll"}
    expect(table.question()[1]).to_be_enabled()
    with table.page.expect_request("**/answers"):
        table.page.keyboard.press("1")
    button(card(table.page, "Ana"), "Ana").click()
    table.press(table.page.get_by_role("button", name="Ask again"))
    assert table.view()["combatants"][0]["standing_answers"] == {}


def test_a_fight_can_be_played_by_keyboard(screens):
    table = screens.table(alley("quickstart", real_dice=True))
    page, keys = table.page, table.page.keyboard
    expect(anas_turn(table)).to_be_visible()
    keys.press("1")
    keys.press("Escape")
    expect(page.get_by_text("At whom?")).to_be_hidden()
    keys.press("1")
    keys.press("2")
    expect(page.locator(".faces")).to_be_focused()
    keys.press("Escape")
    expect(page.locator(".faces")).not_to_be_focused()
    page.locator(".faces").focus()
    keys.press("w")
    expect(page.get_by_role("dialog", name="A note")).to_be_visible()
    keys.press("Escape")
    expect(page.locator(".faces")).to_have_value("")
    keys.type(" ".join(["6"] * table.view()["prompts"][0]["dice"]["count"]))
    keys.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Thug 2 takes")
    keys.press("u")
    expect(page.get_by_role("log")).not_to_contain_text("Thug 2 takes")
    expect(page.locator(".faces")).to_be_focused()
    keys.press("Enter")
    expect(page.get_by_role("heading", name="What does Thug")).to_be_visible()
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    keys.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_enter_after_a_click_on_undo_takes_the_advice_and_does_not_undo_again(screens):
    table = screens.table("v5-rumble")
    table.follow_advice()
    table.follow_advice()
    table.press(table.page.get_by_role("button", name="Undo"))
    expect(table.question()[1]).to_be_visible()
    with table.page.expect_request(re.compile("/(answers|undo)$")) as sent:
        table.page.keyboard.press("Enter")
    assert sent.value.url.endswith("/answers")


def test_a_live_update_never_wipes_what_is_being_typed(screens):
    table = screens.table(alley("quickstart", real_dice=True))
    page = table.page
    table.play_until(lambda view: view["prompts"][0]["question"] == "dice")
    page.locator(".faces").press_sequentially("6 5")
    screens.open(screens.served.api.get(f"{table.path}/seats").json()["seats"][0]["link"])
    expect(card(page, "Ana")).to_contain_text("On phone")
    page.keyboard.type(" 4")
    expect(page.locator(".faces")).to_have_value("6 5 4")

    inspect(page, "Ana").get_by_text("Side, place and hazards").click()
    field(page, "Side").fill("turnc")
    table.post("edits", edit="set", details={"who": "Ana", "values": {"hidden": True}})
    expect(page.get_by_role("checkbox", name="Hidden")).to_be_checked()
    page.keyboard.type("oats")
    expect(field(page, "Side")).to_have_value("turncoats")


@pytest.mark.parametrize("delay", [0, 120])
def test_a_double_click_acts_once(screens, delay):
    table = screens.table("v5-rumble")
    asked = len(table.view()["prompts"])
    table.question()[1].locator(".advice").dblclick(delay=delay)
    expect(table.page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(table.page.get_by_label("The question")).to_be_enabled()
    assert len(table.view()["prompts"]) == asked - 1
    expect(table.page.get_by_role("alert")).to_be_hidden()


def test_an_extra_that_serves_one_lesser_offer_waits_until_that_is_picked(screens):
    table = screens.table(alley("v5"))
    shown = anas_turn(table)
    expect(extra(shown, "Blood Surge")).to_be_visible()
    expect(button(shown, "Whole side")).to_be_hidden()
    option(shown, "Concede").click()
    button(shown, "Whole side").click()
    button(shown, "Back").click()
    expect(option(shown, "Wait")).to_be_enabled()
    option(shown, "Concede").click()
    table.press(option(shown, "Concede"))
    assert "Concede" in table.view()["undo"]


def test_the_storyteller_overrules_from_a_combatants_dialog(screens):
    table = screens.table(alley("v5"))
    page = table.page
    button(card(page, "Thug 1"), "Thug 1").click()
    with page.expect_response("**/edits"):
        field(page, "They are asked").select_option("auto")
    for control in (page.get_by_role("checkbox", name="Hidden"), button(page, "+2")):
        expect(control).to_be_in_viewport()
        table.press(control)
    page.get_by_text("Add an effect").click()
    for name, value in {"Effect": "Tear gas", "Dice": "-1", "Turns": "3"}.items():
        field(page.locator(".actions"), name).fill(value)
    table.press(button(page, "Add effect"))
    thug = table.view()["combatants"][1]
    assert (thug["pilot"], thug["hidden"]) == ("auto", True)
    assert [(each["dice"], each["turns"]) for each in thug["effects"]][1] == (-1, 3)
    assert thug["effects"][0]["dice"] == 2
    button(page, "Close").click()
    button(card(page, "Ana"), "Ana").click()
    button(page, "Frenzy test").click()
    table.press(option(page.get_by_role("dialog"), "Frenzy test"))
    expect(page.get_by_role("log")).to_contain_text("frenzy", ignore_case=True)


def test_finishing_on_autopilot_is_one_step_to_undo(screens):
    screens.wants_chances = True
    table = screens.table(alley("v20"))
    expect(table.page.locator(".chances")).to_contain_text("coterie")
    button(table.page, "Scene").click()
    button(table.page, "Finish it for me").click()
    expect(table.page.get_by_role("heading", name="Victory")).to_be_visible()
    table.press(table.page.get_by_role("button", name="Undo"))
    assert (table.view()["turn"], table.view()["over"]) == (1, False)


def test_a_crowd_folds_into_one_row(screens):
    page = screens.table("larp-brawl").page
    expect(button(page.get_by_label("Combatants"), "Shovelhead 8")).to_be_hidden()
    page.get_by_text("8 of 8 standing").click()
    expect(button(page.get_by_label("Combatants"), "Shovelhead 8")).to_be_visible()


def test_markup_in_a_name_stays_text(screens):
    name = "<img src=x onerror=alert(1)>"
    table = screens.table(alley("v5", name) | {"name": name})
    phone = table.join(name)
    table.play_until(lambda view: any(line["type"] == "hurt" for line in view["story"]))
    front = screens.home()
    for page in (table.page, phone):
        expect(page.get_by_role("log")).to_contain_text(name)
    expect(front.get_by_role("link", name=name)).to_be_visible()
    assert [page.locator("img").count() for page in (table.page, phone, front)] == [0, 0, 0]
