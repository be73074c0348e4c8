"""The ledger: one entry for each thing that has changed a chronicle's characters, in order."""

import json
import sqlite3
from typing import Literal, NotRequired, TypedDict

from fracas.engine.shapes import HouseRules, Json
from fracas.play.changes import Change
from fracas.play.view_shapes import Line
from fracas.store.database import ALL, transaction

Kind = Literal["aftermath", "nights", "set_aside", "roll", "sheet", "import", "arrival", "house"]


class Changed(TypedDict):
    """What an entry did to one character, who then had this `name`. `said` is the same in words."""

    name: str
    changes: list[Change]
    said: list[str]


class Roll(TypedDict):
    """It can be made again with a reroll for as long as the character stays at this `revision`."""

    extras: Json
    seed: int
    story: list[Line]
    rerollable: list[int]
    most: int
    revision: int


class Entry(TypedDict):
    """`characters` are by id. `scene` is that which it closed, and `house` has the rules before and after."""

    kind: Kind
    title: str
    time: str
    characters: dict[str, Changed]
    scene: NotRequired[int]
    nights: NotRequired[int]
    roll: NotRequired[Roll]
    house: NotRequired[list[HouseRules]]


class Ledger:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def add(self, chronicle: int, entry: Entry) -> int:
        """A scene can have only one."""
        row = [chronicle, entry["kind"], entry.get("scene"), json.dumps(entry)]
        with transaction(self.connection):
            return self.connection.execute("INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?)", row).lastrowid or 0

    def get(self, chronicle: int, id: int) -> Entry | None:
        return self._select("chronicle = ? AND id = ?", [chronicle, id]).get(id)

    def latest(self, chronicle: int, most: int = ALL) -> dict[int, Entry]:
        """By id, newest first."""
        return self._select("chronicle = ? ORDER BY id DESC LIMIT ?", [chronicle, most])

    def history(self, chronicle: int) -> list[Entry]:
        """Oldest first, without the rolls."""
        return list(self._select("chronicle = ? AND kind != 'roll' ORDER BY id", [chronicle]).values())

    def has_set_aside(self, scene: int) -> bool:
        return bool(self._select("scene = ? AND kind = 'set_aside'", [scene]))

    def latest_rolls(self, chronicle: int, most: int) -> dict[int, Entry]:
        return self._select("chronicle = ? AND kind = 'roll' ORDER BY id DESC LIMIT ?", [chronicle, most])

    def since(self, chronicle: int, id: int) -> list[Entry]:
        return list(self._select("chronicle = ? AND id > ? ORDER BY id DESC", [chronicle, id]).values())

    def _select(self, condition: str, values: list[object]) -> dict[int, Entry]:
        rows = self.connection.execute(f"SELECT id, body FROM ledger WHERE {condition}", values)
        return {id: json.loads(body) for id, body in rows}

    def delete(self, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM ledger WHERE id = ?", [id])
