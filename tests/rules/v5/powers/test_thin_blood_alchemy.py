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
    person,
    use,
)


def alchemist(dots, *powers, **sheet):
    return gifted("thin_blood_alchemy", dots, *powers, clan="thin-blood", **sheet)


def drink(table, power, *rolls, who="Ann"):
    return table.dice(*rolls, PASS).call(who, "activate", item=power)


def hurt(table, levels, harm="superficial"):
    return health(table.call("Ann", "damage", harm=harm, levels=str(levels))["Ann"])


def menu(table, who="Ann"):
    return offered(table.turn(), "declare", who).keys()


def ready(table):
    return [offer.item for offer in table.scene.calls(table["Ann"], False) if offer.kind == "activate"]


@pytest.mark.parametrize(("distillation", "size"), [("bottled", 5), ("in_the_body", 7), ("in_a_mortal", 4)])
def test_each_way_of_distilling_rolls_its_own_attribute(scripted, distillation, size):
    ann = alchemist(3, "diamond skin", distillation=distillation, traits={"stamina": 4, "manipulation": 1})
    drink(fight(scripted, ann), "diamond_skin", hits(1, size))


def test_bottled_formulae_are_drunk_one_a_turn(scripted):
    table = fight(scripted, alchemist(3, "tank", "gaoler's bane", "envelop"))
    table.says("Ann", "declare", "envelop", "Bob", power="tank").dice(PASS).turn()
    assert (table["Ann"].conditions(), table["Bob"].conditions()) == (["tank"], [])
    assert use(table.dice(PASS), "envelop", "Bob")["Bob"].conditions() == ["enveloped"]


def test_a_formula_in_the_body_can_be_used_again_but_takes_three_turns_to_change(scripted):
    table = fight(scripted, alchemist(2, "envelop", "far reach", distillation="in_the_body"))
    use(table.dice(PASS), "envelop", "Bob")
    menus = [set(menu(table)) for _ in range(4)]
    assert [("envelop" in each, "far_reach" in each) for each in menus] == [(True, False)] * 3 + [
        (True, True)
    ]


