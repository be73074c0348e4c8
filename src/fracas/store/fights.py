"""Fights, stored a move at a time so that the five-thousandth input costs what the first did."""

import hashlib
import json
import sqlite3
from typing import NamedTuple, NotRequired, TypedDict

from fracas.play import saves
from fracas.play.fight import LiveFight
from fracas.play.journal import Move
from fracas.play.save_shapes import SavedFight
from fracas.store.database import ALL, now, transaction

# How many of a cast a list shows.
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
    kind: NotRequired[str]
    """That of a scene between fights."""


class ListedFight(FightSummary):
    id: int


class Place(NamedTuple):
    """Where a scene belongs. An aftermath `follows` its fight."""

    chronicle: int | None = None
    follows: int | None = None


NOWHERE = Place()


class Fights:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def summaries(self, chronicle: int | None = None, most: int = ALL) -> list[ListedFight]:
        """The latest fights of a chronicle, or the latest scenes that belong to none."""
        return self._summaries(
            "chronicle IS ? AND kind = 'fight' ORDER BY id DESC LIMIT ?", [chronicle, most]
        )

    def summary(self, id: int) -> ListedFight:
        return self._summaries("id = ?", [id])[0]

    def _summaries(self, condition: str, values: list[object]) -> list[ListedFight]:
        rows = self.connection.execute(
            f"SELECT id, summary FROM fights JOIN heads ON fight = id WHERE {condition}", values
        )
        summaries: dict[int, FightSummary] = {id: json.loads(summary) for id, summary in rows}
        return [{"id": id, **summary} for id, summary in summaries.items()]

    def scenes_of(self, chronicle: int) -> list[tuple[int, int | None, str]]:
        """Oldest first: each one's id, that which it follows, and when it was last played."""
        query = (
            "SELECT id, follows, summary FROM fights JOIN heads ON fight = id WHERE chronicle = ? ORDER BY id"
        )
        rows = self.connection.execute(query, [chronicle])
        return [(id, follows, json.loads(summary)["changed"]) for id, follows, summary in rows]

    def place_of(self, id: int) -> Place:
        row = self.connection.execute("SELECT chronicle, follows FROM fights WHERE id = ?", [id]).fetchone()
        return Place(*row) if row else NOWHERE

    def add(self, fight: LiveFight, place: Place = NOWHERE, changed: str = "") -> int:
        plan = fight.head.downtime
        row = [
            saves.VERSION,
            json.dumps(fight.encounter),
            plan["kind"] if plan and place.chronicle else "fight",
            *place,
        ]
        query = "INSERT INTO fights (version, encounter, kind, chronicle, follows) VALUES (?, ?, ?, ?, ?)"
        with transaction(self.connection):
            id = self.connection.execute(query, row).lastrowid or 0
            self._write(id, fight, fight.journal.moves, changed)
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

    def saved(self, id: int) -> SavedFight | None:
        """As it was stored, in the version of that day."""
        query = "SELECT version, encounter, head FROM fights JOIN heads ON fight = id WHERE id = ?"
        row = self.connection.execute(query, [id]).fetchone()
        if row is None:
            return None
        version, encounter, head = row
        bodies = self.connection.execute("SELECT body FROM moves WHERE fight = ? ORDER BY serial", [id])
        moves = [json.loads(body) for (body,) in bodies]
        return saves.assemble(json.loads(encounter), json.loads(head), moves, version)

    def bring_up_to_date(self, id: int, version: int, fight: LiveFight) -> None:
        """Once it has been read from that `version`, since the moves that follow will be of today's."""
        if version < saves.VERSION:
            with transaction(self.connection):
                row = [saves.VERSION, json.dumps(fight.encounter), id]
                self.connection.execute("UPDATE fights SET version = ?, encounter = ? WHERE id = ?", row)
                self._write(id, fight, fight.journal.moves)

    def delete(self, id: int) -> None:
        with transaction(self.connection):
            self.connection.execute("DELETE FROM fights WHERE id = ?", [id])

    def _write(self, id: int, fight: LiveFight, moves: list[Move], changed: str = "") -> None:
        scene = fight.scene
        names = (who.profile.spec.get("group", who.profile.name) for who in scene.combatants)
        summary: FightSummary = {
            "name": fight.encounter["name"],
            "rules": fight.ruleset.name,
            "turn": scene.turn,
            "over": scene.over,
            "winner": scene.winning_side(),
            "changed": changed or now(),
            "cast": list(dict.fromkeys(names))[:MOST_NAMED],
        }
        if fight.head.downtime:
            summary["kind"] = fight.head.downtime["kind"]
        head = [id, json.dumps(saves.write_head(fight)), json.dumps(summary)]
        self.connection.execute("INSERT OR REPLACE INTO heads VALUES (?, ?, ?)", head)
        rows = [
            (id, move.serial, json.dumps(saves.write_move(move), separators=(",", ":"))) for move in moves
        ]
        self.connection.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", rows)


def _digest(request: str) -> bytes:
    return hashlib.blake2s(request.encode(), digest_size=16).digest()
