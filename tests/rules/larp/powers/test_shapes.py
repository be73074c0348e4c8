"""Protean, Serpentis and Vicissitude."""

import pytest

from tests.rules.larp.cast import LOSE, TIE, WIN, ann, blue, bob, passes, red, to_step, wounds
from tests.rules.larp.powers.using import (
    can_be_called,
    counts,
    hit,
    in_force,
    menu,
    on,
    pays,
    takes,
    tied,
    virtue,
)


def test_eyes_of_the_beast_are_ready_at_the_rounds_end_and_lift_ordinary_darkness(fight):
    table = to_step(
        fight(ann(protean=1), bob(9), light="dark").says("Ann", "declare", "eyes_of_the_beast"), 6
    )
    assert "eyes_of_the_beast" not in in_force(table["Ann"])
    assert tied(table.turn()) == [5, 7]


@pytest.mark.parametrize(("ability", "count"), [("leadership", 4), ("intimidation", 5)])
def test_eyes_of_the_beast_cost_a_social_trait_except_in_a_threat(fight, ability, count):
    table = fight(ann(protean=1, social=5, active=["eyes of the beast"], **{ability: 1}), bob())
    assert counts(table.dice(*TIE).call("Ann", "social_challenge", "Bob", ability=ability))[0] == count


@pytest.mark.parametrize(("soil", "fate"), [("yes", "fled"), ("no", "")])
def test_earth_meld_leaves_the_fight_at_the_rounds_end_if_there_is_soil(fight, soil, fate):
    table = pays(fight(ann(protean=3), bob()), "earth_meld").says("Ann", "declare", "earth_meld")
    assert not to_step(table, 8)["Ann"].out
    assert (table.says("Ann", "ruling", soil).turn()["Ann"].fate, table["Ann"].blood) == (fate, 9)


@pytest.mark.parametrize(("blood", "rounds"), [(1, 3), (2, 2), (3, 1)])
@pytest.mark.parametrize("shape", ["shape_of_the_beast", "mist_form"])
def test_a_shape_takes_three_rounds_and_one_fewer_for_each_more_blood(fight, shape, blood, rounds):
    table = takes(fight(ann(protean=5, generation=8), bob()), shape, blood)
    table.until(lambda: shape in in_force(table["Ann"]) or table.scene.turn > 4)
    assert (table.scene.turns_done, table["Ann"].blood) == (rounds, 15 - blood)


def test_a_wolf_has_aggravated_teeth_another_mental_trait_and_no_hands(fight):
    table = fight(ann(protean=4, weapons=["axe"], active=["shape of the beast"]), bob())
    assert wounds(hit(table, item="wolf's teeth and claws")["Bob"]) == (0, 0, 1)
    assert counts(table.dice(*TIE).call("Ann", "mental_challenge", "Bob")) == [3, 2]
    assert "axe" not in menu(table, "Ann", 5)


def test_a_bat_is_out_of_reach_and_counts_three_physical_traits(fight):
    table = fight(ann(9, protean=4, active=["shape of the beast (bat)"]), bob(weapons=["pistol"]))
    assert set(menu(table, "Bob", 5)) == {"pistol", "flee", "wait"}
    assert tied(table, "Bob", "Ann", "shoot") == [7, 3]


def test_one_changed_shape_at_a_time(fight):
    table = fight(ann(protean=5, generation=8, active=["shape of the beast"]), bob())
    assert in_force(takes(table, "mist_form", 3)["Ann"]) == ["mist_form"]


BODILESS = [
    ("mist form", {"protean": 5}),
    ("tenebrous form", {"obtenebration": 5}),
    ("bloodform", {"vicissitude": 5}),
]


