"""A ruleset's powers and conditions, with an encounter's own laid over them."""

import tomllib
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path as FilePath
from typing import Any, NamedTuple

from fracas.engine.combatant import Profile
from fracas.engine.entries import checks
from fracas.engine.entries.fields import EntryFields
from fracas.engine.entries.power import CONDITION, Power
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import FieldError, Path, closest, fold, slug
from fracas.engine.fields import Field, Group
from fracas.engine.shapes import PowerData, SheetData

MOST_POWERS = 500
MISSPELLING = 85
ENGINE_WORDS = ("yes", "no", "wait", "throw", "ruling", "contest", "activate", "turn", "dice")
SHARED_CONDITIONS = FilePath(__file__).with_name("entries") / "conditions.toml"


def read_built_ins(folders: Iterable[FilePath]) -> dict[str, PowerData]:
    """The shared conditions and then each folder's entries, by key and unchecked. The last of a name wins."""
    files = [
        SHARED_CONDITIONS,
        *(path for folder in folders for path in sorted(folder.glob("powers/*.toml"))),
    ]
    return {
        slug(entry["name"]): entry
        for path in files
        for entry in tomllib.loads(path.read_text(encoding="utf-8"))["powers"]
    }


def overlaid(under: PowerData, entry: PowerData) -> PowerData:
    """An entry that gives a `use` and says what it does stands alone. Any other changes the one `under` it."""
    if "use" in entry and any(key in entry for key in checks.BODY):
        return entry
    use = entry.get("use", under.get("use"))
    return {key: value for key, value in under.items() if use in checks.GOES_WITH.get(key, [use])} | entry


class Label(NamedTuple):
    key: str
    name: str
    use: str
    words: dict[str, str]
    built_in: bool


