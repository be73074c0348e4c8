"""Searching for a side's best plan, and confirming it on fights that the search never saw."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from fracas.engine import brief
from fracas.engine.combatant import Combatant
from fracas.engine.errors import FracasError
from fracas.engine.prose import listed
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, Json, Snapshot
from fracas.forecast import candidates, caveats, live, plans, workers
from fracas.forecast.plans import Order, Plan, with_order
from fracas.forecast.racing import FEWEST_FIGHTS, Race, is_gain, work_of
from fracas.forecast.results import PlanResult
from fracas.forecast.sampler import Sampler
from fracas.forecast.tally import interval
from fracas.forecast.verdict import percent
from fracas.forecast.workers import Progress, Workers
from fracas.play.fight import LiveFight

USUAL_FIGHTS = 5000
# The search does the work of this many plain fights for each one that confirms, up to the usual number of those.
SEARCH_EFFORT = 10
# The share of the work still left that each stage takes. Pruning has the rest.
STYLES_SHARE = 0.12
ORDERS_SHARES = (0.3, 0.27, 0.27)
MOST_ORDERS = 96
# An order is tried only if the first race has this many fights for each.
FIGHTS_AN_ORDER = 16
MOST_STACKED = 4
# A plan that draws fights out by more than this is confirmed on fewer of them.
MOST_DRAWN_OUT = 4
# In standard errors: what one order must add to be kept, and what a whole plan must.
HELPS = 1.0
IS_BETTER = 1.645
# Mixed into the seed, to keep the search off the fights that anyone would check a plan with.
SEARCH_SEEDS = 0x9E37_79B9_7F4A_7C00

NO_PLAN = "Fight as before: no plan that was tried does better."


class Found(NamedTuple):
    """How often each side won the confirming fights, without the plan and with it."""

    plan: Plan
    before: Counter[str | None]
    after: Counter[str | None]

    def share(self, side: str) -> float:
        return self.after[side] / self.after.total()


class Planner:
    """Plans for some `sides` together, from the start of an encounter or from where its `fight` stands.

    The confirming fights are those that `simulate` plays for the same seed.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        encounter: EncounterData,
        fight: LiveFight | None,
        sides: Sequence[str],
        seed: int,
        fights: int,
        pool: Workers,
        progress: Progress,
    ) -> None:
        self.ruleset = ruleset
        self.encounter = encounter
        self.fight = fight
        self.starts = [live.step_start(fight)] if fight else []
        self.sides = sides
        self.seed = seed
        self.fights = fights
        self.pool = pool
        self.progress = progress
        simulator = workers.simulator(workers.matchup(encounter, self.starts))
        self.scene = simulator.opening(Sampler(0, 0), 0)
        self.people: list[Combatant] = self.scene.combatants[: simulator.known]
        self.ours = [self._side_of(who) in sides for who in self.people]
        self.team = [who for who in self.people if self.ours[who.index] and not who.out]
        self.foes = [who for who in self.people if not self.ours[who.index] and not who.out]
        if all(self.ours) or not any(self.ours):
            raise FracasError("a plan needs two sides. Add someone to fight.")
        self.effort = SEARCH_EFFORT * min(fights, USUAL_FIGHTS)
        self.cost = 0.0
        self.spent = 0
        self.races = 0
        self.done = 0

    def _side_of(self, who: Combatant) -> str:
        return self.scene.sides[who.side if who.controller is None else who.own_side]

    def find(self, head_start: Plan = ()) -> Found:
        """The plan is empty unless it is confirmed to help. A `head_start` is tried along with the rest."""
        first = self._race()
        first.play([()], max(FEWEST_FIGHTS, self.effort // 200))
        self.cost = first.records[()].cost()
        if not self.team or not self.foes:
            return self._confirm((), self.cost)
        styles = candidates.styles(self.team)
        ranked = first.run((), [(each,) for each in styles], STYLES_SHARE * self._left(), self.cost, 2)
        style = next((each for each in ranked if each), ())
        most = min(MOST_ORDERS, int(self.effort * ORDERS_SHARES[0] / FIGHTS_AN_ORDER))
        orders = candidates.orders(self.scene, self.team, self.foes)[: max(most, len(candidates.HABITS))]
        built = self._built(ranked[0], [*orders, *style], [head_start, candidates.all_out(self.team)])
        return self._confirm(*self._pruned(built, style))

    def _built(self, best: Plan, orders: list[Order], stacks: list[Plan]) -> Plan:
        """Each race adds to the best plan so far one order, or several of those that did best in the last.

        In the first, the `stacks` are whole plans to try.
        """
        for share in ORDERS_SHARES:
            added = {with_order(best, order): order for order in [*orders, *_longer_targets(best, orders)]}
            ranked = self._race().run(best, [*added, *stacks], share * self._left(), self.cost, 4)
            orders = [added[each] for each in ranked if each in added and each != best]
            orders = orders[: max(2 * MOST_STACKED, len(orders) // 3)]
            best = ranked[0]
            fitting: list[Order] = []
            for order in orders:
                if not any(order.clashes_with(each) for each in (*best, *fitting)):
                    fitting.append(order)
            stacks = [reduce(with_order, fitting[:size], best) for size in range(2, MOST_STACKED + 1)]
        return best

    def _pruned(self, plan: Plan, style: Plan) -> tuple[Plan, float]:
        """Without each order that it does as well without, or else the best style alone; and the work of a fight."""
        race = self._race()
        race.play([plan, style], max(FEWEST_FIGHTS, self.effort // 200))
        cost = max(each.cost() for each in race.records.values())
        fights = max(FEWEST_FIGHTS, int(self._left() / cost / (len(plan) + 2)))
        race.play([plan, style], fights)
        top = plan
        for order in reversed(plan):
            without = tuple(each for each in plan if each != order)
            race.play([without], fights)
            if not race.beats(top, without, HELPS):
                plan = without
                top = max(top, without, key=lambda each: race.records[each].share())
        if not plan or race.beats(style, plan, 0):
            plan = style or top
        return plan, race.records[plan].cost()

    def _confirm(self, plan: Plan, cost: float) -> Found:
        fights = max(1, min(self.fights, int(self.fights * MOST_DRAWN_OUT * self.cost / cost)))
        size = workers.batch_size(self.encounter)
        queues = [
            workers.batches(self._confirming(each), self.seed, fights, size)
            for each in dict.fromkeys([(), plan])
        ]
        in_turn = (request for requests in zip(*queues, strict=True) for request in requests)
        pairs: Counter[tuple[str | None, str | None]] = Counter()
        plain: list[str | None] = []
        for at, batch in enumerate(self.pool.fill(in_turn, len(queues) * fights // size)):
            plain = plain if at % len(queues) else batch["winners"]
            if (at + 1) % len(queues) == 0:
                pairs.update(zip(plain, batch["winners"], strict=True))
            self._spend(work_of(batch))
        self._report(self.effort + 2 * self.fights)
        before: Counter[str | None] = Counter()
        after: Counter[str | None] = Counter()
        changes: Counter[int] = Counter()
        for (was, now), count in pairs.items():
            before[was] += count
            after[now] += count
            changes[(now in self.sides) - (was in self.sides)] += count
        helps = is_gain(changes[1], changes[-1], IS_BETTER)
        return Found(plan, before, after) if helps else Found((), before, before)

    def _race(self) -> Race:
        self.races += 1
        return Race(
            lambda plan: workers.matchup(*self._planned(plan)),
            self.sides,
            self.ours,
            self.seed ^ (SEARCH_SEEDS + self.races),
            workers.batch_size(self.encounter),
            self.pool,
            self._spend,
        )

    def _confirming(self, plan: Plan) -> str:
        if self.fight is None:
            return workers.matchup(*self._planned(plan))
        return workers.matchup(self.encounter, live.starts(self.fight, self.fights, self._tactics(plan)))

    def _planned(self, plan: Plan) -> tuple[EncounterData, Sequence[Snapshot]]:
        if self.fight is None:
            return plans.planned_encounter(self.encounter, self.sides, plan), ()
        named = self._tactics(plan)
        tactics = {who.index: named[who.profile.name] for who in self.team if who.profile.name in named}
        return plans.planned_fight(self.encounter, self.starts, tactics)

    def _tactics(self, plan: Plan) -> dict[str, Json]:
        return {
            who.profile.name: keys for who in self.team if (keys := plans.tactics_for(plan, who.profile.spec))
        }

    def _left(self) -> float:
        return max(0.0, self.effort * self.cost - self.spent)

    def _spend(self, work: int) -> None:
        self.spent += work
        self._report(int(self.spent / self.cost) if self.cost else 0)

    def _report(self, done: int) -> None:
        total = self.effort + 2 * self.fights
        self.done = min(total, max(self.done, done))
        self.progress(self.done, total)

    def result(self, found: Found) -> PlanResult:
        fights, side = found.after.total(), listed(self.sides)
        before, after = (sum(wins[each] for each in self.sides) for wins in (found.before, found.after))
        verdict = (
            f"With this plan {side} win {percent(after / fights)} of the time, up from {percent(before / fights)}."
            if found.plan
            else f"No plan that was tried beats how {side} fight already. They win {percent(before / fights)}."
        )
        sheets = [who.profile.spec for who in self.people]
        return {
            "side": side,
            "seed": self.seed,
            "fights": fights,
            "original": before / fights,
            "win": after / fights,
            "interval": list(interval(after, fights)),
            "verdict": " ".join(
                [verdict, *caveats.about_sheets(self.ruleset, self.scene.setup.powers, sheets)]
            ),
            "plan": plans.sentences(found.plan) or [NO_PLAN],
            "tactics": self._tactics(found.plan),
            "encounter": brief.encounter(self.ruleset, self._planned(found.plan)[0]),
        }


def _longer_targets(plan: Plan, orders: Sequence[Order]) -> list[Order]:
    return [
        longer for first in plan for second in orders if (longer := candidates.then_target(first, second))
    ]
