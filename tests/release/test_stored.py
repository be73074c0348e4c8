"""Files as each released version of a format wrote them. Never rewrite one: every later release must open it whole."""

import asyncio
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import fracas
from fracas.chronicle import archive
from fracas.engine import schema
from fracas.play import saves
from fracas.store import database
from fracas.store.keys import THE_STORYTELLER, Holder
from fracas.web.state import ServerState

STORED = Path(__file__).with_name("stored")
RULESETS = ["classic", "larp", "quickstart", "v20", "v5"]
EXPECTED = {1: "expected.json", 2: "expected-2.json"}


def assert_whole(fight, rules, version=1):
    expected = json.loads((STORED / EXPECTED[version]).read_text(encoding="utf-8"))[rules]
    for name, in_force in expected.get("in_force", {}).items():
        assert fight.details(name)["in_force"] == in_force
    assert [event["type"] for event in fight.events][: len(expected["events"])] == expected["events"]
    for name, trackers in expected["trackers"].items():
        assert (
            trackers.items()
            <= {each["key"]: each["value"] for each in fight.details(name)["trackers"]}.items()
        )
    assert fight.undo() == expected["undo"]
    fight.finish()
    assert fight.over


def test_todays_version_of_every_format_has_a_stored_file():
    """`storing.py` writes them."""
    names = [
        f"encounter-{schema.VERSION}.yaml",
        f"v5-{saves.VERSION}.json",
        f"chronicle-v5-{archive.VERSION}.json",
    ]
    assert [
        name
        for name in [*names, f"database-{len(database.MIGRATIONS)}.sqlite3"]
        if not (STORED / name).exists()
    ] == []


@pytest.mark.parametrize("version", EXPECTED)
@pytest.mark.parametrize("rules", RULESETS)
def test_a_saved_fight_opens_and_plays_on(rules, version):
    assert_whole(fracas.resume(STORED / f"{rules}-{version}.json"), rules, version)


def test_a_database_opens_with_its_fights_shelf_and_keys(tmp_path):
    shutil.copy(STORED / "database-2.sqlite3", tmp_path / "fracas.sqlite3")
    with closing(ServerState(tmp_path)) as tables:
        summaries = tables.fights.summaries()
        assert sorted(each["rules"] for each in summaries) == RULESETS
        for each in summaries:
            assert_whole(fracas.Fight(asyncio.run(opened(tables, each["id"]))), each["rules"])
        assert tables.keys.holder("a-key-for-this-test") == THE_STORYTELLER
        assert [fracas.check(each["body"])["name"] for each in tables.shelf.all("encounter")] == [
            "Behind the club"
        ]
        (kept,) = tables.shelf.all("character")
        assert fracas.check({"rules": "v5", "combatants": [kept["body"] | {"side": "a"}]})["sides"] == {
            "a": ["Mara"]
        }


async def opened(tables, id):
    async with tables.room(id) as room:
        return room.fight


def test_a_database_keeps_the_powers_in_use_through_its_migration_and_the_next_move(tmp_path):
    """It holds the `-powers-1` fights, each of which its ruleset's `test_migrations.py` reads against the rules."""
    shutil.copy(STORED / "database-powers-2.sqlite3", tmp_path / "fracas.sqlite3")
    expected = {rules: fracas.resume(STORED / f"{rules}-powers-1.json") for rules in RULESETS}
    for _ in range(2):
        with closing(ServerState(tmp_path)) as tables:
            assert sorted(each["rules"] for each in tables.fights.summaries()) == RULESETS
            for each in tables.fights.summaries():
                live = asyncio.run(opened(tables, each["id"]))
                fight, same = fracas.Fight(live), expected[each["rules"]]
                assert (fight.view()["combatants"], fight.events) == (same.view()["combatants"], same.events)
                for one in (fight, same):
                    one.answer(one.prompts[0]["id"])
                tables.fights.update(each["id"], live)


def test_an_encounter_with_house_rules_opens():
    mara = fracas.load(STORED / "encounter-1.yaml").to_dict()["combatants"][0]
    assert (mara["weapons"][0]["name"], mara["weapons"][0]["damage"]) == ("katana", 4)


def test_a_spreadsheet_that_was_exported_opens():
    names = [each["name"] for each in fracas.import_characters(STORED / "characters-1.csv")["combatants"]]
    assert names == ["Mara", "Hunter 1", "Hunter 2", "Guard dog"]


def test_a_released_database_is_copied_first_and_keeps_every_key_in_its_role(tmp_path):
    path = shutil.copy(STORED / "database-2.sqlite3", tmp_path / "fracas.sqlite3")
    with closing(sqlite3.connect(path)) as released, released:
        released.executemany("INSERT INTO keys VALUES (?, 1, ?)", [("a-seat", "Mara"), ("a-screen", "")])
        before = list(released.iterdump())
    with closing(ServerState(tmp_path)) as tables:
        assert [tables.keys.holder(key) for key in ("a-seat", "a-screen")] == [
            Holder("seat", 1, "Mara"),
            Holder("screen", 1),
        ]
    backup = tmp_path / "fracas-version-2.sqlite3"
    with closing(sqlite3.connect(backup)) as copy:
        assert (list(copy.iterdump()), copy.execute("PRAGMA user_version").fetchone()) == (before, (2,))
    assert os.name == "nt" or backup.stat().st_mode & 0o077 == 0


def test_a_released_database_whose_last_step_fails_is_left_at_its_own_version(tmp_path, monkeypatch):
    path = shutil.copy(STORED / "database-2.sqlite3", tmp_path / "fracas.sqlite3")
    with closing(sqlite3.connect(path)) as released:
        before = list(released.iterdump())
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "DROP TABLE absent;"])
    with pytest.raises(fracas.FracasError, match="cannot be opened"):
        ServerState(tmp_path)
    with closing(sqlite3.connect(path)) as after:
        assert (list(after.iterdump()), after.execute("PRAGMA user_version").fetchone()) == (before, (2,))
