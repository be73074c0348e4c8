import pytest

from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    armed,
    calls,
    fight,
    gifted,
    health,
    hits,
    offered,
    targets,
    use,
    willpower,
)

CORPSE = {"kind": "corpse"}
GHOST = {"kind": "ghost"}


def shadowy(dots, *powers, **sheet):
    return gifted("oblivion", dots, *powers, **sheet)


def critical(of):
    return [10, 10] + hits(0, of - 2)


@pytest.mark.parametrize(
    ("face", "hunger", "stains"), [(1, 2, 1), (2, 2, 0), (5, 2, 0), (6, 1, 0), (9, 1, 0), (10, 1, 1)]
)
def test_a_rouse_check_for_oblivion_stains_on_a_1_or_a_10(scripted, face, hunger, stains):
    ann = (
        fight(scripted, shadowy(2, "shadow cast"))
        .dice([face])
        .call("Ann", "activate", item="shadow_cast")["Ann"]
    )
    assert (ann.hunger, ann.stains) == (hunger, stains)


@pytest.mark.parametrize(
    ("faces", "pick", "hunger", "stains"),
    [
        ([10, 3], "take_stain", 1, 1),
        ([10, 3], "take_hunger", 2, 0),
        ([1, 7], None, 1, 0),
        ([10, 7], None, 1, 0),
        ([1, 3], None, 2, 0),
        ([1, 10], None, 1, 1),
        ([1, 1], None, 2, 1),
    ],
)
def test_with_a_reroll_the_user_keeps_either_die(scripted, faces, pick, hunger, stains):
    table = fight(scripted, shadowy(2, "shadow cast", blood_potency=3)).dice(faces)
    if pick:
        table.says("Ann", "oblivion_die", pick)
    ann = table.call("Ann", "activate", item="shadow_cast")["Ann"]
    assert (ann.hunger, ann.stains) == (hunger, stains)


def test_any_other_rouse_check_leaves_no_stain(scripted):
    assert fight(scripted, shadowy(2, "shadow cast")).dice([10]).call("Ann", "rouse_check")["Ann"].stains == 0


@pytest.mark.parametrize(("light", "size"), [("dim", 4), ("dark", 4), ("lit", 3)])
def test_a_lit_room_costs_oblivion_a_die(scripted, light, size):
    table = fight(scripted, shadowy(1, "ashes to ashes"), CORPSE, light=light)
    use(table.dice(hits(0, size), hits(0, 3), PASS), "ashes_to_ashes", "Bob")


@pytest.mark.parametrize(("light", "usable"), [("lit", True), ("shadowless", False), ("daylight", False)])
def test_oblivion_needs_a_shadow(scripted, light, usable):
    table = fight(scripted, shadowy(3, "touch of oblivion"), light=light).turn()
    assert ("touch_of_oblivion" in offered(table, "declare", "Ann")) == usable


@pytest.mark.parametrize("light", ["lit", "shadowless"])
def test_shadow_cast_brings_its_own_shadow(scripted, light):
    table = fight(scripted, shadowy(2, "shadow cast", "ashes to ashes"), CORPSE, light=light)
    table.dice(PASS).call("Ann", "activate", item="shadow_cast")
    use(table.dice(hits(0), hits(0, 3), PASS), "ashes_to_ashes", "Bob")


def test_shadow_cast_fails_in_daylight(scripted):
    assert "activate" not in calls(fight(scripted, shadowy(2, "shadow cast"), light="daylight"), "Ann")


def test_shadow_cast_adds_1_to_social_damage_after_halving_while_it_lasts(scripted):
    table = fight(scripted, shadowy(2, "shadow cast"), core_book=True)
    table.dice(PASS).call("Ann", "activate", item="shadow_cast")
    assert willpower(table.dice(hits(3), hits(0)).rehearse("Ann", "persuade", "Bob")["Bob"]) == (3, 0)
    table.call("Ann", "end_power", item="shadow_cast")
    assert willpower(table.dice(hits(3), hits(0)).rehearse("Ann", "persuade", "Bob")["Bob"]) == (5, 0)


