"""What every ruleset gets from the engine: goals, effects and tactics."""

import fracas


def forecast(rules, red, blue, goal, fights=200):
    cast = [{"name": "Red", "side": "red", **red}, {"name": "Blue", "side": "blue", **blue}]
    return fracas.simulate(
        {"rules": rules, "sides": {"red": goal}, "combatants": cast}, fights=fights, seed=1
    )


STUBBORN = {"like": "neonate", "tactics": {"flee_at": 0}}


def test_a_side_that_must_escape_wins_by_fleeing(rules):
    report = forecast(rules, STUBBORN, {"like": "thug", "tactics": {"flee_at": 0}}, {"goal": "escape"})
    assert report["wins"]["red"] > 0.5
    assert report["wins"]["red"] >= report["combatants"]["Red"]["flees"] > 0.5


def test_a_side_that_must_last_wins_when_the_turns_are_up(rules):
    goal = {"goal": "survive", "turns": 2}
    assert forecast(rules, {"like": "elder"}, STUBBORN, goal)["wins"]["red"] > 0.9
    assert max(forecast(rules, STUBBORN, STUBBORN, goal)["turns"]["spread"]) == 2


def test_a_side_that_must_capture_takes_its_quarry_alive(rules):
    quarry = {"like": "thug", "tactics": {"flee_at": 0}}
    taken = forecast(rules, {"like": "ancilla"}, quarry, {"goal": "capture", "who": "Blue"})
    fought = forecast(rules, {"like": "ancilla"}, quarry, {})
    assert taken["wins"]["red"] > 0.8
    assert taken["combatants"]["Blue"]["damage"] < fought["combatants"]["Blue"]["damage"] / 2


def test_a_made_up_penalty_costs_fights(rules):
    hobbled = STUBBORN | {"effects": [{"name": "Tear gas", "dice": -3}]}
    assert (
        forecast(rules, hobbled, STUBBORN, {}, 600)["wins"]["red"]
        < forecast(rules, STUBBORN, STUBBORN, {}, 600)["wins"]["red"] - 0.1
    )


def test_the_default_tactics_clearly_beat_random_play(rules):
    team = {"like": "neonate", "count": 2}
    report = forecast(rules, team, team | {"tactics": {"style": "random"}}, {})
    assert report["intervals"]["red"][0] > 0.7


def test_coming_first_in_the_file_gains_nothing(rules):
    team = {"like": "neonate", "count": 2, "player": False}
    options = {
        each["key"]: False for each in fracas.describe(rules)["options"] if each["key"] == "opening_challenge"
    }
    cast = [team | {"name": side, "side": side} for side in ("red", "blue")]
    wins = fracas.simulate({"rules": rules, "options": options, "combatants": cast}, fights=1000, seed=1)[
        "wins"
    ]
    assert abs(wins["red"] - wins["blue"]) < 0.1
