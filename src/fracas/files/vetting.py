"""From a draft to a sound sheet: what will not do is dropped, and everything dropped or assumed is said."""

import re
from collections.abc import Mapping
from typing import Any

from fracas.engine import brief, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.drafts import Draft
from fracas.engine.errors import FieldError, FracasError, fold, quote
from fracas.engine.fields import LONGEST_LIST, Field, Group, Many, Number
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import Json, SheetData
from fracas.files.notes import ImportNote

MOST_NOTES = 100
LONGEST_NOTE = 400
UNNAMED = "Unnamed"


def vet(draft: Draft, ruleset: Ruleset, catalogue: Catalogue) -> tuple[SheetData, ImportNote]:
    """The entry for an encounter file, and the notes on it."""
    if draft.skipped:
        raise FracasError(draft.skipped)
    sheet = catalogue.sheet
    given = _kept_fields(draft, Group("", "", [*sheet.fields, schema.COUNT]), draft.entry)
    count = {"count": given.pop("count")} if "count" in given else {}
    if "name" not in given:
        draft.warnings.append(f"No name is given, so it is {UNNAMED!r}.")
    spec = _consistent(draft, ruleset, catalogue, given)
    if typical := [] if draft.exported else ruleset.typical_powers(spec, catalogue.powers):
        given["powers"] = spec["powers"] = [*spec["powers"], *typical][:LONGEST_LIST]
        draft.warnings.append(f"Dots with no powers named were given typical ones: {', '.join(typical)}.")
    _note_defaults(draft, ruleset, sheet, given)
    entry = {"name": spec["name"]} | count | _entry(sheet, spec, given)
    review = ruleset.full_review(spec, catalogue.powers)
    draft.warnings += [each.problem for each in review.warnings]
    return entry, {
        "name": spec["name"],
        "took": _took(entry),
        "not_understood": _first_distinct([each[:LONGEST_NOTE] for each in draft.not_understood]),
        "warnings": _first_distinct(draft.warnings),
        "by_hand": review.by_hand,
    }


def _first_distinct(notes: list[str]) -> list[str]:
    return list(dict.fromkeys(notes))[:MOST_NOTES]


def _entry(sheet: Group, spec: SheetData, given: SheetData) -> SheetData:
    """As short as can be, but a figure that the file gave stays in view even where it is the usual one."""
    entry = brief.entry(sheet, spec)
    entry |= {key: value for key, value in given.items() if (type(value) is int and value) or key == "player"}
    entry["traits"] = {
        key: dots
        for key, (_, field) in schema.places(sheet).items()
        if (dots := given.get("traits", {}).get(key)) is not None and (dots or field.default)
    }
    entry["disciplines"] = {key: dots for key, dots in entry.get("disciplines", {}).items() if dots}
    keys = [each.key for each in sheet.fields if each.key != "side" or "side" in given]
    return {key: entry[key] for key in keys if entry.get(key, {}) != {}}


def _kept_fields(draft: Draft, group: Group, values: Mapping[str, Any]) -> Json:
    kept = {}
    for name, value in values.items():
        if field := group.field_for(name):
            kept[field.key] = _kept(draft, field, value, name)
        elif value:
            draft.not_understood.append(f"{name} {value}"[:200])
    return {key: value for key, value in kept.items() if value is not None}


def _kept(draft: Draft, field: Field, value: Any, label: str) -> Any:
    """As much of a value as is sound, or None."""
    if value is None:
        return None
    if isinstance(field, Many) and isinstance(value, list):
        if len(value) > field.most:
            draft.warnings.append(f"Only the first {field.most} {label} are kept.")
        kept = [_kept(draft, field.item, each, label) for each in value[: field.most]]
        return [each for each in kept if each is not None]
    if type(field) is Group and isinstance(value, Mapping) and not any(f.required for f in field.fields):
        return _kept_fields(draft, field, value)
    try:
        return field.read(value, ())
    except FieldError as error:
        _note_dropped(draft, label, value, str(error))
        return None


def _note_dropped(draft: Draft, label: str, value: Any, problem: str) -> None:
    shown = quote(value.get("name") if isinstance(value, Mapping) else value)
    # The value is shown already, and a whole catalogue would bury the other notes.
    problem = re.sub(r" Choose from: .{60,}", "", problem.replace(f" {shown}", "")).removesuffix(", not.")
    draft.not_understood.append(f"{label} {shown} ({problem.rstrip('.')})")


def _consistent(draft: Draft, ruleset: Ruleset, catalogue: Catalogue, given: SheetData) -> SheetData:
    """Drop from `given` whatever disagrees with the rest of the sheet, one thing at a time."""
    while True:
        spec = catalogue.sheet.read({"name": UNNAMED, "side": "?"} | given, ())
        try:
            for at, effect in enumerate(spec.get("effects", [])):
                schema.read_effect(effect, ("effects", at), ruleset)
            ruleset.review(spec, catalogue.powers)
        except FieldError as error:
            key, *inside = map(str, error.path)
            if key not in given:
                raise
            dropped = given[key].pop(int(inside[0])) if inside and inside[0].isdecimal() else given.pop(key)
            _note_dropped(draft, key, dropped, error.problem)
            if given.get(key) == []:
                del given[key]
        else:
            return spec


def _note_defaults(draft: Draft, ruleset: Ruleset, sheet: Group, given: SheetData) -> None:
    unsaid = {each.key for each in ruleset.editable_fields if not each.lasting}
    if given.get("kind", "vampire") != "vampire":
        unsaid |= {each.key for each in sheet.fields if isinstance(each, Number) and each.of_vampires}
    assumed = [
        f"{fold(key)} {field.default}"
        for key, (group, field) in schema.places(sheet).items()
        if (key == "kind" or (isinstance(field, Number) and field.default and key not in unsaid))
        and key not in (given.get(group, {}) if group else given)
    ]
    if assumed:
        draft.warnings.append(f"Not given, so assumed: {', '.join(assumed)}.")


def _took(entry: SheetData) -> list[str]:
    def said(key: str, value: Any) -> str:
        if isinstance(value, list) or (isinstance(value, dict) and "name" not in value):
            return f"{fold(key)} ({len(value)})"
        return f"{fold(key)} {value['name'] if isinstance(value, dict) else value}"

    return [said(key, value) for key, value in entry.items() if key != "name" and value != {}]
