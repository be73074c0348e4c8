import pytest

from tests.rules.v5.cast import FAIL, MORTAL, PASS, armed, fight, gifted, health, hits, offered, use

CLEAVER = {"name": "cleaver", "type": "melee", "damage": 0, "harm": "aggravated"}


def shifter(dots, *powers, also=None, **sheet):
    return gifted("protean", dots, *powers, **sheet) | {"disciplines": {"protean": dots} | (also or {})}


def hurt(table, levels, harm="superficial"):
    return health(table.call("Ann", "damage", harm=harm, levels=str(levels))["Ann"])


def menu(table, who="Ann"):
    return offered(table.turn(), "declare", who).keys()


@pytest.mark.parametrize(
    ("action", "bob", "size"), [("strike", {}, 5), ("intimidate", MORTAL, 5), ("intimidate", {}, 3)]
)
def test_eyes_of_the_beast_see_in_the_dark_and_frighten_mortals(scripted, action, bob, size):
    table = fight(scripted, shifter(1, "eyes of the beast"), bob, light="dark")
    table.dice(hits(0, size), hits(0)).rehearse("Ann", action, "Bob")


@pytest.mark.parametrize(("successes", "marks"), [(3, (0, 0)), (2, (2, 0))])
def test_weight_of_the_feather_breaks_a_sudden_fall_at_difficulty_3(scripted, successes, marks):
    table = fight(scripted, shifter(1, "weight of the feather")).says("Ann", "weight_of_the_feather", "yes")
    assert hurt(table.dice(hits(successes, 4)), 4, "fall") == marks


def test_weight_of_the_feather_needs_no_roll_beforehand_and_stops_only_falls(scripted):
    table = fight(scripted, shifter(1, "weight of the feather"))
    table.call("Ann", "activate", item="weight_of_the_feather_beforehand")
    assert [hurt(table, 4, "fall"), hurt(table, 4)] == [(0, 0), (2, 0)]


def reshape(table, *changes):
    """Each change is what is gained, and the Attribute that pays for it if any does."""
    for gain, *source in changes:
        table.says("Ann", "reshape", gain)
        for each in source:
            table.says("Ann", "reshape_from", each)
    return table


def fleshcrafter(scripted, dots, bob=MORTAL, **sheet):
    powers = ["vicissitude"] + ["horrid form"] * (dots >= 4)
    return fight(scripted, shifter(dots, *powers, also={"dominate": 2}, **sheet), bob)


def choices(table, key):
    return [[offer.kind for offer in each.offers] for each in table.questions if each.key == key]


def test_vicissitude_moves_a_dot_for_each_success(scripted):
    table = reshape(fleshcrafter(scripted, 3), ("strength", "dexterity"), ("strength", "dexterity"))
    use(table.dice(hits(2, 6), PASS), "vicissitude").dice(hits(0, 7), hits(0), hits(0), hits(0, 3))
    table.rehearse("Ann", "strike", "Bob").rehearse("Bob", "strike", "Ann")
    assert len(choices(table, "reshape")) == 2


def test_vicissitude_does_nothing_with_no_success(scripted):
    assert choices(use(fleshcrafter(scripted, 2).dice(hits(0), PASS), "vicissitude"), "reshape") == []


def test_vicissitude_makes_no_more_changes_in_all_than_protean(scripted):
    table = reshape(fleshcrafter(scripted, 2), ("strength", "dexterity"), ("strength", "stamina"))
    use(use(table.dice(hits(1), PASS, hits(5), PASS), "vicissitude"), "vicissitude")
    assert len(choices(table, "reshape")) == 2


def test_vicissitude_keeps_each_attribute_between_1_and_5(scripted):
    table = fleshcrafter(scripted, 2, traits={"strength": 5, "dexterity": 1})
    use(reshape(table, ("bone_armour", "stamina")).dice(hits(1), PASS), "vicissitude")
    assert "strength" not in choices(table, "reshape")[0]
    assert choices(table, "reshape_from") == [["strength", "stamina"]]


def test_vicissitude_grows_one_weapon_of_damage_2(scripted):
    table = reshape(fleshcrafter(scripted, 2), ("bone_weapon", "stamina"))
    use(table.dice(hits(2), PASS), "vicissitude").says("Ann", "declare", "strike", "Bob", item="bone spur")
    assert health(table.dice(hits(1), hits(0)).turn()["Bob"]) == (0, 3)
    assert "bone_weapon" not in choices(table, "reshape")[1]


