"""The ready-made characters, and the kinds of foe that are not vampires."""

from collections import Counter

import pytest

import fracas
from tests.rules.v5.cast import (
    MISS,
    MORTAL,
    PASS,
    armed,
    fight,
    gifted,
    health,
    hits,
    offered,
    person,
    willpower,
)

WEREWOLF = {"kind": "werewolf"}
IN_CLAN = {
    "Banu Haqim": {"blood_sorcery", "celerity", "obfuscate"},
    "Brujah": {"celerity", "potence", "presence"},
    "Gangrel": {"animalism", "fortitude", "protean"},
    "Hecata": {"auspex", "fortitude", "oblivion"},
    "Lasombra": {"dominate", "oblivion", "potence"},
    "Malkavian": {"auspex", "dominate", "obfuscate"},
    "Ministry": {"obfuscate", "presence", "protean"},
    "Nosferatu": {"animalism", "obfuscate", "potence"},
    "Ravnos": {"animalism", "obfuscate", "presence"},
    "Salubri": {"auspex", "dominate", "fortitude"},
    "Toreador": {"auspex", "celerity", "presence"},
    "Tremere": {"auspex", "blood_sorcery", "dominate"},
    "Tzimisce": {"animalism", "dominate", "protean"},
    "Ventrue": {"dominate", "fortitude", "presence"},
    "Prince": {"dominate", "fortitude", "presence"},
}


def cast(like, ann=None, **bob):
    return [person("Ann", **ann or {}), {"like": like, "name": "Bob", "side": "them"} | bob]


@pytest.fixture
def against(scripted):
    """Ann against a ready-made Bob."""
    return lambda like, ann=None, **bob: scripted("v5", *cast(like, ann, **bob))


def roll(table, attribute, skill, size):
    table.dice(hits(0, size)).call("Bob", "test", attribute=attribute, skill=skill)


@pytest.mark.parametrize("like", fracas.describe("v5")["foes"])
def test_each_ready_made_loads_with_no_warning_and_nothing_to_apply_by_hand(like):
    checked = fracas.check({"rules": "v5", "combatants": cast(like)})
    assert (checked["notes"], checked["by_hand"]) == ([], {})


@pytest.mark.parametrize("like", [*IN_CLAN, "Caitiff"])
def test_a_ready_made_of_a_clan_has_its_disciplines_and_at_most_a_power_a_dot(against, like):
    bob = against(like)["Bob"].sheet
    dots = {name: rating for name, rating in bob.spec["disciplines"].items() if rating}
    learned = {each.family: each for each in bob.held_powers if each.level and each.spec["use"] != "prepared"}
    assert set(dots) <= IN_CLAN.get(like, set(dots))
    assert Counter(each.discipline for each in learned.values()) <= Counter(dots)


@pytest.mark.parametrize(
    ("like", "pools", "tracks", "exceptional"),
    [
        ("street gangster", (4, 3, 3), (6, 4), {"brawl": 5, "firearms": 5}),
        ("detective", (4, 3, 4), (6, 5), {"firearms": 5}),
        ("ghoul retainer", (4, 4, 4), (6, 5), {}),
        ("Inquisition investigator", (5, 4, 5), (7, 7), {"firearms": 6, "awareness": 7}),
        (
            "Inquisition trooper",
            (6, 4, 4),
            (8, 7),
            {"firearms": 9, "brawl": 8, "melee": 8, "athletics": 8, "awareness": 7},
        ),
        ("faith hunter", (4, 4, 5), (6, 8), {"melee": 6}),
    ],
)
def test_a_mortal_foe_rolls_three_pools_and_the_exceptional_ones(against, like, pools, tracks, exceptional):
    table = against(like)
    for attribute, size in zip(("strength", "charisma", "wits"), pools, strict=True):
        roll(table, attribute, "craft", size)
    for skill, size in exceptional.items():
        roll(table, "wits", skill, size)
    assert (table["Bob"].health(), table["Bob"].sheet.willpower) == tracks


def test_exceptional_pools_serve_in_attack_and_defence(against):
    table = (
        against("Inquisition trooper").dice(hits(0, 9), hits(0)).rehearse("Bob", "shoot", "Ann", item="rifle")
    )
    assert table.dice(hits(0), hits(0, 8)).rehearse("Ann", "strike", "Bob").told("missed")


