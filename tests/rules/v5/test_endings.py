import pytest

from tests.rules.v5.cast import MORTAL, fight, health, hits, willpower

US = {"side": "us"}


def test_the_storyteller_is_offered_an_end_after_three_turns(scripted):
    table = fight(scripted).says(None, "end_conflict", "award", item="them").turn().turn()
    assert not table.scene.over
    assert table.turn().scene.winning_side() == "them"


def test_both_sides_may_break_off(scripted):
    scene = fight(scripted).says(None, "end_conflict", "break_off").turn().turn().turn().scene
    assert (scene.over, scene.winning_side()) == (True, None)


@pytest.mark.parametrize(
    ("opposition", "successes", "damage", "winner"),
    [
        ("weaker", 2, 2, "us"),
        ("weaker", 5, 0, "us"),
        ("even", 3, 5, "them"),
        ("even", 4, 4, "us"),
        ("stronger", 5, 7, "them"),
    ],
)
def test_one_roll_costs_twice_the_difficulty_less_successes_unhalved(
    scripted, opposition, successes, damage, winner
):
    table = (
        fight(scripted, {"health": 9}).dice(hits(successes)).call("Ann", "one_roll", opposition=opposition)
    )
    assert (health(table["Ann"]), table.scene.winning_side()) == ((damage, 0), winner)
    assert not table.questions


@pytest.mark.parametrize(("rolls", "winner"), [([2, 2, 0], "us"), ([2, 1, 0], "them"), ([2, 0], "them")])
def test_most_of_the_players_must_win_the_one_roll(scripted, rolls, winner):
    table = fight(scripted, {}, {}, *[US] * (len(rolls) - 1)).says(
        None, "end_conflict", "one_roll", item="weaker"
    )
    assert table.dice(*map(hits, rolls)).turn().turn().turn().scene.winning_side() == winner


@pytest.mark.parametrize(
    ("options", "marks"),
    [
        ({"conflict": "social"}, (0, 4)),
        ({"conflict": "mental"}, (0, 4)),
        ({"conflict": "mental", "mental_damage": "health"}, (4, 0)),
    ],
)
def test_one_roll_damages_the_tracker_of_the_conflict(scripted, options, marks):
    ann = fight(scripted, **options).dice(hits(4)).call("Ann", "one_roll")["Ann"]
    assert (health(ann)[0], willpower(ann)[0]) == marks


@pytest.mark.parametrize(("extras", "winner"), [({}, None), ({"whole_side": True}, "us")])
def test_a_combatant_or_a_side_may_concede(scripted, extras, winner):
    table = fight(scripted, {}, {}, {}).says("Bob", "declare", "concede", **extras).turn()
    assert (table["Bob"].fate, table.scene.winning_side()) == ("conceded", winner)


def test_someone_unengaged_simply_flees(scripted):
    assert fight(scripted).says("Bob", "declare", "flee").turn()["Bob"].fate == "fled"


@pytest.mark.parametrize(("successes", "fate"), [(2, "fled"), (1, "")])
def test_fleeing_close_combat_is_a_contest(scripted, successes, fate):
    table = (
        fight(scripted, {"engaged_with": "Bob"}).says("Ann", "declare", "flee").dice(hits(successes), hits(1))
    )
    assert table.turn()["Ann"].fate == fate


def test_a_second_assailant_gives_chase_when_the_first_is_gone(scripted):
    table = fight(scripted, {}, {"engaged_with": "Ann"}, {"engaged_with": "Ann"}).edit("remove", who="Bob")
    assert not table.says("Ann", "declare", "flee").dice(hits(0), hits(1)).turn()["Ann"].out


def test_a_simple_foe_rolls_one_pool_for_each_kind_of_conflict(scripted):
    table = fight(scripted, MORTAL | {"pools": {"physical": 7, "social": 2, "mental": 3}})
    for action, size in [("strike", 7), ("persuade", 2), ("outwit", 3)]:
        table.dice(hits(0, size), hits(0)).rehearse("Ann", action, "Bob")
        table.dice(hits(0), hits(0, size)).rehearse("Bob", action, "Ann")


def test_an_npc_may_take_half_the_pool_rounded_down(scripted):
    table = fight(scripted, MORTAL, {"takes_half": True}).dice(hits(0)).rehearse("Bob", "strike", "Ann")
    assert health(table["Ann"]) == (2, 0)
