import pytest

import fracas
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, encounter, winner, wounds
from tests.rules.larp.powers.using import (
    can_be_called,
    counts,
    hit,
    in_force,
    menu,
    on,
    path,
    pays,
    tied,
    virtue,
)
from tests.scripted import Refused

MORTAL = {"kind": "mortal"}


def feeding(table):
    return hit(table, action="grapple").says("Ann", "declare", "feed", "Bob")


@pytest.mark.parametrize(("him", "lethal"), [(MORTAL, 3), ({}, 0)])
def test_a_vampire_drinks_three_from_someone_held_which_does_a_mortal_one_lethal_each(fight, him, lethal):
    table = feeding(fight(ann(blood=4), bob(armor=3, **him))).turn()
    assert (table["Ann"].blood, table["Bob"].blood, table["Bob"].lethal) == (7, 7, lethal)


def test_the_figures_of_feeding_are_options(fight):
    table = feeding(fight(ann(blood=4), bob(**MORTAL), blood_a_drink=2, feeding_damage=2)).turn()
    assert (table["Ann"].blood, table["Bob"].lethal) == (6, 4)


def test_celerity_does_not_drink_more_in_a_round(fight):
    table = feeding(fight(ann(celerity=2), bob()).says("Ann", "spend", "spend", celerity=True))
    assert "feed" not in menu(table, "Ann", 6)


@pytest.mark.parametrize(("him", "frenzy"), [({}, "frenzy"), (MORTAL, "none")])
def test_an_assamite_who_tastes_vampire_blood_tests_self_control_against_three(fight, him, frenzy):
    table = feeding(fight(ann(clan="assamite"), bob(**him))).dice(*() if him else TIE)
    assert table.turn()["Ann"].frenzy == frenzy


@pytest.mark.parametrize(
    ("self_control", "options", "passed"), [(4, {}, False), (5, {}, True), (5, {"brujah_penalty": 2}, False)]
)
def test_a_brujah_is_a_trait_down_against_frenzy_or_two_by_option(fight, self_control, options, passed):
    assert (
        virtue(fight(ann(clan="brujah", self_control=self_control), bob(), **options), "Ann", "attacked")
        == passed
    )


def test_a_brujah_is_no_more_fearful_than_others(fight):
    assert virtue(fight(ann(clan="brujah", courage=4), bob()), "Ann", "bonfire")


def test_a_follower_of_set_takes_one_more_from_the_sun_and_is_a_trait_down_in_bright_light(fight):
    assert fight(ann(clan="followers of set", sunlight="indirect"), bob()).turn()["Ann"].aggravated == 2
    assert tied(fight(ann(clan="setite"), bob(), light="bright")) == [4, 5]
    assert tied(fight(ann(clan="setite"), bob())) == [5, 5]


@pytest.mark.parametrize(("cause", "marked"), [("attacked", True), ("bonfire", False)])
def test_a_frenzy_marks_a_gangrel(fight, cause, marked):
    table = fight(ann(clan="gangrel"), bob())
    assert not virtue(table, "Ann", cause, LOSE)
    assert can_be_called(table, "bestial", "Ann", "Bob", "social") == marked


def test_a_giovannis_feeding_does_one_more_lethal_for_each_blood(fight):
    assert feeding(fight(ann(clan="giovanni"), bob(**MORTAL))).turn()["Bob"].lethal == 6


def test_a_nosferatu_is_repugnant_and_begins_no_social_challenge_but_a_threat(fight):
    table = fight(ann(clan="nosferatu", presence=3, social=5), bob())
    assert can_be_called(table, "repugnant", "Ann", "Bob", "social")
    assert "dread_gaze" in menu(table, "Ann", 4)
    with pytest.raises(Refused, match="only_threats"):
        table.says("Ann", "declare", "entrancement", "Bob").turn()


def test_a_mask_of_a_thousand_faces_lifts_the_nosferatus_weakness(fight):
    table = pays(
        fight(ann(clan="nosferatu", presence=3, obfuscate=3, social=5), bob()), "nosferatu_weakness_masked"
    )
    assert "entrancement" in menu(table, "Ann", 4)
    assert not can_be_called(table, "repugnant", "Ann", "Bob", "social")
    with pytest.raises(fracas.FracasError):
        pays(fight(ann(clan="nosferatu", obfuscate=2), bob()), "nosferatu_weakness_masked").turn()


