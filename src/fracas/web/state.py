"""All that a running server holds."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from fastapi import HTTPException

from fracas.chronicle.draft import Draft
from fracas.play import saves
from fracas.play.fight import LiveFight
from fracas.store.chronicles import Chronicle
from fracas.store.keys import Holder
from fracas.store.store import Store
from fracas.web.jobs import JobRunner, Locks, in_thread
from fracas.web.network import Reach
from fracas.web.rooms import Room

MOST_IDLE_ROOMS = 40


@dataclass(eq=False)
class Follower:
    """One screen that has a chronicle open."""

    chronicle: int
    holder: Holder
    stale: asyncio.Event = field(default_factory=asyncio.Event)


class ServerState(Store):
    """Only the event loop touches this. A table is a chronicle, or a fight that belongs to none.

    A request holds its table's lock, so no two at one table interleave, even while one waits for a thread.
    """

    def __init__(self, folder: Path, reach: Reach | None = None) -> None:
        super().__init__(folder)
        self.runner = JobRunner()
        self.rooms: dict[int, Room] = {}
        self.followers: set[Follower] = set()
        self.reach = reach or Reach()
        self._locks = Locks()

    def chronicle_lock(self, id: int) -> asyncio.Lock:
        return self._locks["chronicle", id]

    @asynccontextmanager
    async def room(self, id: int) -> AsyncIterator[Room]:
        """With its table's lock held."""
        chronicle = self.rooms[id].chronicle if id in self.rooms else self.fights.place_of(id).chronicle
        lock = self._locks["fight", id] if chronicle is None else self.chronicle_lock(chronicle)
        async with lock:
            yield await self._opened(id, lock)

    async def _opened(self, id: int, lock: asyncio.Lock) -> Room:
        room = self.rooms.pop(id, None)
        if room is None:
            saved = self.fights.saved(id)
            if saved is None:
                raise HTTPException(404, "there is no such fight.")
            fight = await in_thread(saves.read, saved, distrust=False)
            self.fights.bring_up_to_date(id, saved["version"], fight)
            room = Room(id, fight, self, lock)
            for idle in [each for each in self.rooms.values() if each.is_idle()][:-MOST_IDLE_ROOMS]:
                del self.rooms[idle.id]
        self.rooms[id] = room
        return room

    def chronicle(self, id: int) -> Chronicle:
        found = self.chronicles.get(id)
        if found is None:
            raise HTTPException(404, "there is no such chronicle. It may have been deleted.")
        return found

    async def open_scene(self, chronicle: Chronicle) -> LiveFight | None:
        """For one who holds the chronicle's lock."""
        if chronicle.scene is None:
            return None
        return (await self._opened(chronicle.scene, self.chronicle_lock(chronicle.id))).fight

    @contextmanager
    def drafting(self, chronicle: Chronicle) -> Iterator[Draft]:
        """For one who holds the chronicle's lock. Unless the block raises, it is saved and the screens are told."""
        draft = Draft(self, chronicle)
        yield draft
        draft.save(self)
        self.notify(chronicle.id)

    def forget(self, id: int) -> None:
        """A scene that has been deleted."""
        if room := self.rooms.pop(id, None):
            room.notify()

    def notify(self, chronicle: int | None = None) -> None:
        """Have every screen looked at again, with its key: those of one chronicle, or else all."""
        for room in self.rooms.values():
            if chronicle in (None, room.chronicle):
                room.notify()
        for follower in self.followers:
            if chronicle in (None, follower.chronicle):
                follower.stale.set()

    def notify_storytellers(self, chronicle: int) -> None:
        for follower in self.followers:
            if follower.chronicle == chronicle and follower.holder.is_storyteller:
                follower.stale.set()

    def close(self) -> None:
        self.runner.close()
        super().close()
