"""Spending blood, and taking it."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action
from fracas.engine.entries.power import Power
from fracas.engine.powers import outcomes, usage
from fracas.rules.quickstart import damage
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import BLOOD
from fracas.rules.quickstart.state import Night

RAISE_COST: Final = [0, 1, 3, 6]
MOST_RAISED: Final = 3
RISING_COST: Final = 1


def spend(scene: Night, who: Fighter, blood: int, what: str, amount: int = 0, detail: str = "") -> None:
    """Pay for something that has just been done, and tell of both."""
    _deduct(who, blood)
    scene.table.tell(what, who, amount=amount, detail=detail)
    _settle(scene, who, blood)


def can_pay(who: Fighter, power: Power) -> bool:
    return not power.price or who.can_spend(power.price)


def pay(scene: Night, who: Fighter, power: Power) -> None:
    if power.price:
        _deduct(who, power.price)
        _settle(scene, who, power.price)


def _deduct(who: Fighter, blood: int) -> None:
    who.blood = max(0, who.blood - blood)
    who.blood_spent += blood


def _settle(scene: Night, who: Fighter, blood: int) -> None:
    scene.table.tell("spent_blood", who, amount=blood, detail=str(who.blood))
    damage.check(scene, who)


def switches(scene: Night, who: Fighter, powers: list[Power]) -> dict[str, list[str]]:
    """Those of these free powers that can be started now, as extras for a menu."""
    return {power.offered: TOGGLE for power in powers if usage.is_usable(scene, who, power)}


def start(scene: Night, who: Fighter, powers: list[Power], action: Action[Fighter]) -> None:
    """Start those of these free powers that the action switches on or needs for its weapon, while they can be."""
    weapon = who.dormant_attack(action.kind, action.item)
    for power in powers:
        wanted = action.has(power.offered) or (weapon is not None and weapon.needs is power)
        if wanted and not who.out and usage.is_usable(scene, who, power):
            outcomes.start(scene, who, power)


def boosts(scene: Night, who: Fighter) -> dict[str, list[str]]:
    """What can be bought at any moment, without taking an action."""
    offered: dict[str, list[str]] = {}
    raises = [str(dots) for dots in range(1, MOST_RAISED + 1) if _can_raise(who, dots)]
    if raises:
        offered["raise_physical"] = raises
    return offered | switches(scene, who, who.sheet.boost_powers)


def boost(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    dots = action.number("raise_physical")
    if who.sheet.boost_powers:
        start(scene, who, who.sheet.boost_powers, action)
    if _can_raise(who, dots):
        cost = cost_to_raise(who, dots)
        who.raised = dots
        spend(scene, who, cost, "raised", dots)


def cost_to_raise(who: Fighter, dots: int) -> int:
    return RAISE_COST[dots] - RAISE_COST[who.raised]


def _can_raise(who: Fighter, dots: int) -> bool:
    return dots > who.raised and who.sheet.vampire and who.can_spend(cost_to_raise(who, dots))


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
