"""Bringing the moves of an older saved fight up to date. Each ruleset says how its own combatants have changed."""

from fracas.engine.errors import FieldError
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import Attributes, EncounterData
from fracas.play.save_shapes import SavedHead, SavedMove


def migrate(
    ruleset: Ruleset, encounter: EncounterData, head: SavedHead, moves: list[SavedMove], version: int
) -> list[SavedMove]:
    """From this version to the next. The moves given are left as they are."""
    rule = ruleset.migrations.get(version)
    if rule is None:
        return moves

    def moved(stored: Attributes, seat: int, scene: Attributes) -> Attributes:
        sheets = encounter["combatants"] + scene["newcomers"]
        return rule(stored, sheets[seat], scene["turn"])

    migrated: list[SavedMove] = []
    latest: Attributes = {}
    for at, move in enumerate(moves):
        checkpoint, changes = move["checkpoint"], move["changes"]
        if move.get("undone") and move["serial"] not in head["redoable"]:
            # It can never stand again, and the checkpoint on which it rests may be gone.
            migrated.append(move)
            continue
        try:
            if checkpoint is not None:
                latest = checkpoint["scene"]
                cast = [moved(each, seat, latest) for seat, each in enumerate(checkpoint["combatants"])]
                checkpoint = {"scene": latest, "combatants": cast}
            scene = latest | changes["scene"]
            changed = {seat: moved(each, int(seat), scene) for seat, each in changes["combatants"].items()}
        except (LookupError, TypeError, ValueError):
            raise FieldError(("moves", at), "its combatants cannot be read.") from None
        changes = changes | {"combatants": changed}
        migrated.append(move | {"checkpoint": checkpoint, "changes": changes, "migrated": True})
    return migrated
