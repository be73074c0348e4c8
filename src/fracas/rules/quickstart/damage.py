"""Soaking and marking wounds, and fire and sunlight."""

from typing import Final

from fracas.engine.combatant import DEAD, TORPOR
from fracas.engine.pool import Sum
from fracas.rules.quickstart import dice, pools
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import HEALTH, NONE
from fracas.rules.quickstart.state import Night

SUDDEN_BURNS: Final = {"small": 1, "large": 2}


def wound(scene: Night, victim: Fighter, levels: Sum, aggravated: bool) -> int:
    """The levels that get through."""
    if levels.total <= 0:
        scene.table.tell("unhurt", victim)
        return 0
    sheet = victim.sheet
    if sheet.vampire and (sheet.fortitude or not aggravated) and _soaks(scene, victim):
        levels.become("soaked", (levels.total + 1) // 2)
    if aggravated:
        victim.aggravated = min(HEALTH, victim.aggravated + levels.total)
    else:
        victim.wounds += levels.total
    victim.wounds = min(victim.wounds, HEALTH - victim.aggravated)
    if not sheet.vampire:
        scene.blood_spilt = True
    scene.table.tell_hurt(victim, levels, "aggravated_damage" if aggravated else "ordinary_damage")
    check(scene, victim, aggravated)
    return levels.total


def _soaks(scene: Night, victim: Fighter) -> bool:
    pool = pools.physical(scene, victim, "soak", dice.SOAK_DIFFICULTY)
    pool.add("fortitude", scene.options.fortitude_dice[victim.sheet.fortitude])
    pool.dice = dice.SOAK
    return scene.table.roll(pool.close(0, False)) > 0


def check(scene: Night, who: Fighter, aggravated: bool = False) -> None:
    if (who.health() <= 0 or who.blood <= 0) and not who.is_gone():
        final = not who.sheet.vampire or (aggravated and who.health() <= 0)
        scene.set_fate(who, DEAD if final else TORPOR)


def suffer_hazards(scene: Night, who: Fighter) -> None:
    """The weaker hazards bite on every second turn."""
    who.turns_in_fire = 0 if who.fire == NONE else who.turns_in_fire + 1
    who.turns_in_sun = 0 if who.sunlight == NONE else who.turns_in_sun + 1
    if who.turns_in_fire and (who.fire == "large" or who.turns_in_fire % 2 == 0):
        wound(scene, who, scene.table.sum("fire", 1), True)
    burns = who.sheet.vampire and who.turns_in_sun > 0 and not who.is_gone()
    if burns and (who.sunlight == "direct" or who.turns_in_sun % 2 == 0):
        wound(scene, who, scene.table.sum("sunlight", 1), True)
