"""A whole chronicle as one file, and back. It holds no key."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypedDict

from fracas.chronicle.characters import MOST_CHARACTERS
from fracas.chronicle.sheets import sheets_of
from fracas.engine import schema
from fracas.engine.common_fields import PILOT
from fracas.engine.errors import FieldError, FracasError, Path, fold
from fracas.engine.fields import Number, Text
from fracas.engine.shapes import Json
from fracas.play import saves
from fracas.play.fight import LiveFight
from fracas.play.shape_checks import check_shape
from fracas.play.snapshot_checks import LARGEST
from fracas.rules import find_ruleset
from fracas.store import shelf
from fracas.store.chronicles import Character, Chronicle, Player, Settings
from fracas.store.fights import Place
from fracas.store.ledger import Entry
from fracas.store.store import Store

FORMAT = "fracas-chronicle"
VERSION = 1
NAME = Text("name", required=True)


class ArchivedCharacter(TypedDict):
    id: str
    sheet: Json
    state: Json
    player: int | None
    retired: bool
    settings: Settings
    revision: int


class ArchivedEncounter(TypedDict):
    name: str
    body: Json
    layout: Json
    changed: str | None


class ArchivedScene(TypedDict):
    """`saved` is a saved fight, with a version of its own. An aftermath `follows` its fight."""

    id: int
    follows: int | None
    changed: str
    saved: Json


class Archive(TypedDict):
    """The ids of players and scenes hold only within the file. Each list is oldest first."""

    format: str
    version: int
    rules: str
    name: str
    house: Json
    night: int
    scene: int | None
    players: list[Player]
    characters: list[ArchivedCharacter]
    encounters: list[ArchivedEncounter]
    scenes: list[ArchivedScene]
    ledger: list[Entry]


@dataclass(frozen=True)
class Unpacked:
    """An archive that has been checked."""

    archive: Archive
    chronicle: Chronicle
    characters: list[Character]
    scenes: list[LiveFight]


def is_archive(document: Any) -> bool:
    return isinstance(document, Mapping) and document.get("format") == FORMAT


def write(store: Store, chronicle: Chronicle, saved: Mapping[int, Json]) -> Archive:
    """`saved` has each of its scenes, by id."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": chronicle.rules,
        "name": chronicle.name,
        "house": {**chronicle.house},
        "night": chronicle.night,
        "scene": chronicle.scene,
        "players": store.chronicles.players(chronicle.id),
        "characters": [
            {
                "id": each.id,
                "sheet": each.sheet,
                "state": each.state,
                "player": each.player,
                "retired": each.retired,
                "settings": each.settings,
                "revision": each.revision,
            }
            for each in store.chronicles.characters(chronicle.id)
        ],
        "encounters": [
            {"name": each["name"], "body": each["body"], "layout": each["layout"], "changed": each["changed"]}
            for each in reversed(store.shelf.all(shelf.ENCOUNTER, chronicle.id))
        ],
        "scenes": [
            {"id": id, "follows": follows, "changed": changed, "saved": saved[id]}
            for id, follows, changed in store.fights.scenes_of(chronicle.id)
        ],
        "ledger": list(reversed(store.ledger.latest(chronicle.id).values())),
    }


def read(document: Any) -> Unpacked:
    """Damage is a `FracasError` that says where it is. It needs no store."""
    version = Number("version", low=1, high=10**6).read(document.get("version"), ("version",))
    if version > VERSION:
        raise FracasError("this chronicle was exported by a newer Fracas. Upgrade to open it.")
    ruleset = find_ruleset(document.get("rules"), ("rules",))
    try:
        check_shape(document, Archive)
        archive: Archive = document
        _check_ties(archive)
        with _at("house"):
            house = schema.read_house_rules(archive["house"], ruleset)
        night = Number("night", high=LARGEST).read(archive["night"], ("night",))
        chronicle = Chronicle(0, ruleset.name, NAME.read(archive["name"], ("name",)), house, night)
        characters = [_character(chronicle, each, at) for at, each in enumerate(archive["characters"])]
        if len({fold(each.name) for each in characters}) < len(characters):
            raise FieldError(("characters",), "two have the same name.")
        for at, entry in enumerate(archive["ledger"]):
            _check_entry(chronicle, entry, at)
        return Unpacked(
            archive,
            chronicle,
            characters,
            [_scene(chronicle, each, at) for at, each in enumerate(archive["scenes"])],
        )
    except FieldError as error:
        raise FracasError(
            f"this chronicle is damaged ({str(error).rstrip('.')}). Use an earlier copy."
        ) from None


