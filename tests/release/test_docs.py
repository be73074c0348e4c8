"""Every command and example in the docs runs, in an empty folder."""

import contextlib
import re
import shlex
from functools import cache
from pathlib import Path
from typing import is_typeddict

import pytest

import fracas
from fracas.cli.main import main
from fracas.engine.fields import Group, Many, Text
from fracas.play import view_shapes
from fracas.rules import find_ruleset
from fracas.web import rooms

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.M | re.S)


def run(line):
    words = shlex.split(line, comments=True)
    assert words[0] == "fracas", "an sh block holds only fracas commands"
    with contextlib.ExitStack() as stack:
        if ">" in words:
            file = stack.enter_context(Path(words[-1]).open("w", encoding="utf-8"))
            stack.enter_context(contextlib.redirect_stdout(file))
            words = words[:-2]
        assert main(words[1:]) == 0, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "docs"}
    for language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := re.match(r"# (\S+\.\w+)\n", code):
            Path(named[1]).write_text(code, encoding="utf-8")
        if (
            language == "yaml"
            and re.search(r"(?m)^rules:", code)
            and re.search(r"(?m)^combatants:", code)
            and not named
        ):
            Path("unnamed.yaml").write_text(code, encoding="utf-8")
            fracas.check("unnamed.yaml")
        elif language == "sh":
            for line in code.replace("\\\n", " ").splitlines():
                if line.strip() and not line.startswith("#"):
                    run(line)
        elif language == "python":
            exec(code, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_on_a_page_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / (file or page.name), anchor) for file, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors(path)] == []


@cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def keys_of(field):
    inner = field.fields if isinstance(field, Group) else [field.item] if isinstance(field, Many) else []
    own = {each.key for each in inner} if isinstance(field, Group) else set()
    return own.union(*map(keys_of, inner))


def test_every_word_of_a_v5_file_is_documented():
    pages = ["powers.md", "encounters.md", "rules/v5.md"]
    manual = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in pages)
    ruleset = find_ruleset("v5")
    book = ruleset.power_book([])
    fields = [*ruleset.option_fields, *ruleset.sheet_fields, *ruleset.weapon_fields]
    words = {*keys_of(book.fields.entry(Text("weapon"))), *book.rules.tags, *(each.key for each in fields)}
    words -= {*book.rules.disciplines, *book.rules.traits}
    assert sorted(word for word in words if not re.search(rf"`{word}[`:]", manual)) == []


def test_every_public_name_is_documented():
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    members = [name for kind in (fracas.Fight, fracas.Encounter) for name in vars(kind) if name[0] != "_"]
    assert [
        name for name in [*fracas.__all__, *members] if not re.search(rf"`(\w+\.)?{name}\b", manual)
    ] == []


def test_every_field_of_a_view_is_documented():
    manual = (ROOT / "docs" / "views.md").read_text(encoding="utf-8")
    shapes = [*vars(view_shapes).values(), rooms.Count, rooms.StorytellersView]
    ours = [each for each in shapes if is_typeddict(each)]
    assert view_shapes.OfferView in ours
    assert sorted({key for each in ours for key in each.__annotations__ if f"`{key}`" not in manual}) == []
