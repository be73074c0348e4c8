"""What a searched plan gains on the default tactics, and what the search costs."""

import time
from collections.abc import Iterator

import fracas
from benchmarks.simulation import FIGHTS
from fracas.engine.prices import stand_ins
from fracas.forecast import workers

# Neonates on each side of a mirror fight.
MIRRORS = (1, 4)
PLAIN_FIGHTS = 100_000
TIMED_FIGHTS = 20_000


def gains(rulesets: list[str]) -> Iterator[str]:
    """points that a searched plan gains on the default tactics, between equals, on fresh seeds (less is better)"""
    for rules in rulesets:
        for count in MIRRORS:
            cast = [
                {"like": "neonate", "name": side, "side": side, "count": count} for side in ("red", "blue")
            ]
            found = fracas.plan({"rules": rules, "combatants": cast}, "red", seed=1, jobs=None)
            label, gain = f"{rules}, {count} a side", 100 * (found["win"] - found["original"])
            yield f"{label:<22}{gain:+5.1f}  {found['original']:.1%} to {found['win']:.1%}  {' '.join(found['plan'])}"


def against_plain_fights(rulesets: list[str]) -> Iterator[str]:
    """one core: `plan` for each side, its pricing included, against 100,000 plain fights (target 1.0x or less)"""
    for name in [each for rules in rulesets for each in (f"{rules}-starter", FIGHTS[rules])]:
        encounter = fracas.load(name)
        fracas.simulate(encounter, fights=500, seed=2)
        began = time.process_time()
        sides = fracas.simulate(encounter, fights=TIMED_FIGHTS, seed=1)["wins"]
        plain = (time.process_time() - began) * PLAIN_FIGHTS / TIMED_FIGHTS
        slowest = max(_planning_seconds(encounter, side) for side in sides)
        yield f"{name:<22}{slowest / plain:5.2f}x  {slowest:.1f} s against {plain:.1f} s"


def _planning_seconds(encounter: fracas.Encounter, side: str) -> float:
    stand_ins.forget()
    workers.simulator.cache_clear()
    began = time.process_time()
    fracas.plan(encounter, side, seed=1)
    return time.process_time() - began
