import pytest

import fracas
from tests.rules.d10.cast import (
    advice,
    encounter,
    in_force,
    miss,
    questions,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    MORTAL,
    acts,
    checked,
    lands,
    menu,
    next_menu,
    provoked,
    tries,
    turns_lost,
    uses,
    wounded,
)


def having(*merits, **sheet):
    return {"merits": list(merits), **sheet}


TWO_BLADES = {"weapons": ["knife", "sword"]}


@pytest.mark.parametrize(("merits", "difficulty"), [([], 7), (["Ambidextrous"], 6)])
def test_the_off_hand_is_1_harder_unless_ambidextrous(duel, merits, difficulty):
    fight = uses(
        duel(having(*merits, **TWO_BLADES)), "strike", "Bob", item="knife", off_hand=True, dice=[miss(3)]
    )
    assert rolled(fight) == (3, difficulty)


@pytest.mark.parametrize(("levels", "penalty"), [(2, 0), (3, 1), (7, 5)])
def test_huge_size_is_one_more_level_with_no_penalty(duel, levels, penalty):
    fight = duel(having("Huge Size", lethal=levels))
    assert (checked(fight, "Ann", "wits", "alertness", 8 - penalty), fight["Ann"].sheet.levels) == (6, 8)


@pytest.mark.parametrize(("merit", "found"), [("Calm Heart", (5, 4)), ("Short Fuse", (3, 6))])
def test_calm_heart_and_short_fuse_change_frenzy_and_not_rotschreck(duel, merit, found):
    fight = provoked(
        provoked(duel(having(merit)), "Ann", "taunts", roll(1, found[0])), "Ann", "torch", roll(1, 3)
    )
    assert (rolled(fight, "frenzy"), rolled(fight, "rotschreck")) == (found, (3, 5))


@pytest.mark.parametrize(
    ("merit", "power", "found"),
    [
        ("Iron Will", "command", (2, 8)),
        ("Iron Will", "the_haunting", (2, 8)),
        ("Iron Will", "entrancement", (2, 5)),
        ("Magic Resistance", "theft_of_vitae", (5, 9)),
        ("Magic Resistance", "command", (2, 5)),
    ],
)
def test_iron_will_and_magic_resistance_hinder_only_their_own_disciplines(duel, merit, power, found):
    fight = duel({"dominate": 1, "dementation": 2, "presence": 3, "thaumaturgy": 4}, having(merit))
    assert rolled(uses(fight, power, "Bob", dice=[miss(found[0])]), "power") == found


def test_magic_resistance_hinders_necromancy_too(duel):
    fight = duel({"paths": {"bone_path": 4}}, having("Magic Resistance", **MORTAL))
    assert rolled(uses(fight, "soul_stealing", "Bob", dice=[miss(5), miss(5)]), "power") == (5, 8)


def test_the_lucky_roll_three_failures_again(duel):
    fight = duel(having("Lucky"))
    for _ in range(3):
        tries(fight.says("Ann", "lucky", "yes"), "Ann", "strike", "Bob", dice=[miss(3), miss(3)])
    tries(fight, "Ann", "strike", "Bob", dice=[miss(3)])
    assert (len(rolls(fight, "attack")), len(questions(fight, "Ann", "lucky"))) == (7, 3)


def test_luck_helps_against_the_beast(duel):
    fight = provoked(duel(having("Lucky")).says("Ann", "lucky", "yes"), "Ann", "taunts", miss(3), roll(1, 3))
    assert fight["Ann"].frenzy == "none"


def test_nine_lives_has_a_fatal_attack_rolled_again(duel):
    fight = duel({"protean": 2, "active": ["feral claws"]}, having("Nine Lives", lethal=6))
    tries(fight.says("Bob", "nine_lives", "yes"), "Ann", "claw", "Bob", dice=[*lands(fight, 3), miss(3)])
    assert (fight["Bob"].damage(), fight["Bob"].fate) == (6, "")


def test_nine_lives_is_not_for_a_wound_that_only_brings_torpor(duel):
    fight = wounded(duel(having("Nine Lives", lethal=6)), "Ann", 3, "lethal", miss(2))
    assert (fight["Ann"].fate, questions(fight, "Ann", "nine_lives")) == ("torpor", [])


def test_there_are_only_nine_lives(duel):
    fight = duel(having("Nine Lives", lethal=6, fortitude=3))
    for _ in range(9):
        wounded(fight.says("Ann", "nine_lives", "yes"), "Ann", 3, "aggravated", miss(3), roll(3, 3))
    assert wounded(fight, "Ann", 3, "aggravated", miss(3))["Ann"].fate == "dead"
    assert len(questions(fight, "Ann", "nine_lives")) == 9


