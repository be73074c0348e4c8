"""What an encounter's sheets may name, and taking a sheet out of its encounter without losing any of it."""

from collections.abc import Mapping
from typing import Any, TypedDict

from fracas.engine import brief, schema, sheet_powers
from fracas.engine.catalogue import Catalogue
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.power import Power
from fracas.engine.errors import FracasError, find, quote, slug
from fracas.engine.fields import Group, Someone
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import HouseRules, Json, PowerData, SheetData
from fracas.play import lookup
from fracas.play.wording import COMMON_CONDITIONS, Words

OWN = "Your own"
COMMON = "Common"
OTHERS = "Others"


class Listed(TypedDict):
    """A power or a condition, as a form offers it. `dots` are those that it needs, and `fields` may name it."""

    name: str
    group: str
    level: int
    dots: dict[str, int]
    fields: list[str]
    condition: bool


class CatalogueView(TypedDict):
    """`powers` has the help of each that a sheet may name, and `own` that of each of the encounter's `entries`.

    `listing` is in the order in which to offer them. `levels` has the words for 1, 2 and more dots, if any.
    """

    sheet: list[Json]
    weapons: Mapping[str, Mapping[str, Any]]
    armor: Mapping[str, Mapping[str, Any]]
    powers: dict[str, str]
    conditions: dict[str, str]
    listing: list[Listed]
    levels: list[str]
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
    listing = [_listed(each, OWN if each in own else _group(words, each, entries)) for each in entries]
    listing += [
        {"name": name, "group": OTHERS, "level": 0, "dots": {}, "fields": ["powers"], "condition": False}
        for name in not_entries
        if name not in powers
    ]
    return {
        "sheet": [each.describe() for each in catalogue.sheet.fields],
        "weapons": catalogue.weapon.catalogue,
        "armor": catalogue.armor.catalogue,
        "powers": powers | not_entries,
        "conditions": {each.name: words.power(each) for each in entries if each.use == CONDITION},
        "listing": sorted(listing, key=_place),
        "levels": list(book.rules.levels) if book else [],
        "own": {each.name: words.power(each) for each in own},
        "entries": house["powers"],
    }


def _group(words: Words, power: Power, entries: list[Power]) -> str:
    """A condition goes with the Discipline that causes it, if only one does."""
    if power.use != CONDITION:
        return lookup.heading(words, power) or OTHERS
    if power.key in (*COMMON_CONDITIONS, "cannot_attack"):
        return COMMON
    causes = {each.discipline for each in entries if power in each.linked}
    return f"From {words.term(causes.pop())}" if len(causes) == 1 and all(causes) else OTHERS


def _listed(power: Power, group: str) -> Listed:
    is_condition = power.use == CONDITION
    return {
        "name": power.name,
        "group": group,
        "level": power.level,
        "dots": ({power.path or power.discipline: power.level} if power.level else {})
        | power.spec.get("amalgam", {}),
        "fields": ["merits" if power.is_merit else "powers"] * (not is_condition)
        + ["active"] * (power.lasts and power.on_self),
        "condition": is_condition,
    }


def _place(entry: Listed) -> tuple[int, str, int, str]:
    rank = {OWN: 0, COMMON: 1, OTHERS: 4}.get(entry["group"], 3 if entry["condition"] else 2)
    return rank, entry["group"], entry["level"], entry["name"].casefold()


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


def power_form(ruleset: Ruleset, house: HouseRules, like: str) -> Json:
    """The `field` that describes an entry, and as `entry` a copy of the power that it is to be `like`, if any."""
    book = Catalogue(ruleset, house).powers
    if book is None:
        raise FracasError("this ruleset has no powers.")
    # Each of its `ways` has all the same fields again. They are written in a file.
    fields = [each for each in book.entry_field.fields if each.key != "ways"]
    form: Json = {"field": Group("power", "", fields).describe(), "entry": {}}
    if like:
        power = book.find(like)
        if power is None:
            raise FracasError(f"there is no power called {quote(like)}.")
        form["entry"] = book.copy_of(power)
    return form
