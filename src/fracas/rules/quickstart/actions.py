"""Carrying out an action."""

from typing import Final

from fracas.engine.choices import Action, do_nothing, rule_for
from fracas.rules.quickstart import attack, blood, damage, night
from fracas.rules.quickstart.fighter import DODGE, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.state import Night, Rule


def carry_out(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    target = action.target
    if target is not None and who.holding is not None and who.holding is not target:
        attack.loosen(scene, who)
    if action.kind == "strike":  # most actions are, and a direct call is quicker than the table
        attack.strike(scene, who, action.only_target(), action.item)
    else:
        rule_for(ACTIONS, action.kind)(scene, who, action)


def _shoot(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    attack.shoot(scene, who, action.only_target(), action.item, action.kind == "throw")


def _take_stance(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    attack.take_stance(scene, who, action.kind, action.target)


def _crush(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    damage.wound(scene, action.only_target(), attack.might(scene, who), False)


def _bite(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    who.bitten = action.target
    damage.wound(scene, action.only_target(), scene.table.sum("bite", 1), True)


ACTIONS: Final[dict[str, Rule]] = {
    "grab": lambda scene, who, action: attack.grab(scene, who, action.only_target()),
    "drain": lambda scene, who, action: blood.drain(scene, who, action.only_target()),
    "let_go": lambda scene, who, action: night.let_go(scene, who, action.only_target()),
    "heal": lambda scene, who, action: blood.heal(scene, who),
    "flee": lambda scene, who, action: night.flee(scene, who),
    "hunt": lambda scene, who, action: night.hunt(scene, who, action.extra("area")),
    "shoot": _shoot,
    "throw": _shoot,
    "crush": _crush,
    "bite": _bite,
    DODGE: _take_stance,
    RUNNING_DODGE: _take_stance,
    STRAIGHT_RUN: _take_stance,
    "wait": do_nothing,
}
