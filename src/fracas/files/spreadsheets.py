"""Characters as the rows of a table: CSV, TSV or xlsx."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import Any

from fracas.engine import schema
from fracas.engine.combatant import Spec
from fracas.engine.drafts import Draft
from fracas.engine.errors import FracasError, fold
from fracas.engine.fields import Group
from fracas.files import stat_blocks
from fracas.files.text import MEGABYTE
from fracas.files.vocabulary import Vocabulary

MOST_ROWS = 5000
MOST_COLUMNS = 300
UNPACKED_MEGABYTES = 20
TITLE_ROWS = 30
FORMULA = re.compile(r"'*[=+\-@\t\r]")
MIXED_COLUMNS = ("attributes", "skills", "abilities", "stats")
OUR_COLUMNS = ("rules", "version")

Rows = list[list[str]]


def text_tables(text: str) -> list[Rows]:
    """The text split by each delimiter that it might use."""
    text = re.sub(r"(?i)\Asep=.\n", "\n", text)
    tables = []
    for delimiter in (each for each in ",;\t|" if each in text):
        try:
            tables.append(_bounded(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)))
        except csv.Error:
            continue
    return tables


def workbook_tables(data: bytes) -> list[Rows]:
    import openpyxl  # slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > UNPACKED_MEGABYTES * MEGABYTE:
                raise FracasError(f"it unpacks to more than the limit of {UNPACKED_MEGABYTES} MB.")
            if "xl/workbook.xml" not in archive.namelist():
                raise FracasError(
                    "this seems to be a zip, Word or OpenDocument file. Save it as xlsx, CSV or text."
                )
        with warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            return [
                _bounded(sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS + 1, values_only=True))
                for sheet in sheets[:20]
            ]
    except FracasError:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl, each in its own way.
        raise FracasError(
            f"this workbook cannot be read ({type(error).__name__}). Save it again, or as CSV."
        ) from None


def _bounded(rows: Iterable[Iterable[Any]]) -> Rows:
    table = []
    for row in islice(rows, MOST_ROWS + 1):
        cells = ["" if cell is None else str(cell).strip() for cell in row]
        table.append(cells[: max((at + 1 for at, cell in enumerate(cells) if cell), default=0)])
    if (len(table) > MOST_ROWS and table[-1]) or any(len(row) > MOST_COLUMNS for row in table):
        raise FracasError(f"more than the limit of {MOST_ROWS} rows or {MOST_COLUMNS} columns.")
    return table


def header(rows: Rows, words: Vocabulary) -> tuple[int, int]:
    """How many columns the likeliest header row names, and which row it is."""
    known = [len({place for cell in row if (place := _key(words, cell))}) for row in rows[:TITLE_ROWS]]
    best = max(known, default=0)
    return (best, known.index(best)) if best > 1 else (0, 0)


def _key(words: Vocabulary, cell: str) -> str:
    place = words.place(cell)
    return place[1].key if place else fold(cell) * (fold(cell) in MIXED_COLUMNS)


def rules_named(rows: Rows) -> str | None:
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if "rules" in (folded := [fold(cell) for cell in row]):
            column = folded.index("rules")
            return next((each[column] for each in rows[at + 1 :] if each[column:] and each[column]), None)
    return None


def read(rows: Rows, words: Vocabulary) -> list[Draft]:
    first = header(rows, words)[1]
    labels = list(rows[first])
    keys = [_key(words, label) for label in labels]
    if "name" not in keys and "" in keys:
        labels[keys.index("")] = "name"
    return [
        _character(labels, row, number, words)
        for number, row in enumerate(rows[first + 1 :], first + 2)
        if row != rows[first] and any(cell.strip("-: ") for cell in row)
    ]


def _character(labels: list[str], row: list[str], number: int, words: Vocabulary) -> Draft:
    draft = Draft()
    for at, cell in enumerate(row):
        label = labels[at] if at < len(labels) else ""
        text = cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
        place = words.place(label)
        if fold(label) == "version" and text not in ("", str(schema.VERSION)):
            raise FracasError(f"row {number} is from a newer Fracas. Upgrade to open it.")
        if text in ("", "-") or fold(label) in OUR_COLUMNS:
            continue
        if fold(label) in MIXED_COLUMNS or (place and type(place[1]) is Group):
            stat_blocks.read_line(draft, text[: stat_blocks.LONGEST_LINE].replace("\n", ";"), words)
        elif not words.put(draft, label, text):
            draft.not_understood.append(
                f"the column {label!r}" if label else f"{text!r}, under no heading in row {number}"
            )
    if not set(draft.entry) - {"name"}:
        draft.skipped = f"row {number} has no traits"
    return draft


def write(rules: str, sheet: Group, entries: list[Spec]) -> str:
    """One row a character. A cell that a spreadsheet would take for a formula gets a leading apostrophe."""
    rows = [{"rules": rules, "version": schema.VERSION} | _flat(entry) for entry in entries]
    order = ["name", "count", *schema.places(sheet), *OUR_COLUMNS]
    columns = [key for key in dict.fromkeys(order) if any(key in row for row in rows)]
    out = io.StringIO()
    csv.writer(out).writerows([columns, *([_cell(row.get(key, "")) for key in columns] for row in rows)])
    return out.getvalue()


def _flat(entry: Spec) -> Spec:
    groups = [key for key, value in entry.items() if isinstance(value, dict) and key != "armor"]
    return {key: value for key, value in entry.items() if key not in groups} | {
        k: v for key in groups for k, v in entry[key].items()
    }


def _cell(value: Any) -> str:
    if isinstance(value, list) and all(
        isinstance(each, str) and not re.search(r"[,;|]|^[\[{]", each) for each in value
    ):
        value = "; ".join(value)
    elif isinstance(value, list | dict | bool):
        value = json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else str(value)
