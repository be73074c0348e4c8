"""Exact odds against an oracle that shares no code with the rules."""

import icepool
import pytest

import fracas
from tests.rules.v5.cast import MORTAL, armed, gifted, person
from tests.rules.v5.oracle import D10, chances, rerolled, rolls, score, successes, verdict


def halved(levels):
    return (levels + 1) // 2


def whole(levels):
    return levels


def dealt(attack, defence, bonus, mark=whole, tie=None):
    """`tie` is the margin at which a tie hits, if it does."""

    def levels(mine, theirs):
        margin = mine - theirs if mine > theirs else tie if mine == theirs > 0 else None
        return 0 if margin is None else mark(margin + bonus)

    return icepool.map(levels, attack, defence)


def odds(ann, bob, action, options=None, **flags):
    document = {
        "rules": "v5",
        "options": options or {},
        "combatants": [person("Ann", **ann), person("Bob", **bob)],
    }
    return fracas.attack_odds(document, "Ann", action, "Bob", **flags)["damage"]


@pytest.mark.parametrize("size", [1, 2, 5, 9])
@pytest.mark.parametrize("hunger", [0, 1, 3, 5])
@pytest.mark.parametrize(("difficulty", "specialty"), [(1, False), (3, True), (5, False)])
def test_the_odds_of_a_roll_are_exact(size, hunger, difficulty, specialty):
    found = fracas.roll_odds("v5", size, hunger=hunger, difficulty=difficulty, specialty=specialty)
    oracle = rolls(size + specialty, hunger)
    assert found["successes"] == chances(oracle.map(score, star=False))
    assert found["outcomes"] == chances(oracle.map(lambda roll: verdict(roll, difficulty), star=False))


@pytest.mark.parametrize("reroll", [False, True])
def test_the_odds_of_a_rouse_check_are_exact(reroll):
    oracle = D10.highest(1 + reroll).map(lambda face: "no_hunger" if face >= 6 else "hungrier")
    assert fracas.trial_odds("v5", "rouse", reroll=reroll)["outcomes"] == chances(oracle)


@pytest.mark.parametrize(("willpower", "humanity", "size"), [(0, 2, 1), (3, 7, 5), (6, 9, 9)])
@pytest.mark.parametrize(
    ("provocation", "difficulty"), [("bonfire", 2), ("taste of blood", 3), ("direct sun", 4)]
)
def test_the_odds_of_frenzy_are_exact(willpower, humanity, size, provocation, difficulty):
    names = {"success": "resisted", "critical": "critical"}
    oracle = rolls(size, 0).map(lambda roll: names.get(verdict(roll, difficulty), "frenzy"), star=False)
    found = fracas.trial_odds("v5", "frenzy", willpower=willpower, humanity=humanity, provocation=provocation)
    assert found["outcomes"] == chances(oracle)


@pytest.mark.parametrize(("opposition", "difficulty"), [("weaker", 2), ("even", 4), ("stronger", 6)])
def test_the_odds_of_a_one_roll_conflict_are_exact(opposition, difficulty):
    found = fracas.trial_odds("v5", "one_roll", pool=7, hunger=2, opposition=opposition)
    assert found["outcomes"] == chances(rolls(7, 2).map(lambda roll: verdict(roll, difficulty), star=False))


@pytest.mark.parametrize("skill", [0, 2, 5])
@pytest.mark.parametrize(
    ("bob", "mark"), [({"hunger": 3}, halved), (MORTAL, whole), (MORTAL | {"armor": 4}, whole)]
)
@pytest.mark.parametrize("defence", ["none", "dodge", "fight-back"])
@pytest.mark.parametrize(
    ("action", "weapon", "bonus"), [("strike", None, 0), ("strike", "sword", 3), ("shoot", "magnum", 4)]
)
def test_the_odds_of_an_attack_are_exact(skill, bob, mark, defence, action, weapon, bonus):
    ann = armed("sword", "magnum", traits=dict.fromkeys(["brawl", "melee", "firearms"], skill), hunger=2)
    found = odds(ann, bob | armed("small pistol", "knife"), action, weapon=weapon, defence=defence)
    mine, theirs = successes(3 + skill), 1 if defence == "none" else successes(5)
    tie = {"none": 0, "dodge": None, "fight-back": 1}[defence]
    assert found["Bob"] == chances(dealt(mine, theirs, bonus, mark, tie))
    assert found["Ann"] == (chances(dealt(theirs, mine, 2, halved, 1)) if tie else pytest.approx({0: 1}))


