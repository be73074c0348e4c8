"""Rolls from a sheet outside any scene. What one costs is written at once, so it cannot be walked away from."""

from collections.abc import Sequence

from fracas.chronicle import ledger
from fracas.chronicle.draft import Draft
from fracas.chronicle.sheets import sheets_of
from fracas.engine.errors import FracasError, StaleAnswer
from fracas.engine.shapes import Json
from fracas.play import sheet_rolls
from fracas.play.fight import LiveFight
from fracas.store.chronicles import Character
from fracas.store.ledger import Entry


def refuse_if_in(scene: LiveFight | None, character: Character) -> None:
    """What they spent outside the open scene would be lost when it was committed."""
    if scene and any(who.profile.spec.get("character_id") == character.id for who in scene.scene.combatants):
        raise StaleAnswer(f"{character.name} is in the open scene, so their rolls are made there.")


def roll(draft: Draft, who: str, extras: Json, seed: int, reroll: Sequence[int] = ()) -> None:
    """For the character with that id, as one entry."""
    sheets, character = sheets_of(draft.chronicle), draft.character(who)
    if character.retired:
        raise FracasError(f"{character.name} is retired.")
    spec = sheets.spec(character.sheet | character.state)
    rolled = sheet_rolls.roll(sheets.ruleset, sheets.setup, spec, extras, seed, None, reroll)
    changed = ledger.change(draft, who, rolled.changes)
    entry = ledger.entry("roll", f"{character.name} rolls {rolled.pool}", {who: changed})
    entry["roll"] = {
        "extras": extras,
        "seed": seed,
        "story": rolled.story,
        "rerollable": rolled.rerollable,
        "most": rolled.most,
        "revision": character.revision,
    }
    draft.entries.append(entry)


def reroll(draft: Draft, who: str, id: int, entry: Entry | None, places: Sequence[int]) -> None:
    """Make their latest roll again, with Willpower spent on the dice at these places. It takes that `entry`'s place."""
    first = entry.get("roll") if entry and who in entry["characters"] else None
    revision = draft.character(who).revision
    if entry is None or first is None or first["revision"] != revision or not first["rerollable"]:
        raise StaleAnswer("that roll can no longer be rolled again.")
    ledger.take_back(draft, id, entry)
    roll(draft, who, first["extras"], first["seed"], places)
