import pytest

import fracas
from tests.rules.d10.cast import (
    GIFTED,
    GUN,
    deeds,
    does,
    gift,
    initiative,
    is_classic,
    miss,
    offered,
    order,
    play,
    questions,
    roll,
    rolled,
    rolls,
    soaked,
)


def test_the_slowest_declares_first_and_the_fastest_acts_first(duel):
    fight = initiative(duel(cal={}), "Bob", "Cal", "Ann").turn()
    assert [event["who"] for event in fight.told("declares")] == ["Ann", "Cal", "Bob"]
    assert [who for who, _ in deeds(fight)] == ["Bob", "Cal", "Ann"]


def test_without_declarations_each_chooses_on_acting(duel):
    fight = play(duel(declarations=False))
    assert [question.who.profile.name for question in fight.questions] == ["Ann", "Bob"]
    assert not fight.told("declares")


def test_initiative_is_rolled_each_turn(duel):
    assert order(initiative(play(duel()), "Bob", "Ann").turn()) == ["Bob", "Ann"]


def test_initiative_rolled_once_keeps_its_order_even_after_a_tie(duel):
    fight = duel(initiative="once")
    tie = roll(2, 8) if is_classic(fight) else [5]
    first = order(fight.dice(tie, tie).turn())
    assert all(order(fight.turn()) == first for _ in range(8))


def test_a_delayed_action_comes_after_the_others_and_is_chosen_then(duel):
    fight = duel().says("Ann", "declare", "delay")
    does(fight, "strike", "Bob", rolls=[miss(3)])
    assert deeds(fight) == [("Bob", "wait"), ("Ann", "strike")]
    assert "delay" not in offered(fight, "Ann")


def test_a_split_shares_out_the_smallest_pool(duel):
    fight = duel({"melee": 5, "brawl": 3, "weapons": ["knife"]})
    fight.says("Ann", "declare_more", "kick", "Bob").says("Ann", "split", "4")
    does(fight, "strike", "Bob", item="knife", split=2, rolls=[miss(4), miss(1)])


def test_part_of_a_split_can_be_kept_for_a_defence(duel):
    fight = duel().says("Ann", "declare_more", "defend").says("Ann", "split", "1")
    fight.says("Bob", "declare", "strike", "Ann").says("Ann", "defend", "dodge")
    does(fight, "strike", "Bob", split=2, rolls=[miss(1), roll(1, 3), roll(1, 2)])
    assert len(fight.told("missed")) == 2
    assert not fight["Ann"].loses_action


def test_a_botched_defence_counts_as_no_successes(duel):
    fight = duel().says("Bob", "defend", "dodge")
    fight.dice(roll(1, 3), [1, 1, 2], *soaked(fight)).rehearse("Ann", "strike", "Bob")
    assert fight.told("hit")[0]["amount"] == 1


def test_an_action_that_has_become_impossible_is_chosen_again(duel):
    fight = duel(cal={}).says("Ann", "declare", "strike", "Bob").says("Ann", "declare_again", "kick", "Cal")
    initiative(fight).until(lambda: fight["Ann"].plans).edit("remove", who="Bob")
    assert ("Ann", "kick") in deeds(fight.dice(miss(3)).turn())


def test_celerity_actions_come_after_the_normal_ones(duel):
    fight = duel({"celerity": 2}).says("Ann", "celerity", "extra_actions", item="2")
    assert [who for who, _ in deeds(play(fight))] == ["Ann", "Bob", "Ann", "Ann"]
    assert fight["Ann"].blood_to_spend() == 1


def test_a_celerity_action_can_pay_for_a_defence(duel):
    fight = duel({"celerity": 1}).says("Ann", "celerity", "extra_actions", item="1")
    fight.says("Bob", "declare", "strike", "Ann").says("Ann", "defend", "dodge")
    assert not questions(play(fight, roll(1, 3), roll(1, 3)), "Ann", "extra_action")


