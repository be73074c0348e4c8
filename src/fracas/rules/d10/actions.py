"""Carrying out an action, and those actions that are not attacks."""

from typing import Final

from fracas.engine.choices import Action, do_nothing, rule_for
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import restraints
from fracas.rules.d10 import attack, blood, feeding, movement, offers, power_effects, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import NO_APPROACH, ROLLED_ACTION
from fracas.rules.d10.state import Rule, Skirmish


def carry_out(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    target = action.target
    means = who.attack_in(action)
    power = who.power_hooks.action_power(action.kind) if means is None else None
    who.running = False
    willpower.buy_success(scene, who, action)
    if means is not None:
        if who.holding is not None and who.holding is not target:
            scene.release(who)
        who.reloading = 0
        attack.resolve(scene, who, means, action)
    else:
        if action.kind != "aim":
            who.aim = 0
            who.aimed_at = who.aimed_at if target is None else None
        if power is None:
            rule_for(ACTIONS, action.kind)(scene, who, action)
        else:
            power_effects.use(scene, who, power, action)
    who.dice_used = 0
    if who.power_hooks.triggered and (means is not None or (power is not None and power.is_rolled)):
        scene.moment(ROLLED_ACTION, who, None)


def _aim(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    target = action.only_target()
    if target.running:
        who.aim = 0
        who.aimed_at = None
        scene.table.tell("too_fast_to_aim_at", who, target)
        return
    who.aim = who.aim + 1 if who.aimed_at is target else 1
    who.aimed_at = target
    who.aimed_in = scene.turn


def _feed(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    movement.engage(scene, who, action.only_target())
    feeding.feed(scene, who, action.only_target(), action.number("blood") or feeding.MOST_DRUNK)


def _move(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    other, away = action.only_target(), action.kind.endswith("from")
    if not away and any(
        each.power.flags & NO_APPROACH and each.source == other.index for each in who.in_force
    ):
        scene.table.tell("cannot_approach", who, other)
    else:
        movement.move(
            scene, who, other, action.number("yards") or movement.speed(scene, who, action.kind), away
        )


def _heal(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    if blood.healable(who):
        blood.heal(scene, who, min(blood.healable(who), action.number("levels") or who.sheet.levels))


def _stand_up(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    movement.stand_up(scene, who)
    for other in who.assailants:
        if other.tackled is who:
            other.tackled = None


def _pick_up(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    who.dropped = ""


def _reload(scene: Skirmish, who: Fighter, name: str) -> None:
    gun = who.sheet.find_attack("shoot", name)
    assert gun is not None
    who.reloading += 1
    if who.reloading >= gun.reload_turns:
        who.reloading = 0
        who.load(gun.slot, gun.magazine)
        scene.table.tell("reloaded", who, detail=name)


def is_possible(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> bool:
    """Whether something declared earlier can still be done."""
    if scene.has_restraints and not restraints.allows(scene, who, action):
        return False
    if who.frenzied and not offers.frenzy_allows(who, action.kind):
        return False
    if action.target is not None and _has_become_a_friend(who, action.target):
        return False
    means = who.attack_in(action)
    if means is not None:
        target = action.only_target()
        felled = target.out and (target.is_gone() or not action.has("finishing_blow"))
        return who.holder is None and not felled and offers.can_attack(scene, who, means, target)
    power = who.power_hooks.action_power(action.kind)
    if power is not None:
        return offers.is_fit_for(who, power) and power_actions.is_possible(scene, who, power, action)
    return action.kind in ACTIONS and _can_still(scene, who, action)


def _has_become_a_friend(who: Fighter, other: Fighter) -> bool:
    """Whether a power has put the two on one side."""
    return who.side == other.side and (who.controller is not None or other.controller is not None)


def _can_still(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> bool:
    """For one of `ACTIONS`."""
    kind = action.kind
    target = action.target
    if kind == "wait":
        return True
    if who.holder is not None or kind == "break_free":
        return kind == "break_free" and who.holder is target
    if kind == "feed":
        return target in offers.vessels(scene, who)
    if kind == "squeeze" or kind == "let_go":
        return who.holding is target
    if kind == "reload":
        return who.sheet.find_attack("shoot", action.item) is not None
    if target is None:
        return who.can_move() or kind != "flee"
    return not target.out and (kind == "aim" or kind in movement.moves(who))


def tags_of(who: Fighter, kind: str, item: str) -> int:
    """Those of an action that can harm its target, and otherwise 0."""
    means = who.sheet.find_attack("clinch" if kind == "squeeze" else "bite" if kind == "feed" else kind, item)
    return 0 if means is None else means.tags


ACTIONS: Final[dict[str, Rule]] = {
    "squeeze": lambda scene, who, action: attack.squeeze(scene, who, action, action.only_target()),
    "break_free": lambda scene, who, action: attack.break_free(scene, who, action, action.only_target()),
    "let_go": lambda scene, who, action: scene.release(who),
    "flee": movement.flee,
    "reload": lambda scene, who, action: _reload(scene, who, action.item),
    "aim": _aim,
    "feed": _feed,
    "heal": _heal,
    "stand_up": _stand_up,
    "pick_up": _pick_up,
    "run": _move,
    "walk": _move,
    "run_from": _move,
    "walk_from": _move,
    "full_defence": do_nothing,
    "wait": do_nothing,
}
