import pytest

import fracas
from tests.rules.v5.cast import (
    FAIL,
    MORTAL,
    PASS,
    actors,
    armed,
    fight,
    gifted,
    health,
    hits,
    offered,
    traits_rolled,
    willpower,
)

WIN, LOSS, MISS = [hits(3), hits(1)], [hits(1), hits(3)], [hits(0), hits(0)]
UNREADY = MORTAL | {"unready": True}


def master(dots, *powers, others=None, **sheet):
    """Their Charisma and Manipulation make each pool of Dominate 5 dice, or 6 at five dots."""
    talk = dict.fromkeys(["charisma", "manipulation"], max(1, 5 - dots))
    disciplines = {"dominate": dots} | (others or {})
    return gifted("dominate", dots, *powers, disciplines=disciplines, traits=talk) | sheet


def targets(table, power):
    offer = offered(table, "declare", "Ann").get(power)
    return [who.profile.name for who in offer.targets] if offer else []


def test_compel_takes_one_action_and_costs_nothing(scripted):
    table = fight(scripted, master(2, "compel")).says("Ann", "declare", "compel", "Bob")
    table.says("Bob", "declare", "persuade", "Ann").dice(*WIN).turn()
    assert (actors(table), table["Ann"].hunger) == (["Ann"], 1)
    assert [traits_rolled(table, at) for at in (0, 1)] == [
        ["charisma", "dominate"],
        ["intelligence", "resolve"],
    ]
    table.says("Bob", "declare", "persuade", "Ann").dice(hits(2), hits(0)).turn()
    assert willpower(table["Ann"]) == (2, 0)


def test_someone_compelled_after_acting_loses_the_next_turns_action(scripted):
    table = fight(scripted, master(2, "compel")).says("Ann", "declare", "compel", "Bob")
    table.says("Bob", "declare", "strike", "Ann").dice(*MISS, *WIN).turn().turn()
    assert list(offered(table, "declare", "Bob")) == ["wait"]
    assert "strike" in offered(table.turn(), "declare", "Bob")


def test_someone_compelled_can_dodge_but_not_fight_back(scripted):
    table = fight(scripted, master(2, "compel")).dice(*WIN).rehearse("Ann", "compel", "Bob")
    table.dice(*MISS).rehearse("Ann", "strike", "Bob")
    assert list(offered(table, "defend", "Bob")) == ["dodge", "none"]


@pytest.mark.parametrize(("tie", "left"), [("fails", []), ("works", ["loses_action"])])
def test_a_tied_order_goes_by_the_option(scripted, tie, left):
    table = fight(scripted, master(2, "compel"), power_tie=tie).dice(hits(2), hits(2))
    assert table.rehearse("Ann", "compel", "Bob")["Bob"].conditions() == left


def test_a_dropped_weapon_is_picked_up_for_two_dice(scripted):
    table = fight(scripted, master(2, "compel"), armed("pistol"))
    table.says("Ann", "declare", "compel_drop_it", "Bob").dice(*WIN).turn().turn()
    assert "shoot" not in offered(table, "declare", "Bob")
    table.call("Bob", "activate", item="pick_up_the_weapon")
    table.says("Bob", "declare", "shoot", "Ann").dice(hits(0, 3), hits(0)).turn()


def test_someone_ordered_down_loses_an_action_and_two_dice_of_the_next(scripted):
    table = fight(scripted, master(2, "compel")).says("Ann", "declare", "compel_get_down", "Bob")
    table.dice(*WIN).turn()
    for size in (3, 5):
        table.says("Bob", "declare", "strike", "Ann").dice(hits(0, size), hits(0)).turn()


