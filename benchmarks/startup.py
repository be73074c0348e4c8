"""How long the quickest command takes."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator


def _seconds(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


def against_rich(rulesets: list[str]) -> Iterator[str]:
    """`fracas roll RULES 5` against a Python that only imports Rich's console (target at most 3x)"""
    for rules in rulesets:
        runs = [
            (_seconds("-m", "fracas", "roll", rules, "5"), _seconds("-c", "import rich.console"))
            for _ in range(9)
        ]
        ours, theirs = (statistics.median(column) for column in zip(*runs, strict=True))
        yield f"{rules:<22}{ours / theirs:5.2f}x  {ours * 1000:.0f} and {theirs * 1000:.0f} ms"