def test_vicissitude_grows_two_points_of_armour_a_change(scripted):
    table = reshape(fleshcrafter(scripted, 2, armed(CLEAVER)), ("bone_armour", "stamina"))
    use(table.dice(hits(1), PASS), "vicissitude").dice(hits(3), hits(0))
    assert health(table.rehearse("Bob", "strike", "Ann", item="cleaver")["Ann"]) == (1, 1)


def test_horrid_form_makes_protean_changes_for_no_dots_and_armour_stops_at_6(scripted):
    table = reshape(fleshcrafter(scripted, 4), *[("bone_armour",)] * 3, ("strength",))
    use(table.dice(PASS), "horrid_form").dice(hits(0, 6), hits(0)).rehearse("Ann", "strike", "Bob")
    assert ["bone_armour" in each for each in choices(table, "reshape")] == [True, True, True, False]
    assert choices(table, "reshape_from") == []


def test_the_changes_of_horrid_form_end_with_it(scripted):
    table = use(reshape(fleshcrafter(scripted, 4), ("strength",)).dice(PASS), "horrid_form")
    table.call("Ann", "end_power", item="horrid_form").dice(hits(0), hits(0)).rehearse("Ann", "strike", "Bob")


def test_horrid_form_makes_every_critical_messy_and_takes_speech(scripted):
    table = use(fleshcrafter(scripted, 4, hunger=0).dice(PASS), "horrid_form")
    table.dice([10, 10, 3, 3, 3], hits(0)).rehearse("Ann", "strike", "Bob")
    assert (len(table.told("messy_critical")), "persuade" in menu(table)) == (1, False)


@pytest.mark.parametrize(("successes", "frenzy"), [(3, "fury"), (4, "none")])
def test_horrid_form_adds_2_to_the_difficulty_of_frenzy(scripted, successes, frenzy):
    table = use(fleshcrafter(scripted, 4).dice(PASS), "horrid_form").dice(hits(successes, 8))
    assert table.call("Ann", "frenzy_test", provocation="provoked")["Ann"].frenzy == frenzy


@pytest.mark.parametrize(("kiss", "marks"), [(True, (3, 2)), (False, (0, 2))])
def test_serpents_kiss_lets_a_bite_carry_a_venom(scripted, kiss, marks):
    table = fight(scripted, shifter(2, "serpent's kiss", "scorpion's touch", also={"blood_sorcery": 3}))
    use(table.dice(PASS), "scorpions_touch")
    if kiss:
        table.dice(PASS).call("Ann", "activate", item="serpents_kiss")
    table.dice(hits(2), hits(0), *[hits(3, 6), hits(0, 6)] * kiss)
    assert health(table.rehearse("Ann", "bite", "Bob")["Bob"]) == marks


@pytest.mark.parametrize(("earth", "out"), [("yes", True), ("no", False)])
def test_earth_meld_leaves_the_fight_on_bare_earth_after_everyone_has_acted(scripted, earth, out):
    table = fight(scripted, shifter(3, "earth meld")).says("Ann", "ruling", earth)
    table.says("Bob", "declare", "persuade", "Ann").dice(hits(0), hits(0))
    assert use(table.dice(PASS), "earth_meld")["Ann"].out == out


def test_earth_meld_is_paid_for_though_the_user_is_gone(scripted):
    table = fight(scripted, shifter(3, "earth meld")).says("Ann", "ruling", "yes").dice(FAIL)
    assert use(table, "earth_meld")["Ann"].hunger == 2


def changed(scripted, form):
    ann = shifter(4, "shapechange", "metamorphosis", traits={"athletics": 5, "brawl": 5})
    return use(fight(scripted, ann, MORTAL).dice(PASS), form)


