"""What the worker processes are asked to do. Each takes and gives plain data."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress
from typing import TypedDict

import fracas
from fracas.api.forecasts import stories
from fracas.engine.errors import FracasError
from fracas.engine.powers.actions import POWER
from fracas.engine.shapes import Json
from fracas.forecast import live, odds, page, summary
from fracas.forecast.results import ActionOdds
from fracas.forecast.verdict import players_side
from fracas.forecast.workers import Progress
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
                others = {key: value for key, value in attack["extras"].items() if key not in extras}
                flags, left_out = _as_flags(fight, others)
                result = odds.action_odds(
                    fight.ruleset, scene, actor, attack | {"extras": extras}, flags | {"defence": assumed}
                )
                found[-1] = {
                    **result,
                    "actor": next(iter(result["damage"])),
                    "imposes": _imposed(fight, result),
                    "defence": assumed,
                    "left_out": left_out,
                }
                break
    return {"odds": found}


def _as_flags(fight: LiveFight, extras: Json) -> tuple[Json, list[str]]:
    """The flags of an odds query that stand for extras which are settled before the action, and the rest."""
    known = {each.key for each in fight.ruleset.odds_fields}
    flags: Json = {}
    left_out = []
    for key, value in extras.items():
        power = fight.words.offered(str(value) if key == POWER else key)
        if power is not None and "powers" in known and power.lasts and power.on_self:
            flags["powers"] = [*flags.get("powers", []), power.key]
        elif power is None and key in known:
            flags[key] = value
        else:
            left_out.append(key)
    return flags, sorted(left_out)


def _imposed(fight: LiveFight, result: ActionOdds) -> dict[str, dict[str, float]]:
    imposed = {}
    for name, chances in result["conditions"].items():
        already = odds.standing(fight.scene, name).imposed()
        imposed[name] = {
            fight.scene.setup.power(key).name: chance for key, chance in chances.items() if key not in already
        }
    return imposed


def plan(position: SavedFight, asked: Json, pool: Executor, progress: Progress) -> Mapping[str, object]:
    fight = fracas.Fight(saves.read(position, distrust=False))
    return fracas.plan(fight, **asked, executor=pool, progress=progress)


def forecast(
    encounter: fracas.Encounter, asked: Json, pool: Executor, progress: Progress
) -> Mapping[str, object]:
    work: Json = {"fights": asked["fights"], "seed": asked["seed"], "executor": pool, "progress": progress}
    if asked["kind"] == "balance":
        return fracas.balance(
            encounter, asked["side"], asked["win"], pins=asked["pins"], aim=asked["aim"], **work
        )
    if asked["kind"] == "plan":
        return fracas.plan(encounter, asked["side"], **work)
    if asked["kind"] == "range":
        return fracas.simulate(encounter, range=True, **work)["range"]
    if asked["kind"] == "compare":
        result = fracas.compare(encounter, asked["changes"], **work)
        return {**result, "table": summary.differences(result), "method": summary.pairing(result)}
    report = fracas.simulate(encounter, **work)
    told = stories(encounter, report)
    return {
        **report,
        "side": players_side(report),
        "method": summary.method(report),
        "table": summary.combatant_table(report),
        "length": summary.length(report),
        "lengths": list(summary.lengths(report).items()),
        "assumptions": summary.assumptions(report),
        "stories": told,
        "page": page.page(report, told),
    }
