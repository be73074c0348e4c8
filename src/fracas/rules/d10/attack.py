"""An attack from end to end: to hit, defence, damage, soak."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.pool import Pool
from fracas.engine.powers import attacks, durations, modifiers, outcomes, restraints, usage
from fracas.engine.table import Chain
from fracas.rules.d10 import blast, defence, dice, health, movement, pools, resisting
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import BANE
from fracas.rules.d10.power_flags import IGNORES_ARMOR, IGNORES_OFF_HAND, LANDS_BLOW, STRUCK
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import NO_RATE, Attack

MISS: Final = -1
SCOPE: Final = 2
STRUGGLING: Final = tags.CLOSE | tags.GRAPPLE
TOUCH: Final[Action[Fighter]] = Action("touch")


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
    if blow.attack.blast:
        _throw_grenade(scene, blow)
        return
    levels = _swing(scene, blow, successes)
    if blow.target.power_hooks.reactions and health.cheats_death(scene, blow.target, levels, blow.tags):
        levels = _swing(scene, blow, successes)
    finish(scene, blow, levels)


def _swing(scene: Skirmish, blow: Blow, successes: int) -> int:
    """The levels to mark, or `MISS`. Where a power goes by the attack's successes, they are kept apart."""
    if not blow.target.power_hooks.triggered or not blow.target.power_hooks.waits_for(STRUCK):
        return scene.table.chain(Swing(scene, blow, successes), 4)
    net = blow.successes = scene.table.chain(Swing(scene, blow, successes), 2)
    return scene.table.stage(lambda: after_soak(scene, blow, _damage(scene, blow, net)))


def _throw_grenade(scene: Skirmish, blow: Blow) -> None:
    hit = scene.table.stage(lambda: scene.table.chain(Swing(scene, blow, -1), 2) > 0)
    defence.pay(scene, blow)
    blast.light_fuse(scene, blow, hit)


def resolve(scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], ambush: int = -1) -> None:
    """An `ambush` of 0 or more allows no defence, and adds that many dice."""
    target = action.target
    assert target is not None
    if not attack.ranged and (scene.measured or who.close_to is not target):
        movement.engage(scene, who, target)
    spared: list[Fighter] = EMPTY
    if action.others is not None:
        targets = action.targets()
        spared = [each for each in targets if not _goes_ahead(scene, who, each, attack.tags)]
        if who.out or len(spared) == len(targets):
            return
    elif target.power_hooks.triggered and (not _goes_ahead(scene, who, target, attack.tags) or who.out):
        return
    hooks = hooks_for(scene, who, attack, action) if who.power_hooks.attack_powers else who.power_hooks
    blow = prepare(scene, who, attack, action, target, hooks)
    blow.ambush = ambush
    blow.spared = spared
    if attack.ranged:
        _fire(scene, blow)
    who.aim = 0
    if attack.many:
        scene.attack_many(blow)
    else:
        land(scene, blow)
    if hooks.with_attack:
        _pay_for_powers(scene, who, hooks, action)
    if who.in_force:
        attacks.finish(scene, who, who.power_hooks)


def _goes_ahead(scene: Skirmish, who: Fighter, target: Fighter, found: int) -> bool:
    resisting.brace_against(scene, who, target)
    return attacks.goes_ahead(scene, who, target, found)


def hooks_for(scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter]) -> Hooks:
    """The attacker's powers, with those chosen for this attack. One paid for earlier in a split needs no more."""
    found = attack.tags | modifiers.target_tags(who, action.only_target())
    hooks = attacks.hooks_for(scene, who, action, found)
    for power in who.power_hooks.attack_powers:
        paid = action.has("dice") and power.key in who.paid_in_split
        if paid and action.has(power.offered) and power.fits(found) and not hooks.includes(power):
            hooks = hooks.plus(power)
    return hooks


