"""A fight as plain data, and back. Files and the database both hold this form."""

from collections.abc import Mapping
from typing import Any

from fracas.engine import schema
from fracas.engine.errors import FracasError
from fracas.engine.fields import Number
from fracas.engine.shapes import EncounterData, Json
from fracas.play.fight import Head, LiveFight
from fracas.play.journal import Journal, Move
from fracas.play.save_shapes import SavedFight, SavedHead, SavedMove
from fracas.play.views import STORYTELLER, story, view
from fracas.rules import find_ruleset

FORMAT = "fracas-fight"
VERSION = 1


def is_save(document: Any) -> bool:
    return isinstance(document, Mapping) and document.get("format") == FORMAT


def write_head(fight: LiveFight) -> SavedHead:
    head = fight.head
    return {
        "seed": head.seed,
        "clock": head.clock,
        "prompt_ids": dict(head.prompt_ids),
        "kept_dice": list(head.kept_dice),
        "redoable": [move.serial for move in fight.journal.redoable],
    }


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
    }


def write(fight: LiveFight) -> SavedFight:
    return assemble(fight.encounter, write_head(fight), [write_move(move) for move in fight.journal.moves])


def write_position(fight: LiveFight) -> SavedFight:
    """A save with no more history than it takes to reach the open prompt."""
    standing = fight.journal.standing
    first = next(at for at in range(len(standing) - 1, -1, -1) if standing[at].checkpoint is not None)
    return assemble(
        fight.encounter, write_head(fight) | {"redoable": []}, [write_move(move) for move in standing[first:]]
    )


def assemble(
    encounter: EncounterData, head: SavedHead, moves: list[SavedMove], version: int = VERSION
) -> SavedFight:
    return {"format": FORMAT, "version": version, "encounter": encounter, "head": head, "moves": moves}


def read(document: Any, distrust: bool = True) -> LiveFight:
    """With `distrust` the whole history is looked over too, as suits a file from elsewhere."""
    if not is_save(document):
        raise FracasError("this is not a saved fight.")
    if Number("version", low=1, high=10**6).read(document.get("version"), ("version",)) > VERSION:
        raise FracasError("this fight was saved by a newer Fracas. Upgrade to open it.")
    try:
        fight = _rebuild(document)
        if distrust:
            view(fight, STORYTELLER)
            story(fight, STORYTELLER)
    except (LookupError, TypeError, ValueError, AttributeError, AssertionError, OverflowError) as error:
        raise FracasError(
            f"this saved fight is damaged ({type(error).__name__}). Use an earlier copy."
        ) from error
    return fight


def _rebuild(document: Json) -> LiveFight:
    ruleset = find_ruleset(document["encounter"]["rules"])
    head = dict(document["head"])
    moves = [Move(**move) for move in document["moves"]]
    by_serial = {move.serial: move for move in moves}
    journal = Journal(moves, [m for m in moves if not m.undone], [by_serial[n] for n in head.pop("redoable")])
    return LiveFight(ruleset, schema.read_encounter(document["encounter"], ruleset), Head(**head), journal)
