"""Obtenebration, Chimerstry and Necromancy."""

import pytest

from tests.rules.larp.cast import TIE, WIN, ann, asked, blue, bob, passes, red, wounds
from tests.rules.larp.powers.using import (
    can_be_called,
    counts,
    hit,
    in_force,
    menu,
    on,
    path,
    pays,
    takes,
    tied,
    virtue,
)


def test_shadow_play_gives_a_trait_to_threaten_and_to_hide(fight):
    table = fight(ann(obtenebration=1, presence=3, obfuscate=4), bob(social=9, mental=9))
    takes(passes(table, "Ann", 1), "shadow_play", True)
    assert counts(on(table, "dread_gaze", signs=TIE))[0] == 3
    assert counts(on(table, "entrancement", signs=TIE))[0] == 1
    assert counts(table.dice(*TIE).rehearse("Ann", "vanish_from_the_minds_eye"))[0] == 3


def test_shadow_play_can_make_a_foe_clumsy_with_no_challenge(fight):
    assert can_be_called(on(fight(ann(obtenebration=1), bob()), "shadow_play_on_a_foe", signs=()), "clumsy")


@pytest.mark.parametrize("light", ["normal", "dark"])
@pytest.mark.parametrize(
    ("him", "count"),
    [({}, 7), ({"auspex": 1}, 8), ({"protean": 1, "auspex": 1, "active": ["eyes of the beast"]}, 8)],
)
def test_shroud_of_night_is_two_traits_down_and_night_sight_lifts_only_one(fight, light, him, count):
    table = on(fight(ann(obtenebration=2), bob(9, **him), light=light), "shroud_of_night", signs=())
    assert tied(table)[1] == count


def test_shroud_of_night_reaches_fifty_feet_and_those_in_it_are_clumsy_until_they_get_clear(fight):
    table = fight(ann(obtenebration=2), bob(distance=50), blue("Cy", distance=51))
    assert menu(pays(table, "shroud_of_night"), "Ann", 4)["shroud_of_night"] == ["Bob"]
    assert can_be_called(on(table, "shroud_of_night", signs=()), "clumsy")
    assert in_force(table.says("Bob", "declare", "get_clear").turn()["Bob"]) == []


@pytest.mark.parametrize(
    ("power", "blood", "physical", "levels", "borrowed"),
    [
        ("arms_of_the_abyss", 1, 3, 4, "prowess"),
        ("arms_of_the_abyss_with_fortitude", 1, 3, 4, "endurance"),
        ("arms_of_the_abyss_stronger", 2, 4, 4, "prowess"),
    ],
)
def test_each_arm_of_the_abyss_costs_a_social_trait_and_borrows_one_discipline(
    fight, power, blood, physical, levels, borrowed
):
    table = fight(ann(obtenebration=3, potence=1, fortitude=1, social=6, generation=9), bob())
    takes(pays(table, power if blood > 1 else "arms_of_the_abyss"), power, spend=2)
    arm = table["Shadow arm 2"]
    assert (table["Ann"].social_left, table["Ann"].blood, len(table.scene.combatants)) == (4, 14 - blood, 4)
    assert (arm.physical_left, arm.sheet.levels, arm.side) == (physical, levels, table["Ann"].side)
    assert [each.key for each in arm.sheet.held_powers if each.discipline] == [borrowed]


def test_an_arm_hits_for_one_bashing_and_goes_when_its_maker_falls(fight):
    table = takes(fight(ann(obtenebration=3), bob(), red("Cy")), "arms_of_the_abyss", True)
    assert wounds(hit(table, "Shadow arm 1")["Bob"]) == (1, 0, 0)
    assert table.call("Ann", "damage", levels=8).turn()["Shadow arm 1"].fate == "removed"


def test_black_metamorphosis_gives_an_attack_that_closes_step_five_and_chills(fight):
    table = takes(
        fight(ann(obtenebration=4, generation=9, social=4), bob(9), blue("Cy")), "black_metamorphosis", True
    )
    assert (table["Ann"].blood, table["Ann"].social_left) == (12, 3)
    passes(table, "Ann", 1).says("Ann", "declare", "strike", "Bob").says("Ann", "declare", "strike", "Cy")
    table.dice(*WIN, *WIN).turn()
    assert [event["detail"] for event in table.told("step")][-2:] == ["step_5", "step_5"]
    assert {offer.kind for offer in [q for q in table.questions if q.key == "declare"][-1].offers} == {
        "strike",
        "grapple",
        "wait",
    }
    assert (table["Bob"].bashing, can_be_called(table, "clumsy", "Cy")) == (1, True)
    assert counts(table.dice(*TIE).call("Ann", "social_challenge", "Bob"))[0] == 6


