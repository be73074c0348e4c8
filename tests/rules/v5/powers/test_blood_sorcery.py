import pytest

from tests.rules.v5.cast import (
    FAIL,
    MISS,
    MORTAL,
    PASS,
    actors,
    armed,
    fight,
    gifted,
    health,
    hits,
    targets,
)

GHOUL = {"kind": "ghoul", "side": "us"}


def sorcerer(dots, power, **sheet):
    return gifted("blood_sorcery", dots, power, **sheet)


def critical(of):
    """4 successes, with no 10 on the Hunger die, whichever end that is at."""
    return [3, 10, 10] + [3] * (of - 3)


@pytest.mark.parametrize(("roll", "hunger"), [(hits(1, 4), 1), (hits(4, 4), 2), (critical(4), 3)])
def test_extinguish_vitae_gives_a_vampire_1_hunger_or_2_on_a_critical(scripted, roll, hunger):
    table = fight(scripted, sorcerer(2, "extinguish vitae"), {}, MORTAL)
    table.says("Ann", "declare", "extinguish_vitae", "Bob").dice(roll, hits(1, 6), PASS).turn()
    assert (table["Bob"].hunger, targets(table, "Ann", "extinguish_vitae")) == (hunger, ["Bob"])


@pytest.mark.parametrize(("roll", "severity"), [(hits(1, 4), 2), (hits(4, 4), 3), (critical(4), 4)])
def test_bloods_curse_raises_bane_severity_but_not_the_surge(scripted, roll, severity):
    table = fight(scripted, sorcerer(2, "blood's curse"), {"active": ["direct sun"]})
    table.says("Ann", "declare", "bloods_curse", "Bob")
    assert health(table.dice(roll, hits(1, 6), PASS).turn()["Bob"]) == (0, severity)
    table.dice(hits(0, 7), hits(0), PASS).rehearse("Bob", "strike", "Ann", surge=True)


@pytest.mark.parametrize(("fortitude", "size"), [(5, 8), (1, 6)])
@pytest.mark.parametrize(("power", "pool"), [("bloods_curse", 6), ("marionette", 7)])
def test_fortitude_resists_in_place_of_occult_if_it_is_higher(scripted, power, pool, fortitude, size):
    kind = "ghoul" if power == "marionette" else "vampire"
    table = fight(scripted, sorcerer(4, power), gifted("fortitude", fortitude, kind=kind))
    table.dice(hits(1, pool), hits(2, size), PASS).rehearse("Ann", power, "Bob")


@pytest.mark.parametrize(("roll", "potency"), [(hits(2, 6), 1), (hits(3, 6), 2), (critical(6), 3)])
def test_blood_of_potency_is_rolled_against_2_more_than_it_and_adds_1_or_2(scripted, roll, potency):
    table = fight(scripted, sorcerer(3, "blood of potency", blood_potency=1))
    table.says("Ann", "declare", "blood_of_potency").dice(roll, PASS).turn().turn()
    assert table["Ann"].potency() == potency


def test_raised_blood_potency_adds_to_a_surge(scripted):
    table = fight(scripted, sorcerer(3, "blood of potency")).dice(hits(2, 6), PASS)
    table.rehearse("Ann", "blood_of_potency").dice(hits(0, 7), hits(0), PASS)
    table.rehearse("Ann", "strike", "Bob", surge=True)


def dosed(scripted, bob, power="scorpions_touch"):
    ann = sorcerer(5, power, weapons=["knife", "throwing knife", "pistol", "crossbow", "club"])
    return fight(scripted, ann, bob).says("Ann", "declare", power).dice(PASS).turn()


def test_scorpions_touch_takes_a_turn_and_adds_unhalved_damage_to_one_hit_with_a_blade(scripted):
    table = dosed(scripted, {})
    assert actors(table) == ["Bob", "Ann"]
    table.says("Ann", "declare", "strike", "Bob", item="knife").dice(hits(2), hits(0), hits(4, 8), hits(1, 6))
    assert (health(table.turn()["Bob"]), table["Ann"].conditions()) == ((5, 0), [])


def test_a_thrown_blade_carries_venom(scripted):
    table = dosed(scripted, {}).dice(hits(2), hits(0), hits(2, 8), hits(1, 6))
    assert health(table.rehearse("Ann", "throw", "Bob", item="throwing knife")["Bob"]) == (3, 0)


