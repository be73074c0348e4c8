"""Chooses the command, and turns bad input into a message and exit status 2."""

import codecs
import errno
import io
import os
import signal
import sys
import unicodedata
from contextlib import suppress
from importlib import import_module

from fracas.engine.errors import FracasError, match

# Each is the function `run_<name>` in the module given, imported only when it is run.
COMMANDS = {
    "serve": ("table", "Open the table in the browser."),
    "play": ("game", "Run a fight in the terminal."),
    "simulate": ("forecasts", "Forecast an encounter: who wins, and who dies."),
    "plan": ("plans", "Find a side's best plan, and what it gains."),
    "compare": ("what_if", "Measure what a change does to an encounter."),
    "balance": ("what_if", "Find an opposition that gives a side the chance you want."),
    "odds": ("odds", "Exact odds of a roll or an attack."),
    "roll": ("rolls", "Roll a pool, or judge real dice."),
    "test": ("rolls", "Run one of a ruleset's tests alone, or give its odds."),
    "new": ("reference", "Print a commented encounter file to start from."),
    "import": ("sources", "Turn other tools' characters, or a saved fight's, into an encounter file."),
    "night": ("nights", "Pass nights: rise, hunt and heal, and print the characters."),
    "check": ("reference", "Check an encounter file."),
    "rules": ("reference", "List a ruleset's options, weapons and powers, or show one."),
}
INTERRUPTED = 130
OUTPUT_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
PLAIN = {"→": "->", "·": ".", "●": "o", "█": "#", "─": "-", "…": "...", "\u201c": '"', "\u201d": '"'}


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    _suit_the_console()
    try:
        try:
            _run(arguments)
        finally:
            sys.stdout.flush()
    except FracasError as error:
        print(f"fracas: {error}", file=sys.stderr)
        return 2
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except KeyboardInterrupt:
        if argv is None:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        print("\nfracas: stopped.", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        if error.errno in OUTPUT_ERRORS:
            with suppress(OSError):
                print(f"fracas: the output could not be written ({error.strerror}).", file=sys.stderr)
        elif not isinstance(error, BrokenPipeError):
            raise
        # Python flushes again on its way out, and would complain of the same thing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _suit_the_console() -> None:
    codecs.register_error("fracas", _plainly)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "fracas"), (sys.stderr, "fracas")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII for what the console's code page lacks."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return PLAIN.get(letter) or bare or "?", error.start + 1


def _run(arguments: list[str]) -> None:
    if len(arguments) > 1 and arguments[0] == "help":
        arguments = [*arguments[1:], "--help"]
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        print(_overview())
    elif arguments[0] == "--version":
        from importlib.metadata import version

        print(f"fracas {version('fracas')}")
    else:
        name = match(arguments[0], COMMANDS, "command")
        module, summary = COMMANDS[name]
        parser = import_module("fracas.cli.flags").Parser(name, summary, arguments[1:])
        getattr(import_module(f"fracas.cli.{module}"), f"run_{name}")(parser)


def _overview() -> str:
    commands = "\n".join(f"  {name:<10}{summary}" for name, (_, summary) in COMMANDS.items())
    return (
        "usage: fracas COMMAND [--help]\n\n"
        "Runs, prices and forecasts Vampire: The Masquerade fights. An unofficial fan tool.\n\n"
        f"{commands}\n\nTry: fracas simulate v5-rumble"
    )
