"""Each modifier and outcome that an entry may use, and the same on a weapon."""

import pytest

import fracas
from tests.rules.larp.cast import (
    LOSE,
    TIE,
    WIN,
    actors,
    ann,
    asked,
    bob,
    gift,
    passes,
    strike,
    to_step,
    winner,
    wounds,
)


def always(*modifiers):
    return gift("always", modifiers=list(modifiers))


def does(*outcomes):
    return gift("action", outcomes=list(outcomes))


def struck(table, *signs, **extras):
    return table.dice(*signs).rehearse("Bob", "strike", "Ann", **extras)


def counts(table):
    return [event["amount"] for event in table.told("counts")]


@pytest.mark.parametrize(
    ("modifier", "attacking", "defending"),
    [
        ({"dice": 2}, [7, 5], [5, 7]),
        ({"dice": 2, "when": ["unarmed"]}, [7, 5], [5, 5]),
        ({"dice": 2, "when": ["defence", "unarmed"]}, [5, 5], [5, 7]),
        ({"dice": 2, "when": ["mental"]}, [5, 5], [5, 5]),
        ({"dice": 2, "when": ["strength"]}, [7, 5], [5, 7]),
        ({"dice": 2, "when": ["speed"]}, [7, 5], [5, 7]),
        ({"dice": 2, "when": ["celerity"]}, [5, 5], [5, 5]),
        ({"dice": 2, "when": ["target_mortal"]}, [5, 5], [5, 5]),
        ({"dice": 2, "using": ["dodge"]}, [5, 5], [5, 7]),
        ({"dice": "willpower"}, [7, 5], [5, 7]),
        ({"dice": {"of": "blood", "halved": "down"}}, [10, 5], [5, 10]),
        ({"trait": ["physical"], "by": 3, "up_to": 6}, [6, 5], [5, 6]),
        ({"attackers_dice": -2}, [5, 5], [3, 5]),
    ],
)
def test_modifiers_change_the_count(gifted, modifier, attacking, defending):
    assert counts(strike(gifted(always(modifier)), *TIE)) == attacking
    assert counts(struck(gifted(always(modifier)), *TIE)) == defending


def test_once_a_turn_is_one_challenge(gifted):
    table = gifted(always({"dice": 2, "once_a_turn": True}))
    assert counts(strike(strike(table, *TIE), *TIE))[::2] == [7, 5]


def test_an_ability_that_is_raised_gives_a_retest(gifted):
    table = gifted(always({"trait": ["brawl"], "by": 1})).says("Ann", "retest", "retest", item="brawl")
    assert winner(strike(table, *LOSE, *WIN)) == "Ann"


@pytest.mark.parametrize(
    ("modifier", "told"),
    [
        ({"dice": 1, "when": ["frenzy"]}, "kept_control"),
        ({"trait": ["self_control"], "by": 1}, "kept_control"),
        ({"dice": 1}, "falls_into_frenzy"),
        ({"dice": 1, "when": ["frenzy"], "using": ["courage"]}, "falls_into_frenzy"),
    ],
)
def test_a_virtue_test_feels_only_what_names_it(gifted, modifier, told):
    assert gifted(always(modifier)).dice(*TIE).call("Ann", "virtue_test", cause="attacked").told(told)


@pytest.mark.parametrize("modifier", [{"order": 2}, {"trait": ["physical"], "by": 2}])
def test_order_counts_as_traits(gifted, modifier):
    table = gifted(always(modifier), None, {"physical": 6}).says("Ann", "declare", "grapple", "Bob")
    assert actors(table.says("Bob", "declare", "grapple", "Ann").dice(*WIN).turn()) == ["Ann"]


