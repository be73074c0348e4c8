"""A V5 sheet in the builder: powers, rituals, clan, Merits and pools."""

import re

from playwright.sync_api import expect

from tests.browser.screens import alley, button, downloaded, enter, field, opened, pick, search


def sheet_of_ana(screens, **sheet):
    page = opened(screens, alley("v5", **sheet))
    button(page, "Ana").click()
    return page


def test_the_picker_puts_what_fits_first_and_gives_cost_pool_effect_and_standing(screens, tmp_path):
    page = sheet_of_ana(screens, disciplines={"dominate": 2}, powers=["Compel"])
    found = search(page, "powers", "dominate")
    fitting = found.locator("details").first
    fitting.locator("summary").click()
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
    page = sheet_of_ana(screens)
    pick(page, "Fleetness")
    warning = page.locator(".sheets .warning")
    expect(warning).to_contain_text("Fleetness needs 'disciplines: {celerity: 2}'")
    page.get_by_label("Show all disciplines").check()
    enter(page, "Celerity", "2")
    expect(warning).to_have_count(0)
    enter(page, "Celerity", "1")
    expect(warning).to_have_count(1)
    button(page, "Fight").click()
    expect(page.locator(".table.live")).to_be_visible()


def test_a_ritual_is_in_force_as_the_fight_opens(screens):
    page = sheet_of_ana(screens, disciplines={"blood_sorcery": 3})
    expect(search(page, "active", "Extinguish").locator("b")).to_have_count(0)
    pick(page, "Firewalker", "active")
    button(page, "Fight").click()
    expect(page.locator(".combatant").first).to_contain_text("Firewalker")


def test_clan_generation_merits_and_an_exceptional_pool_reach_the_file(screens, tmp_path):
    page = sheet_of_ana(screens)
    field(page, "Clan").select_option("thin-blood")
    enter(page, "Generation", "14")
    page.get_by_text("Trackers, tactics and the rest").click()
    page.get_by_label("Add to merits").select_option("day drinker")
    page.get_by_label("Show all pools").check()
    enter(page, "Firearms", "9")
    fight = downloaded(page, tmp_path)
    ana = fight.character("Ana")
    assert (ana["clan"], ana["generation"], ana["merits"]) == ("thin-blood", 14, ["day drinker"])
    assert ana["pools"] == {"firearms": 9}
    assert "Day Drinker" in [each["name"] for each in fight.details("Ana")["powers"]]


def test_a_renamed_incendiary_still_sets_fire(screens, tmp_path):
    page = sheet_of_ana(screens, weapons=["molotov"])
    page.get_by_text("Figures", exact=True).click()
    expect(field(page, "Condition")).to_have_value("burning")
    field(page.locator(".entry"), "Name").fill("Lamp oil")
    page.keyboard.press("Tab")
    [weapon] = downloaded(page, tmp_path).details("Ana")["sheet"]["weapons"]
    assert (weapon["name"], [each["condition"] for each in weapon["on_hit"]]) == ("Lamp oil", ["burning"])
