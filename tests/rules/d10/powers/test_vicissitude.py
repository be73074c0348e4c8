import pytest

from tests.rules.d10.cast import (
    GUN,
    in_force,
    miss,
    roll,
    rolled,
)
from tests.rules.d10.powers.cast import (
    ARMED,
    MORTAL,
    checked,
    holds,
    imposed,
    lands,
    next_menu,
    spent,
    starts,
    tries,
    uses,
    wounded,
)

FIEND = {"vicissitude": 5, "medicine": 3}
BLOOD = FIEND | {"active": ["bloodform"]}


def test_flesh_and_bone_are_crafted_only_on_a_foe_who_is_held(duel):
    assert not {"fleshcraft", "bonecraft"} & set(next_menu(duel(FIEND), "Ann"))


def test_fleshcraft_maims_at_5_for_a_dot_of_appearance_a_success(duel):
    fight = uses(holds(duel(FIEND, {"appearance": 4})), "fleshcraft", "Bob", dice=[roll(3, 5)])
    assert (rolled(fight, "power"), spent(fight)) == ((5, 5), (1, 0))
    assert checked(fight, "Bob", "appearance", "empathy", 1) == 6


@pytest.mark.parametrize(("way", "strength", "levels"), [("muscle", 3, 0), ("vitals", 4, 1)])
def test_fleshcraft_pads_at_8_for_a_soak_die_a_dot_of_strength_or_a_level(duel, way, strength, levels):
    fight = uses(duel(FIEND | {"strength": 4}), f"fleshcraft_pad_with_{way}", "Ann", dice=[roll(1, 5)])
    assert (rolled(fight, "power"), fight["Ann"].damage(), spent(fight)) == ((5, 8), levels, (1, 0))
    assert checked(fight, "Ann", "strength", "brawl", strength + 1) == 6
    assert rolled(wounded(fight, "Ann", 1, "lethal", roll(3, 3)), "soak") == (3, 6)


@pytest.mark.parametrize(("successes", "blood"), [(4, 10), (5, 5)])
def test_bonecraft_does_a_lethal_level_a_success_and_5_spill_half_the_blood(duel, successes, blood):
    fight = uses(holds(duel(FIEND)), "bonecraft", "Bob", dice=[roll(successes, 5), roll(1, 2)])
    assert (rolled(fight, "power"), fight["Bob"].lethal, fight["Bob"].blood) == ((5, 7), successes - 1, blood)


def test_spikes_cost_a_lethal_level_and_do_strength_and_one_lethal(duel):
    fight = uses(duel(FIEND), "bonecraft_spikes", dice=[roll(1, 5)])
    uses(fight, "strike", "Bob", item="bone spikes", dice=[*lands(fight, 3), miss(2)])
    assert (fight["Ann"].lethal, fight["Bob"].lethal) == (1, 3)


def test_spikes_that_were_grown_earlier_are_named_as_active(duel):
    fight = duel(FIEND | {"active": ["Bonecraft (spikes)"]})
    uses(fight, "strike", "Bob", item="bone spikes", dice=[*lands(fight, 3), miss(2)])
    assert (fight["Ann"].lethal, fight["Bob"].lethal) == (0, 3)


@pytest.mark.parametrize("way", [["bonecraft", "Bob"], ["bonecraft_spikes"], ["bonecraft_quills"]])
def test_each_use_of_bonecraft_is_a_blood_and_strength_and_medicine_at_7(duel, way):
    fight = uses(holds(duel(FIEND)), *way, dice=[miss(5)])
    assert (rolled(fight, "power"), spent(fight)) == ((5, 7), (1, 0))


@pytest.mark.parametrize(("successes", "levels"), [(1, 4), (4, 1), (5, 0)])
def test_quills_cost_five_levels_less_the_successes(duel, successes, levels):
    fight = uses(duel(FIEND), "bonecraft_quills", dice=[roll(successes, 5)])
    assert (fight["Ann"].lethal, in_force(fight, "Ann")) == (levels, ["Quills"])


