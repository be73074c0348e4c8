"""Banes. Unless a test says otherwise Blood Potency is 1, so Bane Severity is 2."""

import pytest

import fracas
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
    willpower,
)

MESSY = [10, 3, 3, 3, 10]
BESTIAL = [3, 3, 3, 3, 1]
PROWESS = {"disciplines": {"potence": 2}, "powers": ["prowess"]}
GAZE = {"disciplines": {"presence": 3}, "powers": ["dread gaze"]}


def of(clan, **sheet):
    return {"clan": clan} | sheet


def variant(clan, **sheet):
    return of(clan, variant_bane=True, **sheet)


def thin(*merits, **sheet):
    return of("thin-blood", merits=list(merits), **sheet)


def feed(table, *dice):
    """Ann bites Bob, and drinks in the next turn."""
    table.says("Ann", "declare", "bite", "Bob").dice(hits(2), hits(0)).turn()
    return table.says("Ann", "declare", "feed").dice(*dice).turn()


def gaze(table, who, target, size, resistance=6):
    """A Dread Gaze that fails, with pools of these sizes."""
    return table.dice(hits(0, size), hits(1, resistance), PASS).rehearse(who, "dread_gaze", target)


def frenzy(table, provocation, successes, size=8):
    return table.dice(hits(successes, size)).call("Ann", "frenzy_test", provocation=provocation)["Ann"].frenzy


@pytest.mark.parametrize(("printing", "less"), [("errata", 0), ("first_printing", 1)])
@pytest.mark.parametrize(("potency", "severity"), list(enumerate([0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6])))
def test_a_brujah_loses_bane_severity_in_dice_against_fury(scripted, potency, severity, printing, less):
    table = fight(scripted, of("brujah", blood_potency=potency), surge_table=printing)
    assert frenzy(table, "provoked", 1, 8 - (severity - less if potency else 0)) == "fury"


@pytest.mark.parametrize(
    ("ann", "provocation", "size"),
    [
        (of("brujah"), "bonfire", 8),
        (of("brujah"), "taste_of_blood", 8),
        (variant("brujah"), "provoked", 8),
        (variant("gangrel"), "bonfire", 6),
        (variant("gangrel"), "provoked", 8),
        (of("caitiff"), "provoked", 8),
    ],
)
def test_a_bane_weakens_only_the_frenzy_test_that_it_names(scripted, ann, provocation, size):
    assert frenzy(fight(scripted, ann), provocation, 3, size) == "none"


def test_a_ghoul_has_no_bane_of_the_clan_on_their_sheet(scripted):
    table = fight(scripted, of("nosferatu", kind="ghoul"), MORTAL)
    assert table.dice(*MISS).rehearse("Ann", "persuade", "Bob").told("unmoved")


@pytest.mark.parametrize(("successes", "state"), [(3, "hunger"), (4, "none")])
def test_a_banu_haqim_who_slakes_hunger_on_a_vampire_tests_against_two_more_than_bane(
    scripted, successes, state
):
    assert feed(fight(scripted, of("banu_haqim", hunger=3)), hits(successes, 8))["Ann"].frenzy == state


def test_a_banu_haqim_feeds_on_a_mortal_with_no_test(scripted):
    assert feed(fight(scripted, of("assamite", hunger=2), MORTAL))["Ann"].hunger == 1


def test_the_variant_banu_haqim_blood_burns_a_mortal_who_drinks_it(scripted):
    ann = variant("banu_haqim", disciplines={"celerity": 4}, powers=["draught of elegance"])
    table = fight(scripted, ann, MORTAL | {"side": "us"}, {})
    table.says("Ann", "declare", "draught_of_elegance", "Bob").dice(PASS).turn()
    assert health(table["Bob"]) == (0, 2)


