import pytest

import fracas
from tests.rules.quickstart.cast import RULES, ann, bob, lost, mortal, offered, order, questions, roll

INSTINCT = {"powers": ["Hunter's Instinct"]}


@pytest.mark.parametrize(
    ("slow", "fast", "speeds"),
    [
        (ann(2, 4), bob(3, 1), {}),
        (ann(3, 2), bob(3, 3), {}),
        (ann(2, celerity="advanced", potence="advanced", **INSTINCT), bob(3), {}),
        (ann(4), bob(1, celerity="basic"), {"Bob": "basic"}),
        (ann(4, celerity="advanced"), bob(1, celerity="advanced"), {"Ann": "basic", "Bob": "advanced"}),
    ],
)
def test_initiative_compares_active_celerity_then_physical_then_mental(scripted, slow, fast, speeds):
    fight = scripted(RULES, slow, fast)
    for who, level in speeds.items():
        fight.says(who, "speed", "celerity", item=level)
    assert order(fight.turn()) == ["Bob", "Ann"]


def test_hunters_instinct_costs_1_and_comes_before_advanced_celerity(scripted):
    fight = scripted(RULES, ann(celerity="advanced"), bob(**INSTINCT))
    fight.says("Ann", "speed", "celerity", item="advanced")
    fight.says("Bob", "speed", "no_celerity", hunters_instinct=True).turn()
    assert (order(fight), fight["Bob"].blood) == (["Bob", "Ann"], 9)


def test_equals_roll_a_die_each_and_again_if_those_are_equal(scripted):
    assert order(scripted(RULES, ann(2, 2), bob()).dice([3], [3], [2], [5]).turn()) == ["Bob", "Ann"]


@pytest.mark.parametrize(
    ("level", "options", "cost", "extra"),
    [
        ("basic", {}, 1, 1),
        ("advanced", {}, 2, 2),
        ("advanced", {"celerity_actions": [0, 3]}, 2, 3),
        ("basic", {"celerity_actions": 0}, 1, 0),
    ],
)
def test_celerity_buys_extra_actions_for_one_turn(scripted, level, options, cost, extra):
    fight = scripted(RULES, ann(celerity="advanced"), bob(), options=options)
    fight.says("Ann", "speed", "celerity", item=level).turn().turn()
    assert (fight["Ann"].blood, len(questions(fight, "Ann", "extra_action"))) == (10 - cost, extra)


@pytest.mark.parametrize(
    ("level", "options", "damage"),
    [
        ("basic", {}, 4),
        ("advanced", {}, 5),
        ("advanced", {"potence_damage": 0}, 3),
        ("basic", {"potence_damage": [3, 4]}, 6),
    ],
)
def test_potence_adds_damage_for_no_blood(scripted, level, options, damage):
    fight = scripted(RULES, ann(potence=level), mortal(), options=options).dice(roll(1, 3), roll(0, 2))
    fight.rehearse("Ann", "strike", "Bob")
    assert (lost(fight["Bob"]), fight["Ann"].blood) == (damage, 10)


@pytest.mark.parametrize(("dots", "cost"), [(1, 1), (2, 3), (3, 6)])
def test_raised_physical_costs_1_3_or_6_and_lasts_the_scene(scripted, dots, cost):
    fight = scripted(RULES, ann(), mortal()).says("Ann", "act", "wait", raise_physical=dots).turn()
    fight.says("Ann", "act", "strike", "Bob").dice(roll(1, 3 + dots), roll(0, 2)).turn()
    assert (fight["Ann"].blood, lost(fight["Bob"])) == (10 - cost, 3 + dots)


def test_raising_physical_further_costs_the_difference(scripted):
    fight = scripted(RULES, ann(), bob()).call("Ann", "boost", raise_physical=1)
    assert fight.call("Ann", "boost", raise_physical=3)["Ann"].blood == 4


def test_claws_cost_1_blood_and_last_the_scene(scripted):
    fight = scripted(RULES, ann(protean="basic"), bob())
    for _ in range(2):
        fight.says("Ann", "act", "strike", "Bob", item="claws").dice(roll(0, 3), roll(1, 2)).turn()
    assert fight["Ann"].blood == 9


@pytest.mark.parametrize(("advanced", "blood"), [(False, 9), (True, 8)])
def test_a_discipline_with_no_rule_here_still_costs_1_or_2(scripted, advanced, blood):
    fight = scripted(RULES, ann(disciplines={"dominate": "advanced"}), bob())
    assert fight.call("Ann", "discipline", item="dominate", advanced=advanced)["Ann"].blood == blood


def test_powers_that_do_nothing_by_themselves_are_named():
    cast = [ann(protean="advanced", celerity="basic"), bob(kind="ghoul", fortitude="basic", potence="basic")]
    by_hand = fracas.check({"rules": RULES, "combatants": cast})["by_hand"]
    assert by_hand == {"Ann": ["advanced protean"], "Bob": ["fortitude"]}


def test_healing_a_level_takes_1_blood_and_the_whole_turn(scripted):
    fight = scripted(RULES, ann(wounds=2, celerity="basic"), bob()).says("Ann", "speed", "celerity")
    fight.says("Ann", "act", "heal").turn()
    assert (fight["Ann"].wounds, fight["Ann"].blood) == (1, 8)
    assert not questions(fight, "Ann", "extra_action")


@pytest.mark.parametrize("sheet", [{"aggravated": 2}, {"wounds": 2, "kind": "mortal"}])
def test_aggravated_wounds_and_mortals_do_not_heal(scripted, sheet):
    assert "heal" not in offered(scripted(RULES, ann(**sheet), bob()).turn(), "Ann")


@pytest.mark.parametrize(("blood", "low"), [(6, False), (5, True)])
def test_at_5_blood_a_vampire_is_hungry_and_a_mortal_needs_a_hospital(scripted, blood, low):
    fight = scripted(RULES, ann(blood=blood), mortal(blood=blood))
    assert fight["Ann"].conditions() == ["hungry"] * low
    assert fight["Bob"].conditions() == ["needs_a_hospital"] * low


@pytest.mark.parametrize(("kind", "fate"), [("vampire", "torpor"), ("mortal", "dead")])
def test_at_0_blood_a_vampire_is_in_torpor_and_a_mortal_is_dead(scripted, kind, fate):
    assert (
        scripted(RULES, ann(), bob(kind=kind)).edit("set", who="Bob", values={"blood": 0})["Bob"].fate == fate
    )


def test_spending_the_last_blood_is_torpor(scripted):
    assert scripted(RULES, ann(blood=1), bob()).call("Ann", "boost", raise_physical=1)["Ann"].fate == "torpor"
