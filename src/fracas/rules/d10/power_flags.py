"""The flags that the d10 editions add to those of every ruleset."""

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
