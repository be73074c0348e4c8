"""A ruleset's weapons, armour and ready-made characters, with an encounter's own laid over them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fracas.engine.combatant import Spec
from fracas.engine.errors import Path
from fracas.engine.fields import Entry, Many, Text
from fracas.engine.ruleset import Ruleset

NAME = Text("name", "Give it a name.", required=True)


class Catalogue:
    def __init__(self, ruleset: Ruleset) -> None:
        data = ruleset.data
        self.weapon = Entry("weapon", "", [NAME, *ruleset.weapon_fields], catalogue=data.get("weapons", {}))
        self.armor = Entry(
            "armor",
            "A number, or a name from the catalogue.",
            [NAME, *ruleset.armor_fields],
            catalogue=data.get("armor", {}),
            number=ruleset.armor_fields[0].key if ruleset.armor_fields else "",
        )
        self.foes: Mapping[str, Spec] = data.get("foes", {})

    def add_weapons(self, entries: Any, path: Path) -> list[Spec]:
        self.weapon, added = _extend(self.weapon, entries, path)
        return added

    def add_armor(self, entries: Any, path: Path) -> list[Spec]:
        self.armor, added = _extend(self.armor, entries, path)
        return added


def _extend(entry: Entry, entries: Any, path: Path) -> tuple[Entry, list[Spec]]:
    added = Many(entry.key, item=entry).read(entries, path)
    # Lookups take the first name that matches, so the encounter's own come first.
    own = {each["name"]: each for each in added}
    return replace(entry, catalogue={**own, **entry.catalogue, **own}), added
