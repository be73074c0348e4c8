"""Finding and reading an encounter: a file, a bundled example, or data already in hand."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from fracas.engine import brief, errors, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FieldError, FracasError, find, fold, suggest
from fracas.engine.fields import SPELLINGS, Many, Text
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, HouseRules, Json, SheetData
from fracas.files import kinds, text
from fracas.files.documents import Document, parse, parse_json, without_comments
from fracas.files.notes import ImportNote
from fracas.rules import find_ruleset, ruleset_names

MEGABYTES = 1
SAVE_MEGABYTES = 200
NOT_AN_ENCOUNTER = "If it holds characters, `fracas import` makes an encounter file of it."


def examples() -> dict[str, Path]:
    return {name: path for rules in ruleset_names() for name, path in find_ruleset(rules).examples().items()}


def locate(name: str | Path) -> Path:
    """A file outranks an example of the same name."""
    path = Path(name)
    if _exists(path):
        return path
    known = examples()
    if found := find(str(name), known):
        return known[found]
    raise FracasError(f"{name}: no such file or example. {suggest(str(name), [*_beside(path), *known])}")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return True  # reading it will say what is wrong


def _beside(path: Path) -> list[str]:
    try:
        return [str(each) for each in path.parent.iterdir() if each.suffix in (".yaml", ".yml", ".json")]
    except (OSError, ValueError):
        return []


def open_document(name: str | Path) -> Document:
    """An encounter, or a saved fight, which alone may be large."""
    path = locate(name)
    document = document_from(text.read_bytes(path, SAVE_MEGABYTES), str(name))
    document.folder = path.parent
    return document


def document_from(data: bytes, source: str) -> Document:
    if kinds.is_save(data):
        saved = parse_json(without_comments(text.decode(data, source)[0]))
        if saved is None:
            raise FracasError(f"{source}: this saved fight is cut short or damaged. Use an earlier copy.")
        return Document(source, saved)
    if what := kinds.unreadable(data):
        raise FracasError(f"{source}: this seems to be {what}.")
    if kinds.is_zip(data) or kinds.is_xml(data):
        raise FracasError(f"{source}: this seems to be a workbook or XML. {NOT_AN_ENCOUNTER}")
    text.check_size(data, source, MEGABYTES)
    content, doubt = text.decode(data, source)
    try:
        document = parse(content, source)
    except FracasError as error:
        hint = "" if re.search(r"(?i)rules|combatants|options|weapons", content) else f" {NOT_AN_ENCOUNTER}"
        raise FracasError(f"{error}{hint}") from None
    document.notes += [{"name": source, "warnings": [doubt]}] if doubt else []
    return document


def read(document: Document, named_by_another: bool = False) -> tuple[Ruleset, EncounterData]:
    with document.blamed():
        ruleset = ruleset_of(document.value)
        own = dict(document.value)
        house = schema.NO_HOUSE_RULES
        for key in [key for key in own if fold(str(key)) == "house rules"]:
            names = own.pop(key) or []
            for name in Many(key, most=10).read([names] if isinstance(names, str) else names, (key,)):
                house = _house_rules(_named_file(document, name, (key,)), ruleset, house)
        for key in [key for key in own if fold(str(key)) == "combatants" and isinstance(own[key], list)]:
            own[key] = _with_imports(document, ruleset, key, named_by_another)
        return ruleset, schema.read_encounter(own, ruleset, house)


def _with_imports(document: Document, ruleset: Ruleset, key: str, named_by_another: bool) -> list[Any]:
    """Each `file:` entry becomes the characters in that file."""
    entries: list[Any] = []
    origins: list[int] = []
    characters_in = cache(lambda path: _characters(path, ruleset))
    for at, entry in enumerate(document.value[key]):
        given = {fold(str(k)): value for k, value in entry.items()} if isinstance(entry, Mapping) else {}
        found = [entry]
        if "file" in given:
            place = (key, at, "file")
            if named_by_another:
                raise FieldError(place, "a file that another names cannot name characters in turn.")
            path = _named_file(document, Text("file").read(given.pop("file"), place), place)
            found = _chosen(document, *characters_in(path), given, (key, at))
        entries += found
        origins += [at] * len(found)
        if len(entries) > MOST_COMBATANTS:
            raise FieldError((key, at), f"more than the limit of {MOST_COMBATANTS} combatants.")
    document.origins[key] = origins
    return entries


def _characters(path: Path, ruleset: Ruleset) -> tuple[list[SheetData], list[ImportNote]]:
    """Those in a file from another tool or in another encounter, and the notes on them."""
    from fracas.files import importing  # slow to import, and most encounters name no file

    data = text.read_bytes(path, importing.MEGABYTES)
    if not kinds.is_ours(data):
        imported = importing.read(data, str(path), ruleset.name)
        return imported.characters, imported.notes
    if kinds.is_save(data):
        raise FracasError(f"{path}: this is a saved fight. Name an encounter or a character's file.")
    other = open_document(path)
    theirs, encounter = read(other, named_by_another=True)
    if theirs is not ruleset:
        raise FracasError(f"{path}: these characters are for {theirs.name}, not {ruleset.name}.")
    sheet = Catalogue(ruleset).sheet
    return [brief.entry(sheet, spec | {"player": False}) for spec in encounter["combatants"]], other.notes


def _chosen(
    document: Document, characters: list[SheetData], notes: list[ImportNote], given: Json, place: errors.Path
) -> list[SheetData]:
    """`name` picks one of several characters, or renames the only one. Other keys change them all."""
    if "name" in given and len(characters) > 1:
        name = errors.match(given["name"], [c["name"] for c in characters], "character", (*place, "name"))
        characters = [each for each in characters if each["name"] == name]
        notes = [note for note in notes if note["name"] == name]
    document.notes += [note for note in notes if note not in document.notes]
    keys = {fold(key): key for character in characters for key in character}
    changes = {keys.get(SPELLINGS.get(key, key), key): (key, value) for key, value in given.items()}
    return [schema.overlaid(character, changes) for character in characters]


def _named_file(document: Document, name: str, place: errors.Path) -> Path:
    if document.folder is None:
        raise FieldError(place, f"an upload cannot name another file. Paste in what {name} holds.")
    path = document.folder / name.replace("\\", "/")
    if not _exists(path):
        raise FieldError(place, f"there is no file {path}. Give its path from this file's folder.")
    return path


def _house_rules(path: Path, ruleset: Ruleset, under: HouseRules) -> HouseRules:
    document = document_from(text.read_bytes(path, MEGABYTES), str(path))
    with document.blamed():
        return schema.read_house_rules(document.value or {}, ruleset, under)


def ruleset_of(value: Any) -> Ruleset:
    if not isinstance(value, Mapping):
        empty = "it is empty. `fracas new RULES` prints an encounter to start from."
        raise FieldError(
            (), empty if value is None else f"it has no 'rules' or 'combatants'. {NOT_AN_ENCOUNTER}"
        )
    for key, name in value.items():
        if fold(str(key)) == "rules" and name:
            return find_ruleset(name, (key,))
    if not {"rules", "combatants"} & {fold(str(key)) for key in value}:
        raise FieldError((), f"it has no 'rules' or 'combatants'. {NOT_AN_ENCOUNTER}")
    raise FieldError((), f"'rules' is missing. Add 'rules: ...' with one of {', '.join(ruleset_names())}.")
