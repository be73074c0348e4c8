"""All that each role is sent of a chronicle. Anything not named here is never sent."""

from fracas.chronicle import access, encounters
from fracas.chronicle.sheets import is_lost, sheets_of
from fracas.engine.shapes import Json
from fracas.play.fight import LiveFight
from fracas.play.sheet_edits import STORYTELLERS_KEYS
from fracas.store import shelf
from fracas.store.chronicles import Character, Chronicle
from fracas.store.keys import Holder
from fracas.store.ledger import Entry
from fracas.store.store import Store

# How much the front page shows, whatever is stored.
IN_FULL = 3
AT_A_GLANCE = 8
LATEST = 4
LATEST_ROLLS = 40
ROLLS_SHOWN = 6


def front_page(store: Store, most: int) -> Json:
    """The latest chronicles, the first few in full, and the latest of all that belongs to none.

    A list has one item past the `most` if there are more.
    """
    chronicles = store.chronicles.latest(most + 1)
    return {
        "chronicles": [
            _heading(each) | (_digest(store, each) if at < IN_FULL else {})
            for at, each in enumerate(chronicles)
        ],
        "fights": store.fights.summaries(None, most + 1),
        "encounters": store.shelf.headings(shelf.ENCOUNTER, None, most + 1),
        "characters": store.shelf.headings(shelf.CHARACTER, None, most + 1),
    }


def _heading(chronicle: Chronicle) -> Json:
    return {
        "id": chronicle.id,
        "name": chronicle.name,
        "rules": chronicle.rules,
        "night": chronicle.night,
        "changed": chronicle.changed,
    }


def listing(store: Store) -> list[Json]:
    return [_heading(each) for each in store.chronicles.latest()]


def _digest(store: Store, chronicle: Chronicle) -> Json:
    coterie = [_glance(each) for each in store.chronicles.coterie(chronicle.id, AT_A_GLANCE + 1)]
    return {"coterie": coterie, **_scenes(store, chronicle, LATEST)}


def _scenes(store: Store, chronicle: Chronicle, most: int) -> Json:
    return {
        "scene": store.fights.summary(chronicle.scene) if chronicle.scene else None,
        "encounters": store.shelf.headings(shelf.ENCOUNTER, chronicle.id, most + 1),
        "fights": [
            {**each, "set_aside": store.ledger.has_set_aside(each["id"])}
            for each in store.fights.summaries(chronicle.id, most + 2)
            if each["id"] != chronicle.scene
        ],
    }


def _glance(character: Character) -> Json:
    return {"id": character.id, "name": character.name, **character.glance}


def for_storyteller(store: Store, chronicle: Chronicle, most: int) -> Json:
    """With the latest `most` of its fights, encounters and ledger, and one past that if there are more."""
    characters = [
        _glance(each) | {"player": each.player, "retired": each.retired, "lost": is_lost(each)}
        for each in store.chronicles.characters(chronicle.id)
    ]
    return {
        **_heading(chronicle),
        **_scenes(store, chronicle, most),
        "house": chronicle.house,
        "place_keys": sorted(sheets_of(chronicle).place_keys),
        "characters": characters,
        "players": store.chronicles.players(chronicle.id),
        "ledger": [entry_shown(id, each) for id, each in store.ledger.latest(chronicle.id, most + 1).items()],
    }


def for_table(store: Store, chronicle: Chronicle, holder: Holder, scene: LiveFight | None) -> Json:
    """A player's own characters, the dead last, or for the shared screen the coterie; and their rolls."""
    shown = (
        store.chronicles.coterie(chronicle.id)
        if holder.player is None
        else sorted(store.chronicles.played_by(holder.player), key=is_lost)
    )
    ids, seats = {each.id for each in shown}, access.seats_in(store, holder, scene) if scene else []
    rolls = [
        (id, each)
        for id, each in store.ledger.latest_rolls(chronicle.id, LATEST_ROLLS).items()
        if each["characters"].keys() <= ids
    ]
    return {
        "id": chronicle.id,
        "name": chronicle.name,
        "rules": chronicle.rules,
        "night": chronicle.night,
        "scene": {"id": chronicle.scene, "seats": seats}
        if scene and (seats or holder.player is None)
        else None,
        "characters": [_glance(each) | {"revision": each.revision} for each in shown],
        "rolls": [entry_shown(id, each) for id, each in rolls[:ROLLS_SHOWN]],
    }


def entry_shown(id: int, entry: Entry) -> Json:
    """With no seed, and of its changes only the words."""
    shown: Json = {"id": id, "kind": entry["kind"], "title": entry["title"], "time": entry["time"]}
    shown["changes"] = [
        {"id": key, "name": each["name"], "said": each["said"]} for key, each in entry["characters"].items()
    ]
    if "scene" in entry:
        shown["scene"] = entry["scene"]
    if roll := entry.get("roll"):
        shown["roll"] = {
            "story": roll["story"],
            "rerollable": roll["rerollable"],
            "most": roll["most"],
            "revision": roll["revision"],
        }
    return shown


def character_shown(chronicle: Chronicle, character: Character, holder: Holder) -> Json:
    """`sheet` has everything spelled out. The Storyteller also gets the `entry` that an encounter would have."""
    sheets = sheets_of(chronicle)
    hidden = () if holder.is_storyteller else STORYTELLERS_KEYS
    shown = _glance(character) | sheets.details(character)
    shown["sheet"] = {key: value for key, value in sheets.of(character).items() if key not in hidden}
    shown["settings"] = {"pilot": "manual", "real_dice": False} | encounters.settings_of(character)
    shown["revision"] = character.revision
    if holder.is_storyteller:
        shown |= {
            "entry": encounters.entry_of(character),
            "player": character.player,
            "retired": character.retired,
        }
    return shown
