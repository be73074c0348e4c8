"""How many dice are rolled, and why."""

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.entries.hooks import Hooks
from fracas.engine.pool import Pool, Sum
from fracas.engine.powers import modifiers
from fracas.rules.d10 import dice
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import IGNORES_WOUNDS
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
    return who.dexterity() if name == "dexterity" else who.stamina() if name == "stamina" else dots


def open_pool(
    scene: Skirmish, who: Fighter, purpose: str, traits: Traits, difficulty: i64, hooks: Hooks, found: int
) -> Pool:
    """The traits, with everything about the character that bears on them.

    `hooks` has the powers that may change the roll, and `found` its tags besides those of the traits.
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
    return pool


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
        if action.has("specialty"):
            readings = scene.options.specialty
    return dice.roll(scene.table, pool.close(0), readings)


def test(scene: Skirmish, who: Fighter, purpose: str, traits: Traits, difficulty: int) -> int:
    return roll(scene, open_pool(scene, who, purpose, traits, difficulty, who.power_hooks, 0))


def rating(scene: Skirmish, who: Fighter, purpose: str, name: str, dots: int, difficulty: int) -> Pool:
    """A pool of one rating, such as a Virtue, which wounds do not touch."""
    pool = scene.table.pool(who, purpose, dice.D10)
    pool.difficulty = difficulty
    add_trait(scene, who, pool, name, dots)
    return pool
