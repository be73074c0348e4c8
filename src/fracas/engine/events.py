"""What happened, as numbers and their sources. Wording is the business of `play/`."""

from typing import Literal, NotRequired, TypedDict


class Part(TypedDict):
    """One source of a pool's dice or of a blow's damage."""

    source: str
    amount: int
    base: bool


class Told(TypedDict):
    who: str
    secret: NotRequired[bool]
    unseen_by: NotRequired[list[str]]
    """The first names of those who could not perceive someone whom it names, and "" for onlookers."""


class TurnBegan(Told):
    type: Literal["turn"]
    turn: int


class Acted(Told):
    type: Literal["acted"]
    action: str
    item: str
    targets: list[str]
    extras: dict[str, str]


class Rolled(Told):
    type: Literal["rolled"]
    purpose: str
    parts: list[Part]
    faces: list[int]
    marked: int
    difficulty: int
    good: list[bool]
    successes: int
    outcome: str


class Hurt(Told):
    type: Literal["hurt"]
    levels: int
    harm: str
    parts: list[Part]


class Happened(Told):
    """Anything else. `what` is a key in the ruleset's `words.toml`."""

    type: Literal["happened"]
    what: str
    other: str
    amount: int
    detail: str
    parts: NotRequired[list[Part]]
    others: NotRequired[list[str]]


class Ended(Told):
    type: Literal["ended"]
    winner: str | None


Event = TurnBegan | Acted | Rolled | Hurt | Happened | Ended
