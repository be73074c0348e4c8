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
