import pytest

import fracas
from tests.rules.v5.cast import (
    FAIL,
    MORTAL,
    PASS,
    armed,
    calls,
    fight,
    gifted,
    health,
    hits,
    offered,
    willpower,
)

FRIEND = {"side": "us"}
ANIMAL = {"kind": "animal", "side": "us"}


def hardy(dots, *powers, others=None, **sheet):
    return gifted("fortitude", dots, *powers, disciplines={"fortitude": dots} | (others or {}), **sheet)


def awake(table, *powers, who="Ann"):
    for power in powers:
        table.dice(PASS).call(who, "activate", item=power)
    return table


def hurt(table, levels, harm="superficial", who="Ann"):
    return health(table.call(who, "damage", harm=harm, levels=str(levels))[who])


@pytest.mark.parametrize(
    ("discipline", "power", "size", "rouses"),
    [("dominate", "compel", 7, []), ("obfuscate", "seclusion", 5, [PASS])],
)
def test_unswayable_mind_resists_an_order_but_not_a_trick_of_the_senses(
    scripted, discipline, power, size, rouses
):
    ann = gifted(discipline, 4, power, disciplines={"dominate": 4, "obfuscate": 4})
    table = fight(scripted, ann, hardy(2, "unswayable mind")).dice(hits(1, 7), hits(2, size), *rouses)
    assert table.rehearse("Ann", power, "Bob")["Bob"].imposed() == []


@pytest.mark.parametrize(("attribute", "rouse", "hunger"), [("stamina", [5, 6], 1), ("strength", FAIL, 2)])
def test_fluent_endurance_rerolls_the_rouse_check_of_a_surge_of_stamina(scripted, attribute, rouse, hunger):
    table = fight(scripted, hardy(1, "fluent endurance")).dice(hits(2, 6), rouse)
    assert (
        table.call("Ann", "test", attribute=attribute, skill="athletics", surge=True)["Ann"].hunger == hunger
    )


def test_earths_perseverance_keeps_the_user_up_but_spares_no_damage(scripted):
    table = awake(fight(scripted, hardy(2, "earth's perseverance")), "earths_perseverance")
    table.edit("condition", who="Ann", name="down")
    assert (table["Ann"].conditions(), hurt(table, 4)) == (["earths_perseverance"], (2, 0))


def test_earths_perseverance_holds_the_user_in_place(scripted):
    shove = {"name": "Shove", "use": "action", "outcomes": [{"move": 1}]}
    ann = {"name": "Ann", "side": "us"} | hardy(2, "earth's perseverance")
    bob = {"name": "Bob", "side": "them", "powers": ["shove"], "engaged_with": "Ann"}
    table = awake(scripted("v5", ann, bob, powers=[shove]), "earths_perseverance")
    assert table.rehearse("Bob", "shove", "Ann")["Ann"].engaged_with(table["Bob"])


BEASTMASTER = hardy(3, "enduring beasts", "bond famulus", others={"animalism": 2})


@pytest.mark.parametrize(("successes", "boxes"), [(2, [6, 6]), (4, [9, 6]), (5, [9, 9])])
def test_enduring_beasts_gives_fortitude_in_health_to_one_animal_a_point_of_margin(
    scripted, successes, boxes
):
    table = fight(scripted, BEASTMASTER, {}, ANIMAL, ANIMAL).says(
        "Ann", "declare", "enduring_beasts", "Cy", "Di"
    )
    table.dice(hits(successes), FAIL).turn()
    assert ([table[who].health() for who in ("Cy", "Di")], table["Ann"].hunger) == (boxes, 2)


def test_enduring_beasts_on_the_famulus_needs_no_roll_and_no_blood(scripted):
    table = fight(scripted, BEASTMASTER, {}, ANIMAL | {"famulus_of": "Ann"}, ANIMAL)
    table.says("Ann", "declare", "enduring_beasts_famulus", "Cy").turn()
    assert offered(table, "declare", "Ann")["enduring_beasts_famulus"].targets == [table["Cy"]]
    assert table["Cy"].health() == 9


def falling(scripted, successes):
    table = fight(scripted, hardy(3, "obdurate", others={"potence": 2})).says("Ann", "obdurate", "yes")
    return table.dice(hits(successes, 4), PASS)


@pytest.mark.parametrize(("successes", "marks"), [(3, (2, 0)), (2, (4, 0))])
def test_obdurate_takes_fortitude_off_a_fall_before_halving(scripted, successes, marks):
    assert hurt(falling(scripted, successes), 7, "fall") == marks


def test_obdurate_lasts_the_scene_keeps_the_user_up_and_is_no_help_against_blows(scripted):
    table = falling(scripted, 3)
    assert [hurt(table, 3, "fall"), hurt(table.turn(), 5, "fall"), hurt(table, 4)] == [(0, 0), (1, 0), (3, 0)]
    assert "down" not in table.edit("condition", who="Ann", name="down")["Ann"].conditions()


