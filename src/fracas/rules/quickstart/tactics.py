"""What a sensible person would do. Nothing here changes the scene."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from fracas.engine.choices import Action
from fracas.engine.tactics import pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.quickstart import attack, beast
from fracas.rules.quickstart.fighter import DODGE, HUNGRY, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import BLOOD, NONE

if TYPE_CHECKING:
    from fracas.rules.quickstart.scene import Night

UNHURRIED: Final[Action[Fighter]] = Action("no_celerity")
CELERITY: Final[list[Action[Fighter]]] = [
    Action("celerity", None, level) for level in ["none", "basic", "advanced"]
]


def speed(scene: Night, who: Fighter) -> Action[Fighter]:
    if not scene.foes(who) or who.prey is not None:
        return UNHURRIED
    for level in range(who.sheet.celerity, 0, -1):
        if spares(who, who.blood - level, BLOOD):
            return CELERITY[level]
    if who.sheet.instinct and scene.turn == 1 and spares(who, who.blood - 1, BLOOD):
        action: Action[Fighter] = Action("no_celerity")
        return action.add("hunters_instinct")
    return UNHURRIED


def act(scene: Night, who: Fighter, extra: bool) -> Action[Fighter]:
    if who.holder is not None:
        return _strike(who, cast(Fighter, who.holder))
    if who.frenzy == beast.FLIGHT if who.frenzied else wants_out(scene, who):
        return Action("flee")
    if who.holding is not None:
        return _press(scene, who, cast(Fighter, who.holding))
    target = _target(scene, who)
    if target is None:
        return Action(
            "hunt" if who.hunting != NONE and who.prey is None and not extra and not who.frenzied else "wait"
        )
    if not extra and not who.frenzied and plays_for_time(scene, who):
        return Action(DODGE)
    return _attack(scene, who, target, extra)


def _target(scene: Night, who: Fighter) -> Fighter | None:
    if who.frenzied and who.provoker is not None and not who.provoker.out:
        return who.provoker
    if who.hunts or who.hunting != NONE:
        prey = who.prey
        if prey is not None and not prey.out:
            return prey
        if who.foe is None or who.foe.out:
            return None
    return pick_target(scene, who)


def _attack(scene: Night, who: Fighter, target: Fighter, extra: bool) -> Action[Fighter]:
    alive = who.prey is target or who.frenzy == beast.HUNGER or quarry_of(scene, who) is target
    gap = who.gap(target)
    if not alive and who.bullets and who.sheet.guns and (gap or not _is_brawler(who)):
        return Action("shoot", target, who.sheet.guns[0])
    if gap and who.missiles and who.sheet.thrown:
        return Action("throw", target, who.sheet.thrown[0])
    if gap:
        return Action("wait") if extra else Action(STRAIGHT_RUN, target)
    if alive and target.holder is not None and not who.frenzied:
        return Action("wait")
    if alive and attack.can_hold(who, target):
        return Action("grab", target)
    return _strike(who, target)


def _is_brawler(who: Fighter) -> bool:
    return who.claws or who.sheet.protean > 0 or who.sheet.potence > 0 or who.sheet.physical > 3


def _strike(who: Fighter, target: Fighter) -> Action[Fighter]:
    """A vampire's fangs cannot be soaked, which is worth more than a weapon against another vampire."""
    sheet = who.sheet
    can_pay = sheet.vampire and spares(who, who.blood - 1, BLOOD)
    if who.claws or (sheet.protean and can_pay):
        weapon = attack.CLAWS
    elif sheet.vampire and target.sheet.vampire and not target.sheet.fortitude and not sheet.tactics.careful:
        weapon = attack.FANGS
    else:
        weapon = sheet.melee[0] if sheet.melee else ""
    action: Action[Fighter] = Action("strike", target, weapon)
    return action.add("raise_physical", "1") if can_pay and not who.raised else action


def _press(scene: Night, who: Fighter, victim: Fighter) -> Action[Fighter]:
    if who.grabbed_in >= scene.turn or quarry_of(scene, who) is victim:
        return Action("wait")
    if not who.sheet.vampire or not (who.prey is victim or who.frenzy == beast.HUNGER):
        return Action("crush", victim)
    if who.bitten is not victim:
        return Action("bite", victim)
    if not who.frenzied and (who.blood >= BLOOD or victim.blood <= HUNGRY + 1):
        return Action("let_go", victim)
    return Action("drain", victim) if who.drained_in < scene.turn else Action("wait")


def defence(scene: Night, who: Fighter, attacker: Fighter) -> str:
    if plays_for_time(scene, who) or (
        who.sheet.tactics.careful and who.health() <= 3 and not wants_out(scene, who)
    ):
        return DODGE
    return (
        "running_dodge"
        if who.gap(attacker) == 1 and closes(scene, who) and who.sheet.tactics.careful
        else "none"
    )


def closes(scene: Night, who: Fighter) -> bool:
    return not wants_out(scene, who) and (_is_brawler(who) or not who.bullets)


def gives_chase(scene: Night, who: Fighter) -> bool:
    return who.frenzy != beast.FLIGHT and who.holding is None and not wants_out(scene, who)
