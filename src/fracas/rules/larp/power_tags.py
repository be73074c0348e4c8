"""The tags that live action adds to those of every ruleset."""

from typing import Final

from fracas.engine.entries import tags

SPEED: Final = tags.DEXTERITY
BASHING: Final = tags.OWN << 1

# Of whoever bears the power.
CELERITY: Final = tags.OWN
NIGHT_SIGHT: Final = tags.OWN << 2
KEEN_SENSES: Final = tags.OWN << 3
MASKED: Final = tags.OWN << 4
OF_THE_BEARER: Final = CELERITY | NIGHT_SIGHT | KEEN_SENSES | MASKED

# Of a weapon.
WOODEN: Final = tags.OWN << 5
BLADE: Final = tags.OWN << 6
FLAMING: Final = tags.OWN << 7
BLAST: Final = tags.OWN << 8
SILVER: Final = tags.OWN << 9
DEADLY: Final = tags.OWN << 10

# Those that a power gives itself.
THREAT: Final = tags.OWN << 11
ILLUSION: Final = tags.OWN << 12
FOOTING: Final = tags.OWN << 13
HOLY: Final = tags.OWN << 14
MENTAL_ACTION: Final = tags.OWN << 15
FROM_AFAR: Final = tags.OWN << 16
KEEPS_DRAWS: Final = tags.OWN << 17
ALL_WATCHERS: Final = tags.OWN << 18
OF_A_POWER: Final = {
    "threat": THREAT,
    "illusion": ILLUSION,
    "footing": FOOTING,
    "holy": HOLY,
    "mental_action": MENTAL_ACTION,
    "from_afar": FROM_AFAR,
    "keeps_draws": KEEPS_DRAWS,
    "all_watchers": ALL_WATCHERS,
}
# A defence has these of the attack that it meets.
MET: Final = tags.MANNER | tags.POWER | ILLUSION | FOOTING | HOLY | BLAST

TARGET_ANIMAL: Final = tags.OWN_TARGET
TARGET_WEREWOLF: Final = tags.OWN_TARGET << 1
TARGET_MINDLESS: Final = tags.OWN_TARGET << 2
TARGET_YOUNGER: Final = tags.OWN_TARGET << 3
TARGET_FRENZIED: Final = tags.OWN_TARGET << 4
TARGET_ARMED: Final = tags.OWN_TARGET << 5
TARGET_WITH_WOOD: Final = tags.OWN_TARGET << 6
TARGET_HIDDEN: Final = tags.OWN_TARGET << 7
TARGET_SOURCE: Final = tags.OWN_TARGET << 8

A_FEAT_OF_STRENGTH: Final = tags.PHYSICAL | tags.STRENGTH
# By category. The last is for a pool that has none.
CATEGORY_TAGS: Final = [tags.PHYSICAL, tags.MENTAL, tags.SOCIAL, 0]
HARM_TAGS: Final = {
    "lethal": 0,
    "bashing": BASHING,
    "aggravated": tags.AGGRAVATED,
    "fire": tags.AGGRAVATED | tags.FIRE,
    "sunlight": tags.AGGRAVATED | tags.SUNLIGHT,
}
ANY_HARM: Final = BASHING | tags.AGGRAVATED | tags.FIRE | tags.SUNLIGHT

NEVER_SET: Final = ["soak", "damage_roll", "dexterity", "stamina", "bite", "critical", "intangible"]
TAGS: Final = {
    **tags.all_but(*NEVER_SET),
    "speed": SPEED,
    "celerity": CELERITY,
    "night_sight": NIGHT_SIGHT,
    "keen_senses": KEEN_SENSES,
    "masked": MASKED,
    "wooden": WOODEN,
    "blade": BLADE,
    "flaming": FLAMING,
    "blast": BLAST,
    "silver": SILVER,
    "deadly": DEADLY,
    **OF_A_POWER,
    "paid": tags.PAID,
    "target_animal": TARGET_ANIMAL,
    "target_werewolf": TARGET_WEREWOLF,
    "target_mindless": TARGET_MINDLESS,
    "target_younger": TARGET_YOUNGER,
    "target_frenzied": TARGET_FRENZIED,
    "target_armed": TARGET_ARMED,
    "target_with_wood": TARGET_WITH_WOOD,
    "target_hidden": TARGET_HIDDEN,
    "target_source": TARGET_SOURCE,
}


def with_harm(found: int, harm: str) -> int:
    """The tags of a wound whose kind has been changed, if one is named."""
    return found & ~ANY_HARM | HARM_TAGS[harm] if harm else found
