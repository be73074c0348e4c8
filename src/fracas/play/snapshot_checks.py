"""Checking a stored snapshot against a fresh scene and fresh combatants, without playing any rule."""

from collections.abc import Mapping
from typing import Any, get_args, get_origin

from fracas.engine import downtime, snapshot
from fracas.engine.catalogue import Catalogue
from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant, Effect
from fracas.engine.errors import FieldError, Path
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import Step
from fracas.engine.shapes import Attributes, DowntimeData, EncounterData, SheetData, Snapshot, SnapshotChanges
from fracas.play.live import Live
from fracas.play.shape_checks import check_shape, expect

LARGEST = 10**7
# The attributes of a fresh one of each kind of object that `engine.snapshot` marks with "@".
OBJECTS: dict[str, Attributes] = {
    "combatant": {"index": 0},
    "action": snapshot.attributes(Action("")),
    "step": snapshot.attributes(Step("")),
    "effect": snapshot.attributes(Effect("", 0)),
    "in_force": {"power": "", "turns": 0, "source": 0, "margin": 0, "fresh": False},
}
# These kinds cannot be rebuilt with an attribute left out.
STORED_WHOLE = ("combatant", "step", "in_force")
COMBATANT = {"@": "combatant"}
ACTION = {"@": "action"}
# What the engine's attributes hold, where a fresh one is empty or None and so does not show it.
HOLDS: dict[str, Attributes] = {
    "scene": {"agenda": [{"@": "step"}], "acting": COMBATANT, "order": [COMBATANT]},
    "sheet": dict.fromkeys(("foe", "holder", "holding", "controller"), COMBATANT)
    | {"effects": [{"@": "effect"}], "standing_answers": {"any key": ACTION}}
    | {
        "in_force": [{"@": "in_force"}],
        "former_names": [""],
        "used_this_turn": [""],
        "used_this_scene": [""],
    },
    "action": {"target": COMBATANT, "others": [COMBATANT], "extras": {"any key": ""}},
    "step": {"who": COMBATANT, "action": ACTION},
}


