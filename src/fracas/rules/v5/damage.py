"""Marking Health and Willpower, and the Crippling Injuries that can follow."""

from typing import Final

from fracas.engine.combatant import DEAD, DYING, STANDING, TORPOR
from fracas.engine.pool import Sum
from fracas.rules.v5 import blood, dice, fighter, powers, tactics
from fracas.rules.v5.fighter import INJURIES, Fighter
from fracas.rules.v5.state import Conflict

# What is special about a wound. With none of these it is plain Superficial damage.
AGGRAVATED: Final = 1
UNHALVED: Final = 2
CRITICAL: Final = 4
BANE: Final = 8
SUNLIGHT: Final = 16
INTANGIBLE: Final = 32

DOWN: Final = "down"
BROKEN: Final = "broken"
STAKED: Final = "staked"


def marked(size: int, superficial: int, aggravated: int, levels: int, is_aggravated: bool) -> tuple[int, int]:
    """A track's Superficial and Aggravated boxes after more damage."""
    fits = min(levels, size - superficial - aggravated)
    if is_aggravated:
        aggravated += fits
    else:
        superficial += fits
    spilled = min(levels - fits, superficial)
    return superficial - spilled, aggravated + spilled


def wound(scene: Conflict, victim: Fighter, levels: Sum, harm: int, armor: int) -> int:
    """Damage Health. Gives the amount before any halving, which stakes and blades go by."""
    if levels.total <= 0 or _shrugs_off(scene, victim, harm):
        return 0
    if harm & BANE and victim.sheet.vampire and victim.aggravated >= victim.sheet.health:
        scene.set_fate(victim, DEAD)
        return 0
    if victim.injuries & fighter.MASSIVE_WOUND:
        levels.add("massive_wound", 1)
    was_impaired = victim.impaired()
    if harm & AGGRAVATED:
        unhalved = _take_aggravated(scene, victim, levels, harm, armor)
    else:
        unhalved = _take_superficial(scene, victim, levels, harm)
    check_health(scene, victim)
    if was_impaired and scene.options.crippling and not victim.out:
        _cripple(scene, victim)
    return unhalved


def _shrugs_off(scene: Conflict, victim: Fighter, harm: int) -> bool:
    if not victim.active & powers.FLESH_OF_MARBLE or victim.marble_in == scene.turn:
        return False
    if harm & (SUNLIGHT | CRITICAL | INTANGIBLE):
        return False
    victim.marble_in = scene.turn
    scene.table.tell("marble", victim)
    return True


def _take_aggravated(scene: Conflict, victim: Fighter, levels: Sum, harm: int, armor: int) -> int:
    whole = levels.total
    turned = max(0, min(armor, whole))
    levels.add("armor", -turned)
    defied = _defy_bane(scene, victim, levels.total)
    levels.add("defy_bane", -defied)
    mark_health(scene, victim, levels, True)
    if defied:
        victim.bane_defied += defied
        mark_health(scene, victim, scene.table.sum("defy_bane", defied), False)
    if turned:
        return whole - turned + _take_superficial(scene, victim, scene.table.sum("armor", turned), harm)
    return whole


def _take_superficial(scene: Conflict, victim: Fighter, levels: Sum, harm: int) -> int:
    if victim.active & powers.TOUGHNESS and not harm & INTANGIBLE:
        levels.become("toughness", max(1, levels.total - victim.sheet.fortitude))
    unhalved = levels.total
    if (victim.sheet.vampire or scene.options.halve_all) and not harm & UNHALVED:
        levels.become("halved", (unhalved + 1) // 2)
    mark_health(scene, victim, levels, False)
    return unhalved


def _defy_bane(scene: Conflict, victim: Fighter, levels: int) -> int:
    dormant = victim.sheet.powers & ~victim.active & powers.DEFY_BANE
    able = dormant != 0 and levels > 0 and not victim.out and victim.can_rouse()
    if able and scene.table.confirm(victim, "defy_bane", tactics.can_afford(victim, 1), None, levels):
        blood.activate(scene, victim, "defy_bane")
    defied = min(levels, victim.bane_left)
    victim.bane_left -= defied
    return defied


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
    _mark_willpower(victim, levels.total)
    scene.table.tell_hurt(victim, levels, "superficial_willpower")
    if not victim.can_spend_willpower() and not victim.out:
        scene.set_fate(victim, BROKEN)


def spend_willpower(scene: Conflict, who: Fighter) -> None:
    _mark_willpower(who, 1)
    who.willpower_spent += 1
    scene.table.tell("spent_willpower", who)


def _mark_willpower(who: Fighter, levels: int) -> None:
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
        victim, "shake_off_stun", tactics.has_grit(victim)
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
