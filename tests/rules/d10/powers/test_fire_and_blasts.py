import pytest

from tests.rules.d10.cast import (
    GUN,
    in_force,
    miss,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import FRIEND, acts, damage, lands, menu, tries, turn, uses

GHOUL = {"kind": "ghoul", "health_levels": [0] * 20, "stamina": 5}
BOMBER = {"weapons": ["molotov", "grenade"], "strength": 3}


def test_dragonsbreath_is_fire_that_only_fortitude_soaks_and_then_rotschreck_at_7(duel, rules):
    fight = duel({"weapons": ["dragonsbreath"]}, {"fortitude": 1, "armor": 3})
    tries(fight, "Ann", "shoot", "Bob", item="dragonsbreath", dice=[*lands(fight, 4), roll(1, 1), miss(3)])
    # Classic adds an attack's successes to a gun's damage.
    assert fight["Bob"].aggravated == {"v20": 3, "classic": 4}[rules]
    assert (rolled(fight, "rotschreck"), fight["Bob"].frenzy) == ((3, 7), "rotschreck")


def test_dragonsbreath_has_range_10_and_rate_1(duel):
    shell = duel({"weapons": ["dragonsbreath"]})["Ann"].sheet.find_attack("shoot", "dragonsbreath")
    assert (shell.range, shell.rate) == (10, 1)


def test_dragonsbreath_does_not_frighten_a_werewolf(duel):
    fight = duel({"weapons": ["dragonsbreath"]}, {"kind": "werewolf", "stamina": 5})
    tries(fight, "Ann", "shoot", "Bob", item="dragonsbreath", dice=[*lands(fight, 4), miss(5)])
    assert (fight["Bob"].aggravated > 0, fight.told("provoked")) == (True, [])


@pytest.mark.parametrize("yards", [1, 15])
def test_a_molotov_is_thrown_at_6_out_to_5_yards_a_dot_of_strength(duel, yards):
    fight = uses(
        duel(BOMBER, {"distance": yards}, {"distance": 16}), "throw", "Bob", item="molotov", dice=[miss(3)]
    )
    assert (rolled(fight), set(menu(fight, "Ann")["throw"]), in_force(fight, "Bob")) == ((3, 6), {"Bob"}, [])


def test_a_grenade_is_thrown_no_farther_than_a_molotov(duel):
    fight = turn(duel(BOMBER | {"weapons": ["grenade"]}, {"distance": 15}, {"distance": 16}))
    assert menu(fight, "Ann")["throw"] == ["Bob"]


def test_a_molotov_burns_for_2_aggravated_soaked_at_7_for_three_turns(duel):
    fight = uses(
        duel(BOMBER, GHOUL | {"fortitude": 1}), "throw", "Bob", item="molotov", dice=[roll(3, 3), roll(1, 1)]
    )
    turn(turn(turn(fight, miss(1)), miss(1)))
    assert (fight["Bob"].aggravated, rolled(fight, "soak")) == (5, (1, 7))


def test_a_molotov_calls_for_rotschreck_at_7(duel):
    fight = uses(duel(BOMBER), "throw", "Bob", item="molotov", dice=[roll(1, 3), roll(3, 3)])
    assert rolled(fight, "rotschreck") == (3, 7)


@pytest.mark.parametrize(("successes", "levels"), [(0, 4), (1, 2)])
def test_an_action_and_dexterity_and_athletics_put_the_flames_out(duel, successes, levels):
    fight = uses(duel(BOMBER, GHOUL), "throw", "Bob", item="molotov", dice=[roll(1, 3)])
    acts(fight, "Bob", "put_out_the_flames", dice=[roll(successes, 3)])
    assert (rolled(fight, "power"), fight["Bob"].aggravated) == ((3, 6), levels)


def test_a_grenade_does_12_dice_less_one_a_yard_as_the_turn_ends_and_armour_counts(duel):
    fight = duel(BOMBER, GHOUL | {"distance": 12, "armor": 1}, GHOUL | {"distance": 16})
    fight.says("Cal", "declare", "walk_from", "Bob", yards=3)
    blast = [*damage(fight, 12), roll(1, 6), *damage(fight, 5), miss(5)]
    uses(fight, "throw", "Bob", item="grenade", dice=[roll(3, 3), *blast])
    assert (rolled(fight), [fight[who].lethal for who in ("Ann", "Bob", "Cal")]) == ((3, 6), [0, 11, 5])


@pytest.mark.parametrize(("scatter", "on_ann"), [(1, 3), (10, 0)])
def test_a_grenade_that_misses_lands_3_yards_short_or_long(duel, scatter, on_ann):
    fight = duel(BOMBER, GHOUL | {"distance": 12})
    near = [*damage(fight, on_ann), miss(2)] if on_ann else []
    uses(fight, "throw", "Bob", item="grenade", dice=[miss(3), [scatter], *near, *damage(fight, 9), miss(5)])
    assert (fight["Ann"].lethal, fight["Bob"].lethal) == (on_ann, 9)


def test_with_no_distances_a_grenade_catches_those_in_close_combat_with_its_target(duel):
    fight = tries(duel(BOMBER, GHOUL, GHOUL | FRIEND), "Cal", "strike", "Bob", dice=[miss(3)])
    uses(
        fight,
        "throw",
        "Bob",
        item="grenade",
        dice=[roll(1, 3), *damage(fight, 12), miss(5), *damage(fight, 11), miss(5)],
    )
    assert [fight[who].lethal for who in ("Ann", "Bob", "Cal")] == [0, 12, 11]


def test_darkness_adds_2_and_allows_no_ranged_attacks(duel):
    fight = uses(duel({"weapons": [GUN, "molotov"]}, light="dark"), "strike", "Bob", dice=[miss(3)])
    assert (rolled(fight), {"shoot", "burst", "throw"} & set(menu(fight, "Ann"))) == ((3, 8), set())
