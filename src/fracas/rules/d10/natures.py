"""The entries that a sheet has for being what it is: its kind, its clan and its faith."""

from typing import Final

from fracas.engine.shapes import SheetData

BY_KIND: Final = {
    "werewolf": ["werewolf_flesh", "war_form", "berserk_recovery", "shake_it_off"],
    "ghost": ["incorporeal"],
    "corpse": ["dead_flesh", "mindless"],
    "shadow": ["shadow_limb", "mindless"],
}
# With the dots of True Faith that bring each.
FAITH: Final = {"ward_off": 1, "steadfast": 1, "shield_of_faith": 2, "pure_mind": 4, "prayer": 5}


def brought(spec: SheetData) -> list[str]:
    keys = [key for key, dots in FAITH.items() if spec.get("true_faith", 0) >= dots]
    if spec["kind"] == "vampire" and "clan" in spec:
        keys.append(f"{spec['clan']}_weakness")
    return keys + BY_KIND.get(spec["kind"], [])