@pytest.mark.parametrize(("staring", "then", "left"), [(2, WIN, ["loses_action"]), (1, [], [])])
def test_eyes_that_avoid_the_user_must_be_caught_first(scripted, staring, then, left):
    table = fight(scripted, master(2, "compel"), {"wary": True}).dice(hits(staring, 3), hits(1), *then)
    assert table.rehearse("Ann", "compel", "Bob")["Bob"].imposed() == left
    assert [traits_rolled(table, at) for at in (0, 1)] == [["resolve", "intimidation"], ["wits", "awareness"]]


def test_dominate_cannot_reach_someone_who_perceives_nobody(scripted):
    ann = master(2, "compel", "seclusion", others={"obfuscate": 4})
    table = fight(scripted, ann, {}, {}).dice(hits(3, 7), hits(0), PASS).rehearse("Ann", "seclusion", "Bob")
    assert targets(table.turn(), "compel") == ["Cy"]


@pytest.mark.parametrize("power", ["compel", "mesmerize", "mass_manipulation", "terminal_decree"])
def test_in_a_brawl_dominate_reaches_only_those_engaging_the_user(scripted, power):
    table = fight(scripted, master(5, power), {}, {"engaged_with": "Ann"}).turn()
    assert targets(table, power) == ["Cy"]


@pytest.mark.parametrize(("bob", "rolls"), [(UNREADY, []), (MORTAL, WIN), ({"unready": True}, WIN)])
def test_only_an_unready_mortal_gets_no_roll(scripted, bob, rolls):
    table = fight(scripted, master(2, "compel"), bob).dice(*rolls)
    assert table.rehearse("Ann", "compel", "Bob")["Bob"].imposed() == ["loses_action"]


def test_a_lower_generation_cancels_dominate_for_one_willpower(scripted):
    table = fight(scripted, master(2, "mesmerize"), {"generation": 12}).says("Bob", "pay_willpower", "yes")
    bob = table.dice(FAIL).rehearse("Ann", "mesmerize", "Bob")["Bob"]
    assert (bob.imposed(), willpower(bob), table["Ann"].hunger) == ([], (1, 0), 2)


@pytest.mark.parametrize(("bob", "asked"), [({"generation": 12}, 1), ({}, 0), ({"generation": 14}, 0)])
def test_only_a_lower_generation_is_given_the_choice(scripted, bob, asked):
    table = fight(scripted, master(2, "compel"), bob).dice(*WIN).rehearse("Ann", "compel", "Bob")
    assert [each.key for each in table.questions].count("pay_willpower") == asked
    assert table["Bob"].imposed() == ["loses_action"]


@pytest.mark.parametrize(("successes", "left"), [(0, ["Cy"]), (1, ["Bob", "Cy"])])
def test_a_total_failure_puts_that_target_beyond_all_the_users_dominate(scripted, successes, left):
    table = fight(scripted, master(2, "compel", "mesmerize"), {}, {}).dice(hits(successes), hits(2))
    table.rehearse("Ann", "compel", "Bob").turn()
    assert targets(table, "compel") == targets(table, "mesmerize") == left


def test_one_users_total_failure_does_not_hinder_another(scripted):
    table = fight(scripted, master(2, "compel"), {}, master(2, "compel", side="us")).dice(
        hits(0), hits(2), *WIN
    )
    table.rehearse("Ann", "compel", "Bob").rehearse("Cy", "compel", "Bob")
    assert "loses_action" in table["Bob"].imposed()


def test_the_frenzied_resist_with_three_more_dice(scripted):
    table = fight(scripted, master(2, "compel")).edit("set", who="Bob", values={"frenzy": "fury"})
    assert table.dice(hits(3), hits(4, 8)).rehearse("Ann", "compel", "Bob")["Bob"].imposed() == []


def test_slavish_devotion_takes_fortitude_from_the_dominate_of_others(scripted):
    ann = master(2, "compel", "slavish devotion", others={"fortitude": 3})
    table = fight(scripted, ann, {}, master(2, "compel")).dice(*LOSS).rehearse("Cy", "compel", "Bob")
    table.dice(*WIN).rehearse("Ann", "compel", "Bob")
    table.dice(hits(1, 2), hits(3)).rehearse("Cy", "compel", "Bob")
    table.dice(*MISS).rehearse("Cy", "persuade", "Bob")
    table.dice(*WIN).rehearse("Ann", "compel", "Bob")


