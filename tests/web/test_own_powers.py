"""Users' own powers in odds, on the shelf and in uploads."""

import json

import icepool
import pytest

import fracas
from tests.web.bots import edit, ok, skirmish
from tests.web.own_powers import ANAS, ICICLE, crypt, names


def shelved(server, name):
    (found,) = [each for each in ok(server.api.get("/shelf"))["characters"] if each["name"] == name]
    return found


def assert_stands_alone(sheet, powers):
    assert names(powers) == ANAS
    encounter = {"rules": "v5", "powers": powers, "combatants": [sheet | {"side": "a"}]}
    assert fracas.check(encounter)["by_hand"] == {}
    (weapon,) = fracas.load(encounter).to_dict()["combatants"][0]["weapons"]
    assert {key: weapon[key] for key in ICICLE} == ICICLE


def successes(dice):
    """Each 6 or more is one, and each pair of tens is two more."""
    face = icepool.d10.map(lambda number: icepool.Vector([int(number >= 6), int(number == 10)]))
    return (dice @ face).map(lambda total: total[0] + total[1] // 2 * 2, star=False)


def test_the_odds_of_a_power_name_the_conditions_that_it_would_add(server):
    encounter = crypt()
    encounter["combatants"][1] = {"name": "Ox", "side": "foes", "traits": {"stamina": 3}, "health": 20}
    path, _ = server.fight(encounter)
    ok(edit(server.api, path, "condition", who="Ox", name="out of reach"))
    asked = {"actor": "Ana", "attacks": [{"action": "bone_splinter", "targets": ["Ox"]}]}
    (odds,) = ok(server.api.post(f"{path}/odds", json=asked))["odds"]
    ana, ox = successes(7), successes(3)
    wins = pytest.approx(float(icepool.map(lambda a, b: a > b, ana, ox).probability(True)))
    assert (odds["actor"], odds["works"]) == ("Ana", wins)
    assert odds["imposes"] == {"Ana": {}, "Ox": {"Loses action": wins}}


def test_a_character_kept_from_a_fight_takes_the_entries_that_they_need(server):
    path, _ = server.fight(crypt("From a fight"))
    ok(server.api.post(f"{path}/keep", json={"who": "all"}))
    kept = shelved(server, "From a fight")
    assert_stands_alone(kept["body"], kept["powers"])
    assert shelved(server, "Thug 1")["powers"] == []


def test_a_character_kept_from_an_encounter_takes_their_entries_and_their_weapon(server):
    encounter = crypt("From a draft")
    house = {key: encounter[key] for key in ("powers", "weapons")}
    draft = {"rules": "v5", "name": "From a draft", "body": encounter["combatants"][0], "house": house}
    ok(server.api.post("/shelf/character", json=draft))
    kept = shelved(server, "From a draft")
    assert_stands_alone(kept["body"], kept["powers"])
    assert server.api.post("/shelf/encounter", json=draft).json()["field"] == ["house"]


def test_a_fight_that_lacks_a_latecomers_powers_does_not_take_them_off_the_shelf(server):
    path, _ = server.fight(crypt("Late", weapons=[]))
    ok(server.api.post(f"{path}/keep", json={"who": "Late"}))
    path, _ = server.fight(skirmish("v5"))
    ok(edit(server.api, path, "add", combatants=[shelved(server, "Late")["body"] | {"side": "coterie"}]))
    assert ok(server.api.get(f"{path}/details?who=Late"))["by_hand"] == ["Bone Splinter", "Stone Fists"]
    ok(server.api.post(f"{path}/keep", json={"who": "Late"}))
    assert names(shelved(server, "Late")["powers"]) == ["Bone Splinter", "Stone Fists"]


def test_an_encounter_read_for_its_characters_gives_each_their_entries(server):
    found = ok(server.api.post("/uploads?rules=v5&characters=true", content=json.dumps(crypt())))
    assert names(found["characters"]) == ["Ana", "Thug"]
    assert_stands_alone(found["characters"][0], found["powers"]["Ana"])
    assert found["powers"]["Thug"] == []


def test_a_catalogue_offers_own_powers_first_and_own_conditions_to_weapons(server):
    encounter = crypt()
    path, seats = server.fight(encounter)
    house = {key: encounter[key] for key in ("powers", "weapons")}
    found = ok(server.api.post("/catalogue", json={"rules": "v5", "house": house}))
    assert found == ok(server.api.get(f"{path}/catalogue"))
    assert list(found["powers"])[:3] == ["bone splinter", "stone fists", "second skin"]
    assert "grave chill" not in found["powers"]
    assert "Dexterity + Protean" in found["own"]["Bone Splinter"]
    assert "grave_chill" in json.dumps(found["sheet"])
    with server.client(seats["Ana"]["key"]) as ana:
        assert ana.get(f"{path}/catalogue").status_code == 403


def test_every_rulesets_catalogue_offers_the_powers_that_it_describes(server, rules):
    found = ok(server.api.post("/catalogue", json={"rules": rules}))
    assert sorted(found["powers"].values()) == sorted(fracas.describe(rules)["powers"].values())
