"""`scripts/bench [PART ...] [RULES ...]` measures every part for every ruleset, unless some are named."""

import os
import platform
import sys

import fracas
from benchmarks import front_page, odds, pace, plans, simulation, stalls, startup, table
from fracas.forecast.simulation import COMPILED

PARTS = {
    "simulation": simulation.against_d20,
    "odds": odds.against_icepool,
    "powers": odds.powers_against_attacks,
    "heavy": odds.heaviest,
    "cores": simulation.two_cores,
    "crowds": simulation.crowds,
    "memory": simulation.memory,
    "tactics": plans.gains,
    "plan": plans.against_plain_fights,
    "startup": startup.against_rich,
    "table": table.answers,
    "stalls": stalls.longest_waits,
    "front": front_page.cost,
    "pace": pace.pace,
}

if __name__ == "__main__":
    named = sys.argv[1:]
    if unknown := set(named) - {*PARTS, *fracas.rulesets()}:
        sys.exit(f"Unknown: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    print(
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, compiled: {COMPILED}"
    )
    for part in [name for name in PARTS if name in named] or PARTS:
        print(f"\n{part}: {PARTS[part].__doc__}")
        for line in PARTS[part]([name for name in fracas.rulesets() if name in named] or fracas.rulesets()):
            print(f"  {line}", flush=True)
