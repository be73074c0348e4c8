"""Encounters and characters that outlive a fight."""

import json
import sqlite3
from collections.abc import Mapping
from typing import TypedDict

from fracas.engine import schema
from fracas.engine.shapes import Json, PowerData
from fracas.store.database import transaction

ENCOUNTER = "encounter"
CHARACTER = "character"


class Shelved(TypedDict):
    """`powers` are the users' own entries that a character needs. An encounter's are in its body."""

    id: int
    rules: str
    name: str
    body: Json
    powers: list[PowerData]


class Shelf:
    """An encounter is kept even while it is unfinished, so nothing here is checked."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def all(self, kind: str) -> list[Shelved]:
        rows = self.connection.execute(
            "SELECT id, rules, name, body, powers FROM shelf WHERE kind = ? ORDER BY id DESC", [kind]
        )
        return [
            {"id": id, "rules": rules, "name": name, "body": json.loads(body), "powers": json.loads(powers)}
            for id, rules, name, body, powers in rows
        ]

    def add(
        self,
        kind: str,
        rules: str,
        entries: dict[str, Json],
        powers: Mapping[str, list[PowerData]] | None = None,
    ) -> int:
        """Store all of these by name, or none, and give the last one's id. A character replaces its namesake."""
        id = None
        with transaction(self.connection):
            for name, body in entries.items():
                if kind == CHARACTER:
                    query = "DELETE FROM shelf WHERE kind = ? AND rules = ? AND name = ?"
                    self.connection.execute(query, [kind, rules, name])
                stored = map(json.dumps, [body, (powers or {}).get(name, [])])
                row = [kind, schema.VERSION, rules, name, *stored]
                id = self.connection.execute(
                    "INSERT INTO shelf VALUES (NULL, ?, ?, ?, ?, ?, ?)", row
                ).lastrowid
        return id or 0

    def replace(self, kind: str, id: int, rules: str, name: str, body: Json) -> bool:
        """False if there is nothing of that kind and id to replace."""
        query = "UPDATE shelf SET version = ?, rules = ?, name = ?, body = ? WHERE kind = ? AND id = ?"
        with transaction(self.connection):
            row = [schema.VERSION, rules, name, json.dumps(body), kind, id]
            return self.connection.execute(query, row).rowcount > 0

    def delete(self, kind: str, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM shelf WHERE kind = ? AND id = ?", [kind, id])
