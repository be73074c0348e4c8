"""Users' own powers at the table, in the builder and on the shelf."""

import re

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
    enter,
    field,
    opened,
    option,
    pick,
    search,
)
from tests.web.own_powers import BONE_SPLINTER, ICICLE, STONE_FISTS, crypt, names

HELP = re.compile("1 Rouse check.*Dexterity \\+ Protean against Stamina \\+ Athletics.*loses an action")


def assert_anas_powers_work(fight, name):
    details = fight.details(name)
    assert (names(details["powers"]), details["by_hand"]) == (["Bone Splinter", "Stone Fists"], [])
    assert {key: details["sheet"]["weapons"][0][key] for key in ICICLE} == ICICLE


def test_a_power_is_priced_for_the_storyteller_and_used_from_a_phone(screens):
    encounter = crypt(real_dice=True)
    encounter["combatants"][1] |= {"health": 20, "real_dice": True}
    table = screens.table(encounter)
    page = table.page
    odds = fracas.attack_odds(encounter, "Ana", "bone splinter", "Thug 1")
    works = round(100 * odds["works"])
    expect(option(page, "Bone Splinter")).to_contain_text(re.compile("1 Rouse check.*loses an action"))
    expect(option(page, "Bone Splinter")).to_contain_text(
        re.compile(f"{works}% to work.* {works}% Loses action")
    )
    expect(option(page, "Strike: Icicle")).to_contain_text("% Grave Chill")

    phone = table.join("Ana")
    button(phone, "Powers").tap()
    option(phone, "Bone Splinter").tap()
    expect(phone.get_by_label("The question")).to_contain_text(HELP)
    expect(phone.get_by_label("The question")).not_to_contain_text("%")
    table.press(option(phone, "Thug 2"))
    table.everyone_waits()
    table.give_dice(6)
    table.give_dice(6, 2)
    table.keep_the_rolls()
    for screen in (page, phone):
        expect(screen.get_by_role("log")).to_contain_text("Dexterity 4 + Protean 3 = 7 dice")
        expect(screen.get_by_role("log")).to_contain_text("Thug 2 takes 6 Aggravated")
        expect(screen.get_by_role("log")).to_contain_text("Thug 2 loses an action")
    button(phone, "My sheet").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("+2 damage with unarmed attacks")


def test_a_power_that_takes_no_action_says_what_it_does_before_it_is_used(screens):
    table = screens.table(crypt(powers=["Second Skin"]))
    phone = table.join("Ana")
    button(phone, "Powers").tap()
    expect(option(phone, "Second Skin")).to_contain_text("They take 1 less damage")
    button(phone, "My sheet").tap()
    button(phone, "Activate: Second Skin").tap()
    expect(phone.locator("dialog .answers")).to_contain_text("they take 1 less damage")
    table.press(option(phone.get_by_role("dialog"), "Activate: Second Skin"))
    expect(card(table.page, "Ana")).to_contain_text("Second Skin")


def test_a_power_used_on_oneself_or_a_friend_has_odds_too(screens):
    roll = {"use": "action", "roll": {"pool": [1], "difficulty": 1}}
    brace = {"name": "Brace", "targets": "self", "win": [{"condition": "out_of_reach"}], **roll}
    veil = {"name": "Veil", "targets": "ally", "win": [{"condition": "hidden"}], **roll}
    page = screens.table(alley("v5", powers=["Brace", "Veil"], hunger=0) | {"powers": [brace, veil]}).page
    expect(option(page, "Brace").locator(".odds")).to_have_text("50% to work · 50% Out of reach")
    expect(option(page, "Veil").locator(".odds")).to_have_text("On Ana: 50% to work · 50% Hidden")


def test_the_builder_keeps_own_powers_and_offers_them(screens, tmp_path):
    page = opened(screens, crypt(powers=["Bone Splinter"]))
    page.get_by_text("Own powers").click()
    expect(page.locator(".own-powers")).to_contain_text(HELP)
    button(page, "Ana").click()
    own = search(page, "powers", "your own")
    expect(own).to_contain_text("Stone Fists")
    expect(own).not_to_contain_text("Bone Splinter")
    pick(page, "Stone Fists")
    page.reload()
    fight = downloaded(page, tmp_path)
    assert_anas_powers_work(fight, "Ana")
    assert names(fracas.load(tmp_path / "built.yaml").to_dict()["powers"]) == names(crypt()["powers"])
    button(page, "As CSV").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot hold the rules of Bone Splinter")