@pytest.mark.parametrize(
    ("like", "item", "physical", "brawl", "track", "damage"),
    [
        ("bear", "claws", 7, 7, 8, 2),
        ("wolf", "teeth", 6, 6, 6, 1),
        ("attack dog", "teeth", 5, 6, 5, 1),
        ("horse", "", 6, 6, 7, 0),
        ("hawk", "", 4, 5, 3, 0),
        ("bat", "", 3, 3, 2, 0),
        ("rat", "", 3, 4, 1, 0),
        ("rat swarm", "", 6, 7, 4, 0),
    ],
)
def test_an_animal_has_its_pools_health_and_damage(against, like, item, physical, brawl, track, damage):
    table = against(like, MORTAL).dice(hits(0), hits(0, physical)).rehearse("Ann", "strike", "Bob")
    table.dice(hits(1, brawl), hits(0)).rehearse("Bob", "strike", "Ann", item=item)
    assert (table["Bob"].health(), sum(health(table["Ann"]))) == (track, 1 + damage)


def test_a_horse_deals_two_more_to_the_fallen(against):
    table = against("horse", MORTAL).edit("condition", who="Ann", name="down")
    assert health(table.dice(hits(1, 6), hits(0, 3)).rehearse("Bob", "strike", "Ann")["Ann"]) == (3, 0)


@pytest.mark.parametrize(("ann", "marks"), [({}, (4, 0)), (MORTAL, (0, 4))])
def test_a_werewolf_in_war_form_claws_for_three_more_unhalved(against, ann, marks):
    table = against("werewolf", ann).dice(hits(1, 10), hits(0))
    assert health(table.rehearse("Bob", "strike", "Ann", item="claws and teeth")["Ann"]) == marks
    assert (table["Bob"].health(), table["Bob"].sheet.willpower) == (7, 6)


def test_war_form_adds_three_to_each_physical_attribute_at_no_cost(against):
    table = against("werewolf", active=[])
    for more in (0, 3):
        for attribute, dots in [("strength", 3), ("dexterity", 3), ("stamina", 4)]:
            roll(table, attribute, "athletics", dots + 4 + more)
        if not more:
            table.call("Bob", "activate", item="war_form")
    assert (health(table["Bob"]), willpower(table["Bob"])) == ((0, 0), (0, 0))


@pytest.mark.parametrize(
    ("action", "weapon", "marks"),
    [
        ("strike", "knife", (2, 0)),
        ("strike", "silver knife", (0, 4)),
        ("shoot", "pistol", (3, 0)),
        ("shoot", "silver bullets", (0, 5)),
        ("shoot", "explosive rounds", (4, 0)),
        ("strike", "torch", (0, 2)),
        ("bite", "", (1, 0)),
    ],
)
def test_only_silver_and_fire_are_aggravated_to_a_werewolf(scripted, action, weapon, marks):
    table = fight(scripted, armed(weapon) if weapon else {}, WEREWOLF).dice(hits(2), hits(0))
    assert health(table.rehearse("Ann", action, "Bob", item=weapon)["Bob"]) == marks


def test_a_werewolf_mends_one_superficial_a_turn(scripted):
    table = fight(scripted, WEREWOLF | {"superficial": 1, "aggravated": 1}, WEREWOLF | {"superficial": 3})
    table.turn().turn()
    assert (health(table["Ann"]), health(table["Bob"])) == ((0, 1), (1, 0))


@pytest.mark.parametrize(("like", "power"), [("werewolf", "prowess"), ("spectre", "fleetness")])
@pytest.mark.parametrize(("track", "marks"), [("health", (1, 0)), ("willpower", (0, 1))])
def test_a_werewolf_or_a_ghost_pays_a_box_for_a_rouse_check(against, like, power, track, marks):
    bob = against(like).says("Bob", "pay_with", track).call("Bob", "activate", item=power)["Bob"]
    assert (bob.superficial, bob.willpower_superficial) == marks


@pytest.mark.parametrize(("successes", "frenzy"), [(3, "fury"), (4, "none")])
def test_werewolf_blood_slakes_double_and_each_point_makes_frenzy_harder(scripted, successes, frenzy):
    table = fight(scripted, {"hunger": 4}, WEREWOLF).says("Ann", "declare", "bite", "Bob")
    table.dice(hits(2), hits(0)).turn().says("Ann", "declare", "feed").turn()
    ann = table.dice(hits(successes, 8)).call("Ann", "frenzy_test", provocation="provoked")["Ann"]
    assert (ann.hunger, ann.frenzy) == (2, frenzy)


def test_no_attack_touches_a_ghost_until_it_takes_solid_form(against):
    table = against("spectre", armed("pistol")).turn()
    assert not {"strike", "shoot", "bite"} & set(offered(table, "declare", "Ann"))
    assert health(table.call("Bob", "damage", harm="fire", levels="3")["Bob"]) == (0, 0)
    table.call("Bob", "activate", item="solid_form")
    table.says("Ann", "declare", "strike", "Bob").dice(hits(2), hits(0, 4)).turn()
    assert (health(table["Bob"]), table["Bob"].health()) == ((2, 0), 7)


