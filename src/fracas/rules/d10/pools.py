"""How many dice are rolled, and why."""

from fracas.engine.choices import Action
from fracas.engine.pool import Pool
from fracas.rules.d10 import dice
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.traits import Traits


def open_pool(scene: Skirmish, who: Fighter, purpose: str, traits: Traits, difficulty: int) -> Pool:
    """The traits, with everything about the character that bears on them."""
    pool = scene.table.pool(who, purpose, dice.D10)
    pool.difficulty = difficulty
    pool.base(traits.attribute, traits.attribute_dots)
    pool.base(traits.ability, traits.ability_dots)
    if traits.dexterous:
        pool.add("blood", who.more_dexterity)
    elif traits.strong or traits.hardy:
        pool.add("blood", who.more_strength if traits.strong else who.more_stamina)
    scene.modify(pool, who, traits)
    pool.add("wounds", -who.penalty(scene.turn))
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
    return roll(scene, open_pool(scene, who, purpose, traits, difficulty))


def rating(scene: Skirmish, who: Fighter, purpose: str, name: str, dots: int, difficulty: int) -> Pool:
    """A pool of one rating, such as a Virtue, which wounds do not touch."""
    pool = scene.table.pool(who, purpose, dice.D10)
    pool.difficulty = difficulty
    pool.base(name, dots)
    return pool
