"""Strikes, grabs, shots and throws, and what their targets may do about them."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.powers import attacks, durations, modifiers, restraints
from fracas.rules.quickstart import blow, dice, pools, tactics, traits
from fracas.rules.quickstart.fighter import DODGE, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import RANGES
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import BITE, CRUSH, GRAB, PHYSICAL_POOL, THROW, Attack, tags_of_pool

POINT_BLANK: Final = 1
SHOT_DIFFICULTY: Final = [3, 3, 4, 5]

CLOSE_DEFENCES: Final = ["none", DODGE]
RANGED_DEFENCES: Final = ["none", DODGE, RUNNING_DODGE, STRAIGHT_RUN]


def make(scene: Night, who: Fighter, attack: Attack, action: Action[Fighter]) -> None:
    """Resolve an attack, and then pay for any powers that went with it."""
    target = action.only_target()
    found = attack.tags | modifiers.target_tags(who, target)
    if target.power_hooks.triggered and not _goes_ahead(scene, who, attack, target, found):
        return
    hooks = attacks.hooks_for(scene, who, action, found) if who.sheet.attack_powers else who.power_hooks
    if found & tags.RANGED:
        _shoot(scene, who, hooks, attack, target, found)
    elif attack is GRAB:
        _grab(scene, who, hooks, target, found)
    elif attack is BITE:
        who.bitten = target
        blow.land(scene, who, hooks, attack, target, scene.table.sum("bite", 1), found)
    elif attack is CRUSH or _lands(scene, who, hooks, attack, target, found):
        blow.land(scene, who, hooks, attack, target, blow.might(scene, who), found)
    else:
        scene.table.tell("missed", who, target)
    if hooks.with_attack or hooks.watches_attacks:
        attacks.finish(scene, who, hooks)


def _goes_ahead(scene: Night, who: Fighter, attack: Attack, target: Fighter, found: int) -> bool:
    """The target's powers answer first, and may put them out of reach or out of the hold."""
    gap = who.gap(target)
    if not attacks.goes_ahead(scene, who, target, found):
        return False
    slipped = (attack is CRUSH or attack is BITE) and who.holding is not target
    if slipped or (found & tags.CLOSE and who.gap(target) > gap):
        scene.table.tell("attack_stopped", who, target)
        return False
    return True


def _grab(scene: Night, who: Fighter, hooks: Hooks, target: Fighter, found: int) -> None:
    if not _lands(scene, who, hooks, GRAB, target, found) and scene.options.grab_needs_hit:
        scene.table.tell("missed", who, target)
    elif traits.can_hold(scene, who, target):
        who.grabbed_in = scene.turn
        who.bitten = None
        scene.hold(who, target)
    else:
        scene.table.tell("too_strong", target, who)


def loosen(scene: Night, who: Fighter) -> None:
    """Give up a hold in order to do something else."""
    victim = who.holding
    if victim is not None:
        scene.release(who)
        scene.table.tell("released", who, victim)


def _lands(scene: Night, who: Fighter, hooks: Hooks, attack: Attack, target: Fighter, found: int) -> bool:
    _react(scene, target, who, CLOSE_DEFENCES, found)
    successes = _roll_attack(scene, who, hooks, attack, target, found, dice.USUAL)
    if successes >= _defend(scene, target, found):
        return successes > 0 or not scene.options.hit_needs_success
    if target.stance == DODGE and not target.has_initiative:
        target.has_initiative = True
        scene.table.tell("won_initiative", target)
    return False


def _roll_attack(
    scene: Night, who: Fighter, hooks: Hooks, attack: Attack, target: Fighter, found: int, difficulty: int
) -> int:
    pool = pools.of_traits(scene, who, "attack", attack.pool, difficulty)
    if attack.pool is not PHYSICAL_POOL:
        found = found & ~tags.PHYSICAL | tags_of_pool(attack.pool)
    if target.power_hooks.attackers:
        pools.hinder(scene, target, pool, found)
    return pools.roll(scene, who, hooks, pool, found, attack.pool)


def _defend(scene: Night, target: Fighter, found: int) -> int:
    """The successes against an attack with these tags."""
    if target.out or (scene.has_restraints and not restraints.can_defend(target, found)):
        return 0
    pool = pools.physical(scene, target, "defence", dice.USUAL)
    pool.add("dodge", 2 if target.stance == DODGE else 0)
    defence = tags.DEFENCE | tags.PHYSICAL | found & tags.MANNER
    return pools.roll(scene, target, target.power_hooks, pool, defence, PHYSICAL_POOL)


def _shoot(scene: Night, who: Fighter, hooks: Hooks, attack: Attack, target: Fighter, found: int) -> None:
    """A weapon that a power gives never runs out."""
    if attack.needs is None and attack.kind == THROW:
        who.missiles = max(0, who.missiles - 1)
    elif attack.needs is None:
        who.bullets = max(0, who.bullets - 1)
    _react(scene, target, who, RANGED_DEFENCES, found)
    gap = who.gap(target)
    successes = _roll_attack(scene, who, hooks, attack, target, found, SHOT_DIFFICULTY[gap])
    defends = target.stance != STRAIGHT_RUN if target.stance else scene.options.ranged_auto_defence
    defence = _defend(scene, target, found) if defends else 0
    if successes and successes >= defence:
        blow.land(scene, who, hooks, attack, target, scene.table.sum("successes", successes), found)
    else:
        scene.table.tell("missed", who, target)
    if not _can_move(target):
        return
    if target.stance == RUNNING_DODGE and target.running_at is not None:
        close_in(scene, target)
    elif (
        gap == POINT_BLANK
        and who.gap(target) <= gap
        and scene.table.confirm(target, "close_in", tactics.closes(scene, target), who)
    ):
        go_to(scene, target, who.at, who)


def _can_move(who: Fighter) -> bool:
    return not who.out and who.holder is None and restraints.can_strike_back(who)


def face(who: Fighter, target: Fighter) -> None:
    """Note who is fighting whom."""
    who.foe = target
    if target.foe is None or target.foe.out:
        target.foe = who


def _react(scene: Night, target: Fighter, who: Fighter, defences: list[str], found: int) -> None:
    """Someone who has not acted may give up the turn to a dodge or a run."""
    face(who, target)
    if target.acted or target.frenzied or not _can_move(target) or not restraints.can_defend(target, found):
        return
    options = defences if who.gap(target) else CLOSE_DEFENCES
    choice = scene.table.choose(target, "defend", options, tactics.defence(scene, target), who)
    if choice != "none":
        take_stance(scene, target, choice, who)
        scene.table.tell(f"takes_{choice}", target)
        durations.end_action(scene, target, target.in_force)


def take_stance(scene: Night, who: Fighter, stance: str, toward: Fighter | None) -> None:
    who.acted = True
    who.stance = stance
    if stance != DODGE:
        who.running_at = toward
        who.foe = toward
    loosen(scene, who)


def close_in(scene: Night, who: Fighter) -> None:
    """The move of a running dodge or a straight run, which is made once."""
    goal = who.running_at
    who.running_at = None
    if goal is None or not _can_move(who) or not who.gap(goal):
        return
    one_closer = who.at + (1 if goal.at > who.at else -1)
    go_to(scene, who, goal.at if who.stance == STRAIGHT_RUN else one_closer, goal)


def go_to(scene: Night, who: Fighter, at: int, toward: Fighter) -> None:
    loosen(scene, who)
    who.move_to(at)
    scene.table.tell("closed", who, toward, detail=RANGES[who.gap(toward)])
