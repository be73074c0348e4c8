"""Marking the health track, and fire and sunlight."""

from typing import Final

from fracas.engine.combatant import DEAD, STANDING, TORPOR
from fracas.engine.entries import tags
from fracas.engine.pool import Pool, Sum
from fracas.engine.powers import modifiers
from fracas.rules.d10 import beast, dice, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AGGRAVATED, BANE, BASHING, HARMS, LETHAL
from fracas.rules.d10.power_flags import STAMINA_SOAK
from fracas.rules.d10.state import Skirmish

INCAPACITATED: Final = "incapacitated"


def soak_pool(
    scene: Skirmish, who: Fighter, found: int, difficulty: int, with_stamina: bool, armor: int
) -> Pool:
    """Closed, for a wound with these tags. `with_stamina` is the edition's rule, which a power may better."""
    hooks = who.power_hooks
    pool = scene.table.pool(who, "soak", dice.D10)
    pool.difficulty = difficulty
    found |= tags.SOAK
    stamina = with_stamina or hooks.has(STAMINA_SOAK, found)
    if stamina:
        pools.add_trait(scene, who, pool, "stamina", who.stamina())
    if hooks.rolls:
        found |= tags.STAMINA if stamina else 0
        modifiers.add_to_roll(scene, who, hooks, pool, found, "stamina" if stamina else "", "")
    pool.add("armor", armor)
    return pool.close(0, False)


def roll_soak(scene: Skirmish, pool: Pool, levels: Sum, readings: list[dice.Reading]) -> None:
    if pool.total or pool.automatic:
        levels.add("soak", -min(levels.total, dice.roll(scene.table, pool, readings)))


def mark(scene: Skirmish, who: Fighter, levels: Sum, found: int) -> int:
    """Mark what soak has left of a wound with these tags, as their powers allow. Gives the levels marked."""
    if who.power_hooks.taken and levels.total > 0:
        if modifiers.is_immune(scene, who, found):
            return 0
        modifiers.change_taken(scene, who, levels, found)
    if levels.total <= 0:
        scene.table.tell("soaked", who)
        return 0
    _fill_track(scene, who, levels, found)
    return levels.total


def _fill_track(scene: Skirmish, who: Fighter, levels: Sum, found: int) -> None:
    before = who.damage()
    over = before + levels.total - who.sheet.levels
    if scene.options.overflow_waits and before < who.sheet.levels:
        over = 0
    if found & AGGRAVATED:
        who.aggravated += levels.total
    elif found & LETHAL:
        who.lethal += levels.total
    else:
        who.bashing += levels.total
    if before + levels.total > who.sheet.levels:
        who.trim_track()
    if over > 0 and found & BASHING and not who.sheet.vampire:
        worsened = min(over, who.bashing)
        who.bashing -= worsened
        who.lethal += worsened
        over -= worsened
    scene.table.tell_hurt(
        who, levels, "aggravated" if found & AGGRAVATED else "lethal" if found & LETHAL else "bashing"
    )
    if over > 0 and not who.is_gone():
        scene.set_fate(who, TORPOR if who.sheet.vampire and not found & AGGRAVATED else DEAD)
    else:
        check(scene, who)


def clear(who: Fighter, levels: int, harm: int) -> int:
    """Rub out up to so many levels of one kind, or with 0 lethal and then bashing. Gives how many were."""
    before = who.damage()
    if harm & AGGRAVATED:
        who.aggravated = max(0, who.aggravated - levels)
    elif not harm & BASHING:
        who.lethal = max(0, who.lethal - levels)
    if not harm or harm & BASHING:
        who.bashing = max(0, who.bashing - (levels - (before - who.damage())))
    return before - who.damage()


def check(scene: Skirmish, who: Fighter) -> None:
    if who.damage() >= who.sheet.levels:
        if not who.out:
            scene.set_fate(who, INCAPACITATED)
    elif who.out and who.fate == INCAPACITATED:
        scene.set_fate(who, STANDING)


def can_harm(who: Fighter, found: int) -> bool:
    """Sunlight harms only vampires."""
    return who.sheet.vampire or not found & tags.SUNLIGHT


def wound(scene: Skirmish, who: Fighter, levels: Sum, found: int) -> None:
    """Damage that comes from no attack roll."""
    if who.is_gone() or not can_harm(who, found):
        return
    hardness = scene.heat(who, found & tags.SUNLIGHT != 0) if found & BANE else scene.usual_hardness()
    whole = levels.total

    def soaked() -> int:
        levels.total = whole
        scene.soak(who, levels, found, hardness, who.sheet.armor)
        return levels.total

    levels.total = scene.table.stage(soaked)
    mark(scene, who, levels, found)
    if found & BANE:
        face_bane(scene, who, found)


def burn(scene: Skirmish, who: Fighter, source: str, levels: int) -> None:
    wound(scene, who, scene.table.sum(source, levels), HARMS[source])


def face_bane(scene: Skirmish, who: Fighter, found: int) -> None:
    """The first fire or sunlight of a scene calls for Courage."""
    if who.sheet.vampire and not who.out and not who.faced_bane:
        who.faced_bane = True
        beast.provoke(scene, who, "direct_sun" if found & tags.SUNLIGHT else "burned")
