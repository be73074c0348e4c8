"""Searching for encounters that give a side the chance that is wanted."""

from collections.abc import Callable

from fracas.engine import brief, schema
from fracas.engine.combatant import Spec
from fracas.forecast import workers
from fracas.forecast.levers import Levers
from fracas.forecast.simulation import Progress
from fracas.forecast.tally import interval
from fracas.forecast.verdict import percent
from fracas.forecast.workers import Crew

MOST_OFFERS = 3
ATTEMPTS = 3
USUAL_TRIALS = 36
# A search plays this fraction of the fights with which an offer is confirmed.
SEARCH_SHARE = 4


class Search:
    def __init__(
        self, levers: Levers, side: str, target: float, seed: int, fights: int, crew: Crew, progress: Progress
    ) -> None:
        self.levers = levers
        self.side = side
        self.target = target
        self.seed = seed
        self.fights = fights
        self.crew = crew
        self.progress = progress
        self.tried: dict[tuple[int, int], float] = {}

    def run(self, tolerance: float) -> Spec:
        levers = self.levers
        by_numbers = self._nearest(len(levers.fewer), len(levers.more), lambda rung: self._trial(rung, 0))
        found: list[Spec] = []
        seen: set[tuple[int, int]] = set()
        for numbers in (
            by_numbers,
            0,
            by_numbers // 2,
            by_numbers + 1,
            by_numbers - 1,
            by_numbers + 2,
            by_numbers - 2,
        ):
            hits = [each for each in found if abs(each["win"] - self.target) <= tolerance]
            if len(hits) < MOST_OFFERS and -len(levers.fewer) <= numbers <= len(levers.more):
                rungs = self._fine_tuned(numbers, tolerance)
                for _ in range(ATTEMPTS):
                    if rungs in seen or not -len(levers.cuts) <= rungs[1] <= len(levers.raises):
                        break
                    seen.add(rungs)
                    found.append(self._confirm(rungs, len(found)))
                    miss = found[-1]["win"] - self.target
                    rungs = numbers, rungs[1] + (miss > tolerance) - (miss < -tolerance)
        offers = [each for each in found if abs(each["win"] - self.target) <= tolerance]
        closest = min(found, key=lambda each: abs(each["win"] - self.target))
        return {
            "side": self.side,
            "target": self.target,
            "seed": self.seed,
            "original": self._trial(0, 0),
            "reached": bool(offers),
            "verdict": self._verdict(offers, closest, tolerance),
            "offers": sorted(offers, key=lambda each: len("".join(each["changes"]))) or [closest],
        }

    def _fine_tuned(self, numbers: int, tolerance: float) -> tuple[int, int]:
        if abs(self._trial(numbers, 0) - self.target) <= tolerance / 2:
            return numbers, 0
        levers = self.levers
        return numbers, self._nearest(
            len(levers.cuts), len(levers.raises), lambda rung: self._trial(numbers, rung)
        )

    def _nearest(self, below: int, above: int, share: Callable[[int], float]) -> int:
        """The rung nearest the target, given that each one up is harder. It gallops out, then halves."""
        way = 1 if share(0) > self.target else -1
        limit = above if way > 0 else below

        def overshoots(steps: int) -> bool:
            return (share(way * steps) - self.target) * way <= 0

        near, far = 0, min(1, limit)
        while far < limit and not overshoots(far):
            near, far = far, min(limit, far * 3)
        while far - near > 1 and overshoots(far):
            middle = (near + far) // 2
            near, far = (near, middle) if overshoots(middle) else (middle, far)
        return way * min(near, far, key=lambda steps: abs(share(way * steps) - self.target))

    def _trial(self, numbers: int, ratings: int) -> float:
        if (numbers, ratings) not in self.tried:
            fights = max(1, self.fights // SEARCH_SHARE)
            self.tried[numbers, ratings] = (
                self._wins(self._encounter(numbers, ratings), self.seed, fights) / fights
            )
        return self.tried[numbers, ratings]

    def _encounter(self, numbers: int, ratings: int) -> Spec:
        return schema.read_encounter(self.levers.pulled(numbers, ratings), self.levers.ruleset)

    def _confirm(self, rungs: tuple[int, int], number: int) -> Spec:
        encounter = self._encounter(*rungs)
        seed = (self.seed + 1 + number) % 2**64
        wins = self._wins(encounter, seed, self.fights)
        return {
            "changes": self.levers.describe(encounter),
            "win": wins / self.fights,
            "interval": list(interval(wins, self.fights)),
            "fights": self.fights,
            "seed": seed,
            "encounter": brief.encounter(self.levers.ruleset, encounter),
        }

    def _wins(self, encounter: Spec, seed: int, fights: int) -> int:
        wins = 0
        size = min(workers.batch_size(encounter), max(1, fights // 4))
        for batch in self.crew.fill(workers.orders(workers.matchup(encounter), seed, fights, size)):
            wins += batch["winners"].count(self.side)
            self.progress(len(self.tried), max(USUAL_TRIALS, len(self.tried) + 4))
        return wins

    def _verdict(self, offers: list[Spec], closest: Spec, tolerance: float) -> str:
        aim = f"{percent(self.target)} for {self.side}"
        if offers:
            return f"{'This comes' if len(offers) == 1 else 'These come'} within {tolerance * 100:g} points of {aim}."
        return (
            f"{aim} is out of reach by changing the opposition's numbers and ratings. "
            f"The closest is {percent(closest['win'])}. Try pinning less, or changing weapons or powers."
        )
