"""A character from another tool, on the way in. A ruleset fills it, and `files/` checks it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fracas.engine.fields import Field
from fracas.engine.shapes import SheetData


@dataclass
class Draft:
    """`entry` is as in an encounter file, but unchecked. `skipped` says why there is no character at all."""

    entry: SheetData = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)
    skipped: str = ""
    exported: bool = False
    """Whether Fracas wrote it, so that it means just what it says."""

    def take(self, key: str, value: Any) -> None:
        if value not in (None, "", [], {}):
            self.entry[key] = value


@dataclass(frozen=True)
class Importer:
    """`recognises` and `read` are given a JSON object, or the root of an XML document.

    Where two rulesets can read a format, the `native` one does unless the other is asked for.
    """

    title: str
    recognises: Callable[[Any], bool]
    read: Callable[[Any], list[Draft]]
    native: bool = True


@dataclass(frozen=True)
class Notation:
    """What an edition's stat blocks and spreadsheets say that is not a key of its sheet.

    `fields` and `details` are read into a draft unchecked, and `settle` must turn them into the sheet's own keys.
    `details` do not tell which ruleset a file is for. `labels` gives the key for which a folded label stands.
    """

    fields: Sequence[Field] = ()
    details: Sequence[Field] = ()
    labels: Mapping[str, str] = field(default_factory=dict)
    settle: Callable[[Draft], None] | None = None


def dig(value: Any, *keys: str) -> Any:
    """What lies at that path, or None if anything on the way is missing or the wrong shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def pairs(value: Any) -> Iterator[tuple[str, Any]]:
    return iter(value.items() if isinstance(value, Mapping) else ())


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def whole(value: Any, otherwise: int = 0) -> int:
    text = str(value).strip()
    return int(text) if len(text) < 9 and text.removeprefix("-").isdecimal() else otherwise
