import pytest

from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, passes, to_step, wounds
from tests.rules.larp.powers.using import can_be_called, hit, in_force, menu, on, pays, takes, tied, virtue


@pytest.mark.parametrize(("feet", "silent"), [(10, True), (11, False)])
def test_silence_of_death_stops_spoken_powers_and_quiets_guns_within_ten_feet(fight, feet, silent):
    him = bob(dominate=1, weapons=["pistol"], distance=feet)
    table = pays(fight(ann(quietus=1), him, blue("Cy", distance=30)), "silence_of_death")
    assert menu(table, "Bob", 3).get("command") == (None if silent else ["Cy"])
    hit(table.says("Ann", "defend", "defend", negative="loud"), "Bob", "Ann", action="shoot")
    assert (bool(table.told("negative_wrong")), table["Ann"].blood) == (silent, 9)


def test_scorpions_touch_takes_a_physical_trait_with_a_blow_or_by_spit(fight):
    table = passes(pays(fight(ann(quietus=2), bob(9)), "scorpions_touch"), "Ann", 1)
    table.says("Ann", "declare", "strike", "Bob", scorpions_touch=True).dice(*WIN).turn()
    assert (table["Ann"].blood, table["Bob"].physical_left) == (9, 9 - 1 - 1)
    assert (on(table, "scorpions_touch_spit")["Bob"].physical_left, table["Bob"].damage()) == (5, 1)


def test_scorpions_touch_goes_with_a_blade(fight):
    table = passes(pays(fight(ann(quietus=2, weapons=["knife"]), bob(9)), "scorpions_touch"), "Ann", 1)
    table.says("Ann", "declare", "strike", "Bob", item="knife", scorpions_touch=True).dice(*WIN).turn()
    assert (table["Bob"].physical_left, table["Bob"].lethal) == (9 - 1 - 1, 1)


def test_scorpions_touch_lands_with_a_bare_touch_that_does_no_damage(fight):
    table = passes(pays(fight(ann(quietus=2), bob(9)), "scorpions_touch"), "Ann", 1)
    table.says("Ann", "declare", "grapple", "Bob", scorpions_touch=True).dice(*WIN).turn()
    assert (table["Bob"].physical_left, table["Bob"].damage()) == (9 - 1 - 1, 0)


def test_dagons_call_needs_an_earlier_touch_and_then_passes_cover_and_armour(fight):
    table = fight(ann(quietus=3), bob(armor=3, cover="total"))
    assert "dagons_call" not in menu(pays(table, "dagons_call"), "Ann", 5)
    hit(table, action="grapple").edit("set", who="Bob", values={"distance": 500})
    passes(pays(table, "dagons_call"), "Ann", 1).says("Ann", "declare", "dagons_call", "Bob").dice(
        *WIN
    ).turn()
    assert (wounds(table["Bob"]), table["Ann"].willpower_left) == ((0, 1, 0), 0)


def test_baals_caress_makes_a_blade_aggravated_for_a_hit_a_blood(fight):
    table = takes(fight(ann(quietus=4, generation=9, weapons=["knife", "club"]), bob(9)), "baals_caress", 2)
    for weapon in ("club", "knife", "knife", "knife"):
        hit(table, item=weapon)
    assert (wounds(table["Bob"]), table["Ann"].blood) == ((1, 1, 2), 12)


def test_taste_of_death_reaches_ten_feet_and_ten_more_for_each_level_of_potence(fight):
    table = fight(ann(quietus=5, potence=1), bob(distance=20), blue("Cy", distance=21))
    assert menu(pays(table, "taste_of_death"), "Ann", 5)["taste_of_death"] == ["Bob"]
    assert wounds(on(table, "taste_of_death")["Bob"]) == (0, 0, 1)


@pytest.mark.parametrize(
    ("power", "word", "self_control", "passed"),
    [("passion", "impatient", 4, False), ("passion_dulled", "submissive", 3, True)],
)
def test_passion_gives_a_negative_trait_and_moves_virtue_tests_by_one(
    fight, power, word, self_control, passed
):
    table = on(fight(ann(dementation=1), bob(mental=5, self_control=self_control)), power)
    assert can_be_called(table, word, kind="mental")
    assert virtue(table, "Bob", "attacked") == passed


def test_the_haunting_puts_the_loser_a_trait_down_on_everything(fight):
    table = on(fight(ann(dementation=2), bob(self_control=4)), "the_haunting")
    assert tied(table, action="strike") == [5, 4]
    assert not virtue(table, "Bob", "attacked")


def test_voice_of_madness_routs_mortals_and_has_vampires_and_the_user_test_courage_against_four(fight):
    table = fight(ann(dementation=4, courage=5), bob(courage=4), blue("Cy", kind="mortal"), blue("Di"))
    pays(table, "voice_of_madness").says("Ann", "declare", "voice_of_madness", "Bob", "Cy", "Di")
    table.dice(*WIN, *WIN, *LOSE, *TIE, *TIE).turn()
    assert (table["Ann"].frenzy, table["Bob"].frenzy, table["Cy"].fate) == ("none", "flight", "fled")
    assert [event["who"] for event in table.told("virtue_test_due")] == ["Ann", "Bob"]


def test_voice_of_madness_costs_a_blood_and_can_rout_its_user(fight):
    table = pays(fight(ann(dementation=4, courage=4), bob(courage=5)), "voice_of_madness")
    table.says("Ann", "declare", "voice_of_madness", "Bob").dice(*WIN, *TIE, *TIE).turn()
    assert ([table["Ann"].frenzy, table["Bob"].frenzy], table["Ann"].blood) == (["flight", "none"], 9)


@pytest.mark.parametrize(("signs", "acts"), [(WIN, True), (TIE, False), (LOSE, False)])
def test_the_totally_insane_act_only_on_an_outright_win_of_a_simple_test(fight, signs, acts):
    table = on(fight(ann(dementation=5), bob()), "total_insanity").dice(*signs)
    assert ("Bob" in asked(table.turn(), "declare"), in_force(table["Bob"])) == (acts, ["total_insanity"])


def test_total_insanity_leaves_its_user_no_celerity_action(fight):
    table = fight(ann(dementation=5, celerity=2, generation=9), bob())
    passes(table.says("Ann", "spend", "spend", celerity=True, total_insanity=True), "Ann", 1)
    to_step(table.says("Ann", "declare", "total_insanity", "Bob").dice(*LOSE), 8)
    assert asked(table, "declare").count("Ann") == 2
