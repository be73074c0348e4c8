import pytest

from tests.rules.quickstart.cast import RULES, ann, bob, cal, lost, mortal, offered, roll

GONE = mortal(out="dead")


def again(scripted, table):
    """The next scene."""
    sheets = [table.carried(who.profile.name) | {"side": who.profile.side} for who in table.scene.combatants]
    return scripted(RULES, *sheets)


def hunts(table, area="downtown"):
    return table.says("Ann", "nights", "hunt", item=area)


@pytest.mark.parametrize(("nights", "blood", "fate"), [(2, 1, ""), (3, 0, "torpor"), (9, 0, "torpor")])
def test_rising_costs_1_blood_a_night_and_the_last_is_torpor(scripted, nights, blood, fate):
    table = again(scripted, scripted(RULES, ann(blood=3), GONE).nights(nights))
    assert (table["Ann"].blood, table["Ann"].fate) == (blood, fate)


@pytest.mark.parametrize(
    ("area", "difficulty"),
    [
        ("rack", 2),
        ("downtown", 3),
        ("uptown", 4),
        ("slums", 4),
        ("suburbs", 4),
        ("rural", 5),
        ("wilderness", 6),
    ],
)
def test_a_hunt_is_a_mental_roll_at_the_difficulty_of_the_area(scripted, area, difficulty):
    table = hunts(hunts(scripted(RULES, ann(mental=1, blood=4), GONE), area), area)
    table.dice([difficulty - 1], [difficulty], roll(1, 3), roll(0, 1)).nights(hunting=area)
    assert (len(table.told("hunt_fails")), table["Ann"].blood) == (1, 7)


@pytest.mark.parametrize(("grip", "struggle", "gained"), [(1, 1, 4), (0, 0, 4), (0, 1, 0)])
def test_prey_that_is_found_must_still_be_subdued(scripted, grip, struggle, gained):
    table = hunts(scripted(RULES, ann(blood=4), GONE)).dice(roll(1, 3), roll(grip, 3), roll(struggle, 1))
    assert table.nights()["Ann"].blood == 3 + gained


def test_a_vampire_gives_up_after_six_hunts(scripted):
    table = scripted(RULES, ann(), GONE)
    for _ in range(6):
        hunts(table).dice(roll(0, 3))
    assert "hunt" not in offered(table.nights(), "Ann", "nights")


def test_a_level_heals_for_1_blood_and_one_aggravated_level_a_night_for_5(scripted):
    table = scripted(RULES, ann(wounds=2, aggravated=2), GONE).says("Ann", "nights", "heal")
    who = table.says("Ann", "nights", "heal_aggravated").nights()["Ann"]
    assert (who.wounds, who.aggravated, who.blood) == (1, 1, 3)


def test_a_ghoul_cannot_heal_with_blood(scripted):
    assert "heal" not in offered(scripted(RULES, ann(kind="ghoul", wounds=2), GONE).nights(), "Ann", "nights")


def test_nothing_is_offered_that_would_take_the_last_blood(scripted):
    table = scripted(RULES, ann(wounds=1, aggravated=1, blood=2), cal(blood=5), GONE).nights(hunting="none")
    assert offered(table, "Ann", "nights") == {"rest", "roll"}


def test_a_friends_blood_ends_a_torpor_of_hunger(scripted):
    table = (
        scripted(RULES, ann(), cal(blood=0), GONE)
        .says("Ann", "nights", "give_blood", "Cal", blood=3)
        .nights()
    )
    assert (table["Cal"].fate, table["Cal"].blood, table["Ann"].blood) == ("", 3, 6)


@pytest.mark.parametrize(("blood", "fate", "wounds"), [(2, "", 6), (1, "torpor", 7)])
def test_a_torpor_of_wounds_ends_if_blood_can_be_spared_for_a_level(scripted, blood, fate, wounds):
    who = scripted(RULES, ann(wounds=7, blood=blood), GONE).nights()["Ann"]
    assert (who.fate, who.wounds) == (fate, wounds)


@pytest.mark.parametrize(("nights", "levels", "blood"), [(2, 2, 7), (6, 2, 10), (7, 1, 10), (14, 0, 10)])
def test_a_mortal_regains_1_blood_a_day_and_a_level_a_week(scripted, nights, levels, blood):
    who = scripted(RULES, ann(kind="mortal", wounds=1, aggravated=1, blood=5), GONE).nights(nights)["Ann"]
    assert (lost(who), who.blood) == (levels, blood)


@pytest.mark.parametrize(("drink", "left", "fate"), [("safely", 6, "swooned"), ("to_the_full", 0, "dead")])
def test_a_safe_drink_leaves_a_mortal_6_and_the_last_level_kills(scripted, drink, left, fate):
    table = scripted(RULES, ann(blood=1), mortal(blood=9))
    table.scene.set_fate(table["Bob"], "swooned")
    table.says("Ann", "aftermath", "feed", "Bob", item=drink).aftermath()
    assert (table["Ann"].blood, table["Bob"].blood, table["Bob"].fate) == (10 - left, left, fate)


def test_the_dead_neither_rise_nor_heal(scripted):
    table = again(scripted, scripted(RULES, ann(out="dead"), bob(aggravated=7)).nights(7))
    assert [(who.fate, who.blood) for who in table.scene.combatants] == [("dead", 10)] * 2
