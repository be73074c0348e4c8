"""Random encounters and random legal play, made from nothing but a ruleset's description of itself."""

from contextlib import suppress
from functools import cache
from random import Random

import fracas
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.prices import attacks, bouts
from fracas.play import edits, views
from fracas.play.answers import read_action
from fracas.play.viewers import STORYTELLER
from tests.conformance import random_powers

# Settings under which tactics try only a few powers, briefly.
FEW_BOUTS = [
    (bouts, "BUDGET", 0),
    (bouts, "MOST_TRIED", 2),
    (bouts, "FEWEST_BOUTS", 2),
    (bouts, "A_ROUND", 2),
    (attacks, "MOST_PATHS", 300),
]

describe = cache(fracas.describe)
BY_HAND = ["condition", "condition", "end_effect", "sheet", "sheet", "note"]

MOVES = ["bite", "grapple", "clinch", "tackle", "grab", "strike", "shoot", "twice", "split", "at the heart"]


def value_for(field, rng):
    if field["type"] == "switch":
        return rng.random() < 0.5
    if field["type"] == "choice":
        return rng.choice(field["choices"])
    if field["type"] == "number":
        return rng.randint(max(field["low"], -3), max(field["low"], min(field["high"], rng.choice([2, 6]))))
    if field["type"] == "group":
        return {each["key"]: value_for(each, rng) for each in field["fields"] if rng.random() < 0.6}
    if field["type"] == "entry":
        return rng.choice(field["choices"]) if field["choices"] else None
    if field["type"] == "list" and field["item"]["type"] in ("choice", "entry"):
        return [value_for(field["item"], rng) for _ in range(rng.randint(0, 2))]
    return None


def combatant(rules, rng, name, side, most_disciplines=100):
    while (
        len((sheet := random_sheet(rules, rng.randrange(1500))).get("disciplines") or {}) > most_disciplines
    ):
        pass
    return sheet | {"name": name, "side": side}


@cache
def random_sheet(rules, seed):
    """A ready-made character with random changes, keeping each one that leaves the sheet sound."""
    described, rng = describe(rules), Random(seed)
    sheet = {"name": "A", "side": "a", "like": rng.choice(list(described["foes"]))}
    fields = [each for each in described["sheet"] if each["key"] not in ("name", "side", "effects", "player")]
    changes = [(each["key"], value_for(each, rng)) for each in rng.sample(fields, 5)]
    if rng.random() < 0.3:
        dots = next(each for each in described["sheet"] if each["key"] == "disciplines")
        top = {each["key"]: each["choices"][-1] if "choices" in each else 5 for each in dots["fields"]}
        changes += [("disciplines", top), ("powers", some_powers(described, rng, 40))]
    else:
        changes += [("powers", some_powers(described, rng, rng.randint(1, 8)))]
    changes += [("active", [name]) for name in some_powers(described, rng, 4)]
    for key, value in changes:
        with suppress(fracas.FracasError):
            fracas.load({"rules": rules, "combatants": [sheet | {key: value}]})
            sheet[key] = value
    return sheet


def some_powers(described, rng, most):
    useful = [name for name, text in described["powers"].items() if "nothing in a fight" not in text]
    return rng.sample(useful, min(most, len(useful)))


def encounter(rules, rng):
    sides = ["red", "blue", *rng.choices(["red", "blue", "green"], k=rng.choice([0, 1, 2, 5]))]
    options = {each["key"]: value_for(each, rng) for each in describe(rules)["options"] if rng.random() < 0.4}
    goal = rng.choice(
        [{}, {}, {"goal": "escape"}, {"goal": "capture", "who": "C1"}, {"goal": "survive", "turns": 3}]
    )
    cast = [combatant(rules, rng, f"C{at}", side) for at, side in enumerate(sides)]
    document = {"rules": rules, "options": options, "sides": {"red": goal}, "combatants": cast}
    if powers := random_powers.some(rules, rng):
        document["powers"] = powers
        for sheet in cast:
            own = [each["name"] for each in powers if rng.random() < 0.6]
            usual = describe(rules)["foes"][sheet["like"]].get("powers", [])
            sheet["powers"] = [*(sheet.get("powers", usual) or []), *own]
            if not has_room_for_its_wounds(document, sheet):
                sheet["powers"] = [name for name in sheet["powers"] if name not in own]
    for sheet in cast:
        if rng.random() < 0.3:
            sheet["tactics"] = plan(sheet, rng)
    return document


def has_room_for_its_wounds(document, sheet):
    """A random power may shorten the health track."""
    if not any("health" in each for power in document["powers"] for each in power.get("modifiers", [])):
        return True
    try:
        fracas.load({"rules": document["rules"], "powers": document["powers"], "combatants": [sheet]})
    except fracas.FracasError as error:
        return "more damage than" not in str(error)
    return True


