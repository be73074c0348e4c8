"""The live connections: to a fight, and to a chronicle. The first message from the other end is its key."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect

from fracas.chronicle import access, views
from fracas.engine.shapes import Json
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
        def holder() -> Holder:
            found = _holder(server, key)
            access.require_fight(server, found, fight)
            return found

        def check() -> None:
            if fight not in server.rooms or access.viewer_in(server, holder(), room.fight, seat) != viewer:
                raise access.Forbidden

        holder()
        async with server.room(fight) as room:
            viewer = access.viewer_in(server, holder(), room.fight, seat)
            watcher = Watcher(viewer, patches)
            room.watchers |= {watcher}
        room.notify()
        try:
            await _push(
                socket, watcher.stale, check, partial(room.news_for, watcher), partial(room.hear, watcher)
            )
        finally:
            room.watchers -= {watcher}
            room.notify()

    await _while_let_in(socket, watch)


@router.websocket("/chronicles/{chronicle}/live")
async def live_chronicle(socket: WebSocket, chronicle: Id) -> None:
    server: ServerState = socket.app.state.server

    async def follow(key: str) -> None:
        access.require_chronicle(_holder(server, key), chronicle)
        follower, sent = Follower(chronicle, _holder(server, key)), NO_NEWS

        async def news() -> str:
            nonlocal sent
            async with server.chronicle_lock(chronicle):
                follower.stale.clear()
                before, sent = sent, json.dumps(await _state_for(server, follower))
            return NO_NEWS if sent == before else sent

        server.followers.add(follower)
        follower.stale.set()
        server.notify_storytellers(chronicle)
        try:
            await _push(socket, follower.stale, partial(_holder, server, key), news, lambda text: None)
        finally:
            server.followers.discard(follower)
            server.notify_storytellers(chronicle)

    await _while_let_in(socket, follow)


async def _state_for(server: ServerState, follower: Follower) -> Json:
    chronicle = server.chronicle(follower.chronicle)
    if follower.holder.is_storyteller:
        online = {each.holder.player for each in server.followers if each.chronicle == chronicle.id}
        return {"revision": chronicle.revision, "online": sorted(filter(None, online))}
    return views.for_table(server, chronicle, follower.holder, await server.open_scene(chronicle))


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
    socket: WebSocket,
    stale: asyncio.Event,
    check: Callable[[], object],
    news: Callable[[], Awaitable[str]],
    hear: Callable[[str], None],
) -> None:
    """Until `check` raises. Either end that hears nothing for a while knows that it is cut off."""

    async def next_news() -> str:
        await stale.wait()
        # A thread that has begun cannot be stopped, so whoever waits for it must keep the lock.
        return await asyncio.shield(news())

    listening, coming = asyncio.create_task(_listen(socket, hear)), asyncio.create_task(next_news())
    try:
        while True:
            await asyncio.wait([listening, coming], timeout=HEARTBEAT, return_when=asyncio.FIRST_COMPLETED)
            if listening.done():
                raise WebSocketDisconnect
            check()
            if coming.done():
                await socket.send_text(coming.result())
                coming = asyncio.create_task(next_news())
            else:
                await socket.send_text(NO_NEWS)
    finally:
        listening.cancel()
        coming.cancel()


async def _listen(socket: WebSocket, hear: Callable[[str], None]) -> None:
    with suppress(TimeoutError):
        while (message := await asyncio.wait_for(socket.receive(), SILENCE))[
            "type"
        ] != "websocket.disconnect":
            hear(message.get("text") or "")
