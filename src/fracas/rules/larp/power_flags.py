"""The flags, moments and endings that live action adds to those of every ruleset."""

from typing import Final

from fracas.engine.entries import flags

IGNORES_WOUNDED: Final = flags.OWN
IGNORES_WOUNDS: Final = flags.OWN << 1
IGNORES_STAKING: Final = flags.OWN << 2
ALACRITY: Final = flags.OWN << 3
SWIFTNESS: Final = flags.OWN << 4
LEGERITY: Final = flags.OWN << 5
BOMB: Final = flags.OWN << 6
WINS_TIES: Final = flags.OWN << 7
MIGHT: Final = flags.OWN << 8
INTENSITY: Final = flags.OWN << 9
PROWESS: Final = flags.OWN << 10
# Every Negative Trait shares this one, and is told from the rest by its word in the entry.
NEGATIVE_TRAIT: Final = flags.OWN << 11
NIGHT_SIGHT: Final = flags.OWN << 12
KEEN_SENSES: Final = flags.OWN << 13
MASKED: Final = flags.OWN << 14
EXTRA_ATTACK: Final = flags.OWN << 15
FAIR_ESCAPE: Final = flags.OWN << 16
SILENCE: Final = flags.OWN << 17
FORCED_RETEST: Final = flags.OWN << 18
EXTRA_BID: Final = flags.OWN << 19
ERRATIC: Final = flags.OWN << 20
OPEN_VEIN: Final = flags.OWN << 21
BRIGHT_LIGHT: Final = flags.OWN << 22
RISES_WOUNDED: Final = flags.OWN << 23
NO_MOVING: Final = flags.OWN << 24
NO_WILLPOWER: Final = flags.OWN << 25
NO_WILLPOWER_RETEST: Final = flags.OWN << 26
NO_SOCIAL_CHALLENGES: Final = flags.OWN << 27
NO_SPEECH: Final = flags.OWN << 28
NO_GAZE: Final = flags.OWN << 29
NO_PHYSICAL_ACTIONS: Final = flags.OWN << 30
NEEDS_SOIL: Final = flags.OWN << 31

# What a power can wait for.
FALLING: Final = "falling"
RETEST: Final = "retest"
OVERCOME: Final = "overcome"
PROVOKED: Final = "provoked"
FRENZIED: Final = "frenzied"
FEEDING: Final = "feeding"
TOUCHING: Final = "touching"

# What can end one.
ACTING: Final = "acting"
ATTACKED: Final = "attacked"
USER_ATTACKS: Final = "user_attacks"
USERS_SIDE_HURTS: Final = "users_side_hurts"
HARMING: Final = "harming"
CHALLENGE: Final = "challenge"
HEALED: Final = "healed"
