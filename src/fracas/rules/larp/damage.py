"""Armour, the powers that lessen a wound, the health track and healing."""

from typing import Final

from fracas.engine.combatant import DEAD, STANDING, TORPOR
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power
from fracas.engine.pool import Sum
from fracas.engine.powers import durations, modifiers, usage
from fracas.rules.larp import beast, blood, dice, power_flags, power_tags, spending
from fracas.rules.larp.bids import lose_traits
from fracas.rules.larp.fighter import INCAPACITATED_FATE, Fighter
from fracas.rules.larp.sheet import INCAPACITATED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL, STAMINA
from fracas.rules.larp.weapons import AGGRAVATED, BASHING, HARMS, LETHAL

UNCONSCIOUS: Final = "unconscious"
ALL_ARMOR: Final = 1000

# How a wound ends. Past torpor is beyond the level that would bring it, which bashing never does.
TURNED_ASIDE: Final = 0
LANDED: Final = 1
PAST_TORPOR: Final = 2


def harm_of(found: int) -> int:
    """The kind of level that a wound with these tags marks."""
    return AGGRAVATED if found & tags.AGGRAVATED else BASHING if found & power_tags.BASHING else LETHAL


def wound(scene: Combat, victim: Fighter, levels: Sum, found: int, pierced: int = 0) -> int:
    """Deal damage with these tags, past so many levels of armour. Fire and sun pass all of it, and terrify."""
    if not found & (tags.FIRE | tags.SUNLIGHT):
        return _wound(scene, victim, levels, found, pierced)
    if found & tags.SUNLIGHT and not victim.sheet.vampire:
        return TURNED_ASIDE
    result = _wound(scene, victim, levels, found, ALL_ARMOR)
    beast.provoke(scene, victim, "burned" if found & tags.FIRE else "sunlight")
    return result


def _wound(scene: Combat, victim: Fighter, levels: Sum, found: int, pierced: int) -> int:
    sheet = victim.sheet
    found |= victim.own_tags()
    guarded = len(victim.power_hooks.taken) > 0
    if guarded and modifiers.is_immune(scene, victim, found):
        return TURNED_ASIDE
    if guarded:
        found = power_tags.with_harm(found, modifiers.harm_taken(victim.power_hooks, found))
    harm = harm_of(found)
    if harm == BASHING and sheet.vampire:
        levels.become("halved", max(min(1, levels.total), levels.total // 2))
    stopped = min(victim.armor_left - max(0, pierced), levels.total)
    if stopped > 0:
        victim.armor_left -= stopped
        levels.add("armor", -stopped)
        scene.table.tell("armor_took", victim, amount=stopped)
    lesser = _lessen(scene, victim, levels, found) if guarded else None
    coming = levels.total + (0 if lesser is None else lesser.total)
    over = victim.damage() + coming - sheet.levels
    if over >= 0 and coming > 0 and victim.power_hooks.reactions and _is_cancelled(scene, victim, found):
        return TURNED_ASIDE
    if lesser is not None:
        _mark(scene, victim, lesser, LETHAL)
    _mark(scene, victim, levels, harm)
    return PAST_TORPOR if coming > 0 and over > 1 and harm != BASHING else LANDED


def _lessen(scene: Combat, who: Fighter, levels: Sum, found: int) -> Sum | None:
    """Change the levels as their powers do. Gives any aggravated ones that have become lethal."""
    modifiers.change_taken(scene, who, levels, found)
    lesser = modifiers.soften(scene, who, levels, found) if found & tags.AGGRAVATED else None
    if lesser is not None:
        modifiers.change_taken(scene, who, lesser, found & ~tags.AGGRAVATED, found)
    return lesser


def last_resorts(scene: Combat, who: Fighter) -> list[Power]:
    """The reactions with which they could cancel a blow."""
    return [
        power
        for power in who.power_hooks.reactions
        if power.trigger == power_flags.FALLING and not who.is_gone() and usage.is_usable(scene, who, power)
    ]


def _is_cancelled(scene: Combat, who: Fighter, found: int) -> bool:
    for power in last_resorts(scene, who):
        if power.fits(found) and scene.table.confirm(who, power.asks, scene.can_spare(who, power)):
            blood.use_at_once(scene, who, power)
            return True
    return False


def endures(scene: Combat, who: Fighter, power: str) -> bool:
    """A simple test that must be won outright, unless a stamina Trait is spent on a tie."""
    scene.table.tell("tests_for", who, detail=power)
    result = dice.simple_test(scene.table, who)
    if result != dice.TIE:
        return result == dice.WIN
    words = who.words(PHYSICAL)
    stamina = [word for word in words if word in STAMINA] + [""] * (who.physical_left - len(words))
    if not stamina or not scene.table.confirm(who, "spend_stamina", spending.spends_stamina(who)):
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


def undo_the_round(scene: Combat, who: Fighter) -> None:
    """Wounds that have gone since the round began do not come back."""
    was = who.before_the_round
    who.before_the_round = [min(was[0], who.bashing), min(was[1], who.lethal), min(was[2], who.aggravated)]
    who.bashing, who.lethal, who.aggravated = who.before_the_round
    scene.table.tell("aegis", who)
    rouse(scene, who)
    check(scene, who, -1)


def is_healing(who: Fighter) -> bool:
    """Whether enough has been paid for step 8 to heal anything."""
    return who.healing_aggravated > 0 or (who.healing > 0 and who.healing >= who.healing_cost())


def heal(scene: Combat, who: Fighter) -> None:
    """What was paid for in step 1: each blood heals a lethal level, or else two of bashing.

    An aggravated level heals before anything that counts as one.
    """
    before = who.damage()
    paid, toward_more = divmod(who.healing, who.healing_cost())
    maiming = who.maiming() if who.healing_aggravated > who.aggravated else None
    lethal = min(who.lethal, paid)
    who.lethal -= lethal
    who.bashing = max(0, who.bashing - 2 * (paid - lethal))
    who.aggravated = max(0, who.aggravated - who.healing_aggravated)
    who.healing, who.healing_aggravated = toward_more, 0
    if maiming is None or who.damage() < before:
        scene.table.tell("healed", who, amount=before - who.damage())
    if maiming is not None:
        durations.remove(scene, who, maiming)
    if who.fate == UNCONSCIOUS:
        rouse(scene, who)
    check(scene, who, -1)