def test_tenebrous_form_takes_three_blood_and_three_rounds_fears_fire_and_can_wrap_a_foe(fight):
    table = takes(fight(ann(obtenebration=5, generation=8, courage=4), bob()), "tenebrous_form", True).turn()
    assert "tenebrous_form" not in in_force(table["Ann"])
    table.turn().says("Ann", "declare", "envelop", "Bob").turn()
    assert (table["Ann"].blood, in_force(table["Bob"])) == (12, ["shrouded"])
    assert not virtue(table, "Ann", "bonfire")


def test_ignis_fatuus_puts_the_loser_a_trait_down_for_one_challenge(fight):
    table = on(fight(ann(2, chimerstry=1), bob(9)), "ignis_fatuus")
    assert (tied(table)[1], tied(table)[1]) == (8, 9)


def test_fata_morgana_is_two_traits_of_cover_from_the_losers_next_attack(fight):
    table = on(fight(ann(2, chimerstry=2), bob(9)), "fata_morgana")
    assert [tied(table, "Bob", "Ann", "strike")[0] for _ in range(2)] == [7, 9]


def test_fata_morgana_is_no_cover_for_another_who_has_a_power_on_the_loser(fight):
    table = fight(ann(2, chimerstry=2), bob(9), red("Cy", 2, dementation=1))
    hit(on(table, "fata_morgana"), "Cy", "Bob", action="passion")
    assert tied(table, "Bob", "Cy", "strike")[0] == 9


def test_after_apparition_the_losers_next_attack_hits_a_double(fight):
    table = hit(on(fight(ann(chimerstry=3), bob()), "apparition"), "Bob", "Ann", ())
    assert (len(table.told("attack_goes_astray")), hit(table, "Bob", "Ann")["Ann"].bashing) == (1, 1)


def test_horrid_reality_is_paid_for_once_passes_armour_and_cannot_kill(fight):
    table = pays(
        fight(ann(chimerstry=5), bob(kind="mortal", social=5, armor=3, lethal=4), blue("Cy")),
        "horrid_reality",
    )
    table.says("Ann", "declare", "horrid_reality", "Bob").dice(*WIN).turn()
    assert (table["Bob"].lethal, menu(table, "Ann", 4)["horrid_reality_again"]) == (6, ["Bob"])
    table.says("Ann", "declare", "horrid_reality_again", "Bob").dice(*WIN).turn()
    assert (table["Bob"].lethal, table["Bob"].fate, table["Ann"].willpower_left) == (7, "incapacitated", 1)


def test_shambling_hordes_raises_a_zombie_for_each_blood(fight):
    table = fight(ann(generation=9, **path("bone_path", 3)), bob(dominate=1, presence=2, dementation=1))
    zombie = takes(table, "shambling_hordes", 2)["Zombie 2"]
    assert (table["Ann"].blood, table["Ann"].willpower_left) == (12, 5)
    assert (zombie.physical_left, zombie.sheet.abilities, zombie.sheet.levels) == (9, {"brawl": 1}, 9)
    assert menu(table, "Bob", 3)["command"] == ["Ann"]
    offered = menu(table, "Bob", 4)
    assert offered["dread_gaze"] == offered["passion"] == ["Ann"]
    assert tied(table.call("Zombie 2", "damage", levels=8), "Zombie 2")[0] == 9


def test_no_power_of_dominate_presence_or_dementation_works_on_a_zombie(fight):
    her = ann(dominate=5, presence=5, dementation=5)
    table = fight(her, {"like": "zombie", "side": "blue"}, bob(kind="mortal"))
    powers = [
        offer for offer in table.scene.rehearsals(table["Ann"]) if offer.kind not in ("strike", "grapple")
    ]
    assert {"mesmerism", "entrancement", "total_insanity"} <= {offer.kind for offer in powers}
    assert all(offer.targets == [table["Bob"]] for offer in powers)


def test_soul_stealing_leaves_the_body_helpless(fight):
    table = hit(on(fight(ann(**path("bone_path", 4)), bob()), "soul_stealing"), signs=())
    assert (table["Bob"].bashing, "Bob" in asked(table.turn(), "declare")) == (1, False)


def test_a_body_whose_soul_is_stolen_lets_go_of_its_hold(fight):
    table = hit(fight(ann(**path("bone_path", 4)), bob()), "Bob", "Ann", action="grapple")
    assert on(table, "soul_stealing").turn()["Ann"].holder is None
