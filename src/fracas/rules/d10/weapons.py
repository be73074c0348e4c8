"""A way of attacking, worked out once from the sheet."""

from typing import Final

from fracas.engine.shapes import GearData, SheetData
from fracas.rules.d10.traits import Traits

BASHING: Final = 0
LETHAL: Final = 1
AGGRAVATED: Final = 2
HARMS: Final = ["bashing", "lethal", "aggravated"]

# What did the damage, which decides whether armour helps.
ORDINARY: Final = 0
CLAWS_OR_FANGS: Final = 1
ENERGY: Final = 2

YARDS_A_DOT: Final = 5
NO_RATE: Final = 100


class Attack:
    """An action together with its weapon. For a manoeuvre, `figures` stands in for the weapon."""

    def __init__(self, kind: str, traits: Traits, figures: GearData, slot: int = -1) -> None:
        self.kind: Final = kind
        self.item: Final = str(figures.get("name", ""))
        self.traits: Final = traits
        self.slot: Final = slot
        self.gun: Final = bool(figures.get("type") == "firearm")
        self.thrown: Final = kind == "throw"
        self.ranged: Final = self.gun or self.thrown
        self.armed: Final = slot >= 0
        self.burst: Final = kind == "burst"
        self.many: Final = kind == "spray" or kind == "strafe"
        self.automatic: Final = self.many or kind == "full_auto"
        self.bite: Final = kind == "bite"
        self.claw: Final = kind == "claw"
        self.holds: Final = kind == "clinch" or kind == "hold"
        self.plain: Final = kind in ("strike", "kick", "claw", "shoot", "burst", "full_auto", "throw")

        self.damage: Final = int(figures.get("damage", 0))
        self.harm: Final = HARMS.index(figures.get("harm", "lethal"))
        self.cause: Final = (
            CLAWS_OR_FANGS if self.bite or self.claw else ENERGY if figures.get("energy") else ORDINARY
        )
        self.difficulty: Final = int(figures.get("difficulty", 6))
        self.impact: Final = int(figures.get("impact", 2))
        self.parry: Final = int(figures.get("parry", 0))
        self.stake: Final = bool(figures.get("stake"))
        self.range: Final = int(figures.get("range", 0 if self.thrown else 25))
        self.scope: Final = bool(figures.get("scope"))
        self.rate: Final = int(figures.get("rate", NO_RATE))
        self.magazine: Final = magazine(figures)
        self.reload_turns: Final = int(figures.get("reload_turns", 1))


def magazine(weapon: GearData) -> int:
    usual = 1 if weapon.get("type") == "thrown" else 30 if weapon.get("modes") else 15
    return int(weapon.get("rounds", usual))


def weapon_attacks(spec: SheetData, on_many: str) -> list[Attack]:
    """`on_many` is the edition's name for full auto over an area."""
    dots: dict[str, int] = spec["traits"]
    attacks: list[Attack] = []
    for slot, weapon in enumerate(spec["weapons"]):
        if weapon["type"] == "firearm":
            kinds = (
                ["shoot"]
                + ["burst"] * ("burst" in weapon["modes"])
                + ["full_auto", on_many] * ("auto" in weapon["modes"])
            )
            attacks += [Attack(kind, Traits(dots, "dexterity", "firearms"), weapon, slot) for kind in kinds]
        elif weapon["type"] == "thrown":
            attacks.append(Attack("throw", Traits(dots, "dexterity", "athletics"), weapon, slot))
        else:
            attacks.append(Attack("strike", Traits(dots, "dexterity", "melee"), weapon, slot))
    return attacks


def can_make(spec: SheetData, manoeuvre: str) -> bool:
    if manoeuvre == "claw":
        return bool(spec["disciplines"].get("protean", 0) >= 2)
    return manoeuvre != "bite" or bool(spec["kind"] == "vampire")


class FireMode:
    """What a way of firing adds to the dice, and to the difficulty."""

    def __init__(self, dice: int, difficulty: int) -> None:
        self.dice: Final = dice
        self.difficulty: Final = difficulty


SINGLE_SHOT: Final = FireMode(0, 0)
