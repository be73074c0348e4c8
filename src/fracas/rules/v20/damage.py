"""The damage roll, soak, and what a hit does besides wounding."""

from typing import Final

from fracas.engine.pool import Sum
from fracas.rules.d10 import dice, pools
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.turn import lose_turn
from fracas.rules.d10.weapons import AGGRAVATED, BASHING, ENERGY, Attack
from fracas.rules.v20.attack import CALLED_SHOTS, fire_mode
from fracas.rules.v20.state import V20
from fracas.rules.v20.turn import add_potence

STAKED: Final = "staked"
TO_STAKE: Final = 3


def damage(scene: V20, blow: Blow, successes: int) -> Sum:
    who = blow.who
    attack = blow.attack
    pool = scene.table.pool(who, "damage", dice.D10)
    pool.difficulty = dice.USUAL
    if attack.gun:
        pool.base(attack.item, attack.damage)
    else:
        pool.base("strength", who.strength())
        pool.add(attack.item or attack.kind, attack.damage)
        add_potence(scene, pool, who)
    pool.add("extra_successes", successes - 1)
    if blow.action.has("called_shot"):
        pool.add("called_shot", CALLED_SHOTS[blow.action.extra("called_shot")] - 1)
    return scene.table.sum("damage", dice.roll(scene.table, pool.close(0, False), scene.house.damage))


def soak(scene: V20, who: Fighter, levels: Sum, harm: int, cause: int, difficulty: int) -> None:
    sheet = who.sheet
    pool = scene.table.pool(who, "soak", dice.D10)
    pool.difficulty = difficulty
    if harm == BASHING or (harm != AGGRAVATED and (sheet.vampire or sheet.ghoul)):
        pool.base("stamina", who.stamina())
    pool.add("fortitude", sheet.fortitude)
    if cause != ENERGY:
        pool.add("armor", sheet.armor)
    if pool.close(0, False).total:
        levels.add("soak", -min(levels.total, dice.roll(scene.table, pool, scene.house.damage)))
    if harm == BASHING and sheet.vampire:
        levels.become("halved", levels.total // 2)


def aftermath(scene: V20, blow: Blow, levels: int) -> None:
    target = blow.target
    attack = blow.attack
    if (
        attack.stake
        and levels >= TO_STAKE
        and target.sheet.vampire
        and blow.action.extra("called_shot") == "heart"
    ):
        if not target.is_gone():
            scene.set_fate(target, STAKED)
    elif attack.kind == "disarm":
        _disarm(scene, target, levels)
    elif not target.out and levels > target.stamina() + 2 * target.sheet.vampire:
        lose_turn(scene, target)
        scene.table.tell("dazed", target)
    if attack.kind == "tackle":
        blow.who.tackled = target
        _keep_feet(scene, blow.who, 7)
        _keep_feet(scene, target, 7)
    elif attack.kind == "sweep":
        _keep_feet(scene, target, 8)


def _disarm(scene: V20, target: Fighter, successes: int) -> None:
    held = [attack.item for attack in target.sheet.attacks if attack.armed and attack.item != target.dropped]
    if held and not target.dropped and successes > target.strength():
        target.dropped = held[0]
        scene.table.tell("disarmed", target, detail=held[0])
    else:
        scene.table.tell("kept_weapon", target)


def _keep_feet(scene: V20, who: Fighter, difficulty: int) -> None:
    if who.out or who.prone:
        return
    if not scene.table.stage(lambda: pools.test(scene, who, "footwork", who.sheet.footwork, difficulty) > 0):
        who.prone = True
        scene.table.tell("fell", who)


def promise(who: Fighter, attack: Attack, vampire: bool) -> int:
    count = attack.traits.dice + fire_mode(attack).dice
    difficulty = attack.difficulty + attack.traits.unskilled + fire_mode(attack).difficulty
    tenths = count * (10 - difficulty)
    base = attack.damage + (0 if attack.gun else who.sheet.strength + who.sheet.potence)
    blunt = attack.harm == BASHING or (vampire and attack.gun and not attack.stake)
    soaked = attack.harm != AGGRAVATED and (vampire or blunt)
    levels = max(1, 10 * base + tenths - 10 - 25 * soaked)
    return min(tenths, 25) * levels // (2 if vampire and blunt else 1)
