"""Telling what a file that was dropped on the table is."""

from typing import TypedDict

from fracas.engine import brief
from fracas.engine.errors import FracasError
from fracas.engine.shapes import Json, SheetData
from fracas.files import encounters, importing
from fracas.files.notes import ImportNote
from fracas.play import saves
from fracas.play.fight import LiveFight
from fracas.web.bodies import check_plain


class UploadedCharacters(TypedDict):
    rules: str
    characters: list[SheetData]
    notes: list[ImportNote]


class UploadedEncounter(TypedDict):
    encounter: Json


Upload = UploadedCharacters | UploadedEncounter


def read(data: bytes, name: str, rules: str | None) -> Upload | LiveFight:
    if not importing.is_ours(data):
        imported = importing.read(data, name, rules)
        return {"rules": imported.ruleset.name, "characters": imported.characters, "notes": imported.notes}
    document = encounters.document_from(data, name)
    if not saves.is_save(document.value):
        return {"encounter": brief.encounter(*encounters.read(document))}
    try:
        check_plain(document.value)
        return saves.read(document.value)
    except FracasError as error:
        raise FracasError(f"{name}: {error}") from None
