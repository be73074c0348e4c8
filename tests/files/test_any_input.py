"""Whatever is read gives characters that load, an encounter that starts, or our own error."""

import contextlib
import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fracas
from tests.files import specimens
from tests.files.specimens import ENCOUNTER, GRAPEVINE, PRINTED_V20, RULESETS, SPREADSHEET

SHEETS = [specimens.progeny(), specimens.wod5e(), specimens.wod20_legacy(), specimens.wod20_current()]
SHEETS.append(specimens.wod5e("spc", standarddicepools=specimens.values(physical=5)))
FILES = [text.encode() for text in (GRAPEVINE, PRINTED_V20, SPREADSHEET, *map(json.dumps, SHEETS))]
FILES += [specimens.workbook([["Name", "Str", "Dex"], ["A", 1, 2]])]
FILES += [fracas.load(f"{rules}-starter").to_csv().encode() for rules in RULESETS]
WORDS = [
    *[
        "Name",
        "Strength",
        "Dex",
        "Physical",
        "Brawl",
        "Potence",
        "Celerity",
        "Weapons",
        "Armor",
        "Health",
        "Kind",
    ],
    *[
        "Effects",
        "Tactics",
        "Traits",
        "Powers",
        "Count",
        "Blood",
        "Engaged with",
        "rules",
        "version",
        "Backgrounds",
    ],
    *[
        "knife",
        "basic",
        "mortal",
        "Mara",
        "x2",
        "3",
        "0",
        "99",
        "3/5",
        "••",
        "²",
        "٣",
        "1e9",
        "none",
        "[1]",
        "{}",
    ],
    *[
        '{"a": 1}',
        '[{"dice": 1, "on": "x"}]',
        "[[]]",
        "*",
        "**",
        "&a ",
        "*a",
        "<<",
        "!",
        "?",
        "\\",
        "%",
        "---",
    ],
    *" ,;:\t\n\n\n()[]{}|\"'#-",
]

rules = st.sampled_from([None, *RULESETS])
chatter = st.lists(st.sampled_from([*WORDS, " ", " ", ": ", ", "]), max_size=40).map("".join)
cells = st.sampled_from(WORDS)
scalars = st.none() | st.booleans() | st.integers(-3, 40) | st.floats() | st.text(max_size=5) | cells
junk = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(cells, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def spliced(draw, originals):
    data = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = (
            data[:at]
            + draw(st.binary(max_size=3) | cells.map(str.encode))
            + data[at + draw(st.integers(0, 9)) :]
        )
    return data


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@st.composite
def altered(draw, originals):
    value = copy.deepcopy(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 4))):
        places = list(slots(value))
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        holder[key] = draw(junk)
    return json.dumps(value).encode()


def imports_or_is_refused(data, wanted):
    try:
        result = fracas.import_characters(data, rules=wanted)
    except fracas.FracasError:
        return
    encounter = fracas.load({"rules": result["rules"], "combatants": result["combatants"]})
    assert len(encounter.to_dict()["combatants"]) >= len(result["combatants"]) > 0
    assert json.dumps(result, allow_nan=False)


@given(st.binary() | st.text().map(str.encode), rules)
def test_any_bytes_import_or_are_refused(data, wanted):
    imports_or_is_refused(data, wanted)


@given(chatter, rules)
def test_any_stat_block_imports_or_is_refused(text, wanted):
    imports_or_is_refused(f"Physical 2, Strength 2\n{text}".encode(), wanted)


@given(st.lists(st.lists(cells, max_size=5), max_size=4), st.lists(cells, max_size=3), rules)
def test_any_table_imports_or_is_refused(rows, headings, wanted):
    table = [[*headings, "Name", "Physical", "Strength"], *rows]
    imports_or_is_refused("\n".join(map("\t".join, table)).encode(), wanted)


@given(spliced(FILES), rules)
def test_a_good_file_with_bytes_changed_imports_or_is_refused(data, wanted):
    imports_or_is_refused(data, wanted)


@given(altered(SHEETS), st.sampled_from([None, "classic"]))
def test_a_good_export_with_values_changed_imports_or_is_refused(data, wanted):
    imports_or_is_refused(data, wanted)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("any") / "fight"


STARTERS = [ENCOUNTER.encode(), *(fracas.starter(name).encode() for name in RULESETS)]
SPELLED_OUT = [fracas.load(f"{name}-starter").to_dict() for name in RULESETS]


@given(data=st.binary() | chatter.map(str.encode) | spliced(STARTERS) | altered(SPELLED_OUT))
def test_any_encounter_file_starts_or_is_refused(data, path):
    path.write_bytes(data)
    try:
        encounter = fracas.load(path)
    except fracas.FracasError:
        return
    assert fracas.load(encounter.to_dict()).to_dict() == encounter.to_dict()
    assert fracas.start(encounter, seed=1).rules == encounter.rules


@given(
    data=spliced(
        [b"rules: v5\noptions: {order: basic}\nweapons: [{name: a, damage: 1}]\narmor: {b: {rating: 1}}"]
    )
)
def test_any_house_rules_apply_or_are_refused(data, path):
    path.write_bytes(data)
    with contextlib.suppress(fracas.FracasError):
        encounter = {"rules": "v5", "house_rules": str(path), "combatants": [{"name": "A", "side": "a"}]}
        assert fracas.load(encounter).rules == "v5"


SAVE = fracas.start("v5-starter", seed=1).to_dict()


@given(data=altered([SAVE]) | spliced([json.dumps(SAVE).encode()]))
def test_any_saved_fight_opens_or_is_refused(data, path):
    path.write_bytes(data)
    with contextlib.suppress(fracas.FracasError):
        assert fracas.resume(path).view()
