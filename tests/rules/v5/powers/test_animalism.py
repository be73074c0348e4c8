import pytest

from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    armed,
    calls,
    fight,
    gifted,
    health,
    hits,
    offered,
    targets,
    traits_rolled,
    willpower,
)

ANIMAL = {"kind": "animal"}
FAMULUS = ANIMAL | {"side": "us", "famulus_of": "Ann"}


def critical(of):
    """4 successes, with no 10 on the Hunger die, whichever end that is at."""
    return [3, 10, 10] + [3] * (of - 3)


def test_a_famulus_goes_for_whoever_attacks_its_master(scripted):
    table = fight(scripted, gifted("animalism", 1, "bond famulus"), FAMULUS, {"superficial": 4}, {})
    table.dice(*MISS).rehearse("Di", "strike", "Ann").turn()
    asked = next(each for each in table.questions if each.key == "declare" and each.who is table["Bob"])
    assert asked.advice.target is table["Di"]


def test_an_order_to_a_famulus_is_a_roll_and_a_minor_action(scripted):
    table = fight(scripted, gifted("animalism", 1, "bond famulus"))
    table.says("Ann", "declare", "strike", "Bob", power="bond_famulus_order")
    table.dice(hits(2, 3), hits(0, 3), hits(0)).turn()
    assert (traits_rolled(table)[0], len(table.told("power_won"))) == ("charisma", 1)


@pytest.mark.parametrize(("dots", "size"), [(5, 8), (1, 6)])
def test_sense_the_beast_keeps_watch_if_its_pool_is_the_better(scripted, dots, size):
    table = fight(scripted, gifted("animalism", dots, "sense the beast"))
    assert not table.dice(hits(1), hits(2, size)).call("Bob", "ambush")["Bob"].unseen


@pytest.mark.parametrize(("rally", "animals"), [(6, 3), (5, 0)])
def test_feral_whispers_brings_animals_after_three_turns_who_fight_on_6_successes(scripted, rally, animals):
    table = fight(scripted, gifted("animalism", 3, "feral whispers"))
    table.says("Ann", "declare", "feral_whispers").dice(hits(5, 6), FAIL).turn().turn().turn()
    assert (len(table.scene.combatants), table["Ann"].hunger) == (2, 2)
    table.dice(hits(rally, 6)).turn()
    assert [each.side for each in table.scene.combatants[2:]] == [table["Ann"].side] * animals


def test_feral_whispers_that_fail_bring_nothing(scripted):
    table = fight(scripted, gifted("animalism", 3, "feral whispers"))
    table.says("Ann", "declare", "feral_whispers").dice(hits(2, 6), PASS).turn()
    assert table["Ann"].conditions() == []


def test_atavism_turns_an_animal_on_whoever_is_nearest_for_the_margin_and_one_turn(scripted):
    table = fight(scripted, gifted("animalism", 2, "atavism"), ANIMAL | {"engaged_with": "Ann"}, {})
    table.says("Ann", "declare", "atavism", "Bob").dice(hits(4), PASS).turn()
    assert (targets(table, "Ann", "atavism"), table["Bob"].conditions()) == (["Bob"], ["raging"])
    table.turn()
    assert (targets(table, "Bob", "strike"), table["Bob"].conditions()) == (["Ann"], [])
    assert "flee" not in offered(table, "declare", "Bob")


def test_a_critical_atavism_lasts_the_scene(scripted):
    table = fight(scripted, gifted("animalism", 2, "atavism"), ANIMAL)
    table.says("Ann", "declare", "atavism", "Bob").dice(critical(5), PASS).turn().turn().turn().turn()
    assert table["Bob"].conditions() == ["raging"]


def test_atavism_can_make_an_animal_bolt(scripted):
    table = fight(scripted, gifted("animalism", 2, "atavism"), ANIMAL)
    table.says("Ann", "declare", "atavism_bolt", "Bob").dice(hits(4), PASS).turn().turn()
    assert table["Bob"].fate == "fled"


