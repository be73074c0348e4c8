"""Chronicles, with their players and characters. Nothing here is checked."""

import json
import sqlite3
from dataclasses import dataclass, field
from typing import TypedDict

from fracas.engine import schema
from fracas.engine.shapes import HouseRules, Json, SheetData
from fracas.store.database import ALL, now, transaction

CHARACTER_COLUMNS = "id, sheet, state, player, retired, settings, glance, revision"


@dataclass
class Chronicle:
    """`night` counts those that have passed, and `scene` is the one that is open. `revision` rises with any change."""

    id: int
    rules: str
    name: str
    house: HouseRules
    night: int = 0
    scene: int | None = None
    changed: str = ""
    revision: int = 0


class StandingAnswer(TypedDict):
    action: str
    item: str


class Settings(TypedDict, total=False):
    """How their player likes to be asked."""

    pilot: str
    real_dice: bool
    standing_answers: dict[str, StandingAnswer]


@dataclass
class Character:
    """The `sheet` is what they are, and the `state` how they are. With no `player` they are an NPC.

    `glance` has their trackers ready to draw. `revision` rises with each entry of the ledger that concerns them.
    """

    id: str
    sheet: SheetData
    state: SheetData
    player: int | None = None
    retired: bool = False
    settings: Settings = field(default_factory=Settings)
    glance: Json = field(default_factory=dict)
    revision: int = 0

    @property
    def name(self) -> str:
        return str(self.sheet["name"])


class Player(TypedDict):
    id: int
    name: str


class Chronicles:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def add(self, rules: str, name: str, house: HouseRules) -> Chronicle:
        query = "INSERT INTO chronicles (version, rules, name, house, changed) VALUES (?, ?, ?, ?, ?)"
        with transaction(self.connection):
            id = self.connection.execute(
                query, [schema.VERSION, rules, name, json.dumps(house), now()]
            ).lastrowid
        return Chronicle(id or 0, rules, name, house)

    def get(self, id: int) -> Chronicle | None:
        return next(iter(self._select("WHERE id = ?", id)), None)

    def latest(self, most: int = ALL) -> list[Chronicle]:
        return self._select("ORDER BY changed DESC, id DESC LIMIT ?", most)

    def _select(self, condition: str, value: int) -> list[Chronicle]:
        query = f"SELECT id, rules, name, house, night, scene, changed, revision FROM chronicles {condition}"
        rows = self.connection.execute(query, [value])
        return [
            Chronicle(id, rules, name, json.loads(house), *rest) for id, rules, name, house, *rest in rows
        ]

    def open_scene(self, id: int) -> int | None:
        row = self.connection.execute("SELECT scene FROM chronicles WHERE id = ?", [id]).fetchone()
        return row[0] if row else None

    def save(self, chronicle: Chronicle) -> None:
        """Call it after a change to anything of the chronicle's, since screens go by its `revision`."""
        query = (
            "UPDATE chronicles SET name = ?, house = ?, night = ?, scene = ?, changed = ?, revision = revision + 1"
            " WHERE id = ?"
        )
        values = [chronicle.name, json.dumps(chronicle.house), chronicle.night, chronicle.scene, now()]
        with transaction(self.connection):
            self.connection.execute(query, [*values, chronicle.id])

    def delete(self, id: int) -> None:
        """With its scenes, encounters, characters and keys."""
        with transaction(self.connection):
            self.connection.execute("DELETE FROM chronicles WHERE id = ?", [id])

    def players(self, chronicle: int) -> list[Player]:
        rows = self.connection.execute(
            "SELECT id, name FROM players WHERE chronicle = ? ORDER BY id", [chronicle]
        )
        return [{"id": id, "name": name} for id, name in rows]

    def add_player(self, chronicle: int, name: str) -> int:
        with transaction(self.connection):
            return (
                self.connection.execute(
                    "INSERT INTO players VALUES (NULL, ?, ?)", [chronicle, name]
                ).lastrowid
                or 0
            )

    def rename_player(self, id: int, name: str) -> None:
        with transaction(self.connection):
            self.connection.execute("UPDATE players SET name = ? WHERE id = ?", [name, id])

    def delete_player(self, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM players WHERE id = ?", [id])

    def characters(self, chronicle: int) -> list[Character]:
        """In the order in which they came."""
        return self._characters("chronicle = ? ORDER BY rowid", [chronicle])

    def character(self, chronicle: int, id: str) -> Character | None:
        return next(iter(self._characters("chronicle = ? AND id = ?", [chronicle, id])), None)

    def coterie(self, chronicle: int, most: int = ALL) -> list[Character]:
        """The players' characters who are not retired."""
        condition = "chronicle = ? AND player IS NOT NULL AND NOT retired ORDER BY rowid LIMIT ?"
        return self._characters(condition, [chronicle, most])

    def played_by(self, player: int) -> list[Character]:
        """Those who are not retired."""
        return self._characters("player = ? AND NOT retired ORDER BY rowid", [player])

    def held_by(self, player: int) -> list[str]:
        """Just their ids, which is quicker."""
        query = "SELECT id FROM characters WHERE player = ? AND NOT retired ORDER BY rowid"
        return [id for (id,) in self.connection.execute(query, [player])]

    def _characters(self, condition: str, values: list[object]) -> list[Character]:
        rows = self.connection.execute(
            f"SELECT {CHARACTER_COLUMNS} FROM characters WHERE {condition}", values
        )
        return [
            Character(
                id,
                json.loads(sheet),
                json.loads(state),
                player,
                bool(retired),
                json.loads(settings),
                json.loads(glance),
                revision,
            )
            for id, sheet, state, player, retired, settings, glance, revision in rows
        ]

    def save_character(self, chronicle: int, character: Character) -> None:
        updates = ", ".join(f"{column} = excluded.{column}" for column in CHARACTER_COLUMNS.split(", ")[1:])
        query = (
            f"INSERT INTO characters (chronicle, {CHARACTER_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            f" ON CONFLICT (chronicle, id) DO UPDATE SET {updates}"
        )
        sheet, state, settings, glance = map(
            json.dumps, [character.sheet, character.state, character.settings, character.glance]
        )
        row = [
            character.id,
            sheet,
            state,
            character.player,
            character.retired,
            settings,
            glance,
            character.revision,
        ]
        with transaction(self.connection):
            self.connection.execute(query, [chronicle, *row])

    def delete_character(self, chronicle: int, id: str) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM characters WHERE chronicle = ? AND id = ?", [chronicle, id])