def test_shadow_cloak_adds_two_dice_to_stealth(scripted):
    table = fight(scripted, shadowy(1, "shadow cloak"))
    table.dice(hits(0, 7)).call("Ann", "test", attribute="dexterity", skill="stealth")


@pytest.mark.parametrize(("bob", "size"), [(MORTAL, 5), ({}, 3)])
def test_shadow_cloak_frightens_only_mortals(scripted, bob, size):
    fight(scripted, shadowy(1, "shadow cloak"), bob).dice(hits(0, size), hits(0)).rehearse(
        "Ann", "intimidate", "Bob"
    )


@pytest.mark.parametrize(
    ("action", "bob", "size"), [("strike", {}, 5), ("persuade", {}, 5), ("persuade", MORTAL, 3)]
)
def test_oblivions_sight_sees_in_the_dark_and_repels_mortals(scripted, action, bob, size):
    table = fight(scripted, shadowy(1, "oblivion's sight"), bob, light="dark")
    table.says("Ann", "declare", action, "Bob", power="oblivions_sight").dice(hits(0, size), hits(0)).turn()


def test_oblivions_sight_lets_a_power_be_aimed_at_a_ghost(scripted):
    table = fight(scripted, shadowy(4, "oblivion's sight", "umbrous clutch"), GHOST).turn()
    assert targets(table, "Ann", "umbrous_clutch") == []
    table.call("Ann", "activate", item="oblivions_sight").turn()
    assert targets(table, "Ann", "umbrous_clutch") == ["Bob"]


def test_ashes_to_ashes_is_only_for_walking_corpses(scripted):
    table = fight(scripted, shadowy(1, "ashes to ashes"), {}, CORPSE, MORTAL).turn()
    assert targets(table, "Ann", "ashes_to_ashes") == ["Cy"]


@pytest.mark.parametrize(("margin", "turns"), [(1, 4), (3, 2), (5, 1)])
def test_ashes_to_ashes_crumbles_a_corpse_in_five_turns_less_the_margin(scripted, margin, turns):
    table = fight(scripted, shadowy(2, "ashes to ashes"), CORPSE, {})
    use(table.dice(hits(margin), hits(0, 3), PASS), "ashes_to_ashes", "Bob")
    table.until(lambda: table["Bob"].out or table.scene.turn > 5)
    assert (table["Bob"].fate, table.scene.turns_done) == ("dead", turns)


def test_a_crumbling_corpse_is_impaired(scripted):
    table = fight(scripted, shadowy(2, "ashes to ashes"), CORPSE)
    use(table.dice(hits(1), hits(0, 3), PASS), "ashes_to_ashes", "Bob")
    table.dice(hits(0, 3), hits(0)).rehearse("Bob", "strike", "Ann")


def test_a_critical_ashes_to_ashes_is_instant_and_fortitude_resists_it(scripted):
    table = fight(scripted, shadowy(2, "ashes to ashes"), CORPSE | {"disciplines": {"fortitude": 2}})
    assert (
        table.dice(critical(5), hits(3), PASS).rehearse("Ann", "ashes_to_ashes", "Bob")["Bob"].fate == "dead"
    )


def with_arms(scripted, *others, **options):
    ann = shadowy(2, "arms of ahriman", disciplines={"oblivion": 2, "potence": 3})
    return use(fight(scripted, ann, *others, **options).dice(PASS), "arms_of_ahriman")


def test_arms_of_ahriman_strike_with_wits_and_oblivion_and_add_half_potence(scripted):
    table = with_arms(scripted, MORTAL).says("Ann", "declare", "throw", "Bob", item="shadow arms")
    assert health(table.dice(hits(3, 6), hits(1)).turn()["Bob"]) == (4, 0)


def test_arms_of_ahriman_may_split_their_pool(scripted):
    table = with_arms(scripted, MORTAL, MORTAL).says(
        "Ann", "declare", "throw", "Bob", "Cy", item="shadow arms"
    )
    table.dice(hits(1, 3), hits(0), hits(2, 3), hits(0)).turn()
    assert (health(table["Bob"]), health(table["Cy"])) == ((3, 0), (4, 0))


