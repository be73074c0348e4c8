"""Compulsions: how Ann comes by one, which of her pools it costs, and what ends it."""

import pytest

from tests.rules.v5.cast import MORTAL, calls, fight, hits, offered

MESSY = [10, 3, 3, 3, 10]
BESTIAL = [3, 3, 3, 3, 1]
COMMON = ["hunger_compulsion", "dominance_compulsion", "harm_compulsion", "paranoia_compulsion"]


def compelled(scripted, kind, *others):
    clan = {} if f"{kind}_compulsion" in COMMON else {"clan": kind}
    # The usual Malkavian bane would add to what is counted here.
    clan |= {"variant_bane": True} if kind == "malkavian" else {}
    return fight(scripted, clan, *others).call("Ann", "compulsion", which=f"{kind}_compulsion")


def strike(table, roll, dodge=0):
    return table.says("Ann", "declare", "strike", "Bob").dice(roll, hits(dodge)).turn()


@pytest.mark.parametrize(
    ("face", "kind"),
    list(enumerate(["hunger"] * 3 + ["dominance"] * 2 + ["harm"] * 2 + ["paranoia"] * 2 + ["brujah"], 1)),
)
def test_a_d10_picks_the_compulsion_and_a_ten_is_the_clans(scripted, face, kind):
    table = fight(scripted, {"clan": "brujah"}).dice([face]).call("Ann", "compulsion")
    assert table["Ann"].conditions() == [f"{kind}_compulsion"]


@pytest.mark.parametrize("ann", [{}, {"clan": "caitiff"}, {"clan": "thin-blood"}])
def test_the_clanless_have_only_the_four_common_compulsions(scripted, ann):
    table = fight(scripted, ann)
    assert calls(table, "Ann")["compulsion"].extras["which"][1:] == COMMON
    assert table.dice([10]).call("Ann", "compulsion")["Ann"].conditions() == ["hunger_compulsion"]


def test_only_a_vampire_can_be_given_a_compulsion(scripted):
    assert "compulsion" not in calls(fight(scripted, MORTAL), "Ann")


@pytest.mark.parametrize(("outcome", "roll"), [("messy_critical", MESSY), ("bestial_failure", BESTIAL)])
@pytest.mark.parametrize(("pick", "dice"), [("toreador_compulsion", []), ("roll_for_it", [[10]])])
def test_the_storyteller_picks_or_rolls_one_when_the_beast_shows(scripted, outcome, roll, pick, dice):
    table = fight(scripted, {"clan": "toreador"}).says("Ann", outcome, "compulsion")
    table.says("Ann", "compulsion", pick).dice(roll, hits(1), *dice).rehearse("Ann", "strike", "Bob")
    assert list(offered(table, "compulsion", "Ann")) == ["roll_for_it", *COMMON, "toreador_compulsion"]
    assert table["Ann"].conditions() == ["toreador_compulsion"]


def test_none_is_imposed_unasked(scripted):
    assert strike(fight(scripted, {"clan": "brujah"}), BESTIAL, 1)["Ann"].conditions() == []


@pytest.mark.parametrize(
    ("kind", "blow", "dodge", "persuasion", "argument"),
    [
        ("hunger", 3, 3, 3, 3),
        ("dominance", 3, 3, 5, 3),
        ("harm", 5, 3, 5, 5),
        ("paranoia", 3, 5, 3, 3),
        ("banu_haqim", 2, 2, 2, 2),
        ("brujah", 3, 3, 3, 3),
        ("gangrel", 5, 5, 5, 2),
        ("hecata", 5, 3, 3, 3),
        ("malkavian", 5, 3, 5, 5),
        ("ministry", 3, 3, 5, 3),
        ("nosferatu", 3, 3, 3, 3),
        ("ravnos", 5, 3, 5, 5),
        ("salubri", 3, 3, 3, 3),
        ("toreador", 3, 3, 3, 3),
        ("tremere", 3, 3, 3, 3),
        ("tzimisce", 3, 3, 3, 3),
        ("ventrue", 3, 3, 3, 3),
    ],
)
def test_a_compulsion_costs_dice_from_what_does_not_serve_it(
    scripted, kind, blow, dodge, persuasion, argument
):
    table = compelled(scripted, kind).dice(hits(0), hits(0, dodge)).rehearse("Bob", "strike", "Ann")
    for action, size in [("strike", blow), ("persuade", persuasion), ("outwit", argument)]:
        table.dice(hits(0, size), hits(0)).rehearse("Ann", action, "Bob")
    assert table["Ann"].conditions() == [f"{kind}_compulsion"]


