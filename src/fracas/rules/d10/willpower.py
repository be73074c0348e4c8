"""Spending Willpower."""

from fracas.engine.choices import Action
from fracas.engine.entries.power import Power
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import NO_WILLPOWER
from fracas.rules.d10.state import Skirmish


def spendable(who: Fighter) -> int:
    return 0 if who.power_hooks.flags & NO_WILLPOWER else int(who.willpower_left)


def cost_of(power: Power) -> int:
    return power.cost.get("willpower", 0) if power.has_other_costs else 0


def can_spend(scene: Skirmish, who: Fighter) -> bool:
    """The one point that a turn allows."""
    return who.willpower_in != scene.turn and spendable(who) > 0


def spend(scene: Skirmish, who: Fighter, what: str) -> None:
    who.willpower_in = scene.turn
    pay(scene, who, what)


def pay(scene: Skirmish, who: Fighter, what: str) -> None:
    """A point for a power or against one, which is outside the limit for a turn."""
    who.willpower_left = max(0, who.willpower_left - 1)
    who.willpower_spent += 1
    scene.table.tell("spent_willpower", who, detail=what)


def withdraw_if_gone(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """Strike the Willpower out of an action, if it can no longer be paid on top of what any power costs."""
    if action.extras is not None and action.has("willpower"):
        power = who.power_hooks.action_power(action.kind)
        if not can_spend(scene, who) or who.willpower_left <= (0 if power is None else cost_of(power)):
            action.take("willpower")
            scene.table.tell("willpower_gone", who)


def buy_success(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """Pay for any Willpower in an action. One that was chosen earlier must go through `withdraw_if_gone` first."""
    if action.extras is not None and action.has("willpower"):
        spend(scene, who, "a_success")
