"""The keys that let people in, each with its role."""

import secrets
import sqlite3
from dataclasses import astuple, dataclass
from typing import Literal

from fracas.store.database import transaction

Role = Literal["storyteller", "seat", "screen", "player", "chronicle_screen"]
SAME_HOLDER = "role = ? AND fight IS ? AND seat = ? AND chronicle IS ? AND player IS ?"


@dataclass(frozen=True)
class Holder:
    """A `seat` and a `screen` are for one fight. A `player` and a `chronicle_screen` are for one chronicle."""

    role: Role
    fight: int | None = None
    seat: str = ""
    chronicle: int | None = None
    player: int | None = None

    @property
    def is_storyteller(self) -> bool:
        return self.role == "storyteller"


THE_STORYTELLER = Holder("storyteller")


def in_fight(fight: int, seat: str) -> Holder:
    """With no `seat`, its shared screen."""
    return Holder("seat" if seat else "screen", fight, seat)


def in_chronicle(chronicle: int, player: int | None) -> Holder:
    """With no `player`, its shared screen."""
    return Holder("chronicle_screen" if player is None else "player", chronicle=chronicle, player=player)


class Keys:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def holder(self, key: str) -> Holder | None:
        query = "SELECT role, fight, seat, chronicle, player FROM keys WHERE key = ?"
        row = self.connection.execute(query, [ascii(key)[1:-1]]).fetchone()
        return Holder(*row) if row else None

    def seats(self, fight: int) -> list[str]:
        return [seat for (seat,) in self.connection.execute("SELECT seat FROM keys WHERE fight = ?", [fight])]

    def of(self, holder: Holder) -> str:
        row = self.connection.execute(f"SELECT key FROM keys WHERE {SAME_HOLDER}", astuple(holder)).fetchone()
        return str(row[0]) if row else self.replace(holder)

    def replace(self, holder: Holder) -> str:
        key = secrets.token_urlsafe(18)
        with transaction(self.connection):
            self.connection.execute(f"DELETE FROM keys WHERE {SAME_HOLDER}", astuple(holder))
            self.connection.execute(
                "INSERT INTO keys (key, role, fight, seat, chronicle, player) VALUES (?, ?, ?, ?, ?, ?)",
                [key, *astuple(holder)],
            )
        return key

    def move(self, seats: list[str], old: int, new: int) -> None:
        """Make these seats' keys to one fight theirs in another, where they have none yet."""
        with transaction(self.connection):
            query = "UPDATE keys SET fight = ? WHERE fight = ? AND seat = ?"
            self.connection.executemany(query, [(new, old, seat) for seat in seats])
