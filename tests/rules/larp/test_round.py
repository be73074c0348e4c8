import pytest

from tests.rules.larp.cast import (
    CAULDRON,
    LOSE,
    TIE,
    WIN,
    actors,
    ann,
    asked,
    blue,
    bob,
    passes,
    red,
    to_step,
    winner,
)
from tests.scripted import Refused


def steps_told(table):
    return [event["detail"] for event in table.told("step")]


def test_the_opening_challenge_is_resolved_before_round_one_and_costs_no_action_in_it(fight):
    table = fight(ann(), bob(["quick", "wiry"], opens=True), opening_challenge=True)
    table.says("Bob", "open", "strike", "Ann", trait="wiry").dice(*WIN).until(lambda: table.scene.turn == 1)
    assert (table["Ann"].damage(), table.told("bids")[0]["detail"], asked(table, "spend")) == (1, "Wiry", [])
    assert table.says("Bob", "declare", "strike", "Ann").dice(*WIN).turn()["Ann"].damage() == 2


def test_the_first_combatant_opens_unless_another_is_marked(fight):
    assert asked(fight(ann(), bob(), opening_challenge=True).turn(), "open") == ["Ann"]


def test_an_opener_who_has_struck_back_does_not_open_as_well(fight):
    table = fight(ann(opens=True), bob(opens=True), opening_challenge=True).dice(*WIN)
    table.says("Ann", "open", "strike", "Bob").says("Bob", "defend", "strike_back").turn()
    assert asked(table, "open") == ["Ann"]


def test_a_round_runs_its_eight_steps_in_order(fight):
    table = fight(
        ann(celerity=4),
        red("Mind", dominate=1),
        red("Face", presence=1),
        red("Fist"),
        bob(20, lethal=1, mental=9, social=9),
    )
    table.says("Ann", "spend", "spend", celerity=True).says("Bob", "spend", "spend", heal=1)
    table.says("Mind", "declare", "mental_challenge", "Bob").says(
        "Face", "declare", "social_challenge", "Bob"
    )
    for who in ("Ann", "Fist", "Ann", "Ann"):
        table.says(who, "declare", "strike", "Bob")
    table.dice(*LOSE * 6).turn()
    assert actors(table) == ["Ann", "Mind", "Face", "Fist", "Ann", "Ann"]
    assert steps_told(table) == [f"step_{number}" for number in range(2, 9)]
    assert table.events[1]["what"] == "celerity"
    assert table.events[-1]["what"] == "healed"


@pytest.mark.parametrize(
    ("level", "paid", "actions"), [(1, True, 1), (2, True, 2), (3, True, 2), (4, True, 3), (5, False, 1)]
)
def test_one_blood_buys_every_level_of_celerity_for_one_round(fight, level, paid, actions):
    table = fight(ann(9, celerity=level), bob()).says("Ann", "spend", "spend", celerity=paid)
    for _ in range(actions):
        table.says("Ann", "declare", "strike", "Bob").dice(*LOSE)
    assert len(actors(table.turn())) == asked(table, "declare").count("Ann") == actions
    assert table["Ann"].blood == 10 - paid
    assert asked(table.turn(), "declare").count("Ann") == actions + 1


def test_the_normal_action_may_be_kept_from_alacrity_for_a_mental_one(fight):
    table = fight(ann(celerity=2, dominate=1), bob()).says("Ann", "spend", "spend", celerity=True)
    passes(table, "Ann", 1).says("Ann", "declare", "mental_challenge", "Bob").says(
        "Ann", "declare", "strike", "Bob"
    )
    assert steps_told(table.dice(*WIN, *WIN).turn()) == ["step_3", "step_6"]


def order_of(table):
    return [who.profile.name for who in to_step(table, 5).until(lambda: table.scene.order).scene.order]


def test_physical_order_is_celerity_then_speed_then_traits(fight):
    cast = [
        red("Eight", 8),
        red("Twelve", 12),
        red("Knife", 6, weapons=["knife"]),
        red("One", 9, celerity=1),
        red("Two", 5, celerity=2),
    ]
    table = fight(*cast, bob())
    for each in cast:
        table.says(each["name"], "declare", "strike", "Bob", item="knife" * (each["name"] == "Knife"))
    assert order_of(table) == ["Two", "One", "Knife", "Twelve", "Eight"]


