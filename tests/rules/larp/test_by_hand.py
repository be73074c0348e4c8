"""Conditions, contests and edits of a sheet, as the Narrator makes them."""

import pytest

import fracas
from tests.rules.larp.cast import (
    TIE,
    WIN,
    actors,
    ann,
    asked,
    blue,
    bob,
    encounter,
    gift,
    red,
    to_step,
    wounds,
)


def under(table, who, name, **details):
    return table.edit("condition", who=who, name=name, **details)


def menu(table, who, key="declare"):
    question = next(each for each in table.questions if (each.who, each.key) == (table[who], key))
    return {
        offer.item or offer.kind: [each.profile.name for each in offer.targets or []]
        for offer in question.offers
    }


@pytest.mark.parametrize("condition", ["loses_action", "down", "only_defends"])
def test_an_action_is_lost_for_one_round(fight, condition):
    table = under(fight(ann(dominate=1), bob()), "Ann", condition).turn()
    assert (asked(table, "declare"), len(table.told("cannot_act"))) == (["Bob"], 1)
    assert "Ann" in asked(table.turn(), "declare")


def test_celerity_leaves_the_actions_after_the_lost_one(fight):
    table = under(fight(ann(celerity=2), bob()), "Ann", "loses_action").says(
        "Ann", "spend", "spend", celerity=True
    )
    assert (
        table.says("Ann", "declare", "strike", "Bob").dice(*WIN).turn().told("step")[0]["detail"] == "step_6"
    )


def test_an_action_that_was_declared_can_still_be_lost(gifted):
    trip = gift("action", outcomes=[{"condition": "down"}])
    table = gifted(trip, {"physical": 9}).says("Ann", "declare", "gift", "Bob")
    table.says("Bob", "declare", "strike", "Ann").turn()
    assert (actors(table), table["Bob"].in_force) == (["Ann"], [])


@pytest.mark.parametrize(
    ("condition", "signs", "answers"),
    [("only_defends", WIN, ["defend", "relent"]), ("helpless", (), ["relent"])],
)
def test_a_condition_narrows_a_defence(fight, condition, signs, answers):
    table = under(fight(ann(), bob()), "Bob", condition).dice(*signs).rehearse("Ann", "strike", "Bob")
    assert (list(menu(table, "Bob", "defend")), table["Bob"].bashing) == (answers, 1)


def test_someone_who_flees_can_do_nothing_else(fight):
    table = under(fight(ann(presence=1), bob()), "Ann", "flees").dice(*WIN).turn()
    assert (menu(table, "Ann"), table["Ann"].fate) == ({"flee": []}, "fled")


def test_a_helpless_foe_cannot_stop_a_flight(fight):
    assert (
        under(fight(ann(), bob()), "Bob", "helpless").says("Ann", "declare", "flee").turn()["Ann"].fate
        == "fled"
    )


def test_the_hidden_cannot_be_challenged_until_they_attack(fight):
    table = under(fight(ann(), bob(dominate=1), red("Cy")), "Ann", "hidden")
    table.says("Ann", "declare", "strike", "Bob").dice(*WIN).turn()
    assert (menu(table, "Bob")["mental_challenge"], table["Ann"].in_force) == (["Cy"], [])


def test_only_a_shot_reaches_someone_out_of_reach(fight):
    table = under(fight(ann(weapons=["pistol"]), bob()), "Bob", "out_of_reach").turn()
    assert menu(table, "Ann") == {"pistol": ["Bob"], "flee": [], "wait": []}


def test_someone_who_cannot_attack_another_cannot_strike_back_at_them(fight):
    table = under(fight(ann(), bob(), blue("Cy")), "Ann", "cannot_attack", source="Bob")
    table.says("Bob", "declare", "strike", "Ann").dice(*WIN).turn()
    assert (menu(table, "Ann")["strike"], list(menu(table, "Ann", "defend"))) == (
        ["Cy"],
        ["defend", "relent"],
    )


def test_burning_hurts_in_step_eight_before_the_virtue_tests(fight):
    table = under(fight(ann(armor=3), bob(), virtue_tests="automatic"), "Ann", "burning", amount=2, turns=2)
    assert table.dice(*WIN).turn().told("kept_control")
    assert wounds(table.turn().turn()["Ann"]) == (0, 0, 4)


def test_forbidding_powers_bars_celerity_and_the_mental_challenge(gifted):
    table = gifted(gift("always", modifiers=[{"forbids": ["powers"]}]), {"celerity": 1, "dominate": 1}).turn()
    assert "celerity" not in table.questions[0].offers[1].extras
    assert menu(table, "Ann") == {"wait": []}


@pytest.mark.parametrize(
    ("pools", "told", "left"),
    [
        ({"pool": "mental", "against": "physical"}, ("contest_won", "Ann"), (6, 4)),
        ({"pool": "mental", "against": "physical", "against_plus": 1}, ("contest_tied", "Bob"), (5, 4)),
        ({"pool": 3, "against": "courage", "against_plus": 1}, ("contest_won", "Bob"), (6, 5)),
    ],
)
def test_a_contest_is_a_challenge_that_stakes_only_a_category(fight, pools, told, left):
    table = fight(ann(mental=6), bob()).dice(*TIE).call("Ann", "contest", "Bob", **pools)
    assert (table.events[-1]["what"], table.events[-1]["who"]) == told
    assert (table["Ann"].mental_left, table["Bob"].physical_left) == left


def test_the_claws_tracker_starts_and_ends_the_power(fight):
    table = fight(ann(protean=2), bob(protean=2, claws=True), blue("Cy"))
    table.edit("set", who=["Ann", "Cy"], values={"claws": True}).edit(
        "set", who="Bob", values={"claws": False}
    ).turn()
    assert ["claws" in menu(table, who) for who in ("Ann", "Bob", "Cy")] == [True, False, False]


def test_an_edit_of_traits_keeps_what_was_lost(fight):
    table = fight(ann(physical_left=3), bob()).edit("sheet", who="Ann", values={"physical": 9})
    assert table["Ann"].physical_left == 7


def test_new_armour_and_new_powers_work_at_once(fight):
    table = fight(ann(lethal=6), bob()).edit("sheet", who="Ann", values={"armor": "vest", "fortitude": 2})
    assert (table.call("Ann", "damage", levels=3)["Ann"].lethal, table["Ann"].out) == (7, False)


def test_an_attack_is_thwarted_if_its_weapon_is_taken_away(fight):
    table = to_step(fight(ann(weapons=["axe"]), bob()).says("Ann", "declare", "strike", "Bob", item="axe"), 5)
    assert table.edit("sheet", who="Ann", values={"weapons": []}).turn().told("thwarted")


def test_an_edit_of_the_sheet_is_saved_and_can_be_undone():
    fight = fracas.start(encounter(ann(), bob()), seed=1)
    before = fight.view()["combatants"]
    fight.edit(
        "sheet", who="Ann", values={"name": "Anna", "physical": 8, "powers": "+feral claws", "armor": 2}
    )
    fight = fracas.resume(fight.to_dict())
    assert [each["name"] for each in fight.details("Anna")["powers"]] == ["Feral Claws"]
    fight.undo()
    assert fight.view()["combatants"] == before
