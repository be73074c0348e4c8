import pytest

from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    FRIEND,
    MORTAL,
    acts,
    can_defend,
    spent,
    tries,
    turn,
    uses,
    wounded,
)

HORROR = {"chimerstry": 5, "manipulation": 5, "subterfuge": 5}


@pytest.mark.parametrize(("seen_through", "difficulty"), [(0, 7), (1, 6)])
def test_ignis_fatuus_hinders_one_action_unless_it_is_seen_through(duel, seen_through, difficulty):
    fight = duel({"chimerstry": 1}).says("Bob", "declare", "strike", "Ann")
    uses(fight, "ignis_fatuus", "Bob", dice=[roll(seen_through, 5), miss(3)])
    assert (rolled(fight, "resistance"), rolled(fight), spent(fight)) == ((5, 6), (3, difficulty), (0, 1))
    assert rolled(acts(fight, "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 6)


def test_fata_morgana_hinders_shots_at_anyone_behind_it_until_it_is_touched(duel):
    fight = uses(duel({"chimerstry": 2}, ARMED, FRIEND), "fata_morgana", "Cal")
    assert spent(fight) == (1, 1)
    assert rolled(tries(fight, "Bob", "shoot", "Cal", item="gun", dice=[miss(3)])) == (3, 8)
    can_defend(fight, "Cal", "Bob")
    assert (rolled(fight), in_force(fight, "Cal")) == ((3, 6), [])


def test_raising_an_apparition_takes_no_roll_and_one_blood_more(duel):
    fight = uses(duel({"chimerstry": 3}), "apparition")
    assert (in_force(fight, "Ann"), spent(fight)) == (["Apparition"], (2, 1))


@pytest.mark.parametrize(("dice", "left"), [([[6]], []), ([[5], miss(3)], ["Apparition"])])
def test_half_of_all_attacks_hit_the_double_which_ends_it(duel, dice, left):
    fight = uses(duel({"chimerstry": 3}), "apparition")
    assert in_force(acts(fight, "Bob", "strike", "Ann", dice=dice), "Ann") == left


@pytest.mark.parametrize(("successes", "left"), [(1, ["Apparition"]), (0, [])])
def test_keeping_an_apparition_through_a_rolled_action_takes_willpower(duel, successes, left):
    fight = turn(uses(duel({"chimerstry": 3}), "apparition"))
    assert in_force(uses(fight, "strike", "Bob", dice=[miss(3), roll(successes, 5)]), "Ann") == left


def test_horrid_reality_does_a_lethal_level_a_success_with_no_soak(duel):
    fight = uses(duel(HORROR, {"perception": 4, "fortitude": 3}), "horrid_reality", "Bob", dice=[roll(4, 10)])
    assert (rolled(fight, "power"), fight["Bob"].lethal, spent(fight)) == ((10, 7), 4, (0, 2))


def test_horrid_reality_can_be_capped(duel):
    assert uses(duel(HORROR), "horrid_reality", "Bob", at_most=2, dice=[roll(5, 10)])["Bob"].lethal == 2


@pytest.mark.parametrize(("kind", "fate"), [("mortal", "incapacitated"), ("vampire", "torpor")])
def test_horrid_reality_never_kills_and_heals_once_shown_false(duel, kind, fate):
    fight = uses(duel(HORROR, {"kind": kind, "lethal": 1}, {}), "horrid_reality", "Bob", dice=[roll(10, 10)])
    assert fight["Bob"].fate == fate
    bob = fight.call("Bob", "disbelieve")["Bob"]
    assert (bob.lethal, bob.out) == (1, False)


def test_disbelieving_illusory_bashing_leaves_real_wounds(v20):
    fight = uses(v20(HORROR, MORTAL | {"lethal": 2}), "horrid_reality_bashing", "Bob", dice=[roll(3, 10)])
    assert fight["Bob"].bashing == 3
    bob = fight.call("Bob", "disbelieve")["Bob"]
    assert (bob.bashing, bob.lethal) == (0, 2)


@pytest.mark.parametrize("power", ["horrid_reality", "horrid_reality_bashing"])
def test_illusory_wounds_that_blood_has_healed_cannot_be_disbelieved_in_place_of_real_ones(duel, power):
    fight = uses(duel(HORROR, {"kind": "ghoul"}), power, "Bob", dice=[roll(2, 10)])
    acts(fight, "Bob", "heal")
    for harm in ("lethal", "lethal" if is_classic(fight) else "bashing"):
        wounded(fight, "Bob", 1, harm, miss(2))
    assert fight.call("Bob", "disbelieve")["Bob"].damage() == 2


def test_ignis_fatuus_does_not_hinder_avoiding_a_gaze(duel):
    fight = duel({"chimerstry": 1, "dominate": 1, "intimidation": 4}, {"eyes": "averted"})
    tries(fight, "Ann", "ignis_fatuus", "Bob", dice=[miss(5)])
    assert rolled(tries(fight, "Ann", "command", "Bob", dice=[roll(1, 5)]), "resistance") == (5, 6)
