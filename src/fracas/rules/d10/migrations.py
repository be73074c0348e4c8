"""A combatant of an older saved fight, in today's attributes."""

from fracas.engine.shapes import Attributes, SheetData
from fracas.engine.snapshot import in_force_data


def _from_version_1(stored: Attributes, sheet: SheetData, turn: int) -> Attributes:
    kept = dict(stored)
    in_force = [in_force_data("feral_claws")] if kept.pop("claws", False) else []
    if kept.pop("potence_in", -1) == turn:
        in_force.append(in_force_data("potence_surge", turns=1))
    return kept | {"in_force": in_force} if in_force else kept


MIGRATIONS = {1: _from_version_1}
