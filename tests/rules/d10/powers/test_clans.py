import pytest

import fracas
from tests.rules.d10.cast import (
    encounter,
    in_force,
    miss,
    questions,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    MORTAL,
    can_defend,
    checked,
    frenzied,
    holds,
    provoked,
    spent,
    starts,
    tries,
    turns_lost,
    uses,
    wounded,
)


def fed(fight, blood=3, *dice):
    """Ann has hold of Bob, has bitten him, and drinks."""
    holds(fight)["Ann"].bitten = fight["Bob"]
    return uses(fight, "feed", "Bob", blood=blood, dice=dice)


@pytest.mark.parametrize(("kind", "levels"), [("vampire", 3), ("mortal", 0)])
def test_an_assamite_takes_a_lethal_level_for_each_point_of_vampire_blood(duel, kind, levels):
    assert fed(duel({"clan": "assamite", "fortitude": 3}, {"kind": kind}))["Ann"].lethal == levels


def test_a_brujahs_frenzy_is_2_harder_and_willpower_cannot_prevent_it(duel):
    fight = provoked(duel({"clan": "brujah"}), "Ann", "taunts", miss(3))
    assert (rolled(fight, "frenzy"), questions(fight, "Ann", "steel_will")) == ((3, 6), [])


def test_a_brujah_can_end_a_frenzy_with_willpower(duel):
    fight = starts(frenzied(duel({"clan": "brujah"}), "Ann"), "brujah_weakness_end_a_frenzy")
    assert (fight["Ann"].frenzy, spent(fight)) == ("none", (0, 1))


def test_a_brujah_meets_rotschreck_as_anyone_does(duel):
    fight = provoked(duel({"clan": "brujah"}).says("Ann", "steel_will", "yes"), "Ann", "torch", miss(3))
    assert (rolled(fight, "rotschreck"), fight["Ann"].frenzy, spent(fight)) == ((3, 5), "none", (0, 1))


@pytest.mark.parametrize(("harm", "levels"), [("sunlight", 3), ("fire", 1)])
def test_the_sun_does_a_follower_of_set_two_more_levels(duel, harm, levels):
    assert wounded(duel({"clan": "Setite"}), "Ann", 1, harm, roll(1, 3))["Ann"].aggravated == levels


@pytest.mark.parametrize(
    ("light", "sunlight", "pool"), [("ordinary", 0, 3), ("bright", 0, 2), ("ordinary", 1, 2)]
)
def test_a_follower_of_set_has_a_die_fewer_in_bright_light(duel, light, sunlight, pool):
    fight = duel({"clan": "follower_of_set", "sunlight": sunlight}, light=light)
    assert rolled(tries(fight, "Ann", "strike", "Bob", dice=[miss(pool)])) == (pool, 6)


def test_each_frenzy_costs_a_gangrel_a_social_die(duel):
    fight = duel({"clan": "gangrel", "charisma": 4})
    for _ in range(2):
        provoked(fight, "Ann", "taunts", miss(3)).edit("set", who="Ann", values={"frenzy": "none"})
    assert checked(fight, "Ann", "charisma", "empathy", 2) == checked(fight, "Ann", "dexterity", "brawl", 3)


@pytest.mark.parametrize(("kind", "levels"), [("mortal", 4), ("vampire", 0)])
def test_a_giovannis_feeding_does_a_mortal_two_levels_a_point(duel, kind, levels):
    assert fed(duel({"clan": "giovanni"}, {"kind": kind}), 2)["Bob"].lethal == levels


def test_a_malkavian_quiets_a_derangement_for_a_willpower(duel):
    fight = starts(duel({"clan": "malkavian"}), "malkavian_weakness_quiet_it")
    assert (in_force(fight, "Ann"), spent(fight)) == (["Lucid"], (0, 1))


def test_a_nosferatu_has_appearance_0(duel):
    fight = duel({"clan": "nosferatu", "appearance": 3, "empathy": 2, "presence": 3})
    assert rolled(uses(fight, "entrancement", "Bob", dice=[miss(2)]), "power") == (2, 5)


@pytest.mark.parametrize(("successes", "lost"), [(0, 1), (1, 0)])
def test_a_ravnos_passes_up_a_vice_with_self_control_at_6(duel, successes, lost):
    fight = duel({"clan": "ravnos"}).dice(roll(successes, 3)).call("Ann", "confront", item="vice")
    assert (rolled(fight, "power"), turns_lost(fight, "Ann")) == ((3, 6), lost)