def test_arms_of_ahriman_lose_a_die_in_a_lit_room(scripted):
    table = with_arms(scripted, light="lit").says("Ann", "declare", "throw", "Bob", item="shadow arms")
    table.dice(hits(0, 5), hits(0)).turn()


def test_the_user_of_the_arms_makes_no_other_attack(scripted):
    menu = offered(with_arms(scripted).turn(), "declare", "Ann")
    assert not menu.keys() & {"strike", "grapple", "bite", "persuade", "outwit"}


def test_the_arms_grip_costs_its_victim_an_action(scripted):
    table = use(with_arms(scripted).dice(hits(2, 6), hits(1)), "shadow_grip", "Bob")
    assert [event["who"] for event in table.told("cannot_act")] == ["Bob"]


@pytest.mark.parametrize(("successes", "stays"), [(3, True), (2, False)])
def test_bright_light_banishes_the_arms_unless_they_win_at_3(scripted, successes, stays):
    table = (
        with_arms(scripted).edit("condition", who="Ann", name="bright_light").dice(hits(successes, 6)).turn()
    )
    assert ("arms_of_ahriman" in table["Ann"].conditions()) == stays


@pytest.mark.parametrize("wits", [3, 5])
def test_aura_of_decay_deals_its_margin_a_level_a_turn_whoever_acts_first(scripted, wits):
    table = fight(
        scripted, shadowy(3, "aura of decay"), MORTAL | {"traits": {"wits": wits}}, MORTAL, core_book=True
    )
    use(table.dice(hits(3, 6), hits(1, 3), hits(3, 3), PASS), "aura_of_decay", "Bob", "Cy")
    table.turn().turn().turn()
    assert (health(table["Bob"]), health(table["Cy"])) == ((2, 0), (0, 0))


def test_aura_of_decay_needs_three_successes(scripted):
    table = fight(scripted, shadowy(3, "aura of decay"), MORTAL).dice(hits(2, 6), PASS)
    assert health(use(table, "aura_of_decay", "Bob").turn()["Bob"]) == (0, 0)


def test_aura_of_decay_touches_each_of_the_living_once_and_costs_social_dice(scripted):
    table = fight(scripted, shadowy(3, "aura of decay"), MORTAL, MORTAL, {})
    use(table.dice(hits(3, 6), hits(3, 3), PASS), "aura_of_decay", "Bob")
    table.says("Ann", "declare", "persuade", "Di").dice(hits(0, 3), hits(0)).turn()
    assert targets(table, "Ann", "aura_of_decay") == ["Cy"]


@pytest.mark.parametrize(("successes", "marks", "hunger"), [(2, (0, 1), 2), (1, (0, 0), 3)])
def test_passion_feast_feeds_on_a_ghost(scripted, successes, marks, hunger):
    ann = shadowy(3, "passion feast", disciplines={"oblivion": 3, "fortitude": 2}, hunger=3)
    table = use(fight(scripted, ann, GHOST).dice(hits(successes, 6), hits(1, 6)), "passion_feast", "Bob")
    assert (willpower(table["Bob"]), table["Ann"].hunger) == (marks, hunger)


@pytest.mark.parametrize(("successes", "marks", "size"), [(4, (0, 2), 2), (1, (0, 0), 5)])
def test_touch_of_oblivion_deals_two_aggravated_and_withers_a_limb(scripted, successes, marks, size):
    table = fight(scripted, shadowy(3, "touch of oblivion")).dice(hits(successes), hits(1), PASS)
    assert health(use(table, "touch_of_oblivion", "Bob")["Bob"]) == marks
    table.dice(hits(0, size), hits(0)).rehearse("Bob", "strike", "Ann")


@pytest.mark.parametrize(("bob", "size"), [({}, 2), (gifted("protean", 1, "eyes of the beast"), 5)])
def test_stygian_shroud_costs_three_dice_to_all_who_cannot_see_through_it(scripted, bob, size):
    table = use(fight(scripted, shadowy(4, "stygian shroud"), bob).dice(PASS), "stygian_shroud", "Bob")
    table.dice(hits(0, size), hits(0)).rehearse("Bob", "strike", "Ann")


