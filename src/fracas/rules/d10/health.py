"""Marking the health track, and fire and sunlight."""

from typing import Final

from fracas.engine.combatant import DEAD, STANDING, TORPOR
from fracas.engine.pool import Sum
from fracas.rules.d10 import beast
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import AGGRAVATED, BASHING, ENERGY, HARMS, LETHAL

INCAPACITATED: Final = "incapacitated"


def mark(scene: Skirmish, who: Fighter, levels: Sum, harm: int) -> None:
    """Mark what is left after soak."""
    if levels.total <= 0:
        scene.table.tell("soaked", who)
        return
    before = who.damage()
    over = before + levels.total - who.sheet.levels
    if scene.options.overflow_waits and before < who.sheet.levels:
        over = 0
    if harm == AGGRAVATED:
        who.aggravated += levels.total
    elif harm == LETHAL:
        who.lethal += levels.total
    else:
        who.bashing += levels.total
    trim(who)
    if over > 0 and harm == BASHING and not who.sheet.vampire:
        worsened = min(over, who.bashing)
        who.bashing -= worsened
        who.lethal += worsened
        over -= worsened
    scene.table.tell_hurt(who, levels, HARMS[harm])
    if over > 0 and not who.is_gone():
        scene.set_fate(who, TORPOR if who.sheet.vampire and harm != AGGRAVATED else DEAD)
    else:
        check(scene, who)


def trim(who: Fighter) -> None:
    """Worse damage is marked first, and pushes the rest off the end."""
    room = who.sheet.levels
    who.aggravated = min(who.aggravated, room)
    who.lethal = min(who.lethal, room - who.aggravated)
    who.bashing = min(who.bashing, room - who.aggravated - who.lethal)


def check(scene: Skirmish, who: Fighter) -> None:
    if who.damage() >= who.sheet.levels:
        if not who.out:
            scene.set_fate(who, INCAPACITATED)
    elif who.out and who.fate == INCAPACITATED:
        scene.set_fate(who, STANDING)


def wound(scene: Skirmish, who: Fighter, levels: Sum, harm: int, cause: int, hardness: int) -> None:
    """Damage that comes from no attack roll."""
    scene.soak(who, levels, harm, cause, hardness)
    mark(scene, who, levels, harm)


def burn(scene: Skirmish, who: Fighter, source: str, levels: int) -> None:
    sun = source == "sunlight"
    if who.is_gone() or (sun and not who.sheet.vampire):
        return
    wound(scene, who, scene.table.sum(source, levels), AGGRAVATED, ENERGY, scene.heat(who, sun))
    if who.sheet.vampire and not who.out and not who.faced_bane:
        who.faced_bane = True
        beast.provoke(scene, who, "direct_sun" if sun else "burned")
