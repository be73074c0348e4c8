"""A V5 sheet in the builder: powers, rituals, clan, Merits and pools."""

import re

from playwright.sync_api import expect

from tests.browser.screens import (
    alley,
    button,
    close,
    downloaded,
    enter,
    field,
    pick,
    rate,
    search,
    sheet_of_ana,
    teach,
)


def test_the_picker_puts_what_fits_first_and_gives_cost_pool_effect_and_standing(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5", disciplines={"dominate": 2}, powers=["Compel"]))
    found = search(page, "powers", "dominate")
    fitting = found.locator(".fitting")
    # Dementation needs Obfuscate too, and she has Compel already.
    names = fitting.locator("b").all_inner_texts()
    assert {"Cloud Memory", "Mesmerize"} <= set(names)
    assert not {"Compel", "Dementation", "Terminal Decree"} & set(names)
    expect(fitting.get_by_role("button", name="Mesmerize")).to_contain_text(
        re.compile(
            r"1 Rouse check.*Manipulation \+ Dominate against Intelligence \+ Resolve.*cannot act.*ruling"
        )
    )
    pick(page, "Mesmerize")
    button(page, "Remove Compel").click()
    search(page, "powers", "Evil Eye").get_by_role("button", name="as it is written").click()
    assert downloaded(page, tmp_path).character("Ana")["powers"] == ["Mesmerize", "Evil Eye"]


def test_a_power_without_its_dots_gets_a_warning_that_holds_nothing_up(screens):
    page = sheet_of_ana(screens, alley("v5"))
    pick(page, "Fleetness")
    warning = page.locator(".held .problem")
    expect(warning).to_contain_text("Fleetness needs Celerity 2")
    teach(page, "Celerity", 2)
    expect(warning).to_have_count(0)
    rate(page, "Celerity", 1)
    expect(warning).to_have_count(1)
    close(page)
    button(page, "Fight").click()
    expect(page.locator(".table.live")).to_be_visible()


def test_a_ritual_is_in_force_as_the_fight_opens(screens):
    page = sheet_of_ana(screens, alley("v5", disciplines={"blood_sorcery": 3}))
    expect(search(page, "active", "Extinguish").locator("b")).to_have_count(0)
    pick(page, "Firewalker", "active")
    close(page)
    button(page, "Fight").click()
    expect(page.locator(".combatant").first).to_contain_text("Firewalker")


def test_clan_generation_merits_and_an_exceptional_pool_reach_the_file(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5"))
    field(page, "Clan").select_option("thin-blood")
    enter(page, "Generation", "14")
    page.get_by_label("Add to merits").select_option("day drinker")
    page.get_by_text("Tactics and the rest").click()
    page.get_by_label("Add to pools").select_option("firearms")
    enter(page, "Firearms", "9")
    fight = downloaded(page, tmp_path)
    ana = fight.character("Ana")
    assert (ana["clan"], ana["generation"], ana["merits"]) == ("thin-blood", 14, ["day drinker"])
    assert ana["pools"] == {"firearms": 9}
    assert "Day Drinker" in [each["name"] for each in fight.details("Ana")["powers"]]


def test_a_renamed_incendiary_still_sets_fire(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5", weapons=["molotov"]))
    page.get_by_text("Figures", exact=True).click()
    expect(field(page, "Condition")).to_have_value("burning")
    field(page.locator(".entry"), "Name").fill("Lamp oil")
    page.keyboard.press("Tab")
    [weapon] = downloaded(page, tmp_path).details("Ana")["sheet"]["weapons"]
    assert (weapon["name"], [each["condition"] for each in weapon["on_hit"]]) == ("Lamp oil", ["burning"])
