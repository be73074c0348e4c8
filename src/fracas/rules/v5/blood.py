"""Rouse checks and what they buy."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.table import Table
from fracas.rules.v5 import beast, damage, dice, powers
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


def can_pay(who: Fighter) -> bool:
    return who.can_rouse() or who.sheet.ghoul


def pay_for(scene: Conflict, who: Fighter, name: str) -> None:
    power = powers.POWERS[name]
    if who.sheet.ghoul:
        damage.mark_health(scene, who, scene.table.sum(name, power.rouses), True)
        damage.check_health(scene, who)
        return
    for _ in range(power.rouses):
        rouse(scene, who, name, power.level)


def dormant_powers(who: Fighter) -> int:
    return who.sheet.powers & powers.FOR_THE_SCENE & ~who.active if can_pay(who) else 0


def switch_on(who: Fighter, name: str) -> None:
    bit = powers.POWERS[name].bit
    who.active |= bit
    if bit == powers.DEFY_BANE:
        who.bane_left = who.sheet.fortitude


def activate(scene: Conflict, who: Fighter, name: str) -> None:
    switch_on(who, name)
    scene.table.tell("activated", who, detail=name)
    pay_for(scene, who, name)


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
    power = _take(action, "power")
    if power and powers.POWERS[power].bit & dormant_powers(who):
        activate(scene, who, power)
    if _take(action, "mend") and can_mend(scene, who):
        mend(scene, who)
    if _take(action, "ignore_pain") and who.can_spend_willpower():
        ignore_pain(scene, who)


def _take(action: Action[Fighter], key: str) -> str:
    extras = action.extras
    return extras.pop(key) if extras is not None and key in extras else ""
