"""Which powers a sensible person pays for and uses. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import tactics as by_entry
from fracas.engine.powers import usage
from fracas.engine.tactics import SPARINGLY, pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.larp import offers
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import category_of, is_paid_ahead
from fracas.rules.larp.sheet import WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import TRAIT_SUPPLIES

# With no more Traits than this, a challenge is not worth paying for.
TOO_FEW_TRAITS: Final = 2
HARMFUL: Final = ["damage", "fate", "handler"]


def can_spare(who: Fighter, power: Power) -> bool:
    sheet, cost = who.sheet, power.cost
    if not cost or power.key in who.paid_ahead:
        return True
    if sheet.tactics.spending < SPARINGLY:
        return False
    for category, coin in enumerate(TRAIT_SUPPLIES):
        if coin in cost and not spares(who, who.traits(category) - cost[coin], sheet.counts[category]):
            return False
    if "willpower" in cost and not spares(who, who.willpower_left - cost["willpower"], sheet.willpower):
        return False
    return not power.price or who.state() >= WOUNDED or spares(who, who.blood - power.price, sheet.most_blood)


def to_pay_for(scene: Combat, who: Fighter) -> list[str]:
    """In step 1: at most one power that takes no action, and one for the action, by the words that offer them."""
    sheet = who.sheet
    planned = by_entry.ANY_CLOSE_ATTACK
    for attack in sheet.attacks:
        planned |= attack.tags & tags.RANGED
    free = by_entry.best_free(scene, who, planned)
    wanted = [] if free is None else [free.offered]
    for power in sheet.action_powers:
        if is_paid_ahead(power) and usage.is_usable(scene, who, power) and _has_use_for(scene, who, power):
            return wanted + [power.offered]
    with_attack = by_entry.best_with_attack(scene, who, planned | tags.TARGET)
    return wanted if with_attack is None else wanted + [with_attack.offered]


def _has_use_for(scene: Combat, who: Fighter, power: Power) -> bool:
    if power.roll is not None and who.traits(category_of(power)) <= TOO_FEW_TRAITS:
        return False
    if power.on_self or power.on_ally:
        return by_entry.best_action(scene, who, who, 0, [power]) is not None
    for foe in scene.foes(who):
        if offers.can_aim(scene, who, power, foe) and _against(scene, who, power, foe, 0) is not None:
            return True
    return False


def _against(scene: Combat, who: Fighter, power: Power, foe: Fighter, usual: int) -> Action[Fighter] | None:
    """Harm that is worth paying for is tried whatever the counts, since a third of throws win outright."""
    action = by_entry.best_action(scene, who, foe, 0 if is_paid_ahead(power) else usual, [power])
    if action is None:
        harms = any(outcome.kind in HARMFUL and not outcome.on_self for outcome in power.win)
        return Action(power.offered, foe) if harms and is_paid_ahead(power) else None
    if action.others is not None:
        action.others = [other for other in action.others if offers.can_aim(scene, who, power, other)] or None
    return action


def best_action(scene: Combat, who: Fighter, category: int, usual: int) -> Action[Fighter] | None:
    """A power of this category, if one is a better use of the action than an attack with the `usual` count."""
    ready = [
        power
        for power in who.sheet.powers_by_step[category]
        if usage.is_usable(scene, who, power) and offers.can_roll(who, power)
    ]
    held = cast(Fighter | None, who.holding)
    for power in ready:
        if held is not None and offers.needs_hold(power) and quarry_of(scene, who) is not held:
            action = _against(scene, who, power, held, usual)
            if action is not None:
                return action
    holds_back = wants_out(scene, who) or plays_for_time(scene, who)
    ready = [
        power for power in ready if not offers.needs_hold(power) and (is_paid_ahead(power) or not holds_back)
    ]
    target = pick_target(scene, who) if ready else None
    for power in ready:
        if power.on_self or power.on_ally:
            action = by_entry.best_action(scene, who, who, 0, [power])
        else:
            foe = _in_range(scene, who, power, target)
            action = None if foe is None else _against(scene, who, power, foe, usual)
        if action is not None:
            return action
    return None


def _in_range(scene: Combat, who: Fighter, power: Power, target: Fighter | None) -> Fighter | None:
    """The target, or else the first foe at whom the power can be aimed."""
    if target is None or offers.can_aim(scene, who, power, target):
        return target
    for foe in scene.foes(who):
        if offers.can_aim(scene, who, power, foe):
            return foe
    return None


def saves_action(who: Fighter) -> bool:
    """Whether a power that takes the action has been paid for, and is still to be used."""
    for power in who.sheet.action_powers:
        if power.key in who.paid_ahead:
            return True
    return False
