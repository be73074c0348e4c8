import pytest

from tests.rules.v5.cast import FAIL, MISS, MORTAL, PASS, armed, calls, fight, gifted, health, hits


def awake(table, who, power, rouses=1):
    return table.dice(*[PASS] * rouses).call(who, "activate", item=power)


def hurt(table, levels, harm="superficial"):
    return health(table.call("Ann", "damage", harm=harm, levels=str(levels))["Ann"])


def test_a_power_for_the_scene_is_paid_for_once(scripted):
    table = fight(scripted, gifted("potence", 2, "prowess"))
    table.says("Ann", "declare", "wait", power="prowess").dice(FAIL).turn().turn()
    assert (table["Ann"].hunger, table["Ann"].conditions()) == (2, ["prowess"])
    assert "activate" not in calls(table, "Ann")


def test_a_ghoul_pays_in_aggravated_damage(scripted):
    table = fight(scripted, gifted("potence", 2, "prowess", kind="ghoul"))
    assert health(awake(table, "Ann", "prowess", 0)["Ann"]) == (0, 1)


@pytest.mark.parametrize(("cover", "size"), [("none", 5), ("strong", 6)])
def test_rapid_reflexes_needs_no_cover(scripted, cover, size):
    table = fight(scripted, armed("pistol"), gifted("celerity", 1, "rapid reflexes", cover=cover))
    table.dice(hits(0), hits(0, size)).rehearse("Ann", "shoot", "Bob")


def test_fleetness_adds_celerity_to_one_dodge_a_turn(scripted):
    table = awake(fight(scripted, armed("pistol"), gifted("celerity", 3, "fleetness")), "Bob", "fleetness")
    for _ in range(2):
        table.turn().dice(*MISS).rehearse("Ann", "persuade", "Bob")
        table.dice(hits(0), hits(0, 8), *MISS).rehearse("Ann", "shoot", "Bob").rehearse("Ann", "shoot", "Bob")


def test_fleetness_does_not_help_a_dodge_named_for_another_attribute(scripted):
    table = awake(fight(scripted, {}, gifted("celerity", 3, "fleetness")), "Bob", "fleetness")
    table.edit("set", who="Bob", values={"attribute": "wits"}).dice(*MISS).rehearse("Ann", "strike", "Bob")


QUICK = pytest.mark.parametrize(
    ("action", "power"), [("shoot", "unerring_aim"), ("strike", "lightning_strike")]
)


@QUICK
def test_great_speed_puts_one_attack_against_difficulty_1(scripted, action, power):
    table = fight(scripted, gifted("celerity", 5, power, weapons=["pistol"])).dice(hits(3), FAIL)
    table.rehearse("Ann", action, "Bob", **{power: True})
    assert (table.told("hit")[0]["amount"], table["Ann"].hunger) == (2, 2)


@QUICK
def test_celerity_5_and_a_rouse_cancels_it(scripted, action, power):
    table = fight(scripted, gifted("celerity", 5, power, weapons=["pistol"]), gifted("celerity", 5))
    table.says("Bob", "match_speed", "yes").dice(FAIL, hits(3), hits(3), PASS)
    table.rehearse("Ann", action, "Bob", **{power: True})
    assert (health(table["Bob"]), table["Bob"].hunger) == ((0, 0), 2)


def test_a_declared_lightning_strike_is_not_lost_to_a_quicker_foe(scripted):
    table = fight(scripted, MORTAL, gifted("celerity", 5, "lightning strike"))
    table.says("Ann", "declare", "strike", "Bob").says(
        "Bob", "declare", "strike", "Ann", lightning_strike=True
    )
    assert health(table.dice(*MISS, hits(4), PASS).turn()["Ann"]) == (3, 0)


def test_resilience_adds_fortitude_to_health(scripted):
    assert fight(scripted, gifted("fortitude", 3, "resilience"))["Ann"].sheet.health == 9


@pytest.mark.parametrize(("action", "size"), [("persuade", 7), ("strike", 5)])
def test_unswayable_mind_adds_fortitude_against_being_swayed(scripted, action, size):
    table = fight(scripted, {}, gifted("fortitude", 2, "unswayable mind"))
    table.dice(hits(0), hits(0, size)).rehearse("Ann", action, "Bob")


@pytest.mark.parametrize(
    ("levels", "harm", "marks"),
    [(7, "superficial", (2, 0)), (2, "superficial", (1, 0)), (4, "aggravated", (0, 4))],
)
def test_toughness_comes_off_superficial_before_halving_but_leaves_one(scripted, levels, harm, marks):
    table = awake(fight(scripted, gifted("fortitude", 3, "toughness")), "Ann", "toughness")
    assert hurt(table, levels, harm) == marks


def test_defy_bane_turns_up_to_fortitude_levels_which_cannot_mend_in_this_scene(scripted):
    table = fight(scripted, gifted("fortitude", 3, "defy bane")).says("Ann", "defy_bane", "yes").dice(PASS)
    assert [hurt(table, 2, "aggravated"), hurt(table, 2, "aggravated")] == [(2, 0), (3, 1)]
    assert "mend" not in calls(table, "Ann")
    assert "mend" in calls(table.edit("end"), "Ann")


