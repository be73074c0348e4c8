"""Drinking blood."""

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
    slaked = slake(who, offered, killed)
    scene.table.tell("fed", who, victim, who.hunger)
    follow(scene, who, victim, drinks, slaked)


def slake(who: Fighter, offered: int, killed: bool) -> int:
    """Gives by how much Hunger fell."""
    slaked = max(0, min(offered, int(who.hunger) - (0 if killed else who.least_hunger())))
    who.hunger -= slaked
    return slaked


def follow(scene: Conflict, who: Fighter, victim: Fighter, drinks: int, slaked: int) -> None:
    """What a drink ends and sets off."""
    if who.frenzy == "hunger" and who.hunger <= who.least_hunger():
        beast.set_frenzy(who, CALM)
        scene.table.tell("frenzy_ended", who)
    durations.end_on(scene, who, power_flags.FEEDING)
    scene.moment(power_flags.FEEDING, who, victim, drinks)
    scene.moment(power_flags.FED_ON, victim, who, slaked)
