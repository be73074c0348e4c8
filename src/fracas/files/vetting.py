"""From a draft to a sound sheet: what will not do is dropped, and everything dropped or assumed is said."""

from collections.abc import Mapping
from typing import Any

from fracas.engine import brief, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import Spec
from fracas.engine.drafts import Draft
from fracas.engine.errors import FieldError, fold, quote
from fracas.engine.fields import Entry, Field, Group, Many, Number
from fracas.engine.ruleset import Ruleset

MOST_NOTES = 100


def vet(draft: Draft, ruleset: Ruleset, name: str) -> tuple[Spec, Spec]:
    """The entry for an encounter file, and the notes on it."""
    sheet = schema.sheet_group(ruleset, Catalogue(ruleset))
    known = {each.key: each for each in (*sheet.fields, schema.COUNT)}
    entry = {
        key: value
        for key, given in draft.entry.items()
        if (value := _kept(draft, known[key], given, key)) is not None
    }
    places = schema.places(sheet)
    count = entry.pop("count", None)
    if "name" not in entry:
        draft.warnings.append(f"No name is given, so it is {name!r}.")
    spec = _consistent(draft, ruleset, sheet, {"name": name, "side": "?"} | entry)
    scenery = {each.key for each in ruleset.dials if not each.lasting}
    _note_defaults(draft, [place for key, place in places.items() if key not in scenery], entry)
    short = {
        key: value for key, value in brief.entry(sheet, spec).items() if key != "side" or "side" in entry
    }
    # What a file gave stays in view, even where it is the usual figure.
    short["traits"] = {
        key: dots for key, dots in entry.get("traits", {}).items() if dots or places[key][1].default
    }
    short |= {key: spec[key] for key in entry if isinstance(known[key], Number) and spec.get(key)}
    notes = {
        "name": spec["name"],
        "took": _took(short),
        "not_understood": list(dict.fromkeys(draft.not_understood))[:MOST_NOTES],
        "warnings": list(dict.fromkeys(draft.warnings))[:MOST_NOTES],
        "by_hand": ruleset.check(spec),
    }
    return {"name": spec["name"], **({"count": count} if count else {})} | {
        k: v for k, v in short.items() if v != {}
    }, notes


def _kept(draft: Draft, field: Field, value: Any, label: str) -> Any:
    """As much of a value as is sound, or None."""
    if value is None:
        return None
    if isinstance(field, Many) and isinstance(value, list):
        draft.warnings += [f"Only the first {field.most} {label} are kept."] * (len(value) > field.most)
        kept = [_kept(draft, field.item, each, label) for each in value[: field.most]]
        return [each for each in kept if each is not None]
    if isinstance(field, Group) and not isinstance(field, Entry) and isinstance(value, Mapping):
        known = {fold(each.key): each for each in field.fields}
        unknown = [f"{name} {dots}" for name, dots in value.items() if fold(name) not in known and dots]
        draft.not_understood += unknown
        parts = {
            known[fold(name)].key: _kept(draft, known[fold(name)], dots, name)
            for name, dots in value.items()
            if fold(name) in known
        }
        return {key: each for key, each in parts.items() if each is not None}
    try:
        return field.read(value, ())
    except FieldError as error:
        shown = value.get("name") if isinstance(value, Mapping) else value
        draft.not_understood.append(f"{label} {quote(shown)} ({str(error).rstrip('.')})")
        return None


def _consistent(draft: Draft, ruleset: Ruleset, sheet: Group, entry: Spec) -> Spec:
    """Drop whatever disagrees with the rest of the sheet, one thing at a time."""
    while True:
        spec = sheet.read(entry, ())
        try:
            ruleset.check(spec)
        except FieldError as error:
            key, *inside = error.path
            if key not in entry:
                raise
            listed = inside and isinstance(inside[0], int)
            dropped = entry[str(key)].pop(inside[0]) if listed else entry.pop(str(key))
            draft.not_understood.append(f"{key} {quote(dropped)} ({error.problem.rstrip('.')})")
        else:
            return spec


def _note_defaults(draft: Draft, places: list[tuple[str | None, Field]], entry: Spec) -> None:
    assumed = [
        f"{fold(field.key)} {field.default}"
        for group, field in places
        if isinstance(field, Number)
        and field.default
        and field.key not in (entry.get(group, {}) if group else entry)
    ]
    if assumed:
        draft.warnings.append(f"Not given, so assumed: {', '.join(assumed)}.")


def _took(entry: Spec) -> list[str]:
    def said(key: str, value: Any) -> str:
        if isinstance(value, list) or (isinstance(value, dict) and "name" not in value):
            return f"{fold(key)} ({len(value)})"
        return f"{fold(key)} {value['name'] if isinstance(value, dict) else value}"

    return [said(key, value) for key, value in entry.items() if key != "name" and value != {}]
