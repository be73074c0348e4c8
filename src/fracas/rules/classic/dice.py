"""A botch is more 1s than successes, and a specialty rolls its 10s again."""

from typing import Final

from fracas.rules.d10.dice import AGAIN, BOTCH_IF_MOST, CANCEL, SINGLE, ladder

PLAIN: Final = ladder(BOTCH_IF_MOST, SINGLE)
SPECIALTY: Final = ladder(BOTCH_IF_MOST, AGAIN)
SOAK: Final = ladder(CANCEL, SINGLE)
