"""Encounters and characters that outlive a fight."""

import json
import sqlite3
from dataclasses import dataclass, field
from typing import TypedDict

from fracas.engine import schema
from fracas.engine.errors import StaleAnswer
from fracas.engine.shapes import Json, PowerData
from fracas.store.database import now, transaction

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


@dataclass(frozen=True)
class Item:
    name: str
    body: Json
    powers: list[PowerData] = field(default_factory=list)
    layout: Json = field(default_factory=dict)


class Shelf:
    """An encounter is kept even while it is unfinished, so nothing here is checked."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def all(self, kind: str) -> list[Shelved]:
        return self._select("kind = ? ORDER BY id DESC", [kind])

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

    def add(self, kind: str, rules: str, items: list[Item], replace: bool = True) -> int:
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
                    "INSERT INTO shelf (kind, version, rules, name, changed, body, powers, layout)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    [kind, schema.VERSION, rules, item.name, now(), *stored],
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