def test_daredevil_is_known_and_does_nothing(rules):
    assert not fracas.check(encounter(rules, having("Daredevil")))["by_hand"]


@pytest.mark.parametrize(("flaw", "shot", "sight"), [("One Eye", 7, 6), ("Bad Sight", 8, 8)])
def test_poor_eyes_hinder_a_shot_and_not_a_punch(duel, flaw, shot, sight):
    fight = duel(having(flaw, **ARMED))
    assert rolled(tries(fight, "Ann", "shoot", "Bob", item="gun", dice=[miss(3)])) == (3, shot)
    assert rolled(tries(fight, "Ann", "strike", "Bob", dice=[miss(3)])) == (3, 6)
    assert checked(fight, "Ann", "perception", "alertness", 5) == sight


def test_the_lame_walk_at_a_quarter_speed_and_cannot_run(duel):
    fight = uses(duel(having("Lame"), {"distance": 100}), "walk", "Bob")
    assert (fight["Ann"].distance, {"run", "run_from"} & set(menu(fight, "Ann"))) == (7 // 4, set())


def test_the_lame_in_frenzy_limp_at_their_foe_and_anyone_else_must_run(duel):
    def frenzied(sheet):
        return duel(sheet, {"distance": 100}).edit("set", who="Ann", values={"frenzy": "frenzy"})

    fight = uses(frenzied(having("Lame")), "walk", "Bob")
    assert (fight["Ann"].distance, advice(fight)) == (7 // 4, ("walk", "Bob"))
    assert "walk" not in menu(uses(frenzied({}), "run", "Bob"), "Ann")


def test_the_short_run_at_half_speed(duel):
    assert uses(duel(having("Short"), {"distance": 100}), "run", "Bob")["Ann"].distance == 13


def test_a_permanent_wound_rises_at_wounded_and_can_be_healed(duel):
    fight = duel(having("Permanent Wound"))
    assert (fight["Ann"].lethal, uses(fight, "heal")["Ann"].lethal) == (4, 3)


def test_slow_healing_is_two_blood_a_level(duel):
    ann = uses(duel(having("Slow Healing", lethal=3, generation=8)), "heal")["Ann"]
    assert (ann.lethal, ann.blood) == (2, 13)


def test_slow_healing_sleeps_five_days_for_an_aggravated_level(duel):
    fight = acts(duel(having("Slow Healing", aggravated=1)), "Bob", "flee").call("Ann", "heal_aggravated")
    assert (fight["Ann"].aggravated, len(fight.told("slept_it_off_slowly"))) == (0, 1)


def test_thin_blood_pays_double(duel):
    fight = uses(duel(having("Thin Blood", protean=2)), "grow_claws")
    assert uses(fight, "wait", raise_strength=1)["Ann"].blood == 6
    assert "grow_claws" not in next_menu(duel(having("Thin Blood", protean=2, blood=1)), "Ann")


@pytest.mark.parametrize(("given", "willpower"), [(7, 4), (3, 3)])
def test_the_weak_willed_have_at_most_4_willpower(duel, given, willpower):
    fight = duel(having("Weak-Willed", willpower=given)).dice(miss(willpower)).call("Ann", "willpower_roll")
    assert fight["Ann"].willpower_left == willpower


def test_dominate_needs_no_roll_on_the_weak_willed(duel):
    def used(power):
        return tries(duel({"dominate": 5}, having("Weak-Willed", **MORTAL), {}), "Ann", power, "Bob")

    assert turns_lost(used("command"), "Bob") == 1
    assert used("mesmerize")["Bob"].fate == "fled"
    fight = uses(used("possession"), "possession_take_the_body", "Bob")
    assert fight["Bob"].side == fight["Ann"].side


@pytest.mark.parametrize(("harm", "levels"), [("sunlight", 4), ("fire", 2)])
def test_the_light_sensitive_take_double_from_the_sun(duel, harm, levels):
    assert wounded(duel(having("Light-Sensitive")), "Ann", 2, harm, roll(1, 3))["Ann"].aggravated == levels


@pytest.mark.parametrize(("successes", "left"), [(0, ["Flees"]), (1, [])])
def test_one_who_is_repelled_by_crosses_flees_without_willpower_at_9(duel, successes, left):
    fight = duel(having("Repelled by Crosses")).dice(roll(successes, 5)).call("Ann", "confront", item="cross")
    assert (rolled(fight, "power"), in_force(fight, "Ann")) == ((5, 9), left)


def test_a_merit_with_no_rule_is_left_to_the_storyteller(rules):
    assert fracas.check(encounter(rules, having("Eat Food")))["by_hand"] == {"Ann": ["Eat Food"]}
