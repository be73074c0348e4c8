"""Every way that a character has of attacking, worked out once from the sheet."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.entries.parts import outcomes_of
from fracas.engine.entries.power import Power
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.v5 import power_tags
from fracas.rules.v5.options import MENTAL, PHYSICAL, SOCIAL
from fracas.rules.v5.power_tags import HARMS, TAGS
from fracas.rules.v5.traits import ARENA_TAGS, MENTAL_SKILLS, Traits, attribute_first

BITE_DAMAGE: Final = 2

LARGE_GUN_UP_CLOSE: Final = -2
HARMLESS: Final = "none"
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

    One that a power gives `needs` that power to be in force. A `harmless` one has only its `on_hit`.
    A `plain` one is a blow, shot or argument that needs no special moment.
    """

    def __init__(
        self, spec: SheetData, kind: str, traits: Traits, weapon: GearData, needs: Power | None = None
    ) -> None:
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
        self.plain: Final = not traits.physical or kind == "strike" or kind == "shoot" or kind == "throw"
        self.damage: Final = int(weapon.get("damage", 0))
        self.close_damage: Final[int] = int(weapon.get("close_damage", self.damage))
        self.stake: Final = bool(weapon.get("stake"))
        self.piercing: Final = bool(weapon.get("piercing", gun or self.stake))
        self.blade: Final = self.melee and self.piercing and not self.stake
        self.blast: Final = bool(weapon.get("blast"))
        self.bullet: Final = (self.gun and not self.stake) or self.blast
        self.harmless: Final = bool(weapon.get("harm") == HARMLESS)
        self.harm: Final[i64] = HARMS.get("fire" if weapon.get("fire") else weapon.get("harm", ""), 0)
        self.ignores_armor: Final = bool(weapon.get("ignores_armor"))
        self.difficulty: Final[i64] = int(weapon.get("difficulty", 0))
        self.uses: Final[i64] = int(weapon.get("uses", 0))
        self.close_penalty: Final[i64] = LARGE_GUN_UP_CLOSE if gun and weapon.get("large") else 0
        self.close_traits: Final = (
            Traits(spec, "strength", "firearms", PHYSICAL) if gun and "pool" not in weapon else traits
        )
        self.on_hit: Final = outcomes_of(weapon, "on_hit", TAGS)
        self.on_total_failure: Final = outcomes_of(weapon, "on_total_failure", TAGS)
        self.needs: Final = needs
        manner = tags.RANGED if self.ranged else tags.CLOSE if self.physical else 0
        manner |= (
            tags.BITE if self.bite else tags.UNARMED if self.unarmed else tags.MELEE if self.melee else 0
        )
        edged = self.piercing and not gun and not self.stake and not self.blast
        kinds = [
            (tags.GRAPPLE, self.grapple),
            (power_tags.PIERCING, self.piercing),
            (power_tags.BLADE, edged),
            (power_tags.VENOM, (edged and not self.unarmed) or weapon.get("venom")),
            (power_tags.SILVER, weapon.get("silver")),
            (power_tags.FLASH, weapon.get("flash")),
            (power_tags.BLAST, self.blast),
            (power_tags.GRANTED, needs is not None),
        ]
        own = sum([tag for tag, holds in kinds if holds])
        self.tags: Final[i64] = tags.ATTACK | ARENA_TAGS[self.arena] | manner | own


def attacks_with(spec: SheetData, weapon: GearData, needs: Power | None = None) -> list[Attack]:
    """A weapon that names its own pool is used in just one way, and is physical whatever the traits."""
    ways = WAYS[weapon["type"]]
    if "pool" in weapon:
        first, second = attribute_first([str(part) for part in weapon["pool"]])
        ways = [(ways[0][0], first, second)]
    elif "difficulty" in weapon:
        ways = ways[:1]
    elif weapon["type"] == "melee" and weapon["two_handed"]:
        ways = [("strike", "strength", "melee")]
    return [
        Attack(spec, kind, Traits(spec, attribute, skill, PHYSICAL), weapon, needs)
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
    learning = max(MENTAL_SKILLS, key=lambda skill: Traits(spec, "intelligence", skill, MENTAL).dice)
    return attacks + [
        attack("persuade", "charisma", "persuasion", SOCIAL),
        attack("intimidate", "charisma", "intimidation", SOCIAL),
        attack("deceive", "manipulation", "subterfuge", SOCIAL),
        attack("outwit", "intelligence", learning, MENTAL),
    ]
