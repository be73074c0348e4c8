"""Conditions, contests, sheet changes and notes, which the Storyteller makes by hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import (
    LAPTOP,
    STRONG,
    alley,
    button,
    card,
    enter,
    field,
    inspect,
    option,
    pick,
    rate,
    teach,
)
from tests.web.own_powers import crypt, names


def undo(table):
    table.press(table.page.get_by_role("button", name="Undo"))


def details(table, who):
    return table.screens.served.api.get(f"{table.path}/details", params={"who": who}).json()


def test_a_condition_is_put_on_counts_down_is_lifted_and_comes_back_on_undo(screens):
    table = screens.table(crypt())
    page, phone = table.page, table.join("Ana")
    dialog = inspect(page, "Thug 1")
    dialog.get_by_text("Put on a condition").click()
    field(dialog, "Condition").select_option("Grave Chill")
    expect(dialog).to_contain_text("Lasts for 2 turns: -1 die")
    field(dialog, "For turns").fill("3")
    table.press(button(dialog, "Put it on"))
    for screen in (page, phone):
        expect(card(screen, "Thug 1")).to_contain_text("Grave Chill (3 turns)")
    table.everyone_waits()
    expect(card(phone, "Thug 1")).to_contain_text("Grave Chill (2 turns)")
    table.press(button(dialog, "End Grave Chill"))
    expect(card(phone, "Thug 1")).not_to_contain_text("Grave Chill")
    button(dialog, "Close").click()
    undo(table)
    expect(card(phone, "Thug 1")).to_contain_text("Grave Chill (2 turns)")


def test_a_condition_may_be_caused_by_someone(screens):
    table = screens.table(alley("v5"))
    dialog = inspect(table.page, "Ana")
    dialog.get_by_text("Put on a condition").click()
    field(dialog, "Condition").select_option("Cannot attack")
    field(dialog, "Caused by").select_option("Thug 1")
    table.press(button(dialog, "Put it on"))
    assert table.view()["prompts"][0]["offers"][0]["targets"] == ["Thug 2"]


def test_an_effect_with_no_dice_stays_until_it_is_ended(screens):
    table = screens.table(alley("v5"))
    dialog = inspect(table.page, "Ana")
    dialog.get_by_text("Add an effect").click()
    field(dialog, "Effect").fill("Soaked")
    table.press(button(dialog, "Add effect"))
    while table.view()["turn"] < 2:
        table.answer()
    expect(dialog.locator(".close-up .tag").last).to_have_text("Soaked")
    table.press(button(dialog, "End Soaked"))
    assert table.view()["combatants"][0]["effects"] == []


def test_a_contest_needs_both_pools_and_interrupts_a_roll(screens):
    table = screens.table(alley("v5", real_dice=True))
    table.play_until(lambda view: view["prompts"][0]["question"] == "dice")
    page, waiting = table.page, table.view()["prompts"][0]["dice"]
    dialog = inspect(page, "Thug 1")
    button(dialog, "Contest").click()
    expect(dialog).to_contain_text("Choose Pool and Against first")
    field(dialog, "Pool").select_option("strength")
    field(dialog, "Plus").select_option("brawl")
    expect(dialog).to_contain_text("Choose Against first")
    expect(dialog.locator(".options button")).to_have_count(0)
    field(dialog, "Against").select_option("6")
    table.press(option(dialog, "Thug 2"))
    expect(page.get_by_role("log")).to_contain_text("Thug 1 is pitted against Thug 2")
    expect(page.get_by_role("log")).to_contain_text("Strength 3 + Brawl 2 = 5 dice")
    expect(page.get_by_role("log")).to_contain_text("6 dice")
    undo(table)
    expect(page.get_by_role("log")).not_to_contain_text("pitted")
    assert table.view()["prompts"][0]["dice"] == waiting


def test_changes_to_a_sheet_are_one_step_to_undo(screens):
    table = screens.table(crypt(powers=[], armor=2))
    page, before = table.page, details(table, "Ana")
    dialog = inspect(page, "Ana")
    rate(dialog, "Brawl", 0)
    pick(dialog, "Bone Splinter")
    dialog.get_by_label("Add a weapon").select_option("sword")
    field(dialog, "Armour").select_option("")
    rate(dialog, "Dexterity", 5)
    table.press(button(dialog, "Apply changes"))
    sheet = details(table, "Ana")["sheet"]
    assert (sheet["traits"]["dexterity"], names(sheet["weapons"])) == (5, ["Icicle", "sword"])
    assert sheet["weapons"][0] == before["sheet"]["weapons"][0]
    assert not {"armor", "brawl"} & {*sheet, *sheet["traits"]}
    button(dialog, "Close").click()
    expect(option(page, "Bone Splinter")).to_be_visible()
    undo(table)
    assert details(table, "Ana") == before


@pytest.mark.parametrize("rules", STRONG)
def test_a_trait_is_changed_in_any_ruleset_and_nothing_else_is(screens, rules):
    table = screens.table(alley(rules, weapons=["knife"]))
    before, trait = details(table, "Ana")["sheet"], next(iter(STRONG[rules]))
    dialog = inspect(table.page, "Ana")
    if rules == "larp":
        field(dialog.locator(".editor"), "Physical").fill("3")
    else:
        rate(dialog.locator(".editor"), trait.title(), 3)
    table.press(button(dialog, "Apply changes"))
    assert table.view()["undo"] == f"Ana: change {trait}"
    after = details(table, "Ana")["sheet"]
    assert after["traits"][trait] != before["traits"][trait]
    assert after | {"traits": after["traits"] | {trait: before["traits"][trait]}} == before


def test_a_change_that_is_refused_can_be_corrected(screens):
    table = screens.table(crypt(powers=[], disciplines={}))
    dialog = inspect(table.page, "Ana")
    pick(dialog, "Stone Fists")
    enter(table.page, "Generation", "99")
    button(dialog, "Apply changes").click()
    expect(dialog.locator('label:has(> span:text-is("Generation")) .problem')).to_contain_text("99")
    enter(table.page, "Generation", "9")
    table.press(button(dialog, "Apply changes"))
    assert names(details(table, "Ana")["powers"]) == ["Stone Fists"]


def test_a_power_added_without_its_dots_is_warned_of_until_it_has_them(screens):
    table = screens.table(alley("v5"))
    dialog = inspect(table.page, "Ana")
    pick(dialog, "Prowess")
    table.press(button(dialog, "Apply changes"))
    expect(dialog.locator(".warning")).to_contain_text("needs Potence 2")
    teach(dialog, "Potence", 2)
    table.press(button(dialog, "Apply changes"))
    expect(dialog.locator(".warning")).to_have_count(0)


def test_a_renamed_characters_phone_keeps_its_seat(screens):
    table = screens.table(alley("v5"))
    page, phone = table.page, table.join("Ana")
    button(phone, "My sheet").tap()
    dialog = inspect(page, "Ana")
    field(dialog, "Name").fill("Anastasia")
    table.press(button(dialog, "Apply changes"))
    for screen in (page, phone):
        expect(screen.get_by_role("dialog", name="Anastasia")).to_be_visible()
        button(screen, "Close").click()
    phone.reload()
    expect(phone.locator(".own")).to_contain_text("Anastasia")
    expect(card(page, "Anastasia")).to_contain_text("On phone")
    table.press(phone.locator(".advice"))
    undo(table)
    undo(table)
    expect(phone).to_have_title("Ana · Fracas")
    expect(phone.get_by_label("The question")).to_contain_text("What does Ana do")


def test_a_secret_note_stays_on_the_storytellers_screen_and_a_phone_has_none_of_these_controls(screens):
    table = screens.table(alley("v5"))
    page, phone, shared = table.page, table.join("Ana"), table.join("Shared screen", LAPTOP)
    button(page, "Note").click()
    page.keyboard.type("The sexton listens.")
    page.get_by_label("Secret").check()
    table.press(button(page, "Write it into the story"))
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("w")
    page.keyboard.type("A <b>bell</b> rings.\n")
    for screen in (page, phone, shared):
        expect(screen.get_by_role("log")).to_contain_text("A <b>bell</b> rings.")
    expect(page.get_by_role("log")).to_contain_text("Secret: The sexton listens.")
    assert "sexton" not in phone.content() + shared.content()
    undo(table)
    expect(phone.get_by_role("log")).not_to_contain_text("bell")

    button(phone, "My sheet").tap()
    expect(phone.get_by_label("I roll real dice")).to_be_visible()
    for control in ("Note", "Contest", "Put on a condition", "Add an effect", "Add to powers"):
        expect(phone.get_by_text(control, exact=True)).to_have_count(0)