def test_stygian_shroud_smothers_mortals(scripted):
    table = fight(scripted, shadowy(4, "stygian shroud"), MORTAL, {}).dice(PASS)
    use(table, "stygian_shroud", "Bob", "Cy").turn()
    assert (health(table["Bob"]), health(table["Cy"])) == ((2, 0), (0, 0))


@pytest.mark.parametrize(("successes", "frenzy"), [(3, "terror"), (4, "none")])
def test_umbrous_clutch_costs_a_stain_and_brings_a_vampire_close_to_test_at_4(scripted, successes, frenzy):
    table = fight(scripted, shadowy(4, "umbrous clutch")).dice(
        hits(2, 8), hits(1, 6), hits(successes, 8), PASS
    )
    ann, bob = table.rehearse("Ann", "umbrous_clutch", "Bob")["Ann"], table["Bob"]
    assert (ann.stains, ann.engaged_with(bob), bob.frenzy) == (1, True, frenzy)


@pytest.mark.parametrize("unready", [True, False])
def test_umbrous_clutch_leaves_an_unready_mortal_helpless(scripted, unready):
    table = fight(scripted, shadowy(4, "umbrous clutch"), MORTAL | {"unready": unready})
    use(table.dice(hits(2, 8), hits(1, 6), PASS), "umbrous_clutch", "Bob")
    assert ("helpless" in table["Bob"].conditions()) == unready


def test_shadow_step_leaves_a_hold_and_is_out_of_reach_for_a_turn(scripted):
    table = (
        fight(scripted, shadowy(5, "shadow step")).dice(hits(2), hits(0)).rehearse("Bob", "grapple", "Ann")
    )
    use(table.dice(PASS), "shadow_step").turn()
    assert (table["Ann"].holder, targets(table, "Bob", "strike")) == (None, [])
    assert targets(table.turn(), "Bob", "strike") == ["Ann"]


def test_a_companion_in_a_shadow_step_leaves_close_combat_and_comes_out_with_the_user(scripted):
    table = fight(scripted, shadowy(5, "shadow step"), {}, {"side": "us", "engaged_with": "Bob"})
    use(table.dice(PASS), "shadow_step_with_another", "Cy")
    assert targets(table, "Ann", "shadow_step_with_another") == ["Cy"]
    assert (targets(table.turn(), "Bob", "strike"), table["Cy"].engaged_with(table["Bob"])) == ([], False)
    assert targets(table.turn(), "Bob", "strike") == ["Ann", "Cy"]


def test_skuld_fulfilled_cripples_a_mortal_who_resists_with_twice_stamina(scripted):
    table = fight(scripted, shadowy(5, "skuld fulfilled"), MORTAL, {}).dice(
        hits(2, 8), hits(1, 6), [7], PASS, PASS
    )
    assert use(table, "skuld_fulfilled", "Bob")["Bob"].conditions() == ["head_injury"]
    assert targets(table, "Ann", "skuld_fulfilled") == ["Bob"]


def test_skuld_fulfilled_drains_a_ghoul_who_may_resist_with_fortitude(scripted):
    table = fight(scripted, shadowy(5, "skuld fulfilled"), gifted("fortitude", 4, "toughness", kind="ghoul"))
    assert "activate" in calls(table, "Bob")
    use(table.dice(hits(2, 8), hits(1, 7), [7], PASS, PASS), "skuld_fulfilled", "Bob")
    assert "activate" not in calls(table, "Bob")


@pytest.mark.parametrize(("ruling", "out"), [("yes", True), ("no", False)])
def test_a_critical_skuld_fulfilled_may_kill(scripted, ruling, out):
    table = fight(scripted, shadowy(5, "skuld fulfilled"), MORTAL).says("Ann", "ruling", ruling)
    assert (
        use(table.dice(critical(8), hits(0, 6), [7], PASS, PASS), "skuld_fulfilled", "Bob")["Bob"].out == out
    )


