"""Powers in a plug-in. `test_plugin.py` runs these, with it installed."""

import json
from random import Random

import pytest

import fracas
from tests.conformance import chaos, random_powers
from tests.conformance.test_random_play import assert_in_bounds

HEADS, TAILS = 2, 1


def ann(*powers, **sheet):
    return {"name": "Ann", "side": "red", "powers": list(powers), **sheet}


def bob(*powers, **sheet):
    return {"name": "Bob", "side": "blue", "powers": list(powers), **sheet}


def test_a_power_is_offered_with_its_description():
    fight = fracas.start("charms-starter", seed=1)
    offers = {offer["action"]: offer for offer in fight.prompts[0]["offers"]}
    assert list(offers) == ["strike", "evil_eye", "wait"]
    assert "Rolls Guile against Guile" in offers["evil_eye"]["help"]


def test_a_built_in_power_is_rolled_and_paid_for_and_its_condition_costs_the_action(scripted):
    fight = scripted("charms", ann("Evil Eye"), bob(guile=1))
    fight.says("Ann", "act", "evil_eye", "Bob").dice([HEADS, HEADS], [TAILS]).turn()
    assert (fight["Bob"].wounds, fight["Ann"].luck) == (2, 1)
    assert [event["who"] for event in fight.told("cannot_act")] == ["Bob"]


def test_a_power_that_cannot_be_paid_for_is_not_offered(scripted):
    fight = scripted("charms", ann("Evil Eye"), bob()).edit("set", who="Ann", values={"luck": 0}).turn()
    assert [offer.kind for offer in fight.questions[0].offers] == ["strike", "wait"]


def test_a_users_power_and_a_free_one_show_in_the_working(scripted):
    hands = {"name": "Heavy Hands", "use": "always", "modifiers": [{"damage": 2, "when": ["unarmed"]}]}
    fight = scripted("charms", ann("Heavy Hands"), bob("Iron Skin", guile=1), powers=[hands])
    fight.call("Bob", "activate", item="iron_skin").dice([HEADS, TAILS], [TAILS])
    (hurt,) = fight.rehearse("Ann", "strike", "Bob").told("hurt")
    parts = [(part["source"], part["amount"]) for part in hurt["parts"]]
    assert parts == [("lead", 1), ("heavy_hands", 2), ("iron_skin", -1)]


def test_a_power_goes_with_an_attack_and_another_answers_the_hit(scripted):
    powers = [
        {"name": "Lunge", "use": "attack", "cost": 1, "modifiers": [{"dice": 1}]},
        {"name": "Thorns", "use": "always", "trigger": "hurt", "outcomes": [{"damage": 1}]},
    ]
    fight = scripted("charms", ann("Lunge"), bob("Thorns"), powers=powers)
    fight.says("Ann", "act", "strike", "Bob", lunge=True).dice([HEADS] * 3, [HEADS, TAILS]).turn()
    assert (fight["Bob"].wounds, fight["Ann"].wounds, fight["Ann"].luck) == (2, 1, 1)


def test_conditions_and_contests_work_by_hand(scripted):
    fight = scripted("charms", ann(), bob(guile=1))
    fight.dice([HEADS, HEADS], [HEADS]).call("Ann", "contest", "Bob", pool="might", against="guile")
    assert [(event["who"], event["amount"]) for event in fight.told("contest_won")] == [("Ann", 1)]
    fight.edit("condition", who="Bob", name="helpless").dice([HEADS, TAILS]).rehearse("Ann", "strike", "Bob")
    assert fight["Bob"].wounds == 1
    assert fight.edit("condition", who="Ann", name="flees").turn()["Ann"].fate == "fled"


def test_a_power_has_exact_odds():
    """Three coins less one is four coins less one, so it leads by 1, 2 or 3 in 6, 4 and 1 of 16 tosses."""
    odds = fracas.attack_odds("charms-starter", "Ann", "evil eye", "Bob")
    assert odds["damage"]["Bob"] == pytest.approx({0: 5 / 16, 1: 6 / 16, 2: 4 / 16, 3: 1 / 16})
    assert odds["works"] == odds["conditions"]["Bob"]["loses_action"] == pytest.approx(11 / 16)


def test_a_forecast_counts_a_users_power():
    doom = {"name": "Doom", "use": "action", "outcomes": [{"fate": "dead"}]}
    encounter = {"rules": "charms", "powers": [doom], "combatants": [ann("Doom", might=0), bob()]}
    assert fracas.simulate(encounter, fights=20, seed=1)["wins"]["red"] == 1


def test_a_saved_fight_keeps_its_powers_in_force_and_what_they_cost():
    fight = fracas.start("charms-starter", seed=1)
    fight.edit("call", who="Bob", action="activate", item="iron skin")
    twin = fracas.resume(json.loads(json.dumps(fight.to_dict())))
    details = twin.details("Bob")
    assert details["in_force"] == ["Iron Skin"]
    assert {each["key"]: each["value"] for each in details["trackers"]}["luck"] == 1
    fight.finish()
    twin.finish()
    assert twin.events == fight.events


@pytest.mark.parametrize(
    ("part", "word"),
    [
        ({"weapon": {"name": "talon"}}, "weapon"),
        ({"modifiers": [{"pierces": 1}]}, "pierces"),
        ({"modifiers": [{"dice": 1, "when": ["ranged"]}]}, "ranged"),
    ],
)
def test_a_word_that_the_scene_would_not_honour_is_refused(part, word):
    with pytest.raises(fracas.FracasError, match=f"unknown .*'{word}'"):
        fracas.load(
            {"rules": "charms", "powers": [{"name": "X", "use": "free", **part}], "combatants": [ann()]}
        )


def test_random_powers_survive_random_answers(monkeypatch):
    data = fracas.load("charms-starter")._ruleset.data
    # Random entries draw on these, and any that uses a weapon is then refused.
    monkeypatch.setitem(data, "weapons", {"stick": {}})
    monkeypatch.setitem(data, "foes", {"imp": {}})
    for seed in range(40):
        rng = Random(seed)
        powers = [random_powers.power("charms", each) for each in rng.sample(range(100), 4)]
        names = [each["name"] for each in powers]
        cast = [ann(*names), bob(*names, pilot="manual")]
        fight = fracas.start({"rules": "charms", "powers": powers, "combatants": cast}, seed=seed)
        for _ in range(12):
            if fight.prompts:
                chaos.make(fight, chaos.answer(fight, rng))
                assert_in_bounds(fight)
        fight.finish()
        assert fight.over
