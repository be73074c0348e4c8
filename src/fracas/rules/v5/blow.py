"""What a won attack does: how much damage, of which kind, and holds, stakes and beheadings."""

from typing import Final

from fracas.engine.combatant import DEAD
from fracas.rules.v5 import beast, damage, dice, powers
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import SOCIAL
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, Attack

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
        _sway(scene, attack, victim, margin)


def seize(scene: Conflict, who: Fighter, victim: Fighter) -> None:
    who.latched = False
    victim.acted = victim.acted or not victim.plans("concede")
    scene.hold(who, victim)


def bite(scene: Conflict, effort: Effort, victim: Fighter, latch: bool = True) -> None:
    who = effort.who
    levels = scene.table.sum("bite", BITE_DAMAGE)
    damage.wound(scene, victim, levels, damage.AGGRAVATED | _critical(effort), 0)
    if latch and not victim.out and not who.out:
        if who.holding is not victim:
            seize(scene, who, victim)
        who.latched = True


def strike(scene: Conflict, effort: Effort, attack: Attack, victim: Fighter, margin: int) -> None:
    who = effort.who
    levels = scene.table.sum("margin", margin)
    levels.add(attack.item, attack.close_damage if effort.close else attack.damage)
    if who.active & powers.PROWESS and not attack.ranged:
        levels.add("prowess", who.sheet.potence if attack.unarmed else (who.sheet.potence + 1) // 2)
    aim = effort.action.extra("called_shot")
    if effort.action.has("all_out"):
        levels.add("all_out", 1)
    lethal_body = attack.unarmed and who.sheet.powers & powers.LETHAL_BODY != 0
    pulled = effort.action.has("pull_punches")
    armor = victim.sheet.bullet_armor if attack.bullet else victim.sheet.armor
    harm = _critical(effort) | (damage.UNHALVED if attack.claws else 0)
    if attack.fire or effort.fist_of_caine:
        harm |= damage.AGGRAVATED | (damage.BANE if attack.fire else 0)
        armor = 0
    elif not victim.sheet.vampire and (attack.piercing or (lethal_body and not pulled)):
        harm |= damage.AGGRAVATED
        armor -= who.sheet.potence if lethal_body else 0
    unhalved = damage.wound(scene, victim, levels, harm, armor)
    if aim == "heart" and unhalved >= TO_STAKE and victim.sheet.vampire:
        scene.set_fate(victim, damage.STAKED)
    elif aim == "neck" and unhalved >= TO_BEHEAD:
        scene.table.tell("beheaded", victim, who)
        scene.set_fate(victim, DEAD)
    elif attack.fire and unhalved:
        beast.face_bane(scene, victim, "burned")


def _critical(effort: Effort) -> int:
    return damage.CRITICAL if effort.shown & dice.PAIR else 0


def _sway(scene: Conflict, attack: Attack, victim: Fighter, margin: int) -> None:
    levels = scene.table.sum("margin", margin)
    if attack.arena == SOCIAL:
        levels.add("audience", scene.options.audience)
    elif scene.options.mental_hurts_health:
        damage.wound(scene, victim, levels, damage.INTANGIBLE, 0)
        return
    damage.shake(scene, victim, levels, scene.options.halve_all)
