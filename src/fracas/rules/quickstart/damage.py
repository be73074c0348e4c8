"""Soaking and marking wounds, and fire and sunlight."""

from typing import Final

from fracas.engine.combatant import DEAD, TORPOR
from fracas.engine.entries import tags
from fracas.engine.pool import Sum
from fracas.engine.powers import modifiers
from fracas.rules.quickstart import dice, pools
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.power_flags import SOAKS, SOAKS_AGGRAVATED
from fracas.rules.quickstart.sheet import HEALTH, NONE
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import HARMS, PHYSICAL_POOL

SUDDEN_BURNS: Final = {"small": 1, "large": 2}
# What a soak roll knows of the attack that it meets.
SOAKED_AS: Final = tags.MANNER | tags.POWER


def wound(scene: Night, victim: Fighter, levels: Sum, found: int, soakable: bool = True) -> int:
    """Gives the levels that get through. `found` has the tags of the attack and of its harm."""
    guarded = len(victim.power_hooks.taken) > 0
    if guarded and levels.total > 0:
        if modifiers.is_immune(scene, victim, found):
            return 0
        modifiers.change_taken(scene, victim, levels, found)
    if levels.total <= 0 or (found & tags.SUNLIGHT and not victim.sheet.vampire):
        scene.table.tell("unhurt", victim)
        return 0
    if soakable and _may_soak(victim, found) and _soaks(scene, victim, found):
        levels.become("soaked", (levels.total + 1) // 2)
    through = levels.total
    aggravated = found & tags.AGGRAVATED != 0
    softened = modifiers.soften(scene, victim, levels, found) if guarded and aggravated else None
    if softened is not None:
        _mark(scene, victim, softened, False)
    if levels.total:
        _mark(scene, victim, levels, aggravated)
    check(scene, victim, aggravated and levels.total > 0)
    return through


def _may_soak(victim: Fighter, found: int) -> bool:
    hooks = victim.power_hooks
    if not victim.sheet.vampire and not hooks.has(SOAKS, found):
        return False
    return not found & tags.AGGRAVATED or hooks.has(SOAKS_AGGRAVATED, found)


def _soaks(scene: Night, victim: Fighter, found: int) -> bool:
    pool = pools.physical(scene, victim, "soak", dice.SOAK_DIFFICULTY)
    hooks = victim.power_hooks
    if hooks.rolls:
        pools.add_powers(
            scene, victim, hooks, pool, tags.SOAK | tags.PHYSICAL | found & SOAKED_AS, PHYSICAL_POOL
        )
        dice.fit_difficulty(pool)
    if pool.difficulty == dice.SOAK_DIFFICULTY and not pool.automatic:
        pool.dice = dice.SOAK
    return scene.table.roll(pool.close(0, False)) + pool.automatic > 0


def _mark(scene: Night, victim: Fighter, levels: Sum, aggravated: bool) -> None:
    if aggravated:
        victim.aggravated = min(HEALTH, victim.aggravated + levels.total)
    else:
        victim.wounds += levels.total
    victim.wounds = min(victim.wounds, HEALTH - victim.aggravated)
    if not victim.sheet.vampire:
        scene.blood_spilt = True
    scene.table.tell_hurt(victim, levels, "aggravated_damage" if aggravated else "ordinary_damage")


def check(scene: Night, who: Fighter, aggravated: bool = False) -> None:
    if (who.health() <= 0 or who.blood <= 0) and not who.is_gone():
        final = not who.sheet.vampire or (aggravated and who.health() <= 0)
        scene.set_fate(who, DEAD if final else TORPOR)


def suffer_hazards(scene: Night, who: Fighter) -> None:
    """The weaker hazards bite on every second turn."""
    who.turns_in_fire = 0 if who.fire == NONE else who.turns_in_fire + 1
    who.turns_in_sun = 0 if who.sunlight == NONE else who.turns_in_sun + 1
    if who.turns_in_fire and (who.fire == "large" or who.turns_in_fire % 2 == 0):
        wound(scene, who, scene.table.sum("fire", 1), HARMS["fire"])
    burns = who.sheet.vampire and who.turns_in_sun > 0 and not who.is_gone()
    if burns and (who.sunlight == "direct" or who.turns_in_sun % 2 == 0):
        wound(scene, who, scene.table.sum("sunlight", 1), HARMS["sunlight"])
