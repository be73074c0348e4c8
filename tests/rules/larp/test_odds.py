from itertools import product

import pytest

import fracas
from tests.rules.larp.cast import CAULDRON, ann, blue, bob, encounter
from tests.rules.larp.oracle import Side, challenge, damage

OFF_ON = (False, True)
# Bonus Traits and damage.
WEAPONS = {
    "": (0, 1),
    "club": (2, 1),
    "knife": (2, 1),
    "sword": (3, 2),
    "pistol": (2, 2),
    "heavy pistol": (2, 2),
    "shotgun": (3, 2),
}
GUNS = ("pistol", "heavy pistol", "shotgun")


def assert_same(got, expected):
    assert {key: p for key, p in got.items() if p} == pytest.approx(
        {key: float(p) for key, p in expected.items() if p}, abs=1e-12
    )


def attack(attacker, defender, weapon="", **flags):
    action = "shoot" if weapon in GUNS else "strike"
    return fracas.attack_odds(encounter(attacker, defender), "Ann", action, "Bob", weapon=weapon, **flags)[
        "damage"
    ]


def test_with_one_throw_an_attacker_ahead_on_traits_wins_two_in_three():
    assert attack(ann(6), bob(5))["Bob"][1] == pytest.approx(2 / 3)
    assert fracas.trial_odds("larp", "challenge", traits=6, defender_traits=5)["successes"][
        1
    ] == pytest.approx(2 / 3)


def test_static_challenges_match_brute_force():
    for pool, difficulty, bomb, retest in product((1, 4, 5, 6), (0, 5), OFF_ON, OFF_ON):
        wins = challenge(Side(pool, bomb=bomb, retests=("ability",) * retest), Side(difficulty))[1]
        odds = fracas.roll_odds("larp", pool, difficulty=difficulty, bomb=bomb, retest=retest)
        assert_same(odds["outcomes"], {"success": wins, "failure": 1 - wins})
        assert_same(odds["successes"], {1: wins, 0: 1 - wins})


def test_a_simple_test_succeeds_two_times_in_three():
    assert_same(fracas.trial_odds("larp", "simple")["successes"], {1: 2 / 3, 0: 1 / 3})


def test_virtue_tests_match_brute_force():
    causes = [("smell_of_blood", 1, "frenzy"), ("attacked", 3, "frenzy"), ("burned", 4, "flight")]
    for virtue, blood, retest, (cause, difficulty, state) in product((1, 4, 5), (2, 10), OFF_ON, causes):
        fails = 1
        for count in [virtue, virtue - 1][: 1 + retest]:
            fails *= (
                1 - challenge(Side(min(count, blood) if state == "frenzy" else count), Side(difficulty))[1]
            )
        odds = fracas.trial_odds("larp", "virtue", virtue=virtue, blood=blood, retest=retest, cause=cause)
        assert_same(odds["outcomes"], {state: fails, "in_control": 1 - fails})


KITS = [
    (),
    ("retest",),
    ("might",),
    ("overbid",),
    ("bomb",),
    ("wins_ties",),
    ("retest", "overbid", "bomb"),
    ("retest", "might", "wins_ties"),
]


@pytest.mark.parametrize("counts", [(5, 5), (9, 4), (8, 4), (3, 7), (1, 1)])
def test_lone_challenges_match_brute_force(counts):
    for kits in product(KITS, repeat=2):
        sides, flags = [], {}
        for prefix, count, kit in zip(("", "defender_"), counts, kits, strict=True):
            retests = tuple(each for each in kit if each in ("retest", "might"))
            sides.append(Side(count, 0, 0, "bomb" in kit, "wins_ties" in kit, retests, "overbid" in kit))
            flags |= {f"{prefix}traits": count} | {prefix + each: True for each in kit}
        odds = challenge(*sides)
        expected = {"attacker_wins": odds[1], "draw": odds[0], "defender_wins": odds[-1]}
        assert_same(fracas.trial_odds("larp", "challenge", **flags)["outcomes"], expected)


@pytest.mark.parametrize("defence", ["none", "dodge", "fight-back", "relent"])
@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_weapon_and_defence_matches_brute_force(weapon, defence):
    bonus, levels = WEAPONS[weapon]
    for traits, armor, kind in product((3, 5, 8), (0, 2), ("vampire", "mortal")):
        answers = defence == "fight-back" and weapon not in GUNS
        odds = {1: 1, -1: 0} if defence == "relent" else challenge(Side(traits, bonus), Side(5, 3 * answers))
        attacker = ann(traits, weapons=[weapon] * bool(weapon), brawl=2, melee=2, firearms=2)
        got = attack(attacker, bob(kind=kind, armor=armor, weapons=["axe"], dodge=2), weapon, defence=defence)
        halved = weapon in ("", "club") and kind == "vampire"
        assert_same(
            got["Bob"],
            damage(odds[1], levels, high_caliber=weapon == "heavy pistol", halved=halved, armor=armor),
        )
        assert_same(got["Ann"], damage(odds[-1] * answers, 2))


