import pytest

from tests.rules.d10.cast import hurt, miss, roll, rolled

MORTAL = {"kind": "mortal"}


@pytest.mark.parametrize(
    ("kind", "harm", "dice"),
    [("vampire", "bashing", 7), ("vampire", "lethal", 7), ("vampire", "aggravated", 3), ("ghoul", "lethal", 7),
     ("ghoul", "aggravated", 3), ("mortal", "bashing", 5), ("mortal", "lethal", 1), ("mortal", "aggravated", 1)],
)  # fmt: skip
def test_who_soaks_what(duel, kind, harm, dice):
    fight = duel(bob={"kind": kind, "stamina": 4, "armor": 1, "fortitude": 0 if kind == "mortal" else 2})
    assert rolled(hurt(fight, "Bob", 1, harm, soak=dice), "soak") == (dice, 6)


def test_a_vampire_halves_bashing_after_soak_rounding_down(duel):
    assert hurt(duel().dice(roll(1, 2)), "Bob", 6, "bashing")["Bob"].bashing == 2


def test_a_vampire_goes_down_the_track_into_torpor(duel):
    fight = duel()
    steps = [(4, "bashing", 2), (3, "lethal", 2), (2, "aggravated", 0), (1, "lethal", 2)]
    states = [(hurt(fight, "Bob", *step)["Bob"].damage(), fight["Bob"].fate) for step in steps]
    assert states == [(2, ""), (5, ""), (7, "incapacitated"), (7, "torpor")]


def test_a_mortals_overflowing_bashing_turns_boxes_lethal(duel):
    bob = hurt(duel(bob=MORTAL | {"bashing": 6}), "Bob", 3, "bashing", soak=2)["Bob"]
    assert (bob.bashing, bob.lethal, bob.fate) == (5, 2, "incapacitated")


def test_lethal_overflow_kills_a_mortal(duel):
    assert hurt(duel(bob=MORTAL), "Bob", 8)["Bob"].fate == "dead"


def test_overflow_can_wait_for_the_next_hit(duel):
    fight = duel(overflow="next_hit")
    assert [hurt(fight, "Bob", 9, "aggravated")["Bob"].fate for _ in range(2)] == ["incapacitated", "dead"]


@pytest.mark.parametrize(("marked", "dice"), [(1, 5), (2, 3)])
def test_an_extra_has_a_short_track(duel, marked, dice):
    fight = duel(MORTAL | {"extra": True, "brawl": 4, "lethal": marked}).dice(miss(dice))
    assert hurt(fight.rehearse("Ann", "strike", "Bob"), "Ann", 3 - marked)["Ann"].fate == "incapacitated"


@pytest.mark.parametrize(("cancel", "levels"), [(False, 2), (True, 1)])
def test_ones_cancel_damage_and_soak_only_by_option_and_wounds_spare_damage_dice(duel, cancel, levels):
    fight = duel({"weapons": ["axe"], "lethal": 4}, ones_cancel_damage=cancel)
    fight.dice([10], [6, 6, 6, 1, 1], [6, 1]).rehearse("Ann", "strike", "Bob", item="axe")
    assert fight["Bob"].lethal == levels


@pytest.mark.parametrize(
    ("bane", "sheet", "difficulty"),
    [
        ("fire", {}, 5),
        ("fire", {"fire_difficulty": 9}, 9),
        ("sunlight", {}, 10),
        ("sunlight", {"sunlight_difficulty": 3}, 3),
    ],
)
def test_the_heat_sets_the_difficulty_of_soaking_fire_and_sun(duel, bane, sheet, difficulty):
    fight = duel(bob={"fortitude": 2, "courage": 5} | sheet).dice(miss(2), roll(5, 5))
    assert rolled(hurt(fight, "Bob", 1, bane), "soak") == (2, difficulty)
