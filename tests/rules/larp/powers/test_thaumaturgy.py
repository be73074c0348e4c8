import pytest

from tests.rules.larp.cast import LOSE, WIN, ann, blue, bob, red, to_step, wounds
from tests.rules.larp.powers.using import can_be_called, hit, in_force, menu, on, path, pays, takes

FLAMES, MOVEMENT, HANDS = "lure_of_flames", "movement_of_the_mind", "hands_of_destruction"


def test_the_levels_are_in_the_path_of_blood_unless_another_path_has_as_many(fight):
    def held(**her):
        return {power.key for power in fight(ann(**her), bob())["Ann"].sheet.held_powers}

    assert held(thaumaturgy=2) >= {"taste_for_blood", "blood_rage"}
    assert held(thaumaturgy=2, paths={FLAMES: 2}) == {"hand_of_flame", "flame_bolt"}


def test_blood_rage_spends_a_blood_outside_the_victims_limit(fight):
    table = on(fight(ann(thaumaturgy=2), bob()), "blood_rage")
    assert (table["Bob"].blood, table["Bob"].blood_left_this_round()) == (9, 1)


def test_blood_rage_needs_no_challenge_to_help_a_friend(fight):
    table = fight(ann(thaumaturgy=2), bob(), red("Cy", lethal=2))
    on(on(table, "blood_rage_to_heal", "Cy", signs=()), "blood_rage_for_a_trait", "Cy", signs=())
    assert (table["Cy"].blood, table.turn()["Cy"].lethal, table["Cy"].physical_left) == (8, 1, 6)


@pytest.mark.parametrize(("harm", "left"), [("lethal", 2), ("bashing", 1)])
def test_the_blood_that_blood_rage_spends_heals_as_any_does_in_step_eight(fight, harm, left):
    table = pays(fight(ann(thaumaturgy=2), bob(), red("Cy", **{harm: 3})), "blood_rage")
    to_step(table.says("Ann", "declare", "blood_rage_to_heal", "Cy"), 7)
    assert (table["Cy"].damage(), table.turn()["Cy"].damage()) == (3, left)


def test_blood_of_potency_lowers_the_generation_for_two_mental_traits_each(fight):
    table = fight(ann(thaumaturgy=3, dominate=1, mental=9, generation=11), bob(generation=8))
    her = takes(table, "blood_of_potency", True, spend=3)["Ann"]
    assert (her.mental_left, her.most_blood(), her.blood_a_turn()) == (3, 15, 3)
    assert in_force(on(table, "command")["Bob"]) == ["loses_action"]
    table.call("Ann", "end_power", item="blood_of_potency").turn()
    spending = [each for each in table.questions if each.key == "spend" and each.who is her][-1]
    assert ("blood_of_potency" in spending.offers[1].extras, her.blood_a_turn()) == (False, 1)


@pytest.mark.parametrize(("his", "spent"), [(10, 3), (2, 2)])
def test_theft_of_vitae_takes_a_blood_for_each_mental_trait(fight, his, spent):
    table = fight(ann(thaumaturgy=4, mental=7, blood=2), bob(blood=his)).says("Ann", "boil", str(spent))
    on(table, "theft_of_vitae")
    assert (table["Ann"].mental_left, table["Ann"].blood, table["Bob"].blood) == (
        7 - spent,
        2 + spent,
        his - spent,
    )


def test_theft_of_vitae_spends_no_more_than_three_traits(fight):
    table = on(fight(ann(thaumaturgy=4, mental=7), bob()), "theft_of_vitae")
    assert [question.amount for question in table.questions if question.key == "boil"] == [3]


@pytest.mark.parametrize(
    ("power", "her"), [("blood_of_potency", {"thaumaturgy": 3}), ("turn_to_dust", path(HANDS, 5))]
)
def test_traits_are_spent_on_it_no_more_than_three_times_over(fight, power, her):
    table = pays(fight(ann(mental=10, **her), bob(kind="mortal")), power).turn()
    offers = next(question for question in table.questions if question.key == "declare").offers
    assert [offer.extras["spend"] for offer in offers if offer.kind == power] == [["1", "2", "3"]]


