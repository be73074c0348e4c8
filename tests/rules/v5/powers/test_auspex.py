import pytest

from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    actors,
    armed,
    fight,
    gifted,
    health,
    hits,
    targets,
    willpower,
)

FRIEND = {"side": "us"}
HIDDEN = {"disciplines": {"obfuscate": 2}, "active": ["hidden"]}


def amalgam(dots, *powers, **others):
    return gifted("auspex", dots, *powers, disciplines={"auspex": dots} | others)


def test_heightened_senses_add_auspex_against_surprise_and_see_in_the_dark(scripted):
    table = fight(scripted, gifted("auspex", 3, "heightened senses"), light="dark")
    table.dice(hits(0), hits(0, 9)).call("Bob", "ambush").dice(*MISS).rehearse("Ann", "strike", "Bob")


def test_heightened_senses_count_in_finding_the_best_watcher(scripted):
    table = fight(scripted, {}, {}, gifted("auspex", 3, "heightened senses"))
    table.dice(hits(0), hits(0, 7)).call("Ann", "ambush")


@pytest.mark.parametrize(("successes", "overwhelmed"), [(2, True), (3, False)])
def test_a_flash_overwhelms_heightened_senses_on_a_failed_roll(scripted, successes, overwhelmed):
    table = fight(scripted, gifted("auspex", 2, "heightened senses"), armed("flash grenade"))
    table.dice(hits(1), hits(successes, 7), hits(3)).rehearse("Bob", "throw", "Ann")
    table.dice(hits(0), hits(0, 5 if overwhelmed else 8)).call("Bob", "ambush")


@pytest.mark.parametrize(("successes", "seen"), [(3, ["Bob"]), (1, [])])
def test_sense_the_unseen_gets_one_roll_to_notice_a_hidden_foe(scripted, successes, seen):
    table = fight(scripted, gifted("auspex", 2, "sense the unseen"), HIDDEN)
    table.dice(hits(successes, 6), hits(2)).turn().turn()
    assert targets(table, "Ann", "strike") == seen


def test_a_search_is_resolve_and_auspex_and_finds_the_foe_for_the_searcher_alone(scripted):
    table = fight(scripted, gifted("auspex", 4, "sense the unseen"), HIDDEN, FRIEND)
    table.says("Ann", "declare", "sense_the_unseen_search").dice(hits(0, 8), hits(1), hits(2, 7), hits(1))
    table.turn().turn()
    assert ["Bob" in targets(table, who, "strike") for who in ("Ann", "Cy")] == [True, False]


@pytest.mark.parametrize(("powers", "seen"), [(["sense the unseen"], ["Bob"]), ([], [])])
def test_sense_the_unseen_lets_a_power_be_aimed_at_a_ghost(scripted, powers, seen):
    table = fight(scripted, gifted("auspex", 2, "reveal temperament", *powers), {"kind": "ghost"}).turn()
    assert targets(table, "Ann", "reveal_temperament") == seen


def forewarned(scripted, *rolls):
    table = fight(scripted, gifted("auspex", 2, "premonition"), {"ambush": True})
    table.says("Bob", "declare", "strike", "Ann").says("Ann", "premonition", "yes")
    return table.dice(hits(1), hits(0, 6), *rolls).turn()


@pytest.mark.parametrize(("rolls", "marks"), [([hits(3), hits(3), hits(4)], 0), ([hits(2), hits(3)], 1)])
def test_a_premonition_that_is_won_allows_a_defence_against_surprise(scripted, rolls, marks):
    assert health(forewarned(scripted, *rolls)["Ann"]) == (marks, 0)


def test_a_premonition_comes_once_a_scene(scripted):
    table = forewarned(scripted, hits(3), *MISS).dice(hits(1), hits(0, 6)).call("Bob", "ambush")
    table.dice(hits(0)).rehearse("Bob", "strike", "Ann")
    assert [each.key for each in table.questions].count("premonition") == 1


def healer(scripted, name="panacea", **hurt):
    return fight(scripted, amalgam(4, name, fortitude=1), FRIEND | hurt, FRIEND | hurt, hurt)


@pytest.mark.parametrize("name", ["panacea", "obeah"])
def test_panacea_restores_the_margin_once_to_each_friend(scripted, name):
    table = healer(scripted, name, willpower_superficial=4)
    table.says("Ann", "declare", "panacea", "Bob").dice(hits(5, 7), FAIL).turn().turn()
    assert (willpower(table["Bob"]), willpower(table["Ann"]), table["Ann"].hunger) == ((1, 0), (0, 0), 2)
    assert targets(table, "Ann", "panacea") == targets(table, "Ann", "panacea_aggravated") == ["Cy"]


@pytest.mark.parametrize(("successes", "left"), [(4, 2), (5, 1)])
def test_panacea_restores_1_aggravated_for_each_3_of_the_margin(scripted, successes, left):
    table = healer(scripted, willpower_aggravated=2).dice(hits(successes, 7), PASS)
    assert willpower(table.rehearse("Ann", "panacea_aggravated", "Bob")["Bob"]) == (0, left)


@pytest.mark.parametrize("way", ["panacea", "panacea_aggravated"])
def test_a_second_patient_costs_half_the_margin_in_willpower(scripted, way):
    table = healer(scripted, willpower_superficial=4).dice(*[hits(6, 7), PASS] * 2)
    assert willpower(table.rehearse("Ann", "panacea", "Bob").rehearse("Ann", way, "Cy")["Ann"]) == (2, 0)