@pytest.mark.parametrize(
    ("flags", "attack", "dodge", "bonus"),
    [
        ({"range": "effective"}, 5, 5, 3),
        ({"range": "beyond"}, 3, 5, 3),
        ({"range": "close"}, 4, 5, 4),
        ({"cover": "none"}, 5, 3, 3),
        ({"cover": "very strong"}, 5, 7, 3),
        ({"surge": True}, 7, 5, 3),
        ({"attribute": "wits", "skill": "drive"}, 4, 5, 3),
        ({"target_powers": ["fleetness"]}, 5, 7, 3),
    ],
)
def test_each_flag_changes_a_shot_as_its_rule_does(flags, attack, dodge, bonus):
    ann, bob = armed("shotgun", traits={"strength": 4}), gifted("celerity", 2, "fleetness")
    found = odds(ann, bob, "shoot", defence="dodge", **flags)
    assert found["Bob"] == chances(dealt(successes(attack), successes(dodge), bonus, halved))


@pytest.mark.parametrize("hunger", [0, 2, 4])
def test_the_odds_with_a_willpower_reroll_are_exact(hunger):
    found = odds({"hunger": hunger}, MORTAL, "strike", defence="dodge", willpower=True)
    assert found["Bob"] == chances(dealt(rerolled(5, hunger), successes(5), 0))


def test_the_odds_count_the_powers_of_both():
    ann, bob = gifted("potence", 3, "prowess"), gifted("fortitude", 4, "toughness")
    found = odds(ann, bob, "strike", defence="dodge", powers=["prowess"], target_powers=["toughness"])
    assert found["Bob"] == chances(dealt(successes(5), successes(5), 3, lambda n: halved(max(1, n - 4))))


def test_the_target_fights_back_with_the_named_weapon():
    found = odds(
        MORTAL, armed("knife", "huge blade"), "strike", defence="fight-back", target_weapon="huge blade"
    )
    assert found["Ann"] == chances(dealt(successes(5), successes(5), 4, tie=1))


@pytest.mark.parametrize(
    ("options", "mark", "tie"),
    [
        ({"dodge_tie": "margin_0"}, whole, 0),
        ({"dodge_tie": "margin_1"}, whole, 1),
        ({"core_book": True}, halved, None),
    ],
)
def test_house_rules_reach_the_odds(options, mark, tie):
    found = odds(armed("club"), MORTAL, "strike", options, weapon="club", defence="dodge")
    assert found["Bob"] == chances(dealt(successes(5), successes(5), 2, mark, tie))


def test_the_odds_under_critical_wins_are_exact():
    def levels(mine, theirs):
        lead = mine[0] - theirs[0]
        return max(lead, 0) if mine[1] == theirs[1] else max(lead, 1) if mine[1] else 0

    side = rolls(5, 0).map(lambda roll: (score(roll), roll[1] > 1), star=False)
    found = odds({}, MORTAL, "strike", {"critical_wins": True}, defence="dodge")
    assert found["Bob"] == chances(icepool.map(levels, side, side, star=False))


def test_the_odds_of_a_bite_a_called_shot_and_an_argument_are_exact():
    five = successes(5)
    assert odds({}, {}, "bite", defence="dodge")["Bob"] == chances(dealt(five - 1, five, 0, lambda _: 2))
    aimed = odds({}, MORTAL, "strike", defence="dodge", extras={"called_shot": "elsewhere"})
    assert aimed["Bob"] == chances(dealt(five - 2, five, 0))
    assert odds({}, {}, "persuade", {"audience": "prince"}, defence="dodge")["Bob"] == chances(
        dealt(five, five, 4)
    )


def test_odds_in_the_middle_of_a_turn_use_the_defence_that_was_asked_about():
    cast = [person("Ann", real_dice=True), person("Bob", pilot="manual", kind="mortal")]
    live = fracas.start({"rules": "v5", "combatants": cast}, seed=1)
    for target in ["Bob", "Ann"]:
        live.answer(live.prompts[0]["id"], "strike", targets=target)
    found = fracas.attack_odds(live, "Ann", "strike", "Bob")["damage"]
    assert found["Bob"] == chances(dealt(successes(5), 1, 0, tie=0))
