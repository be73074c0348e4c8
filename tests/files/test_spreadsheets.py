import csv
import io

import pytest

import fracas
from tests.files.specimens import RULESETS, SPREADSHEET, bring, one, said, workbook

ROWS = list(csv.reader(io.StringIO(SPREADSHEET)))
CAST = [
    {
        "name": "Zoë",
        "side": "coterie",
        "traits": {"strength": 4, "dexterity": 3, "composure": 2},
        "disciplines": {"potence": 1},
        "powers": ["Lethal Body"],
        "weapons": ["knife", "pistol"],
    },
    {
        "name": "Theo",
        "side": "coterie",
        "traits": {"strength": 2, "dexterity": 4, "composure": 3},
        "weapons": ["sword"],
    },
]


def joined(delimiter, rows=ROWS):
    return "\r\n".join(delimiter.join(row) for row in rows)


SAVED = {
    "plain": SPREADSHEET,
    "semicolons": "sep=;\r\n" + joined(";"),
    "tabs in UTF-16": joined("\t").encode("utf-16"),
    "Windows": joined(";").encode("cp1252"),
    "Markdown": joined(" | ", [ROWS[0], ["---"] * 6, *ROWS[1:]]),
    "titles and gaps": "\ufeffOur coterie,,\n\n" + SPREADSHEET.replace("\n", "\n,,,\n"),
    "capitals and spaces": joined(" ; ", [[cell.upper() for cell in ROWS[0]], *ROWS[1:]]),
    "short headings": SPREADSHEET.replace("Name,Strength,Dexterity", "Character,Str,Dex."),
    "other numbers": SPREADSHEET.replace("4,3,2,1", '4.0,●●●○○,"2,00",1.00E+00').replace(",,", ",n/a,"),
    "a total": SPREADSHEET + "Total,6,7,5,1\n",
    "on its side": joined(";", zip(*ROWS, strict=True)),
    "xlsx": workbook([["Our coterie"], [], *([int(c) if c.isdigit() else c for c in row] for row in ROWS)]),
    "xlsx of two sheets": workbook(ROWS[:2], [["Shopping"]], [ROWS[0], ROWS[2]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_spreadsheet_reads_alike_however_it_was_saved(form):
    result = bring(SAVED[form])
    assert (result["rules"], result["combatants"]) == ("v5", CAST)


def test_a_workbook_laid_out_as_a_character_sheet_is_one_character():
    who, _ = one(workbook([["Name", "Mara"], ["Strength", 3, None, "Charisma", 1], ["Brawl", "••"]]), "v5")
    assert (who["name"], who["traits"]) == ("Mara", {"strength": 3, "charisma": 1, "brawl": 2})


def test_columns_lined_up_with_spaces_are_a_table():
    assert one("Name      Str  Dex\nMara Lee  3    4", "v20")[0]["traits"] == {"strength": 3, "dexterity": 4}


def test_unknown_columns_and_bad_cells_are_said():
    who, notes = one('Name,Sect,Str,Dex,Disciplines\nMara,Anarch,#REF!,4,"Potence 2, Flight 1"', "v5")
    assert (who["traits"], who["disciplines"]) == ({"dexterity": 4}, {"potence": 2})
    assert all(words in notes for words in ("column 'Sect'", "#REF!", "Flight 1", "strength 2"))


def test_a_row_that_a_stray_comma_has_shifted_is_skipped_and_not_misread():
    result = bring("Name,Str,Dex\nMara, the Red,3,4\nTheo,2,2", "v5")
    assert [each["name"] for each in result["combatants"]] == ["Theo"]
    assert "row 2 has more cells" in said(result)


def test_the_rules_column_is_not_taken_for_a_missing_name():
    assert one("Str,Dex,rules\n3,4,v5", "v5")[0]["name"] == "Unnamed"


def test_an_open_quotation_is_named_and_does_not_swallow_the_rows_below():
    with pytest.raises(fracas.FracasError, match="row 3 opens a quotation"):
        bring('Name,Str,Dex\nAl,1,1\n"Mara,3,4\nTheo,2,2', "v5")


NAMES = [
    "=SUM(A1)",
    "+1",
    "-2+3",
    "@cmd",
    "'=quoted",
    "Total",
    "none",
    "[1]",
    "007",
    "null",
    'a, "b"; c: #d',
    "Иван",
]


def cast_of(rules):
    foes = list(fracas.describe(rules)["foes"])
    cast = [{"like": foe, "name": name, "side": "=a"} for foe, name in zip(foes[::-1], NAMES, strict=False)]
    cast[0] |= {"effects": [{"dice": -2}], "tactics": {"style": "careful"}, "weapons": [{"name": "knife"}]}
    return fracas.load({"rules": rules, "combatants": cast})


def everything_of(rules):
    """Every ready-made character, and someone who carries the whole catalogue."""
    described = fracas.describe(rules)
    cast = [{"like": foe, "side": "a"} for foe in described["foes"]]
    porter = {"like": "thug", "name": "Porter", "side": "b", "weapons": list(described["weapons"])}
    return fracas.load({"rules": rules, "combatants": [*cast, porter]})


TORCH = {
    "name": "torch",
    "damage": 1,
    "uses": 2,
    "on_hit": [{"condition": "burning", "amount": {"of": "margin"}}],
}
ODDITIES = [
    {"name": "Mara", "clan": "gangrel", "variant_bane": True, "generation": 9, "wary": False},
    {"name": "Ives", "clan": "malkavian", "affliction": "social", "powers": ["Oblivion's Sight"]},
    {"name": "Jo", "clan": "thin-blood", "merits": ["Day Drinker", "Haven"], "distillation": "in_the_body"},
    {"name": "Rex", "like": "wolf", "famulus_of": "Mara"},
    {"name": "Vicar", "kind": "mortal", "true_faith": 3, "unready": True},
    {
        "name": "Both",
        "traits": {"brawl": 2},
        "disciplines": {"dominate": 1},
        "pools": {"brawl": 7, "dominate": 6},
    },
    {
        "name": "Sapper",
        "weapons": [TORCH, {"name": "molotov", "uses": 3}, {"name": "flamethrower", "on_hit": []}],
    },
]
ENCOUNTERS = [
    *map(cast_of, RULESETS),
    *map(everything_of, RULESETS),
    *map(fracas.load, fracas.examples()),
    fracas.load({"rules": "v5", "combatants": [each | {"side": "a"} for each in ODDITIES]}),
]


@pytest.mark.parametrize("encounter", ENCOUNTERS, ids=lambda each: each.rules)
def test_characters_come_back_the_same_from_csv_and_from_yaml(encounter, tmp_path):
    result = bring(encounter.to_csv())
    back = fracas.load({"rules": result["rules"], "combatants": result["combatants"]})
    assert back.to_dict()["combatants"] == encounter.to_dict()["combatants"]
    (tmp_path / "again.yaml").write_text(encounter.to_yaml(), encoding="utf-8")
    assert fracas.load(tmp_path / "again.yaml").to_dict() == encounter.to_dict()


def test_an_export_of_npcs_alone_says_so_but_leaves_an_encounter_that_names_it_its_players(tmp_path):
    foes = fracas.load({"rules": "v5", "combatants": [{"name": "Brick", "side": "foes", "player": False}]})
    assert bring(foes.to_csv())["combatants"][0]["player"] is False
    (tmp_path / "foes.csv").write_text(foes.to_csv(), encoding="utf-8")
    (tmp_path / "alley.yaml").write_text("rules: v5\ncombatants: [{name: Ana, side: us}, {file: foes.csv}]")
    cast = fracas.start(tmp_path / "alley.yaml").view()["combatants"]
    assert [(each["name"], each["player"]) for each in cast] == [("Ana", True), ("Brick", False)]


def test_a_total_added_under_an_export_is_not_a_character():
    assert "sums up the others" in one("name,strength,rules,version\nMara,3,v5,1\nTotal,3,,1")[1]


def test_an_exceptional_pool_has_a_column_apart_from_the_skill():
    who, _ = one("Name,Physical,Brawl,pools.brawl\nGuard,5,2,7", "v5")
    assert (who["traits"], who["pools"]) == ({"brawl": 2}, {"physical": 5, "brawl": 7})


@pytest.mark.parametrize("rules", RULESETS)
def test_no_exported_cell_is_a_formula(rules):
    cells = [cell for row in csv.reader(io.StringIO(cast_of(rules).to_csv())) for cell in row]
    assert "'=SUM(A1)" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


def test_a_foe_who_is_not_there_and_a_roll_that_does_not_exist_are_dropped_and_said():
    who, notes = one('Name;Str;Engaged with;Effects\nMara;3;Theo;[{"dice": 1, "on": "knitting"}]', "v5")
    assert not who.get("engaged_with")
    assert not who.get("effects")
    assert all(words in notes for words in ("'Theo'", "knitting"))
