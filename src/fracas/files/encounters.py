"""Finding and reading an encounter: a file, a bundled example, or data already in hand."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fracas.engine import schema
from fracas.engine.combatant import Spec
from fracas.engine.errors import FieldError, FracasError, find, fold, suggest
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
    data = text.read_bytes(locate(name), SAVE_MEGABYTES)
    return document_from(data, str(name))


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
        return ruleset, schema.read_encounter(document.value, ruleset)


def ruleset_of(value: Any) -> Ruleset:
    if not isinstance(value, Mapping):
        what = "it is empty" if value is None else "this is not an encounter"
        raise FieldError((), f"{what}. `fracas new v5` prints one to start from.")
    for key, name in value.items():
        if fold(str(key)) == "rules" and name:
            return find_ruleset(name, (key,))
    raise FieldError((), f"'rules' is missing. Add 'rules: ...' with one of {', '.join(ruleset_names())}.")