def mesmerized(scripted, bob=None):
    table = fight(scripted, master(2, "mesmerize"), bob or {}).says("Ann", "declare", "mesmerize", "Bob")
    return table.dice(*([] if bob else WIN), FAIL).turn()


def test_someone_mesmerized_stands_idle_turn_after_turn(scripted):
    table = mesmerized(scripted).turn().turn()
    assert (list(offered(table, "declare", "Bob")), table["Ann"].hunger) == (["wait"], 2)
    assert traits_rolled(table) == ["manipulation", "dominate"]


@pytest.mark.parametrize(("again", "left"), [(WIN, ["mesmerize"]), (LOSS, [])])
def test_mesmerize_is_contested_again_when_the_target_is_hurt(scripted, again, left):
    table = mesmerized(scripted).dice(*MISS).rehearse("Ann", "strike", "Bob")
    assert table.dice(*WIN, *again).rehearse("Ann", "strike", "Bob")["Bob"].imposed() == left


def test_an_unready_mortal_contests_mesmerize_once_hurt(scripted):
    table = mesmerized(scripted, UNREADY).dice(*WIN, *LOSS)
    assert table.rehearse("Ann", "strike", "Bob")["Bob"].imposed() == []


def test_someone_mesmerized_to_leave_leaves(scripted):
    table = fight(scripted, master(2, "mesmerize")).says("Ann", "declare", "mesmerize_leave", "Bob")
    table.says("Bob", "declare", "persuade", "Ann").dice(*WIN, PASS).turn()
    assert table["Bob"].fate == "fled"


def maddener(scripted, *others):
    return fight(scripted, master(2, "dementation", others={"obfuscate": 2}), *others, conflict="social")


def test_dementation_costs_one_rouse_check_a_victim_and_wears_down_willpower(scripted):
    table = maddener(scripted, {}, {}).says("Ann", "declare", "dementation", "Bob").dice(*WIN, FAIL).turn()
    table.says("Ann", "declare", "dementation_press_on", "Bob").dice(hits(2), hits(1)).turn()
    assert (willpower(table["Bob"]), table["Ann"].hunger) == ((3, 0), 2)
    assert (targets(table, "dementation"), targets(table, "dementation_press_on")) == (["Cy"], ["Bob"])
    assert traits_rolled(table, 1) == ["composure", "intelligence"]


@pytest.mark.parametrize(("marked", "broken"), [(3, False), (4, True)])
def test_a_mortal_impaired_by_dementation_breaks_down(scripted, marked, broken):
    table = maddener(scripted, MORTAL | {"willpower_superficial": marked}).dice(*WIN, PASS)
    assert (table.rehearse("Ann", "dementation", "Bob")["Bob"].fate == "broken") is broken


def test_a_vampire_impaired_by_dementation_takes_the_compulsion_that_the_user_picks(scripted):
    table = maddener(scripted, {"willpower_superficial": 4}).says(
        "Ann", "inflict_compulsion", "paranoia_compulsion"
    )
    bob = table.dice(*WIN, PASS).rehearse("Ann", "dementation", "Bob")["Bob"]
    assert not bob.out
    assert any("paranoia" in each for each in bob.conditions())


def test_a_lower_generation_can_cancel_each_round_of_dementation(scripted):
    table = maddener(scripted, {"generation": 9}).dice(PASS)
    for way in ("dementation", "dementation_press_on"):
        table.says("Ann", "declare", way, "Bob").says("Bob", "pay_willpower", "yes").turn()
    assert willpower(table["Bob"]) == (2, 0)


