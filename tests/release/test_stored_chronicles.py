"""Chronicles as they were released: in files of version 1, and the same ones in a database of version 5."""

import json
import shutil

import pytest

import fracas
from tests.release.test_stored import RULESETS, STORED, assert_whole
from tests.web.bots import ok
from tests.web.served import Served

KEYS = json.loads((STORED / "keys-5.json").read_text(encoding="utf-8"))


@pytest.fixture
def table(tmp_path):
    shutil.copy(STORED / "database-5.sqlite3", tmp_path / "fracas.sqlite3")
    served = Served(tmp_path)
    yield served
    served.kill()


def assert_within(stored, now, path="chronicle"):
    """A later version may add keys, and lose nothing."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_within(value, now[key], f"{path}.{key}")
    elif isinstance(stored, list):
        for at, pair in enumerate(zip(stored, now, strict=True)):
            assert_within(*pair, f"{path}.{at}")
    else:
        assert stored == now, path


def lasting(archive):
    """Without the ids that hold only within one file."""
    players = {each["id"]: each["name"] for each in archive["players"]}
    return {
        **{key: archive[key] for key in ("rules", "name", "house", "night", "encounters")},
        "characters": [each | {"player": players.get(each["player"])} for each in archive["characters"]],
        "ledger": [each | {"scene": "scene" in each} for each in archive["ledger"]],
        "scenes": [
            [event["type"] for event in fracas.resume(each["saved"]).events] for each in archive["scenes"]
        ],
    }


def assert_it_is_whole_and_goes_on(table, id, rules):
    path = f"/chronicles/{id}"
    stored = json.loads((STORED / f"chronicle-{rules}-1.json").read_text(encoding="utf-8"))
    assert_within(lasting(stored), lasting(ok(table.api.get(f"{path}/export"))))
    assert "Aftermath" in table.api.get(f"{path}/story").text
    night = f"/fights/{ok(table.api.get(path))['scene']['id']}"
    for step in ("finish", "commit"):
        ok(table.api.post(f"{night}/{step}", json={}))
    now = ok(table.api.get(path))
    assert now["night"] == 3
    assert [each["kind"] for each in now["ledger"]] == [
        "nights",
        "roll",
        "nights",
        "aftermath",
        "sheet",
        "arrival",
    ]
    for entry in now["ledger"][:-1]:
        if scene := ok(table.api.delete(f"{path}/ledger/{entry['id']}"))["scene"]:
            while scene := ok(table.api.post(f"/fights/{scene}/set-aside", json={}))["scene"]:
                pass
    ann, bea, _ = ok(table.api.get(f"{path}/characters"))["characters"]
    assert ann | {"name": "", "character_id": ""} == bea | {"name": "", "character_id": ""}


@pytest.mark.parametrize("rules", RULESETS)
def test_a_chronicle_opens_from_its_file_and_from_the_database(table, rules):
    player = ok(table.client(KEYS[rules]["Ann"]).get("/me"))
    assert (player["role"], player["seat"]) == ("player", "Ann")
    assert ok(table.client(KEYS[rules][""]).get("/me"))["role"] == "chronicle_screen"
    assert_it_is_whole_and_goes_on(table, player["chronicle"], rules)
    copy = ok(table.api.post("/uploads", content=(STORED / f"chronicle-{rules}-1.json").read_bytes()))
    assert_it_is_whole_and_goes_on(table, copy["chronicle"], rules)


def test_the_database_keeps_its_key_its_lone_fight_and_a_character_with_their_own_power(table):
    assert table.key == KEYS["storyteller"]
    shelf = ok(table.api.get("/shelf"))
    (fight,), (mara,) = shelf["fights"], shelf["characters"]
    assert_whole(fracas.resume(ok(table.api.get(f"/fights/{fight['id']}/export"))), "v5", 2)
    alone = {"rules": "v5", "powers": mara["powers"], "combatants": [mara["body"] | {"side": "a"}]}
    assert "Shroud" in [each["name"] for each in fracas.start(alone).details("Mara")["powers"]]
