"""Playing a fight."""

import copy
import json
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from fracas.api.arguments import seed_or_fresh
from fracas.api.encounters import Encounter, Source, from_document, load
from fracas.engine import brief, carrying
from fracas.engine.combatant import Combatant
from fracas.engine.errors import FracasError
from fracas.engine.events import Event
from fracas.engine.shapes import SheetData
from fracas.files import encounters, text
from fracas.files.documents import Document
from fracas.play import edits, saves, views
from fracas.play.fight import LiveFight
from fracas.play.save_shapes import SavedFight
from fracas.play.view_shapes import Details, PromptView, View
from fracas.play.viewers import STORYTELLER, Viewer


class Fight:
    """A fight in progress. Get one from `start` or `resume`. A call that raises has changed nothing."""

    def __init__(self, live: LiveFight) -> None:
        self._live = live

    @property
    def rules(self) -> str:
        return self._live.ruleset.name

    @property
    def over(self) -> bool:
        return self._live.scene.over

    @property
    def winner(self) -> str | None:
        return self._live.scene.winning_side()

    @property
    def turn(self) -> int:
        return self._live.scene.turn

    @property
    def prompts(self) -> list[PromptView]:
        """Every open question, each with its `id` and its legal `offers` or the `dice` that it wants."""
        return views.prompts(self._live, STORYTELLER)

    @property
    def events(self) -> list[Event]:
        """All that has happened and has not been undone."""
        return copy.deepcopy([event for _, event in self._live.journal.newest_first()][::-1])

    def view(self, player: str | None = None) -> View:
        """The fight as the Storyteller sees it, or as the player of one combatant does."""
        if player is None:
            return copy.deepcopy(views.view(self._live, STORYTELLER, None))
        seat = edits.person_named(self._live.scene, player).profile.name
        return copy.deepcopy(views.view(self._live, Viewer(seat=seat), None))

    def details(self, who: str) -> Details:
        """A combatant's `sheet`, the `trackers` that can be set, and the `calls` that can be made for them."""
        return copy.deepcopy(
            views.details(self._live, STORYTELLER, edits.person_named(self._live.scene, who))
        )

    def answer(
        self,
        prompt: str,
        action: str | None = None,
        *,
        item: str | None = None,
        targets: Sequence[str] | str = (),
        extras: Mapping[str, Any] | None = None,
        faces: Sequence[int] | str | None = None,
    ) -> None:
        """Answer the prompt with this id. With nothing more said, follow the advice or have Fracas roll."""
        given = {"action": action or "", "item": item, "targets": targets, "extras": extras, "faces": faces}
        self._live.answer(prompt, given)

    def edit(self, kind: str, /, **details: Any) -> None:
        """Overrule anything, as the Storyteller."""
        self._live.edit(kind, details)

    def character(self, who: str, *, as_they_are: bool = True) -> SheetData:
        """A combatant as an entry for another encounter, with their wounds, blood and Hunger if `as_they_are`."""
        ruleset = self._live.ruleset
        person = edits.person_named(self._live.scene, who)
        sheet = (
            carrying.as_they_stand(ruleset, person)
            if as_they_are
            else carrying.afresh(ruleset, person.profile.spec)
        )
        return brief.character(ruleset, sheet, self._live.encounter["powers"])

    def finish(self) -> None:
        """Play the rest on autopilot, as one step that can be undone."""
        self._live.finish()

    def undo(self, *, keep_dice: bool = False) -> str:
        """Take back the last input from a person, and say what it was."""
        return self._live.undo(keep_dice)

    def redo(self) -> str:
        """Put back what was last undone, and say what it was."""
        return self._live.redo()

    def to_dict(self) -> SavedFight:
        """The whole fight as JSON data, which `resume` takes back."""
        return copy.deepcopy(saves.write(self._live))

    def save(self, path: str | PathLike[str]) -> None:
        """Write it for `resume`, replacing any file there. If that fails, the old file is left as it was."""
        text.write_whole(Path(path), json.dumps(saves.write(self._live), separators=(",", ":")))


def start(source: Source, *, seed: int | None = None) -> Fight:
    """Begin an encounter, and run it to its first prompt."""
    return Fight(start_live(load(source), seed))


def start_live(encounter: Encounter, seed: int | None) -> LiveFight:
    """As `start`, for a caller that stores the fight and serves its views itself."""
    return LiveFight.start(encounter._ruleset, encounter._spec, seed_or_fresh(seed))


def resume(source: Mapping[str, Any] | str | PathLike[str]) -> Fight:
    """Reopen a saved fight at the prompt where it was left."""
    if isinstance(source, Mapping):
        return Fight(saves.read(copy.deepcopy(source)))
    return _resumed(encounters.open_document(fspath(source)))


def _resumed(document: Document) -> Fight:
    try:
        return Fight(saves.read(document.value))
    except FracasError as error:
        raise FracasError(f"{document.source}: {error}") from None


def fight_to_forecast(fight: Fight) -> LiveFight:
    """Refuses an aftermath or a run of nights."""
    if fight._live.head.downtime:
        raise FracasError("this is a scene between fights, so it has no odds and no forecast.")
    return fight._live


def name_of(fight: Fight) -> str:
    return fight._live.encounter["name"]


def can_undo(fight: Fight) -> bool:
    return fight._live.journal.last() is not None


def recent_view(fight: Fight, lines: int | None) -> View:
    """The Storyteller's view, with only the last `lines` of the story. Its parts are shared: change none."""
    return views.view(fight._live, STORYTELLER, lines)


def line_ids(fight: Fight) -> set[str]:
    """The id of every line in the Storyteller's story."""
    return {key for key, _ in fight._live.journal.newest_first()}


def people_named(fight: Fight, who: str) -> list[Combatant]:
    """A combatant, a crowd, a side or `all`. They are for reading only, since `Fight.edit` makes changes."""
    return edits.people_named(fight._live.scene, who)


def open_any(name: str) -> Encounter | Fight:
    """A saved fight where it stands, or else an encounter."""
    document = encounters.open_document(name)
    return _resumed(document) if saves.is_save(document.value) else from_document(document)
