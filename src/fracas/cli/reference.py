"""`fracas new`, `fracas check` and `fracas rules`."""

import sys
from itertools import groupby

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

import fracas
from fracas.api.encounters import Description
from fracas.cli import drawing
from fracas.cli.flags import FILE_HELP, Parser
from fracas.cli.sources import print_notes
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.describing import USES
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import Json
from fracas.files.documents import to_yaml
from fracas.play import lookup
from fracas.play.wording import Words
from fracas.rules import find_ruleset

MOST_DESCRIBED = 40
MOST_IN_FULL = 6
WITHOUT_RULES = ("none", "by_hand")


def run_new(parser: Parser) -> None:
    parser.add_rules()
    print(fracas.starter(parser.read()[0].rules), end="")


def run_check(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    parser.add_common(rolls=False)
    given, _ = parser.read()
    result = fracas.check(given.file)
    if given.json:
        return drawing.print_json(result)
    print(f"{result['name']} is a sound {result['rules']} encounter.")
    for side, names in result["sides"].items():
        print(f"  {side}: {', '.join(names)}")
    print_notes(result["notes"], sys.stdout)
    for name, powers in result["by_hand"].items():
        print(f"For the Storyteller to apply by hand, on {name}: {', '.join(powers)}")
    return None


def run_rules(parser: Parser) -> None:
    parser.add_argument("rules", metavar="RULES", nargs="?", help="leave it out to list the rulesets")
    parser.add_argument(
        "name",
        metavar="NAME",
        nargs="*",
        help="a power, condition, Discipline, clan, weapon or ready-made character to show",
    )
    parser.add_common(rolls=False)
    given, _ = parser.read()
    if not given.rules:
        return _list_rulesets(given.json)
    ruleset = find_ruleset(given.rules)
    if given.name:
        words = Words(ruleset)
        found = lookup.look_up(ruleset, words, " ".join(given.name))
        return drawing.print_json(found) if given.json else _show_found(ruleset, words, found)
    description = fracas.describe(ruleset.name)
    return drawing.print_json(description) if given.json else _show(_sections(ruleset, description))


def _list_rulesets(as_json: bool) -> None:
    rulesets = [find_ruleset(name) for name in fracas.rulesets()]
    if as_json:
        found = {each.name: {"title": each.title, "examples": list(each.examples())} for each in rulesets}
        return drawing.print_json({"rulesets": found})
    return _show(
        {
            "Rulesets": {
                each.name: f"{each.title}. Examples: {', '.join(each.examples())}" for each in rulesets
            }
        }
    )


def _show(sections: dict[str, dict[str, str]]) -> None:
    out = drawing.console()
    for title, entries in sections.items():
        table = drawing.grid("", "", left=2)
        for name, text in entries.items():
            table.add_row(Text(f"  {name}", "cyan"), text)
        if entries:
            out.print(Text(title, "bold"), table, "")


def _sections(ruleset: Ruleset, rules: Description) -> dict[str, dict[str, str]]:
    words = Words(ruleset)
    described = {
        "Powers": {name.replace("_", " "): text for name, text in rules["powers"].items()},
        "Conditions": {name.replace("_", " "): text for name, text in rules["conditions"].items()},
    }
    return {
        f"{rules['title']}: options, default first": {each["key"]: _field(each) for each in rules["options"]},
        "A combatant": {each["key"]: _field(each) for each in rules["sheet"]},
        "Weapons": {name: words.gear(entry) for name, entry in rules["weapons"].items()},
        "Armour": {name: words.gear(entry) for name, entry in rules["armor"].items()},
        **(described if len(rules["powers"]) <= MOST_DESCRIBED else _names_only(words)),
        "Tests, for `fracas test`": {
            name.replace("_", "-"): test["help"] for name, test in rules["tests"].items()
        },
        "Ready-made": {"like:": ", ".join(rules["foes"]), "examples": ", ".join(rules["examples"])},
        "To see one": {
            f"fracas rules {ruleset.name} NAME": "A power, condition, Discipline, clan, weapon or ready-made."
        },
    }


def _names_only(words: Words) -> dict[str, dict[str, str]]:
    entries = words.powers.listed() if words.powers else []
    conditions = sorted(each.name for each in entries if each.use == CONDITION)
    ruled = [each for each in entries if each.use != CONDITION and each.spec["use"] not in WITHOUT_RULES]
    powers = {
        discipline or "Others": "; ".join(
            f"{level} " * bool(level) + ", ".join(each.name for each in alike)
            for level, alike in levels.items()
        )
        for discipline, levels in lookup.by_discipline(words, ruled).items()
    }
    return {"Powers with a rule, by level": powers, "Conditions": {"": ", ".join(conditions)}}


def _show_found(ruleset: Ruleset, words: Words, found: lookup.Found) -> None:
    out = drawing.console()
    entries = found["entries"]
    if len(entries) > MOST_IN_FULL:
        _show_briefly(out, words, entries)
        out.print(Text(f"For all of one: fracas rules {ruleset.name} NAME", "dim"))
    for entry in entries if len(entries) <= MOST_IN_FULL else []:
        drawing.article(out, entry)
    _show(
        {
            "Weapons": {name: words.gear(entry) for name, entry in found["weapons"].items()},
            "Armour": {name: words.gear(entry) for name, entry in found["armor"].items()},
        }
    )
    for name, sheet in found["foes"].items():
        out.print(Text(f"Ready-made, for `like: {name}`", "bold"))
        out.print(Padding(to_yaml(dict(sheet)), (0, 2)))


def _path_of(words: Words, entry: lookup.Article) -> str:
    power = words.powers.find(entry["name"]) if words.powers else None
    return words.term(power.path) if power else ""


def _show_briefly(out: Console, words: Words, entries: list[lookup.Article]) -> None:
    """Level by level, with a line or two for each power that does something."""
    assert words.powers is not None
    for (path, level), alike in groupby(entries, lambda each: (_path_of(words, each), each["level"])):
        lines: dict[str, str] = {}
        idle: dict[str, list[str]] = {}
        for entry in alike:
            power = words.powers.find(entry["name"])
            if entry["use"] in WITHOUT_RULES:
                idle.setdefault(USES[entry["use"]], []).append(entry["name"])
            else:
                lines[entry["name"]] = words.summary(power) if power else entry["text"]
        out.print(Text(f"{path or 'Level'} {level}" if level else "Of no level", "bold"))
        drawing.paragraphs(out, lines | {use: ", ".join(names) + "." for use, names in idle.items()})
        out.print()


def _field(field: Json) -> str:
    default = field["default"]
    if field["type"] == "choice":
        values = " | ".join(field["choices"])
    elif field["type"] == "switch":
        values = "true | false" if default else "false | true"
    elif field["type"] == "group":
        values = ", ".join(each["key"] for each in field["fields"])
    else:
        values = ", ".join(
            map(str, default if isinstance(default, list) else [] if default is None else [default])
        )
    return f"{field['help']} ({values})" if values else str(field["help"])
