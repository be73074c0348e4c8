"""Exact odds of a lone roll, or of an action in a scene."""

from collections.abc import Callable, Mapping
from typing import Any

from fracas.engine import snapshot
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.enumeration.enumerator import Enumerator, TooManyPaths
from fracas.engine.enumeration.rehearsal import Rehearsal
from fracas.engine.errors import FracasError, find
from fracas.engine.powers import restraints
from fracas.engine.prices.bouts import TURNS
from fracas.engine.prices.price_list import gains_on, price_list
from fracas.engine.ruleset import Ruleset, Trial
from fracas.engine.scene import AnyScene
from fracas.engine.setup import Setup
from fracas.engine.shapes import Flags, Json, Snapshot
from fracas.forecast.results import ActionOdds, MoveOdds
from fracas.play.answers import find_offer, read_action
from fracas.play.edits import person_named


def trial_odds(trial: Trial, asked: Flags) -> tuple[dict[int, float], dict[str, float]]:
    table = Enumerator()
    successes: dict[int, float] = {}
    outcomes: dict[str, float] = {}
    for (count, outcome), chance in table.explore(lambda: trial.run(table, asked)).items():
        successes[count] = successes.get(count, 0.0) + chance
        outcomes[outcome] = outcomes.get(outcome, 0.0) + chance
    return _tidy(successes), {
        key: min(1.0, outcomes[key]) for key in sorted(outcomes, key=lambda k: -outcomes[k])
    }


def scratch_scene(ruleset: Ruleset, setup: Setup, state: Snapshot | None) -> AnyScene:
    """A scene to try things in, at the encounter's start or at a snapshot. Nothing optional is spent."""
    scene = ruleset.scene(setup, Enumerator())
    if state is None:
        scene.begin()
    else:
        snapshot.load(scene, state)
    for who in scene.combatants:
        who.standing_answers = None
        who.acted = False
        who.effects = [effect for effect in who.effects if not effect.used]
    return scene


def action_odds(
    ruleset: Ruleset, scene: AnyScene, actor: str, given: Json, flags: Mapping[str, Any]
) -> ActionOdds:
    """`given` names the action as an answer would. It uses up the scene."""
    who = standing(scene, actor)
    offers = scene.rehearsals(who)
    _refuse_unpriced_power(who, str(given["action"]), [offer.kind for offer in offers])
    offer = find_offer(offers, str(given["action"]), str(given.get("item") or ""))
    if who in [standing(scene, target) for target in given["targets"]]:
        if offer.targets is None:
            given = given | {"targets": []}
        elif who not in offer.targets:
            raise FracasError(f"{who.profile.name} cannot be their own target.")
    action = read_action(given, offers)
    if not restraints.allows(scene, who, action):
        raise FracasError(f"a condition keeps {who.profile.name} from doing that.")
    scene.arrange(who, action, ruleset.odds_flags(flags))
    return rehearse(scene, who, action)


def _refuse_unpriced_power(who: Combatant, action: str, priced: list[str]) -> None:
    names = [power.name for power in who.profile.held_powers if power.offered not in priced]
    if not find(action, priced) and (name := find(action, names)):
        hint = "For what it does to an attack, give it as one of the powers in force, or as an extra."
        raise FracasError(f"{name} has no odds of its own. {hint}")


def rehearse(scene: AnyScene, who: Combatant, action: Action[Any]) -> ActionOdds:
    is_power = who.power_hooks.action_power(action.kind) is not None
    consequences = Rehearsal(scene, who, action).consequences()
    odds: ActionOdds = {
        "damage": {each.name: _tidy(each.damage) for each in consequences},
        "falls": {each.name: min(1.0, each.falls) for each in consequences},
        "held": {each.name: min(1.0, each.held) for each in consequences},
        "wear": {each.name: each.wear for each in consequences},
        "conditions": {
            each.name: {key: min(1.0, chance) for key, chance in sorted(each.conditions.items())}
            for each in consequences
        },
    }
    if is_power:
        subject = action.target or who
        odds["works"] = min(1.0, next(each.overcome for each in consequences if each.who is subject))
    return odds


def best_moves(
    ruleset: Ruleset, scratch: Callable[[], AnyScene], actor: str, target: str, flags: Flags
) -> list[MoveOdds]:
    """Every attack and power that the actor could aim at the target in this kind of fight, by its `worth`."""
    scene = scratch()
    who, victim = standing(scene, actor), standing(scene, target)
    actor, target = who.profile.name, victim.profile.name
    moves: list[MoveOdds] = []
    refusal = FracasError(f"{actor} has no way to attack {target}.")
    if who is victim:
        raise FracasError(f"{actor} cannot be their own target.")
    for offer in scene.rehearsals(who):
        if offer.targets is None or victim not in offer.targets or not _belongs(scene, who, offer):
            continue
        given = {"action": offer.kind, "item": offer.item, "targets": [target]}
        try:
            odds = action_odds(ruleset, scratch(), actor, given, flags)
        except TooManyPaths as error:
            raise TooManyPaths(f"the moves cannot be ranked, because of {offer.kind}: {error}") from None
        except FracasError as error:
            refusal = error
        else:
            worth = odds["wear"][target] - odds["wear"][actor]
            moves.append({"action": offer.kind, "weapon": offer.item, **odds, "worth": worth, "later": 0.0})
    if not moves:
        raise refusal
    _credit_what_follows(scene, who, victim, moves)
    return sorted(moves, key=lambda each: (-each["worth"], -mean(each["damage"][target])))


def _belongs(scene: AnyScene, who: Combatant, offer: Offer[Any]) -> bool:
    """Words have no place in a brawl, nor have powers that tactics would never weigh in one."""
    if scene.setup.powers is None:
        return True
    power = who.power_hooks.action_power(offer.kind)
    if power is not None:
        return scene.weighs(power)
    wordy = scene.attack_tags(who, offer.kind, offer.item) & (tags.SOCIAL | tags.MENTAL)
    return not wordy or any(move.kind == offer.kind for move in price_list(scene, who).moves)


def _credit_what_follows(scene: AnyScene, who: Combatant, victim: Combatant, moves: list[MoveOdds]) -> None:
    """One that beats plain attacks in practice bouts is worth the best of them, and its gain for each turn."""
    if scene.setup.powers is None:
        return
    gains = {(move.kind, move.item): gain / 100 for move, gain in gains_on(scene, who, victim)}
    plain = max([each["worth"] for each in moves if (each["action"], each["weapon"]) not in gains] or [0.0])
    for each in moves:
        each["later"] = gains.get((each["action"], each["weapon"]), 0.0)
        if each["later"]:
            each["worth"] = max(each["worth"], plain + each["later"] / TURNS)


def standing(scene: AnyScene, name: str) -> Combatant:
    who = person_named(scene, name)
    if who.out:
        raise FracasError(f"{who.profile.name} is already out of the fight ({who.fate}).")
    return who


def mean(odds: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in odds.items())


def _tidy(odds: dict[int, float]) -> dict[int, float]:
    return {value: min(1.0, odds[value]) for value in sorted(odds)}
