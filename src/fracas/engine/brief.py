"""An encounter's normal form, cut back to what a person would write. It reads back the same."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from fracas.engine.catalogue import Catalogue
from fracas.engine.errors import find
from fracas.engine.fields import Entry, Field, Group, Many
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, GearData, Json, OptionValues, PowerData, SheetData


def encounter(ruleset: Ruleset, spec: EncounterData) -> Json:
    usual = _usual(ruleset, spec["powers"])
    parts = {
        "version": spec["version"],
        "rules": spec["rules"],
        "name": spec["name"],
        "options": options(ruleset, spec["options"]),
        "sides": spec["sides"],
        "powers": spec["powers"],
        "weapons": [_entry(usual.weapon, each, True) for each in spec["weapons"]],
        "armor": [_entry(usual.armor, each, True) for each in spec["armor"]],
        "combatants": _cast(Catalogue(ruleset, spec).sheet, spec["combatants"]),
    }
    return {key: value for key, value in parts.items() if value}


def options(ruleset: Ruleset, values: OptionValues) -> OptionValues:
    return _given(ruleset.option_fields, values)


def entry(sheet: Group, spec: SheetData) -> SheetData:
    return _given(sheet.fields, spec)


def character(ruleset: Ruleset, sheet: SheetData, powers: list[PowerData]) -> SheetData:
    """A sheet for any encounter that has these powers, with its own gear spelled out."""
    return _given(_usual(ruleset, powers).sheet.fields, sheet)


def _usual(ruleset: Ruleset, powers: list[PowerData]) -> Catalogue:
    """The ruleset's own gear, and these powers for its entries to name."""
    return Catalogue(ruleset, {"options": {}, "weapons": [], "armor": [], "powers": powers})


def _cast(sheet: Group, cast: list[SheetData]) -> list[SheetData]:
    entries = [_given(sheet.fields, spec) for spec in cast]
    if all(spec["player"] == (spec["side"] == cast[0]["side"]) for spec in cast):
        entries = [{key: value for key, value in entry.items() if key != "player"} for entry in entries]
    elif not any(spec["player"] for spec in cast):
        entries[0]["player"] = False
    folded: list[SheetData] = []
    for _, run in groupby(entries, lambda entry: entry | {"name": ""}):
        alike = list(run)
        crowd = alike[0].get("group")
        if len(alike) > 1 and [each["name"] for each in alike] == [
            f"{crowd} {n + 1}" for n in range(len(alike))
        ]:
            rest = {key: value for key, value in alike[0].items() if key not in ("name", "group")}
            alike = [{"name": crowd, "count": len(alike), **rest}]
        folded += alike
    return folded


def _given(fields: Sequence[Field], values: Json) -> Json:
    return {
        each.key: _value(each, values[each.key])
        for each in fields
        if each.key in values and (each.default is None or values[each.key] != each.read(each.default, ()))
    }


def _value(field: Field, value: Any) -> Any:
    if isinstance(field, Entry):
        return _entry(field, value, False)
    if isinstance(field, Group):
        return _given(field.fields_in(value), value)
    return [_value(field.item, each) for each in value] if isinstance(field, Many) else value


def _entry(field: Entry, value: GearData, spell_out: bool) -> Any:
    listed = find(value["name"], field.catalogue)
    if listed is None:
        given = _given(field.fields, value)
        return (
            value[field.number]
            if not spell_out and given == {"name": field.key, field.number: value.get(field.number)}
            else given
        )
    usual = field.read(listed, ())
    changes = {key: each for key, each in value.items() if usual.get(key) != each}
    return {"name": value["name"]} | changes if changes or spell_out else listed
