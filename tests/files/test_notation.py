"""What the books print in a way of their own finds its place on our sheets."""

import pytest

import fracas
from tests.files.specimens import bring, one, said

STANDARD = "Standard Dice Pools: Physical 6, Social 2, Mental 4"
POOLS = {"physical": 6, "social": 2, "mental": 4}


def both_ways(label, text):
    """As a stat block and as a spreadsheet."""
    return [f"Ida\nStr 3\n{label}: {text}", f'Name,Str,{label}\nIda,3,"{text}"']


@pytest.mark.parametrize(
    "text",
    [
        f"Bouncer\n{STANDARD}\nExceptional Dice Pools: Melee 9, Animal Ken 5, Dominate 7",
        f"Bouncer\n{STANDARD}; Exceptional Dice Pools: Melee (Clubs) 9; Animal Ken 5; Dominate 7",
        f"Bouncer\n{STANDARD}\nExceptional Dice Pools: Melee 9;\nAnimal\nKen 5, Dominate\n7",
        f"Bouncer\n{STANDARD}\nEXCEPTIONAL DICE POOLS\nMelee 9\nAnimal Ken: 5\nDominate: 7",
        "Name;Standard Dice Pools;Exceptional Dice Pools\n"
        "Bouncer;Physical 6, Social 2, Mental 4;Melee 9, Animal Ken 5, Dominate 7",
    ],
)
def test_exceptional_pools_are_pools_and_tell_the_ruleset(text):
    who, _ = one(text)
    assert who["pools"] == POOLS | {"melee": 9, "animal_ken": 5, "dominate": 7}
    assert not {"traits", "disciplines"} & set(who)


def test_dots_after_exceptional_pools_are_dots_again():
    who, _ = one(f"Ida\n{STANDARD}\nExceptional Dice Pools: Melee 9; Disciplines: Potence 2")
    assert (who["pools"], who["disciplines"]) == (POOLS | {"melee": 9}, {"potence": 2})


@pytest.mark.parametrize(
    "text",
    [
        *(f"Porter\nGeneral Difficulty{written}" for written in (": 5 / 3", " 5/3", " 5 / 3", ":\n5/3")),
        "Name,General Difficulty\nPorter,5/3",
    ],
)
def test_a_general_difficulty_stands_for_twice_as_many_dice(text):
    who, notes = one(text)
    assert (who["pools"], who["kind"]) == ({"physical": 10, "social": 6, "mental": 6}, "mortal")
    assert "General Difficulty 5 / 3" in notes


def test_standard_pools_outrank_a_general_difficulty():
    who, notes = one(f"Ida\nClan: Brujah\nGeneral Difficulty: 5/3\n{STANDARD}")
    assert (who["pools"], who.get("kind")) == (POOLS, None)
    assert "5/3 is left out" in notes


def test_a_general_difficulty_that_makes_no_sense_is_said():
    assert "general difficulty high" in one("Ida\nStr 3\nGeneral Difficulty: high", "v5")[1]


@pytest.mark.parametrize(
    "skills",
    [
        *["Animal\nKen (Dogs) 2", "Animal Ken\n(Dogs) 2", "Animal Ken (Dogs)\n2", "Animal Ken 2\n(Dogs)"],
        *["Ani-\nmal Ken (Dogs) 2", "Ani\xad\nmal Ken (Dogs) 2", "Animal Ken (Dogs)\n••"],
    ],
)
def test_a_trait_is_read_wherever_the_line_breaks(skills):
    who, _ = one(f"Ida\nSkills: Brawl 1, {skills}, Drive 4", "v5")
    assert (who["traits"], who["specialties"]) == ({"brawl": 1, "drive": 4, "animal_ken": 2}, ["Dogs"])


def test_the_name_of_a_clan_or_a_power_is_read_across_a_line_break():
    who, _ = one("Ida\nClan: Banu\nHaqim\nPotence 1\nPowers: Soaring\nLeap", "v5")
    assert (who["clan"], who["powers"]) == ("banu_haqim", ["Soaring Leap"])


@pytest.mark.parametrize("name", ["Mel", "Dom", "Dex"])
def test_a_name_that_begins_a_trait_is_a_name(name):
    assert one(f"{name}\nStr 3", "v5")[0]["name"] == name


@pytest.mark.parametrize("text", both_ways("Disciplines", "Celerity 2, Potence 1 (Soaring Leap)"))
def test_bare_dots_bring_typical_powers_and_say_so(text):
    who, notes = one(text, "v5")
    assert who["powers"] == ["Soaring Leap", "Rapid Reflexes", "Fleetness"]
    assert "typical ones: Rapid Reflexes, Fleetness" in notes


