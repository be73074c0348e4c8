"""The record of a fight: every move that was made, whether or not it still stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fracas.engine.events import Event
from fracas.engine.shapes import Snapshot, SnapshotChanges
from fracas.play.records import Record, is_event

CORRECTED = "corrected"


@dataclass
class Move:
    """One input from a person, and everything that followed by itself up to the next prompt.

    If that reached a new step, `checkpoint` is the scene as the step began and `step_began` is where
    in `records` it did. `changes` turns the latest checkpoint into the scene at the prompt. Those of
    a `migrated` move mean the same as what the rules would store now, but need not be equal to it.
    """

    serial: int
    label: str
    records: list[Record]
    checkpoint: Snapshot | None
    step_began: int
    changes: SnapshotChanges
    drifted: bool = False
    undone: bool = False
    migrated: bool = False

    @property
    def replays(self) -> int | None:
        """For a correction, the serial of the move from whose checkpoint it plays everything again."""
        first = self.records[0] if self.records else None
        if (
            first is not None
            and is_event(first)
            and first["type"] == "happened"
            and first["what"] == CORRECTED
        ):
            return first["amount"]
        return None


@dataclass
class Journal:
    moves: list[Move] = field(default_factory=list)
    standing: list[Move] = field(default_factory=list)
    redoable: list[Move] = field(default_factory=list)
    touched: list[Move] = field(default_factory=list)
    """The moves added or marked since a store last emptied this list."""

    def add(self, move: Move) -> None:
        self.moves.append(move)
        self.standing.append(move)
        self.touched.append(move)
        self.redoable = []

    def copy(self) -> "Journal":
        """The lists are its own, and the moves in them are shared."""
        return Journal(list(self.moves), list(self.standing), list(self.redoable), list(self.touched))

    def last(self) -> Move | None:
        """The move that an undo would take back."""
        for at in range(len(self.standing) - 1, 0, -1):
            if not self.standing[at].drifted:
                return self.standing[at]
        return None

    def take_back(self, move: Move) -> None:
        while not move.undone:
            self._mark(self.standing.pop(), True)
        self.redoable.append(move)

    def put_back(self) -> Move:
        move = self.redoable.pop()
        self.standing.append(move)
        self._mark(move, False)
        return move

    def _mark(self, move: Move, undone: bool) -> None:
        move.undone = undone
        self.touched.append(move)

    def open_step(self) -> tuple[Snapshot, list[Record]]:
        """The latest checkpoint, and the records since."""
        tape: list[Record] = []
        for move in reversed(self.standing):
            tape = move.records[move.step_began :] + tape
            if move.checkpoint is not None:
                return move.checkpoint, tape
        raise LookupError("the journal has no checkpoint")

    def in_effect(self) -> Iterator[tuple[Move, int]]:
        """Newest first, each standing move with how many of its records no correction has replaced."""
        back_to = None
        for move in reversed(self.standing):
            if back_to is None or move.serial <= back_to:
                yield move, len(move.records) if back_to is None else move.step_began
                back_to = move.replays

    def newest_first(self) -> Iterator[tuple[str, Event]]:
        """Each event that still stands, with an id that it keeps."""
        for move, count in self.in_effect():
            for at in range(count - 1, -1, -1):
                if is_event(record := move.records[at]):
                    yield f"{move.serial}.{at}", record