def test_theft_of_vitae_reaches_fifty_feet(fight):
    table = pays(fight(ann(thaumaturgy=4), bob(distance=50), blue("Cy", distance=51)), "theft_of_vitae")
    assert menu(table, "Ann", 3)["theft_of_vitae"] == ["Bob"]


def test_a_house_rule_can_change_every_figure_of_cauldron_of_blood(fight):
    win = [{"handler": "spend_on_blood", "amount": 4}, {"damage": {"of": "traits_spent", "halved": "down"}}]
    table = fight(ann(thaumaturgy=5, mental=7), bob(), powers=[{"name": "Cauldron of Blood", "win": win}])
    on(table.says("Ann", "boil", "4"), "cauldron_of_blood")
    assert (wounds(table["Bob"]), table["Bob"].blood, table["Ann"].mental_left) == ((0, 2, 0), 10, 3)


def test_hand_of_flame_makes_bare_hands_aggravated_and_frightening(fight):
    table = takes(fight(ann(**path(FLAMES, 1)), bob(), virtue_tests="automatic"), "hand_of_flame", True)
    assert (wounds(hit(table)["Bob"]), table["Bob"].virtue_tests_due) == ((0, 0, 1), ["burned", "attacked"])


def test_flame_bolt_does_one_aggravated_at_range(fight):
    assert wounds(on(fight(ann(**path(FLAMES, 2)), bob(distance=40)), "flame_bolt")["Bob"]) == (0, 0, 1)


@pytest.mark.parametrize("power", ["wall_of_fire", "firestorm"])
def test_a_fire_burns_each_loser_every_round_until_they_get_clear(fight, power):
    table = on(fight(ann(**path(FLAMES, 5)), bob(), blue("Cy")), power, "Bob", "Cy", signs=WIN + LOSE)
    table.turn().turn().says("Bob", "declare", "get_clear").turn().turn()
    assert (table["Bob"].aggravated, table["Cy"].aggravated, in_force(table["Ann"])) == (2, 0, [])


@pytest.mark.parametrize("power", ["flame_bolt", "wall_of_fire", "engulf", "firestorm"])
def test_each_fire_calls_for_a_test_of_courage(fight, power):
    table = on(fight(ann(**path(FLAMES, 5)), bob(), virtue_tests="automatic"), power).dice(*WIN, *WIN).turn()
    assert "burned" in [event["detail"] for event in table.told("virtue_test")]


def test_a_fire_goes_out_when_its_user_lets_it(fight):
    table = on(fight(ann(**path(FLAMES, 5)), bob()), "firestorm").call(
        "Ann", "end_power", item="keeping_a_fire"
    )
    assert table.turn()["Bob"].aggravated == 0


def test_whoever_crosses_a_wall_of_fire_to_attack_takes_one_aggravated(fight):
    table = pays(fight(ann(**path(FLAMES, 3)), bob(weapons=["pistol"])), "wall_of_fire")
    takes(table, "wall_of_fire_barrier")
    hit(hit(table, "Bob", "Ann", action="shoot"), "Bob", "Ann", item="")
    assert (wounds(table["Bob"]), wounds(table["Ann"])) == ((0, 0, 1), (1, 2, 0))


def test_engulf_does_two_aggravated_a_round_until_an_action_puts_it_out(fight):
    table = on(fight(ann(**path(FLAMES, 4)), bob()), "engulf").turn().turn()
    assert table.says("Bob", "declare", "put_out_the_flames").turn().turn()["Bob"].aggravated == 4


