"""Telling what a file that was dropped on the table is."""

from typing import NotRequired, TypedDict

from fracas.chronicle import archive
from fracas.engine import brief, schema
from fracas.engine.errors import FracasError
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, Json, PowerData, SheetData
from fracas.files import encounters, importing, kinds, text
from fracas.files.documents import parse_json
from fracas.files.notes import ImportNote
from fracas.play import saves
from fracas.play.fight import LiveFight
from fracas.rules import find_ruleset
from fracas.web import catalogues
from fracas.web.bodies import check_plain


class UploadedCharacters(TypedDict):
    rules: str
    characters: list[SheetData]
    notes: list[ImportNote]
    powers: NotRequired[dict[str, list[PowerData]]]


class UploadedEncounter(TypedDict):
    encounter: Json


class UploadedHouseRules(TypedDict):
    house: Json


Upload = UploadedCharacters | UploadedEncounter | UploadedHouseRules


def read(
    data: bytes, name: str, rules: str | None, as_characters: bool
) -> Upload | LiveFight | archive.Unpacked:
    if kinds.is_chronicle(data):
        return _chronicle(data, name)
    if not kinds.is_ours(data):
        imported = importing.read(data, name, rules)
        return {"rules": imported.ruleset.name, "characters": imported.characters, "notes": imported.notes}
    document = encounters.document_from(data, name)
    if not saves.is_save(document.value):
        ruleset, encounter = encounters.read(document)
        if as_characters and ruleset.name == rules:
            return _characters_of(ruleset, encounter)
        return {"encounter": brief.encounter(ruleset, encounter)}
    try:
        check_plain(document.value)
        return saves.read(document.value)
    except FracasError as error:
        raise FracasError(f"{name}: {error}") from None


def _chronicle(data: bytes, name: str) -> archive.Unpacked:
    document = parse_json(text.decode(data, name)[0])
    try:
        if not archive.is_archive(document):
            raise FracasError("this chronicle is cut short or damaged. Use an earlier copy.")
        check_plain(document)
        return archive.read(document)
    except FracasError as error:
        raise FracasError(f"{name}: {error}") from None


def house_rules(data: bytes, name: str, rules: str) -> UploadedHouseRules:
    """From a house-rules file. One that holds none is refused."""
    document = encounters.document_from(data, name)
    house = encounters.house_rules(document, find_ruleset(rules, ("rules",)), schema.NO_HOUSE_RULES)
    if house == schema.NO_HOUSE_RULES:
        raise FracasError(f"{name}: {encounters.NO_RULES}")
    return {"house": {**house}}


def _characters_of(ruleset: Ruleset, encounter: EncounterData) -> UploadedCharacters:
    # With no gear of the encounter's own to name, each sheet spells its own out.
    cast = brief.encounter(ruleset, {**encounter, "weapons": [], "armor": []})["combatants"]
    specs = {name: spec for spec in encounter["combatants"] for name in (spec.get("group"), spec["name"])}
    powers = {
        each["name"]: catalogues.powers_for(ruleset, encounter["powers"], [specs[each["name"]]])
        for each in cast
    }
    return {"rules": ruleset.name, "characters": cast, "notes": [], "powers": powers}
