"""The form of all that `views` and `lines` give to a viewer."""

from typing import NotRequired, TypedDict

from fracas.engine.shapes import Json, SheetData
from fracas.play.records import ActionData


class DieView(TypedDict):
    face: int
    good: bool
    marked: bool


class Line(TypedDict):
    type: str
    text: str
    working: NotRequired[str]
    dice: NotRequired[list[DieView]]


class StoryLine(Line):
    """A line of a live fight, which keeps its `id`."""

    id: str


class ExtraView(TypedDict):
    """`values` has the label of each value, or is None for a switch. `help` describes each that is a power."""

    key: str
    label: str
    values: dict[str, str] | None
    help: dict[str, str]
    required: bool


class OfferView(TypedDict):
    action: str
    item: str
    label: str
    targets: list[str] | None
    most: int
    help: str
    extras: list[ExtraView]


class BarredView(TypedDict):
    label: str
    why: str


class AdviceView(ActionData):
    label: str


class PoolView(TypedDict):
    count: int
    sides: int
    marked: int
    working: str
    signs: list[str]


class PromptView(TypedDict):
    """It has either `dice`, or all of the keys after that. A `controller` answers in place of `who`."""

    id: str
    who: str | None
    for_storyteller: bool
    question: str
    text: str
    controller: NotRequired[str]
    dice: NotRequired[PoolView]
    help: NotRequired[str]
    offers: NotRequired[list[OfferView]]
    barred: NotRequired[list[BarredView]]
    advice: NotRequired[AdviceView | None]
    main: NotRequired[bool]
    secret: NotRequired[bool]
    seconds: NotRequired[int]


class TrackerView(TypedDict):
    name: str
    boxes: list[str]
    note: str
    dots: bool


class EffectView(TypedDict):
    name: str
    dice: int
    turns: int
    on: str


class CombatantView(TypedDict):
    """`trackers` and `effects` are for the viewer's own party, and the keys after them for whom they play."""

    name: str
    side: str
    group: str | None
    player: bool
    out: bool
    fate: str
    conditions: list[str]
    place: str
    trackers: NotRequired[list[TrackerView]]
    effects: NotRequired[list[EffectView]]
    standing_answers: NotRequired[dict[str, str]]
    pilot: NotRequired[str]
    real_dice: NotRequired[bool]
    hidden: NotRequired[bool]


class View(TypedDict):
    """`seat` is the name that a player's combatant has now. Any other optional key is the Storyteller's."""

    name: str
    rules: str
    clock: int
    turn: int
    turn_word: str
    phase: str
    over: bool
    winner: str | None
    acting: str | None
    order: list[str]
    combatants: list[CombatantView]
    waiting: list[str]
    prompts: list[PromptView]
    story: list[StoryLine]
    kind: NotRequired[str]
    seat: NotRequired[str]
    sides: NotRequired[list[str]]
    secret_rolls: NotRequired[bool]
    undo: NotRequired[str | None]
    redo: NotRequired[str | None]


class PowerView(TypedDict):
    name: str
    help: str
    in_force: bool


class Details(TypedDict):
    """Each of the `trackers` is a `Field`'s description, with its `value`.

    `in_force` names what can be lifted, `conditions` describes what can be put on, and `sheet_fields` what can
    be changed on the sheet. `current_traits` are those that spending can raise or use up, as they stand now.
    """

    trackers: list[Json]
    sheet: SheetData
    by_hand: list[str]
    warnings: list[str]
    powers: list[PowerView]
    in_force: list[str]
    current_traits: dict[str, int | list[str]]
    conditions: dict[str, str]
    sheet_fields: list[Json]
    calls: list[OfferView]
