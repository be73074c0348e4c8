"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.tactics import pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.quickstart import beast, pursuit
from fracas.rules.quickstart.fighter import DODGE, HUNGRY, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import BLOOD, CLAWS, FANGS, NONE
from fracas.rules.quickstart.state import Night

UNHURRIED: Final[Action[Fighter]] = Action("no_celerity")
CELERITY: Final[list[Action[Fighter]]] = [
    Action("celerity", None, level) for level in ["none", "basic", "advanced"]
]


def speed(scene: Night, who: Fighter) -> Action[Fighter]:
    if not _needs_speed(scene, who):
        return UNHURRIED
    for level in range(who.sheet.celerity, 0, -1):
        if spares(who, who.blood - level, BLOOD):
            return CELERITY[level]
    if who.sheet.instinct and scene.turn == 1 and spares(who, who.blood - 1, BLOOD):
        action: Action[Fighter] = Action("no_celerity")
        return action.add("hunters_instinct")
    return UNHURRIED


def _needs_speed(scene: Night, who: Fighter) -> bool:
    """Speed is wasted on a turn that will go on hunting, dodging or running in."""
    if not scene.foes(who) or who.prey is not None or _minds_own_business(who):
        return False
    if who.holder is not None or wants_out(scene, who):
        return True
    if plays_for_time(scene, who):
        return False
    return who.can_shoot() or who.can_throw() or _within_reach(scene, who) is not None


def act(scene: Night, who: Fighter, extra: bool) -> Action[Fighter]:
    if who.holder is not None:
        holder = cast(Fighter, who.holder)
        return Action("wait") if holder.prey is who and holder.bitten is who else _strike(who, holder)
    if who.frenzy == beast.FLIGHT if who.frenzied else _runs(scene, who):
        return Action("flee")
    provoker = who.provoker if who.provoker is not None and not who.provoker.out else None
    if who.holding is not None and (provoker is None or provoker is who.holding):
        return _press(scene, who, cast(Fighter, who.holding))
    target = provoker or _target(scene, who)
    calm = not extra and not who.frenzied
    if target is None:
        return Action("hunt" if calm and who.hunting != NONE and who.prey is None else "wait")
    return Action(DODGE) if calm and plays_for_time(scene, who) else _attack(scene, who, target, extra)


def _runs(scene: Night, who: Fighter) -> bool:
    """Someone who is sure to be caught fights on, unless they never fight at all."""
    if not wants_out(scene, who):
        return False
    if who.sheet.tactics.flee_at >= 100:
        return True
    pursuer = pursuit.pursuer_of(scene, who)
    return pursuer is None or pursuit.pace(pursuer) <= pursuit.pace(who) or not gives_chase(scene, pursuer)


def _minds_own_business(who: Fighter) -> bool:
    """A hunter starts no other fight."""
    return (who.hunts > 0 or who.hunting != NONE) and not who.frenzied and (who.foe is None or who.foe.out)


def _target(scene: Night, who: Fighter) -> Fighter | None:
    if who.prey is not None and not who.prey.out:
        return who.prey
    if _minds_own_business(who):
        return None
    target = pick_target(scene, who)
    if target is None or not who.gap(target) or who.can_shoot() or quarry_of(scene, who) is target:
        return target
    return _within_reach(scene, who) or target


def _within_reach(scene: Night, who: Fighter) -> Fighter | None:
    for foe in scene.foes(who):
        if not who.gap(foe):
            return foe
    return None


def _attack(scene: Night, who: Fighter, target: Fighter, extra: bool) -> Action[Fighter]:
    alive = who.prey is target or who.frenzy == beast.HUNGER or quarry_of(scene, who) is target
    gap = who.gap(target)
    if not alive and who.can_shoot() and (gap or not _is_brawler(who)):
        return Action("shoot", target, who.sheet.guns[0])
    if not alive and gap and who.can_throw():
        return Action("throw", target, who.sheet.thrown[0])
    if gap and extra:
        return Action("wait")
    if gap:
        return Action(RUNNING_DODGE if gap == 1 and not who.frenzied else STRAIGHT_RUN, target)
    if alive and target.holder is not None and not who.frenzied:
        return Action("wait")
    if alive and who.can_hold(target):
        return Action("grab", target)
    return _strike(who, target)


def _is_brawler(who: Fighter) -> bool:
    return who.claws or who.sheet.protean > 0 or who.sheet.potence > 0 or who.sheet.physical > 3


def _strike(who: Fighter, target: Fighter) -> Action[Fighter]:
    """A vampire's fangs cannot be soaked, which is worth more than a weapon against another vampire."""
    sheet = who.sheet
    can_pay = sheet.vampire and spares(who, who.blood - 1, BLOOD)
    if who.claws or (sheet.protean and can_pay):
        weapon = CLAWS
    elif sheet.vampire and target.sheet.vampire and not target.sheet.fortitude and not sheet.tactics.careful:
        weapon = FANGS
    else:
        weapon = sheet.melee[0] if sheet.melee else ""
    action: Action[Fighter] = Action("strike", target, weapon)
    return action.add("raise_physical", "1") if can_pay and not who.raised else action


def _press(scene: Night, who: Fighter, victim: Fighter) -> Action[Fighter]:
    if who.grabbed_in >= scene.turn or (quarry_of(scene, who) is victim and not who.frenzied):
        return Action("wait")
    if not who.sheet.vampire or not (who.prey is victim or who.frenzy == beast.HUNGER):
        return Action("crush", victim)
    if who.bitten is not victim:
        return Action("bite", victim)
    if not who.frenzied and who.fed_on is victim and (who.blood >= BLOOD or victim.blood <= HUNGRY + 1):
        return Action("let_go", victim)
    return Action("drain", victim) if who.drained_in < scene.turn else Action("wait")


def defence(scene: Night, who: Fighter) -> str:
    wary = who.sheet.tactics.careful and who.health() <= 3 and not wants_out(scene, who)
    return DODGE if wary or plays_for_time(scene, who) else "none"


def closes(scene: Night, who: Fighter) -> bool:
    if who.frenzy == beast.FLIGHT or who.holding is not None or wants_out(scene, who):
        return False
    return _is_brawler(who) or not who.can_shoot()


def gives_chase(scene: Night, who: Fighter) -> bool:
    if who.holding is not None or _minds_own_business(who):
        return False
    return who.frenzied or not wants_out(scene, who)
