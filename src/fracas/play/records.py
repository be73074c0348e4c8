"""What a tape holds: inputs, and the events that they led to."""

from collections.abc import Iterable
from typing import Literal, TypedDict, TypeGuard

from fracas.engine.events import Event
from fracas.engine.shapes import Attributes, EffectData, SheetData


class ActionData(TypedDict):
    action: str
    item: str
    targets: list[str]
    extras: dict[str, str]


class AnswerRecord(ActionData):
    """`who` is an index among the combatants, or None for the Storyteller."""

    input: Literal["answer"]
    who: int | None
    question: str


class TimedOutRecord(AnswerRecord):
    """The answer that was given for someone whose time ran out."""

    timed_out: bool


class FacesRecord(TypedDict):
    input: Literal["faces"]
    faces: list[int]


class EditDetails(TypedDict, total=False):
    """The keys of every kind of edit. `edits.LOGGED_KEYS` says which of them each kind has."""

    who: list[str]
    values: Attributes
    effect: EffectData
    name: str
    combatants: list[SheetData]
    question: str
    action: str
    item: str
    targets: list[str]
    extras: dict[str, str]
    turns: int
    amount: int
    source: str
    changed: list[str]
    text: str
    secret: bool
    on: bool
    winner: str | None


class Edit(EditDetails):
    input: Literal["edit"]
    edit: str


class EditRecord(Edit):
    """An edit with the place where it was made, and the indices of those who were part of the action."""

    step: int
    depth: int
    involved: list[int]


class KeptRoll(TypedDict):
    """Dice that an undo kept for the next roll of the same person and purpose."""

    who: str
    purpose: str
    faces: list[int]


Record = Event | AnswerRecord | TimedOutRecord | FacesRecord | EditRecord


def is_event(record: Record) -> TypeGuard[Event]:
    return "type" in record


def is_answer(record: Record) -> TypeGuard[AnswerRecord]:
    return record.get("input") == "answer"


def is_faces(record: Record) -> TypeGuard[FacesRecord]:
    return record.get("input") == "faces"


def is_edit(record: Record) -> TypeGuard[EditRecord]:
    return record.get("input") == "edit"


def rolls_in(records: Iterable[Record]) -> list[KeptRoll]:
    return [
        {"who": event["who"], "purpose": event["purpose"], "faces": event["faces"]}
        for event in filter(is_event, records)
        if event["type"] == "rolled"
    ]


def action_called(edit: Edit) -> ActionData:
    """The action of a `call`."""
    return {
        "action": edit["action"],
        "item": edit["item"],
        "targets": edit["targets"],
        "extras": edit["extras"],
    }


def names_in(event: Event) -> set[str]:
    """Everyone whom an event is about. It holds the empty name where a part is left blank."""
    if event["type"] == "acted":
        return {event["who"], *event["targets"]}
    if event["type"] == "happened":
        return {event["who"], event["other"], *event.get("others", [])}
    return {event["who"]}
