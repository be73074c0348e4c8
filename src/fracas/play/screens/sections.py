"""A whole screen, as sections of keyed parts, built once for all the viewers who are shown the same."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar, cast

from fracas.engine.combatant import Combatant
from fracas.engine.shapes import Json
from fracas.play import changes, stories, views
from fracas.play.fight import LiveFight
from fracas.play.prompts import Prompt
from fracas.play.records import is_answer
from fracas.play.screens import questions
from fracas.play.screens.cast import cast_for, own_settings
from fracas.play.screens.recent import Recent
from fracas.play.viewers import Viewer, all_see_alike, loyalty

T = TypeVar("T")
Sections = dict[str, Mapping[str, Any]]

LATEST_EVENTS = 80
# The Storyteller is sent these few questions in full before asking for any.
SENT_AHEAD = 2


class Screens:
    """The screens of one position. No part is ever changed, so one that is the same object has not changed.

    They take over the parts of those `before`, if nothing has happened since but answers to simultaneous questions.
    """

    def __init__(self, fight: LiveFight, before: "Screens | None") -> None:
        self.fight = fight
        self.position = fight.position
        self.clock = fight.head.clock
        self.prompts = {prompt.id: prompt for prompt in fight.position.prompts}
        everyone: list[Combatant] = fight.scene.combatants
        self.seats = {name: who for who in everyone for name in (*who.former_names, who.profile.name)}
        self.asked: dict[Combatant | None, list[Prompt]] = {}
        for prompt in self.prompts.values():
            self.asked.setdefault(prompt.seat, []).append(prompt)
        self.latest = list(islice(fight.journal.newest_first(), LATEST_EVENTS))
        self.all_see_alike = all_see_alike(everyone)
        self.has_secrets = any("secret" in event or "unseen_by" in event for _, event in self.latest)
        self._passing: dict[Hashable, object] = {}
        self._lasting: dict[Hashable, object] = (
            before._lasting if before and self._only_answers(before) else {}
        )

    def _only_answers(self, before: "Screens") -> bool:
        count = self.clock - before.clock
        moves = self.fight.journal.standing[-count:]
        return (
            [move.serial for move in moves] == list(range(before.clock, self.clock))
            and all(is_answer(record) for move in moves for record in move.records)
            and bool(self.prompts)
            and self.prompts.keys() <= before.prompts.keys()
        )

    def for_viewer(self, viewer: Viewer, looking_at: str, online: set[str]) -> Sections:
        """The Storyteller gets in full the prompt that they are `looking_at`, and a few of nobody `online`."""
        eyes = self.seats.get(viewer.seat)
        viewer = replace(viewer, eyes=eyes, sees_all=viewer.storyteller or self.all_see_alike)
        audience = self._audience(viewer)
        readers = viewer if self.has_secrets else audience
        recent = _kept(self._lasting, ("story", readers), lambda: Recent(self.fight, viewer, self.latest))
        sections: Sections = {
            "scene": _kept(self._passing, ("scene", readers), lambda: self._scene(viewer, recent)),
            "cast": _kept(self._lasting, ("cast", audience), lambda: cast_for(self.fight, viewer)),
            "waiting": _kept(self._passing, ("waiting", audience), lambda: self._waiting(viewer)),
            "story": recent.lines,
        }
        if viewer.storyteller:
            sections["asked"] = {key: self._heading(prompt) for key, prompt in self.prompts.items()}
            left = (
                each
                for each in self.prompts.values()
                if not each.seat or each.seat.first_name() not in online
            )
            shown = [*islice(left, SENT_AHEAD), *filter(None, [self.prompts.get(looking_at)])]
        else:
            shown = self.asked.get(eyes, []) if eyes else []
        if self.fight.head.downtime:
            people = self.fight.scene.combatants if viewer.storyteller else filter(None, [eyes])
            sections["changes"] = {
                who.profile.name: self._changes(viewer, who)
                for who in people
                if "character_id" in who.profile.spec
            }
        if eyes:
            sections["own"] = {"name": eyes.profile.name, **own_settings(self.fight, eyes)}
        sections["prompts"] = {each.id: self._in_full(viewer, each, recent) for each in shown}
        return sections

    def _audience(self, viewer: Viewer) -> Hashable:
        """Equal for viewers who see the same people and the same sheets."""
        eyes = viewer.eyes
        return loyalty(eyes) if eyes and eyes.profile.player and self.all_see_alike else viewer

    def _scene(self, viewer: Viewer, recent: Recent) -> Json:
        fight, scene = self.fight, self.fight.scene
        shown: Json = {
            "name": fight.encounter["name"],
            "rules": fight.ruleset.name,
            "kind": fight.head.downtime["kind"] if fight.head.downtime else "fight",
            "clock": self.clock,
            "turn": scene.turn,
            "turn_word": fight.words.turn_word,
            "phase": views.phase_for(fight, viewer),
            "over": scene.over,
            "winner": stories.winner_for(fight, viewer, scene.winning_side()) or "",
            "acting": scene.acting.profile.name if scene.acting and viewer.sees(scene.acting) else "",
            "names": viewer.names_seen(scene.combatants),
            "order": viewer.names_seen(scene.order),
            "last_blow": recent.last_blow(),
            "has_more_story": len(self.latest) == LATEST_EVENTS,
        }
        if viewer.storyteller:
            last, redoable = fight.journal.last(), fight.journal.redoable
            shown |= {
                "sides": list(scene.sides),
                "secret_rolls": scene.secret_rolls,
                "undo": last.label if last else "",
                "redo": redoable[-1].label if redoable else "",
                "kept_dice": [
                    f"{each['who']}, {fight.words.term(each['purpose'])}" for each in fight.head.kept_dice
                ],
                "can_resume": self._can_resume(),
            }
        return shown

    def _can_resume(self) -> bool:
        fight = self.fight
        was_ruled = fight.scene.over and fight.scene.ruled and not fight.head.downtime
        return was_ruled and not fight.scene_after("resume", {}).over

    def _changes(self, viewer: Viewer, who: Combatant) -> list[str]:
        """What committing would write."""
        fight = self.fight
        deeds = _kept(self._lasting, ("deeds", viewer), lambda: stories.deeds(fight, viewer))
        said = _kept(
            self._lasting,
            ("changes", who.index),
            lambda: changes.in_words(fight.words, changes.in_scene(fight.ruleset, fight.scene, who)),
        )
        return said + deeds.get(who.profile.name, [])

    def _waiting(self, viewer: Viewer) -> dict[str, bool]:
        return dict.fromkeys(viewer.names_seen(filter(None, self.asked)), True)

    def _heading(self, prompt: Prompt) -> Json:
        return _kept(self._lasting, ("heading", prompt.id), lambda: questions.heading(self.fight, prompt))

    def _in_full(self, viewer: Viewer, prompt: Prompt, recent: Recent) -> Json:
        return _kept(
            self._lasting, (viewer, prompt.id), lambda: questions.in_full(self.fight, viewer, prompt, recent)
        )


def _kept(parts: dict[Hashable, object], key: Hashable, build: Callable[[], T]) -> T:
    if key not in parts:
        parts[key] = build()
    return cast(T, parts[key])
