"""What programs may rely on. `surface.txt` only ever gains lines: `--record` adds the new ones."""

import contextlib
import inspect
import io
import re
from pathlib import Path
from typing import is_typeddict

import fracas
from fracas.cli.main import COMMANDS, main
from fracas.engine import events
from fracas.forecast import results
from fracas.play import edits, view_shapes
from fracas.rules import find_ruleset
from fracas.web.app import create_app
from fracas.web.state import ServerState
from tests.release.test_docs import keys_of
from tests.web.bots import ok
from tests.web.chronicles import Chronicle
from tests.web.served import Served

RECORD = Path(__file__).with_name("surface.txt")


def python_names():
    for name in fracas.__all__:
        thing = getattr(fracas, name)
        members = {f"{name}.{key}": each for key, each in vars(thing).items() if key[0] != "_"}
        for path, each in ({name: thing} | (members if inspect.isclass(thing) else {})).items():
            yield f"python {path}"
            for at, given in enumerate(
                inspect.signature(each).parameters.values() if inspect.isfunction(each) else []
            ):
                place = f" at {at}" * (given.kind <= given.POSITIONAL_OR_KEYWORD)
                yield f"python {path} takes {given.name}{place}{' if given' * (given.default is not given.empty)}"


def flags():
    for command in COMMANDS:
        with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
            main([command, "--help"])
        yield from (f"command {command} {flag}" for flag in re.findall(r"(?m)^  (--[\w-]+)", out.getvalue()))


def routes(folder):
    with contextlib.closing(ServerState(folder)) as tables:
        document = create_app(tables).openapi()
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            yield f"route {method} {path}"
            takes = {
                each["name"]: each["required"]
                for each in route.get("parameters", [])
                if each["in"] == "query"
            }
            if body := route.get("requestBody", {}).get("content", {}).get("application/json"):
                shape = document["components"]["schemas"][body["schema"]["$ref"].rpartition("/")[2]]
                takes |= {key: key in shape.get("required", []) for key in shape["properties"]}
            for key, is_required in takes.items():
                yield f"route {method} {path} takes {key}{' if given' * (not is_required)}"


def shapes():
    """Every key that a view, an event or a forecast can have. A batch goes only between processes."""
    for module in (view_shapes, events, results):
        for name, shape in vars(module).items():
            if is_typeddict(shape) and name[0] != "_" and shape is not results.BatchResult:
                yield from (f"shape {name} {key}" for key in shape.__annotations__)
    for kind, keys in edits.KEYS.items():
        yield from [f"edit {kind}", *(f"edit {kind} takes {key}" for key in keys)]


def chronicle_keys(folder):
    table = Served(folder)
    try:
        played = Chronicle(table)
        ann, roll = played.character("Ann"), {"extras": {"pool": "wits"}}
        replies = {
            "roll": ok(table.api.post(f"{ann}/rolls", json=roll)),
            "character": ok(table.api.get(ann)),
            "preview": ok(played.post("/preview", characters=[{"sheet": {"name": "Ann"}}]))["characters"][0],
            "storyteller": played.get(),
            "storyteller.characters": played.get()["characters"][0],
            "player": ok(table.client(played.keys["Ann"]).get(played.path)),
            "links": played.get("/links")["links"][0],
            "me": ok(table.api.get("/me")),
            "catalogue": ok(table.api.post("/catalogue", json={"rules": "v5"})),
        }
    finally:
        table.kill()
    return [f"reply {name} {key}" for name, reply in replies.items() for key in reply]


def json_keys():
    fight = fracas.start("v5-starter", seed=1)
    report = fracas.simulate("v5-starter", fights=5, seed=1)
    given = {
        "roll": fracas.roll("v5", 3),
        "roll_odds": fracas.roll_odds("v5", 3),
        "attack_odds": fracas.attack_odds("v5-starter", "Mara", "strike", "Hunter 1"),
        "simulate": report,
        "simulate.combatants": report["combatants"]["Mara"],
        "compare": fracas.compare("v5-starter", ["Hunter count+1"], fights=5),
        "balance": fracas.balance("v5-starter", fights=8, pins=["ratings"]),
        "plan": fracas.plan("v5-starter", fights=5),
        "simulate.range": fracas.simulate("v5-starter", fights=5, range=True)["range"],
        "best_moves": fracas.best_moves("v5-starter", "Hunter 1", "Mara"),
        "night": fracas.night("v5-starter", 1, seed=1),
        "sheet_roll": fracas.sheet_roll("v5-starter", "Mara", "wits", seed=1),
        "retell": fracas.retell("v5-starter", 1, 0),
        "check": fracas.check("v5-starter"),
        "describe": fracas.describe("v5"),
        "import_characters": fracas.import_characters(b"Ann\nStrength 3", rules="v5"),
        "view": fight.view(),
        "view.combatants": fight.view()["combatants"][0],
        "prompts": fight.prompts[0],
        "prompts.offers": fight.prompts[0]["offers"][0],
        "details": fight.details("Mara"),
    }
    return [f"json {name} {key}" for name, result in given.items() for key in result]


def ruleset_keys():
    for rules in fracas.rulesets():
        described = fracas.describe(rules)
        for part in ("options", "sheet", "trackers", "odds_flags", "night_flags", "side"):
            yield from (f"{rules} {part} {field['key']}" for field in described[part])
        for part in ("weapons", "armor", "foes", "examples", "tests", "powers", "conditions"):
            yield from (f"{rules} {part} {name}" for name in described[part])
        book = find_ruleset(rules).power_book([])
        yield from (f"{rules} entry {key}" for key in keys_of(book.entry_field))
        yield from (f"{rules} tag {tag}" for tag in book.rules.tags)


def test_the_public_surface_is_what_was_recorded(tmp_path, request):
    today = {*python_names(), *flags(), *routes(tmp_path), *json_keys(), *ruleset_keys()}
    today |= {*shapes(), *chronicle_keys(tmp_path)}
    recorded = set(RECORD.read_text(encoding="utf-8").splitlines())
    if request.config.option.record:
        recorded |= today
        RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded)), encoding="utf-8")
    assert sorted(recorded - today) == [], "a program written against a release would break"
    assert sorted(today - recorded) == [], "if these are meant to be public for good: --record"
