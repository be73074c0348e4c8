"""How many dice are rolled, and why."""

from fracas.engine.pool import Pool
from fracas.rules.quickstart import dice
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.state import Night


def physical(scene: Night, who: Fighter, purpose: str, difficulty: int) -> Pool:
    pool = dice.open_pool(scene.table, who, purpose, "physical", who.sheet.physical, difficulty)
    pool.add("blood", who.raised)
    return pool


def of_trait(scene: Night, who: Fighter, purpose: str, trait: str, difficulty: int = dice.USUAL) -> Pool:
    if trait == "physical":
        return physical(scene, who, purpose, difficulty)
    return dice.open_pool(scene.table, who, purpose, trait, who.sheet.dots[trait], difficulty)


def roll(scene: Night, who: Fighter, pool: Pool) -> int:
    """Roll in spite of any pain, which never takes the last die."""
    least = min(1, pool.total)
    if scene.options.pain and not who.frenzied:
        health = who.health()
        pool.add("pain", -2 if health <= 1 else -1 if health <= 3 else 0)
    return scene.table.roll(pool.close(least))
