"""`fracas import`, and saying what an import or an encounter file has to say."""

import re
import sys
from collections.abc import Mapping
from typing import Any, Literal, TextIO

import fracas
from fracas.api.encounters import import_notes
from fracas.api.fights import Fight, open_any
from fracas.cli import drawing
from fracas.cli.flags import Parser, blaming_flags
from fracas.engine import schema
from fracas.files import encounters, kinds, text
from fracas.files.documents import to_yaml
from fracas.files.notes import ImportNote

HEADINGS: dict[Literal["took", "not_understood", "by_hand"], str] = {
    "took": "Took",
    "not_understood": "Not understood",
    "by_hand": "For the Storyteller's hand",
}


def open_source(name: str) -> fracas.Encounter | Fight:
    source = open_any(name)
    if isinstance(source, fracas.Encounter):
        print_notes(import_notes(source), sys.stderr)
    return source


def open_encounter(name: str) -> fracas.Encounter:
    encounter = fracas.load(name)
    print_notes(import_notes(encounter), sys.stderr)
    return encounter


def run_import(parser: Parser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="or a saved fight, or - for text on standard input"
    )
    parser.add_argument("--rules", metavar="RULES", help="needed only where the file could suit several")
    parser.add_argument(
        "--side", default="coterie", metavar="SIDE", help="for those who have none (default: coterie)"
    )
    parser.add_argument("--csv", action="store_true", help="print a spreadsheet, and not YAML")
    parser.add_common(rolls=False)
    given, _ = parser.read()
    if given.csv and len(given.files) == 1 and _is_encounter(given.files[0]):
        return _write(open_encounter(given.files[0]).to_csv())
    most = encounters.SAVE_MEGABYTES * text.MEGABYTE + 1
    files = [sys.stdin.buffer.read(most) if name == "-" else name for name in given.files]
    with blaming_flags():
        result = fracas.import_characters(files, rules=given.rules, side=given.side)
    print_notes(result["notes"], sys.stderr)
    return print_characters(result, given.json, given.csv)


def print_characters(result: Mapping[str, Any], as_json: bool, as_csv: bool) -> None:
    if as_json:
        return drawing.print_json({"version": schema.VERSION, **result})
    parts = {key: result[key] for key in ("rules", "options", "powers", "combatants") if key in result}
    encounter = {"version": schema.VERSION, **parts}
    return _write(fracas.load(encounter).to_csv() if as_csv else to_yaml(encounter))


def _is_encounter(name: str) -> bool:
    try:
        data = text.read_bytes(encounters.locate(name), encounters.SAVE_MEGABYTES)
    except fracas.FracasError:
        return False
    return kinds.is_ours(data) and not kinds.is_save(data)


def _write(content: str) -> None:
    """In UTF-8 whatever the console's code page, since it is usually on its way to a file."""
    sys.stdout.flush()
    sys.stdout.buffer.write(content.encode())


def print_notes(notes: list[ImportNote], out: TextIO) -> None:
    for note in notes:
        lines = [f"{heading}: {', '.join(note[key])}" for key, heading in HEADINGS.items() if note.get(key)]
        lines = [f"Skipped: {note['skipped']}"] if "skipped" in note else lines + note["warnings"]
        said = [re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", line) for line in (note["name"], *lines)]
        print(*said, sep="\n  ", file=out)
