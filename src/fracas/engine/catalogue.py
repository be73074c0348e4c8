"""A ruleset's weapons, armour and ready-made characters, with an encounter's own laid over them."""

from collections.abc import Mapping
from typing import Any

from fracas.engine.errors import FieldError, Path, fold
from fracas.engine.fields import Entry, Many, Text
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import GearData, HouseRules, SheetData

MOST_ENTRIES = 500
NAME = Text("name", "Give it a name.", required=True)


class Catalogue:
    """`house` has lists of `weapons` and `armor` that have been checked already."""

    def __init__(self, ruleset: Ruleset, house: HouseRules | None = None) -> None:
        self.own: dict[str, list[GearData]] = {
            "weapons": house["weapons"] if house else [],
            "armor": house["armor"] if house else [],
        }
        self.has_armor = bool(ruleset.armor_fields)
        self.weapon = Entry(
            "weapon", "", [NAME, *ruleset.weapon_fields], catalogue=self._listed(ruleset, "weapons")
        )
        self.armor = Entry(
            "armor",
            "A number, or a name from the catalogue.",
            [NAME, *ruleset.armor_fields],
            catalogue=self._listed(ruleset, "armor"),
            number=ruleset.armor_fields[0].key if ruleset.armor_fields else "",
        )
        self.foes: Mapping[str, SheetData] = ruleset.data.get("foes", {})

    def _listed(self, ruleset: Ruleset, key: str) -> dict[str, GearData]:
        usual = [{"name": name, **entry} for name, entry in ruleset.data.get(key, {}).items()]
        return {each.pop("name"): each for each in map(dict, _latest(usual + self.own[key]))}

    def add_weapons(self, entries: Any, path: Path) -> list[GearData]:
        return _latest(self.own["weapons"] + _read(self.weapon, entries, path))

    def add_armor(self, entries: Any, path: Path) -> list[GearData]:
        if entries and not self.has_armor:
            raise FieldError(path, "this ruleset has no armour. Remove it.")
        return _latest(self.own["armor"] + _read(self.armor, entries, path))


def _read(entry: Entry, entries: Any, path: Path) -> list[GearData]:
    """A list of entries, or a mapping from each name to the rest."""
    if isinstance(entries, Mapping) and all(isinstance(value, Mapping) for value in entries.values()):
        return [entry.read({"name": name, **value}, (*path, name)) for name, value in entries.items()]
    return Many(entry.key, item=entry, most=MOST_ENTRIES).read(entries, path)


def _latest(entries: list[GearData]) -> list[GearData]:
    return list({fold(each["name"]): each for each in entries}.values())
