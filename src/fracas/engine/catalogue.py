"""A ruleset's weapons, armour, powers and ready-made characters, with an encounter's own laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from fracas.engine.common_fields import NAME, common_fields
from fracas.engine.errors import FieldError, Path, fold
from fracas.engine.fields import Entry, Field, Group, Many, keyed_by_name
from fracas.engine.power_book import PowerBook
from fracas.engine.shapes import GearData, HouseRules, Json, PowerData, SheetData

MOST_ENTRIES = 500


class Source(Protocol):
    """The part of a ruleset from which a catalogue is made."""

    @property
    def sheet_fields(self) -> Sequence[Field]: ...
    @property
    def weapon_fields(self) -> Sequence[Field]: ...
    @property
    def armor_fields(self) -> Sequence[Field]: ...
    @property
    def other_kinds(self) -> Sequence[str]: ...
    @property
    def data(self) -> Json: ...
    def power_book(self, own: list[PowerData]) -> PowerBook | None: ...


@dataclass(frozen=True)
class WeaponField(Entry):
    """Its outcomes must work with these `powers`."""

    powers: PowerBook | None = None

    def read(self, value: Any, path: Path) -> GearData:
        weapon = super().read(value, path)
        if self.powers is not None:
            self.powers.check_weapon(weapon, path)
        return weapon


class Catalogue:
    """`house` has lists of `weapons`, `armor` and `powers` that have been checked. `sheet` reads a combatant."""

    def __init__(self, ruleset: Source, house: HouseRules | None = None) -> None:
        self.own: dict[str, list[GearData]] = {
            "weapons": house["weapons"] if house else [],
            "armor": house["armor"] if house else [],
        }
        self.has_armor = bool(ruleset.armor_fields)
        self.powers = ruleset.power_book(house["powers"] if house else [])
        powered = self.powers.fields.for_weapons() if self.powers else []
        self.weapon = WeaponField(
            "weapon",
            "",
            [NAME, *ruleset.weapon_fields, *powered],
            catalogue=self._listed(ruleset, "weapons"),
            powers=self.powers,
        )
        self.armor = Entry(
            "armor",
            "A number, or a name from the catalogue.",
            [NAME, *ruleset.armor_fields],
            catalogue=self._listed(ruleset, "armor"),
            number=ruleset.armor_fields[0].key if ruleset.armor_fields else "",
        )
        self.foes: Mapping[str, SheetData] = ruleset.data.get("foes", {})
        gear: list[Field] = [Many("weapons", "From the catalogue, or spelled out.", self.weapon, default=[])]
        self.sheet = Group(
            "combatant",
            fields=[
                *common_fields(ruleset.other_kinds),
                *ruleset.sheet_fields,
                *gear,
                *[self.armor] * self.has_armor,
            ],
        )

    def foe(self, name: str) -> SheetData:
        """A ready-made character as an entry, with no side."""
        return {"name": name[0].upper() + name[1:], **self.foes[name]}

    def _listed(self, ruleset: Source, key: str) -> dict[str, GearData]:
        usual = [{"name": name, **entry} for name, entry in ruleset.data.get(key, {}).items()]
        return {each.pop("name"): each for each in map(dict, _latest(usual + self.own[key]))}

    def add_powers(self, entries: Any, path: Path) -> list[PowerData]:
        if self.powers is not None:
            return self.powers.read(entries, path)
        if entries:
            raise FieldError(path, "this ruleset has no powers. Remove them.")
        return []

    def add_weapons(self, entries: Any, path: Path) -> list[GearData]:
        return _latest(self.own["weapons"] + _read(self.weapon, entries, path))

    def add_armor(self, entries: Any, path: Path) -> list[GearData]:
        if entries and not self.has_armor:
            raise FieldError(path, "this ruleset has no armour. Remove it.")
        return _latest(self.own["armor"] + _read(self.armor, entries, path))


def _read(entry: Entry, entries: Any, path: Path) -> list[GearData]:
    """A list of entries, or a mapping from each name to the rest."""
    placed = keyed_by_name(entries, path)
    if placed is not None:
        return [entry.read(each, place) for place, each in placed]
    return Many(entry.key, item=entry, most=MOST_ENTRIES).read(entries, path)


def _latest(entries: list[GearData]) -> list[GearData]:
    return list({fold(each["name"]): each for each in entries}.values())
