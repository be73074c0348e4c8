"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries.flags import BODY
from fracas.engine.entries.power import Power
from fracas.engine.moves import Lines, Priced
from fracas.engine.powers import modifiers, remedies, restraints
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import attacks_on, lines_on
from fracas.engine.tactics import (
    gentle_attack,
    grabs_quarry,
    pick_target,
    plays_for_time,
    quarry_of,
    spares,
    wants_out,
)
from fracas.rules.d10 import blood, friends, movement, offers, readiness, spending
from fracas.rules.d10.beast import ROTSCHRECK
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

TAKE_IT: Final[Action[Fighter]] = Action("none")
DODGE: Final[Action[Fighter]] = Action("dodge")
# A shot that takes less than this from its target, on the scale of a price, is not worth staying back for.
A_LONG_SHOT: Final = 25


def act(scene: Skirmish, who: Fighter, key: str) -> Action[Fighter]:
    if key == "declare_more":
        return _further_action(scene, who)
    if key == "extra_attack":
        return _extra_attack(scene, who)
    action = _main_action(scene, who, key == "declare")
    return restraints.permitted(scene, who, action) if scene.has_restraints else action


def _further_action(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    """The second of two attacks, where that was the price list's idea. Otherwise a defence."""
    first = who.plans[-1]
    attack, target = who.attack_in(first), first.target
    if attack is not None and target is not None and not target.out and len(who.plans) == 1:
        best = choosing.attack(scene, who, who.power_hooks, target, True)
        if best is not None and best.move.times > 1 and best.move.means is attack:
            if best.dealt >= 10 * target.vigour():
                others = [foe for foe in scene.foes(who)[:4] if offers.can_attack(scene, who, attack, foe)]
                target = next((foe for foe in others if foe is not target), target)
            return Action(attack.kind, target, attack.item)
    if who.frenzied:
        return offers.action(scene, who, "declare_more", TAKE_IT).plain_answer()
    return Action("defend")


def _extra_attack(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    target, strike = pick_target(scene, who), who.sheet.find_attack("strike", "")
    if target is None or strike is None or not offers.is_extra_attack(who, strike.kind, strike.item):
        return Action("wait")
    return Action("strike", target) if offers.can_attack(scene, who, strike, target) else Action("wait")


def _main_action(scene: Skirmish, who: Fighter, declaring: bool) -> Action[Fighter]:
    if who.holder is not None:
        return _when_held(scene, who, cast(Fighter, who.holder), declaring)
    leaving = who.frenzy == ROTSCHRECK if who.frenzied else wants_out(scene, who)
    if (
        who.power_hooks.remedies
        and not (leaving and who.frenzied)
        and (remedy := _remedy(scene, who, leaving, declaring)) is not None
    ):
        return remedy
    victim = cast(Fighter | None, who.holding)
    if who.is_prone() and (leaving or not _fights_on_the_ground(scene, who, victim, declaring)):
        return Action("stand_up")
    if leaving:
        return Action("flee" if who.can_move() else "wait")
    if declaring and victim is None and spending.stops_to_heal(scene, who):
        return Action("heal")
    target = pick_target(scene, who) if victim is None or victim.side == who.side else victim
    if target is None:
        return _idle(who)
    if who.has(BODY) and not restraints.can_attack(who, target, who.sheet.touch.tags):
        may_leave = who.can_move() and not who.frenzied and who.sheet.tactics.flee_at > 0
        return Action("flee" if may_leave else "wait")
    if declaring and not who.frenzied and plays_for_time(scene, who):
        return choosing.opening(scene, who, lines_on(scene, who, target), target) or Action(
            scene.stances()[0]
        )
    if quarry_of(scene, who) is target and not (who.frenzied and victim is target):
        return _capture(scene, who, target, declaring)
    return _fight(scene, who, target, declaring)


def _fights_on_the_ground(scene: Skirmish, who: Fighter, victim: Fighter | None, declaring: bool) -> bool:
    """Getting up would give someone whom they hold, and can bite from there, another try at breaking free."""
    if victim is None or victim.side == who.side:
        return False
    best = choosing.attack(scene, who, who.power_hooks, victim, declaring)
    return best is not None and cast(Attack, best.move.means).bite


def _remedy(scene: Skirmish, who: Fighter, leaving: bool, declaring: bool) -> Action[Fighter] | None:
    action = remedies.action(scene, who, leaving)
    power = None if action is None else who.power_hooks.action_power(action.kind)
    return action if power is not None and scene.can_choose(who, power, declaring) else None


def _when_held(scene: Skirmish, who: Fighter, holder: Fighter, declaring: bool) -> Action[Fighter]:
    lines = lines_on(scene, who, holder)
    action = choosing.line(scene, who, lines, holder, declaring) if who.power_hooks.action_powers else None
    action = action or Action("break_free", holder)
    if declaring:
        _spend_on(scene, who, lines, action, None)
    return action


def _capture(scene: Skirmish, who: Fighter, quarry: Fighter, declaring: bool) -> Action[Fighter]:
    if who.holding is quarry:
        return Action("wait")
    hold = who.sheet.find_attack("hold", "")
    if (
        hold is not None
        and grabs_quarry(scene, who, quarry)
        and not friends.is_spoken_for(scene, who, quarry)
    ):
        can_reach = offers.can_attack(scene, who, hold, quarry)
        action = Action("hold", quarry) if can_reach else _close_in(scene, who, quarry)
    else:
        action = gentle_attack(scene, who, quarry) or _close_in(scene, who, quarry)
    attack = who.attack_in(action)
    if declaring and attack is not None:
        spending.boost(scene, who, action, spending.best_raised(scene, attack), None)
    return action


def _fight(scene: Skirmish, who: Fighter, target: Fighter, declaring: bool) -> Action[Fighter]:
    lines = lines_on(scene, who, target)
    action = choosing.opening(scene, who, lines, target) if declaring and lines.opening is not None else None
    if action is None and lines.actions:
        action = choosing.line(scene, who, lines, target, declaring)
        if action is not None and who.holding is target and _is_below_a_hold(lines, action):
            action = None
    power = choosing.attack_power(scene, who, lines) if lines.with_attack else None
    if action is None and power is not None:
        fitting = choosing.attack(scene, who, who.power_hooks, target, False, power)
        action = None if fitting is None else choosing.action_for(scene, who, fitting.move, target)
    if action is None:
        action = best_attack(scene, who, target, declaring)
    if power is not None:
        attack = who.attack_in(action)
        if attack is None or not power.fits(attack.tags | modifiers.target_tags(who, action.only_target())):
            power = None
    if declaring:
        _spend_on(scene, who, lines, action, power)
    return action if power is None else action.add(power.offered)


def _is_below_a_hold(lines: Lines, action: Action[Fighter]) -> bool:
    """A hold is priced by the plain attacks that follow it, so a lesser line must not take their place."""
    for move in lines.actions:
        if move.holds or move.kind == action.kind:
            return move.holds
    return False


def _spend_on(
    scene: Skirmish, who: Fighter, lines: Lines, action: Action[Fighter], power: Power | None
) -> None:
    """Add what a declaration can buy: a free power, unless another is in use, and then Willpower and blood."""
    hooks = who.power_hooks
    attack = who.attack_in(action)
    used = hooks.action_power(action.kind) if attack is None else None
    if power is None and hooks.free_powers and (used is None or not used.cost):
        power = choosing.free_power(scene, who, lines) or (
            remedies.free(scene, who, False) if hooks.remedies else None
        )
        if power is not None:
            action.add(power.offered)
    if attack is not None:
        spending.boost(scene, who, action, spending.best_raised(scene, attack), power)
    elif action.kind == "break_free":
        spending.boost(scene, who, action, spending.STRENGTH, power)
    elif used is not None and power is None and used.is_rolled:
        spending.boost(scene, who, action, spending.STAMINA, used)


def best_attack(scene: Skirmish, who: Fighter, target: Fighter, full_action: bool) -> Action[Fighter]:
    """Or what is better done first: closing in, aiming, reloading, picking the weapon up."""
    best = choosing.attack(scene, who, who.power_hooks, target, full_action)
    if who.dropped or who.sheet.shoots:
        first = _making_ready(scene, who, target, best)
        if first is not None:
            return first
    if best is None:
        return _close_in(scene, who, target)
    if best.move.turns > 1 and (who.aimed_at is not target or not who.aim):
        return Action("aim", target)
    return choosing.action_for(scene, who, best.move, target)


def _making_ready(
    scene: Skirmish, who: Fighter, target: Fighter, best: Priced | None
) -> Action[Fighter] | None:
    worth = 0 if best is None else best.worth
    for each in attacks_on(scene, who, who.power_hooks, target):
        if each is best:
            break
        attack = cast(Attack, each.move.means)
        if attack.armed and attack.item == who.dropped and each.worth * 2 > worth * 3:
            return Action("pick_up")
        empty = attack.kind == "shoot" and not who.loaded[attack.slot] and who.has_in_hand(attack)
        if (
            empty
            and not who.frenzied
            and each.worth > worth * attack.reload_turns * (1 + (attack.magazine < 2))
        ):
            return Action("reload", None, attack.item)
    if best is None or not cast(Attack, best.move.means).ranged:
        return None
    if best.dealt < A_LONG_SHOT and scene.measured and who.can_move() and not scene.can_touch(who, target):
        return _close_in(scene, who, target)
    return (
        Action("aim", target) if _is_worth_aiming(scene, who, cast(Attack, best.move.means), target) else None
    )


def _is_worth_aiming(scene: Skirmish, who: Fighter, gun: Attack, target: Fighter) -> bool:
    """A weapon's only round is aimed for a turn, while nobody is upon them."""
    if not gun.gun or gun.magazine > 1 or who.frenzied or target.running or not scene.can_aim(who):
        return False
    return not (who.aim and who.aimed_at is target) and not movement.opponents(who)


def _close_in(scene: Skirmish, who: Fighter, target: Fighter) -> Action[Fighter]:
    moves = movement.moves(who) if scene.measured and movement.gap(who, target) > movement.REACH else []
    return Action(moves[0], target) if moves else _idle(who)


def _idle(who: Fighter) -> Action[Fighter]:
    """With nothing better to do, they heal."""
    spare = not who.frenzied and blood.healable(who) > 0 and spares(who, who.blood - 1, who.sheet.most_blood)
    return Action("heal" if spare else "wait")


def defence(scene: Skirmish, blow: Blow, how: int, successes: int) -> Action[Fighter]:
    """A defence that costs an attack is only for someone in danger, with a fair chance of stopping the blow."""
    who = blow.target
    sheet = who.sheet
    if how > readiness.HELD_ACTION:
        if how == readiness.NEXT_TURN:
            return TAKE_IT
        if not sheet.tactics.careful and (sheet.tactics.reckless or who.vigour() > 60):
            return TAKE_IT
    choice = DODGE
    best = _worth(scene, blow, DODGE)
    kinds = scene.defences(blow)
    for at in range(1, len(kinds)):
        blade = readiness.first_blade(who) if kinds[at] == "parry" else None
        other: Action[Fighter] = Action(kinds[at], None, "" if blade is None else blade.item)
        worth = _worth(scene, blow, other)
        if worth > best:
            choice = other
            best = worth
    return choice if how <= readiness.HELD_ACTION or best >= 8 * successes else TAKE_IT


def _worth(scene: Skirmish, blow: Blow, choice: Action[Fighter]) -> int:
    """The successes to expect from a defence, in tenths."""
    pool = scene.defence_pool(blow, choice)
    return max(0, pool.total) * max(0, 10 - pool.difficulty) + 10 * pool.automatic
