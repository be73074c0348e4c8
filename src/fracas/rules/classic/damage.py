"""Flat damage, and soak at a difficulty set by the Impact."""

from typing import Final

from fracas.engine.pool import Sum
from fracas.rules.classic.attack import difficulty, fire_mode
from fracas.rules.classic.dice import SOAK
from fracas.rules.classic.state import Classic
from fracas.rules.d10 import dice
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.weapons import AGGRAVATED, CLAWS_OR_FANGS, ORDINARY, Attack

POINT_BLANK: Final = 3


def damage(scene: Classic, blow: Blow, successes: int) -> Sum:
    who = blow.who
    attack = blow.attack
    if attack.armed:
        levels = scene.table.sum(attack.item, attack.damage)
        levels.add("successes", successes)
    else:
        levels = scene.table.sum("strength", who.strength())
        levels.add(attack.kind, scene.house.manoeuvres[attack.kind].damage)
    if not attack.ranged:
        levels.add("potence", who.sheet.potence)
    elif blow.yards <= 1:
        levels.add("point_blank", POINT_BLANK)
    levels.at_least(0)
    return levels


def soak(scene: Classic, who: Fighter, levels: Sum, harm: int, cause: int, impact: int) -> None:
    sheet = who.sheet
    pool = scene.table.pool(who, "soak", dice.D10)
    pool.difficulty = scene.house.soak_base + impact
    if harm != AGGRAVATED:
        pool.base("stamina", who.stamina())
    pool.add("fortitude", sheet.fortitude)
    if cause == ORDINARY or (cause == CLAWS_OR_FANGS and scene.house.armor_soaks_claws):
        pool.add("armor", sheet.armor)
    if pool.close(0, False).total:
        levels.add("soak", -min(levels.total, dice.roll(scene.table, pool, SOAK)))


def promise(scene: Classic, who: Fighter, attack: Attack) -> int:
    tenths = (attack.traits.dice + fire_mode(attack).dice) * (
        10 - difficulty(scene, attack, attack.difficulty)
    )
    base = attack.damage if attack.armed else who.sheet.strength + scene.house.manoeuvres[attack.kind].damage
    levels = 10 * (base + who.sheet.potence * (not attack.ranged)) + tenths * attack.armed
    return min(tenths, 25) * (levels - 15 * (attack.harm != AGGRAVATED))
