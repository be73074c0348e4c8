import pytest

from fracas.rules.d10 import pools
from tests.rules.d10.cast import (
    in_force,
    is_classic,
    miss,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    BLADE,
    FRIEND,
    acts,
    damage,
    extras,
    holds,
    lands,
    next_menu,
    spent,
    starts,
    tries,
    turn,
    uses,
)

KILLER = {"quietus": 5, "stamina": 3, "generation": 8}
TOUGH = {"stamina": 3, "fortitude": 1}


def stamina(fight, who="Bob"):
    return pools.rated(fight.scene, fight[who], "stamina", fight[who].stamina())


@pytest.mark.parametrize(("yards", "heard"), [(7, False), (8, True)])
def test_spoken_powers_fail_within_20_feet_of_silence_of_death(duel, yards, heard):
    fight = starts(
        duel(KILLER, {"dominate": 1, "distance": yards}, FRIEND | {"distance": 30}), "silence_of_death"
    )
    assert (next_menu(fight, "Bob").get("command"), spent(fight)) == (["Cal"] if heard else None, (1, 0))


def test_scorpions_touch_takes_blood_up_to_stamina(duel):
    assert extras(turn(duel(KILLER)), "Ann", "scorpions_touch")["spend"] == ["1", "2", "3"]


def envenomed(fight, net, blood=2, resisting=4):
    """Ann makes the venom, and in the next turn lands a hold, which does no damage."""
    uses(fight, "scorpions_touch", spend=blood)
    return tries(fight, "Ann", "hold", "Bob", dice=[roll(1, 3), roll(net + 1, 5), roll(1, resisting)])


@pytest.mark.parametrize(("net", "now", "later"), [(0, 3, 3), (1, 1, 3), (2, 1, 1)])
def test_scorpions_touch_takes_a_stamina_a_blood_for_as_long_as_its_net_successes_say(duel, net, now, later):
    fight = envenomed(duel(KILLER, TOUGH), net)
    assert (rolled(fight, "power"), rolled(fight, "resistance"), spent(fight)) == ((5, 6), (4, 6), (2, 0))
    assert (stamina(fight), stamina(turn(turn(fight))), in_force(fight, "Ann")) == (now, later, [])


@pytest.mark.parametrize(("net", "lingering"), [(4, None), (5, ["Lastingly Poisoned"] * 2)])
def test_five_net_successes_take_the_stamina_for_good(duel, net, lingering):
    fight = uses(duel(KILLER, TOUGH), "scorpions_touch", spend=2)
    tries(fight, "Ann", "hold", "Bob", dice=[roll(1, 3), roll(net, 5), miss(4)])
    assert (stamina(fight), fight.carried("Bob").get("lingering")) == (1, lingering)


def test_a_brief_dose_does_not_cut_a_lasting_one_short(duel):
    fight = envenomed(uses(envenomed(duel(KILLER, TOUGH), 2, 1), "let_go", "Bob"), 1, 1, 3)
    assert (stamina(fight), stamina(turn(turn(fight)))) == (1, 2)


def test_a_vampire_poisoned_to_no_stamina_is_in_torpor(duel):
    assert envenomed(duel(KILLER, TOUGH), 2, 3)["Bob"].fate == "torpor"


def test_a_miss_keeps_the_venom(duel):
    fight = uses(uses(duel(KILLER), "scorpions_touch"), "strike", "Bob", dice=[miss(3)])
    assert in_force(fight, "Ann") == ["Scorpion's Touch"]


def drunk_from(fight, *dice):
    """Bob takes hold of Ann, bites her to no effect, and drinks 1 blood."""
    holds(fight, "Bob", "Ann")
    fight["Bob"].bitten = fight["Ann"]
    return acts(fight, "Bob", "feed", "Ann", blood=1, dice=dice)


def test_drinking_the_users_blood_counts_as_a_hit(duel):
    fight = drunk_from(uses(duel(KILLER, TOUGH), "scorpions_touch", spend=2), roll(2, 5), miss(4))
    assert (stamina(fight), in_force(fight, "Ann")) == (1, [])


