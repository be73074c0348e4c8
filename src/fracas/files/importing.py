"""Characters from any file."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.drafts import Draft
from fracas.engine.errors import FracasError, fold
from fracas.engine.fields import Someone
from fracas.engine.prose import listed
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import HouseRules, SheetData
from fracas.files import exports, kinds, pdf_forms, spreadsheets, stat_blocks, tables, text
from fracas.files.exports import TOO_MANY, readable
from fracas.files.kinds import is_ours
from fracas.files.notes import ImportNote
from fracas.files.tables import Rows
from fracas.files.vetting import UNNAMED, vet
from fracas.files.vocabulary import Vocabulary, vocabulary
from fracas.rules import find_ruleset, ruleset_names

LONGEST_TEXT = 250_000
Drafts = tuple[Ruleset, list[Draft]]


@dataclass(frozen=True)
class Imported:
    """A note with `skipped` is about someone who is not among the characters."""

    ruleset: Ruleset
    characters: list[SheetData]
    notes: list[ImportNote]

    def noted(self) -> list[tuple[SheetData, ImportNote]]:
        return list(zip(self.characters, (note for note in self.notes if "skipped" not in note), strict=True))


def read(data: bytes, source: str, rules: str | None, house: HouseRules | None = None) -> Imported:
    """The sheets may name the powers and conditions of `house`, which is for the same `rules`."""
    text.check_size(data, source, kinds.IMPORT_MEGABYTES)
    wanted = find_ruleset(rules, ("rules",)) if rules else None
    try:
        return _vetted(*_drafts(data, wanted), house)
    except FracasError as error:
        raise FracasError(f"{source}: {str(error).removeprefix(': ')}") from None


def _drafts(data: bytes, wanted: Ruleset | None) -> Drafts:
    if what := kinds.unreadable(data):
        raise FracasError(f"this seems to be {what}.")
    if kinds.is_pdf(data):
        return _from_form(pdf_forms.fields(data), wanted)
    if kinds.is_zip(data):
        return _from_workbook(tables.from_workbook(data), wanted)
    if is_ours(data):
        raise FracasError("this is already a Fracas encounter or saved fight. Give it to `fracas play`.")
    content, doubt = text.decode(data, "")
    if not content.strip():
        raise FracasError("it is empty.")
    found = exports.records(content)
    ruleset, drafts = _from_text(content, wanted) if found is None else exports.read(found, wanted)
    if doubt and not drafts:
        raise FracasError(f"no traits were found in it. {doubt}")
    for draft in drafts:
        if doubt and not f"{draft.entry}{draft.not_understood}".isascii():
            draft.warnings.append(doubt)
    return ruleset, drafts


def _from_form(form: dict[str, str | bool], wanted: Ruleset | None) -> Drafts:
    if not any(each.recognises(form) for name in ruleset_names() for each in find_ruleset(name).importers):
        raise FracasError(f"this PDF is not a sheet that Fracas knows. {readable()}")
    return exports.read([form], wanted)


def _from_workbook(book: tables.Workbook, wanted: Ruleset | None) -> Drafts:
    hidden = [
        Draft({"name": title}, skipped="this sheet is hidden. Unhide it to read it") for title in book.hidden
    ]
    try:
        ruleset, drafts = _from_sheets(book.sheets, wanted)
    except FracasError as error:
        unread = f" Hidden sheets are not read: {', '.join(book.hidden)}." * bool(hidden)
        raise FracasError(f"{error}{unread}") from None
    return ruleset, drafts + hidden


def _from_sheets(sheets: dict[str, Rows], wanted: Ruleset | None) -> Drafts:
    if not any(map(_is_table, sheets.values())):
        return _from_stat_blocks("\n\n".join(map(_as_stat_block, sheets.values())), wanted)
    ruleset = wanted or _ruleset_of_tables(list(sheets.values()))
    drafts = []
    for title, rows in sheets.items():
        if spreadsheets.known_columns(rows, vocabulary(ruleset)):
            drafts += spreadsheets.read(rows, vocabulary(ruleset))
        elif any(rows):
            drafts.append(Draft({"name": title}, skipped=f"this sheet has no row of {ruleset.name} traits"))
    return ruleset, drafts


def _from_text(content: str, wanted: Ruleset | None) -> Drafts:
    openings = {each: tables.from_text(content[:20_000], each, whole=False) for each in tables.DELIMITERS}
    headed = {delimiter: rows for delimiter, rows in openings.items() if _is_table(rows)}
    if not headed:
        return _from_stat_blocks(content, wanted)
    ruleset = wanted or _ruleset_of_tables(list(headed.values()))
    words = vocabulary(ruleset)
    delimiter = max(headed, key=lambda each: spreadsheets.known_columns(headed[each], words))
    return ruleset, spreadsheets.read(tables.from_text(content, delimiter), words)


def _is_table(rows: Rows) -> bool:
    return any(spreadsheets.known_columns(rows, vocabulary(find_ruleset(name))) for name in ruleset_names())


def _ruleset_of_tables(found: list[Rows]) -> Ruleset:
    if named := next(filter(None, map(spreadsheets.rules_named, found)), None):
        return find_ruleset(named)
    return _likeliest(lambda words: max(spreadsheets.known_columns(rows, words) for rows in found))


def _as_stat_block(rows: Rows) -> str:
    """A sheet laid out as a character sheet, with each figure beside its label."""
    return "\n".join("\t".join(filter(None, row)) for row in rows)


def _from_stat_blocks(content: str, wanted: Ruleset | None) -> Drafts:
    if len(content) > LONGEST_TEXT:
        raise FracasError(f"it is not a table, and is past the limit of {LONGEST_TEXT:,} characters of text.")

    def understood(words: Vocabulary) -> int:
        values = [v for draft in stat_blocks.read(content[:20_000], words) for v in draft.entry.values()]
        keys = [key for value in values if isinstance(value, dict) for key in value]
        # A Discipline of one's own could be any edition's.
        return sum(not isinstance(each, dict) for each in values) + sum(bool(words.place(k)) for k in keys)

    ruleset = wanted or _likeliest(understood)
    drafts = stat_blocks.read(content, vocabulary(ruleset))
    for draft in drafts:
        stat_blocks.take_details(draft, vocabulary(ruleset))
        vocabulary(ruleset).settle(draft)
    return ruleset, drafts


def _likeliest(score: Callable[[Vocabulary], int]) -> Ruleset:
    scores = {name: score(vocabulary(find_ruleset(name))) for name in ruleset_names()}
    best = [name for name in scores if scores[name] == max(scores.values())]
    if not scores[best[0]]:
        raise FracasError(f"no traits were found in it. {readable()}")
    if len(best) > 1:
        raise FracasError(f"its traits suit {listed(best)} equally. Say which, as with --rules {best[-1]}.")
    return find_ruleset(best[0])


def _vetted(ruleset: Ruleset, drafts: list[Draft], house: HouseRules | None) -> Imported:
    if len(drafts) > MOST_COMBATANTS:
        raise FracasError(TOO_MANY)
    imported = Imported(ruleset, [], [])
    catalogue = vocabulary(ruleset).catalogue if house is None else Catalogue(ruleset, house)
    for draft in drafts:
        try:
            character, note = vet(draft, ruleset, catalogue)
            imported.characters.append(character)
        except FracasError as error:
            note = {"name": str(draft.entry.get("name") or UNNAMED)[:200], "skipped": str(error)}
        imported.notes.append(note)
    if not imported.characters:
        reasons = "; ".join(f"{note['name']!r}: {note['skipped']}" for note in imported.notes[:5])
        raise FracasError(f"it holds no character that Fracas can use. {reasons or readable()}")
    if sum(each.get("count", 1) for each in imported.characters) > MOST_COMBATANTS:
        raise FracasError(TOO_MANY)
    number_namesakes(imported)
    _drop_strangers(imported)
    return imported


def _drop_strangers(imported: Imported) -> None:
    """A field that names another combatant must name one of these, or the encounter would not load."""
    keys = [each.key for each in imported.ruleset.sheet_fields if isinstance(each, Someone)]
    names = {fold(each["name"]) for each in imported.characters}
    for character, note in imported.noted():
        for key in keys:
            if key in character and fold(character[key]) not in names - {fold(character["name"])}:
                note["not_understood"].append(
                    f"{key} {character.pop(key)!r} (nobody else here is called that)"
                )


def numbered(name: str, taken: set[str]) -> str:
    """The first of `Mara (2)`, `Mara (3)` and so on that is not among these folded names."""
    return next(each for each in (f"{name[:190]} ({n})" for n in count(2)) if fold(each) not in taken)


def number_namesakes(imported: Imported) -> None:
    taken: set[str] = set()
    for character, note in imported.noted():
        name = character["name"]
        if fold(name) in taken:
            character["name"] = note["name"] = numbered(name, taken)
            note["warnings"].append(f"Another is called {name!r}, so this one is {note['name']!r}.")
        taken.add(fold(character["name"]))
