"""A chronicle, from the front page to the players' phones."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import (
    LAPTOP,
    PHONE,
    STRONG,
    Table,
    add,
    button,
    card,
    choose_file,
    close,
    field,
    option,
    rate,
    status,
)
from tests.browser.test_access import check

SOCIAL = {"charisma": 4, "subterfuge": 4, "composure": 3, "resolve": 3}


def coterie(rules="v5", **more):
    traits = STRONG[rules] | (SOCIAL if rules == "v5" else {})
    cast = [{"name": name, "side": "coterie", "traits": traits, **more} for name in ("Ana", "Ben")]
    return {"rules": rules, "combatants": cast}


def begin(screens, encounter):
    """The Storyteller's page of a new chronicle, with these characters in it."""
    page = screens.home()
    button(page, "Start a chronicle").click()
    field(page, "Its name").fill("Blood on the Docks")
    field(page, "Rules").select_option(encounter["rules"])
    button(page, "Start it").click()
    bring_in(page, encounter)
    button(page, "Add them").click()
    expect(card(page, "Ben")).to_be_visible()
    return page


def bring_in(page, encounter):
    button(page, "Add characters").click()
    choose_file(page, "Open a file", encounter)


def join(screens, page, player, device=PHONE):
    button(page, "Players").click()
    listed = page.locator("dialog li").filter(has=page.get_by_role("heading", name=player, exact=True))
    phone = screens.open(listed.get_by_role("link").get_attribute("href"), device)
    expect(phone.locator("main.live")).to_be_visible()
    close(page)
    return phone


def scene_of(screens, page, phones, name):
    """Once the Storyteller and every phone are in it."""
    for each in (page, *phones.values()):
        expect(each.locator(".table.live h1")).to_contain_text(name)
    table = Table(screens, page)
    table.phones = phones
    return table


def start_a_fight(page, name):
    button(page, "Prepare a fight").click()
    page.get_by_label("The encounter's name").fill(name)
    add(page, "Thug", 2)
    expect(status(page)).to_have_text("Saved")
    button(page, "Fight").click()


def commit(page, phones=()):
    button(page, "Commit").click()
    expect(page.get_by_role("heading", name="The coterie")).to_be_visible()
    for phone in phones:
        expect(phone.locator(".between.live")).to_be_visible()


def characters(screens, page):
    path = f"/chronicles/{page.url.split('/')[-1]}/characters"
    return {each["name"]: each for each in screens.served.api.get(path).json()["characters"]}


def marks(page, name):
    """What a page's trackers say of someone, as a screen reader has them."""
    labelled = card(page, name).locator(".tracker [aria-label*=' of ']")
    return [each.get_attribute("aria-label") for each in labelled.all()]


