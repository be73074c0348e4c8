"""Drinking a helpless vampire's soul."""

from fracas.engine.choices import Action
from fracas.engine.combatant import DEAD
from fracas.rules import between_fights
from fracas.rules.d10 import beast, feeding, health, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AGGRAVATED
from fracas.rules.d10.power_flags import BLOOD_CURSE
from fracas.rules.d10.state import Skirmish

DIFFICULTY = 9
MOST_TURNS = 100


def commit(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    victim = action.only_target()
    if victim.blood:
        feeding.drink(scene, who, victim, victim.blood, True)
    if who.out or not _draws_the_soul(scene, who, victim):
        scene.table.tell("diablerie_fails", who, victim)
        return
    scene.set_fate(victim, DEAD)
    humanity = who.sheet.dots["humanity"]
    scene.table.tell("diablerie_done", who, victim)
    if who.has(BLOOD_CURSE):
        health.mark(scene, who, scene.table.sum("the_curse", victim.sheet.willpower), AGGRAVATED)
    else:
        between_fights.take_generation(
            scene, who, who.sheet.dots["generation"], victim.sheet.dots["generation"]
        )
    if not who.out and beast.roll_virtue(scene, who, beast.FRENZY, 10 - humanity, False) <= 0:
        beast.succumb(scene, who, beast.FRENZY)
    if who.fate != DEAD:
        between_fights.lose_humanity(scene, who, humanity)


def _draws_the_soul(scene: Skirmish, who: Fighter, victim: Fighter) -> bool:
    """Each success is an aggravated level, and the whole track must be filled."""
    for _ in range(MOST_TURNS):
        strength = who.sheet.traits("strength", "")
        pool = pools.open_pool(scene, who, "diablerie", strength, DIFFICULTY, who.power_hooks, 0)
        if pool.total <= 0:
            return False
        successes = pools.roll(scene, pool)
        if successes > 0:
            victim.aggravated += successes
            victim.trim_track()
            scene.table.tell_hurt(victim, scene.table.sum("diablerie", successes), "aggravated")
            if victim.aggravated >= victim.sheet.levels:
                return True
    return False
