"""Ann hunts with 5 dice, and commits diablerie with 6."""

from fractions import Fraction

import pytest

import fracas
from tests.rules.v5.cast import FAIL, MORTAL, PASS, fight, health, hits, offered, willpower

YEAR = 365
TORPOR = {10: 1, 9: 3, 8: 7, 7: 14, 6: 30, 5: YEAR, 4: 10 * YEAR, 3: 50 * YEAR, 2: 100 * YEAR, 1: 500 * YEAR}
COLD_BLOOD = [1, 1, 0.5, 0, 0, 0, 0, 0, 0, 0, 0]
LESS_FROM_A_HUMAN = [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 3]
LEAST_HUNGER = [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3]
POTENCIES = pytest.mark.parametrize("potency", range(11))
GONE = MORTAL | {"out": "dead"}
DYING = MORTAL | {"aggravated": 6}
TORPID = {"out": "torpor"}
FRIEND = {"side": "us"}
SAME = {"same_chapter": True}


@pytest.fixture
def pair(scripted):
    """Ann, and a Bob who takes no part unless he is given."""
    return lambda ann=None, bob=GONE: fight(scripted, ann or {}, bob)


def again(scripted, table):
    """The next scene."""
    return scripted("v5", table.carried("Ann") | {"side": "us"}, table.carried("Bob") | {"side": "them"})


def hunts(table, drink, successes=3, dice=5, **extras):
    return table.says("Ann", "nights", "hunt", item="nightlife", drink=drink, **extras).dice(
        hits(successes, dice)
    )


def feeds(table, drink):
    return table.says("Ann", "aftermath", "feed", "Bob", item=drink)


def difficulties(table, purpose):
    return [event["difficulty"] for event in table.told("rolled") if event["purpose"] == purpose]


@pytest.mark.parametrize("state", [{}, {"out": "staked"}])
def test_waking_costs_a_rouse_check_each_dusk_even_when_staked(pair, state):
    assert pair(state).dice(FAIL, PASS, FAIL).nights(3)["Ann"].hunger == 3


@pytest.mark.parametrize(("check", "fate"), [(PASS, ""), (FAIL, "torpor")])
def test_waking_past_hunger_5_is_torpor(pair, check, fate):
    ann = pair({"hunger": 5}).dice(check).nights()["Ann"]
    assert (ann.hunger, ann.fate) == (5, fate)


def test_someone_who_starves_on_a_stake_is_still_in_torpor_when_it_is_drawn(pair):
    table = pair(MORTAL, FRIEND | {"out": "staked", "hunger": 5}).dice(FAIL)
    assert table.says("Ann", "nights", "unstake", "Bob").nights()["Bob"].fate == "torpor"


def test_an_aggravated_box_takes_three_more_checks_once_a_night_and_lifts_one_injury(pair):
    table = pair({"aggravated": 2, "injuries": ["head_injury", "blinded"]}).dice(PASS, FAIL, PASS, FAIL)
    table.says("Ann", "nights", "mend_aggravated").nights()
    assert (health(table["Ann"]), table["Ann"].hunger) == ((0, 1), 3)
    assert table.carried("Ann")["injuries"] == ["head_injury"]
    assert "mend_aggravated" not in offered(table, "nights", "Ann")


def test_mending_past_hunger_5_is_torpor(pair):
    table = pair({"aggravated": 1, "hunger": 4}).dice(PASS, FAIL, FAIL)
    assert table.says("Ann", "nights", "mend_aggravated").nights()["Ann"].fate == "torpor"


def test_superficial_damage_mends_as_often_as_there_are_checks_for_it(pair):
    table = pair({"superficial": 5, "blood_potency": 2}).dice(PASS, FAIL, PASS)
    table.says("Ann", "nights", "mend").says("Ann", "nights", "mend").nights()
    assert (health(table["Ann"]), table["Ann"].hunger) == ((1, 0), 2)


def test_a_lost_limb_stays_lost(pair, scripted):
    table = pair({"lost_arm": True, "aggravated": 1}).dice(PASS, PASS, PASS, PASS, PASS)
    table.says("Ann", "nights", "mend_aggravated").nights(2)
    assert "mend_aggravated" not in offered(table, "nights", "Ann")
    assert "maimed_arm" in again(scripted, table)["Ann"].conditions()