def test_our_own_spreadsheet_gains_no_powers():
    ida = {"name": "Ida", "side": "a", "disciplines": {"celerity": 2}}
    assert "powers" not in one(fracas.load({"rules": "v5", "combatants": [ida]}).to_csv())[0]


@pytest.mark.parametrize(("athletics", "dots"), [(0, 3), (1, 3), (4, 4)])
def test_dodge_serves_as_athletics_where_that_is_lower(athletics, dots):
    columns = f"Name,Str,Dodge,Athletics\nIda,3,3,{athletics}"
    for text in [*both_ways("Talents", f"Dodge 3, Athletics {athletics}"), columns]:
        who, notes = one(text, "v20")
        assert who["traits"]["athletics"] == dots
        assert "Dodge 3" in notes


@pytest.mark.parametrize("rules", ["v20", "classic", "larp"])
@pytest.mark.parametrize(
    "text",
    [
        *both_ways("Morality", "Path of Caine 4"),
        *both_ways("Morality", "Path of Blood ••••"),
        *both_ways("Morality", "Humanity 4"),
        *both_ways("Humanity/Path", "Path of Lilith 4"),
        "Ida\nBrawl 3\nPath of the Feral Heart: 4",
    ],
)
def test_a_path_of_enlightenment_gives_the_rating_of_morality(text, rules):
    who, _ = one(text.replace("Str", "Brawl"), rules)
    assert (who["humanity"], who.get("paths")) == (4, None)


@pytest.mark.parametrize(
    "text",
    [
        *both_ways("Thaumaturgical Paths", "The Lure of Flames 3, Weather Control 1"),
        *both_ways("Disciplines", "Thaumaturgy 3 (Lure of Flames, Weather Control 1)"),
    ],
)
def test_paths_of_blood_magic_are_read_whether_or_not_they_have_rules(text):
    who, _ = one(text, "v20")
    assert (who["paths"], who.get("powers")) == ({"lure_of_flames": 3, "weather_control": 1}, None)


@pytest.mark.parametrize("text", both_ways("Disciplines", "Obeah 2, Potence 1"))
def test_a_discipline_with_no_rules_is_kept_for_the_storyteller(text):
    result = bring(text, "v20")
    assert result["combatants"][0]["disciplines"] == {"potence": 1, "obeah": 2}
    assert result["notes"][0]["by_hand"] == ["obeah"]


def test_another_editions_discipline_still_tells_the_ruleset():
    assert bring("Ida\nStr 3\nDisciplines: Blood Sorcery 2")["rules"] == "v5"


@pytest.mark.parametrize(
    "text",
    [
        *both_ways("Merits/Flaws", "Huge Size (4pt Merit), Lame 3"),
        "Ida\nStr 3\nMerits: Huge Size ••••\nFlaws: Lame",
        "Ida\nStr 3\n\nMerits and Flaws\nHuge Size (4)\nLame",
    ],
)
def test_merits_and_flaws_are_read_without_their_points(text):
    result = bring(text, "v20")
    assert result["combatants"][0]["merits"] == ["Huge Size", "Lame"]
    assert result["notes"][0]["not_understood"] == []


def test_a_ritual_that_is_not_known_is_said_and_does_not_cost_the_typical_powers():
    who, notes = one("Ida\nPotence 1\nRituals: all to the third level", "v5")
    assert who["powers"] == ["Lethal Body"]
    assert "all to the third level" in notes


@pytest.mark.parametrize(
    "track",
    ["OK, OK, -1, -2, -5, Incapacitated", "OK x2, -1, -2, -5", "Bruised x2, Hurt (-1), Mauled, Crippled"],
)
def test_a_health_track_is_read_as_it_is_printed(track):
    for text in both_ways("Health Levels", track):
        assert one(text, "v20")[0]["health_levels"] == [0, 0, 1, 2, 5]


@pytest.mark.parametrize("track", ["7", "OK, winded, -5"])
def test_a_health_track_is_never_taken_in_part(track):
    result = bring(f"Ida\nStr 3\nHealth Levels: {track}", "v20")
    assert "health_levels" not in result["combatants"][0]
    assert track in said(result)


@pytest.mark.parametrize(
    "text", ["Ida (werewolf)\nStr 3", *both_ways("Kind", "Garou"), *both_ways("Rage", 4)]
)
def test_a_werewolf_is_known_by_name_or_by_rage(text):
    who, _ = one(text, "v20")
    assert (who["name"], who["kind"]) == ("Ida", "werewolf")


@pytest.mark.parametrize(("aside", "pool"), [("Str + Brawl, +2", ["strength", "brawl"]), ("pool 7", [7])])
def test_a_weapon_keeps_its_own_pool(aside, pool):
    for text in both_ways("Weapons", f"knife ({aside}), pistol"):
        assert one(text, "v5")[0]["weapons"] == [{"name": "knife", "pool": pool}, "pistol"]
