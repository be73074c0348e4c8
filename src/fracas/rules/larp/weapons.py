"""Every way that a character has of making a challenge, worked out once from the sheet."""

from typing import Final

from fracas.engine.errors import fold
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.larp.traits import MENTAL, PHYSICAL, SOCIAL

BASHING: Final = 0
LETHAL: Final = 1
AGGRAVATED: Final = 2
HARMS: Final = ["bashing", "lethal", "aggravated"]
CLAWS: Final = "claws"


class Attack:
    """An action together with its weapon. `weapon` is empty for bare hands and for powers."""

    def __init__(self, kind: str, ability: str, weapon: GearData, category: int = PHYSICAL) -> None:
        specials: list[str] = weapon.get("specials", [])
        self.kind: Final = kind
        self.item: Final = str(weapon.get("name", ""))
        self.ability: Final = ability
        self.category: Final = category
        self.resisted_with: Final = PHYSICAL if kind == "cauldron_of_blood" else category
        self.ranged: Final = kind == "shoot" or kind == "throw"
        self.close: Final = self.resisted_with == PHYSICAL and not self.ranged
        self.hurts: Final = self.ranged or kind == "strike"
        self.unarmed: Final = kind == "strike" and not weapon
        self.claws: Final = bool(weapon.get("type") == CLAWS)
        self.bonus: Final = int(weapon.get("bonus", 0))
        self.damage: Final = int(weapon.get("damage", 1))
        self.harm: Final = HARMS.index(weapon.get("harm", "bashing"))
        self.negatives: Final = [fold(word) for word in weapon.get("negatives", [])]
        self.speed: Final = "speed" in specials
        self.staking: Final = "staking" in specials
        self.high_caliber: Final = "high_caliber" in specials
        self.point_blank: Final = "point_blank" in specials
        self.fully_automatic: Final = "fully_automatic" in specials
        self.spray_targets: Final = int(weapon["spray_targets"]) if "spray" in specials else 1
        self.spray_beyond: Final = int(weapon.get("spray_beyond", 0))


FLIGHT: Final = Attack("flee", "athletics", {})
STRUGGLE: Final = Attack("break_free", "brawl", {})
MIND: Final = Attack("mental_challenge", "intimidation", {}, MENTAL)
CHARM: Final = Attack("social_challenge", "leadership", {}, SOCIAL)
CONTEST: Final = Attack("physical_challenge", "athletics", {})
CAULDRON: Final = Attack("cauldron_of_blood", "occult", {}, MENTAL)
USES: Final = {
    "melee": ("strike", "melee"),
    "firearm": ("shoot", "firearms"),
    "thrown": ("throw", "athletics"),
}


def attacks_of(spec: SheetData, has_claws: bool) -> list[Attack]:
    attacks = [Attack(USES[weapon["type"]][0], USES[weapon["type"]][1], weapon) for weapon in spec["weapons"]]
    attacks.append(Attack("strike", "brawl", {}))
    if has_claws:
        attacks.append(
            Attack("strike", "brawl", {"name": CLAWS, "type": CLAWS, "bonus": 1, "harm": "aggravated"})
        )
    return attacks + [Attack("grapple", "brawl", {})]
