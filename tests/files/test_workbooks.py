import io
import zipfile

import openpyxl
import pytest

from fracas import FracasError
from tests.files.specimens import bring, one, workbook

HEADINGS = ["Name", "Strength", "Composure", "Brawl"]


def with_first_sheet(state, *sheets):
    book = openpyxl.load_workbook(io.BytesIO(workbook(*sheets)))
    book.worksheets[0].title, book.worksheets[0].sheet_state, book.active = "Spare", state, 1
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def with_cell_rewritten(data, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"<v />", b"<v></v>").replace(old, new))
    return out.getvalue()


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_skipped_and_named(state):
    result = bring(with_first_sheet(state, [HEADINGS, ["Old", 1, 1]], [HEADINGS, ["Ida", 3, 2]]))
    assert [each["name"] for each in result["combatants"]] == ["Ida"]
    assert result["notes"][1]["name"] == "Spare"
    assert "hidden" in result["notes"][1]["skipped"]


def test_a_workbook_whose_only_characters_are_hidden_says_so():
    with pytest.raises(FracasError, match=r"Hidden sheets are not read: Spare"):
        bring(with_first_sheet("hidden", [HEADINGS, ["Old", 1, 1]], [["Shopping"]]))


@pytest.mark.parametrize(
    "rows",
    [[HEADINGS, ["Ida", 3, 2, "=B2-1"]], [["Ida"], ["Strength", 3], ["Composure", 2], ["Brawl", "=B2-1"]]],
)
def test_a_formula_that_was_never_worked_out_is_named(rows):
    result = bring(workbook(rows))
    assert result["combatants"][0]["traits"] == {"strength": 3, "composure": 2}
    (note,) = result["notes"][0]["not_understood"]
    assert note.startswith("Brawl")
    assert "a formula with no saved value" in note


@pytest.mark.parametrize(
    ("saved", "brawl"), [(b"><f>B2</f><v>3</v>", 3), (b' t="str"><f>B2</f><v></v>', None)]
)
def test_a_formula_gives_its_saved_value_even_if_that_is_empty(saved, brawl):
    data = with_cell_rewritten(workbook([HEADINGS, ["Ida", 3, 2, "=B2"]]), b"><f>B2</f><v></v>", saved)
    who, notes = one(data)
    assert who["traits"].get("brawl") == brawl
    assert "formula" not in notes


@pytest.mark.parametrize("save", [workbook, lambda rows: "\n".join(",".join(row) for row in rows)])
def test_a_table_that_is_too_wide_from_its_first_row_names_the_limit(save):
    with pytest.raises(FracasError, match="limit of 300 columns"):
        bring(save([HEADINGS + [f"night {n}" for n in range(300)], ["Ida", "3", "2"]]))
