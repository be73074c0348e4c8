"""An uncompiled ruleset from another package, which on the compiled build subclasses compiled classes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

PLUG_INS = [str(Path(__file__).with_name(name)) for name in ("plugin", "plugin_with_powers")]
COINS = [{"name": "Ann", "side": "red"}, {"name": "Bob", "side": "blue"}]


def python(*arguments):
    path = os.pathsep.join(filter(None, [*PLUG_INS, os.environ.get("PYTHONPATH")]))
    return subprocess.run(
        [sys.executable, *arguments], env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )


def run(*arguments):
    done = python("-m", "fracas", *arguments, "--json")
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


def test_powers_in_a_file_are_refused_by_a_plug_in_that_has_none(tmp_path):
    file = tmp_path / "fight.yaml"
    file.write_text(f"rules: coins\npowers: [{{name: Luck, use: free}}]\ncombatants: {json.dumps(COINS)}\n")
    done = python("-m", "fracas", "check", str(file))
    assert done.returncode != 0
    assert "fight.yaml, line 2" in done.stderr
    assert "powers: this ruleset has no powers. Remove them." in done.stderr


@pytest.mark.parametrize("checks", ["without_powers", "with_powers"])
def test_a_plug_in_at_the_table(checks):
    """Plug-ins are found once in a process, so these run in one of their own."""
    file = Path(__file__).with_name(f"checks_{checks}.py")
    done = python("-m", "pytest", "-q", "-p", "no:cacheprovider", str(file))
    assert done.returncode == 0, done.stdout
