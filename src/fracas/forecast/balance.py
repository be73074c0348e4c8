"""Searching for encounters that give a side the chance that is wanted."""

from collections.abc import Callable, Iterator, Sequence

from fracas.engine import brief
from fracas.engine.shapes import EncounterData
from fracas.forecast import caveats, workers
from fracas.forecast.levers import Adjustment, Levers, Rating, Step
from fracas.forecast.planning import Planner
from fracas.forecast.plans import Plan, planned_encounter
from fracas.forecast.results import DAMAGE, FALLS, BalanceOffer, BalanceResult, BatchResult
from fracas.forecast.tally import interval
from fracas.forecast.verdict import percent
from fracas.forecast.workers import Progress, Workers

AIMS = {"usual": "", "low": " when their foes play their best", "high": " when they play their best"}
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
    """It settles on a number of foes, tunes their ratings, and confirms the result on a seed of its own.

    To `aim` at an end of the range, it tunes with the latest plan held fixed, and plans afresh to confirm.
    """

    def __init__(
        self,
        levers: Levers,
        side: str,
        target: float,
        seed: int,
        fights: int,
        pool: Workers,
        progress: Progress,
        aim: str = "usual",
    ) -> None:
        self.aim = aim
        foes = list(dict.fromkeys(members[0]["side"] for members in levers.units.values()))
        self.planners = {"usual": [], "low": foes, "high": [side]}[aim]
        self.plan: Plan = ()
        self.levers = levers
        self.side = side
        self.target = target
        self.seed = seed
        self.fights = fights
        self.pool = pool
        self.progress = progress
        self.tolerance = 0.0
        self.forgotten = 0
        self.tried: dict[Adjustment, float] = {}
        self.confirmed: dict[Adjustment, BalanceOffer] = {}

    def run(self, tolerance: float) -> BalanceResult:
        self.tolerance = tolerance
        original = self._confirm(Adjustment())["win"]
        ranked = self._ranked()
        for numbers in self._head_counts():
            if len(self._offers()) < MOST_OFFERS:
                self._look_from(numbers, ranked)
        offers = self._offers()
        if not offers:
            self._confirm(min(self.tried, key=self._miss))
            offers = self._offers()
        closest = self.confirmed[min(self.confirmed, key=self._miss)]
        levers = self.levers
        said = caveats.about_sheets(levers.ruleset, levers.powers, levers.encounter["combatants"])
        return {
            "side": self.side,
            "target": self.target,
            "aim": self.aim,
            "seed": self.seed,
            "original": original,
            "reached": bool(offers),
            "verdict": " ".join([self._verdict(len(offers), closest["win"]), *said]),
            "offers": sorted(offers, key=lambda each: len("".join(each["changes"]))) or [closest],
        }

    def _offers(self) -> list[BalanceOffer]:
        hits = [
            offer for adjustment, offer in self.confirmed.items() if self._miss(adjustment) <= self.tolerance
        ]
        return list({tuple(offer["changes"]): offer for offer in hits}.values())

    def _head_counts(self) -> list[int]:
        """The numbers to start from. One that comes twice is tuned by other ratings the second time."""
        fewest, most = -len(self.levers.fewer), len(self.levers.more)
        way = self._way(Adjustment())
        near, far = self._bracket(most if way > 0 else -fewest, way, lambda rung: Adjustment(way * rung))
        near, far = sorted((way * near, way * far), key=lambda numbers: self._miss(Adjustment(numbers)))
        first = dict.fromkeys((near, 0, far, near // 2))
        return [each for each in (*first, 0, near, near + 1, near - 1, 0) if fewest <= each <= most]

    def _look_from(self, numbers: int, ranked: list[Rating]) -> None:
        used = {
            step.rating
            for adjustment in self.confirmed
            if adjustment.numbers == numbers
            for step in adjustment.steps
        }
        fresh = [each for each in ranked if each not in used]
        for _ in range(ATTEMPTS):
            adjustment = self._tuned(Adjustment(numbers), fresh or ranked)
            if adjustment in self.confirmed or self._miss(adjustment) > 1.25 * self.tolerance:
                return
            self._confirm(adjustment)
            if self._miss(adjustment) <= self.tolerance:
                return

    def _tuned(self, start: Adjustment, ranked: Sequence[Rating]) -> Adjustment:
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

    def _climb(self, start: Adjustment, ladder: list[Step], way: int) -> tuple[int, int]:
        return self._bracket(len(ladder), way, lambda rung: start.plus(ladder[:rung]))

    def _bracket(self, rungs: int, way: int, adjustment: Callable[[int], Adjustment]) -> tuple[int, int]:
        """The rungs on either side of the target, or the top one twice. It gallops out, then halves."""
        near, far = 0, min(1, rungs)
        while self._way(adjustment(far)) == way:
            if far == rungs:
                return far, far
            near, far = far, min(rungs, far * 3)
        while far - near > 1:
            middle = (near + far) // 2
            near, far = (middle, far) if self._way(adjustment(middle)) == way else (near, middle)
        return near, far

    def _way(self, adjustment: Adjustment) -> int:
        """1 if the opposition should be stronger than this, and -1 if weaker."""
        return 1 if self._share(adjustment) > self.target else -1

    def _miss(self, adjustment: Adjustment) -> float:
        return round(abs(self._share(adjustment) - self.target), 9)

    def _share(self, adjustment: Adjustment) -> float:
        """A trial, which stops as soon as it is plainly wide of the target."""
        if adjustment not in self.tried:
            wins = played = 0
            most = max(min(self.fights, TRIAL_BATCH), self.fights // SEARCH_SHARE)
            for winners in self._play(self._planned(adjustment), self.seed, most):
                wins, played = wins + winners.count(self.side), played + len(winners)
                low, high = interval(wins, played)
                if not low - self.tolerance <= self.target <= high + self.tolerance:
                    break
            self.tried[adjustment] = wins / played
        return self.tried[adjustment]

    def _confirm(self, adjustment: Adjustment) -> BalanceOffer:
        if adjustment not in self.confirmed:
            encounter = self.levers.pulled(adjustment)
            seed = (self.seed + 1 + len(self.confirmed)) % 2**64
            wins, fights = self._wins(encounter, seed)
            self.tried[adjustment] = wins / fights
            self.confirmed[adjustment] = {
                "changes": self.levers.describe(encounter),
                "win": wins / fights,
                "interval": list(interval(wins, fights)),
                "fights": fights,
                "seed": seed,
                "encounter": brief.encounter(self.levers.ruleset, encounter),
            }
        return self.confirmed[adjustment]

    def _planned(self, adjustment: Adjustment) -> EncounterData:
        return planned_encounter(self.levers.pulled(adjustment), self.planners, self.plan)

    def _wins(self, encounter: EncounterData, seed: int) -> tuple[int, int]:
        """And out of how many. Trials under a plan that has been bettered are forgotten."""
        if not self.planners:
            wins = sum(each.count(self.side) for each in self._play(encounter, seed, self.fights))
            return wins, self.fights
        planner = Planner(
            self.levers.ruleset, encounter, None, self.planners, seed, self.fights, self.pool, self._report
        )
        found = planner.find(self.plan)
        if found.plan and set(found.plan) != set(self.plan):
            self.plan = found.plan
            self.forgotten += len(self.tried) - len(self.confirmed)
            self.tried = {each: offer["win"] for each, offer in self.confirmed.items()}
        return found.after[self.side], found.after.total()

    def _play(self, encounter: EncounterData, seed: int, fights: int) -> Iterator[list[str | None]]:
        size = min(workers.batch_size(encounter), TRIAL_BATCH)
        for batch in self.pool.fill(workers.batches(workers.matchup(encounter), seed, fights, size)):
            self._report()
            yield batch["winners"]

    def _ranked(self) -> list[Rating]:
        """The ratings that matter, weightiest first. Found by trial, so that it holds for any ruleset."""
        ratings = self.levers.ratings
        kinds: dict[tuple[str, str], list[Rating]] = {}
        for each in ratings:
            kinds.setdefault((each.unit if len(ratings) <= MOST_PROBED else "", each.key), []).append(each)
        baseline, *probes = self._probes([Adjustment(), *(_jolt(kind) for kind in kinds.values())])
        weights = [
            (abs(self._harm(probe) - self._harm(baseline)), kind)
            for kind, probe in zip(kinds.values(), probes, strict=True)
            if probe != baseline
        ]
        # In a rout no one rating may show, though several together would.
        return [each for _, kind in sorted(weights, reverse=True) for each in kind] or ratings

    def _probes(self, adjustments: list[Adjustment]) -> Iterator[BatchResult]:
        matchups = (workers.matchup(self.levers.pulled(adjustment)) for adjustment in adjustments)
        for batch in self.pool.fill(workers.BatchRequest(each, self.seed, 0, PROBES) for each in matchups):
            self._report()
            yield batch

    def _harm(self, batch: BatchResult) -> int:
        """What the side suffers: its damage, and more for each fall and each defeat."""
        rows = zip(self.levers.encounter["combatants"], batch["rows"], strict=True)
        suffered = sum(3 * row[FALLS] + row[DAMAGE] for spec, row in rows if spec["side"] == self.side)
        return int(suffered - 5 * batch["winners"].count(self.side))

    def _report(self, *_: int) -> None:
        done = self.forgotten + len(self.tried)
        self.progress(done, max(USUAL_TRIALS, done + 4))

    def _verdict(self, offers: int, closest: float) -> str:
        aim = f"{self.target * 100:g}% for {self.side}{AIMS[self.aim]}"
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


def _jolt(ratings: list[Rating]) -> Adjustment:
    """Two dots, whichever way there is room for them."""
    return Adjustment().plus([Step(each, 1 if each.room(1) > 1 else -1) for each in ratings] * 2)
