"""The Disciplines, paths, powers, Merits and Flaws of a Grapevine sheet."""

import re
from functools import lru_cache

from fracas.engine.drafts import Draft
from fracas.engine.errors import find, fold, slug
from fracas.engine.power_book import PowerBook
from fracas.engine.shapes import PowerData
from fracas.rules.clans_and_paths import PATH_NAMES
from fracas.rules.importing import book_of

MOST_DOTS = 10
TOP_LEVEL = 5
# Stands between a Discipline and a power on some sheets.
LEVEL = re.compile(r"(?i)level \w+|basic|int(ermediate|\.)?|adv(anced|\.)?|elder|master")


def _book() -> PowerBook:
    return book_of("larp")


@lru_cache(maxsize=256)
def _entries(discipline: str, path: str) -> dict[str, PowerData]:
    """By every name: those of a Discipline, or of one of its paths together with those that are of none."""
    book = _book()
    return {
        _bare(name): header
        for key, header in book.headers.items()
        if book.is_listed(key)
        and header.get("discipline") == discipline
        and (not path or header.get("path", path) == path)
        for name in (header["name"], *header.get("also", []))
    }


def read_power(written: str) -> tuple[str, str, str, PowerData | None]:
    """The Discipline, the path and the power of a trait, any of which may be empty, and its entry if it has one.

    A power is looked for only in its own Discipline and path, since two may have one of the same name.
    """
    first, *rest = (part.strip() for part in written.split(":"))
    discipline = find(first, _book().rules.disciplines) or first
    name = rest.pop() if rest else ""
    path = next((part for part in rest if not LEVEL.fullmatch(part)), "")
    path = PATH_NAMES.get(fold(path)) or find(path, _book().rules.paths) or path
    entry = _entries(discipline, path).get(_bare(name))
    return discipline, (entry or {}).get("path", path), name, entry


def _bare(name: str) -> str:
    return " ".join(word for word in re.findall(r"[^\W_]+", slug(name)) if word not in ("the", "a"))


def split_numina(traits: list[str]) -> tuple[list[str], list[str]]:
    """A mortal's powers of Disciplines, as a vampire's sheet would write them, and all their others."""
    disciplines, others = [], []
    for written in traits:
        first, _, rest = written.partition(":")
        if fold(first) in ("discipline", "disciplines") and rest:
            disciplines.append(rest)
        elif find(first, _book().rules.disciplines):
            disciplines.append(written)
        else:
            others.append(written)
    return disciplines, others


def take_disciplines(draft: Draft, traits: list[str]) -> None:
    """Each trait is one power, whose value is only what it cost. `powers` names those that the levels do not bring."""
    groups: dict[tuple[str, str], dict[str, PowerData | None]] = {}
    for each in traits:
        discipline, path, name, entry = read_power(each)
        groups.setdefault((discipline, path), {})[entry["name"] if entry else name] = entry
    disciplines: dict[str, int] = {}
    paths: dict[str, int] = {}
    powers: list[str] = []
    for (discipline, path), held in groups.items():
        level = _level(held)
        if level:
            disciplines[discipline] = max(level, disciplines.get(discipline, 0))
        if level and path:
            paths[path] = min(TOP_LEVEL, level)
        for name, entry in held.items():
            if entry is None:
                # A name that is another Discipline's too would bring the wrong rule.
                clashes = name != "" and _book().key_of(name) is not None
                powers.append(f"{name} ({path or discipline})" if clashes else name or discipline)
            elif entry.get("level", MOST_DOTS + 1) > level:
                powers.append(name)
    draft.take("disciplines", disciplines)
    draft.take("paths", paths)
    draft.take("powers", list(dict.fromkeys(powers)))


def _level(held: dict[str, PowerData | None]) -> int:
    """As far as the sheet's powers run unbroken, and at least 1. With no known power, or past the fifth, one for each.

    A power that needs no choosing stands for those below it, as sheets often list only the highest.
    """
    ranked = [entry for entry in held.values() if entry is not None and "level" in entry]
    named = len([name for name in held if name])
    levels = {entry["level"] for entry in ranked}
    implied = max([entry["level"] for entry in ranked if entry["use"] in ("always", "reaction")], default=0)
    reached = implied
    while reached + 1 in levels:
        reached += 1
    return min(MOST_DOTS, max(reached, named) if not ranked or reached == TOP_LEVEL else max(1, reached))


def take_merits(draft: Draft, traits: list[str]) -> None:
    """A clan's own, as in `Nosferatu: Stench`, keeps its whole name, and so does one named like a power."""
    names = []
    for name in traits:
        key = _book().key_of(name)
        is_a_power = key is not None and not _book().headers[key].get("merit")
        names.append(f"{name} (Merit or Flaw)" if is_a_power else name)
    draft.take("merits", [name for name in dict.fromkeys(names) if slug(name)])
