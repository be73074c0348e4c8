import pytest

import fracas
from tests.rules.d10.cast import GUN, miss, rolled


@pytest.mark.parametrize(
    ("faces", "flags", "successes", "outcome"),
    [
        ([1, 1, 10], {}, 0, "failure"),
        ([1, 5], {}, 0, "botch"),
        ([1, 1, 3], {"willpower": True}, 1, "success"),
        ([1, 7, 8], {"willpower": True}, 2, "success"),
        ([10, 7, 1], {}, 1, "success"),
        ([10, 7, 1], {"specialty": True}, 2, "success"),
        ([10, 1], {"specialty": True}, 1, "success"),
        ([10, 1], {"specialty": True, "one_cancels_ten": "whole"}, 0, "failure"),
        ([2, 2, 5], {"difficulty": 2}, 3, "success"),
    ],
)
def test_dice_are_read_as_v20_reads_them(faces, flags, successes, outcome):
    result = fracas.roll("v20", len(faces), faces=faces, **flags)
    assert (result["successes"], result["outcome"]) == (successes, outcome)


@pytest.mark.parametrize(("difficulty", "chance"), [(6, 0.02101), (8, 0.09031)])
def test_five_dice_botch_as_often_as_they_should(difficulty, chance):
    assert fracas.roll_odds("v20", 5, difficulty=difficulty)["outcomes"]["botch"] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("ability", "difficulty"),
    [
        ("melee", 7),
        ("firearms", 7),
        ("stealth", 7),
        ("survival", 7),
        ("brawl", 6),
        ("athletics", 6),
        ("alertness", 6),
    ],
)
def test_a_skill_with_no_dots_is_harder_and_a_talent_is_not(duel, ability, difficulty):
    fight = duel({ability: 0}).dice(miss(2)).call("Ann", "test", attribute="dexterity", ability=ability)
    assert rolled(fight, "test") == (2, difficulty)


def test_a_difficulty_above_10_is_10(duel):
    fight = duel({"weapons": [GUN]}, {"distance": 40, "cover": "head_only"}).dice(miss(3))
    assert rolled(fight.rehearse("Ann", "shoot", "Bob")) == (3, 10)
