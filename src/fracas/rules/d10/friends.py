"""Keeping out of friends' way, for tactics. Nothing here changes the scene."""

from mypy_extensions import i64

from fracas.engine.targeting import GLANCE
from fracas.rules.d10 import movement
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack


def is_spoken_for(scene: Skirmish, who: Fighter, target: Fighter) -> bool:
    """Whether a friend nearby has declared a hold on them, which a second would only break."""
    everyone = scene.combatants
    first: i64 = max(0, who.index - GLANCE)
    end: i64 = min(i64(len(everyone)), who.index + GLANCE + 1)
    for at in range(first, end):
        friend = everyone[at]
        if friend.side == who.side and friend.plans and friend is not who and not friend.out:
            plan = friend.plans[0]
            if plan.target is target and (plan.kind == "clinch" or plan.kind == "hold"):
                return True
    return False


def would_be_caught(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> bool:
    for friend in scene.standing():
        near = movement.gap(friend, target) < attack.damage if scene.measured else friend.engaged_with(target)
        if near and friend.side == who.side:
            return True
    return False
