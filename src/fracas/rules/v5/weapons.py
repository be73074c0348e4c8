"""Every way that a character has of attacking, worked out once from the sheet."""

from typing import Final

from fracas.engine.combatant import Spec
from fracas.rules.v5.options import MENTAL, PHYSICAL, SOCIAL
from fracas.rules.v5.traits import MENTAL_SKILLS, Traits

CLAWS: Final = "claws"
BITE_DAMAGE: Final = 2


class Attack:
    """An action together with its weapon. `weapon` is empty for bare hands and for words."""

    def __init__(self, spec: Spec, kind: str, traits: Traits, weapon: Spec) -> None:
        gun = bool(weapon.get("type") == "firearm")
        self.kind: Final = kind
        self.item: Final[str] = weapon.get("name", "")
        self.traits: Final = traits
        self.arena: Final = traits.arena
        self.physical: Final = traits.physical
        self.gun: Final[bool] = gun
        self.ranged: Final[bool] = gun or kind == "throw"
        self.claws: Final[bool] = weapon.get("type") == CLAWS
        self.melee: Final = bool(weapon.get("type") == "melee")
        self.unarmed: Final = traits.physical and not self.ranged and not self.melee
        self.bite: Final = kind == "bite"
        self.grapple: Final = kind == "grapple"
        self.damage: Final = int(weapon.get("damage", 0))
        self.close_damage: Final[int] = int(weapon.get("close_damage", self.damage))
        self.stake: Final = bool(weapon.get("stake"))
        self.piercing: Final = bool(weapon.get("piercing", gun or self.stake))
        self.blade: Final = self.melee and self.piercing and not self.stake
        self.bullet: Final = self.gun and not self.stake
        self.fire: Final[bool] = weapon.get("fire", False)
        self.large: Final[bool] = weapon.get("large", False)
        self.close_traits: Final = Traits(spec, "strength", "firearms", PHYSICAL) if gun else traits


def attacks_of(spec: Spec, has_claws: bool) -> list[Attack]:
    """Weapons first, in the order of the sheet, then the body, then words."""

    def attack(kind: str, attribute: str, skill: str, weapon: Spec, arena: int = PHYSICAL) -> Attack:
        return Attack(spec, kind, Traits(spec, attribute, skill, arena), weapon)

    attacks: list[Attack] = []
    for weapon in spec["weapons"]:
        if weapon["type"] == "melee":
            attacks.append(
                attack("strike", "strength" if weapon["two_handed"] else "dexterity", "melee", weapon)
            )
        elif weapon["type"] == "thrown":
            attacks.append(attack("throw", "dexterity", "athletics", weapon))
        else:
            attacks.append(attack("shoot", "composure", "firearms", weapon))
            attacks.append(attack("snipe", "resolve", "firearms", weapon))
            attacks.append(attack("quick_draw", "dexterity", "firearms", weapon))
    attacks.append(attack("strike", "strength", "brawl", {}))
    if has_claws:
        claws = {"name": CLAWS, "type": CLAWS, "damage": 2, "piercing": True}
        attacks.append(attack("strike", "strength", "brawl", claws))
    attacks.append(attack("grapple", "strength", "brawl", {}))
    if spec["kind"] == "vampire":
        attacks.append(attack("bite", "strength", "brawl", {}))
    learning = max(MENTAL_SKILLS, key=lambda skill: int(spec["traits"].get(skill, 0)))
    return attacks + [
        attack("persuade", "charisma", "persuasion", {}, SOCIAL),
        attack("intimidate", "charisma", "intimidation", {}, SOCIAL),
        attack("deceive", "manipulation", "subterfuge", {}, SOCIAL),
        attack("outwit", "intelligence", learning, {}, MENTAL),
    ]
