from fractions import Fraction

import pytest

import fracas
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, bob, red, wounds

YEAR = 365
GONE = bob(kind="mortal", out="dead")
TORPID = {"out": "torpor", "lethal": 8}
SINS = {"injury": 5, "accidental_killing": 4, "killing_in_passion": 3, "murder": 2, "atrocity": 1}


def again(scripted, table):
    """The next scene."""
    sheets = [table.carried(who.profile.name) | {"side": who.profile.side} for who in table.scene.combatants]
    return scripted("larp", *sheets)


def tonight(table, *actions):
    for action in actions:
        table.says("Ann", "nights", action)
    return table


def last_menu(table):
    return {offer.kind for offer in table.questions[-1].offers}


def throws(table, *pairs):
    """Ann's sign and then the Narrator's, for each."""
    for own, narrators in pairs:
        table.dice(own, narrators)
    return table


@pytest.mark.parametrize("state", [{}, {"out": "staked"}])
def test_rising_costs_1_blood_a_night(fight, state):
    assert fight(ann(**state), GONE).nights(3)["Ann"].blood == 7


@pytest.mark.parametrize(
    ("nights", "lethal", "fate"), [(2, 2, ""), (7, 7, "incapacitated"), (8, 7, "torpor")]
)
def test_with_no_blood_rising_costs_a_level_a_day_down_to_torpor(fight, nights, lethal, fate):
    who = fight(ann(blood=0), GONE).nights(nights)["Ann"]
    assert (who.lethal, who.fate) == (lethal, fate)


def test_any_blood_wakes_someone_who_starved(fight):
    table = fight(ann(), red("Cy", out="torpor", lethal=7, blood=0, starved=True), GONE)
    assert table.says("Ann", "nights", "give_blood", "Cy").nights()["Cy"].fate == ""


def test_lost_traits_return_by_the_next_night_and_willpower_at_1_a_night(fight):
    table = fight(ann(generation=9, physical_left=1, mental_left=0, social_left=1, willpower_left=0), GONE)
    who = table.nights(2)["Ann"]
    assert (who.physical_left, who.mental_left, who.social_left, who.willpower_left) == (5, 2, 2, 2)


def test_spent_abilities_return_by_the_next_night(fight):
    table = fight(ann(brawl=1), GONE)
    table["Ann"].abilities_spent = ["brawl"]
    table.says("Ann", "nights", "roll", pool="physical", plus="brawl")
    assert throws(table, LOSE, WIN).nights()["Ann"].physical_left == 5


def test_a_vampire_never_heals_by_rest_alone(fight):
    assert wounds(fight(ann(bashing=1, lethal=1, aggravated=1), GONE).nights(9)["Ann"]) == (1, 1, 1)


@pytest.mark.parametrize(("flaws", "price"), [([], 1), (["Slow Healing"], 2)])
def test_1_blood_heals_1_lethal_or_2_bashing_and_slow_healing_doubles_it(fight, flaws, price):
    who = tonight(fight(ann(bashing=3, lethal=1, merits=flaws), GONE), "heal", "heal").nights()["Ann"]
    assert (wounds(who), who.blood) == ((1, 0, 0), 9 - 2 * price)


@pytest.mark.parametrize(
    ("flaws", "levels", "blood", "willpower"), [([], 1, 6, 2), ([], 2, 3, 1), (["Slow Healing"], 1, 3, 2)]
)
def test_an_aggravated_level_takes_3_blood_and_a_second_that_day_willpower(
    fight, flaws, levels, blood, willpower
):
    who = tonight(fight(ann(aggravated=3, merits=flaws), GONE), *["heal_aggravated"] * levels).nights()["Ann"]
    assert (who.aggravated, who.blood, who.willpower_left) == (3 - levels, blood, willpower)


def test_a_permanent_wound_has_them_rise_wounded_every_night(fight):
    who = tonight(fight(ann(merits=["Permanent Wound"]), GONE), "heal", "heal").nights(2)["Ann"]
    assert (who.lethal, who.blood) == (5, 6)


@pytest.mark.parametrize("maiming", ["Withered Arm", "Withered Leg", "Disfigured"])
def test_a_maiming_stays_until_it_is_healed_as_1_aggravated(fight, scripted, maiming):
    table = fight(ann(), GONE).edit("condition", who="Ann", name=maiming)
    table = again(scripted, table).nights(2, story_ends=True)
    assert table.carried("Ann")["lingering"] == [maiming]
    sheet = tonight(again(scripted, table), "heal_aggravated").nights().carried("Ann")
    assert (sheet["blood"], sheet.get("lingering")) == (4, None)


