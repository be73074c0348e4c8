"""Exact odds of attacks, and forecasts of whole encounters."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from fracas.api.arguments import seed_or_fresh
from fracas.api.encounters import Encounter, Source, load
from fracas.api.fights import Fight, fight_to_forecast
from fracas.engine.errors import FieldError, FracasError, match
from fracas.engine.fields import Number
from fracas.engine.scene import AnyScene
from fracas.forecast import comparison, live, odds, planning, ranges, simulation
from fracas.forecast.balance import AIMS, Search
from fracas.forecast.changes import EXAMPLES, apply
from fracas.forecast.levers import Levers
from fracas.forecast.results import (
    ActionOdds,
    BalanceResult,
    BestMoves,
    Comparison,
    PlanResult,
    Report,
    Retelling,
)
from fracas.forecast.simulation import MOST_FIGHTS, no_progress
from fracas.forecast.workers import Progress, Workers, cores
from fracas.play.view_shapes import Line
from fracas.play.wording import Words

FIGHTS = 10_000
CONFIRMING_FIGHTS = 4000
MOST_CHANGES = 12
FINEST = 0.0002


def attack_odds(
    source: Source | Fight,
    actor: str,
    action: str,
    target: str | Sequence[str],
    *,
    weapon: str | None = None,
    extras: Mapping[str, Any] | None = None,
    **flags: Any,
) -> ActionOdds:
    """The exact odds of one action: for each person in it, their `damage` and the chance that each `falls`."""
    encounter, scratch = _position(source)
    targets = [target] if isinstance(target, str) else list(target)
    given = {"action": action, "item": weapon, "targets": targets, "extras": extras}
    return odds.action_odds(encounter._ruleset, scratch(), actor, given, flags)


def best_moves(source: Source | Fight, actor: str, target: str, **flags: Any) -> BestMoves:
    """The odds of all the `moves` that the actor could make on the target, best first."""
    encounter, scratch = _position(source)
    return {"moves": odds.best_moves(encounter._ruleset, scratch, actor, target, flags)}


def simulate(
    source: Source | Fight,
    *,
    fights: int | None = None,
    precision: float | None = None,
    range: bool = False,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play an encounter out with tactics, or a fight from where it stands, and report.

    It plays 10,000 `fights`, or until each side's share is within `precision`. `jobs=None` uses every core.
    With `range` it also finds the players' chance when either they or their foes play their best plan.
    """
    encounter, _ = _position(source)
    if precision is not None:
        _check_share("precision", precision, FINEST, 0.01)
    count = _count_of(fights, MOST_FIGHTS if precision else FIGHTS)
    fight = fight_to_forecast(source) if isinstance(source, Fight) else None
    starts = live.starts(fight, count) if fight else []
    if range:
        _check_plannable(source if isinstance(source, Fight) else encounter)
    tell, later = progress or no_progress, ranges.work_expected(count) if range else 0
    with _workers_of(jobs, executor) as pool:
        ruleset, spec = encounter._ruleset, encounter._spec
        report = simulation.simulate(
            ruleset, spec, seed_or_fresh(seed), count, pool, precision, _offset(tell, 0, later), starts
        )
        if range:
            report["range"] = ranges.find(
                ruleset, spec, fight, report, pool, _offset(tell, report["fights"], 0)
            )
        return report


def _offset(progress: Progress, earlier: int, later: int) -> Progress:
    """For one part of some work, with so much before it and so much after."""
    return lambda done, total: progress(earlier + done, earlier + total + later)


