from collections import Counter
from random import Random

import pytest

import fracas
from fracas.forecast.sampler import Sampler
from fracas.play.answers import read_action, write_action
from tests.conformance import chaos
from tests.rules.larp.cast import CAULDRON, ann, bob, encounter


def advice(table, key):
    return write_action(next(q for q in table.questions if (q.key, q.who) == (key, table["Ann"])).advice)


@pytest.mark.parametrize(
    ("sheet", "uses"),
    [
        ({}, {}),
        ({"celerity": 1}, {}),
        ({"celerity": 2}, {"celerity": "yes"}),
        ({"celerity": 2, "blood": 4}, {}),
        ({"celerity": 2, "lethal": 5}, {"heal": "1"}),
        ({"protean": 2}, {"claws": "yes"}),
        ({"physical_left": 2}, {"refresh": "physical"}),
        ({"physical_left": 0, "willpower": 0}, {"boost": "1"}),
        (CAULDRON, {"cauldron_of_blood": "yes"}),
        (CAULDRON | {"distance": 20}, {}),
        ({"celerity": 2, "tactics": {"spending": "never"}}, {}),
    ],
)
def test_tactics_spend_on_what_helps(fight, sheet, uses):
    assert advice(fight(ann(**sheet), bob()).turn(), "spend")["extras"] == uses


@pytest.mark.parametrize(
    ("sheet", "action", "item"),
    [
        ({"weapons": ["club", "axe", "knife"]}, "strike", "axe"),
        ({"weapons": ["axe", "pistol"], "distance": 20}, "shoot", "pistol"),
        ({"distance": 20}, "move", ""),
        ({"lethal": 6}, "flee", ""),
        ({"physical_left": 0}, "wait", ""),
    ],
)
def test_tactics_take_the_best_action_open(fight, sheet, action, item):
    advised = advice(fight(ann(**sheet), bob()).turn(), "declare")
    assert (advised["action"], advised["item"]) == (action, item)


def test_tactics_throw_evenly_among_the_signs_that_they_have():
    document = encounter(ann(30, potence=3), bob(30, health={"healthy": 10}))
    events = [event for index in range(60) for event in fracas.retell(document, 1, index)["events"]]
    signs = Counter(
        event["outcome"] for event in events if (event["type"], event["who"]) == ("rolled", "Ann")
    )
    assert all(0.2 < signs[sign] / signs.total() < 0.3 for sign in ("rock", "paper", "scissors", "bomb"))


def test_advice_is_always_a_legal_answer(scripted):
    for seed in range(40):
        document = chaos.encounter("larp", Random(f"advice{seed}"))
        table = scripted(
            "larp", *document["combatants"], options=document["options"], sides=document["sides"]
        )
        table.roll = Sampler(seed, 0).roll
        table.ask = follow_if_legal
        table.until(lambda table=table: table.scene.turn > 12)


def follow_if_legal(question):
    action = read_action(write_action(question.advice), question.offers)
    assert not question.objection(action)
    return action


@pytest.mark.parametrize(
    ("example", "side"), [("starter", "coterie"), ("duel", "challenger"), ("brawl", "court")]
)
def test_the_players_side_is_favoured_but_not_safe_in_each_example(example, side):
    assert 0.45 <= fracas.simulate(f"larp-{example}", fights=300, seed=1)["wins"][side] <= 0.8