def test_blood_that_has_not_been_made_venom_is_safe(duel):
    assert stamina(drunk_from(duel(KILLER, TOUGH))) == 3


def test_up_to_two_blood_of_venom_can_be_spat(duel):
    fight = uses(
        duel(KILLER, TOUGH), "scorpions_touch_spit", "Bob", spend=2, dice=[roll(1, 4), roll(2, 5), miss(4)]
    )
    assert (extras(fight, "Ann", "scorpions_touch_spit")["spend"], stamina(fight)) == (["1", "2"], 1)
    assert spent(fight) == (2, 0)


def test_dagons_call_needs_an_earlier_touch_and_then_works_at_any_range(duel):
    fight = duel(KILLER | {"willpower": 7}, TOUGH | {"willpower": 4, "willpower_left": 1})
    assert "dagons_call" not in next_menu(fight, "Ann")
    uses(holds(fight), "let_go", "Bob").edit("set", who="Bob", values={"distance": 900})
    uses(fight, "dagons_call", "Bob", dice=[roll(3, 3), roll(1, 3)])
    assert (rolled(fight, "power"), rolled(fight, "resistance")) == ((3, 4), (3, 7))
    assert (fight["Bob"].lethal, spent(fight)) == (2, (0, 1))


def test_baals_caress_makes_one_hit_a_blood_aggravated_and_a_miss_uses_none(duel):
    fight = uses(duel(KILLER | BLADE, {"health_levels": [0] * 12}), "baals_caress", spend=2)
    hit = [roll(1, 3)] if is_classic(fight) else [roll(1, 3), roll(3, 4)]
    for dice in ([miss(3)], hit, hit, [*hit, miss(2)]):
        tries(fight, "Ann", "strike", "Bob", item="blade", dice=dice)
    assert (fight["Bob"].aggravated, fight["Bob"].lethal, spent(fight)) == (6, 3, (2, 0))


def test_a_hit_that_is_soaked_still_uses_a_charge(duel):
    fight = uses(duel(KILLER | BLADE, {"fortitude": 4}), "baals_caress")
    tries(fight, "Ann", "strike", "Bob", item="blade", dice=[*lands(fight, 4), roll(4, 4)])
    assert (fight["Bob"].damage(), in_force(fight, "Ann")) == (0, [])


@pytest.mark.parametrize("weapons", [[], ["club"], ["stake"]])
def test_baals_caress_needs_a_blade(duel, weapons):
    assert "baals_caress" not in next_menu(duel(KILLER | {"weapons": weapons}), "Ann")


def test_taste_of_death_is_two_dice_of_aggravated_a_blood_up_to_the_limit_a_turn(duel):
    fight = duel(KILLER, TOUGH | {"armor": 2})
    uses(fight, "taste_of_death", "Bob", spend=3, dice=[roll(2, 4), *damage(fight, 6), roll(1, 1)])
    assert (rolled(fight, "power"), fight["Bob"].aggravated, spent(fight)) == ((4, 6), 5, (3, 0))
    assert extras(fight, "Ann", "taste_of_death")["spend"] == ["1", "2", "3"]


@pytest.mark.parametrize("power", ["taste_of_death", "scorpions_touch_spit"])
def test_what_is_spat_carries_3_yards_a_dot_of_strength_and_potence(duel, power):
    fight = duel(KILLER | {"potence": 1}, {"distance": 9}, {"distance": 10})
    assert next_menu(fight, "Ann")[power] == ["Bob"]


def test_nothing_is_spat_in_the_dark(duel):
    assert not {"taste_of_death", "scorpions_touch_spit"} & set(next_menu(duel(KILLER, light="dark"), "Ann"))


def test_scorpions_touch_goes_by_stamina_as_it_stands(duel):
    fight = turn(duel(KILLER).call("Ann", "boost", raise_stamina=1))
    assert extras(turn(fight), "Ann", "scorpions_touch")["spend"] == ["1", "2", "3", "4"]
