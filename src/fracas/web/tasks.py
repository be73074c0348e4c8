"""What the worker processes are asked to do. Each takes and gives plain data."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress
from typing import TypedDict

import fracas
from fracas.api.forecasts import stories
from fracas.engine.errors import FracasError
from fracas.engine.shapes import Json
from fracas.forecast import live, odds, page, summary
from fracas.forecast.results import ActionOdds
from fracas.forecast.simulation import Progress
from fracas.play import saves
from fracas.play.answers import find_offer
from fracas.play.fight import LiveFight
from fracas.play.save_shapes import SavedFight

# About a fifth of a second's work, however large the fight.
COMBATANTS_FOR_CHANCES = 12_000


class Chances(TypedDict):
    wins: dict[str, float]
    intervals: dict[str, list[float]]
    undecided: float
    fights: int


class AttackOdds(ActionOdds):
    """With the `defence` that was assumed, and the extras that were `left_out` as they have no odds.

    `imposes` is `conditions` under the names that people read, without those that are there already.
    """

    actor: str
    imposes: dict[str, dict[str, float]]
    defence: str
    left_out: list[str]


def chances(position: SavedFight) -> Chances:
    fight = saves.read(position, distrust=False)
    fights = max(100, min(2000, COMBATANTS_FOR_CHANCES // len(fight.scene.combatants)))
    report = fracas.simulate(fracas.Fight(fight), fights=fights, seed=0)
    return {
        "wins": report["wins"],
        "intervals": report["intervals"],
        "undecided": report["undecided"],
        "fights": report["fights"],
    }


def attack_odds(
    position: SavedFight, actor: str, attacks: list[Json], defence: str
) -> dict[str, list[AttackOdds | None]]:
    """For each attack its odds, or None if it has none."""
    fight = saves.read(position, distrust=False)
    found: list[AttackOdds | None] = []
    for attack in attacks:
        found.append(None)
        for assumed in dict.fromkeys([defence, "none"]):
            with suppress(FracasError):
                scene = live.scratch(fight)
                offer = find_offer(
                    scene.rehearsals(odds.standing(scene, actor)), attack["action"], attack["item"]
                )
                extras = {key: value for key, value in attack["extras"].items() if key in offer.extras}
                result = odds.action_odds(
                    fight.ruleset, scene, actor, attack | {"extras": extras}, {"defence": assumed}
                )
                found[-1] = {
                    **result,
                    "actor": next(iter(result["damage"])),
                    "imposes": _imposed(fight, result),
                    "defence": assumed,
                    "left_out": sorted({*attack["extras"]} - {*extras}),
                }
                break
    return {"odds": found}


def _imposed(fight: LiveFight, result: ActionOdds) -> dict[str, dict[str, float]]:
    imposed = {}
    for name, chances in result["conditions"].items():
        already = odds.standing(fight.scene, name).imposed()
        imposed[name] = {
            fight.scene.setup.power(key).name: chance for key, chance in chances.items() if key not in already
        }
    return imposed


def forecast(
    encounter: fracas.Encounter, asked: Json, pool: Executor, progress: Progress
) -> Mapping[str, object]:
    work: Json = {"fights": asked["fights"], "seed": asked["seed"], "executor": pool, "progress": progress}
    if asked["kind"] == "balance":
        return fracas.balance(encounter, asked["side"], asked["win"], pins=asked["pins"], **work)
    if asked["kind"] == "compare":
        result = fracas.compare(encounter, asked["changes"], **work)
        return {**result, "table": summary.differences(result), "method": summary.pairing(result)}
    report = fracas.simulate(encounter, **work)
    told = stories(encounter, report)
    return {
        **report,
        "method": summary.method(report),
        "table": summary.combatant_table(report),
        "length": summary.length(report),
        "lengths": list(summary.lengths(report).items()),
        "assumptions": summary.assumptions(report),
        "stories": told,
        "page": page.page(report, told),
    }
