"""Spending blood, and taking it."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action
from fracas.rules.quickstart import damage
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import BASIC, BLOOD, CLAWS
from fracas.rules.quickstart.state import Night

RAISE_COST: Final = [0, 1, 3, 6]
RISING_COST: Final = 1


def spend(scene: Night, who: Fighter, blood: int, what: str, amount: int = 0, detail: str = "") -> None:
    """Pay for something that has just been done. A Discipline costs its level: Basic 1, Advanced 2."""
    who.blood = max(0, who.blood - blood)
    who.blood_spent += blood
    scene.table.tell(what, who, amount=amount, detail=detail)
    scene.table.tell("spent_blood", who, amount=blood, detail=str(who.blood))
    damage.check(scene, who)


def boosts(who: Fighter) -> dict[str, list[str]]:
    """What can be bought at any moment, without taking an action."""
    offered: dict[str, list[str]] = {}
    raises = [str(dots) for dots in range(1, 4) if _can_raise(who, dots)]
    if raises:
        offered["raise_physical"] = raises
    if _can_grow_claws(who):
        offered["claws"] = TOGGLE
    return offered


def boost(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    dots = action.number("raise_physical")
    if (action.has("claws") or action.item == CLAWS) and _can_grow_claws(who):
        who.claws = True
        spend(scene, who, BASIC, "grew_claws")
    if _can_raise(who, dots):
        cost = RAISE_COST[dots] - RAISE_COST[who.raised]
        who.raised = dots
        spend(scene, who, cost, "raised", dots)


def _can_raise(who: Fighter, dots: int) -> bool:
    return (
        dots > who.raised and who.sheet.vampire and who.can_spend(RAISE_COST[dots] - RAISE_COST[who.raised])
    )


def _can_grow_claws(who: Fighter) -> bool:
    return who.sheet.protean > 0 and not who.claws and who.can_spend(BASIC)


def heal(scene: Night, who: Fighter) -> None:
    if who.wounds and who.can_spend(1):
        who.wounds -= 1
        who.celerity = 0
        spend(scene, who, 1, "healed")


def rise(scene: Night, who: Fighter) -> None:
    spend(scene, who, RISING_COST, "rose")


def drain(scene: Night, who: Fighter, victim: Fighter) -> None:
    taken = min(1, victim.blood)
    victim.blood -= taken
    who.blood = min(BLOOD, who.blood + taken)
    who.drained_in = scene.turn
    who.fed_on = victim
    scene.table.tell("drained", who, victim)
    damage.check(scene, victim)
