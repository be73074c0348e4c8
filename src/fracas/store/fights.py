"""Fights, stored a move at a time so that the five-thousandth input costs what the first did."""

import hashlib
import json
import sqlite3
from typing import NotRequired, TypedDict

from fracas.play import saves
from fracas.play.fight import LiveFight
from fracas.play.journal import Move
from fracas.store.database import now, transaction

MOST_NAMED = 8


class FightSummary(TypedDict):
    """One that was last played by an earlier version has no date, and does not say who is in it."""

    name: str
    rules: str
    turn: int
    over: bool
    winner: str | None
    changed: NotRequired[str]
    cast: NotRequired[list[str]]


class ListedFight(FightSummary):
    id: int


class Fights:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def summaries(self) -> list[ListedFight]:
        rows = self.connection.execute("SELECT fight, summary FROM heads ORDER BY fight DESC")
        summaries: dict[int, FightSummary] = {id: json.loads(summary) for id, summary in rows}
        return [{"id": id, **summary} for id, summary in summaries.items()]

    def add(self, fight: LiveFight) -> int:
        with transaction(self.connection):
            row = [saves.VERSION, json.dumps(fight.encounter)]
            id = self.connection.execute("INSERT INTO fights VALUES (NULL, ?, ?)", row).lastrowid or 0
            self._write(id, fight, fight.journal.moves)
        fight.journal.touched = []
        return id

    def update(self, id: int, fight: LiveFight, request: str = "") -> None:
        """The `request` is stored with its effect, so that a retry is known for one even after a crash."""
        with transaction(self.connection):
            self._write(id, fight, fight.journal.touched)
            if request:
                self.connection.execute("INSERT INTO requests VALUES (?, ?)", [id, _digest(request)])
        fight.journal.touched = []

    def has_done(self, id: int, request: str) -> bool:
        query = "SELECT 1 FROM requests WHERE fight = ? AND digest = ?"
        return self.connection.execute(query, [id, _digest(request)]).fetchone() is not None

    def load(self, id: int) -> LiveFight | None:
        query = "SELECT version, encounter, head FROM fights JOIN heads ON fight = id WHERE id = ?"
        row = self.connection.execute(query, [id]).fetchone()
        if row is None:
            return None
        version, encounter, head = row
        bodies = self.connection.execute("SELECT body FROM moves WHERE fight = ? ORDER BY serial", [id])
        moves = [json.loads(body) for (body,) in bodies]
        fight = saves.read(
            saves.assemble(json.loads(encounter), json.loads(head), moves, version), distrust=False
        )
        if version < saves.VERSION:
            # The moves that follow will be of today's version, and a fight has only one.
            with transaction(self.connection):
                row = [saves.VERSION, json.dumps(fight.encounter), id]
                self.connection.execute("UPDATE fights SET version = ?, encounter = ? WHERE id = ?", row)
                self._write(id, fight, fight.journal.moves)
        return fight

    def delete(self, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM fights WHERE id = ?", [id])

    def _write(self, id: int, fight: LiveFight, moves: list[Move]) -> None:
        scene = fight.scene
        names = (who.profile.spec.get("group", who.profile.name) for who in scene.combatants)
        summary: FightSummary = {
            "name": fight.encounter["name"],
            "rules": fight.ruleset.name,
            "turn": scene.turn,
            "over": scene.over,
            "winner": scene.winning_side(),
            "changed": now(),
            "cast": list(dict.fromkeys(names))[:MOST_NAMED],
        }
        head = [id, json.dumps(saves.write_head(fight)), json.dumps(summary)]
        self.connection.execute("INSERT OR REPLACE INTO heads VALUES (?, ?, ?)", head)
        rows = [
            (id, move.serial, json.dumps(saves.write_move(move), separators=(",", ":"))) for move in moves
        ]
        self.connection.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", rows)


def _digest(request: str) -> bytes:
    return hashlib.blake2s(request.encode(), digest_size=16).digest()
