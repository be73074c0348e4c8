"""Who has won."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.engine.cast import Cast
from fracas.engine.combatant import FLED, Combatant
from fracas.engine.setup import Goal

OPEN: Final = -2
NOBODY: Final = -1


def judge(scene: Cast[Any], turns_done: int, goes_on: bool) -> int:
    """The winning side, `NOBODY` if every side has lost, or `OPEN`. If it `goes_on`, a lone side has not won."""
    cast: list[Combatant] = scene.combatants
    contender = NOBODY
    contenders = 0
    for side in range(len(scene.sides)):
        goal = scene.setup.goal(side)
        in_fight = _has_standing(cast, side)
        if _reached(cast, side, goal, in_fight, turns_done):
            return side
        if in_fight and not _lost(cast, goal):
            contender = side
            contenders += 1
    if contenders > 1 or (contenders == 1 and goes_on):
        return OPEN
    return contender if contenders else _got_away(scene, cast)


def _has_standing(cast: list[Combatant], side: i64) -> bool:
    for who in cast:
        if who.side == side and not who.out:
            return True
    return False


def _reached(cast: list[Combatant], side: int, goal: Goal, in_fight: bool, turns: int) -> bool:
    if goal.survive:
        return in_fight and turns >= goal.turns
    if goal.capture:
        return in_fight and _captured(cast[goal.who], side)
    if goal.escape and goal.who >= 0:
        return cast[goal.who].fate == FLED
    return goal.escape and not in_fight and any(who.side == side and who.fate == FLED for who in cast)


def _captured(quarry: Combatant, side: int) -> bool:
    if quarry.out:
        return not quarry.is_gone()
    return quarry.holder is not None and quarry.holder.side == side and quarry.turns_held >= 2


def _lost(cast: list[Combatant], goal: Goal) -> bool:
    if goal.capture:
        return cast[goal.who].is_gone()
    return goal.escape and goal.who >= 0 and cast[goal.who].out


def _got_away(scene: Cast[Any], cast: list[Combatant]) -> int:
    """With no side left to win outright, a quarry who fled has still beaten the hunt."""
    for goal in scene.setup.goals:
        if goal.capture and cast[goal.who].fate == FLED:
            return cast[goal.who].side
    return NOBODY
