"""Finding the best of many plans on a budget: all play the same fights, and the worse half drop out each round.

Work is counted in rolls and turns, never in time, so a seed gives the same answer on any machine.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from fracas.forecast import workers
from fracas.forecast.plans import Plan
from fracas.forecast.results import FALLS, QUITS, BatchResult
from fracas.forecast.workers import BatchRequest, Workers

FEWEST_FIGHTS = 4
# A lead in who is left standing counts for this much of a win. It tells plans apart when all win, or none does.
STANDING = 0.1


def work_of(batch: BatchResult) -> int:
    """In rolls. Seating a combatant, or giving one a turn, costs about half of one."""
    return batch["rolls"] + (len(batch["rows"]) * (sum(batch["turns"]) + len(batch["turns"])) + 1) // 2


@dataclass
class Record:
    """How one plan has done. `lead` sums, over the fights, the share of foes who are out less that of friends."""

    won: list[bool] = field(default_factory=list)
    lead: float = 0.0
    work: int = 0

    def share(self) -> float:
        return sum(self.won) / len(self.won)

    def score(self) -> float:
        return self.share() + STANDING * self.lead / len(self.won)

    def cost(self) -> float:
        """The work of one fight."""
        return self.work / len(self.won)


class Race:
    """Plans played on one seed. `ours` says of each combatant whether they are on one of the `sides`."""

    def __init__(
        self,
        matchup: Callable[[Plan], str],
        sides: Sequence[str],
        ours: Sequence[bool],
        seed: int,
        batch_size: int,
        pool: Workers,
        spend: Callable[[int], None],
    ) -> None:
        self.matchup = matchup
        self.sides = sides
        self.weights = [-1 / sum(ours) if each else 1 / (len(ours) - sum(ours)) for each in ours]
        self.seed = seed
        self.batch_size = batch_size
        self.pool = pool
        self.spend = spend
        self.records: dict[Plan, Record] = {}

    def play(self, plans: Sequence[Plan], fights: int) -> None:
        """Bring each plan up to so many fights."""
        wanted: list[tuple[Record, BatchRequest]] = []
        for plan in dict.fromkeys(plans):
            record = self.records.setdefault(plan, Record())
            if len(record.won) < fights:
                batches = workers.batches(
                    self.matchup(plan), self.seed, fights, self.batch_size, len(record.won)
                )
                wanted += [(record, each) for each in batches]
        results = self.pool.fill((request for _, request in wanted), len(wanted))
        for (record, _), batch in zip(wanted, results, strict=True):
            record.won += [winner in self.sides for winner in batch["winners"]]
            rows = zip(self.weights, batch["rows"], strict=False)
            record.lead += sum(weight * (row[FALLS] + row[QUITS]) for weight, row in rows)
            record.work += work_of(batch)
            self.spend(work_of(batch))

    def run(
        self, holder: Plan, rivals: Sequence[Plan], work: float, cost: float, finalists: int
    ) -> list[Plan]:
        """All of them, best first, with the `holder`, which plays every round.

        `cost` is the work expected of a fight. A rival that makes no difference at all is left out.
        """
        running = [each for each in dict.fromkeys(rivals) if each != holder]
        dropped: list[Plan] = []
        rounds = 1 + max(0, math.ceil(math.log2(max(1, len(running)) / finalists)))
        fights = 0
        for left in range(rounds, 0, -1):
            if not running:
                break
            entrants = [holder, *running]
            costs = sum(self.records[each].cost() if fights else cost for each in entrants)
            more = max(FEWEST_FIGHTS, int(work / left / costs))
            fights, work = fights + more, work + self._work()
            self.play(entrants, fights)
            work -= self._work()
            running = self._ranked([each for each in running if self.records[each] != self.records[holder]])
            if left > 1:
                kept = max(finalists, (len(running) + 1) // 2)
                running, dropped = running[:kept], running[kept:] + dropped
        return (self._ranked([holder, *running]) if fights else [holder]) + dropped

    def _ranked(self, plans: list[Plan]) -> list[Plan]:
        return sorted(plans, key=lambda each: -self.records[each].score())

    def _work(self) -> int:
        return sum(each.work for each in self.records.values())

    def beats(self, plan: Plan, other: Plan, errors: float) -> bool:
        """Whether it won more of the fights that both have played, by more than so many standard errors."""
        pairs = list(zip(self.records[plan].won, self.records[other].won, strict=False))
        return is_gain(pairs.count((True, False)), pairs.count((False, True)), errors)


def is_gain(gained: int, lost: int, errors: float) -> bool:
    """McNemar's test, on the paired fights that only one of two plans won."""
    return gained - lost > errors * math.sqrt(gained + lost)
