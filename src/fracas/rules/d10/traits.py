"""Attributes, Abilities, the pairs of them that make a pool, and the table of generations."""

from typing import Final

PHYSICAL: Final = ["strength", "dexterity", "stamina"]
ATTRIBUTES: Final = [
    *PHYSICAL,
    "charisma",
    "manipulation",
    "appearance",
    "perception",
    "intelligence",
    "wits",
]
SKILLS: Final = [
    *["animal_ken", "crafts", "drive", "etiquette", "firearms"],
    *["larceny", "melee", "performance", "stealth", "survival"],
]
ABILITIES: Final = [
    *["alertness", "athletics", "awareness", "brawl", "empathy", "expression", "intimidation", "leadership"],
    *["streetwise", "subterfuge", *SKILLS, "academics", "computer", "finance", "investigation", "law"],
    *["medicine", "occult", "politics", "science", "technology"],
]
VIRTUES: Final = ["conscience", "self_control", "courage"]
WITH_RULES: Final = ["celerity", "fortitude", "potence", "protean"]
DISCIPLINES: Final = [
    *[*WITH_RULES, "animalism", "auspex", "chimerstry", "dementation", "dominate", "necromancy", "obfuscate"],
    *["obtenebration", "presence", "quietus", "serpentis", "thaumaturgy", "vicissitude"],
]

# Blood, blood a turn and the highest trait.
GENERATIONS: Final = {
    13: (10, 1, 5),
    12: (11, 1, 5),
    11: (12, 1, 5),
    10: (13, 1, 5),
    9: (14, 2, 5),
    8: (15, 3, 5),
    7: (20, 4, 6),
    6: (30, 6, 7),
    5: (40, 8, 8),
    4: (50, 10, 9),
}


class Traits:
    def __init__(self, dots: dict[str, int], attribute: str, ability: str) -> None:
        self.attribute: Final = attribute
        self.ability: Final = ability
        self.attribute_dots: Final = dots.get(attribute, 0)
        self.ability_dots: Final = dots.get(ability, 0)
        self.dice: Final = self.attribute_dots + self.ability_dots
        self.strong: Final = attribute == "strength"
        self.dexterous: Final = attribute == "dexterity"
        self.hardy: Final = attribute == "stamina"
        self.unskilled: Final = ability in SKILLS and not self.ability_dots
