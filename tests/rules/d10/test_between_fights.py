"""Ann hunts with Perception 2, and has Strength 2, Virtues of 3, Humanity 7 and Willpower 5."""

from itertools import product

import pytest

import fracas
from tests.rules.d10.cast import in_force, miss, offered, roll, rolled, rolls

YEAR = 365
TORPOR = {10: 1, 9: 3, 8: 7, 7: 14, 6: 30, 5: YEAR, 4: 10 * YEAR, 3: 50 * YEAR, 2: 100 * YEAR, 1: 500 * YEAR}
SINS = {"injury": 8, "accidental_killing": 6, "killing_in_passion": 4, "murder": 3, "casual_killing": 2}
MORTAL = {"kind": "mortal"}
GONE = MORTAL | {"out": "dead"}
HELPLESS = MORTAL | {"bashing": 7}
TORPID = {"out": "torpor", "lethal": 7}


@pytest.fixture
def pair(duel, rules):
    """Ann, a Bob who takes no part unless he is given, and any friend of hers. `classic` has no bashing on a sheet."""

    def make(ann=None, bob=GONE, friend=None):
        sheets = [dict(ann or {}), dict(bob)]
        bashing = [each.pop("bashing", 0) for each in sheets]
        table = duel(*sheets, None if friend is None else friend | {"side": "red"})
        for who, levels in zip(table.scene.combatants, bashing, strict=False):
            who.bashing = levels
            table.scene.recheck(who)
        return table

    return make


def again(scripted, table):
    """The next scene."""
    sheets = [table.carried(who.profile.name) | {"side": who.profile.side} for who in table.scene.combatants]
    return scripted(table.ruleset.name, *sheets)


def tonight(table, *actions):
    for action in actions:
        table.says("Ann", "nights", action)
    return table


def plain(successes, dice):
    """With no 10, which an edition may roll again."""
    return [9] * successes + [2] * (dice - successes)


@pytest.mark.parametrize("state", [{}, {"out": "staked"}, {"merits": ["Thin Blood"]}])
def test_rising_costs_1_blood_a_night_staked_or_not_and_thin_blood_or_not(pair, state):
    assert pair(state).nights(3)["Ann"].blood == 7


@pytest.mark.parametrize(
    ("nights", "lethal", "fate"), [(1, 0, ""), (3, 2, ""), (8, 7, "incapacitated"), (9, 7, "torpor")]
)
def test_with_no_blood_rising_costs_a_level_a_day_down_to_torpor(pair, nights, lethal, fate):
    ann = pair({"blood": 1}).nights(nights)["Ann"]
    assert (ann.lethal, ann.fate) == (lethal, fate)


@pytest.mark.parametrize(("given", "wakes"), [(3, False), (4, True)])
def test_someone_starved_needs_4_blood_to_wake(pair, given, wakes):
    table = pair(friend=TORPID | {"blood": 0, "starved": True, "humanity": 10})
    table.says("Ann", "nights", "give_blood", "Cal", blood=given).nights(2)
    assert (table["Cal"].out, table["Ann"].blood) == (not wakes, 8 - given)


def test_a_vampire_never_heals_by_rest_alone(pair):
    assert pair({"bashing": 1, "lethal": 1, "aggravated": 1}).nights(9)["Ann"].damage() == 3


@pytest.mark.parametrize(("flaws", "price"), [([], 1), (["Slow Healing"], 2), (["Thin Blood"], 2)])
def test_a_bashing_or_lethal_level_costs_1_blood_or_2_with_a_flaw(pair, flaws, price):
    ann = tonight(pair({"bashing": 1, "lethal": 2, "merits": flaws}), "heal", "heal", "heal").nights()["Ann"]
    assert (ann.damage(), ann.blood) == (0, 9 - 3 * price)


def test_the_first_aggravated_level_of_a_day_is_5_blood_and_each_further_one_takes_willpower_too(pair):
    table = pair({"generation": 7, "aggravated": 4})
    ann = tonight(table, *["heal_aggravated"] * 3).nights()["Ann"]
    assert (ann.aggravated, ann.blood, ann.willpower_left) == (1, 4, 3)


def test_with_no_willpower_there_is_no_second_aggravated_level(pair):
    table = tonight(pair({"generation": 7, "aggravated": 2, "willpower_left": 0}), "heal_aggravated")
    assert "heal_aggravated" not in offered(table.nights(willpower_a_night=0), "Ann", "nights")


