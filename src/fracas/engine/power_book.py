"""A ruleset's powers and conditions, with an encounter's own laid over them."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cached_property
from threading import RLock
from typing import Any, NamedTuple

from fracas.engine.entries import checks, composing
from fracas.engine.entries.codes import UNDER_WAY
from fracas.engine.entries.fields import EntryFields
from fracas.engine.entries.power import Power
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import MISSPELLING, FieldError, Path, closest, fold, slug
from fracas.engine.fields import Field, Group, Number, keyed_by_name
from fracas.engine.shapes import GearData, PowerData

MOST_POWERS = 500
ENGINE_WORDS = (
    "yes",
    "no",
    "wait",
    "throw",
    "ruling",
    "contest",
    "activate",
    "turn",
    "dice",
    "spend",
    "end_power",
    "keep_up",
)
NAMING_ONE = ("condition", "under", "starts", "ends", "like", "while", "spares", "only_under", "tied_to")
NAMING_MANY = ("replaces", "excludes", "prevents", "lends", "needs")
LOAN = "+"


class Label(NamedTuple):
    key: str
    name: str
    use: str
    words: dict[str, str]
    built_in: bool


class PowerBook:
    """`own` entries have been read already. Each power is built on first use, and is then always the same object.

    `headers` are the whole entries, not yet checked. `weapon_field` makes the field for a weapon that a power gives.
    `reserved` are the words that the ruleset's own menus and story use.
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
        self.rules = _with_disciplines_of(rules, own)
        self.built_ins = built_ins
        self.own = {slug(entry["name"]): entry for entry in own}
        self._weapon_field = weapon_field
        self._foes = foes
        self._reserved = {*reserved, *ENGINE_WORDS}
        changed = {
            key: composing.overlaid(built_ins.get(key, {}), {"standing": "house"} | entry)
            for key, entry in self.own.items()
        }
        self.headers = composing.compose({**built_ins, **changed})
        self._built: dict[str, Power] = {}
        # Powers name each other, so one is listed before it is whole. No other thread may see it then.
        self._building = RLock()

    @cached_property
    def fields(self) -> EntryFields:
        return self._fields(self.rules, self.headers)

    @cached_property
    def entry_field(self) -> Group:
        return self.fields.entry(self._weapon_field(self.fields))

    def _fields(self, rules: PowerRules, headers: Mapping[str, PowerData]) -> EntryFields:
        conditions = [key for key, each in headers.items() if fold(str(each.get("use"))) == "condition"]
        powers = [key for key, each in headers.items() if fold(str(each.get("use"))) != "condition"]
        return EntryFields(rules, conditions, powers, list(self._foes))

    def power(self, key: str) -> Power:
        with self._building:
            return self._power(key)

    def _power(self, key: str) -> Power:
        if key not in self._built:
            entry = self.entry(key)
            power = self._built[key] = Power(entry, self._words(key), self.rules)
            power.lent = [
                self.power(each) for lent in entry.get("lends", []) for each in self.with_ways(lent)
            ]
            power.linked = [
                self.power(each)
                for each in entries_named(entry, ("condition", "under", "starts"), ("lends",))
            ]
        return self._built[key]

    def entry(self, key: str, path: Path = ()) -> PowerData:
        """The whole entry in its normal form."""
        written = {
            name: value
            for name, value in self.headers[key].items()
            if name not in ("words", "way_of", "ways")
        }
        return self.entry_field.read(written, path or (key,))

    def copy_of(self, power: Power) -> PowerData:
        """Its entry with no name, for someone to make their own from."""
        return {key: part for key, part in self.entry(power.key).items() if key not in composing.NOT_COPIED}

    def loan(self, holder: Power, lent: Power) -> Power:
        """A condition that lets its bearer use a power, for as long as they have the `holder` on them."""
        key = f"{holder.key}{LOAN}{lent.key}"
        if key not in self._built:
            entry = {
                "name": key,
                "use": "condition",
                "quiet": True,
                "tied_to": holder.key,
                "lends": [lent.key],
            }
            loan = Power(entry, {}, self.rules)
            loan.lent = [lent]
            self._built.setdefault(key, loan)
        return self._built[key]

    def under_way(self, power: Power) -> Power:
        """The condition of someone who has begun a power that `takes` turns."""
        key = power.key + UNDER_WAY
        if key not in self._built:
            entry = {
                "name": key,
                "use": "condition",
                "modifiers": [{"forbids": ["actions"]}],
                "expiry": [{"starts": power.key}],
            }
            self._built.setdefault(key, Power(entry, {}, self.rules))
        return self._built[key]

    @cached_property
    def innate(self) -> list[str]:
        """The keys of those that come with the dots."""
        usual = self.rules.dots_bring_powers
        return [
            key
            for key, header in self.headers.items()
            if "level" in header and "way_of" not in header and header.get("innate", usual)
        ]

    @cached_property
    def borrowed_weapons(self) -> list[Power]:
        """The entries that could give a weapon to someone whose sheet does not have them."""
        lent = {slug(name) for header in self.headers.values() for name in header.get("lends", [])}
        return [
            self.power(key)
            for key, header in self.headers.items()
            if "weapon" in header and (key in lent or header["use"] == "condition")
        ]

    def with_ways(self, key: str) -> list[str]:
        return [key, *self._ways.get(key, [])]

    @cached_property
    def _ways(self) -> dict[str, list[str]]:
        ways: dict[str, list[str]] = {}
        for key, header in self.headers.items():
            if "way_of" in header:
                ways.setdefault(header["way_of"], []).append(key)
        return ways

    def _words(self, key: str) -> dict[str, str]:
        header, built_in = self.headers[key], self.built_ins.get(key)
        if built_in is not None and "words" in built_in and built_in["use"] == header["use"]:
            return dict(built_in["words"])
        called = key
        is_own = key in self.own or header.get("way_of") in self.own
        while (
            is_own
            and built_in is None
            and (called in self._reserved or (called != key and called in self.headers))
        ):
            called += "_power"
        return {"called": called, "family": header.get("way_of", key)}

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
            for key, header in self.headers.items()
        ]

    def key_of(self, name: str) -> str | None:
        """That of the entry which has this name, an older one, or one that differs only in its small words."""
        return slug(name) if slug(name) in self.headers else self._spellings.get(_bare(name))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {
            _bare(name): key
            for key, header in self.headers.items()
            if self.is_listed(key) and header["use"] != "condition"
            for name in (header["name"], *header.get("also", []))
        }

    def is_listed(self, key: str) -> bool:
        """Whether it stands by itself, and is not just a way of another or a part of one's working."""
        return "way_of" not in self.headers[key] and not self.headers[key].get("quiet")

    def find(self, name: str) -> Power | None:
        with self._building:
            if name in self._built:
                return self._built[name]
        key = self.key_of(name)
        if key is not None:
            return self.power(key)
        if "takes" in self.headers.get(name.removesuffix(UNDER_WAY), {}):
            return self.under_way(self.power(name.removesuffix(UNDER_WAY)))
        holder, _, lent = name.partition(LOAN)
        is_loan = holder in self.headers and lent in self.headers
        return self.loan(self.power(holder), self.power(lent)) if is_loan else None

    def everything(self) -> list[Power]:
        return [self.power(key) for key in self.headers]

    def listed(self) -> list[Power]:
        return [self.power(key) for key in self.headers if self.is_listed(key)]

    def conditions(self) -> list[Power]:
        """Those that the Storyteller can put on."""
        return [self.power(key) for key in self.fields.conditions if not self.headers[key].get("quiet")]

    def nearest(self, name: str) -> str | None:
        """The key of the power of which this is likely a misspelling."""
        names = {self.headers[key]["name"]: key for key in self._spellings.values()}
        return names.get(closest(name, names, MISSPELLING) or "")

    def read(self, entries: Any, path: Path) -> list[PowerData]:
        """A list of entries, or a mapping from each name to the rest, laid over those that the book has of its own."""
        placed = _placed(entries, path)
        unread = [_folded(entry) for _, entry in placed]
        fields = self._fields(_with_disciplines_of(self.rules, unread), self._with_names(unread))
        group = fields.entry(self._weapon_field(fields))
        own, places = dict(self.own), dict[str, Path]()
        for place, entry in placed:
            given = group.read(entry, place)
            key = slug(given["name"])
            if not key.strip("_"):
                raise FieldError((*place, "name"), "a name needs a letter or a digit. Rename it.")
            if key in places:
                raise FieldError((*place, "name"), f"two powers are called {given['name']!r}. Rename one.")
            places[key] = place
            own[key] = composing.overlaid(own.get(key, {}), given)
            is_bare = not own[key].keys() & {"use", "like"} and key not in self.built_ins
            if is_bare and (near := self.key_of(key) or self.nearest(key)):
                fix = f"Add one, or to change {self.headers[near]['name']!r} give that name."
                if whole := self.headers.get(self.headers[near].get("way_of", "")):
                    fix = f"To change it, give all the 'ways' of {whole['name']!r}."
                raise FieldError(place, f"'use' is missing from {given['name']!r}. {fix}")
        self._check_ways(own, places)
        book = PowerBook(self.rules, self.built_ins, list(own.values()), self._weapon_field, self._foes, ())
        for key, place in places.items():
            book.check(key, place)
        return list(own.values())

    def _check_ways(self, own: Mapping[str, PowerData], places: Mapping[str, Path]) -> None:
        taken = {*self.built_ins, *own}
        for key, place in places.items():
            for at, way in enumerate(own[key].get("ways", [])):
                if (name := composing.way_key(own[key], way)) in taken:
                    raise FieldError(
                        (*place, "ways", at, "name"), "another way or power has this name. Rename one."
                    )
                taken.add(name)

    def check(self, key: str, path: Path) -> None:
        """Raise `FieldError` if an entry, or one of its ways, cannot work."""
        for at, each in enumerate(self.with_ways(key)):
            here = (*path, "ways", at - 1) if at else path
            self._check_likeness(each, here)
            entry = self.entry(each, here)
            checks.check(entry, self.rules, here)
            self._check_started(entry, here)
            self.check_weapon(entry.get("weapon", {}), (*here, "weapon"))

    def check_weapon(self, weapon: GearData, path: Path) -> None:
        """Raise `FieldError` if one of its outcomes cannot work."""
        checks.check_weapon(weapon, self.rules, path)
        self._check_started(weapon, path)

    def _check_started(self, holder: PowerData, path: Path) -> None:
        for place, outcome in checks.outcomes_in(holder):
            if "starts" in outcome and (started := self.headers[outcome["starts"]]).get("use") != "free":
                problem = f"{started['name']!r} is not 'use: free', so nothing starts it."
                raise FieldError((*path, *place, "starts"), problem)

    def _check_likeness(self, key: str, path: Path) -> None:
        chain = [key]
        while model := self.headers[chain[-1]].get("like"):
            if model in chain:
                raise FieldError((*path, "like"), "this goes round in a circle. Write one of them out.")
            chain.append(model)
        if len(chain) > composing.LONGEST_CHAIN + 1:
            limit = f"the limit of {composing.LONGEST_CHAIN}"
            raise FieldError(
                (*path, "like"), f"this chain of powers is longer than {limit}. Write one of them out."
            )

    def _with_names(self, entries: list[PowerData]) -> dict[str, PowerData]:
        """The headers, and as much of these unread entries as tells their keys and whether each is a condition."""
        headers = dict(self.headers)
        for given in entries:
            key = slug(" ".join(str(given.get("name")).split()))
            model = headers.get(slug(str(given.get("like"))), headers.get(key, {}))
            headers[key] = {"use": given.get("use", model.get("use"))}
        return headers


