import io
import json
import zipfile

import pytest

import fracas
from tests.files.specimens import ENCOUNTER, GRAPEVINE, PRINTED_V20, SPREADSHEET, bring, progeny, workbook

MEGABYTE = 1 << 20
TOP = "rules: v5\ncombatants:\n"
ROWS = [["Name", "Strength", "Composure"], ["Mara", 3, 2]]
ENTITY = '<!DOCTYPE a [<!ENTITY e "Mara">]>'


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def workbook_with_an_entity():
    with zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as archive:
        members = {name: archive.read(name).decode() for name in archive.namelist()}
    return zipped({k: ENTITY + v.replace("Mara", "&e;") if "Mara" in v else v for k, v in members.items()})


def aliases(first, repeat, levels):
    lines = [f"  a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * repeat)}]\n" for n in range(levels)]
    return f"rules: v5\nnotes:\n  a0: &a0 {first}\n" + "".join(lines)


IMPORTS = {
    "binary Grapevine file.*XML": b"\4\0GVBE\0\0",
    "PDF is damaged": b"%PDF-1.7",
    "a picture": b"\x89PNG\r\n",
    "picture. Type": b"RIFF\n\0\0\0WEBPVP8 ",
    "row 2 is from a newer Fracas": "name,strength,wits,rules,version\nMara,3,2,v5,10",
    "Excel or Word": b"\xd0\xcf\x11\xe0",
    "a web page": "<!DOCTYPE html><p>Strength 3",
    "Word or OpenDocument": zipped({"word/document.xml": ""}),
    "already a Fracas encounter": ENCOUNTER,
    "a tool that Fracas does not know": '{"class": "wizard"}',
    "line 2: this JSON is damaged": '{\n"name": ',
    "XML is damaged.*line": GRAPEVINE[:300],
    "it is empty": " \n",
    "no traits": "Dear diary",
    "no characters under": "Name,Strength,Composure\n",
    "NUL byte": "Strength 3, Dexterity 2\0, Wits 1",
    "DOCTYPE": ENTITY + '<grapevine><vampire name="&e;"/></grapevine>',
    "workbook cannot be read": workbook_with_an_entity(),
    "limit of 5 MB": " " * (5 * MEGABYTE + 1),
    "unpacks to more": zipped({"xl/workbook.xml": " " * (11 * MEGABYTE)}),
    "20 sheets": workbook(*[ROWS] * 21),
    "5000 rows": SPREADSHEET + "A,1,1\n" * 5000,
    "300 columns": SPREADSHEET + "A,1,1\n" * 4000 + "1," * 301,
    "limit of 500 characters": SPREADSHEET + "A,1,1\n" * 499,
    "500 characters": "<grapevine>" + "<vampire/>" * 501 + "</grapevine>",
    "nested too deeply": '{"a":' * 100_000,
}
ENCOUNTERS = {
    "limit of 1 MB": ENCOUNTER + "#" * MEGABYTE,
    "line 503: .*500 combatants": TOP + "- {name: a, side: b}\n" * 40_000,
    "line 4: .*500 combatants": TOP + "- {name: a, side: b, count: 500}\n- {name: c, side: d}",
    "nested deeper": TOP + "[" * 500_000,
    "line 3: nested deeper": TOP + "- " * 400_000,
    "line 22: nested deeper": aliases("x", 1, 400),
    "counting what aliases repeat": aliases("[x, x]", 9, 12),
    "no anchor": "rules: v5\nnotes: &a [*a]",
    "it is empty": "# nothing",
    "seems to be a PDF.*fracas import": b"%PDF-1.7",
    "workbook or XML.*fracas import": workbook(ROWS),
    "no 'rules'.*fracas import": json.dumps(progeny()),
    "fracas import": SPREADSHEET,
    "line 2.*fracas import": PRINTED_V20,
    "cut short": '{"format": "fracas-fight", "version": 1, "enc',
    "no file .*gone.csv": TOP + "- {file: gone.csv, side: a}",
}


@pytest.mark.parametrize("message", IMPORTS)
def test_an_import_that_is_refused_says_why(message):
    with pytest.raises(fracas.FracasError, match=message):
        bring(IMPORTS[message])


@pytest.mark.parametrize("message", ENCOUNTERS)
def test_an_encounter_that_is_refused_says_why(message, tmp_path):
    content = ENCOUNTERS[message]
    (tmp_path / "fight").write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(fracas.FracasError, match=message):
        fracas.load(tmp_path / "fight")


@pytest.mark.parametrize("name", ["", "no/such/fight.yaml", "a\0b", "é" * 300, "é" * 300 + "/a"])
def test_a_path_that_leads_to_no_file_is_our_own_error(name):
    for read in (fracas.load, fracas.import_characters):
        with pytest.raises(fracas.FracasError):
            read(name)


def test_five_hundred_combatants_are_within_the_limit():
    assert len(bring(SPREADSHEET + "A,1,1\n" * 498)["combatants"]) == 500


def test_crowds_count_toward_the_limit_across_files():
    files = [f"Name,Count,Strength,Wits\n{name},300,2,3".encode() for name in ("Thug", "Guard")]
    with pytest.raises(fracas.FracasError, match="together they hold more than the limit of 500"):
        fracas.import_characters(files, rules="v5")


def test_a_file_past_the_limit_is_refused_by_its_path_too(tmp_path):
    (tmp_path / "big.txt").write_bytes(b" " * (5 * MEGABYTE + 1))
    with pytest.raises(fracas.FracasError, match=r"big\.txt: larger than the limit of 5 MB"):
        fracas.import_characters(tmp_path / "big.txt")


@pytest.mark.parametrize(
    "text", ["RIFF RAFF\nStrength 3, Dexterity 2", "Name,Version,Strength,Wits\nRIFF RAFF,5,3,2"]
)
def test_neither_a_name_like_a_signature_nor_a_column_of_editions_is_refused(text):
    (who,) = fracas.import_characters(text.encode(), rules="v5")["combatants"]
    assert (who["name"], who["traits"]["strength"]) == ("RIFF RAFF", 3)


@pytest.mark.parametrize("written", ["1,000", "1.000"])
def test_a_number_that_may_have_a_thousands_separator_is_not_read_as_one(written):
    with pytest.raises(fracas.FracasError, match="could mean 1 or 1000"):
        fracas.simulate("v5-starter", fights=written)
    assert len(fracas.roll("v5", written)["faces"]) == 1
