"""`python -m tests.release.storing FOLDER` writes a file of each of today's formats, for a release to keep."""

import json
import signal
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import fracas
from fracas.chronicle import archive
from fracas.play import saves
from fracas.store import database
from tests.web.bots import edit, follow_advice, ok
from tests.web.chronicles import Chronicle
from tests.web.served import Served

WITH_POWERS = ["classic-rumble", "larp-elysium", "quickstart-street", "v20-sabbat", "v5-inquisition"]
SHROUD = {"name": "Shroud", "use": "action", "targets": 1, "outcomes": [{"condition": "loses_action"}]}


def saved_fight(example):
    """In its second turn, with an edit, a newcomer and a move to redo."""
    fight = fracas.start(example, seed=2)
    first, sides = fight.view()["combatants"][0]["name"], fight.view()["sides"]
    fight.edit("effect", who=first, name="Smoke", dice=-1, turns=5)
    fight.edit("add", combatants=[{"like": "thug", "name": "Latecomer", "side": sides[-1]}])
    while fight.turn < 2:
        fight.answer(fight.prompts[0]["id"])
    fight.answer(fight.prompts[0]["id"])
    fight.undo()
    return fight


def as_it_stands(fight):
    names = [each["name"] for each in fight.view()["combatants"]]
    return {
        "events": [event["type"] for event in fight.events],
        "undo": fight.view()["undo"],
        "trackers": {
            name: {each["key"]: each["value"] for each in fight.details(name)["trackers"]} for name in names
        },
        "in_force": {name: fight.details(name)["in_force"] for name in names},
    }


def chronicle(table, rules):
    """With an entry of most kinds, an encounter that is prepared, and a night that is open."""
    played = Chronicle(table, rules, name=f"Docks of {rules}", house={"powers": [SHROUD]})
    played.edit("Ann", notes="Owes the Prince a boon.", powers=["Shroud"])
    fight = played.fight()
    follow_advice(table.api, fight, 8)
    ok(edit(table.api, fight, "set", who="Bea", values={"aggravated": 1, "real_dice": True}))
    ok(edit(table.api, fight, "set", who="Bea", values={"real_dice": False}))
    played.commit(played.aftermath(fight))
    played.commit(played.nights(2, played=False))
    offer = ok(table.api.get(played.character("Ann")))["roll"]
    pool = {each["key"]: next(iter(each["values"])) for each in offer["extras"] if each["required"]}
    ok(table.api.post(f"{played.character('Ann')}/rolls", json={"extras": pool}))
    ok(played.post("/encounters", name="Next week"))
    played.nights()
    return played


def main(folder):
    def write(name, content):
        with (folder / name).open("xb") as file:
            file.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    expected = {}
    for example in WITH_POWERS:
        fight = saved_fight(example)
        write(f"{fight.rules}-{saves.VERSION}.json", fight.to_dict())
        expected[fight.rules] = as_it_stands(fight)
    write(f"expected-{saves.VERSION}.json", expected)
    with tempfile.TemporaryDirectory() as data, ExitStack() as stack:
        table, keys = Served(data), {}
        stack.callback(table.kill)
        for rules in expected:
            played = chronicle(table, rules)
            write(f"chronicle-{rules}-{archive.VERSION}.json", played.exported())
            keys[rules] = played.keys
        upload = (folder / f"v5-{saves.VERSION}.json").read_bytes()
        ok(table.api.post("/uploads", content=upload))
        mara = {"name": "Mara", "like": "neonate", "powers": ["Shroud"]}
        kept = {"rules": "v5", "name": "Mara", "body": mara, "house": {"powers": [SHROUD]}}
        ok(table.api.post("/shelf/character", json=kept))
        table.process.send_signal(signal.SIGINT)
        table.process.communicate()
        version = len(database.MIGRATIONS)
        write(f"database-{version}.sqlite3", Path(data, database.FILE_NAME).read_bytes())
        write(f"keys-{version}.json", {"storyteller": table.key, **keys})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
