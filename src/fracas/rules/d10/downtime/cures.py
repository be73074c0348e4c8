"""Ending a condition that outlasts the scene, such as a withered arm, with a power that it lends."""

from fracas.engine.choices import Action, Offer
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions, usage
from fracas.rules.d10 import blood
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish


def needed(scene: Skirmish, who: Fighter) -> list[Power]:
    """The cures that are open to them, whether or not they can pay. One with a roll is left to a fight."""
    lent = [power for each in who.in_force if "kept_for" in each.power.spec for power in each.power.lent]
    return [
        power
        for power in who.power_hooks.remedies
        if power in lent and power.on_self and power.roll is None and usage.applies(scene, who, power, None)
    ]


def offers(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    """The limit on a turn's blood does not hold in a night."""
    return [
        Offer("cure", item=power.offered)
        for power in needed(scene, who)
        if power.price <= who.usable_blood() and blood.can_pay_other_costs(who, power)
    ]


def take(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    power = next(each for each in needed(scene, who) if each.offered == action.item)
    actions.carry_out(scene, who, power, Action(power.offered))
