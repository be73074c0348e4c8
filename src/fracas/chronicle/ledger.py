"""Changing a chronicle's characters and house rules. Each change is one entry, which can be taken back."""

from collections.abc import Mapping
from dataclasses import replace

from fracas.chronicle.sheets import sheets_of
from fracas.engine.errors import FieldError, FracasError, StaleAnswer, fold
from fracas.engine.prose import listed
from fracas.engine.shapes import HouseRules
from fracas.play import changes
from fracas.play.changes import Change
from fracas.store.chronicles import Character, Chronicle
from fracas.store.database import now
from fracas.store.ledger import Changed, Entry, Kind
from fracas.store.store import Store


def entry(kind: Kind, title: str, characters: dict[str, Changed]) -> Entry:
    return {"kind": kind, "title": title, "time": now(), "characters": characters}


def change(store: Store, chronicle: Chronicle, character: Character, wanted: list[Change]) -> Changed:
    """Apply these to the character as they now are, within a transaction. Gives what really changed."""
    sheets = sheets_of(chronicle)
    before = sheets.of(character)
    after = sheets.fitted(changes.applied(before, wanted))
    if fold(after["name"]) != fold(character.name):
        refuse_namesake(store.chronicles.characters(chronicle.id), after["name"])
    sheets.take(character, after)
    character.revision += 1
    store.chronicles.save_character(chronicle.id, character)
    done = changes.between(before, sheets.of(character))
    return {"name": character.name, "changes": done, "said": changes.in_words(sheets.words, done)}


def change_all(store: Store, chronicle: Chronicle, wanted: Mapping[str, list[Change]]) -> dict[str, Changed]:
    """By id. Anyone who is not the chronicle's is passed over."""
    found = filter(None, (store.chronicles.character(chronicle.id, id) for id in wanted))
    return {each.id: change(store, chronicle, each, wanted[each.id]) for each in found}


def refuse_namesake(characters: list[Character], name: str) -> None:
    if any(fold(each.name) == fold(name) for each in characters):
        raise StaleAnswer(f"this chronicle has a character called {name} already.")


def write(store: Store, chronicle: Chronicle, written: Entry) -> int:
    """Within the transaction that made its changes."""
    store.chronicles.save(chronicle)
    return store.ledger.add(chronicle.id, written)


def set_house(store: Store, chronicle: Chronicle, house: HouseRules) -> None:
    """Within a transaction. Rules under which one of the characters could not be read are refused."""
    sheets = sheets_of(replace(chronicle, house=house))
    for character in store.chronicles.characters(chronicle.id):
        try:
            sheets.take(character, sheets.fitted(character.sheet | character.state))
        except FieldError as error:
            raise FracasError(f"{character.name} could not be played under those rules ({error})") from None
        store.chronicles.save_character(chronicle.id, character)
    chronicle.house = house


def change_house(store: Store, chronicle: Chronicle, house: HouseRules) -> None:
    if house != (before := chronicle.house):
        with store.transaction():
            set_house(store, chronicle, house)
            write(store, chronicle, {**entry("house", "New house rules", {}), "house": [before, house]})


def take_back(store: Store, chronicle: Chronicle, id: int) -> None:
    """Undo an entry, unless a later one rests on it. A scene that it closed is open again."""
    taken = store.ledger.get(chronicle.id, id)
    if taken is None:
        raise StaleAnswer("that has been taken back already.")
    if chronicle.scene is not None and ("scene" in taken or taken["kind"] == "arrival"):
        raise StaleAnswer("a scene is open. Close it or set it aside first.")
    if later := next((each for each in store.ledger.since(chronicle.id, id) if _rests_on(each, taken)), None):
        raise StaleAnswer(f"take back what came after it first: {later['title']}.")
    with store.transaction():
        if taken["kind"] == "arrival":
            _send_away(store, chronicle, list(taken["characters"]))
        else:
            change_all(
                store,
                chronicle,
                {key: changes.reverse(each["changes"]) for key, each in taken["characters"].items()},
            )
        if "house" in taken:
            set_house(store, chronicle, taken["house"][0])
        chronicle.night -= taken.get("nights", 0)
        chronicle.scene = taken.get("scene", chronicle.scene)
        store.ledger.delete(id)
        store.chronicles.save(chronicle)


def _rests_on(later: Entry, earlier: Entry) -> bool:
    """A scene rests on every scene before it, and anything on what last changed the same value."""
    shared = later["characters"].keys() & earlier["characters"].keys()
    if "scene" in earlier and "scene" in later:
        return later["kind"] != "set_aside"
    if ("house" in earlier and "house" in later) or (earlier["kind"] == "arrival" and shared):
        return True
    return any(_paths(later["characters"][id]) & _paths(earlier["characters"][id]) for id in shared)


def _paths(changed: Changed) -> set[tuple[str, ...]]:
    return {tuple(each["path"]) for each in changed["changes"]}


def _send_away(store: Store, chronicle: Chronicle, ids: list[str]) -> None:
    """With any player who is left with nobody."""
    everyone = store.chronicles.characters(chronicle.id)
    for id in ids:
        store.chronicles.delete_character(chronicle.id, id)
    leaving, staying = (
        {each.player for each in everyone if (each.id in ids) == goes} for goes in (True, False)
    )
    for player in filter(None, leaving - staying):
        store.chronicles.delete_player(player)


def named(changed: Mapping[str, Changed]) -> str:
    names = [each["name"] for each in changed.values()]
    return listed(names) if len(names) < 5 else f"{len(names)} characters"
