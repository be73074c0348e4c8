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


def buy_success(scene: Skirmish, who: Fighter, action: Action[Fighter], kept_back: int = 0) -> None:
    """Pay for the Willpower in an action, or strike it out if that can no longer be done with so much `kept_back`."""
    if action.extras is None or not action.has("willpower"):
        return
    if can_spend(scene, who) and who.willpower_left > kept_back:
        spend(scene, who, "a_success")
    else:
        action.take("willpower")
