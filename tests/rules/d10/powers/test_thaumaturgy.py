import pytest

from tests.rules.d10.cast import (
    in_force,
    miss,
    offered,
    questions,
    roll,
    rolled,
    rolls,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    BLADE,
    FRIEND,
    MORTAL,
    acts,
    botch,
    checked,
    damage,
    holds,
    lands,
    menu,
    next_menu,
    provoked,
    spent,
    tries,
    turn,
    uses,
)

PATHS = ["path_of_blood", "lure_of_flames", "movement_of_the_mind", "hands_of_destruction"]
MAGE = {"paths": dict.fromkeys(PATHS, 5)}
TOUCH = roll(1, 3)
FLAMES = ["candle_flame", "palm_of_flame", "campfire", "conjured_bonfire", "inferno"]
LEVELS = {
    **{"blood_rage": 2, "blood_of_potency": 3, "theft_of_vitae": 4, "cauldron_of_blood": 5},
    **{name: at + 1 for at, name in enumerate(FLAMES)},
    **{"wrest": 2, "levitate": 3, "levitate_fly": 3, "hurl": 4},
    **{"gnarl_wood": 2, "acidic_touch": 3, "atrophy": 4, "turn_to_dust": 5},
}


@pytest.mark.parametrize(("faces", "willpower"), [(miss(5), 5), (botch(5), 4)])
@pytest.mark.parametrize(("power", "level"), LEVELS.items())
def test_a_casting_is_a_blood_and_willpower_at_its_level_and_3_and_a_botch_costs_a_willpower(
    duel, power, level, faces, willpower
):
    fight = holds(duel(MAGE, {"weapons": ["club"]} | (MORTAL if power == "turn_to_dust" else {})))
    targets = [] if power in ("blood_of_potency", "levitate_fly", "acidic_touch") else ["Bob"]
    uses(fight, power, *targets, dice=[faces, *[miss(5)] * (power in ("wrest", "turn_to_dust"))])
    assert (rolled(fight, "power"), fight["Ann"].blood, fight["Ann"].willpower_left) == (
        (5, level + 3),
        9,
        willpower,
    )


def test_a_touch_first_needs_dexterity_and_brawl_which_can_be_defended(duel):
    fight = duel(MAGE).says("Bob", "defend", "dodge")
    tries(fight, "Ann", "blood_rage", "Bob", dice=[TOUCH, roll(1, 3)])
    assert (rolled(fight), rolls(fight, "power"), spent(fight)) == ((3, 6), [], (0, 0))


def test_a_casting_never_takes_a_celerity_action(duel):
    fight = turn(duel(MAGE | {"celerity": 1}).says("Ann", "celerity", "extra_actions", item="1"))
    assert not set(LEVELS) & offered(fight, "Ann", "extra_action")


def test_blood_rage_spends_a_vampires_blood_past_the_limit_and_makes_frenzy_harder(duel):
    fight = uses(duel(MAGE, {}, MORTAL), "blood_rage", "Bob", dice=[TOUCH, roll(3, 5)])
    provoked(provoked(fight, "Bob", "taunts", roll(3, 3)), "Bob", "torch", roll(3, 3))
    assert (fight["Bob"].blood, menu(fight, "Ann")["blood_rage"]) == (7, ["Bob"])
    assert (rolled(fight, "frenzy"), rolled(fight, "rotschreck")) == ((3, 7), (3, 5))


def test_blood_rage_can_make_another_vampire_heal_or_grow_strong(duel):
    fight = uses(duel(MAGE, {}, FRIEND | {"lethal": 3}), "blood_rage_to_heal", "Cal", dice=[roll(3, 5)])
    assert (menu(fight, "Ann")["blood_rage_to_heal"], fight["Cal"].lethal, fight["Cal"].blood) == (
        ["Cal"],
        0,
        7,
    )
    uses(fight, "blood_rage_to_strengthen", "Cal", dice=[roll(2, 5)])
    assert (checked(fight, "Cal", "strength", "brawl", 5), fight["Cal"].blood) == (6, 5)


def test_blood_of_potency_lowers_the_generation_once_a_night(duel):
    fight = uses(
        duel(MAGE | {"generation": 10}, {"dominate": 1, "generation": 9}),
        "blood_of_potency",
        dice=[roll(2, 5)],
    )
    assert (fight["Ann"].most_blood(), fight["Ann"].blood_a_turn()) == (15, 3)
    assert len(rolls(acts(fight, "Bob", "command", "Ann"), "power")) == 1
    assert "blood_of_potency" not in next_menu(fight.call("Ann", "end_power", item="blood_of_potency"), "Ann")