@pytest.mark.parametrize("mark", ["Disfigured for Good", "Mark of the Beast"])
def test_an_elders_fleshcraft_and_a_gangrels_mark_never_heal(fight, mark):
    table = fight(ann(lingering=[mark]), GONE).nights(2, story_ends=True)
    assert table.carried("Ann")["lingering"] == [mark]
    assert "heal_aggravated" not in last_menu(table)


def test_the_quelled_stay_so_until_a_night_has_passed(fight, scripted):
    table = fight(ann(), GONE).edit("condition", who="Ann", name="quelled")
    assert again(scripted, table)["Ann"].willpower_to_spend() == 0
    assert again(scripted, again(scripted, table).nights())["Ann"].willpower_to_spend() == 2


@pytest.mark.parametrize("harm", ["lethal", "aggravated"])
@pytest.mark.parametrize(("nights", "left"), [(6, 3), (7, 2), (14, 1)])
def test_a_mortal_heals_1_lethal_or_aggravated_a_week(fight, harm, nights, left):
    assert fight(ann(kind="mortal", **{harm: 3}), GONE).nights(nights)["Ann"].damage() == left


def test_a_mortal_heals_1_bashing_an_hour(fight):
    table = fight(ann(kind="mortal", bashing=7, lethal=1), GONE).nights()
    assert (wounds(table["Ann"]), table["Ann"].fate) == ((0, 1, 0), "")
    assert table.carried("Ann")["hours_healing"] == 24 - 7


@pytest.mark.parametrize(("levels", "untreated", "left"), [(4, True, 3), (5, True, 5), (5, False, 4)])
def test_a_wounded_mortal_heals_only_with_care(fight, levels, untreated, left):
    assert fight(ann(kind="mortal", lethal=levels), GONE).nights(7, untreated=untreated)["Ann"].lethal == left


def test_a_werewolf_heals_1_aggravated_a_day_and_all_the_rest(fight):
    assert wounds(fight(ann(kind="werewolf", lethal=3, aggravated=3), GONE).nights(2)["Ann"]) == (0, 0, 1)


@pytest.mark.parametrize(("room", "gained"), [(5, 3), (1, 1)])
def test_a_drink_is_up_to_3_and_does_a_mortal_1_lethal_a_trait(fight, room, gained):
    table = fight(ann(blood=10 - room), bob(kind="mortal", bashing=7)).says("Ann", "aftermath", "feed", "Bob")
    table.aftermath()
    assert (table["Ann"].blood, table["Bob"].blood, table["Bob"].lethal) == (10 - room + gained, 7, 3)


@pytest.mark.parametrize(("throw", "found"), [(WIN, 3), (TIE, 2), (LOSE, 1)])
def test_a_hunt_is_a_simple_test_for_3_2_or_1_blood(fight, throw, found):
    assert throws(tonight(fight(ann(blood=1), GONE), "hunt"), throw).nights()["Ann"].blood == found


def test_a_night_has_four_hunts_or_with_no_hunting_none(fight):
    assert "hunt" not in last_menu(
        throws(tonight(fight(ann(blood=1), GONE), *["hunt"] * 4), *[LOSE] * 4).nights()
    )
    assert "hunt" not in last_menu(fight(ann(blood=1), GONE).nights(hunting="none"))


@pytest.mark.parametrize("humanity", range(1, 6))
def test_only_sins_at_or_under_ones_humanity_count(fight, humanity):
    asked = fight(ann(player=True, humanity=humanity), GONE).aftermath().questions[-1]
    assert {offer.item for offer in asked.offers[1:]} == {
        sin for sin, rank in SINS.items() if rank <= humanity
    }


@pytest.mark.parametrize(
    ("sin", "signs", "humanity"),
    [("murder", [WIN], 5), ("murder", [LOSE, WIN], 5), ("murder", [LOSE, LOSE], 4), ("accidental_killing", [TIE], 5),
     ("killing_in_passion", [TIE, TIE], 4), ("accidental_killing", [LOSE, TIE], 4), ("injury", [LOSE, TIE], 5)],
)  # fmt: skip
def test_conscience_is_tested_against_the_sins_gravity_with_one_retest(fight, sin, signs, humanity):
    table = fight(ann(player=True, humanity=5), GONE).says("Ann", "sin", "sin", item=sin)
    if len(signs) > 1:
        table.says("Ann", "retest_conscience", "yes")
    assert throws(table, *signs).aftermath().carried("Ann")["humanity"] == humanity


@pytest.mark.parametrize("state", [{}, TORPID])
def test_with_no_humanity_the_beast_rules_for_good(fight, scripted, state):
    table = fight(ann(player=True, humanity=1, **state), GONE).says("Ann", "sin", "sin", item="atrocity")
    assert again(scripted, throws(table, LOSE).aftermath()).nights()["Ann"].fate == "lost_to_the_beast"