def _pay_for_powers(scene: Skirmish, who: Fighter, hooks: Hooks, action: Action[Fighter]) -> None:
    for power in hooks.with_attack:
        if not action.has("dice"):
            usage.pay_for(scene, who, power)
        elif power.key not in who.paid_in_split:
            who.paid_in_split = who.paid_in_split + [power.key]
            usage.pay_for(scene, who, power)


def prepare(
    scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter, hooks: Hooks
) -> Blow:
    who.foe = target
    if target.foe is None or target.foe.out:
        target.foe = who
    blow = Blow(who, attack, action, target, hooks, attack.tags | modifiers.target_tags(who, target))
    if attack.ranged:
        blow.yards = movement.yards(scene, who, attack, target)
    if hooks.dealt:
        blow.tags = health.with_harm(scene, blow.tags, modifiers.changed_harm(hooks, blow.tags))
    if target.power_hooks.taken:
        blow.tags = health.as_taken(scene, target, blow.tags)
    scene.size_up(blow)
    return blow


def prepare_next(scene: Skirmish, first: Blow, target: Fighter) -> Blow:
    """What falls on one target of an attack on many."""
    return prepare(scene, first.who, first.attack, first.action, target, first.hooks)


def can_land_on(first: Blow, target: Fighter) -> bool:
    """Whether one target of an attack on many is still open to it."""
    return not first.who.out and not target.is_gone() and target not in first.spared


def targets_stand_apart(blow: Blow) -> bool:
    """Whether nothing of the attacker's lets a hit on one target change anyone else."""
    return not blow.hooks.triggered and not attacks.touches_user(blow.attack.on_hit)


def touches(scene: Skirmish, who: Fighter, target: Fighter) -> bool:
    """Try to lay a hand on someone, who may defend. It is told if that fails."""
    movement.engage(scene, who, target)
    if target.holder is not None:
        return True
    blow = prepare(scene, who, who.sheet.touch, TOUCH, target, who.power_hooks)
    blow.successes = scene.table.chain(Swing(scene, blow, -1), 2)
    defence.pay(scene, blow)
    if blow.successes:
        _make_contact(scene, blow)
    else:
        scene.table.tell("missed", who, target)
    return blow.successes > 0 and not who.out


def _make_contact(scene: Skirmish, blow: Blow) -> None:
    """A close blow has landed, whether or not it has hurt."""
    who, target = blow.who, blow.target
    scene.moment(LANDS_BLOW, who, target, 0, blow.tags)
    scene.moment(STRUCK, target, who, blow.successes, blow.tags)
    durations.end_on(scene, target, STRUCK)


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
    pool = pools.open_pool(scene, who, "attack", attack.traits, attack.difficulty, blow.hooks, blow.tags)
    if who.dice_used or blow.action.has_details():
        pools.share_out(pool, who, blow.action)
    if blow.aim:
        pool.add("aim", min(blow.aim, pools.rated(scene, who, "perception", who.sheet.perception)))
        pool.add("scope", SCOPE * attack.scope)
    if blow.ambush > 0:
        pool.add("ambush", blow.ambush)
    scene.modify_attack(blow, pool)
    if blow.action.has_details() and blow.action.has("off_hand") and not who.has(IGNORES_OFF_HAND):
        pool.difficulty += 1
    target = blow.target if blow.action.others is None else _hardest_to_hit(scene, blow)
    if target.power_hooks.attackers:
        modifiers.hinder(
            scene,
            target,
            pool,
            blow.tags | attack.traits.tags,
            attack.traits.attribute,
            attack.traits.ability,
        )
    return max(0, pools.roll(scene, pool, blow.action))


def _hardest_to_hit(scene: Skirmish, blow: Blow) -> Fighter:
    """The target whose powers add most to the difficulty, or failing that take most dice."""
    hardest = blow.target
    worst = -(1 << 20)
    for target in blow.action.targets():
        pool = Pool(False, blow.who, "attack", dice.D10)
        modifiers.hinder(scene, target, pool, blow.tags | blow.attack.traits.tags)
        hindrance = pool.difficulty * 1024 - pool.total
        if hindrance > worst:
            hardest = target
            worst = hindrance
    return hardest


