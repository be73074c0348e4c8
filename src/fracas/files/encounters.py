"""Finding and reading an encounter: a file, a bundled example, or data already in hand."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from fracas.engine import schema
from fracas.engine.drafts import pairs
from fracas.engine.errors import FieldError, FracasError, find, fold, suggest
from fracas.engine.fields import Many
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, HouseRules
from fracas.files import kinds, named_files, text
from fracas.files.documents import Document, parse, parse_json, without_comments
from fracas.rules import find_ruleset, ruleset_names

MEGABYTES = 1
SAVE_MEGABYTES = 200
NOT_AN_ENCOUNTER = "If it holds characters, `fracas import` makes an encounter file of it."
NO_RULES = "It holds no house rules. Add 'options', 'weapons', 'armor' or 'powers'."


def examples() -> dict[str, Path]:
    return {name: path for rules in ruleset_names() for name, path in find_ruleset(rules).examples().items()}


def locate(name: str | Path) -> Path:
    """A file outranks an example of the same name."""
    path = Path(name)
    if named_files.exists(path):
        return path
    known = examples()
    if found := find(str(name), known):
        return known[found]
    raise FracasError(f"{name}: no such file or example. {suggest(str(name), [*_beside(path), *known])}")


def _beside(path: Path) -> list[str]:
    try:
        return [str(each) for each in path.parent.iterdir() if each.suffix in (".yaml", ".yml", ".json")]
    except (OSError, ValueError):
        return []


def open_document(name: str | Path) -> Document:
    """An encounter, or a saved fight, which alone may be large."""
    path = locate(name)
    return document_from(text.read_bytes(path, SAVE_MEGABYTES), str(name), path.parent)


def document_from(data: bytes, source: str, folder: Path | None = None) -> Document:
    """An encounter, house rules or a saved fight, parsed but not checked. With no `folder` it may name no file."""
    if kinds.is_save(data):
        saved = parse_json(without_comments(text.decode(data, source)[0]))
        if saved is None:
            raise FracasError(f"{source}: this saved fight is cut short or damaged. Use an earlier copy.")
        return Document(source, saved)
    if what := kinds.unreadable(data):
        raise FracasError(f"{source}: this seems to be {what}.")
    if kinds.is_pdf(data):
        raise FracasError(f"{source}: this seems to be a PDF. {NOT_AN_ENCOUNTER}")
    if kinds.is_zip(data) or kinds.is_xml(data):
        raise FracasError(f"{source}: this seems to be a workbook or XML. {NOT_AN_ENCOUNTER}")
    text.check_size(data, source, MEGABYTES)
    content, doubt = text.decode(data, source)
    try:
        document = parse(content, source)
    except FracasError as error:
        hint = "" if re.search(r"(?i)rules|combatants|options|weapons", content) else f" {NOT_AN_ENCOUNTER}"
        raise FracasError(f"{error}{hint}") from None
    document.folder = folder
    document.notes += [{"name": source, "warnings": [doubt]}] if doubt else []
    return document


def read(document: Document, named_by_another: bool = False) -> tuple[Ruleset, EncounterData]:
    """The checked encounter, with the files that it names brought in. Warnings are added to the document's notes."""
    with document.blamed():
        ruleset = ruleset_of(document.value)
        own = dict(document.value)
        house = schema.NO_HOUSE_RULES
        for key in [key for key in own if fold(str(key)) == "house rules"]:
            names = own.pop(key) or []
            for name in Many(key, most=10).read([names] if isinstance(names, str) else names, (key,)):
                path = named_files.path_of(document, name, (key,))
                rules = document_from(text.read_bytes(path, MEGABYTES), str(path))
                house = house_rules(rules, ruleset, house)
                document.notes += rules.notes
        for key in [key for key in own if fold(str(key)) == "combatants" and isinstance(own[key], list)]:
            reader = None if named_by_another else partial(_other_encounter, ruleset)
            own[key], house = named_files.expand(document, key, ruleset, house, reader)
        return ruleset, schema.read_encounter(
            own, ruleset, house, None if named_by_another else document.warn
        )


def _other_encounter(ruleset: Ruleset, path: Path) -> named_files.Other | None:
    """None if the file is from another tool."""
    data = text.read_bytes(path, kinds.IMPORT_MEGABYTES)
    if not kinds.is_ours(data):
        return None
    if kinds.is_save(data):
        raise FracasError(f"{path}: this is a saved fight. Name an encounter or a character's file.")
    other = document_from(data, str(path), path.parent)
    theirs, encounter = read(other, named_by_another=True)
    if theirs is not ruleset:
        raise FracasError(f"{path}: these characters are for {theirs.name}, not {ruleset.name}.")
    return encounter, other.notes


def house_rules(document: Document, ruleset: Ruleset, under: HouseRules) -> HouseRules:
    """Those of a house-rules file, laid over others. If it has none, its notes say so."""
    with document.blamed():
        house = schema.read_house_rules(document.value or {}, ruleset, under)
    if not any(value for key, value in pairs(document.value) if fold(str(key)) not in ("rules", "version")):
        document.notes.append({"name": document.source, "warnings": [NO_RULES]})
    return house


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
