import pytest

import fracas
from tests.rules.larp.cast import CAULDRON, LOSE, TIE, WIN, ann, asked, bob, red, to_step
from tests.scripted import Refused

FRENZY = {
    "smell_of_blood": 1,
    "sight_of_blood": 2,
    "danger_to_life": 2,
    "attacked": 3,
    "humiliated": 4,
    "mortal_insult": 5,
}
FLIGHT = {"lighter": 1, "torch": 2, "bonfire": 3, "burned": 4, "trapped_in_fire": 5, "sunlight": 5}


def frenzied(table, state="frenzy"):
    return table.edit("set", who="Ann", values={"frenzy": state})


@pytest.mark.parametrize(("cause", "difficulty"), (FRENZY | FLIGHT).items())
def test_each_cause_has_its_virtue_and_difficulty(fight, cause, difficulty):
    virtue, state = ("self_control", "frenzy") if cause in FRENZY else ("courage", "flight")
    table = fight(ann(**{virtue: difficulty}), bob()).dice(*TIE).call("Ann", "virtue_test", cause=cause)
    assert table["Ann"].frenzy == state
    above = fracas.trial("larp", "virtue", virtue=difficulty + 1, cause=cause, faces=TIE)
    assert above["outcome"] == "in_control"


@pytest.mark.parametrize(("cause", "state"), [("attacked", "frenzy"), ("bonfire", "none")])
def test_self_control_alone_counts_for_no_more_than_blood(fight, cause, state):
    table = fight(ann(self_control=5, courage=5, blood=2), bob()).dice(*TIE)
    assert table.call("Ann", "virtue_test", cause=cause)["Ann"].frenzy == state


@pytest.mark.parametrize(("signs", "state"), [(WIN, "none"), (LOSE, "frenzy")])
def test_a_virtue_trait_buys_one_retest(fight, signs, state):
    table = (
        fight(ann(), bob()).dice(*LOSE, *signs).says("Ann", "retest_virtue", "yes").call("Ann", "virtue_test")
    )
    assert (table["Ann"].frenzy, asked(table, "retest_virtue")) == (state, ["Ann"])


def test_tests_wait_for_step_eight_and_follow_healing(fight):
    table = fight(ann(lethal=1), bob()).says("Ann", "spend", "spend", heal=1)
    assert not to_step(to_step(table, 3).call("Ann", "virtue_test"), 7).told("virtue_test")
    told = [event.get("what") for event in table.dice(*WIN).turn().events]
    assert told.index("healed") < told.index("virtue_test")


def test_being_attacked_makes_a_test_due_and_a_pass_covers_the_fight(fight):
    table = fight(ann(kind="mortal"), bob(), virtue_tests="automatic")
    table.says("Ann", "declare", "strike", "Bob").dice(*LOSE, *WIN).turn()
    table.says("Ann", "declare", "strike", "Bob").dice(*LOSE).turn().call("Bob", "virtue_test")
    assert [event["who"] for event in table.told("virtue_test") + table.told("no_virtue_test")] == [
        "Bob",
        "Bob",
    ]


def test_being_hurt_by_a_strike_back_is_being_attacked(fight):
    table = fight(ann(), bob(kind="mortal"), virtue_tests="automatic").says("Bob", "defend", "strike_back")
    assert table.dice(*LOSE).rehearse("Ann", "strike", "Bob")["Ann"].virtue_tests_due == ["attacked"]


def test_fire_brings_a_test_of_courage_and_a_failure_leaves_only_flight(fight):
    table = fight(ann(burning=True), bob(), virtue_tests="automatic").dice(*LOSE).turn().turn()
    menu = [question for question in table.questions if question.key == "declare"][-2]
    assert [offer.kind for offer in menu.offers] == ["flee", "wait"]


def test_frenzy_lifts_wound_penalties(fight):
    table = frenzied(fight(ann(6, lethal=6), bob())).dice(*TIE).rehearse("Ann", "strike", "Bob")
    assert table["Bob"].damage() == 1


def test_frenzy_bars_mental_and_social_powers(fight):
    table = frenzied(fight(ann(dominate=1, presence=1, **CAULDRON), bob())).turn()
    assert asked(table, "declare").count("Ann") == 1
    assert "cauldron_of_blood" not in table.questions[0].offers[1].extras


def test_frenzy_cannot_be_talked_down_during_combat(fight):
    table = frenzied(fight(ann(), red("Cy"), bob()))
    with pytest.raises(fracas.FracasError, match="during combat"):
        table.call("Cy", "talk_down", "Ann")
    with pytest.raises(Refused, match="not_during_combat"):
        table.says("Cy", "declare", "talk_down", "Ann").turn()


def test_frenzy_can_be_talked_down_afterwards_once_the_cause_is_gone(fight):
    table = frenzied(fight(ann(burning=True), red("Cy"), bob()), "flight").edit("remove", who="Bob")
    with pytest.raises(fracas.FracasError, match="cause remains"):
        table.call("Cy", "talk_down", "Ann")
    table.edit("set", who="Ann", values={"burning": False}).dice(*WIN).call("Cy", "talk_down", "Ann")
    assert table["Ann"].frenzy == "none"