def plan(
    source: Source | Fight,
    side: str | None = None,
    *,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> PlanResult:
    """The best `plan` found for a side, or the players', with its chance before (`original`) and after (`win`).

    It is confirmed on 5,000 fresh `fights`, and with fewer the search is shorter too. A fight is planned from
    where it stands.
    """
    loaded = source if isinstance(source, Fight) else load(source)
    count = _count_of(fights, planning.USUAL_FIGHTS)
    _check_plannable(loaded)
    encounter, sides = _position(loaded)[0], [_side_named(loaded, side)]
    fight = fight_to_forecast(source) if isinstance(source, Fight) else None
    with _workers_of(jobs, executor) as pool:
        ruleset, spec = encounter._ruleset, encounter._spec
        planner = planning.Planner(
            ruleset, spec, fight, sides, seed_or_fresh(seed), count, pool, progress or no_progress
        )
        return planner.result(planner.find())


def _members(source: Encounter | Fight) -> list[tuple[str, bool]]:
    """Each combatant's side, and whether they are a player's."""
    if isinstance(source, Fight):
        scene = fight_to_forecast(source).scene
        return [(scene.sides[who.side], who.profile.player) for who in scene.combatants]
    return [(spec["side"], spec["player"]) for spec in source._spec["combatants"]]


def _side_named(source: Encounter | Fight, side: str | None) -> str:
    members = _members(source)
    usual = next((name for name, is_player in members if is_player), members[0][0])
    return match(side or usual, dict(members), "side", ("side",))


def _check_plannable(source: Encounter | Fight) -> None:
    if len(dict(_members(source))) < 2:
        raise FracasError("a plan needs two sides. Add someone to fight.")
    if isinstance(source, Fight) and source.over:
        raise FracasError("this fight is over, so there is nothing to plan. Undo its ending first.")


def retell(source: Source, seed: int, fight: int) -> Retelling:
    """One fight of the simulation with this seed, such as its `worst_fight`, with its `events` and `story`."""
    encounter = load(source)
    index = Number("fight", high=MOST_FIGHTS).read(fight, ("fight",))
    return simulation.retell(encounter._ruleset, encounter._spec, seed_or_fresh(seed), index)


def stories(source: Encounter | Fight, report: Report) -> dict[str, list[Line]]:
    """The telling fights of a report, by title. A fight in progress has none."""
    if isinstance(source, Fight):
        return {}
    fights = {
        "A typical fight": report["typical_fight"],
        "The worst fight for the players": report["worst_fight"],
    }
    return {title: retell(source, report["seed"], index)["story"] for title, index in fights.items()}


def words_of(source: Source | Fight) -> Words:
    """The wording of its ruleset, with the names of its own powers."""
    encounter, _ = _position(source)
    return Words(encounter._ruleset, encounter._setup.powers)


def with_change(encounter: Encounter, change: str) -> Encounter:
    """A copy with a change such as `Hunter count+1`."""
    return Encounter(encounter._ruleset, apply(encounter._ruleset, encounter._spec, change))


def compare(
    source: Source,
    changes: Sequence[str] | Mapping[str, Source],
    *,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """How each change moves each side's chance.

    A change is text, such as `Hunter count+1`. Or give whole encounters, in a mapping from a label.
    """
    encounter = load(source)
    if isinstance(changes, Mapping):
        variants = {label: load(other)._spec for label, other in changes.items()}
    else:
        listed = [changes] if isinstance(changes, str) else changes
        variants = {change: apply(encounter._ruleset, encounter._spec, change) for change in listed}
    if not 1 <= len(variants) <= MOST_CHANGES:
        raise FracasError(f"give 1 to {MOST_CHANGES} changes, such as {EXAMPLES}.")
    with _workers_of(jobs, executor) as pool:
        count = _count_of(fights, FIGHTS)
        return comparison.compare(
            encounter._spec, variants, seed_or_fresh(seed), count, pool, progress or no_progress
        )


def balance(
    source: Source,
    side: str | None = None,
    win: float = 0.75,
    *,
    pins: Sequence[str] = (),
    tolerance: float = 0.04,
    aim: str = "usual",
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> BalanceResult:
    """Find `offers`: encounters in which `side` wins about this share, each confirmed on `fights` fresh fights.

    The `aim` is its chance as `usual`, or when its foes play their best plan (`low`), or when it does (`high`).
    """
    encounter = load(source)
    side = _side_named(encounter, side)
    aim = match(str(aim), AIMS, "aim", ("aim",))
    _check_share("win", win, 0.001, 0.75)
    _check_share("tolerance", tolerance, 0.001, 0.04)
    levers = Levers(encounter._ruleset, encounter._spec, side, [pins] if isinstance(pins, str) else pins)
    with _workers_of(jobs, executor) as pool:
        count = _count_of(fights, CONFIRMING_FIGHTS)
        search = Search(levers, side, win, seed_or_fresh(seed), count, pool, progress or no_progress, aim)
        return search.run(tolerance)


def _check_share(name: str, value: float, least: float, example: float) -> None:
    if not (isinstance(value, int | float) and least <= value < 1):
        raise FieldError((name,), f"use a share from {least} up to 1, such as {example}.")


def _count_of(fights: int | None, default: int) -> int:
    return default if fights is None else Number("fights", "", 1, MOST_FIGHTS).read(fights, ("fights",))


def _workers_of(jobs: int | None, executor: Executor | None) -> Workers:
    wanted = cores() if jobs is None else Number("jobs", "", 1, 1024).read(jobs, ("jobs",))
    return Workers(wanted, executor)


def _position(source: Source | Fight) -> tuple[Encounter, Callable[[], AnyScene]]:
    if isinstance(source, Fight):
        fight = fight_to_forecast(source)
        return Encounter(fight.ruleset, fight.encounter), lambda: live.scratch(fight)
    encounter = load(source)
    ruleset = encounter._ruleset
    return encounter, lambda: odds.scratch_scene(ruleset, encounter._setup, None)
