"""Drinking a helpless vampire's soul."""

from fracas.engine.choices import Action
from fracas.engine.combatant import DEAD
from fracas.rules import between_fights
from fracas.rules.v5 import dice
from fracas.rules.v5.contest import test, wind_up
from fracas.rules.v5.downtime import hunting
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import MOST_HUNGER, Fighter
from fracas.rules.v5.state import Conflict

DIFFICULTY = 3
EXPERIENCE_A_SUCCESS = 5


def commit(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    victim = action.only_target()
    holds_on = all(_draws(scene, who) for _ in range(max(1, victim.potency())))
    hunting.slake(scene, who, 2 * MOST_HUNGER, holds_on)
    scene.set_fate(victim, DEAD)
    if not holds_on:
        scene.table.tell("diablerie_spoiled", who)
        return
    between_fights.lose_humanity(scene, who, who.sheet.humanity)
    if who.out:
        return
    own = _contest_roll(scene, who, "humanity", who.sheet.humanity)
    theirs = _contest_roll(scene, victim, "resolve", victim.sheet.dots["resolve"])
    scene.table.tell("diablerie_done", who, victim, own * EXPERIENCE_A_SUCCESS)
    between_fights.take_generation(scene, who, who.sheet.generation, victim.sheet.generation)
    if theirs > own:
        between_fights.lose_humanity(scene, who, who.sheet.humanity, theirs - own)


def _draws(scene: Conflict, who: Fighter) -> bool:
    effort = Effort(who, "diablerie", who.sheet.pool(["strength", "resolve"]), PLAIN)
    test(scene, effort, DIFFICULTY)
    wind_up(scene, effort)
    return effort.won and not who.out


def _contest_roll(scene: Conflict, who: Fighter, trait: str, dots: int) -> int:
    pool = scene.table.pool(who, "struggle", dice.SUCCESSES)
    pool.base(trait, dots)
    pool.base("blood_potency", who.potency())
    return dice.successes(scene.table.roll(pool.close(1, False)))