def test_two_fights_and_the_three_nights_between_them_with_two_phones_that_join_once(screens):
    page = begin(screens, coterie(hunger=3, superficial=3))
    phones = {name: join(screens, page, name) for name in ("Ana", "Ben")}
    phones["Ben"].get_by_label("Ask me only when it matters").tap()
    expect(phones["Ben"].get_by_label("Ask me only when it matters")).to_be_checked()

    start_a_fight(page, "The warehouse")
    table = scene_of(screens, page, phones, "The warehouse")
    assert [who["pilot"] for who in table.view()["combatants"][:2]] == ["manual", "brief"]
    table.play_until(lambda view: view["over"])
    button(page, "Close the fight").click()

    table = scene_of(screens, page, phones, "Aftermath: The warehouse")
    table.play_until(lambda view: view["prompts"][0]["question"] == "stains")
    table.press(option(table.question()[1], "Stains: 1"))
    table.play_until(lambda view: view["over"])
    tally = page.get_by_role("region", name="What the fight did")
    expect(tally.locator("dl > div").filter(has_text="Ana")).to_contain_text("Stains 0 → 1")
    expect(phones["Ana"].get_by_role("region", name="What the fight did")).not_to_contain_text("Ben")
    assert "stains" not in characters_of(screens, page)["Ana"]
    commit(page, phones.values())
    assert characters(screens, page)["Ana"]["stains"] == 1

    button(page, "Pass nights").click()
    field(page, "Nights").fill("3")
    option(page, "Play them").click()
    table = scene_of(screens, page, phones, "Nights 1 to 3")
    table.play_until(lambda view: view["over"])
    story = screens.served.api.get(f"{table.path}/story").json()["story"]
    assert [line["text"] for line in story if line["type"] == "turn"] == ["Night 1", "Night 2", "Night 3"]
    assert any(line["text"].startswith("Ana, Remorse") for line in story)
    assert all(phone in table.tapped for phone in phones.values())
    rested = {name: marks(phone, name) for name, phone in phones.items()}
    commit(page, phones.values())
    expect(page.locator("header")).to_contain_text("Night 3")

    start_a_fight(page, "The pier")
    table = scene_of(screens, page, phones, "The pier")
    assert {name: marks(phone, name) for name, phone in phones.items()} == rested
    assert all(rested.values())
    assert table.view()["combatants"][1]["pilot"] == "brief"
    table.play_until(lambda view: view["over"])
    button(page, "Close the fight").click()
    scene_of(screens, page, phones, "Aftermath: The pier").play_until(lambda view: view["over"])
    commit(page, phones.values())

    page.get_by_role("link", name="Fracas").click()
    digest = page.locator(".digest").first
    expect(digest.locator(".listing").filter(has_text="Past fights").get_by_role("link")).to_have_text(
        ["The pier", "The warehouse"]
    )
    expect(digest).to_contain_text(re.compile(r"night 3 · .*20\d\d"))


def characters_of(screens, page):
    """From a page of one of the chronicle's scenes."""
    path = (
        page.get_by_role("link", name="Chronicle").get_attribute("href").replace("#chronicle", "/chronicles")
    )
    return {each["name"]: each for each in screens.served.api.get(f"{path}/characters").json()["characters"]}


def test_a_phone_rolls_from_the_sheet_and_spends_willpower_on_a_reroll(screens):
    page = begin(screens, coterie(hunger=2))
    phone, shared = join(screens, page, "Ana"), join(screens, page, "Shared screen", LAPTOP)
    expect(button(phone, "Roll")).to_be_disabled()
    field(phone, "Pool").select_option("dexterity")
    field(phone, "Plus").select_option("brawl")
    button(phone, "Roll").tap()
    dice = phone.get_by_role("group", name="Tap the dice to reroll").get_by_role("button")
    expect(dice).to_have_count(10)
    expect(dice.and_(phone.locator(":disabled"))).to_have_count(2)
    check(phone)
    dice.first.tap()
    button(phone, "Reroll this die for 1 Willpower").tap()
    expect(phone.get_by_role("img", name="Willpower: 1 superficial of 6")).to_be_visible()
    expect(dice).to_have_count(0)
    for watching in (page, shared):
        expect(watching.get_by_text("Ana rolls Dexterity + Brawl")).to_have_count(1)
        check(watching)


def test_a_player_with_two_characters_is_turned_to_whichever_is_asked(screens):
    page = begin(screens, coterie())
    button(page, "Ben").click()
    field(page, "Played by").select_option(label="Ana")
    close(page)
    phone = join(screens, page, "Ana")
    expect(phone.get_by_role("navigation", name="My characters").get_by_role("button")).to_have_text(
        ["Ana", "Ben"]
    )
    button(page, "Pass nights").click()
    option(page, "Play them").click()
    table = scene_of(screens, page, {"Ana": phone, "Ben": phone}, "Night 1")
    for name in ("Ana", "Ben"):
        expect(phone.get_by_role("heading", name=f"What does {name} do tonight?")).to_be_visible()
        table.press(option(phone, "Nothing more"))
    expect(button(page, "Commit")).to_be_visible()


