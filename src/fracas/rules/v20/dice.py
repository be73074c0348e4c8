"""A botch is a 1 with no success at all, and a specialty doubles its 10s."""

from typing import Final

from fracas.rules.d10.dice import (
    BOTCH_IF_NO_SUCCESS,
    CANCEL,
    DOUBLE,
    DOUBLE_UNLESS_CANCELLED,
    IGNORED,
    SINGLE,
    ladder,
)

PLAIN: Final = ladder(BOTCH_IF_NO_SUCCESS, SINGLE)
SPECIALTY: Final = {
    "half": ladder(BOTCH_IF_NO_SUCCESS, DOUBLE),
    "whole": ladder(BOTCH_IF_NO_SUCCESS, DOUBLE_UNLESS_CANCELLED),
}
DAMAGE: Final = ladder(IGNORED, SINGLE)
CANCELLED_DAMAGE: Final = ladder(CANCEL, SINGLE)
