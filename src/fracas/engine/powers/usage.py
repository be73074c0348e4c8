"""Whether a power can be used, and on whom. Only `pay_for`, `mark_tried` and `add_up` change the scene."""

from typing import TypeVar

from fracas.engine.combatant import Combatant
from fracas.engine.entries import flags
from fracas.engine.entries.codes import MOST_SPENT
from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers
from fracas.engine.powers.host import PowerHost, Result

C = TypeVar("C", bound=Combatant)


def is_usable(scene: PowerHost[C], who: C, power: Power) -> bool:
    hooks = who.power_hooks
    if (power.lasts and power.on_self and hooks.includes(power)) or hooks.has_for(
        flags.POWERS, power.discipline
    ):
        return False
    if power.choosy and not applies(scene, who, power, None):
        return False
    return (not power.uses or who.used_this_scene.count(power.family) < power.uses) and scene.can_pay(
        who, power
    )


def applies(scene: PowerHost[C], who: C, power: Power, other: C | None) -> bool:
    """The tests of a `choosy` power, besides its tags. With no `other`, those that concern a target are passed."""
    if power.during and not who.power_hooks.includes_key(power.during):
        return False
    if power.requires and not scene.meets(who, power.requires, other):
        return False
    if other is None:
        return True
    within = power.within
    if within is not None and scene.distance_between(who, other) > modifiers.work_out(scene, who, within, 0):
        return False
    if power.spares and other.under(power.spares, who.index) is not None:
        return False
    if power.only_under and other.under(power.only_under, who.index) is None:
        return False
    return not power.once_each or _tried(who, power) not in other.used_this_scene


def mark_tried(who: Combatant, power: Power, other: Combatant) -> None:
    """It is kept on the target, so that using a power on many changes each of them alone."""
    if power.once_each:
        other.used_this_scene = other.used_this_scene + [_tried(who, power)]


def _tried(who: Combatant, power: Power) -> str:
    return f"{power.family}/from {who.index}"


def add_up(who: Combatant, power: Power, other: Combatant, result: Result) -> int:
    """The running total of a roll that adds up, or the margin of a loss, which wipes it. It is kept on the target."""
    token = f"{_tried(who, power)}/total"
    if not result.won:
        other.used_this_scene = [each for each in other.used_this_scene if each != token]
        return result.margin
    other.used_this_scene = other.used_this_scene + [token] * result.margin
    return other.used_this_scene.count(token)


def most_to_spend(scene: PowerHost[C], who: C, power: Power) -> int:
    """How many times over they could pay what a power `spends`. It is at least 1."""
    most = (
        1
        if power.most_spent is None
        else min(MOST_SPENT, modifiers.work_out(scene, who, power.most_spent, 0))
    )
    while most > 1 and not scene.can_pay(who, power.spending(most)):
        most -= 1
    return max(1, most)


def pay_for(scene: PowerHost[C], who: C, power: Power) -> None:
    if power.counts_uses:
        who.used_this_scene = who.used_this_scene + [power.family]
    scene.pay(who, power)