@pytest.mark.parametrize("both", [{}, {"celerity": 2}, {"weapons": ["knife"]}])
def test_within_a_rank_it_is_traits_remaining_that_count(fight, both):
    table = fight(ann(12, physical_left=4, **both), bob(5, **both))
    item = "knife" * ("weapons" in both)
    table.says("Ann", "declare", "strike", "Bob", item=item).says(
        "Bob", "declare", "strike", "Ann", item=item
    )
    assert order_of(table) == ["Bob", "Ann"]


@pytest.mark.parametrize(("signs", "order"), [(WIN, ["Ann", "Bob"]), (TIE + LOSE, ["Bob", "Ann"])])
def test_equals_throw_for_order_until_one_wins(fight, signs, order):
    table = (
        fight(ann(), bob()).says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann")
    )
    assert order_of(table.dice(*signs)) == order


def test_three_equals_with_three_different_signs_all_throw_again(fight):
    table = fight(ann(), red("Cy"), red("Di"), bob())
    for who in ("Ann", "Cy", "Di"):
        table.says(who, "declare", "strike", "Bob")
    table.dice("rock", "paper", "scissors").dice("paper", "rock", "rock").dice(*LOSE)
    assert order_of(table) == ["Ann", "Di", "Cy"]


@pytest.mark.parametrize(("category", "power"), [("mental", "dominate"), ("social", "presence")])
def test_mental_and_social_order_go_by_their_own_traits_and_not_celerity(fight, category, power):
    table = fight(ann(9, celerity=5, **{category: 3, power: 1}), bob(2, **{category: 4, power: 1}))
    table.says("Ann", "declare", f"{category}_challenge", "Bob").says(
        "Bob", "declare", f"{category}_challenge", "Ann"
    )
    assert actors(table.dice(*WIN, *WIN).turn()) == ["Bob", "Ann"]


@pytest.mark.parametrize(("category", "power"), [("mental", "dominate"), ("social", "presence")])
@pytest.mark.parametrize(
    ("left", "signs", "order"), [(3, (), ["Bob", "Ann"]), (4, WIN, ["Ann", "Bob"]), (4, LOSE, ["Bob", "Ann"])]
)
def test_mental_and_social_order_count_the_traits_left_and_equals_throw(
    fight, category, power, left, signs, order
):
    table = fight(ann(**{category: 9, f"{category}_left": left, power: 1}), bob(**{category: 4, power: 1}))
    for who, target in (("Ann", "Bob"), ("Bob", "Ann")):
        table.says(who, "declare", f"{category}_challenge", target)
    assert actors(table.dice(*signs, *WIN, *WIN).turn()) == order


def test_a_weapon_with_speed_that_is_not_wielded_gives_no_place_in_the_order(fight):
    table = fight(ann(weapons=["knife", "axe"]), bob(6)).says("Ann", "declare", "strike", "Bob", item="axe")
    assert order_of(table.says("Bob", "declare", "strike", "Ann")) == ["Bob", "Ann"]


def test_two_who_declare_on_each_other_meet_in_one_challenge(fight):
    table = (
        fight(ann(6), bob()).says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann")
    )
    assert table.dice(*LOSE).turn()["Ann"].damage() == 1


@pytest.mark.parametrize("action", ["cauldron_of_blood", "bonecraft", "mental_challenge", "social_challenge"])
@pytest.mark.parametrize(("step", "passed"), [(2, 0), (6, 4), (7, 5)])
def test_no_mental_or_social_action_is_allowed_in_a_celerity_step(fight, action, step, passed):
    table = fight(ann(celerity=4, presence=1, vicissitude=3, generation=9, **CAULDRON), bob())
    passes(table.says("Ann", "spend", "spend", celerity=True, cauldron_of_blood=True), "Ann", passed)
    with pytest.raises(Refused, match="not_with_celerity"):
        table.says("Ann", "declare", action, "Bob").turn()
    assert table.scene.phase == f"step_{step}"


