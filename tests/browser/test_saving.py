"""No work is lost, and nothing is said to be saved that is not."""

from playwright.sync_api import expect

import fracas
from tests.browser.screens import (
    add,
    alley,
    button,
    card,
    choose_file,
    close,
    downloaded,
    field,
    opened,
    rate,
    sheet_of_ana,
    status,
)


def stored_names(screens, page):
    stored = screens.served.api.get(f"/shelf/encounter/{page.url.split('/')[-1]}").json()
    return [each["name"] for each in stored["body"]["combatants"]]


def test_a_failed_save_says_so_survives_a_reload_and_is_tried_again(screens):
    page = opened(screens, alley("v5"))
    page.route(
        "**/shelf/encounter/*",
        lambda route: route.abort() if route.request.method == "PUT" else route.continue_(),
    )
    add(page, "Ghoul")
    expect(status(page)).to_have_text("Not saved")
    page.reload()
    expect(button(page, "Ghoul")).to_be_visible()
    expect(page.get_by_text("Your latest changes are not saved")).to_be_visible()
    assert stored_names(screens, page) == ["Ana", "Thug"]
    page.unroute("**/shelf/encounter/*")
    expect(status(page)).to_have_text("Saved")
    assert stored_names(screens, page) == ["Ana", "Thug", "Ghoul"]


def test_with_the_server_down_download_does_not_give_the_old_encounter(screens):
    page = opened(screens, alley("v5"))
    page.route(
        "**/api/**",
        lambda route: (
            route.abort()
            if "shelf/" in route.request.url or "check" in route.request.url
            else route.continue_()
        ),
    )
    add(page, "Ghoul")
    button(page, "Download").click()
    expect(page.get_by_role("alert")).to_contain_text("does not reply")


def test_a_reload_while_typing_loses_nothing(screens):
    page = opened(screens, alley("v5"))
    page.get_by_label("The encounter's name").fill("Half a na")
    page.reload()
    expect(page.get_by_label("The encounter's name")).to_have_value("Half a na")
    expect(status(page)).to_have_text("Saved")


def test_a_second_tab_cannot_overwrite_the_first_unasked(screens):
    first = opened(screens, alley("v5"))
    second = screens.open(first.url, beside=first)
    expect(status(second)).to_have_text("Saved")
    add(first, "Ghoul")
    expect(status(first)).to_have_text("Saved")
    add(second, "Elder")
    expect(second.get_by_text("changed in another tab")).to_be_visible()
    assert stored_names(screens, first) == ["Ana", "Thug", "Ghoul"]
    button(second, "Take the other").click()
    expect(button(second, "Ghoul")).to_be_visible()
    button(second, "↶ Undo").click()
    expect(button(second, "Elder")).to_be_visible()
    expect(status(second)).to_have_text("Saved")
    assert stored_names(screens, first) == ["Ana", "Thug", "Elder"]