class SnapshotChecker:
    """Each check raises `FieldError`, and takes data whose outer shape is known to be right."""

    def __init__(self, ruleset: Ruleset, encounter: EncounterData, plan: DowntimeData | None = None) -> None:
        self.ruleset = ruleset
        self.plan = plan
        self.sheet = Catalogue(ruleset, encounter).sheet
        self.setup = ruleset.set_up(encounter)
        self.scene = ruleset.scene(self.setup, Live(0, [], None))
        self.scene.fill()
        self.fresh_scene = snapshot.attributes(self.scene)
        self.own = [snapshot.attributes(who) for who in self.scene.combatants]
        self.newcomers: list[SheetData] = []
        self.cast = self.own
        forms = ruleset.snapshot_forms
        own = {name: _model(kind) for name, kind in forms.attributes.items()} if forms else {}
        self.holds = HOLDS | {kind: HOLDS[kind] | own for kind in ("scene", "sheet")}

    def check_sheets(self, sheets: Any, path: Path) -> None:
        """Those of newcomers. One that a rule made may leave out any default that the ruleset can do without."""
        check_shape(sheets, list[SheetData], path)
        for at, sheet in enumerate(sheets):
            normal = self.sheet.read(sheet, (*path, at))
            if not _is_within(sheet, normal):
                raise FieldError((*path, at), "this is not a sheet as Fracas stores one.")
            self.ruleset.review(normal, self.setup.powers)
            self.scene.recruit(self.setup.profile(normal))
            try:
                self.scene.recruit(self.setup.profile(sheet))
            except KeyError as error:
                # It has just worked with the defaults filled in, so the fault is the sheet's.
                raise FieldError((*path, at), f"{error} is missing.") from None

    def check_whole(self, state: Snapshot, path: Path) -> None:
        if missing := {"newcomers", "sides", "turn", "steps_done"} - state["scene"].keys():
            raise FieldError((*path, "scene"), f"{min(missing)!r} is missing.")
        everyone = {str(at): each for at, each in enumerate(state["combatants"])}
        self.check_changes(
            {"scene": {}, "combatants": []}, {"scene": state["scene"], "combatants": everyone}, path
        )

    def check_changes(self, before: Snapshot, changes: SnapshotChanges, path: Path) -> None:
        """`before` has been checked already."""
        scene, here = before["scene"] | changes["scene"], (*path, "scene")
        self._seat(scene["newcomers"], (*here, "newcomers"))
        self._check_revised(changes["scene"].get("revised"), (*here, "revised"))
        known = len(before["combatants"])
        seats = {str(at): at for at in range(len(self.cast))}
        if known > len(seats) or not set(list(seats)[known:]) <= changes["combatants"].keys() <= seats.keys():
            raise FieldError((*path, "combatants"), "these are not the combatants of the scene.")
        self._attributes(changes["scene"], self.fresh_scene, "scene", here)
        sides = len(scene["sides"])
        if sides < len(self.setup.sides) or not -1 <= scene.get("winner", -1) < sides:
            raise FieldError(here, "a side is missing.")
        if any(each.get("side", 0) >= sides for each in before["combatants"]):
            raise FieldError(here, "a side is missing.")
        for key, values in changes["combatants"].items():
            here = (*path, "combatants", key)
            self._attributes(values, self.cast[seats[key]], "sheet", here)
            if values.get("index", 0) != seats[key] or not 0 <= values.get("side", 0) < sides:
                raise FieldError(here, "its index or its side is wrong.")

    def _seat(self, newcomers: Any, path: Path) -> None:
        if newcomers != self.newcomers:
            self.check_sheets(newcomers, path)
            joined = [self.scene.recruit(self.setup.profile(sheet)) for sheet in newcomers]
            self.newcomers, self.cast = newcomers, self.own + [snapshot.attributes(who) for who in joined]

    def _check_revised(self, revised: Any, path: Path) -> None:
        if revised is not None:
            check_shape(revised, dict[str, SheetData], path)
            self.check_sheets(list(revised.values()), path)

    def _attributes(self, values: Attributes, fresh: Attributes, kind: str, path: Path) -> None:
        holds = self.holds.get(kind, {})
        for name, value in values.items():
            if name not in fresh:
                raise FieldError((*path, str(name)), "unknown attribute.")
            if name not in ("newcomers", "revised") and (value is not None or fresh[name] is not None):
                self._value(value, holds.get(name, fresh[name]), (*path, name))

    def _value(self, value: Any, model: Any, path: Path) -> None:
        """A model that is no plain data, such as None, stands for an object or a collection."""
        if isinstance(model, list):
            expect(value, list, path)
            if len(value) < len(model) and isinstance(model[0], int):
                raise FieldError(path, "a number is missing.")
            for at, item in enumerate(value):
                self._item(item, model[0] if model else item, (*path, at))
        elif isinstance(model, dict):
            self._mapping(value, model, path)
        elif isinstance(model, int | float) and not isinstance(model, bool):
            if not isinstance(value, int | type(model)) or not abs(value) <= LARGEST:
                raise FieldError(path, f"expected a number no larger than {LARGEST:,}.")
        elif isinstance(model, str | bool):
            expect(value, type(model), path)
        elif isinstance(value, list | dict):
            self._value(value, type(value)(), path)
        else:
            raise FieldError(path, "expected a combatant, an action or a collection.")

    def _item(self, item: Any, model: Any, path: Path) -> None:
        if len(path) > 30:
            raise FieldError(path[:5], "this is nested too deeply.")
        if item is not None or model is not None:
            self._value(
                item, type(item)() if model is item and isinstance(item, list | dict) else model, path
            )

    def _mapping(self, value: Any, model: Mapping[str, Any], path: Path) -> None:
        expect(value, dict, path)
        if "@" not in value and "@" not in model:
            for key, item in value.items():
                self._item(item, model.get(key, next(iter(model.values()), item)), (*path, str(key)))
            return
        kind = str(value.get("@"))
        if kind not in OBJECTS or (model and kind != model.get("@")):
            raise FieldError(path, "this is not the kind of thing that belongs here.")
        fields = {name: item for name, item in value.items() if name != "@"}
        if kind in STORED_WHOLE and (missing := OBJECTS[kind].keys() - fields.keys()):
            raise FieldError(path, f"{min(missing)!r} is missing.")
        self._attributes(fields, OBJECTS[kind], kind, path)
        if kind == "combatant" and not 0 <= fields["index"] < len(self.cast):
            raise FieldError(path, "there is no such combatant.")
        if kind == "step" and not self._is_step(fields):
            raise FieldError(path, "there is no such step.")
        if kind == "in_force":
            power = self.setup.powers.find(fields["power"]) if self.setup.powers else None
            if power is None or power.key != fields["power"] or not -1 <= fields["source"] < len(self.cast):
                raise FieldError(path, "there is no such power, or no such source of it.")

    def _is_step(self, step: Attributes) -> bool:
        forms = self.ruleset.snapshot_forms
        if self.plan is not None:
            return step["name"] in downtime.STEPS[self.plan["kind"]][bool(step["who"])]
        if forms is None:
            return True
        without_action = forms.personal_steps if step["who"] else forms.steps
        return step["name"] in (forms.action_steps if step["action"] else without_action)


def _model(kind: Any) -> Any:
    """A type, as `HOLDS` would give it."""
    if get_origin(kind) is list:
        return [_model(get_args(kind)[0])]
    return {Combatant: COMBATANT, Action: ACTION, str: ""}[get_origin(kind) or kind]


def _is_within(given: Any, normal: Any) -> bool:
    """Whether reading it changed nothing, except to fill in defaults."""
    if isinstance(given, dict) and isinstance(normal, dict):
        return all(key in normal and _is_within(item, normal[key]) for key, item in given.items())
    if isinstance(given, list) and isinstance(normal, list):
        return len(given) == len(normal) and all(map(_is_within, given, normal))
    return bool(given == normal)