@pytest.mark.parametrize(("shape", "her"), BODILESS)
def test_a_bodiless_shape_neither_makes_nor_takes_physical_attacks_but_fire_and_magic_reach_it(
    fight, shape, her
):
    him = bob(weapons=["pistol", "molotov"], quietus=5, paths={"lure_of_flames": 2}, generation=8)
    table = fight(ann(active=[shape], **her), him)
    table.says("Bob", "spend", "spend", taste_of_death=True)
    assert set(menu(table, "Bob", 5)) == {"molotov", "flee", "wait"}
    assert not {"strike", "grapple"} & set(menu(table, "Ann", 5))
    assert menu(pays(table, "flame_bolt", who="Bob"), "Bob", 3)["flame_bolt"] == ["Ann"]


def test_mist_takes_one_less_from_fire_and_sun(fight):
    table = fight(ann(protean=5, active=["mist form"], sunlight="direct"), bob())
    assert table.call("Ann", "damage", harm="fire", levels=2).turn()["Ann"].aggravated == 1 + 2


@pytest.mark.parametrize(("shape", "her"), BODILESS[1:])
def test_shadow_and_blood_take_fire_and_sun_in_full(fight, shape, her):
    table = fight(ann(active=[shape], sunlight="direct", **her), bob())
    assert table.call("Ann", "damage", harm="fire", levels=2).turn()["Ann"].aggravated == 2 + 3


def test_the_tongue_of_the_asp_retests_with_brawl(fight):
    table = fight(ann(serpentis=2, brawl=1), bob()).says("Ann", "retest", "retest", item="brawl")
    assert hit(table, signs=LOSE + WIN, item="tongue")["Bob"].aggravated == 1


def test_bloodform_takes_the_round_slips_a_hold_and_has_no_voice(fight):
    table = hit(fight(ann(vicissitude=5, dominate=1), bob()), "Bob", "Ann", action="grapple")
    takes(table, "bloodform")
    assert (in_force(table["Ann"]), table["Ann"].holder, table["Ann"].blood) == (["bloodform"], None, 10)
    assert "command" not in menu(table, "Ann", 3)


@pytest.mark.parametrize(
    ("shape", "paid"), [("mist_form", "mist_form"), ("shape_of_the_beast_bat", "shape_of_the_beast")]
)
def test_a_shape_that_cannot_grapple_keeps_no_hold(fight, shape, paid):
    table = pays(hit(fight(ann(protean=5, generation=8), bob()), action="grapple"), paid, 3)
    assert takes(table, shape)["Bob"].holder is None


def test_a_shape_can_be_given_up_in_step_one(fight):
    table = fight(ann(protean=5, active=["mist form"]), bob()).says(
        "Ann", "spend", "spend", end_power="mist_form"
    )
    assert "strike" in menu(table, "Ann", 5)


def test_eyes_of_the_serpent_hold_while_the_user_does_nothing_else(fight):
    table = on(fight(ann(serpentis=1), bob(), blue("Cy")), "eyes_of_the_serpent").turn().turn()
    assert len(table.told("cannot_act")) == 2
    assert in_force(hit(table, target="Cy")["Bob"]) == []


def test_an_attack_frees_someone_from_the_eyes_of_the_serpent(fight):
    table = on(fight(ann(serpentis=1), bob(), red("Cy")), "eyes_of_the_serpent")
    assert (in_force(hit(table, "Cy", signs=TIE).turn()["Bob"]), in_force(table["Ann"])) == ([], [])


def test_the_tongue_of_the_asp_does_one_aggravated_and_lets_the_user_feed(fight):
    table = passes(fight(ann(serpentis=2, blood=4), bob()), "Ann", 1)
    table.says("Ann", "declare", "strike", "Bob", item="tongue").dice(*WIN).turn()
    passes(table, "Ann", 1).says("Ann", "declare", "feed", "Bob").turn()
    assert (wounds(table["Bob"]), table["Bob"].blood, table["Ann"].blood) == ((0, 0, 1), 7, 7)


