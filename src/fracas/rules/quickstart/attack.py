"""Strikes, grabs, shots and throws, and what their targets may do about them."""

from typing import Final

from fracas.engine.pool import Sum
from fracas.rules.quickstart import damage, dice, pools, tactics
from fracas.rules.quickstart.fighter import DODGE, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import CLAWS, FANGS, RANGES
from fracas.rules.quickstart.state import Night

POINT_BLANK: Final = 1
SHOT_DIFFICULTY: Final = [3, 3, 4, 5]
BULLET: Final = 3
MISSILE: Final = 1

CLOSE_DEFENCES: Final = ["none", DODGE]
RANGED_DEFENCES: Final = ["none", DODGE, RUNNING_DODGE, STRAIGHT_RUN]


def strike(scene: Night, who: Fighter, target: Fighter, weapon: str) -> None:
    if not _lands(scene, who, target):
        scene.table.tell("missed", who, target)
        return
    fangs = weapon == FANGS and who.sheet.vampire
    levels = might(scene, who)
    if weapon and not fangs:
        levels.add(weapon, 1)
    aggravated = fangs or (weapon == CLAWS and who.claws)
    if damage.wound(scene, target, levels, aggravated) and who.holder is target:
        scene.release(target)
        scene.table.tell("broke_free", who, target)


def might(scene: Night, who: Fighter) -> Sum:
    """Hand-to-hand damage, before any weapon."""
    levels = scene.table.sum("physical", who.physical())
    levels.add("potence", scene.options.potence_damage[who.sheet.potence])
    return levels


def grab(scene: Night, who: Fighter, target: Fighter) -> None:
    if not _lands(scene, who, target) and scene.options.grab_needs_hit:
        scene.table.tell("missed", who, target)
    elif who.can_hold(target):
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


def _lands(scene: Night, who: Fighter, target: Fighter) -> bool:
    _react(scene, target, who, CLOSE_DEFENCES)
    successes = pools.roll(scene, who, pools.physical(scene, who, "attack", dice.USUAL))
    if successes >= _defend(scene, target):
        return successes > 0 or not scene.options.hit_needs_success
    if target.stance == DODGE and not target.has_initiative:
        target.has_initiative = True
        scene.table.tell("won_initiative", target)
    return False


def _defend(scene: Night, target: Fighter) -> int:
    if target.out:
        return 0
    pool = pools.physical(scene, target, "defence", dice.USUAL)
    pool.add("dodge", 2 if target.stance == DODGE else 0)
    return pools.roll(scene, target, pool)


def shoot(scene: Night, who: Fighter, target: Fighter, weapon: str, thrown: bool) -> None:
    if thrown:
        who.missiles = max(0, who.missiles - 1)
    else:
        who.bullets = max(0, who.bullets - 1)
    _react(scene, target, who, RANGED_DEFENCES)
    gap = who.gap(target)
    successes = _take_shot(scene, who, target, SHOT_DIFFICULTY[gap])
    if successes:
        levels = scene.table.sum("successes", successes)
        levels.add(weapon, MISSILE if thrown else BULLET)
        damage.wound(scene, target, levels, False)
    else:
        scene.table.tell("missed", who, target)
    if target.out or target.holder is not None:
        return
    if target.stance == RUNNING_DODGE and target.running_at is not None:
        close_in(scene, target)
    elif gap == POINT_BLANK and scene.table.confirm(target, "close_in", tactics.closes(scene, target), who):
        go_to(scene, target, who.at, who)


def _take_shot(scene: Night, who: Fighter, target: Fighter, difficulty: int) -> int:
    """The successes of a hit, or 0 for a miss."""
    successes = pools.roll(scene, who, pools.physical(scene, who, "attack", difficulty))
    defends = target.stance != STRAIGHT_RUN if target.stance else scene.options.ranged_auto_defence
    return 0 if defends and _defend(scene, target) > successes else successes


def _react(scene: Night, target: Fighter, who: Fighter, defences: list[str]) -> None:
    """Someone who has not acted may give up the turn to a dodge or a run."""
    who.foe = target
    if target.foe is None or target.foe.out:
        target.foe = who
    if target.acted or target.out or target.frenzied or target.holder is not None:
        return
    options = defences if who.gap(target) else CLOSE_DEFENCES
    choice = scene.table.choose(target, "defend", options, tactics.defence(scene, target), who)
    if choice != "none":
        take_stance(scene, target, choice, who)
        scene.table.tell(f"takes_{choice}", target)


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
    if goal is None or who.out or who.holder is not None or not who.gap(goal):
        return
    one_closer = who.at + (1 if goal.at > who.at else -1)
    go_to(scene, who, goal.at if who.stance == STRAIGHT_RUN else one_closer, goal)


def go_to(scene: Night, who: Fighter, at: int, toward: Fighter) -> None:
    loosen(scene, who)
    who.move_to(at)
    scene.table.tell("closed", who, toward, detail=RANGES[who.gap(toward)])
