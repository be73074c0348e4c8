"""Six-sided dice, each a success at or above the difficulty."""

from typing import Final

from fracas.engine.combatant import Combatant
from fracas.engine.dice import Dice, Total
from fracas.engine.pool import Pool
from fracas.engine.table import Table

EASIEST: Final = 2
USUAL: Final = 4
HARDEST: Final = 6
D6: Final = Total(6)
SOAK_DIFFICULTY: Final = 5


class OneIsEnough(Dice):
    def merge_key(self, tally: int) -> int:
        return min(1, tally)


def _scores(difficulty: int) -> list[int]:
    return [int(face >= difficulty) for face in range(1, 7)]


_AT: Final = [Dice(_scores(difficulty)) for difficulty in range(7)]
SOAK: Final = OneIsEnough(_scores(SOAK_DIFFICULTY))


def empty_pool(table: Table, who: Combatant, purpose: str, difficulty: int) -> Pool:
    pool = table.pool(who, purpose, _AT[difficulty])
    pool.difficulty = difficulty
    return pool


def open_pool(table: Table, who: Combatant, purpose: str, trait: str, dots: int, difficulty: int) -> Pool:
    pool = empty_pool(table, who, purpose, difficulty)
    pool.base(trait, dots)
    return pool


def fit_difficulty(pool: Pool) -> None:
    """Bring a difficulty that powers may have changed within bounds, and read the dice by it."""
    pool.difficulty = max(EASIEST, min(HARDEST, pool.difficulty))
    pool.dice = _AT[pool.difficulty]
