import pytest

from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import ARMED, acts, botch, checked, next_menu, uses


def sought(duel, auspex, obfuscate, *dice):
    """Bob hides from Ann, whose Perception + Awareness is 4, as the fight opens."""
    fight = duel({"auspex": auspex, "awareness": 2}, {"obfuscate": obfuscate, "subterfuge": 1})
    return acts(fight, "Bob", "wait", cloak_of_shadows=True, dice=dice)


def test_heightened_senses_lower_perceptions_difficulty_by_auspex(duel):
    fight = duel({"auspex": 2})
    assert checked(fight, "Ann", "perception", "alertness", 5) == 4
    assert checked(fight, "Ann", "wits", "alertness", 8) == 6


def test_heightened_senses_help_against_an_ambush(v20):
    fight = v20({"auspex": 3}, {"stealth": 1}).dice(miss(3), miss(5)).call("Bob", "ambush")
    assert rolled(fight, "alertness") == (5, 3)


def test_heightened_senses_halve_darkness_and_allow_shooting(duel):
    fight = uses(duel({"auspex": 1} | ARMED, light="dark"), "shoot", "Bob", item="gun", dice=[miss(3)])
    assert rolled(fight) == (3, 7)


@pytest.mark.parametrize(("faces", "turns"), [(roll(1, 5), 0), (miss(5), 1), (botch(5), 2)])
def test_a_flash_calls_for_willpower_at_4_or_takes_the_senses(duel, faces, turns):
    fight = duel({"auspex": 2}).dice(faces).call("Ann", "confront", item="flash")
    assert rolled(fight, "power") == (5, 4)
    assert ["strike" not in next_menu(fight, "Ann") for _ in range(3)] == [at < turns for at in range(3)]


def test_a_grenade_takes_the_senses_of_a_bystander_when_it_goes_off(duel):
    fight = duel(
        {"weapons": ["grenade"], "strength": 3, "distance": -15},
        {"distance": 0},
        {"auspex": 1, "distance": 11},
    )
    on_bob = [roll(2, 2)] if is_classic(fight) else [miss(12)]
    on_cal = [roll(1, 2)] if is_classic(fight) else [miss(1)]
    uses(fight, "throw", "Bob", item="grenade", dice=[roll(1, 3), *on_bob, *on_cal, miss(5)])
    assert in_force(fight, "Cal") == ["Senseless"]


@pytest.mark.parametrize(("auspex", "obfuscate", "difficulty"), [(2, 1, 6), (5, 1, 3), (5, 4, 6)])
def test_higher_auspex_finds_the_hidden_at_7_less_the_lead(duel, auspex, obfuscate, difficulty):
    fight = sought(duel, auspex, obfuscate, roll(1, 4))
    assert rolled(fight, "power") == (4, difficulty)
    assert next_menu(fight, "Ann")["strike"] == ["Bob"]


def test_a_failed_search_is_not_tried_again(duel):
    assert "strike" not in next_menu(sought(duel, 2, 1, miss(4)), "Ann")


@pytest.mark.parametrize("dots", [1, 5])
@pytest.mark.parametrize(("resisted", "found"), [(1, True), (2, False)])
def test_equal_auspex_is_a_contest_with_both_at_7(duel, dots, resisted, found):
    fight = sought(duel, dots, dots, roll(2, 4), roll(resisted, 3))
    assert (rolled(fight, "power"), rolled(fight, "resistance")) == ((4, 7), (3, 7))
    assert ("strike" in next_menu(fight, "Ann")) == found


def test_lower_auspex_gets_no_roll(duel):
    assert "strike" not in next_menu(sought(duel, 1, 2), "Ann")


def test_a_cloaked_friend_is_as_well_hidden_as_the_one_who_cloaks_them(duel):
    fight = duel({"auspex": 3}, {"obfuscate": 5, "stealth": 1}, {})
    assert "strike" not in next_menu(acts(fight, "Bob", "wait", cloak_the_gathering=True), "Ann")


def test_someone_who_looks_for_an_illusion_can_expose_it(duel):
    fight = acts(duel({"auspex": 4, "awareness": 2}, {"chimerstry": 2}), "Bob", "fata_morgana", "Bob")
    uses(fight, "seeing_the_unseen_an_illusion", "Bob", dice=[roll(1, 4)])
    assert (rolled(fight, "power"), in_force(fight, "Bob")) == ((4, 5), [])


def test_an_equals_illusion_is_a_contest_and_a_betters_cannot_be_exposed(duel):
    fight = acts(duel({"auspex": 2}, {"chimerstry": 2}), "Bob", "fata_morgana", "Bob")
    uses(fight, "seeing_the_unseen_an_equals_illusion", "Bob", dice=[roll(2, 2), roll(1, 2)])
    assert (rolled(fight, "power"), rolled(fight, "resistance"), in_force(fight, "Bob")) == (
        (2, 7),
        (2, 7),
        [],
    )
    fight = acts(duel({"auspex": 1}, {"chimerstry": 2}), "Bob", "fata_morgana", "Bob")
    assert not [kind for kind in next_menu(fight, "Ann") if kind.startswith("seeing")]