def enraptured(duel):
    return duel({"clan": "toreador"}).dice(miss(3)).call("Ann", "confront", item="beauty")


def test_a_toreador_who_fails_self_control_at_6_before_beauty_neither_acts_nor_defends(duel):
    fight = enraptured(duel)
    assert (rolled(fight, "power"), can_defend(fight, "Ann", "Bob"), turns_lost(fight, "Ann")) == (
        (3, 6),
        False,
        5,
    )


@pytest.mark.parametrize(("successes", "left"), [(0, ["Enraptured"]), (1, [])])
def test_any_wound_gives_an_enraptured_toreador_a_new_roll(duel, successes, left):
    assert in_force(wounded(enraptured(duel), "Ann", 1, "aggravated", roll(successes, 3)), "Ann") == left


@pytest.mark.parametrize(("days", "pool"), [(0, 8), (1, 4), (2, 2), (5, 1)])
def test_each_day_from_home_soil_halves_a_tzimisces_pools_down_to_one_die(duel, days, pool):
    assert checked(duel({"clan": "tzimisce", "days_from_soil": days}), "Ann", "wits", "alertness", pool) == 6


@pytest.mark.parametrize(("wrong_kind", "blood"), [("yes", 4), ("no", 7)])
def test_only_the_right_kind_of_mortal_feeds_a_ventrue(duel, wrong_kind, blood):
    fight = fed(duel({"clan": "ventrue", "blood": 4}, MORTAL).says("Ann", "ruling", wrong_kind))
    assert (fight["Ann"].blood, fight["Bob"].drained) == (blood, 3)


def test_a_vampire_always_feeds_a_ventrue(duel):
    assert fed(duel({"clan": "ventrue", "blood": 4}))["Ann"].blood == 7


@pytest.mark.parametrize("clan", ["lasombra", "tremere", "caitiff"])
def test_a_weakness_that_does_nothing_in_a_fight_is_not_left_to_the_storyteller(rules, clan):
    assert not fracas.check(encounter(rules, {"clan": clan}))["by_hand"]


def test_a_bloodlines_weakness_is_left_to_the_storyteller(rules):
    assert fracas.check(encounter(rules, {"clan": "Salubri"}))["by_hand"] == {"Ann": ["Salubri"]}


def test_a_ghoul_does_not_have_the_clans_weakness(duel):
    assert checked(duel({"clan": "nosferatu", "kind": "ghoul"}), "Ann", "appearance", "empathy", 2) == 6


IN_CLAN = {
    "Assamite": {"celerity", "obfuscate", "quietus"},
    "Brujah": {"celerity", "potence", "presence"},
    "Follower of Set": {"obfuscate", "presence", "serpentis"},
    "Gangrel": {"animalism", "fortitude", "protean"},
    "Giovanni": {"dominate", "necromancy", "potence"},
    "Lasombra": {"dominate", "obtenebration", "potence"},
    "Malkavian": {"auspex", "dementation", "obfuscate"},
    "Nosferatu": {"animalism", "obfuscate", "potence"},
    "Ravnos": {"animalism", "chimerstry", "fortitude"},
    "Toreador": {"auspex", "celerity", "presence"},
    "Tremere": {"auspex", "dominate", "thaumaturgy"},
    "Tzimisce": {"animalism", "auspex", "vicissitude"},
    "Ventrue": {"dominate", "fortitude", "presence"},
}


@pytest.mark.parametrize(("clan", "disciplines"), IN_CLAN.items())
def test_each_clan_has_a_ready_made_vampire_who_fights_with_nothing_left_out(rules, clan, disciplines):
    document = {
        "rules": rules,
        "combatants": [{"like": clan, "side": "red"}, {"like": "neonate", "side": "blue"}],
    }
    fight = fracas.start(document, seed=1)
    held = fracas.load(document)._setup.profiles[0].held_powers
    assert f"{clan} Weakness" in [power.name for power in held]
    assert {power.discipline for power in held} - {""} <= disciplines
    fight.finish()
    assert (fight.over, fracas.check(document)["by_hand"]) == (True, {})
