"""Drinking blood in the middle of a conflict."""

from fracas.engine.powers import durations
from fracas.rules.v5 import beast, damage, power_flags
from fracas.rules.v5.fighter import CALM, Fighter
from fracas.rules.v5.state import Conflict


def drink(scene: Conflict, who: Fighter, victim: Fighter, drinks: int, aggravated: bool = True) -> None:
    """Each drink marks a box and slakes 1 Hunger, though the last point takes a kill."""
    drinks = min(drinks, max(1, victim.health() - victim.aggravated))
    if drinks <= 0 or who.out:
        return
    damage.mark_health(scene, victim, scene.table.sum("feeding", drinks), aggravated)
    damage.check_health(scene, victim)
    killed = victim.out and victim.aggravated >= victim.health() and not victim.sheet.vampire
    offered = drinks * 2 if victim.has(power_flags.POTENT_BLOOD) else drinks
    slaked = max(0, min(offered, who.hunger - (0 if killed else 1)))
    who.hunger -= slaked
    scene.table.tell("fed", who, victim, who.hunger)
    if who.frenzy == "hunger" and who.hunger <= 1:
        beast.set_frenzy(who, CALM)
        scene.table.tell("frenzy_ended", who)
    durations.end_on(scene, who, power_flags.FEEDING)
    scene.moment(power_flags.FEEDING, who, victim, drinks)
    scene.moment(power_flags.FED_ON, victim, who, slaked)
