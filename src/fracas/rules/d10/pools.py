"""How many dice are rolled, and why."""

from typing import cast

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.pool import Pool, Sum
from fracas.engine.powers import modifiers, triggers
from fracas.rules.d10 import dice, senses
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import IGNORES_WOUNDS, MAGICAL_DARKNESS, ROLL_FAILED
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.traits import Traits


def rated(scene: Skirmish, who: Fighter, name: str, dots: int) -> int:
    """A trait that stands at `dots`, as powers change it."""
    return dots + modifiers.trait_bonus(scene, who, name, dots) if who.power_hooks.traits else dots


def add_trait(scene: Skirmish, who: Fighter, total: Sum, name: str, dots: int) -> None:
    """The same, with its working."""
    total.base(name, dots)
    if who.power_hooks.traits:
        modifiers.add_trait(scene, who, total, name, dots)


def standing_at(who: Fighter, name: str, dots: int) -> int:
    """A trait that has these `dots` on the sheet, with what blood has added."""
    if name == "strength":
        return who.strength()
    if name == "dexterity":
        return who.dexterity()
    return int(who.stamina()) if name == "stamina" else dots


def open_pool(
    scene: Skirmish,
    who: Fighter,
    purpose: str,
    traits: Traits,
    difficulty: i64,
    hooks: Hooks,
    found: int,
    discipline: str = "",
) -> Pool:
    """The traits, with everything about the character that bears on them.

    `hooks` has the powers that may change the roll, and `found` its tags besides those of the traits.
    `discipline` is that which it uses or resists.
    """
    pool = scene.table.pool(who, purpose, dice.D10)
    pool.difficulty = difficulty
    if pool.parts is None:
        pool.total = traits.dice
    else:
        pool.base(traits.attribute, traits.attribute_dots)
        if traits.paired:
            pool.base(traits.ability, traits.ability_dots)
    if traits.physical:
        raised = traits.dexterous * who.more_dexterity
        pool.add("blood", raised + traits.strong * who.more_strength + traits.hardy * who.more_stamina)
    if who.power_hooks.traits:
        first, second = traits.attribute, traits.ability
        modifiers.add_trait(scene, who, pool, first, standing_at(who, first, traits.attribute_dots))
        modifiers.add_trait(scene, who, pool, second, standing_at(who, second, traits.ability_dots))
    if discipline:
        pool.discipline = discipline
    if (scene.options.dark or hooks.flags & MAGICAL_DARKNESS) and _needs_sight(traits, found):
        pool.difficulty += senses.darkness(scene, who)
    if hooks.rolls:
        modifiers.add_to_roll(scene, who, hooks, pool, found | traits.tags, traits.attribute, traits.ability)
    if traits.unskilled or who.sheet.armor_penalty:
        scene.modify(pool, who, traits)
    penalty = who.penalty(scene.turn)
    if (
        penalty
        and traits.feels_wounds
        and not (hooks.flags and hooks.has(IGNORES_WOUNDS, found | traits.tags))
    ):
        pool.add("wounds", -penalty)
    if who.sheet.halvings and pool.total > 1:
        pool.become("far_from_home", max(1, pool.total >> who.sheet.halvings))
    return pool


def _needs_sight(traits: Traits, found: int) -> bool:
    fighting = found & (tags.ATTACK | tags.DEFENCE) != 0 and found & tags.PHYSICAL != 0
    return (fighting and not found & tags.POWER) or traits.attribute == "perception"


def share_out(pool: Pool, who: Fighter, action: Action[Fighter]) -> None:
    """Cut a pool down to its part of a split."""
    if action.has("dice"):
        pool.become("split", min(pool.total, action.number("dice")))
    if who.dice_used:
        pool.become("split", min(pool.total - who.dice_used, who.dice_left))


def roll(scene: Skirmish, pool: Pool, action: Action[Fighter] | None = None) -> int:
    """The successes, or `dice.BOTCH`. Any Willpower in the action has been paid for."""
    readings = scene.options.plain
    if action is not None and action.extras is not None:
        pool.automatic += action.has("willpower")
        if action.has_details() and action.has("specialty"):
            readings = scene.options.specialty
    return roll_closed(scene, pool.close(0), readings)


def roll_closed(scene: Skirmish, pool: Pool, readings: list[dice.Reading]) -> int:
    """The same for a pool that is complete. A power may have a failure rolled again."""
    successes = dice.roll(scene.table, pool, readings)
    if successes <= 0 and pool.who.power_hooks.reactions and pool.total and _gets_another_try(scene, pool):
        return dice.roll(scene.table, pool, readings)
    return successes


def _gets_another_try(scene: Skirmish, pool: Pool) -> bool:
    who = cast(Fighter, pool.who)
    if scene.table.enumerates:
        return triggers.would_react(scene, who, ROLL_FAILED)
    return triggers.trigger(scene, who, who.power_hooks, ROLL_FAILED, None, 0, 0) == triggers.USED


def test(scene: Skirmish, who: Fighter, purpose: str, traits: Traits, difficulty: int) -> int:
    return roll(scene, open_pool(scene, who, purpose, traits, difficulty, who.power_hooks, 0))


def rating(scene: Skirmish, who: Fighter, purpose: str, name: str, dots: int, difficulty: int) -> Pool:
    """A pool of one rating, such as a Virtue, which wounds do not touch."""
    pool = scene.table.pool(who, purpose, dice.D10)
    pool.difficulty = difficulty
    add_trait(scene, who, pool, name, dots)
    return pool


def bare_test(scene: Skirmish, who: Fighter, purpose: str, name: str, difficulty: int) -> int:
    """A roll of one rating that is no action. Of a power's dice, only those that name the rating touch it."""
    pool = rating(scene, who, purpose, name, who.sheet.dots[name], difficulty)
    for modifier in who.power_hooks.rolls:
        if modifier.kind == codes.DICE and name in modifier.using and modifier.fits(0):
            pool.add(modifier.label, modifiers.size_of(scene, who, modifier, modifier.amount))
    return roll_closed(scene, pool.close(0, False), scene.options.plain)
