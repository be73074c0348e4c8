"""Installs what is needed under .venvs/, and runs things there. It needs only the standard library.

`bootstrap.py run ARGS` is `fracas ARGS`. `bootstrap.py test ARGS` is every check, with ARGS for pytest.
`bootstrap.py bench ARGS` is the benchmark.
"""

import os
import signal
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036  (this is the one file that an older Python may run)
    sys.exit("Fracas needs Python 3.11 or later.")

import checks
import compiling
from environments import Environment, uncompiled

MAIN_JOB = "serve"
NO_WAIT = {"help", "-h", "--help", "--version"}


def run(arguments: list[str]) -> None:
    """The table never waits for the compiler."""
    arguments = arguments or [MAIN_JOB]
    environment, building = Environment("run"), None
    if os.environ.get("FRACAS_COMPILE") == "0" or NO_WAIT & {arguments[0], arguments[-1]}:
        environment = uncompiled("start")
    elif arguments[0] != MAIN_JOB:
        environment = compiling.compiled("run")
    elif not environment.holds(compiling.version()):
        environment, building = uncompiled("start"), compiling.start_behind("run")
    command = [environment.python, "-m", "fracas", *arguments]
    if os.name != "nt":
        os.execv(environment.python, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    status = subprocess.call(command)
    if building:
        building.communicate()
    sys.exit(status)


if __name__ == "__main__":
    compiling.stop_tidily_on_signals()
    try:
        {"run": run, "test": checks.test, "bench": checks.bench}[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
