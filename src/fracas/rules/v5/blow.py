"""What a won attack does: how much damage, of which kind, and holds, stakes and beheadings."""

from typing import Final

from fracas.engine.combatant import DEAD, EMPTY, STAKED
from fracas.engine.entries import codes, tags
from fracas.engine.pool import Sum
from fracas.engine.powers import attacks, durations, modifiers, outcomes, triggers
from fracas.rules.v5 import beast, damage, dice, power_flags
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import SOCIAL
from fracas.rules.v5.power_tags import ELECTRICITY, FALL, HARMS, UNHALVED, VENOM
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, Attack

TO_STAKE: Final = 5
TO_BEHEAD: Final = 10


def land(scene: Conflict, effort: Effort, victim: Fighter, margin: int, tied: bool = False) -> None:
    attack = effort.attack
    assert attack is not None
    who = effort.who
    if effort.shown & dice.TOO_SLOW:
        scene.table.tell("too_slow", who, victim)
        return
    if attack.grapple:
        if not tied:
            seize(scene, who, victim)
        return
    scene.table.tell("hit" if attack.physical else "scored", who, victim, margin)
    if attack.bite:
        bite(scene, effort, victim, latch=not tied)
    elif attack.stake and scene.moment(power_flags.STAKE_STRIKES, victim, who):
        _break(scene, who, attack)
    elif attack.harmless:
        _touch(scene, effort, attack, victim, margin)
    elif attack.physical:
        strike(scene, effort, attack, victim, margin)
    else:
        _sway(scene, effort, attack, victim, margin)


def seize(scene: Conflict, who: Fighter, victim: Fighter) -> None:
    who.latched = False
    scene.hold(who, victim)
    if not victim.acted and not victim.plans("concede"):
        victim.acted = True
        scene.table.tell("seized", victim)


def bite(scene: Conflict, effort: Effort, victim: Fighter, latch: bool = True) -> None:
    who = effort.who
    levels = scene.table.sum("bite", BITE_DAMAGE)
    found, before = _tags(effort) & ~tags.MANNER | tags.BITE | tags.CLOSE | tags.AGGRAVATED, victim.taken
    found |= VENOM if who.has(power_flags.VENOMOUS_BITE) else 0
    if effort.attack is not None and not effort.attack.bite:
        effort.hooks = attacks.hooks_for(scene, who, effort.action, found)
    modifiers.add_damage(scene, who, effort.hooks, levels, found)
    damage.wound(scene, victim, levels, found, damage.NO_ARMOR)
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
    harm = attack.harm | (tags.AGGRAVATED if attack.piercing and victim.sheet.bleeds else 0)
    armor = victim.sheet.bullet_armor if attack.bullet else victim.sheet.armor
    if hooks.dealt:
        modifiers.add_damage(scene, who, hooks, levels, found | harm)
        armor -= modifiers.pierced(scene, who, hooks, found | harm)
        if changed := modifiers.changed_harm(hooks, found | harm):
            kept = UNHALVED | tags.FIRE if HARMS[changed] & tags.AGGRAVATED else 0
            harm = HARMS[changed] | harm & (kept | ELECTRICITY | FALL)
    aim = effort.action.extra("called_shot") if effort.has_extras else ""
    if effort.has_extras and effort.action.has("all_out"):
        levels.add("all_out", 1)
    found |= harm
    passes_armor = harm & damage.BANE or attack.ignores_armor or hooks.has(power_flags.IGNORES_ARMOR, found)
    unhalved = deal(scene, victim, levels, found, damage.NO_ARMOR if passes_armor else armor)
    if aim == "heart" and unhalved >= TO_STAKE and victim.sheet.vampire:
        _stake(scene, victim, found)
    elif aim == "neck" and unhalved >= TO_BEHEAD:
        scene.table.tell("beheaded", victim, who)
        scene.set_fate(victim, DEAD)
    elif harm & damage.BANE and unhalved:
        beast.face_bane(scene, victim, harm, unhalved)
    if victim.in_force and effort.close:
        _rebound(scene, who, attack, victim)
    attacks.after_hit(scene, who, hooks, victim, victim.taken - before, found, attack.item, attack.on_hit)


def _stake(scene: Conflict, victim: Fighter, found: int) -> None:
    if victim.power_hooks.has(power_flags.IGNORES_STAKING, found):
        scene.table.tell("not_staked", victim)
    else:
        scene.set_fate(victim, STAKED)


def _rebound(scene: Conflict, who: Fighter, attack: Attack, victim: Fighter) -> None:
    """What a shattering victim has soaked goes to the attacker."""
    soaked, victim.soaked = victim.soaked, 0
    if soaked and victim.has(power_flags.SHATTERING):
        damage.wound(scene, who, scene.table.sum("rebound", soaked), 0, damage.NO_ARMOR)
        if attack.melee and soaked >= attack.damage:
            _break(scene, who, attack)
    durations.end_on(scene, victim, power_flags.STRUCK)


def _break(scene: Conflict, who: Fighter, attack: Attack) -> None:
    """A bolt is not the crossbow."""
    if not attack.gun:
        who.lose_weapon(attack)
    scene.table.tell("bolt_broke" if attack.gun else "weapon_broke", who, detail=attack.item)


def _touch(scene: Conflict, effort: Effort, attack: Attack, victim: Fighter, margin: int) -> None:
    firing = outcomes.Firing(scene, effort.who, victim, attack.item, margin)
    firing.tags = effort.tags & (tags.RANGED | tags.CLOSE)
    firing.triggered = False
    outcomes.run(firing, attack.on_hit)
    triggers.trigger(scene, effort.who, effort.hooks, codes.HIT, victim, margin, _tags(effort))


def deal(scene: Conflict, victim: Fighter, levels: Sum, found: int, armor: int) -> int:
    """Damage the track that its harm calls for. Gives what `damage.wound` does."""
    if found & tags.WILLPOWER:
        damage.shake(scene, victim, levels, scene.options.halve_all, found)
        return 0
    if found & tags.SUNLIGHT and not victim.sheet.vampire:
        return 0
    return damage.wound(scene, victim, levels, found, armor)


def _tags(effort: Effort) -> int:
    pulled = tags.PULLED if effort.has_extras and effort.action.has("pull_punches") else 0
    return effort.tags | pulled | (tags.CRITICAL if effort.shown & dice.PAIR else 0)


def _sway(scene: Conflict, effort: Effort, attack: Attack, victim: Fighter, margin: int) -> None:
    who, before = effort.who, victim.taken
    levels = scene.table.sum("margin", margin)
    to_health = attack.arena != SOCIAL and scene.options.mental_hurts_health
    found = effort.tags | tags.INTANGIBLE | (0 if to_health else tags.WILLPOWER)
    if attack.arena == SOCIAL:
        levels.add("audience", scene.options.audience)
    modifiers.add_damage(scene, who, effort.hooks, levels, found)
    deal(scene, victim, levels, found, damage.NO_ARMOR)
    attacks.after_hit(scene, who, effort.hooks, victim, victim.taken - before, found, "", EMPTY)
