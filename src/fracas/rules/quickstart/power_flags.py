"""The flags that the quickstart rules add to those of every ruleset."""

from typing import Final

from fracas.engine.entries.flags import OWN

IGNORES_PAIN: Final = OWN
IGNORES_SOAK: Final = OWN << 1
SOAKS: Final = OWN << 2
SOAKS_AGGRAVATED: Final = OWN << 3
