"""Compiling the engine into an environment: while the user waits, or behind an open table."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from zipfile import ZipFile

from environments import HOME, PINS, ROOT, Environment, copy_project, fingerprint, say, sources, uncompiled

LOG = HOME / "compiling.log"
STEP = re.compile(r"Fracas build: (.+)")
SECONDS_BETWEEN_LINES = 30


def version() -> str:
    """Installing a compiler counts as a change."""
    return fingerprint([*sources(), PINS], [os.environ.get("CC"), *map(shutil.which, ["cc", "gcc", "cl"])])


def compiled(name: str, extras: str = "") -> Environment:
    """Waits for it, showing progress."""
    environment = Environment(name)
    if not environment.holds(version()):
        builder = uncompiled("start")
        say("Compiling the engine, which takes five to ten minutes and is done once. Ctrl-C harms nothing.")
        with _progress():
            outcome = _build(builder, environment, extras, Event())
        say(outcome)
    return environment


def start_behind(name: str) -> "subprocess.Popen[bytes]":
    """It stops once its standard input closes, as that does when the caller ends, however that may be."""
    say(
        "The table opens uncompiled, so forecasts are slower. The engine is compiling behind it, for the next start."
    )
    process = subprocess.Popen([sys.executable, __file__, name], stdin=subprocess.PIPE, process_group=0)
    assert process.stdin is not None
    os.set_inheritable(process.stdin.fileno(), True)
    return process


def _run_behind(name: str) -> None:
    stop = Event()

    def wait_for_the_table() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop.set()

    if hasattr(os, "nice"):
        os.nice(19)
    Thread(target=wait_for_the_table, daemon=True).start()
    say(_build(Environment("start"), Environment(name), "", stop))


def _build(builder: Environment, environment: Environment, extras: str, stop: Event) -> str:
    """The environment is not touched until a whole wheel has been built. Gives the outcome in words."""
    with environment.lock(), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        wanted = version()
        if environment.holds(wanted):
            return "The engine is ready."
        wheel = _wheel(builder, Path(scratch), stop)
        environment.install(wanted, f"{wheel}{extras}")
        with ZipFile(wheel) as files:
            if any(name.endswith((".so", ".pyd")) for name in files.namelist()):
                return "The engine is compiled, for every start from now on."
    return f"The engine could not be compiled, so it runs more slowly. {LOG.relative_to(ROOT)} says why."


def _wheel(builder: Environment, scratch: Path, stop: Event) -> Path:
    project = scratch / "fracas"
    copy_project(project)
    command = [builder.python, "-m", "pip", "wheel", "--verbose", "--no-deps", "--wheel-dir", str(scratch)]
    with LOG.open("wb") as log:
        pip = subprocess.Popen(
            [*command, str(project)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            env=os.environ | {"TMPDIR": str(scratch), "PYTHONUNBUFFERED": "1"},
            process_group=0,
        )
    try:
        while pip.poll() is None:
            if stop.wait(0.2):
                sys.exit()
    finally:
        _kill_with_its_compilers(pip)
    if pip.returncode:
        sys.exit(f"The build failed. {LOG.relative_to(ROOT)} says why.")
    return next(scratch.glob("*.whl"))


def _kill_with_its_compilers(pip: "subprocess.Popen[bytes]") -> None:
    if pip.poll() is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(pip.pid)], capture_output=True)
        else:
            os.killpg(pip.pid, signal.SIGKILL)
        pip.wait()


@contextmanager
def _progress() -> Iterator[None]:
    """The time so far and the step in the log, whichever process is building."""
    done, began, in_place = Event(), time.monotonic(), sys.stderr.isatty()

    def show() -> None:
        while not done.wait(1 if in_place else SECONDS_BETWEEN_LINES):
            minutes, seconds = divmod(int(time.monotonic() - began), 60)
            line = f"{minutes}:{seconds:02}  {_step()}"
            print(
                f"{line:<70}" if in_place else line,
                end="\r" if in_place else "\n",
                file=sys.stderr,
                flush=True,
            )

    ticker = Thread(target=show, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        if in_place:
            say("")


def _step() -> str:
    with suppress(FileNotFoundError, IndexError):
        return str(STEP.findall(LOG.read_text(errors="replace"))[-1])
    return "fetching the build's tools"


def stop_tidily_on_signals() -> None:
    """pip has a process group of its own, so it must be stopped by whoever started it. `nohup` is still heeded."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


if __name__ == "__main__":
    stop_tidily_on_signals()
    with suppress(KeyboardInterrupt):
        _run_behind(sys.argv[1])