def test_thin_blood_doubles_the_price_of_an_aggravated_level(pair):
    table = pair({"generation": 8, "aggravated": 1, "merits": ["Thin Blood"]})
    assert tonight(table, "heal_aggravated").nights()["Ann"].blood == 4


@pytest.mark.parametrize(("nights", "is_offered"), [(4, False), (5, True)])
def test_slow_healing_takes_five_days_over_an_aggravated_level(pair, nights, is_offered):
    table = pair({"aggravated": 1, "merits": ["Slow Healing"]}).nights(nights)
    assert ("heal_aggravated" in offered(table, "Ann", "nights")) == is_offered


def test_a_permanent_wound_has_them_rise_wounded_every_night(pair):
    table = tonight(pair({"merits": ["Permanent Wound"]}), "heal", "heal").nights(2)
    assert (table["Ann"].lethal, table["Ann"].blood) == (4, 6)


def test_a_ghoul_heals_with_vampire_blood(pair):
    table = pair(friend={"kind": "ghoul", "blood": 0, "lethal": 5})
    table.says("Ann", "nights", "give_blood", "Cal", blood=2).says("Cal", "nights", "heal").nights()
    assert (table["Cal"].lethal, table["Cal"].blood, table["Ann"].blood) == (4, 1, 7)


@pytest.mark.parametrize(("bashing", "hours"), [(1, 1), (2, 2), (3, 3), (4, 3 + 3), (5, 3 + 3 + 6)])
def test_a_mortals_bashing_takes_an_hour_a_level_down_to_wounded_and_then_3_and_6(pair, bashing, hours):
    """What is left of the day goes toward the lethal level at Bruised."""
    sheet = pair(MORTAL | {"bashing": bashing, "lethal": 1}).nights().carried("Ann")
    assert (sheet.get("bashing", 0), sheet["lethal"], sheet["hours_healing"]) == (0, 1, 24 - hours)


def test_a_mortal_incapacitated_by_bashing_needs_25_hours_in_all(pair):
    assert [pair(HELPLESS).nights(nights)["Ann"].bashing for nights in (1, 2)] == [1, 0]


@pytest.mark.parametrize("harm", ["lethal", "aggravated"])
@pytest.mark.parametrize(("levels", "days"), list(enumerate([1, 3, 7, 30, 60, 90, 150], 1)))
def test_a_mortal_heals_the_worst_level_first_in_days_weeks_or_months(pair, scripted, harm, levels, days):
    table = pair(MORTAL | {harm: levels})
    if days > 1:
        table = again(scripted, table.nights(days - 1))
    assert table["Ann"].damage() == levels
    assert (table.nights()["Ann"].damage(), table["Ann"].fate) == (levels - 1, "")


@pytest.mark.parametrize(
    ("levels", "nights", "after", "fate"), [(2, 3, 1, ""), (3, 2, 5, ""), (6, 2, 7, "dead")]
)
def test_untreated_lethal_past_hurt_worsens_a_level_a_day(pair, levels, nights, after, fate):
    ann = pair(MORTAL | {"lethal": levels}).nights(nights, untreated=True)["Ann"]
    assert (ann.lethal, ann.fate) == (after, fate)


def test_a_werewolf_heals_1_aggravated_a_day_and_all_the_rest(pair):
    ann = pair({"kind": "werewolf", "lethal": 3, "aggravated": 3}).nights(2)["Ann"]
    assert (ann.lethal, ann.aggravated) == (0, 1)


@pytest.mark.parametrize(
    ("flags", "after"), [({}, 2), ({"willpower_a_night": 0}, 0), ({"story_ends": True}, 5)]
)
def test_willpower_returns_1_a_night_and_all_when_a_story_ends(pair, flags, after):
    assert pair({"willpower_left": 0}).nights(2, **flags)["Ann"].willpower_left == after


def test_living_up_to_ones_nature_gives_1_willpower_once_a_night(pair):
    table = tonight(pair({"willpower_left": 0}), "nature").nights()
    assert table["Ann"].willpower_left == 2
    assert "nature" not in offered(table, "Ann", "nights")


@pytest.mark.parametrize(
    ("ground", "difficulty"), [("slums", 4), ("nightlife", 5), ("downtown", 6), ("uptown", 7), ("suburbs", 8)]
)
def test_a_hunt_is_a_perception_roll_an_hour_for_six_hours(pair, ground, difficulty):
    table = pair({"blood": 3})
    for _ in range(6):
        table.says("Ann", "nights", "hunt", item=ground).dice(miss(2))
    table.nights(hunting=ground)
    assert (rolled(table, "hunt"), table["Ann"].blood) == ((2, difficulty), 2)
    assert "hunt" not in offered(table, "Ann", "nights")


