"""V5's dice in `icepool`, sharing no code with the rules."""

from functools import cache

import icepool
import pytest

D10 = icepool.d10
# Successes, 10s, Hunger 10s, Hunger 1s.
ORDINARY = D10.map(lambda face: icepool.Vector([int(face >= 6), int(face == 10), 0, 0]))
HUNGRY = D10.map(
    lambda face: icepool.Vector([int(face >= 6), int(face == 10), int(face == 10), int(face == 1)])
)
NOTHING = icepool.Die([icepool.Vector([0, 0, 0, 0])])


def distribution(count, die):
    return count @ die if count else NOTHING


def score(roll):
    return roll[0] + roll[1] // 2 * 2


def verdict(roll, difficulty):
    if score(roll) >= difficulty:
        return "success" if roll[1] < 2 else "messy_critical" if roll[2] else "critical"
    return "bestial_failure" if roll[3] else "failure" if roll[0] else "total_failure"


def rolls(size, hunger):
    hunger = min(hunger, size)
    return distribution(size - hunger, ORDINARY) + distribution(hunger, HUNGRY)


@cache
def successes(size):
    return rolls(size, 0).map(score, star=False)


def rerolled(size, hunger):
    ordinary = size - hunger
    again = distribution(ordinary, ORDINARY).map(
        lambda r: distribution(min(3, ordinary - r[0]), ORDINARY) + r, star=False
    )
    return (again + distribution(hunger, HUNGRY)).map(score, star=False)


def chances(die):
    return pytest.approx({value: ways / die.denominator() for value, ways in die.items() if ways}, abs=1e-12)
