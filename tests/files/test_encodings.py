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
    ("דוד", "cp1255"),
    ("محمد", "cp1256"),
    ("田中さくら", "cp932"),
    ("王小明", "gbk"),
    ("김민수", "cp949"),
]


@pytest.fixture(autouse=True)
def no_code_page_of_our_own(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "utf-8")


@pytest.mark.parametrize(("name", "page"), NAMES)
def test_one_name_is_enough_to_tell_the_encoding(name, page, tmp_path):
    assert one(f"Name,Str,Dex\r\n{name},3,4\r\n".encode(page), "v5")[0]["name"] == name
    path = tmp_path / "fight.yaml"
    path.write_bytes(f"rules: v5\r\ncombatants:\r\n- {{name: {name}, side: a}}".encode(page))
    assert fracas.check(path)["sides"] == {"a": [name]}


def test_a_name_that_two_code_pages_could_spell_is_said_to_be_a_guess():
    assert "read as cp1252" in one("Name,Str,Dex\nKovač,3,4".encode("cp1250"), "v5")[1]


def test_the_machines_own_code_page_settles_a_tie(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1250")
    assert one("Name,Str,Dex\nKovač,3,4".encode("cp1250"), "v5")[0]["name"] == "Kovač"


def test_dots_in_a_windows_code_page_are_dots():
    assert one("Mara\nStrength ••••".encode("cp1252"), "v5")[0]["traits"] == {"strength": 4}
