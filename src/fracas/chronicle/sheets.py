"""A chronicle's characters as its rules read them."""

import json
from functools import lru_cache

from fracas.engine import brief, carrying, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import DEAD, LOST, Combatant
from fracas.engine.errors import FieldError, find
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, HouseRules, Json, SheetData
from fracas.play import changes, sheet_rolls, views
from fracas.play.screens import questions
from fracas.play.screens.cast import trackers_of
from fracas.play.wording import Words
from fracas.rules import find_ruleset
from fracas.store.chronicles import Character, Chronicle

PLAYERS_SIDE = "coterie"
# These stay with a character, though a scene may give them others.
HABITS = ("tactics", "active")


def is_lost(character: Character) -> bool:
    return character.state.get("out") in (DEAD, LOST)


def is_active(character: Character) -> bool:
    return not character.retired and not is_lost(character)


def sheets_of(chronicle: Chronicle) -> "Sheets":
    return _sheets(chronicle.rules, json.dumps(chronicle.house))


@lru_cache(maxsize=8)
def _sheets(rules: str, house: str) -> "Sheets":
    return Sheets(find_ruleset(rules), json.loads(house))


class Sheets:
    """An entry is a character as a file has them. A standing sheet has every default and tracker spelled out."""

    def __init__(self, ruleset: Ruleset, house: HouseRules) -> None:
        self.ruleset = ruleset
        self.house = house
        self.catalogue = Catalogue(ruleset, house)
        self.setup = ruleset.set_up(self.encounter("", [{"name": "Nobody", "side": PLAYERS_SIDE}])).emptied()
        self.words = Words(ruleset, self.setup.powers, between_fights=True)
        self.state_keys = carrying.state_keys(ruleset)
        self.place_keys = carrying.place_keys(ruleset) | {"real_dice", "count"}
        self.place_keys |= set(ruleset.circumstances) - {*self.state_keys, *HABITS}

    def encounter(self, name: str, entries: list[SheetData]) -> EncounterData:
        return schema.read_encounter({"name": name, "combatants": entries}, self.ruleset, self.house)

    def spec(self, entry: Json) -> SheetData:
        """Checked, with any place in a scene left out."""
        own = {key: value for key, value in entry.items() if not find(key, self.place_keys)}
        try:
            return schema.read_combatants(
                [own | {"side": PLAYERS_SIDE}], (), self.ruleset, self.catalogue, []
            )[0]
        except FieldError as error:
            raise FieldError(error.path[1:], error.problem) from None

    def standing(self, entry: Json) -> SheetData:
        return carrying.as_they_stand(self.ruleset, self._seated(self.spec(entry)))

    def of(self, character: Character) -> SheetData:
        return self.standing(character.sheet | character.state)

    def fitted(self, entry: SheetData) -> SheetData:
        """As `standing`, but a tracker that no longer fits the sheet is cut down, and not refused."""
        try:
            return self.standing(entry)
        except FieldError:
            trackers = [
                each.key for each in self.ruleset.editable_fields if each.lasting and each.key in entry
            ]
        spec = self.spec({key: value for key, value in entry.items() if key not in trackers})
        scene, who = changes.seated(self.ruleset, self.setup, spec)
        for key in trackers:
            who.write_field(key, min(entry[key], who.limits()[key]) if key in who.limits() else entry[key])
        scene.recheck(who)
        return carrying.as_they_stand(self.ruleset, who)

    def take(self, character: Character, standing: SheetData) -> None:
        """Make this their sheet and state. A supply that is full is not kept, so that it grows with the sheet."""
        entry = brief.entry(self.catalogue.sheet, standing)
        character.sheet = {key: value for key, value in entry.items() if key not in self.state_keys}
        fresh = self.standing(character.sheet)
        usual = {each.key for each in self.catalogue.sheet.fields if each.default is None}
        character.state = {
            key: value
            for key, value in entry.items()
            if key in self.state_keys and not (key in usual and value == fresh.get(key))
        }
        who = self._seated(self.spec(character.sheet | character.state))
        character.glance = {
            "fate": self.words.term(who.fate),
            "conditions": [self.words.term(key) for key in dict.fromkeys(who.conditions())],
            "trackers": trackers_of(self.ruleset, self.words, who),
        }

    def known_powers(self, character: Character) -> list[str]:
        """Those that their sheet names, and these rules have."""
        book = self.setup.powers
        if book is None:
            return []
        return [
            name
            for key in book.rules.named_under
            for name in character.sheet.get(key, [])
            if book.key_of(name)
        ]

    def details(self, character: Character) -> Json:
        """Their `powers`, what is left `by_hand`, and the offer of a `roll` if they can make one."""
        spec = self.spec(character.sheet | character.state)
        offer = sheet_rolls.offer(self.ruleset, self.setup, spec)
        return {
            "powers": views.powers_held(self.words, self._seated(spec)),
            "by_hand": self.ruleset.review(spec, self.setup.powers),
            "roll": offer and questions.plain_offer(self.words, offer),
        }

    def _seated(self, spec: SheetData) -> Combatant:
        return changes.seated(self.ruleset, self.setup, spec)[1]
