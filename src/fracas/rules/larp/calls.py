"""Tests and spending that can interrupt any prompt."""

from typing import Final

from fracas.engine.choices import Action, Offer, numbers, rule_for
from fracas.rules.larp import actions, beast, blood, damage, dice, movement, offers, turn
from fracas.rules.larp.bids import Bid, lose
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat, Rule
from fracas.rules.larp.traits import CATEGORIES, SOCIAL
from fracas.rules.larp.weapons import HARMS


def own_calls(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    calls: list[Offer[Fighter]] = []
    if offers.can_ignore_wounds(who):
        calls.append(Offer("ignore_wounds"))
    if damage.can_raise_aegis(who) and who.damage() > sum(who.before_the_round):
        calls.append(Offer("aegis"))
    if not who.out:
        calls.append(Offer("fair_escape", barred=movement.bar_to_leaving(scene, who)))
    return calls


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
    rule_for(CALLS, action.kind)(scene, who, action)


def _simple_test(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    scene.table.tell("failed" if dice.simple_test(scene.table, who) == dice.LOSS else "succeeded", who)


def _virtue(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    cause = action.extra("cause") or "attacked"
    if not beast.needs_test(who, cause):
        scene.table.tell("no_virtue_test", who, detail=cause)
        return
    beast.fall_due(who, cause)
    if scene.over or not (scene.turn or scene.challenged):
        beast.make_tests(scene, who)
    else:
        scene.table.tell("virtue_test_due", who)


def _damage(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    harm, levels = action.extra("harm") or "lethal", action.number("levels") or 1
    if harm == "fire":
        turn.burn(scene, who, harm, levels)
    else:
        damage.wound(scene, who, scene.table.sum("narrator", levels), HARMS.index(harm), True)


def _static(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    table = scene.table
    bid = Bid(who, CATEGORIES.index(action.extra("category") or "physical"), None, action)
    bid.ability = action.extra("ability")
    bid.name([])
    if bid.at_risk() > who.traits(bid.category):
        table.tell("cannot_bid", who)
        return
    difficulty = action.number("difficulty") or 1
    won = _beats(scene, bid, difficulty)
    if not won and who.ability(bid.ability) > 0 and table.confirm(who, "retest_static", True):
        who.abilities_spent = who.abilities_spent + [bid.ability]
        table.tell("retests", who, detail=bid.ability)
        won = _beats(scene, bid, difficulty)
    bid.count(scene, True).use_effects()
    table.tell("succeeded" if won else "failed", who)
    if not won:
        lose(scene, bid)


def _beats(scene: Combat, bid: Bid, difficulty: int) -> bool:
    # An edge on ties is as good as any count.
    count = difficulty + bid.edge() if bid.edge() else bid.count(scene, True).total
    return dice.static_challenge(scene.table, bid.who, count, difficulty, bid.bomb) == dice.WIN


CALLS: Final[dict[str, Rule]] = {
    "ignore_wounds": lambda scene, who, action: blood.ignore_wounds(scene, who),
    "aegis": lambda scene, who, action: damage.raise_aegis(scene, who),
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
