"""A V20 sheet in the builder, and its powers on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.screens import alley, button, downloaded, field, option, pick, rate, sheet_of_ana, teach


def test_a_clan_a_path_a_merit_and_an_unknown_discipline_reach_the_file(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v20"))
    field(page, "Clan").select_option("tremere")
    teach(page, "Lure of flames", 3, "path")
    page.get_by_label("Another discipline").fill("Valeren")
    button(page, "Add that discipline").click()
    rate(page, "Valeren", 2)
    pick(page, "Iron Will", "merits")
    fight = downloaded(page, tmp_path)
    ana = fight.character("Ana")
    assert (ana["clan"], ana["paths"], ana["merits"]) == ("tremere", {"lure_of_flames": 3}, ["Iron Will"])
    assert ana["disciplines"]["valeren"] == 2


def test_a_phone_gives_a_powers_cost_roll_effect_and_standing_and_then_uses_it(screens):
    table = screens.table(alley("v20", player=True, paths={"path_of_blood": 4}, blood=5))
    phone = table.join("Ana")
    button(table.skip_to("declare", "Ana"), "Powers").tap()
    option(phone, "Theft of Vitae").tap()
    expect(phone.locator("[data-prompt]")).to_contain_text(
        re.compile(r"1 blood.*Willpower.*difficulty 7.*blood.*from the rules", re.DOTALL)
    )
    table.press(option(phone, "Thug 1"))
    assert "Ana" not in table.view()["waiting"]