@pytest.mark.parametrize("dots", [{"composure": 4, "resolve": 2}, {"composure": 2, "resolve": 4}])
def test_a_chapter_opens_by_clearing_the_higher_of_composure_and_resolve(pair, dots):
    table = pair({"traits": dots, "willpower_superficial": 5}).dice(PASS, PASS).nights(2)
    assert willpower(table["Ann"]) == (1, 0)


def test_in_the_same_chapter_no_willpower_clears_and_no_remorse_is_rolled(pair):
    ann = pair({"willpower_superficial": 2, "stains": 1}).dice(PASS).nights(**SAME)["Ann"]
    assert (willpower(ann), ann.stains) == ((2, 0), 1)


def test_a_desire_clears_one_more_once_a_chapter(pair):
    table = pair({"willpower_superficial": 6}).dice(PASS, PASS).says("Ann", "nights", "desire").nights(2)
    assert willpower(table["Ann"]) == (2, 0)
    assert "desire" not in offered(table, "nights", "Ann")


@pytest.mark.parametrize(("served", "left"), [("yes", 1), ("no", 2)])
def test_an_ambition_served_clears_one_aggravated_willpower(pair, served, left):
    table = pair({"willpower_aggravated": 2}).dice(PASS).says("Ann", "ambition", served)
    assert willpower(table.nights()["Ann"]) == (0, left)


@pytest.mark.parametrize(
    ("drink", "dice", "slaked"),
    [("sip", 5, 1), ("harmless", 5, 2), ("to_the_death", 5, 5), ("blood_bag", 2, 1), ("small_animals", 3, 1),
     ("horse", 3, 2)],
)  # fmt: skip
def test_each_drink_slakes_its_own_amount(pair, drink, dice, slaked):
    table = pair({"hunger": 5}).dice(PASS, hits(2, dice))
    table.says("Ann", "nights", "hunt", item="slums", drink=drink).nights(hunting="slums")
    assert table["Ann"].hunger == 5 - slaked


@pytest.mark.parametrize(
    ("ground", "difficulty"),
    [("slums", 2), ("nightlife", 3), ("downtown", 4), ("industrial", 5), ("suburbs", 6)],
)
def test_a_night_has_four_hunts_and_each_failure_makes_the_next_easier(pair, ground, difficulty):
    table = pair({"hunger": 3}).dice(PASS)
    for _ in range(4):
        table.says("Ann", "nights", "hunt", item=ground).dice(hits(0))
    table.nights(hunting=ground)
    assert difficulties(table, "hunt") == [max(1, difficulty - failed) for failed in range(4)]
    assert table["Ann"].hunger == 3
    assert "hunt" not in offered(table, "nights", "Ann")


@pytest.mark.parametrize(("approach", "dice"), [({}, 5), ({"approach": "seduction"}, 3)])
def test_a_hunt_uses_the_best_pool_unless_an_approach_is_named(pair, approach, dice):
    assert hunts(pair({"hunger": 3}).dice(PASS), "sip", 3, dice, **approach).nights()["Ann"].hunger == 2


def test_where_there_is_no_hunting_none_is_offered(pair):
    assert "hunt" not in offered(pair({"hunger": 4}).dice(PASS).nights(hunting="none"), "nights", "Ann")


@POTENCIES
def test_animal_blood_slakes_all_half_or_nothing_by_blood_potency(pair, potency):
    horse = {"kind": "animal", "health": 7, "aggravated": 7}
    table = feeds(pair({"hunger": 5, "blood_potency": potency}, horse), "animal").aftermath()
    assert table["Ann"].hunger == 5 - 2 * COLD_BLOOD[potency]


def test_a_dog_slakes_1_and_only_once(pair):
    table = feeds(pair({"hunger": 5}, {"kind": "animal", "health": 5, "aggravated": 5}), "animal").aftermath()
    assert table["Ann"].hunger == 4
    assert "feed" not in offered(table, "aftermath", "Ann")


def test_two_halves_in_a_night_slake_1(pair):
    table = pair({"hunger": 5, "blood_potency": 2}).dice(PASS)
    assert hunts(hunts(table, "small_animals", 3, 3), "small_animals", 3, 3).nights()["Ann"].hunger == 4