@pytest.mark.parametrize(
    ("form", "weapon", "brawl", "physical", "damage"),
    [
        ("shapechange", "wolf's teeth", 6, 6, 1),
        ("shapechange_dog", "dog's teeth", 6, 5, 1),
        ("metamorphosis", "bear's claws", 7, 7, 2),
        ("metamorphosis_wolf", "wolf's jaws", 6, 6, 1),
        ("metamorphosis_dog", "dog's jaws", 6, 5, 1),
        ("metamorphosis_horse", "hooves", 6, 6, 0),
        ("metamorphosis_hawk", "talons", 5, 4, 0),
        ("metamorphosis_bat", "bat's teeth", 3, 3, 0),
        ("metamorphosis_rat", "rat's teeth", 4, 3, 0),
    ],
)
def test_an_animal_form_has_the_animals_pools_and_damage_but_the_users_health(
    scripted, form, weapon, brawl, physical, damage
):
    table = changed(scripted, form).says("Ann", "declare", "strike", "Bob", item=weapon)
    table.dice(hits(1, brawl), hits(0)).turn().dice(hits(0), hits(0, physical)).rehearse(
        "Bob", "strike", "Ann"
    )
    table.says("Ann", "declare", "grapple", "Bob").dice(hits(0, brawl), hits(0)).turn()
    marks = (1 + damage, 0) if weapon == "hooves" else (0, 1 + damage)
    assert (health(table["Bob"]), table["Ann"].health()) == (marks, 6)


def test_a_horse_deals_two_more_to_the_fallen(scripted):
    table = changed(scripted, "metamorphosis_horse")
    table.edit("condition", who="Bob", name="down").dice(hits(1, 6), hits(0, 3))
    assert health(table.rehearse("Ann", "strike", "Bob", item="hooves")["Bob"]) == (3, 0)


def test_an_animal_has_no_weapons_speech_or_sorcery_until_it_changes_back(scripted):
    ann = shifter(3, "shapechange", "extinguish vitae", also={"blood_sorcery": 2}, weapons=["pistol"])
    table, lost = (
        use(fight(scripted, ann).dice(PASS), "shapechange"),
        {"shoot", "persuade", "extinguish_vitae"},
    )
    assert not lost & menu(table)
    assert lost <= menu(table.call("Ann", "end_power", item="shapechange"))


def test_one_animal_form_ends_another(scripted):
    table = use(changed(scripted, "shapechange_dog").dice(PASS), "metamorphosis")
    assert table["Ann"].conditions() == ["metamorphosis"]


@pytest.mark.parametrize(
    ("way", "rouses", "turns"), [("", 1, 3), ("_in_two_turns", 2, 2), ("_in_one_turn", 3, 1)]
)
def test_mist_form_takes_three_turns_less_one_for_each_further_rouse(scripted, way, rouses, turns):
    table = use(fight(scripted, shifter(5, "mist form")).dice(*[PASS] * rouses), f"mist_form{way}")
    for _ in range(turns - 1):
        assert "mist" not in table["Ann"].conditions()
        table.turn()
    assert table["Ann"].conditions() == ["mist"]


def mist(scripted, bob):
    return use(fight(scripted, shifter(5, "mist form"), bob).dice(PASS, PASS, PASS), "mist_form_in_one_turn")


def test_mist_is_harmed_by_fire_and_sun_but_not_by_blows(scripted):
    table = mist(scripted, {})
    assert [hurt(table, 1, harm) for harm in ("aggravated", "fire", "sunlight")] == [(0, 0), (0, 1), (0, 2)]


def test_mist_is_not_harmed_by_a_power_that_strikes_bodily(scripted):
    table = mist(scripted, gifted("potence", 4, "soaring leap", "crash down")).dice(hits(2, 7), hits(1), PASS)
    assert health(table.rehearse("Bob", "crash_down", "Ann")["Ann"]) == (0, 0)


def test_mist_neither_attacks_nor_speaks_nor_is_held_until_it_ends(scripted):
    table = mist(scripted, {})
    assert not {"strike", "persuade"} & menu(table)
    assert not {"grapple", "bite"} & menu(table, "Bob")
    assert "strike" in menu(table.call("Ann", "end_power", item="mist"))


def test_mist_slips_out_of_a_hold(scripted):
    table = fight(scripted, shifter(5, "mist form")).dice(hits(1), hits(0)).rehearse("Bob", "grapple", "Ann")
    assert use(table.dice(PASS, PASS), "mist_form_in_two_turns").turn()["Ann"].holder is None


def test_mist_is_not_offered_to_one_who_is_mist_already(scripted):
    assert "mist_form" not in menu(mist(scripted, {}))


