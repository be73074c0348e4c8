"""Finding damage in a saved fight before any rule runs on it. Each check raises `FieldError`."""

from fracas.engine import downtime, schema
from fracas.engine.errors import FieldError, Path
from fracas.engine.fields import Group
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import DowntimeData, EncounterData
from fracas.play import edits
from fracas.play.records import EditRecord, Record, is_edit, is_event
from fracas.play.save_shapes import SavedHead, SavedMove
from fracas.play.snapshot_checks import LARGEST, SnapshotChecker

# JavaScript counts exactly up to here.
LATEST_CLOCK = 2**53


def check_journal(head: SavedHead, moves: list[SavedMove]) -> None:
    """The head and the moves must agree."""
    if not 0 <= head["seed"] < 2**64 or not 0 <= head["clock"] < LATEST_CLOCK:
        raise FieldError(("head",), "the seed or the clock is out of range.")
    previous = -1
    for at, move in enumerate(moves):
        if not previous < move["serial"] < head["clock"]:
            raise FieldError(("moves", at, "serial"), "it is out of order.")
        if not 0 <= move["step_began"] <= len(move["records"]):
            raise FieldError(("moves", at, "step_began"), "it is not among the records.")
        previous = move["serial"]
    if moves and (moves[0]["checkpoint"] is None or moves[0].get("undone")):
        raise FieldError(("moves", 0), "the fight has no beginning.")
    undone = {move["serial"] for move in moves if move.get("undone")}
    if len(undone.intersection(head["redoable"])) != len(head["redoable"]):
        raise FieldError(("head", "redoable"), "it names a move that cannot be redone.")


def check_downtime(ruleset: Ruleset, plan: DowntimeData) -> None:
    path = ("head", "downtime")
    if not 0 <= plan["after"] <= LARGEST or not 0 <= plan["nights"] <= downtime.MOST_NIGHTS:
        raise FieldError(path, "the count of nights is out of range.")
    if plan["kind"] == downtime.NIGHTS:
        if ruleset.downtime is None:
            raise FieldError(path, "this ruleset has no nights.")
        if Group("flags", "", ruleset.downtime.fields, "flag").read(plan["flags"], path) != plan["flags"]:
            raise FieldError(path, "a flag is missing.")


def check_history(
    ruleset: Ruleset, encounter: EncounterData, head: SavedHead, moves: list[SavedMove]
) -> None:
    """Every record and snapshot that undo and redo can reach must suit the ruleset."""
    snapshots = SnapshotChecker(ruleset, encounter, head.get("downtime"))
    redoable = set(head["redoable"])
    checkpoint = None
    for at, move in enumerate(moves):
        if move.get("undone") and move["serial"] not in redoable:
            # Drift makes a checkpoint that redo does not bring back, so what follows may rest on a lost one.
            if move.get("drifted") and any(serial < move["serial"] for serial in redoable):
                checkpoint = None
            continue
        for index, record in enumerate(move["records"]):
            _check_record(ruleset, snapshots, record, ("moves", at, "records", index))
        if move["checkpoint"] is not None:
            checkpoint = move["checkpoint"]
            snapshots.check_whole(checkpoint, ("moves", at, "checkpoint"))
        if checkpoint is not None:
            snapshots.check_changes(checkpoint, move["changes"], ("moves", at, "changes"))


def _check_record(ruleset: Ruleset, snapshots: SnapshotChecker, record: Record, path: Path) -> None:
    if is_edit(record):
        _check_edit(ruleset, snapshots, record, path)
    elif is_event(record) and record["type"] == "rolled" and len(record["faces"]) != len(record["good"]):
        raise FieldError(path, "a die is missing.")


def _check_edit(ruleset: Ruleset, snapshots: SnapshotChecker, edit: EditRecord, path: Path) -> None:
    if edit["edit"] not in edits.LOGGED_KEYS:
        raise FieldError(path, "this is no known kind of edit.")
    if edit.keys() - EditRecord.__required_keys__ != set(edits.LOGGED_KEYS[edit["edit"]]):
        raise FieldError(path, "these are not the details of this kind of edit.")
    if "values" in edit:
        trackers = Group("values", "", [*ruleset.editable_fields, *edits.COMMON_EDITABLE], "tracker")
        if trackers.read_given(edit["values"], (*path, "values")) != edit["values"]:
            raise FieldError((*path, "values"), "these are not values that can be set.")
    if "effect" in edit:
        schema.read_effect(edit["effect"], (*path, "effect"), ruleset)
    if edit["edit"] == "condition":
        book = snapshots.setup.powers
        if book is None or edit["name"] not in book.fields.conditions:
            raise FieldError((*path, "name"), "there is no such condition.")
        for each in (edits.TURNS, edits.AMOUNT):
            each.read(edit.get(each.key), (*path, each.key))
    if edit["edit"] == "sheet" and len(edit["who"]) != len(edit["combatants"]):
        raise FieldError(path, "a sheet is missing.")
    if "combatants" in edit:
        snapshots.check_sheets(edit["combatants"], (*path, "combatants"))
