"""A fight saved in version 1: Ash has grown claws and used Hunter's Instinct twice, and turn 3 is beginning."""

from pathlib import Path

import pytest

import fracas

SAVED = Path(__file__).parents[2] / "release" / "stored" / "quickstart-powers-1.json"


@pytest.fixture
def fight():
    return fracas.resume(SAVED)


def blood(fight):
    return next(each["value"] for each in fight.details("Ash")["trackers"] if each["key"] == "blood")


def answer(fight, **given):
    fight.answer(fight.prompts[0]["id"], **given)


def test_the_claws_are_still_out_and_are_not_paid_for_again(fight):
    assert (fight.details("Ash")["in_force"], blood(fight)) == (["Claws"], 7)
    answer(fight, action="no_celerity", extras={"hunters_instinct": "yes"})
    answer(fight, action="strike", item="claws", targets=["Brute"])
    assert blood(fight) == 6


def test_last_turns_instinct_does_not_carry_over(fight):
    answer(fight, action="no_celerity")
    assert fight.view()["order"] == ["Brute", "Ash"]


def test_an_instinct_already_paid_for_keeps_its_place_in_the_order(fight):
    fight.undo()
    assert (fight.turn, fight.view()["order"]) == (2, ["Ash", "Brute"])


def test_it_undoes_to_the_start_and_plays_on(fight):
    while fight.view()["undo"]:
        fight.undo()
    assert (fight.turn, fight.details("Ash")["in_force"], blood(fight)) == (1, [], 10)
    while fight.view()["redo"]:
        fight.redo()
    assert (fight.turn, fight.details("Ash")["in_force"], blood(fight)) == (3, ["Claws"], 7)
    fight.finish()
    assert fight.over
    assert "rules_changed" not in [event.get("what") for event in fight.events]
