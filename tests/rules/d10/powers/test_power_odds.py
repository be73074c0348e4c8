import icepool
import pytest
from icepool import Die, d10

import fracas
from tests.rules.d10.cast import (
    encounter,
)
from tests.rules.d10.oracle import assert_same, counts, floor, net
from tests.rules.d10.powers.cast import MORTAL


def odds(rules, ann, bob, power, target="Bob", **flags):
    return fracas.attack_odds(encounter(rules, ann, bob), "Ann", power, target, **flags)


def chance(die, least=1):
    return pytest.approx(float(die.probability(">=", least)), abs=1e-10)


def blast(rules, dice):
    """So many dice of damage, which classic reads as flat levels."""
    return Die([dice]) if rules == "classic" else dice @ d10.map(lambda face: int(face >= 6))


def soak(rules, dice):
    return net(dice, 6) if rules == "classic" else blast(rules, dice)


def botches(rules, dice, difficulty):
    if rules == "classic":
        return counts(dice, difficulty).map(lambda hits, ones, tens: int(ones > hits), star=True)
    return counts(dice, difficulty).map(lambda hits, ones, tens: int(ones > 0 and not hits), star=True)


TALKER = {
    "manipulation": 4,
    "charisma": 3,
    "appearance": 4,
    "intimidation": 2,
    "empathy": 1,
    "subterfuge": 3,
    "occult": 2,
}
LONG_TRACK = {"health_levels": [0] * 20}


@pytest.mark.parametrize(
    ("dots", "power", "bob", "dice", "difficulty"),
    [
        ({"dominate": 1}, "command", {"willpower_left": 4}, 6, 4),
        ({"dominate": 1}, "command", {"merits": ["Iron Will"]}, 6, 8),
        ({"dementation": 1}, "passion", {"humanity": 8}, 4, 8),
        ({"dementation": 2}, "the haunting", {"perception": 4}, 7, 7),
        ({"dementation": 5}, "total insanity", {}, 6, 5),
        ({"presence": 2}, "dread gaze", {}, 5, 8),
        ({"presence": 3}, "entrancement", {"willpower": 6}, 5, 6),
        ({"obtenebration": 2}, "shroud of night", {}, 6, 7),
        ({"serpentis": 1}, "the eyes of the serpent", {}, 5, 9),
        ({"thaumaturgy": 4}, "theft of vitae", {}, 5, 7),
        ({"thaumaturgy": 4}, "theft of vitae", {"merits": ["Magic Resistance"]}, 5, 9),
        ({"vicissitude": 2, "medicine": 2}, "fleshcraft", {}, 4, 5),
        ({"true_faith": 3}, "ward off", {}, 3, 5),
    ],
)
def test_a_power_works_as_often_as_its_pool_succeeds(rules, dots, power, bob, dice, difficulty):
    assert odds(rules, TALKER | dots, bob, power)["works"] == chance(net(dice, difficulty))


def test_dominate_never_works_on_a_lower_generation(rules):
    assert odds(rules, TALKER | {"dominate": 1}, {"generation": 12}, "command")["works"] == 0


def test_averted_eyes_must_fail_before_a_command_is_rolled(rules):
    found = odds(rules, TALKER | {"dominate": 1}, {"eyes": "shaded"}, "command")
    assert found["works"] == chance(net(5, 5).map(lambda avoided: 0 if avoided else net(6, 5)))


def test_dread_gaze_routs_with_3_successes_and_its_botch_is_the_editions(rules):
    found = odds(rules, TALKER | {"presence": 2}, {"brawl": 4, "wits": 3}, "dread gaze")["conditions"]["Bob"]
    assert found["flees"] == chance(net(5, 6), 3)
    assert found["proof_against_presence"] == chance(botches(rules, 5, 6))


def test_ignis_fatuus_works_when_the_foes_roll_fails(rules):
    assert 1 - odds(rules, {"chimerstry": 1}, {}, "ignis fatuus")["works"] == chance(net(5, 6))


def test_horrid_reality_does_its_successes(rules):
    assert_same(odds(rules, TALKER | {"chimerstry": 5}, {}, "horrid reality")["damage"]["Bob"], net(7, 5))


