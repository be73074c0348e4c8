"""What difference a change makes, measured on fights that share their seeds."""

import math
from collections import Counter
from collections.abc import Mapping

from fracas.engine.shapes import EncounterData
from fracas.forecast import workers
from fracas.forecast.results import FALLS, ChangedOutcome, Comparison, Difference, Outcome
from fracas.forecast.tally import Tally, Z
from fracas.forecast.workers import Progress, Workers


def compare(
    original: EncounterData,
    variants: Mapping[str, EncounterData],
    seed: int,
    fights: int,
    pool: Workers,
    progress: Progress,
) -> Comparison:
    encounters = [original, *variants.values()]
    size = min(workers.batch_size(each) for each in encounters)
    queues = [workers.batches(workers.matchup(each), seed, fights, size) for each in encounters]
    tallies = [Tally() for _ in encounters]
    pairs: list[Counter[tuple[str | None, str | None]]] = [Counter() for _ in encounters]
    in_turn = (request for requests in zip(*queues, strict=True) for request in requests)
    before: list[str | None] = []
    for at, batch in enumerate(pool.fill(in_turn, len(encounters) * fights // size)):
        which = at % len(encounters)
        before = before if which else batch["winners"]
        tallies[which].add(batch)
        pairs[which].update(zip(before, batch["winners"], strict=True))
        progress(sum(tally.fights for tally in tallies), fights * len(encounters))
    sides = list(dict.fromkeys(spec["side"] for each in encounters for spec in each["combatants"]))
    outcomes = [_outcome(each, tally, sides) for each, tally in zip(encounters, tallies, strict=True)]
    changes: list[ChangedOutcome] = [
        {"change": label, **outcome, "differences": {side: _difference(paired, side) for side in sides}}
        for label, outcome, paired in zip(variants, outcomes[1:], pairs[1:], strict=True)
    ]
    return {
        "name": original["name"],
        "seed": seed,
        "fights": fights,
        "original": outcomes[0],
        "changes": changes,
    }


def _outcome(encounter: EncounterData, tally: Tally, sides: list[str]) -> Outcome:
    wins = tally.wins()
    players = [row for spec, row in zip(encounter["combatants"], tally.rows, strict=True) if spec["player"]]
    return {
        "wins": {side: wins[side] / tally.fights for side in sides},
        "undecided": wins[None] / tally.fights,
        "players_fallen": sum(row[FALLS] for row in players) / tally.fights,
    }


def _difference(pairs: Counter[tuple[str | None, str | None]], side: str) -> Difference:
    """Agresti and Min's interval for paired shares, which does not collapse when no pair differs."""
    gained = sum(count for (before, after), count in pairs.items() if after == side != before)
    lost = sum(count for (before, after), count in pairs.items() if before == side != after)
    size = pairs.total() + 2
    centre = (gained - lost) / size
    reach = Z * math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / size) / size
    return {
        "difference": (gained - lost) / pairs.total(),
        "interval": [max(-1.0, centre - reach), min(1.0, centre + reach)],
    }
