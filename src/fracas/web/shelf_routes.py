"""The Storyteller's routes for all that comes before a fight."""

from dataclasses import asdict
from functools import cache, partial
from typing import Literal, TypedDict

from fastapi import APIRouter, Depends, HTTPException, Request

import fracas
from fracas.api.encounters import CheckResult, brief_form
from fracas.chronicle import archive
from fracas.chronicle.encounters import refreshed
from fracas.chronicle.sheets import HABITS, sheets_of
from fracas.engine.errors import FieldError, StaleAnswer
from fracas.engine.fields import Text
from fracas.engine.shapes import Json
from fracas.files import encounters
from fracas.play.fight import LiveFight
from fracas.rules import find_ruleset
from fracas.store import shelf
from fracas.store.fights import ListedFight
from fracas.store.keys import THE_STORYTELLER
from fracas.web import bodies, catalogues, links, reviews, tasks, uploads
from fracas.web.access import KEY, Id, TheServer, storyteller_only
from fracas.web.jobs import in_thread
from fracas.web.loading import example, house_rules, load
from fracas.web.replies import ANY_OBJECT

router = APIRouter(
    prefix="/api", tags=["The Storyteller's shelf"], dependencies=[KEY, Depends(storyteller_only)]
)

Kind = Literal["encounter", "character"]


class ShelfContents(TypedDict):
    fights: list[ListedFight]
    encounters: list[shelf.Shelved]
    characters: list[shelf.Shelved]


class CheckedEncounter(CheckResult):
    encounter: Json
    yaml: str
    csv: str


@router.get("/rulesets", **ANY_OBJECT)
async def rulesets() -> dict[str, Json]:
    """What `fracas rules --json` gives for each ruleset, with each example's title and a sheet's `sections`."""
    return await in_thread(_described_rulesets)


@cache
def _described_rulesets() -> dict[str, Json]:
    described = {name: fracas.describe(name) for name in fracas.rulesets()}
    return {
        name: {
            **each,
            "examples": {key: example(key).name for key in each["examples"]},
            "sections": reviews.sheet_layout(find_ruleset(name))["sections"],
        }
        for name, each in described.items()
    }


@router.get("/shelf", **ANY_OBJECT)
async def shelf_contents(server: TheServer) -> ShelfContents:
    """The fights, encounters and characters that are stored."""
    return {
        "fights": server.fights.summaries(),
        "encounters": server.shelf.all(shelf.ENCOUNTER),
        "characters": server.shelf.all(shelf.CHARACTER),
    }


@router.post("/shelf/{kind}", **ANY_OBJECT)
async def shelve(server: TheServer, kind: Kind, body: bodies.NewDraft) -> dict[str, int]:
    """Store an encounter or a character, finished or not. A character takes what they use from their `house`."""
    rules, name = _title(body)
    if body.chronicle is not None and body.house is None:
        raise FieldError(("chronicle",), "it only says whose house rules lie under a character's `house`.")
    item = shelf.Item(name, body.body, [], body.layout)
    if body.house is not None:
        if kind != shelf.CHARACTER:
            raise FieldError(("house",), "an encounter has its house rules in its body. Put them there.")
        ruleset = find_ruleset(rules)
        sheet, powers = catalogues.detached(
            ruleset, await house_rules(server, body, ruleset, body.house), body.body
        )
        item = shelf.Item(name, sheet, powers, body.layout)
    return {"id": server.shelf.add(kind, rules, [item], body.replace)}


@router.get("/shelf/encounter/{id}", **ANY_OBJECT)
async def shelved_encounter(server: TheServer, id: Id) -> Json:
    """One stored encounter, with its `revision`. A `chronicle`'s has its characters as they now are."""
    found = server.shelf.get(shelf.ENCOUNTER, id)
    if found is None:
        raise HTTPException(404, "there is no such encounter. It may have been deleted.")
    if (owner := server.shelf.chronicle_of(id)) is None:
        return {**found}
    chronicle = server.chronicle(owner)
    body, left_out = refreshed(server, chronicle, found["body"])
    about = {"id": chronicle.id, "name": chronicle.name, "options": chronicle.house["options"]}
    about["place_keys"] = sorted({*sheets_of(chronicle).place_keys, *HABITS})
    return {**found, "body": body, "chronicle": about, "left_out": left_out}


@router.put("/shelf/encounter/{id}", **ANY_OBJECT)
async def replace_encounter(server: TheServer, id: Id, body: bodies.ChangedDraft) -> dict[str, int]:
    """Store a new state of an encounter. Its `revision` rises by one."""
    rules, name = _title(body)
    if body.revision not in (None, (await shelved_encounter(server, id))["revision"]):
        raise StaleAnswer("this encounter has been changed somewhere else.")
    server.shelf.replace(shelf.ENCOUNTER, id, rules, shelf.Item(name, body.body, [], body.layout))
    return {"id": id}


