"""Ten-sided dice with pairs of 10s, and the Hunger dice among them."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.dice import Dice, Total

# A tally is five counts, each in a field of its own.
COUNT: Final = 127
HIT: Final = 1
TEN: Final = 1 << 7
HUNGER_HIT: Final = 1 << 14
HUNGER_TEN: Final = 1 << 21
HUNGER_ONE: Final = 1 << 28

MOST_REROLLED: Final = 3

# What a roll shows besides its successes.
PAIR: Final = 1
MESSY: Final = 2
BESTIAL: Final = 4
BLANK: Final = 8
EVERY_FEATURE: Final = PAIR | MESSY | BESTIAL | BLANK
# What else a contest has to say of one side.
REROLLED: Final = 16
TOO_SLOW: Final = 32
NAMED: Final = 64
EMPTIED: Final = 128

# The counts in the tally of one or two `OblivionDice`.
CLEAN_PASS: Final = 1
STAINED_PASS: Final = 4
CLEAN_FAIL: Final = 16
STAINED_FAIL: Final = 64


def ordinary_hits(tally: i64) -> i64:
    return tally & COUNT


def ordinary_tens(tally: i64) -> i64:
    return tally >> 7 & COUNT


def successes(tally: i64) -> i64:
    return (tally & COUNT) + (tally >> 14 & COUNT) + (_tens(tally) & ~1)


def features(tally: i64) -> i64:
    found = BESTIAL if tally >= HUNGER_ONE else 0
    if _tens(tally) > 1:
        return found | (PAIR | MESSY if tally >> 21 & COUNT else PAIR)
    return found if successes(tally) else found | BLANK


def _tens(tally: i64) -> i64:
    return (tally >> 7 & COUNT) + (tally >> 21 & COUNT)


def verdict(shown: int, won: bool) -> str:
    if won:
        return "messy_critical" if shown & MESSY else "critical" if shown & PAIR else "success"
    return "bestial_failure" if shown & BESTIAL else "total_failure" if shown & BLANK else "failure"


class HungerDice(Dice):
    """Exact odds tell rolls apart by their successes and by the features that are `relevant`."""

    def __init__(self, relevant: int) -> None:
        super().__init__(
            [0] * 5 + [HIT] * 4 + [HIT + TEN],
            [HUNGER_ONE] + [0] * 4 + [HUNGER_HIT] * 4 + [HUNGER_HIT + HUNGER_TEN],
        )
        self.relevant: Final = relevant

    def successes(self, tally: int) -> int:
        return successes(tally)

    def merge_key(self, tally: int) -> int:
        return successes(tally) << 4 | features(tally) & self.relevant


class RerollableDice(HungerDice):
    """A reroll picks a few ordinary dice, so it also matters how many of each sort there are to pick.

    So does what the 10s that are left could still make: a pair, a further pair, or a Messy Critical.
    """

    def merge_key_in(self, tally: int, plain: int) -> int:
        hits, tens, all_tens = ordinary_hits(tally), ordinary_tens(tally), _tens(tally)
        key = self.merge_key(tally)
        for count in (plain - hits, hits - tens, tens):
            key = key * (MOST_REROLLED + 1) + min(count, MOST_REROLLED)
        key = key * (MOST_REROLLED + 3) + min(all_tens, MOST_REROLLED + 2)
        return (key * 2 + all_tens % 2) * 2 + (all_tens > tens)


class OblivionDice(Dice):
    """A Rouse check on which a 1 or a 10 is a Stain. Each of the four results is counted apart."""

    def __init__(self) -> None:
        super().__init__([STAINED_FAIL] + [CLEAN_FAIL] * 4 + [CLEAN_PASS] * 4 + [STAINED_PASS])

    def successes(self, tally: int) -> int:
        return (tally & 3) + (tally >> 2 & 3)

    def merge_key(self, tally: int) -> int:
        return tally


TEST: Final = HungerDice(PAIR | MESSY | BESTIAL)
CONTEST: Final = HungerDice(PAIR)
SUCCESSES: Final = HungerDice(0)
REROLLABLE: Final = RerollableDice(0)
REROLLABLE_TEST: Final = RerollableDice(BESTIAL)
OBLIVION_ROUSE: Final = OblivionDice()
ROUSE: Final = Dice([0] * 5 + [1] * 5)
D10: Final = Total(10)
