"""Grapevine's ghouls, werewolves and item cards."""

from xml.etree.ElementTree import Element, SubElement, tostring

import pytest

from tests.files.specimens import bring, fight, has, in_full, one, said


def record(tag, name, lists=None, **attributes):
    """A trait is a name, or a name and its note."""
    made = Element(tag, name=name, **{key: str(value) for key, value in attributes.items()})
    for title, traits in (lists or {}).items():
        holder = SubElement(made, "traitlist", name=title)
        for trait in traits:
            SubElement(holder, "trait", dict(zip(("name", "note"), trait.split("|"), strict=False)))
    return made


def file(*records):
    root = Element("grapevine")
    root.extend(records)
    return tostring(root)


def armed(*equipment, cards=()):
    return bring(file(record("vampire", "Wren", {"Equipment": equipment}), *cards))


@pytest.mark.parametrize("association", ["Ghoul", "Tremere (ghoul)", "Revenant", ""])
def test_a_ghoul_has_vitae_and_the_disciplines_among_their_numina(association):
    numina = ["Disciplines: Fortitude: Endurance", "Celerity: Alacrity", "Celerity: Swiftness"]
    result = bring(file(record("mortal", "Bo", {"Numina": numina}, association=association, blood=4)))
    has(result["combatants"][0], kind="ghoul", blood=4, disciplines={"celerity": 2, "fortitude": 1})
    assert ("taken for a ghoul" in said(result)) == (not association)
    assert fight(result).over


@pytest.mark.parametrize(("pools", "blood"), [({"blood": 5, "tempblood": 2}, 2), ({"blood": 12}, 12)])
def test_a_ghouls_vitae_is_read_as_it_now_stands(pools, blood):
    assert one(file(record("mortal", "Bo", association="Ghoul", **pools)))[0]["blood"] == blood


def test_a_mortal_brings_faith_virtues_and_other_numina():
    lists = {"Numina": ["Psychic: Telepathy"]}
    result = bring(
        file(record("mortal", "Bo", lists, blood=0, truefaith=2, humanity=4, courage=5, conscience=1))
    )
    has(result["combatants"][0], kind="mortal", blood=None, true_faith=2, humanity=4, courage=5, conscience=1)
    assert result["notes"][0]["by_hand"] == ["Psychic: Telepathy (Numina)"]


def test_a_werewolf_brings_rage_and_gifts_that_bring_no_vampires_rule():
    result = bring(
        file(record("werewolf", "Ash", {"Gifts": ["Lupus: Heightened Senses"]}, rage=4, temprage=1))
    )
    has(result["combatants"][0], kind="werewolf", rage=4, rage_left=1)
    assert result["notes"][0]["by_hand"] == ["Heightened Senses (Gift)"]
    assert fight(result).over


def test_an_item_card_gives_the_figures_of_equipment_of_that_name():
    lists = {"Abilities": ["High-Caliber", "Spray", "Destroy Shield"], "Negatives": ["Heavy"]}
    card = record("item", "Thumper", lists, subtype="Ranged Weapon", bonus=4, damage="Bashing", amount=3)
    result = armed("thumper", cards=[card])
    weapon = in_full(result)["weapons"][0]
    has(weapon, type="firearm", bonus=4, damage=3, harm="bashing", negatives=["heavy"])
    assert weapon["specials"] == ["high_caliber", "spray"]
    assert "thumper: Destroy Shield" in said(result)


def test_a_characters_own_note_outranks_the_card():
    card = record("item", "Maul", subtype="Melee Weapon", bonus=1, damage="Bashing", amount=1)
    has(in_full(armed("Maul|+3, 2 Agg", cards=[card]))["weapons"][0], bonus=3, damage=2, harm="aggravated")


def test_a_card_can_be_armour():
    card = record("item", "Bullet-proof coat", bonus=0, damage="Armor Levels", amount=3)
    assert in_full(armed("Bullet-proof coat", cards=[card]))["armor"]["levels"] == 3


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Betsy|+2, 2 Lethal, Loud", {"type": "firearm"}),
        ("Pistol|+2, 2 Lethal", {"negatives": []}),
        ("Dagger", {"bonus": 2, "specials": ["speed"]}),
        ("Silver pike|+2, 2 Lethal, Staking", {"type": "melee", "specials": ["staking", "silver"]}),
    ],
)
def test_without_a_card_a_weapon_is_told_from_its_name_and_note(written, expected):
    has(in_full(armed(written))["weapons"][0], **expected)


def test_what_has_no_place_is_gathered_by_kind_and_cut_short():
    lists = {"Equipment": ["Pager", "Torch song"], "Rituals": [f"Basic: Ward {n}" for n in range(23)]}
    equipment, rituals = bring(file(record("vampire", "Wren", lists)))["notes"][0]["not_understood"]
    assert equipment == "equipment (Pager, Torch song)"
    assert rituals.endswith("Ward 19 and 3 more)")


def test_a_note_that_a_level_came_free_is_no_specialisation():
    lists = {"Abilities": ["Survival|free from clan", "Melee|Axes"]}
    assert one(file(record("vampire", "Wren", lists)))[0]["specialties"] == ["melee"]