def test_the_nosferatus_mask_is_not_named_as_the_power_that_it_needs():
    game = fracas.start(encounter(ann(clan="nosferatu", obfuscate=3), bob()))
    (spend,) = [offer for offer in game.prompts[0]["offers"] if offer["action"] == "spend"]
    (mask,) = [each for each in spend["extras"] if each["key"] == "nosferatu_weakness_masked"]
    assert mask["label"] == "Another Face"


def test_beauty_holds_a_toreador_until_they_spend_a_mental_trait_or_are_hurt(fight):
    def enraptured():
        return fight(ann(clan="toreador"), bob()).edit("condition", who="Ann", name="enraptured").turn()

    assert len(enraptured().told("cannot_act")) == 1
    her = pays(enraptured(), "look_away").turn()["Ann"]
    assert (in_force(her), her.mental_left) == ([], 1)
    assert in_force(hit(enraptured(), "Bob", "Ann")["Ann"]) == []


@pytest.mark.parametrize(("clan", "left"), [("tzimisce", [3, 2, 1]), ("tremere", [9, 8, 2])])
def test_each_day_from_home_soil_halves_a_tzimisces_traits(fight, clan, left):
    her = fight(ann(9, mental=8, clan=clan, days_from_soil=2), bob())["Ann"]
    assert [her.physical_left, her.mental_left, her.social_left] == left


@pytest.mark.parametrize(("wrong_kind", "blood"), [("yes", 4), ("no", 7)])
def test_only_their_kind_of_mortal_gives_a_ventrue_blood(fight, wrong_kind, blood):
    table = (
        feeding(fight(ann(clan="ventrue", blood=4), bob(**MORTAL))).says("Ann", "ruling", wrong_kind).turn()
    )
    assert (table["Ann"].blood, table["Bob"].blood) == (blood, 7)


@pytest.mark.parametrize(
    ("clan", "said"),
    [
        ("malkavian", "derangement"),
        ("toreador", "Enraptured"),
        *((clan, "nothing in a fight") for clan in ("lasombra", "ravnos", "tremere")),
    ],
)
def test_a_weakness_that_the_narrator_judges_is_shown_with_the_sheet(clan, said):
    (weakness,) = fracas.start(encounter(ann(clan=clan), bob())).details("Ann")["powers"]
    assert said in weakness["help"]


def test_a_ghoul_has_no_weakness_and_a_bloodline_is_left_to_the_narrator(fight):
    assert fight(ann(clan="brujah", kind="ghoul"), bob())["Ann"].sheet.held_powers == []
    sheet = ann(clan="Samedi", merits=["Ambidextrous", "Eat Food", "Oracular Ability"]) | {
        "disciplines": {"thanatosis": 2}
    }
    by_hand = fracas.check(encounter(sheet, bob()))["by_hand"]["Ann"]
    assert sorted(by_hand) == ["Oracular Ability", "Samedi", "thanatosis"]


def test_morality_runs_to_five():
    assert fracas.load(encounter(ann(humanity=5))).to_dict()["combatants"][0]["humanity"] == 5
    with pytest.raises(fracas.FracasError, match="humanity"):
        fracas.load(encounter(ann(humanity=7)))


@pytest.mark.parametrize(("power", "count"), [("force_bolt", 7), ("repulse", 7), ("control", 5)])
def test_catlike_balance_is_two_traits_up_to_keep_footing(fight, power, count):
    table = fight(ann(**path("movement_of_the_mind", 5)), bob(merits=["catlike balance"]))
    assert counts(on(table, power, signs=TIE))[1] == count


def test_iron_will_throws_off_dominate_for_a_willpower(fight):
    table = fight(ann(dominate=1, presence=2), bob(merits=["iron will"])).says("Bob", "iron_will", "yes")
    assert (in_force(on(table, "command")["Bob"]), table["Bob"].willpower_left) == ([], 1)
    assert asked(on(table, "dread_gaze"), "iron_will") == ["Bob"]


def test_magic_resistance_is_two_traits_up_against_thaumaturgy_alone(fight):
    table = fight(ann(dominate=1, **path("lure_of_flames", 2)), bob(mental=5, merits=["magic resistance"]))
    assert (counts(on(table, "flame_bolt", signs=TIE))[1], counts(on(table, "command", signs=TIE))[1]) == (
        7,
        5,
    )


