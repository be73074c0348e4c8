"""Who is caught by a grenade."""

from fracas.engine.choices import Action
from fracas.engine.entries.flags import BEING_TARGETED
from fracas.rules.larp import movement
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.weapons import Attack


def caught(scene: Combat, who: Fighter, means: Attack, action: Action[Fighter]) -> list[Fighter]:
    """Everyone but the thrower and the first target, friends and the hidden included.

    Where nobody has a distance, they are the other targets named, and whoever is trading blows with the first.
    """
    centre, named = action.only_target(), action.others or []
    return [
        each
        for each in scene.others(who)
        if each is not centre
        and each.cover != "total"
        and not each.power_hooks.has(BEING_TARGETED, means.tags)
        and (
            movement.gap(scene, centre, each) <= means.blast_radius
            if scene.measured
            else each in named or movement.gap(scene, centre, each) == 0
        )
    ]
