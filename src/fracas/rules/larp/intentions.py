"""What someone means to do with the action in hand, in this step or a later one. Nothing here changes the scene.

It is worked out afresh at each step, so step 1 can pay for it and the steps between can keep the action for it.
"""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries import codes
from fracas.engine.entries.power import Power
from fracas.engine.errors import fold
from fracas.engine.moves import Lines
from fracas.engine.powers import remedies, restraints, usage
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import lines_on, price_list
from fracas.engine.tactics import (
    GLANCE,
    gentle_attack,
    grabs_quarry,
    pick_target,
    plays_for_time,
    quarry_of,
    wants_out,
)
from fracas.rules.larp import movement, moves, offers, payment, power_flags, power_tags, steps
from fracas.rules.larp.beast import FLIGHT
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import GRAPPLE

WAIT: Final[Action[Fighter]] = Action("wait")
FLEE: Final[Action[Fighter]] = Action("flee")


def of(scene: Combat, who: Fighter) -> Action[Fighter]:
    """A power has what it `spends` as an extra, even where that is settled in step 1."""
    if who.frenzy == FLIGHT or restraints.must_flee(who):
        return _getting_away(scene, who)
    if who.paid_ahead and (paid := _paid_for(scene, who)) is not None:
        return paid
    leaving = is_leaving(scene, who)
    if who.power_hooks.action_powers and (relief := _relief(scene, who, leaving)) is not None:
        return relief
    if leaving:
        return _getting_away(scene, who)
    if keeps_up(scene, who):
        return WAIT
    target = None if who.frenzy == NONE and plays_for_time(scene, who) else target_of(scene, who)
    action = None if target is None else _against(scene, who, target)
    if action is not None:
        return action
    if who.holder is not None:
        return _struggling(who)
    return WAIT if target is None else _with_none_in_reach(scene, who, target)


def is_leaving(scene: Combat, who: Fighter) -> bool:
    """Someone with no Traits, and no blood to buy one, goes too."""
    if who.frenzy != NONE:
        return who.frenzy == FLIGHT
    if wants_out(scene, who):
        return True
    spent = not who.can_bid(PHYSICAL) and not (who.blood and who.sheet.blood_a_turn)
    return spent and who.sheet.tactics.flee_at > 0 and not plays_for_time(scene, who)


def keeps_up(scene: Combat, who: Fighter) -> bool:
    """Whether to spend the action on keeping a power up, for a friend to make use of."""
    if not _is_keeping_up(who):
        return False
    for friend in scene.standing():
        able = friend.side == who.side and friend.can_bid(PHYSICAL) and restraints.can_strike_back(friend)
        if able and not _is_keeping_up(friend):
            return True
    return False


def _is_keeping_up(who: Fighter) -> bool:
    for each in who.in_force:
        if power_flags.ACTING in each.power.until and codes.RELEASED in each.power.until:
            return True
    return False


def target_of(scene: Combat, who: Fighter) -> Fighter | None:
    """Whoever has hold of them or is in their hold comes first, and nobody is the sixth on one target."""
    grappled = cast(Fighter | None, who.holder or who.holding)
    if grappled is not None and grappled.side != who.side and not grappled.is_crowded():
        return grappled
    target = pick_target(scene, who)
    if target is None or _is_let_go(scene, who, target):
        return None
    if not target.is_crowded():
        return target
    for foe in scene.foes(who):
        if not foe.is_crowded() and restraints.perceives(who, foe) and not choosing.is_best_left(foe):
            return foe
    return None


def _is_let_go(scene: Combat, who: Fighter, foe: Fighter) -> bool:
    """Whether this side has sent them away, and they are free to go."""
    if not restraints.must_flee(foe) or foe.holder is not None or quarry_of(scene, who) is foe:
        return False
    return (
        restraints.is_driven_off(scene, foe, who.side)
        and not offers.bar_to_fleeing(scene, foe)
        and not foe.is_pinned()
    )


def paid_attack_power(who: Fighter) -> Power | None:
    """One that goes with an attack, and has been paid for this round."""
    for power in who.power_hooks.attack_powers if who.paid_ahead else []:
        if payment.times_paid(who, power):
            return power
    return None


def _struggling(who: Fighter) -> Action[Fighter]:
    able = who.can_bid(PHYSICAL) and not who.is_pinned()
    return Action("break_free", cast(Fighter, who.holder)) if able else WAIT


def _getting_away(scene: Combat, who: Fighter) -> Action[Fighter]:
    if who.holder is not None:
        return _struggling(who)
    return WAIT if who.is_pinned() or offers.bar_to_fleeing(scene, who) else FLEE


def _paid_for(scene: Combat, who: Fighter) -> Action[Fighter] | None:
    """What step 1 has paid for is used, on someone else if the target is no longer fit for it."""
    target = target_of(scene, who)
    paid = [
        move
        for move in price_list(scene, who).moves
        if move.power is not None and move.power.use == codes.ACTION and payment.times_paid(who, move.power)
    ]
    if target is None or not paid:
        return None
    lines = lines_on(scene, who, target)
    ways = [move for move in [lines.opening, *lines.actions] if move is not None and move in paid]
    avoided, quarry = who.sheet.tactics.avoid, quarry_of(scene, who)
    for move in ways + [move for move in paid if not move.is_among(avoided)]:
        for foe in [target, *scene.foes(who)[: choosing.MOST_IN_VIEW]]:
            spared = foe is quarry or _is_let_go(scene, who, foe)
            action = None if spared else choosing.taking(scene, who, move, foe, True)
            if action is not None:
                return action
    return None