@pytest.mark.parametrize(("rate", "again"), [(1, False), (2, True)])
def test_a_guns_rate_limits_its_shots_in_a_turn_celerity_included(duel, rate, again):
    fight = duel({"celerity": 1, "weapons": [GUN | {"rate": rate}]})
    does(fight.says("Ann", "celerity", "extra_actions", item="1"), "shoot", "Bob", rolls=[miss(3)])
    assert ("shoot" in offered(fight, "Ann", "extra_action")) == again
    assert "shoot" in offered(play(fight), "Ann")


def test_a_burst_is_the_only_use_of_its_gun_in_a_split(duel):
    fight = duel({"weapons": [GUN]}).says("Ann", "declare_more", "defend")
    does(fight, "shoot", "Bob", split=2, rolls=[miss(2)])
    assert offered(fight, "Ann", "declare_more") & {"shoot", "burst", "full_auto"} == {"shoot"}


def test_willpower_buys_one_success_once_a_turn(duel):
    fight = duel().dice([1, 1, 3]).call("Ann", "test", attribute="dexterity", ability="brawl", willpower=True)
    assert (rolls(fight, "test")[0]["successes"], fight["Ann"].willpower_left) == (1, 4)
    with pytest.raises(fracas.FracasError):
        fight.call("Ann", "test", willpower=True)


def test_willpower_lifts_wound_penalties_for_one_turn(duel):
    fight = does(duel({"lethal": 4}), "strike", "Bob", ignore_wounds=True, rolls=[miss(3)])
    does(fight, "strike", "Bob", rolls=[miss(1)])


def test_a_willpower_roll_uses_the_permanent_rating(duel):
    fight = duel({"willpower": 4, "willpower_left": 1, "lethal": 4}).dice(miss(4))
    assert rolled(fight.call("Ann", "willpower_roll", difficulty=8), "test") == (4, 8)


GLARE = gift("action", roll={"pool": [6]}, win=[{"blood": -1}])


def held_after_declaring_a_split(duel, ann=None, **given):
    """Ann has shared 6 dice out, as 3 and 2 for blows and 1 for a defence, when Bob takes hold of her."""
    fight = duel({"brawl": 4, "athletics": 4, "strength": 4} | (ann or {}), **given)
    if is_classic(fight):
        fight.edit("sheet", who="Ann", values={"dodge": 4})
    fight.says("Ann", "declare", "strike", "Bob", split=3).says("Bob", "declare", "hold", "Ann")
    fight.says("Ann", "declare_more", "kick", "Bob").says("Ann", "declare_more", "defend")
    return initiative(fight.says("Ann", "split", "3").says("Ann", "split", "2"), "Bob", "Ann").dice(
        roll(1, 3)
    )


def test_a_struggle_in_place_of_a_split_is_made_once_with_the_dice_of_its_attacks(duel):
    fight = held_after_declaring_a_split(duel).says("Ann", "declare_again", "break_free", "Bob")
    assert deeds(fight.dice(miss(5), miss(3)).turn()) == [("Bob", "hold"), ("Ann", "break_free")]


def test_a_power_in_place_of_a_split_is_used_once_with_the_dice_of_its_attacks(duel):
    fight = held_after_declaring_a_split(duel, GIFTED, **GLARE).says("Ann", "declare_again", "gift", "Bob")
    assert deeds(fight.dice(miss(5)).turn()) == [("Bob", "hold"), ("Ann", "gift")]


def test_waiting_in_place_of_one_part_of_a_split_keeps_the_next(duel):
    assert deeds(held_after_declaring_a_split(duel).turn())[1:] == [("Ann", "wait")] * 2


def test_willpower_that_a_power_needs_buys_no_success(duel):
    costly = gift("action", roll={"pool": [2]}, win=[{"blood": -1}], cost={"willpower": 1})
    fight = duel(GIFTED | {"willpower_left": 1}, **costly).dice(miss(2))
    fight.rehearse("Ann", "gift", "Bob", willpower=True)
    assert (len(fight.told("willpower_gone")), fight["Bob"].blood) == (1, 10)
