"""Playing an encounter many times, and reporting how it went."""

import math
import time
from collections.abc import Callable, Sequence
from typing import cast

from fracas.engine.combatant import Combatant, Spec
from fracas.engine.ruleset import Ruleset
from fracas.forecast import sampler, workers
from fracas.forecast.sampler import Sampler
from fracas.forecast.tally import Tally, Z, interval, percentile
from fracas.forecast.verdict import verdict
from fracas.forecast.workers import Workers
from fracas.play.lines import line
from fracas.play.wording import Words

MOST_FIGHTS = 100_000_000
COMPILED = not sampler.__file__.endswith(".py")

Progress = Callable[[int, int], None]
"""Told the work done and the work expected. It may raise to cancel."""


def no_progress(done: int, total: int) -> None:
    pass


def simulate(
    ruleset: Ruleset,
    encounter: Spec,
    seed: int,
    fights: int,
    pool: Workers,
    precision: float | None = None,
    progress: Progress = no_progress,
    starts: Sequence[Spec] = (),
) -> Spec:
    """With a `precision`, `fights` is only the most to play."""
    began = time.perf_counter()
    matchup, size = workers.matchup(encounter, starts), workers.batch_size(encounter)
    expected = min(fights, math.ceil((Z / 2 / precision) ** 2) + size) if precision else fights
    tally = Tally()
    for batch in pool.fill(workers.orders(matchup, seed, fights, size), expected // size):
        tally.add(batch)
        progress(tally.fights, max(expected, tally.fights))
        if precision and tally.reach() <= precision:
            break
    report = _report(ruleset, matchup, tally)
    timing = {"seconds": time.perf_counter() - began, "compiled": COMPILED}
    return (
        {"name": encounter["name"], "rules": ruleset.name, "seed": seed, "verdict": verdict(report)}
        | report
        | timing
    )


def _report(ruleset: Ruleset, matchup: str, tally: Tally) -> Spec:
    scene = workers.simulator(matchup).opening(Sampler(0, 0), 0)
    people: list[Combatant] = scene.combatants[: len(tally.rows)]
    fights, wins, lengths = tally.fights, tally.wins(), tally.lengths()
    sides = [*scene.sides, *sorted(side for side in wins if side and side not in scene.sides)]
    return {
        "fights": fights,
        "wins": {side: wins[side] / fights for side in sides},
        "intervals": {side: list(interval(wins[side], fights)) for side in sides},
        "undecided": wins[None] / fights,
        "any_player": {"falls": tally.with_a_fall / fights, "dies": tally.with_a_death / fights},
        "turns": {
            "mean": sum(turns * count for turns, count in lengths.items()) / fights,
            **{
                name: percentile(lengths, share)
                for name, share in (("low", 0.1), ("median", 0.5), ("high", 0.9))
            },
            "spread": {turns: lengths[turns] / fights for turns in sorted(lengths)},
        },
        "combatants": {
            who.profile.name: {"side": scene.sides[who.side]}
            | _averages(ruleset, who, [n / fights for n in row])
            for who, row in zip(people, tally.rows, strict=True)
        },
        "powers_left_out": {
            who.profile.name: left for who in people if (left := ruleset.check(who.profile.spec))
        },
        "typical_fight": tally.typical(),
        "worst_fight": tally.worst,
        "rolls": tally.rolls,
    }


def _averages(ruleset: Ruleset, who: Combatant, row: list[float]) -> Spec:
    split = 5 + len(ruleset.costs)
    return {
        "player": who.profile.player,
        **dict(zip(("falls", "torpor", "death", "flees", "damage"), row, strict=False)),
        "costs": dict(zip(ruleset.costs, row[5:split], strict=True)),
        "mishaps": dict(zip(ruleset.mishaps, row[split:], strict=True)),
        "tactics": who.profile.tactics.describe(),
    }


def retell(ruleset: Ruleset, encounter: Spec, seed: int, index: int) -> Spec:
    """One fight of a simulation, with its story."""
    scene, table = workers.simulator(workers.matchup(encounter)).fight(seed, index, True)
    words = Words(ruleset)
    story = [line(words, cast(Spec, event)) for event in table.events]
    return {"winner": scene.winning_side(), "turns": scene.turn, "events": table.events, "story": story}
