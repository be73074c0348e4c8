"""What an encounter's sheets may name, and taking a sheet out of its encounter without losing any of it."""

from collections.abc import Mapping
from typing import Any, TypedDict

from fracas.engine import brief, schema, sheet_powers
from fracas.engine.catalogue import Catalogue
from fracas.engine.entries.codes import CONDITION
from fracas.engine.errors import find, slug
from fracas.engine.fields import Someone
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import HouseRules, Json, PowerData, SheetData
from fracas.play.wording import Words


class CatalogueView(TypedDict):
    """`powers` has the help of each that a sheet may name, and `own` that of each of the encounter's `entries`."""

    sheet: list[Json]
    weapons: Mapping[str, Mapping[str, Any]]
    armor: Mapping[str, Mapping[str, Any]]
    powers: dict[str, str]
    own: dict[str, str]
    entries: list[PowerData]


def describe(ruleset: Ruleset, house: HouseRules) -> CatalogueView:
    catalogue = Catalogue(ruleset, house)
    book, words = catalogue.powers, Words(ruleset, catalogue.powers)
    entries = book.listed() if book else []
    own = [each for each in entries if book and each.key in book.own]
    powers = {
        each.name.lower(): words.power(each) for each in dict.fromkeys(own + entries) if each.use != CONDITION
    }
    not_entries = {key.replace("_", " "): help for key, help in ruleset.words.get("powers", {}).items()}
    return {
        "sheet": [each.describe() for each in catalogue.sheet.fields],
        "weapons": catalogue.weapon.catalogue,
        "armor": catalogue.armor.catalogue,
        "powers": powers | not_entries,
        "own": {each.name: words.power(each) for each in own},
        "entries": house["powers"],
    }


def powers_for(ruleset: Ruleset, own: list[PowerData], sheets: list[SheetData]) -> list[PowerData]:
    """Those of the `own` entries that must go wherever these checked sheets do. The last of a name counts."""
    book = ruleset.power_book(list({slug(entry["name"]): entry for entry in own}.values()))
    return sheet_powers.own_for(book, sheets) if book else []


def detached(ruleset: Ruleset, house: HouseRules, entry: Json) -> tuple[SheetData, list[PowerData]]:
    """An encounter's entry with its gear spelled out and no side or other combatant named, and its own powers."""
    catalogue = Catalogue(ruleset, house)
    ties = ["side", "count", *(each.key for each in ruleset.sheet_fields if isinstance(each, Someone))]
    alone = {key: value for key, value in entry.items() if not find(key, ties)} | {"side": "any"}
    (spec,) = schema.read_combatants([alone], (), ruleset, catalogue, [])
    usual = Catalogue(ruleset, {**house, "weapons": [], "armor": []})
    sheet = {key: value for key, value in brief.entry(usual.sheet, spec).items() if key != "side"}
    return sheet, powers_for(ruleset, house["powers"], [spec])
