"""Exact odds against icepool. Each timing is the first call in a new process, so every cache is cold."""

import gc
import multiprocessing
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from typing import Any

import fracas
from benchmarks.peers import ATTACKS

ROUNDS = 7
# For each ruleset: an ordinary attack by the ready-made neonate, and then powers by those who have them.
POWERS = {
    "v20": [
        ({"like": "neonate"}, "strike"),
        ({"like": "Ventrue"}, "command"),
        ({"like": "Toreador", "disciplines": {"presence": 2}}, "dread gaze"),
        ({"like": "Tremere", "paths": {"path of blood": 4}}, "theft of vitae"),
    ],
    "v5": [
        ({"like": "neonate"}, "strike"),
        ({"like": "Ventrue"}, "compel"),
        ({"like": "Ventrue"}, "mesmerize"),
        ({"like": "Toreador", "disciplines": {"presence": 3}, "powers": ["dread gaze"]}, "dread gaze"),
        ({"like": "Tremere"}, "extinguish vitae"),
        ({"like": "Hecata"}, "touch of oblivion"),
        ({"like": "thin-blood"}, "far reach"),
    ],
}
# The edges of the stated ranges: the flags of a roll of 100 dice, and the dice a side in a V5 contest.
HEAVY_ROLLS: dict[str, dict[str, Any]] = {
    "classic": {"specialty": True},
    "v20": {"specialty": True},
    "v5": {"hunger": 5},
}
HEAVY_CONTESTS = [30, 100]


def _start() -> float:
    """The clock, once the garbage of loading is gone, which would otherwise fall to one side by chance."""
    gc.collect()
    return time.perf_counter()


def _ours(rules: str) -> tuple[float, dict[int, float]]:
    attack = ATTACKS[rules]
    cast = [{"name": "A", "side": "a", **attack.actor}, {"name": "B", "side": "b", **attack.target}]
    encounter, attack_odds = fracas.load({"rules": rules, "combatants": cast}), fracas.attack_odds
    began = _start()
    odds = attack_odds(encounter, "A", attack.action, "B", weapon=attack.weapon, defence=attack.defence)
    return time.perf_counter() - began, odds["damage"]["B"]


def _theirs(rules: str) -> tuple[float, dict[int, float]]:
    began = _start()
    die = ATTACKS[rules].icepool()
    odds = {levels: ways / die.denominator() for levels, ways in die.items() if ways}
    return time.perf_counter() - began, odds


def against_icepool(rulesets: list[str]) -> Iterator[str]:
    """the damage of one attack, from cold caches; medians (target 2x)"""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for rules in [name for name in rulesets if name in ATTACKS]:
            runs = [(fresh.apply(_ours, [rules]), fresh.apply(_theirs, [rules])) for _ in range(ROUNDS)]
            (_, found), (_, expected) = runs[0]
            gap = max(abs(found.get(levels, 0) - expected.get(levels, 0)) for levels in {*found, *expected})
            if gap > 1e-12:
                raise SystemExit(f"{rules}: the odds differ from icepool's by {gap}")
            ours, theirs = (statistics.median(run[side][0] for run in runs) for side in (0, 1))
            yield f"{rules:<22}{theirs / ours:5.1f}x  {ours * 1000:.2f} and {theirs * 1000:.2f} ms"


def _power_seconds(rules: str, sheet: dict[str, Any], action: str) -> float:
    cast = [{"name": "A", "side": "a", **sheet}, {"name": "B", "side": "b", "like": "neonate"}]
    encounter, attack_odds = fracas.load({"rules": rules, "combatants": cast}), fracas.attack_odds
    began = _start()
    attack_odds(encounter, "A", action, "B", defence=ATTACKS[rules].defence)
    return time.perf_counter() - began


def powers_against_attacks(rulesets: list[str]) -> Iterator[str]:
    """the odds of a power on a neonate, over those of a blow that they dodge; cold, medians (target at most 2x)"""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for rules in [name for name in rulesets if name in POWERS]:
            runs = [
                [fresh.apply(_power_seconds, [rules, *each]) for each in POWERS[rules]] for _ in range(ROUNDS)
            ]
            attack, *powers = (statistics.median(times) for times in zip(*runs, strict=True))
            for (_, action), seconds in zip(POWERS[rules][1:], powers, strict=True):
                times = f"{seconds * 1000:.2f} and {attack * 1000:.2f} ms"
                yield f"{f'{rules} {action}':<22}{seconds / attack:5.2f}x  {times}"


def _cost_since(began: float) -> str:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return f"{time.process_time() - began:5.2f} s  {peak / 2**20:.0f} MiB"


def _heavy_roll(rules: str) -> str:
    fracas.describe(rules)
    began = time.process_time()
    fracas.roll_odds(rules, 100, **HEAVY_ROLLS[rules])
    return _cost_since(began)


def _heavy_contest(dice: int) -> str:
    effects = [{"dice": min(20, left)} for left in range(dice - 6, 0, -20)]
    sheet = {"traits": {"strength": 3, "brawl": 3}, "hunger": 4, "effects": effects}
    encounter = fracas.load({"rules": "v5", "combatants": [{"name": n, "side": n, **sheet} for n in "AB"]})
    began = time.process_time()
    fracas.attack_odds(encounter, "A", "strike", "B", defence="fight_back", surge=True, willpower=True)
    return _cost_since(began)


def heaviest(rulesets: list[str]) -> Iterator[str]:
    """the largest rolls, and a Surge and a reroll against fight-back; cold, processor time and peak memory"""
    # A spawned process would begin with this one's peak as its own.
    with multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1) as fresh:
        for rules in [name for name in rulesets if name in HEAVY_ROLLS]:
            yield f"{f'{rules} roll of 100':<22}{fresh.apply(_heavy_roll, [rules])}"
        for dice in HEAVY_CONTESTS if "v5" in rulesets else []:
            yield f"{f'v5 contest of {dice}':<22}{fresh.apply(_heavy_contest, [dice])}"
