"""The Storyteller's routes for a chronicle's characters and players."""

from fastapi import APIRouter, Depends, HTTPException, Request

from fracas.chronicle import archive, characters, encounters
from fracas.chronicle.draft import Draft
from fracas.chronicle.sheets import is_active
from fracas.engine.errors import FieldError, StaleAnswer
from fracas.engine.shapes import Json, SheetData
from fracas.store import keys
from fracas.store.chronicles import Chronicle
from fracas.web import chronicle_bodies as bodies
from fracas.web import links
from fracas.web.access import KEY, Id, TheChronicle, TheServer, storyteller_only
from fracas.web.jobs import in_thread
from fracas.web.replies import ANY_OBJECT
from fracas.web.state import ServerState

router = APIRouter(
    prefix="/api/chronicles/{chronicle}",
    tags=["The Storyteller's chronicles"],
    dependencies=[KEY, Depends(storyteller_only)],
)


class PlayersLink(links.Link):
    """With no `player`, the shared screen's."""

    player: int | None
    name: str


class Links(links.Whereabouts):
    links: list[PlayersLink]


@router.get("/characters", **ANY_OBJECT)
async def cast(server: TheServer, chronicle: TheChronicle) -> dict[str, list[SheetData]]:
    """The `characters` who are neither dead nor retired, as entries for an encounter."""
    return {
        "characters": [
            encounters.entry_of(each)
            for each in server.chronicles.characters(chronicle.id)
            if is_active(each)
        ]
    }


def _arrivals(body: bodies.Arrivals) -> list[characters.Arrival]:
    return [characters.Arrival(**each.model_dump()) for each in body.characters]


@router.post("/characters", **ANY_OBJECT)
async def bring_in(server: TheServer, chronicle: TheChronicle, body: bodies.Arrivals) -> dict[str, list[str]]:
    """Add characters, or update some from new sheets, and give their `ids`. An unsettled namesake is a 409."""
    with server.drafting(chronicle) as draft:
        return {
            "ids": await in_thread(
                characters.bring_in, draft, _arrivals(body), body.powers, server.ledger.history(chronicle.id)
            )
        }


@router.post("/preview", **ANY_OBJECT)
async def preview(
    server: TheServer, chronicle: TheChronicle, body: bodies.Arrivals
) -> dict[str, list[characters.Preview]]:
    """For each of these `characters`, any namesake whom it `updates`, and the `changes` that this would make."""
    draft = Draft(server, chronicle)
    return {
        "characters": await in_thread(
            characters.preview, draft, _arrivals(body), body.powers, server.ledger.history(chronicle.id)
        )
    }


@router.put("/characters/{character}", **ANY_OBJECT)
async def change_character(
    server: TheServer, chronicle: TheChronicle, character: str, body: bodies.ChangedCharacter
) -> dict[str, list[str]]:
    """Edit, retire or restore a character, or give them to a player. Gives the sheet's `changes` in words."""
    with server.drafting(chronicle) as draft:
        found, said = draft.character(character), []
        if body.sheet is not None:
            said = (await in_thread(characters.edit, draft, character, body.sheet, body.was))["said"]
        if body.player is not None and not _has_player(server, chronicle, body.player):
            raise FieldError(("player",), "this chronicle has no such player.")
        found.retired = found.retired if body.retired is None else body.retired
        found.player = body.player if "player" in body.model_fields_set else found.player
        draft.changed.add(character)
    return {"changes": said}


@router.post("/players", **ANY_OBJECT)
async def add_player(server: TheServer, chronicle: TheChronicle, body: bodies.Named) -> dict[str, int]:
    """Add a player, who holds nobody yet."""
    with server.transaction():
        id = server.chronicles.add_player(chronicle.id, archive.NAME.read(body.name, ("name",)))
        server.chronicles.save(chronicle)
    server.notify(chronicle.id)
    return {"id": id}


@router.put("/players/{id}", **ANY_OBJECT)
async def rename_player(server: TheServer, chronicle: TheChronicle, id: Id, body: bodies.Named) -> Json:
    """Rename a player."""
    _check_player(server, chronicle, id)
    with server.transaction():
        server.chronicles.rename_player(id, archive.NAME.read(body.name, ("name",)))
        server.chronicles.save(chronicle)
    server.notify(chronicle.id)
    return {}


@router.delete("/players/{id}", **ANY_OBJECT)
async def remove_player(server: TheServer, chronicle: TheChronicle, id: Id) -> Json:
    """Remove a player who holds nobody but the retired, and their key."""
    _check_player(server, chronicle, id)
    if server.chronicles.held_by(id):
        raise StaleAnswer("give their characters to someone else, or retire them, first.")
    with server.transaction():
        server.chronicles.delete_player(id)
        server.chronicles.save(chronicle)
    server.notify(chronicle.id)
    return {}


def _has_player(server: ServerState, chronicle: Chronicle, id: int) -> bool:
    return any(each["id"] == id for each in server.chronicles.players(chronicle.id))


def _check_player(server: ServerState, chronicle: Chronicle, id: int) -> None:
    if not _has_player(server, chronicle, id):
        raise HTTPException(404, "this chronicle has no such player.")


@router.get("/links", **ANY_OBJECT)
async def players_links(request: Request, server: TheServer, chronicle: TheChronicle) -> Links:
    """A link for each player and for the shared screen. Each is good for the whole chronicle."""
    where = links.whereabouts(request, server)
    names: dict[int | None, str] = {
        each["id"]: each["name"] for each in server.chronicles.players(chronicle.id)
    }
    with server.transaction():
        found = {player: server.keys.of(keys.in_chronicle(chronicle.id, player)) for player in [*names, None]}

    def listed() -> list[PlayersLink]:
        return [
            {"player": player, "name": names.get(player, ""), **links.link(where["address"], key)}
            for player, key in found.items()
        ]

    return {**where, "links": await in_thread(listed)}


@router.post("/links", **ANY_OBJECT)
async def replace_players_key(
    server: TheServer, chronicle: TheChronicle, body: bodies.Whose
) -> dict[str, str]:
    """Give a player or the shared screen a new key. The old one stops working at once."""
    if body.player is not None:
        _check_player(server, chronicle, body.player)
    key = server.keys.replace(keys.in_chronicle(chronicle.id, body.player))
    server.notify(chronicle.id)
    return {"key": key}
