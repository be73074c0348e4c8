"""What programs may rely on. `surface.txt` only ever gains lines: `--record` adds the new ones."""

import contextlib
import inspect
import io
import re
from pathlib import Path

import fracas
from fracas.cli.main import COMMANDS, main
from fracas.web.app import create_app
from fracas.web.state import ServerState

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
        paths = create_app(tables).openapi()["paths"]
    return [f"route {method} {path}" for path, methods in paths.items() for method in methods]


def json_keys():
    fight = fracas.start("v5-starter", seed=1)
    report = fracas.simulate("v5-starter", fights=5, seed=1)
    results = {
        "roll": fracas.roll("v5", 3),
        "roll_odds": fracas.roll_odds("v5", 3),
        "attack_odds": fracas.attack_odds("v5-starter", "Mara", "strike", "Hunter 1"),
        "simulate": report,
        "simulate.combatants": report["combatants"]["Mara"],
        "compare": fracas.compare("v5-starter", ["Hunter count+1"], fights=5),
        "balance": fracas.balance("v5-starter", fights=8, pins=["ratings"]),
        "plan": fracas.plan("v5-starter", fights=5),
        "simulate.range": fracas.simulate("v5-starter", fights=5, range=True)["range"],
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
    return [f"json {name} {key}" for name, result in results.items() for key in result]


def ruleset_keys():
    for rules in fracas.rulesets():
        described = fracas.describe(rules)
        for part in ("options", "sheet", "trackers", "odds_flags"):
            yield from (f"{rules} {part} {field['key']}" for field in described[part])
        for part in ("weapons", "armor", "foes", "examples", "tests"):
            yield from (f"{rules} {part} {name}" for name in described[part])


def test_the_public_surface_is_what_was_recorded(tmp_path, request):
    today = {*python_names(), *flags(), *routes(tmp_path), *json_keys(), *ruleset_keys()}
    recorded = set(RECORD.read_text(encoding="utf-8").splitlines())
    if request.config.option.record:
        recorded |= today
        RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded)), encoding="utf-8")
    assert sorted(recorded - today) == [], "a program written against a release would break"
    assert sorted(today - recorded) == [], "if these are meant to be public for good: --record"