@pytest.mark.parametrize(("pays", "marks", "spent"), [("no", (2, 2), 0), ("yes", (3, 0), 1)])
def test_the_variant_brujah_hurts_the_subject_of_a_messy_critical(scripted, pays, marks, spent):
    table = fight(scripted, variant("brujah")).says("Ann", "pay_willpower", pays).dice(MESSY, hits(0))
    table.rehearse("Ann", "strike", "Bob")
    assert (health(table["Bob"]), willpower(table["Ann"])) == (marks, (spent, 0))


def test_a_gangrel_comes_out_of_frenzy_with_an_animal_feature_for_each_point_of_bane(scripted):
    table = fight(scripted, of("gangrel", blood_potency=3))
    assert frenzy(table, "provoked", 0) == "fury"
    table.edit("set", who="Ann", values={"frenzy": "none"})
    table.dice(hits(0, 3), hits(0)).rehearse("Ann", "outwit", "Bob")
    table.dice(hits(0, 2), hits(0)).rehearse("Ann", "deceive", "Bob")


def test_a_gangrel_who_gives_in_makes_no_test_and_gains_one_feature(scripted):
    table = fight(scripted, of("gangrel", blood_potency=3)).says("Ann", "gangrel_bane_ride_the_wave", "yes")
    ann = table.call("Ann", "frenzy_test", provocation="bonfire")["Ann"]
    assert (ann.frenzy, ann.margin_under("animal_features")) == ("terror", 1)


def test_a_gangrel_left_to_tactics_resists_terror():
    cast = [person("Ann", **of("gangrel")), person("Bob", pilot="manual")]
    live = fracas.start({"rules": "v5", "combatants": [cast[0] | {"pilot": "auto"}, cast[1]]}, seed=1)
    live.edit("call", who="Ann", action="frenzy_test", extras={"provocation": "bonfire"})
    assert [each["who"] for each in live.events if each["type"] == "rolled"] == ["Ann"]


def test_a_gangrel_whom_a_salubris_blood_sends_into_frenzy_gains_features_too(scripted):
    table = feed(fight(scripted, of("gangrel", hunger=3), of("salubri")), hits(0, 8))
    assert (table["Ann"].frenzy, table["Ann"].margin_under("animal_features")) == ("hunger", 2)


@pytest.mark.parametrize(("successes", "state"), [(2, "terror"), (3, "none")])
def test_a_willing_vampire_tests_terror_at_three_when_a_hecata_feeds(scripted, successes, state):
    table = feed(fight(scripted, of("hecata"), {"side": "us"}, {}), hits(successes, 8))
    assert table["Bob"].frenzy == state


@pytest.mark.parametrize(
    ("affliction", "sizes"),
    [
        ({}, (5, 5, 3)),
        ({"affliction": "mental"}, (5, 5, 3)),
        ({"affliction": "physical"}, (3, 5, 5)),
        ({"affliction": "social"}, (5, 3, 5)),
    ],
)
def test_bestial_failures_cost_a_malkavian_bane_in_dice_once_in_one_category(scripted, affliction, sizes):
    table = fight(scripted, of("malkavian", **affliction))
    for size in (5, sizes[0]):
        table.dice(BESTIAL[-size:], hits(1)).rehearse("Ann", "strike", "Bob")
    for action, size in zip(("strike", "persuade", "outwit"), sizes, strict=True):
        table.dice(hits(0, size), hits(0)).rehearse("Ann", action, "Bob")


def test_a_compulsion_brings_the_malkavian_bane_on_top(scripted):
    table = fight(scripted, of("malkavian")).call("Ann", "compulsion", which="dominance_compulsion")
    table.dice(hits(0, 1), hits(0)).rehearse("Ann", "outwit", "Bob")


def test_the_variant_malkavian_unnerves_mortals_after_using_a_power(scripted):
    table = fight(scripted, variant("malkavian", **PROWESS), MORTAL, {})
    table.dice(*MISS).rehearse("Ann", "persuade", "Bob").dice(PASS).call("Ann", "activate", item="prowess")
    for action, target, size in [("persuade", "Bob", 3), ("intimidate", "Bob", 3), ("persuade", "Cy", 5)]:
        table.dice(hits(0, size), hits(0)).rehearse("Ann", action, target)