@pytest.mark.parametrize(
    ("modifier", "him", "expected"),
    [
        ({"harm": "aggravated"}, {}, (0, 0, 2)),
        ({"harm": "bashing"}, {}, (1, 0, 0)),
        ({"harm": "fire"}, {"armor": 3}, (0, 0, 2)),
        ({"harm": "sunlight"}, {"kind": "mortal"}, (0, 0, 0)),
        ({"pierces": 2}, {"armor": 3}, (0, 1, 0)),
        ({"pierces": -1}, {}, (0, 2, 0)),
        ({"damage": "wounds"}, {}, (0, 3, 0)),
    ],
)
def test_modifiers_change_a_blow(gifted, modifier, him, expected):
    table = gifted(always(modifier), {"weapons": ["axe"], "lethal": 1}, him)
    assert wounds(strike(table, *WIN, item="axe")["Bob"]) == expected


@pytest.mark.parametrize(
    ("modifier", "harm", "signs", "expected"),
    [
        ({"damage_taken": -2}, "aggravated", (), (0, 0, 1)),
        ({"damage_taken": 1, "when": ["fire"]}, "fire", (), (0, 0, 4)),
        ({"damage_taken": 1, "when": ["fire"]}, "aggravated", (), (0, 0, 3)),
        ({"softens": 2}, "aggravated", (), (0, 2, 1)),
        ({"immune": True, "unless": ["aggravated"]}, "lethal", (), (0, 0, 0)),
        ({"immune": True, "needs_test": True}, "lethal", WIN, (0, 0, 0)),
        ({"immune": True, "needs_test": True}, "lethal", LOSE, (0, 3, 0)),
    ],
)
def test_modifiers_change_a_wound(gifted, modifier, harm, signs, expected):
    table = gifted(always(modifier)).dice(*signs).call("Ann", "damage", harm=harm, levels=3)
    assert wounds(table["Ann"]) == expected


def test_ignoring_wounds_lifts_even_the_penalty_of_bruised(gifted):
    assert counts(strike(gifted(always({"ignores": ["wounds"]}), {"lethal": 6}), *TIE)) == [5, 5]


def test_ignoring_staking_spares_the_tests(gifted):
    table = gifted(always({"ignores": ["staking"]}), None, {"weapons": ["stake"]})
    assert (struck(table, *WIN, item="stake")["Ann"].lethal, table["Ann"].out) == (1, False)


def test_a_power_can_grant_an_extra_action_without_celerity(gifted):
    table = passes(gifted(always({"grants": ["legerity"]})), "Ann", 1).says("Ann", "declare", "strike", "Bob")
    assert table.dice(*WIN).turn().told("step")[0]["detail"] == "step_7"


def test_a_power_can_grant_ties_in_any_category(gifted):
    table = gifted(always({"grants": ["ties"], "when": ["mental"]}), None, {"mental": 9})
    assert winner(table.dice(*TIE).call("Ann", "mental_challenge", "Bob")) == "Ann"


def test_a_negative_trait_from_a_power_can_be_named(gifted):
    table = gifted(gift("action", targets=1, modifiers=[{"grants": ["clumsy"]}])).rehearse(
        "Ann", "gift", "Bob"
    )
    assert strike(table, *WIN, negative="clumsy")["Bob"].physical_left == 3


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        ({"damage": 3}, (0, 1, 0)),
        ({"damage": 3, "ignores": ["armor"]}, (0, 3, 0)),
        ({"damage": 6, "harm": "bashing"}, (1, 0, 0)),
        ({"damage": 3, "harm": "sunlight"}, (0, 0, 3)),
    ],
)
def test_a_powers_damage_is_lethal_and_meets_armour_unless_it_says_otherwise(gifted, outcome, expected):
    assert wounds(gifted(does(outcome), None, {"armor": 2}).rehearse("Ann", "gift", "Bob")["Bob"]) == expected