@pytest.mark.parametrize(
    ("action", "weapon"), [("shoot", "pistol"), ("shoot", "crossbow"), ("strike", "club"), ("bite", "")]
)
def test_no_bullet_bolt_club_or_bite_carries_venom(scripted, action, weapon):
    table = dosed(scripted, {}).dice(hits(2), hits(0)).rehearse("Ann", action, "Bob", item=weapon)
    assert (sum(health(table["Bob"])) > 0, table["Ann"].conditions()) == (True, ["scorpions_touch"])


@pytest.mark.parametrize(("successes", "marks", "fate"), [(2, 1, "knocked_out"), (1, 0, "")])
def test_spat_venom_is_dodged_as_a_shot_and_any_damage_knocks_a_mortal_out(scripted, successes, marks, fate):
    table = dosed(scripted, MORTAL | {"cover": "none"})
    table.says("Ann", "declare", "throw", "Bob", item="spat venom")
    table.dice(hits(3), hits(0, 3), hits(successes, 8), hits(1, 6)).turn()
    assert (health(table["Bob"]), table["Bob"].fate) == ((0, marks), fate)


def spits(table, margin):
    table.dice(hits(1), hits(0), hits(margin, 8), hits(0, 6))
    return table.rehearse("Ann", "throw", "Bob", item="spat poison")["Bob"]


def test_any_damage_from_baals_caress_kills_a_mortal(scripted):
    assert spits(dosed(scripted, MORTAL, "baals_caress"), 1).fate == "dead"


def test_baals_caress_is_aggravated_to_a_vampire_and_its_doses_are_counted(scripted):
    table = dosed(scripted, {}, "baals_caress")
    assert health(spits(table, 2)) == (0, 2)
    bob = spits(table.says("Ann", "declare", "baals_caress").dice(PASS).turn(), 1)
    assert (health(bob), bob.margin_under("deadly_venom"), bob.out) == ((0, 3), 2, False)


def robbed(scripted, roll):
    table = fight(scripted, sorcerer(4, "theft of vitae", hunger=4), MORTAL | {"health": 9}, MORTAL)
    return table.says("Ann", "declare", "theft_of_vitae", "Bob").dice(roll, hits(1, 6), PASS).turn()


THEFTS = pytest.mark.parametrize(("roll", "drinks"), [(hits(2, 8), 2), ([3] * 4 + [10, 10] + [3] * 2, 3)])


@THEFTS
def test_theft_of_vitae_feeds_twice_as_fast_or_three_times_on_a_critical(scripted, roll, drinks):
    table = robbed(scripted, roll)
    assert (health(table["Bob"]), table["Ann"].hunger) == ((0, drinks), 4 - drinks)


@THEFTS
def test_the_theft_goes_on_for_an_action_a_turn_while_its_victim_is_helpless(scripted, roll, drinks):
    table = robbed(scripted, roll).says("Ann", "declare", "theft_of_vitae_keep_feeding", "Bob").turn()
    assert (health(table["Bob"]), targets(table, "Bob", "strike")) == ((0, 2 * drinks), [])
    assert targets(table, "Ann", "theft_of_vitae_keep_feeding") == ["Bob"]
    table.dice(hits(0)).rehearse("Cy", "strike", "Bob")


def test_the_victim_is_free_once_the_thief_spends_an_action_on_anything_else(scripted):
    table = robbed(scripted, hits(2, 8)).turn().turn()
    assert (table["Bob"].conditions(), targets(table, "Ann", "theft_of_vitae_keep_feeding")) == ([], [])


def test_a_failed_theft_takes_nothing(scripted):
    table = robbed(scripted, hits(1, 8))
    assert (health(table["Bob"]), table["Bob"].conditions(), table["Ann"].hunger) == ((0, 0), [], 4)


def shot(table, margin):
    return health(table.dice(hits(margin), hits(0)).rehearse("Bob", "shoot", "Ann")["Ann"])


def test_blood_aegis_cancels_5_ranged_damage_before_halving_and_is_then_spent(scripted):
    table = fight(scripted, sorcerer(4, "blood aegis"), armed("pistol"))
    table.says("Ann", "declare", "wait", power="blood_aegis").dice(PASS).turn()
    assert [shot(table, 1), shot(table, 2), table["Ann"].conditions()] == [(0, 0), (2, 0), []]


@pytest.mark.parametrize(("way", "rouses"), [("blood_aegis_double", 2), ("blood_aegis_triple", 3)])
def test_each_rouse_check_banks_5_more(scripted, way, rouses):
    table = fight(scripted, sorcerer(4, "blood aegis"), armed("pistol")).dice(*[PASS] * rouses)
    table.call("Ann", "activate", item=way)
    assert [shot(table, 2) for _ in range(rouses + 1)] == [(0, 0)] * rouses + [(3, 0)]