def _title(body: bodies.Draft) -> tuple[str, str]:
    return find_ruleset(body.rules).name, Text("name").read(body.name, ("name",))


@router.delete("/shelf/{kind}/{id}", **ANY_OBJECT)
async def unshelve(server: TheServer, kind: Kind, id: Id) -> Json:
    """Delete an encounter or a character."""
    server.shelf.delete(kind, id)
    return {}


@router.post("/check", **ANY_OBJECT)
async def check(server: TheServer, body: bodies.WithEncounter) -> CheckedEncounter:
    """Check an encounter, and give it back as data, as YAML and as CSV. An error gives the `field` at fault."""
    return await in_thread(_checked, await load(server, body))


def _checked(encounter: fracas.Encounter) -> CheckedEncounter:
    return {
        **fracas.check(encounter),
        "encounter": brief_form(encounter),
        "yaml": encounter.to_yaml(),
        "csv": encounter.to_csv(),
    }


@router.post("/review", include_in_schema=False)
async def review(server: TheServer, body: bodies.Review) -> Json:
    """Every problem of an unfinished encounter, each with its field."""
    return await in_thread(
        reviews.review,
        body.encounter,
        body.sheet,
        await house_rules(server, body, encounters.ruleset_of(body.encounter)),
    )


@router.post("/power-form", include_in_schema=False)
async def power_form(server: TheServer, body: bodies.PowerForm) -> Json:
    """The fields of a power under some house rules, and a copy of one to start from."""
    ruleset = find_ruleset(body.rules)
    return await in_thread(
        catalogues.power_form, ruleset, await house_rules(server, body, ruleset, body.house), body.like
    )


@router.post("/catalogue", **ANY_OBJECT)
async def catalogue(server: TheServer, body: bodies.House) -> catalogues.CatalogueView:
    """The powers, weapons and armour that a sheet may name under some house rules."""
    ruleset = find_ruleset(body.rules)
    return await in_thread(catalogues.describe, ruleset, await house_rules(server, body, ruleset, body.house))


@router.post(
    "/uploads", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}}, **ANY_OBJECT
)
async def upload(
    request: Request,
    server: TheServer,
    name: str = "upload",
    rules: str = "",
    characters: bool = False,
    house: bool = False,
) -> uploads.Upload | dict[str, int]:
    """Store a saved `fight` or a `chronicle`, or read an `encounter`, `house` rules, or another tool's `characters`.

    With `characters`, an encounter of these `rules` gives its characters, and by name the own `powers` of each.
    With `house`, the file is read as house rules.
    """
    if house:
        return await in_thread(uploads.house_rules, await request.body(), name[:200], rules)
    found = await in_thread(uploads.read, await request.body(), name[:200], rules or None, characters)
    if isinstance(found, archive.Unpacked):
        return {"chronicle": archive.store_copy(server, found)}
    return {"fight": server.fights.add(found)} if isinstance(found, LiveFight) else found


@router.post("/jobs", **ANY_OBJECT)
async def start_job(server: TheServer, body: bodies.Forecast) -> dict[str, int]:
    """Start a forecast, its range, a comparison, or a search for a plan or for balance."""
    return {"id": server.runner.start(partial(tasks.forecast, await load(server, body), body.model_dump()))}


@router.get("/jobs/{id}", **ANY_OBJECT)
async def job(server: TheServer, id: Id) -> Json:
    """How far it has got, and in the end its `result` or its `error`."""
    if id not in server.runner.jobs:
        raise HTTPException(404, "there is no such job.")
    return asdict(server.runner.jobs[id])


@router.delete("/jobs/{id}", **ANY_OBJECT)
async def cancel_job(server: TheServer, id: Id) -> Json:
    """Stop a job. Its `error` becomes `cancelled.`"""
    if id in server.runner.jobs:
        server.runner.jobs[id].cancelled = True
    return {}


@router.post("/key", **ANY_OBJECT)
async def replace_key(server: TheServer) -> dict[str, str]:
    """Replace the Storyteller's own key."""
    key = server.keys.replace(THE_STORYTELLER)
    server.notify()
    return {"key": key}


@router.put("/address", **ANY_OBJECT)
async def choose_address(request: Request, server: TheServer, body: bodies.Address) -> Json:
    """Choose which of this machine's addresses links and codes have."""
    known = links.whereabouts(request, server)["addresses"]
    if body.address not in known:
        raise FieldError(("address",), f"the table cannot be reached there. Use one of {', '.join(known)}.")
    server.set_setting(links.ADDRESS, body.address)
    return {}
