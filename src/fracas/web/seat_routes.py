"""The routes that any key to a fight may use. What each is sent comes from `play.views` alone."""

from typing import TypedDict

from fastapi import APIRouter, HTTPException, Response

from fracas.chronicle import access, scenes
from fracas.engine.combatant import BRIEF, MANUAL, Combatant
from fracas.engine.errors import FracasError, StaleAnswer, find
from fracas.engine.shapes import Json
from fracas.play import stories, views
from fracas.play.answers import read_action, write_action
from fracas.play.fight import LiveFight
from fracas.play.records import EditRecord
from fracas.play.screens import questions
from fracas.play.view_shapes import Details
from fracas.play.viewers import Viewer
from fracas.web import bodies, replies
from fracas.web.access import KEY, TheHolder, TheRoom, TheServer, TheViewer
from fracas.web.jobs import in_thread
from fracas.web.replies import ANY_OBJECT, built_in_thread, described
from fracas.web.reviews import sheet_layout
from fracas.web.rooms import Room

router = APIRouter(prefix="/api", tags=["Any key"], dependencies=[KEY])


class KeyHolder(TypedDict):
    storyteller: bool
    role: str
    chronicle: int | None
    fight: int | None
    seat: str


@router.get("/me", **described(replies.Me))
async def me(server: TheServer, holder: TheHolder) -> KeyHolder:
    """Whose key this is."""
    fight, seat = access.fight_of(server, holder), holder.seat
    if holder.player is not None and fight is not None:
        async with server.room(fight) as room:
            seats = access.seats_in(server, holder, room.fight)
        fight, seat = (fight, seats[0]) if seats else (None, "")
    return {
        "storyteller": holder.is_storyteller,
        "role": holder.role,
        "chronicle": holder.chronicle,
        "fight": fight,
        "seat": seat,
    }


@router.get("/fights/{fight}", **described(replies.View))
async def view(room: TheRoom, viewer: TheViewer) -> Response:
    """The fight as this key may see it. A WebSocket at `/live`, once sent the key, pushes each part that changes."""
    return await built_in_thread(lambda: room.view(viewer))


@router.get("/fights/{fight}/story", **described(replies.Story))
async def story(room: TheRoom, viewer: TheViewer) -> Response:
    """The whole story, of which a view holds only the end."""
    return await built_in_thread(lambda: {"story": stories.story(room.fight, viewer)})


@router.get("/fights/{fight}/details", **ANY_OBJECT)
async def details(room: TheRoom, viewer: TheViewer, who: str) -> Details:
    """The sheet of a combatant whom this key plays, and what can be called for them."""
    return await in_thread(views.details, room.fight, viewer, _played(room, viewer, who))


@router.get("/fights/{fight}/sheet", include_in_schema=False)
async def sheet(room: TheRoom, viewer: TheViewer, who: str) -> Json:
    """The `details`, as a page draws them. The Storyteller also learns whether someone out could be put back."""
    return await in_thread(_sheet, room.fight, viewer, _played(room, viewer, who))


def _sheet(fight: LiveFight, viewer: Viewer, person: Combatant) -> Json:
    viewer = viewer.among(fight.scene.combatants)
    calls = [
        questions.offer_for(fight, viewer, person, each)
        for each in views.calls_open_to(fight, viewer, person)
        if each.is_open()
    ]
    shown: Json = {
        **views.details(fight, viewer, person),
        "calls": [each for each in calls if each["targets"] != []],
    }
    if viewer.storyteller and person.out:
        restored = fight.scene_after("restore", {"who": person.profile.name})
        shown["can_restore"] = not restored.combatants[person.index].out
    return shown


@router.get("/fights/{fight}/layout", include_in_schema=False)
async def layout(room: TheRoom, viewer: TheViewer) -> Json:
    """How its ruleset sets out a sheet. Nothing in it comes from the encounter."""
    return sheet_layout(room.fight.ruleset)


@router.post("/fights/{fight}/answers", **described(replies.Done))
async def answer(room: TheRoom, viewer: TheViewer, body: bodies.Answer) -> dict[str, int]:
    """Answer an open prompt. A late or repeated answer is a 409, and changes nothing."""
    prompt = room.fight.prompt(body.prompt)
    viewer = viewer.among(room.fight.scene.combatants)
    if not viewer.plays(prompt.seat):
        raise StaleAnswer
    follows_advice = not (body.action or body.item or body.targets or body.extras)
    if prompt.question and follows_advice and not all(map(viewer.sees, prompt.question.advice.targets())):
        raise FracasError("there is no advice to follow. Choose one of the offers.")
    await room.change(lambda fight: fight.answer(body.prompt, body.model_dump(), viewer.sees))
    return {"clock": room.fight.head.clock}


@router.post("/fights/{fight}/edits", **described(replies.Done))
async def edit(server: TheServer, room: TheRoom, viewer: TheViewer, body: bodies.Edit) -> dict[str, int]:
    """Overrule anything. A player may only choose how they are asked, use real dice, and make their own calls."""
    details = body.details if viewer.storyteller else _own_edit(room, viewer, body)
    request = "" if body.clock is None else f"{viewer} {body.model_dump_json()}"

    def remember(record: EditRecord) -> None:
        if room.chronicle is not None:
            scenes.remember_settings(server, server.chronicle(room.chronicle), room.fight, record)

    await room.change(lambda fight: fight.edit(body.edit, details), request, remember)
    return {"clock": room.fight.head.clock}


def _own_edit(room: Room, viewer: Viewer, body: bodies.Edit) -> Json:
    """The details in full, since the edit is read with the Storyteller's eyes and must be left nothing to guess."""
    details = dict(body.details)
    who = _played(room, viewer, str(details.pop("who", "")))
    values = details.get("values")
    if body.edit == "call" and set(details) <= set(bodies.Choice.model_fields):
        offers = [offer for offer in views.calls_open_to(room.fight, viewer, who) if offer.is_open()]
        if not offers:
            raise FracasError("there is nothing that you can call for now.")
        details = dict(
            write_action(read_action(details, offers, viewer.among(room.fight.scene.combatants).sees))
        )
    elif body.edit == "always" and set(details) <= {"question", "action", "item"}:
        # Otherwise a player could answer, in advance, a ruling on them that is the Storyteller's to make.
        asked = [
            each.question.key
            for each in room.fight.position.prompts
            if each.question and each.seat is who and each.who is who
        ]
        if details.get("action") and details.get("question") not in asked:
            raise HTTPException(
                403, "a standing answer can be left only while you are being asked that question."
            )
    elif not (body.edit == "set" and list(details) == ["values"] and _is_own_setting(who, values)):
        raise HTTPException(403, "only the Storyteller may do that.")
    return details | {"who": who.profile.name}


def _is_own_setting(who: Combatant, values: object) -> bool:
    """Real dice, and how much they are asked. Autopilot is the Storyteller's to give and to take."""
    if not isinstance(values, dict):
        return False
    asked = (MANUAL, BRIEF)
    return list(values) == ["real_dice"] or (
        list(values) == ["pilot"] and values["pilot"] in asked and who.pilot in asked
    )


def _played(room: Room, viewer: Viewer, name: str) -> Combatant:
    cast: dict[str, Combatant] = {
        who.profile.name: who for who in room.fight.scene.combatants if viewer.plays(who)
    }
    found = find(name, cast)
    if found is None:
        raise HTTPException(403, "this key plays nobody of that name.")
    return cast[found]
