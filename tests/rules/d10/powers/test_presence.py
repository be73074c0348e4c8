import pytest

from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    FRIEND,
    acts,
    botch,
    holds,
    lands,
    menu,
    next_menu,
    spent,
    starts,
    tries,
    turn,
    turns_lost,
    uses,
)

STAR = {"presence": 5, "charisma": 4, "intimidation": 3, "appearance": 3, "empathy": 2}
BRAWLER = {"brawl": 4, "wits": 4}


def test_dread_gaze_takes_a_die_a_success_for_a_turn(duel):
    fight = duel(STAR, BRAWLER).says("Bob", "declare", "strike", "Ann")
    uses(fight, "dread_gaze", "Bob", dice=[roll(2, 7), miss(4)])
    assert (rolled(fight, "power"), spent(fight)) == ((7, 7), (0, 0))
    assert rolled(acts(fight, "Bob", "strike", "Ann", dice=[miss(6)])) == (6, 6)


def test_dread_gaze_on_someone_who_has_acted_bites_in_the_next_turn(duel):
    fight = acts(duel(BRAWLER, STAR), "Bob", "dread_gaze", "Ann", dice=[roll(1, 7)])
    assert rolled(uses(fight, "strike", "Bob", dice=[miss(5)])) == (5, 6)


@pytest.mark.parametrize(
    ("gazes", "left"), [([3], "Flees"), ([2, 1], "Flees"), ([2, 0, 2], "Dread Gaze"), ([2, 4], "Helpless")]
)
def test_dread_gaze_builds_to_flight_at_3_and_to_collapse_at_no_dice_unless_it_fails(duel, gazes, left):
    fight = duel(STAR, BRAWLER)
    for successes in gazes[:-1]:
        uses(fight, "dread_gaze", "Bob", dice=[roll(successes, 7)])
    tries(fight, "Ann", "dread_gaze", "Bob", dice=[roll(gazes[-1], 7)])
    assert set(in_force(fight, "Bob")) == {left, "Dread Gaze"}


def test_a_collapse_under_dread_gaze_lasts_a_turn(duel):
    fight = tries(duel(STAR), "Ann", "dread_gaze", "Bob", dice=[roll(3, 7)])
    assert (turns_lost(fight, "Bob"), in_force(fight, "Bob")) == (1, [])


def test_flight_from_dread_gaze_lasts_a_turn(duel):
    fight = tries(holds(duel(STAR, BRAWLER)), "Ann", "dread_gaze", "Bob", dice=[roll(3, 7)])
    assert "Flees" in in_force(fight, "Bob")
    assert in_force(turn(fight, miss(3), miss(3)), "Bob") == []