def test_a_copied_power_has_alchemy_for_its_dots(scripted):
    table = drink(fight(scripted, alchemist(3, "prowess"), MORTAL), "prowess")
    assert health(table.dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob")["Bob"]) == (4, 0)


def test_a_copied_power_is_a_dose_like_any_other(scripted):
    assert ready(drink(fight(scripted, alchemist(3, "prowess", "tank")), "prowess")) == []


def test_a_power_of_the_alchemists_own_discipline_is_no_dose_and_keeps_its_dots(scripted):
    ann = alchemist(3, "prowess", "tank", disciplines={"thin_blood_alchemy": 3, "potence": 2})
    table = drink(drink(fight(scripted, ann, MORTAL), "prowess"), "tank")
    assert health(table.dice(hits(1), hits(0)).rehearse("Ann", "strike", "Bob")["Bob"]) == (3, 0)


def test_alchemy_is_no_fortitude_with_which_to_resist(scripted):
    table = fight(scripted, gifted("oblivion", 5, "withering spirit"), alchemist(5, "tank"))
    use(table.dice(hits(1), hits(0), hits(0, 8), hits(0, 6), PASS, PASS), "withering_spirit", "Bob")


@pytest.mark.parametrize(("successes", "marks", "conditions"), [(4, (3, 0), ["down"]), (1, (0, 0), [])])
def test_far_reach_hurls_its_target_down_for_the_margin(scripted, successes, marks, conditions):
    table = fight(scripted, alchemist(1, "far reach"), MORTAL).dice(hits(successes, 4), hits(1), PASS)
    bob = table.rehearse("Ann", "far_reach", "Bob")["Bob"]
    assert (health(bob), bob.conditions()) == (marks, conditions)


def test_far_reach_drags_its_target_close(scripted):
    table = use(
        fight(scripted, alchemist(1, "far reach")).dice(hits(2, 4), hits(1), PASS), "far_reach_drag", "Bob"
    )
    assert (table["Ann"].engaged_with(table["Bob"]), health(table["Bob"])) == (True, (0, 0))


def aloft(scripted):
    table = fight(scripted, alchemist(1, "far reach")).dice(hits(2, 4), hits(1), PASS)
    return use(table, "far_reach_hold_aloft", "Bob")


def test_far_reach_holds_its_target_aloft_while_it_wins_at_3_each_turn(scripted):
    table = aloft(scripted).dice(hits(3, 4), hits(2, 4))
    assert [bool({"strike", "flee"} & menu(table, "Bob")) for _ in range(3)] == [False, False, True]


def test_far_reach_drops_its_target_when_the_user_does_something_else(scripted):
    assert use(aloft(scripted).dice(*MISS), "persuade", "Bob")["Bob"].conditions() == []


def test_a_floating_knife_attacks_at_two_dice_less_and_adds_one_for_a_turn(scripted):
    table = fight(scripted, alchemist(2, "far reach"), MORTAL).dice(PASS, hits(2, 3), hits(0))
    table.says(
        "Ann", "declare", "throw", "Bob", item="floating knife", power="far_reach_floating_knife"
    ).turn()
    assert (health(table["Bob"]), table["Ann"].conditions()) == ((0, 3), [])


@pytest.mark.parametrize(
    ("action", "target", "size"), [("shoot", "Ann", 3), ("strike", "Ann", 5), ("shoot", "Cy", 5)]
)
def test_haze_costs_two_dice_to_ranged_attacks_on_the_user(scripted, action, target, size):
    table = drink(fight(scripted, alchemist(1, "haze"), armed("pistol"), {"side": "us"}), "haze")
    table.dice(hits(0, size), hits(0)).rehearse("Bob", action, target)


@pytest.mark.parametrize("target", ["Ann", "Cy"])
def test_haze_covers_friends_for_a_second_rouse(scripted, target):
    table = drink(
        fight(scripted, alchemist(1, "haze"), armed("pistol"), {"side": "us"}), "haze_for_five", PASS
    )
    table.turn().dice(hits(0, 3), hits(0)).rehearse("Bob", "shoot", target)


def test_gaolers_bane_adds_two_dice_to_escape_a_hold(scripted):
    table = drink(fight(scripted, alchemist(1, "gaoler's bane")), "gaolers_bane")
    table.dice(hits(1), hits(0)).rehearse("Bob", "grapple", "Ann")
    assert use(table.dice(hits(5), hits(6, 7)), "break_free")["Ann"].holder is None


def test_envelop_costs_three_dice_to_sight_and_shooting(scripted):
    table = use(fight(scripted, alchemist(2, "envelop"), armed("pistol")).dice(PASS), "envelop", "Bob")
    table.dice(hits(0, 2), hits(0), *MISS).rehearse("Bob", "shoot", "Ann").rehearse("Bob", "strike", "Ann")
    table.dice(hits(0, 2)).call("Bob", "test", attribute="wits", skill="awareness")


@pytest.mark.parametrize(("successes", "conditions"), [(2, ["enveloped", "choking"]), (1, ["enveloped"])])
def test_envelop_leaves_a_beaten_mortal_choking(scripted, successes, conditions):
    table = fight(scripted, alchemist(2, "envelop"), MORTAL).dice(hits(successes, 6), hits(1, 3), PASS)
    assert use(table, "envelop", "Bob")["Bob"].conditions() == conditions
    assert ("strike" in menu(table, "Bob")) == ("choking" not in conditions)


def test_an_envelop_that_leaves_its_mist_is_not_told_as_a_failure(scripted):
    table = fight(scripted, alchemist(2, "envelop"), MORTAL).dice(hits(1, 6), hits(1, 3), PASS)
    assert use(table, "envelop", "Bob").told("power_lost_in_part")
    assert not table.told("power_lost")


def test_a_critical_envelop_knocks_a_mortal_out(scripted):
    table = fight(scripted, alchemist(2, "envelop"), MORTAL).dice([10, 10, 3, 3, 3, 3], hits(1, 3), PASS)
    assert use(table, "envelop", "Bob")["Bob"].fate == "knocked_out"


def lamp(scripted, bob):
    table = fight(scripted, alchemist(2, "blacklight surprise"), bob).dice(PASS, hits(4), hits(0))
    return table.says("Ann", "declare", "shoot", "Bob", item="blacklight", power="blacklight_surprise")


def test_blacklight_surprise_deals_a_vampire_one_aggravated_and_terror(scripted):
    table = lamp(scripted, {}).says("Bob", "terror", "yes").dice(hits(2, 8))
    bob = table.until(lambda: table.told("hit"))["Bob"]
    assert (health(bob), bob.frenzy) == ((0, 1), "terror")


def test_blacklight_surprise_does_nothing_to_a_mortal(scripted):
    assert health(lamp(scripted, MORTAL).turn()["Bob"]) == (0, 0)


def test_mandagloire_paralyses_mortals_for_the_scene_and_numbs_others_for_three_turns(scripted):
    table = fight(scripted, alchemist(3, "mandagloire"), {}, MORTAL, MORTAL)
    use(table.dice(hits(3, 6), hits(2, 6), hits(2, 6), hits(3, 6), PASS), "mandagloire", "Bob", "Cy", "Di")
    for size in (3, 3, 5):
        table.says("Bob", "declare", "strike", "Ann").dice(hits(0, size), hits(0)).turn()
    assert (table["Cy"].conditions(), table["Di"].conditions()) == (["helpless"], [])


@pytest.mark.parametrize(
    ("levels", "harm", "marks"),
    [(7, "superficial", (1, 0)), (6, "aggravated", (0, 1)), (2, "aggravated", (0, 0))],
)
def test_tank_takes_five_off_the_first_damage_and_ends(scripted, levels, harm, marks):
    table = drink(fight(scripted, alchemist(3, "tank")), "tank")
    assert (hurt(table, levels, harm), table["Ann"].conditions()) == (marks, [])


def test_diamond_skin_turns_an_aggravated_level_a_success_until_it_is_spent(scripted):
    table = drink(fight(scripted, alchemist(3, "diamond skin")), "diamond_skin", hits(3))
    assert [hurt(table, 2, "aggravated"), hurt(table, 2, "aggravated")] == [(1, 0), (2, 1)]
    assert table["Ann"].conditions() == []


def test_diamond_skin_turns_a_blade_but_not_fire(scripted):
    table = drink(fight(scripted, alchemist(3, "diamond skin"), armed("knife")), "diamond_skin", hits(5))
    assert table.dice(hits(1), hits(0)).rehearse("Bob", "strike", "Ann", item="knife")["Ann"].aggravated == 0
    assert hurt(table, 2, "fire")[1] == 2


def test_fireskin_ignores_fire_and_burns_with_a_blow(scripted):
    table = drink(fight(scripted, alchemist(3, "fireskin"), MORTAL), "fireskin")
    use(table.dice(hits(2), hits(0)), "strike", "Bob")
    assert (hurt(table, 3, "fire"), health(table["Bob"])) == ((0, 0), (2, 1))


def test_fireskin_burns_for_two_in_a_grapple(scripted):
    table = drink(fight(scripted, alchemist(3, "fireskin"), MORTAL), "fireskin")
    table.dice(hits(1), hits(0)).rehearse("Ann", "grapple", "Bob").says("Ann", "press_hold", "crush")
    assert health(use(table.dice(hits(1), hits(0)), "wrestle", "Bob")["Bob"]) == (1, 2)


@pytest.mark.parametrize(("potency", "touch", "bob", "ann"), [(1, 1, 2, 2), (5, 1, 4, 2), (1, 0, 0, 0)])
def test_on_demand_sunburn_deals_bane_severity_by_touch_and_two_to_the_user(
    scripted, potency, touch, bob, ann
):
    table = fight(scripted, alchemist(3, "on-demand sunburn"), {"blood_potency": potency})
    use(table.dice(hits(touch), hits(0), PASS), "on_demand_sunburn", "Bob")
    assert (health(table["Bob"]), health(table["Ann"])) == ((0, bob), (0, ann))


@pytest.mark.parametrize(("successes", "mends"), [(2, False), (1, True)])
def test_hospital_chains_keeps_the_wounded_from_mending(scripted, successes, mends):
    table = fight(scripted, alchemist(3, "hospital chains"), {"superficial": 1}, {})
    use(table.dice(hits(successes), hits(1, 3), PASS), "hospital_chains", "Bob")
    assert offered(table, "declare", "Ann")["hospital_chains"].targets == [table["Bob"]]
    assert ("mend" in calls(table, "Bob")) == mends


def test_airborne_momentum_lets_only_ranged_attacks_pass(scripted):
    table = drink(
        fight(scripted, alchemist(4, "airborne momentum", weapons=["pistol"]), armed("pistol")),
        "airborne_momentum",
    )
    assert [{"strike", "shoot"} & menu(table, who) for who in ("Ann", "Bob")] == [{"shoot"}] * 2


def test_toxic_personality_adds_two_unarmed(scripted):
    table = drink(fight(scripted, alchemist(4, "toxic personality"), MORTAL), "toxic_personality")
    assert health(use(table.dice(hits(1), hits(0)), "strike", "Bob")["Bob"]) == (3, 0)


@pytest.mark.parametrize(("way", "size"), [("spew", 7), ("spew_up_close", 5)])
@pytest.mark.parametrize(("bob", "marks"), [({}, (2, 0)), (MORTAL, (0, 4))])
def test_toxic_personality_spews_for_a_rouse_at_damage_3(scripted, way, size, bob, marks):
    table = drink(
        fight(scripted, alchemist(4, "toxic personality", traits={"strength": 1}), bob), "toxic_personality"
    )
    use(table.dice(hits(2, size), hits(1), FAIL), way, "Bob")
    assert (health(table["Bob"]), table["Ann"].hunger) == (marks, 2)


def conductor(scripted, bob, successes):
    table = fight(scripted, alchemist(4, "half-living conductor"), bob)
    return drink(table, "half_living_conductor", hits(successes, 6))


@pytest.mark.parametrize(
    ("bob", "successes", "marks"), [({}, 5, (2, 0)), (MORTAL, 1, (0, 3)), ({}, 6, (0, 3))]
)
def test_half_living_conductor_throws_lightning_of_damage_2(scripted, bob, successes, marks):
    table = conductor(scripted, bob, successes).says("Ann", "declare", "throw", "Bob", item="lightning")
    assert health(table.dice(hits(1, 7), hits(0)).turn()["Bob"]) == marks


def test_half_living_conductor_ignores_even_the_strongest_lightning(scripted):
    table = conductor(scripted, alchemist(4, "half-living conductor"), 6)
    drink(table, "half_living_conductor", hits(1, 6), who="Bob").dice(hits(1, 7), hits(0))
    assert hurt(table, 4, "electricity") == (0, 0)
    assert health(table.rehearse("Ann", "throw", "Bob", item="lightning")["Bob"]) == (0, 0)


def clear(scripted, *powers, bob=None):
    return drink(fight(scripted, alchemist(5, "moment of clarity", *powers), bob or {}), "moment_of_clarity")


@pytest.mark.parametrize(
    ("attribute", "skill", "size"),
    [("intelligence", "occult", 9), ("resolve", "thin_blood_alchemy", 12), ("strength", "brawl", 5)],
)
def test_moment_of_clarity_adds_four_dice_to_mental_pools(scripted, attribute, skill, size):
    clear(scripted).dice(hits(0, size)).call("Ann", "test", attribute=attribute, skill=skill)


def test_moment_of_clarity_adds_four_dice_against_a_mental_discipline(scripted):
    table = clear(scripted, bob=gifted("dominate", 1, "compel"))
    table.dice(hits(0, 4), hits(1, 9)).rehearse("Bob", "compel", "Ann")


def test_moment_of_clarity_spares_messy_criticals_and_frenzy(scripted):
    table = clear(scripted, bob=gifted("oblivion", 4, "umbrous clutch"))
    table.dice([10] * 5, hits(5)).rehearse("Ann", "strike", "Bob")
    table.dice(hits(2, 7), hits(0, 7), PASS).rehearse("Bob", "umbrous_clutch", "Ann")
    assert (table.told("messy_critical"), table["Ann"].frenzied) == ([], False)


def beast(scripted, way, successes=2):
    return drink(fight(scripted, alchemist(5, "beast mode")), f"beast_mode{way}", hits(successes, 6))


@pytest.mark.parametrize(("successes", "frenzy"), [(2, "none"), (1, "fury")])
def test_beast_mode_frenzies_unless_willpower_wins_at_2(scripted, successes, frenzy):
    table = beast(scripted, "", successes).says("Ann", "declare", "strike", "Bob", lightning_strike=True)
    assert (health(table.dice(hits(5), PASS).turn()["Bob"]), table["Ann"].frenzy) == ((2, 0), frenzy)


@pytest.mark.parametrize(
    "power", ["split_second", "flesh_of_marble", "prowess_from_pain", "meat_shields", "fist_of_caine"]
)
def test_beast_mode_gives_one_power_and_no_other(scripted, power):
    assert ready(beast(scripted, f"_{power}").turn()) == [power]


def test_beast_mode_gives_a_power_that_takes_the_action(scripted):
    table = use(beast(scripted, "_earthshock").dice(hits(0), PASS, PASS), "earthshock", "Bob")
    assert "down" in table["Bob"].conditions()


def test_beast_mode_gives_a_power_that_is_always_on(scripted):
    table = beast(scripted, "_subtle_hammer").dice(hits(1), hits(0)).rehearse("Bob", "grapple", "Ann")
    use(table.dice(hits(0), hits(1, 9)), "break_free")


def test_beast_mode_gives_every_way_of_its_power(scripted):
    table = beast(scripted, "_split_second").dice(hits(5), hits(0, 6)).call("Bob", "ambush")
    table.says("Ann", "split_second_alert", "yes").dice(PASS, *MISS).rehearse("Bob", "strike", "Ann")
    assert len(table.told("forewarned")) == 1


def test_haze_covers_five_people_and_no_more_until_it_ends(scripted):
    friends = [{"name": f"Friend {at}", "side": "us"} for at in range(5)]
    table = scripted("v5", person("Ann", **alchemist(1, "haze")), person("Bob"), *friends)
    drink(table, "haze_for_five", PASS)
    assert [bool(table[each["name"]].conditions()) for each in friends] == [True] * 4 + [False]
    assert table.call("Ann", "end_power", item="haze_for_five")["Friend 0"].conditions() == []


def test_fireskin_cannot_be_set_alight_and_does_not_burn_through_a_weapon(scripted):
    table = drink(fight(scripted, alchemist(3, "fireskin", weapons=["club"]), MORTAL), "fireskin")
    table.edit("condition", who="Ann", name="burning").dice(hits(1), hits(0)).rehearse(
        "Ann", "strike", "Bob", item="club"
    )
    assert (table["Ann"].conditions(), health(table["Bob"])) == (["fireskin"], (3, 0))