def test_a_bright_light_costs_the_ministry_bane_in_dice_from_everything(scripted):
    table = fight(scripted, of("ministry")).dice(*MISS).rehearse("Ann", "strike", "Bob")
    table.edit("condition", who="Ann", name="bright light")
    table.dice(hits(0, 3), hits(0)).rehearse("Ann", "persuade", "Bob")
    table.dice(hits(0), hits(0, 3)).rehearse("Bob", "strike", "Ann")


@pytest.mark.parametrize(("harm", "levels"), [("sunlight", 3), ("fire", 1)])
def test_sunlight_deals_the_ministry_bane_more(scripted, harm, levels):
    table = fight(scripted, of("setite")).call("Ann", "damage", harm=harm, levels="1")
    assert health(table["Ann"]) == (0, levels)


def test_a_nosferatu_loses_two_dice_to_charm_a_mortal_whatever_the_bane(scripted):
    table = fight(scripted, of("nosferatu", blood_potency=5), MORTAL)
    table.dice(hits(0, 3), hits(0)).rehearse("Ann", "persuade", "Bob")
    table.dice(hits(0, 3), hits(0)).rehearse("Ann", "intimidate", "Bob")


def test_the_true_name_shifts_resistance_both_ways_between_a_ravnos_and_its_speaker(scripted):
    table = fight(scripted, variant("ravnos", **GAZE), GAZE)
    gaze(table, "Bob", "Ann", 6).edit("condition", who="Bob", name="knows the true name", source="Ann")
    gaze(gaze(table, "Ann", "Bob", 6, 8), "Bob", "Ann", 6, 4)


@pytest.mark.parametrize(("successes", "state"), [(3, "hunger"), (4, "none")])
def test_salubri_blood_calls_for_a_hunger_test_at_two_more_than_their_bane(scripted, successes, state):
    table = feed(fight(scripted, {"hunger": 3, "blood_potency": 0}, of("salubri")), hits(successes, 8))
    assert table["Ann"].frenzy == state


@pytest.mark.parametrize(("successes", "state"), [(4, "hunger"), (5, "none")])
def test_salubri_blood_is_harder_still_on_the_banu_haqim(scripted, successes, state):
    table = feed(fight(scripted, variant("banu_haqim", hunger=3), of("salubri")), hits(successes, 8))
    assert table["Ann"].frenzy == state


def test_salubri_blood_does_not_tempt_the_salubri(scripted):
    assert feed(fight(scripted, of("salubri", hunger=3), of("salubri")))["Ann"].hunger == 2


def test_a_salubris_power_makes_the_hungry_test_at_two(scripted):
    table = fight(scripted, of("salubri", **PROWESS), {"hunger": 3}, {"hunger": 4}, {"hunger": 5})
    table.dice(PASS, hits(1, 8), hits(2, 8)).call("Ann", "activate", item="prowess")
    assert [table[name].frenzy for name in ("Bob", "Cy", "Di")] == ["none", "hunger", "none"]


@pytest.mark.parametrize(
    ("ann", "options", "size"),
    [
        (variant("salubri", hunger=2), {}, 4),
        (variant("salubri", hunger=3), {}, 6),
        (of("toreador"), {}, 4),
        (of("toreador"), {"beautiful": True}, 6),
        (variant("tzimisce"), {}, 6),
        (variant("tzimisce", active=["uninvited"]), {}, 4),
    ],
)
def test_a_bane_that_costs_discipline_dice_leaves_resistance_and_blows_alone(scripted, ann, options, size):
    table = gaze(fight(scripted, ann | GAZE, GAZE, **options), "Ann", "Bob", size)
    gaze(table, "Bob", "Ann", 6).dice(*MISS).rehearse("Ann", "strike", "Bob")