def _folded(entry: Any) -> PowerData:
    return {fold(str(key)): value for key, value in entry.items()} if isinstance(entry, Mapping) else {}


def _with_disciplines_of(rules: PowerRules, entries: list[PowerData]) -> PowerRules:
    """The rules, with any Disciplines and paths that these entries bring in. A slip for a known name is none."""
    if not rules.open_disciplines or not entries:
        return rules
    disciplines, paths = list(rules.disciplines), dict(rules.paths)

    def new(name: Any) -> str:
        known = [Number(each) for each in (*disciplines, *paths, *rules.traits, *rules.ratings)]
        found = Group("", "", known, others=Number("")).field_for(name) if isinstance(name, str) else None
        return found.key if found is not None and found not in known else ""

    for entry in entries:
        disciplines += filter(None, [new(entry.get("discipline"))])
        if path := new(entry.get("path")):
            paths[path] = slug(str(entry.get("discipline")))
    return replace(rules, disciplines=disciplines, paths=paths)


def entries_named(
    part: Any, one: Collection[str] = NAMING_ONE, many: Collection[str] = NAMING_MANY
) -> list[str]:
    """The keys of the entries that a checked entry or weapon refers to under these keys, however deep."""
    if isinstance(part, list):
        return [key for each in part for key in entries_named(each, one, many)]
    if not isinstance(part, dict):
        return []
    named = [part[key] for key in one if key in part] + [each for key in many for each in part.get(key, [])]
    return named + entries_named(list(part.values()), one, many)


def _bare(name: str) -> str:
    return "".join(word for word in re.findall(r"[^\W_]+", slug(name)) if word not in ("the", "of", "a"))


def _placed(entries: Any, path: Path) -> list[tuple[Path, Any]]:
    placed = keyed_by_name(entries, path)
    if placed is None:
        if not isinstance(entries, list):
            raise FieldError(path, "expected a list, with '- name: ...' for each power.")
        placed = [((*path, at), entry) for at, entry in enumerate(entries)]
    if len(placed) > MOST_POWERS:
        raise FieldError(path, f"{len(placed)} entries is past the limit of {MOST_POWERS}.")
    return placed
