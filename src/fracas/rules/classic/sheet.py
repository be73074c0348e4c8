"""A sheet, with this edition's manoeuvres. Their figures are among the options."""

from typing import Final

from fracas.engine.shapes import SheetData
from fracas.rules.d10 import traits
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.traits import Traits
from fracas.rules.d10.weapons import Attack, can_make, weapon_attacks

ABILITIES: Final = [
    *traits.ABILITIES,
    "dodge",
    "acting",
    "bureaucracy",
    "linguistics",
    "music",
    "repair",
    "security",
]
MANOEUVRES: Final = [
    ("strike", "dexterity", "lethal"),
    ("kick", "dexterity", "lethal"),
    ("claw", "dexterity", "aggravated"),
    ("bite", "dexterity", "aggravated"),
    ("clinch", "strength", "lethal"),
    ("hold", "strength", "lethal"),
]


def read_sheet(spec: SheetData) -> Sheet:
    brawling = [
        Attack(kind, Traits(spec["traits"], attribute, "brawl"), {"harm": harm})
        for kind, attribute, harm in MANOEUVRES
        if can_make(spec, kind)
    ]
    return Sheet(spec, weapon_attacks(spec, "spray") + brawling, "dodge")
