"""Adding batches of fights up, in memory that does not grow with their number."""

import math
from collections import Counter
from dataclasses import dataclass, field

from fracas.forecast.results import BatchResult
from fracas.forecast.sampler import A_DEATH, A_FALL

Z = 1.959963984540054


def interval(hits: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up near 0 and 1."""
    share, pull = hits / total, Z * Z / total
    centre = (share + pull / 2) / (1 + pull)
    reach = Z * math.sqrt(share * (1 - share) / total + pull / (4 * total)) / (1 + pull)
    return 0.0 if hits == 0 else centre - reach, 1.0 if hits == total else centre + reach


def percentile(counts: Counter[int], share: float) -> int:
    so_far, wanted = 0, share * counts.total()
    for value in sorted(counts):
        so_far += counts[value]
        if so_far >= wanted:
            return value
    return 0


@dataclass
class Tally:
    fights: int = 0
    rolls: int = 0
    endings: Counter[tuple[str | None, int]] = field(default_factory=Counter)
    first_of: dict[tuple[str | None, int], int] = field(default_factory=dict)
    rows: list[list[int]] = field(default_factory=list)
    with_a_fall: int = 0
    with_a_death: int = 0
    worst: int = 0
    worst_loss: int = -1

    def add(self, batch: BatchResult) -> None:
        endings = list(zip(batch["winners"], batch["turns"], strict=True))
        counts = Counter(endings)
        self.fights += len(endings)
        self.rolls += batch["rolls"]
        self.endings += counts
        for ending in counts:
            if ending not in self.first_of:
                self.first_of[ending] = batch["first"] + endings.index(ending)
        self.with_a_fall += sum(loss >= A_FALL for loss in batch["losses"])
        self.with_a_death += sum(loss >= A_DEATH for loss in batch["losses"])
        if (loss := max(batch["losses"])) > self.worst_loss:
            self.worst, self.worst_loss = batch["first"] + batch["losses"].index(loss), loss
        pairs = zip(self.rows, batch["rows"], strict=False)
        self.rows = [[a + b for a, b in zip(old, new, strict=True)] for old, new in pairs] or batch["rows"]

    def wins(self) -> Counter[str | None]:
        wins: Counter[str | None] = Counter()
        for (winner, _), count in self.endings.items():
            wins[winner] += count
        return wins

    def lengths(self) -> Counter[int]:
        lengths: Counter[int] = Counter()
        for (_, turns), count in self.endings.items():
            lengths[turns] += count
        return lengths

    def reach(self) -> float:
        """How far the widest of the sides' intervals runs from its share."""
        return max(
            abs(end - n / self.fights) for n in self.wins().values() for end in interval(n, self.fights)
        )

    def typical(self) -> int:
        """The first fight with the likeliest winner, at the median length of that side's wins."""
        likeliest = self.wins().most_common(1)[0][0]
        lengths = Counter({turns: n for (winner, turns), n in self.endings.items() if winner == likeliest})
        return self.first_of[likeliest, percentile(lengths, 0.5)]