def plan(sheet, rng):
    """Many of its names will be of moves that the sheet does not have."""
    moves = [*(sheet.get("powers") or [])[:6], *MOVES]
    keys = {
        "attack": rng.choice(moves),
        "opening": rng.choice(moves),
        "avoid": rng.sample(moves, 2),
        "targets": ["C1", "C0"],
    }
    return dict(rng.sample(list(keys.items()), 2))


def take(offer, rng):
    targets = offer["targets"] or []
    return {
        "action": offer["action"],
        "item": offer["item"],
        "targets": rng.sample(targets, rng.randint(1, min(offer["most"], len(targets)))) if targets else [],
        "extras": {
            extra["key"]: rng.choice(list(extra["values"] or ["yes"]))
            for extra in offer["extras"]
            if rng.random() < 0.3 or extra["required"]
        },
    }


def answer(fight, rng):
    prompt = rng.choice(fight.prompts)
    question = fight._live.prompt(prompt["id"]).question
    if "dice" in prompt:
        faces = [rng.randint(1, prompt["dice"]["sides"]) for _ in range(prompt["dice"]["count"])]
        signs = [prompt["dice"]["signs"][face - 1] for face in faces if prompt["dice"]["signs"]]
        return "answer", (prompt["id"],), {"faces": rng.choice([signs or faces, None])}
    given = take(rng.choice(prompt["offers"]), rng)
    follow_advice = rng.random() < 0.4 or question.objection(read_action(given, question.offers))
    return "answer", (prompt["id"],), {} if follow_advice else given


def by_hand(fight, kind, who, rng):
    scene = fight._live.scene
    book, in_force = scene.setup.powers, edits.liftable([scene.named(who)])
    if kind == "condition" and book and not scene.named(who).out:
        source = rng.choice(["", rng.choice(scene.combatants).profile.name])
        given = {
            "name": rng.choice(book.conditions()).name,
            "turns": rng.randint(0, 2),
            "source": source,
        }
        return "edit", (kind,), {"who": who, **given}
    if kind == "end_effect" and in_force:
        return "edit", (kind,), {"who": who, "name": rng.choice(in_force)}
    if kind == "sheet":
        field = rng.choice(fight.details(who)["sheet_fields"])
        some = {field["key"]: value_for(field, rng)}
        renamed = {"name": f"N{fight._live.head.clock}"}
        values = rng.choice([some, some, renamed, {"weapons": []}, {"powers": []}])
        with suppress(fracas.FracasError):
            edits.read(fight._live.ruleset, scene, kind, {"who": who, "values": values})
            return "edit", (kind,), {"who": who, "values": values}
    return "edit", ("note",), {"text": "A {bell} rings_twice."}


def calls_for(live, who):
    """As in `details`, the rest of which takes longer than a move does."""
    return views.offers_shown(live.words, STORYTELLER, views.calls_open_to(live, STORYTELLER, who))


def edit(fight, rng):
    scene = fight._live.scene
    who = rng.choice(scene.combatants).profile.name
    kind = rng.choice(
        ["set"] * 4 + ["call"] * 4 + ["effect", "add", "remove", "restore", "secret_rolls"] + BY_HAND
    )
    details = {"who": who}
    if kind in BY_HAND:
        return by_hand(fight, kind, who, rng)
    if kind == "set":
        field = rng.choice(edits.editable_fields(fight._live.ruleset, scene.named(who))).describe()
        details["values"] = {
            field["key"]: rng.choice(scene.sides) if field["key"] == "side" else value_for(field, rng)
        }
    elif kind == "call" and (calls := calls_for(fight._live, scene.named(who))):
        details |= take(rng.choice(calls), rng)
    elif kind == "add":
        newcomer = combatant(fight.rules, rng, "Extra", rng.choice(scene.sides))
        if len(scene.combatants) == MOST_COMBATANTS:
            return by_hand(fight, "note", who, rng)
        details = {"combatants": [newcomer]}
    elif kind == "secret_rolls":
        details = {"on": rng.random() < 0.5}
    elif kind in ("effect", "call"):
        kind = "effect"
        details |= {"dice": rng.randint(-6, 4), "turns": rng.randint(0, 2), "once": rng.random() < 0.3}
    if kind == "set" and None in details["values"].values():
        details["values"] = {"hidden": False}
    return "edit", (kind,), details


def moves(fight, rng, most=40):
    """Legal inputs, each for the caller to make before asking for the next."""
    for _ in range(most):
        waiting = fight._live.position.prompts
        if not waiting and rng.random() < 0.4:
            return
        yield answer(fight, rng) if waiting and rng.random() < 0.8 else edit(fight, rng)


def make(fight, move):
    method, arguments, details = move
    getattr(fight, method)(*arguments, **details)
