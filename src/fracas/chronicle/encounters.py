"""Encounters that have a chronicle's characters in them."""

from itertools import count

from fracas.chronicle.sheets import HABITS, PLAYERS_SIDE, is_active, sheets_of
from fracas.engine.shapes import Json, SheetData
from fracas.store import shelf
from fracas.store.chronicles import Character, Chronicle
from fracas.store.store import Store


def entry_of(character: Character) -> SheetData:
    """As they now are, with no place in a scene yet."""
    return (
        character.sheet
        | character.state
        | {"character_id": character.id, "player": character.player is not None}
    )


def settings_of(character: Character) -> SheetData:
    """The keys of a sheet that their player has chosen."""
    return {key: value for key, value in character.settings.items() if key != "standing_answers"}


def coterie(store: Store, chronicle: Chronicle) -> list[SheetData]:
    characters = filter(is_active, store.chronicles.coterie(chronicle.id))
    return [entry_of(each) | {"side": PLAYERS_SIDE} for each in characters]


def free_name(store: Store, chronicle: Chronicle) -> str:
    """`Fight 1`, or the first such that none of its encounters and fights has."""
    taken = {each["name"] for each in store.shelf.all(shelf.ENCOUNTER, chronicle.id)}
    taken |= {each["name"] for each in store.fights.summaries(chronicle.id)}
    return next(name for number in count(1) if (name := f"Fight {number}") not in taken)


def refreshed(
    store: Store, chronicle: Chronicle, body: Json, with_settings: bool = False
) -> tuple[Json, list[str]]:
    """An unchecked encounter, with each character as they now are, in the place that it gives them.

    Also gives the names of those who are left out, being dead or retired. A stranger's id is dropped.
    """
    entries, place_keys = body.get("combatants"), {*sheets_of(chronicle).place_keys, *HABITS}
    if not isinstance(entries, list):
        return body, []
    characters = {each.id: each for each in store.chronicles.characters(chronicle.id)}
    cast, left_out = [], []
    for entry in entries:
        if not isinstance(entry, dict) or "character_id" not in entry:
            cast.append(entry)
        elif (character := characters.get(str(entry["character_id"]))) is None:
            cast.append({key: value for key, value in entry.items() if key != "character_id"})
        elif is_active(character):
            place = {key: value for key, value in entry.items() if key in place_keys}
            cast.append(entry_of(character) | (settings_of(character) if with_settings else {}) | place)
        else:
            left_out.append(character.name)
    return body | {"combatants": cast}, left_out
