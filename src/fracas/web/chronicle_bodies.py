"""The JSON that the routes of chronicles take."""

from typing import Any, Literal

from pydantic import Field

from fracas.chronicle.characters import MOST_CHARACTERS
from fracas.engine.downtime import MOST_NIGHTS
from fracas.web.bodies import Body, RowId, Timed

HOUSE = "As in a house-rules file: `options`, `powers`, `weapons` and `armor`."


class Named(Body):
    name: str


class NewChronicle(Named):
    rules: str
    house: dict[str, Any] = Field({}, description=HOUSE)


class ChangedChronicle(Body):
    name: str | None = None
    house: dict[str, Any] | None = Field(None, description=HOUSE)


class NewEncounter(Body):
    name: str | None = Field(None, description="Without one it is numbered.")
    body: dict[str, Any] | None = None


class Arrival(Body):
    sheet: dict[str, Any] = Field(description="As an entry of an encounter.")
    updates: str | None = Field(None, description="The id of the character whose new sheet this is.")
    npc: bool = Field(False, description="A newcomer gets a player of their own, unless this is set.")
    numbered: bool = Field(False, description="Whether a newcomer whose name is taken is given a number.")


class Arrivals(Body):
    characters: list[Arrival] = Field(max_length=MOST_CHARACTERS)
    powers: list[dict[str, Any]] = Field(
        [], description="Own powers that they need, for the chronicle to take."
    )


class ChangedCharacter(Body):
    sheet: dict[str, Any] | None = Field(None, description="Their whole entry, with its wounds and the like.")
    was: dict[str, Any] | None = Field(
        None, description="The entry that was edited. Only the difference is applied."
    )
    retired: bool | None = None
    player: RowId | None = Field(None, description="Null makes them an NPC.")


class Whose(Body):
    player: RowId | None = Field(description="Null for the shared screen.")


class Nights(Body):
    nights: int = Field(1, description=f"From 1 to {MOST_NIGHTS}.")
    played: bool = Field(True, description="Whether the players are asked. If not, they pass on autopilot.")
    flags: dict[str, Any] = Field({}, description="Any of the ruleset's `night_flags`.")
    who: list[str] | None = Field(None, max_length=MOST_CHARACTERS, description="Ids, if not everyone.")
    seed: int | None = None


class Aftermath(Timed):
    seed: int | None = None


class Settings(Body):
    pilot: Literal["manual", "brief"]
    real_dice: bool


class Roll(Body):
    extras: dict[str, str | int | bool] = Field(description="Those of the character's `roll` offer.")
    revision: int | None = Field(None, description="The character's. With it, a repeat acts once.")


class Reroll(Body):
    dice: list[int] = Field(
        min_length=1, max_length=100, description="Some of the places that are `rerollable`."
    )
