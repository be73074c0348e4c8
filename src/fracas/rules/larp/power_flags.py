"""The flags, tags and moments that live action adds to those of every ruleset."""

from typing import Final

from fracas.engine.entries import flags, tags
from fracas.rules.larp import traits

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
NEGATIVES: Final = {word: flags.OWN << 11 + at for at, word in enumerate(traits.PERSONAL_NEGATIVES)}

SPEED: Final = tags.DEXTERITY
CELERITY: Final = tags.OWN
BASHING: Final = tags.OWN << 1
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

FALLING: Final = "falling"
RETEST: Final = "retest"
