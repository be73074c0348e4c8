"""Puts the routes together, and turns errors into answers."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from fracas.chronicle.access import Forbidden
from fracas.chronicle.draft import NoSuchCharacter
from fracas.engine.errors import FieldError, FracasError, StaleAnswer
from fracas.store.database import StorageError
from fracas.web import (
    character_routes,
    chronicle_routes,
    fight_routes,
    player_routes,
    replies,
    seat_routes,
    shelf_routes,
    sockets,
)
from fracas.web.guard import Guard, refusal
from fracas.web.state import ServerState

ABOUT = 'Send the key from a table\'s link as `Authorization: Bearer KEY`. A refusal is `{"error": ...}`.'
ROUTES = (
    seat_routes,
    sockets,
    fight_routes,
    shelf_routes,
    player_routes,
    chronicle_routes,
    character_routes,
)
STATUSES: dict[type[Exception], int] = {
    Forbidden: 403,
    NoSuchCharacter: 404,
    StaleAnswer: 409,
    StorageError: 507,
}


def create_app(server: ServerState) -> FastAPI:
    app = FastAPI(
        title="Fracas",
        version=version("fracas"),
        description=ABOUT,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": replies.Refusal}, 507: {"model": replies.Refusal}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.server = server
    for routes in ROUTES:
        app.include_router(routes.router)
    # The registry of some Windows machines calls these plain text, and browsers then refuse them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    for kind in (FracasError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, server=server)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, error.detail)
    if isinstance(error, RequestValidationError):
        return refusal(422, _explain(error))
    if isinstance(error, FieldError):
        return refusal(400, str(error), field=error.path, problem=error.problem)
    return refusal(STATUSES.get(type(error), 400), str(error))


def _explain(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid" or first["loc"] == ("body",):
        return "send a JSON object as the body, with `Content-Type: application/json`."
    return f"{'.'.join(str(part)[:40] for part in first['loc'])}: {first['msg']}"