def side(traits, hurt, potence, celerity, retests, overbids, bonus=0):
    """Strength is used unless a working Celerity of 3 or more is higher."""
    fast = celerity >= 3 and celerity > potence
    level = celerity if fast else potence
    sources = ("ability",) + ("might",) * (potence >= 2 and not fast)
    stake = 1 + (hurt >= 5)
    return Side(traits, bonus, hurt, level >= 3, level >= 5, sources * retests, overbids, stake)


# Traits, damage taken, Potence and Celerity.
BUILDS = [(5, 0, 0, 0), (6, 2, 2, 0), (14, 5, 0, 0), (13, 3, 0, 3), (4, 5, 0, 5), (2, 0, 3, 0)]


@pytest.mark.parametrize("mine", BUILDS)
@pytest.mark.parametrize("theirs", BUILDS)
def test_wounds_powers_retests_and_overbids_match_brute_force(mine, theirs):
    attacker, defender = (
        make(build[0], lethal=build[1], potence=build[2], celerity=build[3], brawl=2, dodge=2)
        for make, build in ((ann, mine), (bob, theirs))
    )
    names = ("celerity", "retests", "overbid", "target_celerity", "target_retests", "target_overbid")
    for on in ["000000", "111000", "000111", "101101", "010010", "111111"]:
        flags = [bit == "1" for bit in on]
        one = side(*mine[:3], mine[3] * flags[0], *flags[1:3])
        other = side(*theirs[:3], theirs[3] * flags[3], *flags[4:])
        got = attack(attacker, defender, **dict(zip(names, flags, strict=True)))
        assert_same(got["Bob"], damage(challenge(one, other)[1], 1))


def test_steps_range_and_cover_match_brute_force():
    for feet, steps, (cover, extra) in product(
        (5, 8, 25), (0, 1, 2), (("none", 0), ("some", 1), ("good", 2))
    ):
        near = feet - 3 * steps <= 5
        odds = challenge(Side(6, 3 - steps), Side(5, extra + 2 * near))
        got = attack(
            ann(6, weapons=["shotgun"]),
            bob(cover=cover, weapons=["knife"]),
            "shotgun",
            range=feet,
            steps=steps,
            defence="fight_back",
        )
        assert_same(got["Bob"], damage(odds[1], 2 + near))
        assert_same(got["Ann"], damage(odds[-1] * near, 1))


@pytest.mark.parametrize(("reply", "bonus", "levels"), [("axe", 0, 0), ("rifle", 3, 2)])
def test_the_target_weapon_answers_a_shot_only_if_it_reaches(reply, bonus, levels):
    got = attack(
        ann(weapons=["pistol"]),
        bob(weapons=["axe", "rifle"]),
        "pistol",
        defence="fight-back",
        target_weapon=reply,
    )
    assert_same(got["Ann"], damage(challenge(Side(5, 2), Side(5, bonus))[-1], levels))


def test_puissance_against_resistance_matches_brute_force():
    got = attack(ann(potence=5, weapons=["sword"]), bob(20, fortitude=4, armor=1), "sword")
    wins = challenge(Side(5, 3, bomb=True, wins_ties=True), Side(20))[1]
    assert_same(got["Bob"], damage(wins, 3, armor=1, resistance=True))


@pytest.mark.parametrize(
    ("mental", "blood", "flags", "levels"),
    [(7, 10, {}, 3), (3, 10, {}, 3), (1, 10, {}, 1), (7, 2, {}, 2), (7, 10, {"boil": 1}, 1)],
)
def test_cauldron_of_blood_matches_brute_force(mental, blood, flags, levels):
    document = encounter(ann(**CAULDRON | {"mental": mental}), bob(blood=blood, armor=3))
    got = fracas.attack_odds(document, "Ann", "cauldron of blood", "Bob", **flags)["damage"]
    assert_same(got["Bob"], damage(challenge(Side(mental), Side(5))[1], levels))


def test_a_spray_counts_the_traits_lost_to_earlier_targets():
    document = encounter(ann(4, weapons=["shotgun"]), bob(9), blue("Cy", 6))
    got = fracas.attack_odds(document, "Ann", "shoot", ["Bob", "Cy"], range=25)["damage"]
    first = challenge(Side(4, 3), Side(9))[1]
    second = first * challenge(Side(4, 3), Side(6))[1] + (1 - first) * challenge(Side(3, 3), Side(6))[1]
    assert_same(got["Bob"], damage(first, 2))
    assert_same(got["Cy"], damage(second, 2))


def test_a_stake_needs_a_hit_and_two_simple_tests():
    odds = fracas.attack_odds(
        encounter(ann(weapons=["stake"]), bob()), "Ann", "strike", "Bob", weapon="stake"
    )
    assert odds["falls"]["Bob"] == pytest.approx((2 / 3) ** 3)


@pytest.mark.parametrize("flags", [{"steps": 3}, {"range": 12}, {"defence": "parry"}])
def test_an_attack_that_cannot_be_made_has_no_odds(flags):
    with pytest.raises(fracas.FracasError):
        attack(ann(), bob(), **flags)
