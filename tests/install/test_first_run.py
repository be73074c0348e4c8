"""`scripts/run` in a fresh clone."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tests.installed import assert_it_serves, output
from tests.web.served import Served

PATIENCE = 900


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def text_of(path):
    return path.read_text() if path.exists() else ""


def processes_with(mark):
    """Those that have inherited this in their environment."""
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            found += [path.parent.name] * (mark.encode() in path.read_bytes())
    return found


def test_the_table_opens_before_the_engine_is_built_and_an_interrupted_build_harms_nothing(clone, tmp_path):
    run, said, scratch = [clone / "scripts" / "run"], tmp_path / "said", tmp_path / "scratch"
    scratch.mkdir()

    def table(**environment):
        with said.open("w") as file:
            return Served(
                tmp_path / "table",
                program=run,
                stderr=file,
                env=os.environ | {"TMPDIR": str(scratch)} | environment,
            )

    first = table()
    try:
        assert "compiling behind it, for the next start" in said.read_text()
        assert_it_serves(first)
        wait_until(lambda: "translating to C" in text_of(clone / ".venvs" / "compiling.log"))
    finally:
        first.process.send_signal(signal.SIGINT)
        first.process.communicate()
    wait_until(lambda: not processes_with(f"TMPDIR={scratch}"))
    assert (list(scratch.iterdir()), (clone / ".venvs" / "run").exists()) == ([], False)

    # With no compiler the build is short, and must not claim to have compiled anything.
    second = table(CC="no-such-compiler")
    try:
        wait_until(lambda: "could not be compiled" in said.read_text())
        assert second.api.get("/shelf").json()["fights"][0]["over"]
    finally:
        second.kill()
    third = table(CC="no-such-compiler")
    third.kill()
    assert said.read_text() == ""


def test_another_command_waits_for_the_build_and_says_so(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    run, roll = [clone / "scripts" / "run"], ["roll", "v5", "3", "--faces", "6,7,1"]
    first = subprocess.run([*run, *roll], cwd=tmp_path, check=True, capture_output=True, text=True)
    assert "Compiling the engine" in first.stderr
    assert "2 successes" in first.stdout
    assert output(run, tmp_path, *roll) == first.stdout
