"""The Storyteller's routes for a chronicle: its rules, its scenes, its ledger and its files."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from fracas.api.arguments import seed_or_fresh
from fracas.chronicle import archive, encounters, ledger, scenes, story, views
from fracas.chronicle.sheets import PLAYERS_SIDE
from fracas.engine import schema
from fracas.engine.errors import FracasError
from fracas.engine.shapes import Json
from fracas.rules import find_ruleset
from fracas.store import shelf
from fracas.store.chronicles import Chronicle
from fracas.web import chronicle_bodies as bodies
from fracas.web import markdown
from fracas.web.access import KEY, Id, TheChronicle, TheRoom, TheServer, storyteller_only
from fracas.web.bodies import Timed
from fracas.web.jobs import in_thread
from fracas.web.replies import ANY_OBJECT, built_in_thread
from fracas.web.rooms import Room
from fracas.web.state import ServerState

router = APIRouter(
    prefix="/api", tags=["The Storyteller's chronicles"], dependencies=[KEY, Depends(storyteller_only)]
)


@router.get("/home", include_in_schema=False)
async def front_page(server: TheServer, most: Annotated[int, Query(ge=1, le=10**6)] = 10) -> Json:
    return views.front_page(server, most)


@router.get("/chronicles", **ANY_OBJECT)
async def chronicles(server: TheServer) -> dict[str, list[Json]]:
    """All the `chronicles`, the latest first."""
    return {"chronicles": views.listing(server)}


@router.post("/chronicles", **ANY_OBJECT)
async def start_chronicle(server: TheServer, body: bodies.NewChronicle) -> dict[str, int]:
    """Begin a chronicle."""
    ruleset = find_ruleset(body.rules, ("rules",))
    house = await in_thread(schema.read_house_rules, body.house, ruleset)
    return {"id": server.chronicles.add(ruleset.name, archive.NAME.read(body.name, ("name",)), house).id}


@router.put("/chronicles/{chronicle}", **ANY_OBJECT)
async def change_chronicle(server: TheServer, chronicle: TheChronicle, body: bodies.ChangedChronicle) -> Json:
    """Rename it, or replace its house rules. A scene that is open keeps those with which it began."""
    with server.drafting(chronicle) as draft:
        if body.name is not None:
            chronicle.name = archive.NAME.read(body.name, ("name",))
        if body.house is not None:
            house = await in_thread(schema.read_house_rules, body.house, find_ruleset(chronicle.rules))
            await in_thread(ledger.change_house, draft, house)
    return {}


@router.delete("/chronicles/{chronicle}", **ANY_OBJECT)
async def delete_chronicle(server: TheServer, chronicle: TheChronicle) -> Json:
    """Delete it, with its characters, encounters, scenes and keys."""
    server.chronicles.delete(chronicle.id)
    for id in [room.id for room in server.rooms.values() if room.chronicle == chronicle.id]:
        server.forget(id)
    server.notify(chronicle.id)
    return {}


@router.post("/chronicles/{chronicle}/encounters", **ANY_OBJECT)
async def prepare_encounter(
    server: TheServer, chronicle: TheChronicle, body: bodies.NewEncounter
) -> dict[str, int]:
    """Store an encounter, finished or not, for `/shelf/encounter/{id}`. With no `body`, it has just the coterie."""
    name = (
        encounters.free_name(server, chronicle)
        if body.name is None
        else archive.NAME.read(body.name, ("name",))
    )
    usual = {
        "version": schema.VERSION,
        "rules": chronicle.rules,
        "name": name,
        "combatants": encounters.coterie(server, chronicle),
    }
    layout: Json = (
        {} if body.body else {"sides": [{"name": side, "settings": {}} for side in (PLAYERS_SIDE, "foes")]}
    )
    with server.transaction():
        id = server.shelf.add(
            shelf.ENCOUNTER,
            chronicle.rules,
            [shelf.Item(name, body.body or usual, [], layout)],
            chronicle=chronicle.id,
        )
        server.chronicles.save(chronicle)
    server.notify(chronicle.id)
    return {"id": id}


@router.post("/chronicles/{chronicle}/nights", **ANY_OBJECT)
async def pass_nights(server: TheServer, chronicle: TheChronicle, body: bodies.Nights) -> dict[str, int]:
    """Open a scene in which nights pass, and give its `id`. It is played as a fight is, and then committed."""
    work = scenes.nights(
        server, chronicle, body.nights, body.flags, body.played, body.who, seed_or_fresh(body.seed)
    )
    id = scenes.begin(server, chronicle, await in_thread(work))
    server.notify(chronicle.id)
    return {"id": id}


def _chronicle_of(server: ServerState, room: Room, body: Timed) -> Chronicle:
    if room.chronicle is None:
        raise FracasError("this fight belongs to no chronicle.")
    room.check_clock(body.clock)
    return server.chronicle(room.chronicle)


@router.post("/fights/{fight}/aftermath", **ANY_OBJECT)
async def open_aftermath(server: TheServer, room: TheRoom, body: bodies.Aftermath) -> dict[str, int]:
    """Close a chronicle's fight that is over, and give the `id` of its aftermath, which is played as a fight is."""
    chronicle = _chronicle_of(server, room, body)
    work = scenes.aftermath(server, chronicle, room.id, room.fight, seed_or_fresh(body.seed))
    id = scenes.begin(server, chronicle, await in_thread(work), room.id)
    server.notify(chronicle.id)
    return {"id": id}


