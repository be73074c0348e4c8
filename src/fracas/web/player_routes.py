"""The routes that any key to a chronicle may use. What each is sent comes from `chronicle.views` alone."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from fracas.api.arguments import seed_or_fresh
from fracas.chronicle import access, characters, rolls, views
from fracas.chronicle.sheets import sheets_of
from fracas.engine.errors import StaleAnswer
from fracas.engine.shapes import Json
from fracas.store.chronicles import Character
from fracas.web import chronicle_bodies as bodies
from fracas.web.access import KEY, Id, TheChronicle, TheHolder, TheServer
from fracas.web.jobs import in_thread
from fracas.web.replies import ANY_OBJECT
from fracas.web.reviews import sheet_layout

router = APIRouter(prefix="/api/chronicles/{chronicle}", tags=["Any key to a chronicle"], dependencies=[KEY])


async def _character(
    server: TheServer, holder: TheHolder, chronicle: TheChronicle, character: str
) -> Character:
    access.require_character(server, holder, character)
    return characters.find(server, chronicle, character)


TheCharacter = Annotated[Character, Depends(_character)]


@router.get("", **ANY_OBJECT)
async def chronicle_view(
    server: TheServer,
    holder: TheHolder,
    chronicle: TheChronicle,
    most: Annotated[int, Query(ge=1, le=10**6)] = 10,
) -> Json:
    """The chronicle as this key may see it. The Storyteller gets the latest `most` fights, encounters and entries."""
    if holder.is_storyteller:
        return views.for_storyteller(server, chronicle, most)
    return views.for_table(server, chronicle, holder, await server.open_scene(chronicle))


@router.get("/layout", include_in_schema=False)
async def chronicle_layout(chronicle: TheChronicle) -> Json:
    """How its ruleset sets out a sheet. Nothing in it comes from the chronicle."""
    return sheet_layout(sheets_of(chronicle).ruleset)


@router.get("/characters/{character}", **ANY_OBJECT)
async def character_view(holder: TheHolder, chronicle: TheChronicle, character: TheCharacter) -> Json:
    """A character whom this key plays: their `sheet`, `trackers` and `powers`, and the offer of a `roll`."""
    return views.character_shown(chronicle, character, holder)


@router.put("/characters/{character}/settings", **ANY_OBJECT)
async def change_settings(
    server: TheServer, chronicle: TheChronicle, character: TheCharacter, body: bodies.Settings
) -> Json:
    """Choose how they are asked, and whether their dice are real, from the next scene on."""
    character.settings["pilot"], character.settings["real_dice"] = body.pilot, body.real_dice
    characters.save(server, chronicle, character)
    server.notify(chronicle.id)
    return {}


@router.post("/characters/{character}/rolls", **ANY_OBJECT)
async def roll(
    server: TheServer, chronicle: TheChronicle, character: TheCharacter, body: bodies.Roll
) -> Json:
    """Roll from their sheet, unless they are in the open scene. Gives the ledger's entry."""
    rolls.refuse_if_in(await server.open_scene(chronicle), character)
    if body.revision not in (None, character.revision):
        raise StaleAnswer("that has been rolled already, or the sheet has changed. Look again first.")
    with server.drafting(chronicle) as draft:
        await in_thread(rolls.roll, draft, character.id, body.extras, seed_or_fresh(None))
    return views.entry_shown(draft.entry_ids[0], draft.entries[0])


@router.post("/characters/{character}/rolls/{id}/reroll", **ANY_OBJECT)
async def reroll(
    server: TheServer, chronicle: TheChronicle, character: TheCharacter, id: Id, body: bodies.Reroll
) -> Json:
    """Spend Willpower on some dice of their latest roll. Gives the entry that takes its place."""
    rolls.refuse_if_in(await server.open_scene(chronicle), character)
    with server.drafting(chronicle) as draft:
        await in_thread(rolls.reroll, draft, character.id, id, server.ledger.get(chronicle.id, id), body.dice)
    return views.entry_shown(draft.entry_ids[0], draft.entries[0])
