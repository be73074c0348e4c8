import pytest

from tests.rules.d10.cast import (
    GIFTED,
    GUN,
    advice,
    deeds,
    does,
    gift,
    miss,
    offered,
    order,
    play,
    questions,
    roll,
    rolled,
    rolls,
)


@pytest.mark.parametrize(("bought", "total"), [(0, 12), (2, 10)])
def test_initiative_is_a_die_dexterity_wits_and_unspent_celerity_less_wounds(duel, bought, total):
    fight = duel({"celerity": 3, "lethal": 4})
    if bought:
        fight.says("Ann", "celerity", "extra_actions", item=str(bought))
    assert rolls(fight.dice([4], [1]).turn(), "initiative")[0]["successes"] == total


@pytest.mark.parametrize(("ann", "bob"), [({}, {"dexterity": 3}), ({}, {"celerity": 1}), ({"lethal": 2}, {})])
def test_a_tie_goes_to_the_higher_rating(duel, ann, bob):
    fight = duel(ann, bob)
    assert all(order(fight.dice([5], [4]).turn()) == ["Bob", "Ann"] for _ in range(5))


def attacked(fight, *defence, **extras):
    fight.says("Bob", "declare", "strike", "Ann").says("Bob", "defend", "dodge", **extras)
    return does(fight, "strike", "Bob", rolls=[roll(1, 3), *defence])


def test_a_willpower_roll_aborts_to_a_defence(duel):
    assert deeds(attacked(duel(), roll(1, 5), roll(1, 3))) == [("Ann", "strike")]


def test_a_willpower_point_aborts_with_no_roll(duel):
    assert attacked(duel(), roll(1, 3), abort_with_willpower=True)["Bob"].willpower_left == 4


def test_a_failed_abort_leaves_the_declared_action(duel):
    fight = attacked(duel(), miss(5), miss(2), miss(3))
    assert fight.told("failed_to_abort")
    assert deeds(fight)[-1] == ("Bob", "strike")


def test_someone_who_has_acted_cannot_abort(duel):
    assert not questions(
        play(duel().says("Bob", "declare", "strike", "Ann"), roll(1, 3), miss(2)), "Ann", "defend"
    )


def test_full_defence_loses_a_die_for_each_later_defence(duel):
    fight = duel(cal={}).says("Ann", "defend", "dodge").says("Ann", "defend", "dodge")
    for name in ("Bob", "Cal"):
        fight.says(name, "declare", "strike", "Ann")
    does(fight, "full_defence", rolls=[roll(1, 3), roll(1, 3), roll(1, 3), roll(1, 2)])
    assert [each["difficulty"] for each in rolls(fight, "dodge")] == [6, 7]


def test_each_blood_turns_a_die_of_celerity_into_an_action_outside_the_limit(duel):
    fight = duel({"celerity": 3}).says("Ann", "celerity", "extra_actions", item="2")
    does(fight, "strike", "Bob", raise_stamina=1, rolls=[miss(4)])
    assert (fight["Ann"].blood, len(questions(fight, "Ann", "extra_action"))) == (7, 2)
    does(fight, "strike", "Bob", rolls=[miss(6)])


def test_potence_adds_dice_or_for_one_blood_and_one_turn_successes(duel):
    fight = duel({"potence": 2}, {"kind": "mortal"})
    does(fight, "strike", "Bob", potence=True, rolls=[roll(1, 3), miss(2), miss(2)])
    assert (fight["Bob"].bashing, fight["Ann"].blood) == (2, 9)
    does(fight, "clinch", "Bob", rolls=[roll(1, 5), miss(4)])


def test_blood_makes_potence_successes_on_a_strength_roll_too(duel):
    fight = does(duel({"potence": 2}), "hold", "Bob", potence=True, rolls=[miss(3)])
    assert fight.told("hit")[0]["amount"] == 2


def test_aiming_gains_one_die_a_turn_whatever_the_celerity(duel):
    fight = duel({"celerity": 1, "weapons": [GUN]}).says("Ann", "celerity", "extra_actions", item="1")
    assert "aim" not in offered(does(fight, "aim", "Bob"), "Ann", "extra_action")


def test_a_crossbow_takes_five_turns_to_reload(duel):
    fight = duel({"weapons": ["crossbow"]}).call("Ann", "set_rounds", rounds="0")
    assert [does(fight, "reload")["Ann"].loaded[0] for _ in range(5)] == [0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    ("kind", "levels", "dazed"), [("ghoul", 2, 0), ("ghoul", 3, 1), ("vampire", 4, 0), ("vampire", 5, 1)]
)
def test_more_damage_than_stamina_or_2_more_for_a_vampire_dazes_for_a_turn(duel, kind, levels, dazed):
    fight = duel({"weapons": ["axe"]}, {"kind": kind})
    does(fight, "strike", "Bob", item="axe", rolls=[roll(1, 3), roll(levels, 5), miss(2)])
    assert deeds(play(fight)).count(("Bob", "wait")) == 2 - dazed


def test_a_daze_after_acting_takes_the_next_turn_celerity_and_all(duel):
    fight = duel({"celerity": 1}, {"weapons": ["axe"]}).says("Ann", "celerity", "extra_actions", item="1")
    play(play(fight.says("Bob", "declare", "strike", "Ann", item="axe"), roll(1, 3), roll(5, 5), miss(2)))
    assert deeds(fight).count(("Ann", "wait")) == len(questions(fight, "Ann", "celerity")) == 1


LURKER = {"ambush": True, "stealth": 2, "weapons": ["axe", GUN]}


def test_an_ambush_is_a_free_attack_with_the_margin_as_dice_and_its_daze_lasts(duel):
    fight = duel(LURKER).says("Ann", "ambush", "strike", "Bob", item="axe")
    fight.dice(roll(3, 4), roll(1, 5), roll(1, 5), roll(5, 5), miss(2), [10], [1]).turn()
    assert deeds(fight) == [("Ann", "strike"), ("Ann", "wait")]
    assert not questions(fight, "Bob", "defend")


def test_a_tied_ambush_is_spotted(duel):
    assert duel({"stealth": 2}).dice(roll(1, 4), roll(1, 5)).call("Ann", "ambush").told("spotted")


def test_nobody_dodges_a_strafe_from_ambush(duel):
    fight = duel(LURKER, cal={}).says("Ann", "ambush", "strafe", "Bob", "Cal")
    fight.dice(roll(1, 4), miss(5), roll(2, 14), miss(2), miss(2)).call("Ann", "ambush")
    assert [question.key for question in fight.questions] == ["ambush"]


def test_tactics_spend_an_ambush_on_an_attack(duel):
    fight = duel({"stealth": 2, "protean": 2}).dice(roll(1, 4), miss(5)).call("Ann", "ambush")
    assert advice(fight, key="ambush")[1:] == ("Bob",)


def test_a_lasting_loss_of_willpower_comes_off_the_roll_to_abort_once(duel):
    fight = duel(bob=GIFTED, **gift("always", {"trait": ["willpower"], "by": -1}))
    fight.says("Bob", "declare", "strike", "Ann").says("Bob", "defend", "dodge")
    does(fight, "strike", "Bob", rolls=[roll(1, 3), roll(1, 4), roll(1, 3)])
    assert rolled(fight, "abort") == (4, 6)
