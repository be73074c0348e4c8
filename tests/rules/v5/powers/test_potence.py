import pytest

from tests.rules.v5.cast import FAIL, MORTAL, PASS, calls, fight, gifted, health, hits, offered, use

FRIEND = {"side": "us", "blood_potency": 0}


def strong(dots, *powers, **sheet):
    return gifted("potence", dots, *powers, **sheet)


def lost_actions(table):
    return [event["who"] for event in table.told("cannot_act")]


@pytest.mark.parametrize(("item", "rouse", "hunger"), [("", FAIL + PASS, 1), ("club", FAIL, 2)])
def test_fluent_strength_rerolls_the_rouse_of_a_surge_of_strength(scripted, item, rouse, hunger):
    table = fight(scripted, strong(1, "fluent strength", weapons=["club"])).dice(hits(0, 6), hits(0), rouse)
    assert table.rehearse("Ann", "strike", "Bob", item=item, surge=True)["Ann"].hunger == hunger


def test_soaring_leap_reaches_someone_who_is_out_of_reach(scripted):
    table = fight(scripted, strong(1, "soaring leap"), MORTAL | {"active": ["out of reach"]})
    table.says("Ann", "declare", "strike", "Bob").dice(hits(2), hits(0)).turn()
    assert health(table["Bob"]) == (2, 0)


def grasping(scripted):
    table = fight(scripted, strong(2, "relentless grasp"), MORTAL)
    return table.dice(PASS).call("Ann", "activate", item="relentless_grasp")


def test_relentless_grasp_is_no_help_in_gaining_a_hold(scripted):
    assert grasping(scripted).dice(hits(1), hits(2)).rehearse("Ann", "grapple", "Bob")["Bob"].holder is None


@pytest.mark.parametrize(("escape", "held"), [(3, True), (4, False)])
def test_relentless_grasp_adds_potence_in_successes_to_keep_a_hold(scripted, escape, held):
    table = grasping(scripted).dice(hits(1), hits(0)).rehearse("Ann", "grapple", "Bob")
    table.says("Bob", "declare", "break_free").dice(hits(1), hits(escape)).turn()
    assert (table["Bob"].holder is not None) == held


def test_relentless_grasp_adds_no_damage(scripted):
    table = grasping(scripted).dice(hits(1), hits(0)).rehearse("Ann", "grapple", "Bob")
    table.says("Ann", "press_hold", "crush").dice(hits(3), hits(1))
    assert health(use(table, "wrestle", "Bob")["Bob"]) == (2, 0)


@pytest.mark.parametrize(("bob", "marks", "hunger"), [(MORTAL | {"armor": 4}, (0, 5), 1), ({}, (1, 2), 3)])
def test_brutal_feed_drinks_potence_at_once_or_half_from_a_vampire(scripted, bob, marks, hunger):
    table = fight(scripted, strong(3, "brutal feed", hunger=4), bob)
    table.says("Ann", "declare", "bite", "Bob", brutal_feed=True).dice(hits(3), hits(0)).turn()
    assert (health(table["Bob"]), table["Ann"].hunger) == (marks, hunger)


def test_brutal_feed_goes_with_a_bite_in_a_hold(scripted):
    table = fight(scripted, strong(3, "brutal feed", hunger=4), MORTAL)
    table.dice(hits(1), hits(0)).rehearse("Ann", "grapple", "Bob").says("Ann", "press_hold", "bite")
    table.says("Ann", "declare", "wrestle", "Bob", brutal_feed=True).dice(hits(2), hits(0)).turn()
    assert (health(table["Bob"]), table["Ann"].hunger) == ((0, 5), 1)


def test_brutal_feed_needs_the_bite_to_land(scripted):
    table = fight(scripted, strong(3, "brutal feed", hunger=4), MORTAL).dice(hits(2), hits(3))
    assert table.rehearse("Ann", "bite", "Bob", brutal_feed=True)["Ann"].hunger == 4


SPARK = strong(3, "spark of rage", disciplines={"potence": 3, "presence": 3})


@pytest.mark.parametrize(("test", "frenzy"), [([hits(2, 8)], "fury"), ([hits(3, 8)], "none"), ([], "none")])
def test_spark_of_rage_makes_a_beaten_vampire_test_fury_at_3(scripted, test, frenzy):
    table = fight(scripted, SPARK).dice(hits(1 + len(test), 6), hits(1), *test, PASS)
    assert table.rehearse("Ann", "spark_of_rage", "Bob")["Bob"].frenzy == frenzy


def test_spark_of_rage_adds_potence_to_goading_with_no_vampire_there(scripted):
    table = use(fight(scripted, SPARK, MORTAL).dice(PASS), "spark_of_rage_goad")
    table.dice(hits(0, 6)).call("Ann", "test", attribute="manipulation", skill="leadership")


