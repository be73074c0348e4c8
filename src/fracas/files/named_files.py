"""The files that an encounter names, and the characters in them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from fracas.engine import brief, errors, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FieldError, fold, slug
from fracas.engine.fields import SPELLINGS, Text
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, HouseRules, Json, SheetData
from fracas.files import kinds, text
from fracas.files.documents import Document
from fracas.files.notes import ImportNote

Characters = tuple[list[SheetData], list[ImportNote]]
Other = tuple[EncounterData, list[ImportNote]]


def expand(
    document: Document,
    key: str,
    ruleset: Ruleset,
    house: HouseRules,
    read_other: Callable[[Path], Other | None] | None,
) -> tuple[list[Any], HouseRules]:
    """The combatants under `key`, with each `file:` entry replaced, and `house` with the powers that they bring.

    `read_other` gives None for a file from another tool. Without it, no file may be named.
    """
    named = _named_characters(document, key)
    if not named:
        return document.value[key], house
    if read_other is None:
        raise FieldError(
            (key, min(named), "file"), "a file that another names cannot name characters in turn."
        )
    paths = dict.fromkeys(path for path, _ in named.values())
    others = {path: other for path in paths if (other := read_other(path))}
    house = _with_their_powers(document, ruleset, house, others)
    powers = {name: value for name, value in document.value.items() if fold(str(name)) == "powers"}
    known = schema.read_house_rules(powers, ruleset, house)
    found = {path: _characters(path, others.get(path), ruleset, known) for path in paths}
    return _with_imports(document, key, named, found), house


def _named_characters(document: Document, key: str) -> dict[int, tuple[Path, Json]]:
    """For each `file:` entry, by its place in the list: the file, and the entry's other keys."""
    named = {}
    for at, entry in enumerate(document.value[key][: MOST_COMBATANTS + 1]):
        given = {fold(str(k)): value for k, value in entry.items()} if isinstance(entry, Mapping) else {}
        if "file" in given:
            place = (key, at, "file")
            named[at] = path_of(document, Text("file").read(given.pop("file"), place), place), given
    return named


def _with_imports(
    document: Document, key: str, named: dict[int, tuple[Path, Json]], found: dict[Path, Characters]
) -> list[Any]:
    entries: list[Any] = []
    origins: list[int] = []
    for at, entry in enumerate(document.value[key]):
        added = _chosen(document, *found[named[at][0]], named[at][1], (key, at)) if at in named else [entry]
        entries += added
        origins += [at] * len(added)
        if len(entries) > MOST_COMBATANTS:
            raise FieldError((key, at), f"more than the limit of {MOST_COMBATANTS} combatants.")
    document.origins[key] = origins
    return entries


def _with_their_powers(
    document: Document, ruleset: Ruleset, house: HouseRules, others: dict[Path, Other]
) -> HouseRules:
    """The powers that other encounters make up come with their characters. Changes to built-in ones stay behind."""
    book = ruleset.power_book([])
    kept = {slug(each["name"]): each for each in house["powers"]}
    for path, (encounter, _) in others.items():
        for power in encounter["powers"]:
            key = slug(power["name"])
            if book and key not in book.built_ins and kept.setdefault(key, power) != power:
                warning = f"Its {power['name']} is left out, since an earlier file has another."
                document.notes.append({"name": path.name, "warnings": [warning]})
    return {**house, "powers": list(kept.values())}


def _characters(path: Path, other: Other | None, ruleset: Ruleset, house: HouseRules) -> Characters:
    """Those in another encounter, or else in a file from another tool, and the notes on them."""
    if other is not None:
        encounter, notes = other
        sheet = Catalogue(ruleset).sheet
        return [brief.entry(sheet, spec | {"player": False}) for spec in encounter["combatants"]], notes
    from fracas.files import importing  # slow to import, and most encounters name no file

    data = text.read_bytes(path, kinds.IMPORT_MEGABYTES)
    imported = importing.read(data, str(path), ruleset.name, {**house, "weapons": [], "armor": []})
    # A file of NPCs has no say in whether the encounter's first side are its players.
    sheets = [{k: v for k, v in each.items() if k != "player" or v} for each in imported.characters]
    return sheets, imported.notes


def _chosen(
    document: Document, characters: list[SheetData], notes: list[ImportNote], given: Json, place: errors.Path
) -> list[SheetData]:
    """`name` picks one of several characters, or renames the only one. Other keys change them all."""
    if "name" in given and len(characters) > 1:
        name = errors.match(given["name"], [c["name"] for c in characters], "character", (*place, "name"))
        characters = [each for each in characters if each["name"] == name]
        notes = [note for note in notes if note["name"] == name]
    elif "name" in given:
        document.imported_as[fold(str(given["name"]))] = characters[0]["name"]
    document.notes += [note for note in notes if note not in document.notes]
    keys = {fold(key): key for character in characters for key in character}
    changes = {keys.get(SPELLINGS.get(key, key), key): (key, value) for key, value in given.items()}
    return [schema.overlaid(character, changes) for character in characters]


def path_of(document: Document, name: str, place: errors.Path) -> Path:
    if document.folder is None:
        raise FieldError(place, f"an upload cannot name another file. Paste in what {name} holds.")
    path = document.folder / name.replace("\\", "/")
    if not exists(path):
        raise FieldError(place, f"there is no file {path}. Give its path from this file's folder.")
    return path


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return True  # reading it will say what is wrong
