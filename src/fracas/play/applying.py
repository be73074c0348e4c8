"""Applying a logged edit to the scene, as it is made and on every replay."""

from collections.abc import Callable

from fracas.engine import goals
from fracas.engine.choices import Action
from fracas.engine.combatant import REMOVED, STANDING, Combatant, Effect
from fracas.engine.powers import durations, outcomes
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import Attributes
from fracas.play import sheet_edits
from fracas.play.answers import read_action
from fracas.play.edits import COMMON_EDITABLE, KEYS
from fracas.play.records import Edit, EditRecord


def fits(scene: AnyScene, edit: EditRecord) -> bool:
    """Whether the scene has every combatant and side that a logged edit names."""
    return (
        all(scene.named(name) for name in filter(None, [*edit.get("who", []), edit.get("source")]))
        and all(0 <= at < len(scene.combatants) for at in edit["involved"])
        and edit.get("winner") in (None, *scene.sides)
    )


def apply(scene: AnyScene, edit: Edit, before_calling: Callable[[], None]) -> None:
    kind = edit["edit"]
    if "who" not in KEYS[kind]:
        OF_THE_SCENE[kind](scene, edit)
    for at, name in enumerate(edit.get("who", [])):
        who = scene.named(name)
        assert who is not None
        if kind == "call":
            action = read_action(edit, [offer for offer in scene.all_calls(who, True) if offer.is_open()])
            before_calling()
            scene.take_call(who, action)
        elif kind == "sheet":
            sheet_edits.apply(scene, who, edit["combatants"][at], edit["changed"])
        else:
            OF_A_COMBATANT[kind](scene, who, edit)
    if scene.has_ties:
        scene.check_ties()


def _add(scene: AnyScene, edit: Edit) -> None:
    for spec in edit["combatants"]:
        scene.join(spec)


def _end(scene: AnyScene, edit: Edit) -> None:
    scene.decide(scene.sides.index(edit["winner"]) if edit["winner"] else goals.NOBODY)


def _note(scene: AnyScene, edit: Edit) -> None:
    scene.table.tell("secret_note" if edit["secret"] else "note", detail=edit["text"])


def _add_effect(scene: AnyScene, who: Combatant, edit: Edit) -> None:
    effect = Effect(**edit["effect"])
    scene.add_effect(who, effect)
    scene.table.tell("effect", who, amount=effect.dice, detail=effect.name)


def _end_effect(scene: AnyScene, who: Combatant, edit: Edit) -> None:
    if any(effect.name == edit["name"] for effect in who.effects):
        who.effects = [effect for effect in who.effects if effect.name != edit["name"]]
        scene.table.tell("effect_ended", who, detail=edit["name"])
    for each in who.in_force:
        if each.power.name == edit["name"]:
            durations.take_off(scene, who, each.power)


def _impose(scene: AnyScene, who: Combatant, edit: Edit) -> None:
    condition = scene.setup.power(edit["name"])
    firing = outcomes.Firing(scene, scene.named(edit["source"]) or who, who, condition.called, edit["amount"])
    if not who.out:
        outcomes.impose(firing, who, condition, edit["turns"])


def _restore(scene: AnyScene, who: Combatant, edit: Edit) -> None:
    scene.set_fate(who, STANDING)
    scene.recheck(who)


def _always(scene: AnyScene, who: Combatant, edit: Edit) -> None:
    who.always(edit["question"], Action(edit["action"], None, edit["item"]) if edit["action"] else None)


def _set(scene: AnyScene, who: Combatant, values: Attributes) -> None:
    for key, value in values.items():
        who.write_field(key, scene.side_named(value) if key == "side" else value)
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


OF_THE_SCENE: dict[str, Callable[[AnyScene, Edit], None]] = {
    "add": _add,
    "note": _note,
    "end": _end,
    "secret_rolls": lambda scene, edit: setattr(scene, "secret_rolls", edit["on"]),
    "resume": lambda scene, edit: setattr(scene, "ruled", False),
}
OF_A_COMBATANT: dict[str, Callable[[AnyScene, Combatant, Edit], None]] = {
    "set": lambda scene, who, edit: _set(scene, who, edit["values"]),
    "effect": _add_effect,
    "end_effect": _end_effect,
    "condition": _impose,
    "remove": lambda scene, who, edit: scene.set_fate(who, REMOVED),
    "restore": _restore,
    "always": _always,
}