def test_a_daredevil_is_a_trait_up_in_a_feat_and_not_in_an_attack(fight):
    table = fight(ann(7, merits=["daredevil"]), bob(), blue("Cy"))
    assert tied(table, action="strike")[0] == 7
    assert counts(table.says("Ann", "declare", "flee").dice(*TIE).turn())[0] == 8


def test_luck_gives_three_retests(fight):
    table = fight(ann(merits=["luck"]), bob(9))
    for _ in range(3):
        assert winner(hit(table.says("Ann", "retest", "retest", item="luck"), signs=LOSE + WIN)) == "Ann"
    assert asked(hit(table, signs=LOSE), "retest") == ["Ann"] * 3


@pytest.mark.parametrize(("lethal", "questions"), [(5, []), (6, ["Ann"])])
def test_nine_lives_retests_only_a_blow_that_would_be_fatal(fight, lethal, questions):
    table = fight(ann(merits=["nine lives"], lethal=lethal), bob(weapons=["axe"]))
    assert asked(hit(table, "Bob", "Ann", item="axe"), "retest") == questions


@pytest.mark.parametrize(("spent", "questions"), [(8, ["Ann"]), (9, [])])
def test_nine_lives_are_nine(fight, spent, questions):
    her = ann(merits=["nine lives"], lethal=6, uses_spent=["Nine Lives"] * spent)
    assert asked(hit(fight(her, bob(weapons=["axe"])), "Bob", "Ann", item="axe"), "retest") == questions


def test_huge_size_is_one_more_level(fight):
    assert [fight(ann(merits=["huge size"], lethal=n), bob())["Ann"].out for n in (7, 8)] == [False, True]


def test_an_assamite_with_self_control_of_four_wins_the_tie(fight):
    assert feeding(fight(ann(clan="assamite", self_control=4), bob())).dice(*TIE).turn().told("kept_control")


@pytest.mark.parametrize(
    ("merit", "self_control", "passed"),
    [("calm heart", 2, True), ("calm heart", 1, False), ("short fuse", 5, False), ("short fuse", 6, True)],
)
def test_calm_heart_and_short_fuse_move_a_frenzy_test_by_two(fight, merit, self_control, passed):
    assert virtue(fight(ann(merits=[merit], self_control=self_control), bob()), "Ann", "attacked") == passed


def test_someone_repelled_by_crosses_tests_courage_when_faith_is_shown(fight):
    table = on(
        fight(ann(kind="mortal", true_faith=1), bob(merits=["repelled by crosses"])),
        "brandish_faith",
        signs=LOSE,
    )
    assert table.dice(*LOSE).turn()["Bob"].frenzy == "flight"


def test_the_weak_willed_have_no_willpower_retest_against_dominate(fight):
    table = fight(ann(dominate=1, presence=2), bob(merits=["weak-willed"]))
    assert asked(on(table, "command"), "retest") == []
    assert asked(on(table, "dread_gaze"), "retest") == ["Bob"]


@pytest.mark.parametrize(("sun", "levels"), [("indirect", 2), ("direct", 6)])
def test_the_light_sensitive_take_double_from_the_sun(fight, sun, levels):
    assert fight(ann(merits=["light-sensitive"], sunlight=sun), bob()).turn()["Ann"].aggravated == levels


@pytest.mark.parametrize("flaw", ["one eye", "bad sight"])
def test_poor_eyes_are_two_traits_down_in_a_shot_and_not_in_a_blow(fight, flaw):
    table = fight(ann(9, merits=[flaw], weapons=["pistol"]), bob(2, fortitude=2))
    assert (tied(table, action="shoot")[0], tied(table)[0]) == (9 + 2 - 2, 9)


@pytest.mark.parametrize("flaw", ["one eye", "bad sight"])
def test_poor_eyes_are_two_traits_down_in_looking_for_the_hidden(fight, flaw):
    table = fight(ann(mental=5, auspex=1, merits=[flaw]), bob(obfuscate=2, active=["unseen presence"]))
    assert counts(table.dice(*TIE).turn())[0] == 5 + 1 - 2


def test_slow_healing_takes_two_blood_a_level_even_over_two_rounds(fight):
    table = fight(ann(merits=["slow healing"], lethal=2), bob())
    assert [pays(table, "heal", 1).turn()["Ann"].lethal for _ in range(4)] == [2, 1, 1, 0]


def test_a_permanent_wound_begins_the_fight_wounded(fight):
    assert wounds(fight(ann(merits=["permanent wound"]), bob())["Ann"]) == (0, 5, 0)
