"""The flags and the moments that V5 adds to those of every ruleset."""

from typing import Final

from fracas.engine.entries.flags import OWN

IGNORES_ARMOR: Final = OWN
IGNORES_BITE_PENALTY: Final = OWN << 1
IGNORES_IMPAIRMENT: Final = OWN << 2
IGNORES_LACK_OF_COVER: Final = OWN << 3
IGNORES_MINOR_ACTIONS: Final = OWN << 4
ENGAGEMENT: Final = OWN << 5
OUTPACING: Final = OWN << 6

OUTPACED: Final = "outpaced"
AGGRAVATED_DAMAGE: Final = "aggravated_damage"
