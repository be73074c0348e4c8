"""On whom a power cannot be used, and what it leaves as it was."""

import pytest

from fracas import FracasError
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, red, to_step, winner, wounds
from tests.rules.larp.powers.using import counts, hit, in_force, menu, on, path, pays, takes, tied, virtue

MORTAL, CORPSE = {"kind": "mortal"}, {"kind": "corpse"}
MOVEMENT, HANDS = path("movement_of_the_mind", 5), path("hands_of_destruction", 5)


def free_powers(table):
    """Those that Ann is offered in the next step 1."""
    asked_her = [each for each in table.turn().questions if (each.key, each.who) == ("spend", table["Ann"])]
    return set(asked_her[-1].offers[1].extras)


@pytest.mark.parametrize(
    ("power", "her", "fit", "unfit", "step", "paid"),
    [
        ("quell_the_beast", {"animalism": 3}, {}, MORTAL, 4, True),
        ("quell_the_beast_the_living", {"animalism": 3}, MORTAL, {}, 4, False),
        ("quell_the_beast_the_living", {"animalism": 3}, MORTAL, CORPSE, 4, False),
        ("ignis_fatuus", {"chimerstry": 5}, {}, CORPSE, 4, True),
        ("fata_morgana", {"chimerstry": 5}, {}, CORPSE, 4, True),
        ("apparition", {"chimerstry": 5}, {}, CORPSE, 4, True),
        ("horrid_reality", {"chimerstry": 5}, {}, CORPSE, 4, True),
        ("soul_stealing", path("bone_path", 4), {}, CORPSE, 4, True),
        ("possession", {"dominate": 5}, MORTAL, {"kind": "animal"}, 3, False),
        ("command_drop_it", {"dominate": 1}, {"weapons": ["axe"]}, {}, 3, False),
        ("gnarl_wood", HANDS, {"weapons": ["stake"]}, {"weapons": ["knife"]}, 3, True),
        ("blood_rage", {"thaumaturgy": 2}, {}, MORTAL, 3, True),
        ("blood_rage", {"thaumaturgy": 2}, {}, {"blood": 0}, 3, True),
        ("theft_of_vitae", {"thaumaturgy": 4}, {}, {"blood": 0}, 3, True),
        ("scorpions_touch_spit", {"quietus": 2}, {"distance": 10}, {"distance": 11}, 5, True),
    ],
)
def test_a_power_is_offered_only_on_a_fit_target(fight, power, her, fit, unfit, step, paid):
    table = fight(ann(generation=8, **her), bob(**fit), blue("Cy", **unfit))
    assert menu(pays(table, power) if paid else table, "Ann", step)[power] == ["Bob"]


@pytest.mark.parametrize("way", ["blood_rage_to_heal", "blood_rage_for_a_trait"])
def test_blood_rage_helps_only_a_friend_who_is_a_vampire(fight, way):
    table = pays(fight(ann(thaumaturgy=2), bob(), red("Cy"), red("Di", **MORTAL)), "blood_rage")
    assert menu(table, "Ann", 3)[way] == ["Cy"]


@pytest.mark.parametrize(
    ("power", "her", "step"), [("mesmerism", {"dominate": 2}, 3), ("voice_of_madness", {"dementation": 4}, 4)]
)
def test_a_spoken_power_does_not_reach_into_a_silence(fight, power, her, step):
    table = fight(
        ann(**her), bob(distance=20, quietus=1, active=["silence of death"]), blue("Cy", distance=5)
    )
    assert menu(pays(table, power) if step == 4 else table, "Ann", step)[power] == ["Cy"]


def test_a_zombie_pays_no_heed_to_majesty(fight):
    table = hit(fight(ann(presence=5, active=["majesty"]), bob(**CORPSE)), "Bob", "Ann")
    assert (table["Ann"].bashing, asked(table, "defy")) == (1, [])


@pytest.mark.parametrize("power", ["fata_morgana", "apparition", "horrid_reality"])
def test_heightened_senses_answer_every_illusion(fight, power):
    table = fight(ann(chimerstry=5), bob(auspex=1)).says("Bob", "heightened_senses_against_illusions", "yes")
    assert len(on(table, power).told("attack_stopped")) == 1


def test_a_plain_blow_is_neither_an_illusion_nor_a_blast_to_heightened_senses(fight):
    table = hit(fight(ann(), bob(auspex=1)))
    assert (asked(table, "heightened_senses_against_illusions"), table["Bob"].in_force) == ([], [])


def test_night_sight_lifts_all_of_ordinary_darkness_and_the_forced_retest(fight):
    table = fight(ann(6, protean=1, auspex=1, active=["eyes of the beast", "darkness"]), bob())
    assert (tied(table), asked(table, "retest")) == ([6, 5], [])


def test_a_shroud_forces_a_retest_even_on_night_sight_and_bars_eye_contact(fight):
    him = bob(6, protean=1, dominate=1, active=["eyes of the beast"])
    table = on(fight(ann(3, obtenebration=2), him), "shroud_of_night", signs=())
    assert "command" not in menu(table, "Bob", 3)
    assert (tied(table, "Bob", "Ann"), asked(table, "retest")) == ([5, 3], ["Ann"])


