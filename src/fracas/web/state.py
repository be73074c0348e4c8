"""All that a running server holds."""

from pathlib import Path

from fastapi import HTTPException

from fracas.store import database
from fracas.store.fights import Fights
from fracas.store.keys import Keys
from fracas.store.shelf import Shelf
from fracas.web.jobs import JobRunner
from fracas.web.rooms import Room

MOST_IDLE_ROOMS = 40


class ServerState:
    """Only the event loop touches this, so no two inputs can interleave."""

    def __init__(self, folder: Path, lan: bool = False) -> None:
        self.connection = database.connect(folder)
        self.keys = Keys(self.connection)
        self.shelf = Shelf(self.connection)
        self.fights = Fights(self.connection)
        self.runner = JobRunner()
        self.rooms: dict[int, Room] = {}
        self.lan = lan

    def room(self, id: int) -> Room:
        room = self.rooms.pop(id, None)
        if room is None:
            fight = self.fights.load(id)
            if fight is None:
                raise HTTPException(404, "there is no such fight.")
            room = Room(id, fight, self.fights)
            for idle in [each for each in self.rooms.values() if not each.watchers and not each.counts][
                :-MOST_IDLE_ROOMS
            ]:
                del self.rooms[idle.id]
        self.rooms[id] = room
        return room

    def delete(self, id: int) -> None:
        room = self.room(id)
        self.fights.delete(id)
        del self.rooms[id]
        room.notify()

    def notify(self) -> None:
        """Have every screen's key looked at again."""
        for room in self.rooms.values():
            room.notify()

    def close(self) -> None:
        self.runner.close()
        self.connection.close()