@pytest.mark.parametrize("he_has_acted", [False, True])
def test_the_tongue_feeds_only_from_the_next_round_even_with_celerity(fight, he_has_acted):
    table = pays(fight(ann(serpentis=2, celerity=2), bob()), "celerity")
    if he_has_acted:
        table.says("Bob", "defend", "strike_back")
    table.says("Ann", "declare", "strike", "Bob", item="tongue").dice(*WIN)
    assert "feed" not in menu(table, "Ann", 6)
    assert menu(table, "Ann", 5)["feed"] == ["Bob"]


def test_skin_of_the_adder_gives_two_traits_and_a_worse_bite_on_someone_held(fight):
    table = takes(fight(ann(serpentis=3, social=5), bob(social=5)), "skin_of_the_adder", True)
    assert (table["Ann"].blood, table["Ann"].willpower_left) == (9, 1)
    assert "adder's bite" not in menu(table, "Ann", 5)
    assert tied(table) == [7, 5]
    assert menu(table, "Ann", 5)["adder's bite"] == ["Bob"]
    assert wounds(hit(table, item="adder's bite")["Bob"]) == (0, 0, 2)
    assert all(can_be_called(table, word, "Ann", "Bob", "social") for word in ("bestial", "repugnant"))


@pytest.mark.parametrize(("kind", "fate"), [("mortal", "dead"), ("vampire", "")])
def test_the_cobra_takes_three_rounds_and_its_bite_needs_no_hold_and_kills_mortals(fight, kind, fate):
    table = takes(fight(ann(serpentis=4), bob(kind=kind), blue("Cy")), "form_of_the_cobra", True).turn()
    assert "form_of_the_cobra" not in in_force(table["Ann"])
    assert (tied(table.turn(), action="strike", item="cobra's bite"), table["Bob"].fate) == ([7, 5], fate)
    assert wounds(table["Bob"]) == (0, 0, 2)


@pytest.mark.parametrize("word", ["bestial", "repugnant"])
def test_the_cobra_has_the_adders_negative_traits(fight, word):
    table = fight(ann(serpentis=4, active=["form of the cobra"]), bob())
    assert can_be_called(table, word, "Ann", "Bob", "social")


def test_heart_of_darkness_is_made_ready_beforehand_and_defies_stakes_and_frenzy(fight):
    table = fight(ann(serpentis=5, active=["heart of darkness"]), bob(weapons=["stake"]))
    assert virtue(table, "Ann", "attacked")
    assert not hit(table, "Bob", "Ann", item="stake")["Ann"].out
    assert not virtue(fight(ann(serpentis=5), bob()), "Ann", "attacked")


@pytest.mark.parametrize(
    ("him", "left"),
    [({"generation": 9}, []), ({"generation": 8}, []), ({"generation": 10}, ["disfigured_for_good"])],
)
def test_fleshcraft_leaves_repugnant_which_no_higher_generation_can_heal(fight, him, left):
    table = on(fight(ann(vicissitude=2, generation=9, social=5), bob(social=5, **him)), "fleshcraft")
    assert can_be_called(table, "repugnant", kind="social")
    for _ in range(0 if left else 3):
        table.says("Bob", "spend", "spend", heal_aggravated=1).turn()
    assert in_force(table["Bob"]) == left
    assert table["Bob"].willpower_spent == (0 if left else 1)


def test_bonecraft_comes_with_the_third_level(fight):
    table = hit(fight(ann(vicissitude=3), bob(armor=2)), action="grapple")
    assert table.says("Ann", "declare", "bonecraft", "Bob").turn()["Bob"].lethal == 1


def test_horrid_form_gives_six_traits_a_level_of_damage_and_three_negative_traits(fight):
    table = takes(fight(ann(vicissitude=4, generation=9, social=9), bob(kind="mortal")), "horrid_form", True)
    assert (tied(table, action="strike"), table["Bob"].bashing, table["Ann"].blood) == ([11, 5], 2, 12)
    assert all(
        can_be_called(table, word, "Ann", "Bob", "social") for word in ("bestial", "feral", "repugnant")
    )
