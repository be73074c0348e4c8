"""Exact odds of contested powers against `icepool`, over a grid of ratings."""

from itertools import product

import icepool
import pytest

import fracas
from tests.rules.v5.cast import MORTAL, person
from tests.rules.v5.oracle import chances, rolls, successes

# The user's Attribute and Discipline, and what resists them.
CONTESTS = {
    "quell the beast": ("charisma", "animalism", "stamina", "resolve"),
    "reveal temperament": ("intelligence", "auspex", "composure", "subterfuge"),
    "extinguish vitae": ("intelligence", "blood_sorcery", "stamina", "composure"),
    "compel": ("charisma", "dominate", "intelligence", "resolve"),
    "mesmerize": ("manipulation", "dominate", "intelligence", "resolve"),
    "seclusion": ("manipulation", "obfuscate", "resolve", "awareness"),
    "umbrous clutch": ("wits", "oblivion", "dexterity", "wits"),
    "crash down": ("strength", "potence", "dexterity", "athletics"),
    "dread gaze": ("charisma", "presence", "composure", "resolve"),
    "far reach": ("resolve", "thin_blood_alchemy", "strength", "athletics"),
}
# Blood Potency, with the dice that it adds to a Discipline.
POTENCIES = {1: 0, 4: 2}
GRID = pytest.mark.parametrize(("attribute", "resisting"), list(product([1, 4], [1, 3, 5])))


def odds(power, attribute, resisting, *targets, potency=1, options=None, **target):
    """The user has 4 dots in the Discipline, and each target `resisting` in both traits."""
    own, discipline, *theirs = CONTESTS[power]
    ann = person("Ann", {own: attribute}, disciplines={discipline: 4}, powers=[power], blood_potency=potency)
    others = [person(name, dict.fromkeys(theirs, resisting), **target) for name in targets or ["Bob"]]
    encounter = {"rules": "v5", "options": options or {}, "combatants": [ann, *others]}
    return fracas.attack_odds(encounter, "Ann", power, list(targets) or "Bob")


def chance(die):
    return pytest.approx(float(die.probability(True)), abs=1e-12)


def critical_win(size, against):
    def is_one(roll, theirs):
        return roll[1] >= 2 and roll[0] + roll[1] // 2 * 2 > theirs

    return icepool.map(is_one, rolls(size, 0), successes(against), star=False)


@GRID
@pytest.mark.parametrize("potency", POTENCIES)
@pytest.mark.parametrize("power", CONTESTS)
def test_a_power_works_when_it_has_more_successes(power, potency, attribute, resisting):
    won = successes(attribute + 4 + POTENCIES[potency]) > successes(2 * resisting)
    assert odds(power, attribute, resisting, potency=potency)["works"] == chance(won)


def test_a_power_lent_by_a_condition_has_a_chance_of_working():
    ann = person("Ann", {"composure": 3, "survival": 2}, active=["burning"])
    encounter = {"rules": "v5", "combatants": [ann, person("Bob")]}
    odds = fracas.attack_odds(encounter, "Ann", "put out the flames", "Ann")
    assert odds["works"] == chance(successes(5) >= 3)


@GRID
def test_with_ties_working_it_needs_only_as_many_successes_and_one_at_least(attribute, resisting):
    won = icepool.map(
        lambda own, theirs: own >= max(1, theirs), successes(attribute + 4), successes(2 * resisting)
    )
    assert odds("compel", attribute, resisting, options={"power_tie": "works"})["works"] == chance(won)


@GRID
def test_dread_gaze_cows_routs_or_freezes_a_mortal(attribute, resisting):
    own, theirs = attribute + 4, 2 * resisting
    won, frozen = float((successes(own) > successes(theirs)).probability(True)), critical_win(own, theirs)
    expected = {
        "only_defends": pytest.approx(1 - won),
        "flees": pytest.approx(won - float(frozen.probability(True))),
        "helpless": chance(frozen),
    }
    assert odds("dread gaze", attribute, resisting, **MORTAL)["conditions"]["Bob"] == expected


@GRID
def test_compel_must_first_catch_the_eye_of_the_wary(attribute, resisting):
    # Resolve 3 and no Intimidation, against Wits 3 + Awareness 2.
    caught = successes(3) > successes(5)
    won = successes(attribute + 4) > successes(2 * resisting)
    assert odds("compel", attribute, resisting, wary=True)["works"] == chance(caught & won)


@GRID
def test_a_total_failure_of_dominate_leaves_the_target_proof_against_it(attribute, resisting):
    found = odds("compel", attribute, resisting)["conditions"]["Bob"]["proof_against_dominate"]
    assert found == chance(successes(attribute + 4) == 0)


@GRID
def test_far_reach_deals_its_margin_halved_to_a_vampire(attribute, resisting):
    margin = (successes(attribute + 4) - successes(2 * resisting)).clip(0, None)
    assert odds("far reach", attribute, resisting)["damage"]["Bob"] == chances((margin + 1) // 2)


@GRID
def test_each_in_a_crowd_fares_as_one_alone_would(attribute, resisting):
    margin = (successes(attribute + 4) - successes(2 * resisting)).clip(0, None)
    found = odds("crash down", attribute, resisting, "Bob", "Cy", "Di", **MORTAL, health=30)["damage"]
    assert [found[name] for name in ("Bob", "Cy", "Di")] == [chances(margin)] * 3
