"""Changing a combatant's sheet in mid-fight."""

from collections.abc import Mapping
from typing import Any

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import ASSISTED, MANUAL, Combatant
from fracas.engine.common_fields import CARRIED, TACTICS
from fracas.engine.errors import FieldError, FracasError, find, fold, match
from fracas.engine.fields import Field, Group, Many, Someone, keyed
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import SheetData

# These only say how a fight opens, or have edits of their own.
NOT_OF_THE_SHEET = (
    *("side", "kind", "player", "hidden", "real_dice", "pilot", "effects", "group", "active", "character_id"),
    *(each.key for each in CARRIED),
)
# A player is not shown these parts of their own sheet.
STORYTELLERS_KEYS = ("notes", "tactics")


def changeable_fields(ruleset: Ruleset, sheet: Group) -> list[Field]:
    trackers = {each.key for each in ruleset.editable_fields}
    trackers |= set(ruleset.downtime.mended_by_time if ruleset.downtime else ())
    return [
        each
        for each in sheet.fields
        if each.key not in (*NOT_OF_THE_SHEET, *trackers) and not isinstance(each, Someone)
    ]


def read(
    ruleset: Ruleset, scene: AnyScene, people: list[Combatant], given: Any
) -> tuple[list[SheetData], list[str]]:
    """Each person's whole new sheet, and the keys that were given.

    A rating may be named without its group. A list is replaced, unless every item begins with `+` or `-`.
    None clears a value, which then has its default.
    """
    sheet = Catalogue(ruleset, scene.setup.encounter).sheet
    places = schema.places(Group("sheet", "", changeable_fields(ruleset, sheet)))
    for group in [each for each in sheet.fields if isinstance(each, Group) and each.others]:
        for who in people:
            rated = group.fields_in(who.profile.spec.get(group.key, {}))
            places = {each.key: (group.key, each) for each in rated} | places
    for key in given if isinstance(given, Mapping) else ():
        if find(str(key), (each.key for each in ruleset.editable_fields)) and not find(str(key), places):
            raise FieldError((key,), "that is a tracker, and not part of the sheet. Use the edit 'set'.")
    # Boxed, since `keyed` leaves out a key whose value is None.
    boxed = {key: [value] for key, value in given.items()} if isinstance(given, Mapping) else given
    changes = {key: value for key, (_, (value,)) in keyed(boxed, list(places), "field", ()).items()}
    if not changes:
        raise FracasError("say what to change, such as 'strength: 4'.")
    if "name" in changes and len(people) > 1:
        raise FracasError("rename one combatant at a time.")
    sheets = [sheet.read(_changed(who.profile.spec, places, changes), ()) for who in people]
    for who, spec in zip(people, sheets, strict=True):
        ruleset.review(spec, scene.setup.powers)
        own = [fold(name) for name in (who.profile.name, *who.former_names)]
        if fold(spec["name"]) not in own and scene.has_had_name(spec["name"]):
            raise FieldError(
                ("name",), f"someone in this fight is or was called {spec['name']!r}. Pick another."
            )
    if all(spec == sheet.read(who.profile.spec, ()) for who, spec in zip(people, sheets, strict=True)):
        raise FracasError("that changes nothing.")
    return sheets, list(changes)


def _changed(spec: SheetData, places: dict[str, tuple[str | None, Field]], changes: SheetData) -> SheetData:
    changed = dict(spec)
    for key, value in changes.items():
        group, field = places[key]
        if group is not None:
            changed[group] = changed.get(group, {}) | {key: value}
        elif value is None or (key == "armor" and fold(str(value)) in ("", "none")):
            changed.pop(key, None)
        elif type(field) is Group:
            changed[key] = changed.get(key, {}) | field.read_given(value, (key,))
        else:
            changed[key] = _changed_list(key, spec.get(key, []), value) if isinstance(field, Many) else value
    return changed


def _changed_list(key: str, items: list[Any], value: Any) -> Any:
    given = [each.strip() for each in value.split(",")] if isinstance(value, str) else value
    if given in ([""], ["none"]):
        return []
    if not isinstance(given, list) or not given or not all(str(each)[:1] in ("+", "-") for each in given):
        return value
    items = list(items)
    for each in map(str, given):
        if each.startswith("+"):
            items.append(each[1:].strip())
        else:
            names = [str(item["name"] if isinstance(item, dict) else item) for item in items]
            del items[names.index(match(each[1:].strip(), names, f"one of their {key}:", (key,)))]
    return items


def apply(scene: AnyScene, who: Combatant, spec: SheetData, changed: list[str]) -> None:
    name = who.profile.name
    scene.revise(who, spec)
    if spec["name"] != name:
        scene.table.tell("renamed", who, detail=name)
    if "player" in changed:
        who.pilot = MANUAL if spec["player"] else ASSISTED
        scene.table.tell("made_player" if spec["player"] else "made_npc", who)
    if others := [key for key in changed if key not in ("name", "player")]:
        scene.table.tell("sheet_edited", who, detail=", ".join(_said(spec, key) for key in others))
    scene.recheck(who)


def _said(spec: SheetData, key: str) -> str:
    if key in STORYTELLERS_KEYS or key in (each.key for each in TACTICS.fields):
        return key
    holder = next((each for each in (spec, *spec.values()) if isinstance(each, dict) and key in each), {})
    value = holder.get(key, "none")
    if isinstance(value, bool):
        value = "on" if value else "off"
    elif isinstance(value, list):
        value = (
            " and ".join(str(each["name"] if isinstance(each, dict) else each) for each in value) or "none"
        )
    elif isinstance(value, dict):
        value = value["name"] if value.get("name", key) != key else ""
    return f"{key} {value}".strip()


def means_of(scene: AnyScene, who: Combatant) -> set[tuple[str, str]]:
    """All that an action in hand could depend on their still having."""
    attacks = {(offer.kind, offer.item) for offer in scene.rehearsals(who)}
    return attacks | {(power.key, "") for power in who.profile.held_powers}
