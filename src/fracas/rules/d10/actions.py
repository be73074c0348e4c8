"""Carrying out an action, and those actions that are not attacks."""

from fracas.engine.choices import Action
from fracas.rules.d10 import attack, blood, movement, offers
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish


def carry_out(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    target = action.target
    means = who.sheet.find_attack(action.kind, action.item)
    who.running = False
    blood.buy_success(scene, who, action)
    if means is not None:
        if who.holding is not None and who.holding is not target:
            scene.release(who)
        who.reloading = 0
        attack.resolve(scene, who, means, action)
    elif target is not None:
        _act_on(scene, who, action, target)
    else:
        who.aim = 0
        _act_alone(scene, who, action)
    who.dice_used = 0


def _act_on(scene: Skirmish, who: Fighter, action: Action[Fighter], target: Fighter) -> None:
    kind = action.kind
    steady = kind == "aim" and not target.running
    who.aim = who.aim if steady and who.aimed_at is target else 0
    who.aimed_at = target if steady else None
    if steady:
        who.aim += 1
        who.aimed_in = scene.turn
    elif kind == "squeeze":
        attack.squeeze(scene, who, action, target)
    elif kind == "break_free":
        attack.break_free(scene, who, action, target)
    elif kind == "feed":
        movement.engage(scene, who, target)
        blood.feed(scene, who, target, action.number("blood") or blood.MOST_DRUNK)
    elif kind == "let_go":
        scene.release(who)
    elif kind in movement.MOVES:
        most = action.number("yards") or movement.speed(who, kind)
        movement.move(scene, who, target, most, kind.endswith("from"))
    else:
        scene.table.tell("too_fast_to_aim_at", who, target)


def _act_alone(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    kind = action.kind
    if kind == "flee":
        movement.flee(scene, who)
    elif kind == "reload":
        _reload(scene, who, action.item)
    elif kind == "heal" and blood.healable(who):
        blood.heal(scene, who, min(blood.healable(who), action.number("levels") or who.sheet.levels))
    elif kind == "grow_claws" and who.blood_to_spend() > 0:
        who.claws = True
        blood.pay(scene, who, 1, "claws")
    elif kind == "stand_up":
        who.prone = False
        for other in who.assailants:
            if other.tackled is who:
                other.tackled = None
    elif kind == "pick_up":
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
    kind = action.kind
    target = action.target
    if kind == "wait":
        return True
    if who.holder is not None or kind == "break_free":
        return kind == "break_free" and who.holder is target
    if who.frenzied and not offers.frenzy_allows(who, kind):
        return False
    if kind == "feed":
        return target in offers.vessels(scene, who)
    if kind == "squeeze" or kind == "let_go":
        return who.holding is target
    means = who.sheet.find_attack(kind, action.item)
    if target is None:
        return not who.prone or kind != "flee"
    if means is None:
        return not target.out and (not who.prone or kind == "aim")
    felled = target.is_gone() or (target.out and not action.has("finishing_blow"))
    return not felled and offers.can_attack(scene, who, means, target)
