"""Foundry's wod5e actors: what its sheet hides or leaves at a default, its weapons, and its other kinds."""

import pytest

from tests.files.specimens import bring, fight, has, in_full, item, one, said, values, wod5e

NEW_POOLS = values(physical=1, social=1, mental=1)


def carrying(*items, kind="vampire", **system):
    return wod5e(kind, **system) | {"items": list(items)}


def weapon(name, reach, *paths, damage=2):
    pool = {f"id{at}": {"path": path} for at, path in enumerate(paths)}
    return item("weapon", name, weaponType=reach, weaponvalue=damage, dicepool=pool)


def test_a_missing_attribute_is_one():
    has(one(wod5e())[0]["traits"], strength=3, dexterity=1, wits=1)


def test_a_skills_bonuses_are_its_specialties():
    bonuses = [{"source": "Chokes", "value": 1}, {"source": "Boxing", "value": 3}]
    theo, notes = one(wod5e(skills={"brawl": {"value": 2, "bonuses": bonuses}}))
    assert theo["specialties"] == ["Chokes", "Boxing"]
    assert "one die: Boxing +3." in notes


def test_a_hidden_discipline_is_gone_unless_it_still_has_a_power():
    hidden = {key: {"value": 2, "visible": False} for key in ("auspex", "potence")} | values(rituals=1)
    result = bring(carrying(item("power", "Prowess", discipline="potence"), disciplines=hidden))
    assert result["combatants"][0]["disciplines"] == {"potence": 2}
    assert ("auspex 2" in said(result), "rituals" in said(result)) == (True, False)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (weapon("Oar", "melee", "skills.melee", "attributes.strength"), {"pool": ["melee", "strength"]}),
        (weapon("Axe", "melee", "attributes.dexterity", "skills.melee"), {"pool": ["dexterity", "melee"]}),
        (
            weapon("Brick", "ranged", "attributes.dexterity", "skills.athletics"),
            {"type": "thrown", "pool": None},
        ),
        (weapon("Boot knife", "ranged"), {"type": "thrown", "piercing": True}),
        (
            weapon("Luger", "ranged", "attributes.composure", "skills.firearms"),
            {"type": "firearm", "pool": None},
        ),
        (weapon("Cestus", "melee", "attributes.strength", "skills.brawl"), {"type": "unarmed"}),
        (weapon("Ash stake", "melee"), {"stake": True, "damage": 2}),
        (weapon("Silver dagger", "melee"), {"silver": True, "piercing": True}),
        (weapon("Pump shotgun", "ranged", damage=4), {"large": True, "damage": 4, "close_damage": 5}),
    ],
)
def test_a_weapon_rolls_its_own_pool_and_has_the_rest_from_the_catalogue(given, expected):
    result = bring(carrying(given))
    has(in_full(result)["weapons"][0], **expected)
    assert fight(result).over


def test_a_pool_that_cannot_be_rolled_is_said_and_the_weapon_kept():
    theo, notes = one(carrying(weapon("Klaive", "melee", "renown.glory", "skills.melee")))
    assert theo["weapons"] == [{"name": "Klaive", "damage": 2}]
    assert "not glory + melee" in notes


def test_weapons_that_may_cut_share_one_warning():
    assert "stabs: Oar, Shiv." in one(carrying(weapon("Oar", "melee"), weapon("Shiv", "melee")))[1]


@pytest.mark.parametrize(
    ("standard", "pools"),
    [(NEW_POOLS, [10, 6, 6]), (values(physical=4, social=1, mental=2), [4, 1, 2])],
)
def test_general_difficulty_gives_the_pools_only_where_they_were_left_alone(standard, pools):
    spc = wod5e("spc", standarddicepools=standard, generaldifficulty={"strongest": 5, "normal": 3})
    guard, notes = one(spc)
    assert (list(guard["pools"].values()), "Difficulty 5 / 3" in notes) == (pools, standard is NEW_POOLS)


def test_an_spc_with_no_figures_at_all_is_warned_of():
    assert "Neither standard pools" in one(wod5e("spc", standarddicepools=NEW_POOLS))[1]


def test_an_exceptional_pool_that_was_removed_is_gone():
    exceptional = {
        "brawl": {"value": 7, "active": True, "visible": False},
        "melee": {"value": 8, "active": False},
        "stealth": {"value": 6, "visible": False},
    }
    guard, _ = one(wod5e("spc", standarddicepools=values(physical=4), exceptionaldicepools=exceptional))
    assert guard["pools"] == {"physical": 4, "brawl": 7}


@pytest.mark.parametrize(
    ("said_", "kind"), [("werewolf", "werewolf"), ("hunter", "mortal"), ("spirit", "ghost")]
)
def test_an_spc_is_of_its_own_kind_or_the_nearest(said_, kind):
    result = bring(wod5e("spc", spcType=said_, standarddicepools=values(physical=6)))
    assert result["combatants"][0]["kind"] == kind
    assert fight(result).over


def test_a_werewolf_keeps_its_form_and_its_gifts_bring_no_vampires_rule():
    result = bring(
        carrying(item("gift", "Feral Weapons"), kind="werewolf", activeForm="crinos", rage={"value": 3})
    )
    has(result["combatants"][0], kind="werewolf", active=["War Form"], hunger=None)
    has(result["notes"][0], by_hand=["Feral Weapons (Gift)"], not_understood=["Rage 3"])
    assert fight(result).over


def test_true_faith_is_a_rating():
    has(one(carrying(item("feature", "True Faith", points=2), kind="hunter"))[0], true_faith=2, merits=None)


def test_conditions_bonuses_and_other_gear_are_named():
    items = [item("condition", "Blinded"), item("condition", "Soaked", suppressed=True)]
    items += [item("gear", "Laser sight", bonuses=[{"value": 1}]), item("trait", "Thick hide")]
    notes = one(carrying(*items, equipment="<p>two flares</p>", frenzyActive=True))[1]
    assert all(words in notes for words in ("Blinded, frenzy", "Laser sight +1", "Thick hide", "two flares"))
    assert "Soaked" not in notes


@pytest.mark.parametrize(("clan", "warned"), [("Ventrue", True), ("Thin-blood", False)])
def test_a_blood_potency_left_at_zero_is_warned_of(clan, warned):
    assert ("Blood Potency is 0" in one(carrying(item("clan", clan), blood={"potency": 0}))[1]) == warned
