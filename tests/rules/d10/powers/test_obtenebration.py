import pytest

from tests.rules.d10.cast import (
    in_force,
    miss,
    person,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    MORTAL,
    acts,
    botch,
    checked,
    damage,
    holds,
    imposed,
    lands,
    menu,
    next_menu,
    spent,
    starts,
    tries,
    turn,
    turns_lost,
    uses,
    wounded,
)

SHADE = {"obtenebration": 5, "occult": 2, "stealth": 1}
STURDY = {"stamina": 4}


def soak_dice(fight, who, dice, harm="lethal"):
    return rolled(wounded(fight, who, 1, harm, roll(dice, dice)), "soak")[0]


def test_shadow_play_hinders_shots_and_adds_a_die_of_stealth(duel):
    fight = starts(duel(SHADE, ARMED), "shadow_play")
    assert rolled(tries(fight, "Bob", "shoot", "Ann", item="gun", dice=[miss(3)])) == (3, 7)
    assert rolled(tries(fight, "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 6)
    assert (checked(fight, "Ann", "dexterity", "stealth", 4), spent(fight)) == (6, (1, 0))


def test_shadow_play_does_one_thing_at_a_time(duel):
    fight = starts(turn(starts(duel(SHADE), "shadow_play")), "shadow_play_loom")
    assert checked(fight, "Ann", "charisma", "intimidation", 3) == checked(
        fight, "Ann", "dexterity", "stealth", 3
    )


def test_shadow_play_can_take_a_die_of_a_foes_stamina_and_soak(duel):
    fight = starts(duel(SHADE, STURDY | {"fortitude": 2}), "shadow_play_stifle")
    assert (soak_dice(fight, "Bob", 5), soak_dice(fight, "Bob", 1, "aggravated")) == (5, 1)


@pytest.mark.parametrize(("successes", "pool"), [(0, 2), (1, 3)])
def test_a_mortal_who_fails_courage_at_8_before_shadow_play_loses_a_die(duel, successes, pool):
    fight = starts(duel(SHADE, MORTAL), "shadow_play", roll(successes, 3))
    assert rolled(fight, "power") == (3, 8)
    assert rolled(tries(fight, "Bob", "strike", "Ann", dice=[miss(pool)])) == (pool, 6)


def test_shroud_of_night_blinds_and_stifles_whatever_the_senses(duel):
    bob = STURDY | ARMED | {"active": ["eyes of the beast"], "protean": 1}
    fight = uses(duel(SHADE, bob), "shroud_of_night", "Bob", dice=[roll(1, 4)])
    assert (rolled(fight, "power"), spent(fight)) == ((4, 7), (0, 0))
    assert rolled(acts(fight, "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 8)
    assert ("shoot" in menu(fight, "Bob"), soak_dice(fight, "Bob", 2)) == (False, 2)


def test_a_shroud_out_of_sight_is_at_9_and_costs_a_blood(duel):
    fight = uses(duel(SHADE, light="dark"), "shroud_of_night_out_of_sight", "Bob", dice=[roll(1, 4)])
    assert "shroud_of_night" not in menu(fight, "Ann")
    assert (rolled(fight, "power"), spent(fight), in_force(fight, "Bob")) == ((4, 9), (1, 0), ["Shrouded"])


@pytest.mark.parametrize(("successes", "shrouded"), [(1, 2), (2, 3)])
def test_a_shroud_takes_in_two_people_a_success(table, rules, successes, shrouded):
    foes = ["Bob", "Cal", "Dee"]
    fight = table(
        rules, person(rules, "Ann", "red", **SHADE), *[person(rules, name, "blue") for name in foes]
    )
    tries(fight, "Ann", "shroud_of_night", *foes, dice=[roll(successes, 4)])
    assert [name for name in foes if in_force(fight, name)] == foes[:shrouded]


@pytest.mark.parametrize("condition", ["smothered", "shrouded"])
def test_the_deeper_shadows_take_two_dice_from_a_soak_without_stamina_too(duel, condition):
    assert soak_dice(imposed(duel(bob={"fortitude": 3}), "Bob", condition), "Bob", 1, "aggravated") == 1


def test_a_shroud_reaches_50_yards(duel):
    assert next_menu(duel(SHADE, {"distance": 50}, {"distance": 51}), "Ann")["shroud_of_night"] == ["Bob"]


def test_a_mortal_in_a_shroud_flees_without_courage_at_8(duel):
    fight = tries(duel(SHADE, MORTAL), "Ann", "shroud_of_night", "Bob", dice=[roll(1, 4), miss(3)])
    assert (rolled(fight, "power"), in_force(fight, "Bob")) == ((3, 8), ["Shrouded", "Flees"])


def test_an_action_leaves_a_shroud(duel):
    fight = uses(duel(SHADE), "shroud_of_night", "Bob", dice=[roll(1, 4)])
    assert in_force(acts(fight, "Bob", "leave_the_shroud"), "Bob") == []


def test_the_penalties_to_stamina_never_add_up(duel):
    fight = uses(
        starts(duel(SHADE, STURDY), "shadow_play_stifle"), "shroud_of_night", "Bob", dice=[roll(1, 4)]
    )
    assert soak_dice(imposed(fight, "Bob", "smothered"), "Bob", 2) == 2


@pytest.mark.parametrize(("bob", "levels"), [(MORTAL, 2), (MORTAL | {"stamina": 3}, 0), ({}, 0)])
def test_a_breather_with_no_stamina_suffocates_a_level_a_turn(duel, bob, levels):
    assert turn(turn(imposed(duel(SHADE, bob), "Bob", "shrouded")))["Bob"].damage() == levels


def armed(duel, successes=1):
    ann = SHADE | {"obtenebration": 3, "potence": 1, "celerity": 2, "fortitude": 1, "brawl": 2}
    fight = uses(duel(ann), "arms_of_the_abyss", dice=[roll(successes, 4)])
    return fight, [who.profile.name for who in fight.scene.combatants[2:]]


def test_arms_of_the_abyss_raises_an_arm_a_success_from_the_users_dots(duel):
    fight, arms = armed(duel, 2)
    sheet = fight[arms[0]].sheet
    assert (len(arms), rolled(fight, "power"), spent(fight)) == (2, (4, 7), (1, 0))
    assert (sheet.strength, sheet.dexterity, sheet.dots["brawl"], sheet.levels) == (4, 5, 2, 4)


def test_an_arm_soaks_with_the_users_stamina_and_fortitude_but_never_aggravated(duel):
    fight, [arm] = armed(duel)
    assert soak_dice(fight, arm, 3) == 3
    assert wounded(fight, arm, 2, "aggravated")[arm].aggravated == 2


def test_an_arm_crushes_for_strength_and_one_lethal_each_turn(duel):
    fight, [arm] = armed(duel)
    acts(fight, arm, "clinch", "Bob", dice=[*lands(fight, 5, 6), roll(2, 2)])
    assert acts(fight, arm, "squeeze", "Bob", dice=[*damage(fight, 5), roll(2, 2)])["Bob"].lethal == 6


@pytest.mark.parametrize(("way", "attack", "pool"), [("strengthen", "hold", 7), ("quicken", "strike", 8)])
def test_a_blood_adds_a_dot_to_an_arm(duel, way, attack, pool):
    fight, [arm] = armed(duel)
    uses(fight, f"arms_of_the_abyss_{way}", arm)
    assert (rolled(tries(fight, arm, attack, "Bob", dice=[miss(pool)])), spent(fight)) == ((pool, 6), (2, 0))


def test_the_arms_go_when_their_user_falls(duel):
    fight, [arm] = armed(duel)
    assert wounded(fight, "Ann", 9, "aggravated", miss(1))[arm].out


def metamorphosed(duel, bob=None, *dice, **options):
    return uses(duel(SHADE, bob, **options), "black_metamorphosis", dice=[roll(1, 5), *dice])


def test_black_metamorphosis_gives_a_free_attack_a_turn(duel):
    fight = metamorphosed(duel)
    assert (rolled(fight, "power"), spent(fight)) == ((5, 7), (2, 0))
    uses(fight.says("Ann", "extra_attack", "strike", "Bob"), "strike", "Bob", dice=[miss(3), miss(3)])
    assert len(rolls(fight, "attack")) == 2


def test_botching_black_metamorphosis_is_two_lethal_with_no_soak(duel):
    fight = uses(duel(SHADE), "black_metamorphosis", dice=[botch(5)])
    assert (fight["Ann"].lethal, in_force(fight, "Ann")) == (2, [])


def test_black_metamorphosis_intimidates_and_sees_in_the_dark(duel):
    fight = metamorphosed(duel, light="dark")
    assert checked(fight, "Ann", "charisma", "intimidation", 5) == 6
    assert rolled(tries(fight, "Ann", "strike", "Bob", dice=[miss(3)])) == (3, 6)


@pytest.mark.parametrize(("who", "whom"), [("Ann", "Bob"), ("Bob", "Ann")])
def test_a_foe_in_contact_with_black_metamorphosis_loses_two_dice_of_soak(duel, who, whom):
    assert soak_dice(holds(metamorphosed(duel, STURDY), who, whom), "Bob", 2) == 2


def test_a_touch_smothers_nobody_before_the_metamorphosis(duel):
    assert in_force(turn(holds(duel(SHADE))), "Bob") == []


def test_a_foe_stays_smothered_for_as_long_as_a_hold_lasts(duel):
    fight = holds(metamorphosed(duel, STURDY))
    assert soak_dice(turn(turn(turn(turn(fight)))), "Bob", 2) == 2


def test_a_mortal_flees_black_metamorphosis_without_courage_at_8(duel):
    fight = tries(duel(SHADE, MORTAL), "Ann", "black_metamorphosis", dice=[roll(1, 5), miss(3)])
    assert (rolled(fight, "power"), in_force(fight, "Bob")) == ((3, 8), ["Flees"])


@pytest.mark.parametrize(("generation", "turns"), [(13, 3), (9, 2), (8, 1)])
def test_tenebrous_form_takes_as_many_turns_as_its_three_blood(duel, generation, turns):
    fight = uses(duel(SHADE | {"generation": generation}), "tenebrous_form")
    assert (1 + turns_lost(fight, "Ann"), in_force(fight, "Ann"), spent(fight)) == (
        turns,
        ["Tenebrous Form"],
        (3, 0),
    )


TENEBROUS = SHADE | {"active": ["tenebrous form"], "dominate": 1}


def test_a_shadow_neither_makes_nor_takes_physical_attacks_but_keeps_its_mental_powers(duel):
    fight = turn(duel(TENEBROUS, ARMED))
    assert not {"strike", "shoot", "clinch"} & {*menu(fight, "Ann"), *menu(fight, "Bob")}
    assert "command" in menu(fight, "Ann")


def test_fire_still_burns_a_shadow_and_rotschreck_is_1_harder(duel):
    fight = wounded(duel(TENEBROUS), "Ann", 2, "fire", roll(1, 3))
    assert (fight["Ann"].aggravated, rolled(fight, "rotschreck")) == (2, (3, 8))


def test_a_shadow_can_wrap_a_foe_as_a_shroud_does(duel):
    assert in_force(uses(duel(TENEBROUS), "envelop", "Bob"), "Bob") == ["Shrouded"]


def test_a_mortal_who_is_wrapped_flees_without_courage_at_8(duel):
    fight = tries(duel(TENEBROUS, MORTAL), "Ann", "envelop", "Bob", dice=[miss(3)])
    assert (rolled(fight, "power"), in_force(fight, "Bob")) == ((3, 8), ["Shrouded", "Flees"])


def test_a_foe_who_holds_black_metamorphosis_stays_smothered(duel):
    fight = holds(metamorphosed(duel, STURDY), "Bob", "Ann")
    assert soak_dice(turn(turn(turn(turn(fight)))), "Bob", 2) == 2


def test_an_arm_has_the_stamina_that_its_maker_has_now(duel):
    fight = turn(duel(SHADE).call("Ann", "boost", raise_stamina=1))
    uses(turn(fight), "arms_of_the_abyss", dice=[roll(1, 4)])
    assert soak_dice(fight, "Arm of the abyss 1", 3) == 3