@POTENCIES
def test_each_human_slakes_less_by_blood_potency(pair, potency):
    table = feeds(pair({"hunger": 5, "blood_potency": potency}, DYING), "to_the_death").aftermath()
    assert (table["Ann"].hunger, table["Bob"].fate) == (LESS_FROM_A_HUMAN[potency], "dead")


def test_one_human_slakes_the_same_in_several_drinks_as_in_one(pair):
    table = pair({"hunger": 5, "blood_potency": 4}, DYING)
    assert feeds(feeds(feeds(table, "sip"), "harmless"), "to_the_death").aftermath()["Ann"].hunger == 1


@POTENCIES
def test_without_a_kill_hunger_stops_at_a_floor_set_by_blood_potency(pair, potency):
    floor = LEAST_HUNGER[potency]
    table = pair({"hunger": floor + 1, "blood_potency": potency}, TORPID | {"blood_potency": potency})
    assert feeds(feeds(table, "vitae"), "vitae").aftermath()["Ann"].hunger == floor


@pytest.mark.parametrize(("donors", "slaked"), [(0, 1), (1, 2), (2, 2), (3, 2), (4, 4)])
def test_two_points_of_vitae_cost_the_donor_2_and_slake_by_the_gap_in_potency(pair, donors, slaked):
    table = pair({"hunger": 5, "blood_potency": 2}, TORPID | {"blood_potency": donors})
    feeds(feeds(table, "vitae"), "vitae").aftermath()
    assert (table["Ann"].hunger, table["Bob"].hunger) == (5 - slaked, 3)


@pytest.mark.parametrize(("successes", "fate"), [(3, "dying"), (2, "dead")])
def test_after_a_harmful_drink_the_mortal_lives_on_strength_and_stamina(pair, successes, fate):
    table = feeds(pair({"hunger": 4}, DYING), "harmful").dice(hits(successes, 6)).aftermath()
    assert (table["Ann"].hunger, table["Bob"].fate) == (1, fate)


def test_the_storyteller_is_asked_for_stains_when_prey_dies(pair):
    table = hunts(pair({"hunger": 5}).dice(PASS), "harmful").dice(hits(3, 4))
    assert table.says("Ann", "stains", "stains", item="2").nights()["Ann"].stains == 2


@pytest.mark.parametrize(("stains", "overflow"), [(3, 0), (4, 1), (5, 2)])
def test_each_stain_that_will_not_fit_is_aggravated_willpower_and_pools_lose_2(
    pair, scripted, stains, overflow
):
    table = pair({"player": True}).says("Ann", "stains", "stains", item=str(stains)).aftermath()
    assert (table["Ann"].stains, willpower(table["Ann"])) == (stains, (0, overflow))
    again(scripted, table).dice(hits(0, 4 if overflow else 6)).call("Ann", "test")


@pytest.mark.parametrize(("humanity", "stains", "dice"), [(7, 1, 2), (4, 2, 4), (7, 3, 1), (7, 5, 1)])
@pytest.mark.parametrize("successes", [0, 1])
def test_remorse_rolls_the_empty_boxes_and_the_stains_clear_either_way(
    pair, humanity, stains, dice, successes
):
    table = pair({"humanity": humanity, "stains": stains}).dice(hits(successes, dice), PASS).nights()
    assert (table.carried("Ann")["humanity"], table["Ann"].stains) == (humanity - 1 + successes, 0)


@pytest.mark.parametrize(
    ("sheet", "fewer"), [({"clan": "lasombra", "variant_bane": True}, 2), ({"active": ["Heart of Stone"]}, 3)]
)
def test_the_lasombra_variant_bane_and_heart_of_stone_cost_remorse_dice(pair, sheet, fewer):
    pair(sheet | {"humanity": 4, "stains": 1}).dice(hits(1, 5 - fewer), PASS).nights()
    pair(sheet | {"humanity": 7, "stains": 1}).dice(hits(1, 1), PASS).nights()


@pytest.mark.parametrize("aggravated", [0, 6])
def test_humanity_0_is_lost_to_the_beast_for_good(pair, scripted, aggravated):
    table = pair({"humanity": 1, "stains": 1, "aggravated": aggravated}).dice(hits(0, 8)).nights()
    assert again(scripted, table).nights()["Ann"].fate == "lost_to_the_beast"


