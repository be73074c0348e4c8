"""What an entry's `when` and `unless` can test. A roll or a wound is described by one integer of these bits."""

from collections.abc import Mapping
from typing import Final

# What a roll or a wound is part of.
ATTACK: Final = 1 << 0
DEFENCE: Final = 1 << 1
POWER: Final = 1 << 2
SOAK: Final = 1 << 3
DAMAGE_ROLL: Final = 1 << 4
FRENZY: Final = 1 << 5

# What is rolled.
PHYSICAL: Final = 1 << 6
SOCIAL: Final = 1 << 7
MENTAL: Final = 1 << 8
STRENGTH: Final = 1 << 9
DEXTERITY: Final = 1 << 10
STAMINA: Final = 1 << 11

# The manner of an attack. A defence has those of the attack that it meets.
UNARMED: Final = 1 << 12
MELEE: Final = 1 << 13
RANGED: Final = 1 << 14
CLOSE: Final = 1 << 15
BITE: Final = 1 << 16
GRAPPLE: Final = 1 << 17

# What is special about a wound.
PULLED: Final = 1 << 18
CRITICAL: Final = 1 << 19
AGGRAVATED: Final = 1 << 20
FIRE: Final = 1 << 21
SUNLIGHT: Final = 1 << 22
INTANGIBLE: Final = 1 << 23
WILLPOWER: Final = 1 << 24

# How a power's roll went, and what its outcomes have done so far.
TOTAL_FAILURE: Final = 1 << 25
PAID: Final = 1 << 26
AGAIN: Final = 1 << 27

# Whom it is aimed at.
TARGET_VAMPIRE: Final = 1 << 28
TARGET_MORTAL: Final = 1 << 29
TARGET_HELD: Final = 1 << 30
TARGET_ALLY: Final = 1 << 31

OWN_TARGET: Final = 1 << 32
"""The first of 11 bits that a ruleset may use for tags of its own that describe a target."""
OWN: Final = 1 << 43
"""The first of 19 bits that it may use for any others."""

MANNER: Final = UNARMED | MELEE | RANGED | CLOSE | BITE | GRAPPLE
TARGET: Final = OWN - TARGET_VAMPIRE
ONLY_OUTCOMES: Final = TOTAL_FAILURE | PAID | AGAIN
ONLY_ROLLS: Final = DEFENCE | SOAK | DAMAGE_ROLL | FRENZY | STRENGTH | DEXTERITY | STAMINA
ONLY_WOUNDS: Final = PULLED | CRITICAL | AGGRAVATED | FIRE | SUNLIGHT | INTANGIBLE | WILLPOWER
# A modifier touches these rolls only if its `when` names them.
REFLEXIVE: Final = SOAK | DAMAGE_ROLL | FRENZY
# At most one of each of these holds at a time.
EXCLUSIVE: Final = [
    ATTACK | DEFENCE,
    DEFENCE | REFLEXIVE,
    PHYSICAL | SOCIAL | MENTAL,
    STRENGTH | DEXTERITY | STAMINA,
    UNARMED | MELEE | RANGED | BITE,
    FIRE | SUNLIGHT,
    TARGET_VAMPIRE | TARGET_MORTAL,
]

TAGS: Final = {
    "attack": ATTACK,
    "defence": DEFENCE,
    "power": POWER,
    "soak": SOAK,
    "damage_roll": DAMAGE_ROLL,
    "frenzy": FRENZY,
    "physical": PHYSICAL,
    "social": SOCIAL,
    "mental": MENTAL,
    "strength": STRENGTH,
    "dexterity": DEXTERITY,
    "stamina": STAMINA,
    "unarmed": UNARMED,
    "melee": MELEE,
    "ranged": RANGED,
    "close": CLOSE,
    "bite": BITE,
    "grapple": GRAPPLE,
    "pulled": PULLED,
    "critical": CRITICAL,
    "aggravated": AGGRAVATED,
    "fire": FIRE,
    "sunlight": SUNLIGHT,
    "intangible": INTANGIBLE,
    "target_vampire": TARGET_VAMPIRE,
    "target_mortal": TARGET_MORTAL,
    "target_held": TARGET_HELD,
    "target_ally": TARGET_ALLY,
    "again": AGAIN,
}


def mask(names: list[str], known: Mapping[str, int]) -> int:
    bits = 0
    for name in names:
        bits |= known[name]
    return bits


def of_trait(name: str) -> int:
    """The tag that a pool has for being built on this trait, if any."""
    return TAGS.get(name, 0) & (STRENGTH | DEXTERITY | STAMINA)


def all_but(*names: str) -> dict[str, int]:
    """The shared tags, less those that a ruleset never sets."""
    return {name: bit for name, bit in TAGS.items() if name not in names}
