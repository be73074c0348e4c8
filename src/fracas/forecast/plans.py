"""A plan as a few orders, and an encounter or a fight in progress with those orders as its tactics."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from fracas.engine.shapes import EncounterData, Json, SheetData, Snapshot, TacticsData
from fracas.forecast.levers import unit_of


class Order(NamedTuple):
    """One key of `tactics`, for some combatants or crowds, or with no `units` for a whole side.

    `avoid` adds to what they avoid already. Any other key is replaced.
    """

    units: tuple[str, ...]
    key: str
    value: str | int | tuple[str, ...]
    sentence: str

    def clashes_with(self, other: "Order") -> bool:
        same_people = self.units == other.units or not set(self.units).isdisjoint(other.units)
        return same_people and self.key == other.key and (self.key != "avoid" or self.value == other.value)


Plan = tuple[Order, ...]
"""Its orders are in the sequence in which they were added."""


def with_order(plan: Plan, order: Order) -> Plan:
    return plan if order in plan else (*(each for each in plan if not each.clashes_with(order)), order)


def sentences(plan: Plan) -> list[str]:
    """Whom to go for, then how the whole side fights, then what each of them does."""
    return [each.sentence for each in sorted(plan, key=lambda each: (each.key != "targets", each.units))]


def tactics_for(plan: Plan, sheet: SheetData) -> Json:
    """The keys that the plan sets for one of the side, whose sheet has the side's tactics merged in."""
    found: Json = {}
    for order in plan:
        if order.units and unit_of(sheet) not in order.units:
            continue
        if order.key == "avoid":
            found["avoid"] = [*found.get("avoid", sheet.get("tactics", {}).get("avoid", [])), order.value]
        else:
            found[order.key] = _plain(order)
    return found


def _plain(order: Order) -> str | int | list[str]:
    return list(order.value) if isinstance(order.value, tuple) else order.value


def planned_encounter(encounter: EncounterData, sides: Sequence[str], plan: Plan) -> EncounterData:
    """An order for a whole side is written on the side, and taken off any sheet that would outrank it."""
    shared = {order.key: _plain(order) for order in plan if not order.units}
    personal = tuple(order for order in plan if order.units)
    planned = encounter.copy()
    planned["sides"] = dict(encounter["sides"])
    for name in sides if shared else ():
        side = planned["sides"][name] = encounter["sides"].get(name, {}).copy()
        side["tactics"] = cast(TacticsData, {**side.get("tactics", {}), **shared})

    def rewritten(sheet: SheetData) -> SheetData:
        own = sheet.get("tactics", {})
        inherited = encounter["sides"].get(sheet["side"], {}).get("tactics", {})
        tactics = {key: value for key, value in own.items() if key not in shared}
        tactics |= tactics_for(personal, sheet | {"tactics": {**inherited, **own}})
        rest = {key: value for key, value in sheet.items() if key != "tactics"}
        return rest | {"tactics": tactics} if tactics else rest

    planned["combatants"] = [
        rewritten(each) if each["side"] in sides else each for each in encounter["combatants"]
    ]
    return planned


def planned_fight(
    encounter: EncounterData, starts: Sequence[Snapshot], tactics: Mapping[int, Json]
) -> tuple[EncounterData, list[Snapshot]]:
    """With these keys laid over the tactics of each combatant, by index, wherever their sheet is kept."""

    def rewritten(at: int, sheet: SheetData) -> SheetData:
        return sheet | {"tactics": sheet.get("tactics", {}) | tactics[at]} if at in tactics else sheet

    planned, first = encounter.copy(), len(encounter["combatants"])
    planned["combatants"] = [rewritten(at, sheet) for at, sheet in enumerate(encounter["combatants"])]
    changed: list[Snapshot] = []
    for start in starts:
        scene = dict(start["scene"])
        scene["newcomers"] = [rewritten(at, sheet) for at, sheet in enumerate(scene["newcomers"], first)]
        if scene.get("revised"):
            scene["revised"] = {at: rewritten(int(at), sheet) for at, sheet in scene["revised"].items()}
        changed.append({"scene": scene, "combatants": start["combatants"]})
    return planned, changed
