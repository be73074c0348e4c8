"""A sheet, with this edition's manoeuvres."""

from typing import Final

from fracas.engine.shapes import SheetData
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.traits import Traits, ratings_of
from fracas.rules.d10.weapons import Attack, pool_for

# The Attribute that goes with Brawl, the difficulty, the dice added to Strength, and the harm.
MANOEUVRES: Final = {
    "strike": ("dexterity", 6, 0, "bashing"),
    "kick": ("dexterity", 7, 1, "bashing"),
    "claw": ("dexterity", 6, 1, "aggravated"),
    "bite": ("dexterity", 6, 1, "aggravated"),
    "clinch": ("strength", 6, 0, "bashing"),
    "hold": ("strength", 6, 0, "bashing"),
    "tackle": ("strength", 7, 1, "bashing"),
    "sweep": ("dexterity", 7, 0, "bashing"),
}


def read_sheet(spec: SheetData) -> Sheet:
    dots = ratings_of(spec)
    attacks: list[Attack] = []
    for kind, (attribute, difficulty, damage, harm) in MANOEUVRES.items():
        figures = {"difficulty": difficulty, "damage": damage, "harm": harm}
        attacks.append(Attack(kind, Traits(dots, attribute, "brawl"), figures))
    for slot, weapon in enumerate(spec["weapons"]):
        if weapon["type"] == "melee":
            melee = pool_for(dots, weapon)
            attacks.append(
                Attack("sweep", melee, weapon | {"difficulty": 7, "damage": 0, "harm": "bashing"}, slot)
            )
            attacks.append(Attack("disarm", melee, weapon | {"difficulty": 7}, slot))
    return Sheet(spec, attacks, "athletics", "strafe")
