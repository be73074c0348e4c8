"""`fracas new`, `fracas check` and `fracas rules`."""

import sys
from collections.abc import Mapping
from typing import Any

from rich.text import Text

import fracas
from fracas.api.encounters import Description
from fracas.cli import drawing
from fracas.cli.flags import FILE_HELP, Parser
from fracas.cli.sources import print_notes
from fracas.engine.shapes import Json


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
    parser.add_common(rolls=False)
    given, _ = parser.read()
    if given.rules:
        description = fracas.describe(given.rules)
        result: Mapping[str, object] = description
        sections = _sections(description)
    else:
        described = {name: fracas.describe(name) for name in fracas.rulesets()}
        result = {
            "rulesets": {
                name: {"title": d["title"], "examples": d["examples"]} for name, d in described.items()
            }
        }
        sections = {
            "Rulesets": {
                n: f"{d['title']}. Examples: {', '.join(d['examples'])}" for n, d in described.items()
            }
        }
    if given.json:
        return drawing.print_json(result)
    out = drawing.console()
    for title, entries in sections.items():
        table = drawing.grid("", "", left=2)
        for name, text in entries.items():
            table.add_row(Text(f"  {name}", "cyan"), text)
        if entries:
            out.print(Text(title, "bold"), table, "")
    return None


def _sections(rules: Description) -> dict[str, dict[str, str]]:
    return {
        f"{rules['title']}: options, default first": {each["key"]: _field(each) for each in rules["options"]},
        "A combatant": {each["key"]: _field(each) for each in rules["sheet"]},
        "Weapons": {name: _figures(entry) for name, entry in rules["weapons"].items()},
        "Armour": {name: _figures(entry) for name, entry in rules["armor"].items()},
        "Powers": {name.replace("_", " "): text for name, text in rules["powers"].items()},
        "Conditions": {name.replace("_", " "): text for name, text in rules["conditions"].items()},
        "Tests, for `fracas test`": {
            name.replace("_", "-"): test["help"] for name, test in rules["tests"].items()
        },
        "Ready-made": {"like:": ", ".join(rules["foes"]), "examples": ", ".join(rules["examples"])},
    }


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


def _figures(entry: Mapping[str, Any]) -> str:
    shown = {key: " ".join(value) if isinstance(value, list) else value for key, value in entry.items()}
    return ", ".join(key if value is True else f"{key} {value}" for key, value in shown.items()).replace(
        "_", " "
    )
