"""Attributes, Skills, and the pairs of them that make a pool."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.shapes import SheetData
from fracas.rules.v5.options import ARENAS, MENTAL, PHYSICAL
from fracas.rules.v5.power_tags import SKILL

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
MENTAL_DISCIPLINES: Final = ["animalism", "auspex", "dominate", "obfuscate", "presence"]
ALCHEMY: Final = "thin_blood_alchemy"
OTHER_TRAITS: Final = ["willpower", "true_faith", "distillation"]
# The Attribute that each way of distilling rolls.
DISTILLATIONS: Final = {"bottled": "intelligence", "in_the_body": "stamina", "in_a_mortal": "manipulation"}
ARENA_TAGS: Final = [tags.PHYSICAL, tags.SOCIAL, tags.MENTAL]


def dots_of(spec: SheetData) -> dict[str, int]:
    """An alchemist's formulae can copy any Discipline, so Alchemy stands in for those that they lack."""
    disciplines: dict[str, int] = spec["disciplines"]
    if alchemy := disciplines.get(ALCHEMY, 0):
        disciplines = {name: disciplines.get(name) or alchemy for name in DISCIPLINES}
    dots: dict[str, int] = spec["traits"] | disciplines
    dots["true_faith"] = spec.get("true_faith", 0)
    return dots


class Traits:
    """An Attribute and what goes with it.

    A simple foe has one pool in place of both, named `simple`: an exceptional one, or that of the arena.
    A Willpower pool is counted as it is rolled.
    """

    def __init__(self, spec: SheetData, attribute: str, skill: str, arena: int) -> None:
        dots = dots_of(spec)
        pools: dict[str, int] = spec.get("pools", {})
        counted = attribute.isdecimal() or attribute == "willpower"
        simple = (
            "" if counted else skill if skill in pools else ARENAS[arena] if ARENAS[arena] in pools else ""
        )
        self.arena: Final = arena
        self.physical: Final = arena == PHYSICAL
        self.attribute: Final = "dice" if attribute.isdecimal() else attribute
        self.skill: Final = "dice" if skill.isdecimal() else skill
        self.simple: Final = simple
        self.of_willpower: Final = attribute == "willpower"
        self.attribute_dots: Final[i64] = pools[simple] if simple else _dots(dots, attribute)
        self.skill_dots: Final[i64] = 0 if simple else _dots(dots, skill)
        self.dice: Final[i64] = self.attribute_dots + self.skill_dots
        self.plain: Final = not simple and not self.of_willpower
        self.dexterous: Final = attribute == "dexterity"
        self.discipline: Final = skill in DISCIPLINES or attribute in DISCIPLINES
        self.tags: Final[i64] = (
            ARENA_TAGS[arena] | tags.of_trait(attribute) | (SKILL if skill in SKILLS else 0)
        )


def arena_of(attribute: str) -> int:
    return ATTRIBUTES.index(attribute) // 3


def pool_of(spec: SheetData, parts: list[str]) -> Traits:
    """The pool that a power or a weapon names. Its Attribute gives its arena, or failing that its Skill."""
    distilled = DISTILLATIONS[spec.get("distillation", "bottled")]
    first, second = attribute_first([distilled if part == "distillation" else part for part in parts])
    if first == "willpower":
        return Traits(spec, first, second, MENTAL)
    if first in ATTRIBUTES:
        return Traits(spec, first, second, arena_of(first))
    return Traits(spec, first, second, SKILLS.index(first) // 9 if first in SKILLS else PHYSICAL)


def attribute_first(parts: list[str]) -> tuple[str, str]:
    """The second is empty for a pool of one trait."""
    ordered = sorted(parts, key=lambda part: (part != "willpower", part not in ATTRIBUTES)) + [""]
    return ordered[0], ordered[1]


def _dots(dots: dict[str, int], part: str) -> int:
    return int(part) if part.isdecimal() else dots.get(part, 0)
