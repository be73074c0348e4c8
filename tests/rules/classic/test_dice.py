import pytest

import fracas
from tests.rules.d10.cast import deeds, does, miss, order, play, questions, roll, rolled, rolls


@pytest.mark.parametrize(
    ("pool", "faces", "flags", "successes", "outcome"),
    [
        (3, [6, 5, 10], {}, 2, "success"),
        (3, [1, 6, 5], {}, 0, "failure"),
        (3, [1, 1, 10], {}, 0, "botch"),
        (3, [1, 1, 10], {"willpower": True}, 1, "success"),
        (2, [10, 3, 10, 6], {"specialty": True}, 3, "success"),
        (2, [10, 3, 1], {"specialty": True}, 1, "success"),
        (3, [1, 1, 10, 7], {"specialty": True}, 0, "failure"),
    ],
)
def test_dice_are_read_as_the_early_editions_read_them(pool, faces, flags, successes, outcome):
    result = fracas.roll("classic", pool, faces=faces, **flags)
    assert (result["successes"], result["outcome"]) == (successes, outcome)


@pytest.mark.parametrize(
    ("difficulty", "outcome", "chance"),
    [(6, "success", 0.844), (8, "success", 0.64908), (6, "botch", 0.05176)],
)
def test_five_dice_have_their_known_chances(difficulty, outcome, chance):
    assert fracas.roll_odds("classic", 5, difficulty=difficulty)["outcomes"][outcome] == pytest.approx(chance)


def test_initiative_is_wits_and_alertness_at_4_and_most_successes_go_first(duel):
    fight = duel({"wits": 2, "alertness": 1}, {"wits": 1, "alertness": 1}).dice([3, 3, 4], [4, 4]).turn()
    assert (order(fight), rolled(fight, "initiative")) == (["Bob", "Ann"], (2, 4))


def test_a_tie_goes_to_dexterity_and_wits(duel):
    assert order(duel(bob={"dexterity": 3}).dice(roll(1, 8), roll(1, 8)).turn()) == ["Bob", "Ann"]


def test_a_botched_initiative_loses_the_turn_celerity_included(duel):
    fight = duel({"celerity": 1}).says("Ann", "celerity", "extra_actions", item="1")
    assert deeds(fight.dice([1, *miss(7)], miss(8)).turn()) == [("Bob", "wait")]


@pytest.mark.parametrize(
    ("defence", "dice", "difficulties"), [("dodge", 3, [4, 6, 4]), ("parry", 3, [4, 4, 4])]
)
def test_a_dodge_but_not_a_parry_makes_the_next_initiative_2_harder(duel, defence, dice, difficulties):
    fight = duel(bob={"weapons": ["knife"]}).says("Bob", "defend", defence)
    play(play(does(fight, "strike", "Bob", rolls=[roll(1, 3), roll(1, dice)])))
    assert [each["difficulty"] for each in rolls(fight, "initiative") if each["who"] == "Bob"] == difficulties


def test_one_blood_buys_an_action_for_each_dot_of_celerity_and_no_dice(duel):
    fight = duel({"celerity": 3}).says("Ann", "celerity", "extra_actions", item="3")
    does(fight, "strike", "Bob", rolls=[miss(3)])
    assert (len(questions(fight, "Ann", "extra_action")), fight["Ann"].blood) == (3, 9)


def test_each_celerity_action_can_add_to_an_aim(duel):
    fight = duel({"celerity": 2, "weapons": ["rifle"]}).says("Ann", "celerity", "extra_actions", item="2")
    fight.says("Ann", "extra_action", "aim", "Bob").says("Ann", "extra_action", "shoot", "Bob")
    does(fight, "aim", "Bob", rolls=[miss(5)])
