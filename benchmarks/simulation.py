"""How fast whole fights are played."""

import statistics
import time
import tracemalloc
from collections.abc import Iterator

import d20

import fracas
from benchmarks.peers import ATTACKS
from fracas.engine.prices import stand_ins
from fracas.forecast import workers
from fracas.forecast.results import Report

FIGHTS = {
    "classic": "classic-rumble",
    "larp": "larp-brawl",
    "quickstart": "quickstart-street",
    "v20": "v20-rumble",
    "v5": "v5-rumble",
}
WITH_POWERS = {"v20": ("v20-sabbat",), "v5": ("v5-inquisition", "v5-werewolf", "v5-majesty")}
# Unarmed neonates on each side of a mirror fight.
MIRRORS = (1, 4)
ROUNDS = 5
# The fights of a usual forecast.
USUAL = 10_000


def _d20_seconds(calls: int = 5000) -> float:
    began = time.process_time()
    for _ in range(calls):
        d20.roll("7d10")
    return (time.process_time() - began) / calls


def _timed(encounter: fracas.Encounter, fights: int) -> tuple[float, Report]:
    began = time.process_time()
    report = fracas.simulate(encounter, fights=fights, seed=1)
    return time.process_time() - began, report


def _timed_with_pricing(encounter: fracas.Encounter) -> tuple[float, Report]:
    stand_ins.forget()
    workers.simulator.cache_clear()
    return _timed(encounter, USUAL)


def against_d20(rulesets: list[str]) -> Iterator[str]:
    """one core, prices and all, against d20.roll("7d10") for each pool; medians (target 25x; 15x with powers)"""
    for rules in [name for name in rulesets if name in ATTACKS]:
        yield _against_d20(FIGHTS[rules], fracas.load(FIGHTS[rules]))
        for name in WITH_POWERS.get(rules, ()):
            yield _against_d20(name, fracas.load(name))
        for count in MIRRORS:
            cast = [
                {"like": "neonate", "name": side, "side": side, "count": count, "weapons": []}
                for side in "ab"
            ]
            yield _against_d20(f"{rules}, {count} a side", fracas.load({"rules": rules, "combatants": cast}))


def _against_d20(label: str, encounter: fracas.Encounter) -> str:
    runs = [
        (_d20_seconds(), *_timed_with_pricing(encounter), _timed(encounter, USUAL)[0]) for _ in range(ROUNDS)
    ]
    ratio = statistics.median(peer * report["rolls"] / seconds for peer, seconds, report, _ in runs)
    pricing = statistics.median(1 - priced / seconds for _, seconds, _, priced in runs)
    seconds, rolls = statistics.median(run[1] for run in runs), runs[0][2]["rolls"]
    return (
        f"{label:<22}{ratio:5.1f}x  {USUAL / seconds:7,.0f} fights/s  "
        f"{rolls / USUAL:4.0f} pools a fight  {seconds / rolls * 1e9:4.0f} ns a pool  {pricing:4.0%} on prices"
    )


def two_cores(rulesets: list[str]) -> Iterator[str]:
    """two processes against one on about 10 s of work, starting them included; median of 3 pairs (target 1.7x)"""
    for rules in rulesets:
        encounter = fracas.load(FIGHTS[rules])
        _timed(encounter, 500)
        fights = round(10 * 1000 / _timed(encounter, 1000)[0])
        ratios = []
        for _ in range(3):
            one, two = (
                fracas.simulate(encounter, fights=fights, seed=1, jobs=jobs)["seconds"] for jobs in (1, 2)
            )
            ratios.append(one / two)
        yield f"{FIGHTS[rules]:<22}{statistics.median(ratios):5.2f}x  {min(ratios):.2f} to {max(ratios):.2f}"


def crowds(rulesets: list[str]) -> Iterator[str]:
    """time for one combatant's turn, among 80 against among 8 (linear is 1.0x)"""
    for rules in rulesets:
        small, large = (min(_turn_seconds(rules, size) for _ in range(3)) for size in (8, 80))
        yield f"{rules:<22}{large / small:5.2f}x  {small * 1e6:.1f} and {large * 1e6:.1f} microseconds"


def _turn_seconds(rules: str, size: int) -> float:
    # The fight is stopped after two turns, while nearly everyone is still standing.
    cast = [{"like": "neonate", "name": side, "side": side, "count": size // 2} for side in ("red", "blue")]
    encounter = fracas.load(
        {"rules": rules, "sides": {"red": {"goal": "survive", "turns": 2}}, "combatants": cast}
    )
    seconds, report = _timed(encounter, 80_000 // size)
    return float(seconds / report["fights"] / report["turns"]["mean"] / size)


def memory(rulesets: list[str]) -> Iterator[str]:
    """peak allocation over 20,000 fights against over 2,000 (flat is 1.0x)"""
    for rules in rulesets:
        encounter = fracas.load(FIGHTS[rules])
        _timed(encounter, 2000)
        peaks = []
        for fights in (2000, 20_000):
            tracemalloc.start()
            _timed(encounter, fights)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
        yield f"{FIGHTS[rules]:<22}{peaks[1] / peaks[0]:5.2f}x  {peaks[0] // 1024} and {peaks[1] // 1024} KiB"