def quelled(scripted, bob, *rolls):
    table = fight(scripted, gifted("animalism", 3, "quell the beast"), bob)
    return table.says("Ann", "declare", "quell_the_beast", "Bob").dice(*rolls, PASS).turn()


def test_a_quelled_mortal_still_dodges_and_may_flee_but_never_attacks(scripted):
    table = quelled(scripted, MORTAL, hits(2, 6), hits(1, 6)).turn().turn()
    assert {"strike", "flee"} & offered(table, "declare", "Bob").keys() == {"flee"}
    table.dice(*MISS).rehearse("Ann", "strike", "Bob")


def test_a_quelled_vampire_has_no_surge_for_the_margin_and_one_turn(scripted):
    table = quelled(scripted, {}, hits(2, 6), hits(1, 6)).turn()
    assert "surge" not in offered(table, "declare", "Bob")["strike"].extras
    assert "surge" in offered(table.turn(), "declare", "Bob")["strike"].extras


def test_a_quelled_vampire_has_no_messy_critical(scripted):
    table = quelled(scripted, {"hunger": 5}, hits(2, 6), hits(1, 6))
    table.dice(critical(5), hits(0)).rehearse("Bob", "strike", "Ann")
    assert (health(table["Ann"]), table.told("messy_critical")) == ((2, 0), [])


@pytest.mark.parametrize(("roll", "frenzied"), [(hits(4, 6), True), (critical(6), False)])
def test_only_a_critical_quells_a_frenzy_which_resists_with_3_more_dice(scripted, roll, frenzied):
    table = fight(scripted, gifted("animalism", 3, "quell the beast"))
    table.edit("set", who="Bob", values={"frenzy": "fury"}).dice(roll, hits(1, 9), PASS)
    assert table.rehearse("Ann", "quell_the_beast", "Bob")["Bob"].frenzied == frenzied


def test_one_who_looks_away_cannot_be_quelled(scripted):
    assert quelled(scripted, {"wary": True}, hits(1, 3), hits(2))["Bob"].conditions() == ["wary"]


def test_plague_of_beasts_takes_the_margin_off_skill_pools_until_a_physical_fight(scripted):
    table = fight(scripted, gifted("animalism", 3, "plague of beasts"))
    table.says("Ann", "declare", "plague_of_beasts", "Bob").dice(hits(3, 6), hits(1, 3), PASS).turn()
    table.dice(hits(0, 3), hits(0)).rehearse("Bob", "persuade", "Ann")
    table.says("Bob", "declare", "strike", "Ann").dice(*MISS).turn().turn()
    table.dice(*MISS).rehearse("Bob", "persuade", "Ann")


def test_plague_of_beasts_hinders_a_physical_skill_outside_a_fight(scripted):
    table = fight(scripted, gifted("animalism", 3, "plague of beasts"))
    table.dice(hits(3, 6), hits(1, 3), PASS).rehearse("Ann", "plague_of_beasts", "Bob")
    table.dice(hits(0, 3)).call("Bob", "test", attribute="dexterity", skill="stealth")


def hive(scripted, bob, way="unliving_hive"):
    ann = gifted("animalism", 3, "unliving hive", disciplines={"animalism": 3, "obfuscate": 2})
    return fight(scripted, ann, bob).call("Ann", "activate", item=way)


def test_a_swarm_costs_one_victim_2_dice_while_it_stays_on_them(scripted):
    table = hive(scripted, {}).says("Swarm 1", "declare", "swarm_over", "Bob").turn().turn()
    assert "strike" not in offered(table, "declare", "Swarm 1")
    table.dice(hits(0, 3), hits(0)).rehearse("Bob", "strike", "Ann")
    table.dice(hits(0), hits(0, 3)).rehearse("Ann", "strike", "Bob")
    table.call("Swarm 1", "damage", harm="fire", levels="5").dice(*MISS).rehearse("Bob", "strike", "Ann")


