"""A scene as plain data, and back. Compiled classes can be neither pickled nor deep-copied."""

from typing import Any, Final

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant, Effect
from fracas.engine.entries.hooks import InForce
from fracas.engine.scene import Scene, Step
from fracas.engine.shapes import Attributes, SheetData, Snapshot, SnapshotChanges

# What these name is built from the encounter, or from other attributes.
FIXED: Final = frozenset(["profile", "sheet", "setup", "table", "options", "combatants", "power_hooks"])


def attributes(thing: object) -> Attributes:
    """Everything about a scene or a combatant that a fight can change."""
    state: Any = thing.__getstate__()
    if own := getattr(thing, "__dict__", None):
        # A compiled class's state leaves out what an uncompiled subclass, such as a plug-in's, has added.
        state = state | own
    found = {name: value for name, value in state.items() if name not in FIXED and name[0] != "_"}
    if isinstance(thing, Scene):
        # An edition may keep the house rules under a name of its own, to have them with their own type.
        return {
            name: value for name, value in found.items() if value is None or value is not thing.setup.options
        }
    return found


def dump(scene: Scene[Any]) -> Snapshot:
    """Combatants are stored by how they differ from their sheets, which keeps snapshots small."""
    cast: list[Combatant] = scene.combatants
    return {
        "scene": _encode(attributes(scene)),
        "combatants": [_changes(who, scene.recruit(who.profile)) for who in cast],
    }


def load(scene: Scene[Any], state: Snapshot) -> None:
    """Fill an empty scene from a dump."""
    setup = scene.setup
    revised: dict[str, SheetData] = state["scene"].get("revised") or {}
    for at, profile in enumerate(
        setup.profiles + [setup.profile(spec) for spec in state["scene"]["newcomers"]]
    ):
        scene.seat(setup.profile(revised[str(at)]) if revised and str(at) in revised else profile)
    cast: list[Combatant] = scene.combatants
    _assign(scene, state["scene"], scene)
    for who, changes in zip(cast, state["combatants"], strict=True):
        who.effects = []
        who.side = 0
        _assign(who, changes, scene)
        who.gather_hooks()


def difference(before: Snapshot, after: Snapshot) -> SnapshotChanges:
    """What it takes to turn one dump into a later one."""
    earlier: list[Attributes] = before["combatants"]
    return {
        "scene": {
            name: value for name, value in after["scene"].items() if before["scene"].get(name) != value
        },
        "combatants": {
            str(at): state for at, state in enumerate(after["combatants"]) if earlier[at : at + 1] != [state]
        },
    }


def patched(before: Snapshot, changes: SnapshotChanges) -> Snapshot:
    cast = dict(enumerate(before["combatants"])) | {
        int(at): state for at, state in changes["combatants"].items()
    }
    return {"scene": before["scene"] | changes["scene"], "combatants": [cast[at] for at in range(len(cast))]}


def in_force_data(
    power: str, turns: int = 0, source: int = -1, margin: int = 0, fresh: bool = False
) -> Attributes:
    """An `InForce` as it is stored."""
    return {
        "@": "in_force",
        "power": power,
        "turns": turns,
        "source": source,
        "margin": margin,
        "fresh": fresh,
    }


def _changes(who: Combatant, fresh: Combatant) -> Attributes:
    start = attributes(fresh)
    return {name: _encode(value) for name, value in attributes(who).items() if value != start[name]}


def _assign(thing: object, values: Attributes, scene: Scene[Any]) -> None:
    for name, value in values.items():
        if name in FIXED or name[0] == "_" or callable(getattr(thing, name)):
            raise ValueError(f"{name} is not part of a snapshot")
        setattr(thing, name, _decode(value, scene))


def _encode(value: Any) -> Any:
    if isinstance(value, list):
        return [_encode(item) for item in value]
    if isinstance(value, dict):
        return {key: _encode(item) for key, item in value.items()}
    if isinstance(value, Combatant):
        return {"@": "combatant", "index": value.index}
    if isinstance(value, Action):
        return {"@": "action", **_encode(attributes(value))}
    if isinstance(value, Step):
        return {"@": "step", **_encode(attributes(value))}
    if isinstance(value, Effect):
        return {"@": "effect", **attributes(value)}
    if isinstance(value, InForce):
        return in_force_data(value.power.key, value.turns, value.source, value.margin, value.fresh)
    return value


def _decode(value: Any, scene: Scene[Any]) -> Any:
    if isinstance(value, list):
        return [_decode(item, scene) for item in value]
    if not isinstance(value, dict):
        return value
    kind = value.get("@")
    if kind == "combatant":
        return scene.combatants[value["index"]]
    if kind == "in_force":
        return InForce(
            scene.setup.power(value["power"]),
            value["turns"],
            value["source"],
            value["margin"],
            value["fresh"],
        )
    fields = {key: _decode(item, scene) for key, item in value.items() if key != "@"}
    if kind == "step":
        return Step(fields["name"], fields["who"], fields["action"])
    if kind is None:
        return fields
    thing: object = Action("") if kind == "action" else Effect("", 0)
    for name, item in fields.items():
        setattr(thing, name, item)
    return thing
