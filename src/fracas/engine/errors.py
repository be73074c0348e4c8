"""The errors that are the user's to mend, and how names are matched and suggested."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

Path = tuple[str | int, ...]
MISSPELLING = 85


class FracasError(Exception):
    """Bad input. The message says what is wrong and how to mend it."""


class FieldError(FracasError):
    """A bad value inside a document. Whoever read the document turns `path` into a line."""

    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem

    def __str__(self) -> str:
        parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:40]}" for part in self.path)
        field = "".join(parts).removeprefix(".")
        return f"{field}: {self.problem}" if field else self.problem


class StaleAnswer(FracasError):
    """An answer to a prompt that is no longer open. It changed nothing."""

    def __init__(self, problem: str = "that question is no longer open.") -> None:
        super().__init__(problem)


class NoRule(Exception):
    """A ruleset was handed an action, call or step that it does not know. That is never the user's fault."""


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: case, spaces, `_` and `-` make no difference."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFKC", name).casefold()).strip()


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """A name as a key, such as `flesh_of_marble`. It folds as the name does, but for apostrophes and brackets."""
    return re.sub("['\u2019()]", "", fold(name)).replace(" ", "_")


def quote(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= 40 else text[:40] + "...")


def closest(name: str, known: Iterable[str], cutoff: int = 60) -> str | None:
    from rapidfuzz import fuzz, process  # slow to import, and only needed after a mistake

    found = process.extractOne(name[:80], list(known), scorer=fuzz.ratio, processor=fold, score_cutoff=cutoff)
    return str(found[0]) if found else None


def misspelt(name: str, known: Iterable[str]) -> str | None:
    """The known name for which this is likely a slip. "Prowess II" adds a word, which no slip of the finger does."""
    near = closest(name, known, MISSPELLING)
    return near if near and len(fold(name).split()) <= len(fold(near).split()) else None


def suggest(name: str, known: Iterable[str]) -> str:
    names = [each for each in known if each]
    if near := closest(name, names):
        return f"Did you mean {near!r}?"
    if not names:
        return "There are none to choose from."
    more = f", and {len(names) - 40} more" * (len(names) > 40)
    return f"Choose from: {', '.join(names[:40])}{more}."


def find(name: str, known: Iterable[str]) -> str | None:
    names = list(known)
    if name in names:
        return name
    wanted = fold(name)
    return next((each for each in names if fold(each) == wanted), None)


def match(name: object, known: Iterable[str], noun: str, path: Path = ()) -> str:
    """The known name that `name` spells, or an error with a suggestion."""
    names = list(known)
    found = find(str(name), names)
    if found is None:
        raise FieldError(path, f"unknown {noun} {quote(name)}. {suggest(str(name), names)}")
    return found