@pytest.mark.parametrize(("humanity", "stains"), [(7, 1), (5, 2), (2, 1), (7, 3), (9, 4)])
def test_the_odds_of_remorse_are_those_of_any_success(humanity, stains):
    odds = fracas.trial_odds("v5", "remorse", humanity=humanity, stains=stains)["outcomes"]
    lost = Fraction(1, 2) ** max(1, 10 - humanity - stains)
    assert odds == pytest.approx({"kept": 1 - lost, "lost": lost})


@pytest.mark.parametrize(("humanity", "length"), TORPOR.items())
def test_torpor_lasts_by_humanity_and_then_prey_may_wake_them_at_hunger_5(pair, humanity, length):
    early = min(length - 1, 1)
    table = pair(TORPID | {"humanity": humanity, "blood_potency": 0, "nights_in_torpor": length - 1 - early})
    table.says("Ann", "prey_near", "yes").dice(hits(2, 5)).nights(1 + early)
    assert (table["Ann"].fate, table["Ann"].hunger, len(table.told("torpor_goes_on"))) == ("", 5, early)
    assert "nights_in_torpor" not in table.carried("Ann")


def test_nobody_wakes_without_prey_or_with_one_success(pair):
    table = pair(TORPID | {"humanity": 10}).says("Ann", "prey_near", "no").says("Ann", "prey_near", "yes")
    assert table.dice(hits(1, 5)).nights(2)["Ann"].fate == "torpor"


def test_a_stake_keeps_them_from_waking(pair):
    table = pair({"out": "staked", "humanity": 10, "nights_in_torpor": 5}).nights()
    assert (table["Ann"].fate, table.questions) == ("staked", [])


def test_waking_with_a_full_track_makes_its_last_box_superficial(pair):
    table = pair({"aggravated": 6, "humanity": 10}).says("Ann", "prey_near", "yes").dice(hits(2, 5)).nights()
    assert (table["Ann"].fate, health(table["Ann"])) == ("", (1, 5))


@pytest.mark.parametrize(("lain", "potency"), [(50 * YEAR - 2, 3), (50 * YEAR - 1, 2), (100 * YEAR - 1, 2)])
def test_each_fifty_years_of_torpor_cost_1_blood_potency(pair, lain, potency):
    table = pair(TORPID | {"humanity": 1, "blood_potency": 3, "nights_in_torpor": lain}).nights()
    assert table.carried("Ann")["blood_potency"] == potency


def test_only_vitae_of_a_higher_potency_wakes_them_early(pair):
    table = pair({"blood_potency": 2}, FRIEND | TORPID).dice(PASS)
    table.says("Ann", "nights", "give_vitae", "Bob").nights()
    assert (table["Bob"].fate, table["Bob"].hunger, table["Ann"].hunger) == ("", 4, 2)
    assert "give_vitae" not in offered(pair({}, FRIEND | TORPID).dice(PASS).nights(), "nights", "Ann")


def diablerie(pair, ann, bob, *rolls):
    table = pair(ann, TORPID | {"blood_potency": 2} | bob).says("Ann", "aftermath", "diablerie", "Bob")
    return table.dice(*rolls).aftermath()


@pytest.mark.parametrize(("own", "theirs", "humanity"), [(3, 2, 6), (2, 2, 6), (1, 3, 4)])
def test_diablerie_costs_1_humanity_and_the_margin_of_a_lost_struggle(pair, own, theirs, humanity):
    table = diablerie(pair, {}, {}, hits(3, 6), hits(3, 6), hits(own, 6 + 1), hits(theirs, 3 + 2))
    assert (table["Bob"].fate, table.carried("Ann")["humanity"]) == ("dead", humanity)
    assert table.told("diablerie_done")[0]["amount"] == 5 * own


def test_one_failure_spoils_diablerie_and_the_victim_is_destroyed_regardless(pair):
    table = diablerie(pair, {}, {"generation": 9}, hits(3, 6), hits(2, 6))
    assert (table["Bob"].fate, table["Ann"].sheet.humanity, table["Ann"].sheet.generation) == ("dead", 7, 13)


