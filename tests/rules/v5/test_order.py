import pytest

from tests.rules.v5.cast import (
    MISS,
    MORTAL,
    PASS,
    actors,
    armed,
    fight,
    gifted,
    health,
    hits,
    offered,
    person,
)


def test_a_conflict_opens_with_what_each_side_wants(scripted):
    table = scripted("v5", person("Ann"), person("Bob"), sides={"us": {"wants": "out"}}).turn()
    assert table.events[0]["detail"] == "us: out"


def test_the_engaged_go_first_then_shots_then_new_close_combat_then_the_rest(scripted):
    table = fight(scripted, {}, {}, armed("pistol"), {"engaged_with": "Ann"})
    table.says("Bob", "declare", "strike", "Ann").says("Cy", "declare", "shoot", "Ann")
    table.says("Di", "declare", "strike", "Ann").dice(*MISS, *MISS, hits(0), hits(0, 4)).turn()
    assert actors(table) == ["Di", "Cy", "Bob", "Ann"]


def test_last_turns_close_combat_counts_as_engaged(scripted):
    table = fight(scripted, {}, armed("pistol"), {})
    table.says("Cy", "declare", "strike", "Ann").dice(*MISS).turn()
    table.says("Cy", "declare", "strike", "Ann").says("Bob", "declare", "shoot", "Ann").dice(*MISS * 2).turn()
    assert actors(table)[3:] == ["Cy", "Bob", "Ann"]


@pytest.mark.parametrize(
    ("traits", "options", "first"),
    [
        ({}, {}, "Ann"),
        ({"dexterity": 5}, {}, "Bob"),
        ({"wits": 4, "brawl": 3, "strength": 2}, {}, "Bob"),
        ({"wits": 4, "brawl": 1, "strength": 4}, {}, "Ann"),
        ({"stamina": 4}, {"tie_traits": ["stamina"]}, "Bob"),
    ],
)
def test_ties_go_to_dexterity_and_wits_then_the_skill_unless_others_are_named(
    scripted, traits, options, first
):
    table = fight(scripted, {}, {"traits": traits}, **options).dice(*MISS)
    table.says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann").turn()
    assert actors(table) == [first]


def test_the_storyteller_can_engage_and_part_people(scripted):
    table = fight(scripted).call("Ann", "engage", "Bob")
    assert table["Bob"].engaged_with(table["Ann"])
    assert not table.call("Bob", "disengage")["Bob"].engaged_with(table["Ann"])


def test_a_newcomer_may_arrive_engaged(scripted):
    table = fight(scripted).edit("add", combatants=[person("Cy", engaged_with="Ann")])
    assert table["Ann"].engaged_with(table["Cy"])


def test_someone_whose_target_has_fallen_chooses_again(scripted):
    table = fight(scripted, MORTAL | {"aggravated": 5}, armed("knife"), {}, {"side": "us"})
    table.says("Bob", "declare", "strike", "Ann", item="knife").says("Cy", "declare", "strike", "Ann")
    table.says("Cy", "declare_again", "strike", "Di").dice(hits(1), hits(0), hits(2), hits(0)).turn()
    assert health(table["Di"]) == (1, 0)


def test_surprise_is_rolled_against_the_best_watcher_and_lasts_for_one_attack(scripted):
    table = fight(scripted, {"ambush": True}, MORTAL, {"traits": {"awareness": 5}})
    table.says("Ann", "declare", "strike", "Bob").dice(hits(3), hits(2, 7), hits(3)).turn()
    assert health(table["Bob"]) == (2, 0)
    table.says("Ann", "declare", "strike", "Bob").dice(*MISS).turn()


def test_a_tie_gains_no_surprise_and_is_no_loss_for_the_watcher(scripted):
    table = fight(scripted).dice(hits(1), [7, 3, 3, 3, 1]).call("Ann", "ambush")
    table.dice(*MISS).rehearse("Ann", "strike", "Bob")
    assert not table.told("bestial_failure")


@pytest.mark.parametrize("order", ["basic", "advanced"])
def test_a_surprise_attack_comes_first(scripted, order):
    ann = armed("pistol", traits={"awareness": 3}, kind="mortal")
    table = fight(scripted, ann, {"ambush": True}, order=order)
    table.says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann")
    table.dice(hits(1), hits(0, 7), hits(3), *MISS).turn()
    assert (actors(table), health(table["Ann"])) == (["Bob", "Ann"], (2, 0))


