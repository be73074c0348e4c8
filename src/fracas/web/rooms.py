"""A fight that is open, and the screens that are watching it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypedDict

from fracas.engine.errors import FracasError, StaleAnswer
from fracas.play import views
from fracas.play.fight import LiveFight
from fracas.play.prompts import Prompt
from fracas.play.screens.sections import Screens, Sections
from fracas.play.view_shapes import View
from fracas.play.viewers import Viewer
from fracas.store.store import Store
from fracas.web.patches import Patches

# A page is heard from every second. After this many, it may have been cut off.
LATELY = 2.5


class Count(TypedDict):
    """A timed prompt that is running down."""

    prompt: str
    seconds: int
    elapsed: float


class RoomView(View):
    count: Count | None


class StorytellersView(RoomView):
    """With the seats whose phones are `online`, and those that ever have been."""

    online: list[str]
    seated: list[str]


@dataclass(eq=False)
class Watcher:
    """One screen. It is sent only what differs from what it has, so a slow one skips states and delays nobody.

    One of our own pages takes `patches`, and says which prompt it is `looking_at` every time that it is `heard`.
    """

    viewer: Viewer
    patches: bool = False
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    has: Mapping[str, Any] = field(default_factory=dict)
    looking_at: str = ""
    heard: float = 0.0

    def is_showing(self, prompt_id: str) -> bool:
        return not self.patches or (self.looking_at == prompt_id and time.monotonic() - self.heard < LATELY)


class Room:
    def __init__(self, id: int, fight: LiveFight, store: Store) -> None:
        self.id = id
        self.fight = fight
        self.store = store
        self.chronicle = store.fights.place_of(id).chronicle
        self.watchers: set[Watcher] = set()
        self.seated: set[str] = set()
        self.counts: dict[str, float] = {}
        self.past_chances: dict[int, dict[str, float]] = {}
        """Each side's chance after some moves, by their serials."""
        self._screens: Screens | None = None
        self._patches = Patches()
        self._timed: dict[str, Prompt] = {}

    def is_open(self) -> bool:
        """One of a chronicle's can be played only while it is the open scene."""
        return self.chronicle is None or self.store.chronicles.open_scene(self.chronicle) == self.id

    def check_clock(self, clock: int | None) -> None:
        if clock not in (None, self.fight.head.clock):
            raise StaleAnswer("the fight has moved on. Look again first.")

    def change(self, act: Callable[[LiveFight], object], request: str = "") -> None:
        """Act, and store the result before anyone hears of it. The same `request` acts only once."""
        if not self.is_open():
            raise StaleAnswer(
                "this scene has been closed. To change it, take its entry back in the chronicle."
            )
        if request and self.store.fights.has_done(self.id, request):
            raise StaleAnswer("that has been done already.")
        clock = self.fight.head.clock
        try:
            with self.store.transaction():
                act(self.fight)
                self.store.fights.update(self.id, self.fight, request)
        except Exception:
            if self.fight.head.clock != clock:
                self.fight = self.store.fights.load(self.id) or self.fight
            raise
        self.notify()

    def notify(self) -> None:
        self.seated |= self.online()
        self._keep_count()
        for watcher in self.watchers:
            watcher.stale.set()

    def hear(self, watcher: Watcher, looking_at: str) -> None:
        has_turned = watcher.patches and looking_at != watcher.looking_at
        watcher.looking_at, watcher.heard = looking_at, time.monotonic()
        if has_turned and watcher.viewer.storyteller:
            watcher.stale.set()
        if watcher.patches and looking_at not in self.counts and looking_at in self._timed:
            self.notify()

    def online(self) -> set[str]:
        return {watcher.viewer.seat for watcher in self.watchers} - {""}

    def name_of(self, seat: str) -> str:
        """What a seat's combatant is called now."""
        who = self.fight.scene.named(seat)
        return who.profile.name if who else seat

    def view(self, viewer: Viewer) -> RoomView:
        state: RoomView = {**views.view(self.fight, viewer), "count": self._count_for(viewer)}
        if not viewer.storyteller:
            return state
        full: StorytellersView = {
            **state,
            "online": sorted(map(self.name_of, self.online())),
            "seated": sorted(map(self.name_of, self.seated)),
        }
        return full

    def news_for(self, watcher: Watcher) -> str:
        if watcher.patches:
            before, watcher.has = watcher.has, self._sections(watcher)
            return self._patches.between(before, watcher.has)
        state = self.view(watcher.viewer)
        news = {
            key: value for key, value in state.items() if key not in watcher.has or watcher.has[key] != value
        }
        watcher.has = state
        return json.dumps(news)

    def _sections(self, watcher: Watcher) -> Sections:
        if self._screens is None or self._screens.position is not self.fight.position:
            self._screens, self._patches = Screens(self.fight, self._screens), Patches()
        viewer = watcher.viewer
        online = self.online() if viewer.storyteller else set()
        sections = self._screens.for_viewer(viewer, watcher.looking_at, online)
        sections["count"] = self._count_for(viewer) or {}
        if viewer.storyteller:
            sections["chronicle"] = (
                {"id": self.chronicle, "is_open": self.is_open()} if self.chronicle else {}
            )
            people = self._screens.seats
            sections["phones"] = {
                people[seat].profile.name: seat in online for seat in self.seated if seat in people
            }
        return sections

    def _keep_count(self) -> None:
        prompts = self.fight.position.prompts
        self._timed = {each.id: each for each in prompts if each.question and each.question.seconds}
        counts = {}
        for key, prompt in self._timed.items():
            assert prompt.question is not None
            if self._can_count(prompt):
                counts[key] = began = self.counts.get(key) or time.monotonic()
                if key not in self.counts:
                    asyncio.get_running_loop().call_later(prompt.question.seconds, self._time_out, key, began)
        self.counts = counts

    def _can_count(self, prompt: Prompt) -> bool:
        """Someone with a phone is counted only while it shows the question. With no phones, it is done aloud."""
        assert prompt.question is not None
        seat, other = (who.first_name() if who else "" for who in (prompt.seat, prompt.question.about))
        if seat not in self.seated:
            return other in self.online()
        return any(each.viewer.seat == seat and each.is_showing(prompt.id) for each in self.watchers)

    def _time_out(self, prompt_id: str, began: float) -> None:
        self.notify()
        if self.counts.get(prompt_id) == began:
            with suppress(FracasError):
                self.change(lambda fight: fight.time_out(prompt_id))

    def _count_for(self, viewer: Viewer) -> Count | None:
        for prompt_id, began in self.counts.items():
            question = self.fight.prompt(prompt_id).question
            assert question is not None
            people = [who for who in (question.who, question.about) if who]
            if any(map(viewer.plays, people)) or all(
                map(viewer.among(self.fight.scene.combatants).sees, people)
            ):
                return {"prompt": prompt_id, "seconds": question.seconds, "elapsed": time.monotonic() - began}
        return None
