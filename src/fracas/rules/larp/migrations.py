"""A combatant of an older saved fight, in today's attributes."""

from fracas.engine.shapes import Attributes, SheetData
from fracas.engine.snapshot import in_force_data


def _from_version_1(stored: Attributes, sheet: SheetData, turn: int) -> Attributes:
    """An attribute was stored only where it differed from the sheet, which may have had the claws out."""
    kept = dict(stored)
    claws, aegis = kept.pop("claws", sheet["claws"]), kept.pop("aegis", False)
    if claws or aegis or sheet["claws"]:
        kept["in_force"] = [in_force_data("feral_claws")] if claws else []
        kept["in_force"] += [in_force_data("aegis", 1)] if aegis else []
    if kept.pop("cauldron", False):
        kept["paid_ahead"] = ["cauldron_of_blood"]
    return kept


MIGRATIONS = {1: _from_version_1}
