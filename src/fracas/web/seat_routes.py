"""The routes that any key to a fight may use. What each is sent comes from `play.views` alone."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, WebSocket, WebSocketDisconnect

from fracas.engine.combatant import Combatant, Spec
from fracas.engine.errors import StaleAnswer, find
from fracas.play import views
from fracas.play.answers import read_action
from fracas.play.views import Viewer
from fracas.web import bodies
from fracas.web.access import KEY, Id, TheRoom, TheViewer, viewer_of
from fracas.web.rooms import Room, Watcher
from fracas.web.tables import Tables

router = APIRouter(prefix="/api", tags=["Any key"], dependencies=[KEY])
sockets = APIRouter(prefix="/api")

HEARTBEAT = 2.0
SILENCE = 8.0
KEY_REFUSED = 4401


@router.get("/me")
async def me(request: Request) -> Spec:
    """Whose key this is."""
    holder = request.scope["holder"]
    return {"storyteller": holder.fight is None, "fight": holder.fight, "seat": holder.seat}


@router.get("/fights/{fight}")
async def view(room: TheRoom, viewer: TheViewer) -> Spec:
    """The fight as this key may see it. A WebSocket at `/live`, once sent the key, pushes each part that changes."""
    return room.view(viewer)


@router.get("/fights/{fight}/story")
async def story(room: TheRoom, viewer: TheViewer) -> Spec:
    """The whole story, of which a view holds only the end."""
    return {"story": views.story(room.fight, viewer)}


@router.get("/fights/{fight}/details")
async def details(room: TheRoom, viewer: TheViewer, who: str) -> Spec:
    """The sheet of a combatant whom this key plays, and what can be called for them."""
    return views.details(room.fight, viewer, _played(room, viewer, who))


@router.post("/fights/{fight}/answers")
async def answer(room: TheRoom, viewer: TheViewer, body: bodies.Answer) -> Spec:
    """Answer an open prompt. A late or repeated answer is a 409, and changes nothing."""
    prompt = room.fight.prompt(body.prompt)
    if not viewer.plays(prompt.seat):
        raise StaleAnswer
    room.change(lambda fight: fight.answer(body.prompt, body.model_dump(), viewer.sees))
    return {"clock": room.fight.head.clock}


@router.post("/fights/{fight}/edits")
async def edit(room: TheRoom, viewer: TheViewer, body: bodies.Edit) -> Spec:
    """Overrule anything. A player may only leave standing answers, use real dice, and make their own calls."""
    if not viewer.storyteller:
        _check_own_edit(room, viewer, body)
    request = None if body.clock is None else (viewer, body.model_dump_json())
    room.change(lambda fight: fight.edit(body.edit, body.details), request)
    return {"clock": room.fight.head.clock}


def _check_own_edit(room: Room, viewer: Viewer, body: bodies.Edit) -> None:
    who = _played(room, viewer, str(body.details.get("who")))
    values = body.details.get("values")
    rest = set(body.details) - {"who"}
    if body.edit == "call" and rest <= set(bodies.Choice.model_fields):
        read_action(
            body.details,
            [offer for offer in room.fight.scene.calls(who, False) if offer.is_open()],
            viewer.sees,
        )
    elif body.edit == "always" and rest <= {"question", "action", "item"}:
        return
    elif not (
        body.edit == "set" and rest == {"values"} and isinstance(values, dict) and [*values] == ["real_dice"]
    ):
        raise HTTPException(403, "only the Storyteller may do that.")


def _played(room: Room, viewer: Viewer, name: str) -> Combatant:
    cast: dict[str, Combatant] = {
        who.profile.name: who for who in room.fight.scene.combatants if viewer.plays(who)
    }
    found = find(name, cast)
    if found is None:
        raise HTTPException(403, "this key plays nobody of that name.")
    return cast[found]


@sockets.websocket("/fights/{fight}/live")
async def live(socket: WebSocket, fight: Id) -> None:
    tables: Tables = socket.app.state.tables
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError, KeyError):
        key = await asyncio.wait_for(socket.receive_text(), SILENCE)
        holder = tables.keys.holder(key)
        if holder is not None and holder.fight in (None, fight):
            with suppress(HTTPException):
                await _watch(socket, tables, tables.room(fight), Watcher(viewer_of(holder), key))
        await socket.close(KEY_REFUSED)


async def _watch(socket: WebSocket, tables: Tables, room: Room, watcher: Watcher) -> None:
    """Push news until the key is no longer good. Either end that hears nothing for a while knows that it is cut off."""
    room.watchers.add(watcher)
    room.stir()
    listening = asyncio.create_task(_listen(socket, watcher))
    try:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await watcher.stale.wait()
            if listening.done():
                raise WebSocketDisconnect
            if tables.keys.holder(watcher.key) is None or room.id not in tables.rooms:
                return
            news = room.news_for(watcher) if watcher.stale.is_set() else "{}"
            watcher.stale.clear()
            await socket.send_text(news)
    finally:
        listening.cancel()
        room.watchers.discard(watcher)
        room.stir()


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(TimeoutError):
        while (await asyncio.wait_for(socket.receive(), SILENCE))["type"] != "websocket.disconnect":
            pass
    watcher.stale.set()
