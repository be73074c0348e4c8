"""A fight that is open, and the screens that are watching it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypedDict, TypeVar

from fracas.engine.errors import FracasError, StaleAnswer
from fracas.play import saves, views
from fracas.play.fight import LiveFight
from fracas.play.prompts import Prompt
from fracas.play.screens.sections import Screens, Sections
from fracas.play.view_shapes import View
from fracas.play.viewers import Viewer
from fracas.store.store import Store
from fracas.web.jobs import in_thread
from fracas.web.patches import Patches

# A page is heard from every second. After this many, it may have been cut off.
LATELY = 2.5

T = TypeVar("T")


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
    """Its fight is changed and read in threads, by whoever holds the `lock`.

    `watchers`, `seated` and `counts` change meanwhile, so each is replaced whole.
    """

    def __init__(self, id: int, fight: LiveFight, store: Store, lock: asyncio.Lock) -> None:
        self.id = id
        self.fight = fight
        self.store = store
        self.lock = lock
        self.chronicle = store.fights.place_of(id).chronicle
        self.watchers: frozenset[Watcher] = frozenset()
        self.seated: frozenset[str] = frozenset()
        self.counts: dict[str, float] = {}
        self.past_chances: dict[int, dict[str, float]] = {}
        """Each side's chance after some moves, by their serials."""
        self._screens: Screens | None = None
        self._patches = Patches()
        self._timed: dict[str, Prompt] = {}
        self._timing_out: set[asyncio.Task[None]] = set()
        self._news: dict[Watcher, str | None] = {}
        """For each watcher that is waiting, theirs, once it has been written."""

    def is_idle(self) -> bool:
        return not (self.watchers or self.counts or self.lock.locked())

    def is_open(self) -> bool:
        """One of a chronicle's can be played only while it is the open scene."""
        return self.chronicle is None or self.store.chronicles.open_scene(self.chronicle) == self.id

    def check_clock(self, clock: int | None) -> None:
        if clock not in (None, self.fight.head.clock):
            raise StaleAnswer("the fight has moved on. Look again first.")

    async def change(
        self, act: Callable[[LiveFight], T], request: str = "", keep: Callable[[T], None] | None = None
    ) -> None:
        """Act, and store the result before anyone hears of it. The same `request` acts only once.

        `keep` is given what `act` gave, and may store more in the same transaction.
        """
        if not self.is_open():
            raise StaleAnswer(
                "this scene has been closed. To change it, take its entry back in the chronicle."
            )
        if request and self.store.fights.has_done(self.id, request):
            raise StaleAnswer("that has been done already.")
        clock = self.fight.head.clock
        try:
            done = await in_thread(act, self.fight)
            with self.store.transaction():
                self.store.fights.update(self.id, self.fight, request)
                if keep:
                    keep(done)
        except Exception:
            if self.fight.head.clock != clock and (saved := self.store.fights.saved(self.id)):
                self.fight = await in_thread(saves.read, saved, distrust=False)
                self.notify()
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

    async def news_for(self, watcher: Watcher) -> str:
        """This takes the lock. Whoever gets it first writes for all who are waiting, in one trip to a thread."""
        self._news[watcher] = None
        try:
            async with self.lock:
                if self._news[watcher] is None:
                    due, is_open = [each for each, text in self._news.items() if text is None], self.is_open()
                    for each in due:
                        each.stale.clear()
                    written = await in_thread(lambda: {each: self._write_news(each, is_open) for each in due})
                    self._news |= {each: text for each, text in written.items() if each in self._news}
            return self._news[watcher] or ""
        finally:
            del self._news[watcher]

    def _write_news(self, watcher: Watcher, is_open: bool) -> str:
        if watcher.patches:
            before, watcher.has = watcher.has, self._sections(watcher, is_open)
            return self._patches.between(before, watcher.has)
        state = self.view(watcher.viewer)
        news = {
            key: value for key, value in state.items() if key not in watcher.has or watcher.has[key] != value
        }
        watcher.has = state
        return json.dumps(news)

    def _sections(self, watcher: Watcher, is_open: bool) -> Sections:
        if self._screens is None or self._screens.position is not self.fight.position:
            self._screens, self._patches = Screens(self.fight, self._screens), Patches()
        viewer = watcher.viewer
        online = self.online() if viewer.storyteller else set()
        sections = self._screens.for_viewer(viewer, watcher.looking_at, online)
        sections["count"] = self._count_for(viewer) or {}
        if viewer.storyteller:
            sections["chronicle"] = {"id": self.chronicle, "is_open": is_open} if self.chronicle else {}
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
                    task = asyncio.create_task(self._time_out(prompt.question.seconds, key, began))
                    self._timing_out.add(task)
                    task.add_done_callback(self._timing_out.discard)
        self.counts = counts

    def _can_count(self, prompt: Prompt) -> bool:
        """Someone with a phone is counted only while it shows the question. With no phones, it is done aloud."""
        assert prompt.question is not None
        seat, other = (who.first_name() if who else "" for who in (prompt.seat, prompt.question.about))
        if seat not in self.seated:
            return other in self.online()
        return any(each.viewer.seat == seat and each.is_showing(prompt.id) for each in self.watchers)

    async def _time_out(self, seconds: int, prompt_id: str, began: float) -> None:
        await asyncio.sleep(seconds)
        async with self.lock:
            self.notify()
            if self.counts.get(prompt_id) == began:
                with suppress(FracasError):
                    await self.change(lambda fight: fight.time_out(prompt_id))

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
