"""The rulings of ours that can decide a fight, for a forecast to own up to."""

from fracas.engine.ruleset import Ruling
from fracas.engine.shapes import EncounterData


def _do_kinds_differ(encounter: EncounterData) -> bool:
    """Between those who soak alike, it cuts both ways."""
    return len({spec["kind"] for spec in encounter["combatants"]}) > 1


RULINGS = [Ruling("ones_cancel_damage", True, "1s cancel successes on damage and soak", _do_kinds_differ)]