def avatar(scripted, *others):
    return use(fight(scripted, shadowy(5, "tenebrous avatar"), *others).dice(PASS, PASS), "tenebrous_avatar")


@pytest.mark.parametrize(
    ("harm", "marks"), [("superficial", 0), ("aggravated", 0), ("fire", 2), ("sunlight", 2)]
)
def test_only_fire_and_sun_harm_a_tenebrous_avatar(scripted, harm, marks):
    assert health(avatar(scripted).call("Ann", "damage", harm=harm, levels="2")["Ann"]) == (0, marks)


def test_a_tenebrous_avatar_neither_strikes_nor_is_held(scripted):
    table = avatar(scripted, armed("pistol")).turn()
    assert [targets(table, *each) for each in [("Ann", "strike"), ("Bob", "grapple"), ("Bob", "bite")]] == [
        []
    ] * 3


def test_a_tenebrous_avatar_smothers_one_victim_at_a_time(scripted):
    table = use(avatar(scripted, MORTAL, {}), "engulf", "Bob").turn()
    table.dice(hits(0, 2), hits(0)).rehearse("Bob", "strike", "Ann")
    use(table, "engulf", "Cy").dice(hits(0), hits(0, 2)).rehearse("Bob", "strike", "Cy")
    assert (health(table["Bob"]), health(table["Cy"])) == ((2, 0), (0, 0))


def test_a_tenebrous_avatar_feeds_on_an_engulfed_mortal(scripted):
    table = use(
        avatar(scripted, MORTAL).edit("set", who="Ann", values={"hunger": 3}), "engulf_and_feed", "Bob"
    )
    assert (table["Ann"].hunger, health(table["Bob"])) == (2, (1, 1))


@pytest.mark.parametrize(("bob", "size"), [({}, 6), (gifted("fortitude", 4), 7)])
def test_withering_spirit_deals_its_margin_to_willpower_after_a_touch(scripted, bob, size):
    table = fight(scripted, shadowy(5, "withering spirit"), bob)
    use(table.dice(hits(1), hits(0), hits(4, 8), hits(1, size), PASS, FAIL), "withering_spirit", "Bob")
    assert (willpower(table["Bob"]), table["Ann"].stains, table["Ann"].hunger) == ((0, 3), 1, 2)


def test_withering_spirit_does_nothing_if_the_touch_is_dodged(scripted):
    table = fight(scripted, shadowy(5, "withering spirit")).dice(hits(1), hits(1), PASS, PASS)
    assert willpower(use(table, "withering_spirit", "Bob")["Bob"]) == (0, 0)


def test_oblivions_sight_pierces_a_stygian_shroud(scripted):
    table = fight(scripted, shadowy(4, "stygian shroud"), shadowy(1, active=["oblivion's sight"])).dice(PASS)
    assert use(table, "stygian_shroud", "Bob").dice(*MISS).rehearse("Bob", "strike", "Ann").told("missed")


def test_a_shroud_lifts_when_its_maker_falls(scripted):
    table = use(
        fight(scripted, shadowy(4, "stygian shroud"), {}, {"side": "us"}).dice(PASS), "stygian_shroud", "Bob"
    )
    assert table["Bob"].conditions() == ["shrouded"]
    assert table.call("Ann", "damage", harm="aggravated", levels="6")["Bob"].conditions() == []


def test_nobody_acts_from_between_shadows(scripted):
    table = fight(scripted, shadowy(5, "shadow step", engaged_with="Bob"), {}, {"side": "us"})
    use(table.dice(PASS), "shadow_step_with_another", "Cy").turn()
    assert [list(offered(table, "declare", who)) for who in ("Ann", "Cy")] == [["wait"], ["wait"]]
    assert not table["Ann"].engaged_with(table["Bob"])


def test_a_tenebrous_avatar_slips_out_of_a_hold(scripted):
    table = (
        fight(scripted, shadowy(5, "tenebrous avatar"))
        .dice(hits(1), hits(0))
        .rehearse("Bob", "grapple", "Ann")
    )
    assert use(table.dice(PASS, PASS), "tenebrous_avatar")["Ann"].holder is None