def test_defied_boxes_that_are_gone_do_not_bar_later_mending(scripted):
    table = awake(fight(scripted, gifted("fortitude", 3, "defy bane")), "Ann", "defy_bane")
    hurt(table, 3, "aggravated")
    hurt(table.edit("set", who="Ann", values={"superficial": 0}), 2)
    assert "mend" in calls(table, "Ann")


def marble(scripted):
    return awake(fight(scripted, gifted("fortitude", 5, "flesh of marble")), "Ann", "flesh_of_marble", 2)


def test_flesh_of_marble_ignores_the_first_damage_each_turn(scripted):
    table = marble(scripted)
    assert [hurt(table, 4), hurt(table, 4), hurt(table.turn(), 3, "fire")] == [(0, 0), (2, 0), (2, 0)]


def test_flesh_of_marble_stops_neither_sunlight_nor_a_critical(scripted):
    table = marble(scripted).dice([10, 10, 3, 3, 3], hits(0)).rehearse("Bob", "strike", "Ann")
    assert hurt(table, 1, "sunlight") == (2, 1)


@pytest.mark.parametrize(("damaged", "size"), [(2, 7), (6, 9)])
def test_prowess_from_pain_adds_a_dot_a_box_up_to_surge_plus_six(scripted, damaged, size):
    table = fight(scripted, gifted("fortitude", 5, "prowess from pain", superficial=damaged))
    awake(table, "Ann", "prowess_from_pain").dice(hits(0, size), hits(0)).rehearse("Ann", "strike", "Bob")


@pytest.mark.parametrize(
    ("bob", "extras", "marks"),
    [
        (MORTAL, {}, (0, 4)),
        (MORTAL, {"pull_punches": True}, (4, 0)),
        (MORTAL | {"armor": "kevlar"}, {}, (1, 3)),
        ({}, {}, (2, 0)),
    ],
)
def test_lethal_body_may_be_aggravated_to_mortals_and_ignores_potence_in_armour(scripted, bob, extras, marks):
    table = fight(scripted, gifted("potence", 3, "lethal body"), bob).dice(hits(4), hits(0))
    assert health(table.rehearse("Ann", "strike", "Bob", **extras)["Bob"]) == marks


@pytest.mark.parametrize(
    ("action", "weapon", "levels"), [("strike", "", 4), ("strike", "club", 5), ("shoot", "pistol", 4)]
)
def test_prowess_adds_potence_unarmed_and_half_with_a_melee_weapon(scripted, action, weapon, levels):
    table = awake(
        fight(scripted, gifted("potence", 3, "prowess", weapons=["club", "pistol"]), MORTAL), "Ann", "prowess"
    )
    assert (
        sum(health(table.dice(hits(1), hits(0)).rehearse("Ann", action, "Bob", item=weapon)["Bob"])) == levels
    )


def test_fist_of_caine_is_aggravated_to_a_vampire_for_the_scene_at_one_rouse_check(scripted):
    table = fight(scripted, gifted("potence", 5, "fist of caine"))
    table.dice(hits(2), hits(0), PASS).rehearse("Ann", "strike", "Bob", fist_of_caine=True)
    table.dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob")
    table.dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob", fist_of_caine=True)
    assert health(table["Bob"]) == (0, 4)


def test_fist_of_caine_can_be_started_beforehand_and_does_nothing_for_a_weapon(scripted):
    table = awake(
        fight(scripted, gifted("potence", 5, "fist of caine", weapons=["club"])), "Ann", "fist_of_caine"
    )
    table.dice(hits(2), hits(0)).rehearse("Ann", "strike", "Bob", item="club")
    assert health(table.dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob")["Bob"]) == (2, 1)


@pytest.mark.parametrize(("bob", "marks"), [({}, (3, 0)), (MORTAL, (0, 3)), (MORTAL | {"armor": 2}, (2, 1))])
def test_claws_add_two_are_aggravated_to_mortals_and_are_never_halved(scripted, bob, marks):
    table = fight(scripted, gifted("protean", 2, "feral weapons"), bob, core_book=True)
    table.says("Ann", "declare", "strike", "Bob", item="claws", power="feral_weapons")
    assert health(table.dice(PASS, hits(1), hits(0)).turn()["Bob"]) == marks


def test_feral_weapons_bite_with_no_penalty(scripted):
    table = awake(fight(scripted, gifted("protean", 2, "feral weapons")), "Ann", "feral_weapons")
    assert health(table.dice(hits(1), hits(0)).rehearse("Ann", "bite", "Bob")["Bob"]) == (0, 2)


def test_fist_of_caine_passes_armour(scripted):
    table = fight(scripted, gifted("potence", 5, "fist of caine"), MORTAL | {"armor": "kevlar"})
    table.dice(hits(3), hits(0), PASS).rehearse("Ann", "strike", "Bob", fist_of_caine=True)
    assert health(table["Bob"]) == (0, 3)
