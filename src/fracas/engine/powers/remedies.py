"""When tactics use a power that heals, lifts a condition or gets its user away. Nothing here changes the scene."""

from typing import Final, TypeVar

from fracas.engine.choices import Action
from fracas.engine.combatant import FLED, Combatant
from fracas.engine.entries import codes, flags
from fracas.engine.entries.power import Power
from fracas.engine.errors import fold
from fracas.engine.powers import actions, restraints, usage
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

HURT_ENOUGH: Final = 50


def free(scene: PowerHost[C], who: C, leaving: bool) -> Power | None:
    """One that takes no action, and that they need now."""
    for power in who.power_hooks.remedies:
        if power.use == codes.FREE and _is_needed(power, who, leaving) and _is_open(scene, who, power):
            return power
    return None


def action(scene: PowerHost[C], who: C, leaving: bool) -> Action[C] | None:
    """One that takes the action, for themselves or for a friend who needs it."""
    if restraints.must_flee(who):
        return None
    for power in who.power_hooks.remedies:
        if power.use != codes.ACTION:
            continue
        if power.on_self:
            if _is_needed(power, who, leaving) and _is_open(scene, who, power):
                return Action(power.offered)
            continue
        for friend in scene.standing() if _is_open(scene, who, power) else []:
            fitting = friend.side == who.side and (friend is not who or power.on_self_or_ally)
            if fitting and _is_needed(power, friend, False) and actions.can_target(scene, who, power, friend):
                return Action(power.offered, friend)
    return None


def _is_open(scene: PowerHost[C], who: C, power: Power) -> bool:
    avoided = who.profile.tactics.avoid
    if avoided and fold(power.name) in avoided:
        return False
    return scene.can_spare(who, power) and usage.is_usable(scene, who, power)


def _is_needed(power: Power, who: Combatant, leaving: bool) -> bool:
    for outcome in power.win:
        if outcome.name == FLED:
            return leaving
    for outcome in power.win:
        if outcome.kind == "heal" and who.vigour() <= HURT_ENOUGH:
            return True
        for each in who.in_force:
            imposed = each.source >= 0 or each.power.use == codes.CONDITION
            if imposed and each.power.key == outcome.name and outcome.kind == "ends":
                return power.use == codes.FREE or _is_grave(each.power)
    return False


def _is_grave(condition: Power) -> bool:
    """A mere penalty that ends with its caster is better ended that way, since they could put it back."""
    return not condition.is_tied or not condition.modifiers or condition.flags & flags.ANY_RESTRAINT != 0
