"""Rouse checks and what they buy."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.powers.actions import POWER, start_named
from fracas.engine.table import Table
from fracas.rules.v5 import beast, damage, dice
from fracas.rules.v5.fighter import MOST_HUNGER, Fighter
from fracas.rules.v5.state import Conflict

ROUSES_FOR_AGGRAVATED: Final = 3


def passes_rouse(table: Table, who: Combatant, reroll: bool) -> bool:
    return table.roll_dice(who, "rouse_check", dice.ROUSE, 2 if reroll else 1) > 0


def rouse(scene: Conflict, who: Fighter, reason: str, power_level: int) -> None:
    """`power_level` is 0 for anything but a Discipline power."""
    if who.out:
        return
    if who.hunger >= MOST_HUNGER:
        beast.resist_frenzy(scene, who, "forced_to_rouse")
    elif not passes_rouse(scene.table, who, 0 < power_level <= who.sheet.rouse_reroll):
        who.hunger += 1
        scene.table.tell("hungrier", who, amount=who.hunger, detail=reason)


def can_mend(scene: Conflict, who: Fighter) -> bool:
    return _mendable(scene, who) > 0 and (who.mended_in != scene.turn or scene.over) and who.can_rouse()


def _mendable(scene: Conflict, who: Fighter) -> int:
    return who.superficial if scene.over else who.superficial - who.bane_defied


def mend(scene: Conflict, who: Fighter) -> None:
    mended = min(who.sheet.mended, _mendable(scene, who))
    who.superficial -= mended
    who.mended_in = scene.turn
    scene.table.tell("mended", who, amount=mended)
    rouse(scene, who, "mending", 0)


def mend_aggravated(scene: Conflict, who: Fighter) -> None:
    who.aggravated -= 1
    who.mended_tonight = True
    scene.table.tell("mended_aggravated", who)
    for _ in range(ROUSES_FOR_AGGRAVATED):
        rouse(scene, who, "mending", 0)


def ignore_pain(scene: Conflict, who: Fighter) -> None:
    who.ignored_pain_in = scene.turn
    scene.table.tell("ignores_pain", who)
    damage.spend_willpower(scene, who)


def prepare(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    """The extras of a declaration that take effect at once, and are then no part of the action."""
    if power := action.take(POWER):
        start_named(scene, who, power)
    if action.take("mend") and can_mend(scene, who):
        mend(scene, who)
    if action.take("ignore_pain") and who.can_spend_willpower():
        ignore_pain(scene, who)
