"""The kinds of damage. A wound is described by tags, among which is just one of the three kinds."""

from typing import Final

from fracas.engine.entries import tags

BASHING: Final = tags.OWN
LETHAL: Final = tags.OWN << 1
AGGRAVATED: Final = tags.AGGRAVATED

# What did the damage, which decides whether armour helps.
CLAWS_OR_FANGS: Final = tags.OWN << 2
ENERGY: Final = tags.OWN << 3
UNSOAKED: Final = tags.OWN << 4

# A wound that is only believed in, and so cannot kill; a power's missile, against which armour helps.
ILLUSION: Final = tags.OWN << 5
SOLID: Final = tags.OWN << 6
SILVER: Final = tags.OWN << 7
BEFORE_SOAK: Final = tags.OWN << 8
# The extra by which a user caps an illusion.
AT_MOST: Final = "at_most"

BANE: Final = tags.FIRE | tags.SUNLIGHT
ANY_HARM: Final = BASHING | LETHAL | AGGRAVATED | BANE

MARKS: Final = ["bashing", "lethal", "aggravated"]
HARMS: Final = {
    "lethal": LETHAL,
    "bashing": BASHING,
    "aggravated": AGGRAVATED,
    "fire": AGGRAVATED | ENERGY | tags.FIRE,
    "sunlight": AGGRAVATED | ENERGY | tags.SUNLIGHT,
}
