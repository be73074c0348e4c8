import pytest

from tests.rules.d10.cast import (
    miss,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    BLADE,
    MORTAL,
    actors,
    acts,
    can_defend,
    holds,
    imposed,
    menu,
    next_menu,
    spent,
    tries,
    turns_lost,
    uses,
)

LORD = {"dominate": 5, "manipulation": 3, "charisma": 3, "intimidation": 3, "leadership": 2}


def test_command_is_rolled_at_current_willpower_and_costs_nothing(duel):
    fight = uses(duel(LORD, {"willpower": 8, "willpower_left": 4}), "command", "Bob", dice=[miss(6)])
    assert (rolled(fight, "power"), spent(fight)) == ((6, 4), (0, 0))


@pytest.mark.parametrize(("successes", "actions"), [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (7, 3)])
@pytest.mark.parametrize("way", ["command", "command_run", "command_lie_down", "command_drop_it"])
def test_command_takes_one_action_or_two_with_3_successes_or_three_with_5(duel, way, successes, actions):
    fight = acts(duel({}, LORD | {"manipulation": 4}), "Bob", way, "Ann", dice=[roll(successes, 7)])
    assert turns_lost(fight, "Ann") == actions


def test_command_takes_an_action_that_was_declared(duel):
    fight = uses(duel(LORD).says("Bob", "declare", "strike", "Ann"), "command", "Bob", dice=[roll(1, 6)])
    assert (actors(fight), turns_lost(fight, "Bob")) == (["Ann"], 0)


def test_the_commanded_may_still_defend(duel):
    assert can_defend(tries(duel(LORD), "Ann", "command", "Bob", dice=[roll(1, 6)]), "Bob", "Ann")


def test_a_command_can_be_to_run_or_lie_down_or_drop_a_weapon(duel):
    def commanded(way):
        return uses(duel(LORD, BLADE | {"distance": 1}), f"command_{way}", "Bob", dice=[roll(1, 6)])["Bob"]

    assert commanded("run").distance == 21
    assert commanded("lie_down").is_prone()
    assert commanded("drop_it").dropped == "blade"


def test_someone_unarmed_has_nothing_to_drop(duel):
    assert len(uses(duel(LORD), "command_drop_it", "Bob", dice=[roll(1, 6)]).told("nothing_to_drop")) == 1


def test_dominate_fails_on_a_lower_generation_and_is_not_offered_again(duel):
    fight = uses(duel(LORD, {"generation": 12}), "command", "Bob")
    assert "strike" in next_menu(fight, "Bob")
    assert "command" not in menu(fight, "Ann")


def test_dominate_needs_an_order_that_is_understood(duel):
    assert not {"command", "mesmerize"} & set(next_menu(duel(LORD, MORTAL | {"animal": "other"}), "Ann"))


def test_darkness_leaves_no_eye_contact(duel):
    gazes = {"command", "mesmerize", "possession", "the_eyes_of_the_serpent"}
    ann = LORD | {"serpentis": 1}
    assert gazes <= set(next_menu(duel(ann, MORTAL), "Ann"))
    assert not gazes & set(next_menu(duel(ann, MORTAL, light="dark"), "Ann"))


@pytest.mark.parametrize(
    ("eyes", "difficulty"), [("averted", 6), ("shaded", 5), ("shut", 4), ("blindfolded", 3)]
)
def test_a_gaze_is_avoided_with_willpower_at_the_users_manipulation_and_intimidation(duel, eyes, difficulty):
    fight = uses(duel(LORD, {"eyes": eyes}), "command", "Bob", dice=[roll(1, 5)])
    assert (rolled(fight, "resistance"), rolls(fight, "power")) == ((5, difficulty), [])


def test_a_gaze_that_is_not_avoided_goes_ahead(duel):
    fight = tries(duel(LORD, {"eyes": "averted"}), "Ann", "command", "Bob", dice=[miss(5), roll(1, 6)])
    assert turns_lost(fight, "Bob") == 1


@pytest.mark.parametrize(
    ("successes", "found"), [(2, ("", False)), (3, ("fled", False)), (4, ("fled", False)), (5, ("", True))]
)
def test_mesmerize_sends_away_with_3_successes_and_turns_with_5(duel, successes, found):
    fight = uses(duel(LORD, {"willpower_left": 4}, {}), "mesmerize", "Bob", dice=[roll(successes, 5)])
    assert (fight["Bob"].fate, fight["Bob"].side == fight["Ann"].side) == found
    assert rolled(fight, "power") == (5, 4)


@pytest.mark.parametrize(("successes", "told"), [(2, "power_fell_short"), (3, "power_won")])
def test_mesmerize_is_told_to_work_only_with_3_successes(duel, successes, told):
    fight = uses(duel(LORD, {"willpower_left": 4}, {}), "mesmerize", "Bob", dice=[roll(successes, 5)])
    assert [what for what in ("power_fell_short", "power_won") if fight.told(what)] == [told]


def test_mesmerize_takes_the_whole_turn(duel):
    fight = duel(LORD, {}, {}).says("Cal", "declare", "strike", "Ann")
    assert actors(uses(fight, "mesmerize", "Bob", dice=[miss(3), miss(5)])) == ["Cal", "Ann"]


def test_mesmerize_is_only_for_the_held_or_the_unengaged(duel):
    fight = tries(duel(LORD, {}, {}), "Bob", "strike", "Ann", dice=[miss(3)])
    assert next_menu(fight, "Ann")["mesmerize"] == ["Cal"]
    assert next_menu(holds(fight), "Ann")["mesmerize"] == ["Bob", "Cal"]


def test_possession_is_only_for_mortals_and_ghouls(duel):
    assert next_menu(duel(LORD, {}, {"kind": "ghoul"}), "Ann")["possession"] == ["Cal"]


def test_possession_strips_willpower_by_a_contest_at_7_for_one_point_in_all(duel):
    fight = uses(duel(LORD, MORTAL), "possession", "Bob", dice=[roll(3, 6), roll(1, 5)])
    assert (rolled(fight, "power"), rolled(fight, "resistance")) == ((6, 7), (5, 7))
    assert "possession_take_the_body" not in next_menu(fight, "Ann")
    uses(fight, "possession_press_on", "Bob", dice=[roll(2, 6), miss(5)])
    assert (fight["Bob"].willpower_left, spent(fight), rolled(fight, "power")) == (1, (0, 1), (6, 7))


def test_a_body_with_no_willpower_is_taken_while_the_users_own_lies_inert(duel):
    fight = uses(duel(LORD, MORTAL, {}), "possession", "Bob", dice=[roll(5, 6), miss(5)])
    uses(fight, "possession_take_the_body", "Bob", dice=[roll(1, 6)])
    assert (rolled(fight, "power"), fight["Bob"].side) == ((6, 7), fight["Ann"].side)
    assert (list(next_menu(fight, "Ann")), can_defend(fight, "Ann", "Cal")) == (["wait"], False)
    assert fight.call("Ann", "end_power", item="out_of_body")["Bob"].side == fight["Cal"].side


def test_anothers_conditioned_thrall_is_2_harder_to_dominate(duel):
    fight = uses(imposed(duel(LORD), "Bob", "conditioned"), "command", "Bob", dice=[miss(6)])
    assert rolled(fight, "power") == (6, 7)