def test_a_weapon_that_is_changed_keeps_its_pool_harm_and_what_it_does_on_a_hit(screens, tmp_path):
    page = opened(screens, crypt())
    button(page, "Ana").click()
    page.get_by_text("Figures", exact=True).first.click()
    expect(field(page, "Condition")).to_have_value("grave_chill")
    expect(field(page, "Of")).to_have_value("margin")
    enter(page, "Most", "2")
    button(page, "Add outcome").first.click()
    page.get_by_label("What it does").last.select_option("condition")
    field(page, "Condition").last.select_option("down")
    enter(page, "Pool", "wits, brawl")
    field(page.locator(".entry"), "Name").fill("Stalactite")
    page.keyboard.press("Tab")
    [weapon] = downloaded(page, tmp_path).character("Ana")["weapons"]
    on_hit = [{"condition": "grave_chill", "turns": {"of": "margin", "most": 2}}, {"condition": "down"}]
    assert weapon == ICICLE | {"name": "Stalactite", "pool": ["wits", "brawl"], "on_hit": on_hit}


def test_a_power_is_written_in_a_form_from_a_copy_of_another(screens, tmp_path):
    page = opened(screens, alley("v5", disciplines={"dominate": 2}))
    page.get_by_text("Own powers").click()
    page.get_by_label("Start from a copy of").select_option("Mesmerize")
    meaning = page.get_by_role("note", name="What it does")
    expect(meaning).to_contain_text("1 Rouse check")
    field(page, "Name").first.fill("Hush")
    enter(page, "Rouse", "999")
    expect(page.locator('dialog label:has(> span:text-is("Rouse")) .problem')).to_contain_text("999")
    enter(page, "Rouse", "2")
    expect(meaning).to_contain_text(re.compile(r"2 Rouse checks.*Manipulation \+ Dominate"))
    enter(page, "Pool", "Wits + Occult")
    expect(meaning).to_contain_text("Rolls Wits + Occult")
    close(page)
    button(page, "Ana").click()
    pick(page, "Hush")
    [hush] = downloaded(page, tmp_path).details("Ana")["powers"]
    assert (hush["name"], "2 Rouse checks" in hush["help"]) == ("Hush", True)


def test_a_bad_entry_in_an_upload_gives_its_line_and_the_fix(screens):
    page = screens.home()
    lines = ["rules: v5", "powers:", "  - name: Hex", "    use: action", "    outcomes:"]
    lines += ["      - condition: burnning", "combatants: [{name: A, side: a}]"]
    choose_file(page, "Open a file", "\n".join(lines), "hex.yaml")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("hex.yaml.*6.*Did you mean 'burning'", re.I))


def test_a_kept_character_brings_own_powers_to_an_encounter_and_to_a_file(screens, tmp_path):
    page = opened(screens, crypt("Kept"))
    button(page, "Kept").click()
    button(page, "Keep among my characters").click()
    expect(page.get_by_role("alert")).to_contain_text("among your characters")
    page = screens.builder("v5")
    add(page, "Kept", side="coterie")
    expect(page.get_by_role("alert")).to_contain_text("own powers: Bone Splinter, Stone Fists, Grave Chill")
    add(page, "Thug")
    assert_anas_powers_work(downloaded(page, tmp_path), "Kept")
    assert_anas_powers_work(downloaded(screens.home(), tmp_path, "v5 as YAML"), "Kept")


def test_an_imported_character_brings_own_powers_but_cannot_change_the_encounters(screens, tmp_path):
    page = opened(screens, alley("v5") | {"powers": [BONE_SPLINTER | {"cost": 2}]})
    button(page, "Add to coterie").click()
    choose_file(page, "Open a file", crypt("Guest"))
    expect(page.get_by_role("alert")).to_contain_text("different version of: Bone Splinter")
    fight = downloaded(page, tmp_path)
    assert_anas_powers_work(fight, "Guest")
    assert "2 Rouse checks" in fight.details("Guest")["powers"][0]["help"]


def test_reinforcements_warn_of_own_powers_that_the_fight_lacks(screens):
    page = screens.table(alley("v5") | {"powers": [STONE_FISTS]}).page
    button(page, "Reinforcements").click()
    choose_file(page, "Import from a file", crypt("Latecomer", weapons=[]))
    expect(page.get_by_role("dialog")).to_contain_text("began without their own Bone Splinter.")
    field(page, "Who").select_option(label="Ghoul")
    expect(page.get_by_role("dialog")).not_to_contain_text("began without")
