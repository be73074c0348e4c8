"""What a ruleset has under a name, for someone who wants to read about it."""

from collections.abc import Mapping
from typing import Any, TypedDict

from fracas.engine.catalogue import Catalogue
from fracas.engine.common_fields import KIND
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.power import Power
from fracas.engine.errors import FracasError, closest, find, fold, quote, slug
from fracas.engine.fields import Choice
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import SheetData
from fracas.play.wording import Words, way_name

MERITS = "Merits and Flaws"


class Article(TypedDict):
    """A power or a condition. `named` explains what it puts on, starts or lends."""

    name: str
    use: str
    discipline: str
    level: int
    text: str
    also: list[str]
    ways: dict[str, str]
    named: dict[str, str]


class Found(TypedDict):
    rules: str
    entries: list[Article]
    weapons: dict[str, Mapping[str, Any]]
    armor: dict[str, Mapping[str, Any]]
    foes: dict[str, Mapping[str, Any]]


def article(words: Words, power: Power, in_full: bool = True) -> Article:
    """Unless `in_full`, it leaves out the powers that it lends, and the conditions that their names explain."""
    family = [power, *words.ways(power)]
    named = {name: text for each in family for name, text in words.glosses(each).items()}
    others = [other for each in family for other in words.unglossed(each) if in_full]
    return {
        "name": power.name,
        "use": power.spec["use"],
        "discipline": power.discipline,
        "level": power.level,
        "text": words.alone(power),
        "also": list(power.spec.get("also", [])) if power.family == power.key else [],
        "ways": {way_name(each): words.way(each) for each in family[1:]},
        "named": named | {each.name: words.power(each) for each in others},
    }


def heading(words: Words, power: Power) -> str:
    """What it is listed under: its Discipline with any path, or the Merits. For the rest it is empty."""
    path = f": {words.term(power.path)}" if power.path else ""
    return MERITS if power.is_merit else words.term(power.discipline) + path


def by_discipline(words: Words, powers: list[Power]) -> dict[str, dict[int, list[Power]]]:
    """By `heading` and then by level, both in order. Those of no Discipline come last."""
    found: dict[str, dict[int, list[Power]]] = {}
    for power in sorted(powers, key=lambda each: (*_shelf(each), each.level, each.key)):
        found.setdefault(heading(words, power), {}).setdefault(power.level, []).append(power)
    return found


def _shelf(power: Power) -> tuple[bool, bool, str, str]:
    return not power.discipline, not power.is_merit, power.discipline, power.path


def look_up(ruleset: Ruleset, words: Words, name: str) -> Found:
    """All that has this name, or is of this Discipline. Failing that, the entries whose names begin with it.

    A ready-made character comes with what its clan or kind brings. Raises `FracasError` if there is nothing.
    """
    catalogue = Catalogue(ruleset)
    name = _usual_name(ruleset, name)
    shelves = (catalogue.weapon.catalogue, catalogue.armor.catalogue, catalogue.foes)
    weapons, armor, foes = ({key: each[key] for key in each if find(name, [key])} for each in shelves)
    brought = [each for sheet in foes.values() for each in _brought(words, {"kind": KIND.default, **sheet})]
    entries = [article(words, each) for each in dict.fromkeys([*brought, *_entries(words, name)])]
    entries += [
        Article(
            name=words.term(key), use="always", discipline="", level=0, text=text, also=[], ways={}, named={}
        )
        for key, text in ruleset.words.get("powers", {}).items()
        if find(name, [key])
    ]
    if not (entries or weapons or armor or foes):
        near = closest(name, [*_names(words), *(key for each in shelves for key in each)], 70)
        hint = f"Did you mean {near!r}?" if near else f"`fracas rules {ruleset.name}` lists what there is."
        raise FracasError(f"{ruleset.name} has nothing called {quote(name)}. {hint}")
    return {"rules": ruleset.name, "entries": entries, "weapons": weapons, "armor": armor, "foes": foes}


def _usual_name(ruleset: Ruleset, name: str) -> str:
    """A sheet may know a thing by several names, as it does a clan."""
    known = [each.other_names for each in ruleset.sheet_fields if isinstance(each, Choice)]
    return next((each[fold(name)] for each in known if fold(name) in each), name)


def _brought(words: Words, sheet: SheetData) -> list[Power]:
    book = words.powers
    return [book.power(key) for key in book.rules.brought(sheet) if key in book.headers] if book else []


def _entries(words: Words, name: str) -> list[Power]:
    book = words.powers
    if book is None or not fold(name):
        return []
    key = book.key_of(name)
    named = [book.power(key)] if key else []
    called = [
        each for each in (*book.rules.disciplines, *book.rules.paths) if find(name, [each, words.term(each)])
    ]
    if called:
        taught = [
            each for each in book.listed() if called[0] in (each.discipline, each.path) and each not in named
        ]
        return named + sorted(
            taught, key=lambda each: (each.path, each.level, each.use == CONDITION, each.key)
        )
    return named or [each for each in book.listed() if each.key.startswith(f"{slug(name)}_")]


def _names(words: Words) -> list[str]:
    """All that can be looked up among the entries, with the words that several names begin with."""
    book = words.powers
    if book is None:
        return []
    names = [name for each in book.listed() for name in (each.name, *each.spec.get("also", []))]
    starts = [" ".join(name.split()[:size]) for name in names for size in range(1, len(name.split()))]
    shared = [each for each in dict.fromkeys(starts) if starts.count(each) > 2]
    return [*names, *shared, *map(words.term, (*book.rules.disciplines, *book.rules.paths))]
