"""An uncompiled ruleset from another package, which on the compiled build subclasses compiled classes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def run(*arguments):
    path = os.pathsep.join(
        filter(None, [str(Path(__file__).with_name("plugin")), os.environ.get("PYTHONPATH")])
    )
    done = subprocess.run(
        [sys.executable, "-m", "fracas", *arguments, "--json"],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_plug_in_has_exact_odds():
    odds = run("odds", "coins-starter", "--actor", "Ann", "--action", "strike", "--target", "Bob 1")
    assert odds["damage"]["Bob 1"] == pytest.approx({"0": 1 / 8, "1": 3 / 8, "2": 3 / 8, "3": 1 / 8})


def test_a_plug_in_can_be_played():
    assert run("play", "coins-starter", "--auto", "--seed", "1")["winner"] in ("red", "blue")


def test_a_plug_in_is_forecast_alike_by_one_process_and_by_spawned_ones():
    one, two = (
        run("simulate", "coins-starter", "--seed", "1", "--fights", "20000", "--jobs", jobs) for jobs in "12"
    )
    assert 0 < one["wins"]["red"] < 1
    assert one | {"seconds": 0} == two | {"seconds": 0}
