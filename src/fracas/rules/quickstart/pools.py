"""How many dice are rolled, and why."""

from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.pool import Pool
from fracas.engine.powers import modifiers
from fracas.rules.quickstart import dice
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.power_flags import IGNORES_PAIN
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import PHYSICAL_POOL, tags_of_pool


def physical(scene: Night, who: Fighter, purpose: str, difficulty: int) -> Pool:
    pool = dice.open_pool(scene.table, who, purpose, "physical", who.sheet.physical, difficulty)
    pool.add("blood", who.raised)
    if who.power_hooks.traits:
        modifiers.add_trait(scene, who, pool, "physical", who.physical())
    return pool


def of_traits(scene: Night, who: Fighter, purpose: str, parts: list[str], difficulty: int) -> Pool:
    """Each part is a Trait, a Discipline, which gives a die a level, or a number of dice."""
    if parts is PHYSICAL_POOL:
        return physical(scene, who, purpose, difficulty)
    pool = dice.empty_pool(scene.table, who, purpose, difficulty)
    for part in parts:
        dots = int(part) if part.isdecimal() else who.sheet.power_ratings[part]
        raised = who.raised if part == "physical" else 0
        pool.base("dice" if part.isdecimal() else part, dots)
        pool.add("blood", raised)
        if who.power_hooks.traits:
            modifiers.add_trait(scene, who, pool, part, dots + raised)
    return pool


def hinder(scene: Night, target: Fighter, pool: Pool, found: int) -> None:
    """What the target's powers do to a roll against them. They never take the last die."""
    least = min(1, pool.total)
    modifiers.hinder(scene, target, pool, found)
    pool.at_least(least)


def add_powers(scene: Night, who: Fighter, hooks: Hooks, pool: Pool, found: int, parts: list[str]) -> None:
    """What their own powers do to a roll of these parts. They never take the last die."""
    least = min(1, pool.total)
    modifiers.add_to_roll(scene, who, hooks, pool, found, parts[0], parts[-1])
    pool.at_least(least)


def roll(scene: Night, who: Fighter, hooks: Hooks, pool: Pool, found: int, parts: list[str]) -> int:
    """The successes, with their powers and in spite of any pain, which never takes the last die."""
    if hooks.rolls:
        add_powers(scene, who, hooks, pool, found, parts)
    dice.fit_difficulty(pool)
    least = min(1, pool.total)
    if scene.options.pain and not who.frenzied:
        health = who.health()
        if health <= 3 and not hooks.has(IGNORES_PAIN, found):
            pool.add("pain", -2 if health <= 1 else -1)
    return max(0, scene.table.roll(pool.close(least)) + pool.automatic)


def roll_trait(scene: Night, who: Fighter, purpose: str, trait: str, difficulty: int = dice.USUAL) -> int:
    """The successes of a roll of one Trait that is no part of an attack or a power."""
    parts = [trait]
    found = tags_of_pool(parts) | (tags.FRENZY if purpose == "frenzy" else 0)
    return roll(scene, who, who.power_hooks, of_traits(scene, who, purpose, parts, difficulty), found, parts)
