"""Each shared condition, put on Ann by hand."""

import pytest

from tests.rules.v5.cast import actors, armed, fight, health, hits, offered


@pytest.fixture
def under(scripted):
    def make(name, *sheets, **details):
        return fight(scripted, *sheets).edit("condition", who="Ann", name=name, **details)

    return make


def test_losing_an_action_costs_just_one(under):
    assert actors(under("loses action").turn().turn()) == ["Bob", "Ann", "Bob"]


def test_one_who_only_defends_dodges_and_cannot_fight_back(under):
    table = under("only defends").dice(hits(0), hits(0)).rehearse("Bob", "strike", "Ann")
    assert "fight_back" not in offered(table, "defend", "Ann")
    assert actors(table.turn()) == ["Bob"]


def test_one_who_flees_is_offered_only_ways_out(under):
    table = under("flees").turn()
    assert (set(offered(table, "declare", "Ann")), table["Ann"].fate) == ({"flee", "concede"}, "fled")


def test_being_down_costs_two_physical_dice_through_the_next_action(under):
    table = under("down").dice(hits(0), hits(0, 3)).rehearse("Bob", "strike", "Ann")
    table.says("Ann", "declare", "strike", "Bob").dice(hits(0, 3), hits(0)).turn()
    assert table["Ann"].conditions() == []


def test_the_hidden_cannot_be_attacked_until_they_attack(under):
    table = under("hidden").says("Ann", "declare", "strike", "Bob")
    table.dice(hits(0), hits(0), hits(0), hits(0)).turn()
    assert "strike" not in offered(table, "declare", "Bob")
    assert "strike" in offered(table.turn(), "declare", "Bob")


def test_out_of_reach_there_is_only_shooting(under):
    table = under("out of reach", armed("pistol"), armed("pistol")).turn()
    for who in ("Ann", "Bob"):
        assert {"shoot", "strike", "bite"} & set(offered(table, "declare", who)) == {"shoot"}


def test_one_who_cannot_attack_someone_can_attack_the_rest(under):
    table = under("cannot attack", {}, {}, {}, source="Bob").turn()
    assert offered(table, "declare", "Ann")["strike"].targets == [table["Cy"]]


def test_burning_deals_its_amount_as_fire_each_turn(under):
    table = under("burning", {"kind": "mortal"}, amount=2, turns=2).turn().turn().turn()
    assert health(table["Ann"]) == (0, 4)


def test_the_helpless_are_hit_at_difficulty_1(under):
    table = under("helpless", {"kind": "mortal"}).dice(hits(3)).rehearse("Bob", "strike", "Ann")
    assert health(table["Ann"]) == (2, 0)


def test_a_contest_called_by_hand_rolls_any_two_pools(scripted):
    table = fight(scripted).dice(hits(3, 7), hits(1, 4))
    table.call("Ann", "contest", "Bob", pool="wits", plus="occult", against="4")
    assert [(event["who"], event["amount"]) for event in table.told("contest_won")] == [("Ann", 2)]