@router.post("/fights/{fight}/commit", **ANY_OBJECT)
async def commit(server: TheServer, room: TheRoom, body: Timed) -> dict[str, int]:
    """Write an aftermath or some nights to the characters, and give the ledger's `entry`. A repeat is a 409."""
    with server.drafting(_chronicle_of(server, room, body)) as draft:
        await in_thread(scenes.commit, draft, room.id, room.fight)
    return {"entry": draft.entry_ids[0]}


@router.post("/fights/{fight}/set-aside", **ANY_OBJECT)
async def set_aside(server: TheServer, room: TheRoom, body: Timed) -> dict[str, int | None]:
    """Close a chronicle's scene with no effect. An aftermath is deleted, and its fight is the open `scene` again."""
    chronicle = _chronicle_of(server, room, body)
    scenes.set_aside(server, chronicle, room.id, room.fight)
    if chronicle.scene is not None:
        server.forget(room.id)
    server.notify(chronicle.id)
    return {"scene": chronicle.scene}


@router.delete("/chronicles/{chronicle}/ledger/{id}", **ANY_OBJECT)
async def take_back(server: TheServer, chronicle: TheChronicle, id: Id) -> dict[str, int | None]:
    """Undo an entry of the ledger. Any scene that it closed is the open `scene` again."""
    with server.drafting(chronicle) as draft:
        await in_thread(ledger.take_back, draft, id, ledger.free_to_take_back(server, chronicle, id))
    return {"scene": chronicle.scene}


@router.get("/chronicles/{chronicle}/export", response_class=Response)
async def export_chronicle(server: TheServer, chronicle: TheChronicle) -> Response:
    """The whole chronicle, without its keys, as `/api/uploads` reads it."""
    whole = await _archive(server, chronicle)
    return await built_in_thread(lambda: whole)


async def _archive(server: ServerState, chronicle: Chronicle) -> archive.Archive:
    """Other tables are served between one scene and the next."""
    saved = {}
    for id, _, _ in server.fights.scenes_of(chronicle.id):
        saved[id] = {**(server.fights.saved(id) or {})}
        await asyncio.sleep(0)
    return archive.write(server, chronicle, saved)


@router.get("/chronicles/{chronicle}/story", response_class=Response)
async def chronicle_story(server: TheServer, chronicle: TheChronicle) -> Response:
    """Its whole story, secrets included, as Markdown."""
    parts = story.parts(await _archive(server, chronicle))
    return Response(await in_thread(markdown.chronicle, chronicle.name, parts), media_type="text/markdown")
