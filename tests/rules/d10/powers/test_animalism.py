import pytest

from tests.rules.d10.cast import (
    in_force,
    miss,
    questions,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    MORTAL,
    can_defend,
    extras,
    frenzied,
    next_menu,
    provoked,
    spent,
    uses,
    wounded,
)

DOG = MORTAL | {"animal": "hunting_mammal"}
WHISPERER = {"animalism": 1, "animal_ken": 2}
QUELLER = {"animalism": 3, "intimidation": 2, "empathy": 3}
MASTER = {"animalism": 5}


@pytest.mark.parametrize(
    ("animal", "difficulty"), [("hunting_mammal", 6), ("other_mammal", 7), ("bird_of_prey", 7), ("other", 8)]
)
def test_feral_whispers_sends_an_animal_away_at_a_difficulty_set_by_its_kind(duel, animal, difficulty):
    fight = uses(duel(WHISPERER, MORTAL | {"animal": animal}, {}), "feral_whispers", "Bob", dice=[roll(2, 4)])
    assert (rolled(fight, "power"), fight["Bob"].fate, spent(fight)) == ((4, difficulty), "fled", (0, 0))


def test_feral_whispers_is_only_for_an_animal_whose_eyes_can_be_met(duel):
    assert next_menu(duel(WHISPERER, DOG, MORTAL), "Ann")["feral_whispers"] == ["Bob"]
    assert "feral_whispers" not in next_menu(duel(WHISPERER, DOG, light="dark"), "Ann")


def test_three_successes_win_an_animal_over_until_it_is_hurt(duel):
    fight = uses(duel(WHISPERER, DOG, {}), "feral_whispers", "Bob", dice=[roll(3, 4)])
    assert fight["Bob"].side == fight["Ann"].side
    assert wounded(fight, "Bob", 1, "aggravated")["Bob"].side == fight["Cal"].side


@pytest.mark.parametrize(("way", "pool"), [("quell_the_beast", 4), ("quell_the_beast_soothe", 5)])
def test_quell_the_beast_adds_up_at_7_to_a_mortals_willpower(duel, way, pool):
    fight = uses(duel(QUELLER, MORTAL), way, "Bob", dice=[roll(4, pool)])
    assert (rolled(fight, "power"), in_force(fight, "Bob")) == ((pool, 7), [])
    assert in_force(uses(fight, way, "Bob", dice=[roll(1, pool)]), "Bob") == ["Quelled"]


def test_a_failure_wipes_what_quell_the_beast_has_built(duel):
    fight = duel(QUELLER, MORTAL)
    for successes in (4, 0, 4):
        uses(fight, "quell_the_beast", "Bob", dice=[roll(successes, 4)])
    assert in_force(fight, "Bob") == []


def test_the_quelled_neither_fight_nor_defend_nor_spend_willpower(duel):
    fight = duel(QUELLER, MORTAL | {"willpower": 2, "lethal": 2})
    uses(fight, "quell_the_beast", "Bob", dice=[roll(2, 4)])
    assert not {"strike", "clinch"} & set(next_menu(fight, "Bob"))
    assert "ignore_wounds" not in extras(fight, "Bob", "wait")
    assert not can_defend(fight, "Bob", "Ann")


def test_quell_the_beast_has_no_hold_on_a_calm_vampire(duel):
    assert not [kind for kind in next_menu(duel(QUELLER), "Ann") if kind.startswith("quell")]


@pytest.mark.parametrize(
    ("dice", "state"),
    [([roll(2, 4)], "frenzy"), ([roll(3, 4), miss(3)], "frenzy"), ([roll(3, 4), roll(1, 3)], "none")],
)
@pytest.mark.parametrize(("way", "ability"), [("cow", "intimidation"), ("soothe", "empathy")])
def test_three_successes_at_7_give_a_frenzied_vampire_a_roll_to_come_out(duel, way, ability, dice, state):
    fight = frenzied(duel({"animalism": 3, ability: 2}), "Bob")
    uses(fight, f"quell_the_beast_{way}_a_frenzy", "Bob", dice=dice)
    assert (rolled(fight, "power"), fight["Bob"].frenzy) == ((4, 7), state)


def drawn_out(fight, *dice):
    return provoked(fight.says("Ann", "drawing_out_the_beast", "yes"), "Ann", "taunts", miss(3), *dice)


def states(fight):
    return [fight[who].frenzy for who in ("Ann", "Bob", "Cal")]


def test_three_successes_send_the_beast_into_whoever_is_chosen_for_nothing(duel):
    fight = drawn_out(duel(MASTER, {}, {}).says("Ann", "beast_target", "pick", "Cal"), roll(3, 5))
    assert (states(fight), rolled(fight, "power"), spent(fight)) == (
        ["none", "none", "frenzy"],
        (5, 8),
        (0, 0),
    )


@pytest.mark.parametrize(
    ("face", "found"), [(1, ["none", "frenzy", "none"]), (2, ["none", "none", "frenzy"])]
)
def test_one_success_sends_the_beast_into_someone_at_random(duel, face, found):
    assert states(drawn_out(duel(MASTER, {}, {}), roll(1, 5), [face])) == found


@pytest.mark.parametrize(
    ("price", "left"),
    [("next_turn", (True, 5, 0)), ("a_willpower", (False, 4, 0)), ("a_wound", (False, 5, 1))],
)
def test_two_successes_pass_the_beast_on_at_a_price(duel, price, left):
    ann = drawn_out(duel(MASTER).says("Ann", "beast_price", price), roll(2, 5))["Ann"]
    assert (ann.frenzy, (ann.loses_action, ann.willpower_left, ann.lethal)) == ("none", left)


def test_a_failure_to_draw_out_the_beast_leaves_the_frenzy(duel):
    assert states(drawn_out(duel(MASTER, {}, {}), miss(5))) == ["frenzy", "none", "none"]


def test_rotschreck_cannot_be_drawn_out(duel):
    fight = provoked(duel(MASTER), "Ann", "torch", miss(3))
    assert (fight["Ann"].frenzy, questions(fight, "Ann", "drawing_out_the_beast")) == ("rotschreck", [])


def test_the_weak_willed_are_quelled_by_4_successes(duel):
    fight = duel(QUELLER, MORTAL | {"willpower": 7, "merits": ["Weak-Willed"]})
    assert in_force(uses(fight, "quell_the_beast", "Bob", dice=[roll(4, 4)]), "Bob") == ["Quelled"]