@pytest.mark.parametrize(
    ("bob", "roll", "size"), [(MORTAL, [3, 10, 10, 3], 7), (MORTAL, hits(4, 4), 5), ({}, [3, 10, 10, 3], 5)]
)
def test_a_critical_reading_of_a_mortal_gives_the_reader_2_social_dice(scripted, bob, roll, size):
    table = fight(scripted, gifted("auspex", 2, "reveal temperament"), bob, FRIEND)
    table.says("Ann", "declare", "reveal_temperament", "Bob").dice(roll, hits(0, 3), PASS).turn()
    table.dice(hits(0, size), hits(0)).rehearse("Ann", "persuade", "Bob")
    table.dice(*MISS, *MISS).rehearse("Ann", "strike", "Bob").rehearse("Cy", "persuade", "Bob")


@pytest.mark.parametrize(
    ("way", "resists", "helped", "other"),
    [("fatal_flaw", 4, "strike", "persuade"), ("fatal_flaw_mind", 3, "persuade", "strike")],
)
def test_fatal_flaw_takes_the_turn_and_gives_2_dice_or_1_to_a_friend(scripted, way, resists, helped, other):
    table = fight(scripted, amalgam(3, "fatal flaw", oblivion=1), {"traits": {"stamina": 4}}, FRIEND)
    table.says("Ann", "declare", way, "Bob").dice(hits(2), hits(1, resists), PASS).turn()
    assert actors(table)[-1] == "Ann"
    table.dice(*MISS).rehearse("Ann", other, "Bob").dice(hits(0, 7), hits(0)).rehearse("Ann", helped, "Bob")
    table.call("Ann", "disengage").dice(hits(0, 6), hits(0)).rehearse("Cy", helped, "Bob")


def possessed(scripted, successes=2):
    ann = amalgam(5, "possession", dominate=3) | {"traits": {"brawl": 5}}
    table = fight(scripted, ann, MORTAL, armed("knife", "torch"))
    return (
        table.says("Ann", "declare", "possession", "Bob").dice(hits(successes, 8), hits(1), PASS, PASS).turn()
    )


def is_held(table):
    return table["Bob"].side == table["Ann"].side


def test_possession_runs_a_mortal_with_the_users_skills_and_leaves_their_own_body_helpless(scripted):
    table = possessed(scripted).says("Bob", "declare", "strike", "Cy").dice(hits(0, 8), hits(0)).turn()
    assert (targets(table, "Ann", "strike"), is_held(table)) == ([], True)


def test_possession_is_only_for_a_mortal_and_fails_on_a_tie(scripted):
    table = possessed(scripted, 1)
    assert (targets(table, "Ann", "possession"), is_held(table)) == (["Bob"], False)
    assert table["Ann"].conditions() == []


@pytest.mark.parametrize(("successes", "held"), [(5, True), (4, False)])
def test_aggravated_harm_to_the_host_calls_for_a_roll_against_2_more(scripted, successes, held):
    table = possessed(scripted).says("Cy", "declare", "strike", "Bob", item="knife")
    table.dice(hits(1), hits(0), hits(successes, 8)).turn()
    assert (is_held(table), "possessing" in table["Ann"].conditions()) == (held, held)


def test_a_fire_that_burns_the_host_calls_for_that_roll_too(scripted):
    assert not is_held(possessed(scripted).dice(hits(2, 8)).call("Bob", "damage", harm="fire", levels="1"))


@pytest.mark.parametrize(("action", "held"), [("strike", True), ("bite", False)])
def test_only_aggravated_harm_to_the_users_body_ends_possession(scripted, action, held):
    table = possessed(scripted).says("Cy", "declare", action, "Ann", item="knife" if held else "")
    assert is_held(table.dice(hits(3)).turn()) == held


def test_aggravated_harm_from_no_attacker_ends_it_too(scripted):
    assert not is_held(possessed(scripted).call("Ann", "damage", harm="aggravated", levels="1"))


def test_the_death_of_the_host_costs_3_aggravated_willpower(scripted):
    table = possessed(scripted).call("Bob", "damage", harm="aggravated", levels="6")
    assert (willpower(table["Ann"]), table["Ann"].conditions()) == ((0, 3), [])


@pytest.mark.parametrize(("bob", "spent"), [(MORTAL, 0), ({}, 1)])
def test_telepathy_gives_2_dice_in_a_contest_of_minds_and_a_vampire_costs_willpower(scripted, bob, spent):
    table = fight(scripted, gifted("auspex", 5, "telepathy"), bob)
    table.says("Ann", "declare", "telepathy", "Bob").dice(hits(2, 8), hits(1, 3), PASS).turn()
    table.dice(hits(0, 7), hits(0), *MISS).rehearse("Ann", "persuade", "Bob").rehearse("Ann", "strike", "Bob")
    assert willpower(table["Ann"]) == (spent, 0)


@pytest.mark.parametrize(("powers", "reached"), [(["telepathy"], ["Bob"]), ([], [])])
def test_a_telepath_needs_no_speech_to_dominate(scripted, powers, reached):
    mute = {"name": "Mute", "use": "condition", "modifiers": [{"forbids": ["speech"]}]}
    ann = amalgam(5, "compel", *powers, dominate=1) | {"name": "Ann", "side": "us", "active": ["mute"]}
    table = scripted("v5", ann, {"name": "Bob", "side": "them"}, powers=[mute]).turn()
    assert targets(table, "Ann", "compel") == reached


@pytest.mark.parametrize(("power", "size"), [("fatal_flaw", 7), ("telepathy", 8)])
def test_the_inner_facade_resists_fatal_flaw_and_telepathy(scripted, power, size):
    bob = gifted("fortitude", 3, active=["fortify the inner facade"], kind="ghoul")
    table = fight(scripted, amalgam(5, power, oblivion=1), bob).dice(hits(1, size), hits(2, 6), PASS)
    assert table.rehearse("Ann", power, "Bob")["Bob"].imposed() == []
