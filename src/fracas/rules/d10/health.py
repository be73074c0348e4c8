"""Marking the health track, and fire and sunlight."""

from typing import Final

from fracas.engine.combatant import DEAD, STANDING, TORPOR
from fracas.engine.entries import tags
from fracas.engine.pool import Pool, Sum
from fracas.engine.powers import durations, modifiers, triggers
from fracas.rules.d10 import beast, dice, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AGGRAVATED, ANY_HARM, BANE, BASHING, BEFORE_SOAK, HARMS, ILLUSION, LETHAL
from fracas.rules.d10.power_flags import DOUBLE_DAMAGE, FATAL_ROLL, FELLED, STAMINA_SOAK, WOUNDED, WRONGED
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


def as_taken(scene: Skirmish, who: Fighter, found: int) -> int:
    """The tags of a wound, with the kind of damage that their powers make of it."""
    return with_harm(scene, found, modifiers.harm_taken(who.power_hooks, found))


def with_harm(scene: Skirmish, found: int, harm: str) -> int:
    """Fire that is made aggravated is still fire."""
    changed = scene.options.harms[harm] if harm else 0
    return found if found & changed == changed else found & ~ANY_HARM | changed


def soak(scene: Skirmish, who: Fighter, levels: Sum, found: int, hardness: int, armor: int) -> None:
    """The edition's, after what their powers do to a wound as it comes."""
    hooks = who.power_hooks
    if hooks.flags & DOUBLE_DAMAGE and hooks.has(DOUBLE_DAMAGE, found):
        levels.add("doubled", levels.total)
    if hooks.tested & BEFORE_SOAK:
        modifiers.change_taken(scene, who, levels, found | BEFORE_SOAK, found)
    if levels.total > 0:
        scene.soak(who, levels, found, hardness, armor)


def cheats_death(scene: Skirmish, who: Fighter, levels: int, found: int) -> bool:
    """If so many levels would kill them: whether a power has the dice rolled again."""
    if who.damage() + levels <= who.sheet.levels or not _would_kill(scene, who, levels, found):
        return False
    return triggers.trigger(scene, who, who.power_hooks, FATAL_ROLL, None, levels, found) == triggers.USED


def _would_kill(scene: Skirmish, who: Fighter, levels: int, found: int) -> bool:
    return _excess(scene, who, levels, found) > _room_to_worsen(who, levels, found) and (
        not who.sheet.vampire or found & AGGRAVATED != 0
    )


def _excess(scene: Skirmish, who: Fighter, levels: int, found: int) -> int:
    """How many of these levels go past the end of the track."""
    before = who.damage()
    waits = scene.options.overflow_waits and before < who.sheet.levels
    return (
        0
        if waits or (found & ILLUSION and not who.sheet.vampire)
        else int(before + levels - who.sheet.levels)
    )


def _room_to_worsen(who: Fighter, levels: int, found: int) -> int:
    """How much bashing past the end would only turn their bashing boxes lethal."""
    if not found & BASHING or who.sheet.vampire:
        return 0
    return min(who.bashing + levels, who.sheet.levels - who.aggravated - who.lethal)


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
    over = _excess(scene, who, levels.total, found)
    worsened = min(over, _room_to_worsen(who, levels.total, found)) if over > 0 else 0
    if found & AGGRAVATED:
        who.aggravated += levels.total
    elif found & LETHAL:
        who.lethal += levels.total
    else:
        who.bashing += levels.total
    if before + levels.total > who.sheet.levels:
        who.trim_track()
    if worsened:
        who.bashing -= worsened
        who.lethal += worsened
        over -= worsened
    if found & ILLUSION:
        who.illusory += who.damage() - before
        who.illusory_bashing += who.damage() - before if found & BASHING else 0
    scene.table.tell_hurt(
        who, levels, "aggravated" if found & AGGRAVATED else "lethal" if found & LETHAL else "bashing"
    )
    if who.power_hooks.triggered and who.damage() >= who.sheet.levels:
        scene.moment(FELLED, who, None, levels.total, found)
        over = over if who.damage() >= who.sheet.levels else 0
    if over > 0 and not who.is_gone():
        survives = not found & AGGRAVATED or found & ILLUSION != 0
        scene.set_fate(who, TORPOR if who.sheet.vampire and survives else DEAD)
    else:
        check(scene, who)
        if who.power_hooks.triggered and not who.out:
            scene.moment(WOUNDED, who, None, levels.total, found)


def clear(who: Fighter, levels: int, harm: int) -> int:
    """Rub out up to so many levels of one kind, or with 0 lethal and then bashing. Gives how many were."""
    before = who.damage()
    if harm & AGGRAVATED:
        who.aggravated = max(0, who.aggravated - levels)
    elif not harm & BASHING:
        who.lethal = max(0, who.lethal - levels)
    if not harm or harm & BASHING:
        who.bashing = max(0, who.bashing - (levels - (before - who.damage())))
    if who.illusory:
        who.trim_illusions()
    return before - who.damage()


def wrong(scene: Skirmish, who: Fighter, victim: Fighter) -> None:
    """They have hurt someone, which ends what lasts on the victim until its user's side does that."""
    for each in victim.in_force:
        if (
            WRONGED in each.power.until
            and each.source >= 0
            and scene.combatants[each.source].side == who.side
        ):
            durations.remove(scene, victim, each)


def disbelieve(scene: Skirmish, who: Fighter) -> None:
    """Wounds that were only an illusion go."""
    healed = clear(who, who.illusory_bashing, BASHING)
    healed += clear(who, who.illusory - who.illusory_bashing, LETHAL)
    who.illusory = who.illusory_bashing = 0
    scene.table.tell("healed", who, amount=healed)
    if healed and who.fate == TORPOR:
        scene.set_fate(who, STANDING)
    check(scene, who)


def check(scene: Skirmish, who: Fighter) -> None:
    if who.damage() >= who.sheet.levels:
        if not who.out:
            scene.set_fate(who, INCAPACITATED)
    elif who.out and who.fate == INCAPACITATED:
        scene.set_fate(who, STANDING)


def can_harm(who: Fighter, found: int) -> bool:
    """Sunlight harms only vampires."""
    return who.sheet.vampire or not found & tags.SUNLIGHT


def wound(scene: Skirmish, who: Fighter, levels: Sum, found: int, difficulty: int = 0) -> None:
    """Damage that comes from no attack roll. Unless given, it is soaked at the usual `difficulty` for its kind."""
    if who.is_gone() or not can_harm(who, found):
        return
    found = as_taken(scene, who, found)
    hardness = scene.heat(who, found & tags.SUNLIGHT != 0) if found & BANE else scene.usual_hardness()
    hardness = scene.hardness_at(difficulty) if difficulty else hardness
    whole, parts = levels.total, list(levels.parts or [])

    def soaked() -> int:
        levels.total = whole
        levels.parts = None if levels.parts is None else list(parts)
        soak(scene, who, levels, found, hardness, who.sheet.armor)
        return levels.total

    levels.total = scene.table.stage(soaked)
    if who.power_hooks.reactions and cheats_death(scene, who, levels.total, found):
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
