"""How far planning could move a forecast, either way."""

from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData
from fracas.forecast.planning import SEARCH_EFFORT, USUAL_FIGHTS, Planner
from fracas.forecast.results import Range, Report
from fracas.forecast.verdict import players_side
from fracas.forecast.workers import Progress, Workers
from fracas.play.fight import LiveFight


def work_expected(fights: int) -> int:
    """In plain fights, for a forecast of so many."""
    return 2 * (SEARCH_EFFORT + 2) * min(fights, USUAL_FIGHTS)


def find(
    ruleset: Ruleset,
    encounter: EncounterData,
    fight: LiveFight | None,
    report: Report,
    pool: Workers,
    progress: Progress,
) -> Range:
    """An end at which no plan helps is the report's own figure, and neither end is on the wrong side of that."""
    side, fights = players_side(report), min(report["fights"], USUAL_FIGHTS)
    usual, total = report["wins"][side], work_expected(fights)

    def planner(sides: list[str], earlier: int) -> Planner:
        def report_progress(done: int, _: int) -> None:
            progress(earlier + done, total)

        return Planner(ruleset, encounter, fight, sides, report["seed"], fights, pool, report_progress)

    foes, players = planner([each for each in report["wins"] if each != side], 0), planner([side], total // 2)
    low, high = foes.find(), players.find()
    return {
        "side": side,
        "low": min(usual, low.share(side)) if low.plan else usual,
        "usual": usual,
        "high": max(usual, high.share(side)) if high.plan else usual,
        "plans": {"low": foes.result(low), "high": players.result(high)},
    }
