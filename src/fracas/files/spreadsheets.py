"""Characters as the rows of a table, or as its columns."""

import csv
import io
import json
import re
from itertools import pairwise, zip_longest
from typing import Any

from fracas.engine import schema
from fracas.engine.drafts import Draft
from fracas.engine.errors import FracasError, fold, quote
from fracas.engine.fields import Group
from fracas.engine.shapes import Json, SheetData
from fracas.files import stat_lines
from fracas.files.figures import is_figure
from fracas.files.tables import MOST_COLUMNS, UNSAVED, Rows
from fracas.files.vocabulary import Vocabulary, columns

TITLE_ROWS = 30
FORMULA = re.compile(r"'*[=+\-@\t\r]")
MIXED_COLUMNS = ("attributes", "skills", "abilities", "stats", "talents", "knowledges", "virtues")
OUR_COLUMNS = ("rules", "version")
SUMS = ("total", "totals", "sum", "average", "grand total")


def known_columns(rows: Rows, words: Vocabulary) -> int:
    """How many of the table's headings mean something. 0 if it has none."""
    return max(_header(rows, words)[0], _header(_turned(rows, words), words)[0])


def _header(rows: Rows, words: Vocabulary) -> tuple[int, int]:
    """How many columns the likeliest header row names, and which row it is."""
    known = [
        0 if _holds_figures(row, words) else len({_key(words, cell) for cell in row} - {""})
        for row in rows[:TITLE_ROWS]
    ]
    best = max(known, default=0)
    return (best, known.index(best)) if best > 1 else (0, 0)


def _holds_figures(row: list[str], words: Vocabulary) -> bool:
    """As `Strength, 3, Charisma, 2` does, which is a line of a character sheet and no header."""
    return any(is_figure(cell) and words.place(label) for label, cell in pairwise(row))


def _turned(rows: Rows, words: Vocabulary) -> Rows:
    """The table on its side, if it has traits down the left and several characters across."""
    if not any(
        row[2:] and words.place(row[0]) and all(map(is_figure, row[1:3])) for row in rows[:TITLE_ROWS]
    ):
        return []
    return [list(column) for column in zip_longest(*filter(None, rows[:MOST_COLUMNS]), fillvalue="")]


def _key(words: Vocabulary, cell: str) -> str:
    if place := words.place(cell):
        return place.field.key
    return fold(cell) if fold(cell) in MIXED_COLUMNS else ""


def rules_named(rows: Rows) -> str | None:
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if "rules" in (folded := [fold(cell) for cell in row]):
            column = folded.index("rules")
            return next((each[column] for each in rows[at + 1 :] if each[column:] and each[column]), None)
    return None


def read(rows: Rows, words: Vocabulary) -> list[Draft]:
    turned = _turned(rows, words)
    noun, rows = ("column", turned) if _header(turned, words)[0] > _header(rows, words)[0] else ("row", rows)
    known, first = _header(rows, words)
    if not known:
        raise FracasError("its columns are not the traits of this ruleset. Check the ruleset.")
    body = {
        f"{noun} {number}": row
        for number, row in enumerate(rows[first + 1 :], first + 2)
        if row != rows[first] and any(cell.strip("-: ") for cell in row)
    }
    if not body:
        raise FracasError("it has headings, but no characters under them.")
    labels = _labels(rows[first], list(body.values()), words)
    return [_character(labels, row, where, words) for where, row in body.items()]


def _labels(header: list[str], body: Rows, words: Vocabulary) -> list[str]:
    """Where no column is headed as the name, the first unknown one that holds words is."""
    keys = [_key(words, label) for label in header]
    for at, key in enumerate([] if "name" in keys else keys):
        is_unknown = not key and fold(header[at]) not in OUR_COLUMNS
        if is_unknown and any(row[at:] and row[at] and not is_figure(row[at]) for row in body):
            return [*header[:at], "name", *header[at + 1 :]]
    return header


def _character(labels: list[str], row: list[str], where: str, words: Vocabulary) -> Draft:
    draft = Draft(exported=any(label == "rules" and cell for label, cell in zip(labels, row, strict=False)))
    for label, cell in zip_longest(labels, row, fillvalue=""):
        text = cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
        if draft.exported and fold(label) == "version" and text.isdecimal() and float(text) > schema.VERSION:
            raise FracasError(f"{where} is from a newer Fracas. Upgrade to open it.")
        if text and fold(label) not in OUR_COLUMNS:
            _put(draft, label, text, words)
    if not any(key != "name" and words.place(key) for key in draft.entry):
        draft.skipped = f"{where} has no traits{f', only {UNSAVED}' * (UNSAVED in row)}"
    elif not draft.exported and fold(next(filter(None, row))).strip(":") in SUMS:
        draft.skipped = f"{where} sums up the others"
    elif any(map(is_figure, row[len(labels) :])):
        draft.skipped = f"{where} has more cells than there are headings. Put quotes around text with a comma"
    words.settle(draft)
    return draft


def _put(draft: Draft, label: str, text: str, words: Vocabulary) -> None:
    group = words.group(label)
    if group or (fold(label) in MIXED_COLUMNS and not words.place(label)):
        listed = text[: stat_lines.LONGEST_LINE].replace("\n", ";")
        for fact in stat_lines.facts(listed, words.with_details, group):
            words.with_details.put(draft, *(fact if fact.label else ("", f"{label} {fact.text}")))
    elif words.with_details.place(label):
        words.with_details.put(draft, label, text)
    else:
        draft.not_understood.append(
            f"the column {quote(label)}" if label else f"{quote(text)}, under no heading"
        )


def write(rules: str, sheet: Group, entries: list[SheetData]) -> str:
    """One row a character. A cell that a spreadsheet would take for a formula gets a leading apostrophe."""
    headings = {(place.group, place.field.key): heading for heading, place in columns(sheet).items()}
    rows = [{"rules": rules, "version": schema.VERSION} | _flat(entry, headings) for entry in entries]
    others = [key for row in rows for key in row if key not in OUR_COLUMNS]
    order = ["name", "count", *headings.values(), *others, *OUR_COLUMNS]
    used = [key for key in dict.fromkeys(order) if any(key in row for row in rows)]
    out = io.StringIO()
    csv.writer(out).writerows([used, *([_cell(row.get(key, "")) for key in used] for row in rows)])
    return out.getvalue()


def _flat(entry: SheetData, headings: dict[tuple[str | None, str], str]) -> Json:
    groups = [key for key, value in entry.items() if isinstance(value, dict) and key != "armor"]
    return {key: value for key, value in entry.items() if key not in groups} | {
        headings.get((key, k), f"{key}.{k}"): v for key in groups for k, v in entry[key].items()
    }


def _cell(value: Any) -> str:
    if isinstance(value, list) and all(
        isinstance(each, str) and not re.search(r"[,;|]|^[\[{]", each) for each in value
    ):
        value = "; ".join(value)
    elif isinstance(value, list | dict | bool):
        value = json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else str(value)