def test_a_sheet_that_is_removed_comes_back_on_undo(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5"))
    rate(page, "Melee", 4)
    close(page)
    button(page, "Remove Ana").click()
    expect(button(page, "Ana")).to_be_hidden()
    page.keyboard.press("Control+z")
    assert downloaded(page, tmp_path).character("Ana")["traits"]["melee"] == 4


def test_a_goal_outlasts_the_renaming_of_its_side_and_of_its_target(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5") | {"sides": {"foes": {"goal": "capture", "who": "Ana"}}})
    field(page, "Name").first.fill("Anastasia")
    close(page)
    page.get_by_label("The name of side 2").fill("hunters")
    expect(page.get_by_label("Side 2", exact=True)).to_contain_text("Capture Anastasia")
    downloaded(page, tmp_path)
    assert fracas.load(tmp_path / "built.yaml").to_dict()["sides"] == {
        "hunters": {"goal": "capture", "who": "Anastasia"}
    }


def test_an_encounter_that_is_deleted_can_be_taken_back(screens):
    opened(screens, alley("v5") | {"name": "Doomed"})
    page = screens.home()
    button(page, "Delete Doomed").click()
    button(page, "Keep Doomed").click()
    page.reload()
    expect(page.get_by_role("link", name="Doomed")).to_be_visible()


def kept(screens, name):
    shelved = screens.served.api.get("/shelf").json()["characters"]
    return {each["name"]: each["body"] for each in shelved if each["name"].startswith(name)}


def test_keeping_a_namesake_asks_first_and_what_is_added_next_is_the_new_sheet(screens, tmp_path):
    page = opened(screens, alley("v5", "Twin"))
    button(page, "Twin").click()
    for melee, choice in ((1, None), (2, "Keep both"), (3, "Replace")):
        rate(page, "Melee", melee)
        button(page, "Keep among my characters").click()
        if choice:
            button(page, choice).click()
        expect(page.get_by_role("alert")).to_contain_text("among your characters")
    assert {name: sheet["traits"]["melee"] for name, sheet in kept(screens, "Twin").items()} == {
        "Twin": 3,
        "Twin (2)": 2,
    }
    close(page)
    add(page, "Twin", side="coterie")
    assert downloaded(page, tmp_path).character("Twin (2)")["traits"]["melee"] == 3


def test_importing_a_namesake_asks_first(screens):
    page = screens.home()
    page.get_by_label("Import characters for").select_option("v5")
    choose_file(page, "Open a file", "Name,Strength\nDouble,3\n", "party.csv")
    close(page)
    choose_file(page, "Open a file", "Name,Strength\nDouble,5\n", "party.csv")
    expect(page.get_by_role("dialog", name="Kept already")).to_be_visible()
    close(page)
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Skipped")
    assert kept(screens, "Double")["Double"]["traits"]["strength"] == 3


def test_a_kept_player_brings_their_wounds_and_weapon_and_not_their_old_scene(screens):
    sabre = {"name": "Sabre", "damage": 3}
    table = screens.table(
        alley("v5", "Scarred", aggravated=2, hunger=4, weapons=["Sabre"]) | {"weapons": [sabre]}
    )
    table.answer("Scarred", "strike", item="Sabre", targets=["Thug 1"])
    table.everyone_waits()
    table.keep_the_rolls()
    button(table.page, "Scene").click()
    button(table.page, "Keep the players for the next fight").click()
    expect(table.page.get_by_role("alert")).to_have_text("Kept, with their wounds: Scarred.")
    page = screens.builder("v5")
    add(page, "Scarred", side="coterie")
    add(page, "Ghoul")
    button(page, "Fight").click()
    expect(page.get_by_role("group", name="2 aggravated of 7")).to_be_visible()
    expect(card(page, "Scarred").get_by_role("slider", name="Hunger")).to_have_attribute("aria-valuenow", "4")
    expect(page.get_by_label("The question")).to_contain_text("Strike: Sabre")

    later = screens.table(alley("v5"))
    button(later.page, "Reinforcements").click()
    field(later.page, "Who").select_option(label="Scarred")
    later.press(button(later.page, "Bring them in"))
    newcomer = later.view()["combatants"][-1]
    assert (newcomer["name"], newcomer["side"], newcomer["player"]) == ("Scarred", "coterie", True)


def test_keeping_the_players_passes_over_the_dead_and_keeps_a_lost_limb(screens):
    encounter = alley("v5", "Lefty", lost_arm=True)
    encounter["combatants"].append({"name": "Ashes", "side": "coterie", "kind": "corpse", "health": 5})
    table = screens.table(encounter)
    table.post("edits", edit="set", details={"who": "Ashes", "values": {"aggravated": 5}})
    button(table.page, "Scene").click()
    button(table.page, "Keep the players for the next fight").click()
    expect(table.page.get_by_role("alert")).to_have_text(
        "Kept, with their wounds: Lefty. Dead, and not kept: Ashes."
    )
    assert (kept(screens, "Lefty")["Lefty"]["lost_arm"], kept(screens, "Ashes")) == (True, {})


def test_kept_npcs_are_still_npcs_after_a_trip_through_a_spreadsheet(screens):
    cast = [{"name": "Hero", "side": "coterie"}, {"name": "Villain", "side": "foes"}]
    page = opened(screens, {"rules": "classic", "combatants": cast})
    for name in ("Hero", "Villain"):
        button(page, name).click()
        button(page, "Keep among my characters").click()
        expect(page.get_by_role("alert")).to_contain_text(name)
        close(page)
    page = screens.home()
    with page.expect_download() as file:
        button(page, "classic as CSV").click()
    choose_file(page, "Open a file", file.value.path().read_text(encoding="utf-8"), "kept.csv")
    for name in ("Villain", "Hero"):
        expect(page.get_by_role("dialog")).to_contain_text(f"You have kept {name} before")
        button(page, "Keep both").click()
    rows = page.get_by_role("listitem")
    expect(rows.filter(has_text="Villain (2)")).to_contain_text("NPC")
    expect(rows.filter(has_text="Hero (2)")).not_to_contain_text("NPC")
