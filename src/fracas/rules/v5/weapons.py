"""Every way that a character has of attacking, worked out once from the sheet."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.entries.power import Power, outcomes_of
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.v5.options import MENTAL, PHYSICAL, SOCIAL
from fracas.rules.v5.traits import ARENA_TAGS, MENTAL_SKILLS, Traits, attribute_first

BITE_DAMAGE: Final = 2

UNHALVED: Final = tags.OWN
TO_WILLPOWER: Final = tags.OWN << 1
HARMS: Final = {
    "superficial": 0,
    "unhalved": UNHALVED,
    "aggravated": tags.AGGRAVATED,
    "fire": tags.AGGRAVATED | tags.FIRE,
    "sunlight": tags.AGGRAVATED | tags.SUNLIGHT,
    "willpower": TO_WILLPOWER,
}
# The actions that each type of weapon allows, with their pools.
WAYS: Final = {
    "melee": [("strike", "dexterity", "melee")],
    "firearm": [
        ("shoot", "composure", "firearms"),
        ("snipe", "resolve", "firearms"),
        ("quick_draw", "dexterity", "firearms"),
    ],
    "thrown": [("throw", "dexterity", "athletics")],
    "unarmed": [("strike", "strength", "brawl")],
}


class Attack:
    """An action together with its weapon. `weapon` is empty for bare hands and for words.

    One that a power gives `needs` that power to be in force.
    """

    def __init__(self, spec: SheetData, kind: str, traits: Traits, weapon: GearData) -> None:
        gun = bool(weapon.get("type") == "firearm")
        self.kind: Final = kind
        self.item: Final[str] = weapon.get("name", "")
        self.traits: Final = traits
        self.arena: Final = traits.arena
        self.physical: Final = traits.physical
        self.gun: Final[bool] = gun
        self.ranged: Final[bool] = gun or kind == "throw"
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
        self.harm: Final = HARMS["fire" if weapon.get("fire") else weapon.get("harm", "superficial")]
        self.large: Final[bool] = weapon.get("large", False)
        self.close_traits: Final = (
            Traits(spec, "strength", "firearms", PHYSICAL) if gun and "pool" not in weapon else traits
        )
        self.on_hit: Final = outcomes_of(weapon, "on_hit")
        self.needs: Power | None = None
        manner = tags.RANGED if self.ranged else tags.CLOSE if self.physical else 0
        manner |= (
            tags.BITE if self.bite else tags.UNARMED if self.unarmed else tags.MELEE if self.melee else 0
        )
        self.tags: Final = (
            tags.ATTACK | ARENA_TAGS[self.arena] | manner | (tags.GRAPPLE if self.grapple else 0)
        )


def attacks_with(spec: SheetData, weapon: GearData) -> list[Attack]:
    """A weapon that names its own pool is used in just one way, and is physical whatever the traits."""
    ways = WAYS[weapon["type"]]
    if "pool" in weapon:
        first, second = attribute_first([str(part) for part in weapon["pool"]])
        ways = [(ways[0][0], first, second)]
    elif weapon["type"] == "melee" and weapon["two_handed"]:
        ways = [("strike", "strength", "melee")]
    return [
        Attack(spec, kind, Traits(spec, attribute, skill, PHYSICAL), weapon)
        for kind, attribute, skill in ways
    ]


def attacks_of(spec: SheetData) -> list[Attack]:
    """Weapons first, in the order of the sheet, then the body, then words."""

    def attack(kind: str, attribute: str, skill: str, arena: int = PHYSICAL) -> Attack:
        return Attack(spec, kind, Traits(spec, attribute, skill, arena), {})

    attacks = [each for weapon in spec["weapons"] for each in attacks_with(spec, weapon)]
    attacks.append(attack("strike", "strength", "brawl"))
    attacks.append(attack("grapple", "strength", "brawl"))
    if spec["kind"] == "vampire":
        attacks.append(attack("bite", "strength", "brawl"))
    learning = max(MENTAL_SKILLS, key=lambda skill: int(spec["traits"].get(skill, 0)))
    return attacks + [
        attack("persuade", "charisma", "persuasion", SOCIAL),
        attack("intimidate", "charisma", "intimidation", SOCIAL),
        attack("deceive", "manipulation", "subterfuge", SOCIAL),
        attack("outwit", "intelligence", learning, MENTAL),
    ]
