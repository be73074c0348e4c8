"""The plain data that the engine reads and writes.

A `TypedDict` has fixed keys. The keys of an alias are open, since each ruleset names its own.
"""

from typing import Any, Literal, TypedDict

SheetData = dict[str, Any]
"""A combatant, with the keys of `COMMON` and of the ruleset's `sheet_fields`."""
GearData = dict[str, Any]
"""A weapon or armour, with a `name` and the keys of the ruleset's `weapon_fields` or `armor_fields`."""
PowerData = dict[str, Any]
"""A power or a condition, or one of its modifiers or outcomes, with the keys that `engine.entries.fields` allows."""
OptionValues = dict[str, Any]
"""House rules, with the keys of the ruleset's `option_fields`."""
Flags = dict[str, Any]
"""What is asked of an odds query or a trial, with the keys of its fields."""
Attributes = dict[str, Any]
"""Saved attributes of a scene or a combatant, by name."""
Json = dict[str, Any]
"""An object that is foreign, free in form, or not yet checked."""


class TacticsData(TypedDict, total=False):
    style: str
    flee_at: int
    spending: str
    targets: list[str]
    opening: str
    attack: str
    avoid: list[str]


class EffectData(TypedDict):
    name: str
    dice: int
    turns: int
    on: str
    once: bool


class SideData(TypedDict, total=False):
    wants: str
    goal: str
    who: str
    turns: int
    tactics: TacticsData


class HouseRules(TypedDict):
    options: OptionValues
    weapons: list[GearData]
    armor: list[GearData]
    powers: list[PowerData]


class EncounterData(HouseRules):
    """An encounter in its normal form: checked, and with every default filled in."""

    version: int
    rules: str
    name: str
    sides: dict[str, SideData]
    combatants: list[SheetData]


class Snapshot(TypedDict):
    """Each combatant holds only what differs from their sheet."""

    scene: Attributes
    combatants: list[Attributes]


class SnapshotChanges(TypedDict):
    """The scene's attributes that have changed, and by index the whole of each combatant who has."""

    scene: Attributes
    combatants: dict[str, Attributes]


class DowntimeData(TypedDict):
    """What a scene between fights is. It has so many `nights`, `after` those that have passed, under these `flags`."""

    kind: Literal["aftermath", "nights"]
    after: int
    nights: int
    flags: Flags
