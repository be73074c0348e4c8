"""The JSON that a bot plays from, described for OpenAPI. `play.views` builds it."""

import json
from collections.abc import Callable
from typing import Any

from fastapi import Response
from pydantic import BaseModel, Field

from fracas.web.bodies import Choice
from fracas.web.jobs import in_thread


class Refusal(BaseModel):
    """Nothing was changed."""

    error: str
    field: list[str | int] = Field([], description="The path to the value at fault.")
    problem: str = Field("", description="The error without the path.")


class Me(BaseModel):
    storyteller: bool
    role: str = Field(
        description="`storyteller`; a fight's `seat` or `screen`; or `player` or `chronicle_screen`."
    )
    chronicle: int | None
    fight: int | None = Field(
        description="For a chronicle's key, the open scene, unless a player is not in it."
    )
    seat: str = Field(
        description="The name with which they joined. Empty for the Storyteller and the shared screen."
    )


class Done(BaseModel):
    """The input is on disk."""

    clock: int


class Extra(BaseModel):
    key: str
    label: str
    values: dict[str, str] | None = Field(description="Each value with its label, or null for a switch.")
    help: dict[str, str] = Field(
        description="For each value that is a power or a Compulsion, what it does. A switch's is `yes`."
    )
    required: bool = Field(description="Whether the answer must give it.")


class Offer(BaseModel):
    action: str
    item: str
    label: str
    targets: list[str] | None = Field(description="Null if it takes none.")
    most: int = Field(description="How many targets it may have.")
    help: str = Field(description="What it does, if it is a power or a Compulsion.")
    extras: list[Extra]


class Advice(Choice):
    label: str


class Pool(BaseModel):
    count: int
    sides: int
    marked: int = Field(description="How many of the last dice are special, such as Hunger dice.")
    working: str
    signs: list[str]


class Prompt(BaseModel):
    """It has either `offers`, or `dice` whose faces are wanted."""

    id: str
    who: str | None
    for_storyteller: bool
    question: str
    text: str
    controller: str = Field("", description="Who answers in place of `who`, if someone controls them.")
    dice: Pool | None = None
    help: str = Field("", description="What the power does, if the question is whether to use one.")
    offers: list[Offer] = []
    barred: list[dict[str, str]] = Field([], description="What cannot be done: a `label` and `why`.")
    advice: Advice | None = None
    main: bool = Field(False, description="An action, as against a reply or a routine choice.")
    secret: bool = False
    seconds: int = Field(0, description="The time allowed, if it is limited.")


class Combatant(BaseModel):
    name: str
    side: str
    group: str | None
    player: bool
    out: bool
    fate: str
    conditions: list[str]
    place: str
    trackers: list[dict[str, Any]] = Field([], description="Only for the key's own party.")
    effects: list[dict[str, Any]] = Field([], description="Only for the key's own party.")
    standing_answers: dict[str, str] = Field({}, description="This and the rest: only if the key plays them.")
    pilot: str = ""
    real_dice: bool = False
    hidden: bool = False


class Line(BaseModel):
    id: str
    type: str
    text: str
    working: str = ""
    dice: list[dict[str, int | bool]] = Field([], description="Each with its `face`, `good` and `marked`.")


class Story(BaseModel):
    story: list[Line]


class Count(BaseModel):
    prompt: str
    seconds: int
    elapsed: float


class View(Story):
    name: str
    rules: str
    clock: int = Field(description="Rises with every change.")
    turn: int
    turn_word: str
    phase: str
    over: bool
    winner: str | None
    acting: str | None
    order: list[str]
    combatants: list[Combatant]
    waiting: list[str]
    prompts: list[Prompt] = Field(description="Those that this key may answer.")
    count: Count | None = Field(description="A timed prompt that is running down.")
    kind: str = Field("", description="For a scene between fights, `aftermath` or `nights`.")
    seat: str = Field("", description="For a player's key, the name that their combatant has now.")
    sides: list[str] = Field([], description="This and the rest: only for the Storyteller.")
    secret_rolls: bool = False
    undo: str | None = None
    redo: str | None = None
    online: list[str] = []
    seated: list[str] = []


# A route's arguments, so that its reply is documented as any object. Otherwise FastAPI would make a
# model of the return annotation.
ANY_OBJECT: dict[str, Any] = {"response_model": dict[str, Any]}


def described(model: type[BaseModel]) -> dict[str, Any]:
    """A route's arguments, so that its reply is documented as `model` but sent just as it was built."""
    return {"response_model": None, "responses": {200: {"model": model}}}


async def built_in_thread(build: Callable[[], object]) -> Response:
    """For a reply that grows with the fight, which FastAPI would encode on the event loop."""
    return Response(await in_thread(lambda: _encoded(build()).encode()), media_type="application/json")


def _encoded(value: object, depth: int = 2) -> str:
    """In pieces, since no other thread runs during one call of `json.dumps`."""
    if depth and isinstance(value, dict):
        return "{" + ",".join(f"{json.dumps(key)}:{_encoded(value[key], depth - 1)}" for key in value) + "}"
    if depth and isinstance(value, list):
        return "[" + ",".join(_encoded(each, depth - 1) for each in value) + "]"
    return json.dumps(value, separators=(",", ":"))
