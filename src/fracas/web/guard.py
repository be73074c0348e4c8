"""What every request passes through first: its host, its origin, its key and its size."""

import json
import re

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.files.encounters import SAVE_MEGABYTES
from fracas.files.text import MEGABYTE
from fracas.store.keys import Holder
from fracas.web.state import ServerState

STORYTELLERS_BODY = 4 * MEGABYTE
PLAYERS_BODY = 16 * 1024
LIVE = re.compile(r"/api/(fights|chronicles)/[0-9]{1,18}/live")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def refusal(status: int, error: str, **more: object) -> Response:
    return Response(json.dumps({"error": error, **more}), status, media_type="application/json")


class Guard:
    def __init__(self, app: ASGIApp, server: ServerState) -> None:
        self.app = app
        self.server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        foreign = not self.server.reach.admits(headers.get("host", ""), headers.get("origin"))
        if scope["type"] == "websocket":
            refused = foreign or not LIVE.fullmatch(scope["path"])
            return await (send({"type": "websocket.close"}) if refused else self.app(scope, receive, send))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        scheme, _, key = headers.get("authorization", "").partition(" ")
        holder = self.server.keys.holder(key) if scheme.casefold() == "bearer" else None
        answer: ASGIApp = self.app
        if foreign:
            answer = refusal(403, "this table answers only to its own address.")
        elif scope["path"].startswith("/api/") and holder is None:
            answer = refusal(
                401, "this link's key is missing or has been replaced. Ask the Storyteller for a new one."
            )
            answer.headers["WWW-Authenticate"] = "Bearer"
        scope["holder"] = holder
        return await answer(scope, _limited(receive, _largest(scope["path"], holder)), send_with_headers)


def _largest(path: str, holder: Holder | None) -> int:
    if holder is None or not holder.is_storyteller:
        return PLAYERS_BODY
    return SAVE_MEGABYTES * MEGABYTE if path == "/api/uploads" else STORYTELLERS_BODY


def _limited(receive: Receive, most: int) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise HTTPException(413, f"that is larger than the limit of {most // 1024:,} KB.")
        return message

    return counted
