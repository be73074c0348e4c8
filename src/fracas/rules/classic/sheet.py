"""A sheet, with this edition's manoeuvres. Their figures are among the options."""

from typing import Final

from fracas.engine.shapes import SheetData
from fracas.rules.d10 import traits
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.traits import Traits
from fracas.rules.d10.weapons import Attack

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
# The action, the option that has its figures, the Attribute that goes with Brawl, and the harm.
MANOEUVRES: Final = [
    ("strike", "punch", "dexterity", "lethal"),
    ("kick", "kick", "dexterity", "lethal"),
    ("claw", "claws", "dexterity", "aggravated"),
    ("bite", "bite", "dexterity", "aggravated"),
    ("clinch", "clinch", "strength", "lethal"),
    ("hold", "clinch", "strength", "lethal"),
]


def read_sheet(spec: SheetData) -> Sheet:
    brawling = [
        Attack(kind, Traits(spec["traits"], attribute, "brawl"), {"harm": harm, "manoeuvre": at})
        for at, (kind, _, attribute, harm) in enumerate(MANOEUVRES)
    ]
    return Sheet(spec, brawling, "dodge", "spray")
