"""Picking from the price list: the best thing that can be done now. Nothing here changes the scene."""

from typing import Final, TypeVar

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, flags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.power import Power
from fracas.engine.moves import Lines, Move, Priced
from fracas.engine.powers import actions, modifiers, restraints, usage
from fracas.engine.prices.price_list import attacks_on, usual_blow
from fracas.engine.scene import Scene

C = TypeVar("C", bound=Combatant)

# Nobody looks through more of a crowd than this for further targets.
MOST_IN_VIEW: Final = 20


def attack(
    scene: Scene[C], who: C, hooks: Hooks, target: C, full_action: bool, power: Power | None = None
) -> Priced | None:
    """The best plain attack that they can make, of those that the `power` could go with."""
    for each in attacks_on(scene, who, hooks, target):
        move = each.move
        if (
            (full_action or not move.full_action)
            and (power is None or power.fits(move.tags | modifiers.target_tags(who, target)))
            and scene.can_make(who, hooks, move, target)
            and (move.spread == 1 or len(_further_targets(scene, who, move, target)) == move.spread - 1)
        ):
            return each
    return None


def action_for(scene: Scene[C], who: C, move: Move, target: C) -> Action[C]:
    """One of the ruleset's own attacks, on as many targets as it was priced for."""
    action = Action(move.kind, target, move.item)
    action.extras = move.extras
    if move.spread > 1:
        action.others = _further_targets(scene, who, move, target) or None
    return action


def _further_targets(scene: Scene[C], who: C, move: Move, target: C) -> list[C]:
    found: list[C] = []
    for foe in _in_view(scene, who, target):
        if len(found) < move.spread - 1 and scene.can_add_target(who, move, target, foe):
            found.append(foe)
    return found


def _in_view(scene: Scene[C], who: C, target: C) -> list[C]:
    return [foe for foe in scene.foes(who)[: MOST_IN_VIEW + 1] if foe is not target and not is_best_left(foe)]


def is_best_left(foe: Combatant) -> bool:
    """Whether another's power has them running, idle for a while, or under a spell that a blow could break."""
    if not foe.power_hooks.restrained:
        return False
    for each in foe.in_force:
        power = each.power
        if each.source >= 0:
            idle = power.flags & flags.ACTIONS != 0 and not power.for_an_action and each.turns != 1
            if (
                idle
                or power.flags & flags.STAYING
                or (power.flags & flags.ACTIONS and power.retest is not None)
            ):
                return True
    return False


def opening(scene: Scene[C], who: C, lines: Lines, target: C) -> Action[C] | None:
    """What their plan opens with, if it takes the action and this is the first turn."""
    move = lines.opening
    if move is None or scene.turn > 1 or (move.power is not None and move.power.use != codes.ACTION):
        return None
    return taking(scene, who, move, target, True)


def line(scene: Scene[C], who: C, lines: Lines, target: C, full_action: bool) -> Action[C] | None:
    """A power, a hold or the like that beats a plain attack. None is wasted on someone whom one blow should finish."""
    for move in lines.actions:
        action = taking(scene, who, move, target, full_action)
        if action is not None and (move is lines.planned or not _is_needless(scene, who, move, target)):
            return action
    return None


def _is_needless(scene: Scene[C], who: C, move: Move, target: C) -> bool:
    if move.hurts or (move.power is not None and not move.tags and len(scene.foes(who)) > 1):
        return False
    left = 10 * target.reserves()
    if 2 * usual_blow(scene, who, target) < left:
        return False
    best = attack(scene, who, who.power_hooks, target, False)
    return best is not None and best.dealt >= left


