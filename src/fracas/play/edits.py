"""The Storyteller's edits: what each may say, and checking one as it is made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import MOST_COMBATANTS, Combatant
from fracas.engine.common_fields import COMMON, EFFECT, TACTICS
from fracas.engine.errors import FieldError, FracasError, find, match
from fracas.engine.fields import Field, Group, Many, Number, Switch, Text, keyed
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import Attributes, Json, SheetData
from fracas.play import sheet_edits
from fracas.play.answers import read_action, refusal, write_action
from fracas.play.records import Edit, EditDetails
from fracas.play.wording import VARIANTS, Words

EVERYONE = "all"
MOST_EFFECTS = 50
COMMON_EDITABLE = [each for each in COMMON if each.key in ("side", "hidden", "real_dice", "pilot")]
TURNS = Number("turns", high=100)
AMOUNT = Number("amount", high=100)
KEYS = {
    "set": ["who", "values"],
    "effect": ["who", *(each.key for each in EFFECT.fields)],
    "end_effect": ["who", "name"],
    "condition": ["who", "name", "turns", "amount", "source"],
    "sheet": ["who", "values"],
    "tactics": ["tactics"],
    "player": ["who", "on"],
    "note": ["text", "secret"],
    "add": ["combatants"],
    "remove": ["who"],
    "restore": ["who"],
    "always": ["who", "question", "action", "item"],
    "call": ["who", "action", "item", "targets", "extras"],
    "secret_rolls": ["on"],
    "end": ["winner"],
    "resume": [],
}
# The questions that can have no standing answer.
NEVER_STANDING = {"throw", "ruling"}
ONLY_IN_A_FIGHT = ("add", "end", "resume")
# The details that `read` gives each kind, where they are not just those that it takes.
# `tactics` and `player` are logged as the changes of `sheet` that they are.
LOGGED_KEYS = {kind: keys for kind, keys in KEYS.items() if kind not in ("tactics", "player")} | {
    "effect": ["who", "effect"],
    "sheet": ["who", "combatants", "changed"],
}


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
    listed = [names] if isinstance(names, str) else Many("who", most=MOST_COMBATANTS).read(names, ("who",))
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
        if kind == "player":
            return {**edit, "edit": "sheet", **_as_players(people, values.get("on", True))}
        return {**edit, **_about(ruleset, scene, kind, people, values)}
    if kind == "tactics":
        return {**edit, "edit": "sheet", **_tactics(scene, values.get("tactics"))}
    if kind == "add":
        edit["combatants"] = _newcomers(ruleset, scene, values.get("combatants", []))
    elif kind == "note":
        edit["text"] = Text("text", required=True).read(values.get("text", ""), ("text",))
        edit["secret"] = Switch("secret").read(values.get("secret", False), ("secret",))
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
        return {"name": match(values.get("name", ""), liftable(people), "effect or condition")}
    if kind == "condition":
        return _condition(scene, people, values)
    if kind == "sheet":
        sheets, changed = sheet_edits.read(ruleset, scene, people, values.get("values", {}))
        return {"combatants": sheets, "changed": changed}
    if kind == "always":
        asked = (
            Words(ruleset, scene.setup.powers, between_fights=True).phrases["questions"].keys()
            - NEVER_STANDING
        )
        keys = [key for key in asked | ruleset.words["questions"].keys() if not key.endswith(VARIANTS)]
        question = match(values.get("question", ""), sorted(keys), "question")
        action, item = (Text(key).read(values.get(key, ""), (key,)) for key in ("action", "item"))
        return {"question": question, "action": action, "item": item}
    if kind == "call":
        if len(people) > 1:
            raise FracasError("call for one combatant at a time.")
        calls = scene.all_calls(people[0], True)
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


def _tactics(scene: AnyScene, given: Any) -> EditDetails:
    """Each person's sheet, with their own keys laid over their tactics."""
    if not isinstance(given, Mapping) or not given:
        raise FieldError(("tactics",), "give them by combatant, such as {Mara: {style: reckless}}.")
    sheets: dict[str, SheetData] = {}
    for name, keys in given.items():
        for who in people_named(scene, str(name)):
            sheet = sheets.get(who.profile.name, who.profile.spec)
            tactics = sheet.get("tactics", {}) | TACTICS.read_given(keys, ("tactics", str(name)))
            sheets[who.profile.name] = sheet | {"tactics": tactics}
    if all(sheet == person_named(scene, name).profile.spec for name, sheet in sheets.items()):
        raise FracasError("that changes nothing.")
    return {"who": list(sheets), "combatants": list(sheets.values()), "changed": ["tactics"]}


def _as_players(people: list[Combatant], given: Any) -> EditDetails:
    on = Switch("on").read(given, ("on",))
    if all(who.profile.player == on for who in people):
        raise FracasError("that changes nothing.")
    return {"combatants": [who.profile.spec | {"player": on} for who in people], "changed": ["player"]}


def liftable(people: list[Combatant]) -> list[str]:
    """The names of the effects, conditions and powers that are on any of them."""
    names = [effect.name for who in people for effect in who.effects]
    return list(dict.fromkeys(names + [each.power.name for who in people for each in who.in_force]))


def _condition(scene: AnyScene, people: list[Combatant], values: Json) -> EditDetails:
    if scene.setup.powers is None:
        raise FracasError("this ruleset has no conditions. Make up an effect instead.")
    if fallen := [who for who in people if who.out and len(people) == 1]:
        raise FracasError(f"{fallen[0].profile.name} is out of the fight.")
    source = Text("source").read(values.get("source", ""), ("source",))
    return {
        "name": match(values.get("name", ""), scene.setup.powers.fields.conditions, "condition", ("name",)),
        "turns": TURNS.read(values.get("turns", 0), ("turns",)),
        "amount": AMOUNT.read(values.get("amount", 1), ("amount",)),
        "source": person_named(scene, source).profile.name if source else "",
    }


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
    present += [present[who.index] | {"name": name} for who in scene.combatants for name in who.former_names]
    return schema.read_combatants(entries, ("combatants",), ruleset, catalogue, present)
