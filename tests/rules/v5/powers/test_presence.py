import pytest

import fracas
from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    actors,
    calls,
    fight,
    gifted,
    health,
    hits,
    offered,
    traits_rolled,
    willpower,
)

WARY = {"wary": True}
FRIEND = {"side": "us"}
CRITICAL = [10, 10, 3, 3, 3, 3]


def charmer(dots, *powers, others=None, **sheet):
    return gifted("presence", dots, *powers, disciplines={"presence": dots} | (others or {}), **sheet)


def showing(scripted, power, *others, **options):
    table = fight(scripted, charmer(2, "awe", "daunt"), *others, **options)
    return table.call("Ann", "activate", item=power)


def rolls(table, skill, size):
    return table.dice(hits(1, size)).call("Ann", "test", attribute="charisma", skill=skill)


def can_act(table, who="Bob"):
    return "strike" in offered(table.turn(), "declare", who)


def test_awe_adds_presence_to_persuasion_and_performance(scripted):
    table = fight(scripted, charmer(2, "awe"), conflict="social")
    table.says("Ann", "declare", "persuade", "Bob", power="awe").dice(hits(3, 7), hits(0)).turn()
    rolls(rolls(table, "performance", 5), "intimidation", 3)
    assert (willpower(table["Bob"]), table["Ann"].hunger) == ((3, 0), 1)


@pytest.mark.parametrize(("resisted", "size"), [(1, 7), (3, 5)])
def test_someone_who_notices_awe_has_one_chance_to_resist_it_for_themselves(scripted, resisted, size):
    table = showing(scripted, "awe", WARY, {}).dice(hits(2), hits(resisted))
    for _ in range(2):
        table.dice(hits(0, size), hits(0)).rehearse("Ann", "persuade", "Bob")
    table.dice(hits(0, 7), hits(0)).rehearse("Ann", "persuade", "Cy")
    assert [traits_rolled(table, at) for at in (0, 1)] == [
        ["manipulation", "presence"],
        ["composure", "intelligence"],
    ]


def test_awe_and_daunt_each_end_the_other(scripted):
    table = showing(scripted, "awe").call("Ann", "activate", item="daunt")
    assert rolls(rolls(table, "intimidation", 5), "persuasion", 5)["Ann"].conditions() == ["daunt"]
    assert table.call("Ann", "activate", item="awe")["Ann"].conditions() == ["awe"]


@pytest.mark.parametrize("power", ["awe", "daunt"])
def test_awe_and_daunt_end_once_a_physical_fight_is_on(scripted, power):
    table = showing(scripted, power).says("Ann", "declare", "strike", "Bob").dice(*MISS).turn().turn()
    assert (table["Ann"].conditions(), "activate" in calls(table, "Ann")) == ([], False)


def test_once_a_physical_fight_is_on_only_dread_gaze_and_majesty_can_be_used(scripted):
    powers = ["awe", "daunt", "dread gaze", "entrancement", "clear the field", "majesty"]
    table = fight(scripted, charmer(5, *powers, others={"dominate": 3}, engaged_with="Bob")).turn()
    offers = offered(table, "declare", "Ann")
    assert {"dread_gaze", "entrancement", "clear_the_field"} & set(offers) == {"dread_gaze"}
    assert offers["wait"].extras["power"] == ["majesty"]


def test_an_attacker_who_fails_against_daunt_loses_the_action(scripted):
    table = showing(scripted, "daunt").says("Bob", "declare", "strike", "Ann").dice(hits(1, 6)).turn()
    assert (traits_rolled(table), len(table.told("attack_stopped"))) == (["resolve", "composure"], 1)


def test_an_attack_that_daunt_stops_starts_no_fight_and_must_be_rolled_for_again(scripted):
    table = showing(scripted, "daunt")
    for _ in range(2):
        table.says("Bob", "declare", "strike", "Ann").dice(hits(1, 6)).turn()
    assert len(table.told("attack_stopped")) == 2


def test_one_pass_against_daunt_is_enough(scripted):
    table = showing(scripted, "daunt").dice(hits(2, 6))
    for _ in range(2):
        table.dice(hits(2), hits(0)).rehearse("Bob", "strike", "Ann")
    assert health(table["Ann"]) == (2, 0)


