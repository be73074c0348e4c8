"""A fight as plain data, and back. Files and the database both hold this form."""

from collections.abc import Mapping
from typing import Any

from fracas.engine import schema
from fracas.engine.errors import FieldError, FracasError
from fracas.engine.fields import Number, Text
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, Json
from fracas.play.fight import Head, LiveFight
from fracas.play.journal import Journal, Move
from fracas.play.migrations import migrate
from fracas.play.save_checks import check_downtime, check_history, check_journal
from fracas.play.save_shapes import SavedFight, SavedHead, SavedMove
from fracas.play.shape_checks import check_shape
from fracas.rules import find_ruleset

FORMAT = "fracas-fight"
VERSION = 2


def is_save(document: Any) -> bool:
    return isinstance(document, Mapping) and document.get("format") == FORMAT


def write_head(fight: LiveFight) -> SavedHead:
    head = fight.head
    saved: SavedHead = {
        "seed": head.seed,
        "clock": head.clock,
        "prompt_ids": dict(head.prompt_ids),
        "kept_dice": list(head.kept_dice),
        "redoable": [move.serial for move in fight.journal.redoable],
    }
    return saved if head.downtime is None else saved | {"downtime": head.downtime}


def write_move(move: Move) -> SavedMove:
    return {
        "serial": move.serial,
        "label": move.label,
        "records": move.records,
        "checkpoint": move.checkpoint,
        "step_began": move.step_began,
        "changes": move.changes,
        "drifted": move.drifted,
        "undone": move.undone,
        "migrated": move.migrated,
    }


def write(fight: LiveFight) -> SavedFight:
    return assemble(fight.encounter, write_head(fight), [write_move(move) for move in fight.journal.moves])


def write_position(fight: LiveFight, after: int | None = None) -> SavedFight:
    """A save with no more history than it takes to reach the open prompt, or that `after` the move of this serial."""
    standing = fight.journal.standing
    if after is not None:
        standing = [move for move in standing if move.serial <= after]
    first = next(at for at in range(len(standing) - 1, -1, -1) if standing[at].checkpoint is not None)
    return assemble(
        fight.encounter, write_head(fight) | {"redoable": []}, [write_move(move) for move in standing[first:]]
    )


def assemble(
    encounter: EncounterData, head: SavedHead, moves: list[SavedMove], version: int = VERSION
) -> SavedFight:
    return {"format": FORMAT, "version": version, "encounter": encounter, "head": head, "moves": moves}


def read(document: Any, distrust: bool = True) -> LiveFight:
    """Damage is a `FracasError`, and is found before play. Anything that the rules raise is left as it is.

    The form is always checked. With `distrust` so are the contents of every move, as suits a file from elsewhere.
    """
    if not is_save(document):
        raise FracasError("this is not a saved fight.")
    version = Number("version", low=1, high=10**6).read(document.get("version"), ("version",))
    if version > VERSION:
        raise FracasError("this fight was saved by a newer Fracas. Upgrade to open it.")
    try:
        ruleset, saved = _checked(document, version, distrust)
    except FieldError as error:
        raise FracasError(
            f"this saved fight is damaged ({str(error).rstrip('.')}). Use an earlier copy."
        ) from None
    return _rebuild(ruleset, saved)


def _checked(document: Mapping[str, Any], version: int, distrust: bool) -> tuple[Ruleset, SavedFight]:
    given: Any = document.get("encounter")
    head: Any = document.get("head")
    moves: Any = document.get("moves")
    check_shape(given, Json, ("encounter",))
    check_shape(head, SavedHead, ("head",))
    check_shape(moves, list[SavedMove], ("moves",))
    ruleset = _ruleset_named(given)
    encounter = schema.read_encounter(given, ruleset)
    check_journal(head, moves)
    if "downtime" in head:
        check_downtime(ruleset, head["downtime"])
    for older in range(version, VERSION):
        moves = migrate(ruleset, encounter, head, moves, older)
    if distrust:
        check_history(ruleset, encounter, head, moves)
    return ruleset, assemble(encounter, head, moves)


def _ruleset_named(encounter: Json) -> Ruleset:
    name = Text("rules").read(encounter.get("rules"), ("encounter", "rules"))
    try:
        return find_ruleset(name)
    except FieldError as error:
        # A plug-in that is not installed is no damage.
        raise FracasError(str(error)) from None


def _rebuild(ruleset: Ruleset, saved: SavedFight) -> LiveFight:
    stored = saved["head"]
    head = Head(
        stored["seed"], stored["clock"], stored["prompt_ids"], stored["kept_dice"], stored.get("downtime")
    )
    moves = [Move(**move) for move in saved["moves"]]
    by_serial = {move.serial: move for move in moves}
    journal = Journal(moves, [m for m in moves if not m.undone], [by_serial[n] for n in stored["redoable"]])
    return LiveFight(ruleset, saved["encounter"], head, journal)