def test_dementation_can_be_tried_again_on_someone_who_looked_away(scripted):
    table = maddener(scripted, {"wary": True}).says("Ann", "declare", "dementation", "Bob")
    table.dice(hits(0, 3), hits(1), PASS).turn().turn()
    assert targets(table, "dementation") + targets(table, "dementation_press_on") == ["Bob"]


def ancestor(scripted, *others):
    ann = master(4, "ancestral dominion", others={"blood_sorcery": 2}, clan="tremere", generation=10)
    return fight(scripted, ann, *others)


def test_ancestral_dominion_needs_no_eyes_and_is_resisted_with_a_die_a_generation(scripted):
    table = ancestor(scripted, {"clan": "tremere", "generation": 12, "wary": True})
    table.dice(hits(3), hits(1, 8), FAIL).rehearse("Ann", "ancestral_dominion", "Bob").turn()
    assert (list(offered(table, "declare", "Bob")), table["Ann"].hunger) == (["wait"], 2)


def test_ancestral_dominion_reaches_only_descendants(scripted):
    table = ancestor(scripted, {"clan": "tremere"}, {"clan": "tremere", "generation": 10}, {"clan": "brujah"})
    assert targets(table.turn(), "ancestral_dominion") == ["Bob"]


SUGGESTER = master(4, "implant suggestion", others={"presence": 1})


def test_an_implanted_suggestion_keeps_the_target_off_the_user_until_hurt(scripted):
    table = fight(scripted, SUGGESTER, {}, {"side": "us"}).dice(hits(3), hits(1, 6), PASS)
    table.rehearse("Ann", "implant_suggestion", "Bob").turn()
    assert offered(table, "declare", "Bob")["strike"].targets == [table["Cy"]]
    table.dice(*WIN).rehearse("Cy", "strike", "Bob").turn()
    assert table["Ann"] in offered(table, "declare", "Bob")["strike"].targets


@pytest.mark.parametrize(("bob", "rolls"), [({}, [hits(3), hits(1, 6)]), (UNREADY, [])])
def test_an_implanted_suggestion_wins_a_social_conflict(scripted, bob, rolls):
    table = fight(scripted, SUGGESTER, bob, conflict="social")
    table.says("Ann", "declare", "implant_suggestion_concede", "Bob").dice(*rolls, PASS).turn()
    assert (table["Bob"].fate, table.scene.winning_side()) == ("conceded", "us")


def test_nobody_is_talked_into_conceding_a_physical_conflict(scripted):
    table = fight(scripted, SUGGESTER).turn()
    assert (targets(table, "implant_suggestion"), targets(table, "implant_suggestion_concede")) == (
        ["Bob"],
        [],
    )


@pytest.mark.parametrize(("resisted", "left"), [(2, ["loses_action"]), (3, [])])
def test_mass_manipulation_is_one_roll_against_the_best_resistance(scripted, resisted, left):
    table = fight(scripted, master(5, "compel", "mass manipulation"), {}, {"traits": {"resolve": 5}})
    table.dice(hits(3, 6), hits(resisted, 7), FAIL).rehearse("Ann", "mass_manipulation", "Bob", "Cy")
    assert (table["Bob"].imposed(), table["Cy"].imposed(), table["Ann"].hunger) == (left, left, 2)


def test_mass_manipulation_adds_a_rouse_check_to_mesmerize(scripted):
    table = fight(scripted, master(5, "mesmerize", "mass manipulation"), {}, {})
    table.says("Ann", "declare", "mass_manipulation_mesmerize", "Bob", "Cy")
    table.dice(hits(3, 6), hits(0), FAIL, FAIL).turn().turn()
    assert [list(offered(table, "declare", who)) for who in ("Bob", "Cy")] == [["wait"], ["wait"]]
    assert table["Ann"].hunger == 3


def test_mass_manipulation_spreads_only_a_power_that_the_user_has(scripted):
    table = fight(scripted, master(5, "compel", "mesmerize", "mass manipulation")).turn()
    ways = [kind for kind in offered(table, "declare", "Ann") if kind.startswith("mass")]
    assert ways == ["mass_manipulation", "mass_manipulation_mesmerize"]


