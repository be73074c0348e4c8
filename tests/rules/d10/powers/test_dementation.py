import pytest

from tests.rules.d10.cast import (
    in_force,
    miss,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    MORTAL,
    actors,
    acts,
    botch,
    next_menu,
    provoked,
    spent,
    tries,
    turn,
    turns_lost,
    uses,
)

MAD = {"dementation": 5, "empathy": 2, "subterfuge": 2, "intimidation": 2}


@pytest.mark.parametrize(("given", "difficulty"), [({}, 7), ({"humanity": 4}, 4)])
def test_passion_is_rolled_at_the_targets_humanity(duel, given, difficulty):
    assert rolled(uses(duel(MAD, given), "passion", "Bob", dice=[miss(4)]), "power") == (4, difficulty)


@pytest.mark.parametrize(
    ("way", "successes", "change"),
    [("passion", 2, 1), ("passion", 3, 2), ("passion_dull", 2, -1), ("passion_dull", 3, -2)],
)
@pytest.mark.parametrize(
    ("provocation", "purpose"), [("physical_provocation", "frenzy"), ("bonfire", "rotschreck")]
)
def test_passion_makes_the_beast_harder_or_easier_to_resist(
    duel, way, successes, change, provocation, purpose
):
    fight = turn(uses(duel(MAD), way, "Bob", dice=[roll(successes, 4)]))
    assert rolled(provoked(fight, "Bob", provocation, roll(3, 3)), purpose) == (3, 6 + change)


@pytest.mark.parametrize(("way", "condition"), [("passion", "Inflamed"), ("passion_dull", "Dulled")])
def test_one_success_of_passion_lasts_a_turn(duel, way, condition):
    fight = tries(duel(MAD), "Ann", way, "Bob", dice=[roll(1, 4)])
    assert (in_force(fight, "Bob"), in_force(turn(fight), "Bob")) == ([condition], [])


def test_the_haunting_takes_two_dice_for_two_turns(duel):
    fight = duel(MAD).says("Bob", "declare", "strike", "Ann")
    uses(fight, "the_haunting", "Bob", dice=[roll(1, 4), miss(1)])
    assert (rolled(fight, "power"), spent(fight)) == ((4, 5), (1, 0))
    acts(fight, "Bob", "strike", "Ann", dice=[miss(1)])
    assert rolled(acts(fight, "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 6)


def test_voice_of_madness_routs_one_mortal_a_success_with_no_roll_and_tests_its_user_at_5(duel):
    fight = tries(
        duel(MAD, MORTAL, MORTAL), "Ann", "voice_of_madness", "Bob", "Cal", dice=[roll(1, 4), roll(1, 3)]
    )
    assert (in_force(fight, "Bob"), in_force(fight, "Cal"), spent(fight)) == (["Flees"], [], (1, 0))
    assert (rolled(fight, "power"), rolled(fight, "rotschreck")) == ((4, 7), (3, 5))


@pytest.mark.parametrize("kind", ["vampire", "werewolf"])
@pytest.mark.parametrize(
    ("way", "state"), [("voice_of_madness", "rotschreck"), ("voice_of_madness_fury", "frenzy")]
)
def test_vampires_and_werewolves_resist_voice_of_madness_at_8(duel, kind, way, state):
    fight = tries(duel(MAD, {"kind": kind}), "Ann", way, "Bob", dice=[roll(1, 4), miss(3), roll(1, 3)])
    assert (fight["Bob"].frenzy, [each["difficulty"] for each in rolls(fight, state)]) == (state, [8, 5])


def test_voice_of_madness_can_throw_a_mortal_into_frenzy(duel):
    fight = tries(duel(MAD, MORTAL), "Ann", "voice_of_madness_fury", "Bob", dice=[roll(1, 4), roll(1, 3)])
    assert fight["Bob"].frenzy == "frenzy"


@pytest.mark.parametrize(
    ("way", "state"), [("voice_of_madness", "rotschreck"), ("voice_of_madness_fury", "frenzy")]
)
def test_after_a_failure_the_user_rolls_once_at_7(duel, way, state):
    fight = tries(duel(MAD, {}, {}), "Ann", way, "Bob", "Cal", dice=[miss(4), roll(1, 3)])
    assert rolled(fight, state) == (3, 7)


@pytest.mark.parametrize(
    ("way", "state"), [("voice_of_madness", "rotschreck"), ("voice_of_madness_fury", "frenzy")]
)
def test_after_a_botch_the_user_cannot_resist(duel, way, state):
    assert tries(duel(MAD), "Ann", way, "Bob", dice=[botch(4)])["Ann"].frenzy == state


def test_total_insanity_takes_the_whole_turn_and_is_rolled_at_current_willpower(duel):
    fight = duel(MAD, {"willpower_left": 3}).says("Bob", "declare", "strike", "Ann")
    uses(fight, "total_insanity", "Bob", dice=[miss(3), miss(4)])
    assert (actors(fight), rolled(fight, "power"), spent(fight)) == (["Bob", "Ann"], (4, 3), (1, 0))


def test_the_insane_roll_willpower_at_8_each_turn_or_lose_their_action(duel):
    fight = uses(duel(MAD), "total_insanity", "Bob", dice=[roll(2, 4), miss(5)])
    assert rolled(fight, "power") == (5, 8)
    assert list(next_menu(fight, "Bob", roll(1, 5))) == ["wait"]
    assert "strike" in next_menu(fight, "Bob", roll(1, 5))


def test_one_success_of_total_insanity_is_one_roll(duel):
    assert turns_lost(uses(duel(MAD), "total_insanity", "Bob", dice=[roll(1, 4), miss(5)]), "Bob") == 1


@pytest.mark.parametrize(("power", "pool"), [("the_haunting", 4), ("dread_gaze", 4), ("ignis_fatuus", 5)])
def test_what_hinders_actions_leaves_a_roll_that_takes_no_action_alone(duel, power, pool):
    fight = duel(MAD | {"presence": 2, "chimerstry": 1, "obtenebration": 2}, MORTAL)
    tries(fight, "Ann", power, "Bob", dice=[roll(int(power != "ignis_fatuus"), pool)])
    assert len(in_force(fight, "Bob")) == 1
    tries(fight, "Ann", "shroud_of_night", "Bob", dice=[roll(1, 2), roll(1, 3)])
    assert rolled(fight, "power") == (3, 8)