@pytest.mark.parametrize(
    ("harm", "expected"),
    [
        ({}, (1, 0, 2)),
        ({"harm": "lethal"}, (2, 0, 2)),
        ({"harm": "bashing"}, (0, 2, 2)),
        ({"harm": "aggravated"}, (2, 2, 0)),
    ],
)
def test_healing_takes_lethal_and_then_bashing_unless_it_names_a_kind(gifted, harm, expected):
    table = gifted(
        does({"heal": 3, **harm}) | {"targets": 1}, None, {"bashing": 2, "lethal": 2, "aggravated": 2}
    )
    assert wounds(table.rehearse("Ann", "gift", "Bob")["Bob"]) == expected


@pytest.mark.parametrize(
    ("outcome", "attribute", "expected"),
    [
        ({"blood": -20}, "blood", 0),
        ({"blood": 9}, "blood", 10),
        ({"willpower": -1}, "willpower_left", 1),
        ({"willpower": 1}, "willpower_left", 2),
        ({"physical_traits": -2}, "physical_left", 3),
        ({"mental_traits": 20}, "mental_left", 10),
        ({"social_traits": -5}, "social_left", 0),
        ({"fate": "staked"}, "fate", "staked"),
        ({"fate": "unconscious"}, "fate", "unconscious"),
        ({"fate": "torpor"}, "fate", "torpor"),
        ({"move": 20}, "distance", 24),
        ({"move": -20}, "distance", 0),
        ({"frenzy": "bonfire"}, "virtue_tests_due", ["bonfire"]),
    ],
)
def test_an_outcome_changes_the_target_within_bounds(gifted, outcome, attribute, expected):
    table = gifted(does(outcome), None, {"blood": 4, "distance": 4}).rehearse("Ann", "gift", "Bob")
    assert getattr(table["Bob"], attribute) == expected


def test_a_push_breaks_a_hold(gifted):
    table = gifted(does({"move": 10})).dice(*WIN).rehearse("Bob", "grapple", "Ann")
    assert table.rehearse("Ann", "gift", "Bob")["Ann"].holder is None


def test_a_power_can_end_a_frenzy_in_combat(gifted):
    table = gifted(does({"handler": "calm"})).edit("set", who="Bob", values={"frenzy": "frenzy"})
    assert table.rehearse("Ann", "gift", "Bob")["Bob"].frenzy == "none"


def test_a_weapon_may_burn_and_do_more_on_a_hit(fight):
    molotov = {"name": "molotov", "type": "thrown", "harm": "fire", "on_hit": [{"condition": "burning"}]}
    table = fight(ann(weapons=[molotov]), bob(), virtue_tests="automatic").dice(*WIN)
    table.rehearse("Ann", "throw", "Bob")
    assert (table["Bob"].aggravated, table["Bob"].imposed()) == (1, ["burning"])
    assert table["Bob"].virtue_tests_due == ["burned", "attacked"]


def test_a_weapons_pool_can_name_its_retest(fight):
    table = fight(ann(athletics=1, melee=1, weapons=[{"name": "whip", "pool": ["athletics"]}]), bob())
    assert (
        winner(strike(table.says("Ann", "retest", "retest", item="athletics"), *LOSE, *WIN, item="whip"))
        == "Ann"
    )


def test_a_weapon_whose_pool_is_mental_is_used_in_step_three(fight):
    table = fight(
        ann(mental=7, weapons=[{"name": "wand", "type": "firearm", "pool": ["mental", "occult"]}]), bob()
    )
    to_step(table.says("Ann", "declare", "shoot", "Bob").dice(*TIE), 4)
    assert (counts(table), table["Bob"].lethal, asked(table, "declare")) == ([7, 5], 1, ["Ann"])


@pytest.mark.parametrize("outcome", [{"ask": "Does it?"}, {"stop": True}])
@pytest.mark.parametrize("to", ["friends", "others", "opponent"])
def test_a_weapon_whose_question_or_stop_is_aimed_at_someone_is_refused(fight, outcome, to):
    with pytest.raises(fracas.FracasError, match="this happens to nobody"):
        fight(ann(weapons=[{"name": "whip", "on_hit": [outcome | {"to": to}]}]), bob())
