"""Powers that wait for a moment: those that fire by themselves, and reactions.

What a triggered power does triggers nothing further, so powers cannot set each other off for ever.
"""

from typing import Final, TypeVar

from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome
from fracas.engine.entries.power import Power
from fracas.engine.powers import durations, modifiers, outcomes, ties, usage
from fracas.engine.powers.host import PowerHost
from fracas.engine.powers.outcomes import Firing

C = TypeVar("C", bound=Combatant)

UNUSED: Final = 0
USED: Final = 1
STOPPED: Final = 2


def trigger(
    scene: PowerHost[C],
    who: C,
    hooks: Hooks,
    moment: str,
    other: C | None,
    amount: int,
    found: int,
    discipline: str = "",
) -> int:
    """Fire the powers that wait for this moment, and offer the reactions, until one has `STOPPED` what was happening.

    `discipline` is that of the power whose use the moment is about, if any.
    """
    state = UNUSED
    if not hooks.waits_for(moment):
        return state
    if other is not None:
        found = found & ~tags.TARGET | modifiers.target_tags(who, other)
    for power in hooks.triggered:
        if power.trigger != moment or who.is_gone() or (who.out and power.use != codes.CONDITION):
            continue
        if not power.fits(found) or (power.using and discipline not in power.using):
            continue
        if power.choosy and not usage.applies(scene, who, power, other):
            continue
        if power.use == codes.REACTION:
            firing = _offer(scene, who, power, other, amount)
        else:
            firing = _fire(scene, who, power, other, amount)
        if firing is not None:
            if firing.stopped:
                return STOPPED
            state = USED
    return state


def would_react(scene: PowerHost[C], who: C, moment: str) -> bool:
    """Whether they would take a reaction at this moment. Nothing is used up, as within a stage nothing may be."""
    for power in who.power_hooks.triggered:
        ready = power.trigger == moment and power.use == codes.REACTION and usage.is_usable(scene, who, power)
        if ready and scene.table.confirm(who, power.asks, scene.can_spare(who, power), None, 0):
            return True
    return False


def _fire(scene: PowerHost[C], who: C, power: Power, other: C | None, amount: int) -> Firing:
    if other is None and power.use == codes.CONDITION and power.roll is not None and power.roll.against:
        other = _source_of(scene, who, power)
    mark = other.under(power.only_under, who.index) if other is not None and power.only_under else None
    margin = mark.margin if mark is not None else amount or who.margin_of(power)
    if not margin and power.during:
        margin = who.margin_under(power.during)
    if other is not None:
        usage.mark_tried(who, power, other)
    if codes.FIRED in power.until:
        durations.take_off(scene, who, power)
    elif power.has_charges:
        durations.use_charge(scene, who, power)
    firing = Firing(scene, who, who if other is None else other, power.called, margin)
    if power.roll is not None and power.tells is None:
        scene.table.tell("power_set_off", who, detail=power.called)
    outcomes.fire(firing, power)
    return firing


def _source_of(scene: PowerHost[C], who: C, power: Power) -> C | None:
    for each in who.in_force:
        if each.power is power and each.source >= 0:
            return scene.combatants[each.source]
    return None


def _offer(scene: PowerHost[C], who: C, power: Power, other: C | None, amount: int) -> Firing | None:
    if not usage.is_usable(scene, who, power):
        return None
    if not scene.table.confirm(who, power.asks, scene.can_spare(who, power), other, amount):
        return None
    if other is not None:
        usage.mark_tried(who, power, other)
    return outcomes.start(scene, who, power, other, amount)


def after_damage(firing: Firing, hooks: Hooks, found: int, on_hit: list[Outcome]) -> None:
    """What follows an attack or a power that has dealt damage, whose levels are the firing's margin."""
    scene, who, target, levels = firing.scene, firing.who, firing.target, firing.margin
    ties.after_hurt(scene, target, levels, found)
    outcomes.run(firing, on_hit)
    trigger(scene, who, hooks, codes.HIT, target, levels, found)
    trigger(scene, target, target.power_hooks, codes.HURT, who, levels, found)
