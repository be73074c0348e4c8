"""The tags that the d10 editions add to those of every ruleset, besides the kinds of wound in `harms`."""

from typing import Final

from fracas.engine.entries import tags
from fracas.rules.d10.harms import BEFORE_SOAK, CLAWS_OR_FANGS, ENERGY, ILLUSION, LETHAL, SILVER, SOLID

WOODEN: Final = tags.OWN << 9
BLUNT: Final = tags.OWN << 10
BLAST: Final = tags.OWN << 11
HOLY: Final = tags.OWN << 12
RESISTING: Final = tags.OWN << 13
FEAR: Final = tags.OWN << 14
CHANCE: Final = tags.OWN << 15
SEARCHING: Final = tags.OWN << 16
REFLEXIVE: Final = tags.OWN << 17

TARGET_LIVING: Final = tags.OWN_TARGET
TARGET_ANIMAL: Final = tags.OWN_TARGET << 1
TARGET_WEREWOLF: Final = tags.OWN_TARGET << 2
TARGET_GHOST: Final = tags.OWN_TARGET << 3
TARGET_SHADOW: Final = tags.OWN_TARGET << 4
TARGET_WITH_WOOD: Final = tags.OWN_TARGET << 5
TARGET_FRENZIED: Final = tags.OWN_TARGET << 6
TARGET_UNAWARE: Final = tags.OWN_TARGET << 7
TARGET_WEAK_WILLED: Final = tags.OWN_TARGET << 8
TARGET_HOLDING: Final = tags.OWN_TARGET << 9

BY_KIND: Final = {
    "vampire": tags.TARGET_VAMPIRE,
    "ghoul": tags.TARGET_MORTAL | TARGET_LIVING,
    "mortal": tags.TARGET_MORTAL | TARGET_LIVING,
    "werewolf": TARGET_WEREWOLF | TARGET_LIVING,
    "ghost": TARGET_GHOST,
    "shadow": TARGET_SHADOW,
    "corpse": 0,
}
TAGS: Final = tags.all_but("damage_roll", "pulled", "critical", "intangible") | {
    "lethal": LETHAL,
    "claws_or_fangs": CLAWS_OR_FANGS,
    "energy": ENERGY,
    "illusion": ILLUSION,
    "solid": SOLID,
    "silver": SILVER,
    "before_soak": BEFORE_SOAK,
    "wooden": WOODEN,
    "blunt": BLUNT,
    "blast": BLAST,
    "holy": HOLY,
    "resisting": RESISTING,
    "reflexive": REFLEXIVE,
    "rotschreck": FEAR,
    "chance": CHANCE,
    "searching": SEARCHING,
    "botch": tags.TOTAL_FAILURE,
    "target_living": TARGET_LIVING,
    "target_animal": TARGET_ANIMAL,
    "target_werewolf": TARGET_WEREWOLF,
    "target_ghost": TARGET_GHOST,
    "target_shadow": TARGET_SHADOW,
    "target_with_wood": TARGET_WITH_WOOD,
    "target_frenzied": TARGET_FRENZIED,
    "target_unaware": TARGET_UNAWARE,
    "target_weak_willed": TARGET_WEAK_WILLED,
    "target_holding": TARGET_HOLDING,
}
