import pytest

from tests.rules.d10.cast import GUN, does, is_classic, miss, offered, play, roll, rolled

ARMED = {"weapons": [GUN]}


@pytest.mark.parametrize(
    ("action", "extras", "place"),
    [
        ("walk", {}, 7),
        ("run", {}, 26),
        ("run", {"yards": 10}, 10),
        ("walk_from", {}, -7),
        ("run_from", {}, -26),
    ],
)
def test_a_walk_is_7_yards_and_a_run_20_and_3_a_dot_of_dexterity(duel, action, extras, place):
    assert does(duel(bob={"distance": 50}), action, "Bob", **extras)["Ann"].distance == place


@pytest.mark.parametrize(("yards", "reaches"), [(8, True), (9, False)])
def test_a_close_attack_includes_a_walk(duel, yards, reaches):
    assert ("strike" in offered(play(duel(bob={"distance": yards})), "Ann")) == reaches


@pytest.mark.parametrize(("yards", "reaches"), [(40, True), (41, False)])
def test_there_is_no_shot_beyond_twice_the_range(duel, yards, reaches):
    assert ("shoot" in offered(play(duel(ARMED, {"distance": yards})), "Ann")) == reaches


@pytest.mark.parametrize(("yards", "reaches"), [(30, True), (31, False)])
def test_a_throw_has_a_range_of_five_yards_a_dot_of_strength(duel, yards, reaches):
    fight = duel({"strength": 3, "weapons": ["throwing knife"]}, {"distance": yards})
    assert ("throw" in offered(play(fight), "Ann")) == reaches


def test_with_no_distances_a_shot_is_at_6_until_the_two_trade_blows(duel):
    fight = duel(ARMED).dice(miss(3), miss(3), miss(3))
    assert rolled(fight.rehearse("Ann", "shoot", "Bob")) == (3, 6)
    assert rolled(fight.rehearse("Bob", "strike", "Ann").rehearse("Ann", "shoot", "Bob")) == (3, 4)


@pytest.mark.parametrize(("lead", "fate"), [(1, ""), (2, "fled")])
def test_fleeing_close_combat_takes_a_win_at_dexterity_and_athletics(duel, lead, fate):
    fight = duel().says("Bob", "declare", "flee")
    assert does(fight, "strike", "Bob", rolls=[miss(3), roll(lead, 3), roll(1, 3)])["Bob"].fate == fate


@pytest.mark.parametrize(
    ("aims", "scope", "bonus"),
    [(1, False, 1), (3, False, 3), (1, True, 3), (3, True, 5), (5, True, 5), (0, True, 0)],
)
def test_aiming_adds_a_die_up_to_perception_and_then_a_scope_two(duel, aims, scope, bonus):
    fight = duel({"perception": 3, "weapons": [GUN | {"scope": scope}]})
    for _ in range(aims):
        does(fight, "aim", "Bob")
    does(does(fight, "shoot", "Bob", rolls=[miss(3 + bonus)]), "shoot", "Bob", rolls=[miss(3)])


def test_aim_is_for_one_target(duel):
    does(does(duel(ARMED, cal={}), "aim", "Cal"), "shoot", "Bob", rolls=[miss(3)])


@pytest.mark.parametrize(("pace", "dice"), [("walk", 4), ("run", 3)])
def test_aim_holds_only_on_a_target_no_faster_than_a_walk(duel, pace, dice):
    fight = duel(ARMED, {"distance": 30}).says("Bob", "declare", pace, "Ann")
    does(does(fight, "aim", "Bob"), "shoot", "Bob", rolls=[miss(dice)])


@pytest.mark.parametrize(("action", "left"), [("shoot", 29), ("burst", 27), ("full_auto", 0)])
def test_a_shot_uses_a_round_a_burst_three_and_full_auto_the_magazine(duel, action, left):
    fight = duel(ARMED)
    more = {"burst": 3, "full_auto": 7} if is_classic(fight) else {"burst": 2, "full_auto": 10}
    assert does(fight, action, "Bob", rolls=[miss(3 + more.get(action, 0))])["Ann"].loaded == [left]


@pytest.mark.parametrize(("loaded", "ways"), [(15, 4), (14, 2), (3, 2), (2, 1), (0, 0)])
def test_automatic_fire_needs_half_a_magazine(duel, loaded, ways):
    fight = play(duel({"weapons": [GUN | {"loaded": loaded}]}))
    assert len(offered(fight, "Ann") & {"shoot", "burst", "full_auto", "spray", "strafe"}) == ways


def test_reloading_takes_a_turn_and_the_storyteller_can_set_the_rounds(duel):
    fight = does(duel({"weapons": [GUN | {"loaded": 0}]}), "reload")
    assert fight["Ann"].loaded == [30]
    assert fight.call("Ann", "set_rounds", rounds=4)["Ann"].loaded == [4]
