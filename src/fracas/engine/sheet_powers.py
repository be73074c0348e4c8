"""Which of a book's entries a sheet has, and what is amiss with those that it names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fracas.engine.combatant import Profile
from fracas.engine.errors import FieldError, Path, misspelt, slug, suggest
from fracas.engine.power_book import PowerBook, entries_named
from fracas.engine.shapes import PowerData, SheetData


class Review(NamedTuple):
    """`by_hand` could matter in a fight and has no rule. The `warnings` are for the user, and stop nothing."""

    by_hand: list[str]
    warnings: list[FieldError]


def hand_to(book: PowerBook, profile: Profile) -> None:
    """Give a new profile the powers that its sheet names, and those that its dots and its other fields bring."""
    ratings = book.rules.read_ratings(profile.spec)
    active = filter(None, map(book.key_of, _in_force(profile.spec)))
    profile.active_powers = [book.power(key) for key in active]
    if "uses_spent" in profile.spec:
        profile.uses_spent = list(filter(None, map(book.key_of, profile.spec["uses_spent"])))
    profile.borrowed_weapons = book.borrowed_weapons
    profile.take_powers([book.power(key) for key in _held(book, profile.spec, ratings)], ratings)


def _in_force(sheet: SheetData) -> list[str]:
    return [*sheet.get("active", []), *sheet.get("lingering", [])]


def own_for(book: PowerBook, sheets: Iterable[SheetData]) -> list[PowerData]:
    """The book's `own` entries that these sheets hold, and those that their weapons or such entries name in turn."""
    wanted: list[str] = []
    for sheet in sheets:
        wanted += _held(book, sheet, book.rules.read_ratings(sheet))
        wanted += map(slug, _in_force(sheet))
        wanted += entries_named(sheet.get("weapons", []))
    found: set[str] = set()
    while wanted:
        key = wanted.pop()
        if key not in found:
            found.add(key)
            wanted += entries_named(book.headers.get(key, {}))
    return [entry for key, entry in book.own.items() if key in found]


def _held(book: PowerBook, sheet: SheetData, ratings: Mapping[str, int]) -> list[str]:
    """In the book's order. A way that needs or is like another power of a Discipline comes only with that one."""
    keys = {book.key_of(name) for each in (*book.rules.named_under, "active") for name in sheet.get(each, [])}
    keys |= {
        *book.rules.brought(sheet),
        *(key for key in book.innate if _has_dots(ratings, book.headers[key])),
    }
    return [
        key
        for key, header in book.headers.items()
        if (key in keys or (header.get("way_of", "") in keys and _has_model(book, header, keys)))
        and header["use"] != "condition"
    ]


def _has_model(book: PowerBook, way: PowerData, keys: set[str | None]) -> bool:
    own_needs = set(way.get("needs", [])) - set(book.headers[way["way_of"]].get("needs", []))
    modelled = "like" not in way or way["like"] in keys or "level" not in book.headers[way["like"]]
    return modelled and own_needs <= keys


def _has_dots(ratings: Mapping[str, int], entry: PowerData) -> bool:
    return ratings.get(_rated_by(entry), 0) >= int(entry.get("level", 0))


def _rated_by(entry: PowerData) -> str:
    return str(entry.get("path") or entry.get("discipline", ""))


def typical(book: PowerBook, sheet: SheetData, by_dot: Mapping[str, Sequence[str]]) -> list[str]:
    """None for a sheet with a power that the book lacks, since that could be of any Discipline."""
    keys = [book.key_of(name) for name in sheet.get("powers", [])]
    if None in keys:
        return []
    chosen = {book.headers[key].get("discipline") for key in filter(None, keys)}
    return [
        book.headers[key]["name"]
        for discipline, dots in sheet.get("disciplines", {}).items()
        if discipline in by_dot and discipline not in chosen
        for key in by_dot[discipline][:dots]
    ]