def test_an_uninvited_tzimisce_pays_bane_in_willpower_once(scripted):
    assert willpower(fight(scripted, variant("tzimisce", active=["uninvited"])).turn().turn()["Ann"]) == (
        2,
        0,
    )


def test_the_variant_toreador_suffers_the_harm_of_their_feeding(scripted):
    assert health(feed(fight(scripted, variant("toreador"), MORTAL))["Ann"]) == (0, 1)


def test_the_variant_tremere_makes_bane_rouse_checks_for_a_surge(scripted):
    table = fight(scripted, variant("tremere")).dice(hits(0, 7), hits(0), FAIL, FAIL)
    assert table.rehearse("Ann", "strike", "Bob", surge=True)["Ann"].hunger == 3


@pytest.mark.parametrize(("outside", "spent"), [("yes", 2), ("no", 0)])
def test_a_ventrue_pays_bane_in_willpower_once_for_a_mortal_outside_their_taste(scripted, outside, spent):
    table = feed(fight(scripted, of("ventrue"), MORTAL).says("Ann", "ruling", outside))
    assert willpower(table.says("Ann", "declare", "feed").turn()["Ann"]) == (spent, 0)


@pytest.mark.parametrize(("generation", "size", "spent"), [(12, 4, 2), (13, 6, 0)])
def test_the_variant_ventrue_is_weaker_against_a_lower_generation(scripted, generation, size, spent):
    table = fight(scripted, variant("ventrue", **GAZE), {"generation": generation})
    table.dice(*MISS).rehearse("Ann", "strike", "Bob")
    assert willpower(gaze(table, "Ann", "Bob", size)["Ann"]) == (spent, 0)


def test_the_variant_ventrue_pays_to_attack_an_elder_who_is_quicker(scripted):
    table = fight(scripted, {"generation": 10}, variant("ventrue"))
    table.says("Ann", "declare", "strike", "Bob").says("Bob", "declare", "strike", "Ann").dice(*MISS).turn()
    assert willpower(table["Bob"]) == (2, 0)


@pytest.mark.parametrize(
    ("ann", "weapon", "marks"),
    [
        (thin(), "knife", (0, 3)),
        (thin(), "club", (2, 0)),
        (thin(armor=2), "knife", (1, 1)),
        (thin("Vampiric Resilience"), "knife", (2, 0)),
    ],
)
def test_a_blade_is_aggravated_to_a_thin_blood(scripted, ann, weapon, marks):
    table = fight(scripted, ann, armed(weapon)).dice(hits(1), hits(0))
    assert health(table.rehearse("Bob", "strike", "Ann", item=weapon)["Ann"]) == marks


def test_a_bullet_is_aggravated_to_a_thin_blood(scripted):
    table = fight(scripted, thin(), armed("pistol")).dice(hits(1), hits(0))
    assert health(table.rehearse("Bob", "shoot", "Ann")["Ann"]) == (0, 4)


@pytest.mark.parametrize(("ann", "fate"), [(thin(), ""), (thin("vampiric resilience"), "staked")])
def test_a_stake_does_not_paralyse_a_thin_blood(scripted, ann, fate):
    table = fight(scripted, ann, armed("stake", traits={"melee": 4})).dice(hits(7, 7), hits(0))
    assert table.rehearse("Bob", "strike", "Ann", item="stake", called_shot="heart")["Ann"].fate == fate


@pytest.mark.parametrize(
    ("ann", "levels"),
    [(thin(sunlight=3), 2), (thin(active=["direct sun"]), 2), (thin("day drinker", sunlight=3), 0)],
)
def test_the_sun_deals_a_thin_blood_one_superficial_a_turn(scripted, ann, levels):
    assert health(fight(scripted, ann).turn().turn()["Ann"]) == (levels, 0)


