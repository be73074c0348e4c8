"""The rulings of ours that can decide a fight, for a forecast to own up to."""

from collections import Counter

from fracas.engine.ruleset import Ruling
from fracas.engine.shapes import EncounterData


def _is_anyone_mobbed(encounter: EncounterData) -> bool:
    sizes = Counter(spec["side"] for spec in encounter["combatants"])
    return not encounter["options"]["core_book"] and sizes.total() >= 3 * min(sizes.values())


def _does_anyone_not_halve(encounter: EncounterData) -> bool:
    options = encounter["options"]
    living = any(spec["kind"] in ("mortal", "ghoul", "animal") for spec in encounter["combatants"])
    return not options["core_book"] and (living or options["conflict"] != "physical")


RULINGS = [
    Ruling("outnumbered", "turn", "defences are counted afresh each turn", _is_anyone_mobbed),
    Ruling("halve_superficial", "all", "everyone halves Superficial damage", _does_anyone_not_halve),
]
