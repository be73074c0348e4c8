"""The tags that V5 adds to those of every ruleset, and its kinds of harm."""

from typing import Final

from fracas.engine.entries import tags

# Of a wound.
UNHALVED: Final = tags.OWN
HALVED: Final = tags.OWN << 1
FALL: Final = tags.OWN << 2
ELECTRICITY: Final = tags.OWN << 3
# Of a weapon.
SILVER: Final = tags.OWN << 4
BLADE: Final = tags.OWN << 5
PIERCING: Final = tags.OWN << 6
VENOM: Final = tags.OWN << 7
FLASH: Final = tags.OWN << 8
BLAST: Final = tags.OWN << 9
GRANTED: Final = tags.OWN << 10
# Of a roll.
SURPRISE: Final = tags.OWN << 11
FURY: Final = tags.OWN << 12
TERROR: Final = tags.OWN << 13
SKILL: Final = tags.OWN << 14
DISCIPLINE: Final = tags.OWN << 15
READING: Final = tags.OWN << 16
HOLDING: Final = tags.OWN << 17
ESCAPING: Final = tags.OWN << 18

TARGET_GHOUL: Final = tags.OWN_TARGET
TARGET_ANIMAL: Final = tags.OWN_TARGET << 1
TARGET_WEREWOLF: Final = tags.OWN_TARGET << 2
TARGET_GHOST: Final = tags.OWN_TARGET << 3
TARGET_CORPSE: Final = tags.OWN_TARGET << 4
TARGET_LIVING: Final = tags.OWN_TARGET << 5
TARGET_ELDER: Final = tags.OWN_TARGET << 6
TARGET_UNREADY: Final = tags.OWN_TARGET << 7
TARGET_WARY: Final = tags.OWN_TARGET << 8
TARGET_FAMULUS: Final = tags.OWN_TARGET << 9
TARGET_HUNGRY: Final = tags.OWN_TARGET << 10

TAGS: Final = tags.all_but("soak", "damage_roll") | {
    "willpower": tags.WILLPOWER,
    "total_failure": tags.TOTAL_FAILURE,
    "paid": tags.PAID,
    "halved": HALVED,
    "fall": FALL,
    "electricity": ELECTRICITY,
    "silver": SILVER,
    "blade": BLADE,
    "piercing": PIERCING,
    "venom": VENOM,
    "flash": FLASH,
    "blast": BLAST,
    "granted": GRANTED,
    "surprise": SURPRISE,
    "fury": FURY,
    "terror": TERROR,
    "skill": SKILL,
    "discipline": DISCIPLINE,
    "reading": READING,
    "holding": HOLDING,
    "escaping": ESCAPING,
    "target_ghoul": TARGET_GHOUL,
    "target_animal": TARGET_ANIMAL,
    "target_werewolf": TARGET_WEREWOLF,
    "target_ghost": TARGET_GHOST,
    "target_corpse": TARGET_CORPSE,
    "target_living": TARGET_LIVING,
    "target_elder": TARGET_ELDER,
    "target_unready": TARGET_UNREADY,
    "target_wary": TARGET_WARY,
    "target_famulus": TARGET_FAMULUS,
    "target_hungry": TARGET_HUNGRY,
}

KINDS: Final = {
    "vampire": tags.TARGET_VAMPIRE,
    "ghoul": tags.TARGET_MORTAL | TARGET_LIVING | TARGET_GHOUL,
    "mortal": tags.TARGET_MORTAL | TARGET_LIVING,
    "animal": tags.TARGET_MORTAL | TARGET_LIVING | TARGET_ANIMAL,
    "werewolf": TARGET_LIVING | TARGET_WEREWOLF,
    "ghost": TARGET_GHOST,
    "corpse": TARGET_CORPSE,
}

HARMS: Final = {
    "superficial": 0,
    "unhalved": UNHALVED,
    "aggravated": tags.AGGRAVATED,
    "fire": tags.AGGRAVATED | tags.FIRE,
    "sunlight": tags.AGGRAVATED | tags.SUNLIGHT,
    "fall": FALL,
    "electricity": ELECTRICITY,
    "willpower": tags.WILLPOWER,
    "aggravated_willpower": tags.WILLPOWER | tags.AGGRAVATED,
}
