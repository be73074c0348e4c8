"""What a new file for a character would change. What play has changed since the last file is kept."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from fracas.chronicle.sheets import Sheets
from fracas.engine.errors import slug
from fracas.engine.shapes import Json
from fracas.play import changes
from fracas.play.changes import Change
from fracas.store.chronicles import Character
from fracas.store.ledger import Entry


class Update(NamedTuple):
    """`withheld` would undo play, since the file still says what the last one did."""

    wanted: list[Change]
    withheld: list[Change]


def update(sheets: Sheets, character: Character, entry: Json, history: Iterable[Entry]) -> Update:
    """Their state is kept, and so is any part of the sheet that the entry does not mention."""
    read, now = sheets.standing(entry), sheets.of(character)
    mentioned = read.keys() if "like" in map(slug, entry) else set(map(slug, entry))
    new = {key: value for key, value in read.items() if key in mentioned and key not in sheets.state_keys}
    imported = _as_last_imported(character, history)
    taken, withheld = [], []
    for change in changes.between(now, now | new):
        path, has, given = tuple(change["path"]), change["before"], change["after"]
        if path in imported and given == imported[path]:
            withheld.append(change)
        elif path in imported and isinstance(has, list):
            gained = _without(_without(has, imported[path]), given)
            taken.append(Change(path=change["path"], before=has, after=[*(given or []), *gained]))
        else:
            taken.append(change)
    sheet = {key: value for key, value in changes.applied(now, taken).items() if key not in sheets.state_keys}
    return Update(changes.between(now, sheets.fitted(sheet | character.state)), withheld)


def _without(items: list[Any] | None, others: list[Any] | None) -> list[Any]:
    names = set(map(_name, others or []))
    return [each for each in items or [] if _name(each) not in names]


def _name(item: Any) -> str:
    return slug(str(item.get("name") if isinstance(item, dict) else item))


def _as_last_imported(character: Character, history: Iterable[Entry]) -> dict[tuple[str, ...], Any]:
    """By path, each value that a scene or an edit has changed since. `history` is oldest first."""
    imported: dict[tuple[str, ...], Any] = {}
    for entry in history:
        for change in (
            entry["characters"][character.id]["changes"] if character.id in entry["characters"] else []
        ):
            path = tuple(change["path"])
            if entry["kind"] != "import":
                imported.setdefault(path, change["before"])
            elif path in imported and isinstance(change["after"], list):
                imported[path] = _without(change["after"], _without(change["before"], imported[path]))
            else:
                imported.pop(path, None)
    return imported
