import pytest

import fracas
from tests.rules.quickstart.cast import RULES, advice, ann, bob, cal, roll


@pytest.mark.parametrize("example", ["starter", "street"])
def test_the_players_are_favoured_but_not_safe_in_the_example_fights(example):
    assert 0.5 < fracas.simulate(f"quickstart-{example}", fights=600, seed=1)["wins"]["coterie"] < 0.8


def test_the_example_hunt_usually_ends_with_both_hunters_fed():
    nights = [fracas.retell("quickstart-hunt", 1, index) for index in range(100)]
    fed = [{event["who"] for event in night["events"] if event.get("what") == "drained"} for night in nights]
    assert fed.count({"Nico", "Lucia"}) > 85
    assert max(night["turns"] for night in nights) < 40


def test_autopilot_plays_a_hunt_to_its_end():
    fight = fracas.start("quickstart-hunt", seed=1)
    fight.finish()
    assert fight.over


def test_nobody_runs_at_a_far_foe_past_one_within_reach(scripted):
    fight = scripted(
        RULES, ann(tactics={"style": "focus_fire"}), bob(range="long", wounds=3), cal(side="blue")
    )
    assert advice(fight.turn(), "Ann") == ("strike", "Cal")


@pytest.mark.parametrize(("distance", "run"), [("point-blank", "running_dodge"), ("medium", "straight_run")])
def test_a_turn_of_running_in_keeps_what_defence_it_can_and_buys_no_celerity(scripted, distance, run):
    fight = scripted(RULES, ann(celerity="basic"), bob(range=distance)).turn()
    assert advice(fight, "Ann") == (run, "Bob")
    assert advice(fight, "Ann", "speed") == ("no_celerity", "")


@pytest.mark.parametrize(("physical", "action"), [(2, "flee"), (4, "strike")])
def test_the_badly_hurt_flee_unless_they_are_sure_to_be_caught(scripted, physical, action):
    assert advice(scripted(RULES, ann(wounds=6), bob(physical)).turn(), "Ann")[0] == action


def test_prey_stops_struggling_once_bitten(scripted):
    fight = scripted(RULES, ann(hunting="rack")).says("Ann", "act", "hunt").dice(roll(1, 3)).turn()
    fight.says("Ann", "act", "grab", "Prey 1").dice(roll(1, 3), roll(0, 1)).turn()
    assert advice(fight, "Prey 1") == ("strike", "Ann")
    assert advice(fight.says("Ann", "act", "bite").turn(), "Prey 1") == ("wait", "")
