"""Attributes, Skills, and the pairs of them that make a pool."""

from typing import Final

from fracas.engine.combatant import Spec
from fracas.rules.v5.options import ARENAS, PHYSICAL

ATTRIBUTES: Final = [
    *["strength", "dexterity", "stamina"],
    *["charisma", "manipulation", "composure"],
    *["intelligence", "wits", "resolve"],
]
MENTAL_SKILLS: Final = [
    *["academics", "awareness", "finance", "investigation", "medicine"],
    *["occult", "politics", "science", "technology"],
]
SKILLS: Final = [
    *["athletics", "brawl", "craft", "drive", "firearms", "larceny", "melee", "stealth", "survival"],
    *["animal_ken", "etiquette", "insight", "intimidation", "leadership"],
    *["performance", "persuasion", "streetwise", "subterfuge"],
    *MENTAL_SKILLS,
]
DISCIPLINES: Final = [
    *["animalism", "auspex", "blood_sorcery", "celerity", "dominate", "fortitude"],
    *["obfuscate", "oblivion", "potence", "presence", "protean", "thin_blood_alchemy"],
]
PHYSICAL_DISCIPLINES: Final = ["celerity", "fortitude", "potence", "protean"]


class Traits:
    """An Attribute and what goes with it. A simple foe has one pool for the arena in place of both."""

    def __init__(self, spec: Spec, attribute: str, skill: str, arena: int) -> None:
        dots: dict[str, int] = spec["traits"] | spec["disciplines"]
        simple: int = spec.get("pools", {}).get(ARENAS[arena], 0)
        self.arena: Final = arena
        self.physical: Final = arena == PHYSICAL
        self.attribute: Final = attribute
        self.skill: Final = skill
        self.simple: Final = simple > 0
        self.attribute_dots: Final = simple or dots[attribute]
        self.skill_dots: Final = 0 if simple else dots.get(skill, 0)
        self.dice: Final = self.attribute_dots + self.skill_dots
        self.dexterous: Final = attribute == "dexterity"
        self.bodily: Final = attribute in ATTRIBUTES[:3]
        self.discipline: Final = skill in DISCIPLINES


def arena_of(attribute: str) -> int:
    return ATTRIBUTES.index(attribute) // 3