def test_a_lower_generation_buys_only_themselves_out_of_mass_manipulation(scripted):
    table = fight(scripted, master(5, "compel", "mass manipulation"), {"generation": 9}, {})
    table.says("Bob", "pay_willpower", "yes").dice(hits(3, 6), hits(0), PASS)
    table.rehearse("Ann", "mass_manipulation", "Bob", "Cy")
    assert (table["Bob"].imposed(), table["Cy"].imposed()) == ([], ["loses_action"])


def test_terminal_decree_is_always_contested_and_turns_a_weapon_on_its_owner(scripted):
    table = fight(scripted, master(5, "terminal decree"), armed("pistol", **UNREADY))
    table.says("Ann", "declare", "terminal_decree", "Bob").dice(hits(3, 6), hits(1), hits(3)).turn()
    assert (health(table["Bob"]), table["Ann"].stains, table["Ann"].hunger) == ((0, 5), 1, 1)


def test_a_terminal_decree_that_is_resisted_earns_no_stain(scripted):
    table = fight(scripted, master(5, "terminal decree")).dice(hits(1, 6), hits(3))
    table.rehearse("Ann", "terminal_decree", "Bob")
    assert (health(table["Bob"]), table["Ann"].stains) == ((0, 0), 0)


@pytest.mark.parametrize(
    ("says", "levels"),
    [
        (
            "Does nothing in a fight",
            {"cloud_memory": 1, "domitors_favor": 2, "the_forgetful_mind": 3, "submerged_directive": 3}
            | {"rationalize": 4, "tabula_rasa": 4, "lethes_call": 5},
        ),
        ("The Storyteller applies it by hand", {"the_stolen_voice": 2, "chain_of_command": 3}),
    ],
)
def test_the_powers_with_no_figures_are_listed_at_their_levels(says, levels):
    powers = fracas.describe("v5")["powers"]
    for name, level in levels.items():
        assert powers[name].startswith(f"Dominate {level}. {says}")


@pytest.mark.parametrize("way", ["compel_drop_it", "compel_get_down"])
def test_an_order_to_drop_a_weapon_or_get_down_takes_the_action(scripted, way):
    table = fight(scripted, master(2, "compel")).dice(*WIN).rehearse("Ann", way, "Bob")
    assert "loses_action" in table["Bob"].imposed()


def test_a_descendant_can_be_sent_away_but_in_a_brawl_only_if_engaging_the_user(scripted):
    childe = {"clan": "tremere", "generation": 11}
    table = ancestor(scripted, childe | {"engaged_with": "Ann"}, childe).turn()
    assert targets(table, "ancestral_dominion_leave") == ["Bob"]
    table.dice(hits(3), hits(1, 7), PASS).rehearse("Ann", "ancestral_dominion_leave", "Bob")
    assert table.turn()["Bob"].fate == "fled"


def test_mass_manipulation_implants_a_suggestion_in_all_against_the_best_resistance(scripted):
    ann = master(5, "implant suggestion", "mass manipulation", others={"presence": 1})
    table = fight(scripted, ann, {}, {"traits": {"resolve": 5}}).dice(hits(3, 6), hits(2, 8), PASS, PASS)
    table.rehearse("Ann", "mass_manipulation_implant_suggestion", "Bob", "Cy").turn()
    assert [offered(table, "declare", who)["strike"].targets for who in ("Bob", "Cy")] == [
        [table["Cy"]],
        [table["Bob"]],
    ]


def test_a_deadly_order_takes_the_targets_action(scripted):
    table = fight(scripted, master(5, "terminal decree")).dice(hits(3, 6), hits(1), hits(0))
    assert table.rehearse("Ann", "terminal_decree", "Bob")["Bob"].imposed() == ["loses_action"]
