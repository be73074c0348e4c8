"""A combatant of an older saved fight, in today's attributes."""

from fracas.engine.shapes import Attributes, SheetData
from fracas.engine.snapshot import in_force_data

# The bits of `active`, from the lowest.
POWER_BITS = [
    *["rapid_reflexes", "fleetness", "blink", "unerring_aim", "lightning_strike"],
    *["resilience", "unswayable_mind", "toughness", "defy_bane", "flesh_of_marble", "prowess_from_pain"],
    *["lethal_body", "prowess", "fist_of_caine", "feral_weapons"],
]
ONCE_A_TURN = {"fleet_in": "fleetness/0", "marble_in": "flesh_of_marble/0"}


def _from_version_1(stored: Attributes, sheet: SheetData, turn: int) -> Attributes:
    kept = dict(stored)
    bits, bane_left = kept.pop("active", 0), kept.pop("bane_left", 0)
    active = [name for at, name in enumerate(POWER_BITS) if bits >> at & 1]
    defied = sheet["disciplines"].get("fortitude", 0) - bane_left if "defy_bane" in active else 0
    added = {
        "in_force": [in_force_data(name) for name in active],
        "used_this_turn": [token for name, token in ONCE_A_TURN.items() if kept.pop(name, -1) == turn],
        "used_this_scene": ["defy_bane/0"] * min(defied, 100),
    }
    return kept | {name: value for name, value in added.items() if value}


MIGRATIONS = {1: _from_version_1}