@pytest.mark.parametrize(
    ("ann", "bob", "dice", "first"),
    [
        ({}, {"traits": {"awareness": 3}}, [], "Bob"),
        ({"player": False}, {"player": True, "kind": "mortal"}, [], "Bob"),
        ({"player": False, "kind": "mortal"}, {}, [], "Bob"),
        ({"player": False}, {"traits": {"composure": 4, "awareness": 1}}, [], "Bob"),
        ({"player": False}, {}, [[4], [5]], "Bob"),
        ({"player": False}, {}, [[5], [4]], "Ann"),
    ],
)
def test_advanced_order_is_composure_and_awareness_then_players_vampires_composure_and_a_die(
    scripted, ann, bob, dice, first
):
    assert actors(fight(scripted, ann, bob, order="advanced").dice(*dice).turn())[0] == first


def test_the_basic_order_has_no_advanced_actions(scripted):
    offers = offered(fight(scripted).turn(), "declare", "Ann")
    assert not {"all_out_defence", "manoeuvre", "block"} & set(offers)
    assert not {"all_out", "minor_action"} & set(offers["strike"].extras)


def test_an_all_out_attack_adds_one_damage_and_leaves_no_defence(scripted):
    table = fight(scripted, MORTAL, MORTAL, {}, order="advanced")
    table.says("Ann", "declare", "strike", "Bob", all_out=True).says("Cy", "declare", "strike", "Ann")
    table.dice(hits(2), hits(1), hits(4)).turn()
    assert (health(table["Bob"]), health(table["Ann"])) == ((2, 0), (3, 0))


def test_all_out_defence_adds_a_die_to_every_defence_and_allows_no_attack(scripted):
    table = fight(scripted, {}, armed("pistol"), MORTAL, order="advanced").says(
        "Ann", "declare", "all_out_defence"
    )
    table.says("Bob", "declare", "shoot", "Ann").says("Cy", "declare", "strike", "Ann")
    table.dice(hits(0), hits(0, 6), hits(0), hits(0, 6)).turn()
    assert "fight_back" not in offered(table, "defend", "Ann")


@pytest.mark.parametrize(("ann", "size"), [({}, 3), (gifted("celerity", 1, "rapid reflexes"), 5)])
def test_a_minor_action_costs_two_dice_unless_reflexes_are_rapid(scripted, ann, size):
    table = fight(scripted, ann, order="advanced").says("Ann", "declare", "strike", "Bob", minor_action=True)
    table.dice(hits(0, size), hits(0)).turn()


@pytest.mark.parametrize("action", ["strike", "block"])
@pytest.mark.parametrize("gain", [1, 3])
def test_a_manoeuvre_adds_dice_to_the_next_action_only(scripted, action, gain):
    table = (
        fight(scripted, order="advanced")
        .says("Ann", "declare", "manoeuvre")
        .says("Ann", "manoeuvre", str(gain))
    )
    table.says("Bob", "declare", "strike", "Ann").dice(*MISS).turn()
    table.says("Ann", "declare", action, "Bob").dice(hits(0, 5 + gain), hits(0)).turn()
    table.says("Ann", "declare", action, "Bob").dice(*MISS).turn()


@pytest.mark.parametrize(("blocked", "rest"), [(2, []), (1, MISS)])
def test_a_won_block_stops_even_a_quicker_foe(scripted, blocked, rest):
    table = fight(scripted, order="advanced").says("Ann", "declare", "strike", "Bob")
    table.says("Bob", "declare", "block", "Ann").dice(hits(blocked), hits(1), *rest).turn()


def test_blink_counts_as_already_engaged(scripted):
    table = fight(scripted, armed("pistol"), gifted("celerity", 3, "blink"))
    table.says("Ann", "declare", "shoot", "Bob").says("Bob", "declare", "strike", "Ann", blink=True)
    assert actors(table.dice(*MISS, PASS).turn()) == ["Bob"]


def test_blink_is_paid_for_when_it_meets_the_foes_own_attack(scripted):
    table = fight(scripted, {"engaged_with": "Bob"}, gifted("celerity", 3, "blink"))
    table.says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann", blink=True)
    assert table.dice(*MISS, [2]).turn()["Bob"].hunger == 2
