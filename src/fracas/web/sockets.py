"""The live connections: to a fight, and to a chronicle. The first message from the other end is its key."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect

from fracas.chronicle import access, views
from fracas.engine.shapes import Json
from fracas.play.viewers import Viewer
from fracas.store.keys import Holder
from fracas.web.access import Id
from fracas.web.rooms import Watcher
from fracas.web.state import Follower, ServerState

router = APIRouter(prefix="/api")

HEARTBEAT = 2.0
SILENCE = 8.0
KEY_REFUSED = 4401
NO_NEWS = "{}"


@router.websocket("/fights/{fight}/live")
async def live(socket: WebSocket, fight: Id, patches: bool = False, seat: str = "") -> None:
    server: ServerState = socket.app.state.server

    async def watch(key: str) -> None:
        def viewer() -> Viewer:
            holder = _holder(server, key)
            access.require_fight(server, holder, fight)
            return access.viewer_in(
                server, holder, (server.rooms.get(fight) or server.room(fight)).fight, seat
            )

        watcher, room = Watcher(viewer(), patches), server.room(fight)

        def news(is_stale: bool) -> str:
            if viewer() != watcher.viewer:
                raise access.Forbidden
            return room.news_for(watcher) if is_stale else NO_NEWS

        room.watchers.add(watcher)
        room.notify()
        try:
            await _push(socket, watcher.stale, news, lambda text: room.hear(watcher, text))
        finally:
            room.watchers.discard(watcher)
            room.notify()

    await _while_let_in(socket, watch)


@router.websocket("/chronicles/{chronicle}/live")
async def live_chronicle(socket: WebSocket, chronicle: Id) -> None:
    server: ServerState = socket.app.state.server

    async def follow(key: str) -> None:
        access.require_chronicle(_holder(server, key), chronicle)
        follower, sent = Follower(chronicle, _holder(server, key)), NO_NEWS

        def news(is_stale: bool) -> str:
            nonlocal sent
            _holder(server, key)
            if not is_stale:
                return NO_NEWS
            before, sent = sent, json.dumps(_state_for(server, follower))
            return NO_NEWS if sent == before else sent

        server.followers.add(follower)
        follower.stale.set()
        server.notify_storytellers(chronicle)
        try:
            await _push(socket, follower.stale, news, lambda text: None)
        finally:
            server.followers.discard(follower)
            server.notify_storytellers(chronicle)

    await _while_let_in(socket, follow)


def _state_for(server: ServerState, follower: Follower) -> Json:
    chronicle = server.chronicle(follower.chronicle)
    if follower.holder.is_storyteller:
        online = {each.holder.player for each in server.followers if each.chronicle == chronicle.id}
        return {"revision": chronicle.revision, "online": sorted(filter(None, online))}
    return views.for_table(server, chronicle, follower.holder, server.open_scene(chronicle))


def _holder(server: ServerState, key: str) -> Holder:
    holder = server.keys.holder(key)
    if holder is None:
        raise access.Forbidden
    return holder


async def _while_let_in(socket: WebSocket, serve: Callable[[str], Awaitable[None]]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError, KeyError):
        key = await asyncio.wait_for(socket.receive_text(), SILENCE)
        with suppress(HTTPException, access.Forbidden):
            await serve(key)
        await socket.close(KEY_REFUSED)


async def _push(
    socket: WebSocket, stale: asyncio.Event, news: Callable[[bool], str], hear: Callable[[str], None]
) -> None:
    """Until `news` raises. Either end that hears nothing for a while knows that it is cut off."""
    listening = asyncio.create_task(_listen(socket, stale, hear))
    try:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await stale.wait()
            if listening.done():
                raise WebSocketDisconnect
            text = news(stale.is_set())
            stale.clear()
            await socket.send_text(text)
    finally:
        listening.cancel()


async def _listen(socket: WebSocket, stale: asyncio.Event, hear: Callable[[str], None]) -> None:
    with suppress(TimeoutError):
        while (message := await asyncio.wait_for(socket.receive(), SILENCE))[
            "type"
        ] != "websocket.disconnect":
            hear(message.get("text") or "")
    stale.set()
