"""A fight that is open, and the screens that are watching it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypedDict

from fracas.engine.errors import FracasError, StaleAnswer
from fracas.play import views
from fracas.play.fight import LiveFight
from fracas.play.view_shapes import View
from fracas.play.viewers import Viewer
from fracas.store.fights import Fights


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
    """One screen. It is sent only what differs from what it has, so a slow one skips states and delays nobody."""

    viewer: Viewer
    key: str
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    has: Mapping[str, object] = field(default_factory=dict)


class Room:
    def __init__(self, id: int, fight: LiveFight, store: Fights) -> None:
        self.id = id
        self.fight = fight
        self.store = store
        self.watchers: set[Watcher] = set()
        self.seated: set[str] = set()
        self.counts: dict[str, float] = {}

    def change(self, act: Callable[[LiveFight], object], request: str = "") -> None:
        """Act, and store the result before anyone hears of it. The same `request` acts only once."""
        if request and self.store.has_done(self.id, request):
            raise StaleAnswer("that has been done already.")
        clock = self.fight.head.clock
        try:
            act(self.fight)
            self.store.update(self.id, self.fight, request)
        except Exception:
            if self.fight.head.clock != clock:
                self.fight = self.store.load(self.id) or self.fight
            raise
        self.notify()

    def notify(self) -> None:
        self.seated |= self.online()
        self._keep_count()
        for watcher in self.watchers:
            watcher.stale.set()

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
        state = self.view(watcher.viewer)
        news = {
            key: value for key, value in state.items() if key not in watcher.has or watcher.has[key] != value
        }
        watcher.has = state
        return json.dumps(news)

    def _keep_count(self) -> None:
        """A timed question is counted down only where one of the two has a phone. Otherwise it is counted aloud."""
        counts = {}
        for prompt in self.fight.position.prompts:
            question = prompt.question
            if question is None or not question.seconds:
                continue
            if prompt.id in self.counts:
                counts[prompt.id] = self.counts[prompt.id]
            elif self.online() & {who.first_name() for who in (question.who, question.about) if who}:
                counts[prompt.id] = time.monotonic()
                asyncio.get_running_loop().call_later(question.seconds, self._time_out, prompt.id)
        self.counts = counts

    def _time_out(self, prompt_id: str) -> None:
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
