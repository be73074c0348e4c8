"""The turns after a hold is won: the struggle, and feeding."""

from typing import cast

from fracas.engine.choices import Action
from fracas.engine.powers import restraints
from fracas.rules.v5 import beast, blow, damage, tactics
from fracas.rules.v5.contest import contest, favour, test, wind_up
from fracas.rules.v5.effort import PLAIN, Effort, attacking
from fracas.rules.v5.fighter import CALM, Fighter
from fracas.rules.v5.state import Conflict


def struggle(scene: Conflict, holder: Fighter, victim: Fighter, presses: bool) -> None:
    """One contest serves them both. Only a holder who `presses` spends their action, and can do harm."""
    grip = attacking(
        scene, holder, holder.sheet.wrestling, _plan(holder, "wrestle") if presses else PLAIN, victim
    )
    escape = attacking(scene, victim, victim.sheet.wrestling, _plan(victim, "break_free"), holder)
    holder.acted = holder.acted or presses
    victim.acted = victim.acted or not victim.plans("concede")
    resists = restraints.can_defend(victim, grip.tags)
    lead = contest(scene, grip, escape) if resists else max(0, test(scene, grip, 1))
    favour(grip, lead)
    if lead < 0:
        scene.release(holder)
        scene.table.tell("broke_free", victim, holder)
    elif lead > 0 and presses:
        _press(scene, grip, victim, lead)
    else:
        scene.table.tell("still_held", victim, holder)
    wind_up(scene, grip)
    wind_up(scene, escape)


def _plan(who: Fighter, kind: str) -> Action[Fighter]:
    return cast(Action[Fighter], who.declared) if who.plans(kind) else PLAIN


def _press(scene: Conflict, grip: Effort, victim: Fighter, margin: int) -> None:
    holder = grip.who
    options = ["keep_hold", "crush"] + (["bite"] if holder.sheet.vampire else [])
    advice = tactics.press(scene, holder, victim, margin)
    choice = scene.table.choose(holder, "press_hold", options, advice, victim, margin)
    if choice == "crush":
        blow.strike(scene, grip, holder.sheet.wrestling, victim, margin)
    elif choice == "bite":
        blow.bite(scene, grip, victim)
    else:
        scene.table.tell("still_held", victim, holder)


def feed(scene: Conflict, who: Fighter, victim: Fighter) -> None:
    damage.mark_health(scene, victim, scene.table.sum("feeding", 1), True)
    damage.check_health(scene, victim)
    killed = victim.out and victim.aggravated >= victim.sheet.health and not victim.sheet.vampire
    who.hunger = min(who.hunger, max(who.hunger - 1, 0 if killed else 1))
    scene.table.tell("fed", who, victim, who.hunger)
    if who.frenzy == "hunger" and who.hunger <= 1:
        beast.set_frenzy(who, CALM)
        scene.table.tell("frenzy_ended", who)
