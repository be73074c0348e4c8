"""The keys that let the Storyteller and each seat in."""

import secrets
import sqlite3
from dataclasses import dataclass

from fracas.store.database import transaction


@dataclass(frozen=True)
class Holder:
    """With no `fight`, the Storyteller. With no `seat`, that fight's shared screen."""

    fight: int | None = None
    seat: str = ""


class Keys:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def holder(self, key: str) -> Holder | None:
        row = self.connection.execute(
            "SELECT fight, seat FROM keys WHERE key = ?", [ascii(key)[1:-1]]
        ).fetchone()
        return Holder(*row) if row else None

    def seats(self, fight: int) -> list[str]:
        return [seat for (seat,) in self.connection.execute("SELECT seat FROM keys WHERE fight = ?", [fight])]

    def of(self, holder: Holder) -> str:
        query = "SELECT key FROM keys WHERE fight IS ? AND seat = ?"
        row = self.connection.execute(query, [holder.fight, holder.seat]).fetchone()
        return str(row[0]) if row else self.replace(holder)

    def replace(self, holder: Holder) -> str:
        key = secrets.token_urlsafe(18)
        with transaction(self.connection):
            self.connection.execute(
                "DELETE FROM keys WHERE fight IS ? AND seat = ?", [holder.fight, holder.seat]
            )
            self.connection.execute("INSERT INTO keys VALUES (?, ?, ?)", [key, holder.fight, holder.seat])
        return key

    def move(self, seats: list[str], old: int, new: int) -> None:
        """Make these seats' keys to one fight theirs in another, where they have none yet."""
        with transaction(self.connection):
            query = "UPDATE keys SET fight = ? WHERE fight = ? AND seat = ?"
            self.connection.executemany(query, [(new, old, seat) for seat in seats])