@pytest.mark.parametrize(
    ("sheet", "question", "action", "reason"),
    [
        ({}, "spend", "strike", "physical_step"),
        ({"dominate": 1}, "declare", "strike", "physical_step"),
        ({}, "declare", "mental_challenge", "mental_step"),
        ({}, "declare", "social_challenge", "social_step"),
        ({}, "declare", "heal", "blood_step"),
        ({"physical_left": 1}, "declare", "spend", "blood_step"),
        ({"chimerstry": 1}, "declare", "ignis_fatuus", "blood_step"),
        ({"dominate": 1, **CAULDRON}, "declare", "cauldron_of_blood", "blood_step"),
    ],
)
def test_an_action_in_the_wrong_step_is_refused_with_the_reason(fight, sheet, question, action, reason):
    with pytest.raises(Refused, match=reason):
        fight(ann(**sheet), bob()).says("Ann", question, action, "Bob").turn()


@pytest.mark.parametrize(("sheet", "power"), [({"protean": 2}, "claws"), ({"presence": 5}, "majesty")])
def test_a_free_power_that_costs_blood_or_willpower_starts_only_in_step_one(fight, sheet, power):
    table = fight(ann(**sheet), bob())
    assert power not in [offer.item for offer in table.scene.calls(table["Ann"], True)]
    assert power in table.turn().questions[0].offers[1].extras


@pytest.mark.parametrize(("category", "power"), [("mental", "dominate"), ("social", "presence")])
def test_a_failed_mental_or_social_challenge_may_be_tried_again_next_round(fight, category, power):
    table = fight(ann(**{category: 5, power: 1}), bob())
    for signs in (LOSE, WIN):
        table.says("Ann", "declare", f"{category}_challenge", "Bob").dice(*signs).turn()
    assert len(table.told("prevailed")) == 1


def test_three_steps_leave_no_attack(fight):
    with pytest.raises(Refused, match="three_steps"):
        fight(ann(), bob()).says("Ann", "declare", "strike", "Bob", steps=3).turn()
    with pytest.raises(Refused, match="out_of_reach"):
        fight(ann(), bob(distance=12)).says("Ann", "declare", "strike", "Bob").turn()
    table = fight(ann(), bob(distance=12)).says("Ann", "declare", "move", "Bob", steps=3).turn()
    assert (table["Ann"].distance, table["Bob"].damage()) == (9, 0)


@pytest.mark.parametrize(("feet", "moved", "expected"), [(5, 0, "Ann"), (8, 3, None), (11, 6, "Bob")])
def test_the_steps_needed_to_reach_are_taken_before_the_attack(fight, feet, moved, expected):
    table = fight(ann(9), bob(8, distance=feet)).says("Ann", "declare", "strike", "Bob").dice(*TIE).turn()
    assert (table["Ann"].distance, winner(table)) == (moved, expected)


def test_a_shooter_may_step_back_first(fight):
    table = fight(ann(weapons=["pistol"]), bob(6, distance=3)).dice(*TIE)
    table.says("Ann", "declare", "shoot", "Bob", steps=2, away=True).turn()
    assert (table["Ann"].distance, winner(table)) == (-6, "Bob")


def test_a_declared_attack_is_lost_if_its_target_has_gone(fight):
    table = (
        fight(ann(), bob(9), blue("Cy"))
        .says("Bob", "declare", "flee")
        .says("Ann", "declare", "grapple", "Bob")
    )
    assert table.dice(*WIN).turn().told("thwarted")[0]["who"] == "Ann"


def test_someone_held_can_only_break_free(fight):
    table = fight(ann(), bob()).says("Ann", "declare", "grapple", "Bob").dice(*WIN).turn()
    table.says("Bob", "declare", "break_free").dice(*WIN).turn()
    last = [question for question in table.questions if question.key == "declare"][-1]
    assert ([offer.kind for offer in last.offers], table["Bob"].holder) == (["break_free", "wait"], None)
