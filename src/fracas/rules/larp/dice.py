"""Hand signs, and the tests that need nothing more."""

from typing import Final

from fracas.engine.combatant import Combatant
from fracas.engine.dice import Dice
from fracas.engine.pool import Pool
from fracas.engine.table import Table

WIN: Final = 1
TIE: Final = 0
LOSS: Final = -1
STATIC_DIFFICULTY: Final = 5

SIGNS: Final = ["rock", "paper", "scissors", "bomb"]
# How the sign of each row fares against the sign of each column.
AGAINST: Final = [
    [TIE, LOSS, WIN, LOSS],
    [WIN, TIE, LOSS, LOSS],
    [LOSS, WIN, TIE, WIN],
    [WIN, WIN, LOSS, TIE],
]


class Hand(Dice):
    """A tally is an index into `SIGNS`."""

    def __init__(self, signs: int) -> None:
        super().__init__(list(range(signs)))
        self.signs = SIGNS[:signs]

    def successes(self, tally: int) -> int:
        return 0


PLAIN: Final = Hand(3)
WITH_BOMB: Final = Hand(4)


def hand(table: Table, who: Combatant, bomb: bool = False) -> Pool:
    pool = table.pool(who, "throw", WITH_BOMB if bomb else PLAIN)
    pool.total = 1
    return pool


def simple_test(table: Table, who: Combatant, bomb: bool = False) -> int:
    """A bare throw against the Narrator."""
    return _staged_test(table, who, bomb) if table.asking else _throw_against_narrator(table, who, bomb)


def _staged_test(table: Table, who: Combatant, bomb: bool) -> int:
    return table.stage(lambda: _throw_against_narrator(table, who, bomb))


def _throw_against_narrator(table: Table, who: Combatant, bomb: bool) -> int:
    sign = table.throw_together([hand(table, who, bomb)])[0]
    return AGAINST[sign][table.roll_dice(who, "narrators_throw", PLAIN)]


def static_challenge(table: Table, who: Combatant, count: int, difficulty: int, bomb: bool = False) -> int:
    return simple_test(table, who, bomb) or compare(count, difficulty)


def compare(count: int, other: int) -> int:
    return WIN if count > other else LOSS if count < other else TIE