def test_blood_aegis_is_no_help_against_a_blow(scripted):
    table = fight(scripted, sorcerer(4, "blood aegis")).dice(PASS).call("Ann", "activate", item="blood_aegis")
    assert health(table.dice(hits(2), hits(0)).rehearse("Bob", "strike", "Ann")["Ann"]) == (1, 0)


def test_fulminating_vitae_is_one_roll_aggravated_to_vampires_and_superficial_to_mortals(scripted):
    table = fight(scripted, sorcerer(4, "fulminating vitae"), {}, MORTAL, {})
    table.says("Ann", "declare", "fulminating_vitae", "Bob", "Cy", "Di")
    table.dice(hits(3, 7), hits(1), hits(0, 4), hits(3, 3), FAIL, FAIL).turn()
    assert [health(table[who]) for who in ("Bob", "Cy", "Di")] == [(0, 2), (3, 0), (0, 0)]
    assert table["Ann"].hunger == 3


def test_marionette_picks_a_mortals_physical_actions_for_the_margin_in_turns(scripted):
    table = fight(scripted, sorcerer(4, "marionette"), MORTAL, {})
    table.says("Ann", "declare", "marionette", "Bob").dice(hits(3, 7), hits(1, 6), PASS).turn()
    assert (table["Bob"].side, targets(table, "Ann", "marionette")) == (table["Ann"].side, ["Bob"])
    table.says("Bob", "declare", "strike", "Cy").dice(*MISS).turn()
    assert (table["Bob"].side, targets(table, "Bob", "persuade")) == (table["Cy"].side, [])


def boiled(scripted, bob, *rolls):
    table = fight(scripted, sorcerer(5, "cauldron of blood"), bob)
    return table.says("Ann", "declare", "cauldron_of_blood", "Bob").dice(*rolls, PASS).turn()


@pytest.mark.parametrize(("bob", "resists"), [({}, 6), (gifted("fortitude", 4), 7)])
def test_cauldron_of_blood_deals_a_vampire_the_margin_in_aggravated_and_in_hunger(scripted, bob, resists):
    table = boiled(scripted, bob, hits(1), hits(0), hits(3, 8), hits(1, resists))
    assert (health(table["Bob"]), table["Bob"].hunger, table["Ann"].stains) == ((0, 2), 3, 1)


def test_any_damage_from_the_cauldron_kills_a_mortal(scripted):
    assert boiled(scripted, MORTAL, hits(1), hits(0), hits(2, 8), hits(1, 6))["Bob"].fate == "dead"


def test_the_cauldron_does_nothing_if_the_touch_is_dodged(scripted):
    assert health(boiled(scripted, MORTAL, hits(1), hits(2))["Bob"]) == (0, 0)


def test_reclamation_takes_5_aggravated_and_2_hunger_from_each_ghoul_for_one_stain(scripted):
    table = fight(scripted, sorcerer(5, "reclamation of vitae", hunger=5), GHOUL, GHOUL, {"kind": "ghoul"})
    table.says("Ann", "declare", "reclamation_of_vitae", "Bob", "Cy").turn()
    assert (targets(table, "Ann", "reclamation_of_vitae"), actors(table)[-1]) == (["Bob", "Cy"], "Ann")
    assert [health(table["Bob"]), health(table["Cy"])] == [(0, 5), (0, 5)]
    assert (table["Ann"].hunger, table["Ann"].stains) == (1, 1)


@pytest.mark.parametrize(("roll", "counts_as"), [(hits(4, 4), 3), (critical(4), 5)])
def test_bloods_curse_counts_2_or_4_higher_for_feeding(scripted, roll, counts_as):
    table = fight(scripted, sorcerer(2, "blood's curse")).dice(roll, hits(1, 6), PASS)
    assert table.rehearse("Ann", "bloods_curse", "Bob")["Bob"].feeding_potency() == counts_as


def test_a_mortal_takes_the_whole_margin_of_a_venom_as_aggravated(scripted):
    table = dosed(scripted, MORTAL).dice(hits(1), hits(0), hits(4, 8), hits(1, 6))
    assert health(table.rehearse("Ann", "throw", "Bob", item="spat venom")["Bob"]) == (0, 3)


def test_one_rouse_check_of_blood_aegis_banks_no_more_than_5(scripted):
    table = fight(scripted, sorcerer(4, "blood aegis"), armed("pistol")).dice(PASS)
    assert shot(table.call("Ann", "activate", item="blood_aegis"), 3) == (1, 0)