@pytest.mark.parametrize(
    ("prey", "die", "found"), [("people", 10, 10), ("people", 3, 3), ("cattle", 9, 5), ("dogs", 9, 2)]
)
def test_a_hunt_finds_a_d10_of_blood_up_to_what_the_prey_holds(pair, prey, die, found):
    table = pair({"blood": 1}).says("Ann", "nights", "hunt", item="nightlife", prey=prey)
    assert table.dice(plain(1, 2), [die]).nights()["Ann"].blood == found


@pytest.mark.parametrize(
    ("drink", "taken", "hospital", "fate"),
    [("safely", 2, 0, "incapacitated"), ("deeply", 5, 1, "incapacitated"), ("to_the_full", 10, 0, "dead")],
)
def test_a_human_loses_2_safely_needs_a_hospital_at_5_and_dies_at_10(pair, drink, taken, hospital, fate):
    table = pair({"blood": 0}, HELPLESS).says("Ann", "aftermath", "feed", "Bob", item=drink).aftermath()
    assert (table["Ann"].blood, len(table.told("needs_a_hospital")), table["Bob"].fate) == (
        taken,
        hospital,
        fate,
    )
    assert table.carried("Bob")["drained"] == taken


def test_the_living_make_up_1_blood_a_day(pair):
    assert pair(MORTAL | {"drained": 5}).nights(2).carried("Ann")["drained"] == 3


@pytest.mark.parametrize(("blood", "advised"), [(6, "rest"), (5, "hunt")])
def test_advice_is_to_hunt_when_hungry_which_is_under_7_less_self_control(pair, blood, advised):
    assert pair({"blood": blood + 1, "self_control": 1}).nights().questions[-1].advice.kind == advised


def test_advice_spends_a_full_pool_of_thin_blood_on_an_aggravated_level(rules):
    cast = [
        {
            "name": "Ann",
            "side": "a",
            "like": "neonate",
            "generation": 13,
            "aggravated": 1,
            "merits": ["Thin Blood"],
        }
    ]
    (ann,) = fracas.night({"rules": rules, "combatants": cast}, 10, seed=1)["combatants"]
    assert not ann.get("aggravated")


@pytest.mark.parametrize("humanity", range(2, 11))
def test_only_sins_ranked_at_or_under_ones_humanity_count(pair, humanity):
    asked = pair({"player": True, "humanity": humanity}).aftermath().questions[-1]
    assert {offer.item for offer in asked.offers[1:]} == {
        sin for sin, rank in SINS.items() if rank <= humanity
    }


def sins(pair, *faces, **sheet):
    return pair({"player": True, "humanity": 7} | sheet).says("Ann", "sin", "sin", item="murder").dice(*faces)


@pytest.mark.parametrize(
    ("faces", "humanity", "conscience"), [([8, 2, 2], 7, 3), ([7, 7, 7], 6, 3), ([7, 1, 2], 6, 2)]
)
def test_degeneration_is_conscience_at_8_and_a_botch_costs_a_dot_of_that_too(
    pair, faces, humanity, conscience
):
    table = sins(pair, faces, lethal=5).aftermath()
    sheet = table.carried("Ann")
    assert (sheet["humanity"], sheet["traits"]["conscience"]) == (humanity, conscience)
    assert len(table.told("deranged")) == 3 - conscience
    assert [each.key for each in table.questions] == ["aftermath", "sin"]


def test_true_faith_adds_its_dots_to_degeneration(pair):
    assert rolled(sins(pair, plain(1, 5), true_faith=2).aftermath(), "degeneration") == (5, 8)


def test_a_botch_takes_conscience_no_lower_than_0(pair):
    table = sins(pair, [1], true_faith=1, conscience=0).aftermath()
    assert table.carried("Ann")["traits"].get("conscience", 0) == 0


def test_a_kill_while_feeding_is_taken_for_murder(pair):
    table = pair({"player": True, "blood": 0}, HELPLESS).says(
        "Ann", "aftermath", "feed", "Bob", item="to_the_full"
    )
    assert table.aftermath().questions[-1].advice.item == "murder"


