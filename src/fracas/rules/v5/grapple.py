"""The turns after a hold is won: the struggle."""

from typing import cast

from fracas.engine.choices import Action
from fracas.engine.powers import restraints
from fracas.rules.v5 import blow, tactics
from fracas.rules.v5.contest import contest, favour, test, wind_up
from fracas.rules.v5.effort import PLAIN, Effort, attacking
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import ESCAPING, HOLDING
from fracas.rules.v5.state import Conflict


def struggle(scene: Conflict, holder: Fighter, victim: Fighter, presses: bool) -> None:
    """One contest serves them both. Only a holder who `presses` spends their action, and can do harm."""
    grip = attacking(
        scene, holder, holder.sheet.wrestling, _plan(holder, "wrestle") if presses else PLAIN, victim
    )
    escape = attacking(scene, victim, victim.sheet.wrestling, _plan(victim, "break_free"), holder)
    grip.tags |= HOLDING
    escape.tags |= ESCAPING
    holder.acted = holder.acted or presses
    victim.acted = victim.acted or not victim.plans("concede")
    resists = restraints.can_defend(victim, grip.tags)
    lead = contest(scene, grip, escape) if resists else max(0, test(scene, grip, 1))
    favour(grip, lead)
    if lead < 0:
        scene.release(holder)
        scene.table.tell("broke_free", victim, holder)
    elif presses and (margin := lead - max(0, grip.automatic)) > 0:
        # Successes that a power adds help to keep the hold, but do no harm.
        _press(scene, grip, victim, margin)
    else:
        scene.table.tell("still_held", victim, holder)
    wind_up(scene, grip)
    wind_up(scene, escape)


def _plan(who: Fighter, kind: str) -> Action[Fighter]:
    return cast(Action[Fighter], who.declared) if who.plans(kind) else PLAIN


def _press(scene: Conflict, grip: Effort, victim: Fighter, margin: int) -> None:
    holder = grip.who
    options = ["keep_hold", "crush"] + (["bite"] if holder.can_bite() else [])
    advice = tactics.press(scene, holder, victim, margin)
    choice = scene.table.choose(holder, "press_hold", options, advice, victim, margin)
    if choice == "crush":
        blow.strike(scene, grip, holder.sheet.wrestling, victim, margin)
    elif choice == "bite":
        blow.bite(scene, grip, victim)
    else:
        scene.table.tell("still_held", victim, holder)
