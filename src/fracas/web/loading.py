"""The encounter or the house rules that a request means, with those of any chronicle laid under them."""

import fracas
from fracas.api.encounters import brief_form
from fracas.chronicle.encounters import refreshed
from fracas.engine import schema
from fracas.engine.errors import FieldError, match
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import HouseRules, Json
from fracas.files import encounters
from fracas.files.notes import ImportNote
from fracas.web import bodies
from fracas.web.jobs import in_thread
from fracas.web.state import ServerState


async def load(
    server: ServerState, body: bodies.WithEncounter, with_settings: bool = False
) -> fracas.Encounter:
    """Nothing that comes over the network may name a file."""
    if isinstance(body.encounter, str) and body.chronicle is None:
        return await in_thread(example, body.encounter)
    document = brief_form(example(body.encounter)) if isinstance(body.encounter, str) else body.encounter
    ruleset = encounters.ruleset_of(document)
    house = await house_rules(server, body, ruleset)
    if body.chronicle is not None:
        document = refreshed(server, server.chronicle(body.chronicle), document, with_settings)[0]
    notes: list[ImportNote] = []

    def warn(name: str, problems: list[FieldError]) -> None:
        notes.append({"name": name, "warnings": [each.problem for each in problems]})

    return fracas.Encounter(
        ruleset, await in_thread(schema.read_encounter, document, ruleset, house, warn), notes
    )


def example(name: str) -> fracas.Encounter:
    known = encounters.examples()
    return fracas.load(known[match(name, known, "example")])


async def house_rules(
    server: ServerState, body: bodies.InChronicle, ruleset: Ruleset, own: Json | None = None
) -> HouseRules:
    """Those of the body's chronicle, if it has one, with any others laid over them."""
    house = schema.NO_HOUSE_RULES
    if body.chronicle is not None:
        chronicle = server.chronicle(body.chronicle)
        if chronicle.rules != ruleset.name:
            raise FieldError(("rules",), f"the chronicle is played in {chronicle.rules}, not {ruleset.name}.")
        house = chronicle.house
    return await in_thread(schema.read_house_rules, own, ruleset, house) if own else house
