"""Darkness, silence, and being watched."""

from typing import Final

from fracas.engine.powers import restraints
from fracas.rules.d10 import power_flags
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish

DARKNESS: Final = 2
SILENT_YARDS: Final = 7


def darkness(scene: Skirmish, who: Fighter) -> int:
    """What it adds to the difficulty of their attacks, their defences and their Perception."""
    if is_shrouded(who):
        return DARKNESS
    if not scene.options.dark or who.has(power_flags.IGNORES_DARKNESS):
        return 0
    return DARKNESS // 2 if who.has(power_flags.KEEN_SENSES | power_flags.FEELERS) else DARKNESS


def is_shrouded(who: Fighter) -> bool:
    return who.has(power_flags.MAGICAL_DARKNESS) and not who.has(power_flags.IGNORES_MAGICAL_DARKNESS)


def is_in_bright_light(scene: Skirmish, who: Fighter) -> bool:
    return (scene.options.bright or who.sunlight > 0) and not is_shrouded(who)


def can_see(scene: Skirmish, who: Fighter) -> bool:
    """Well enough to shoot, or to meet someone's eyes."""
    if is_shrouded(who):
        return False
    return not scene.options.dark or who.has(power_flags.IGNORES_DARKNESS | power_flags.KEEN_SENSES)


def is_silenced(scene: Skirmish, who: Fighter) -> bool:
    """Where nobody has a distance, a silence takes in its maker and those in close combat with them."""
    for other in scene.standing():
        if other.has(power_flags.SILENCE):
            near = (
                abs(who.distance - other.distance) <= SILENT_YARDS
                if scene.measured
                else who.engaged_with(other)
            )
            if near or other is who:
                return True
    return False


def is_watched(scene: Skirmish, who: Fighter) -> bool:
    """Before anyone has acted, nobody is watching but a foe in close combat."""
    opening = scene.turn == 0 or (scene.turn == 1 and scene.phase in ("", "initiative", "declarations"))
    for foe in scene.foes(who):
        if restraints.perceives(foe, who) and (
            who.engaged_with(foe) or (not opening and can_see(scene, foe))
        ):
            return True
    return False


def watchfulness(scene: Skirmish, who: Fighter) -> int:
    """The best Wits + Alertness among the foes who perceive them."""
    return max([foe.sheet.alertness.dice for foe in scene.foes(who) if restraints.perceives(foe, who)] + [0])
