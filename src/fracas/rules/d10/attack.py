"""An attack from end to end: to hit, defence, damage, soak."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.table import Chain
from fracas.rules.d10 import defence, dice, health, movement, pools
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import NO_RATE, Attack

MISS: Final = -1
SCOPE: Final = 2


@mypyc_attr(acyclic=True, free_list_len=1)
class Swing(Chain):
    """To hit, defence, damage and soak. `successes` stands in for the first, unless it is -1."""

    def __init__(self, scene: Skirmish, blow: Blow, successes: int) -> None:
        self.scene: Final = scene
        self.blow: Final = blow
        self.successes: Final = successes

    def link(self, at: int, value: int) -> int:
        if at == 0:
            return to_hit(self.scene, self.blow) if self.successes < 0 else self.successes
        if at == 1:
            return _past_defence(self.scene, self.blow, value)
        return _damage(self.scene, self.blow, value) if at == 2 else after_soak(self.scene, self.blow, value)


def land(scene: Skirmish, blow: Blow, successes: int = -1) -> None:
    finish(scene, blow, scene.table.chain(Swing(scene, blow, successes), 4))


def resolve(scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], ambush: int = -1) -> None:
    """An `ambush` of 0 or more allows no defence, and adds that many dice."""
    target = action.target
    assert target is not None
    if not attack.ranged:
        movement.engage(scene, who, target)
    blow = prepare(scene, who, attack, action, target)
    blow.ambush = ambush
    if attack.ranged:
        _fire(scene, blow)
    who.aim = 0
    if attack.many:
        scene.attack_many(blow)
    else:
        land(scene, blow)


def prepare(scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter) -> Blow:
    who.foe = target
    if target.foe is None or target.foe.out:
        target.foe = who
    blow = Blow(
        who, attack, action, target, movement.yards(scene, who, attack, target) if attack.ranged else 0
    )
    scene.size_up(blow)
    return blow


def _fire(scene: Skirmish, blow: Blow) -> None:
    who = blow.who
    attack = blow.attack
    left = (
        0
        if attack.automatic
        else who.loaded[attack.slot] - (scene.options.burst_rounds if attack.burst else 1)
    )
    who.load(attack.slot, max(0, left))
    if attack.rate != NO_RATE:
        who.fired = who.fired + [attack.item]
    if who.aimed_at is blow.target and not blow.target.running:
        blow.aim = who.aim


def to_hit(scene: Skirmish, blow: Blow) -> int:
    who = blow.who
    attack = blow.attack
    pool = pools.open_pool(scene, who, "attack", attack.traits, attack.difficulty)
    pools.share_out(pool, who, blow.action)
    if blow.aim:
        pool.add("aim", min(blow.aim, who.sheet.perception))
        pool.add("scope", SCOPE * attack.scope)
    pool.add("ambush", max(0, blow.ambush))
    scene.modify_attack(blow, pool)
    return max(0, pools.roll(scene, pool, blow.action))


def _past_defence(scene: Skirmish, blow: Blow, successes: int) -> int:
    return max(0, successes - defence.meet(scene, blow, successes)) if successes else 0


def _damage(scene: Skirmish, blow: Blow, successes: int) -> int:
    if not successes:
        return MISS
    scene.table.tell("hit", blow.who, blow.target, successes)
    if blow.attack.kind == "hold":
        return 0
    blow.levels = scene.damage(blow, successes)
    return blow.levels.total


def after_soak(scene: Skirmish, blow: Blow, damage: int) -> int:
    if damage <= 0 or blow.attack.kind == "disarm":
        return damage
    blow.levels.total = damage
    scene.soak(blow.target, blow.levels, blow.harm, blow.attack.cause, blow.hardness)
    return blow.levels.total


def finish(scene: Skirmish, blow: Blow, levels: int) -> None:
    who = blow.who
    target = blow.target
    attack = blow.attack
    defence.pay(scene, blow)
    if levels == MISS:
        scene.table.tell("missed", who, target)
        return
    if attack.kind != "hold" and attack.kind != "disarm":
        blow.levels.total = levels
        health.mark(scene, target, blow.levels, blow.harm)
    if attack.bite:
        who.bitten = target
    elif attack.holds and not target.out and not who.out:
        who.clinching = attack.kind == "clinch"
        if who.holding is not target:
            who.bitten = None
            scene.hold(who, target)
    scene.aftermath(blow, levels)


def squeeze(scene: Skirmish, who: Fighter, action: Action[Fighter], victim: Fighter) -> None:
    """A clinch does its damage again, with no roll to hit."""
    clinch = who.sheet.find_attack("clinch", "")
    assert clinch is not None
    blow = prepare(scene, who, clinch, action, victim)
    blow.levels = scene.damage(blow, 1)
    finish(scene, blow, after_soak(scene, blow, blow.levels.total))


def break_free(scene: Skirmish, who: Fighter, action: Action[Fighter], holder: Fighter) -> None:
    effort = pools.roll(
        scene, pools.open_pool(scene, who, "struggle", who.sheet.wrestling, dice.USUAL), action
    )
    if effort > max(0, pools.test(scene, holder, "struggle", holder.sheet.wrestling, dice.USUAL)):
        scene.release(holder)
        scene.table.tell("broke_free", who, holder)
    else:
        scene.table.tell("still_held", who, holder)
