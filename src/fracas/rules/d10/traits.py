"""Attributes, Abilities, the pairs of them that make a pool, and the table of generations."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.shapes import SheetData
from fracas.rules.clans_and_paths import path_ratings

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
OF_THE_WILL: Final = [*VIRTUES, "willpower", "true_faith", "rage"]
CATEGORIES: Final = [tags.PHYSICAL, tags.SOCIAL, tags.MENTAL]
DISCIPLINES: Final = [
    *["celerity", "fortitude", "potence", "protean", "animalism", "auspex", "chimerstry", "dementation"],
    *["dominate", "necromancy", "obfuscate", "obtenebration", "presence", "quietus", "serpentis"],
    *["thaumaturgy", "vicissitude"],
]

USUAL_HUMANITY: Final = 7
USUAL_RAGE: Final = 5
# The difficulty of speaking with each kind of animal.
ANIMALS: Final = {"hunting_mammal": 6, "other_mammal": 7, "bird_of_prey": 7, "other": 8}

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


def figures_of(generation: int) -> tuple[int, int, int]:
    return GENERATIONS[max(4, min(13, generation))]


class Traits:
    """A pool: usually an Attribute and an Ability, but either may be any rating or a number of dice.

    `ability` is empty in a pool of one. `strong`, `dexterous` and `hardy` count the times that each is in it.
    """

    def __init__(self, dots: dict[str, int], attribute: str, ability: str) -> None:
        parts = [attribute, ability] if ability else [attribute]
        self.attribute: Final = "dice" if attribute.isdecimal() else attribute
        self.ability: Final = "dice" if ability.isdecimal() else ability
        self.paired: Final = len(parts) > 1
        self.attribute_dots: Final[i64] = _dots(dots, attribute)
        self.ability_dots: Final[i64] = _dots(dots, ability)
        self.dice: Final[i64] = self.attribute_dots + self.ability_dots
        self.strong: Final = parts.count("strength")
        self.dexterous: Final = parts.count("dexterity")
        self.hardy: Final = parts.count("stamina")
        self.physical: Final = any(part in PHYSICAL for part in parts)
        self.unskilled: Final = any(part in SKILLS and not _dots(dots, part) for part in parts)
        self.feels_wounds: Final = any(part not in OF_THE_WILL for part in parts)
        category = CATEGORIES[ATTRIBUTES.index(attribute) // 3] if attribute in ATTRIBUTES else 0
        self.tags: Final = category | tags.of_trait(attribute) | tags.of_trait(ability)


def _dots(dots: dict[str, int], part: str) -> int:
    return int(part) if part.isdecimal() else dots.get(part, 0)


def pool_of(dots: dict[str, int], parts: list[str]) -> Traits:
    """The pool that a power, a weapon or a contest names, with its Attribute first."""
    ordered = sorted(parts, key=lambda part: part not in ATTRIBUTES) + [""]
    return Traits(dots, ordered[0], ordered[1])


def ratings_of(spec: SheetData) -> dict[str, int]:
    """All on a sheet that a pool or an amount can name."""
    found: dict[str, int] = spec["traits"] | path_ratings(spec)
    return found | {
        "willpower": spec["willpower"],
        "generation": spec["generation"],
        "humanity": spec.get("humanity", USUAL_HUMANITY),
        "true_faith": spec.get("true_faith", 0),
        "rage": spec.get("rage", USUAL_RAGE if spec["kind"] == "werewolf" else 0),
        "wildness": ANIMALS.get(spec.get("animal", ""), 0),
    }
