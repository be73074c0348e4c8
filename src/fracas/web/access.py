"""Who is asking, as the routes need to know it."""

from typing import Annotated

from fastapi import Depends, HTTPException, Path, Request
from fastapi.security import HTTPBearer

from fracas.play.viewers import Viewer
from fracas.store.keys import Holder
from fracas.web.rooms import Room
from fracas.web.state import ServerState

Id = Annotated[int, Path(ge=0, lt=2**62)]
# The guard does the checking. This only tells OpenAPI about it.
KEY = Depends(HTTPBearer(auto_error=False, description="The key from a table's link."))


async def _server(request: Request) -> ServerState:
    server: ServerState = request.app.state.server
    return server


def viewer_of(holder: Holder) -> Viewer:
    return Viewer(holder.fight is None, holder.seat)


async def storyteller_only(request: Request) -> None:
    if request.scope["holder"] != Holder():
        raise HTTPException(403, "only the Storyteller may do that.")


async def _viewer(request: Request, fight: Id) -> Viewer:
    holder: Holder = request.scope["holder"]
    if holder.fight not in (None, fight):
        raise HTTPException(403, "that key is for another fight.")
    return viewer_of(holder)


TheServer = Annotated[ServerState, Depends(_server)]
TheViewer = Annotated[Viewer, Depends(_viewer)]


async def _room(server: TheServer, viewer: TheViewer, fight: Id) -> Room:
    return server.room(fight)


TheRoom = Annotated[Room, Depends(_room)]
