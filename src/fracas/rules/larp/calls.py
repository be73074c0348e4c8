"""Tests and spending that can interrupt any prompt."""

from typing import Final

from fracas.engine.choices import Action, Offer, numbers, rule_for
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import restraints
from fracas.rules.larp import actions, beast, blood, challenge, damage, dice, movement, offers
from fracas.rules.larp.bids import Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_tags import HARM_TAGS
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat, Rule
from fracas.rules.larp.traits import CATEGORIES, SOCIAL, TRAIT_SUPPLIES
from fracas.rules.larp.weapons import HARMS, Traits


def own_calls(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    calls: list[Offer[Fighter]] = []
    if offers.can_ignore_wounds(who):
        calls.append(Offer("ignore_wounds"))
    if who.damage() > sum(who.before_the_round):
        calls += [Offer(power.offered) for power in damage.last_resorts(scene, who) if _undoes_damage(power)]
    if not who.out and restraints.can_act(who):
        calls.append(Offer("fair_escape", barred=movement.bar_to_leaving(scene, who)))
    if not who.out and not scene.challenged:
        free = power_actions.free_powers(scene, who)
        calls += [Offer(power_actions.ACTIVATE, item=each.offered) for each in free if _needs_no_step_1(each)]
    return calls


def _needs_no_step_1(power: Power) -> bool:
    """So it can be begun before the first challenge, as Obfuscate must be for a Fair Escape."""
    return all(coin in TRAIT_SUPPLIES for coin in power.cost)


def _undoes_damage(power: Power) -> bool:
    return any(outcome.name == "aegis" for outcome in power.win)


def storyteller_calls(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    if who.is_gone():
        return []
    calls: list[Offer[Fighter]] = [
        Offer("damage", extras={"harm": HARMS + ["fire"], "levels": numbers(1, 10)})
    ]
    if who.out:
        return calls
    others = scene.others(who)
    for at, category in enumerate(CATEGORIES):
        calls.append(Offer(f"{category}_challenge", others, extras=offers.bid_extras(who, at)))
    static = {"category": CATEGORIES, "difficulty": numbers(1, 30)}
    if who.sheet.abilities:
        static["ability"] = list(who.sheet.abilities)
    calls += [Offer("static_challenge", extras=static), Offer("simple_test")]
    if who.sheet.vampire:
        calls.append(Offer("virtue_test", extras={"cause": list(beast.CAUSES)}))
    frenzied = [other for other in others if other.frenzy != NONE]
    calm = [other for other in frenzied if not beast.bar_to_talking_down(scene, other)]
    bar = "" if calm or not frenzied else beast.bar_to_talking_down(scene, frenzied[0])
    return calls + [Offer("talk_down", calm, extras=offers.bid_extras(who, SOCIAL), barred=bar)]


def interject(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    for power in who.power_hooks.reactions:
        if power.offered == action.kind and _undoes_damage(power):
            blood.use_at_once(scene, who, power)
            return
    rule_for(CALLS, action.kind)(scene, who, action)


def _simple_test(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    scene.table.tell("failed" if dice.simple_test(scene.table, who) == dice.LOSS else "succeeded", who)


def _virtue(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    in_combat = not scene.over and (scene.turn > 0 or scene.challenged)
    beast.call_for_test(scene, who, action.extra("cause") or "attacked", in_combat)


def _damage(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    harm, levels = action.extra("harm") or "lethal", action.number("levels") or 1
    damage.wound(
        scene, who, scene.table.sum("fire" if harm == "fire" else "narrator", levels), HARM_TAGS[harm]
    )


def _static(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    static_challenge(scene, who, action.extra("category") or "physical", action.extra("ability"), action)


def static_challenge(
    scene: Combat, who: Fighter, category: str, ability: str, action: Action[Fighter]
) -> bool:
    bid = Bid(who, Traits([], CATEGORIES.index(category), ""), None, action)
    bid.ability = ability
    bid.name([])
    return challenge.static(scene, bid, action.number("difficulty") or 1)


CALLS: Final[dict[str, Rule]] = {
    "ignore_wounds": lambda scene, who, action: blood.ignore_wounds(scene, who),
    power_actions.ACTIVATE: lambda scene, who, action: power_actions.start_named(scene, who, action.item),
    "physical_challenge": actions.carry_out,
    "mental_challenge": actions.carry_out,
    "social_challenge": actions.carry_out,
    "talk_down": actions.carry_out,
    "fair_escape": actions.carry_out,
    "damage": _damage,
    "virtue_test": _virtue,
    "simple_test": _simple_test,
    "static_challenge": _static,
}
