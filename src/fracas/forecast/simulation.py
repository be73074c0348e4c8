"""Playing an encounter many times, and reporting how it went."""

import math
import time
from collections.abc import Sequence
from functools import partial
from typing import cast

from fracas.engine.combatant import Combatant
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, Snapshot, TacticsData
from fracas.forecast import caveats, rulings, sampler, workers
from fracas.forecast.results import (
    DAMAGE,
    DEATHS,
    FALLS,
    FIRST_COST,
    QUITS,
    TORPORS,
    Averages,
    Figures,
    Report,
    Retelling,
)
from fracas.forecast.sampler import Sampler
from fracas.forecast.tally import Tally, Z, interval, percentile
from fracas.forecast.verdict import players_side, verdict
from fracas.forecast.workers import Progress, Workers
from fracas.play.lines import line
from fracas.play.wording import Words

MOST_FIGHTS = 100_000_000
COMPILED = not sampler.__file__.endswith(".py")


def no_progress(done: int, total: int) -> None:
    pass


def simulate(
    ruleset: Ruleset,
    encounter: EncounterData,
    seed: int,
    fights: int,
    pool: Workers,
    precision: float | None = None,
    progress: Progress = no_progress,
    starts: Sequence[Snapshot] = (),
) -> Report:
    """With a `precision`, `fights` is only the most to play. A fight in progress has settled its rulings."""
    began = time.perf_counter()
    matchup, size = workers.matchup(encounter, starts), workers.batch_size(encounter)
    expected = min(fights, math.ceil((Z / 2 / precision) ** 2) + size) if precision else fights
    tally = Tally()
    for batch in pool.fill(workers.batches(matchup, seed, fights, size), expected // size):
        tally.add(batch)
        progress(tally.fights, max(expected, tally.fights))
        if precision and tally.reach() <= precision:
            break
    report, said = _report(ruleset, matchup, tally)
    side, deciding = players_side(report), []
    if not starts and tally.fights >= rulings.FEWEST_FIGHTS:
        on_batch = partial(progress, tally.fights, max(expected, tally.fights))
        deciding = rulings.deciding(ruleset, encounter, side, report["wins"][side], seed, pool, on_batch)
    whole = {
        "name": encounter["name"],
        "rules": ruleset.name,
        "seed": seed,
        "verdict": verdict(report, said + [rulings.sentence(each, side) for each in deciding]),
        **report,
        "rulings": deciding,
        "seconds": time.perf_counter() - began,
        "compiled": COMPILED,
    }
    return cast(Report, whole)


def _report(ruleset: Ruleset, matchup: str, tally: Tally) -> tuple[Figures, list[str]]:
    """With what there is to own up to about the sheets."""
    scene = workers.simulator(matchup).opening(Sampler(0, 0), 0)
    people: list[Combatant] = scene.combatants[: len(tally.rows)]
    fights, wins, lengths = tally.fights, tally.wins(), tally.lengths()
    sides = [*scene.sides, *sorted(side for side in wins if side and side not in scene.sides)]
    sheets = [who.profile.spec for who in people]
    left_out = [ruleset.review(sheet, scene.setup.powers) for sheet in sheets]
    figures: Figures = {
        "fights": fights,
        "wins": {side: wins[side] / fights for side in sides},
        "intervals": {side: list(interval(wins[side], fights)) for side in sides},
        "undecided": wins[None] / fights,
        "any_player": {"falls": tally.with_a_fall / fights, "dies": tally.with_a_death / fights},
        "turns": {
            "mean": sum(turns * count for turns, count in lengths.items()) / fights,
            "low": percentile(lengths, 0.1),
            "median": percentile(lengths, 0.5),
            "high": percentile(lengths, 0.9),
            "spread": {turns: lengths[turns] / fights for turns in sorted(lengths)},
        },
        "combatants": {
            who.profile.name: _averages(ruleset, who, scene.sides[who.side], [n / fights for n in row])
            for who, row in zip(people, tally.rows, strict=True)
        },
        "powers_left_out": {
            sheet["name"]: left for sheet, left in zip(sheets, left_out, strict=True) if left
        },
        "typical_fight": tally.typical(),
        "worst_fight": tally.worst,
        "rolls": tally.rolls,
    }
    return figures, caveats.sentences(left_out, scene.setup.powers, sheets)


def _averages(ruleset: Ruleset, who: Combatant, side: str, row: list[float]) -> Averages:
    split = FIRST_COST + len(ruleset.costs)
    return {
        "side": side,
        "player": who.profile.player,
        "falls": row[FALLS],
        "torpor": row[TORPORS],
        "death": row[DEATHS],
        "flees": row[QUITS],
        "damage": row[DAMAGE],
        "costs": dict(zip(ruleset.costs, row[FIRST_COST:split], strict=True)),
        "mishaps": dict(zip(ruleset.mishaps, row[split:], strict=True)),
        "tactics": cast(TacticsData, who.profile.tactics.describe()),
    }


def retell(ruleset: Ruleset, encounter: EncounterData, seed: int, index: int) -> Retelling:
    """One fight of a simulation, with its story."""
    scene, table = workers.simulator(workers.matchup(encounter)).fight(seed, index, True)
    words = Words(ruleset, scene.setup.powers)
    story = [line(words, event) for event in table.events]
    return {"winner": scene.winning_side(), "turns": scene.turn, "events": table.events, "story": story}
