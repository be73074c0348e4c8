"""What a power or a modifier may say that it `requires`."""

from typing import Final

from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers, restraints
from fracas.rules.larp import movement, power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat

# In the order of their bits.
PHRASES: Final = {
    "no_lower_generation": "a target who is not of a lower generation",
    "speech": "speech",
    "eye_contact": "eye contact",
    "unwatched": "that no foe is watching",
    "cover": "some cover",
    "bright_light": "a bright light on them",
    "friend_in_view": "a friend who is not yet hidden",
    "blood": "a target with blood",
}
# The first is found out only by trying, so no menu gives a generation away. See `outranks`.
NO_LOWER_GENERATION: Final = 1 << 0
SPEECH: Final = 1 << 1
EYE_CONTACT: Final = 1 << 2
UNWATCHED: Final = 1 << 3
COVER: Final = 1 << 4
BRIGHT_LIGHT: Final = 1 << 5
FRIEND_IN_VIEW: Final = 1 << 6
BLOOD: Final = 1 << 7


def meets(scene: Combat, who: Fighter, required: int, other: Fighter | None) -> bool:
    fails = (
        (required & SPEECH != 0 and (who.has(power_flags.NO_SPEECH) or is_silenced(scene, who)))
        or (required & EYE_CONTACT != 0 and who.has(power_flags.NO_GAZE))
        or (required & UNWATCHED != 0 and _is_watched(scene, who))
        or (required & COVER != 0 and who.cover == NONE)
        or (required & BRIGHT_LIGHT != 0 and not who.has(power_flags.BRIGHT_LIGHT))
        or (required & FRIEND_IN_VIEW != 0 and not _has_friend_in_view(scene, who))
    )
    return not fails and (other is None or _holds_of_target(scene, required, other))


def _holds_of_target(scene: Combat, required: int, other: Fighter) -> bool:
    return not (
        (required & SPEECH != 0 and is_silenced(scene, other))
        or (required & EYE_CONTACT != 0 and (other.has(power_flags.NO_GAZE) or other.cover == "total"))
        or (required & BLOOD != 0 and not other.blood)
    )


def outranks(target: Fighter, who: Fighter) -> bool:
    """A vampire is of a lower generation than anyone who is none."""
    return target.sheet.vampire and (not who.sheet.vampire or target.generation() < who.generation())


def trial_of(power: Power, target: Fighter) -> str:
    """How `Fighter.powers_tried` records that the target outranks them."""
    return f"{power.discipline or power.family}/{target.index}"


def is_silenced(scene: Combat, who: Fighter) -> bool:
    """Whether they are `within` anyone's silence. With no such distance it covers its bearer alone."""
    for bearer in scene.standing():
        for power in bearer.power_hooks.working if bearer.power_hooks.flags & power_flags.SILENCE else []:
            feet = -1 if power.within is None else modifiers.work_out(scene, bearer, power.within, 0)
            if power.flags & power_flags.SILENCE and (
                bearer is who or movement.gap(scene, bearer, who) <= feet
            ):
                return True
    return False


def _is_watched(scene: Combat, who: Fighter) -> bool:
    """Nobody watches until the first challenge, or anyone behind total cover."""
    if not scene.challenged or (who.cover == "total" and who.holder is None):
        return False
    return any(restraints.perceives(foe, who) for foe in scene.foes(who))


def _has_friend_in_view(scene: Combat, who: Fighter) -> bool:
    return any(each.side == who.side and not restraints.is_hidden(each) for each in scene.others(who))
