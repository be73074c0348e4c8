"""The Storyteller's routes for all that comes before a fight."""

import asyncio
from dataclasses import asdict
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Request

import fracas
from fracas.engine import brief, schema
from fracas.engine.combatant import Spec
from fracas.engine.errors import match
from fracas.engine.fields import Text
from fracas.files import encounters
from fracas.rules import find_ruleset
from fracas.store import shelf
from fracas.store.keys import Holder
from fracas.web import bodies, tasks, uploads
from fracas.web.access import KEY, Id, TheServer, storyteller_only

router = APIRouter(
    prefix="/api", tags=["The Storyteller's shelf"], dependencies=[KEY, Depends(storyteller_only)]
)

Kind = Literal["encounter", "character"]


def load(encounter: Spec | str) -> fracas.Encounter:
    """Nothing that comes over the network may name a file."""
    if isinstance(encounter, str):
        known = encounters.examples()
        return fracas.load(known[match(encounter, known, "example")])
    ruleset = encounters.ruleset_of(encounter)
    return fracas.Encounter(ruleset, schema.read_encounter(encounter, ruleset))


@router.get("/rulesets")
async def rulesets() -> Spec:
    """What `fracas rules --json` gives for each ruleset, with the title of each example."""
    described = {name: fracas.describe(name) for name in fracas.rulesets()}
    return {
        name: each | {"examples": {key: load(key).name for key in each["examples"]}}
        for name, each in described.items()
    }


@router.get("/shelf")
async def shelf_contents(server: TheServer) -> Spec:
    """The fights, encounters and characters that are stored."""
    stored = {f"{kind}s": server.shelf.all(kind) for kind in (shelf.ENCOUNTER, shelf.CHARACTER)}
    return {"fights": server.fights.summaries(), **stored}


@router.post("/shelf/{kind}")
async def shelve(server: TheServer, kind: Kind, body: bodies.Draft) -> Spec:
    """Store an encounter or a character, finished or not."""
    rules, name = _title(body)
    return {"id": server.shelf.add(kind, rules, {name: body.body})}


@router.put("/shelf/encounter/{id}")
async def replace_encounter(server: TheServer, id: Id, body: bodies.Draft) -> Spec:
    """Store a new state of an encounter."""
    if not server.shelf.replace(shelf.ENCOUNTER, id, *_title(body), body.body):
        raise HTTPException(404, "there is no such encounter. It may have been deleted.")
    return {"id": id}


def _title(body: bodies.Draft) -> tuple[str, str]:
    return find_ruleset(body.rules).name, Text("name").read(body.name, ("name",))


@router.delete("/shelf/{kind}/{id}")
async def unshelve(server: TheServer, kind: Kind, id: Id) -> Spec:
    """Delete an encounter or a character."""
    server.shelf.delete(kind, id)
    return {}


@router.post("/check")
async def check(body: bodies.WithEncounter) -> Spec:
    """Check an encounter, and give it back as data, as YAML and as CSV. An error gives the `field` at fault."""
    encounter = load(body.encounter)
    forms = {"encounter": brief.encounter(encounter._ruleset, encounter._spec), "yaml": encounter.to_yaml()}
    return fracas.check(encounter) | forms | {"csv": encounter.to_csv()}


@router.post("/uploads", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}})
async def upload(request: Request, server: TheServer, name: str = "upload", rules: str = "") -> Spec:
    """Read a saved `fight`, an `encounter`, or `characters` from another tool. Only a fight is stored."""
    found: dict[str, Any] = await asyncio.to_thread(
        uploads.read, await request.body(), name[:200], rules or None
    )
    return {"fight": server.fights.add(found["fight"])} if "fight" in found else found


@router.post("/jobs")
async def start_job(server: TheServer, body: bodies.Forecast) -> Spec:
    """Start a forecast, a comparison or a search for balance."""
    return {"id": server.runner.start(partial(tasks.forecast, load(body.encounter), body.model_dump()))}


@router.get("/jobs/{id}")
async def job(server: TheServer, id: Id) -> Spec:
    """How far it has got, and in the end its `result` or its `error`."""
    if id not in server.runner.jobs:
        raise HTTPException(404, "there is no such job.")
    return asdict(server.runner.jobs[id])


@router.delete("/jobs/{id}")
async def cancel_job(server: TheServer, id: Id) -> Spec:
    """Stop a job. Its `error` becomes `cancelled.`"""
    if id in server.runner.jobs:
        server.runner.jobs[id].cancelled = True
    return {}


@router.post("/key")
async def replace_key(server: TheServer) -> Spec:
    """Replace the Storyteller's own key."""
    key = server.keys.replace(Holder())
    server.notify()
    return {"key": key}
