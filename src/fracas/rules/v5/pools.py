"""How many dice are rolled, and why."""

from typing import Final

from fracas.engine.combatant import Effect
from fracas.engine.dice import Dice
from fracas.engine.pool import Pool
from fracas.engine.powers import modifiers
from fracas.rules.v5 import fighter
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import ARENAS, MENTAL
from fracas.rules.v5.power_flags import IGNORES_IMPAIRMENT
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import Traits

IMPAIRED: Final = -2
MAIMED: Final = -3


def open_pool(
    scene: Conflict, who: Fighter, purpose: str, traits: Traits, dice: Dice, uses_discipline: bool
) -> Pool:
    """The traits, with everything about the character that bears on them."""
    sheet = who.sheet
    pool = scene.table.pool(who, purpose, dice)
    if traits.simple:
        pool.base(ARENAS[traits.arena], traits.dice)
    else:
        pool.base(traits.attribute, traits.attribute_dots)
        if traits.skill:
            pool.base(traits.skill, traits.skill_dots)
    if traits.discipline or uses_discipline:
        pool.add("blood_potency", sheet.discipline_dice)
    if traits.dexterous:
        pool.add("armor", -sheet.armor_penalty)
    if who.power_hooks.traits:
        modifiers.add_trait(scene, who, pool, traits.attribute, traits.attribute_dots)
        modifiers.add_trait(scene, who, pool, traits.skill, traits.skill_dots)
    if feels_pain(scene, who) if traits.physical else who.shaken():
        pool.add("impaired", IMPAIRED)
    if who.injuries:
        _add_injuries(pool, who.injuries, traits)
    return pool


def close_pool(pool: Pool, who: Fighter, shared: list[Effect]) -> Pool:
    pool.close(1, True, shared)
    pool.marked = min(who.hunger, pool.total)
    return pool


def surge_dice(scene: Conflict, who: Fighter) -> int:
    return max(1, who.sheet.surge - 1) if scene.options.first_printing else who.sheet.surge


def feels_pain(scene: Conflict, who: Fighter) -> bool:
    if not who.impaired():
        return False
    return not (who.frenzied or who.ignored_pain_in == scene.turn or who.power_hooks.has(IGNORES_IMPAIRMENT))


def _add_injuries(pool: Pool, injuries: int, traits: Traits) -> None:
    if injuries & fighter.HEAD_INJURY:
        pool.add("head_injury", -1 if traits.physical else -2 if traits.arena == MENTAL else 0)
    if injuries & fighter.MASSIVE_WOUND:
        pool.add("massive_wound", -2)
    if not traits.physical:
        return
    attacking = pool.purpose == "attack"
    if injuries & (fighter.MAIMED_ARM if attacking else fighter.MAIMED_LEG):
        pool.add("maimed_arm" if attacking else "maimed_leg", MAIMED)
    if injuries & fighter.BLINDED:
        pool.add("blinded", MAIMED)