def taking(scene: Scene[C], who: C, move: Move, target: C, full_action: bool) -> Action[C] | None:
    """The move as an action, if it can be made and spared, and would add something."""
    power = move.power
    if power is None:
        fitting = (full_action or not move.full_action) and _would_add_something(move, target)
        able = fitting and scene.can_make(who, who.power_hooks, move, target)
        return action_for(scene, who, move, target) if able else None
    if not scene.can_spare(who, power) or not power.is_among(who.power_hooks.action_powers):
        return None
    if not scene.can_choose(who, power, full_action) or not usage.is_usable(scene, who, power):
        return None
    if power.on_self:
        fresh = not _has_another_way(who, power) and not _has_servants(scene, who, power)
        return _spending(scene, who, power, Action(power.offered)) if fresh else None
    if power.on_ally:
        return _on_a_friend(scene, who, move, power)
    if not _can_aim(scene, who, move, power, target):
        return None
    action = Action(power.offered, target)
    if power.most_targets > 1:
        more = [foe for foe in _in_view(scene, who, target) if _can_aim(scene, who, move, power, foe)]
        action.others = more[: power.most_targets - 1] or None
    return _spending(scene, who, power, action)


def _would_add_something(move: Move, target: Combatant) -> bool:
    """Not if someone has hold of them already, or they are under all that it would put on them."""
    if move.holds:
        return target.holder is None
    if not target.in_force or not move.conditions:
        return True
    if move.hurts and move.power is not None:
        return True
    for key in move.conditions:
        if target.power_hooks.includes_key(key):
            return False
    return move.hurts or restraints.can_strike_back(target)


def _can_aim(scene: Scene[C], who: C, move: Move, power: Power, target: C) -> bool:
    return (
        _would_add_something(move, target)
        and actions.can_target(scene, who, power, target)
        and restraints.can_attack(who, target, power.attack_tags)
        and scene.can_use_on(who, move, target)
    )


def _on_a_friend(scene: Scene[C], who: C, move: Move, power: Power) -> Action[C] | None:
    friends = [
        each
        for each in scene.standing()
        if each.side == who.side
        and (each is not who or power.on_self_or_ally)
        and _would_add_something(move, each)
        and actions.can_target(scene, who, power, each)
    ]
    if not friends:
        return None
    action = Action(power.offered, friends[0])
    action.others = friends[1 : power.most_targets] or None
    return _spending(scene, who, power, action)


def _spending(scene: Scene[C], who: C, power: Power, action: Action[C]) -> Action[C]:
    """With as much spent on it as can be spared."""
    if power.most_spent is not None:
        for times in range(usage.most_to_spend(scene, who, power), 1, -1):
            if scene.can_spare(who, power.spending(times)):
                return action.add(actions.SPEND, str(times))
    return action


def _has_another_way(who: Combatant, power: Power) -> bool:
    for each in who.in_force:
        if each.power.family == power.family or power.ends(each.power):
            return True
    return False


def _has_servants(scene: Scene[C], who: C, power: Power) -> bool:
    """Whether any that this power has summoned for them are still standing."""
    for outcome in power.win:
        if outcome.kind == "summon":
            for other in scene.standing():
                if other.index >= len(scene.combatants) - len(scene.newcomers) and other.side == who.side:
                    return True
    return False


def free_power(scene: Scene[C], who: C, lines: Lines, among: list[Power] | None = None) -> Power | None:
    """The best that takes no action, is not yet on, and can be spared."""
    offered = who.power_hooks.free_powers if among is None else among
    if lines.opening is not None and scene.turn <= 1:
        first = lines.opening.power
        if first is not None and first.is_among(offered) and _can_start(scene, who, first):
            return first
    for power in lines.free:
        if power.is_among(offered) and _can_start(scene, who, power):
            return power
    return None


def _can_start(scene: Scene[C], who: C, power: Power) -> bool:
    if who.in_force and _has_another_way(who, power):
        return False
    return scene.can_spare(who, power) and usage.is_usable(scene, who, power)


def attack_power(scene: Scene[C], who: C, lines: Lines) -> Power | None:
    """The best that goes with an attack, and can be spared."""
    for power in lines.with_attack:
        if (
            scene.can_spare(who, power)
            and power.is_among(who.power_hooks.attack_powers)
            and usage.is_usable(scene, who, power)
        ):
            return power
    return None
