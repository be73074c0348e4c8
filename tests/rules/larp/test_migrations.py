"""A fight that the first release saved in step 3, with claws out, Cauldron of Blood paid for and Aegis raised."""

from pathlib import Path

import fracas

SAVED = Path(__file__).parents[2] / "release" / "stored" / "larp-powers-1.json"


def in_force(fight):
    return {name: fight.details(name)["in_force"] for name in ("Witch", "Wall", "Cat")}


def tracker(fight, who, key):
    return next(each["value"] for each in fight.details(who)["trackers"] if each["key"] == key)


def test_it_opens_with_its_powers_in_force():
    fight = fracas.resume(SAVED)
    assert in_force(fight) == {"Witch": ["Feral Claws"], "Wall": ["Feral Claws", "Aegis"], "Cat": []}
    assert [tracker(fight, who, "claws") for who in ("Witch", "Wall", "Cat")] == [True, True, False]
    assert "cauldron_of_blood" in [offer["action"] for offer in fight.prompts[0]["offers"]]
    fight.edit("call", who="Wall", action="damage", extras={"levels": 3})
    assert tracker(fight, "Wall", "lethal") == 0
    assert "rules_changed" not in [event.get("what") for event in fight.events]


def test_it_undoes_to_its_start_and_plays_on():
    fight = fracas.resume(SAVED)
    for _ in range(len(fight.to_dict()["moves"]) - 1):
        fight.undo()
    assert in_force(fight) == {"Witch": [], "Wall": ["Feral Claws"], "Cat": ["Feral Claws"]}
    fight.finish()
    assert fight.over


def test_its_aegis_ends_with_the_round():
    fight = fracas.resume(SAVED)
    while not any(event["type"] == "turn" and event["turn"] == 2 for event in fight.events):
        fight.answer(fight.prompts[0]["id"])
    assert in_force(fight)["Wall"] == ["Feral Claws"]
