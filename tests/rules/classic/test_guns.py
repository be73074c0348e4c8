import pytest

from tests.rules.d10.cast import GUN, miss, questions, roll, rolled

ARMED = {"weapons": [GUN]}


@pytest.mark.parametrize(
    ("yards", "difficulty"),
    [(0, 4), (1, 4), (2, 6), (10, 6), (11, 8), (20, 8), (21, 9), (30, 9), (31, 10), (40, 10)],
)
def test_the_range_band_sets_the_difficulty(duel, yards, difficulty):
    fight = duel(ARMED, {"distance": yards}).dice(miss(3)).rehearse("Ann", "shoot", "Bob")
    assert rolled(fight) == (3, difficulty)


@pytest.mark.parametrize(("yards", "levels"), [(1, 7), (2, 4)])
def test_a_shot_does_its_factor_and_successes_and_3_more_at_point_blank(duel, yards, levels):
    fight = duel(ARMED | {"potence": 2}, {"distance": yards}).dice(roll(2, 3), miss(2))
    assert fight.rehearse("Ann", "shoot", "Bob")["Bob"].lethal == levels


@pytest.mark.parametrize(
    ("action", "firearms", "yards", "pool", "soak"),
    [
        ("shoot", 0, 5, (2, 6), 6),
        ("burst", 1, 5, (6, 7), 7),
        ("burst", 0, 5, (5, 7), 7),
        ("full_auto", 1, 5, (10, 8), 8),
        ("full_auto", 0, 5, (9, 10), 8),
        ("full_auto", 0, 1, (9, 10), 8),
        ("full_auto", 1, 30, (10, 10), 8),
    ],
)
def test_the_way_of_firing_adds_dice_difficulty_and_impact(duel, action, firearms, yards, pool, soak):
    fight = duel(ARMED | {"firearms": firearms}, {"distance": yards}).dice(roll(1, pool[0]), miss(2))
    fight.rehearse("Ann", action, "Bob")
    assert (rolled(fight), rolled(fight, "soak")) == (pool, (2, soak))


def test_a_throw_is_a_shot_with_dexterity_and_athletics(duel):
    fight = duel({"athletics": 3, "potence": 1, "weapons": ["throwing knife"]}, {"distance": 6})
    fight.dice(roll(2, 5), miss(2)).rehearse("Ann", "throw", "Bob")
    assert (rolled(fight), fight["Bob"].lethal) == ((5, 8), 4)


def test_the_rounds_in_a_burst_are_an_option(duel):
    assert duel(ARMED, burst_rounds=5).dice(miss(6)).rehearse("Ann", "burst", "Bob")["Ann"].loaded == [25]


@pytest.mark.parametrize(
    ("firearms", "extras", "difficulty"), [(1, {"yards": 4}, 7), (1, {}, 5), (0, {"yards": 1}, 10)]
)
def test_a_spray_is_at_3_and_the_yards_covered(duel, firearms, extras, difficulty):
    fight = duel(ARMED | {"firearms": firearms}, cal={}).dice(miss(9 + firearms))
    fight.rehearse("Ann", "spray", "Bob", "Cal", **extras)
    assert (rolled(fight), fight["Ann"].loaded) == ((9 + firearms, difficulty), [0])


def test_a_won_stake_costs_the_roll_and_a_lost_one_the_stake(duel):
    fight = duel(ARMED, cal={}).edit("add", combatants=[{"name": "Dee", "side": "blue"}])
    fight.says("Ann", "stake", "5").says("Ann", "stake", "4").dice(roll(8, 10), [3], miss(2), [9], [2])
    fight.rehearse("Ann", "spray", "Bob", "Cal", "Dee")
    assert [each.amount for each in questions(fight, "Ann", "spray_target")] == [8, 5, 1]
    assert (fight["Bob"].lethal, fight["Cal"].lethal, rolled(fight, "soak")) == (5, 0, (2, 8))


def test_the_shooter_picks_each_target_once_and_left_over_points_are_wasted(duel):
    fight = duel(ARMED, {"distance": 1}, {"distance": 1}).says("Ann", "spray_target", "pick", "Cal")
    fight.says("Ann", "stake", "2").dice(roll(9, 10), [2], miss(2), [1], miss(2))
    fight.rehearse("Ann", "spray", "Bob", "Cal")
    assert (fight["Cal"].lethal, fight["Bob"].lethal) == (4, 3)


@pytest.mark.parametrize(("points", "most"), [(3, 3), (12, 10)])
def test_a_stake_is_1_to_10_and_no_more_than_the_pool(duel, points, most):
    fight = duel(ARMED | {"firearms": 3}).dice(roll(points, 12), [10]).rehearse("Ann", "spray", "Bob")
    assert [int(offer.kind) for offer in questions(fight, "Ann", "stake")[0].offers] == [*range(1, most + 1)]


def test_a_picked_targets_dodge_leaves_the_pool_before_the_stake(duel):
    fight = duel(ARMED, cal={}).says("Bob", "defend", "dodge").dice(roll(3, 10), roll(2, 3), [2])
    fight.rehearse("Ann", "spray", "Bob", "Cal")
    assert (rolled(fight, "dodge"), fight.told("staked_points")[0]["detail"]) == ((3, 8), "1")
    assert len(fight.told("staked_points")) == 1
