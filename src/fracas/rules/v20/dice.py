"""A botch is a 1 with no success at all. What a 10 is worth is a house rule."""

from functools import cache
from typing import Final

from fracas.engine.shapes import OptionValues
from fracas.rules.d10.dice import (
    AGAIN,
    BOTCH_IF_NO_SUCCESS,
    CANCEL,
    DOUBLE,
    DOUBLE_UNLESS_CANCELLED,
    SINGLE,
    Reading,
    ladder,
)

TENS: Final = ["specialty_doubles", "specialty_again", "always_double", "always_again"]
DOUBLING: Final = {"half": DOUBLE, "whole": DOUBLE_UNLESS_CANCELLED}
CANCELLED_DAMAGE: Final = ladder(CANCEL, SINGLE)


def readings(house: OptionValues, specialty: bool) -> list[Reading]:
    """For any roll but damage and soak, under the house rules `tens` and `one_cancels_ten`."""
    tens: str = house["tens"]
    if not specialty and tens.startswith("specialty"):
        return _ladder(SINGLE)
    return _ladder(AGAIN if tens.endswith("again") else DOUBLING[house["one_cancels_ten"]])


@cache
def _ladder(tens: int) -> list[Reading]:
    return ladder(BOTCH_IF_NO_SUCCESS, tens)
