"""The Storyteller's routes for running a fight."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Depends, Request, Response

import fracas
from fracas.api.arguments import seed_or_fresh
from fracas.api.fights import fight_to_forecast, start_live
from fracas.chronicle import scenes
from fracas.engine.combatant import DEAD
from fracas.engine.errors import StaleAnswer
from fracas.engine.shapes import Json
from fracas.play import corrections, edits, saves, stories
from fracas.play.fight import LiveFight
from fracas.play.save_shapes import SavedFight
from fracas.play.viewers import STORYTELLER
from fracas.store import keys, shelf
from fracas.web import bodies, catalogues, links, markdown, tasks
from fracas.web.access import KEY, Id, TheRoom, TheServer, storyteller_only
from fracas.web.jobs import in_thread
from fracas.web.loading import load
from fracas.web.replies import ANY_OBJECT, built_in_thread
from fracas.web.rooms import Room
from fracas.web.state import ServerState

router = APIRouter(
    prefix="/api/fights", tags=["The Storyteller's fights"], dependencies=[KEY, Depends(storyteller_only)]
)

MOST_PAST_TURNS = 20


class TimedChances(tasks.Chances):
    clock: int


class SeatLink(links.Link):
    seat: str


class Seats(links.Whereabouts):
    seats: list[SeatLink]


@router.post("", **ANY_OBJECT)
async def start(server: TheServer, body: bodies.NewFight) -> dict[str, int]:
    """Begin a fight. In a `chronicle`, it becomes the open scene."""
    if body.chronicle is not None:
        async with server.chronicle_lock(body.chronicle):
            chronicle = server.chronicle(body.chronicle)
            encounter = await load(server, body, with_settings=True)
            work = scenes.fight(
                server, chronicle, await in_thread(encounter.to_dict), seed_or_fresh(body.seed)
            )
            id = scenes.begin(server, chronicle, await in_thread(work))
        server.notify(chronicle.id)
        return {"id": id}
    fight = await in_thread(start_live, await load(server, body), body.seed)
    last = next(iter(server.fights.summaries(most=1)), None) if body.bring_phones else None
    id = server.fights.add(fight)
    if last is not None and last["over"]:
        players = {who.first_name() for who in fight.scene.combatants if who.profile.player}
        if seats := [seat for seat in server.keys.seats(last["id"]) if seat in players]:
            server.keys.move([*seats, ""], last["id"], id)
            server.notify()
    return {"id": id}


@router.delete("/{fight}", **ANY_OBJECT)
async def delete(server: TheServer, room: TheRoom) -> Json:
    """Delete a fight that belongs to no chronicle, and its seats' keys."""
    if room.chronicle is not None:
        raise StaleAnswer("this scene is part of a chronicle. Set it aside instead.")
    server.fights.delete(room.id)
    server.forget(room.id)
    return {}


@router.post("/{fight}/undo", **ANY_OBJECT)
async def undo(room: TheRoom, body: bodies.Undo) -> dict[str, int]:
    """Take back the last input from a person. With a `clock`, only if nothing has happened since."""
    return await _if_unchanged(room, body, lambda fight: fight.undo(body.keep_dice))


@router.post("/{fight}/redo", **ANY_OBJECT)
async def redo(room: TheRoom, body: bodies.Timed) -> dict[str, int]:
    """Put back what was undone."""
    return await _if_unchanged(room, body, LiveFight.redo)


@router.post("/{fight}/finish", **ANY_OBJECT)
async def finish(room: TheRoom, body: bodies.Timed) -> dict[str, int]:
    """Play the rest on autopilot, as one step."""
    return await _if_unchanged(room, body, LiveFight.finish)


@router.post("/{fight}/advice", **ANY_OBJECT)
async def follow_advice(room: TheRoom, body: bodies.Advice) -> dict[str, int]:
    """Follow the advice at several open prompts, as one step. If any is no longer open, nothing is done."""
    await room.change(lambda fight: fight.follow_advice(body.prompts))
    return {"clock": room.fight.head.clock}


@router.get("/{fight}/retarget", **ANY_OBJECT)
async def correctable(room: TheRoom) -> dict[str, list[corrections.Correctable]]:
    """The latest `answers` whose targets can be corrected."""
    return {"answers": await in_thread(corrections.correctable, room.fight)}


@router.post("/{fight}/retarget", **ANY_OBJECT)
async def retarget(room: TheRoom, body: bodies.Retarget) -> dict[str, int]:
    """Give an answer other targets, and play on from it with the same dice, as one step."""
    return await _if_unchanged(
        room, body, lambda fight: corrections.retarget(fight, body.answer, body.targets)
    )


async def _if_unchanged(room: Room, body: bodies.Timed, act: Callable[[LiveFight], object]) -> dict[str, int]:
    room.check_clock(body.clock)
    await room.change(act)
    return {"clock": room.fight.head.clock}


async def _position(server: ServerState, fight: int) -> tuple[int, SavedFight]:
    """With its clock. The table's lock is let go, so that play goes on while this is worked on."""
    async with server.room(fight) as room:
        position = await in_thread(lambda: saves.write_position(fight_to_forecast(fracas.Fight(room.fight))))
        return room.fight.head.clock, position


@router.post("/{fight}/odds", **ANY_OBJECT)
async def odds(
    server: TheServer, fight: Id, body: bodies.OddsQuery
) -> dict[str, list[tasks.AttackOdds | None]]:
    """The exact odds of some attacks, from where the fight stands."""
    attacks = [each.model_dump() for each in body.attacks]
    _, position = await _position(server, fight)
    return await server.runner.ask(fight, tasks.attack_odds, position, body.actor, attacks, body.defence)