def test_surplus_blood_is_lost_when_blood_of_potency_ends(duel):
    fight = uses(
        uses(duel(MAGE), "blood_of_potency", dice=[roll(3, 5)]), "theft_of_vitae", "Bob", dice=[roll(5, 5)]
    )
    assert fight["Ann"].blood == 13
    assert fight.call("Ann", "end_power", item="blood_of_potency")["Ann"].blood == 10


def test_theft_of_vitae_takes_a_blood_a_success_within_50_feet(duel):
    fight = duel(MAGE | {"blood": 4}, {"distance": 17}, {"distance": 18})
    uses(fight, "theft_of_vitae", "Bob", dice=[roll(3, 5)])
    assert (fight["Ann"].blood, fight["Bob"].blood, menu(fight, "Ann")["theft_of_vitae"]) == (6, 7, ["Bob"])


def test_theft_of_vitae_refills_the_blood_that_it_costs(duel):
    assert uses(duel(MAGE), "theft_of_vitae", "Bob", dice=[roll(3, 5)])["Ann"].blood == 10


def test_cauldron_of_blood_burns_blood_and_does_aggravated_that_only_fortitude_soaks(duel):
    fight = uses(
        duel(MAGE, {"fortitude": 1, "armor": 3}),
        "cauldron_of_blood",
        "Bob",
        dice=[TOUCH, roll(3, 5), roll(1, 1)],
    )
    assert (fight["Bob"].blood, fight["Bob"].aggravated) == (7, 2)


def test_one_success_of_cauldron_of_blood_kills_a_mortal(duel):
    assert (
        uses(duel(MAGE, MORTAL), "cauldron_of_blood", "Bob", dice=[TOUCH, roll(1, 5)])["Bob"].fate == "dead"
    )


@pytest.mark.parametrize(
    ("power", "levels", "difficulty"), list(zip(FLAMES, [1, 1, 2, 2, 3], [3, 4, 5, 7, 9], strict=True))
)
def test_a_conjured_flame_burns_each_turn_by_its_level(duel, power, levels, difficulty):
    fight = uses(
        duel(MAGE, {"kind": "ghoul", "fortitude": 1, "armor": 1}), power, "Bob", dice=[roll(1, 5), miss(1)]
    )
    assert (turn(fight, miss(1))["Bob"].aggravated, rolled(fight, "soak")) == (2 * levels, (1, difficulty))


@pytest.mark.parametrize("power", FLAMES)
@pytest.mark.parametrize(
    ("yards", "successes", "burns"), [(20, 2, True), (21, 2, False), (500, 4, False), (500, 5, True)]
)
def test_a_flame_is_placed_10_yards_a_success_or_anywhere_with_5(duel, power, yards, successes, burns):
    fight = uses(duel(MAGE, MORTAL | {"distance": yards}), power, "Bob", dice=[roll(successes, 5)])
    assert (fight["Bob"].aggravated > 0) == burns


def test_every_vampire_but_the_caster_risks_rotschreck_at_a_flame(duel):
    fight = uses(
        duel(MAGE, {"kind": "werewolf", "stamina": 0}, FRIEND),
        "conjured_bonfire",
        "Bob",
        dice=[roll(1, 5), roll(3, 3)],
    )
    assert [(each["who"], each["difficulty"]) for each in rolls(fight, "rotschreck")] == [("Cal", 6)]


@pytest.mark.parametrize("power", FLAMES)
def test_an_action_gets_a_victim_clear_of_a_flame(duel, power):
    fight = uses(duel(MAGE, MORTAL), power, "Bob", dice=[roll(1, 5)])
    burnt = fight["Bob"].aggravated
    assert (acts(fight, "Bob", "get_clear")["Bob"].aggravated, in_force(fight, "Bob")) == (burnt, [])


@pytest.mark.parametrize(("resisted", "dropped"), [(1, "blade"), (2, "")])
def test_movement_of_the_mind_disarms_unless_willpower_holds(duel, resisted, dropped):
    fight = uses(duel(MAGE, BLADE), "wrest", "Bob", dice=[roll(2, 5), roll(resisted, 5)])
    assert (rolled(fight, "resistance"), fight["Bob"].dropped) == ((5, 6), dropped)


HELD_ALOFT = [miss(5), roll(1, 5)]


def test_a_lifted_foe_cannot_move_or_strike_but_can_shoot_for_a_turn_a_success(duel):
    fight = uses(duel(MAGE, ARMED), "levitate", "Bob", dice=[roll(2, 5), *HELD_ALOFT])
    assert {"strike", "flee", "shoot"} & set(next_menu(fight, "Bob", *HELD_ALOFT)) == {"shoot"}
    assert "strike" in next_menu(fight, "Bob")


