"""The JSON that the routes take."""

import math
import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FieldError, Path
from fracas.play import edits

DEEPEST = 30
REPLACE = "Whether a kept character of the same name gives way. If not, the reply is a 409."
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
RowId = Annotated[int, Field(ge=0, lt=2**62)]


def check_plain(value: Any, path: Path = ()) -> None:
    """Refuse what Python reads as JSON but cannot send back, since once stored it would spoil every reply."""
    if len(path) > DEEPEST:
        raise FieldError(path[:3], f"nested deeper than the limit of {DEEPEST} levels.")
    if isinstance(value, str) and HALF_A_CHARACTER.search(value):
        raise FieldError(path, "holds half of a Unicode character. Remove it.")
    if isinstance(value, float) and not math.isfinite(value):
        raise FieldError(path, f"{value} is not a number that JSON can hold.")
    if isinstance(value, dict):
        for key, each in value.items():
            check_plain(key, path)
            check_plain(each, (*path, key))
    elif isinstance(value, list):
        for at, each in enumerate(value):
            check_plain(each, (*path, at))


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _is_plain(cls, given: Any) -> Any:
        check_plain(given)
        return given


class Choice(Body):
    action: str = ""
    item: str = ""
    targets: list[str] = []
    extras: dict[str, str | int | bool] = {}


class Answer(Choice):
    """With only a `prompt`, it follows the advice or has Fracas roll."""

    prompt: str
    faces: list[int | str] | str | None = None


class Timed(Body):
    clock: int | None = Field(
        None, description="The `clock` of the view that was acted on. With it, a repeat acts once."
    )


class Edit(Timed):
    edit: str = Field(description=f"One of: {', '.join(edits.KEYS)}.")
    details: dict[str, Any] = Field(
        {}, description=" ".join(f"`{kind}`: {', '.join(keys)}." for kind, keys in edits.KEYS.items() if keys)
    )


class Undo(Timed):
    keep_dice: bool = False


class Advice(Body):
    prompts: list[str] = Field(max_length=MOST_COMBATANTS)


class Retarget(Timed):
    answer: str = Field(description="The `id` of one of the `answers` that can be corrected.")
    targets: list[str] = Field(max_length=MOST_COMBATANTS)


class OddsQuery(Body):
    actor: str
    attacks: list[Choice] = Field(max_length=60)
    defence: str = "none"


class Seat(Body):
    seat: str = Field(description="A combatant's name, or empty for the shared screen.")


class Keep(Body):
    who: str | list[str] = Field(description="A combatant, a crowd or a side, or a list of those.")
    replace: bool = Field(True, description=REPLACE)
    as_they_are: bool = Field(True, description="Carry wounds, blood and Hunger over.")


class InChronicle(Body):
    chronicle: RowId | None = Field(
        None, description="One whose house rules apply, and whose characters are meant."
    )


class WithEncounter(InChronicle):
    encounter: dict[str, Any] | str = Field(
        description="An encounter as in a file, or the name of an example."
    )


class NewFight(WithEncounter):
    seed: int | None = None
    bring_phones: bool = Field(
        False,
        description="If the fight before is over, its seats' keys pass to the players of the same names.",
    )


class Draft(Body):
    rules: str
    name: str = Field(max_length=200)
    body: dict[str, Any]
    layout: dict[str, Any] = Field({}, description="Anything that a page keeps beside it.")


class ChangedDraft(Draft):
    revision: int | None = Field(
        None, description="The one that was changed. If there is a later, the reply is a 409."
    )


class Address(Body):
    address: str = Field(description="One of the `addresses` that come with links.")


class NewDraft(Draft, InChronicle):
    replace: bool = Field(True, description=REPLACE)
    house: dict[str, Any] | None = Field(
        None, description="For a character, the house rules that they come from. Their sheet is then checked."
    )


class House(InChronicle):
    rules: str
    house: dict[str, Any] = Field({}, description="An encounter's own `powers`, `weapons` and `armor`.")


class Review(InChronicle):
    encounter: dict[str, Any]
    sheet: int | None = Field(
        None, description="The place of the entry whose trackers and powers are wanted."
    )


class PowerForm(House):
    like: str = Field("", description="The power or condition to start from.")


class Planning(Body):
    side: str | None = None
    fights: int | None = None
    seed: int | None = None


class Forecast(WithEncounter, Planning):
    kind: Literal["simulate", "range", "plan", "compare", "balance"] = "simulate"
    changes: list[str] = []
    aim: str = Field("usual", description="For `balance`: `usual`, `low` or `high`.")
    win: float = 0.75
    pins: list[str] = []
