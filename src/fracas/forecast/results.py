"""The form of odds, forecasts, comparisons, plans and searches for balance. Chances and shares run from 0 to 1."""

from typing import Literal, NotRequired, TypedDict

from fracas.engine.events import Event
from fracas.engine.shapes import Json, TacticsData
from fracas.play.view_shapes import Line

Fate = Literal["falls", "torpor", "death", "flees"]


class TrialOdds(TypedDict):
    successes: dict[int, float]
    outcomes: dict[str, float]


class ActionOdds(TypedDict):
    """Each is by name, with the actor first. `wear` is the fight that they lose, on average.

    `conditions` has the chance of each that they end up under. `works` is the chance that a power takes effect,
    on its first target.
    """

    damage: dict[str, dict[int, float]]
    falls: dict[str, float]
    held: dict[str, float]
    wear: dict[str, float]
    conditions: dict[str, dict[str, float]]
    works: NotRequired[float]


class MoveOdds(ActionOdds):
    """`worth` ranks it, as a share of a fighter. `later` is what it gains on plain attacks over a few turns, if any."""

    action: str
    weapon: str
    worth: float
    later: float


class BestMoves(TypedDict):
    moves: list[MoveOdds]


# The columns of a batch's `rows`, as `sampler.Totals.row` gives them. The ruleset's mishaps follow its costs.
FALLS, TORPORS, DEATHS, QUITS, DAMAGE, FIRST_COST = range(6)


class BatchResult(TypedDict):
    """`winners`, `turns` and `losses` have an entry for each fight, and `rows` the totals of each combatant."""

    first: int
    rolls: int
    winners: list[str | None]
    turns: list[int]
    losses: list[int]
    rows: list[list[int]]


class PlayerRisks(TypedDict):
    falls: float
    dies: float


class Lengths(TypedDict):
    """Eight fights in ten last from `low` to `high` turns."""

    mean: float
    low: int
    median: int
    high: int
    spread: dict[int, float]


class Averages(TypedDict):
    """What becomes of one combatant."""

    side: str
    player: bool
    falls: float
    torpor: float
    death: float
    flees: float
    damage: float
    costs: dict[str, float]
    mishaps: dict[str, float]
    tactics: TacticsData


class Figures(TypedDict):
    """The part of a report that comes from counting fights."""

    fights: int
    wins: dict[str, float]
    intervals: dict[str, list[float]]
    undecided: float
    any_player: PlayerRisks
    turns: Lengths
    combatants: dict[str, Averages]
    powers_left_out: dict[str, list[str]]
    typical_fight: int
    worst_fight: int
    rolls: int


class DecidingRuling(TypedDict):
    """The players `win` this share with the `option` at another `value`, which the `reading` puts in words."""

    option: str
    value: str | bool | int
    reading: str
    win: float


class PlanResult(TypedDict):
    """`tactics` has the keys that the plan sets, by combatant, and is empty if no plan helps.

    `encounter` is as a person would write it. `file` is where the command line did.
    """

    side: str
    seed: int
    fights: int
    original: float
    win: float
    interval: list[float]
    verdict: str
    plan: list[str]
    tactics: dict[str, Json]
    encounter: Json
    file: NotRequired[str]


class Range(TypedDict):
    """The side's chance when its foes play their best plan, as usually played, and when it plays its own."""

    side: str
    low: float
    usual: float
    high: float
    plans: dict[str, PlanResult]


class Report(Figures):
    name: str
    rules: str
    seed: int
    verdict: str
    seconds: float
    compiled: bool
    rulings: list[DecidingRuling]
    range: NotRequired[Range]


class Retelling(TypedDict):
    winner: str | None
    turns: int
    events: list[Event]
    story: list[Line]


class Outcome(TypedDict):
    wins: dict[str, float]
    undecided: float
    players_fallen: float


class Difference(TypedDict):
    difference: float
    interval: list[float]


class ChangedOutcome(Outcome):
    change: str
    differences: dict[str, Difference]


class Comparison(TypedDict):
    name: str
    seed: int
    fights: int
    original: Outcome
    changes: list[ChangedOutcome]


class BalanceOffer(TypedDict):
    """`encounter` is as a person would write it. `file` is where the command line did."""

    changes: list[str]
    win: float
    interval: list[float]
    fights: int
    seed: int
    encounter: Json
    file: NotRequired[str]


class BalanceResult(TypedDict):
    side: str
    target: float
    aim: str
    seed: int
    original: float
    reached: bool
    verdict: str
    offers: list[BalanceOffer]
