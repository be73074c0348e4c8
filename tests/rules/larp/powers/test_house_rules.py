"""A troupe changes the figures of what is built in, from a house-rules file."""

import json

import pytest

import fracas
from fracas.rules import find_ruleset
from tests.rules.larp.cast import LOSE, ann, blue, bob, encounter, wounds
from tests.rules.larp.powers.using import hit, on, path, pays, tied, virtue

BUILT_IN = find_ruleset("larp").power_book([]).built_ins
FIGURES = """
rules: larp
options: {brujah_penalty: 3}
weapons:
  - {name: grenade, damage: 5, blast_radius: 20, blast_damage: 2}
powers:
  - {name: Flame Bolt, cost: 2, win: [{damage: 3, harm: fire}]}
  - name: Repulse
    ways: [{name: hurl an object, win: [{damage: 2}]}]
  - {name: Darkness, modifiers: [{dice: -4}]}
  - {name: Huge Size, modifiers: [{health: 3}]}
  - {name: Tzimisce Weakness, modifiers: []}
  - {name: Burning Touch, discipline: valeren, level: 2, use: action, win: [{damage: 2}],
     roll: {pool: [mental, empathy], against: [mental]}}
"""


@pytest.fixture
def troupe(scripted, tmp_path):
    file = tmp_path / "troupe.yaml"
    file.write_text(FIGURES)

    def make(*cast, **options):
        fight = tmp_path / "fight.json"
        fight.write_text(json.dumps(encounter(*cast, **options) | {"house_rules": file.name}))
        whole = fracas.load(fight).to_dict()
        return scripted(whole.pop("rules"), *whole.pop("combatants"), **whole)

    return make


def test_a_file_changes_the_cost_and_the_damage_of_a_power(troupe):
    table = pays(troupe(ann(generation=8, **path("lure_of_flames", 2)), bob()), "flame_bolt")
    table.says("Ann", "declare", "flame_bolt", "Bob").dice("rock", "scissors").turn()
    assert (table["Ann"].blood, wounds(table["Bob"])) == (13, (0, 0, 3))


def test_a_file_changes_a_way_of_a_power(troupe):
    table = troupe(ann(**path("movement_of_the_mind", 4)), bob())
    assert on(table, "repulse_hurl_an_object")["Bob"].lethal == 2


def test_a_file_changes_a_condition(troupe):
    assert tied(troupe(ann(9), bob(7), light="dark")) == [5, 3]


def test_a_file_changes_a_merit_and_does_away_with_a_weakness(troupe):
    her = troupe(ann(8, clan="tzimisce", days_from_soil=2, merits=["huge size"]), bob())["Ann"]
    assert (her.sheet.levels, her.physical_left) == (10, 8)


@pytest.mark.parametrize(("self_control", "passed"), [(7, True), (6, False)])
def test_a_file_changes_an_option(troupe, self_control, passed):
    assert virtue(troupe(ann(clan="brujah", self_control=self_control), bob()), "Ann", "attacked") == passed


def test_a_file_changes_a_weapon(troupe):
    table = troupe(ann(weapons=["grenade"], distance=60), bob(distance=0), blue("Cy", distance=15))
    hit(table, signs=("rock", "scissors", *LOSE), action="throw", item="grenade")
    assert (table["Bob"].lethal, table["Cy"].lethal) == (5, 2)


def test_a_file_gives_powers_to_a_discipline_of_its_own(troupe):
    table = troupe(ann() | {"disciplines": {"valeren": 2}}, bob())
    table.says("Ann", "declare", "burning_touch", "Bob").dice("rock", "scissors").turn()
    assert ([event["detail"] for event in table.told("step")], table["Bob"].lethal) == (["step_3"], 2)


def test_a_changed_power_stands_as_a_house_rule_and_the_rest_keep_their_standing(tmp_path):
    (tmp_path / "troupe.yaml").write_text(FIGURES)
    her = ann(presence=2, dominate=1, **path("lure_of_flames", 2))
    (tmp_path / "fight.json").write_text(json.dumps(encounter(her, bob()) | {"house_rules": "troupe.yaml"}))
    powers = fracas.start(tmp_path / "fight.json").details("Ann")["powers"]
    standings = {each["name"]: each["help"].rpartition("Standing: ")[2] for each in powers}
    assert standings == {
        "Awe": "unverified.",
        "Dread Gaze": "unverified.",
        "Command": "our ruling.",
        "Hand of Flame": "from the rules.",
        "Flame Bolt": "a house rule.",
    }


def test_a_file_may_say_everything_that_a_built_in_entry_says(tmp_path):
    entries = [{key: value for key, value in each.items() if key != "words"} for each in BUILT_IN.values()]
    for at in range(0, len(entries), 50):
        (tmp_path / "troupe.json").write_text(json.dumps({"powers": entries[at : at + 50]}))
        (tmp_path / "fight.json").write_text(
            json.dumps(encounter(ann(), bob()) | {"house_rules": "troupe.json"})
        )
        read = fracas.load(tmp_path / "fight.json").to_dict()["powers"]
        assert [each["name"] for each in read] == [each["name"] for each in entries[at : at + 50]]


# Of each row that has a rule in a fight. All the rest are recalled.
CONFIRMED = """majesty heightened_senses feral_whispers quell_the_beast drawing_out_the_beast eyes_of_the_beast
blood_rage hand_of_flame flame_bolt wall_of_fire engulf firestorm flight fleshcraft shambling_hordes feral_claws
cauldron_of_blood bonecraft"""
RULED = """command manipulate gnarl_wood acidic_touch turn_to_dust the_haunting total_insanity ignis_fatuus fata_morgana
apparition"""


def test_each_power_of_a_discipline_has_the_standing_of_its_source():
    physical = ("celerity", "potence", "fortitude")
    standings = {
        key: each["standing"]
        for key, each in BUILT_IN.items()
        if "level" in each and each["use"] != "none" and each["discipline"] not in physical
    }
    marked = dict.fromkeys(CONFIRMED.split(), "confirmed") | dict.fromkeys(RULED.split(), "ruled")
    assert standings == dict.fromkeys(standings, "recalled") | marked