def review(book: PowerBook, sheet: SheetData) -> Review:
    """Raises `FieldError` for a misspelling that is guarded against, or for what cannot be `active`."""
    ratings = book.rules.read_ratings(sheet)
    held = _held(book, sheet, ratings)
    unknown, warnings = [], []
    named = [
        (each, at, name) for each in book.rules.named_under for at, name in enumerate(sheet.get(each, []))
    ]
    for listed, at, name in named:
        key = book.key_of(name)
        header = book.headers.get(key or "", {"use": "condition"})
        if header["use"] == "condition":
            problems = _misspelling(book, name, (listed, at))
        else:
            problems = _shortfalls(book, header, ratings, held)
        warnings += [FieldError((listed, at), problem) for problem in problems]
        unknown += [name] * (header["use"] in ("condition", "by_hand"))
    for at, name in enumerate(sheet.get("active", [])):
        header = _active_entry(book, name, ("active", at))
        warnings += [FieldError(("active", at), each) for each in _shortfalls(book, header, ratings, held)]
    for at, name in enumerate(sheet.get("lingering", [])):
        _active_entry(book, name, ("lingering", at))
    for at, name in enumerate(sheet.get("uses_spent", [])):
        if "kept_for" not in book.headers.get(book.key_of(name) or "", {}):
            raise FieldError(("uses_spent", at), f"no uses of {name!r} outlast a scene. Remove it.")
    if not book.rules.dots_bring_powers:
        return Review(unknown, warnings)
    said = {book.key_of(name) for name in unknown}
    unknown += [
        book.headers[key]["name"] for key in held if book.headers[key]["use"] == "by_hand" and key not in said
    ]
    covered = {book.headers[key].get(each) for key in book.innate for each in ("discipline", "path")}
    rated = [*sheet.get("disciplines", {}), *sheet.get("paths", {})]
    bare = [name for name in rated if ratings[name] and name not in covered]
    return Review(unknown + bare if book.rules.lists_powers_first else bare + unknown, warnings)


def _active_entry(book: PowerBook, name: str, path: Path) -> PowerData:
    power = book.find(name)
    if power is None:
        near = book.nearest(name)
        names = [
            each["name"] for key, each in book.headers.items() if key == near or each["use"] == "prepared"
        ]
        raise FieldError(path, f"unknown power {name!r}. {suggest(name, names)}")
    if not power.lasts or not power.on_self:
        raise FieldError(path, f"{power.name!r} does not last on its user. Move it to 'powers'.")
    return power.spec


def _misspelling(book: PowerBook, name: str, path: Path) -> list[str]:
    near = book.nearest(name)
    if near is None:
        return []
    meant = book.headers[near]["name"]
    if not misspelt(name, [meant]):
        return []
    problem = f"unknown power {name!r}. Did you mean {meant.lower()!r}?"
    guarded = book.rules.guarded_names
    if guarded is None or near in guarded or near in book.own:
        fix = "If it is a power of your own, write it under 'powers' at the top of the file."
        raise FieldError(path, f"{problem} {fix}")
    return [f"{problem} As it stands, it is left to the Storyteller."]


def _shortfalls(book: PowerBook, entry: PowerData, ratings: Mapping[str, int], held: list[str]) -> list[str]:
    dots = ({_rated_by(entry): entry["level"]} if "level" in entry else {}) | entry.get("amalgam", {})
    levels, groups = book.rules.levels, ("disciplines", "paths")
    lacking = [
        f"'{groups[name in book.rules.paths]}: {{{name}: {levels[level - 1] if levels else level}}}' or higher"
        for name, level in dots.items()
        if ratings.get(name, 0) < level
    ]
    lacking += [f"the power {book.headers[key]['name']}" for key in entry.get("needs", []) if key not in held]
    if not lacking:
        return []
    return [
        f"{entry['name']} needs {' and '.join(lacking)}. It is kept, and goes by the dots that are there."
    ]
