"""The JSON that the routes take."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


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
    edit: str = Field(description="As for `Fight.edit`.")
    details: dict[str, Any] = {}


class Undo(Timed):
    keep_dice: bool = False


class OddsQuery(Body):
    actor: str
    attacks: list[Choice] = Field(max_length=60)
    defence: str = "none"


class Seat(Body):
    seat: str = Field(description="A combatant's name, or empty for the shared screen.")


class Keep(Body):
    who: str = Field(description="A combatant, a crowd or a side.")
    as_they_are: bool = Field(True, description="Carry wounds, blood and Hunger over.")


class WithEncounter(Body):
    encounter: dict[str, Any] | str = Field(
        description="An encounter as in a file, or the name of an example."
    )


class NewFight(WithEncounter):
    seed: int | None = None


class Draft(Body):
    rules: str
    name: str = Field(max_length=200)
    body: dict[str, Any]


class Forecast(WithEncounter):
    kind: Literal["simulate", "compare", "balance"] = "simulate"
    fights: int | None = None
    changes: list[str] = []
    side: str | None = None
    win: float = 0.75
    pins: list[str] = []
