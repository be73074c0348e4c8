"""Spray: a pool of damage points, staked on one target after another."""

from typing import Final

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.powers import modifiers
from fracas.engine.powers.attacks import each_target
from fracas.rules.classic.state import Classic
from fracas.rules.d10 import attack, defence, dice, health
from fracas.rules.d10.blow import Blow

MOST_STAKED: Final = 10


def spray(scene: Classic, blow: Blow) -> None:
    """Each step hands on the points left, and a bit for each target who has been picked."""
    each_target(
        scene,
        blow.action.targets(),
        attack.targets_stand_apart(blow),
        lambda: (_points(scene, blow), 0),
        lambda left: _pick(scene, blow, left[0], left[1]),
    )


def _points(scene: Classic, blow: Blow) -> int:
    points = attack.to_hit(scene, blow)
    if not points:
        scene.table.tell("sprayed_nothing", blow.who)
    return points


def _pick(scene: Classic, first: Blow, points: int, picked: int) -> tuple[int, int]:
    who = first.who
    targets = first.action.targets()
    unpicked = [target for at, target in enumerate(targets) if not picked >> at & 1]
    waiting = [target for target in unpicked if attack.can_land_on(first, target)]
    if points <= 0 or not waiting:
        return 0, picked
    target = waiting[0]
    if scene.table.asking:
        question = Question(who, "spray_target", [Offer("pick", waiting)], Action("pick", target))
        question.amount = points
        target = scene.table.ask(question).target or target
    at = targets.index(target)
    blow = attack.prepare_next(scene, first, target)
    left, levels = scene.table.stage(lambda: _stake(scene, blow, points, at))
    attack.finish(scene, blow, levels)
    return left, picked | 1 << at


def _stake(scene: Classic, blow: Blow, points: int, at: int) -> tuple[int, int]:
    """The points left afterwards, and the levels to mark."""
    table = scene.table
    who = blow.who
    points -= defence.meet(scene, blow, points)
    if points <= 0:
        return 0, attack.MISS
    most = min(MOST_STAKED, points)
    if blow.action.has("stakes"):
        stake = min(most, int(blow.action.extra("stakes").split(",")[at]))
    else:
        stake = table.count(who, "stake", 1, most, most, blow.target)
    table.tell("staked_points", who, blow.target, stake, str(points))
    rolled = table.roll_dice(who, "stake", dice.D10)
    if rolled > stake:
        return points - stake, attack.MISS
    if not health.can_harm(blow.target, blow.tags):
        return points - rolled, 0
    levels = blow.levels = table.sum("stake_roll", rolled)
    levels.add(blow.attack.item, blow.attack.damage)
    modifiers.add_damage(scene, who, blow.hooks, levels, blow.tags)
    levels.at_least(0)
    return points - rolled, attack.after_soak(scene, blow, levels.total)
