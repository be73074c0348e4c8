"""The rulings of ours that can decide a fight, for a forecast to own up to."""

from fracas.engine.ruleset import Ruling
from fracas.engine.shapes import EncounterData


def _is_a_side_without_vampires(encounter: EncounterData) -> bool:
    """Where every side has a Beast to fear, it cuts both ways."""
    cast = encounter["combatants"]
    with_vampires = {spec["side"] for spec in cast if spec["kind"] == "vampire"}
    return 0 < len(with_vampires) < len({spec["side"] for spec in cast})


RULINGS = [
    Ruling("virtue_tests", "called", "Virtue tests come only when called for", _is_a_side_without_vampires)
]
