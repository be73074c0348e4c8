import pytest

import fracas
from tests.files.specimens import one

NAMES = [
    *[("José Müller", page) for page in ("cp1252", "cp850", "mac_roman", "utf-8-sig", "utf-16", "utf-16-be")],
    ("Søren “Inès” d\u2019Peña", "cp1252"),
    ("Łukasz Żółć", "cp1250"),
    ("Jiří Dvořák", "cp1250"),
    ("Ayşe Y\u0131ld\u0131z", "cp1254"),
    ("Иван Петров", "cp1251"),
    ("Νίκος", "cp1253"),
    ("דוד בן יוסף", "cp1255"),
    ("محمد", "cp1256"),
    ("田中さくら", "cp932"),
    ("王小明", "gbk"),
    ("김민수", "cp949"),
]


@pytest.mark.parametrize(("name", "page"), NAMES)
def test_one_name_is_enough_to_tell_the_encoding(name, page, tmp_path):
    assert one(f"Name,Str,Dex\r\n{name},3,4\r\n".encode(page), "v5")[0]["name"] == name
    path = tmp_path / "fight.yaml"
    path.write_bytes(f"rules: v5\r\ncombatants:\r\n- {{name: {name}, side: a}}".encode(page))
    assert fracas.check(path)["sides"] == {"a": [name]}


def test_a_reading_that_rests_on_one_letter_is_said_to_be_a_guess():
    assert "read as cp1250" in one("Name,Str,Dex\nKovač,3,4".encode("cp1250"), "v5")[1]


@pytest.mark.parametrize("page", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_unicode_is_never_said_to_be_a_guess(page):
    assert "read as" not in one("Name,Str,Dex\nKovač,3,4".encode(page), "v5")[1]


@pytest.mark.parametrize("name", ["Mara", "Chloë", "José"])
@pytest.mark.parametrize("layout", ["{}\nStrength {}", "{}\n• Strength: {}", "Name;Str;Dex\n{};{};"])
@pytest.mark.parametrize("dots", [1, 2, 3, 4, 5])
def test_dots_in_a_windows_code_page_are_dots(name, layout, dots):
    who, _ = one(layout.format(name, "•" * dots).encode("cp1252"), "v5")
    assert (who["name"], who["traits"]) == (name, {"strength": dots})


def test_an_accent_far_down_a_long_file_is_read():
    rows = "Name,Str,Dex\n" + f"{',' * 200}\n" * 1500 + "Zoë,3,4"
    assert one(rows.encode(), "v5")[0]["name"] == "Zoë"


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_an_encounter_is_known_for_one_with_any_line_ending(ending):
    with pytest.raises(fracas.FracasError, match="already a Fracas encounter"):
        one(ending.join(["rules: v5", "combatants:", "- {name: Ida, side: a, traits: {strength: 4}}"]))