@pytest.mark.parametrize(("weapon", "marks"), [("", (1, 0)), ("knife", (3, 0)), ("torch", (0, 1))])
def test_a_swarm_dodges_with_8_dice_and_only_fire_is_aggravated_to_it(scripted, weapon, marks):
    table = hive(scripted, armed("knife", "torch")).dice(hits(1), hits(0, 8))
    swarm = table.rehearse("Bob", "strike", "Swarm 1", item=weapon)["Swarm 1"]
    assert (health(swarm), swarm.health()) == (marks, 5)


@pytest.mark.parametrize(("bob", "size"), [(MORTAL, 5), ({}, 3)])
def test_a_hive_adds_2_dice_to_intimidating_a_mortal(scripted, bob, size):
    table = hive(scripted, bob, "unliving_hive_menace")
    table.dice(hits(0, size), hits(0)).rehearse("Ann", "intimidate", "Bob")


@pytest.mark.parametrize("way", ["unliving_hive", "unliving_hive_menace"])
def test_a_hive_is_put_to_only_one_use_in_a_scene(scripted, way):
    assert "activate" not in calls(hive(scripted, {}, way), "Ann")


def subsumed(scripted, successes=4):
    table = fight(scripted, gifted("animalism", 4, "subsume the spirit"), ANIMAL, {})
    return table.says("Ann", "declare", "subsume_the_spirit", "Bob").dice(hits(successes, 7), PASS).turn()


@pytest.mark.parametrize(("successes", "taken"), [(4, True), (3, False)])
def test_subsume_the_spirit_takes_an_animal_on_4_successes(scripted, successes, taken):
    table = subsumed(scripted, successes)
    assert (table["Bob"].side == table["Ann"].side) == taken


def test_the_body_left_behind_is_helpless_and_harm_to_it_frees_the_animal(scripted):
    table = subsumed(scripted).says("Cy", "declare", "strike", "Ann").dice(hits(2)).turn()
    assert (table["Bob"].side, table["Ann"].conditions()) == (table["Cy"].side, [])


def test_the_death_of_a_subsumed_animal_costs_1_aggravated_willpower(scripted):
    table = subsumed(scripted).call("Bob", "damage", harm="aggravated", levels="6")
    assert (willpower(table["Ann"]), table["Ann"].conditions()) == ((0, 1), [])


def test_subsuming_a_famulus_takes_no_rouse_check(scripted):
    table = fight(scripted, gifted("animalism", 4, "bond famulus", "subsume the spirit"), FAMULUS, ANIMAL)
    table.says("Ann", "declare", "subsume_the_spirit_famulus", "Bob").dice(hits(4, 7)).turn()
    assert targets(table, "Ann", "subsume_the_spirit_famulus") == ["Bob"]
    assert table["Ann"].conditions() == ["out_of_body"]


def dominion(scripted, way, successes):
    table = fight(scripted, gifted("animalism", 5, "animal dominion"), ANIMAL, ANIMAL, {})
    return table.says("Ann", "declare", way, "Bob", "Cy").dice(hits(successes, 8), PASS, PASS).turn()


def test_animal_dominion_sends_every_animal_away_on_one_roll(scripted):
    table = dominion(scripted, "animal_dominion", 3).turn()
    assert [table["Bob"].fate, table["Cy"].fate] == ["fled", "fled"]


@pytest.mark.parametrize(("successes", "allies"), [(5, 3), (4, 1)])
def test_animal_dominion_needs_5_successes_to_make_them_fight(scripted, successes, allies):
    table = dominion(scripted, "animal_dominion_attack", successes)
    assert [each.side for each in table.scene.standing()].count(table["Ann"].side) == allies


def coaxed(scripted, way):
    table = fight(scripted, gifted("animalism", 5, "coax the bestial temper"), {}, {})
    return table.says("Ann", "declare", way, "Bob", "Cy")


def is_frenzied(table, who, successes, provocation="provoked"):
    return table.dice(hits(successes, 8)).call(who, "frenzy_test", provocation=provocation)[who].frenzied


