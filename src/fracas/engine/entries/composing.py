"""Whole entries from written ones: a user's changes, what is `like` another, and the `ways` of one power."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

from fracas.engine.entries import checks
from fracas.engine.errors import slug
from fracas.engine.shapes import PowerData

SHARED_CONDITIONS = Path(__file__).with_name("conditions.toml")
# These say which power it is, and not what it does.
IDENTITY = ("discipline", "path", "level", "amalgam", "needs", "standing")
NOT_COPIED = ("name", "also", "ways", "words", "like", "innate", "merit")
LONGEST_CHAIN = 5


def read_built_ins(folders: Iterable[Path]) -> dict[str, PowerData]:
    """The shared conditions and then each folder's entries, by key and unchecked.

    One with the name of an earlier one replaces it if it gives a `use`, and otherwise changes it.
    """
    files = [
        SHARED_CONDITIONS,
        *(path for folder in folders for path in sorted(folder.glob("powers/*.toml"))),
    ]
    entries: dict[str, PowerData] = {}
    for entry in (each for path in files for each in _entries_of(path)):
        key = slug(entry["name"])
        entries[key] = entry if "use" in entry or key not in entries else overlaid(entries[key], entry)
    return entries


def _entries_of(path: Path) -> list[PowerData]:
    """`discipline` and `path` go to each entry with a level. `none` and `by_hand` list bare names by level."""
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    bare = [
        {"name": name, "also": also, "level": int(level), "use": use, "standing": "confirmed"}
        for use in ("none", "by_hand")
        for level, names in data.get(use, {}).items()
        for name, *also in (each.split(" | ") for each in names)
    ]
    shared = {key: data[key] for key in ("discipline", "path") if key in data}
    return [(shared if "level" in entry else {}) | entry for entry in data.get("powers", []) + bare]


def stands_alone(entry: PowerData) -> bool:
    return "use" in entry and any(key in entry for key in checks.BODY)


def overlaid(under: PowerData, entry: PowerData) -> PowerData:
    """An entry that gives a `use` and says what it does stands alone. Any other changes the one `under` it.

    One that is of no use, or is left to the Storyteller, keeps only its place among the powers.
    """
    if entry.get("use") in ("none", "by_hand"):
        return {key: under[key] for key in (*IDENTITY[:-1], "also") if key in under} | entry
    return (
        entry if stands_alone(entry) or ("like" in entry and "like" not in under) else _changed(under, entry)
    )


def _changed(under: PowerData, entry: PowerData) -> PowerData:
    """What does not go with the `use` is dropped, unless that is still to come from an entry that it is `like`."""
    use = entry.get("use", under.get("use"))
    if use is None:
        return under | entry
    return {key: value for key, value in under.items() if use in checks.GOES_WITH.get(key, [use])} | entry


def compose(written: Mapping[str, PowerData]) -> dict[str, PowerData]:
    """Each entry with what it is like filled in, and after it an entry for each of its ways.

    Those have `way_of`, their power's key, and keep their own `like`. A chain of likenesses is followed only so far.
    """
    whole: dict[str, PowerData] = {}
    for key, entry in written.items():
        whole[key] = main = _filled_in(entry, written, LONGEST_CHAIN)
        for way in entry.get("ways", []):
            whole[way_key(entry, way)] = _way(main, way, written, LONGEST_CHAIN) | {"way_of": key}
    return whole


def way_key(entry: PowerData, way: PowerData) -> str:
    return slug(f"{entry['name']} {way['name']}")


def _way(main: PowerData, way: PowerData, written: Mapping[str, PowerData], depth: int) -> PowerData:
    identity = {each: main[each] for each in IDENTITY if each in main}
    if "like" in way:
        body = _filled_in(identity | way, written, depth)
    else:
        body = identity | way if stands_alone(way) else _changed(_copied(main, ()), way)
    return body | {"name": f"{main['name']} ({way['name']})"}


def _filled_in(entry: PowerData, written: Mapping[str, PowerData], depth: int) -> PowerData:
    if "like" not in entry or not depth:
        return entry
    # A power of some level is no mere part of another, though it may be modelled on one.
    left = (*IDENTITY[:-1], "quiet") if "level" in entry else IDENTITY[:-1]
    return _changed(_copied(_model(entry["like"], written, depth - 1), left), entry)


def _model(key: str, written: Mapping[str, PowerData], depth: int) -> PowerData:
    if key in written:
        return _filled_in(written[key], written, depth)
    for entry in written.values():
        for way in entry.get("ways", []):
            if way_key(entry, way) == key:
                return _way(_filled_in(entry, written, depth), way, written, depth)
    return {}


def _copied(model: PowerData, left: tuple[str, ...]) -> PowerData:
    return {key: value for key, value in model.items() if key not in NOT_COPIED and key not in left}
