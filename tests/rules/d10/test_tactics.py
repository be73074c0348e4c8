import pytest

import fracas
from tests.rules.d10.cast import GUN, advice, does, play, roll, soaked

GUNNER = {"firearms": 4, "strength": 1, "weapons": [GUN | {"damage": 5}]}


@pytest.mark.parametrize(
    ("ann", "bob", "advised"),
    [
        ({}, {"distance": 30}, ("run", "Bob")),
        ({"protean": 2}, {}, ("grow_claws",)),
        ({"lethal": 6}, {}, ("flee",)),
        (GUNNER | {"weapons": [GUN | {"damage": 5, "loaded": 0}]}, {"kind": "mortal"}, ("reload",)),
        (GUNNER, {"distance": 20, "kind": "mortal"}, None),
    ],
)
def test_tactics_do_what_has_to_come_first(duel, rules, ann, bob, advised):
    at_full_range = ("shoot", "Bob") if rules == "classic" else ("full_auto", "Bob")
    assert advice(play(duel(ann, bob))) == (advised or at_full_range)


def test_tactics_waste_no_magazine_on_a_long_shot(duel, rules):
    fight = play(duel(GUNNER, {"distance": 35, "kind": "mortal"}))
    assert advice(fight) == ("run" if rules == "classic" else "shoot", "Bob")


def test_tactics_fire_over_foes_who_stand_together(duel, rules):
    foe = {"distance": 18, "kind": "mortal"}
    kind, *targets = advice(play(duel(GUNNER, foe, foe)))
    assert (kind, sorted(targets)) == ("spray" if rules == "classic" else "strafe", ["Bob", "Cal"])


@pytest.mark.parametrize(("style", "advised"), [("sensible", "none"), ("careful", "parry")])
def test_only_the_careful_give_up_an_attack_while_unhurt_and_for_their_best_defence(duel, style, advised):
    fight = duel(bob={"tactics": {"style": style}, "melee": 4, "weapons": ["sword"]})
    does(fight, "strike", "Bob", rolls=[roll(1, 3), *soaked(fight)])
    assert advice(fight, "Bob", "defend") == (advised,)


@pytest.mark.parametrize("example", ["starter", "rumble", "firefight"])
def test_the_players_are_favoured_in_each_example_but_not_safe(rules, example):
    assert 0.45 <= fracas.simulate(f"{rules}-{example}", fights=400, seed=1)["wins"]["coterie"] <= 0.8


def test_the_rumble_is_four_against_four(rules):
    sides = [each["side"] for each in fracas.load(f"{rules}-rumble").to_dict()["combatants"]]
    assert sorted(sides) == ["coterie"] * 4 + ["pack"] * 4


def test_the_firefight_is_fought_with_automatic_weapons(rules):
    for fight in range(5):
        actions = {event.get("action") for event in fracas.retell(f"{rules}-firefight", 1, fight)["events"]}
        assert actions & {"burst", "full_auto", "spray", "strafe"}
