"""A combatant of an older saved fight, in today's attributes."""

from fracas.engine.shapes import Attributes, SheetData
from fracas.engine.snapshot import in_force_data


def _from_version_1(stored: Attributes, sheet: SheetData, turn: int) -> Attributes:
    """`instinct` is dropped. It did its work in the step that bought it, and was left set into the next turn."""
    kept = {name: value for name, value in stored.items() if name not in ("claws", "instinct")}
    return kept | {"in_force": [in_force_data("claws")]} if stored.get("claws") else kept


MIGRATIONS = {1: _from_version_1}