def test_dagons_call_is_a_contest_at_each_others_willpower(rules):
    found = odds(rules, {"quietus": 3, "stamina": 4, "willpower": 8}, {"stamina": 3}, "dagons call")
    assert_same(found["damage"]["Bob"], floor(net(4, 5) - net(3, 8)))


def test_soul_stealing_is_willpower_against_willpower(rules):
    found = odds(rules, {"paths": {"bone_path": 4}, "willpower": 7}, MORTAL, "soul stealing")
    assert found["conditions"]["Bob"]["helpless"] == chance(net(7, 6) - net(5, 6))


def test_taste_of_death_is_a_roll_to_hit_then_damage_then_fortitude(rules):
    found = odds(
        rules, {"quietus": 5, "generation": 8}, {"fortitude": 2}, "taste of death", extras={"spend": 2}
    )
    hit = floor(blast(rules, 4) - soak(rules, 2))
    assert_same(found["damage"]["Bob"], net(3, 6).map(lambda successes: hit if successes else 0))


def test_cauldron_of_blood_is_a_touch_past_a_dodge_then_a_casting_then_fortitude(rules):
    found = odds(rules, {"thaumaturgy": 5}, {"fortitude": 1}, "cauldron of blood", defence="dodge")
    touch = net(3, 6) - net(3, 5 if rules == "classic" else 6)
    boiled = floor(net(5, 8) - soak(rules, 1))
    assert_same(found["damage"]["Bob"], touch.map(lambda left: boiled if left > 0 else 0))


def test_bonecraft_is_soaked(rules):
    found = odds(rules, {"vicissitude": 3, "strength": 3, "medicine": 3}, {}, "bonecraft")
    assert_same(found["damage"]["Bob"], floor(net(6, 7) - soak(rules, 2)))


def test_atrophy_is_a_touch_a_casting_and_a_failed_resistance(rules):
    found = odds(rules, {"paths": {"hands_of_destruction": 4}}, {}, "atrophy")["conditions"]["Bob"]
    ruined = icepool.map(
        lambda touch, cast, held: int(touch > 0 and cast > 0 and not held), net(3, 6), net(5, 7), net(3, 8)
    )
    assert found["useless_arm"] == chance(ruined)


def test_turn_to_dust_wins_its_ties(rules):
    found = odds(rules, {"paths": {"hands_of_destruction": 5}}, MORTAL, "turn to dust")["conditions"]["Bob"]
    aged = icepool.map(
        lambda touch, cast, held: int(touch > 0 and cast >= max(2, held)), net(3, 6), net(5, 8), net(5, 8)
    )
    assert found["aged"] == chance(aged)


def test_a_grenade_does_12_dice_on_a_hit_and_9_on_a_miss(rules):
    found = odds(rules, {"weapons": ["grenade"]}, LONG_TRACK, "throw", weapon="grenade")
    dealt = net(3, 6).map(lambda successes: blast(rules, 12 if successes else 9))
    assert_same(found["damage"]["Bob"], floor(dealt - soak(rules, 2)))


def test_a_molotov_sets_alight_as_often_as_it_hits(rules):
    found = odds(rules, {"weapons": ["molotov"]}, {}, "throw", weapon="molotov")
    assert found["conditions"]["Bob"]["ablaze"] == chance(net(3, 6))


def test_an_apparition_takes_half_of_the_attacks(rules):
    found = odds(
        rules,
        {"weapons": ["molotov"]},
        {"chimerstry": 3},
        "throw",
        weapon="molotov",
        target_powers=["apparition"],
    )
    assert 2 * found["conditions"]["Bob"]["ablaze"] == chance(net(3, 6))


def test_majesty_lets_an_attack_through_as_often_as_courage_holds(rules):
    bob = {"presence": 5, "charisma": 4, "intimidation": 3}
    found = odds(
        rules,
        {"weapons": ["molotov"], "willpower_left": 0},
        bob,
        "throw",
        weapon="molotov",
        target_powers=["majesty"],
    )
    assert found["conditions"]["Bob"]["ablaze"] == chance(
        net(3, 7).map(lambda bold: net(3, 6) if bold else 0)
    )


def test_odds_spend_no_luck(rules):
    found = odds(rules, TALKER | {"dominate": 1, "merits": ["Lucky"]}, {}, "command")
    assert found["works"] == chance(net(6, 5))
