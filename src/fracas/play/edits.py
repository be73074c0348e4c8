"""The Storyteller's edits: checking one as it is made, and applying it on every replay."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from fracas.engine import goals, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.choices import Action
from fracas.engine.combatant import REMOVED, STANDING, Combatant, Effect
from fracas.engine.errors import FieldError, FracasError, find, match
from fracas.engine.fields import Field, Group, Many, Number, Switch, Text, keyed
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import Attributes, Json, SheetData
from fracas.play.answers import read_action, refusal, write_action
from fracas.play.records import Edit, EditDetails, EditRecord
from fracas.play.wording import Words

EVERYONE = "all"
MOST_EFFECTS = 50
COMMON_EDITABLE = [each for each in schema.COMMON if each.key in ("side", "hidden", "real_dice", "pilot")]
KEYS = {
    "set": ["who", "values"],
    "effect": ["who", *(each.key for each in schema.EFFECT.fields)],
    "end_effect": ["who", "name"],
    "add": ["combatants"],
    "remove": ["who"],
    "restore": ["who"],
    "always": ["who", "question", "action", "item"],
    "call": ["who", "action", "item", "targets", "extras"],
    "secret_rolls": ["on"],
    "end": ["winner"],
    "resume": [],
}
# The details that `read` gives each kind, where they are not just those that it takes.
LOGGED_KEYS = KEYS | {"effect": ["who", "effect"]}


def editable_fields(ruleset: Ruleset, who: Combatant) -> list[Field]:
    """What can be set on this combatant, within the bounds of their sheet."""
    limits = who.limits()
    own = [
        replace(each, high=limits[each.key]) if isinstance(each, Number) and each.key in limits else each
        for each in ruleset.editable_fields
    ]
    return own + COMMON_EDITABLE


def person_named(scene: AnyScene, name: str) -> Combatant:
    cast: dict[str, Combatant] = {who.profile.name: who for who in scene.combatants}
    return cast[name if name in cast else match(name, cast, "combatant")]


def people_named(scene: AnyScene, names: Any) -> list[Combatant]:
    """A combatant, a crowd, a side or `all`; or a list of those."""
    cast: list[Combatant] = scene.combatants
    known: dict[str, list[Combatant]] = {who.profile.name: [who] for who in cast}
    crowds: dict[str, list[Combatant]] = {}
    for who in cast:
        for crowd in (who.profile.spec.get("group"), scene.sides[who.side], EVERYONE):
            if crowd and crowd not in known:
                crowds.setdefault(crowd, []).append(who)
    known |= crowds
    listed = (
        [names] if isinstance(names, str) else Many("who", most=schema.MOST_COMBATANTS).read(names, ("who",))
    )
    found = {who.index: who for name in listed for who in known[match(name, known, "combatant")]}
    if not found:
        raise FieldError(("who",), "name a combatant.")
    return list(found.values())


def read(ruleset: Ruleset, scene: AnyScene, kind: str, given: Mapping[str, Any]) -> Edit:
    """An edit in the form that is logged. Nothing is changed yet."""
    kind = match(kind, KEYS, "edit")
    values = {key: value for key, (_, value) in keyed(given, KEYS[kind], "key", ()).items()}
    edit: Edit = {"input": "edit", "edit": kind}
    if "who" in KEYS[kind]:
        people = people_named(scene, values.pop("who", []))
        edit["who"] = [who.profile.name for who in people]
        return {**edit, **_about(ruleset, scene, kind, people, values)}
    if kind == "add":
        edit["combatants"] = _newcomers(ruleset, scene, values.get("combatants", []))
    elif kind == "secret_rolls":
        edit["on"] = Switch("on").read(values.get("on", True), ("on",))
    elif kind == "end":
        edit["winner"] = match(values["winner"], scene.sides, "side") if values.get("winner") else None
    return edit


def _about(
    ruleset: Ruleset, scene: AnyScene, kind: str, people: list[Combatant], values: Json
) -> EditDetails:
    if kind == "set":
        return {"values": _settings(ruleset, scene, people, values.get("values", {}))}
    if kind == "effect":
        if any(len(who.effects) >= MOST_EFFECTS for who in people):
            raise FracasError(f"a combatant can have at most {MOST_EFFECTS} effects.")
        return {"effect": schema.read_effect(values, (), ruleset)}
    if kind == "end_effect":
        return {
            "name": match(
                values.get("name", ""), {e.name: 0 for who in people for e in who.effects}, "effect"
            )
        }
    if kind == "always":
        question = match(values.get("question", ""), ruleset.words["questions"], "question")
        action, item = (Text(key).read(values.get(key, ""), (key,)) for key in ("action", "item"))
        return {"question": question, "action": action, "item": item}
    if kind == "call":
        if len(people) > 1:
            raise FracasError("call for one combatant at a time.")
        calls = scene.calls(people[0], True)
        offers = [offer for offer in calls if offer.is_open()]
        if reason := refusal(values, offers, calls):
            raise FracasError(Words(ruleset).refusal(reason))
        call = write_action(read_action(values, offers))
        return {
            "action": call["action"],
            "item": call["item"],
            "targets": call["targets"],
            "extras": call["extras"],
        }
    return {}


def _settings(ruleset: Ruleset, scene: AnyScene, people: list[Combatant], given: Any) -> Attributes:
    readings = [
        Group("values", "", editable_fields(ruleset, who), "tracker").read_given(given, ()) for who in people
    ]
    values = readings[0]
    if not values:
        raise FracasError("say what to set, such as 'pilot: auto'.")
    if "side" in values:
        values["side"] = find(values["side"], scene.sides) or values["side"]
    return values


def _newcomers(ruleset: Ruleset, scene: AnyScene, entries: Any) -> list[SheetData]:
    catalogue = Catalogue(ruleset, scene.setup.encounter)
    present = [who.profile.spec | {"side": scene.sides[who.side]} for who in scene.combatants]
    if not entries:
        raise FracasError("say whom to bring in.")
    return schema.read_combatants(entries, ("combatants",), ruleset, catalogue, present)


def fits(scene: AnyScene, edit: EditRecord) -> bool:
    """Whether the scene has every combatant and side that a logged edit names."""
    return (
        all(scene.named(name) for name in edit.get("who", []))
        and all(0 <= at < len(scene.combatants) for at in edit["involved"])
        and edit.get("winner") in (None, *scene.sides)
    )


def apply(scene: AnyScene, edit: Edit, before_calling: Callable[[], None]) -> None:
    kind = edit["edit"]
    for name in edit.get("who", []):
        who = scene.named(name)
        assert who is not None
        if kind == "call":
            action = read_action(edit, [offer for offer in scene.calls(who, True) if offer.is_open()])
            before_calling()
            scene.interject(who, action)
        else:
            _apply_to(scene, who, edit)
    if kind == "add":
        for spec in edit["combatants"]:
            scene.join(spec)
    elif kind == "secret_rolls":
        scene.secret_rolls = edit["on"]
    elif kind == "end":
        scene.decide(scene.sides.index(edit["winner"]) if edit["winner"] else goals.NOBODY)
    elif kind == "resume":
        scene.ruled = False


def _apply_to(scene: AnyScene, who: Combatant, edit: Edit) -> None:
    kind = edit["edit"]
    if kind == "set":
        _set(scene, who, edit["values"])
    elif kind == "effect":
        scene.add_effect(who, Effect(**edit["effect"]))
        scene.table.tell("effect", who, amount=edit["effect"]["dice"], detail=edit["effect"]["name"])
    elif kind == "end_effect":
        if any(effect.name == edit["name"] for effect in who.effects):
            who.effects = [effect for effect in who.effects if effect.name != edit["name"]]
            scene.table.tell("effect_ended", who, detail=edit["name"])
    elif kind == "remove":
        scene.set_fate(who, REMOVED)
    elif kind == "restore":
        scene.set_fate(who, STANDING)
        scene.recheck(who)
    else:
        who.always(edit["question"], Action(edit["action"], None, edit["item"]) if edit["action"] else None)


def _set(scene: AnyScene, who: Combatant, values: Attributes) -> None:
    for key, value in values.items():
        setattr(who, key, scene.side_named(value) if key == "side" else value)
    scene.cast_changed()
    trackers = [key for key in values if key not in {each.key for each in COMMON_EDITABLE}]
    if trackers:
        scene.table.tell(
            "edited", who, detail=", ".join(f"{key} {values[key]}".replace("_", " ") for key in trackers)
        )
    if "side" in values:
        scene.table.tell("changed_side", who, detail=values["side"])
    scene.edited(who, trackers)
    scene.recheck(who)