@pytest.mark.parametrize(
    ("kind", "skill"), [("nosferatu", "investigation"), ("salubri", "medicine"), ("ventrue", "leadership")]
)
def test_the_skill_that_serves_a_compulsion_loses_nothing(scripted, kind, skill):
    table = compelled(scripted, kind).dice(hits(1, 4)).call("Ann", "test", attribute="wits", skill=skill)
    assert table.told("tested")


@pytest.mark.parametrize(("provocation", "size"), [("bonfire", 6), ("provoked", 8)])
def test_the_malkavian_compulsion_weakens_them_against_terror(scripted, provocation, size):
    table = compelled(scripted, "malkavian").dice(hits(2, size))
    assert table.call("Ann", "frenzy_test", provocation=provocation)["Ann"].frenzy == "none"


def test_the_hunger_compulsion_spares_a_bite_and_ends_on_feeding(scripted):
    table = compelled(scripted, "hunger", MORTAL).says("Ann", "declare", "bite", "Bob").dice(hits(2), hits(0))
    assert "hunger_compulsion" in table.turn()["Ann"].conditions()
    assert "hunger_compulsion" not in table.says("Ann", "declare", "feed").turn()["Ann"].conditions()


@pytest.mark.parametrize(("offender", "stays"), [("yes", False), ("no", True)])
def test_the_banu_haqim_compulsion_ends_on_drinking_from_an_offender(scripted, offender, stays):
    table = compelled(scripted, "banu_haqim", MORTAL)
    table.says("Ann", "declare", "bite", "Bob").dice(hits(2, 2), hits(0)).turn()
    table.says("Ann", "declare", "feed").says("Ann", "ruling", offender).turn()
    assert ("banu_haqim_compulsion" in table["Ann"].conditions()) == stays


def test_the_lasombra_compulsion_costs_two_dice_from_a_failure_to_the_next_success(scripted):
    table = compelled(scripted, "lasombra")
    for roll, dodge in [(hits(1), 0), (hits(0), 1), (hits(0, 3), 1), (hits(1, 3), 0), (hits(0), 1)]:
        strike(table, roll, dodge)
    assert table["Ann"].conditions() == []


def test_a_failed_dodge_does_not_set_off_the_lasombra_compulsion(scripted):
    table = compelled(scripted, "lasombra").dice(hits(1), hits(0)).rehearse("Bob", "strike", "Ann")
    assert table["Ann"].conditions() == ["lasombra_compulsion"]


def test_the_tremere_compulsion_eases_as_one_action_is_repeated(scripted):
    table = compelled(scripted, "tremere")
    for size in (3, 4, 5, 5):
        strike(table, hits(0, size))
    table.says("Ann", "declare", "persuade", "Bob").dice(hits(0, 3), hits(0)).turn()
    assert table["Ann"].conditions() == ["tremere_compulsion"]


def test_the_tremere_compulsion_eases_in_an_exchange_that_a_quicker_foe_begins(scripted):
    table = fight(scripted, {}, {"clan": "tremere"}).call("Bob", "compulsion", which="tremere_compulsion")
    for size in (3, 4, 5):
        table.says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann")
        table.dice(hits(0), hits(0, size)).turn()


def test_a_critical_ends_the_tremere_compulsion(scripted):
    assert strike(compelled(scripted, "tremere"), [10, 10, 3])["Ann"].conditions() == []


def test_the_storyteller_lifts_a_compulsion(scripted):
    table = compelled(scripted, "brujah").call("Ann", "compulsion", which="harm_compulsion")
    table.edit("end_effect", who="Ann", name="brujah compulsion")
    assert table["Ann"].conditions() == ["harm_compulsion"]
