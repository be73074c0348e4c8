"""The cells of CSV, TSV or xlsx, within limits."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from fracas.engine.errors import FracasError
from fracas.files.text import MEGABYTE

MOST_ROWS = 5000
MOST_COLUMNS = 300
MOST_SHEETS = 20
UNPACKED_MEGABYTES = 10
ALIGNED = "  "
DELIMITERS = [",", ";", "\t", "|", ALIGNED]
UNSAVED = "a formula with no saved value until a spreadsheet program saves the workbook"

Rows = list[list[str]]


class Workbook(NamedTuple):
    """The cells of each sheet that shows, by its title, and the titles of the rest."""

    sheets: dict[str, Rows]
    hidden: list[str]


def from_text(text: str, delimiter: str, whole: bool = True) -> Rows:
    """Unless it is `whole`, this is only a look at the opening of a text that may be no table at all."""
    text = re.sub(r"(?i)\Asep=.\n", "\n", text)
    if delimiter == ALIGNED:
        text, delimiter = re.sub(r"(?m)^ +", "", text), "\t"
        text = re.sub("  +", "\t", text)
    ending = "\n\0"
    try:
        rows = csv.reader(io.StringIO(text + ending), delimiter=delimiter, skipinitialspace=True)
        table = _bounded(rows if whole else (row[:MOST_COLUMNS] for row in islice(rows, MOST_ROWS)))
    except (csv.Error, FracasError) as error:
        if not whole:
            return []
        open_quote = "a cell is too long, or a quotation mark above is never closed."
        raise FracasError(
            f"line {rows.line_num}: {open_quote if isinstance(error, csv.Error) else error}"
        ) from None
    # The ending is a row of its own unless an open quotation has swallowed it.
    if table.pop() != ["\0"] and whole:
        raise FracasError(f"row {len(table) + 1} opens a quotation mark that is never closed. Remove it.")
    return table


def from_workbook(data: bytes) -> Workbook:
    """A formula gives the value that was saved with it, or else `UNSAVED`."""
    try:
        _check_archive(data)
        import openpyxl  # slow to import

        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only).worksheets
                for only in (True, False)
            )
            if len(values) > MOST_SHEETS:
                raise FracasError(f"more than the limit of {MOST_SHEETS} sheets.")
            shown = {
                sheet.title: _bounded(_cells(sheet, twin))
                for sheet, twin in zip(values, formulas, strict=True)
                if sheet.sheet_state == "visible"
            }
            return Workbook(shown, [sheet.title for sheet in values if sheet.title not in shown])
    except FracasError:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl, each in its own way.
        problem = f"this workbook cannot be read ({type(error).__name__}). Save it again, or as CSV."
        raise FracasError(problem) from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > UNPACKED_MEGABYTES * MEGABYTE:
            raise FracasError(f"it unpacks to more than the limit of {UNPACKED_MEGABYTES} MB.")
        if "xl/workbook.xml" not in archive.namelist():
            raise FracasError(
                "this seems to be a zip, Word or OpenDocument file. Save it as xlsx, CSV or text."
            )


def _cells(values: Any, formulas: Any) -> Iterator[list[Any]]:
    """From the same sheet, opened for its values and for its formulas."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    for cells, written in zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True):
        # A formula that gave empty text has no value either, but is marked as text.
        yield [
            UNSAVED if formula and cell.value is None and cell.data_type == "n" else cell.value
            for cell, formula in zip(cells, written, strict=True)
        ]


def _bounded(rows: Iterable[Sequence[Any]]) -> Rows:
    """Empty rows and cells past the limits do no harm: spreadsheets write them for formatting alone."""
    table = []
    for number, row in enumerate(rows):
        cells = ["" if cell is None else str(cell).strip() for cell in row[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if any(row[MOST_COLUMNS:]):
            raise FracasError(
                f"more than the limit of {MOST_COLUMNS} columns. Delete those that hold no traits."
            )
        if number > (MOST_ROWS if cells and cells != ["\0"] else 20 * MOST_ROWS):
            raise FracasError(f"more than the limit of {MOST_ROWS} rows.")
        table.append(cells)
    return table