def test_a_botched_gaze_leaves_the_target_immune_to_all_of_that_users_presence(duel):
    fight = uses(duel(STAR, {}, STAR | FRIEND), "dread_gaze", "Bob", dice=[botch(7)])
    assert (next_menu(fight, "Ann")["entrancement"], menu(fight, "Cal")["entrancement"]) == (
        ["Cal"],
        ["Bob", "Ann"],
    )
    assert rolled(acts(starts(fight, "majesty"), "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 6)


def test_the_entranced_will_not_attack_the_user(duel):
    fight = uses(duel(STAR, {"willpower_left": 4}, FRIEND), "entrancement", "Bob", dice=[roll(1, 5)])
    assert (rolled(fight, "power"), spent(fight), next_menu(fight, "Bob")["strike"]) == (
        (5, 4),
        (1, 0),
        ["Cal"],
    )


@pytest.mark.parametrize(("cal", "left"), [(FRIEND, []), ({"side": "green"}, ["Entrancement"])])
def test_entrancement_ends_when_the_users_side_does_harm(duel, cal, left):
    fight = uses(duel(STAR, {}, cal), "entrancement", "Bob", dice=[roll(1, 5)])
    assert in_force(tries(fight, "Cal", "strike", "Bob", dice=[*lands(fight, 2), miss(2)]), "Bob") == left


def test_entrancement_that_has_failed_is_not_tried_again(duel):
    assert "entrancement" not in next_menu(uses(duel(STAR), "entrancement", "Bob", dice=[miss(5)]), "Ann")


@pytest.mark.parametrize(("ann", "difficulty"), [({}, 7), ({"charisma": 6, "intimidation": 6}, 10)])
def test_acting_against_majesty_takes_courage_and_a_failure_wastes_the_action(duel, ann, difficulty):
    fight = acts(starts(duel(STAR | ann), "majesty"), "Bob", "strike", "Ann", dice=[miss(3)])
    assert (rolled(fight, "resistance"), rolls(fight, "attack"), spent(fight)) == (
        (3, difficulty),
        [],
        (0, 1),
    )


def test_a_foe_rolls_against_majesty_once_a_turn(duel):
    fight = starts(duel(STAR, {"celerity": 1}), "majesty")
    fight.says("Bob", "celerity", "extra_actions", item="1").says("Bob", "extra_action", "strike", "Ann")
    acts(fight, "Bob", "strike", "Ann", dice=[roll(1, 3), miss(3), miss(3)])
    acts(fight, "Bob", "strike", "Ann", dice=[miss(3)])
    assert (len(rolls(fight, "resistance")), len(rolls(fight, "attack"))) == (2, 2)


def test_majesty_stands_against_a_power_and_against_a_clinch_that_is_under_way(duel):
    fight = duel(STAR, {"dominate": 1})
    tries(fight, "Bob", "clinch", "Ann", dice=[roll(1, 3), roll(2, 2) if is_classic(fight) else miss(2)])
    acts(starts(fight, "majesty"), "Bob", "command", "Ann", dice=[miss(3)])
    acts(fight, "Bob", "squeeze", "Ann", dice=[miss(3)])
    assert (len(fight.told("attack_stopped")), fight["Ann"].damage()) == (2, 0)


def test_a_willpower_and_a_roll_at_8_shut_presence_out_for_the_scene(duel):
    fight = uses(duel(STAR).says("Bob", "shut_out", "yes"), "dread_gaze", "Bob", dice=[roll(1, 5)])
    assert (rolled(fight, "resistance"), spent(fight, "Bob")) == ((5, 8), (0, 1))
    assert not {"dread_gaze", "entrancement"} & set(next_menu(fight, "Ann"))


def test_shutting_presence_out_ends_what_it_has_done_already(duel):
    fight = uses(duel(STAR), "entrancement", "Bob", dice=[roll(1, 5)]).says("Bob", "shut_out", "yes")
    assert in_force(uses(fight, "dread_gaze", "Bob", dice=[roll(1, 5)]), "Bob") == ["Presence Shut Out"]


def test_two_generations_lower_must_still_roll_and_may_fail(duel):
    fight = duel(STAR, {"generation": 11}).says("Bob", "shut_out", "yes")
    tries(fight, "Ann", "dread_gaze", "Bob", dice=[miss(5), roll(1, 7)])
    assert (in_force(fight, "Bob"), spent(fight, "Bob")) == (["Dread Gaze"], (0, 1))


def test_three_generations_lower_need_no_roll_against_that_user_alone(duel):
    fight = duel(STAR, {"generation": 10}, STAR | FRIEND | {"generation": 8}).says("Bob", "shut_out", "yes")
    turn(uses(fight, "dread_gaze", "Bob"))
    assert ["Bob" in menu(fight, who)["dread_gaze"] for who in ("Ann", "Cal")] == [False, True]
    assert spent(fight, "Bob") == (0, 1)


@pytest.mark.parametrize(("action", "purpose", "pool"), [("strike", "attack", 3), ("command", "power", 2)])
def test_majesty_can_be_shut_out(duel, action, purpose, pool):
    fight = starts(duel(STAR, {"dominate": 1}), "majesty").says("Bob", "shut_out", "yes")
    assert rolled(acts(fight, "Bob", action, "Ann", dice=[roll(1, 5), miss(pool)]), purpose)[0] == pool


@pytest.mark.parametrize(
    ("bob", "successes", "collapses"),
    [
        ({"vicissitude": 4, "active": ["horrid form"]}, 5, False),
        ({"vicissitude": 4, "active": ["horrid form"]}, 6, True),
        ({"lethal": 2}, 1, False),
        ({"lethal": 2}, 2, True),
    ],
)
def test_dread_gaze_fells_only_when_the_dice_that_the_target_has_now_are_gone(
    duel, bob, successes, collapses
):
    fight = duel({"presence": 2, "intimidation": 4}, bob)
    tries(fight, "Ann", "dread_gaze", "Bob", dice=[roll(successes, 6)])
    assert ("Helpless" in in_force(fight, "Bob")) == collapses
