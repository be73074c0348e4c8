"""Checks an encounter, and puts it in the one normal form that is run and stored."""

import typing
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from itertools import islice
from typing import Any

from fracas.engine import plan_checks, setup
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.common_fields import EFFECT, TACTICS
from fracas.engine.errors import FieldError, Path, find, fold, match, quote
from fracas.engine.fields import Choice, Field, Group, Number, Someone, Text, keyed
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EffectData, EncounterData, HouseRules, SheetData, SideData

VERSION = 1
HOUSE_KEYS = ("version", "rules", "name", "options", "powers", "weapons", "armor")
# `notes` is only for people to read.
TOP_KEYS = (*HOUSE_KEYS, "sides", "combatants", "notes")
NO_HOUSE_RULES: HouseRules = {"options": {}, "weapons": [], "armor": [], "powers": []}
SIDE = Group(
    "side",
    fields=[
        Text("wants", "What the side is after, in words."),
        Choice("goal", "How it wins.", (setup.LAST_STANDING, setup.ESCAPE, setup.CAPTURE, setup.SURVIVE)),
        Text("who", "Whom to capture, or who must escape."),
        Number("turns", "How many turns to survive.", 1, 100),
        TACTICS,
    ],
)
COUNT = Number("count", low=1, high=MOST_COMBATANTS)
Warn = Callable[[str, list[FieldError]], None]
"""Is given a combatant's name, and what is amiss on their sheet that does not stop it being used."""


def places(sheet: Group) -> dict[str, tuple[str | None, Field]]:
    """Every key of a sheet, however deep, with the group that it is in."""
    found: dict[str, tuple[str | None, Field]] = {}
    for each in sheet.fields:
        found[each.key] = (None, each)
        for inner in each.fields if type(each) is Group else []:
            found.setdefault(inner.key, (each.key, inner))
    return found


def read_effect(value: Any, path: Path, ruleset: Ruleset) -> EffectData:
    effect = EFFECT.read(value, path)
    if effect["on"]:
        effect["on"] = match(effect["on"], ruleset.rolls, "kind of roll", (*path, "on"))
    return typing.cast(EffectData, effect)


def read_house_rules(document: Any, ruleset: Ruleset, under: HouseRules = NO_HOUSE_RULES) -> HouseRules:
    """Only the options that are given, and the powers, weapons and armour, all laid over those `under` them."""
    top = keyed(document, HOUSE_KEYS, "key", ())
    if (
        "version" in top
        and Number("version", high=10**6).read(top["version"][1], top["version"][:1]) > VERSION
    ):
        raise FieldError(top["version"][:1], "this file is from a newer Fracas. Upgrade to open it.")
    if "rules" in top and fold(str(top["rules"][1])) != ruleset.name:
        raise FieldError(
            top["rules"][:1], f"these rules are for {quote(top['rules'][1])}, not {ruleset.name}."
        )
    if "powers" in top:
        # First, since a weapon may put on a condition that is among them.
        under = {**under, "powers": Catalogue(ruleset, under).add_powers(top["powers"][1], top["powers"][:1])}
    catalogue = Catalogue(ruleset, under)
    readers: dict[str, Callable[[Any, Path], Any]] = {
        "options": lambda value, path: under["options"] | _options(ruleset).read_given(value, path),
        "weapons": catalogue.add_weapons,
        "armor": catalogue.add_armor,
    }
    given = {key: read(top[key][1], top[key][:1]) for key, read in readers.items() if key in top}
    return typing.cast(HouseRules, under | given)


def _options(ruleset: Ruleset) -> Group:
    return Group("options", "", ruleset.option_fields, "option")


def read_encounter(
    document: Any, ruleset: Ruleset, house: HouseRules = NO_HOUSE_RULES, warn: Warn | None = None
) -> EncounterData:
    top = keyed(document, TOP_KEYS, "key", ())

    def part(key: str, default: Any) -> tuple[Any, Path]:
        spelled, value = top.get(key, (key, default))
        return value, (spelled,)

    house = read_house_rules(dict(top[key] for key in HOUSE_KEYS if key in top), ruleset, house)
    catalogue = Catalogue(ruleset, house)
    name = Text("name").read(*part("name", "A fight"))
    options = _options(ruleset).read(house["options"], ())
    entries, path = part("combatants", [])
    cast, places = _read_cast(entries, path, ruleset, catalogue, [], warn)
    if not cast:
        raise FieldError(path, "an encounter needs at least one combatant.")
    if not any("player" in map(fold, map(str, entry)) for entry in entries):
        for spec in cast:
            spec["player"] = spec["side"] == cast[0]["side"]
    encounter: EncounterData = {
        "version": VERSION,
        "rules": ruleset.name,
        "name": name,
        "options": options,
        "weapons": house["weapons"],
        "armor": house["armor"],
        "powers": house["powers"],
        "sides": _read_sides(*part("sides", {}), cast),
        "combatants": cast,
    }
    if warn is not None:
        for whose, warnings in plan_checks.warnings(ruleset, encounter, places):
            warn(whose, warnings)
    return encounter


def read_combatants(
    entries: Any,
    path: Path,
    ruleset: Ruleset,
    catalogue: Catalogue,
    present: list[SheetData],
    warn: Warn | None = None,
) -> list[SheetData]:
    """The entries as one spec a combatant. Numbering goes on from those who are `present`."""
    return _read_cast(entries, path, ruleset, catalogue, present, warn)[0]


