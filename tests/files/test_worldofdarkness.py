"""Foundry's worldofdarkness actors: bonuses, health tracks, weapons and werewolves."""

import pytest

from tests.files.specimens import bring, fight, has, in_full, item, one, said, wod20_current, wod20_legacy

EDITIONS = pytest.mark.parametrize("rules", ["v20", "classic"])
HUGE_SIZE = item("Feature", "Huge Size", type="wod.types.merit")


def actor(*items, splat="vampire", **health):
    """Of Strength 2."""
    made = wod20_current(splat)
    made["items"] += items
    made["system"]["health"] |= health
    return made


def bonus(type_, setting, value, **more):
    return {"type": type_, "settingtype": setting, "value": value, "isactive": True} | more


def melee(name, dice, harm="lethal", adds="strength", **more):
    return item("Melee Weapon", name, damage={"attribute": adds, "bonus": dice, "type": harm}, **more)


def test_a_current_generation_is_lowered_by_its_mod():
    otto = actor()
    otto["system"]["bio"]["splatfields"]["generation"] = {"value": 11, "mod": 3}
    assert one(otto)[0]["generation"] == 8


@pytest.mark.parametrize(("chosen", "clan"), [("custom", "Kiasyd"), ("wod.bio.vampire.brujah", "brujah")])
def test_a_custom_clan_counts_only_while_it_is_chosen(chosen, clan):
    assert one(wod20_legacy(clan=chosen, custom={"clan": "Kiasyd"}))[0]["clan"] == clan


@EDITIONS
@pytest.mark.parametrize(
    ("items", "health", "levels"),
    [
        ([HUGE_SIZE], {"bruised": {"value": 1, "total": 2}}, None),
        ([HUGE_SIZE], {"bruised": {"value": 1, "total": 1}}, None),
        ([HUGE_SIZE], {"bruised": {"value": 2, "total": 3}}, [0, 0, 1, 1, 2, 2, 5]),
        ([item("Bonus", "Bulk", **bonus("health_buff", "hurt", 1))], {}, [0, 1, 1, 1, 2, 2, 5]),
        ([], {"mauled": {"value": 0, "total": 0}, "crippled": {"penalty": -4}}, [0, 1, 1, 2, 4]),
    ],
)
def test_a_track_of_its_own_is_kept_and_huge_size_counts_once(rules, items, health, levels):
    has(one(actor(*items, **health), rules)[0], health_levels=levels)


@EDITIONS
def test_a_bonus_becomes_an_effect_where_one_fits_and_is_named_where_none_does(rules):
    rows = [bonus("initiative_buff", "", 2), bonus("ability_diff", "melee", -1)]
    rows.append(bonus("soak_buff", "all", 4, isactive=False))
    result = bring(actor(item("Feature", "Edgy", type="wod.types.merit", bonuslist=rows)), rules)
    assert result["combatants"][0]["effects"] == [{"name": "Edgy", "dice": 2, "on": "initiative"}]
    assert "Edgy (melee ability diff -1)" in said(result)
    assert fight(result).over


def test_the_bonus_of_a_power_that_has_a_rule_does_not_count_twice():
    fortitude = item("Power", "Fortitude", type="wod.types.discipline", value=2) | {"_id": "f1"}
    otto, notes = one(actor(fortitude, item("Bonus", "Soak", **bonus("soak_buff", "all", 2, parentid="f1"))))
    assert ("effects" in otto, "Bonuses" in notes) == (False, False)


def test_a_secondary_ability_is_taken_if_the_edition_has_it_and_said_if_not():
    traits = [
        item("Trait", name, type="wod.types.talentsecondability", value=3) for name in ("Dodge", "Judo")
    ]
    otto, notes = one(actor(*traits), "classic")
    assert (otto["traits"]["dodge"], "Judo 3" in notes) == (3, True)


def test_a_natural_weapon_in_any_language_is_the_rules_own_unless_it_does_something_else():
    otto, notes = one(
        actor(melee("Morsure", 1, "aggravated", isnatural=True), melee("Tail", 3, isnatural=True))
    )
    assert otto["weapons"] == [{"name": "Tail", "damage": 3, "type": "unarmed"}]
    assert "Morsure" in notes


def test_a_weapon_that_adds_no_strength_keeps_its_number_of_dice():
    otto, notes = one(actor(melee("Cattle prod", 6, "bashing", adds="")))
    assert (otto["weapons"][0]["damage"], "does 6 dice" in notes) == (6 - 2, True)


@pytest.mark.parametrize(
    ("attack", "pool"),
    [
        ({"attribute": "dexterity", "ability": "melee"}, None),
        ({"attribute": "strength", "ability": "brawl"}, ["strength", "brawl"]),
        ({"attribute": "dexterity", "ability": "custom", "secondaryabilityid": "k1"}, ["dexterity", 4]),
    ],
)
def test_a_weapon_rolls_its_own_pool(attack, pool):
    kendo = item("Trait", "Kendo", type="wod.types.skillsecondability", value=4) | {"_id": "k1"}
    result = bring(actor(kendo, melee("Bokken", 1, attack=attack)))
    has(result["combatants"][0]["weapons"][0], pool=pool)
    assert fight(result).over


@pytest.mark.parametrize(("rules", "flag"), [("v20", "stake"), ("classic", "wooden")])
def test_a_stake_is_known_by_its_name(rules, flag):
    assert in_full(bring(actor(melee("Rowan stake", 1)), rules))["weapons"][0][flag]


@EDITIONS
def test_a_grenade_is_thrown_and_adds_no_strength(rules):
    grenade = item("Ranged Weapon", "Frag grenade", damage={"attribute": "", "bonus": 10, "type": "lethal"})
    has(in_full(bring(actor(grenade), rules))["weapons"][0], type="thrown", blast=True, damage=10)


def test_accuracy_and_difficulty_are_said():
    assert (
        "Whip (+1 dice, difficulty 7)"
        in one(actor(melee("Whip", 1, attack={"accuracy": 1}, difficulty=7)))[1]
    )


@EDITIONS
def test_a_werewolf_brings_rage_form_and_gifts_in_either_layout(rules):
    gift = item("Power", "Heightened Senses", type="wod.types.gift")
    crinos = item("Trait", "Crinos", type="wod.types.shapeform", isactive=True)
    crinos["system"]["bonuslist"] = [bonus("attribute_buff", "strength", 4)]
    current = actor(
        gift, crinos, item("Advantage", "Rage", id="rage", permanent=6, temporary=2), splat="werewolf"
    )
    legacy = wod20_legacy(
        advantages={"rage": {"permanent": 6, "temporary": 2}}, shapes={"crinos": {"isactive": True}}
    )
    for each in (current, legacy | {"type": "Werewolf", "items": [gift]}):
        result = bring(each, rules)
        has(result["combatants"][0], kind="werewolf", rage=6, rage_left=2, active=["War Form"], blood=None)
        assert result["notes"][0]["by_hand"] == ["Heightened Senses (Gift)"]
        assert "Bonuses" not in said(result)
        assert fight(result).over


def test_virtues_that_a_legacy_sheet_does_not_show_are_not_read():
    hidden = wod20_legacy(
        settings={"hasvirtue": False}, advantages={"virtues": {"courage": {"permanent": 1}}}
    )
    assert "courage" not in one(hidden)[0]["traits"]


def test_an_empty_pool_and_a_frenzy_are_warned_of():
    ilse, notes = one(wod20_legacy(advantages={"bloodpool": {"temporary": 0}}, conditions={"isfrenzy": True}))
    assert (ilse["blood"], "'blood' is 0" in notes, "frenzy" in notes) == (0, True, True)
