"""The moments of an ordinary attack at which powers come in."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from fracas.engine.choices import TOGGLE, Action
from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome
from fracas.engine.powers import durations, outcomes, restraints, triggers, usage
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)
T = TypeVar("T", bound=Hashable)


def extras(scene: PowerHost[C], who: C, found: int) -> dict[str, list[str]]:
    """A switch for each power that can go with an attack of these tags. That of one in force does nothing more."""
    return {
        power.offered: TOGGLE
        for power in who.power_hooks.attack_powers
        if found & power.when == power.when & ~tags.TARGET
        and not found & power.unless
        and (usage.is_usable(scene, who, power) or who.has_in_force(power))
    }


def hooks_for(scene: PowerHost[C], who: C, action: Action[C], found: int) -> Hooks:
    """What is in force for one attack: all that is on the attacker, and the powers chosen to go with it."""
    hooks = who.power_hooks
    if action.extras is not None:
        for power in who.power_hooks.attack_powers:
            if action.has(power.offered) and power.fits(found) and usage.is_usable(scene, who, power):
                hooks = hooks.plus(power)
    return hooks


def can_be_pulled(hooks: Hooks, found: int) -> bool:
    """Whether pulling an attack with these tags would keep some power from making it worse."""
    for modifier in hooks.dealt:
        if modifier.unless & tags.PULLED and modifier.fits(found | tags.TARGET):
            return True
    return False


def goes_ahead(scene: PowerHost[C], who: C, target: C, found: int) -> bool:
    """Before the roll: let the target's powers answer. False if that stops the attack, which is then told."""
    hooks = target.power_hooks
    state = triggers.trigger(scene, target, hooks, codes.ATTACKED, who, 0, found) if hooks.triggered else 0
    if not state:
        return True
    able = state != triggers.STOPPED and not who.out and restraints.can_strike_back(who)
    able = able and restraints.can_attack(who, target, found)
    if not able:
        scene.table.tell("attack_stopped", who, target)
    return able and not target.is_gone()


def after_hit(
    scene: PowerHost[C],
    who: C,
    hooks: Hooks,
    target: C,
    levels: int,
    found: int,
    weapon: str,
    on_hit: list[Outcome],
) -> None:
    """After an attack has marked so many levels, which may be none."""
    if levels > 0 and (on_hit or hooks.waits_for(codes.HIT) or target.power_hooks.watches_attacks):
        triggers.after_damage(outcomes.Firing(scene, who, target, weapon, levels), hooks, found, on_hit)


def finish(scene: PowerHost[C], who: C, hooks: Hooks) -> None:
    """After an attack, hit or miss: pay for what went with it, and end what lasted only until then."""
    for power in hooks.with_attack:
        if not who.has_in_force(power):
            if power.lasts:
                firing = outcomes.Firing(scene, who, who, power.called, 0)
                outcomes.begin(firing, who, power, outcomes.turns_of(firing, power))
            usage.pay_for(scene, who, power)
    if hooks.watches_attacks and who.in_force:
        durations.end_on(scene, who, codes.ATTACKING)


def each_target(
    scene: PowerHost[C], targets: list[C], apart: bool, first: Callable[[], T], step: Callable[[T], T]
) -> None:
    """`Table.each`, if the steps stand `apart`: nothing in them, and no target's power, can change the attacker."""
    for target in targets:
        apart = apart and not target.power_hooks.triggered
    if apart and len(targets) > 1:
        scene.table.each(targets, first, step)
        return
    left = first()
    for _ in targets:
        left = step(left)


def touches_user(listed: list[Outcome]) -> bool:
    """Whether any of these outcomes can change someone other than the target."""
    for outcome in listed:
        if outcome.to != "target" or outcome.kind in ("summon", "handler", "move", "fate", "starts"):
            return True
    return False
