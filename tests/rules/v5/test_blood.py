import pytest

import fracas
from tests.rules.v5.cast import FAIL, PASS, calls, fight, gifted, health, hits, offered

SURGE = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
MENDED = [1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5]
DISCIPLINE_DICE = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
REROLL_UP_TO = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
POTENCIES = pytest.mark.parametrize("potency", range(11))


@pytest.mark.parametrize(
    ("faces", "outcome"), [([5], "hungrier"), ([6], "no_hunger"), ([3, 8], "no_hunger"), ([3, 4], "hungrier")]
)
def test_a_rouse_check_passes_if_either_die_shows_six(faces, outcome):
    assert fracas.trial("v5", "rouse", faces=faces, reroll=len(faces) == 2)["outcome"] == outcome


def test_a_surge_adds_ordinary_dice_and_its_hunger_comes_afterwards(scripted):
    table = fight(scripted, {"hunger": 2}).dice(hits(2, 7), hits(0), FAIL)
    table.rehearse("Ann", "strike", "Bob", surge=True)
    assert (table.told("rolled")[0]["marked"], table["Ann"].hunger, health(table["Bob"])) == (2, 3, (1, 0))


@POTENCIES
@pytest.mark.parametrize("printing", ["errata", "first_printing"])
def test_surge_dice_follow_blood_potency(scripted, potency, printing):
    extra = SURGE[potency] if printing == "errata" else SURGE[potency] - 1
    table = fight(scripted, {"blood_potency": potency}, surge_table=printing)
    table.dice(hits(0, 5 + extra), hits(0), PASS).rehearse("Ann", "strike", "Bob", surge=True)


@POTENCIES
def test_mending_follows_blood_potency_and_works_on_a_failed_check(scripted, potency):
    ann = fight(scripted, {"blood_potency": potency, "superficial": 6}).dice(FAIL).call("Ann", "mend")["Ann"]
    assert (ann.superficial, ann.hunger) == (6 - MENDED[potency], 2)


@POTENCIES
def test_a_discipline_pool_gains_dice_from_blood_potency(scripted, potency):
    table = fight(scripted, gifted("dominate", 2, blood_potency=potency))
    table.dice(hits(1, 5 + DISCIPLINE_DICE[potency])).call(
        "Ann", "test", attribute="charisma", skill="dominate"
    )


@POTENCIES
@pytest.mark.parametrize(
    ("power", "level"),
    [("haze", 1), ("toughness", 2), ("defy_bane", 3), ("gorgons_scales", 4), ("prowess_from_pain", 5)],
)
def test_a_power_low_enough_rerolls_its_rouse_check(scripted, potency, power, level):
    discipline = "thin_blood_alchemy" if power == "haze" else "fortitude"
    table = fight(scripted, gifted(discipline, 5, power, blood_potency=potency))
    table.dice([3, 8] if level <= REROLL_UP_TO[potency] else [8]).call("Ann", "activate", item=power)
    assert table["Ann"].hunger == 1


def test_nothing_is_roused_by_choice_at_hunger_5(scripted):
    table = fight(scripted, gifted("potence", 5, "prowess", "fist of caine", hunger=5, superficial=1)).turn()
    assert list(offered(table, "declare", "Ann")["strike"].extras) == ["called_shot"]
    assert not {"mend", "activate"} & set(calls(table, "Ann"))


def test_mending_is_once_a_turn(scripted):
    table = fight(scripted, {"superficial": 3})
    table.says("Ann", "declare", "wait", mend=True).dice(PASS).turn()
    assert "mend" not in calls(table, "Ann")
    assert table.says("Ann", "declare", "wait", mend=True).dice(PASS).turn()["Ann"].superficial == 1


def test_what_a_declaration_did_at_once_is_not_told_again_with_the_action(scripted):
    table = fight(scripted, {"superficial": 3}).says("Ann", "declare", "wait", mend=True).dice(PASS).turn()
    assert table.told("acted")[0]["extras"] == {}


def test_aggravated_damage_mends_after_the_scene_one_box_a_night_for_three_checks(scripted):
    table = fight(scripted, {"aggravated": 2})
    assert "mend_aggravated" not in calls(table, "Ann")
    ann = table.edit("end").dice(FAIL, PASS, FAIL).call("Ann", "mend_aggravated")["Ann"]
    assert (ann.aggravated, ann.hunger) == (1, 3)
    assert "mend_aggravated" not in calls(table, "Ann")


def test_after_the_scene_mending_need_not_wait_for_a_turn(scripted):
    table = fight(scripted, {"superficial": 2}).edit("end").dice(PASS, PASS)
    assert table.call("Ann", "mend").call("Ann", "mend")["Ann"].superficial == 0
