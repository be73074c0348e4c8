"""`fracas night`."""

import sys

import fracas
from fracas.api.encounters import import_notes
from fracas.api.nights import characters_in
from fracas.cli import drawing, sources
from fracas.cli.flags import FILE_HELP, Parser, blaming_flags
from fracas.play.openings import rules_between_fights
from fracas.rules import find_ruleset


def run_night(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=f"{FILE_HELP}; a saved fight; or another tool's characters"
    )
    parser.add_argument("--nights", default=1, metavar="N", help="how many pass (default: 1)")
    parser.add_argument("--csv", action="store_true", help="print a spreadsheet, and not YAML")
    parser.add_common(rolls=True)
    file = parser.file_word()
    found = {file: characters_in(file)} if file else {}
    parser.epilog = (
        None if found else "Each ruleset adds flags of its own: name FILE before --help to see them."
    )
    for each in found.values():
        parser.add_fields(rules_between_fights(find_ruleset(each.rules)).fields, each.rules)
    given, flags = parser.read()
    encounter = found.get(given.file) or characters_in(given.file)
    sources.print_notes(import_notes(encounter), sys.stderr)
    with blaming_flags():
        result = fracas.night(encounter, given.nights, seed=given.seed, **flags)
    if not given.json:
        drawing.tell(drawing.console(stderr=True), result["story"])
    sources.print_characters(result, given.json, given.csv)