def _relief(scene: Combat, who: Fighter, leaving: bool) -> Action[Fighter] | None:
    """A remedy, or a way out of harm. Nobody needs a power to leave if there is no one to stop them."""
    chased = leaving and movement.chaser(scene, who) is not None
    remedy = remedies.action(scene, who, chased) if who.power_hooks.remedies else None
    if remedy is not None:
        power = who.power_hooks.action_power(remedy.kind)
        if power is not None and moves.can_choose(scene, who, power):
            return remedy
    if chased or plays_for_time(scene, who):
        for power in who.power_hooks.action_powers:
            wanted = _gives_shelter(who, power, leaving) and moves.can_choose(scene, who, power)
            if wanted and would_use(scene, who, power):
                return Action(power.offered)
    return None


def _gives_shelter(who: Fighter, power: Power, leaving: bool) -> bool:
    """Someone who is leaving vanishes if they have the Traits for it, and has no time for a slow change."""
    if restraints.is_hidden(who) or any(moves.is_a_refuge(each.power) for each in who.in_force):
        return False
    if power.tags & power_tags.ALL_WATCHERS:
        return not leaving or who.traits(moves.category_for(who, Action(power.offered))) > who.physical_left
    return not leaving and moves.is_a_refuge(power)


def would_use(scene: Combat, who: Fighter, power: Power) -> bool:
    """Whether a power that is wanted apart from the price list can be spared, and no plan avoids it."""
    avoided = who.sheet.tactics.avoid
    if avoided and (fold(power.name) in avoided or fold(power.family) in avoided):
        return False
    return scene.can_spare(who, power) and usage.is_usable(scene, who, power)


def _against(scene: Combat, who: Fighter, target: Fighter) -> Action[Fighter] | None:
    if who.frenzy == NONE and quarry_of(scene, who) is target:
        return _taking_alive(scene, who, target)
    lines = lines_on(scene, who, target)
    full = not who.has_extra_action
    action = choosing.opening(scene, who, lines, target) if lines.opening is not None and full else None
    if action is None and lines.actions and paid_attack_power(who) is None:
        action = choosing.line(scene, who, lines, target, full)
    return action or _plain_attack(scene, who, lines, target)


def _taking_alive(scene: Combat, who: Fighter, quarry: Fighter) -> Action[Fighter] | None:
    in_reach = offers.can_attack(scene, who, GRAPPLE, quarry)
    able = in_reach and who.holder is None and not who.is_pinned() and who.can_bid(PHYSICAL)
    if able and grabs_quarry(scene, who, quarry):
        return Action(GRAPPLE.kind, quarry)
    action = gentle_attack(scene, who, quarry)
    if action is None and able and quarry.holder is None:
        return Action(GRAPPLE.kind, quarry)
    return action


def _plain_attack(scene: Combat, who: Fighter, lines: Lines, target: Fighter) -> Action[Fighter] | None:
    """An empty gun is reloaded sooner than fight with bare hands."""
    hooks, full = who.power_hooks, not who.has_extra_action
    if hooks.attack_powers:
        power = paid_attack_power(who) or choosing.attack_power(scene, who, lines)
        best = None if power is None else choosing.attack(scene, who, hooks, target, full, power)
        if power is not None and best is not None and best.move.means is not None:
            return choosing.action_for(scene, who, best.move, target).add(power.offered)
    best = choosing.attack(scene, who, hooks, target, full)
    if who.must_reload and (best is None or not best.move.item) and _can_reload(scene, who):
        return Action("reload")
    return None if best is None else choosing.action_for(scene, who, best.move, target)


def _can_reload(scene: Combat, who: Fighter) -> bool:
    free = who.frenzy == NONE and who.holder is None and not who.is_pinned()
    return free and scene.phase != steps.OPENING and not offers.is_extra_attack(scene, who)


def _with_none_in_reach(scene: Combat, who: Fighter, target: Fighter) -> Action[Fighter]:
    """They turn on whoever is nearest, unless a plan or a goal has named the target, and otherwise close in."""
    if not scene.measured or who.is_pinned() or not who.can_bid(PHYSICAL):
        return WAIT
    if not who.sheet.tactics.targets and not scene.setup.has_goals:
        target = _nearest(scene, who, target)
        action = _against(scene, who, target)
        if action is not None:
            return action
    far = movement.steps_to_reach(scene, who, target) > 0
    return Action("move", target) if far and movement.can_move(who) else WAIT


def _nearest(scene: Combat, who: Fighter, target: Fighter) -> Fighter:
    """Of a few foes, and the last who came to blows with them."""
    nearest = target
    for foe in [who.close_to, cast(Fighter | None, who.foe), *scene.foes(who)[: 2 * GLANCE]]:
        if foe is None or foe.out or foe.side == who.side or choosing.is_best_left(foe):
            continue
        is_nearer = movement.gap(scene, who, foe) < movement.gap(scene, who, nearest)
        if is_nearer and restraints.perceives(who, foe):
            nearest = foe
    return nearest
