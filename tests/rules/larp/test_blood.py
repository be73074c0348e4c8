import pytest

import fracas
from tests.rules.larp.cast import TIE, WIN, ann, asked, blue, bob, to_step, winner, wounds
from tests.scripted import Refused

GENERATIONS = zip(
    [13, 12, 11, 10, 9, 8, 7, 6, 5, 4],
    [10, 10, 11, 12, 13, 14, 16, 18, 20, 25],
    [10, 11, 12, 13, 14, 15, 20, 30, 40, 50],
    [1, 1, 1, 1, 2, 3, 5, 6, 8, 10],
    [2, 2, 4, 4, 6, 6, 7, 8, 9, 10],
    strict=True,
)


def spends(table, **uses):
    return table.says("Ann", "spend", "spend", **uses)


@pytest.mark.parametrize(("generation", "most", "blood", "a_turn", "willpower"), list(GENERATIONS))
def test_generation_sets_traits_blood_and_willpower(fight, generation, most, blood, a_turn, willpower):
    table = spends(fight(ann(most - a_turn, generation=generation), bob()), boost=a_turn).turn().turn()
    who = table["Ann"]
    assert (who.physical_left, who.blood, who.willpower_left) == (most, blood - a_turn, willpower)
    assert who.sheet.blood_a_turn == a_turn
    with pytest.raises(fracas.FracasError):
        spends(table, boost=1).turn()


def test_a_generation_beyond_the_table_has_the_figures_of_the_nearest(fight):
    table = fight(ann(generation=15), bob(generation=3))
    assert [(who.blood, who.willpower_left) for who in table.scene.combatants] == [(10, 2), (50, 10)]


def test_healing_and_celerity_share_the_limit_on_blood(fight):
    with pytest.raises(Refused, match="too_much_blood"):
        spends(fight(ann(celerity=1, lethal=1), bob()), celerity=True, heal=1).turn()


def test_healing_paid_in_step_one_leaves_one_wounded_until_step_eight(fight):
    table = spends(fight(ann(lethal=5), bob()), heal=1)
    for step in range(2, 8):
        assert (to_step(table, step)["Ann"].trackers()[0].note, table["Ann"].blood) == ("Wounded", 9)
    assert table.turn()["Ann"].trackers()[0].note == "Bruised"


@pytest.mark.parametrize(
    ("before", "after"),
    [({"lethal": 2}, (0, 1, 0)), ({"bashing": 3}, (1, 0, 0)), ({"bashing": 2, "lethal": 1}, (2, 0, 0))],
)
def test_a_blood_heals_one_lethal_or_two_bashing(fight, before, after):
    assert wounds(spends(fight(ann(**before), bob()), heal=1).turn()["Ann"]) == after


@pytest.mark.parametrize(("generation", "payments"), [(8, [3]), (13, [1, 1, 1])])
def test_an_aggravated_level_takes_three_blood_and_a_willpower(fight, generation, payments):
    table = fight(ann(aggravated=2, generation=generation, blood=10, willpower=2), bob())
    for paid in payments:
        assert table["Ann"].aggravated == 2
        spends(table, heal_aggravated=paid).turn()
    assert (table["Ann"].aggravated, table["Ann"].blood, table["Ann"].willpower_left) == (1, 7, 1)


def test_one_willpower_cannot_pay_for_two_things(fight):
    table = fight(ann(aggravated=1, generation=8, willpower=1, physical_left=1), bob())
    with pytest.raises(Refused, match="too_much_willpower"):
        spends(table, heal_aggravated=3, refresh="physical").turn()


def test_someone_incapacitated_can_only_heal(fight):
    table = fight(ann(), bob(lethal=7, celerity=2), blue("Cy")).says("Bob", "spend", "spend", heal=1).turn()
    assert list(table.questions[1].offers[1].extras) == ["heal"]
    assert "Bob" not in asked(table, "declare")
    assert not table["Bob"].out


def test_healing_already_paid_for_wakes_the_unconscious(fight):
    table = to_step(spends(fight(ann(bashing=6), bob(), ann() | {"name": "Cy"}), heal=1), 5)
    assert table.call("Ann", "damage", harm="bashing", levels=4)["Ann"].fate == "unconscious"
    assert not table.turn()["Ann"].out


@pytest.mark.parametrize(("blood", "hungry"), [(5, True), (6, False)])
def test_hungry_is_five_blood_or_fewer(fight, blood, hungry):
    assert ("hungry" in fight(ann(blood=blood), bob())["Ann"].conditions()) == hungry


def test_willpower_refreshes_each_category_once(fight):
    table = spends(fight(ann(physical_left=1, mental_left=0, willpower=5), bob()), refresh="physical").turn()
    assert (table["Ann"].physical_left, table["Ann"].willpower_left) == (5, 4)
    table.edit("set", who="Ann", values={"physical_left": 1}).turn()
    offered = [q.offers[1].extras for q in table.questions if (q.key, q.who) == ("spend", table["Ann"])]
    assert offered[-1]["refresh"] == ["mental"]


def test_disciplines_applied_by_hand_are_paid_for_in_step_one(fight):
    table = to_step(spends(fight(ann(dominate=3), bob()), other_blood=1, other_willpower=1), 1)
    assert (table["Ann"].blood, table["Ann"].willpower_left) == (9, 1)


def test_willpower_ignores_wounds_from_any_moment_until_step_eight_ends(fight):
    table = to_step(fight(ann(6, lethal=5), bob()), 3).call("Ann", "ignore_wounds")
    assert (
        winner(table.says("Ann", "declare", "strike", "Bob").dice(*TIE).until(lambda: table.told("won")))
        == "Ann"
    )
    assert (to_step(table, 8)["Ann"].ignores_wounds, table["Ann"].willpower_left) == (True, 1)
    assert winner(table.turn().says("Ann", "declare", "strike", "Bob").dice(*TIE).turn()) == "Bob"


def test_wounds_may_be_ignored_as_part_of_a_bid(fight):
    table = fight(ann(), bob(lethal=5)).says("Bob", "defend", "defend", ignore_wounds=True)
    table.dice(*WIN).rehearse("Ann", "strike", "Bob")
    assert (table["Bob"].physical_left, table["Bob"].willpower_left) == (4, 1)