@pytest.mark.parametrize("power", ["engulf", "firestorm"])
def test_a_lasting_fire_is_its_users_harm_and_so_ends_majesty_and_mesmerism(fight, power):
    her = ann(presence=5, dominate=2, active=["majesty"], **path(FLAMES, 5))
    table = on(on(fight(her, bob()), "mesmerism"), power).turn()
    assert ("majesty" in in_force(table["Ann"]), "mesmerism" in in_force(table["Bob"])) == (False, False)


def test_force_bolt_costs_the_loser_their_next_action(fight):
    table = on(fight(ann(**path(MOVEMENT, 1)), bob()), "force_bolt")
    assert (in_force(table["Bob"]), len(table.turn().turn().told("cannot_act"))) == (["down"], 1)


def test_manipulate_pulls_a_weapon_from_the_hand(fight):
    table = fight(ann(**path(MOVEMENT, 2)), bob(weapons=["sword"]), blue("Cy"))
    assert menu(pays(table, "manipulate"), "Ann", 3)["manipulate"] == ["Bob"]
    assert "sword" not in menu(on(table, "manipulate"), "Bob", 5)


def test_flight_lifts_the_user_out_of_reach_until_they_do_something_else(fight):
    table = takes(fight(ann(**path(MOVEMENT, 3)), bob()), "flight", True)
    assert "strike" not in menu(table, "Bob", 5)
    assert "strike" in menu(on(table, "force_bolt", signs=LOSE), "Bob", 5)


def test_someone_snared_can_neither_move_nor_flee(fight):
    table = on(fight(ann(**path(MOVEMENT, 3)), bob(distance=8, weapons=["pistol"])), "flight_snare")
    assert set(menu(table, "Bob", 5)) == {"pistol", "wait"}


def test_repulse_throws_the_loser_twenty_feet(fight):
    assert on(fight(ann(**path(MOVEMENT, 4)), bob(distance=3)), "repulse")["Bob"].distance == 23


def test_control_bars_every_physical_action_and_may_end_in_a_fling(fight):
    table = on(fight(ann(**path(MOVEMENT, 5)), bob(dominate=1)), "control")
    assert (list(menu(table, "Bob", 5)), "command" in menu(table, "Bob", 3)) == (["wait"], True)
    table.says("Ann", "declare", "control_fling", "Bob").turn()
    assert (wounds(table["Bob"]), in_force(table["Bob"]), table["Ann"].blood) == ((0, 1, 0), [], 10)


def test_gnarl_wood_ruins_only_what_is_wooden(fight):
    table = on(fight(ann(**path(HANDS, 2)), bob(weapons=["stake", "knife"])), "gnarl_wood")
    assert {"stake", "knife"} & set(menu(table, "Bob", 5)) == {"knife"}


def test_acidic_touch_makes_the_next_unarmed_hit_aggravated(fight):
    table = takes(fight(ann(**path(HANDS, 3)), bob()), "acidic_touch", True)
    assert wounds(hit(hit(hit(table, signs=LOSE)))["Bob"]) == (1, 0, 1)


@pytest.mark.parametrize(
    ("power", "word", "lost"), [("atrophy", "clumsy", "grapple"), ("atrophy_leg", "lame", "flee")]
)
def test_atrophy_withers_a_limb_until_it_is_healed_as_an_aggravated_level(fight, power, word, lost):
    table = on(fight(ann(**path(HANDS, 4)), bob(generation=8)), power)
    assert can_be_called(table, word)
    assert lost not in menu(table, "Bob", 5)
    table.says("Bob", "spend", "spend", heal_aggravated=3).turn()
    assert lost in menu(table, "Bob", 5)


def test_turn_to_dust_takes_a_mortals_physical_trait_for_each_mental_trait_spent(fight):
    table = fight(ann(mental=6, **path(HANDS, 5)), bob(7, kind="mortal"), blue("Cy"))
    assert menu(pays(table, "turn_to_dust"), "Ann", 3)["turn_to_dust"] == ["Bob"]
    on(table, "turn_to_dust", signs=WIN, spend=3)
    assert (table["Bob"].physical_left, table["Ann"].mental_left) == (7 - 1 - 3, 3)
