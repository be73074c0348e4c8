"""The rulings of ours that can decide a fight, for a forecast to own up to."""

from fracas.engine.ruleset import Ruling
from fracas.engine.shapes import EncounterData


def _can_anyone_shoot(encounter: EncounterData) -> bool:
    return any(
        each["type"] != "melee" for spec in encounter["combatants"] for each in spec.get("weapons", [])
    )


RULINGS = [Ruling("ranged_auto_defence", False, "nobody gets a free roll against a shot", _can_anyone_shoot)]
