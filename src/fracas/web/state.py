"""All that a running server holds."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

from fastapi import HTTPException

from fracas.play.fight import LiveFight
from fracas.store.chronicles import Chronicle
from fracas.store.keys import Holder
from fracas.store.store import Store
from fracas.web.jobs import JobRunner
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
    """Only the event loop touches this, so no two inputs can interleave."""

    def __init__(self, folder: Path, reach: Reach | None = None) -> None:
        super().__init__(folder)
        self.runner = JobRunner()
        self.rooms: dict[int, Room] = {}
        self.followers: set[Follower] = set()
        self.reach = reach or Reach()

    def room(self, id: int) -> Room:
        room = self.rooms.pop(id, None)
        if room is None:
            fight = self.fights.load(id)
            if fight is None:
                raise HTTPException(404, "there is no such fight.")
            room = Room(id, fight, self)
            for idle in [each for each in self.rooms.values() if not each.watchers and not each.counts][
                :-MOST_IDLE_ROOMS
            ]:
                del self.rooms[idle.id]
        self.rooms[id] = room
        return room

    def chronicle(self, id: int) -> Chronicle:
        found = self.chronicles.get(id)
        if found is None:
            raise HTTPException(404, "there is no such chronicle. It may have been deleted.")
        return found

    def open_scene(self, chronicle: Chronicle) -> LiveFight | None:
        return None if chronicle.scene is None else self.room(chronicle.scene).fight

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
