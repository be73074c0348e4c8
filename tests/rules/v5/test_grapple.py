import pytest

from tests.rules.v5.cast import MORTAL, fight, health, hits, offered


def holding(scripted, ann=None, bob=MORTAL):
    return (
        fight(scripted, ann or {}, bob).says("Ann", "declare", "grapple", "Bob").dice(hits(3), hits(0)).turn()
    )


def test_a_won_grapple_holds_and_does_no_damage(scripted):
    table = holding(scripted).turn()
    assert (table["Bob"].holder, health(table["Bob"])) == (table["Ann"], (0, 0))
    assert list(offered(table, "declare", "Bob")) == ["break_free", "concede", "wait"]


def test_a_tied_grapple_holds_nobody_and_says_so(scripted):
    table = fight(scripted, dodge_tie="margin_1").dice(hits(2), hits(2)).rehearse("Ann", "grapple", "Bob")
    assert table["Bob"].holder is None
    assert table.told("missed")


@pytest.mark.parametrize(("choice", "marks"), [("crush", (3, 0)), ("bite", (0, 2)), ("keep_hold", (0, 0))])
def test_a_winning_holder_deals_the_margin_bites_or_holds(scripted, choice, marks):
    table = holding(scripted).says("Ann", "declare", "wrestle").says("Bob", "declare", "break_free")
    table.says("Ann", "press_hold", choice).dice(hits(4), hits(1)).turn()
    assert (table["Bob"].holder, health(table["Bob"])) == (table["Ann"], marks)


@pytest.mark.parametrize(("successes", "free"), [(2, True), (1, False)])
def test_a_victim_must_win_to_be_free(scripted, successes, free):
    table = (
        holding(scripted).says("Bob", "declare", "break_free").dice([7, 3, 3, 3, 1], hits(successes)).turn()
    )
    assert (table["Bob"].holder is None, bool(table.told("bestial_failure"))) == (free, free)
    assert not table.told("hurt")


def test_a_victim_can_concede_though_the_holder_goes_first(scripted):
    table = holding(scripted).says("Ann", "declare", "wrestle").says("Bob", "declare", "concede")
    assert table.dice(hits(1), hits(0)).turn()["Bob"].fate == "conceded"


def test_a_holder_may_let_go(scripted):
    assert holding(scripted).says("Ann", "declare", "let_go").turn()["Bob"].holder is None


@pytest.mark.parametrize(("successes", "marks"), [(2, 0), (3, 2), (5, 2)])
def test_a_bite_costs_a_success_and_does_two_aggravated_flat(scripted, successes, marks):
    table = fight(scripted).dice(hits(successes), hits(1)).rehearse("Ann", "bite", "Bob")
    assert health(table["Bob"]) == (0, marks)


def test_biting_a_held_foe_costs_nothing(scripted):
    assert health(holding(scripted).dice(hits(2), hits(1)).rehearse("Ann", "bite", "Bob")["Bob"]) == (0, 2)


def test_feeding_does_one_aggravated_a_turn_and_slakes_the_last_hunger_only_by_killing(scripted):
    table = (
        fight(scripted, {"hunger": 3}, MORTAL)
        .says("Ann", "declare", "bite", "Bob")
        .dice(hits(2), hits(0))
        .turn()
    )
    after = []
    for _ in range(4):
        table.says("Ann", "declare", "feed").turn()
        after.append((table["Bob"].aggravated, table["Ann"].hunger))
    assert after == [(3, 2), (4, 1), (5, 1), (6, 0)]


def test_only_the_bitten_can_be_fed_on(scripted):
    assert "feed" not in offered(holding(scripted).turn(), "declare", "Ann")