@pytest.mark.parametrize(
    ("her", "power"),
    [
        (path("lure_of_flames", 1), "hand_of_flame"),
        (HANDS, "acidic_touch"),
        ({"vicissitude": 4}, "horrid_form"),
    ],
)
def test_a_power_of_bare_hands_does_nothing_for_a_weapon(fight, her, power):
    table = takes(fight(ann(generation=9, weapons=["knife"], **her), bob()), power, True)
    assert (wounds(hit(table, item="knife")["Bob"]), in_force(table["Ann"])) == ((0, 1, 0), [power])


def test_prowess_leaves_a_club_bashing(fight):
    assert wounds(hit(fight(ann(potence=1, weapons=["club"]), bob()), item="club")["Bob"]) == (1, 0, 0)


def test_rapidity_brings_no_bomb_until_celerity_is_paid_for(fight):
    with pytest.raises(FracasError, match="bomb"):
        hit(fight(ann(celerity=3), bob()), signs=["bomb"])


def test_feral_claws_add_just_one_trait(fight):
    assert tied(fight(ann(protean=2, claws=True), bob()), action="strike", item="claws") == [6, 5]


@pytest.mark.parametrize(
    ("her", "cause"),
    [
        ({"merits": ["calm heart"], "courage": 3}, "bonfire"),
        ({"serpentis": 5, "active": ["heart of darkness"], "courage": 3}, "bonfire"),
        ({"serpentis": 5, "active": ["heart of darkness"], "self_control": 2}, "attacked"),
    ],
)
def test_help_with_a_virtue_goes_no_further_than_it_says(fight, her, cause):
    assert not virtue(fight(ann(**her), bob()), "Ann", cause)


@pytest.mark.parametrize(
    ("her", "cause"),
    [
        ({"merits": ["short fuse"], "courage": 4}, "bonfire"),
        ({"obtenebration": 5, "active": ["tenebrous form"], "self_control": 4}, "attacked"),
    ],
)
def test_a_penalty_to_one_virtue_spares_the_other(fight, her, cause):
    assert virtue(fight(ann(**her), bob()), "Ann", cause)


@pytest.mark.parametrize("her", [{"clan": "setite"}, {"merits": ["light-sensitive"]}])
def test_a_weakness_to_the_sun_adds_nothing_to_other_wounds(fight, her):
    assert fight(ann(sunlight="direct", **her), bob()).call("Ann", "damage")["Ann"].lethal == 1


def test_dulled_passion_helps_by_no_more_than_one(fight):
    assert not virtue(on(fight(ann(dementation=1), bob(self_control=2)), "passion_dulled"), "Bob", "attacked")


def test_a_ventrue_may_drink_from_any_vampire(fight):
    table = hit(fight(ann(clan="ventrue", blood=4), bob()), action="grapple")
    assert table.says("Ann", "declare", "feed", "Bob").turn()["Ann"].blood == 7


def test_a_blow_does_not_frighten_someone_repelled_by_crosses(fight):
    assert hit(fight(ann(), bob(merits=["repelled by crosses"])))["Bob"].virtue_tests_due == []


@pytest.mark.parametrize("merit", ["catlike balance", "magic resistance", "daredevil"])
def test_a_merit_adds_nothing_to_a_power_of_ones_own(fight, merit):
    table = fight(ann(mental=6, merits=[merit], **MOVEMENT), bob())
    assert counts(on(table, "force_bolt", signs=TIE))[0] == 6


@pytest.mark.parametrize("merit", ["daredevil", "one eye"])
def test_a_merit_or_flaw_leaves_the_defence_against_a_shot_alone(fight, merit):
    assert tied(fight(ann(weapons=["pistol"]), bob(merits=[merit])), action="shoot") == [7, 5]


def test_dread_gaze_costs_no_extra_trait_against_another(fight):
    table = hit(on(fight(ann(presence=2), bob(), red("Cy")), "dread_gaze"), "Cy", action="grapple")
    assert (
        table.says("Bob", "declare", "break_free", "Cy").dice(*LOSE).turn()["Bob"].physical_left == 5 - 1 - 1
    )


def test_a_command_to_drop_a_weapon_takes_the_next_action_too(fight):
    table = on(fight(ann(dominate=1), bob(weapons=["axe"])), "command_drop_it")
    assert in_force(table["Bob"]) == ["loses_action", "disarmed"]


def test_a_withered_arm_drops_its_weapon_but_can_still_punch(fight):
    offered = menu(on(fight(ann(**HANDS), bob(weapons=["axe"])), "atrophy"), "Bob", 5)
    assert {"axe", "strike"} & set(offered) == {"strike"}


def test_the_body_of_someone_who_possesses_another_takes_no_action(fight):
    table = on(fight(ann(dominate=5), bob(**MORTAL), blue("Cy")), "possession")
    assert "Ann" not in asked(table.turn(), "declare")


