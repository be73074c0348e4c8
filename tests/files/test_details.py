"""Clan, generation and the like are taken if they can be, and never change how the rest of a file is read."""

import pytest

from tests.files.specimens import bring, one, said, workbook

LAYOUTS = ['Name,Str,{0}\nMara,3,"{1}"', "Mara\n{0}: {1}\nStr 3", "Mara\nStr 3; {0}: {1}"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("label", "text", "value"),
    [
        ("Clan", "Banu Haqim", "banu_haqim"),
        ("Clan", "Thin-Blood", "thin-blood"),
        ("Clan", "Giovanni", "hecata"),
        ("Clan", "Clan Brujah", "brujah"),
        ("Clan", "Gangrel (City)", "gangrel"),
        ("Generation", "12th", 12),
        ("Generation", "9th (childe of Ann)", 9),
        ("Generation", "11th generation", 11),
    ],
)
def test_a_detail_is_taken_as_people_write_it(layout, label, text, value):
    who, _ = one(layout.format(label, text), "v5")
    assert who == {"name": "Mara", "side": "coterie", "traits": {"strength": 3}, label.lower(): value}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("Clan", "Daughters of Cacophony"),
        ("Clan", "True Brujah"),
        ("Generation", "unknown"),
        ("Generation", "27"),
        ("Active", "yes"),
        ("Affliction", "paranoia"),
        ("Wary", "of strangers"),
    ],
)
def test_a_detail_that_makes_no_sense_is_dropped_and_said(layout, label, text):
    who, notes = one(layout.format(label, text), "v5")
    assert who == {"name": "Mara", "side": "coterie", "traits": {"strength": 3}}
    assert text in notes


def test_what_stands_in_brackets_after_a_detail_is_said():
    assert "clan (City)" in one("Mara\nClan: Gangrel (City)\nStr 3", "v5")[1]


def test_details_stay_with_their_character():
    cast = bring("Mara\nStr 3\nClan: Brujah  Generation: 11\n\nTheo\nClan: Ventrue\nStr 4", "v5")[
        "combatants"
    ]
    assert [(each["clan"], each.get("generation")) for each in cast] == [("brujah", 11), ("ventrue", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Generation,Strength,Ambush\nMara,10,3,yes",
        "Name,Clan,Generation,Merits,Strength,Ambush\nMara,Brujah,10,Haven,3,yes",
        "Mara\nClan: Brujah\nGeneration: 10\nStrength 3, Ambush 1",
    ],
)
def test_details_do_not_make_an_older_sheet_a_v5_one(text):
    assert bring(text)["rules"] == "v20"


def test_a_clan_beside_a_name_does_not_make_a_character_sheet_a_table():
    who, _ = one(workbook([["Name", "Mara", "Clan", "Brujah"], ["Strength", 3]]), "v5")
    assert who["traits"] == {"strength": 3}


def test_details_alone_make_no_character():
    assert one("Mara\nStr 3\n\nHer sire\nGeneration: 8", "v5")[0]["name"] == "Mara"
    assert "row 3 has no traits" in said(bring("Name,Clan,Str\nMara,Brujah,3\nAnn,Ventrue,", "v5"))


def test_with_no_column_of_names_the_clan_serves():
    assert one("Clan,Str,Dex\nBrujah,3,2", "v5")[0]["name"] == "Brujah"


@pytest.mark.parametrize("name", ["Ghost", "Animal", "Mara, 12th Generation"])
def test_a_name_that_looks_like_a_kind_or_a_detail_is_a_name(name):
    who, _ = one(f"{name}\nStr 3", "v5")
    assert (who["name"], who.get("kind")) == (name, None)


@pytest.mark.parametrize(("cell", "kind"), [("G", "ghoul"), ("Ghost", "ghost"), ("A", None)])
def test_only_the_usual_kinds_may_be_shortened(cell, kind):
    assert one(f"Name,Type,Str\nMara,{cell},3", "v5")[0].get("kind") == kind
