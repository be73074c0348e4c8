"""Descriptions of values. One description checks a file, makes a flag and draws a form."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from fracas.engine.errors import FieldError, Path, find, fold, match, misspelt, quote, slug

LONGEST_TEXT = 200
LONGEST_LIST = 100
OWN_NAME = re.compile(r"[^\W\d_][\w' \u2019-]{0,39}")
SPELLINGS = {
    "armour": "armor",
    "defense": "defence",
    "speciality": "specialty",
    "specialities": "specialties",
}
TRUTHS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


@dataclass(frozen=True)
class Field:
    """A named value. Left out, it takes its `default`, or stays out if that is None."""

    type: ClassVar[str]
    key: str
    help: str = ""
    default: Any = field(default=None, kw_only=True)
    required: bool = field(default=False, kw_only=True)
    lasting: bool = field(default=False, kw_only=True)

    def read(self, value: Any, path: Path) -> Any:
        """The value in its one normal form, which reads as itself."""
        raise NotImplementedError

    def describe(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "type": self.type,
            "help": self.help,
            "default": self.default,
            "required": self.required,
        }


@dataclass(frozen=True)
class Number(Field):
    """Of a `supply`, sheets print what is left over the most that there can be, as in `3/5`."""

    type = "number"
    low: int = 0
    high: int = 10
    supply: bool = field(default=False, kw_only=True)
    of_vampires: bool = field(default=False, kw_only=True)
    """Whether it means nothing for any other kind."""

    def read(self, value: Any, path: Path) -> int:
        whole = re.fullmatch(r"([+-]?\d{1,20})(?:[.,](0*))?", _scalar(value, path, "a whole number"))
        if not whole:
            raise FieldError(path, f"expected a whole number, not {quote(value)}.")
        number = int(whole[1])
        if whole[2] == "000" and number and self.low <= number * 1000 <= self.high:
            raise FieldError(path, f"{quote(value)} could mean {number} or {number}000. Write one of those.")
        if not self.low <= number <= self.high:
            raise FieldError(path, f"{number} is out of range. Use {self.low} to {self.high}.")
        return number

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"low": self.low, "high": self.high}


@dataclass(frozen=True)
class Switch(Field):
    type = "switch"
    default: Any = field(default=False, kw_only=True)

    def read(self, value: Any, path: Path) -> bool:
        text = _scalar(value, path, "true or false").casefold()
        if text not in TRUTHS:
            raise FieldError(path, f"expected true or false, not {quote(value)}.")
        return TRUTHS[text]


@dataclass(frozen=True)
class Inferred(Switch):
    """Left out, it follows from the rest, and so may well be true."""

    default: Any = field(default=None, kw_only=True)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"inferred": True}


@dataclass(frozen=True)
class Choice(Field):
    type = "choice"
    choices: Sequence[str] = ()
    other_names: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    def read(self, value: Any, path: Path) -> str:
        word = _scalar(value, path, "one word")
        return match(
            self.other_names.get(fold(word), word) if self.other_names else word,
            self.choices,
            self.key.replace("_", " "),
            path,
        )

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"choices": list(self.choices)}


def choice(key: str, help: str, *choices: str, lasting: bool = False) -> Choice:
    """A choice whose first option is its default."""
    return Choice(key, help, choices, default=choices[0], lasting=lasting)


@dataclass(frozen=True)
class Text(Field):
    type = "text"

    def read(self, value: Any, path: Path) -> str:
        text = " ".join(_scalar(value, path, "text").split())
        if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
            raise FieldError(path, f"{quote(text)} holds a control character. Remove it.")
        if len(text) > LONGEST_TEXT:
            raise FieldError(path, f"longer than the limit of {LONGEST_TEXT} characters.")
        if self.required and not fold(text):
            raise FieldError(path, "cannot be empty.")
        return text


@dataclass(frozen=True)
class Suggested(Text):
    """Any text, with some `choices` for a form to offer."""

    choices: Sequence[str] = ()

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"choices": list(self.choices)}


@dataclass(frozen=True)
class Someone(Text):
    """The name of another combatant in the encounter."""

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"someone": True}


@dataclass(frozen=True)
class Many(Field):
    """A list. One item alone, or words with commas between them, will do as well."""

    type = "list"
    item: Field = field(default_factory=lambda: Text("item", required=True))
    most: int = LONGEST_LIST

    def read(self, value: Any, path: Path) -> list[Any]:
        if isinstance(value, str):
            value = [part for part in re.split("[,;]", value) if part.strip()]
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) > self.most:
            raise FieldError(path, f"{len(items)} entries is past the limit of {self.most}.")
        return [self.item.read(item, (*path, at)) for at, item in enumerate(items)]

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"item": self.item.describe()}


@dataclass(frozen=True)
class Group(Field):
    """A mapping with known keys. `hints` say what to write in place of some that people reach for.

    With `others`, a key that is neither known nor a slip for one that is, is read as that field.
    """

    type = "group"
    fields: Sequence[Field] = ()
    noun: str = "key"
    hints: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    others: Field | None = field(default=None, kw_only=True)
    other_names: Mapping[str, str] = field(default_factory=dict, kw_only=True)

    def field_for(self, name: str) -> Field | None:
        """That which reads the key so spelled, if any does."""
        known = {each.key: each for each in self.fields}
        listed = find(self.other_names.get(fold(name), name), known)
        if listed is not None:
            return known[listed]
        if self.others is None or fold(name) in self.hints or not OWN_NAME.fullmatch(name.strip()):
            return None
        return None if misspelt(name, known) else replace(self.others, key=slug(name))

    def fields_in(self, values: Mapping[str, Any]) -> Sequence[Field]:
        """Its fields, and one for each of the `others` among these values, which have been read."""
        if self.others is None:
            return self.fields
        known = {each.key for each in self.fields}
        return [*self.fields, *(replace(self.others, key=key) for key in values if key not in known)]

    def read(self, value: Any, path: Path) -> dict[str, Any]:
        given = self.read_given(value, path)
        for each in self.fields:
            if each.key not in given and each.required:
                raise FieldError(path, f"{each.key!r} is missing. {each.help}".strip())
        return {
            each.key: given[each.key] if each.key in given else each.read(each.default, path)
            for each in self.fields_in(given)
            if each.key in given or each.default is not None
        }

    def read_given(self, value: Any, path: Path) -> dict[str, Any]:
        """Only the keys that are there, with no defaults filled in."""
        known = {each.key: each for each in self.fields}
        for raw in map(str, value) if self.hints and isinstance(value, Mapping) else ():
            if hint := self.hints.get(SPELLINGS.get(fold(raw), fold(raw))):
                raise FieldError((*path, raw), f"unknown {self.noun} {raw!r}. {hint}")
        spelled: dict[str, str] = {}
        for raw in (
            map(str, value) if (self.others or self.other_names) and isinstance(value, Mapping) else ()
        ):
            if raw not in known and len(value) <= LONGEST_LIST and (each := self.field_for(raw)):
                known[each.key], spelled[raw] = each, each.key
        found = keyed(value, list(known), self.noun, path, spelled)
        return {key: known[key].read(item, (*path, raw)) for key, (raw, item) in found.items()}

    def describe(self) -> dict[str, Any]:
        others = {"others": self.others.describe()} if self.others else {}
        return super().describe() | {"fields": [each.describe() for each in self.fields]} | others


@dataclass(frozen=True)
class Entry(Group):
    """Something from a catalogue: named, spelled out, or named with changes."""

    type = "entry"
    catalogue: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    number: str = ""

    def read(self, value: Any, path: Path) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            text = _scalar(value, path, f"the name of a {self.key}")
            if self.number and re.fullmatch(r"[+-]?\d+([.,]\d*)?", text):
                value = {"name": self.key, self.number: text}
            else:
                value = {"name": match(text, self.catalogue, self.key, path)}
        given = self.read_given(value, path)
        if self.number:
            given.setdefault("name", self.key)
        listed = find(given.get("name", ""), self.catalogue)
        return super().read({**self.catalogue.get(listed or "", {}), **given}, path)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"choices": list(self.catalogue)}


def ratings(key: str, help: str, names: Mapping[str, int | None], noun: str, high: int = 10) -> Group:
    """Dots by name, such as traits. `names` gives the rating of each that is left out."""
    dots = [Number(name, high=high, default=default) for name, default in names.items()]
    return Group(key, help, dots, noun, default={})


def keyed(
    value: Any, known: Sequence[str], noun: str, path: Path, spelled: Mapping[str, str] | None = None
) -> dict[str, tuple[str, Any]]:
    """For each known key in a mapping: how it was spelled, and its value. Empty values are left out.

    `spelled` has the keys of names that have been matched already.
    """
    if not isinstance(value, Mapping):
        raise FieldError(path, f"expected 'key: value' pairs, not {_kind_of(value)}.")
    found: dict[str, tuple[str, Any]] = {}
    for raw, item in value.items():
        name = str(raw)
        key = spelled.get(name, name) if spelled else name
        key = key if key in known else match(SPELLINGS.get(fold(name), name), known, noun, (*path, name))
        if key in found:
            raise FieldError((*path, name), f"{key!r} is given twice. Keep one.")
        found[key] = (name, item)
    return {key: pair for key, pair in found.items() if pair[1] is not None}


def keyed_by_name(entries: Any, path: Path) -> list[tuple[Path, Any]] | None:
    """Each entry with its path, if they are written as a mapping from each name to the rest."""
    if isinstance(entries, Mapping) and all(isinstance(rest, Mapping | None) for rest in entries.values()):
        return [((*path, name), {"name": name, **(rest or {})}) for name, rest in entries.items()]
    return None


def _scalar(value: Any, path: Path, wanted: str) -> str:
    if value is None or isinstance(value, Mapping | list | tuple):
        raise FieldError(path, f"expected {wanted}, not {_kind_of(value)}.")
    return str(value).strip()


def _kind_of(value: Any) -> str:
    if value is None:
        return "nothing"
    return (
        "a mapping" if isinstance(value, Mapping) else "a list" if isinstance(value, list) else quote(value)
    )
