"""The time between fights: passing nights, and rolling from a sheet."""

import re
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from typing import Any

from fracas.api.arguments import seed_or_fresh
from fracas.api.encounters import Encounter, Source, import_notes, load
from fracas.api.fights import Fight, open_any
from fracas.api.imports import ImportResult, as_imported, import_characters, is_ours, survivors_of
from fracas.api.rolls import Faces, TrialResult
from fracas.engine import brief, carrying
from fracas.engine.combatant import AUTO
from fracas.engine.errors import FieldError, match
from fracas.engine.fields import Many, Number
from fracas.engine.pool import MOST_DICE
from fracas.engine.shapes import EncounterData, SheetData
from fracas.play import openings, sheet_rolls, stories
from fracas.play.view_shapes import StoryLine
from fracas.play.viewers import STORYTELLER

REROLL = Many("reroll", item=Number("place", high=MOST_DICE))


class NightResult(ImportResult):
    story: list[StoryLine]


class SheetRollResult(TrialResult):
    seed: int
    rerollable: list[int]
    character: SheetData


def characters_in(source: Source | Fight) -> Encounter:
    """An encounter as it is, a fight's survivors as they stand, or the characters in another tool's file."""
    if isinstance(source, Encounter | Mapping):
        return load(source)
    if isinstance(source, str | PathLike):
        if not is_ours(fspath(source)):
            return _loaded(import_characters(source))
        source = open_any(fspath(source))
    return _loaded(survivors_of(source)) if isinstance(source, Fight) else source


def _loaded(result: ImportResult) -> Encounter:
    encounter = load({key: value for key, value in result.items() if key != "notes"})
    return Encounter(encounter._ruleset, encounter._spec, result["notes"])


def night(source: Source | Fight, nights: int = 1, *, seed: int | None = None, **flags: Any) -> NightResult:
    """Pass nights, in which everyone acts sensibly. Gives what `import_characters` does, and the `story`.

    `describe` lists a ruleset's `night_flags`.
    """
    encounter = characters_in(source)
    ruleset, spec = encounter._ruleset, encounter._spec
    unattended: EncounterData = {
        **spec,
        "combatants": [each | {"pilot": AUTO, "real_dice": False} for each in spec["combatants"]],
    }
    passed = openings.nights(ruleset, unattended, nights, flags, seed_or_fresh(seed))
    sheets = [
        carrying.as_they_stand(ruleset, who)
        | {key: was[key] for key in ("side", "player", "real_dice", "tactics") if key in was}
        for who, was in zip(passed.scene.combatants, spec["combatants"], strict=True)
    ]
    result = as_imported(ruleset, spec, sheets, import_notes(encounter))
    return {**result, "story": stories.story(passed, STORYTELLER)}


def sheet_roll(
    source: Source | Fight,
    who: str,
    pool: str | Sequence[str],
    *,
    seed: int | None = None,
    faces: Faces = None,
    reroll: Sequence[int] = (),
    **extras: Any,
) -> SheetRollResult:
    """Roll a pool such as `"dexterity + stealth"` from a sheet, with its Hunger, wounds and powers.

    Gives what `roll` does, and the `character` as it leaves them. The `source` is not changed. To spend Willpower on
    some of the dice that are `rerollable`, call again with the same `seed`, and their places as `reroll`.
    """
    encounter = characters_in(source)
    ruleset, cast = encounter._ruleset, {each["name"]: each for each in encounter._spec["combatants"]}
    parts = [part.strip() for part in re.split("[+,]", pool)] if isinstance(pool, str) else list(pool)
    if not 1 <= len(parts) <= 2:
        raise FieldError(("pool",), "name one trait or two, such as 'wits + awareness'.")
    seed, spec = seed_or_fresh(seed), cast[match(who, cast, "combatant")]
    asked = extras | dict(zip(("pool", "plus"), parts, strict=False))
    rolled = sheet_rolls.roll(
        ruleset, encounter._setup, spec, asked, seed, faces, REROLL.read(reroll, ("reroll",))
    )
    return {
        "faces": rolled.faces,
        "successes": rolled.successes,
        "outcome": rolled.outcome,
        "story": rolled.story,
        "seed": seed,
        "rerollable": rolled.rerollable,
        "character": brief.character(ruleset, rolled.sheet, encounter._spec["powers"]),
    }
