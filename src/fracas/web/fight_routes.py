"""The Storyteller's routes for running a fight."""

from collections.abc import Callable
from typing import TypedDict

import segno
from fastapi import APIRouter, Depends, Request, Response

import fracas
from fracas.api.fights import start_live
from fracas.engine.errors import StaleAnswer
from fracas.engine.shapes import Json
from fracas.play import edits, saves, views
from fracas.play.fight import LiveFight
from fracas.play.save_shapes import SavedFight
from fracas.play.viewers import STORYTELLER
from fracas.store import shelf
from fracas.store.keys import Holder
from fracas.web import bodies, catalogues, markdown, network, tasks
from fracas.web.access import KEY, Id, TheRoom, TheServer, storyteller_only
from fracas.web.replies import ANY_OBJECT
from fracas.web.rooms import Room
from fracas.web.shelf_routes import load

router = APIRouter(
    prefix="/api/fights", tags=["The Storyteller's fights"], dependencies=[KEY, Depends(storyteller_only)]
)


class TimedChances(tasks.Chances):
    clock: int


class SeatLink(TypedDict):
    seat: str
    key: str
    link: str
    qr: str


class Seats(TypedDict):
    seats: list[SeatLink]
    lan: bool


@router.post("", **ANY_OBJECT)
async def start(server: TheServer, body: bodies.NewFight) -> dict[str, int]:
    """Begin a fight."""
    return {"id": server.fights.add(start_live(load(body.encounter), body.seed))}


@router.delete("/{fight}", **ANY_OBJECT)
async def delete(server: TheServer, fight: Id) -> Json:
    """Delete a fight, and its seats' keys."""
    server.delete(fight)
    return {}


@router.post("/{fight}/undo", **ANY_OBJECT)
async def undo(room: TheRoom, body: bodies.Undo) -> dict[str, int]:
    """Take back the last input from a person. With a `clock`, only if nothing has happened since."""
    return _if_unchanged(room, body, lambda fight: fight.undo(body.keep_dice))


@router.post("/{fight}/redo", **ANY_OBJECT)
async def redo(room: TheRoom, body: bodies.Timed) -> dict[str, int]:
    """Put back what was undone."""
    return _if_unchanged(room, body, LiveFight.redo)


@router.post("/{fight}/finish", **ANY_OBJECT)
async def finish(room: TheRoom, body: bodies.Timed) -> dict[str, int]:
    """Play the rest on autopilot, as one step."""
    return _if_unchanged(room, body, LiveFight.finish)


def _if_unchanged(room: Room, body: bodies.Timed, act: Callable[[LiveFight], object]) -> dict[str, int]:
    if body.clock not in (None, room.fight.head.clock):
        raise StaleAnswer("the fight has moved on. Look again first.")
    room.change(act)
    return {"clock": room.fight.head.clock}


@router.post("/{fight}/odds", **ANY_OBJECT)
async def odds(
    server: TheServer, room: TheRoom, body: bodies.OddsQuery
) -> dict[str, list[tasks.AttackOdds | None]]:
    """The exact odds of some attacks, from where the fight stands."""
    attacks = [each.model_dump() for each in body.attacks]
    return await server.runner.ask(
        "odds", tasks.attack_odds, saves.write_position(room.fight), body.actor, attacks, body.defence
    )


@router.get("/{fight}/chances", **ANY_OBJECT)
async def chances(server: TheServer, room: TheRoom) -> TimedChances:
    """Each side's chance from where the fight stands."""
    clock = room.fight.head.clock
    found = await server.runner.ask("chances", tasks.chances, saves.write_position(room.fight))
    return {"clock": clock, **found}


@router.get("/{fight}/seats", **ANY_OBJECT)
async def seats(request: Request, server: TheServer, room: TheRoom) -> Seats:
    """A link for each player's character, for anyone else who has been given one, and for the shared screen."""
    players = [who.first_name() for who in room.fight.scene.combatants if who.profile.player]
    address = network.address_for_phones(request.url.hostname or "", request.url.port or 80, server.lan)
    links: list[SeatLink] = []
    for seat in [*dict.fromkeys(filter(None, [*players, *server.keys.seats(room.id)])), ""]:
        key = server.keys.of(Holder(room.id, seat))
        link = f"{address}/#key={key}"
        links.append(
            {
                "seat": room.name_of(seat),
                "key": key,
                "link": link,
                "qr": segno.make(link).svg_data_uri(light="#fff", scale=4),
            }
        )
    return {"seats": links, "lan": server.lan}


@router.post("/{fight}/seats", **ANY_OBJECT)
async def replace_seat_key(server: TheServer, room: TheRoom, body: bodies.Seat) -> dict[str, str]:
    """Give a seat a new key. Its old one stops working at once."""
    seat = body.seat and edits.person_named(room.fight.scene, body.seat).first_name()
    key = server.keys.replace(Holder(room.id, seat))
    room.notify()
    return {"key": key}


@router.post("/{fight}/keep", **ANY_OBJECT)
async def keep(server: TheServer, room: TheRoom, body: bodies.Keep) -> dict[str, list[str]]:
    """Put combatants among the saved characters, in place of any of the same name."""
    fight = fracas.Fight(room.fight)
    specs = {who.profile.name: who.profile.spec for who in edits.people_named(room.fight.scene, body.who)}
    sheets = {name: fight.character(name, as_they_are=body.as_they_are) for name in specs}
    # Someone who joined late may have own powers on the shelf that this fight never had.
    shelved = {
        each["name"]: each["powers"]
        for each in server.shelf.all(shelf.CHARACTER)
        if each["rules"] == fight.rules
    }
    own = room.fight.encounter["powers"]
    powers = {
        name: catalogues.powers_for(room.fight.ruleset, shelved.get(name, []) + own, [spec])
        for name, spec in specs.items()
    }
    server.shelf.add(shelf.CHARACTER, fight.rules, sheets, powers)
    return {"kept": list(specs)}


@router.get("/{fight}/catalogue", **ANY_OBJECT)
async def fight_catalogue(room: TheRoom) -> catalogues.CatalogueView:
    """The powers, weapons and armour that a sheet may name in this fight."""
    return catalogues.describe(room.fight.ruleset, room.fight.encounter)


@router.get("/{fight}/export", **ANY_OBJECT)
async def export(room: TheRoom) -> SavedFight:
    """The whole fight, as `fracas play` and `/api/uploads` read it."""
    return saves.write(room.fight)


@router.get("/{fight}/log", response_class=Response)
async def log(room: TheRoom) -> Response:
    """The story, as Markdown."""
    story = views.story(room.fight, STORYTELLER)
    return Response(markdown.log(room.fight.encounter["name"], story), media_type="text/markdown")
