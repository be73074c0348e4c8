"""Tests and spending that can interrupt any prompt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fracas.engine.choices import Action, Offer, numbers
from fracas.rules.larp import actions, beast, blood, damage, dice, movement, offers, turn
from fracas.rules.larp.bids import PLAIN, Bid, lose
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.traits import CATEGORIES, SOCIAL
from fracas.rules.larp.weapons import HARMS

if TYPE_CHECKING:
    from fracas.rules.larp.scene import Combat


def own_calls(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    calls: list[Offer[Fighter]] = []
    if offers.can_ignore_wounds(who):
        calls.append(Offer("ignore_wounds"))
    if damage.can_raise_aegis(who) and who.damage() > sum(who.before_the_round):
        calls.append(Offer("aegis"))
    if not who.out:
        bar = movement.bar_to_fair_escape(scene.challenged, movement.nearest_foe(scene, who), who.obfuscated)
        calls.append(Offer("fair_escape", barred=bar))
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
    calls += [
        Offer("static_challenge", extras={"category": CATEGORIES, "difficulty": numbers(1, 30)}),
        Offer("simple_test"),
    ]
    if who.sheet.vampire:
        calls.append(Offer("virtue_test", extras={"cause": list(beast.CAUSES)}))
    frenzied = [other for other in others if other.frenzy != NONE]
    calm = [other for other in frenzied if not beast.bar_to_talking_down(scene, other)]
    bar = "" if calm or not frenzied else beast.bar_to_talking_down(scene, frenzied[0])
    return calls + [Offer("talk_down", calm, extras=offers.bid_extras(who, SOCIAL), barred=bar)]


def interject(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    kind = action.kind
    if action.target is not None:
        actions.carry_out(scene, who, action)
    elif kind == "ignore_wounds":
        blood.ignore_wounds(scene, who)
    elif kind == "aegis":
        damage.raise_aegis(scene, who)
    elif kind == "fair_escape":
        movement.fair_escape(scene, who)
    elif kind == "damage":
        _damage(scene, who, action.extra("harm") or "lethal", action.number("levels") or 1)
    elif kind == "virtue_test":
        beast.fall_due(who, action.extra("cause") or "attacked")
        if scene.over or not scene.turn:
            beast.make_tests(scene, who)
        else:
            scene.table.tell("virtue_test_due", who)
    elif kind == "simple_test":
        scene.table.tell("failed" if dice.simple_test(scene.table, who) == dice.LOSS else "succeeded", who)
    else:
        _static(
            scene,
            who,
            CATEGORIES.index(action.extra("category") or "physical"),
            action.number("difficulty") or 1,
        )


def _damage(scene: Combat, who: Fighter, harm: str, levels: int) -> None:
    if harm == "fire":
        turn.burn(scene, who, harm, levels)
    else:
        damage.wound(scene, who, scene.table.sum("narrator", levels), HARMS.index(harm), True)


def _static(scene: Combat, who: Fighter, category: int, difficulty: int) -> None:
    bid = Bid(who, category, None, PLAIN)
    bid.ability = ""
    bid.name([])
    if bid.at_risk() > who.traits(category):
        scene.table.tell("cannot_bid", who)
        return
    count = bid.count(scene, True).total
    # An edge on ties is as good as any count.
    count = count if not bid.edge() else difficulty + bid.edge()
    won = dice.static_challenge(scene.table, who, count, difficulty, bid.bomb) == dice.WIN
    scene.table.tell("succeeded" if won else "failed", who)
    if not won:
        lose(scene, bid)
