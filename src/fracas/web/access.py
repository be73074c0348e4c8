"""Who is asking, as the routes need to know it. `chronicle.access` says what each may do."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPBearer

from fracas.chronicle import access
from fracas.play.viewers import Viewer
from fracas.store.chronicles import Chronicle
from fracas.store.keys import Holder
from fracas.web.rooms import Room
from fracas.web.state import ServerState

Id = Annotated[int, Path(ge=0, lt=2**62)]
Seat = Annotated[
    str, Query(description="For a player with several characters in the fight, the one who is meant.")
]
# The guard does the checking. This only tells OpenAPI about it.
KEY = Depends(HTTPBearer(auto_error=False, description="The key from a table's link."))


async def _server(request: Request) -> ServerState:
    server: ServerState = request.app.state.server
    return server


async def _holder(request: Request) -> Holder:
    holder: Holder = request.scope["holder"]
    return holder


TheServer = Annotated[ServerState, Depends(_server)]
TheHolder = Annotated[Holder, Depends(_holder)]


async def storyteller_only(holder: TheHolder) -> None:
    access.require_storyteller(holder)


async def _room(server: TheServer, holder: TheHolder, fight: Id) -> AsyncIterator[Room]:
    access.require_fight(server, holder, fight)
    async with server.room(fight) as room:
        yield room


async def _chronicle(server: TheServer, holder: TheHolder, chronicle: Id) -> AsyncIterator[Chronicle]:
    access.require_chronicle(holder, chronicle)
    async with server.chronicle_lock(chronicle):
        yield server.chronicle(chronicle)


# Each holds its table's lock for the whole request.
TheRoom = Annotated[Room, Depends(_room)]
TheChronicle = Annotated[Chronicle, Depends(_chronicle)]


async def _viewer(server: TheServer, holder: TheHolder, room: TheRoom, seat: Seat = "") -> Viewer:
    return access.viewer_in(server, holder, room.fight, seat)


TheViewer = Annotated[Viewer, Depends(_viewer)]
