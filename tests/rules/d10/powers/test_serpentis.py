import pytest

from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    questions,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    FRIEND,
    MORTAL,
    acts,
    can_defend,
    checked,
    holds,
    lands,
    menu,
    provoked,
    spent,
    starts,
    tries,
    turn,
    turns_lost,
    uses,
    wounded,
)

SNAKE = {"serpentis": 5}
ADDER = SNAKE | {"active": ["skin of the adder"]}


def test_the_eyes_of_the_serpent_hold_a_mortal_with_no_roll_while_the_user_does_nothing_else(duel):
    fight = uses(duel(SNAKE, MORTAL, {}), "the_eyes_of_the_serpent", "Bob")
    assert (turns_lost(fight, "Bob", 3), spent(fight)) == (3, (0, 0))
    assert in_force(uses(fight, "strike", "Cal", dice=[miss(3)]), "Bob") == []


@pytest.mark.parametrize(("successes", "turns"), [(0, 0), (1, 2)])
def test_the_eyes_of_the_serpent_take_willpower_at_9_on_anyone_else(duel, successes, turns):
    fight = uses(duel(SNAKE), "the_eyes_of_the_serpent", "Bob", dice=[roll(successes, 5)])
    assert (rolled(fight, "power"), turns_lost(fight, "Bob", 2)) == ((5, 9), turns)


def test_the_eyes_of_the_serpent_hold_one_target_at_a_time(duel):
    fight = uses(
        uses(duel(SNAKE, MORTAL, MORTAL), "the_eyes_of_the_serpent", "Bob"), "the_eyes_of_the_serpent", "Cal"
    )
    assert (in_force(fight, "Bob"), turns_lost(fight, "Cal", 2)) == ([], 2)


def test_a_supernatural_who_is_attacked_may_break_the_stare_for_a_willpower(duel):
    fight = uses(duel(SNAKE, {}, FRIEND), "the_eyes_of_the_serpent", "Bob", dice=[roll(1, 5)])
    acts(fight.says("Bob", "break_the_stare", "yes"), "Cal", "strike", "Bob", dice=[miss(3)])
    assert (in_force(fight, "Bob"), in_force(fight, "Ann"), spent(fight, "Bob")) == ([], [], (0, 1))


def test_a_mortal_can_neither_break_the_stare_nor_defend(duel):
    fight = uses(duel(SNAKE, MORTAL, FRIEND), "the_eyes_of_the_serpent", "Bob")
    assert (can_defend(fight, "Bob", "Cal"), questions(fight, "Bob", "break_the_stare")) == (False, [])


def test_the_tongue_does_strength_aggravated_and_lets_its_user_feed_from_the_next_turn(duel):
    fight = duel(SNAKE | {"celerity": 1, "blood": 5}).says("Ann", "celerity", "extra_actions", item="1")
    uses(fight, "strike", "Bob", item="tongue", dice=lands(fight, 2))
    assert (rolled(fight), fight["Bob"].aggravated) == ((3, 6), 2)
    assert not [
        each
        for each in questions(fight, "Ann", "extra_action")[-1].offers
        if each.kind == "feed" and each.is_open()
    ]
    assert uses(fight, "feed", "Bob")["Ann"].blood == 7


def test_the_tongue_halves_the_penalty_for_darkness(duel):
    assert rolled(uses(duel(SNAKE, light="dark"), "strike", "Bob", dice=[miss(3)])) == (3, 7)


def test_the_skin_of_the_adder_soaks_at_5_and_has_appearance_1(duel):
    fight = wounded(starts(duel(SNAKE), "the_skin_of_the_adder"), "Ann", 1, "lethal", roll(2, 2))
    assert (rolled(fight, "soak"), spent(fight)) == ((2, 5), (1, 1))
    assert checked(fight, "Ann", "appearance", "empathy", 1) == 6


def test_an_adders_stamina_soaks_claws_but_never_fire(duel):
    fight = duel(ADDER, {"protean": 2, "active": ["feral claws"]})
    assert tries(fight, "Bob", "claw", "Ann", dice=[*lands(fight, 3), roll(2, 2)])["Ann"].aggravated == 1
    assert wounded(fight, "Ann", 2, "fire", roll(1, 3))["Ann"].aggravated == 3


def bite(fight, more=0):
    """The rolls of a one-success bite at Strength 2."""
    return lands(fight, 3 + more, 3 if is_classic(fight) else 4)


def test_an_adders_bite_does_one_more(duel, rules):
    fight = holds(duel(ADDER))
    tries(fight, "Ann", "bite", "Bob", dice=lands(fight, 4, 3 if is_classic(fight) else 6))
    assert fight["Bob"].aggravated == {"v20": 4, "classic": 3}[rules]


def test_the_form_of_the_cobra_takes_three_turns_and_bites_with_no_hold(duel):
    fight = uses(duel(SNAKE), "the_form_of_the_cobra")
    assert (turns_lost(fight, "Ann"), menu(fight, "Ann")["bite"], spent(fight)) == (2, ["Bob"], (1, 0))


@pytest.mark.parametrize(("kind", "fate"), [("mortal", "dead"), ("vampire", "")])
def test_a_cobras_venom_kills_a_wounded_mortal_as_the_turn_ends(duel, kind, fate):
    fight = duel(SNAKE | {"active": ["form of the cobra"]}, {"kind": kind, "stamina": 3})
    assert tries(fight, "Ann", "bite", "Bob", dice=bite(fight))["Bob"].fate == ""
    assert turn(fight)["Bob"].fate == fate


def test_the_heart_of_darkness_makes_frenzy_2_easier_to_resist(duel):
    fight = provoked(
        provoked(duel(SNAKE), "Ann", "physical_provocation", roll(3, 3)), "Ann", "bonfire", roll(3, 3)
    )
    assert (rolled(fight, "frenzy"), rolled(fight, "rotschreck")) == ((3, 4), (3, 6))


@pytest.mark.parametrize(("dots", "fate"), [(4, "staked"), (5, "")])
def test_the_heart_of_darkness_cannot_be_staked(v20, dots, fate):
    fight = v20({"serpentis": dots}, {"weapons": ["stake"]})
    tries(
        fight,
        "Bob",
        "strike",
        "Ann",
        item="stake",
        called_shot="heart",
        dice=[roll(1, 3), roll(3, 5), miss(2)],
    )
    assert fight["Ann"].fate == fate