def test_a_half_made_choice_outlasts_another_players_reroll(screens):
    page = begin(screens, coterie())
    phones = {name: join(screens, page, name) for name in ("Ana", "Ben")}
    button(page, "Pass nights").click()
    option(page, "Play them").click()
    table = scene_of(screens, page, phones, "Night 1")
    option(phones["Ana"], "Roll a pool").tap()
    field(phones["Ana"], "Pool").select_option("wits")
    table.answer("Ben", "roll", extras={"pool": "dexterity", "plus": "brawl", "difficulty": 1})
    expect(phones["Ana"].get_by_text("Waiting for Ben.")).to_be_visible()
    table.skip_to("nights")
    expect(field(phones["Ana"], "Pool")).to_have_value("wits")
    check(phones["Ana"])
    check(page)


def test_importing_again_shows_what_changed_keeps_the_wounds_and_can_be_taken_back(screens):
    page = begin(screens, coterie(aggravated=2))
    stronger = coterie(disciplines={"potence": 2})
    bring_in(page, stronger)
    expect(page.locator("dialog li.card").first).to_contain_text("Potence 0 → 2")
    page.get_by_label("What to do with Ben").select_option("npc")
    check(page)
    button(page, "Apply").click()
    expect(page.get_by_role("list", name="NPCs")).to_contain_text("Ben (2)")
    now = characters(screens, page)
    assert (now["Ana"]["disciplines"], now["Ana"]["aggravated"], now["Ben"].get("disciplines")) == (
        {"potence": 2},
        2,
        None,
    )
    button(page, "Take back: Imported Ana again").click()
    button(page, "Take it back").click()
    expect(page.get_by_text("Imported Ana again")).to_have_count(0)
    assert "disciplines" not in characters(screens, page)["Ana"]


def test_a_character_is_edited_retired_and_restored_and_an_edit_is_not_lost_by_closing(screens):
    page = begin(screens, coterie())
    button(page, "Ana").click()
    rate(page.get_by_role("dialog"), "Stamina", 2)
    check(page)
    close(page)
    button(page, "Save them").click()
    expect(page.get_by_text("Stamina 4 → 2")).to_be_visible()
    for action, living in (("Retire", ["Ben"]), ("Restore", ["Ana", "Ben"])):
        if action == "Restore":
            page.get_by_text("Retired or dead (1)").click()
        button(page, "Ana").click()
        button(page, action).click()
        expect(button(page, action)).to_have_count(0)
        close(page)
        expect(page.get_by_role("list", name="The coterie").get_by_role("button")).to_have_text(living)


def test_the_chronicles_house_rules_and_own_powers_reach_its_encounters(screens):
    page = begin(screens, coterie())
    button(page, "House rules").click()
    house = {
        "options": {"core_book": True},
        "powers": [{"name": "Stone Fists", "use": "always", "modifiers": [{"damage": 2}]}],
    }
    choose_file(page, "Open a house-rules file", house, "house.yaml")
    expect(page.get_by_text("Own powers (1)")).to_be_visible()
    button(page, "Save").click()
    expect(page.get_by_text("House rules: ")).to_be_visible()
    start_a_fight(page, "The yard")
    table = scene_of(screens, page, {}, "The yard")
    encounter = screens.served.api.get(f"{table.path}/export").json()["encounter"]
    assert (encounter["options"]["core_book"], [each["name"] for each in encounter["powers"]]) == (
        True,
        ["Stone Fists"],
    )


@pytest.mark.parametrize("rules", ["v20", "classic", "quickstart", "larp"])
def test_nights_pass_at_once_and_a_commit_can_be_taken_back(screens, rules):
    page = begin(screens, coterie(rules))
    button(page, "Pass nights").click()
    field(page, "Nights").fill("2")
    option(page, "Pass them at once").click()
    expect(page.get_by_role("region", name="What the nights did")).to_contain_text("Blood 10 → 8")
    commit(page)
    assert characters(screens, page)["Ana"]["blood"] == 8
    button(page, "Take back: Nights 1 to 2").click()
    expect(page.locator(".open-scene")).to_contain_text("ready to commit")
    assert "blood" not in characters(screens, page)["Ana"]


