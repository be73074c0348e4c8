"""Rolls that stand alone, with no fight around them."""

from collections.abc import Callable

from fracas.engine.combatant import stand_in
from fracas.engine.fields import Choice, Field, Number, Switch
from fracas.engine.pool import MOST_DICE
from fracas.engine.ruleset import Trial
from fracas.engine.shapes import Flags
from fracas.engine.table import Table
from fracas.rules.d10 import beast, dice
from fracas.rules.d10.downtime import degeneration

Readings = Callable[[Flags, bool], list[dice.Reading]]

ROLL: list[Field] = [
    Number("pool", "How many dice.", 1, MOST_DICE, required=True),
    Number("difficulty", "The least face that succeeds.", 2, 10, default=dice.USUAL),
    Switch("specialty", "A specialty applies to the 10s."),
    Switch("willpower", "Willpower buys a success that cannot be cancelled."),
]
FRENZY: list[Field] = [
    Number("virtue", "Self-Control, or Courage against fire and sun.", required=True),
    Choice("provocation", "What provokes it.", list(beast.PROVOCATIONS), default="physical_provocation"),
    Number("blood", "Blood left, which caps the dice.", 0, 50, default=10),
]
CONSCIENCE = Number("conscience", "Conscience, or a Path's Conviction.", required=True)


def trials(readings: Readings, house: list[Field]) -> list[Trial]:
    """`readings` goes by the flags of the `house` rules, and by whether a specialty applies."""

    def rolled(table: Table, size: int, difficulty: int, automatic: int, read: list[dice.Reading]) -> int:
        pool = table.pool(stand_in(), "test", dice.D10)
        pool.base("pool", size)
        pool.difficulty, pool.automatic = difficulty, automatic
        return dice.roll(table, pool, read)

    def roll(table: Table, asked: Flags) -> tuple[int, str]:
        read = readings(asked, asked["specialty"])
        return dice.verdict(rolled(table, asked["pool"], asked["difficulty"], int(asked["willpower"]), read))

    def frenzy(table: Table, asked: Flags) -> tuple[int, str]:
        state, difficulty = beast.PROVOCATIONS[asked["provocation"]]
        size = beast.virtue_dice(asked["virtue"], asked["blood"])
        successes = max(0, rolled(table, size, difficulty, 0, readings(asked, False)))
        return successes, "mastered" if successes >= beast.TO_MASTER else "holding_on" if successes else state

    def degenerate(table: Table, asked: Flags) -> tuple[int, str]:
        pool = table.pool(stand_in(), "degeneration", dice.D10)
        pool.base("conscience", asked["conscience"])
        pool.difficulty = degeneration.DIFFICULTY
        successes = max(0, dice.roll(table, pool, readings(asked, False)))
        return successes, "kept" if successes else "lost"

    return [
        Trial("roll", "A roll against a difficulty.", [*ROLL, *house], roll),
        Trial("frenzy", "The first roll against frenzy or Rötschreck.", [*FRENZY, *house], frenzy),
        Trial("degeneration", "Keeping Humanity after a sin.", [CONSCIENCE, *house], degenerate),
    ]
