"""Trait words, Abilities, Disciplines and the table of generations."""

from typing import Final, NamedTuple

PHYSICAL: Final = 0
MENTAL: Final = 1
SOCIAL: Final = 2
NO_CATEGORY: Final = 3
CATEGORIES: Final = ["physical", "mental", "social"]
# Each category's name as a power's cost or outcome.
TRAIT_SUPPLIES: Final = [f"{name}_traits" for name in CATEGORIES]
VIRTUES: Final = ["self_control", "courage"]
TRUE_FAITH: Final = "true_faith"
# What an amount can go by, besides Traits and Disciplines.
RATINGS: Final = [
    *["generation", "humanity", "blood", "willpower", "wounds", "levels_left"],
    *["traits_spent", "sun", "brujah_penalty"],
]

STRENGTH: Final = "strength"
SPEED: Final = "speed"
STYLES: Final = {
    **dict.fromkeys(["brawny", "brutal", "ferocious", "stalwart", "tough", "wiry", "potence"], STRENGTH),
    **dict.fromkeys(["agile", "dexterous", "graceful", "lithe", "nimble", "quick"], SPEED),
}
STAMINA: Final = ["enduring", "energetic", "resilient", "robust", "rugged", "steady", "tireless", "vigorous"]
WEAPON_NEGATIVES: Final = ["fragile", "heavy", "hot", "loud", "short", "slow"]
# By category.
NEGATIVES: Final = [
    [
        *["clumsy", "cowardly", "decrepit", "delicate", "docile", "flabby", "lame", "lethargic"],
        *["puny", "sickly", *WEAPON_NEGATIVES],
    ],
    [
        *["forgetful", "gullible", "ignorant", "impatient", "oblivious", "predictable", "shortsighted"],
        *["submissive", "violent", "witless"],
    ],
    [
        *["bestial", "callous", "condescending", "dull", "feral", "naive", "obnoxious", "repugnant"],
        *["shy", "tactless", "untrustworthy"],
    ],
]
LOUD: Final = "loud"
PERSONAL_NEGATIVES: Final = [word for words in NEGATIVES for word in words if word not in WEAPON_NEGATIVES]

ABILITIES: Final = [
    *["athletics", "brawl", "dodge", "firearms", "melee"],
    *["academics", "alertness", "animal_ken", "awareness"],
    *["computer", "crafts", "drive", "empathy", "etiquette", "expression", "finance", "intimidation"],
    *["investigation", "law", "leadership", "linguistics", "medicine", "occult", "performance", "politics"],
    *["repair", "science", "scrounge", "security", "stealth", "streetwise", "subterfuge", "survival"],
]
MENTAL_DISCIPLINES: Final = ["auspex", "dominate", "necromancy", "quietus", "thaumaturgy", "vicissitude"]
SOCIAL_DISCIPLINES: Final = [
    "animalism",
    "chimerstry",
    "dementation",
    "obtenebration",
    "presence",
    "serpentis",
]
DISCIPLINES: Final = [
    "celerity",
    "fortitude",
    "potence",
    "protean",
    "obfuscate",
    *MENTAL_DISCIPLINES,
    *SOCIAL_DISCIPLINES,
]

# Paths of Thaumaturgy that only live action knows, besides those of every edition.
OTHER_PATHS: Final = dict.fromkeys(["biothaumaturgy", "spirit_manipulation", "technomancy"], "thaumaturgy")

# Of anyone who has blood and is no vampire.
BODY_BLOOD: Final = 10


class Generation(NamedTuple):
    most_traits: int
    blood: int
    blood_a_turn: int
    willpower: int


GENERATIONS: Final = {
    13: Generation(10, 10, 1, 2),
    12: Generation(10, 11, 1, 2),
    11: Generation(11, 12, 1, 4),
    10: Generation(12, 13, 1, 4),
    9: Generation(13, 14, 2, 6),
    8: Generation(14, 15, 3, 6),
    7: Generation(16, 20, 5, 7),
    6: Generation(18, 30, 6, 8),
    5: Generation(20, 40, 8, 9),
    4: Generation(25, 50, 10, 10),
}


def of_generation(generation: int) -> Generation:
    """One beyond the table has the figures of the nearest."""
    return GENERATIONS[max(4, min(13, generation))]
