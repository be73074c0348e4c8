"""The rulings of ours that can decide a fight, for a forecast to own up to."""

from fracas.engine.ruleset import Ruling
from fracas.engine.shapes import EncounterData


def _is_armour_up_against_fangs(encounter: EncounterData) -> bool:
    cast = encounter["combatants"]
    armoured = {spec["side"] for spec in cast if spec.get("armor")}
    return any(spec["kind"] not in ("mortal", "ghoul") and armoured - {spec["side"]} for spec in cast)


RULINGS = [
    Ruling(
        "armor_soaks_claws", False, "armour is no help against claws and fangs", _is_armour_up_against_fangs
    )
]
