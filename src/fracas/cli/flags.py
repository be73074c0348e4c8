"""Command-line arguments, including those that a ruleset describes."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from fracas.engine.errors import FieldError, FracasError, closest, find
from fracas.engine.fields import SPELLINGS, Choice, Field, Switch
from fracas.rules import ruleset_names

FILE_HELP = "an encounter file, or the name of an example"
SWITCHES = ("--json", "--odds", "--auto")


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, summary: str, arguments: list[str]) -> None:
        super().__init__(f"fracas {command}", description=summary, allow_abbrev=False)
        self.arguments = arguments
        self.described: list[str] = []

    def error(self, message: str) -> NoReturn:
        raise FracasError(f"{message}. See `{self.prog} --help`.")

    def words(self) -> list[str]:
        """The arguments that are neither flags nor their values, as far as can be told before parsing."""
        pairs = zip(["", *self.arguments], self.arguments, strict=False)
        plain = [(before, word) for before, word in pairs if not word.startswith("-")]
        sure = [
            word
            for before, word in plain
            if not before.startswith("--") or "=" in before or before in SWITCHES
        ]
        return sure + [word for _, word in plain if word not in sure]

    def ruleset_named(self) -> str | None:
        return next(filter(None, (find(word, ruleset_names()) for word in self.words()[:1])), None)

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
            kind: dict[str, Any] = {"action": "store_true"} if isinstance(each, Switch) else {"metavar": "X"}
            group.add_argument(*names, dest=f"described_{each.key}", default=None, help=text, **kind)
            self.described.append(each.key)

    def read(self) -> tuple[argparse.Namespace, dict[str, Any]]:
        """The arguments, and apart from them the ruleset's flags that were given."""
        given, unknown = self.parse_known_args(self.arguments)
        if unknown:
            near = closest(unknown[0].split("=")[0], self._option_string_actions, 75)
            self.error(f"{unknown[0]!r} does not apply here" + (f" (did you mean {near}?)" if near else ""))
        flags = {key: getattr(given, f"described_{key}") for key in self.described}
        return given, {key: value for key, value in flags.items() if value is not None}


def flag_for(key: str) -> str:
    return f"--{key.replace('_', '-')}"


@contextmanager
def blaming_flags() -> Iterator[None]:
    try:
        yield
    except FieldError as error:
        if not error.path:
            raise
        key = str(error.path[0])
        raise FracasError(f"{'POOL' if key == 'pool' else flag_for(key)}: {error.problem}") from None


def pairs(settings: Sequence[str]) -> dict[str, str]:
    """`key=value` words as a mapping. A bare key is switched on."""
    return {
        key.strip(): value.strip() if equals else "yes"
        for key, equals, value in (s.partition("=") for s in settings)
    }
