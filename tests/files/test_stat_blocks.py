import pytest

from fracas import FracasError
from tests.files.specimens import PRINTED_V20, bring, one, said


@pytest.mark.parametrize("rules", ["v5", "v20", "classic"])
def test_one_line_with_short_forms_a_specialty_and_dots_is_a_character(rules):
    who, notes = one("Strength 3, Dex 4; Brawl 2 (Grappling); Potence ••", rules)
    assert who["traits"] == {"strength": 3, "dexterity": 4, "brawl": 2}
    assert (who["disciplines"], who["specialties"]) == ({"potence": 2}, ["Grappling"])
    assert "stamina 2" in notes


def test_a_block_that_suits_several_rulesets_asks_which():
    with pytest.raises(FracasError, match=r"classic, v20 and v5 equally.*--rules"):
        bring("Strength 3, Dex 4")


@pytest.mark.parametrize(
    "written",
    [
        *["Str 3", "STRENGTH: 3", "strength=3", "Strength - 3", "Strength ●●●○○", "Strength.....•••"],
        *["Strength ***", "Strength x3", "Strength [3]", "Strength (3)", "Strength 3/5", "3 Strength"],
        *["**Strength:** 3", "- Strength\t3", "Strength\xa03", "Strength,3", "\x1b[1mStrength 3\x1b[0m"],
    ],
)
def test_a_rating_is_read_however_it_is_written(written):
    assert one(f"Mara\n{written}", "v5")[0] == {"name": "Mara", "side": "coterie", "traits": {"strength": 3}}


def test_a_block_copied_from_print_survives_its_line_breaks():
    marcus, notes = one(PRINTED_V20, "v20")
    traits = {"strength": 4, "dexterity": 3, "stamina": 5, "alertness": 2, "brawl": 4, "subterfuge": 3}
    assert marcus == {
        "name": "Marcus",
        "side": "coterie",
        "traits": traits | {"self_control": 4, "courage": 5},
        "disciplines": {"dominate": 3, "potence": 2},
        "specialties": ["dirty fighting", "throws"],
        "clan": "lasombra",
        "generation": 8,
        "willpower": 9,
        "blood": 15,
        "weapons": ["sword"],
        "armor": "kevlar vest",
    }
    assert all(words in notes for words in ("cell phone", "Allies 2"))


@pytest.mark.parametrize(
    "backgrounds",
    ["Backgrounds: Generation 5", "\nBackgrounds\nGeneration 5", "Wits 2; Backgrounds: Generation 5"],
)
def test_dots_in_the_generation_background_are_not_a_generation(backgrounds):
    who, notes = one(f"Mara\nStrength 3\n{backgrounds}", "v20")
    assert "generation" not in who
    assert "Generation 5" in notes


def test_a_simple_v5_foe_has_pools_and_its_exceptional_pools_are_not_dots():
    who, _ = one(
        "Detective (mortal)\nStandard Dice Pools: Physical 5, Social 4, Mental 5\n"
        "Secondary Attributes: Health 6, Willpower 5\nExceptional Dice Pools: Firearms 6\nWeapons: Pistol (+3), 9mm",
        "v5",
    )
    assert (who["name"], who["kind"], who["pools"]["physical"], who["health"]) == (
        "Detective",
        "mortal",
        5,
        6,
    )
    assert ("traits" not in who, who["weapons"]) == (True, ["pistol", "9 mm"])
    assert who["pools"]["firearms"] == 6


def test_a_live_action_sheet_counts_with_an_x():
    adam, notes = one(
        "Adam\nPhysical (4): Brawny x2, Quick (x2)\nMental Traits: Alert\nSocial: 5\nNegative Traits: Clumsy x2\n"
        "Abilities: Brawl x3, Melee, Firearms (Pistols) x2\nDisciplines: Celerity (Alacrity, Swiftness), "
        "Potence: Prowess, Fortitude x2"
    )
    words = {"physical": ["Brawny", "Brawny", "Quick", "Quick"], "mental": ["Alert"], "social": 5}
    assert adam["traits"] == words | {"brawl": 3, "melee": 1, "firearms": 2}
    assert adam["disciplines"] == {"celerity": 2, "potence": 1, "fortitude": 2}
    assert (adam["negatives"], adam["specialties"]) == (["Clumsy"], ["firearms"])
    assert "a dot for each power" in notes


def test_quickstart_disciplines_are_basic_or_advanced():
    result = bring("Lucy\nPhysical 4, Psychic 1\nDisciplines: Basic Celerity, Potence (Advanced), Fortitude")
    assert result["rules"] == "quickstart"
    assert result["combatants"][0]["disciplines"] == {"celerity": "basic", "potence": "advanced"}
    assert result["notes"][0]["not_understood"] == ["Fortitude"]


@pytest.mark.parametrize(
    "text",
    [
        "Mara\nStr 3\n\nTheo\nStr 4",
        "Mara\nStr 3\nTheo\nStr 4",
        "Mara: Str 3\nTheo: Str 4",
        "Mara, Str 3\nTheo, Str 4",
        "Name: Mara\nStr 3\nName: Theo\nStr 4",
        "Our coterie\n\n## Mara\nBrujah\n\nATTRIBUTES\nStr 3\n\n---\n**Theo**\nStr 4",
    ],
)
def test_characters_are_told_apart(text):
    cast = bring(text, "v5")["combatants"]
    assert [(each["name"], each["traits"]["strength"]) for each in cast] == [("Mara", 3), ("Theo", 4)]


def test_what_is_not_understood_stays_with_its_character():
    notes = bring("Mara\nStr 3\nSire: Ann\n\nTheo\nSect: Anarch\nStr 4", "v5")["notes"]
    assert [note["not_understood"] for note in notes] == [["Sire: Ann"], ["Sect: Anarch"]]


def test_a_trait_given_twice_is_said():
    assert "brawl is given twice" in said(bring("Str 3, Brawl 2, Brawl 4", "v5"))


def test_a_description_under_a_traits_name_is_neither_a_rating_nor_another_character():
    who, notes = one("Mara\nGeneration: 11 Clan: Brujah\nAppearance 3\n\nAppearance: tall and pale", "v20")
    assert (who["traits"], who["generation"]) == ({"appearance": 3}, 11)
    assert "tall and pale" in notes