def test_a_thin_blood_has_blood_potency_zero_whatever_the_sheet_says(scripted):
    table = fight(scripted, thin(blood_potency=3)).dice(hits(0, 6), hits(0), FAIL)
    assert table.rehearse("Ann", "strike", "Bob", surge=True)["Ann"].hunger == 2


def test_only_a_power_makes_a_thin_blood_test_for_frenzy(scripted):
    table = fight(scripted, thin(), gifted("blood_sorcery", 5, "antebrachia ignium"))
    assert table.call("Ann", "frenzy_test", provocation="touchstone_killed")["Ann"].frenzy == "none"
    assert (
        table.dice(hits(0, 8)).call("Bob", "put_in_force", item="antebrachia_ignium")["Ann"].frenzy
        == "terror"
    )


def test_bestial_temper_restores_the_usual_tests(scripted):
    assert frenzy(fight(scripted, thin("bestial temper")), "provoked", 0) == "fury"


@pytest.mark.parametrize(("merits", "able"), [([], True), (["mortal frailty", "baby teeth"], False)])
def test_mortal_frailty_bars_mending_and_baby_teeth_biting(scripted, merits, able):
    table = fight(scripted, thin(*merits, superficial=2)).turn()
    assert ("mend" in calls(table, "Ann"), "bite" in offered(table, "declare", "Ann")) == (able, able)


def test_a_merit_with_no_rule_is_left_to_the_storyteller():
    cast = [person("Ann", **thin("baby teeth", "Lifelike")), person("Bob", merits=["day drinker"])]
    by_hand = fracas.check({"rules": "v5", "combatants": cast})["by_hand"]
    assert by_hand == {"Ann": ["Lifelike"], "Bob": ["day drinker"]}


@pytest.mark.parametrize("clan", ["caitiff", "thin-blood"])
def test_the_clanless_have_no_variant_bane(clan):
    with pytest.raises(fracas.FracasError, match="only a clan has a variant bane"):
        fracas.load({"rules": "v5", "combatants": [person("Ann", **variant(clan)), person("Bob")]})


@pytest.mark.parametrize("bob", [{}, MORTAL | {"side": "us"}])
def test_a_hecatas_feeding_calls_for_no_test_from_a_foe_or_a_mortal(scripted, bob):
    assert not feed(fight(scripted, of("hecata"), bob, {})).told("provoked")


def test_the_variant_banu_haqim_blood_does_not_burn_a_vampire(scripted):
    assert health(feed(fight(scripted, {}, variant("banu_haqim")))["Ann"]) == (0, 0)


def test_a_ventrues_taste_is_no_matter_with_a_vampire(scripted):
    assert "ruling" not in [each.key for each in feed(fight(scripted, of("ventrue"))).questions]


@pytest.mark.parametrize(("potence", "levels"), [(1, 1), (2, 2), (3, 2)])
def test_the_variant_toreador_suffers_a_level_a_drink_up_to_bane(scripted, potence, levels):
    table = fight(
        scripted, variant("toreador", disciplines={"potence": potence}, powers=["brutal feed"]), MORTAL
    )
    table.dice(hits(2), hits(0)).rehearse("Ann", "bite", "Bob", brutal_feed=True)
    assert health(table["Ann"]) == (0, levels)


def test_a_second_frenzy_brings_a_gangrel_more_features(scripted):
    table = fight(scripted, of("gangrel"))
    for _ in range(2):
        frenzy(table.edit("set", who="Ann", values={"frenzy": "none"}), "provoked", 0)
    assert table["Ann"].margin_under("animal_features") == 4


def test_the_true_name_is_no_help_against_someone_who_does_not_know_it_in_a_later_turn(scripted):
    table = fight(scripted, variant("ravnos"), GAZE, GAZE)
    gaze(table.edit("condition", who="Bob", name="knows the true name", source="Ann"), "Bob", "Ann", 6, 4)
    assert gaze(table.turn(), "Cy", "Ann", 6)["Ann"].in_force == []
