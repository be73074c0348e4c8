"""What a won attack does: how much damage, of which kind, and holds, stakes and beheadings."""

from typing import Final

from fracas.engine.combatant import DEAD, EMPTY
from fracas.engine.entries import tags
from fracas.engine.pool import Sum
from fracas.engine.powers import attacks, modifiers
from fracas.rules.v5 import beast, damage, dice
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import SOCIAL
from fracas.rules.v5.power_flags import IGNORES_ARMOR
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, HARMS, TO_WILLPOWER, UNHALVED, Attack

TO_STAKE: Final = 5
TO_BEHEAD: Final = 10


def land(scene: Conflict, effort: Effort, victim: Fighter, margin: int, tied: bool = False) -> None:
    attack = effort.attack
    assert attack is not None
    who = effort.who
    if attack.grapple:
        if not tied:
            seize(scene, who, victim)
        return
    scene.table.tell("hit" if attack.physical else "scored", who, victim, margin)
    if attack.bite:
        bite(scene, effort, victim, latch=not tied)
    elif attack.physical:
        strike(scene, effort, attack, victim, margin)
    else:
        _sway(scene, effort, attack, victim, margin)


def seize(scene: Conflict, who: Fighter, victim: Fighter) -> None:
    who.latched = False
    victim.acted = victim.acted or not victim.plans("concede")
    scene.hold(who, victim)


def bite(scene: Conflict, effort: Effort, victim: Fighter, latch: bool = True) -> None:
    who = effort.who
    levels = scene.table.sum("bite", BITE_DAMAGE)
    found, before = _tags(effort) & ~tags.MANNER | tags.BITE | tags.CLOSE | tags.AGGRAVATED, victim.taken
    modifiers.add_damage(scene, who, effort.hooks, levels, found)
    damage.wound(scene, victim, levels, found, 0)
    attacks.after_hit(scene, who, effort.hooks, victim, victim.taken - before, found, "", EMPTY)
    if latch and not victim.out and not who.out:
        if who.holding is not victim:
            seize(scene, who, victim)
        who.latched = True


def strike(scene: Conflict, effort: Effort, attack: Attack, victim: Fighter, margin: int) -> None:
    who = effort.who
    levels = scene.table.sum("margin", margin)
    levels.add(attack.item, attack.close_damage if effort.close else attack.damage)
    hooks, found, before = effort.hooks, _tags(effort), victim.taken
    harm = attack.harm | (tags.AGGRAVATED if attack.piercing and not victim.sheet.vampire else 0)
    armor = victim.sheet.bullet_armor if attack.bullet else victim.sheet.armor
    if hooks.dealt:
        modifiers.add_damage(scene, who, hooks, levels, found | harm)
        armor -= modifiers.pierced(scene, who, hooks, found | harm)
        if changed := modifiers.changed_harm(hooks, found | harm):
            harm = HARMS[changed] | harm & (UNHALVED | tags.FIRE if HARMS[changed] & tags.AGGRAVATED else 0)
    aim = effort.action.extra("called_shot")
    if effort.action.has("all_out"):
        levels.add("all_out", 1)
    found |= harm
    unhalved = deal(
        scene, victim, levels, found, 0 if harm & damage.BANE or hooks.has(IGNORES_ARMOR, found) else armor
    )
    if aim == "heart" and unhalved >= TO_STAKE and victim.sheet.vampire:
        scene.set_fate(victim, damage.STAKED)
    elif aim == "neck" and unhalved >= TO_BEHEAD:
        scene.table.tell("beheaded", victim, who)
        scene.set_fate(victim, DEAD)
    elif harm & damage.BANE and unhalved:
        beast.face_bane(scene, victim, "burned")
    attacks.after_hit(scene, who, hooks, victim, victim.taken - before, found, attack.item, attack.on_hit)


def deal(scene: Conflict, victim: Fighter, levels: Sum, found: int, armor: int) -> int:
    """Damage the track that its harm calls for. Gives what `damage.wound` does."""
    if found & TO_WILLPOWER:
        damage.shake(scene, victim, levels, scene.options.halve_all)
        return 0
    if found & tags.SUNLIGHT and not victim.sheet.vampire:
        return 0
    return damage.wound(scene, victim, levels, found, armor)


def _tags(effort: Effort) -> int:
    pulled = tags.PULLED if effort.action.has("pull_punches") else 0
    return effort.tags | pulled | (tags.CRITICAL if effort.shown & dice.PAIR else 0)


def _sway(scene: Conflict, effort: Effort, attack: Attack, victim: Fighter, margin: int) -> None:
    who, before = effort.who, victim.taken
    levels = scene.table.sum("margin", margin)
    to_health = attack.arena != SOCIAL and scene.options.mental_hurts_health
    found = effort.tags | tags.INTANGIBLE | (0 if to_health else TO_WILLPOWER)
    if attack.arena == SOCIAL:
        levels.add("audience", scene.options.audience)
    modifiers.add_damage(scene, who, effort.hooks, levels, found)
    deal(scene, victim, levels, found, 0)
    attacks.after_hit(scene, who, effort.hooks, victim, victim.taken - before, found, "", EMPTY)