def test_a_lifted_foe_resists_each_turn_and_five_successes_last_the_scene(duel):
    fight = uses(duel(MAGE), "levitate", "Bob", dice=[roll(5, 5), *HELD_ALOFT])
    for _ in range(6):
        assert "strike" not in next_menu(fight, "Bob", *HELD_ALOFT)
    assert "strike" in next_menu(fight, "Bob", roll(2, 5), roll(1, 5))


def test_a_flying_caster_is_out_of_close_reach(duel):
    fight = uses(duel(MAGE, ARMED), "levitate_fly", dice=[roll(1, 5)])
    assert {"strike", "shoot"} & set(next_menu(fight, "Bob")) == {"shoot"}


@pytest.mark.parametrize(("successes", "left"), [(4, []), (5, ["Flying"])])
def test_flight_lasts_the_scene_only_with_5_successes(duel, successes, left):
    fight = uses(duel(MAGE), "levitate_fly", dice=[roll(successes, 5)])
    for _ in range(6):
        turn(fight)
    assert in_force(fight, "Ann") == left


@pytest.mark.parametrize("level", [4, 5])
def test_a_hurled_thing_has_a_strength_of_the_level_and_armour_helps(duel, level):
    fight = duel({"paths": {"movement_of_the_mind": level}}, {"armor": 1})
    assert (
        uses(fight, "hurl", "Bob", dice=[roll(1, 5), *damage(fight, level), miss(3)])["Bob"].lethal == level
    )


def test_gnarl_wood_ruins_several_wooden_weapons_at_once(duel):
    fight = uses(
        duel(MAGE, {"weapons": ["stake", "knife"]}, {"weapons": ["club"]}),
        "gnarl_wood",
        "Bob",
        "Cal",
        dice=[roll(1, 5)],
    )
    turn(fight)
    assert [{each.item for each in questions(fight, who)[-1].offers} for who in ("Bob", "Cal")] == [
        {"", "knife"},
        {""},
    ]


def test_acidic_touch_makes_unarmed_damage_aggravated_while_a_blood_a_turn_is_paid(duel):
    fight = uses(duel(MAGE), "acidic_touch", dice=[roll(1, 5)]).says("Ann", "keep_up", "yes")
    assert uses(fight, "strike", "Bob", dice=lands(fight, 2))["Bob"].aggravated == 2
    assert (in_force(turn(fight.says("Ann", "keep_up", "no")), "Ann"), spent(fight)) == ([], (2, 0))


@pytest.mark.parametrize(("resisted", "difficulty"), [(1, 8), (2, 7), (3, 6)])
def test_atrophy_withers_an_arm_by_what_stamina_and_athletics_at_8_fall_short_of_3(
    duel, resisted, difficulty
):
    fight = uses(duel(MAGE, BLADE), "atrophy", "Bob", dice=[TOUCH, roll(1, 5), roll(resisted, 3)])
    assert rolled(fight, "power") == (3, 8)
    assert rolled(acts(fight, "Bob", "strike", "Ann", item="blade", dice=[miss(3)])) == (3, difficulty)


def test_a_useless_arm_holds_no_weapon_until_a_vampire_mends_it_for_5_blood(duel):
    fight = turn(uses(duel(MAGE, ARMED), "atrophy", "Bob", dice=[TOUCH, roll(1, 5), miss(3)]))
    assert "shoot" not in menu(fight, "Bob")
    assert rolled(tries(fight, "Bob", "strike", "Ann", dice=[miss(3)])) == (3, 8)
    assert ("shoot" in next_menu(acts(fight, "Bob", "mend_the_arm"), "Bob"), fight["Bob"].blood) == (True, 5)


@pytest.mark.parametrize(("cast", "resisted", "lost"), [(1, 0, 0), (2, 2, 1), (2, 3, 0), (5, 1, 2)])
def test_turn_to_dust_takes_a_physical_dot_for_two_successes_unless_the_victim_scores_more(
    duel, cast, resisted, lost
):
    fight = uses(
        duel(MAGE, MORTAL | {"strength": 3, "dexterity": 3}, {}),
        "turn_to_dust",
        "Bob",
        dice=[TOUCH, roll(cast, 5), roll(resisted, 5)],
    )
    assert (rolled(fight, "resistance"), menu(fight, "Ann")["turn_to_dust"]) == ((5, 8), ["Bob"])
    for attribute, dots in (("strength", 3), ("dexterity", 3), ("stamina", 2)):
        assert checked(fight, "Bob", attribute, "brawl", dots + 1 - lost) == 6


def test_six_successes_turn_a_mortal_to_dust(duel):
    fight = uses(
        duel(MAGE | {"willpower": 6}, MORTAL), "turn_to_dust", "Bob", dice=[TOUCH, roll(6, 6), roll(1, 5)]
    )
    assert fight["Bob"].fate == "dead"
