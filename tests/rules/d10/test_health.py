import pytest

from tests.rules.d10.cast import hurt, is_classic, miss, play, roll

FULL = {"lethal": 7}


@pytest.mark.parametrize(("marked", "dice"), [(0, 6), (1, 6), (2, 5), (3, 5), (4, 4), (5, 4), (6, 1)])
def test_wounds_take_dice_from_a_pool_of_six(duel, marked, dice):
    duel({"brawl": 4, "lethal": marked}).dice(miss(dice)).rehearse("Ann", "strike", "Bob")


def test_soak_takes_no_wound_penalty(duel):
    fight = duel(bob={"lethal": 6, "stamina": 3}).dice(roll(2, 3))
    assert hurt(fight, "Bob", 2)["Bob"].lethal == 6


@pytest.mark.parametrize("faces", [[1, 2, 3], [1, 1, 1]])
def test_soak_cannot_botch(duel, faces):
    assert hurt(duel(bob={"stamina": 3}).dice(faces), "Bob", 2)["Bob"].lethal == 2


def test_the_seventh_level_incapacitates(duel):
    assert hurt(duel(), "Bob", 7, soak=2)["Bob"].fate == "incapacitated"


@pytest.mark.parametrize(
    ("kind", "harm", "fate"),
    [
        ("vampire", "lethal", "torpor"),
        ("vampire", "aggravated", "dead"),
        ("ghoul", "lethal", "dead"),
        ("mortal", "aggravated", "dead"),
    ],
)
def test_beyond_incapacitated_lies_torpor_or_death(duel, kind, harm, fate):
    fight = hurt(duel(bob=FULL | {"kind": kind}), "Bob", 1, harm, soak=2 * (harm == "lethal"))
    assert fight["Bob"].fate == fate


def test_nothing_turns_aggravated_by_overflow(duel):
    bob = hurt(duel(), "Bob", 20, soak=2)["Bob"]
    assert (bob.fate, bob.aggravated) == ("torpor", 0)


def test_worse_damage_pushes_the_rest_down(duel):
    fight = hurt(duel(bob={"lethal": 2}), "Bob", 1, "aggravated")
    assert fight["Bob"].trackers()[0].boxes[:4] == ["aggravated", "lethal", "lethal", ""]


@pytest.mark.parametrize("bane", ["fire", "sunlight"])
def test_fire_and_sun_burn_each_turn_and_only_fortitude_soaks_them(duel, bane):
    fight = duel(bob={bane: 2, "fortitude": 1, "armor": 3, "courage": 5})
    play(play(fight, roll(1, 1), roll(5, 5)), miss(1))
    assert fight["Bob"].aggravated == 3


def test_sunlight_does_not_harm_the_living(duel):
    assert play(duel(bob={"kind": "mortal", "sunlight": 3}))["Bob"].damage() == 0


@pytest.mark.parametrize(("energy", "dice"), [(False, 4), (True, 2)])
def test_armour_is_no_help_against_an_energy_weapon(duel, energy, dice):
    fight = duel({"weapons": [{"name": "rod", "damage": 1, "energy": energy}]}, {"armor": 2}).dice(roll(1, 3))
    if not is_classic(fight):
        fight.dice(roll(2, 3))
    fight.dice(miss(dice)).rehearse("Ann", "strike", "Bob", item="rod")
    assert fight["Bob"].lethal == 2


@pytest.mark.parametrize("rating", [1, 2, 3, 4, 5])
def test_armour_soaks_as_many_dice_as_its_class(duel, rating):
    hurt(duel(bob={"armor": rating}), "Bob", 1, soak=2 + rating)
