"""Rolls from a sheet outside any scene. What one costs is written at once, so it cannot be walked away from."""

from collections.abc import Sequence

from fracas.chronicle import ledger
from fracas.chronicle.sheets import sheets_of
from fracas.engine.errors import FracasError, StaleAnswer
from fracas.engine.shapes import Json
from fracas.play import changes, sheet_rolls
from fracas.play.fight import LiveFight
from fracas.store.chronicles import Character, Chronicle
from fracas.store.store import Store


def refuse_if_in(scene: LiveFight | None, character: Character) -> None:
    """What they spent outside the open scene would be lost when it was committed."""
    if scene and any(who.profile.spec.get("character_id") == character.id for who in scene.scene.combatants):
        raise StaleAnswer(f"{character.name} is in the open scene, so their rolls are made there.")


def roll(
    store: Store,
    chronicle: Chronicle,
    character: Character,
    extras: Json,
    seed: int,
    reroll: Sequence[int] = (),
) -> int:
    """Gives its entry's id."""
    if character.retired:
        raise FracasError(f"{character.name} is retired.")
    sheets = sheets_of(chronicle)
    spec = sheets.spec(character.sheet | character.state)
    rolled = sheet_rolls.roll(sheets.ruleset, sheets.setup, spec, extras, seed, None, reroll)
    with store.transaction():
        changed = ledger.change(store, chronicle, character, rolled.changes)
        entry = ledger.entry("roll", f"{character.name} rolls {rolled.pool}", {character.id: changed})
        entry["roll"] = {
            "extras": extras,
            "seed": seed,
            "story": rolled.story,
            "rerollable": rolled.rerollable,
            "most": rolled.most,
            "revision": character.revision,
        }
        return ledger.write(store, chronicle, entry)


def reroll(store: Store, chronicle: Chronicle, character: Character, id: int, places: Sequence[int]) -> int:
    """Make their latest roll again, with Willpower spent on the dice at these places. It takes the old one's place."""
    entry = store.ledger.get(chronicle.id, id)
    first = entry.get("roll") if entry and character.id in entry["characters"] else None
    if entry is None or first is None or first["revision"] != character.revision or not first["rerollable"]:
        raise StaleAnswer("that roll can no longer be rolled again.")
    with store.transaction():
        ledger.change(
            store, chronicle, character, changes.reverse(entry["characters"][character.id]["changes"])
        )
        store.ledger.delete(id)
        return roll(store, chronicle, character, first["extras"], first["seed"], places)
