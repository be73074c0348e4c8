"""Who is asking, as the routes need to know it. `chronicle.access` says what each may do."""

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


async def _room(server: TheServer, holder: TheHolder, fight: Id) -> Room:
    access.require_fight(server, holder, fight)
    return server.room(fight)


async def _chronicle(server: TheServer, holder: TheHolder, chronicle: Id) -> Chronicle:
    access.require_chronicle(holder, chronicle)
    return server.chronicle(chronicle)


TheRoom = Annotated[Room, Depends(_room)]
TheChronicle = Annotated[Chronicle, Depends(_chronicle)]


async def _viewer(server: TheServer, holder: TheHolder, room: TheRoom, seat: Seat = "") -> Viewer:
    return access.viewer_in(server, holder, room.fight, seat)


TheViewer = Annotated[Viewer, Depends(_viewer)]
