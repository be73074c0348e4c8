"""Bringing characters into a chronicle, editing them, and saying who plays them."""

import secrets
from dataclasses import dataclass, replace
from typing import TypedDict

from fracas.chronicle import ledger, reimport
from fracas.chronicle.draft import Draft, NoSuchCharacter
from fracas.chronicle.sheets import Sheets, sheets_of
from fracas.engine import schema
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FieldError, FracasError, fold, slug
from fracas.engine.shapes import HouseRules, Json, PowerData, SheetData
from fracas.files.importing import numbered
from fracas.play import changes
from fracas.store.chronicles import Character, Chronicle
from fracas.store.ledger import Changed, Entry
from fracas.store.store import Store

MOST_CHARACTERS = MOST_COMBATANTS


@dataclass(frozen=True)
class Arrival:
    """A sheet that `updates` the character with that id, or is a new one: a player's, unless it is an `npc`.

    A new one with a name that is taken is refused, unless it is to be `numbered`.
    """

    sheet: Json
    updates: str | None = None
    npc: bool = False
    numbered: bool = False


class Preview(TypedDict):
    """`updates` is the character whom a sheet would update, with the `changes` to be made and those `withheld`."""

    name: str
    updates: str | None
    changes: list[str]
    withheld: list[str]


def find(store: Store, chronicle: Chronicle, id: str) -> Character:
    found = store.chronicles.character(chronicle.id, id)
    if found is None:
        raise NoSuchCharacter
    return found


def preview(
    draft: Draft, arrivals: list[Arrival], powers: list[PowerData], history: list[Entry]
) -> list[Preview]:
    """What each would do to the character that it `updates`, or else to a namesake. Nothing is changed."""
    sheets = sheets_of(replace(draft.chronicle, house=_with_powers(draft.chronicle, powers)))
    namesakes = {fold(each.name): each for each in draft.characters.values()}
    previews: list[Preview] = []
    for at, arrival in enumerate(arrivals):
        name = _read(sheets, arrival, at)["name"]
        old = draft.character(arrival.updates) if arrival.updates else namesakes.get(fold(name))
        update = reimport.update(sheets, old, arrival.sheet, history) if old else reimport.Update([], [])
        said, withheld = (changes.in_words(sheets.words, each) for each in update)
        previews.append(
            {"name": name, "updates": old.id if old else None, "changes": said, "withheld": withheld}
        )
    return previews


def bring_in(
    draft: Draft, arrivals: list[Arrival], powers: list[PowerData], history: list[Entry]
) -> list[str]:
    """With any own `powers` that the chronicle lacks. Gives their ids."""
    if len(draft.characters) + sum(not each.updates for each in arrivals) > MOST_CHARACTERS:
        raise FracasError(f"a chronicle can have at most {MOST_CHARACTERS} characters.")
    added: dict[str, Changed] = {}
    updated: dict[str, Changed] = {}
    ids = []
    ledger.change_house(draft, _with_powers(draft.chronicle, powers))
    sheets = sheets_of(draft.chronicle)
    for at, arrival in enumerate(arrivals):
        standing = _read(sheets, arrival, at)
        if arrival.updates in updated:
            raise FieldError(("characters", at, "updates"), "another sheet updates the same character.")
        if arrival.updates:
            character = draft.character(arrival.updates)
            wanted = reimport.update(sheets, character, arrival.sheet, history).wanted
            updated[character.id] = ledger.change(draft, character.id, wanted)
        else:
            character = _add(draft, standing, arrival)
            added[character.id] = {"name": character.name, "changes": [], "said": []}
        ids.append(character.id)
    if added:
        draft.entries.append(ledger.entry("arrival", f"Added {ledger.named(added)}", added))
    if updated := {id: each for id, each in updated.items() if each["changes"]}:
        draft.entries.append(ledger.entry("import", f"Imported {ledger.named(updated)} again", updated))
    return ids


def _add(draft: Draft, standing: SheetData, arrival: Arrival) -> Character:
    name, taken = standing["name"], {fold(each.name) for each in draft.characters.values()}
    if arrival.numbered and fold(name) in taken:
        name = numbered(name, taken)
    ledger.refuse_namesake(draft, name)
    character = Character(secrets.token_hex(5), {}, {}, None)
    sheets_of(draft.chronicle).take(character, standing | {"name": name})
    draft.characters[character.id] = character
    draft.changed.add(character.id)
    if not arrival.npc:
        draft.seating.add(character.id)
    return character


def _read(sheets: Sheets, arrival: Arrival, at: int) -> SheetData:
    try:
        return sheets.standing(arrival.sheet)
    except FieldError as error:
        raise FieldError(("characters", at, "sheet", *error.path), error.problem) from None


def _with_powers(chronicle: Chronicle, powers: list[PowerData]) -> HouseRules:
    """Of two of one name, the chronicle's stays."""
    known = {slug(each["name"]) for each in chronicle.house["powers"]}
    new = [each for each in powers if slug(str(each.get("name"))) not in known]
    if not new:
        return chronicle.house
    return schema.read_house_rules({"powers": new}, sheets_of(chronicle).ruleset, chronicle.house)


def edit(draft: Draft, id: str, entry: Json, was: Json | None) -> Changed:
    """If the entry `was` something else, only that difference is applied, and what has happened since is kept."""
    sheets, character = sheets_of(draft.chronicle), draft.character(id)
    was = was or character.sheet | character.state
    # A supply that is full on both would otherwise seem to have been refilled, if the edit made room for more.
    untouched = {key for key in sheets.state_keys if was.get(key) == entry.get(key)}
    wanted = [
        each
        for each in changes.between(sheets.standing(was), sheets.standing(entry))
        if each["path"][0] not in untouched
    ]
    changed = ledger.change(draft, id, wanted)
    if changed["changes"]:
        draft.entries.append(ledger.entry("sheet", f"Edited {character.name}", {id: changed}))
    return changed


def save(store: Store, chronicle: Chronicle, character: Character) -> None:
    """After a change of settings, which the ledger does not keep."""
    with store.transaction():
        store.chronicles.save_character(chronicle.id, character)
        store.chronicles.save(chronicle)
