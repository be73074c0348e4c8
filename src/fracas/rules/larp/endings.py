"""The moments of a round at which a power or a condition may end."""

from fracas.engine.powers import durations
from fracas.rules.larp import power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat


def on_acting(scene: Combat, who: Fighter) -> None:
    """What they were keeping up ends at once, so that the new action cannot inherit it."""
    if who.power_hooks.has_endings:
        durations.end_on(scene, who, power_flags.ACTING)
        if scene.has_ties:
            scene.check_ties()


def on_attack(scene: Combat, who: Fighter, target: Fighter) -> None:
    if target.power_hooks.has_endings:
        for each in target.in_force:
            until = each.power.until
            if power_flags.ATTACKED in until or (
                power_flags.USER_ATTACKS in until and each.source == who.index
            ):
                durations.remove(scene, target, each)


def on_harm(scene: Combat, who: Fighter, victim: Fighter) -> None:
    """A blow or a power has landed, whether or not armour took it."""
    durations.end_on(scene, who, power_flags.HARMING)
    if victim.power_hooks.has_endings:
        for each in victim.in_force:
            by_users_side = each.source >= 0 and scene.combatants[each.source].side == who.side
            if by_users_side and power_flags.USERS_SIDE_HURTS in each.power.until:
                durations.remove(scene, victim, each)