@pytest.mark.parametrize("retest", [False, True])
@pytest.mark.parametrize("conscience", [1, 2, 3, 5])
@pytest.mark.parametrize("sin", SINS)
def test_the_odds_of_degeneration_are_a_third_a_throw_or_two_with_more_traits(sin, conscience, retest):
    first, second = (
        Fraction(1 if traits > 6 - SINS[sin] else 2, 3) for traits in (conscience, conscience - 1)
    )
    lost = first * second if retest else first
    odds = fracas.trial_odds("larp", "degeneration", conscience=conscience, sin=sin, retest=retest)[
        "outcomes"
    ]
    assert odds == pytest.approx({"kept": 1 - lost, "lost": lost})


@pytest.mark.parametrize(("humanity", "length"), [(5, 1), (4, 7), (3, 30), (2, 10 * YEAR), (1, 100 * YEAR)])
def test_torpor_lasts_by_humanity(fight, humanity, length):
    early = min(length - 1, 1)
    table = fight(ann(humanity=humanity, nights_in_torpor=length - 1 - early, **TORPID), GONE).nights(
        1 + early
    )
    assert (len(table.told("torpor_goes_on")), table["Ann"].fate, table["Ann"].lethal) == (early, "", 6)


@pytest.mark.parametrize(("generation", "fate"), [(10, ""), (11, "torpor")])
def test_blood_from_three_generations_lower_ends_torpor_early(fight, generation, fate):
    table = fight(ann(generation=generation), red("Cy", blood=5, **TORPID), GONE)
    assert table.says("Ann", "nights", "give_blood", "Cy").nights()["Cy"].fate == fate


def diablerie(fight, drinker, victim, *signs):
    return throws(fight(drinker, victim).says("Ann", "aftermath", "diablerie", "Bob"), *signs).aftermath()


@pytest.mark.parametrize(("victims", "after"), [(9, 12), (13, 13)])
def test_diablerie_takes_the_blood_a_challenge_for_each_level_left_and_one_more(fight, victims, after):
    table = diablerie(
        fight, ann(blood=0), bob(out="staked", lethal=5, blood=7, generation=victims), *[WIN] * 3
    )
    sheet = table.carried("Ann")
    assert (table["Bob"].fate, sheet["blood"], sheet["humanity"], sheet["generation"]) == (
        "dead",
        7,
        2,
        after,
    )


@pytest.mark.parametrize(("traits", "signs"), [(9, [TIE]), (8, [TIE, WIN])])
def test_the_victim_is_3_traits_up_in_the_last_challenge_and_a_loss_costs_a_trait(fight, traits, signs):
    table = diablerie(fight, ann(traits), bob(5, **TORPID), *signs)
    assert (table["Bob"].fate, table["Ann"].physical_left) == ("dead", traits + 1 - len(signs))


def test_diablerie_fails_with_the_drinkers_last_trait(fight):
    table = diablerie(fight, ann(2, humanity=4), bob(**TORPID), LOSE, LOSE)
    assert (table["Bob"].fate, table.carried("Ann")["humanity"]) == ("torpor", 4)


@pytest.mark.parametrize(("power", "left"), [("Luck", 0), ("Blood of Potency", 0), ("Nine Lives", 1)])
def test_luck_and_blood_of_potency_come_back_each_night_and_nine_lives_never(fight, power, left):
    table = fight(ann(merits=["Luck", "Nine Lives"], thaumaturgy=3, uses_spent=[power]), GONE)
    assert table.carried("Ann")["uses_spent"] == [power]
    assert table.nights(story_ends=True).carried("Ann").get("uses_spent", []) == [power] * left


def test_luck_that_was_spent_last_night_can_be_used_tonight(fight):
    table = fight(ann(merits=["Luck"], uses_spent=["Luck"] * 3), GONE).says(
        "Ann", "nights", "roll", pool="physical"
    )
    assert throws(table.says("Ann", "luck", "yes"), LOSE, WIN).nights()["Ann"].physical_left == 5


@pytest.mark.parametrize("fate", ["torpor", "staked", "dead"])
def test_torpor_stakes_and_death_begin_the_next_fight_out(fight, scripted, fate):
    table = fight(ann(lethal=8), GONE)
    table.scene.set_fate(table["Ann"], fate)
    assert again(scripted, table)["Ann"].fate == fate


def test_traits_that_were_bought_with_blood_are_not_carried(fight):
    table = fight(ann(), bob()).says("Ann", "spend", "spend", boost=1).turn()
    assert (table["Ann"].physical_left, table.carried("Ann")["physical_left"]) == (6, 5)


def test_the_dead_neither_rise_nor_heal(fight):
    table = fight(ann(out="dead"), GONE | {"bashing": 1}).nights(3)
    assert (table["Ann"].blood, table["Bob"].bashing, table["Bob"].fate) == (10, 1, "dead")
