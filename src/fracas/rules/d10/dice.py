"""Ten-sided dice against a difficulty. The editions differ on botches and on a specialty's 10s."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.dice import Dice, Total
from fracas.engine.pool import Pool
from fracas.engine.table import Table

USUAL: Final = 6
HARDEST: Final = 10
BOTCH: Final = -1
D10: Final = Total(10)

# A tally is three counts, each in a field of its own.
COUNT: Final = 4095
ONE: Final = 1 << 12
TEN: Final = 1 << 24

# What 1s do.
IGNORED: Final = 0
CANCEL: Final = 1
BOTCH_IF_NO_SUCCESS: Final = 2
BOTCH_IF_MOST: Final = 3

# What 10s do.
SINGLE: Final = 0
DOUBLE: Final = 1
DOUBLE_UNLESS_CANCELLED: Final = 2
AGAIN: Final = 3

# Even from 100 dice, a chain of 10s this long is less likely than 1e-12.
LONGEST_CHAIN: Final = 15


class Reading(Dice):
    def __init__(self, difficulty: int, ones: int, tens: int) -> None:
        scores = [int(face >= difficulty) for face in range(1, 11)]
        scores[0] = ONE if ones else 0
        scores[9] += TEN if tens else 0
        super().__init__(scores)
        self.ones: Final = ones
        self.tens: Final = tens

    def successes(self, tally: int) -> int:
        ones: i64 = tally >> 12 & COUNT
        net: i64 = (tally & COUNT) - ones
        if tally >= TEN:
            if self.tens == DOUBLE:
                net += tally >> 24
            elif self.tens == DOUBLE_UNLESS_CANCELLED:
                net += max(0, (tally >> 24) - ones)
        return int(net) if net > 0 else 0

    def botched(self, tally: i64) -> bool:
        if self.ones == BOTCH_IF_MOST:
            return tally >> 12 & COUNT > tally & COUNT
        return self.ones == BOTCH_IF_NO_SUCCESS and tally >= ONE and not tally & COUNT

    def outcome(self, tally: int, automatic: int) -> str:
        settled = not automatic and not (self.tens == AGAIN and tally >= TEN)
        return "botch" if settled and self.botched(tally) else ""

    def merge_key(self, tally: int) -> int:
        if self.tens == AGAIN and tally >= TEN:
            return (tally >> 24) * TEN + (tally & COUNT) - (tally >> 12 & COUNT)
        return BOTCH if self.botched(tally) else self.successes(tally)

    def reduced(self, tally: int) -> int:
        """1s and successes go in pairs. One success stays, since a roll that had any may be no botch."""
        if tally >= TEN:
            return tally
        return tally - max(0, min(tally >> 12, (tally & COUNT) - 1)) * (ONE + 1)


def ladder(ones: int, tens: int) -> list[Reading]:
    """The same reading at each difficulty."""
    return [Reading(difficulty, ones, tens) for difficulty in range(11)]


UNCANCELLED: Final = ladder(IGNORED, SINGLE)
REROLLED_TENS: Final = ladder(IGNORED, AGAIN)


def within_bounds(difficulty: int) -> int:
    return max(2, min(HARDEST, difficulty))


def roll(table: Table, pool: Pool, readings: list[Reading]) -> int:
    """The successes, or `BOTCH`. Automatic successes cannot be cancelled."""
    difficulty = pool.difficulty
    if difficulty < 2 or difficulty > 10:
        difficulty = pool.difficulty = within_bounds(difficulty)
    reading = readings[difficulty]
    pool.dice = reading
    tally = _roll_with_tens_again(table, pool) if reading.tens == AGAIN else table.roll(pool)
    if pool.automatic:
        return max(0, reading.successes(tally) + pool.automatic)
    successes = reading.successes(tally)
    return BOTCH if not successes and reading.botched(tally) else successes


def _roll_with_tens_again(table: Table, pool: Pool) -> int:
    def further(tally: int) -> int:
        if tally < TEN:
            return tally
        return tally % TEN + _roll_again(table, pool.who, tally >> 24, pool.difficulty, 0)

    return table.roll_open_ended(pool, further)


def _roll_again(table: Table, who: Combatant, tens: int, difficulty: int, chain: int) -> int:
    def further() -> int:
        tally = table.roll_dice(who, "tens_again", REROLLED_TENS[difficulty], tens)
        return (tally & COUNT) + _roll_again(table, who, tally >> 24, difficulty, chain + 1)

    if not tens or chain == LONGEST_CHAIN:
        return 0
    return table.stage(further, ("tens", tens, difficulty, chain))


def verdict(successes: int) -> tuple[int, str]:
    return max(0, successes), "success" if successes > 0 else "botch" if successes == BOTCH else "failure"