@pytest.mark.parametrize("conscience", [1, 2, 3, 4])
def test_the_odds_of_degeneration_are_those_of_more_successes_than_ones(rules, conscience):
    throws = list(product(range(1, 11), repeat=conscience))
    kept = sum(sum(face >= 8 for face in faces) > faces.count(1) for faces in throws) / len(throws)
    odds = fracas.trial_odds(rules, "degeneration", conscience=conscience)["outcomes"]
    assert odds == pytest.approx({"kept": kept, "lost": 1 - kept})


@pytest.mark.parametrize(("humanity", "length"), TORPOR.items())
def test_torpor_lasts_by_humanity_and_waking_takes_1_blood_and_a_roll_of_it(pair, humanity, length):
    early = min(length - 1, 1)
    table = pair(TORPID | {"humanity": humanity, "nights_in_torpor": length - 1 - early})
    ann = table.dice(plain(1, humanity)).nights(1 + early)["Ann"]
    assert len(table.told("torpor_goes_on")) == early
    assert (ann.fate, ann.lethal, ann.blood) == ("", 6, 8)


def test_at_humanity_0_torpor_lasts_a_thousand_years(pair):
    assert pair(TORPID | {"humanity": 0}).nights().told("torpor_goes_on")[0]["amount"] == 1000 * YEAR - 1


def test_waking_is_tried_once_a_night_while_there_is_blood(pair):
    ann = pair(TORPID | {"humanity": 10, "blood": 2}).dice(miss(10), miss(10)).nights(3)["Ann"]
    assert (ann.fate, ann.blood) == ("torpor", 0)


def diablerie(pair, ann=None, bob=None):
    table = pair({"blood": 4} | (ann or {}), TORPID | {"blood": 3} | (bob or {}))
    return table.says("Ann", "aftermath", "diablerie", "Bob").dice(*[plain(2, 2)] * 3, [8, 8], plain(1, 2))


@pytest.mark.parametrize(("victims", "after"), [(8, 12), (12, 12), (13, 13)])
def test_diablerie_is_strength_at_9_until_final_death_for_a_generation_and_1_humanity(pair, victims, after):
    table = diablerie(pair, bob={"generation": victims}).dice([3, 2, 2]).aftermath()
    sheet = table.carried("Ann")
    assert (table["Bob"].fate, table["Bob"].blood, rolled(table, "diablerie")) == ("dead", 0, (2, 9))
    assert (sheet["generation"], sheet["humanity"], sheet["blood"]) == (after, 6, 7)
    assert not table["Ann"].frenzied


@pytest.mark.parametrize(("clan", "difficulty"), [("gangrel", 5), ("brujah", 7)])
def test_diablerie_calls_for_self_control_at_10_less_humanity_or_frenzy(pair, clan, difficulty):
    table = diablerie(pair, {"humanity": 5, "clan": clan}).dice(miss(3)).aftermath()
    assert (rolled(table, "frenzy"), table["Ann"].frenzied) == ((3, difficulty), True)
    assert table.carried("Ann").get("lingering") == (["Animal Feature"] if clan == "gangrel" else None)


def test_an_assamite_gains_nothing_by_diablerie_and_takes_the_victims_willpower_in_aggravated(pair):
    table = diablerie(pair, {"clan": "assamite"}, {"generation": 8, "blood": 0, "willpower": 4})
    table.dice(plain(1, 3)).aftermath()
    assert (table["Ann"].aggravated, table.carried("Ann")["generation"]) == (4, 13)


def test_an_assamite_whose_weakness_is_ruled_out_gains_by_diablerie(duel):
    def pair(ann, bob):
        return duel(ann, bob, powers=[{"name": "Assamite Weakness", "use": "none"}])

    table = diablerie(pair, {"clan": "assamite"}, {"generation": 8}).dice(plain(1, 3)).aftermath()
    assert (table["Ann"].damage(), table.carried("Ann")["generation"]) == (0, 12)


def test_someone_with_no_dice_cannot_draw_a_soul(pair):
    table = pair({"lethal": 4}, TORPID).says("Ann", "aftermath", "diablerie", "Bob").aftermath()
    assert (table["Bob"].fate, rolls(table, "diablerie")) == ("torpor", [])