def test_someone_held_at_bay_can_still_shoot(fight):
    table = fight(ann(true_faith=1), bob(weapons=["pistol"])).says("Ann", "declare", "brandish_faith", "Bob")
    assert menu(table.dice(*WIN), "Bob", 5)["pistol"] == ["Ann"]


def test_a_snare_lets_go_when_its_user_does_something_else(fight):
    table = pays(fight(ann(**MOVEMENT), bob(), blue("Cy")), "flight")
    table.says("Ann", "declare", "flight_snare", "Bob").dice(*WIN).turn()
    assert (table["Ann"].blood, in_force(hit(table, target="Cy")["Bob"])) == (9, [])


def test_only_someone_under_control_can_be_flung(fight):
    table = fight(ann(**MOVEMENT), bob(), blue("Cy"))
    assert "control_fling" not in menu(table, "Ann", 3)
    assert menu(on(table, "control"), "Ann", 3)["control_fling"] == ["Bob"]


def test_hiding_cannot_begin_in_view_of_a_foe_once_there_has_been_a_challenge(fight):
    assert "unseen_presence" in free_powers(fight(ann(obfuscate=2), bob()))
    assert "unseen_presence" not in free_powers(hit(fight(ann(obfuscate=2), bob())))


def test_only_someone_unseen_can_cloak_a_gathering(fight):
    assert "cloak_the_gathering" not in free_powers(fight(ann(obfuscate=5), bob(), red("Cy")))


def test_an_attack_before_the_round_ends_spoils_a_vanishing(fight):
    table = fight(ann(obfuscate=4), bob()).says("Ann", "declare", "vanish_from_the_minds_eye")
    assert in_force(hit(to_step(table.dice(*WIN), 5)).turn()["Ann"]) == []


@pytest.mark.parametrize(
    ("shape", "her"), [("shape of the beast", {"protean": 4}), ("form of the cobra", {"serpentis": 4})]
)
def test_a_beast_holds_no_weapon_but_keeps_its_bite_and_its_magic(fight, shape, her):
    table = fight(ann(weapons=["axe", "pistol"], active=[shape], paths={"lure_of_flames": 2}, **her), bob())
    assert menu(pays(table, "flame_bolt"), "Ann", 3)["flame_bolt"] == ["Bob"]
    offered = menu(table, "Ann", 5)
    assert ({"axe", "pistol"} & set(offered), offered["strike"]) == (set(), ["Bob"])


def test_a_bat_holds_no_gun(fight):
    table = fight(ann(protean=4, weapons=["pistol"], active=["shape of the beast (bat)"]), bob())
    assert "pistol" not in menu(table, "Ann", 5)


def test_mist_can_still_work_magic(fight):
    table = fight(ann(protean=5, active=["mist form"], paths={"lure_of_flames": 2}), bob())
    assert menu(pays(table, "flame_bolt"), "Ann", 3)["flame_bolt"] == ["Bob"]


def test_bloodform_keeps_only_the_powers_that_need_no_eyes_or_voice(fight):
    table = fight(ann(vicissitude=5, thaumaturgy=4, active=["bloodform"]), bob())
    assert "theft_of_vitae" not in menu(pays(table, "theft_of_vitae"), "Ann", 3)
    assert menu(pays(table, "blood_rage"), "Ann", 3)["blood_rage"] == ["Bob"]


def test_nobody_meets_the_eyes_of_a_bloodform(fight):
    table = fight(ann(vicissitude=5, active=["bloodform"]), bob(dominate=1), red("Cy"))
    assert menu(table, "Bob", 3)["command"] == ["Cy"]


def test_fleshcraft_on_a_mortal_is_for_good(fight):
    assert in_force(on(fight(ann(vicissitude=2), bob(**MORTAL)), "fleshcraft")["Bob"]) == [
        "disfigured_for_good"
    ]


def test_every_win_of_horrid_reality_does_two_lethal(fight):
    table = on(fight(ann(chimerstry=5), bob(social=5)), "horrid_reality")
    assert (winner(on(table, "horrid_reality_again")), table["Bob"].lethal) == ("Ann", 4)


def test_no_zombie_rises_where_there_is_no_corpse(fight):
    table = fight(ann(**path("bone_path", 3)), bob()).says("Ann", "ruling", "no")
    assert len(takes(table, "shambling_hordes", True).scene.combatants) == 2


@pytest.mark.parametrize("shape", ["shape_of_the_beast", "mist_form"])
def test_no_blood_makes_a_change_of_shape_shorter_than_a_round(fight, shape):
    table = fight(ann(protean=5, generation=7), bob()).turn()
    assert table.questions[0].offers[1].extras[shape] == ["1", "2", "3"]


def test_a_dose_of_scorpions_touch_that_is_spat_costs_one_blood(fight):
    assert pays(fight(ann(quietus=2, generation=8), bob()), "scorpions_touch_spit").turn()["Ann"].blood == 14
