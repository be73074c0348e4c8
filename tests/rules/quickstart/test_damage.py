import pytest

from tests.rules.quickstart.cast import RULES, ann, bob, cal, mortal, roll


@pytest.mark.parametrize(
    ("levels", "faces", "left"), [(5, [5, 1], 3), (1, [6, 6], 1), (4, [5, 5], 2), (5, [4, 4], 5)]
)
def test_a_free_soak_at_difficulty_5_halves_damage_rounded_up(scripted, levels, faces, left):
    fight = scripted(RULES, ann(), bob()).dice(faces).call("Bob", "damage", levels=levels)
    assert (fight["Bob"].wounds, fight["Bob"].blood) == (left, 10)


@pytest.mark.parametrize("kind", ["mortal", "ghoul"])
def test_only_vampires_soak(scripted, kind):
    assert scripted(RULES, ann(), bob(kind=kind)).call("Bob", "damage", levels=4)["Bob"].wounds == 4


@pytest.mark.parametrize(
    ("fortitude", "options", "dice"),
    [
        ("basic", {}, 2),
        ("advanced", {}, 4),
        ("basic", {"fortitude_dice": [1, 3]}, 3),
        ("advanced", {"fortitude_dice": 0}, 2),
    ],
)
def test_fortitude_soaks_aggravated_damage_for_no_blood(scripted, fortitude, options, dice):
    fight = scripted(RULES, ann(), bob(fortitude=fortitude), options=options).dice(roll(1, dice))
    fight.call("Bob", "damage", levels=4, aggravated=True)
    assert (fight["Bob"].aggravated, fight["Bob"].blood) == (2, 10)


@pytest.mark.parametrize(
    ("physical", "wounds", "dice"), [(4, 3, 4), (4, 4, 3), (4, 5, 3), (4, 6, 2), (2, 6, 1), (0, 6, 0)]
)
def test_pain_takes_a_die_at_3_levels_left_and_two_at_1_but_never_the_last(scripted, physical, wounds, dice):
    scripted(RULES, ann(physical, wounds=wounds), bob()).dice(roll(0, dice)).call("Ann", "test")


def test_pain_can_be_switched_off(scripted):
    scripted(RULES, ann(wounds=6), bob(), options={"pain": False}).dice(roll(0, 3)).call("Ann", "test")


def test_pain_does_not_touch_soak(scripted):
    scripted(RULES, ann(wounds=5), bob()).dice(roll(0, 3)).call("Ann", "damage")


@pytest.mark.parametrize(
    ("victim", "rolls", "aggravated", "fate"),
    [
        (mortal(wounds=6), [], False, "dead"),
        (mortal(wounds=5), [], False, ""),
        (bob(aggravated=6), [roll(1, 2)], False, "torpor"),
        (bob(wounds=6), [], True, "dead"),
    ],
)
def test_the_seventh_level_kills_a_mortal_and_a_vampire_only_if_aggravated(
    scripted, victim, rolls, aggravated, fate
):
    fight = scripted(RULES, ann(), victim).dice(*rolls).call("Bob", "damage", aggravated=aggravated)
    assert fight["Bob"].fate == fate


@pytest.mark.parametrize(
    ("hazard", "totals"),
    [
        ({"sunlight": "direct"}, [1, 2, 3, 4]),
        ({"sunlight": "indirect"}, [0, 1, 1, 2]),
        ({"fire": "small"}, [0, 1, 1, 2]),
        ({"fire": "large"}, [1, 2, 3, 4]),
    ],
)
def test_fire_and_sun_burn_by_themselves_with_no_soak(scripted, hazard, totals):
    fight = scripted(RULES, ann(**hazard), bob()).dice(roll(1, 2))
    assert [fight.turn()["Ann"].aggravated for _ in totals] == totals


@pytest.mark.parametrize("hazard", [{"sunlight": "direct"}, {"fire": "large"}])
def test_fortitude_gets_a_soak_roll_against_fire_and_sun_and_one_level_still_gets_through(scripted, hazard):
    fight = scripted(RULES, ann(fortitude="basic", **hazard), bob()).dice(roll(1, 2), roll(1, 3)).turn()
    assert fight["Ann"].aggravated == 1


@pytest.mark.parametrize(("hazard", "levels"), [({"sunlight": "direct"}, 0), ({"fire": "large"}, 1)])
def test_a_mortal_is_burnt_by_fire_but_not_by_the_sun(scripted, hazard, levels):
    assert scripted(RULES, ann(), mortal(**hazard)).turn()["Bob"].aggravated == levels


def test_the_storyteller_starts_and_stops_a_hazard(scripted):
    fight = scripted(RULES, ann(), mortal())
    for fire in ("small", "none", "small", "none", "large"):
        fight.edit("set", who="Bob", values={"fire": fire}).turn()
    assert fight["Bob"].aggravated == 1


def test_the_sun_destroys_a_vampire_in_torpor(scripted):
    assert scripted(RULES, ann(), bob(), cal(wounds=7, sunlight="direct")).turn()["Cal"].fate == "dead"


@pytest.mark.parametrize(
    ("fire", "fortitude", "soak", "levels"),
    [("small", "none", [], 1), ("large", "none", [], 2), ("large", "basic", [roll(1, 3)], 1)],
)
def test_a_sudden_burn_does_1_or_2_and_calls_for_a_psychic_roll(scripted, fire, fortitude, soak, levels):
    fight = scripted(RULES, ann(fortitude=fortitude), bob()).dice(*soak, roll(1, 2))
    assert fight.call("Ann", "sudden_burn", fire=fire)["Ann"].aggravated == levels