def liquid(scripted):
    ann = shifter(5, "blood form", "compel", also={"blood_sorcery": 2, "dominate": 1})
    return use(fight(scripted, ann, MORTAL | armed("stake")).dice(PASS), "blood_form")


def test_blood_form_ignores_a_stake_but_not_fire_and_makes_no_physical_attack(scripted):
    table = liquid(scripted).dice([10, 10, 10, 10, 7], hits(0))
    table.rehearse("Bob", "strike", "Ann", item="stake", called_shot="heart")
    assert (hurt(table, 1, "fire"), table["Ann"].out, "strike" in menu(table)) == ((0, 1), False, False)


def test_blood_form_pays_another_rouse_for_speech_or_gaze(scripted):
    assert use(liquid(scripted).dice(hits(0, 4), hits(1), FAIL), "compel", "Bob")["Ann"].hunger == 2


@pytest.mark.parametrize(
    ("power", "action", "weapon", "roll", "staked"),
    [
        ("the unfettered heart", "strike", "stake", hits(8, 8), False),
        ("the unfettered heart", "strike", "stake", [10, 10, *hits(4, 6)], True),
        ("the unfettered heart", "shoot", "crossbow", hits(8, 8), True),
        ("the heart of darkness", "strike", "stake", [10, 10, *hits(4, 6)], False),
        ("the heart of darkness", "shoot", "crossbow", hits(8, 8), False),
    ],
)
def test_a_heart_that_moves_or_is_kept_elsewhere_is_hard_to_stake(
    scripted, power, action, weapon, roll, staked
):
    bob = armed(weapon, traits={"melee": 5, "firearms": 5})
    table = fight(scripted, shifter(5, power, also={"fortitude": 2}), bob).dice(roll, hits(0))
    table.rehearse("Bob", action, "Ann", item=weapon, called_shot="heart")
    assert (table["Ann"].fate == "staked") == staked


def test_weight_of_the_feather_lasts_once_it_is_rolled_for(scripted):
    table = fight(scripted, shifter(1, "weight of the feather")).says("Ann", "weight_of_the_feather", "yes")
    assert [hurt(table.dice(hits(3, 4)), 4, "fall"), hurt(table.turn(), 4, "fall")] == [(0, 0), (0, 0)]


def test_vicissitude_moves_dots_of_stamina_too(scripted):
    table = reshape(fleshcrafter(scripted, 3), ("stamina", "strength"), ("stamina", "dexterity"))
    use(table.dice(hits(2, 6), PASS), "vicissitude").dice(hits(0, 7))
    assert table.call("Ann", "test", attribute="stamina", skill="athletics")["Ann"].health() == 6


def test_horrid_form_grows_a_weapon_of_damage_2_and_all_its_changes_end_with_it(scripted):
    changes = [("bone_weapon",), ("dexterity",), ("stamina",), ("bone_armour",)]
    table = use(reshape(fleshcrafter(scripted, 4), *changes).dice(PASS), "horrid_form").dice(hits(1), hits(0))
    assert health(table.rehearse("Ann", "strike", "Bob", item="horrid spur")["Bob"]) == (0, 3)
    assert table.call("Ann", "end_power", item="horrid_form")["Ann"].in_force == []


def test_someone_who_is_turning_to_mist_does_nothing_else(scripted):
    table = use(fight(scripted, shifter(5, "mist form")).dice(PASS), "mist_form")
    assert list(menu(table)) == ["wait"]


@pytest.mark.parametrize(("power", "way"), [("far reach", "far_reach"), ("toxic personality", "spew")])
def test_mist_is_not_harmed_by_a_throw_or_a_missile(scripted, power, way):
    bob = gifted("thin_blood_alchemy", 4, power, active=[power] * (way == "spew"))
    table = mist(scripted, bob).dice(hits(3, 7), hits(0), PASS).rehearse("Bob", way, "Ann")
    assert (len(table.told("power_won")), health(table["Ann"])) == (1, (0, 0))


def test_mist_that_comes_in_one_turn_slips_out_of_a_hold_too(scripted):
    table = fight(scripted, shifter(5, "mist form")).dice(hits(1), hits(0)).rehearse("Bob", "grapple", "Ann")
    assert use(table.dice(PASS, PASS, PASS), "mist_form_in_one_turn")["Ann"].holder is None
