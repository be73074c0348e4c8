"""Marking Health and Willpower, and the Crippling Injuries that can follow."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import DEAD, DYING, LOST, STAKED, STANDING, TORPOR
from fracas.engine.entries import tags
from fracas.engine.pool import Sum
from fracas.engine.powers import durations, modifiers, triggers
from fracas.rules.v5 import dice, fighter, spending
from fracas.rules.v5.fighter import BANISHED, INJURIES, MOST_STAINS, Fighter
from fracas.rules.v5.power_flags import AGGRAVATED_DAMAGE, FALLING, SHATTERING
from fracas.rules.v5.power_tags import FALL, HALVED, HARMS, UNHALVED
from fracas.rules.v5.state import Conflict

BANE: Final = tags.FIRE | tags.SUNLIGHT
NO_ARMOR: Final = -1000
BROKEN_LIMB: Final = 9

DOWN: Final = "down"
BROKEN: Final = "broken"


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
    """Damage Health. `harm` has its tags. Gives the amount before any halving, which stakes and blades go by.

    With `NO_ARMOR`, not even that of a power helps.
    """
    if levels.total <= 0:
        return 0
    if harm & FALL:
        scene.moment(FALLING, victim, None, levels.total, harm)
    if victim.power_hooks.taken:
        if modifiers.is_immune(scene, victim, harm):
            durations.end_spent(scene, victim)
            return 0
        if changed := modifiers.harm_taken(victim.power_hooks, harm):
            harm = harm & ~tags.AGGRAVATED | HARMS[changed] & ~tags.WILLPOWER
        armor += 0 if armor == NO_ARMOR else modifiers.added_armor(scene, victim, harm)
    if harm & BANE and victim.sheet.vampire and victim.aggravated >= victim.health():
        scene.set_fate(victim, DEAD)
        return 0
    if victim.injuries & fighter.MASSIVE_WOUND:
        levels.add("massive_wound", 1)
    was_impaired = victim.impaired()
    if harm & tags.AGGRAVATED:
        unhalved = _take_aggravated(scene, victim, levels, harm, armor)
    else:
        unhalved = _take_superficial(scene, victim, levels, harm)
    if victim.in_force:
        durations.end_spent(scene, victim)
    check_health(scene, victim)
    if was_impaired and scene.options.crippling and not victim.out:
        cripple(scene, victim)
    return unhalved


def _take_aggravated(scene: Conflict, victim: Fighter, levels: Sum, harm: int, armor: int) -> int:
    if victim.power_hooks.taken:
        modifiers.change_taken(scene, victim, levels, harm)
    whole = levels.total
    turned = max(0, min(armor, whole))
    levels.add("armor", -turned)
    if victim.power_hooks.triggered and levels.total > 0:
        triggers.trigger(scene, victim, victim.power_hooks, AGGRAVATED_DAMAGE, None, levels.total, harm)
    guarded = len(victim.power_hooks.taken) > 0
    defied = modifiers.soften(scene, victim, levels, harm, "unhalved") if guarded else None
    softened = modifiers.soften(scene, victim, levels, harm) if guarded else None
    mark_health(scene, victim, levels, True)
    if defied is not None:
        victim.bane_defied += defied.total
        mark_health(scene, victim, defied, False)
    if softened is not None:
        softened.add("armor", turned)
    elif turned:
        softened = scene.table.sum("armor", turned)
    if softened is None:
        return whole
    return whole - softened.total + _take_superficial(scene, victim, softened, harm & ~tags.AGGRAVATED, harm)


def _take_superficial(scene: Conflict, victim: Fighter, levels: Sum, harm: int, earlier: int = -1) -> int:
    if victim.power_hooks.taken:
        before = levels.total
        modifiers.change_taken(scene, victim, levels, harm, earlier)
        if victim.has(SHATTERING):
            victim.soaked = max(0, before - levels.total)
    unhalved = levels.total
    if (victim.sheet.halves or scene.options.halve_all) and not harm & UNHALVED:
        levels.become("halved", (unhalved + 1) // 2)
    mark_health(scene, victim, levels, False)
    return unhalved


def mark_health(scene: Conflict, who: Fighter, levels: Sum, aggravated: bool) -> None:
    """Mark damage that nothing can reduce any more."""
    if levels.total > 0:
        track = marked(who.health(), who.superficial, who.aggravated, levels.total, aggravated)
        who.superficial, who.aggravated = track
        who.bane_defied = min(who.bane_defied, who.superficial)
        scene.table.tell_hurt(who, levels, "aggravated" if aggravated else "superficial")
        if aggravated and who.in_force:
            durations.end_on(scene, who, AGGRAVATED_DAMAGE)


def check_health(scene: Conflict, who: Fighter) -> None:
    sheet = who.sheet
    if who.aggravated >= who.health():
        if not who.is_gone() and who.fate != STAKED and who.fate != LOST:
            scene.set_fate(
                who, TORPOR if sheet.vampire else BANISHED if sheet.ghost else DEAD if sheet.corpse else DYING
            )
    elif who.out and who.fate != DOWN:
        return
    elif scene.options.mortals_drop and sheet.mortal and who.impaired():
        scene.set_fate(who, DOWN)
    else:
        scene.set_fate(who, STANDING)


def shake(scene: Conflict, victim: Fighter, levels: Sum, halved: bool, harm: int = tags.WILLPOWER) -> None:
    """Damage Willpower. `harm` has its tags."""
    guarded, aggravated = len(victim.power_hooks.taken) > 0, harm & tags.AGGRAVATED != 0
    if levels.total <= 0 or (guarded and modifiers.is_immune(scene, victim, harm)):
        return
    if guarded:
        modifiers.change_taken(scene, victim, levels, harm)
    if halved and not aggravated:
        levels.become("halved", (levels.total + 1) // 2)
    if guarded:
        modifiers.change_taken(scene, victim, levels, harm | HALVED, harm)
        durations.end_spent(scene, victim)
    mark_willpower(victim, levels.total, aggravated)
    scene.table.tell_hurt(victim, levels, "aggravated_willpower" if aggravated else "superficial_willpower")
    _banish_if_spent(scene, victim)
    if not victim.can_spend_willpower() and not victim.out:
        scene.set_fate(victim, BROKEN)


def _banish_if_spent(scene: Conflict, who: Fighter) -> None:
    if who.sheet.ghost and who.shaken() and not who.out:
        scene.set_fate(who, BANISHED)


def spend_willpower(scene: Conflict, who: Fighter) -> None:
    mark_willpower(who, 1)
    who.willpower_spent += 1
    scene.table.tell("spent_willpower", who)
    _banish_if_spent(scene, who)


def mark_willpower(who: Fighter, levels: int, aggravated: bool = False) -> None:
    track = marked(
        who.sheet.willpower, who.willpower_superficial, who.willpower_aggravated, levels, aggravated
    )
    who.willpower_superficial, who.willpower_aggravated = track


def stain(who: Fighter, stains: int) -> int:
    """Each that Humanity leaves no box for is 1 Aggravated Willpower. Gives how many were marked."""
    room = max(0, MOST_STAINS - who.sheet.humanity - who.stains)
    if stains > room and who.sheet.vampire:
        mark_willpower(who, stains - room, True)
    marked = min(stains, MOST_STAINS - who.stains)
    who.stains += marked
    return int(marked)


def lift_injury(scene: Conflict, who: Fighter) -> None:
    """The gravest that can mend, if there is any."""
    for name in reversed(list(INJURIES)):
        if who.mendable_injuries() & INJURIES[name]:
            who.injuries &= ~INJURIES[name]
            scene.table.tell("injury_lifted", who, detail=name)
            return


def cripple(scene: Conflict, victim: Fighter) -> None:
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
        injure(scene, victim, total)


def injure(scene: Conflict, victim: Fighter, total: int) -> None:
    """The lasting injury for a total from 7 to 12."""
    injury = _injury(scene, victim, total)
    victim.injuries |= INJURIES[injury]
    if total == 12:
        victim.lost_arm = victim.lost_arm or injury == "maimed_arm"
        victim.lost_leg = victim.lost_leg or injury == "maimed_leg"
    scene.table.tell("limb_lost" if total == 12 else "crippled", victim, detail=injury)


def _injury(scene: Conflict, victim: Fighter, total: int) -> str:
    if total <= 8:
        return "head_injury"
    if total == 11:
        return "massive_wound"
    where = ["maimed_arm", "maimed_leg"] + ([] if total == 12 else ["blinded"])
    usual = "maimed_leg" if victim.injuries & fighter.MAIMED_ARM else where[0]
    return scene.table.rule("maimed", where, usual, victim, not victim.profile.player)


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