@pytest.mark.parametrize(
    ("action", "margin", "marks"), [("persuade", 5, 3), ("persuade", 2, 1), ("outwit", 4, 4)]
)
def test_self_assurance_soaks_only_social_damage_and_leaves_one(scripted, action, margin, marks):
    table = awake(fight(scripted, {}, hardy(2, "self-assurance")), "self-assurance", who="Bob")
    table.dice(hits(margin), hits(0)).rehearse("Ann", action, "Bob")
    assert (willpower(table["Bob"]), hurt(table, 4, who="Bob")) == ((marks, 0), (2, 0))


SEER = gifted("auspex", 2, "reveal temperament")


def read(table, size):
    return table.dice(hits(1, 4), hits(2, size), PASS).rehearse("Ann", "reveal_temperament", "Bob")


def test_the_inner_facade_adds_fortitude_against_being_read_and_nothing_else(scripted):
    table = read(fight(scripted, SEER, hardy(3, "fortify the inner facade", "unswayable mind")), 3)
    read(table.call("Bob", "activate", item="fortify_the_inner_facade"), 6)
    table.dice(hits(0), hits(0, 8)).rehearse("Ann", "persuade", "Bob")
    assert table["Bob"].hunger == 1


def sealed(scripted, *rouses, hunger=2):
    table = fight(scripted, hardy(3, "seal the beast's maw", hunger=hunger)).dice(*rouses)
    return table.call("Ann", "activate", item="seal_the_beasts_maw")


def test_a_sealed_maw_leaves_out_the_hunger_dice(scripted):
    table = sealed(scripted, PASS, PASS).dice([1, 1, 1], hits(1)).rehearse("Ann", "strike", "Bob")
    assert not table.told("bestial_failure")


@pytest.mark.parametrize("rouses", [(FAIL, PASS), (PASS, FAIL)])
def test_the_maw_is_not_sealed_if_either_rouse_check_fails(scripted, rouses):
    ann = sealed(scripted, *rouses)["Ann"]
    assert (ann.conditions(), ann.hunger) == ([], 3)


def test_a_pool_that_the_sealed_maw_empties_calls_for_a_test_of_fury(scripted):
    table = sealed(scripted, PASS, PASS, hunger=4).dice(hits(0, 1), hits(0, 8))
    assert table.call("Ann", "test", attribute="intelligence", skill="awareness")["Ann"].frenzy == "fury"


HEALER = hardy(3, "valeren", others={"auspex": 1})
PATIENT = FRIEND | {"superficial": 4, "aggravated": 2}


@pytest.mark.parametrize(
    ("way", "successes", "marks"),
    [
        ("valeren", 5, (1, 2)),
        ("valeren", 1, (4, 2)),
        ("valeren_aggravated", 5, (4, 1)),
        ("valeren_aggravated", 4, (4, 2)),
    ],
)
def test_valeren_mends_the_margin_or_a_third_as_much_aggravated(scripted, way, successes, marks):
    table = fight(scripted, HEALER, {}, PATIENT).says("Ann", "declare", way, "Cy").dice(hits(successes), FAIL)
    assert (health(table.turn()["Cy"]), health(table["Ann"]), table["Ann"].hunger) == (marks, (0, 0), 2)


def test_valeren_treats_each_patient_once_and_a_second_hurts_the_user(scripted):
    table = fight(scripted, HEALER, {}, PATIENT, PATIENT)
    table.says("Ann", "declare", "valeren", "Cy").dice(hits(4), PASS).turn()
    table.says("Ann", "declare", "valeren", "Di").dice(hits(4), PASS).turn()
    assert offered(table, "declare", "Ann")["valeren_aggravated"].targets == [table["Di"]]
    assert (health(table["Di"]), health(table["Ann"])) == ((2, 2), (1, 0))


def test_valeren_is_only_for_another_vampire(scripted):
    table = fight(scripted, HEALER | {"superficial": 2}, {}, PATIENT | MORTAL, PATIENT).turn()
    assert offered(table, "declare", "Ann")["valeren"].targets == [table["Di"]]


def drunk(scripted, drinker):
    ann = hardy(
        5, "draught of endurance", "resilience", "toughness", "obdurate", "defy bane", others={"potence": 2}
    )
    table = fight(scripted, ann, {}, FRIEND | {"blood_potency": 0} | drinker)
    return table.says("Ann", "declare", "draught_of_endurance", "Cy").dice(PASS).turn()


def test_a_draught_lends_half_the_donors_fortitude_and_the_powers_to_that_level(scripted):
    table = awake(drunk(scripted, {}), "toughness", who="Cy")
    assert (table["Cy"].health(), hurt(table, 6, who="Cy")) == (8, (2, 0))
    hurt(table, 1, "fall", "Cy")
    hurt(table, 1, "aggravated", "Cy")
    assert not {"obdurate", "defy_bane"} & {each.key for each in table.questions}


def test_a_draught_works_on_a_mortal(scripted):
    assert drunk(scripted, MORTAL)["Cy"].health() == 8


