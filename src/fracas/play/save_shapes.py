"""The form of a saved fight."""

from typing import NotRequired, TypedDict

from fracas.engine.shapes import DowntimeData, EncounterData, Snapshot, SnapshotChanges
from fracas.play.records import KeptRoll, Record


class SavedHead(TypedDict):
    """A `Head`, and the serials of the moves that can be redone, with the next one last."""

    seed: int
    clock: int
    prompt_ids: dict[str, str]
    kept_dice: list[KeptRoll]
    redoable: list[int]
    downtime: NotRequired[DowntimeData]


class SavedMove(TypedDict):
    """The fields of a `Move`."""

    serial: int
    label: str
    records: list[Record]
    checkpoint: Snapshot | None
    step_began: int
    changes: SnapshotChanges
    drifted: NotRequired[bool]
    undone: NotRequired[bool]
    migrated: NotRequired[bool]


class SavedFight(TypedDict):
    format: str
    version: int
    encounter: EncounterData
    head: SavedHead
    moves: list[SavedMove]
