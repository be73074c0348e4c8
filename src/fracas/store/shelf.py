"""Encounters and characters that outlive a fight."""

import json
import sqlite3

from fracas.engine import schema
from fracas.engine.combatant import Spec
from fracas.store.database import transaction

ENCOUNTER = "encounter"
CHARACTER = "character"


class Shelf:
    """An encounter is kept even while it is unfinished, so nothing here is checked."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def all(self, kind: str) -> list[Spec]:
        rows = self.connection.execute(
            "SELECT id, rules, name, body FROM shelf WHERE kind = ? ORDER BY id DESC", [kind]
        )
        return [
            {"id": id, "rules": rules, "name": name, "body": json.loads(body)}
            for id, rules, name, body in rows
        ]

    def put(self, kind: str, rules: str, name: str, body: Spec, id: int | None = None) -> int:
        with transaction(self.connection):
            if kind == CHARACTER:
                self.connection.execute(
                    "DELETE FROM shelf WHERE kind = ? AND rules = ? AND name = ?", [kind, rules, name]
                )
            row = [id, kind, schema.VERSION, rules, name, json.dumps(body)]
            return (
                self.connection.execute(
                    "INSERT OR REPLACE INTO shelf VALUES (?, ?, ?, ?, ?, ?)", row
                ).lastrowid
                or 0
            )

    def delete(self, kind: str, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM shelf WHERE kind = ? AND id = ?", [kind, id])