def test_a_vampires_draught_ends_at_hunger_5(scripted):
    table = drunk(scripted, {"hunger": 4}).dice(FAIL).call("Cy", "rouse_check")
    assert (table["Cy"].health(), "activate" in calls(table, "Cy")) == (6, False)


def scaled(scripted, way=""):
    return awake(fight(scripted, SEER, hardy(4, "gorgon's scales")), f"gorgons_scales{way}", who="Bob")


@pytest.mark.parametrize(
    ("way", "turned", "other"), [("", "fire", "sunlight"), ("_sanguine", "sunlight", "fire")]
)
def test_gorgons_scales_turn_four_levels_of_one_bane_and_are_then_spent(scripted, way, turned, other):
    table = scaled(scripted, way)
    marks = [hurt(table, levels, harm, "Bob") for levels, harm in [(1, other), (2, turned), (3, turned)]]
    assert (marks, table["Bob"].conditions()) == ([(0, 1), (1, 1), (2, 2)], [])


def test_phlegmatic_scales_add_four_dice_against_auspex_alone(scripted):
    table = read(scaled(scripted, "_phlegmatic"), 7).dice(hits(0), hits(0)).rehearse("Ann", "persuade", "Bob")
    assert hurt(table, 2, "fire", "Bob") == (0, 2)


def test_only_one_resonance_of_gorgons_scales_holds_at_a_time(scripted):
    table = awake(scaled(scripted), "gorgons_scales_choleric", who="Bob")
    assert table["Bob"].conditions() == ["crumbling_stakes"]
    assert awake(table, "gorgons_scales", who="Bob")["Bob"].conditions() == ["gorgons_scales"]


def brittle(scripted, ann):
    return awake(fight(scripted, ann, hardy(4, "toughness", "shatter")), "toughness", "shatter", who="Bob")


def test_shatter_turns_what_toughness_soaks_of_one_blow_on_the_attacker(scripted):
    table = brittle(scripted, MORTAL)
    for _ in range(2):
        table.dice(hits(4), hits(0)).rehearse("Ann", "strike", "Bob")
    assert (health(table["Ann"]), health(table["Bob"]), table["Bob"].conditions()) == (
        (3, 0),
        (2, 0),
        ["toughness"],
    )


def test_shatter_breaks_a_weapon_whose_damage_it_soaks(scripted):
    table = brittle(scripted, armed("sword")).dice(hits(1), hits(0))
    assert table.rehearse("Ann", "strike", "Bob", item="sword")["Ann"].lost_weapons == ["sword"]


def test_shatter_does_nothing_to_a_shooter_and_waits_for_a_close_blow(scripted):
    table = brittle(scripted, armed("pistol")).dice(hits(3), hits(0)).rehearse("Ann", "shoot", "Bob")
    assert (health(table["Ann"]), table["Bob"].conditions()) == ((0, 0), ["toughness", "shatter"])


def test_shatter_waits_for_toughness(scripted):
    table = fight(scripted, hardy(4, "toughness", "shatter"))
    assert [each.item for each in table.scene.calls(table["Ann"], False)] == ["toughness"]


@pytest.mark.parametrize(("weak", "hale", "bonus"), [(1, 3, 0), (5, 0, 2), (12, 0, 5)])
def test_meat_shields_raise_fortitude_by_one_for_each_two_weak_mortals(scripted, weak, hale, bonus):
    crowd = [
        {"name": f"Mortal {at}", "side": "them", "health": 7, "superficial": int(at < weak)}
        for at in range(weak + hale)
    ]
    ann = {"name": "Ann", "side": "us"} | hardy(5, "meat shields", "toughness", "resilience")
    table = awake(scripted("v5", ann, *[each | MORTAL for each in crowd]), "meat_shields", "toughness")
    assert (table["Ann"].health(), hurt(table, 9 + bonus), hurt(table, 10 + bonus)) == (
        10 + bonus,
        (2, 0),
        (5, 0),
    )


@pytest.mark.parametrize(("name", "level"), [("invigorating_vitae", 2), ("calloused_soul", 3)])
def test_the_powers_with_no_figures_are_listed_at_their_levels(name, level):
    assert fracas.describe("v5")["powers"][name].startswith(f"Fortitude {level}. Does nothing in a fight")


@pytest.mark.parametrize("way", ["valeren", "valeren_aggravated"])
def test_a_second_patient_costs_half_the_margin_which_is_not_halved_again(scripted, way):
    table = fight(scripted, HEALER | {"traits": {"intelligence": 3}}, {}, PATIENT, PATIENT).dice(
        *[hits(6, 6), PASS] * 2
    )
    assert health(table.rehearse("Ann", "valeren", "Cy").rehearse("Ann", way, "Di")["Ann"]) == (2, 0)


def test_a_vampires_draught_ends_on_feeding(scripted):
    table = drunk(scripted, {}).dice(hits(2), hits(0)).rehearse("Cy", "bite", "Bob")
    assert table["Cy"].health() == 8
    assert table.says("Cy", "declare", "feed", "Bob").turn()["Cy"].health() == 6