def test_coaxing_raises_frenzy_difficulty_by_the_margin(scripted):
    table = coaxed(scripted, "coax_the_bestial_temper").dice(hits(5, 8), PASS).turn().turn()
    assert [is_frenzied(table, "Bob", 3), is_frenzied(table, "Cy", 4)] == [True, False]


@pytest.mark.parametrize("way", ["coax_the_bestial_temper", "coax_the_bestial_temper_soothe"])
def test_coaxing_ends_when_the_user_does_something_else(scripted, way):
    table = coaxed(scripted, way).dice(hits(5, 8), PASS).turn()
    table.says("Ann", "declare", "strike", "Bob").dice(*MISS).turn()
    assert [is_frenzied(table, "Bob", 1), is_frenzied(table, "Cy", 2)] == [True, False]


def test_soothing_lowers_it_and_lets_the_frenzied_test_again(scripted):
    table = coaxed(scripted, "coax_the_bestial_temper_soothe")
    assert is_frenzied(table, "Bob", 0, "touchstone_killed")
    table.dice(hits(5, 8), hits(2, 8), PASS).turn()
    assert [table["Bob"].frenzied, is_frenzied(table, "Cy", 2, "touchstone_killed")] == [False, False]


def drawn_out(scripted, bob, successes, way="drawing_out_the_beast", provocation="provoked"):
    table = fight(scripted, gifted("animalism", 5, "drawing out the beast"), bob)
    table.says("Ann", way, "yes").dice(hits(successes, 9), hits(2, 6), FAIL)
    return table.call("Ann", "frenzy_test", provocation=provocation)


@pytest.mark.parametrize(("successes", "frenzies"), [(3, ["none", "fury"]), (1, ["fury", "none"])])
def test_drawing_out_the_beast_gives_the_frenzy_to_the_loser(scripted, successes, frenzies):
    table = drawn_out(scripted, {}, successes)
    assert ([table["Ann"].frenzy, table["Bob"].frenzy], table["Ann"].hunger) == (frenzies, 2)


def test_a_mortal_can_be_given_fury_or_terror(scripted):
    assert drawn_out(scripted, MORTAL, 3)["Bob"].conditions() == ["raging"]
    table = drawn_out(scripted, MORTAL, 3, "drawing_out_the_beast_terror", "bonfire")
    assert table["Bob"].conditions() == ["flees"]


def test_a_hunger_frenzy_cannot_be_drawn_out(scripted):
    table = fight(scripted, gifted("animalism", 5, "drawing out the beast"))
    assert is_frenzied(table, "Ann", 0, "taste_of_blood")
    assert not [each for each in table.questions if each.key.startswith("drawing_out")]


@pytest.mark.parametrize(("roll", "turns"), [(hits(3), 1), (hits(4), 2), (critical(5), 0)])
def test_an_animal_bolts_for_the_margin_and_one_turn_or_on_a_critical_for_the_scene(scripted, roll, turns):
    table = fight(scripted, gifted("animalism", 2, "atavism"), ANIMAL).dice(roll, PASS)
    bob = table.rehearse("Ann", "atavism_bolt", "Bob")["Bob"]
    assert [(each.power.key, each.turns) for each in bob.in_force] == [("flees", turns)]


def test_a_failed_order_to_a_famulus_is_still_a_minor_action_and_only_for_that_turn(scripted):
    table = fight(scripted, gifted("animalism", 1, "bond famulus"))
    table.says("Ann", "declare", "strike", "Bob", power="bond_famulus_order").dice(
        hits(1, 3), hits(0, 3), hits(0)
    ).turn()
    table.says("Ann", "declare", "strike", "Bob").dice(*MISS).turn()
    assert not table.told("power_won")


def test_a_swarm_takes_one_victim_at_a_time(scripted):
    assert offered(hive(scripted, {}).turn(), "declare", "Swarm 1")["swarm_over"].most == 1
