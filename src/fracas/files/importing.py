"""Characters from any file: what it is, is told from what it holds."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from fracas.engine import schema
from fracas.engine.combatant import Spec
from fracas.engine.drafts import Draft, Importer, dig
from fracas.engine.errors import FracasError, fold
from fracas.engine.ruleset import Ruleset
from fracas.files import spreadsheets, stat_blocks, text
from fracas.files.spreadsheets import Rows
from fracas.files.vetting import vet
from fracas.files.vocabulary import Vocabulary
from fracas.rules import find_ruleset, ruleset_names

MEGABYTES = 5
READABLE = "Fracas reads Progeny and Foundry JSON, Grapevine XML, CSV, xlsx, and stat blocks as text."
SIGNATURES = {
    rb"(?s)..GVB[EG]": "a binary Grapevine file. In Grapevine, export it again as XML",
    rb"%PDF": "a PDF. Copy the character's figures out as text, or export JSON from the tool that made it",
    rb"\xd0\xcf\x11\xe0": "an old Excel or Word file. Save it as xlsx, CSV or text",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF": "a picture. Type the character's figures as text",
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb"SQLite format": "a database. Export the character from the tool that made it",
}


@dataclass(frozen=True)
class Imported:
    """A note with `skipped` is about someone who is not among the characters."""

    ruleset: Ruleset
    characters: list[Spec]
    notes: list[Spec]


def is_ours(data: bytes) -> bool:
    """Whether this is an encounter or a saved fight, and not a character from elsewhere."""
    head = data[: text.MEGABYTE].replace(b"\0", b"")
    keys = re.findall(rb"""(?im)(?:^\W{0,4}|[{,]\s*)["']?(rules|combatants)["']?\s*:""", head)
    return b"fracas-fight" in head[:200] or len({key.lower() for key in keys}) == 2


def read(data: bytes, source: str, rules: str | None) -> Imported:
    text.check_size(data, source, MEGABYTES)
    wanted = find_ruleset(rules, ("rules",)) if rules else None
    try:
        ruleset, drafts = _drafts(data, wanted)
        if len(drafts) > schema.MOST_COMBATANTS:
            raise FracasError(f"more than the limit of {schema.MOST_COMBATANTS} characters.")
        return _vetted(ruleset, drafts)
    except FracasError as error:
        raise FracasError(f"{source}: {str(error).removeprefix(': ')}") from None


def _vetted(ruleset: Ruleset, drafts: list[Draft]) -> Imported:
    characters, notes = [], []
    for draft in drafts:
        try:
            if draft.skipped:
                raise FracasError(draft.skipped)
            character, note = vet(draft, ruleset, "Unnamed")
        except FracasError as error:
            notes.append({"name": str(draft.entry.get("name") or "Unnamed")[:200], "skipped": str(error)})
        else:
            characters.append(character)
            notes.append(note)
    if not characters:
        reasons = "; ".join(f"{note['name']!r}: {note['skipped']}" for note in notes[:5])
        raise FracasError(f"it holds no character that Fracas can use. {reasons or READABLE}")
    imported = Imported(ruleset, characters, notes)
    number_namesakes(imported)
    return imported


def number_namesakes(imported: Imported) -> None:
    taken: set[str] = set()
    for character, note in zip(
        imported.characters, (n for n in imported.notes if "skipped" not in n), strict=True
    ):
        name = character["name"]
        free = next(
            each
            for n in range(1, 10**6)
            if fold(each := name if n == 1 else f"{name[:190]} ({n})") not in taken
        )
        taken.add(fold(free))
        if free != name:
            note["warnings"].append(f"Another is called {name!r}, so this one is {free!r}.")
            character["name"] = note["name"] = free


def _drafts(data: bytes, wanted: Ruleset | None) -> tuple[Ruleset, list[Draft]]:
    for signature, what in SIGNATURES.items():
        if re.match(signature, data):
            raise FracasError(f"this seems to be {what}.")
    if data.startswith(b"PK\3\4"):
        return _from_tables(spreadsheets.workbook_tables(data), wanted, every=True) or _no_header()
    if is_ours(data):
        raise FracasError(
            "this is already a Fracas encounter or saved fight. Give it to `fracas play` or `fracas simulate`."
        )
    content = text.decode(data, "").strip(" \t")
    if content.lstrip().startswith("<"):
        return _from_tool([_xml(content)], wanted)
    if re.match(r"\s*(\{|\[\s*[{\]])", content):
        return _from_tool(_json(content), wanted)
    return _from_tables(spreadsheets.text_tables(content), wanted, every=False) or _from_text(content, wanted)


def _no_header() -> tuple[Ruleset, list[Draft]]:
    raise FracasError(
        "no row names the columns. Put a row such as 'Name, Strength, Dexterity' above the characters."
    )


def _xml(content: str) -> Any:
    if re.match(r"(?i)\s*<(!doctype html|html)", content):
        raise FracasError("this seems to be a web page. Copy the character's figures out as text.")
    content = re.sub(
        r"\A\s*<\?xml[^>]*>|[\x01-\x08\x0b\x0c\x0e-\x1f]", lambda found: "\n" * found[0].count("\n"), content
    )
    # Grapevine writes some attributes twice, which no parser will take.
    content = re.sub(r'<[a-z]+(?:\s+\w+="[^"]*")+', _without_repeats, content)
    try:
        return ElementTree.fromstring(content, forbid_dtd=True)
    except DefusedXmlException:
        raise FracasError("it has a DOCTYPE, which could define entities. Remove it.") from None
    except ParseError as error:
        raise FracasError(f"this XML is damaged ({error}). Export it again.") from None


def _without_repeats(tag: re.Match[str]) -> str:
    seen: set[str] = set()

    def once(attribute: re.Match[str]) -> str:
        repeated = attribute[1] in seen
        seen.add(attribute[1])
        return "" if repeated else attribute[0]

    return re.sub(r'\s(\w+)="[^"]*"', once, tag[0])


def _json(content: str) -> list[Any]:
    try:
        value = json.loads(content)
    except json.JSONDecodeError as error:
        raise FracasError(
            f"line {error.lineno}: this JSON is damaged ({error.msg}). Export it again."
        ) from None
    except (ValueError, RecursionError):
        raise FracasError("this JSON is nested too deeply, or holds a number that is too long.") from None
    return value if isinstance(value, list) else [value]


def _from_tool(records: list[Any], wanted: Ruleset | None) -> tuple[Ruleset, list[Draft]]:
    readers: list[tuple[Ruleset, Importer]] = [
        (ruleset, importer)
        for ruleset in map(find_ruleset, ruleset_names())
        for importer in ruleset.importers
        if any(map(importer.recognises, records))
    ]
    if not readers:
        raise FracasError(f"this is JSON or XML from a tool that Fracas does not know. {READABLE}")
    ruleset = wanted or max(readers, key=lambda reader: reader[1].native)[0]
    importers = [importer for each, importer in readers if each is ruleset]
    if not importers:
        fitting = " or ".join(each.name for each, _ in readers)
        raise FracasError(f"this is {readers[0][1].title}, which suits {fitting} and not {ruleset.name}.")
    drafts = []
    for record in records[: schema.MOST_COMBATANTS + 1]:
        importer = next((each for each in importers if each.recognises(record)), None)
        stranger = Draft({"name": dig(record, "name")}, skipped=f"it is not a {ruleset.name} character")
        drafts += importer.read(record) if importer else [stranger]
    return ruleset, drafts


def _from_tables(
    tables: list[Rows], wanted: Ruleset | None, every: bool
) -> tuple[Ruleset, list[Draft]] | None:
    """The tables are the sheets of a workbook, to be read `every` one, or else rival readings of one text."""
    if not any(
        spreadsheets.header(rows, Vocabulary(find_ruleset(name)))[0]
        for name in ruleset_names()
        for rows in tables
    ):
        return None
    named = next(filter(None, map(spreadsheets.rules_named, tables)), None)
    ruleset = wanted or (
        find_ruleset(named)
        if named
        else _likeliest(lambda words: max(spreadsheets.header(rows, words)[0] for rows in tables))
    )
    words = Vocabulary(ruleset)
    usable = sorted(
        (rows for rows in tables if spreadsheets.header(rows, words)[0]),
        key=lambda rows: 0 if every else -spreadsheets.header(rows, words)[0],
    )
    if not usable:
        raise FracasError(f"its columns are not the traits of {ruleset.name}. Check the ruleset.")
    return ruleset, [
        draft for rows in usable[: None if every else 1] for draft in spreadsheets.read(rows, words)
    ]


def _from_text(content: str, wanted: Ruleset | None) -> tuple[Ruleset, list[Draft]]:
    text.check_size(content.encode(errors="replace"), "", 1)

    def understood(words: Vocabulary) -> int:
        entries = [draft.entry for draft in stat_blocks.read(content[:20_000], words)]
        return sum(
            len(value) if isinstance(value, dict) else 1 for entry in entries for value in entry.values()
        )

    ruleset = wanted or _likeliest(understood)
    return ruleset, stat_blocks.read(content, Vocabulary(ruleset))


def _likeliest(score: Callable[[Vocabulary], int]) -> Ruleset:
    scores = {name: score(Vocabulary(find_ruleset(name))) for name in ruleset_names()}
    best = [name for name in scores if scores[name] == max(scores.values())]
    if not scores[best[0]]:
        raise FracasError(f"no traits were found in it. {READABLE}")
    if len(best) > 1:
        raise FracasError(
            f"its traits suit {' and '.join(best)} equally. Say which, as with --rules {best[-1]}."
        )
    return find_ruleset(best[0])