def test_lucky_rolls_degeneration_again_and_its_uses_last_until_the_story_ends(pair, scripted):
    table = sins(pair, miss(3), plain(1, 3), merits=["Lucky"], uses_spent=["Lucky"] * 2)
    assert table.says("Ann", "lucky", "yes").aftermath().carried("Ann")["humanity"] == 7
    table = again(scripted, table).nights(2)
    assert table.carried("Ann")["uses_spent"] == ["Lucky"] * 3
    spent = again(scripted, table).dice(miss(5)).call("Ann", "willpower_roll")
    assert not spent.questions
    assert "uses_spent" not in again(scripted, table).nights(story_ends=True).carried("Ann")


def test_nine_lives_never_come_back(pair):
    table = pair({"merits": ["Nine Lives"], "uses_spent": ["Nine Lives"] * 4}).nights(story_ends=True)
    assert table.carried("Ann")["uses_spent"] == ["Nine Lives"] * 4


def test_blood_of_potency_is_once_a_night(pair, scripted):
    table = pair({"thaumaturgy": 3}, MORTAL).dice(roll(1, 5)).rehearse("Ann", "blood_of_potency")
    assert table.carried("Ann")["uses_spent"] == ["Blood of Potency"]
    assert "uses_spent" not in again(scripted, table).nights().carried("Ann")


@pytest.mark.parametrize(("story_ends", "dice"), [(False, 1), (True, 3)])
def test_each_animal_feature_costs_a_social_die_for_the_story(pair, scripted, story_ends, dice):
    table = pair({"charisma": 3, "lingering": ["Animal Feature"] * 2}).nights(2, story_ends=story_ends)
    again(scripted, table).says("Ann", "nights", "roll", pool="charisma").dice(miss(dice)).nights()


@pytest.mark.parametrize(
    "condition",
    [
        "Withered Arm",
        "Useless Arm",
        "Aged",
        "Disfigured",
        "Padded",
        "Weakened",
        "Quills",
        "Lastingly Poisoned",
    ],
)
def test_what_atrophy_age_vicissitude_and_the_worst_venom_do_is_lasting(pair, scripted, condition):
    table = pair().edit("condition", who="Ann", name=condition)
    assert in_force(again(scripted, again(scripted, table).nights(story_ends=True)), "Ann") == [condition]


@pytest.mark.parametrize("arm", ["Withered Arm", "Useless Arm"])
def test_a_vampire_mends_a_withered_arm_for_5_blood(pair, arm):
    table = pair({"lingering": [arm] * 2}).says("Ann", "nights", "cure", item="mend_the_arm").nights()
    assert (table["Ann"].blood, table.carried("Ann").get("lingering")) == (4, None)


@pytest.mark.parametrize("sheet", [MORTAL, {"kind": "ghoul", "blood": 6}, {"blood": 5}])
def test_nobody_else_mends_an_arm_nor_does_a_vampire_who_rises_with_4_blood(pair, sheet):
    assert "cure" not in offered(pair(sheet | {"lingering": ["Useless Arm"]}).nights(), "Ann", "nights")


def test_a_users_own_lasting_condition_is_cured_by_the_power_that_it_lends(duel):
    hexed = {"name": "Hexed", "use": "condition", "kept_for": "life", "lends": ["purge"]}
    purge = {"name": "Purge", "use": "action", "targets": "self", "cost": 2, "outcomes": [{"ends": "hexed"}]}
    table = duel({"lingering": ["Hexed"]}, GONE, powers=[hexed, purge])
    ann = table.says("Ann", "nights", "cure", item="purge").nights()["Ann"]
    assert (ann.blood, ann.in_force) == (7, [])


def test_advice_mends_an_arm(rules):
    cast = [{"name": "Ann", "side": "a", "lingering": ["Useless Arm"]}]
    (ann,) = fracas.night({"rules": rules, "combatants": cast}, 1, seed=1)["combatants"]
    assert not ann.get("lingering")


@pytest.mark.parametrize("fate", ["torpor", "staked", "dead"])
def test_torpor_stakes_and_death_begin_the_next_fight_out(pair, scripted, fate):
    table = pair({"lethal": 7})
    table.scene.set_fate(table["Ann"], fate)
    assert again(scripted, table)["Ann"].fate == fate


def test_the_dead_neither_rise_nor_heal(pair):
    table = pair({"out": "dead"}, GONE | {"lethal": 1}).nights(3)
    assert (table["Ann"].blood, table["Bob"].lethal, table["Bob"].fate) == (10, 1, "dead")


def test_a_friend_can_draw_a_stake(pair):
    assert not pair(friend={"out": "staked"}).says("Ann", "nights", "unstake", "Cal").nights()["Cal"].out
