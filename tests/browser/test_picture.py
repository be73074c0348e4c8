"""The picture of a fight, its trackers, and how its chances have moved."""

import re

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, alley, button, card, close, inspect
from tests.browser.test_access import check


def picture(page):
    return page.get_by_label("The picture").get_by_role("img")


def test_the_picture_shows_who_holds_whom_and_the_shared_screen_has_it_large_with_the_last_blow(screens):
    table = screens.table(alley("v5", real_dice=True))
    shared = table.join("Shared screen", LAPTOP)
    expect(picture(shared)).to_have_accessible_name("Nobody is fighting anyone yet.")
    table.answer("Ana", "grapple", targets=["Thug 2"])
    table.everyone_waits()
    table.give_dice(8)
    table.keep_the_rolls()
    for page in (shared, table.page):
        expect(picture(page)).to_have_accessible_name(re.compile("Ana holds Thug 2"))
    expect(shared.get_by_label("The last blow")).to_contain_text("Ana grabs at Thug 2")
    assert picture(shared).bounding_box()["width"] > 1.5 * picture(table.page).bounding_box()["width"]


def test_the_picture_shows_distances_where_the_edition_has_them(screens):
    page = screens.table(alley("v20", distance=30)).page
    expect(picture(page).locator(".ruler")).to_contain_text("30 yd")


def test_tapping_a_tracker_in_the_cast_changes_it(screens):
    table = screens.table(alley("v5"))
    ana = card(table.page, "Ana")
    table.press(button(ana, "Health box 1: empty"))
    expect(ana.get_by_role("group", name="Health: 1 superficial of 7")).to_be_visible()
    table.press(button(ana, "Health box 1: superficial"))
    expect(ana.get_by_role("group", name="Health: 1 aggravated of 7")).to_be_visible()
    table.press(ana.get_by_role("slider", name="Hunger").locator("i").nth(3))
    assert table.view()["undo"] == "Ana: Hunger 4"
    expect(table.page.get_by_role("log")).not_to_contain_text(re.compile("true|false", re.I))


def test_the_storyteller_sees_how_the_chances_have_moved(screens):
    screens.wants_chances = True
    table = screens.table(
        alley("quickstart") | {"combatants": [{"like": "neonate", "name": n, "side": n} for n in "AB"]}
    )
    while table.view()["turn"] < 3:
        table.answer(None, "wait")
    history = table.page.get_by_role("img", name="The chances as each turn began")
    expect(history).to_have_accessible_name(re.compile(r"A: (\d+%, ){2,}\d+%\. B: "))
    check(table.page)


def test_what_cannot_be_done_after_a_victory_is_explained_and_not_offered(screens):
    table = screens.table(alley("v5"))
    page = table.page
    table.post("edits", edit="set", details={"who": "Thug", "values": {"aggravated": 6}})
    expect(page.get_by_role("heading", name="Victory for coterie.")).to_be_visible()
    button(page, "Scene").click()
    expect(page.get_by_role("dialog")).to_contain_text("To fight on, put a foe back on their feet")
    expect(button(page, "Fight on")).to_have_count(0)
    close(page)
    dialog = inspect(page, "Thug 1")
    expect(dialog).to_contain_text("Their wounds keep them out of the fight")
    expect(button(dialog, "Put back in the fight")).to_have_count(0)
