"""A fight that version 1 saved. Ann has Prowess and claws. Bob has had this turn's Fleetness and Flesh of Marble,
and two of his five levels of Defy Bane. Cy now strikes at him."""

from pathlib import Path

import pytest

import fracas
from tests.rules.v5.cast import hits

STORED = Path(__file__).parents[2] / "release" / "stored" / "v5-powers-1.json"


@pytest.fixture(params=["as stored", "saved again"])
def fight(request):
    fight = fracas.resume(STORED)
    return fight if request.param == "as stored" else fracas.resume(fight.to_dict())


def in_force(fight, who):
    return {each["name"] for each in fight.details(who)["powers"] if each["in_force"]}


def wounds(fight):
    return [(event["levels"], event["harm"]) for event in fight.events if event["type"] == "hurt"]


def test_its_powers_are_still_in_force_and_its_story_has_not_drifted(fight):
    assert in_force(fight, "Ann") == {"Prowess", "Feral Weapons"}
    assert in_force(fight, "Bob") == {"Fleetness", "Defy Bane", "Flesh of Marble"}
    assert "rules_changed" not in [event.get("what") for event in fight.events]


def test_what_is_once_a_turn_has_been_used(fight):
    fight.answer(fight.prompts[0]["id"], "dodge")
    # Bob is outnumbered, for one die.
    for faces in (hits(2), hits(0, 4)):
        fight.answer(fight.prompts[0]["id"], faces=faces)
    while fight.prompts[0]["question"] == "reroll":
        fight.answer(fight.prompts[0]["id"], "keep")
    assert wounds(fight) == [(2, "superficial"), (1, "superficial")]


def test_defy_bane_has_three_levels_left(fight):
    fight.edit("call", who="Bob", action="damage", extras={"harm": "aggravated", "levels": "4"})
    assert wounds(fight)[1:] == [(1, "aggravated"), (3, "superficial")]


def test_it_can_be_undone_to_the_start_redone_and_played_out(fight):
    events, moves = fight.events, 0
    while fight.view()["undo"]:
        fight.undo()
        moves += 1
    assert in_force(fight, "Bob") == set()
    for _ in range(moves):
        fight.redo()
    assert fight.events == events
    fight.finish()
    assert fight.over