def test_daunt_stops_no_argument_and_nobody_once_the_user_has_attacked(scripted):
    table = showing(scripted, "daunt").dice(*MISS).rehearse("Bob", "persuade", "Ann")
    table.dice(*MISS).rehearse("Ann", "strike", "Bob").dice(hits(2), hits(0)).rehearse("Bob", "strike", "Ann")
    assert health(table["Ann"]) == (1, 0)


def staring(scripted, bob, *contest):
    table = fight(scripted, charmer(2, "eyes of the serpent", others={"protean": 1}), bob, FRIEND)
    return table.says("Ann", "declare", "eyes_of_the_serpent", "Bob").dice(*contest)


def test_the_serpents_eyes_hold_a_mortal_with_no_roll_while_the_user_does_nothing_else(scripted):
    table = staring(scripted, MORTAL).turn()
    assert [can_act(table), can_act(table)] == [False, False]
    assert can_act(table.says("Ann", "declare", "persuade", "Bob").dice(*MISS).turn())


def test_someone_held_by_the_serpents_eyes_cannot_dodge_and_damage_frees_them(scripted):
    table = staring(scripted, MORTAL).turn().dice(hits(3)).rehearse("Cy", "strike", "Bob")
    assert (health(table["Bob"]), can_act(table), table["Ann"].conditions()) == ((2, 0), True, [])


@pytest.mark.parametrize(("resisted", "free"), [(1, False), (2, True)])
def test_a_vampire_resists_the_serpents_eyes(scripted, resisted, free):
    assert can_act(staring(scripted, {}, hits(2), hits(resisted, 6)).turn()) is free


def test_a_vampire_may_pay_one_willpower_to_be_free_of_the_stare_from_the_second_turn(scripted):
    table = staring(scripted, {}, hits(2), hits(0, 6)).says("Bob", "declare", "persuade", "Ann")
    table.says("Bob", "break_the_stare", "yes").turn()
    assert "Bob" not in actors(table)
    assert (can_act(table), willpower(table["Bob"])) == (True, (1, 0))


def test_the_serpents_eyes_must_be_met_even_with_melpominee(scripted):
    ann = charmer(2, "eyes of the serpent", "melpominee", others={"protean": 1})
    table = fight(scripted, ann, MORTAL | WARY).dice(hits(0, 3), hits(1))
    assert table.rehearse("Ann", "eyes_of_the_serpent", "Bob")["Bob"].imposed() == []


def blind(table):
    """A Crippling Injury of 9, which the Storyteller puts in the eyes."""
    table.says("Bob", "maimed", "blinded").dice([9]).call("Bob", "damage", harm="superficial", levels="1")
    return table.edit("set", who="Bob", values={"superficial": 0, "aggravated": 0})


@pytest.mark.parametrize(("powers", "reached"), [([], ["Cy"]), (["melpominee"], ["Bob", "Cy"])])
def test_with_melpominee_presence_reaches_someone_who_cannot_see(scripted, powers, reached):
    table = blind(fight(scripted, charmer(3, "dread gaze", *powers), {"superficial": 6}, {})).turn()
    assert [each.profile.name for each in offered(table, "declare", "Ann")["dread_gaze"].targets] == reached


@pytest.mark.parametrize(
    ("powers", "dice"), [([], [hits(0, 2), hits(0)]), (["melpominee"], [hits(3, 8), hits(0, 6)])]
)
def test_majesty_stops_someone_who_cannot_see_only_with_melpominee(scripted, powers, dice):
    table = blind(fight(scripted, charmer(5, "majesty", *powers), {"superficial": 6}))
    table.dice(PASS, PASS).call("Ann", "activate", item="majesty").dice(*dice).rehearse(
        "Bob", "strike", "Ann"
    )
    assert len(table.told("attack_stopped")) == len(powers)


def gazing(scripted, bob, mine, theirs, *after):
    table = fight(scripted, charmer(3, "dread gaze"), bob).says("Ann", "declare", "dread_gaze", "Bob")
    return table.says("Bob", "declare", "persuade", "Ann").dice(mine, hits(theirs, 6), *after)


def test_a_mortal_who_beats_dread_gaze_still_only_defends_for_a_turn(scripted):
    table = gazing(scripted, MORTAL, hits(1, 6), 3, FAIL).turn()
    assert (actors(table), table["Ann"].hunger, can_act(table)) == (["Ann"], 2, True)