@contextmanager
def _at(*path: str | int) -> Iterator[None]:
    try:
        yield
    except FieldError as error:
        raise FieldError((*path, *error.path), error.problem) from None
    except FracasError as error:
        raise FieldError(path, str(error).removesuffix(" Use an earlier copy.")) from None


def _check_ties(archive: Archive) -> None:
    """Every id is given once, and everything that is named is there."""
    players, scenes = [each["id"] for each in archive["players"]], [each["id"] for each in archive["scenes"]]
    characters = [each["id"] for each in archive["characters"]]
    closed = [each["scene"] for each in archive["ledger"] if "scene" in each] + [archive["scene"]]
    lists: dict[str, list[Any]] = {
        "players": players,
        "scenes": scenes,
        "characters": characters,
        "ledger": closed,
    }
    for key, ids in lists.items():
        if len(set(ids)) < len(ids):
            raise FieldError((key,), "an id is given twice.")
    if len(characters) > MOST_CHARACTERS:
        raise FieldError(("characters",), f"more than the limit of {MOST_CHARACTERS}.")
    strays: list[Path] = [("ledger",)] * bool(set(closed) - {None, *scenes})
    strays += [
        ("characters", at, "player")
        for at, each in enumerate(archive["characters"])
        if each["player"] not in [None, *players]
    ]
    strays += [
        ("scenes", at, "follows")
        for at, each in enumerate(archive["scenes"])
        if each["follows"] not in [None, *scenes[:at]]
    ]
    if strays:
        raise FieldError(strays[0], "it names something that is not in the file.")


def _character(chronicle: Chronicle, archived: ArchivedCharacter, at: int) -> Character:
    with _at("characters", at):
        id, settings = archived["id"], archived["settings"]
        if not (id.isascii() and id.isalnum()) or len(id) > 40:
            raise FieldError(("id",), "expected letters and digits.")
        PILOT.read(settings.get("pilot", "manual"), ("settings", "pilot"))
        revision = Number("revision", high=LARGEST).read(archived["revision"], ("revision",))
        character = Character(id, {}, {}, archived["player"], archived["retired"], settings, {}, revision)
        sheets = sheets_of(chronicle)
        sheets.take(character, sheets.standing(archived["sheet"] | archived["state"]))
    return character


def _check_entry(chronicle: Chronicle, entry: Entry, at: int) -> None:
    with _at("ledger", at):
        if any(
            not 1 <= len(change["path"]) <= 2
            for each in entry["characters"].values()
            for change in each["changes"]
        ):
            raise FieldError(("characters",), "a change names no part of a sheet.")
        Number("nights", high=LARGEST).read(entry.get("nights", 0), ("nights",))
        if "house" in entry:
            entry["house"] = [
                schema.read_house_rules(each, sheets_of(chronicle).ruleset) for each in entry["house"]
            ]
            if len(entry["house"]) != 2:
                raise FieldError(("house",), "expected the rules before and after.")


def _scene(chronicle: Chronicle, archived: ArchivedScene, at: int) -> LiveFight:
    with _at("scenes", at):
        scene = saves.read(archived["saved"])
        if scene.ruleset.name != chronicle.rules:
            raise FracasError("it is of another ruleset.")
    return scene


def store_copy(store: Store, unpacked: Unpacked) -> int:
    """As a new chronicle, whole or not at all. Gives its id."""
    archive, read_as = unpacked.archive, unpacked.chronicle
    with store.transaction():
        chronicle = store.chronicles.add(read_as.rules, read_as.name, read_as.house)
        players = {
            each["id"]: store.chronicles.add_player(chronicle.id, each["name"]) for each in archive["players"]
        }
        for character in unpacked.characters:
            character.player = None if character.player is None else players[character.player]
            store.chronicles.save_character(chronicle.id, character)
        for each in archive["encounters"]:
            item = shelf.Item(each["name"], each["body"], [], each["layout"], each["changed"])
            store.shelf.add(shelf.ENCOUNTER, chronicle.rules, [item], chronicle=chronicle.id)
        scenes: dict[int | None, int] = {}
        for archived, scene in zip(archive["scenes"], unpacked.scenes, strict=True):
            place = Place(chronicle.id, scenes.get(archived["follows"]))
            scenes[archived["id"]] = store.fights.add(scene, place, archived["changed"])
        for entry in archive["ledger"]:
            store.ledger.add(
                chronicle.id, {**entry, "scene": scenes[entry["scene"]]} if "scene" in entry else entry
            )
        chronicle.night, chronicle.scene = read_as.night, scenes.get(archive["scene"])
        store.chronicles.save(chronicle)
    return chronicle.id