def test_crash_down_deals_each_its_margin_and_fells_at_three(scripted):
    table = fight(scripted, strong(4, "soaring leap", "crash down"), MORTAL, MORTAL, MORTAL)
    table.dice(hits(4, 7), hits(1), hits(2), hits(4), PASS).rehearse("Ann", "crash_down", "Bob", "Cy", "Di")
    marks = [(table[name].superficial, table[name].conditions()) for name in ("Bob", "Cy", "Di")]
    assert marks == [(3, ["down"]), (2, []), (0, [])]


def test_crash_down_fells_one_who_rolls_no_successes(scripted):
    table = fight(scripted, strong(4, "soaring leap", "crash down"))
    table.dice(hits(1, 7), hits(0), PASS).rehearse("Ann", "crash_down", "Bob")
    table.says("Bob", "declare", "strike", "Ann").dice(hits(0, 3), hits(0)).turn()
    assert table["Bob"].conditions() == []


def after_a_draught(scripted, cy):
    table = fight(
        scripted, strong(5, "draught of might", "prowess", "lethal body", "brutal feed"), MORTAL, cy
    )
    return use(table.dice(PASS), "draught_of_might", "Cy")


@pytest.mark.parametrize(("own", "levels"), [(0, 3), (1, 3), (3, 4)])
def test_draught_of_might_gives_half_the_donors_potence_and_their_powers_to_that_level(scripted, own, levels):
    table = after_a_draught(scripted, FRIEND | {"disciplines": {"potence": own}})
    table.says("Cy", "declare", "strike", "Bob", power="prowess").dice(PASS, hits(1), hits(0)).turn()
    assert health(table["Bob"]) == (0, levels)
    assert "brutal_feed" not in offered(table, "declare", "Cy")["bite"].extras


def test_a_draught_of_might_ends_at_hunger_5(scripted):
    table = after_a_draught(scripted, FRIEND | {"hunger": 4}).dice(FAIL).call("Cy", "rouse_check")
    assert health(table.dice(hits(1), hits(0)).rehearse("Cy", "strike", "Bob")["Bob"]) == (1, 0)


def test_a_draught_of_might_ends_on_feeding(scripted):
    table = after_a_draught(scripted, FRIEND).dice(hits(2), hits(0)).rehearse("Cy", "bite", "Bob")
    assert "activate" in calls(table, "Cy")
    assert "activate" not in calls(table.says("Cy", "declare", "feed", "Bob").turn(), "Cy")


@pytest.mark.parametrize(
    ("side", "roll", "lost", "down"),
    [
        ("them", [10, 10, 3, 3, 3], 0, False),
        ("them", hits(3), 1, False),
        ("them", hits(2), 2, True),
        ("us", hits(3), 0, False),
        ("us", hits(2), 1, False),
    ],
)
def test_earthshock_costs_an_action_or_two_and_the_forewarned_do_a_step_better(
    scripted, side, roll, lost, down
):
    table = use(
        fight(scripted, strong(5, "earthshock"), {}, {"side": side}).dice(roll, PASS, PASS),
        "earthshock",
        "Cy",
    )
    assert ("down" in table["Cy"].conditions()) == down
    assert (lost_actions(table.turn().turn()), table["Cy"].conditions()) == (["Cy"] * lost, [])


def test_earthshock_is_once_a_scene(scripted):
    table = fight(scripted, strong(5, "earthshock"), {}, {}).dice(hits(3), hits(3), PASS, PASS)
    assert "earthshock" not in offered(use(table, "earthshock", "Bob", "Cy").turn(), "declare", "Ann")


def test_subtle_hammer_strikes_as_a_minor_action_of_two_dice(scripted):
    table = fight(scripted, strong(5, "subtle hammer", engaged_with="Bob"), MORTAL)
    table.says("Ann", "declare", "persuade", "Bob", quick_blow=True).dice(
        hits(2), hits(0), hits(0, 3), hits(0)
    )
    assert health(table.turn()["Bob"]) == (2, 0)


@pytest.mark.parametrize("attack", ["strike", "crash_down"])
def test_the_blow_of_subtle_hammer_must_be_the_turns_only_attack(scripted, attack):
    table = fight(
        scripted, strong(5, "subtle hammer", "soaring leap", "crash down", engaged_with="Bob")
    ).turn()
    assert "quick_blow" not in offered(table, "declare", "Ann")[attack].extras


def test_subtle_hammer_adds_four_dice_to_break_a_hold(scripted):
    table = (
        fight(scripted, strong(5, "subtle hammer")).dice(hits(1), hits(0)).rehearse("Bob", "grapple", "Ann")
    )
    assert use(table.dice(hits(5), hits(6, 9)), "break_free")["Ann"].holder is None


def test_a_spark_of_rage_that_fails_still_helps_to_goad(scripted):
    table = fight(scripted, SPARK).dice(hits(0, 6), hits(1), PASS).rehearse("Ann", "spark_of_rage", "Bob")
    assert (
        table.dice(hits(0, 6))
        .call("Ann", "test", attribute="manipulation", skill="leadership")
        .told("tested")
    )