def test_a_mortal_beaten_by_dread_gaze_flees(scripted):
    assert gazing(scripted, MORTAL, hits(3, 6), 1, PASS).turn()["Bob"].fate == "fled"


def test_a_mortal_freezes_for_a_turn_on_a_critical(scripted):
    table = fight(scripted, charmer(3, "dread gaze"), MORTAL).dice(CRITICAL, hits(0, 6), PASS)
    table.rehearse("Ann", "dread_gaze", "Bob").dice(hits(3)).rehearse("Ann", "strike", "Bob")
    assert (health(table["Bob"]), can_act(table), can_act(table)) == ((2, 0), False, True)


def test_a_vampire_beaten_by_dread_gaze_only_defends_for_a_turn(scripted):
    table = gazing(scripted, {}, hits(3, 6), 1, PASS).turn()
    assert (actors(table), can_act(table)) == (["Ann"], True)


def test_a_vampire_may_pay_the_margin_in_willpower_to_act_under_dread_gaze(scripted):
    table = gazing(scripted, {}, hits(4, 6), 1, PASS, *MISS).says("Bob", "pay_willpower", "yes").turn()
    assert (actors(table), willpower(table["Bob"])) == (["Ann", "Bob"], (3, 0))


def test_a_vampire_who_beats_dread_gaze_is_unmoved(scripted):
    assert actors(gazing(scripted, {}, hits(1, 6), 3, PASS, *MISS).turn()) == ["Ann", "Bob"]


@pytest.mark.parametrize(("successes", "frenzied"), [(2, True), (3, False)])
def test_a_critical_dread_gaze_calls_for_a_test_of_terror_at_3(scripted, successes, frenzied):
    table = fight(scripted, charmer(3, "dread gaze")).dice(CRITICAL, hits(0, 6), hits(successes, 8), PASS)
    assert (table.rehearse("Ann", "dread_gaze", "Bob")["Bob"].frenzy == "terror") is frenzied


def test_a_vampire_who_has_already_struck_loses_the_next_turn_to_dread_gaze(scripted):
    table = fight(scripted, charmer(3, "dread gaze")).says("Ann", "declare", "dread_gaze", "Bob")
    table.says("Bob", "declare", "strike", "Ann").dice(*MISS, hits(3, 6), hits(1, 6), PASS).turn()
    assert [can_act(table), can_act(table)] == [False, True]


def entranced(scripted, bob=None):
    table = fight(scripted, charmer(3, "entrancement", "awe"), bob or {}, FRIEND, conflict="social")
    return table.says("Ann", "declare", "entrancement", "Bob").dice(hits(3, 6), hits(1, 6), FAIL).turn()


def test_entrancement_adds_presence_to_the_users_social_pools_against_the_target(scripted):
    table = entranced(scripted).dice(hits(0, 8), hits(0)).rehearse("Ann", "persuade", "Bob")
    for who, action, target in [
        ("Cy", "persuade", "Bob"),
        ("Ann", "persuade", "Cy"),
        ("Ann", "outwit", "Bob"),
    ]:
        table.dice(*MISS).rehearse(who, action, target)
    assert (table["Bob"].imposed(), table["Ann"].hunger) == (["entrancement"], 2)


def test_awe_and_entrancement_do_not_stack(scripted):
    table = entranced(scripted).call("Ann", "activate", item="awe")
    table.dice(hits(0, 8), hits(0)).rehearse("Ann", "persuade", "Bob")


@pytest.mark.parametrize(("resisted", "left"), [(1, ["entrancement"]), (3, [])])
def test_harming_the_entranced_forces_the_contest_again(scripted, resisted, left):
    table = entranced(scripted).dice(hits(1, 8), hits(0), hits(2, 9), hits(resisted, 6))
    assert table.rehearse("Ann", "persuade", "Bob")["Bob"].imposed() == left


