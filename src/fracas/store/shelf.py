"""Encounters and characters that outlive a fight."""

import json
import sqlite3
from dataclasses import dataclass, field
from typing import TypedDict

from fracas.engine import schema
from fracas.engine.errors import StaleAnswer
from fracas.engine.shapes import Json, PowerData
from fracas.store.database import ALL, now, transaction
from fracas.store.fights import MOST_NAMED

ENCOUNTER = "encounter"
CHARACTER = "character"


class Shelved(TypedDict):
    """`powers` are the users' own entries that a character needs. An encounter's are in its body.

    `layout` is what a page knows of it that no file holds, such as an empty side. `revision` counts its changes.
    """

    id: int
    rules: str
    name: str
    body: Json
    powers: list[PowerData]
    layout: Json
    revision: int
    changed: str | None


class Heading(TypedDict):
    """`cast` names the first few of an encounter's entries."""

    id: int
    rules: str
    name: str
    changed: str | None
    cast: list[str]
    npc: bool


@dataclass(frozen=True)
class Item:
    name: str
    body: Json
    powers: list[PowerData] = field(default_factory=list)
    layout: Json = field(default_factory=dict)
    changed: str | None = None


class Shelf:
    """An encounter is kept even while it is unfinished, so nothing here is checked."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def all(self, kind: str, chronicle: int | None = None, most: int = ALL) -> list[Shelved]:
        """Newest first, those of a chronicle or of none."""
        return self._select("chronicle IS ? AND kind = ? ORDER BY id DESC LIMIT ?", [chronicle, kind, most])

    def headings(self, kind: str, chronicle: int | None, most: int) -> list[Heading]:
        return [
            {
                "id": each["id"],
                "rules": each["rules"],
                "name": each["name"],
                "changed": each["changed"],
                "cast": _cast(each["body"].get("combatants")),
                "npc": each["layout"].get("player") is False,
            }
            for each in self.all(kind, chronicle, most)
        ]

    def chronicle_of(self, id: int) -> int | None:
        row = self.connection.execute("SELECT chronicle FROM shelf WHERE id = ?", [id]).fetchone()
        return row[0] if row else None

    def get(self, kind: str, id: int) -> Shelved | None:
        return next(iter(self._select("kind = ? AND id = ?", [kind, id])), None)

    def _select(self, condition: str, values: list[object]) -> list[Shelved]:
        query = (
            f"SELECT id, rules, name, body, powers, layout, revision, changed FROM shelf WHERE {condition}"
        )
        return [
            {
                "id": id,
                "rules": rules,
                "name": name,
                "body": json.loads(body),
                "powers": json.loads(powers),
                "layout": json.loads(layout),
                "revision": revision,
                "changed": changed,
            }
            for id, rules, name, body, powers, layout, revision, changed in self.connection.execute(
                query, values
            )
        ]

    def add(
        self, kind: str, rules: str, items: list[Item], replace: bool = True, chronicle: int | None = None
    ) -> int:
        """Store all of these or none, and give the last one's id. A character's namesake is replaced, or refuses it."""
        id = None
        with transaction(self.connection):
            query = "DELETE FROM shelf WHERE kind = ? AND rules = ? AND name = ?"
            for item in items if kind == CHARACTER else []:
                if self.connection.execute(query, [kind, rules, item.name]).rowcount and not replace:
                    raise StaleAnswer(f"a character called {item.name} is kept already.")
            for item in items:
                stored = map(json.dumps, [item.body, item.powers, item.layout])
                id = self.connection.execute(
                    "INSERT INTO shelf (kind, version, rules, name, changed, body, powers, layout, chronicle)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    [kind, schema.VERSION, rules, item.name, item.changed or now(), *stored, chronicle],
                ).lastrowid
        return id or 0

    def replace(self, kind: str, id: int, rules: str, item: Item) -> None:
        query = (
            "UPDATE shelf SET version = ?, rules = ?, name = ?, changed = ?, body = ?, layout = ?,"
            " revision = revision + 1 WHERE kind = ? AND id = ?"
        )
        stored = map(json.dumps, [item.body, item.layout])
        with transaction(self.connection):
            self.connection.execute(query, [schema.VERSION, rules, item.name, now(), *stored, kind, id])

    def delete(self, kind: str, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM shelf WHERE kind = ? AND id = ?", [kind, id])


def _cast(entries: object) -> list[str]:
    listed = entries[:MOST_NAMED] if isinstance(entries, list) else []
    return [str(each.get("name") or each.get("like") or "") for each in listed if isinstance(each, dict)]
