"""Marking Health and Willpower, and the Crippling Injuries that can follow."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import DEAD, DYING, STANDING, TORPOR
from fracas.engine.entries import tags
from fracas.engine.pool import Sum
from fracas.engine.powers import modifiers, outcomes
from fracas.rules.v5 import dice, fighter, spending
from fracas.rules.v5.fighter import INJURIES, Fighter
from fracas.rules.v5.power_flags import AGGRAVATED_DAMAGE
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import UNHALVED

BANE: Final = tags.FIRE | tags.SUNLIGHT

DOWN: Final = "down"
BROKEN: Final = "broken"
STAKED: Final = "staked"


def marked(size: i64, superficial: i64, aggravated: i64, levels: i64, is_aggravated: bool) -> tuple[i64, i64]:
    """A track's Superficial and Aggravated boxes after more damage."""
    fits = min(levels, size - superficial - aggravated)
    if is_aggravated:
        aggravated += fits
    else:
        superficial += fits
    spilled = min(levels - fits, superficial)
    return superficial - spilled, aggravated + spilled


def wound(scene: Conflict, victim: Fighter, levels: Sum, harm: int, armor: int) -> int:
    """Damage Health. `harm` has its tags. Gives the amount before any halving, which stakes and blades go by."""
    if levels.total <= 0 or (victim.power_hooks.taken and modifiers.is_immune(scene, victim, harm)):
        return 0
    if harm & BANE and victim.sheet.vampire and victim.aggravated >= victim.sheet.health:
        scene.set_fate(victim, DEAD)
        return 0
    if victim.injuries & fighter.MASSIVE_WOUND:
        levels.add("massive_wound", 1)
    was_impaired = victim.impaired()
    if harm & tags.AGGRAVATED:
        unhalved = _take_aggravated(scene, victim, levels, harm, armor)
    else:
        unhalved = _take_superficial(scene, victim, levels, harm)
    check_health(scene, victim)
    if was_impaired and scene.options.crippling and not victim.out:
        _cripple(scene, victim)
    return unhalved


def _take_aggravated(scene: Conflict, victim: Fighter, levels: Sum, harm: int, armor: int) -> int:
    if victim.power_hooks.taken:
        modifiers.change_taken(scene, victim, levels, harm)
    whole = levels.total
    turned = max(0, min(armor, whole))
    levels.add("armor", -turned)
    if victim.power_hooks.triggered and levels.total > 0:
        outcomes.trigger(scene, victim, victim.power_hooks, AGGRAVATED_DAMAGE, None, levels.total, harm)
    softened = modifiers.soften(scene, victim, levels, harm) if victim.power_hooks.taken else None
    mark_health(scene, victim, levels, True)
    if softened is not None:
        victim.bane_defied += softened.total
        mark_health(scene, victim, softened, False)
    if turned:
        rest = scene.table.sum("armor", turned)
        return whole - turned + _take_superficial(scene, victim, rest, harm & ~tags.AGGRAVATED, harm)
    return whole


def _take_superficial(scene: Conflict, victim: Fighter, levels: Sum, harm: int, earlier: int = -1) -> int:
    if victim.power_hooks.taken:
        modifiers.change_taken(scene, victim, levels, harm, earlier)
    unhalved = levels.total
    if (victim.sheet.vampire or scene.options.halve_all) and not harm & UNHALVED:
        levels.become("halved", (unhalved + 1) // 2)
    mark_health(scene, victim, levels, False)
    return unhalved


def mark_health(scene: Conflict, who: Fighter, levels: Sum, aggravated: bool) -> None:
    """Mark damage that nothing can reduce any more."""
    if levels.total > 0:
        track = marked(who.sheet.health, who.superficial, who.aggravated, levels.total, aggravated)
        who.superficial, who.aggravated = track
        who.bane_defied = min(who.bane_defied, who.superficial)
        scene.table.tell_hurt(who, levels, "aggravated" if aggravated else "superficial")


def check_health(scene: Conflict, who: Fighter) -> None:
    if who.aggravated >= who.sheet.health:
        if not who.is_gone() and who.fate != STAKED:
            scene.set_fate(who, TORPOR if who.sheet.vampire else DYING)
    elif who.out and who.fate != DOWN:
        return
    elif scene.options.mortals_drop and not who.sheet.vampire and not who.sheet.ghoul and who.impaired():
        scene.set_fate(who, DOWN)
    else:
        scene.set_fate(who, STANDING)


def shake(scene: Conflict, victim: Fighter, levels: Sum, halved: bool) -> None:
    """Damage Willpower."""
    if levels.total <= 0:
        return
    if halved:
        levels.become("halved", (levels.total + 1) // 2)
    mark_willpower(victim, levels.total)
    scene.table.tell_hurt(victim, levels, "superficial_willpower")
    if not victim.can_spend_willpower() and not victim.out:
        scene.set_fate(victim, BROKEN)


def spend_willpower(scene: Conflict, who: Fighter) -> None:
    mark_willpower(who, 1)
    who.willpower_spent += 1
    scene.table.tell("spent_willpower", who)


def mark_willpower(who: Fighter, levels: int) -> None:
    track = marked(who.sheet.willpower, who.willpower_superficial, who.willpower_aggravated, levels, False)
    who.willpower_superficial, who.willpower_aggravated = track


def _cripple(scene: Conflict, victim: Fighter) -> None:
    table = scene.table
    pool = table.pool(victim, "crippling_injury", dice.D10)
    pool.base("aggravated", victim.aggravated)
    pool.add_to_one_die()
    total = table.stage(lambda: max(6, min(13, pool.successes(table.roll(pool)))))
    if total == 6:
        _stun(scene, victim)
    elif total == 13:
        scene.set_fate(victim, TORPOR if victim.sheet.vampire else DEAD)
    else:
        injury = _injury(scene, victim, total)
        victim.injuries |= INJURIES[injury]
        table.tell("limb_lost" if total == 12 else "crippled", victim, detail=injury)


def _injury(scene: Conflict, victim: Fighter, total: int) -> str:
    if total <= 8:
        return "head_injury"
    if total == 11:
        return "massive_wound"
    where = ["maimed_arm", "maimed_leg"] + ([] if total == 12 else ["blinded"])
    return scene.table.rule(
        "maimed", where, "maimed_leg" if victim.injuries & fighter.MAIMED_ARM else where[0], victim
    )


def _stun(scene: Conflict, victim: Fighter) -> None:
    if victim.can_spend_willpower() and scene.table.confirm(
        victim, "shake_off_stun", spending.has_grit(victim)
    ):
        spend_willpower(scene, victim)
    else:
        lose_turn(scene, victim)
        scene.table.tell("stunned", victim)


def lose_turn(scene: Conflict, who: Fighter) -> None:
    """The action still to come this turn, or else the next turn's."""
    if who.acted or (who.declared is None and scene.phase != "declarations"):
        who.loses_turn = True
    who.acted = True