@router.get("/{fight}/chances", **ANY_OBJECT)
async def chances(server: TheServer, fight: Id) -> TimedChances:
    """Each side's chance from where the fight stands."""
    clock, position = await _position(server, fight)
    found = await server.runner.ask(fight, tasks.chances, position)
    return {"clock": clock, **found}


@router.get("/{fight}/chances/past", include_in_schema=False)
async def past_chances(server: TheServer, fight: Id) -> dict[str, list[Json]]:
    """Each side's chance at the first question of each of the latest `turns`."""
    async with server.room(fight) as room:
        firsts = {
            move.checkpoint["scene"]["turn"]: move.serial
            for move, count in room.fight.journal.in_effect()
            if move.checkpoint is not None and count == len(move.records)
        }
        turns = sorted(firsts.items())[-MOST_PAST_TURNS:]
        due = {
            serial: await in_thread(saves.write_position, room.fight, serial)
            for _, serial in turns
            if serial not in room.past_chances
        }
    for serial, position in due.items():
        room.past_chances[serial] = (await server.runner.ask(fight, tasks.chances, position))["wins"]
    return {"turns": [{"turn": turn, "wins": room.past_chances[serial]} for turn, serial in turns]}


@router.post("/{fight}/plan", **ANY_OBJECT)
async def plan(server: TheServer, fight: Id, body: bodies.Planning) -> dict[str, int]:
    """Start a job that finds a side's best plan from where the fight stands. The edit `tactics` adopts it."""
    _, position = await _position(server, fight)
    work = partial(tasks.plan, position, body.model_dump())
    return {"id": server.runner.start(work)}


@router.get("/{fight}/seats", **ANY_OBJECT)
async def seats(request: Request, server: TheServer, room: TheRoom) -> Seats:
    """A link for each player's character, for anyone else who has been given one, and for the shared screen."""
    players = [who.first_name() for who in room.fight.scene.combatants if who.profile.player]
    where = links.whereabouts(request, server)
    everyone = [*dict.fromkeys(filter(None, [*players, *server.keys.seats(room.id)])), ""]
    with server.transaction():
        found = {seat: server.keys.of(keys.in_fight(room.id, seat)) for seat in everyone}

    def listed() -> list[SeatLink]:
        return [
            {"seat": room.name_of(seat), **links.link(where["address"], key)} for seat, key in found.items()
        ]

    return {**where, "seats": await in_thread(listed)}


@router.post("/{fight}/seats", **ANY_OBJECT)
async def replace_seat_key(server: TheServer, room: TheRoom, body: bodies.Seat) -> dict[str, str]:
    """Give a seat a new key. Its old one stops working at once. Whoever gets their first becomes a player."""
    who = edits.person_named(room.fight.scene, body.seat) if body.seat else None
    seat = who.first_name() if who else ""
    if who and not who.profile.player and seat not in server.keys.seats(room.id):
        await room.change(
            lambda fight: fight.edit("player", {"who": who.profile.name}, f"{who.profile.name}: gets a phone")
        )
    key = server.keys.replace(keys.in_fight(room.id, seat))
    room.notify()
    return {"key": key}


@router.post("/{fight}/keep", **ANY_OBJECT)
async def keep(server: TheServer, room: TheRoom, body: bodies.Keep) -> dict[str, list[str]]:
    """Put combatants among the saved characters. As they are, the `dead` are left out."""
    fight, people = fracas.Fight(room.fight), edits.people_named(room.fight.scene, body.who)
    dead = [who.profile.name for who in people if who.fate == DEAD and body.as_they_are]
    specs = {who.profile.name: who.profile.spec for who in people if who.profile.name not in dead}
    # Someone who joined late may have own powers on the shelf that this fight never had.
    shelved = {
        each["name"]: each["powers"]
        for each in server.shelf.all(shelf.CHARACTER)
        if each["rules"] == fight.rules
    }
    own = room.fight.encounter["powers"]
    items = await in_thread(
        lambda: [
            shelf.Item(
                name,
                fight.character(name, as_they_are=body.as_they_are),
                catalogues.powers_for(room.fight.ruleset, shelved.get(name, []) + own, [spec]),
                {"player": spec["player"]},
            )
            for name, spec in specs.items()
        ]
    )
    server.shelf.add(shelf.CHARACTER, fight.rules, items, body.replace)
    return {"kept": list(specs)} | ({"dead": dead} if dead else {})


@router.get("/{fight}/catalogue", **ANY_OBJECT)
async def fight_catalogue(room: TheRoom) -> catalogues.CatalogueView:
    """The powers, weapons and armour that a sheet may name in this fight."""
    return await in_thread(catalogues.describe, room.fight.ruleset, room.fight.encounter)


@router.get("/{fight}/export", **ANY_OBJECT)
async def export(room: TheRoom) -> Response:
    """The whole fight, as `fracas play` and `/api/uploads` read it."""
    return await built_in_thread(lambda: saves.write(room.fight))


@router.get("/{fight}/log", response_class=Response)
async def log(room: TheRoom) -> Response:
    """The story, as Markdown."""
    story = await in_thread(stories.story, room.fight, STORYTELLER)
    return Response(
        await in_thread(markdown.log, room.fight.encounter["name"], story), media_type="text/markdown"
    )