def test_quills_add_2_to_a_clinch(duel, rules):
    fight = imposed(duel(FIEND, MORTAL | {"stamina": 4}), "Ann", "quills")
    assert tries(fight, "Ann", "clinch", "Bob", dice=[*lands(fight, 4), miss(4)])["Bob"].damage() == 4


@pytest.mark.parametrize(("successes", "levels"), [(2, 3), (3, 0)])
def test_an_unarmed_attacker_with_under_3_successes_takes_their_own_strength_from_quills(
    duel, successes, levels
):
    fight = imposed(duel(FIEND, {"strength": 3}), "Ann", "quills")
    tries(fight, "Bob", "hold", "Ann", dice=[roll(successes, 4), *[miss(2)] * bool(levels)])
    assert fight["Bob"].lethal == levels


def test_quills_add_2_to_a_tackle(v20):
    fight = imposed(v20(FIEND), "Ann", "quills")
    tries(fight, "Ann", "tackle", "Bob", dice=[roll(1, 3), miss(5), roll(1, 3), roll(1, 3)])
    assert rolled(fight, "damage") == (5, 6)


def test_quills_go_by_the_strength_that_the_attacker_has_now(duel):
    fight = imposed(duel(FIEND, {"vicissitude": 4, "active": ["horrid form"]}), "Ann", "quills")
    assert tries(fight, "Bob", "hold", "Ann", dice=[roll(1, 6), miss(5)])["Bob"].lethal == 5


def test_horrid_form_adds_3_to_each_physical_attribute_and_1_to_brawling_damage(duel):
    fight = starts(duel(FIEND, MORTAL | {"stamina": 5}), "horrid_form")
    tries(fight, "Ann", "strike", "Bob", dice=[*lands(fight, 6, 6), roll(1, 5)])
    assert (fight["Bob"].damage(), spent(fight)) == (5, (2, 0))
    assert rolled(wounded(fight, "Ann", 1, "lethal", roll(1, 5)), "soak") == (5, 6)


@pytest.mark.parametrize("social", ["charisma", "manipulation", "appearance"])
def test_horrid_form_has_no_social_attributes_but_intimidates_with_strength(duel, social):
    fight = starts(duel(FIEND | {"intimidation": 1, "empathy": 1}), "horrid_form")
    assert checked(fight, "Ann", social, "empathy", 1) == checked(fight, "Ann", social, "intimidation", 6)


def test_bloodform_takes_a_turn_and_no_blood_and_slips_a_hold(duel):
    fight = uses(holds(duel(FIEND), "Bob", "Ann"), "bloodform")
    assert (in_force(fight, "Ann"), fight["Ann"].holder, spent(fight)) == (["Bloodform"], None, (0, 0))


def test_bloodform_is_proof_against_weapons_but_not_fire(duel):
    fight = duel(BLOOD, ARMED | {"weapons": ["stake", GUN]})
    assert not {"strike", "shoot"} & set(next_menu(fight, "Bob"))
    assert wounded(fight, "Ann", 2, "fire", roll(1, 3))["Ann"].aggravated == 2


def test_bloodform_keeps_only_mental_powers_that_need_no_eyes_or_voice(duel):
    found = set(next_menu(duel(BLOOD | {"dominate": 1, "dementation": 4, "presence": 2}), "Ann"))
    assert {"command", "voice_of_madness", "dread_gaze", "bonecraft_spikes", "passion"} & found == {"passion"}


@pytest.mark.parametrize(("successes", "left"), [(0, ["Flees"]), (1, [])])
def test_a_mortal_who_is_flowed_over_flees_without_courage_at_8(duel, successes, left):
    fight = tries(duel(BLOOD, MORTAL), "Ann", "flow_over", "Bob", dice=[roll(successes, 3)])
    assert (rolled(fight, "resistance"), in_force(fight, "Bob")) == ((3, 8), left)
