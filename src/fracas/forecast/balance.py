"""Searching for encounters that give a side the chance that is wanted."""

from collections.abc import Callable, Iterator, Sequence

from fracas.engine import brief
from fracas.engine.shapes import EncounterData
from fracas.forecast import workers
from fracas.forecast.levers import Levers, Plan, Rating, Step
from fracas.forecast.results import BalanceOffer, BalanceResult, BatchResult
from fracas.forecast.simulation import Progress
from fracas.forecast.tally import interval
from fracas.forecast.verdict import percent
from fracas.forecast.workers import Workers

MOST_OFFERS = 3
ATTEMPTS = 2
DETOURS = 5
USUAL_TRIALS = 40
# A trial plays at most this fraction of the fights with which an offer is confirmed.
SEARCH_SHARE = 4
TRIAL_BATCH = 100
PROBES = 30
MOST_PROBED = 80


class Search:
    """It settles on a number of foes, tunes their ratings, and confirms the result on a seed of its own."""

    def __init__(
        self,
        levers: Levers,
        side: str,
        target: float,
        seed: int,
        fights: int,
        pool: Workers,
        progress: Progress,
    ) -> None:
        self.levers = levers
        self.side = side
        self.target = target
        self.seed = seed
        self.fights = fights
        self.pool = pool
        self.progress = progress
        self.tolerance = 0.0
        self.tried: dict[Plan, float] = {}
        self.confirmed: dict[Plan, BalanceOffer] = {}

    def run(self, tolerance: float) -> BalanceResult:
        self.tolerance = tolerance
        original = self._confirm(Plan())["win"]
        ranked = self._ranked()
        for numbers in self._head_counts():
            if len(self._offers()) < MOST_OFFERS:
                self._look_from(numbers, ranked)
        offers = self._offers()
        if not offers:
            self._confirm(min(self.tried, key=self._miss))
            offers = self._offers()
        closest = self.confirmed[min(self.confirmed, key=self._miss)]
        return {
            "side": self.side,
            "target": self.target,
            "seed": self.seed,
            "original": original,
            "reached": bool(offers),
            "verdict": self._verdict(len(offers), closest["win"]),
            "offers": sorted(offers, key=lambda each: len("".join(each["changes"]))) or [closest],
        }

    def _offers(self) -> list[BalanceOffer]:
        hits = [offer for plan, offer in self.confirmed.items() if self._miss(plan) <= self.tolerance]
        return list({tuple(offer["changes"]): offer for offer in hits}.values())

    def _head_counts(self) -> list[int]:
        """The numbers to start from. One that comes twice is tuned by other ratings the second time."""
        fewest, most = -len(self.levers.fewer), len(self.levers.more)
        way = self._way(Plan())
        near, far = self._bracket(most if way > 0 else -fewest, way, lambda rung: Plan(way * rung))
        near, far = sorted((way * near, way * far), key=lambda numbers: self._miss(Plan(numbers)))
        first = dict.fromkeys((near, 0, far, near // 2))
        return [each for each in (*first, 0, near, near + 1, near - 1, 0) if fewest <= each <= most]

    def _look_from(self, numbers: int, ranked: list[Rating]) -> None:
        used = {step.rating for plan in self.confirmed if plan.numbers == numbers for step in plan.steps}
        fresh = [each for each in ranked if each not in used]
        for _ in range(ATTEMPTS):
            plan = self._tuned(Plan(numbers), fresh or ranked)
            if plan in self.confirmed or self._miss(plan) > 1.25 * self.tolerance:
                return
            self._confirm(plan)
            if self._miss(plan) <= self.tolerance:
                return

    def _tuned(self, start: Plan, ranked: Sequence[Rating]) -> Plan:
        """Climbs the ratings toward the target. A step that leaps over it is divided, or left for others."""
        way = self._way(start)
        ladder = self.levers.ladder(ranked, start.numbers, way)
        best = start
        for _ in range(DETOURS):
            if self._miss(best) <= self.tolerance / 2 or not ladder:
                break
            near, far = self._climb(start, ladder, way)
            best = min(best, start.plus(ladder[:near]), start.plus(ladder[:far]), key=self._miss)
            if near == far:
                break
            start, leap = start.plus(ladder[:near]), ladder[near]
            rest = [step for step in ladder[far:] if step.rating != leap.rating]
            ladder = self.levers.finer(leap, start.numbers) + rest
        return best

    def _climb(self, start: Plan, ladder: list[Step], way: int) -> tuple[int, int]:
        return self._bracket(len(ladder), way, lambda rung: start.plus(ladder[:rung]))

    def _bracket(self, rungs: int, way: int, plan: Callable[[int], Plan]) -> tuple[int, int]:
        """The rungs on either side of the target, or the top one twice. It gallops out, then halves."""
        near, far = 0, min(1, rungs)
        while self._way(plan(far)) == way:
            if far == rungs:
                return far, far
            near, far = far, min(rungs, far * 3)
        while far - near > 1:
            middle = (near + far) // 2
            near, far = (middle, far) if self._way(plan(middle)) == way else (near, middle)
        return near, far

    def _way(self, plan: Plan) -> int:
        """1 if the opposition should be stronger than this, and -1 if weaker."""
        return 1 if self._share(plan) > self.target else -1

    def _miss(self, plan: Plan) -> float:
        return round(abs(self._share(plan) - self.target), 9)

    def _share(self, plan: Plan) -> float:
        """A trial, which stops as soon as it is plainly wide of the target."""
        if plan not in self.tried:
            wins = played = 0
            most = max(min(self.fights, TRIAL_BATCH), self.fights // SEARCH_SHARE)
            for winners in self._play(self.levers.pulled(plan), self.seed, most):
                wins, played = wins + winners.count(self.side), played + len(winners)
                low, high = interval(wins, played)
                if not low - self.tolerance <= self.target <= high + self.tolerance:
                    break
            self.tried[plan] = wins / played
        return self.tried[plan]

    def _confirm(self, plan: Plan) -> BalanceOffer:
        if plan not in self.confirmed:
            encounter = self.levers.pulled(plan)
            seed = (self.seed + 1 + len(self.confirmed)) % 2**64
            wins = sum(winners.count(self.side) for winners in self._play(encounter, seed, self.fights))
            self.tried[plan] = wins / self.fights
            self.confirmed[plan] = {
                "changes": self.levers.describe(encounter),
                "win": wins / self.fights,
                "interval": list(interval(wins, self.fights)),
                "fights": self.fights,
                "seed": seed,
                "encounter": brief.encounter(self.levers.ruleset, encounter),
            }
        return self.confirmed[plan]

    def _play(self, encounter: EncounterData, seed: int, fights: int) -> Iterator[list[str | None]]:
        size = min(workers.batch_size(encounter), TRIAL_BATCH)
        for batch in self.pool.fill(workers.orders(workers.matchup(encounter), seed, fights, size)):
            self._report()
            yield batch["winners"]

    def _ranked(self) -> list[Rating]:
        """The ratings that matter, weightiest first. Found by trial, so that it holds for any ruleset."""
        ratings = self.levers.ratings
        kinds: dict[tuple[str, str], list[Rating]] = {}
        for each in ratings:
            kinds.setdefault((each.unit if len(ratings) <= MOST_PROBED else "", each.key), []).append(each)
        baseline, *probes = self._probes([Plan(), *(_jolt(kind) for kind in kinds.values())])
        weights = [
            (abs(self._harm(probe) - self._harm(baseline)), kind)
            for kind, probe in zip(kinds.values(), probes, strict=True)
            if probe != baseline
        ]
        # In a rout no one rating may show, though several together would.
        return [each for _, kind in sorted(weights, reverse=True) for each in kind] or ratings

    def _probes(self, plans: list[Plan]) -> Iterator[BatchResult]:
        matchups = (workers.matchup(self.levers.pulled(plan)) for plan in plans)
        for batch in self.pool.fill(workers.BatchRequest(each, self.seed, 0, PROBES) for each in matchups):
            self._report()
            yield batch

    def _harm(self, batch: BatchResult) -> int:
        """What the side suffers: its damage, and more for each fall and each defeat."""
        rows = zip(self.levers.encounter["combatants"], batch["rows"], strict=True)
        suffered = sum(3 * row[0] + row[4] for spec, row in rows if spec["side"] == self.side)
        return int(suffered - 5 * batch["winners"].count(self.side))

    def _report(self) -> None:
        self.progress(len(self.tried), max(USUAL_TRIALS, len(self.tried) + 4))

    def _verdict(self, offers: int, closest: float) -> str:
        aim = f"{self.target * 100:g}% for {self.side}"
        if offers:
            comes = "This comes" if offers == 1 else "These come"
            return f"{comes} within {self.tolerance * 100:g} points of {aim}."
        if min(self.tried.values()) < self.target < max(self.tried.values()):
            advice = "Every change found leaps past it, so try a wider tolerance."
        else:
            advice = f"Try {'pinning less, or ' * bool(self.levers.pins)}changing weapons, powers or goals."
        return (
            f"{aim} is out of reach by changing the opposition's numbers and ratings. "
            f"The closest is {percent(closest)}. {advice}"
        )


def _jolt(ratings: list[Rating]) -> Plan:
    """Two dots, whichever way there is room for them."""
    return Plan().plus([Step(each, 1 if each.room(1) > 1 else -1) for each in ratings] * 2)
