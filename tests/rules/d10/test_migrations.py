"""Fights that version 1 saved, in turn 2. Ann grew claws in turn 1, and is about to roll a claw at Bob.
In V20 she has spent blood on Potence in this turn, and Bob did in the last."""

from pathlib import Path

import pytest

import fracas
from tests.rules.d10.cast import miss, roll

STORED = Path(__file__).parents[2] / "release" / "stored"


@pytest.fixture(params=["as stored", "saved again"])
def fight(request, rules):
    fight = fracas.resume(STORED / f"{rules}-powers-1.json")
    return fight if request.param == "as stored" else fracas.resume(fight.to_dict())


def in_force(fight, who):
    return {each["name"] for each in fight.details(who)["powers"] if each["in_force"]}


def test_its_powers_are_still_in_force_and_its_story_has_not_drifted(fight, rules):
    assert in_force(fight, "Ann") == {"Feral Claws"} | ({"Potence Surge"} if rules == "v20" else set())
    assert in_force(fight, "Bob") == set()
    assert "rules_changed" not in [event.get("what") for event in fight.events]


def test_the_claw_lands_with_potence(fight, rules):
    fight.edit("set", who="Bob", values={"real_dice": True})
    fight.answer(fight.prompts[0]["id"], faces=roll(1, 6))
    fight.answer(fight.prompts[0]["id"], "none")
    for faces in [miss(4), miss(1)] if rules == "v20" else [miss(1)]:
        fight.answer(fight.prompts[0]["id"], faces=faces)
    hurt = next(event for event in fight.events if event["type"] == "hurt")
    assert (hurt["levels"], hurt["harm"]) == (2 if rules == "v20" else 6, "aggravated")


def test_it_can_be_undone_to_the_start_redone_and_played_out(fight):
    events, moves = fight.events, 0
    while fight.view()["undo"]:
        fight.undo()
        moves += 1
    assert in_force(fight, "Ann") == set()
    for _ in range(moves):
        fight.redo()
    assert fight.events == events
    fight.finish()
    assert fight.over
