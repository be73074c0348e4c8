import pytest

import fracas
from tests.rules.d10.cast import (
    calls,
    does,
    encounter,
    hurt,
    initiative,
    miss,
    offered,
    play,
    questions,
    roll,
    rolled,
    soaked,
)

FRENZY = {"smell_of_blood": 3, "sight_of_blood": 4, "taunts": 4, "taste_of_blood": 6,
          "physical_provocation": 6, "loved_one_in_danger": 7, "public_humiliation": 8}  # fmt: skip
FEAR = {"cigarette": 3, "torch": 5, "bonfire": 6, "burned": 7, "direct_sun": 8, "trapped_in_fire": 9}


def provoked(fight, faces, provocation="taunts"):
    return fight.dice(faces).call("Ann", "frenzy_test", provocation=provocation)


@pytest.mark.parametrize(("provocation", "difficulty"), (FRENZY | FEAR).items())
def test_a_failed_virtue_roll_starts_frenzy_or_rotschreck(duel, provocation, difficulty):
    state, dice = ("frenzy", 2) if provocation in FRENZY else ("rotschreck", 4)
    fight = provoked(duel({"self_control": 2, "courage": 4}), miss(dice), provocation)
    assert (fight["Ann"].frenzy, rolled(fight, state)) == (state, (dice, difficulty))


@pytest.mark.parametrize("provocation", ["taunts", "torch"])
def test_no_more_dice_are_rolled_than_there_is_blood(duel, provocation):
    provoked(duel({"blood": 2}), miss(2), provocation)


def test_each_success_buys_a_turn_and_five_in_all_end_the_danger(duel):
    fight = play(play(provoked(duel(), roll(2, 3))))
    play(fight.dice(roll(1, 3)))
    play(fight.dice(roll(2, 3)))
    assert fight.told("mastered")
    assert not play(play(play(fight)))["Ann"].frenzied


def test_a_later_failure_still_starts_the_frenzy(duel):
    fight = play(provoked(duel(), roll(1, 3)))
    assert play(fight.dice(miss(3)))["Ann"].frenzied


def test_frenzy_ignores_wounds_and_allows_no_caution(duel):
    fight = does(provoked(duel({"lethal": 6}), miss(3)), "strike", "Bob", rolls=[miss(3)])
    assert not offered(fight, "Ann") & {"flee", "defend", "heal", "delay"}
    fight.dice(roll(1, 3), *soaked(fight)).rehearse("Bob", "strike", "Ann")
    assert not questions(fight, "Ann", "defend")


def test_a_frenzied_split_keeps_nothing_for_defence(duel):
    fight = provoked(duel(), miss(3)).says("Ann", "declare_more", "kick", "Bob")
    does(fight, "strike", "Bob", split=2, rolls=[miss(2), miss(1)])
    assert "defend" not in offered(fight, "Ann", "declare_more")


def test_rotschreck_leaves_only_flight(duel):
    assert offered(play(provoked(duel(), miss(3), "torch")), "Ann") == {"flee", "wait"}


@pytest.mark.parametrize(("bane", "difficulty"), [("fire", 7), ("sunlight", 8)])
def test_the_first_burn_of_a_scene_calls_for_courage(duel, bane, difficulty):
    fight = hurt(hurt(duel({"courage": 5}).dice(roll(5, 5)), "Ann", 1, bane), "Ann", 1, bane)
    assert rolled(fight, "rotschreck") == (5, difficulty)


def test_the_storyteller_ends_a_frenzy(duel):
    fight = provoked(duel(), miss(3)).edit("set", who="Ann", values={"frenzy": "none"})
    assert "flee" in offered(initiative(fight).turn(), "Ann")


def test_only_vampires_frenzy(duel):
    assert "frenzy_test" not in calls(duel({"kind": "ghoul"}), "Ann")


@pytest.mark.parametrize(
    ("provocation", "words"),
    [
        ("torch", "Rötschreck threatens, at difficulty 5."),
        ("taunts", "Frenzy threatens, at difficulty 6."),
    ],
)
def test_the_question_about_the_beast_gives_the_difficulty_as_it_stands(rules, provocation, words):
    fight = fracas.start(encounter(rules, {"merits": ["Short Fuse"], "player": True}), seed=1)
    fight.edit("call", who="Ann", action="frenzy_test", extras={"provocation": provocation})
    assert fight.prompts[0]["text"].startswith(words)