def test_a_ghost_has_no_blow_but_hurls_objects_with_six_dice_at_one_more(against):
    table = against("spectre", MORTAL).says("Bob", "declare", "throw", "Ann").dice(hits(1, 6), hits(0)).turn()
    assert (health(table["Ann"]), "strike" in offered(table, "declare", "Bob")) == ((2, 0), False)


def test_a_ghost_seizes_a_mortal_for_two_boxes(scripted):
    table = scripted("v5", *cast("spectre", MORTAL), person("Cy", side="us"))
    table.says("Bob", "declare", "seize_a_mortal", "Ann").dice(hits(2, 6), hits(1)).turn()
    assert offered(table, "declare", "Bob")["seize_a_mortal"].targets == [table["Ann"]]
    assert (table["Ann"].side, health(table["Bob"])) == (table["Bob"].side, (2, 0))


def test_a_full_willpower_track_banishes_a_ghost(against):
    table = against("spectre").call("Bob", "damage", harm="willpower", levels="3")
    assert not table["Bob"].out
    assert table.call("Bob", "damage", harm="willpower", levels="1")["Bob"].fate == "banished"


def test_a_ghost_that_spends_its_last_willpower_is_banished_too(against):
    table = against("spectre", willpower_superficial=3).says("Bob", "pay_with", "willpower")
    assert table.call("Bob", "activate", item="fleetness")["Bob"].fate == "banished"


def test_a_faith_hunter_has_four_more_dice_against_a_discipline_but_not_against_words(against):
    table = against("faith hunter", gifted("presence", 3, "dread gaze"))
    table.dice(hits(0, 6), hits(1, 8), PASS).rehearse("Ann", "dread_gaze", "Bob")
    assert table.dice(hits(0), hits(0, 4)).rehearse("Ann", "persuade", "Bob").told("unmoved")


def test_a_faith_hunter_has_them_against_a_ghost_that_would_seize_them(scripted):
    table = scripted("v5", {"like": "faith hunter", "name": "Ann", "side": "us"}, cast("spectre")[1])
    table.dice(hits(0, 6), hits(1, 9)).rehearse("Bob", "seize_a_mortal", "Ann")
    assert table["Ann"].side != table["Bob"].side


@pytest.mark.parametrize(("successes", "levels"), [(4, 4), (5, 0)])
def test_a_faith_hunters_blood_burns_a_drinker_who_fails_at_five(against, successes, levels):
    table = against("faith hunter").says("Ann", "declare", "bite", "Bob").dice(hits(2), hits(0, 4)).turn()
    table.says("Ann", "declare", "feed").dice(hits(successes, 6)).turn()
    assert health(table["Ann"]) == (0, levels)


def faithful(scripted, bob):
    table = fight(scripted, MORTAL | {"true_faith": 2}, bob)
    return table.call("Ann", "activate", item="raised_symbol")


@pytest.mark.parametrize(("successes", "blow", "marks"), [(2, [], (0, 0)), (1, [hits(1), hits(0)], (1, 0))])
def test_a_raised_symbol_keeps_a_vampire_from_closing_if_it_beats_their_willpower(
    scripted, successes, blow, marks
):
    table = faithful(scripted, {}).says("Bob", "declare", "strike", "Ann")
    assert health(table.dice(hits(successes), hits(1, 6), *blow).turn()["Ann"]) == marks


@pytest.mark.parametrize(("bob", "action"), [(armed("pistol"), "shoot"), ({"kind": "ghoul"}, "strike")])
def test_a_raised_symbol_stops_neither_a_shot_nor_a_ghoul(scripted, bob, action):
    assert faithful(scripted, bob).dice(*MISS).rehearse("Bob", action, "Ann").told("missed")


def test_the_touch_of_a_holy_symbol_deals_a_vampire_one_aggravated_a_success(scripted):
    table = fight(scripted, MORTAL | {"true_faith": 2}, {}, MORTAL)
    table.says("Ann", "declare", "holy_touch", "Bob").dice(hits(3), hits(2, 6)).turn()
    assert offered(table, "declare", "Ann")["holy_touch"].targets == [table["Bob"]]
    assert health(table["Bob"]) == (0, 3)


def test_each_drink_of_werewolf_blood_adds_to_the_last(scripted):
    table = fight(scripted, {"hunger": 5}, WEREWOLF).dice(hits(2), hits(0)).rehearse("Ann", "bite", "Bob")
    table.says("Ann", "declare", "feed").turn().says("Ann", "declare", "feed").turn()
    assert (table["Ann"].hunger, table["Ann"].margin_under("wild_blood")) == (1, 4)


def test_blunt_silver_is_aggravated_to_a_werewolf_too(scripted):
    table = fight(scripted, armed({"name": "candlestick", "damage": 1, "silver": True}), WEREWOLF)
    assert health(
        table.dice(hits(2), hits(0)).rehearse("Ann", "strike", "Bob", item="candlestick")["Bob"]
    ) == (0, 3)
