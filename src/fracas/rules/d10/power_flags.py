"""The flags, moments and endings that the d10 editions add to those of every ruleset."""

from typing import Final

from fracas.engine.entries.flags import OWN

IGNORES_ARMOR: Final = OWN
IGNORES_WOUNDS: Final = OWN << 1
CLAWS: Final = OWN << 2
BITING: Final = OWN << 3
SURPRISE: Final = OWN << 4
STAMINA_SOAK: Final = OWN << 5
PRONE: Final = OWN << 6

# Only V20 has the rules that these change.
IGNORES_COVER: Final = OWN << 7
IGNORES_DAZE: Final = OWN << 8
IGNORES_STAKING: Final = OWN << 9
BLOCKING: Final = OWN << 10

# Both have the rest.
IGNORES_POWERS: Final = OWN << 11
IGNORES_DARKNESS: Final = OWN << 12
IGNORES_MAGICAL_DARKNESS: Final = OWN << 13
IGNORES_LESSER_WOUNDS: Final = OWN << 14
IGNORES_OFF_HAND: Final = OWN << 15
KEEN_SENSES: Final = OWN << 16
FEELERS: Final = OWN << 17
MAGICAL_DARKNESS: Final = OWN << 18
SILENCE: Final = OWN << 19
EXTRA_ATTACK: Final = OWN << 20
FLIGHT: Final = OWN << 21
DOUBLE_SPEED: Final = OWN << 22
LAME: Final = OWN << 23
SHORT_LEGS: Final = OWN << 24
DOUBLE_DAMAGE: Final = OWN << 25
THIN_BLOOD: Final = OWN << 26
SLOW_HEALING: Final = OWN << 27
RISING_WOUNDED: Final = OWN << 28
NEEDS_SOIL: Final = OWN << 29
WEAK_WILL: Final = OWN << 30
HOT_TEMPER: Final = OWN << 31
NO_WILLPOWER: Final = OWN << 32
NO_HEALING: Final = OWN << 33
NO_MOVING: Final = OWN << 34
NO_SPEECH: Final = OWN << 35
NO_GAZE: Final = OWN << 36
NO_TOUCH: Final = OWN << 37
NO_APPROACH: Final = OWN << 38
BLOOD_CURSE: Final = OWN << 39

TURN_BEGINS: Final = "turn_begins"
ROLLED_ACTION: Final = "rolled_action"
LANDS_BLOW: Final = "lands_blow"
STRUCK: Final = "struck"
TARGETED: Final = "targeted"
FEEDING: Final = "feeding"
FED_ON: Final = "fed_on"
LOSING_CONTROL: Final = "losing_control"
FRENZIED: Final = "frenzied"
WOUNDED: Final = "wounded"
FELLED: Final = "felled"
DAZED: Final = "dazed"
ROLL_FAILED: Final = "roll_failed"
FATAL_ROLL: Final = "fatal_roll"
BEAUTY: Final = "beauty"
VICE: Final = "vice"
CROSS: Final = "cross"
FLASH: Final = "flash"

ACTING: Final = "acting"
INITIATIVE: Final = "initiative"
TURN_ENDS: Final = "turn_ends"
WRONGED: Final = "wronged"
