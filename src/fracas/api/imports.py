"""Bringing in characters that were made elsewhere."""

import copy
from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import NotRequired, TypedDict

from fracas.api.fights import Fight, resume
from fracas.engine import brief, carrying
from fracas.engine.combatant import DEAD, MOST_COMBATANTS
from fracas.engine.errors import FracasError
from fracas.engine.fields import Text
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, OptionValues, PowerData, SheetData
from fracas.files import encounters, importing, kinds, named_files, text
from fracas.files.notes import ImportNote
from fracas.play.viewers import loyalty
from fracas.rules import find_ruleset

File = str | PathLike[str] | bytes


class ImportResult(TypedDict):
    """Characters from a saved fight bring its own `powers` and the `options` that it set, if there are any."""

    rules: str
    options: NotRequired[OptionValues]
    powers: NotRequired[list[PowerData]]
    combatants: list[SheetData]
    notes: list[ImportNote]


def import_characters(
    files: File | Sequence[File], *, rules: str | None = None, side: str = "coterie"
) -> ImportResult:
    """Read files, or their contents as bytes. Gives an encounter's `rules` and `combatants`, and `notes` on each.

    A file that cannot be read is among the notes as `skipped`, unless no file can be. A saved fight gives
    its survivors as they stand, each on their own side.
    """
    side = Text("side", required=True).read(side, ("side",))
    found: list[importing.Imported] = []
    failures: list[ImportNote] = []
    fights: list[ImportResult] = []
    for file in [files] if isinstance(files, str | bytes | PathLike) else files:
        name = "text" if isinstance(file, bytes) else fspath(file)
        try:
            data = file if isinstance(file, bytes) else text.read_bytes(Path(file), encounters.SAVE_MEGABYTES)
            wanted = rules or (found[0].ruleset.name if found else None)
            if kinds.is_save(data):
                saved = _from_save(data, name, wanted)
                fights.append(saved)
                found.append(
                    importing.Imported(find_ruleset(saved["rules"]), saved["combatants"], saved["notes"])
                )
            else:
                found.append(importing.read(data, name, wanted))
        except FracasError as error:
            failures.append({"name": name, "skipped": str(error)})
    if not found:
        raise FracasError("\n".join(failure["skipped"] for failure in failures) or "name a file to import.")
    characters = [{"name": each["name"], "side": side} | each for one in found for each in one.characters]
    if sum(each.get("count", 1) for each in characters) > MOST_COMBATANTS:
        raise FracasError(f"together they hold more than the limit of {MOST_COMBATANTS} characters.")
    notes = [note for one in found for note in one.notes]
    importing.number_namesakes(importing.Imported(found[0].ruleset, characters, notes))
    result: ImportResult = {
        "rules": found[0].ruleset.name,
        "combatants": characters,
        "notes": notes + failures,
    }
    if powers := {entry["name"]: entry for fight in fights for entry in fight.get("powers", [])}:
        result["powers"] = list(powers.values())
    if options := {key: value for fight in fights for key, value in fight.get("options", {}).items()}:
        result["options"] = options
    return result


def _from_save(data: bytes, name: str, rules: str | None) -> ImportResult:
    document = encounters.document_from(data, name)
    try:
        fight = resume(document.value)
        if rules and find_ruleset(rules, ("rules",)).name != fight.rules:
            raise FracasError(f"this fight is for {fight.rules}, not {rules}.")
        return survivors_of(fight)
    except FracasError as error:
        raise FracasError(f"{name}: {error}") from None


def survivors_of(fight: Fight) -> ImportResult:
    """All but the dead, as they stand, each on their own side."""
    live = fight._live
    cast = live.scene.combatants
    living = [who for who in cast if who.fate != DEAD]
    if not living:
        raise FracasError("everyone in this fight is dead.")
    sheets = [
        carrying.as_they_stand(live.ruleset, who)
        | {"side": live.scene.sides[loyalty(who)], "player": who.profile.player}
        for who in living
    ]
    notes: list[ImportNote] = [
        {"name": who.profile.name, "skipped": "they died in the fight."}
        if who.fate == DEAD
        else {
            "name": who.profile.name,
            "took": ["their sheet, as they now stand"],
            "not_understood": [],
            "warnings": [],
            "by_hand": [],
        }
        for who in cast
    ]
    return as_imported(live.ruleset, live.encounter, sheets, notes)


def as_imported(
    ruleset: Ruleset, house: EncounterData, sheets: list[SheetData], notes: list[ImportNote]
) -> ImportResult:
    """Checked sheets, each of which says whether it is a player's, with the house rules that they need."""
    entries = [
        brief.character(ruleset, each, house["powers"]) | {"player": each["player"]} for each in sheets
    ]
    result: ImportResult = {"rules": ruleset.name, "combatants": entries, "notes": notes}
    if options := brief.options(ruleset, house["options"]):
        result["options"] = options
    if house["powers"]:
        result["powers"] = house["powers"]
    return copy.deepcopy(result)


def is_ours(name: str) -> bool:
    """Whether this names an example, an encounter or a saved fight. If it names nothing, reading it will say so."""
    try:
        return kinds.is_ours(text.read_bytes(encounters.locate(name), encounters.SAVE_MEGABYTES))
    except FracasError:
        return not named_files.exists(Path(name))
