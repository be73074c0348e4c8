"""A way of attacking, worked out once from the sheet."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.entries.parts import outcomes_of
from fracas.engine.entries.power import Power
from fracas.engine.shapes import GearData
from fracas.rules.d10.harms import BASHING, CLAWS_OR_FANGS, ENERGY, HARMS, SILVER
from fracas.rules.d10.power_tags import BLAST, BLUNT, TAGS, WOODEN
from fracas.rules.d10.traits import Traits, pool_of

YARDS_A_DOT: Final = 5
NO_RATE: Final = 100
# By the type of weapon, what goes with Dexterity.
ABILITY_FOR: Final = {"melee": "melee", "firearm": "firearms", "thrown": "athletics", "unarmed": "brawl"}


class Attack:
    """An action together with its weapon. For a manoeuvre, `figures` stands in for the weapon.

    `slot` is the weapon's place among the sheet's. One that a power gives `needs` that power to be in force.
    `manoeuvre` is the place of its figures in an edition that keeps them among the options, or -1.
    One that is `lobbed` is as hard to throw at any distance, and does not carry beyond its Range.
    """

    def __init__(self, kind: str, traits: Traits, figures: GearData, slot: int = -1) -> None:
        self.kind: Final = kind
        self.item: Final = str(figures.get("name", ""))
        self.traits: Final = traits
        self.slot: Final = slot
        self.manoeuvre: Final = int(figures.get("manoeuvre", -1))
        self.needs: Power | None = None
        self.gun: Final = bool(figures.get("type") == "firearm")
        self.thrown: Final = kind == "throw"
        self.ranged: Final = self.gun or self.thrown
        self.melee: Final = bool(figures.get("type") == "melee")
        self.armed: Final = slot >= 0
        self.burst: Final = kind == "burst"
        self.many: Final = kind == "spray" or kind == "strafe"
        self.automatic: Final = self.many or kind == "full_auto"
        self.bite: Final = kind == "bite"
        self.claw: Final = kind == "claw"
        self.holds: Final = kind == "clinch" or kind == "hold"
        self.only_holds: Final = kind == "hold"
        self.disarms: Final = kind == "disarm"
        self.plain: Final = kind in ("strike", "kick", "claw", "shoot", "burst", "full_auto", "throw")

        self.blast: Final = bool(figures.get("blast"))
        self.harm: Final = str(figures.get("harm", "lethal"))
        self.harmless: Final = self.harm == "none"
        self.lobbed: Final = self.thrown and (self.blast or self.harmless)

        close = tags.MELEE if self.melee else tags.BITE if self.bite else tags.UNARMED
        grapple = tags.GRAPPLE if self.holds or kind == "tackle" else 0
        manner = tags.RANGED if self.ranged else tags.CLOSE | close | grapple
        harm = 0 if self.harmless else HARMS[self.harm]
        natural = self.bite or self.claw or (figures.get("type") == "unarmed" and harm == tags.AGGRAVATED)
        cause = ENERGY if figures.get("energy") else CLAWS_OR_FANGS if natural else 0
        self.tags: Final = tags.ATTACK | tags.PHYSICAL | manner | cause | harm | _make_of(figures, harm)
        self.on_hit: Final = outcomes_of(figures, "on_hit", TAGS)
        self.frightens: Final = any(each.kind == "frenzy" for each in self.on_hit)
        self.damage: Final = int(figures.get("damage", 0))
        self.difficulty: Final = int(figures.get("difficulty", 6))
        self.impact: Final = int(figures.get("impact", 2))
        self.parry: Final = int(figures.get("parry", 0))
        self.stake: Final = bool(figures.get("stake"))
        self.range: Final = int(figures.get("range", 0 if self.thrown else 25))
        self.scope: Final = bool(figures.get("scope"))
        self.rate: Final = int(figures.get("rate", NO_RATE))
        self.magazine: Final = magazine(figures)
        self.reload_turns: Final = int(figures.get("reload_turns", 1))


def is_wooden(weapon: GearData) -> bool:
    return bool(weapon.get("wooden") or weapon.get("stake"))


def _make_of(weapon: GearData, harm: int) -> int:
    blunt = weapon.get("type") == "melee" and (is_wooden(weapon) or harm == BASHING)
    made = WOODEN * is_wooden(weapon) | SILVER * bool(weapon.get("silver"))
    return made | BLUNT * blunt | BLAST * bool(weapon.get("blast"))


def magazine(weapon: GearData) -> int:
    usual = 1 if weapon.get("type") == "thrown" else 30 if weapon.get("modes") else 15
    return int(weapon.get("rounds", usual))


def is_ranged(weapon: GearData) -> bool:
    return weapon["type"] in ("firearm", "thrown")


def pool_for(dots: dict[str, int], weapon: GearData) -> Traits:
    return pool_of(
        dots, [str(part) for part in weapon.get("pool", ["dexterity", ABILITY_FOR[weapon["type"]]])]
    )


def attacks_with(dots: dict[str, int], weapon: GearData, slot: int, on_many: str) -> list[Attack]:
    """`on_many` is the edition's name for full auto over an area."""
    kinds = ["throw" if weapon["type"] == "thrown" else "strike"]
    if weapon["type"] == "firearm":
        modes = weapon["modes"]
        kinds = ["shoot"] + ["burst"] * ("burst" in modes) + ["full_auto", on_many] * ("auto" in modes)
    return [Attack(kind, pool_for(dots, weapon), weapon, slot) for kind in kinds]


class FireMode:
    """What a way of firing adds to the dice, and to the difficulty."""

    def __init__(self, dice: int, difficulty: int) -> None:
        self.dice: Final = dice
        self.difficulty: Final = difficulty


SINGLE_SHOT: Final = FireMode(0, 0)
