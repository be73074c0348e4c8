"""Exact odds, held against an oracle written from the rules with icepool."""

from itertools import product

import icepool
import pytest

import fracas
from tests.rules.quickstart.cast import RULES, ann, bob, mortal

TARGETS = [
    bob(1),
    bob(4, wounds=4),
    bob(2, fortitude="basic"),
    bob(3, fortitude="advanced", wounds=6),
    mortal(),
]


def successes(dice, difficulty=4):
    return dice @ icepool.d6.map(lambda face: int(face >= difficulty))


def assert_same(odds, die):
    expected = {
        outcome: float(die.probability(outcome)) for outcome in die.outcomes() if die.quantity(outcome)
    }
    assert {key: chance for key, chance in odds.items() if chance} == pytest.approx(expected, abs=1e-12)


def pained(sheet, bonus=0):
    dice = sheet["traits"]["physical"] + bonus
    left = 7 - sheet.get("wounds", 0)
    return max(min(dice, 1), dice - (2 if left == 1 else 1 if left <= 3 else 0))


def soaked(damage, target, aggravated=False):
    fortitude = target["disciplines"].get("fortitude")
    if target.get("kind") == "mortal" or (aggravated and not fortitude):
        return damage
    soak = successes(target["traits"]["physical"] + 2 * (fortitude == "advanced"), 5)
    return icepool.map(lambda levels, soaks: -(-levels // 2) if soaks else levels, damage, soak)


def odds_of(attacker, target, action, options=None, **flags):
    document = {"rules": RULES, "options": options or {}, "combatants": [attacker, target]}
    return fracas.attack_odds(document, "Ann", action, "Bob", **flags)


@pytest.mark.parametrize(("pool", "difficulty"), list(product([0, 1, 4, 9], range(2, 7))))
def test_a_roll(pool, difficulty):
    odds, die = fracas.roll_odds(RULES, pool, difficulty=difficulty), successes(pool, difficulty)
    assert_same(odds["successes"], die)
    assert_same(odds["outcomes"], die.map(lambda count: "success" if count else "failure"))


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    ("weapon", "bonus", "aggravated"),
    [(None, 0, False), ("knife", 1, False), ("claws", 1, True), ("fangs", 0, True)],
)
def test_a_strike(target, weapon, bonus, aggravated):
    for (physical, potence, raised, wounds), defence, needs_one in product(
        [(1, 0, 0, 0), (3, 1, 2, 5), (4, 2, 0, 0)], ["none", "dodge"], [False, True]
    ):
        level = ["none", "basic", "advanced"][potence]
        attacker = ann(physical, weapons=["knife"], protean="basic", potence=level, wounds=wounds)
        attack = successes(pained(attacker, raised))
        against = successes(pained(target, 2 * (defence == "dodge"))).clip(min_outcome=int(needs_one))
        damage = (attack >= against).if_else(physical + raised + potence + bonus, 0)
        options = {"hit_needs_success": needs_one}
        odds = odds_of(
            attacker, target, "strike", options, weapon=weapon, defence=defence, raise_physical=raised
        )
        assert_same(odds["damage"]["Bob"], soaked(damage, target, aggravated))
        assert odds["damage"]["Ann"] == pytest.approx({0: 1})


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("defence", ["none", "dodge", "running-dodge", "straight-run"])
def test_a_shot_or_a_throw(target, defence):
    ranges = [({"range": "point-blank"}, 3), ({}, 4), ({"range": "medium"}, 4), ({"range": "long"}, 5)]
    for (action, bonus), (flags, difficulty), free in product(
        [("shoot", 3), ("throw", 1)], ranges, [True, False]
    ):
        helpless = defence == "straight-run" or (defence == "none" and not free)
        against = successes(0 if helpless else pained(target, 2 * (defence == "dodge")))
        hits = icepool.map(lambda a, d: a if a >= d else 0, successes(3, difficulty), against)
        damage = hits.map({count: count + bonus for count in (1, 2, 3)})
        options = {"ranged_auto_defence": free}
        odds = odds_of(ann(weapons=["pistol", "brick"]), target, action, options, defence=defence, **flags)
        assert_same(odds["damage"]["Bob"], soaked(damage, target))


@pytest.mark.parametrize(
    ("physical", "defence", "needs_hit"), list(product([2, 3, 5], ["none", "dodge"], [True, False]))
)
def test_a_grab(physical, defence, needs_hit):
    lands = (
        (successes(physical) >= successes(3 + 2 * (defence == "dodge"))).probability(True) if needs_hit else 1
    )
    odds = odds_of(ann(physical), bob(3), "grab", {"grab_needs_hit": needs_hit}, defence=defence)
    assert odds["held"]["Bob"] == pytest.approx(float(lands) * (physical >= 3))


def test_claws_without_protean_are_an_ordinary_weapon():
    damage = (successes(3) >= successes(2)).if_else(4, 0)
    odds = odds_of(ann(weapons=[{"name": "claws"}]), bob(), "strike", weapon="claws")
    assert_same(odds["damage"]["Bob"], soaked(damage, bob()))


@pytest.mark.parametrize(
    ("attacker", "flags"), [(ann(), {"defence": "straight-run"}), (ann(kind="mortal"), {"raise_physical": 1})]
)
def test_odds_of_what_the_rules_do_not_allow_are_refused(attacker, flags):
    with pytest.raises(fracas.FracasError):
        odds_of(attacker, bob(), "strike", **flags)


def outcomes(name, **flags):
    return fracas.trial_odds(RULES, name, **flags)["outcomes"]


def contest(first, second, won, tied, lost):
    return (first - second).sign().map({1: won, 0: tied, -1: lost})


@pytest.mark.parametrize("dots", [0, 1, 4])
def test_the_unopposed_tests(dots):
    areas = {"rack": 2, "downtown": 3, "uptown": 4, "slums": 4, "suburbs": 4, "rural": 5, "wilderness": 6}
    for area, difficulty in areas.items():
        found = successes(dots, difficulty).if_else("prey_found", "nobody_found")
        assert_same(outcomes("hunt", mental=dots, area=area), found)
    assert_same(outcomes("frenzy", psychic=dots), successes(dots).if_else("in_control", "frenzy"))
    assert_same(outcomes("leadership", pool=dots), successes(dots).if_else("won", "lost"))


@pytest.mark.parametrize(("dots", "against"), list(product([0, 2, 4], [0, 1, 3])))
def test_the_opposed_tests(dots, against):
    for name in ("intimidation", "leadership", "seduction"):
        result = contest(successes(dots), successes(against), "won", "tied", "lost")
        assert_same(outcomes(name, pool=dots, against=against), result)
    for suspicious, difficulty in ((False, 4), (True, 3)):
        result = contest(successes(dots), successes(against, difficulty), "unseen", "half_noticed", "seen")
        assert_same(outcomes("stealth", physical=dots, against=against, suspicious=suspicious), result)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({}, {"caught": 0.5, "escaped": 0.5}),
        ({"mental": 3}, {"caught": 1}),
        ({"mental": 4, "quarry_physical": 3}, {"escaped": 1}),
        ({"potence": "basic", "quarry_physical": 6, "quarry_mental": 6}, {"caught": 1}),
        ({"potence": "advanced", "quarry_celerity": "basic"}, {"escaped": 1}),
        ({"celerity": "advanced", "quarry_celerity": "basic", "quarry_potence": "advanced"}, {"caught": 1}),
    ],
)
def test_a_chase(flags, expected):
    assert outcomes("chase", **flags) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("nights", "left", "outcome"), [(1, 6, "risen"), (2, 5, "hungry"), (9, 0, "torpor")])
def test_rising(nights, left, outcome):
    odds = fracas.trial_odds(RULES, "rise", blood=7, nights=nights)
    assert (odds["successes"], odds["outcomes"]) == ({left: 1}, {outcome: 1})