def _read_cast(
    entries: Any,
    path: Path,
    ruleset: Ruleset,
    catalogue: Catalogue,
    present: list[SheetData],
    warn: Warn | None,
) -> tuple[list[SheetData], list[Path]]:
    """With the path to the entry of each."""
    if not isinstance(entries, list):
        raise FieldError(path, "expected a list, with '- name: ...' for each combatant.")
    if len(entries) > MOST_COMBATANTS:
        raise FieldError(path, f"more than the limit of {MOST_COMBATANTS} combatants.")
    group = catalogue.sheet
    cast = list(present)
    places: list[Path] = []
    taken = {fold(spec["name"]) for spec in cast}
    for at, entry in enumerate(entries):
        here = (*path, at)
        spec, count = _read_entry(entry, here, ruleset, catalogue, warn)
        if len(cast) + (count or 1) > MOST_COMBATANTS:
            raise FieldError(here, f"more than the limit of {MOST_COMBATANTS} combatants.")
        ids = [other.get("character_id") for other in cast] if "character_id" in spec else []
        if "character_id" in spec and (count > 1 or spec["character_id"] in ids):
            raise FieldError(
                here, f"{spec['name']} is one of the chronicle's characters, and can be here only once."
            )
        spec["side"] = find(spec["side"], dict.fromkeys(other["side"] for other in cast)) or spec["side"]
        clash = fold(spec["name"]) in taken
        if clash and not count and not present:
            raise FieldError((*here, "name"), f"two combatants are called {spec['name']!r}. Rename one.")
        numbered = count > 1 or clash
        added = _numbered(spec, count or 1, taken) if numbered else [spec]
        taken.update(fold(each["name"]) for each in added)
        cast += added
        places += [here] * len(added)
    for spec, place in zip(cast[len(present) :], places, strict=True):
        for each in group.fields:
            if isinstance(each, Someone) and each.key in spec:
                others = (other["name"] for other in cast if other is not spec)
                spec[each.key] = match(spec[each.key], others, "combatant", (*place, each.key))
    return cast[len(present) :], places


def _numbered(spec: SheetData, count: int, taken: set[str]) -> list[SheetData]:
    names: Iterable[str] = (f"{spec['name'][:190]} {n}" for n in range(1, 2 * MOST_COMBATANTS))
    free = islice((name for name in names if fold(name) not in taken), count)
    return [deepcopy(spec) | {"name": name, "group": spec["name"]} for name in free]


def _read_entry(
    entry: Any, path: Path, ruleset: Ruleset, catalogue: Catalogue, warn: Warn | None
) -> tuple[SheetData, int]:
    group = catalogue.sheet
    found = keyed(entry, [*(each.key for each in group.fields), "count", "like"], "key", path)
    count = COUNT.read(found["count"][1], (*path, found.pop("count")[0])) if "count" in found else 0
    model: SheetData = {}
    if "like" in found:
        spelled, value = found.pop("like")
        name = match(Text("like").read(value, path), catalogue.foes, "ready-made character", (*path, spelled))
        model = catalogue.foe(name)
    spec = group.read(overlaid(model, found), path)
    if "effects" in spec:
        spec["effects"] = [
            read_effect(e, (*path, "effects", at), ruleset) for at, e in enumerate(spec["effects"])
        ]
    try:
        warnings = ruleset.full_review(spec, catalogue.powers).warnings
    except FieldError as error:
        raise FieldError((*path, *error.path), error.problem) from None
    if warn is not None and warnings:
        warn(spec["name"], [FieldError((*path, *each.path), each.problem) for each in warnings])
    return spec, count


def overlaid(model: SheetData, given: dict[str, tuple[str, Any]]) -> SheetData:
    """A ready-made character with changes. Ratings change one by one, and anything else whole."""
    merged = {key: value for key, value in model.items() if key not in given}
    for key, (spelled, value) in given.items():
        if isinstance(value, Mapping) and isinstance(model.get(key), Mapping):
            kept = {name: dots for name, dots in model[key].items() if not find(name, map(str, value))}
            value = {**kept, **value}
        merged[spelled] = value
    return merged


def _read_sides(document: Any, path: Path, cast: list[SheetData]) -> dict[str, SideData]:
    names = list(dict.fromkeys(spec["side"] for spec in cast))
    sides = {}
    for name, (spelled, value) in keyed(document, names, "side", path).items():
        here = (*path, spelled)
        side = sides[name] = typing.cast(SideData, SIDE.read(value, here))
        goal = side.get("goal")
        for key, needed_by, allowed in (
            ("who", setup.CAPTURE, (setup.CAPTURE, setup.ESCAPE)),
            ("turns", setup.SURVIVE, (setup.SURVIVE,)),
        ):
            if goal == needed_by and key not in side:
                raise FieldError(here, f"the goal {goal!r} needs {key!r}.")
            if key in side and goal not in allowed:
                raise FieldError((*here, key), f"{key!r} only goes with 'goal: {' or '.join(allowed)}'.")
        if "who" in side:
            own = goal == setup.ESCAPE
            people = [spec["name"] for spec in cast if (spec["side"] == name) == own]
            side["who"] = match(side["who"], people, "member of the side" if own else "foe", (*here, "who"))
    return sides