def test_clear_the_field_sends_away_those_who_are_chosen_and_beaten(scripted):
    table = fight(scripted, charmer(3, "clear the field", others={"dominate": 3}), {}, {}, {})
    table.says("Ann", "declare", "clear_the_field", "Bob", "Cy").dice(
        hits(3, 6), hits(2, 6), hits(3), FAIL
    ).turn()
    assert [table[who].fate == "fled" for who in ("Bob", "Cy", "Di")] == [True, False, False]
    assert (traits_rolled(table), table["Ann"].hunger) == (["composure", "presence"], 2)


def test_with_irresistible_voice_dominate_needs_no_eye_contact(scripted):
    table = fight(scripted, charmer(4, "irresistible voice", "compel", others={"dominate": 2}), WARY)
    assert table.dice(hits(2), hits(1)).rehearse("Ann", "compel", "Bob")["Bob"].imposed() == ["loses_action"]


def majestic(scripted, bob=None):
    table = fight(scripted, charmer(5, "majesty"), bob or {}).dice(FAIL, FAIL)
    return table.call("Ann", "activate", item="majesty")


def dares(table, *dice, action="strike"):
    return table.says("Bob", "declare", action, "Ann").dice(*dice).turn()


@pytest.mark.parametrize("action", ["strike", "persuade", "outwit", "compel"])
def test_nobody_acts_against_majesty_without_winning_the_contest(scripted, action):
    table = majestic(scripted, gifted("dominate", 1, "compel"))
    for resisted in (1, 2):
        dares(table, hits(2, 8), hits(resisted, 6), action=action)
    assert (len(table.told("attack_stopped")), table["Ann"].hunger) == (2, 3)


@pytest.mark.parametrize("margin", [1, 2])
def test_a_win_against_majesty_frees_for_one_turn_more_than_the_margin(scripted, margin):
    table = dares(majestic(scripted), hits(1, 8), hits(1 + margin, 6), *MISS)
    for _ in range(margin):
        dares(table, *MISS)
    assert len(dares(table, hits(2, 8), hits(0, 6)).told("attack_stopped")) == 1


def test_a_critical_against_majesty_frees_for_the_scene(scripted):
    table = dares(majestic(scripted), hits(3, 8), CRITICAL, *MISS)
    for _ in range(4):
        dares(table, *MISS)
    assert not table.told("attack_stopped")


def test_majesty_lets_anyone_dodge(scripted):
    table = majestic(scripted).dice(hits(1), hits(3)).rehearse("Ann", "strike", "Bob")
    assert health(table["Bob"]) == (0, 0)


@pytest.mark.parametrize(
    ("says", "levels"),
    [
        (
            "Does nothing in a fight",
            {"lingering_kiss": 2, "invigorating_display": 3, "passion_leech": 3, "thrown_voice": 3}
            | {"magnum_opus": 4, "suffuse_the_edifice": 4, "summon": 4, "star_magnetism": 5},
        ),
        (
            "The Storyteller applies it by hand",
            {"predators_lure": 2, "true_loves_face": 3, "inflame_desire": 4, "wingman": 4},
        ),
    ],
)
def test_the_powers_with_no_figures_are_listed_at_their_levels(says, levels):
    powers = fracas.describe("v5")["powers"]
    for name, level in levels.items():
        assert powers[name].startswith(f"Presence {level}. {says}")


def test_daunt_does_not_stop_someone_who_cannot_see(scripted):
    table = showing(scripted, "daunt", {"injuries": ["blinded"]}).dice(hits(2, 2), hits(0))
    assert health(table.rehearse("Bob", "strike", "Ann")["Ann"]) == (1, 0)


def test_a_mortal_cannot_pay_to_break_the_stare(scripted):
    table = staring(scripted, MORTAL).turn().turn()
    assert "break_the_stare" not in [each.key for each in table.questions]


def test_dread_gaze_that_works_on_a_tie_still_costs_one_willpower_to_shrug_off(scripted):
    table = fight(scripted, charmer(3, "dread gaze"), power_tie="works").says("Bob", "pay_willpower", "yes")
    bob = table.dice(hits(2, 6), hits(2, 6), PASS).rehearse("Ann", "dread_gaze", "Bob")["Bob"]
    assert (willpower(bob), bob.imposed()) == ((1, 0), [])


def test_entrancement_ends_once_a_physical_fight_is_on(scripted):
    table = entranced(scripted).says("Cy", "declare", "strike", "Bob").dice(*MISS).turn().turn()
    assert table["Bob"].imposed() == []
