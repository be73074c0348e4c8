"""Bringing in characters that were made elsewhere."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TypedDict

from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FracasError
from fracas.engine.fields import Text
from fracas.engine.shapes import SheetData
from fracas.files import importing, text
from fracas.files.kinds import IMPORT_MEGABYTES
from fracas.files.notes import ImportNote

File = str | PathLike[str] | bytes


class ImportResult(TypedDict):
    rules: str
    combatants: list[SheetData]
    notes: list[ImportNote]


def import_characters(
    files: File | Sequence[File], *, rules: str | None = None, side: str = "coterie"
) -> ImportResult:
    """Read files, or their contents as bytes. Gives an encounter's `rules` and `combatants`, and `notes` on each.

    A file that cannot be read is among the notes as `skipped`, unless no file can be.
    """
    side = Text("side", required=True).read(side, ("side",))
    found: list[importing.Imported] = []
    failures: list[ImportNote] = []
    for file in [files] if isinstance(files, str | bytes | PathLike) else files:
        name = "text" if isinstance(file, bytes) else fspath(file)
        try:
            data = file if isinstance(file, bytes) else text.read_bytes(Path(file), IMPORT_MEGABYTES)
            found.append(importing.read(data, name, rules or (found[0].ruleset.name if found else None)))
        except FracasError as error:
            failures.append({"name": name, "skipped": str(error)})
    if not found:
        raise FracasError("\n".join(failure["skipped"] for failure in failures) or "name a file to import.")
    characters = [{"name": each["name"], "side": side} | each for one in found for each in one.characters]
    if len(characters) > MOST_COMBATANTS:
        raise FracasError(f"together they hold more than the limit of {MOST_COMBATANTS} characters.")
    notes = [note for one in found for note in one.notes]
    importing.number_namesakes(importing.Imported(found[0].ruleset, characters, notes))
    return {"rules": found[0].ruleset.name, "combatants": characters, "notes": notes + failures}
