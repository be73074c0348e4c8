"""The damage roll, soak, and what a hit does besides wounding."""

from typing import Final

from fracas.engine.combatant import STAKED
from fracas.engine.entries import tags
from fracas.engine.pool import Sum
from fracas.engine.powers import modifiers
from fracas.rules.d10 import dice, health, movement, pools
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AGGRAVATED, BASHING, ENERGY, UNSOAKED
from fracas.rules.d10.power_flags import DAZED, IGNORES_DAZE, IGNORES_STAKING
from fracas.rules.d10.turn import lose_turn
from fracas.rules.d10.weapons import Attack
from fracas.rules.v20.attack import CALLED_SHOTS
from fracas.rules.v20.state import V20

TO_STAKE: Final = 3


def damage(scene: V20, blow: Blow, successes: int) -> Sum:
    who = blow.who
    attack = blow.attack
    pool = scene.table.pool(who, "damage", dice.D10)
    pool.difficulty = dice.USUAL
    if attack.gun:
        pool.base(attack.item, attack.damage)
    else:
        pools.add_trait(scene, who, pool, "strength", who.strength())
        pool.add(attack.item or attack.kind, attack.damage)
        if scene.house.wounds_reduce_damage:
            pool.add("wounds", -who.penalty(scene.turn))
    hooks = blow.hooks
    if hooks.rolls:
        found = blow.tags | _roll_tags(attack)
        modifiers.add_to_roll(scene, who, hooks, pool, found, "" if attack.gun else "strength", "")
    if hooks.dealt:
        modifiers.add_damage(scene, who, hooks, pool, blow.tags)
    pool.add("extra_successes", successes - 1)
    if blow.action.has_details() and blow.action.has("called_shot"):
        pool.add("called_shot", CALLED_SHOTS[blow.action.extra("called_shot")] - 1)
    return scene.table.sum("damage", dice.roll(scene.table, pool.close(0, False), scene.house.damage))


def levels_from_dice(scene: V20, who: Fighter, count: Sum) -> Sum:
    def rolled() -> int:
        pool = scene.table.pool(who, "damage", dice.D10)
        pool.difficulty, pool.total, pool.parts = dice.USUAL, count.total, count.parts
        return dice.roll(scene.table, pool.close(0, False), scene.house.damage)

    return scene.table.sum("damage", scene.table.stage(rolled))


def _roll_tags(attack: Attack) -> int:
    return tags.DAMAGE_ROLL if attack.gun else tags.DAMAGE_ROLL | tags.STRENGTH


def soak(scene: V20, who: Fighter, levels: Sum, found: int, difficulty: int, armor: int) -> None:
    sheet = who.sheet
    if not found & UNSOAKED:
        stamina = found & BASHING != 0 or (not found & AGGRAVATED and (sheet.vampire or sheet.ghoul))
        pool = health.soak_pool(scene, who, found, difficulty, stamina, 0 if found & ENERGY else armor)
        health.roll_soak(scene, pool, levels, scene.house.damage)
    if found & BASHING and sheet.vampire:
        levels.become("halved", levels.total // 2)


def aftermath(scene: V20, blow: Blow, levels: int) -> None:
    target = blow.target
    attack = blow.attack
    if (
        attack.stake
        and levels >= TO_STAKE
        and target.sheet.vampire
        and blow.action.extra("called_shot") == "heart"
        and not target.power_hooks.has(IGNORES_STAKING, blow.tags)
    ):
        if not target.is_gone():
            scene.set_fate(target, STAKED)
    elif attack.disarms:
        _disarm(scene, target, levels)
    elif not target.out and _dazes(scene, blow, levels) and not scene.moment(DAZED, target, None):
        lose_turn(scene, target)
        scene.table.tell("dazed", target)
    if attack.kind == "tackle":
        blow.who.tackled = target
        _keep_feet(scene, blow.who, 7)
        _keep_feet(scene, target, 7)
    elif attack.kind == "sweep":
        _keep_feet(scene, target, 8)


def _dazes(scene: V20, blow: Blow, levels: int) -> bool:
    target = blow.target
    most = pools.rated(scene, target, "stamina", target.stamina()) + 2 * target.sheet.vampire
    return levels > most and not target.power_hooks.has(IGNORES_DAZE, blow.tags)


def _disarm(scene: V20, target: Fighter, successes: int) -> None:
    strength = pools.rated(scene, target, "strength", target.strength())
    if successes <= strength or not movement.disarm(scene, target):
        scene.table.tell("kept_weapon", target)


def _keep_feet(scene: V20, who: Fighter, difficulty: int) -> None:
    if who.out or who.is_prone():
        return
    if not scene.table.stage(lambda: pools.test(scene, who, "footwork", who.sheet.footwork, difficulty) > 0):
        who.prone = True
        scene.table.tell("fell", who)
