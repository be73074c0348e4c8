"""Finding and reading an encounter: a file, a bundled example, or data already in hand."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fracas.engine import errors, schema
from fracas.engine.combatant import Spec
from fracas.engine.errors import FieldError, FracasError, find, fold, suggest
from fracas.engine.fields import Many, Text
from fracas.engine.ruleset import Ruleset
from fracas.files import text
from fracas.files.documents import Document, parse, parse_json
from fracas.rules import find_ruleset, ruleset_names

MEGABYTES = 1
SAVE_MEGABYTES = 200


def examples() -> dict[str, Path]:
    return {name: path for rules in ruleset_names() for name, path in find_ruleset(rules).examples().items()}


def locate(name: str | Path) -> Path:
    """A file outranks an example of the same name."""
    path = Path(name)
    if "\0" in str(name) or len(path.name) > 250 or path.exists():
        return path
    known = examples()
    if found := find(str(name), known):
        return known[found]
    nearby = [str(each) for each in path.parent.glob("*.*") if each.suffix in (".yaml", ".yml", ".json")]
    raise FracasError(f"{name}: no such file or example. {suggest(str(name), [*nearby, *known])}")


def open_document(name: str | Path) -> Document:
    """An encounter, or a saved fight, which alone may be large."""
    path = locate(name)
    document = document_from(text.read_bytes(path, SAVE_MEGABYTES), str(name))
    document.folder = path.parent
    return document


def document_from(data: bytes, source: str) -> Document:
    if b"fracas-fight" in data[:200] or b"fracas-fight" in data[:400].replace(b"\0", b""):
        saved = parse_json(text.decode(data, source))
        if saved is None:
            raise FracasError(f"{source}: this saved fight is cut short or damaged. Use an earlier copy.")
        return Document(source, saved)
    text.check_size(data, source, MEGABYTES)
    return parse(text.decode(data, source), source)


def read(document: Document) -> tuple[Ruleset, Spec]:
    with document.blamed():
        ruleset = ruleset_of(document.value)
        own = dict(document.value)
        house = schema.NO_HOUSE_RULES
        for key in [key for key in own if fold(str(key)) == "house rules"]:
            for name in Many("house_rules", most=10).read(own.pop(key) or [], (key,)):
                house = _house_rules(named_file(document, name, (key,)), ruleset, house)
        for key in [key for key in own if fold(str(key)) == "combatants" and isinstance(own[key], list)]:
            own[key] = _with_imports(document, ruleset, key)
        return ruleset, schema.read_encounter(own, ruleset, house)


def _with_imports(document: Document, ruleset: Ruleset, key: str) -> list[Any]:
    """Each `file:` entry becomes the characters in that file. Errors must still point at the entry."""
    entries: list[Any] = []
    origins: list[int] = []
    for at, entry in enumerate(document.value[key]):
        given = (
            {fold(str(name)): value for name, value in entry.items()} if isinstance(entry, Mapping) else {}
        )
        found = _imported(document, ruleset, given, (key, at)) if "file" in given else [entry]
        entries += found
        origins += [at] * len(found)
    lines = dict(document.lines)
    for now, was in enumerate(origins):
        if now != was:
            document.lines |= {
                (key, now, *path[2:]): line for path, line in lines.items() if path[:2] == (key, was)
            }
    return entries


def _imported(document: Document, ruleset: Ruleset, given: Spec, place: errors.Path) -> list[Spec]:
    from fracas.files import importing  # slow to import, and most encounters name no file

    path = named_file(document, Text("file").read(given.pop("file"), (*place, "file")), (*place, "file"))
    imported = importing.read(text.read_bytes(path, importing.MEGABYTES), str(path), ruleset.name)
    chosen = {each["name"]: each for each in imported.characters}
    if "name" in given and len(chosen) > 1:
        name = errors.match(given["name"], chosen, "character", (*place, "name"))
        chosen = {name: chosen[name]}
    document.notes += [note for note in imported.notes if note["name"] in chosen or "name" not in given]
    keys = {fold(each): each for character in chosen.values() for each in character}
    changes = {keys.get(name, name): (name, value) for name, value in given.items()}
    return [schema.overlaid(character, changes) for character in chosen.values()]


def named_file(document: Document, name: str, place: errors.Path) -> Path:
    if document.folder is None:
        raise FieldError(place, f"an upload cannot name another file. Paste in what {name} holds.")
    if not (document.folder / name).is_file():
        raise FieldError(
            place, f"there is no file {document.folder / name}. Give its path from this file's folder."
        )
    return document.folder / name


def _house_rules(path: Path, ruleset: Ruleset, under: Spec) -> Spec:
    document = document_from(text.read_bytes(path, MEGABYTES), str(path))
    with document.blamed():
        return schema.read_house_rules(document.value or {}, ruleset, under)


def ruleset_of(value: Any) -> Ruleset:
    if not isinstance(value, Mapping):
        what = "it is empty" if value is None else "this is not an encounter"
        raise FieldError((), f"{what}. `fracas new v5` prints one to start from.")
    for key, name in value.items():
        if fold(str(key)) == "rules" and name:
            return find_ruleset(name, (key,))
    raise FieldError((), f"'rules' is missing. Add 'rules: ...' with one of {', '.join(ruleset_names())}.")
