"""Attributes, Skills, and the pairs of them that make a pool."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.shapes import SheetData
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
ARENA_TAGS: Final = [tags.PHYSICAL, tags.SOCIAL, tags.MENTAL]


class Traits:
    """An Attribute and what goes with it. A simple foe has one pool for the arena in place of both."""

    def __init__(self, spec: SheetData, attribute: str, skill: str, arena: int) -> None:
        dots: dict[str, int] = spec["traits"] | spec["disciplines"]
        simple: int = spec.get("pools", {}).get(ARENAS[arena], 0) * (not attribute.isdecimal())
        self.arena: Final = arena
        self.physical: Final = arena == PHYSICAL
        self.attribute: Final = "dice" if attribute.isdecimal() else attribute
        self.skill: Final = "dice" if skill.isdecimal() else skill
        self.simple: Final = simple > 0
        self.attribute_dots: Final[i64] = simple or _dots(dots, attribute)
        self.skill_dots: Final[i64] = 0 if simple else _dots(dots, skill)
        self.dice: Final[i64] = self.attribute_dots + self.skill_dots
        self.dexterous: Final = attribute == "dexterity"
        self.discipline: Final = skill in DISCIPLINES or attribute in DISCIPLINES
        self.tags: Final = ARENA_TAGS[arena] | tags.of_trait(attribute)


def arena_of(attribute: str) -> int:
    return ATTRIBUTES.index(attribute) // 3


def pool_of(spec: SheetData, parts: list[str]) -> Traits:
    """The pool that a power or a weapon names. Its Attribute gives its arena, or failing that its Skill."""
    first, second = attribute_first(parts)
    if first in ATTRIBUTES:
        return Traits(spec, first, second, arena_of(first))
    return Traits(spec, first, second, SKILLS.index(first) // 9 if first in SKILLS else PHYSICAL)


def attribute_first(parts: list[str]) -> tuple[str, str]:
    """The second is empty for a pool of one trait."""
    ordered = sorted(parts, key=lambda part: part not in ATTRIBUTES) + [""]
    return ordered[0], ordered[1]


def _dots(dots: dict[str, int], part: str) -> int:
    return int(part) if part.isdecimal() else dots.get(part, 0)
