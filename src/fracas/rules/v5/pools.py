"""How many dice are rolled, and why."""

from typing import Final

from fracas.engine.dice import Dice
from fracas.engine.pool import Pool
from fracas.engine.powers import modifiers
from fracas.rules.v5 import fighter, power_flags
from fracas.rules.v5.blood_potency import DISCIPLINE_DICE, SURGE
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import MENTAL
from fracas.rules.v5.power_tags import SKILL
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import Traits

IMPAIRED: Final = -2
MAIMED: Final = -3
DARKNESS: Final = -2


def open_pool(
    scene: Conflict, who: Fighter, purpose: str, traits: Traits, dice: Dice, uses_discipline: bool
) -> Pool:
    """The traits, with everything about the character that bears on them."""
    sheet = who.sheet
    pool = scene.table.pool(who, purpose, dice)
    if traits.plain:
        pool.base(traits.attribute, traits.attribute_dots)
        if traits.skill:
            pool.base(traits.skill, traits.skill_dots)
    elif traits.of_willpower:
        pool.base("willpower", who.free_willpower())
        pool.add(traits.skill, traits.skill_dots)
        return pool
    else:
        pool.base(traits.simple, traits.dice)
    if (traits.discipline or uses_discipline) and sheet.vampire:
        pool.add("blood_potency", DISCIPLINE_DICE[who.potency()])
    if (
        who.controller is not None
        and who.has(power_flags.USERS_SKILLS)
        and traits.tags & SKILL
        and traits.plain
    ):
        pool.add("possession", who.controller.profile.power_ratings.get(traits.skill, 0) - traits.skill_dots)
    if traits.dexterous:
        pool.add("armor", -sheet.armor_penalty)
    if who.power_hooks.traits:
        modifiers.add_trait(scene, who, pool, traits.attribute, traits.attribute_dots)
        modifiers.add_trait(scene, who, pool, traits.skill, traits.skill_dots)
    if feels_pain(scene, who) if traits.physical else who.shaken():
        pool.add("impaired", IMPAIRED)
    if who.stains and who.degenerating():
        pool.add("degenerating", IMPAIRED)
    if who.injuries:
        _add_injuries(pool, who.injuries, traits)
    return pool


def replaced(who: Fighter, traits: Traits, found: int) -> Traits:
    """The pool that a power puts in place of these traits, if one does."""
    modifier = modifiers.other_pool(who, found | traits.tags)
    if modifier is None:
        return traits
    other = who.sheet.pool(modifier.pool)
    return traits if modifier.if_better and other.dice <= traits.dice else other


def darkness(scene: Conflict, who: Fighter) -> int:
    return DARKNESS if scene.options.dark and not who.has(power_flags.IGNORES_DARKNESS) else 0


def surge_dice(scene: Conflict, who: Fighter) -> int:
    return SURGE[who.potency()] - scene.options.first_printing


def feels_pain(scene: Conflict, who: Fighter) -> bool:
    if not who.impaired():
        return False
    return not (who.frenzied or who.ignored_pain_in == scene.turn or who.has(power_flags.IGNORES_IMPAIRMENT))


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