class PowerBook:
    """`own` entries have been read already. Each power is built on first use, and is then always the same object.

    `weapon_field` makes the field for a weapon that a power gives. `reserved` are the words that the ruleset's
    own menus and story use.
    """

    def __init__(
        self,
        rules: PowerRules,
        built_ins: Mapping[str, PowerData],
        own: list[PowerData],
        weapon_field: Callable[[EntryFields], Field],
        foes: Collection[str],
        reserved: Collection[str],
    ) -> None:
        self.rules = rules
        self.built_ins = built_ins
        self.own = {slug(entry["name"]): entry for entry in own}
        self._weapon_field = weapon_field
        self._foes = foes
        self._reserved = {*reserved, *ENGINE_WORDS}
        self._headers = {
            key: overlaid(built_ins.get(key, {}), self.own.get(key, {})) for key in {**built_ins, **self.own}
        }
        self._built: dict[str, Power] = {}

    @cached_property
    def fields(self) -> EntryFields:
        return self._fields(self._headers)

    @cached_property
    def _entry(self) -> Group:
        return self.fields.entry(self._weapon_field(self.fields))

    def _fields(self, headers: Mapping[str, PowerData]) -> EntryFields:
        conditions = [key for key, each in headers.items() if fold(str(each.get("use"))) == "condition"]
        return EntryFields(
            self.rules, conditions, [key for key in headers if key not in conditions], list(self._foes)
        )

    def power(self, key: str) -> Power:
        if key not in self._built:
            self._built[key] = Power(self._whole(key, self.own.get(key)), self._words(key), self.rules)
        return self._built[key]

    def _whole(self, key: str, own: PowerData | None) -> PowerData:
        written = {name: value for name, value in self.built_ins.get(key, {}).items() if name != "words"}
        built_in = self._entry.read(written, (key,)) if written else {}
        return built_in if own is None else overlaid(built_in, {"standing": "house"} | own)

    def _words(self, key: str) -> dict[str, str]:
        built_in = self.built_ins.get(key)
        if built_in is not None and built_in["use"] == self._headers[key]["use"]:
            return dict(built_in.get("words", {}))
        called = key
        while called in self._reserved or (called != key and called in self._headers):
            called += "_power"
        return {"called": called}

    def labels(self) -> list[Label]:
        """What every entry is called, without the cost of building them."""
        return [
            Label(
                key,
                self.built_ins.get(key, header)["name"],
                header["use"],
                self._words(key),
                key in self.built_ins,
            )
            for key, header in self._headers.items()
        ]

    def find(self, name: str) -> Power | None:
        return self.power(slug(name)) if slug(name) in self._headers else None

    def everything(self) -> list[Power]:
        return [self.power(key) for key in self._headers]

    def conditions(self) -> list[Power]:
        return [self.power(key) for key in self.fields.conditions]

    def read(self, entries: Any, path: Path) -> list[PowerData]:
        """A list of entries, or a mapping from each name to the rest, laid over those that the book has of its own."""
        placed = _placed(entries, path)
        headers = dict(self._headers)
        for _, entry in placed:
            given = (
                {fold(str(key)): value for key, value in entry.items()} if isinstance(entry, Mapping) else {}
            )
            key = slug(" ".join(str(given.get("name")).split()))
            headers[key] = headers.get(key, {}) | given
        fields = self._fields(headers)
        group = fields.entry(self._weapon_field(fields))
        own, seen = dict(self.own), set()
        for place, entry in placed:
            given = group.read(entry, place)
            key = slug(given["name"])
            if key in seen:
                raise FieldError((*place, "name"), f"two powers are called {given['name']!r}. Rename one.")
            seen.add(key)
            own[key] = overlaid(own.get(key, {}), given)
            if "use" not in own[key] and key not in self.built_ins and (near := self._nearest(key)):
                raise FieldError(place, f"'use' is missing. Add one, or to change {near!r} give that name.")
            checks.check(self._whole(key, own[key]), self.rules, place)
        return list(own.values())

    def hand_to(self, profile: Profile) -> None:
        """Give a new profile the powers that its sheet names, and those that its dots bring."""
        ratings = self.rules.read_ratings(profile.spec)
        profile.take_powers([self.power(key) for key in self._held(profile.spec, ratings)], ratings)

    def own_for(self, sheets: Iterable[SheetData]) -> list[PowerData]:
        """The `own` entries that these sheets hold, and those that their weapons or such entries name in turn."""
        wanted: list[str] = []
        for sheet in sheets:
            wanted += self._held(sheet, self.rules.read_ratings(sheet))
            wanted += _entries_named(sheet.get("weapons", []))
        found: set[str] = set()
        while wanted:
            key = wanted.pop()
            if key not in found:
                found.add(key)
                wanted += _entries_named(self._headers.get(key, {}))
        return [entry for key, entry in self.own.items() if key in found]

    def _held(self, sheet: SheetData, ratings: Mapping[str, int]) -> list[str]:
        named = {slug(name) for name in sheet.get("powers", [])}
        return [
            key
            for key, header in self._headers.items()
            if (self._comes_with_dots(header) and _has_dots(ratings, header))
            or (key in named and header["use"] != "condition" and _may_name(ratings, header))
        ]

    def _comes_with_dots(self, header: PowerData) -> bool:
        return "level" in header and bool(header.get("innate", self.rules.dots_bring_powers))

    def without_rules(self, sheet: SheetData) -> list[str]:
        """What a sheet has that no entry covers. Raises `FieldError` for a power that it cannot have."""
        ratings = self.rules.read_ratings(sheet)
        unknown = [
            name for at, name in enumerate(sheet.get("powers", [])) if not self._is_known(name, ratings, at)
        ]
        if not self.rules.dots_bring_powers:
            return unknown
        covered = {each["discipline"] for each in self._headers.values() if self._comes_with_dots(each)}
        bare = [name for name in sheet.get("disciplines", {}) if ratings[name] and name not in covered]
        return unknown + bare if self.rules.lists_powers_first else bare + unknown

    def _is_known(self, name: str, ratings: Mapping[str, int], at: int) -> bool:
        power = self.find(name)
        if power is None or power.use == CONDITION:
            near = self._nearest(name)
            # "Prowess II" adds a word to a name, which no slip of the finger does.
            if near and self._is_strict(near) and len(fold(name).split()) <= len(fold(near).split()):
                fix = "If it is a power of your own, write it under 'powers' at the top of the file."
                raise FieldError(
                    ("powers", at), f"unknown power {name!r}. Did you mean {near.lower()!r}? {fix}"
                )
            return False
        if not _may_name(ratings, power.spec):
            if not self._is_strict(name):
                return False
            level = self.rules.levels[power.level - 1] if self.rules.levels else power.level
            raise FieldError(
                ("powers", at), f"{name!r} needs 'disciplines: {{{power.discipline}: {level}}}' or higher."
            )
        return True

    def _is_strict(self, name: str) -> bool:
        return self.rules.strict_names or slug(name) in self.own

    def _nearest(self, name: str) -> str | None:
        names = [each["name"] for each in self._headers.values() if each["use"] != "condition"]
        return closest(name, names, MISSPELLING)


def _has_dots(ratings: Mapping[str, int], entry: PowerData) -> bool:
    return ratings.get(entry.get("discipline", ""), 0) >= int(entry.get("level", 0))


def _may_name(ratings: Mapping[str, int], entry: PowerData) -> bool:
    return _has_dots(ratings, entry) or not entry.get("needs_dots", True)


def _entries_named(part: Any) -> list[str]:
    """The keys of the powers and conditions that a checked entry or weapon refers to, however deep."""
    if isinstance(part, list):
        return [key for each in part for key in _entries_named(each)]
    if not isinstance(part, dict):
        return []
    named = [part[key] for key in ("condition", "ends") if key in part]
    return [*named, *part.get("replaces", []), *_entries_named(list(part.values()))]


def _placed(entries: Any, path: Path) -> list[tuple[Path, Any]]:
    placed: list[tuple[Path, Any]]
    if isinstance(entries, Mapping) and all(isinstance(value, Mapping) for value in entries.values()):
        placed = [((*path, name), {"name": name, **value}) for name, value in entries.items()]
    elif isinstance(entries, list):
        placed = [((*path, at), entry) for at, entry in enumerate(entries)]
    else:
        raise FieldError(path, "expected a list, with '- name: ...' for each power.")
    if len(placed) > MOST_POWERS:
        raise FieldError(path, f"{len(placed)} entries is past the limit of {MOST_POWERS}.")
    return placed
