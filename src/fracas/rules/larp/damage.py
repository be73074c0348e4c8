"""Armour, Fortitude, the health track and healing."""

from typing import Final

from fracas.engine.combatant import DEAD, STANDING, TORPOR
from fracas.engine.pool import Sum
from fracas.rules.larp import dice, tactics
from fracas.rules.larp.bids import lose_traits
from fracas.rules.larp.fighter import INCAPACITATED_FATE, Fighter
from fracas.rules.larp.sheet import INCAPACITATED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL, STAMINA
from fracas.rules.larp.weapons import AGGRAVATED, BASHING, HARMS, LETHAL

UNCONSCIOUS: Final = "unconscious"


def wound(scene: Combat, victim: Fighter, levels: Sum, harm: int, armor_helps: bool) -> bool:
    """Whether the damage went beyond the level that would bring torpor."""
    table = scene.table
    sheet = victim.sheet
    if victim.aegis:
        table.tell("aegis_holds", victim)
        return False
    if harm == BASHING and sheet.vampire:
        levels.become("halved", max(min(1, levels.total), levels.total // 2))
    stopped = min(victim.armor_left, levels.total) if armor_helps else 0
    if stopped:
        victim.armor_left -= stopped
        levels.add("armor", -stopped)
        table.tell("armor_took", victim, amount=stopped)
    softened = harm == AGGRAVATED and levels.total > 0 and _endures(scene, victim, 3, "resilience")
    if softened:
        levels.add("resilience", -1)
    lesser = table.sum("resilience", 1) if softened else levels
    if (softened or harm != AGGRAVATED) and lesser.total > 0 and _endures(scene, victim, 4, "resistance"):
        lesser.add("resistance", -1)
    coming = levels.total + (lesser.total if softened else 0)
    over = victim.damage() + coming - sheet.levels
    if (
        over >= 0
        and coming
        and can_raise_aegis(victim)
        and table.confirm(victim, "aegis", tactics.uses_aegis(victim))
    ):
        raise_aegis(scene, victim)
        return False
    if softened:
        _mark(scene, victim, lesser, LETHAL)
    _mark(scene, victim, levels, harm)
    return coming > 0 and over > 1


def _endures(scene: Combat, who: Fighter, level: int, power: str) -> bool:
    """A simple test that must be won outright, unless a stamina Trait is spent on a tie."""
    if who.sheet.fortitude < level:
        return False
    scene.table.tell("tests_for", who, detail=power)
    result = dice.simple_test(scene.table, who)
    if result != dice.TIE:
        return result == dice.WIN
    words = who.words(PHYSICAL)
    stamina = [word for word in words if word in STAMINA] + [""] * (who.physical_left - len(words))
    if not stamina or not scene.table.confirm(who, "spend_stamina", tactics.spends_stamina(who)):
        return False
    lose_traits(scene, who, PHYSICAL, min(1, who.physical_left), stamina[0])
    return True


def _mark(scene: Combat, who: Fighter, levels: Sum, harm: int) -> None:
    if levels.total <= 0:
        return
    over = who.damage() + levels.total > who.sheet.levels
    if harm == AGGRAVATED:
        who.aggravated += levels.total
    elif harm == LETHAL:
        who.lethal += levels.total
    else:
        who.bashing += levels.total
    trim(who)
    scene.table.tell_hurt(who, levels, HARMS[harm])
    check(scene, who, harm if over else -1)


def trim(who: Fighter) -> None:
    """Keep at most one level past the track, dropping the lightest wounds."""
    room = who.sheet.levels + 1
    who.aggravated = min(who.aggravated, room)
    who.lethal = min(who.lethal, room - who.aggravated)
    who.bashing = min(who.bashing, room - who.aggravated - who.lethal)


def check(scene: Combat, who: Fighter, overflow: int) -> None:
    """`overflow` is the harm that ran past the track, or -1."""
    if who.is_gone():
        return
    if overflow == AGGRAVATED or (overflow == LETHAL and not who.sheet.vampire):
        scene.set_fate(who, DEAD)
    elif overflow == LETHAL:
        scene.set_fate(who, TORPOR)
    elif not who.out or who.fate == INCAPACITATED_FATE:
        down = who.state() == INCAPACITATED
        scene.set_fate(who, UNCONSCIOUS if overflow == BASHING else INCAPACITATED_FATE if down else STANDING)


def rouse(scene: Combat, who: Fighter) -> None:
    """Bring someone round whose damage no longer runs past the track."""
    if who.fate in (TORPOR, UNCONSCIOUS) and who.damage() <= who.sheet.levels:
        scene.set_fate(who, INCAPACITATED_FATE if who.state() == INCAPACITATED else STANDING)


def _note_recovery(who: Fighter) -> None:
    """Aegis must not bring back wounds that have gone since the round began."""
    was = who.before_the_round
    who.before_the_round = [min(was[0], who.bashing), min(was[1], who.lethal), min(was[2], who.aggravated)]


def can_raise_aegis(who: Fighter) -> bool:
    return who.sheet.fortitude >= 5 and who.permanent_willpower > 0 and not who.aegis and not who.is_gone()


def raise_aegis(scene: Combat, who: Fighter) -> None:
    who.aegis = True
    who.permanent_willpower -= 1
    who.willpower_left = min(who.willpower_left, who.permanent_willpower)
    who.willpower_spent += 1
    _note_recovery(who)
    who.bashing, who.lethal, who.aggravated = who.before_the_round
    scene.table.tell("aegis", who)
    rouse(scene, who)
    check(scene, who, -1)


def heal(scene: Combat, who: Fighter) -> None:
    """What was paid for in step 1: each blood heals a lethal level, or else two of bashing."""
    before = who.damage()
    lethal = min(who.lethal, who.healing)
    who.lethal -= lethal
    who.bashing = max(0, who.bashing - 2 * (who.healing - lethal))
    who.aggravated = max(0, who.aggravated - who.healing_aggravated)
    who.healing = who.healing_aggravated = 0
    scene.table.tell("healed", who, amount=before - who.damage())
    if who.fate == UNCONSCIOUS:
        rouse(scene, who)
    check(scene, who, -1)
