import pytest

from tests.rules.d10.cast import (
    in_force,
    miss,
    person,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    FRIEND,
    acts,
    can_defend,
    extras,
    imposed,
    next_menu,
    spent,
    starts,
    tries,
    turn,
    turns_lost,
    uses,
)

LURKER = {"obfuscate": 5, "stealth": 2, "charisma": 3}


def is_seen(fight, who="Ann"):
    return who in next_menu(fight, "Bob").get("strike", [])


def test_cloak_of_shadows_hides_someone_who_keeps_still(duel):
    fight = uses(duel(LURKER | {"distance": 5}), "wait", cloak_of_shadows=True)
    assert (is_seen(fight), spent(fight)) == (False, (0, 0))
    assert is_seen(uses(fight, "walk", "Bob"))


@pytest.mark.parametrize("power", ["cloak_of_shadows", "unseen_presence", "cloak_the_gathering"])
def test_nobody_slips_into_hiding_while_watched(duel, power):
    assert power not in extras(turn(turn(duel(LURKER))), "Ann", "wait")


@pytest.mark.parametrize(("power", "pool"), [("cloak_of_shadows", 3), ("unseen_presence", 5)])
def test_an_attack_from_hiding_meets_no_defence_and_shows_the_attacker(duel, power, pool):
    fight = starts(duel(LURKER), power)
    assert not can_defend(fight, "Bob", "Ann", pool)
    assert (can_defend(fight, "Bob", "Ann"), is_seen(fight)) == (True, True)


def test_unseen_presence_holds_while_moving(duel):
    assert not is_seen(uses(starts(duel(LURKER | {"distance": 5}), "unseen_presence"), "walk", "Bob"))


def test_an_unseen_attack_is_from_the_rear_only_once(v20):
    fight = uses(starts(v20(LURKER), "unseen_presence"), "strike", "Bob", angle="rear", dice=[miss(5)])
    assert rolled(fight) == (5, 6)


def test_vanishing_is_rolled_at_the_best_watchers_wits_and_alertness(duel):
    fight = uses(
        duel(LURKER, {"alertness": 1}, {"alertness": 2}), "vanish_from_the_minds_eye", dice=[miss(5)]
    )
    assert (rolled(fight, "power"), in_force(fight, "Ann")) == ((5, 7), [])


def test_four_successes_vanish_altogether(duel):
    fight = uses(duel(LURKER), "vanish_from_the_minds_eye", dice=[roll(4, 5), roll(1, 8)])
    assert (in_force(fight, "Ann"), is_seen(fight)) == (["Unseen Presence"], False)


@pytest.mark.parametrize(("spotted", "difficulty"), [(0, 8), (1, 6)])
def test_a_blur_is_2_harder_to_hit_without_perception_and_alertness_at_8(duel, spotted, difficulty):
    fight = uses(duel(LURKER), "vanish_from_the_minds_eye", dice=[roll(3, 5), roll(1, 8)])
    acts(fight, "Bob", "strike", "Ann", dice=[roll(spotted, 5), miss(3)])
    assert (rolled(fight, "resistance"), rolled(fight), in_force(fight, "Bob")) == (
        (5, 8),
        (3, difficulty),
        [],
    )


@pytest.mark.parametrize(("kind", "difficulty"), [("vampire", 5), ("mortal", 9)])
def test_a_watcher_who_fails_wits_and_courage_loses_two_turns(duel, kind, difficulty):
    fight = acts(duel({"kind": kind}, LURKER), "Bob", "vanish_from_the_minds_eye", dice=[roll(1, 5), miss(8)])
    assert (rolled(fight, "power"), turns_lost(fight, "Ann")) == ((8, difficulty), 2)


def test_cloak_the_gathering_covers_a_friend_a_dot_of_stealth(table, rules):
    cast = [person(rules, "Ann", "red", **LURKER), person(rules, "Bob", "blue")]
    cast += [person(rules, name, "red", wits=wits) for name, wits in (("Cal", 5), ("Dee", 4), ("Eve", 3))]
    assert next_menu(starts(table(rules, *cast), "cloak_the_gathering"), "Bob")["strike"] == ["Eve"]


@pytest.mark.parametrize(("who", "seen"), [("Cal", ["Cal"]), ("Ann", ["Ann", "Cal"])])
def test_a_friends_slip_shows_that_friend_and_the_users_shows_everyone(duel, who, seen):
    fight = acts(
        starts(duel(LURKER, {}, FRIEND), "cloak_the_gathering"), who, "strike", "Bob", dice=[miss(5)]
    )
    assert next_menu(fight, "Bob")["strike"] == seen


def test_fewer_than_four_successes_blur_the_whole_gathering(duel):
    fight = uses(duel(LURKER, {}, FRIEND), "cloak_the_gathering_vanish", dice=[roll(3, 5), roll(1, 8)])
    assert in_force(fight, "Ann") == in_force(fight, "Cal") == ["Blurred"]


def test_one_roll_vanishes_the_whole_gathering(duel):
    fight = uses(duel(LURKER, {}, FRIEND), "cloak_the_gathering_vanish", dice=[roll(4, 5), roll(1, 8)])
    assert (in_force(fight, "Ann"), in_force(fight, "Cal")) == (["Unseen Presence"], ["Cloaked"])
    assert "strike" not in next_menu(fight, "Bob")


@pytest.mark.parametrize("kind", ["vampire", "mortal"])
@pytest.mark.parametrize("power", ["vanish_from_the_minds_eye", "cloak_the_gathering_vanish"])
def test_vanishing_shocks_nobody_from_whom_the_user_is_hidden_already(duel, power, kind):
    fight = duel(LURKER | {"active": ["unseen presence"]}, {"kind": kind})
    assert in_force(tries(fight, "Ann", power, dice=[roll(4, 5)]), "Bob") == []


def test_vanishing_does_not_shock_the_senseless(duel):
    fight = imposed(duel(LURKER), "Bob", "senseless")
    assert in_force(tries(fight, "Ann", "vanish_from_the_minds_eye", dice=[roll(4, 5)]), "Bob") == [
        "Senseless"
    ]