@pytest.mark.parametrize(("victims", "after"), [(8, 11), (11, 11), (12, 12), (13, 12)])
def test_a_victim_of_lower_generation_lowers_the_drinkers_by_1(pair, victims, after):
    rolls = hits(3, 6), hits(3, 6), hits(1, 7), hits(0, 5)
    assert (
        diablerie(pair, {"generation": 12}, {"generation": victims}, *rolls).carried("Ann")["generation"]
        == after
    )


def test_a_mortal_clears_stamina_superficial_boxes_as_a_chapter_opens(pair):
    assert health(pair(MORTAL | {"superficial": 5}).nights(2)["Ann"]) == (2, 0)


@pytest.mark.parametrize(
    ("medicine", "successes", "eased"), [(1, 3, 1), (2, 3, 1), (3, 3, 2), (5, 3, 3), (3, 2, 0)]
)
def test_treatment_turns_half_of_medicine_from_aggravated_to_superficial(pair, medicine, successes, eased):
    table = pair(MORTAL | {"traits": {"medicine": medicine}}, FRIEND | MORTAL | {"aggravated": 3})
    table.says("Ann", "nights", "tend", "Bob").dice(hits(successes, 2 + medicine)).nights()
    assert health(table["Bob"]) == (eased, 3 - eased)
    assert "tend" not in offered(table, "nights", "Ann")


def test_treating_oneself_is_1_harder(pair):
    table = pair(MORTAL | {"traits": {"medicine": 3}, "aggravated": 2}).dice(hits(2))
    table.says("Ann", "nights", "tend", "Ann").nights()
    assert (difficulties(table, "treatment"), health(table["Ann"])) == ([3], (0, 2))


@pytest.mark.parametrize(
    ("nights", "untreated", "eased"), [(6, False, 0), (7, False, 1), (14, False, 2), (14, True, 0)]
)
def test_a_hospital_takes_a_week_a_box_with_no_roll(pair, nights, untreated, eased):
    ann = pair(DYING).nights(nights, untreated=untreated)["Ann"]
    assert (health(ann), ann.fate) == ((eased, 6 - eased), "" if eased else "dying")


def test_days_in_hospital_carry_over(pair, scripted):
    assert health(again(scripted, pair(DYING).nights(4)).nights(3)["Ann"]) == (1, 5)


@pytest.mark.parametrize(("powers", "healed"), [([], 1), (["Invigorating Vitae"], 3)])
def test_a_rouse_of_vitae_heals_a_mortal_of_1_aggravated_or_3_if_it_is_invigorating(pair, powers, healed):
    table = pair({"disciplines": {"fortitude": 2}, "powers": powers}, FRIEND | DYING).dice(PASS, FAIL)
    table.says("Ann", "nights", "give_vitae", "Bob").nights()
    assert (health(table["Bob"]), table["Bob"].fate, table["Ann"].hunger) == ((0, 6 - healed), "", 2)


def test_a_gangrels_features_stay_through_the_next_night(pair, scripted):
    table = (
        pair({"clan": "gangrel"}, MORTAL).dice(hits(0, 8)).call("Ann", "frenzy_test", provocation="provoked")
    )
    assert table.carried("Ann")["lingering"] == ["Animal Features"] * 2
    table = again(scripted, table).says("Ann", "nights", "roll", pool="intelligence")
    assert "lingering" not in table.dice(PASS, hits(0, 1)).nights().carried("Ann")


@pytest.mark.parametrize("fate", ["torpor", "staked", "dead"])
def test_torpor_stakes_and_death_begin_the_next_fight_out(pair, scripted, fate):
    table = pair({}, MORTAL)
    table.scene.set_fate(table["Ann"], fate)
    assert again(scripted, table)["Ann"].fate == fate


def test_the_dead_neither_rise_nor_heal(pair):
    table = pair({"out": "dead", "aggravated": 6, "stains": 1}, GONE | {"aggravated": 6}).nights(14)
    assert [(who.fate, who.aggravated) for who in table.scene.combatants] == [("dead", 6)] * 2


@pytest.mark.parametrize(("ruling", "fate"), [("spared", "staked"), ("unstaked", ""), ("destroyed", "dead")])
def test_the_storyteller_rules_on_a_character_who_has_fallen(pair, ruling, fate):
    table = pair({"out": "staked", "character_id": "a"}).says("Ann", "fallen", ruling).aftermath()
    assert table["Ann"].fate == fate
