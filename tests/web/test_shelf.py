"""Drafts, kept characters, and who holds a phone."""

import pytest

from fracas.engine.schema import NO_HOUSE_RULES, read_house_rules
from fracas.rules import find_ruleset
from fracas.web.catalogues import power_form
from tests.web.bots import edit, ok, skirmish


def kept(server, name):
    return [each for each in ok(server.api.get("/shelf"))["characters"] if each["name"] == name]


def test_a_draft_that_was_changed_elsewhere_is_not_overwritten(server):
    draft = {"rules": "v5", "name": "One", "body": {}}
    path = f"/shelf/encounter/{ok(server.api.post('/shelf/encounter', json=draft))['id']}"
    ok(server.api.put(path, json=draft | {"name": "Two", "revision": 0, "layout": {"players": "us"}}))
    assert server.api.put(path, json=draft | {"name": "Three", "revision": 0}).status_code == 409
    stored = ok(server.api.get(path))
    assert (stored["name"], stored["revision"], stored["layout"]) == ("Two", 1, {"players": "us"})


def test_a_namesake_is_refused_unless_it_may_replace(server):
    sheet = {"rules": "v5", "name": "Twin", "body": {"name": "Twin", "hunger": 1}}
    ok(server.api.post("/shelf/character", json=sheet))
    path, _ = server.fight(skirmish("v5", {"name": "Twin", "side": "coterie", "hunger": 4}))
    assert server.api.post("/shelf/character", json=sheet | {"replace": False}).status_code == 409
    assert server.api.post(f"{path}/keep", json={"who": "coterie", "replace": False}).status_code == 409
    assert [each["body"]["hunger"] for each in kept(server, "Twin")] == [1]
    ok(server.api.post(f"{path}/keep", json={"who": ["Twin"]}))
    assert [(each["body"]["hunger"], each["layout"]) for each in kept(server, "Twin")] == [
        (4, {"player": True})
    ]


def test_the_dead_are_not_kept(server):
    path, _ = server.fight(skirmish("v20", {"name": "Ashes", "side": "pack"}))
    ok(edit(server.api, path, "set", who="Ashes", values={"aggravated": 7, "fire": 3}))
    ok(server.api.post(f"{path}/finish", json={}))
    assert ok(server.api.post(f"{path}/keep", json={"who": "Ashes"})) == {"kept": [], "dead": ["Ashes"]}
    assert kept(server, "Ashes") == []


def test_whoever_is_given_a_phone_becomes_a_player_and_keeps_their_secrets(server):
    path, seats = server.fight("larp-duel")
    ok(server.api.post(f"{path}/seats", json={"seat": "Bogdan"}))
    bogdan = ok(server.api.get(path))["combatants"][1]
    assert (bogdan["player"], bogdan["pilot"]) == (True, "manual")
    for key, open_sheets in [(seats[""]["key"], []), (seats["Isaura"]["key"], ["Isaura"])]:
        with server.client(key) as screen:
            assert [
                who["name"] for who in ok(screen.get(path))["combatants"] if "trackers" in who
            ] == open_sheets


def test_a_player_may_choose_to_be_asked_less_but_cannot_take_or_leave_autopilot(server):
    path, seats = server.fight(skirmish("v5"))
    with server.client(seats["Ann"]["key"]) as ann:
        ok(edit(ann, path, "set", who="Ann", values={"pilot": "brief"}))
        assert edit(ann, path, "set", who="Ann", values={"pilot": "auto"}).status_code == 403
        assert edit(ann, path, "player", who="Ann", on=False).status_code == 403
        ok(edit(server.api, path, "set", who="Ann", values={"pilot": "auto"}))
        assert edit(ann, path, "set", who="Ann", values={"pilot": "manual"}).status_code == 403


@pytest.mark.parametrize("is_over", [True, False])
def test_the_phones_of_a_fight_that_is_over_pass_to_the_players_of_the_same_names(server, is_over):
    first, seats = server.fight(skirmish("v5"))
    if is_over:
        ok(edit(server.api, first, "end"))
    encounter = skirmish("v5")
    encounter["combatants"][1]["side"] = "pack"
    second = ok(server.api.post("/fights", json={"encounter": encounter, "bring_phones": True}))["id"]
    for seat, follows in {"Ann": is_over, "": is_over, "Bea": False}.items():
        with server.client(seats[seat]["key"]) as phone:
            assert (ok(phone.get("/me"))["fight"] == second) == follows


def test_a_review_gives_every_sheets_fault_and_warning_with_its_field(server):
    cast = [
        {"name": "A", "side": "a", "traits": {"strength": 99}},
        {"name": "B", "side": "b", "hunger": 9},
        {"name": "C", "side": "b", "powers": ["Prowess"], "superficial": 2},
    ]
    found = ok(
        server.api.post("/review", json={"encounter": {"rules": "v5", "combatants": cast}, "sheet": 2})
    )
    assert [(each["field"], each["is_fault"]) for each in found["problems"]] == [
        (["combatants", 0, "traits", "strength"], True),
        (["combatants", 1, "hunger"], True),
        (["combatants", 2, "powers", 0], False),
    ]
    assert found["sheet"]["trackers"][0]["boxes"] == ["superficial"] * 2 + [""] * 3


def test_a_copy_of_any_built_in_power_is_a_sound_entry(rules):
    ruleset = find_ruleset(rules)
    book = ruleset.power_book([])
    if book is None:
        pytest.skip("it has no powers")
    copies = [{"name": f"My {each.name}", **book.copy_of(each)} for each in book.listed()]
    for at in range(0, len(copies), 50):
        assert len(read_house_rules({"powers": copies[at : at + 50]}, ruleset)["powers"]) == len(
            copies[at : at + 50]
        )
    assert power_form(ruleset, NO_HOUSE_RULES, book.listed()[0].name)["entry"] == book.copy_of(
        book.listed()[0]
    )
