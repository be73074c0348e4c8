"""What the two editions' icepool oracles have in common."""

import pytest
from icepool import Die, Vector, d10


def counts(dice, difficulty):
    """The successes, 1s and 10s of a pool."""
    difficulty = max(2, min(10, difficulty))
    one = d10.map(lambda face: Vector((int(face >= difficulty), int(face == 1), int(face == 10))))
    return dice @ one if dice > 0 else Die([Vector((0, 0, 0))])


def net(dice, difficulty, ten=1):
    """Successes less 1s, never below 0. `ten` is what a 10 is worth: a number, or a die."""
    difficulty = max(2, min(10, difficulty))
    one = d10.map(lambda face: -1 if face == 1 else ten if face == 10 else int(face >= difficulty))
    return floor(max(0, dice) @ one)


def floor(die):
    return die.map(lambda value: max(0, value))


def assert_same(odds, die):
    expected = {value: float(die.probability(value)) for value in die.outcomes()}
    keys = {*odds, *expected}
    assert {key: odds.get(key, 0) for key in keys} == pytest.approx(
        {key: expected.get(key, 0) for key in keys}, abs=1e-10
    )