def _past_defence(scene: Skirmish, blow: Blow, successes: int) -> int:
    return max(0, successes - defence.meet(scene, blow, successes)) if successes else 0


def _damage(scene: Skirmish, blow: Blow, successes: int) -> int:
    if not successes:
        return MISS
    scene.table.tell("hit", blow.who, blow.target, successes)
    if (
        blow.attack.only_holds
        or blow.attack.harmless
        or (blow.tags & BANE and not health.can_harm(blow.target, blow.tags))
    ):
        return 0
    levels = blow.levels = scene.damage(blow, successes)
    return levels.total


def after_soak(scene: Skirmish, blow: Blow, damage: int) -> int:
    if damage <= 0 or blow.attack.disarms:
        return damage
    armor = blow.target.sheet.armor
    if armor and blow.hooks.has(IGNORES_ARMOR, blow.tags):
        armor = 0
    elif armor and blow.hooks.dealt:
        armor = max(0, armor - modifiers.pierced(scene, blow.who, blow.hooks, blow.tags))
    levels = blow.levels_at(damage)
    health.soak(scene, blow.target, levels, blow.tags, blow.hardness, armor)
    return levels.total


def finish(scene: Skirmish, blow: Blow, levels: int) -> None:
    who = blow.who
    target = blow.target
    attack = blow.attack
    if blow.defence is not None:
        defence.pay(scene, blow)
    if levels == MISS:
        scene.table.tell("missed", who, target)
        return
    wounds = not attack.only_holds and not attack.disarms and not attack.harmless
    if wounds:
        levels = health.mark(scene, target, blow.levels_at(levels), blow.tags)
    if attack.bite:
        who.bitten = target
    elif attack.holds and not target.out and not who.out:
        who.clinching = attack.kind == "clinch"
        if who.holding is not target:
            who.bitten = None
            scene.hold(who, target)
    scene.aftermath(blow, levels)
    if wounds and levels > 0:
        if blow.tags & BANE and not attack.frightens:
            health.face_bane(scene, target, blow.tags)
        if target.in_force:
            health.wrong(scene, who, target)
        attacks.after_hit(scene, who, blow.hooks, target, levels, blow.tags, attack.item, attack.on_hit)
    elif attack.harmless:
        outcomes.run(outcomes.Firing(scene, who, target, attack.item, 1), attack.on_hit)
    if not attack.ranged and (blow.hooks.triggered or target.power_hooks.watches_attacks):
        _make_contact(scene, blow)


def squeeze(scene: Skirmish, who: Fighter, action: Action[Fighter], victim: Fighter) -> None:
    """A clinch does its damage again, with no roll to hit."""
    clinch = who.sheet.find_attack("clinch", "")
    assert clinch is not None
    if (
        victim.power_hooks.triggered
        and resisting.is_guarded_from(victim, who)
        and not _goes_ahead(scene, who, victim, tags.ATTACK)
    ):
        return
    blow = prepare(scene, who, clinch, action, victim, who.power_hooks)
    blow.successes = 1
    levels = blow.levels = scene.damage(blow, 1)
    finish(scene, blow, after_soak(scene, blow, levels.total))
    attacks.finish(scene, who, blow.hooks)


def _struggle(scene: Skirmish, who: Fighter, action: Action[Fighter] | None) -> int:
    pool = pools.open_pool(
        scene, who, "struggle", who.sheet.wrestling, dice.USUAL, who.power_hooks, STRUGGLING
    )
    if action is not None:
        pools.share_out(pool, who, action)
    return max(0, pools.roll(scene, pool, action))


def break_free(scene: Skirmish, who: Fighter, action: Action[Fighter], holder: Fighter) -> None:
    """A holder who cannot defend does not resist."""
    effort = _struggle(scene, who, action)
    if effort > (_struggle(scene, holder, None) if restraints.can_defend(holder, STRUGGLING) else 0):
        scene.release(holder)
        scene.table.tell("broke_free", who, holder)
    else:
        scene.table.tell("still_held", who, holder)
