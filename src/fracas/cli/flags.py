"""Command-line arguments, including those that a ruleset describes."""

import argparse
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

import fracas
from fracas.engine.errors import FieldError, FracasError, closest, find, quote
from fracas.engine.fields import SPELLINGS, Choice, Field, Number, Switch
from fracas.rules import ruleset_names

FILE_HELP = "an encounter file, or the name of an example"


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, summary: str, arguments: list[str]) -> None:
        super().__init__(f"fracas {command}", description=summary, allow_abbrev=False)
        self.arguments = arguments
        self.described: list[str] = []

    def error(self, message: str) -> NoReturn:
        raise FracasError(f"{message}. See `{self.prog} --help`.")

    def words(self) -> list[str]:
        """The arguments that may be positional. Those after a flag that is not yet known come last."""
        sure, unsure = [], []
        for before, word in zip(["", *self.arguments], self.arguments, strict=False):
            known = self._option_string_actions.get(before)
            if word.startswith("-") or (known and known.nargs != 0):
                continue
            if known or not before.startswith("--") or "=" in before:
                sure.append(word)
            else:
                unsure.append(word)
        return sure + unsure

    def word(self, fits: Callable[[str], object], besides: str | None = None) -> str | None:
        """The positional argument that decides which flags there are, found before they can be parsed."""
        words = [word for word in self.words() if word != besides]
        return next(filter(fits, words), None) or min(words, key=str.isdecimal, default=None)

    def ruleset_word(self) -> str | None:
        return self.word(lambda word: find(word, ruleset_names()))

    def file_word(self) -> str | None:
        return self.word(lambda word: exists(word) or find(word, fracas.examples()))

    def add_rules(self) -> None:
        self.add_argument("rules", metavar="RULES", help=", ".join(ruleset_names()))

    def add_common(self, rolls: bool) -> None:
        self.add_argument("--json", action="store_true", help="print one JSON object")
        if rolls:
            self.add_argument("--seed", metavar="N", help="make the dice repeatable")

    def add_fields(self, fields: Sequence[Field], title: str) -> None:
        group = self.add_argument_group(title)
        for each in fields:
            spellings = [each.key, *(other for other, usual in SPELLINGS.items() if usual == each.key)]
            names = [flag_for(spelling) for spelling in spellings]
            text = each.help
            if isinstance(each, Choice) and len(each.choices) < 14:
                text += f" ({', '.join(each.choices).replace('_', '-')})"
            kind: dict[str, Any] = (
                {"action": "store_true"}
                if isinstance(each, Switch)
                else {"metavar": "N" if isinstance(each, Number) else "X"}
            )
            group.add_argument(
                *names, dest=f"described_{each.key}", default=None, help=text.replace("%", "%%"), **kind
            )
            self.described.append(each.key)

    def read(self) -> tuple[argparse.Namespace, dict[str, Any]]:
        """The arguments, and apart from them the ruleset's flags that were given."""
        # Only a list of positionals needs the intermixed parser, which words its errors less well.
        listed = any(action.nargs in ("*", "+") for action in self._get_positional_actions())
        parse = self.parse_known_intermixed_args if listed else self.parse_known_args
        given, unknown = parse(self.arguments)
        if unknown:
            self._refuse(unknown[0])
        flags = {key: getattr(given, f"described_{key}") for key in self.described}
        return given, {key: value for key, value in flags.items() if value is not None}

    def _refuse(self, word: str) -> NoReturn:
        if not word.startswith("-"):
            self.error(f"{quote(word)} is one argument too many. Put quotes round a name with spaces")
        flags = [flag for flag in self._option_string_actions if flag not in ("-h", "--help")]
        near = closest(word.split("=")[0], flags, 75)
        hint = f"Did you mean {near}?" if near else f"It takes {', '.join(flags) or 'no flags'}."
        raise FracasError(f"{quote(word)} does not apply here. {hint}")


def exists(path: str | Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110  (Path.exists raises on a name that is too long)


def check_folder(flag: str, path: Path) -> None:
    """Before the long work whose result is to be written there."""
    if not exists(path.parent):
        raise FracasError(f"{flag}: there is no folder {path.parent}.")


def check_new(flag: str, path: Path) -> None:
    """The same, where no file may be replaced."""
    check_folder(flag, path)
    if exists(path):
        raise FracasError(f"{flag}: {path} already exists. Use another name.")


def flag_for(key: str) -> str:
    return f"--{key.replace('_', '-')}"


@contextmanager
def blaming_flags(positional: str = "", extras: Iterable[str] = ()) -> Iterator[None]:
    """An error about an argument names it as it was typed: as a flag, the `positional`, or a key of `--extra`."""
    try:
        yield
    except FieldError as error:
        if missing := re.fullmatch(r"'(\w+)' is missing\.(.*)", str(error)):
            raise FracasError(f"{flag_for(missing[1])} is missing.{missing[2]}") from None
        if not error.path:
            raise
        key = str(error.path[0])
        typed = key.upper() if key == positional else f"--extra {key}" if find(key, extras) else flag_for(key)
        raise FracasError(f"{typed}: {error.problem}") from None


def pairs(settings: Sequence[str]) -> dict[str, str]:
    """`key=value` words as a mapping. A bare key is switched on."""
    return {
        key.strip(): value.strip() if equals else "yes"
        for key, equals, value in (s.partition("=") for s in settings)
    }
