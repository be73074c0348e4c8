"""Changing a chronicle's characters and house rules. Each change is one entry, which can be taken back."""

from collections.abc import Mapping

from fracas.chronicle.draft import Draft
from fracas.chronicle.sheets import sheets_of
from fracas.engine.errors import FieldError, FracasError, StaleAnswer, fold
from fracas.engine.prose import listed
from fracas.engine.shapes import HouseRules
from fracas.play import changes
from fracas.play.changes import Change
from fracas.store.chronicles import Chronicle
from fracas.store.database import now
from fracas.store.ledger import Changed, Entry, Kind
from fracas.store.store import Store


def entry(kind: Kind, title: str, characters: dict[str, Changed]) -> Entry:
    return {"kind": kind, "title": title, "time": now(), "characters": characters}


def change(draft: Draft, id: str, wanted: list[Change]) -> Changed:
    """Apply these to the character as they now are. Gives what really changed."""
    sheets, character = sheets_of(draft.chronicle), draft.character(id)
    before = sheets.of(character)
    after = sheets.fitted(changes.applied(before, wanted))
    if fold(after["name"]) != fold(character.name):
        refuse_namesake(draft, after["name"])
    sheets.take(character, after)
    character.revision += 1
    draft.changed.add(id)
    done = changes.between(before, sheets.of(character))
    return {"name": character.name, "changes": done, "said": changes.in_words(sheets.words, done)}


def change_all(draft: Draft, wanted: Mapping[str, list[Change]]) -> dict[str, Changed]:
    """By id. Anyone who is not the chronicle's is passed over."""
    return {id: change(draft, id, each) for id, each in wanted.items() if id in draft.characters}


def refuse_namesake(draft: Draft, name: str) -> None:
    if any(fold(each.name) == fold(name) for each in draft.characters.values()):
        raise StaleAnswer(f"this chronicle has a character called {name} already.")


def _set_house(draft: Draft, house: HouseRules) -> None:
    """Rules under which one of the characters could not be read, or would lose a power, are refused."""
    old, draft.chronicle.house = sheets_of(draft.chronicle), house
    sheets = sheets_of(draft.chronicle)
    for character in draft.characters.values():
        if lost := [
            name for name in old.known_powers(character) if name not in sheets.known_powers(character)
        ]:
            raise FracasError(
                f"{character.name} has {listed(lost)}. Take that off their sheet before you rename or remove it."
            )
        try:
            sheets.take(character, sheets.fitted(character.sheet | character.state))
        except FieldError as error:
            raise FracasError(f"{character.name} could not be played under those rules ({error})") from None
        character.revision += 1
        draft.changed.add(character.id)


def change_house(draft: Draft, house: HouseRules) -> None:
    if house != (before := draft.chronicle.house):
        _set_house(draft, house)
        title = f"House rules: {_few(_differences(before, house), 'changes') or 'another order'}"
        draft.entries.append({**entry("house", title, {}), "house": [before, house]})


def _differences(before: HouseRules, after: HouseRules) -> list[str]:
    old, new = (
        {key.replace("_", " "): value for key, value in each["options"].items()}
        | {item["name"]: item for item in (*each["powers"], *each["weapons"], *each["armor"])}
        for each in (before, after)
    )
    return [name for name in old | new if old.get(name) != new.get(name)]


def free_to_take_back(store: Store, chronicle: Chronicle, id: int) -> Entry:
    """The entry with that id, unless a later one rests on it."""
    taken = store.ledger.get(chronicle.id, id)
    if taken is None:
        raise StaleAnswer("that has been taken back already.")
    if chronicle.scene is not None and ("scene" in taken or taken["kind"] == "arrival"):
        raise StaleAnswer("a scene is open. Close it or set it aside first.")
    if later := [each["title"] for each in _resting_on(taken, store.ledger.since(chronicle.id, id))]:
        raise StaleAnswer(f"take back what came after it first: {'; '.join(later)}.")
    return taken


def take_back(draft: Draft, id: int, taken: Entry) -> None:
    """A scene that it closed is open again."""
    if taken["kind"] == "arrival":
        draft.leaving |= taken["characters"].keys() & draft.characters.keys()
    else:
        change_all(
            draft, {key: changes.reverse(each["changes"]) for key, each in taken["characters"].items()}
        )
    if "house" in taken:
        _set_house(draft, taken["house"][0])
    draft.chronicle.night -= taken.get("nights", 0)
    draft.chronicle.scene = taken.get("scene", draft.chronicle.scene)
    draft.taken_back.append(id)


def _resting_on(taken: Entry, since: list[Entry]) -> list[Entry]:
    """Directly or through each other. Both lists are newest first."""
    chain = [taken]
    for later in reversed(since):
        if any(_rests_on(later, each) for each in chain):
            chain.insert(0, later)
    return chain[:-1]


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


def named(changed: Mapping[str, Changed]) -> str:
    return _few([each["name"] for each in changed.values()], "characters")


def _few(names: list[str], plural: str) -> str:
    return f"{len(names)} {plural}" if len(names) > 4 else listed(names) if names else ""
