"""Dice as data. Each face scores a number, and a roll's tally is the sum of its scores.

A ruleset packs several counts into one score (successes, tens, ones), and reads them back from the
tally. Real faces, sampling and exact odds all come from that one list of scores.
"""

from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.stream import SPAN, Stream

BAND_BITS: Final = 23
SEARCH: Final = 128
# The most dice whose tables are kept. Tables grow by a further power of the count with each different score.
TABULATED_WITH_FEW_SCORES: Final = 30
TABULATED_WITH_MANY_SCORES: Final = 20
FEW_SCORES: Final = 3
MOST_LARGE_POOLS: Final = 128


class Distribution:
    """Every tally of some number of like dice, with the number of ways to roll it."""

    def __init__(self, ways: dict[int, int]) -> None:
        self.ways: Final = ways
        self.tallies: list[int] = []
        self.limits: list[int] = []
        self.starts = b""

    def draw(self, stream: Stream) -> int:
        if not len(self.starts):
            self._index()
        drawn = stream.next()
        at: i64 = self.starts[drawn >> BAND_BITS]
        if at >= SEARCH:
            at -= SEARCH
            while self.limits[at] <= drawn:
                at += 1
        return self.tallies[at]

    def _index(self) -> None:
        """Share the stream's span out among the tallies, in whole numbers so that every machine agrees.

        The likeliest come first. For each band of the span, `starts` has the place of the one tally in it, or
        else `SEARCH` plus the place from which to search.
        """
        total = sum(self.ways.values())
        so_far = 0
        tallies: list[int] = []
        limits: list[int] = []
        for fewer, tally in sorted([(-ways, tally) for tally, ways in self.ways.items()]):
            so_far -= fewer
            tallies.append(tally)
            limits.append(so_far * SPAN // total)
        self.tallies = tallies
        self.limits = limits
        starts: list[int] = []
        at = 0
        for band in range(SPAN >> BAND_BITS):
            while limits[at] <= band << BAND_BITS:
                at += 1
            alone = at < SEARCH and limits[at] >= band + 1 << BAND_BITS
            starts.append(at if alone else SEARCH + min(at, SEARCH - 1))
        self.starts = bytes(starts)


class Die:
    """One kind of die: `scores[0]` is what a 1 is worth. No score is negative.

    The distributions of up to `most_tabulated` dice are kept. A larger one is worked out each time.
    """

    def __init__(self, scores: list[int]) -> None:
        self.scores: Final = scores
        few = len(set(scores)) <= FEW_SCORES
        self.most_tabulated: i64 = TABULATED_WITH_FEW_SCORES if few else TABULATED_WITH_MANY_SCORES
        self.distributions: list[Distribution] = [Distribution({0: 1})]

    def distribution(self, count: i64) -> Distribution:
        return self.distributions[count] if count < len(self.distributions) else self._extend_to(count)

    def _extend_to(self, count: int) -> Distribution:
        if count > self.most_tabulated:
            return Distribution(repeat_ways(self._ways(), count))
        distributions = self.distributions
        while len(distributions) <= count:
            distributions = distributions + [Distribution(add_ways(distributions[-1].ways, self._ways()))]
            self.distributions = distributions  # swapped whole, so that another thread never sees half a list
        return distributions[count]

    def _ways(self) -> dict[int, int]:
        return {score: self.scores.count(score) for score in self.scores}

    def faces_for(self, tally: int, count: int, stream: Stream) -> list[int]:
        """Random faces that add up to a tally which was drawn without them."""
        faces: list[int] = []
        for left in range(count - 1, -1, -1):
            drawn = int(stream.next()) * self.distribution(left + 1).ways[tally] // SPAN
            for face, score in enumerate(self.scores, 1):
                drawn -= self.distribution(left).ways.get(tally - score, 0)
                if drawn < 0:
                    faces.append(face)
                    tally -= score
                    break
        return faces


def add_ways(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    both: dict[int, int] = {}
    for tally, ways in first.items():
        for other, other_ways in second.items():
            both[tally + other] = both.get(tally + other, 0) + ways * other_ways
    return both


def repeat_ways(one: dict[int, int], count: int) -> dict[int, int]:
    """As `add_ways` over so many dice, without working out any smaller pool.

    It is J. C. P. Miller's recurrence for the coefficients of a power of a polynomial.
    """
    least = min(one)
    steps = [(score - least, ways) for score, ways in one.items() if score != least]
    found: dict[int, int] = {}
    sums = {0: 0}
    waiting = [0]
    while waiting:
        above: int = heappop(waiting)
        total = sums.pop(above)
        ways: int = total // (above * one[least]) if above else one[least] ** count
        if not ways:
            continue
        found[above + least * count] = ways
        for step, step_ways in steps:
            if above + step not in sums:
                sums[above + step] = 0
                heappush(waiting, above + step)
            sums[above + step] += (count * step - above) * step_ways * ways
    return found


@mypyc_attr(allow_interpreted_subclasses=True)
class Dice:
    """How a pool is read. Its last few dice may be `marked`, and score differently.

    As it stands, the tally is the count of successes. Subclass it to pack in more. Dice with
    `signs` are thrown by hand, and those name their faces.
    """

    def __init__(self, scores: list[int], marked_scores: list[int] | None = None) -> None:
        self.sides: Final = len(scores)
        self.plain: Final = Die(scores)
        self.marked: Final = Die(marked_scores or scores)
        self.signs: list[str] = []
        self._chances: dict[int, list[tuple[int, float]]] = {}

    def successes(self, tally: int) -> int:
        return tally

    def outcome(self, tally: int, automatic: int) -> str:
        """A word for a result that needs one whatever it was rolled against, such as a botch."""
        return ""

    def merge_key(self, tally: int) -> int:
        """Equal for tallies that the rules cannot tell apart, which exact odds then merge."""
        return self.gist(tally)

    def gist(self, tally: int) -> int:
        """The other name of `merge_key`, which a plug-in may override instead."""
        return tally

    def merge_key_in(self, tally: int, plain: int) -> int:
        """As `merge_key`, for a reading that also goes by how many `plain` dice the pool has."""
        return self.merge_key(tally)

    def reduced(self, tally: int) -> int:
        """A tally that the rules cannot tell from this one, whatever further dice are added to both."""
        return tally

    def tally(self, faces: list[int], marked: int) -> int:
        plain = len(faces) - marked
        return sum((self.plain if at < plain else self.marked).scores[f - 1] for at, f in enumerate(faces))

    def chances(self, size: int, marked: int) -> list[tuple[int, float]]:
        """One tally for each merge key, with the probability of that key."""
        if size > self.plain.most_tabulated:
            return _chances_of_large_pool(self, size, marked)
        key = size << 16 | marked
        if key not in self._chances:
            self._chances[key] = self._merge(size, marked)
        return self._chances[key]

    def _merge(self, size: int, marked: int) -> list[tuple[int, float]]:
        examples: dict[int, int] = {}
        ways: dict[int, int] = {}
        others = self.marked.distribution(marked).ways
        for plain, plain_ways in self.plain.distribution(size - marked).ways.items():
            for other, other_ways in others.items():
                key = self.merge_key_in(plain + other, size - marked)
                examples[key] = plain + other
                ways[key] = ways.get(key, 0) + plain_ways * other_ways
        total = sum(ways.values())
        return [(examples[key], count / total) for key, count in ways.items()]


@lru_cache(maxsize=MOST_LARGE_POOLS)
def _chances_of_large_pool(dice: Dice, size: int, marked: int) -> list[tuple[int, float]]:
    return dice._merge(size, marked)


@mypyc_attr(allow_interpreted_subclasses=True)
class Total(Dice):
    """Dice that are added up, as for initiative."""

    def __init__(self, sides: int) -> None:
        super().__init__(list(range(1, sides + 1)))

    def outcome(self, tally: int, automatic: int) -> str:
        return "total"