def test_an_exported_chronicle_opens_from_the_front_page(screens, tmp_path):
    page = begin(screens, coterie())
    with page.expect_download() as file:
        button(page, "Export").click()
    file.value.save_as(tmp_path / "docks.json")
    first = page.url
    page.get_by_role("link", name="Fracas").click()
    check(page)
    choose_file(page, "Open a file", json.loads((tmp_path / "docks.json").read_text()))
    expect(page.get_by_role("list", name="The coterie").get_by_role("button")).to_have_text(["Ana", "Ben"])
    assert page.url != first


def test_going_back_asks_before_it_loses_an_edited_sheet(screens):
    page = begin(screens, coterie())
    button(page, "Ana").click()
    rate(page, "Wits", 5)
    page.go_back()
    page.get_by_role("dialog", name="Unsaved changes").get_by_role("button", name="Close").click()
    button(page, "Save").click()
    expect(page.get_by_text("Ana is saved.")).to_be_visible()
    assert characters(screens, page)["Ana"]["traits"]["wits"] == 5


def test_bare_dots_are_offered_typical_powers(screens):
    page = begin(screens, coterie(disciplines={"potence": 2}))
    button(page, "Ana").click()
    button(page, "Add typical powers").click()
    expect(button(page, "Add typical powers")).to_be_hidden()
    button(page, "Save").click()
    expect(page.get_by_text("Ana is saved.")).to_be_visible()
    assert characters(screens, page)["Ana"]["powers"] == ["Lethal Body", "Prowess"]


def test_a_diablerie_names_its_victim_first_and_is_shown_to_the_storyteller_who_judges_it(screens):
    page = begin(screens, coterie())
    ana, ben = (who["character_id"] for who in characters(screens, page).values())
    api, chronicle = screens.served.api, int(page.url.split("/")[-1])
    player = api.get(f"/chronicles/{chronicle}/characters/{ana}").json()["player"]
    api.put(f"/chronicles/{chronicle}/characters/{ben}", json={"player": player})
    phone = join(screens, page, "Ana")
    cast = [{"character_id": each, "side": "coterie"} for each in (ana, ben)]
    cast.append({"name": "Rival", "side": "pack", "out": "torpor"})
    fight = api.post(
        "/fights", json={"chronicle": chronicle, "encounter": {"rules": "v5", "combatants": cast}}
    )
    aftermath = api.post(f"/fights/{fight.json()['id']}/aftermath", json={"seed": 1}).json()["id"]
    expect(button(phone, "Nothing more")).to_be_visible()
    option(phone, "Diablerie").tap()
    expect(phone.get_by_text("Diablerie. Choose someone.")).to_be_visible()
    option(phone, "Rival").tap()
    expect(phone.get_by_text("attempts diablerie on Rival").first).to_be_visible()
    while (prompt := api.get(f"/fights/{aftermath}").json()["prompts"][0])["question"] != "stains":
        api.post(f"/fights/{aftermath}/answers", json={"prompt": prompt["id"]})
    page.evaluate(f"location.hash = 'fight/{aftermath}'")
    expect(page.locator(".prompt")).to_contain_text("Ana attempts diablerie on Rival")


def test_several_files_that_are_opened_together_all_come_in(screens):
    page = begin(screens, coterie())
    button(page, "Add characters").click()
    files = [
        {
            "name": f"{name}.txt",
            "mimeType": "text/plain",
            "buffer": f"{name}\nClan: Brujah\nStrength 3".encode(),
        }
        for name in ("Cleo", "Dov", "Edda")
    ]
    page.get_by_label("Open a file").set_input_files(files)
    coming = page.get_by_role("dialog", name="Coming in")
    expect(coming.locator("li.card")).to_contain_text(["Brujah"] * 3)
    button(page, "Add them").click()
    for name in ("Cleo", "Dov", "Edda"):
        expect(card(page, name)).to_be_visible()
    bring_in(page, coterie())
    expect(coming.locator("li.card h3")).to_have_text(["Ana", "Ben"])
