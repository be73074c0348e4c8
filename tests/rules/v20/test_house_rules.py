"""The options `tens` and `wounds_reduce_damage`."""

import pytest
from icepool import Again, d10

import fracas
from tests.rules.d10.cast import GUN, encounter, miss, roll, rolled
from tests.rules.d10.oracle import assert_same, net

SKILLED = {"specialties": ["Punches"]}


def hit_by(fight):
    return fight.told("hit")[-1]["amount"]


@pytest.mark.parametrize(
    ("tens", "specialty", "again", "successes"),
    [
        ("specialty_doubles", False, [], 2),
        ("specialty_doubles", True, [], 3),
        ("specialty_again", False, [], 2),
        ("specialty_again", True, [[10], [6]], 4),
        ("always_double", False, [], 3),
        ("always_double", True, [], 3),
        ("always_again", False, [[6]], 3),
        ("always_again", True, [[1]], 2),
    ],
)
def test_a_10_is_worth_what_the_table_says(duel, tens, specialty, again, successes):
    fight = duel(SKILLED, tens=tens).dice([10, 7, 2], *again, miss(1 + successes))
    fight.rehearse("Ann", "strike", "Bob", **{"specialty": "Punches"} if specialty else {})
    assert hit_by(fight) == successes


@pytest.mark.parametrize("tens", ["always_double", "always_again"])
def test_a_10_on_damage_or_soak_is_always_one_success(duel, tens):
    fight = duel({}, {"kind": "mortal"}, tens=tens).dice([7, 2, 2], roll(2, 2), roll(1, 2))
    assert fight.rehearse("Ann", "strike", "Bob")["Bob"].bashing == 1


@pytest.mark.parametrize(
    ("tens", "ten"),
    [
        ("always_double", 2),
        (
            "always_again",
            1 + d10.map(lambda face: 1 + Again if face == 10 else int(face >= 6), again_depth=14),
        ),
    ],
)
def test_exact_odds_follow_the_rule_for_10s(tens, ten):
    ann = {"chimerstry": 5, "subterfuge": 1}
    document = encounter("v20", ann, {"perception": 3, "health_levels": [0] * 29}, tens=tens)
    assert_same(fracas.attack_odds(document, "Ann", "horrid reality", "Bob")["damage"]["Bob"], net(3, 6, ten))


WOUNDED = {"lethal": 4, "strength": 4, "dexterity": 4, "weapons": [GUN]}


@pytest.mark.parametrize(("option", "dice"), [(False, 4), (True, 2)])
def test_wounds_come_off_strength_based_damage_only_if_the_table_says_so(duel, option, dice):
    fight = duel(WOUNDED, wounds_reduce_damage=option).dice(roll(1, 3), miss(dice))
    assert rolled(fight.rehearse("Ann", "strike", "Bob"), "damage") == (dice, 6)


def test_wounds_never_come_off_a_guns_damage(duel):
    fight = duel(WOUNDED, wounds_reduce_damage=True).dice(roll(1, 3), miss(2))
    assert rolled(fight.rehearse("Ann", "shoot", "Bob", item="gun"), "damage") == (2, 6)


def test_someone_in_frenzy_loses_no_damage_to_wounds(duel):
    fight = duel(WOUNDED, wounds_reduce_damage=True).edit("set", who="Ann", values={"frenzy": "frenzy"})
    assert rolled(fight.dice(roll(1, 5), miss(4)).rehearse("Ann", "strike", "Bob"), "damage") == (4, 6)
