"""What a power may require, and the limits that hold for a whole Discipline or a whole kind of target."""

from collections.abc import Callable
from typing import Final

from fracas.engine.entries import flags, tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import restraints
from fracas.rules.v5 import power_flags
from fracas.rules.v5.fighter import BLINDED, Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.power_tags import TARGET_GHOST
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import ALCHEMY, MENTAL_DISCIPLINES, PHYSICAL_DISCIPLINES

TURNS_TO_DISTIL: Final = 3
SALUBRI_THIRST: Final = 3


class Requirement:
    """`holds` is about the user and the scene, and `holds_of` about the user and a target."""

    def __init__(
        self,
        phrase: str,
        holds: Callable[[Conflict, Fighter], bool] | None = None,
        holds_of: Callable[[Conflict, Fighter, Fighter], bool] | None = None,
    ) -> None:
        self.phrase: Final = phrase
        self.holds: Final = holds
        self.holds_of: Final = holds_of


def meets(scene: Conflict, who: Fighter, name: str, other: Fighter | None) -> bool:
    requirement = REQUIREMENTS[name]
    if requirement.holds is not None:
        return requirement.holds(scene, who)
    return requirement.holds_of is None or other is None or requirement.holds_of(scene, who, other)


def _is_unwatched(scene: Conflict, who: Fighter) -> bool:
    """Before anyone has acted, nobody is watching but a foe in close combat."""
    opening = scene.turn == 0 or (scene.turn == 1 and scene.phase != "actions")
    for foe in scene.foes(who):
        if not _is_blind(foe) and restraints.perceives(foe, who) and (not opening or who.engaged_with(foe)):
            return False
    return True


def _is_blind(who: Fighter) -> bool:
    return who.injuries & BLINDED != 0 or who.has(flags.SEEING)


def _is_seen(scene: Conflict, who: Fighter, other: Fighter) -> bool:
    """One who is hidden comes into view to use a power."""
    return not _is_blind(other) or who.has(power_flags.IGNORES_BEING_SEEN)


def _is_engaging(scene: Conflict, who: Fighter, other: Fighter) -> bool:
    return not scene.brawl or who.engaged_with(other) or other.foe is who or other.side == who.side


def _is_descendant(scene: Conflict, who: Fighter, other: Fighter) -> bool:
    return other.sheet.generation > who.sheet.generation > 0 and other.sheet.clan == who.sheet.clan


def _is_lit_up(scene: Conflict, who: Fighter) -> bool:
    return who.has(power_flags.BRIGHT_LIGHT) or scene.options.light in ("shadowless", "daylight")


# Those with no test depend on the Discipline or on a roll, and are seen to elsewhere.
REQUIREMENTS: Final = {
    "speech": Requirement("speech"),
    "eye_contact": Requirement("eye contact"),
    "being_seen": Requirement("to be seen", None, _is_seen),
    "touch": Requirement("a touch, by Dexterity + Athletics against a dodge"),
    "engaging": Requirement(
        "a target who is engaging the user, once a physical fight is on", None, _is_engaging
    ),
    "no_brawl": Requirement("that no physical fight is on", lambda scene, who: not scene.brawl),
    "no_physical_conflict": Requirement(
        "a social or mental conflict", lambda scene, who: scene.options.arena != PHYSICAL and not scene.brawl
    ),
    "no_attack_made": Requirement("that the user has not attacked", lambda scene, who: not who.has_attacked),
    "unwatched": Requirement("that no foe is watching", _is_unwatched),
    "cover": Requirement("some cover", lambda scene, who: who.cover != "none"),
    "bright_light": Requirement("a bright light on them", _is_lit_up),
    "light_aimed": Requirement(
        "the condition Bright Light", lambda scene, who: who.has(power_flags.BRIGHT_LIGHT)
    ),
    "waiting": Requirement("a turn given to nothing else", lambda scene, who: who.plans("wait")),
    "no_mortal": Requirement(
        "someone who is no mortal", lambda scene, who: not who.sheet.kind_tags & tags.TARGET_MORTAL
    ),
    "willing_or_held": Requirement(
        "a friend, or someone held",
        None,
        lambda scene, who, other: other.side == who.side or other.holder is who,
    ),
    "fallen": Requirement(
        "a target who is down", None, lambda scene, who, other: other.power_hooks.includes_key("down")
    ),
    "slow_hands": Requirement(
        "no power that makes a minor action free",
        lambda scene, who: not who.has(power_flags.IGNORES_MINOR_ACTIONS),
    ),
    "unaided_eyes": Requirement(
        "eyes that cannot pierce it", lambda scene, who: not who.has(power_flags.IGNORES_MAGICAL_DARKNESS)
    ),
    "plain_surroundings": Requirement(
        "a place that is not beautiful", lambda scene, who: not scene.options.beautiful
    ),
    "little_hunger": Requirement("Hunger below 3", lambda scene, who: who.hunger < SALUBRI_THIRST),
    "second_turn": Requirement("an even-numbered turn", lambda scene, who: scene.turn % 2 == 0),
    "vampire": Requirement("a vampire", lambda scene, who: who.sheet.vampire),
    "descendant": Requirement("a descendant, who resists with a die a generation", None, _is_descendant),
    "wounded": Requirement(
        "a wounded target", None, lambda scene, who, other: other.superficial + other.aggravated > 0
    ),
    "other_clan": Requirement(
        "one of another clan, Banu Haqim aside",
        None,
        lambda scene, who, other: other.sheet.clan not in (who.sheet.clan, "banu_haqim"),
    ),
    "banu_haqim": Requirement(
        "one of the Banu Haqim", None, lambda scene, who, other: other.sheet.clan == "banu_haqim"
    ),
}


def needs_eyes(who: Fighter, power: Power) -> bool:
    if "being_seen" in power.requires:
        return not who.has(power_flags.IGNORES_BEING_SEEN)
    return "eye_contact" in power.requires and not who.power_hooks.has_for(
        power_flags.IGNORES_EYES, power.discipline
    )


def _needs_speech(who: Fighter, power: Power) -> bool:
    return "speech" in power.requires and not who.power_hooks.has_for(
        power_flags.IGNORES_SPEECH, power.discipline
    )


def needs_voice_or_eyes(who: Fighter, power: Power) -> bool:
    return needs_eyes(who, power) or _needs_speech(who, power)


def allows(scene: Conflict, who: Fighter, power: Power) -> bool:
    """Whether the user's state and the light let them use it."""
    if power.requires:
        if who.has(power_flags.NO_SPEECH) and _needs_speech(who, power):
            return False
        if who.has(power_flags.NO_GAZE) and needs_eyes(who, power):
            return False
    if not power.discipline:
        return True
    if who.frenzied and power.discipline not in PHYSICAL_DISCIPLINES:
        return False
    if power.discipline == "oblivion" and not _has_shadow(scene, who, power):
        return False
    return not is_formula(who, power) or _has_formula_ready(scene, who, power)


def _has_shadow(scene: Conflict, who: Fighter, power: Power) -> bool:
    brings_its_own = (who.power_hooks.flags | power.flags) & power_flags.IGNORES_LIGHT != 0
    return scene.options.light != "daylight" and (scene.options.light != "shadowless" or brings_its_own)


def light_penalty(scene: Conflict, who: Fighter, discipline: str) -> int:
    return (
        -1
        if discipline == "oblivion"
        and scene.options.light == "lit"
        and not who.has(power_flags.IGNORES_LIGHT)
        else 0
    )


def is_formula(who: Fighter, power: Power) -> bool:
    """Whether an alchemist has it by distilling: a power of Alchemy, or of a Discipline in which they have no dots."""
    if not who.sheet.distils or not power.level or power not in who.profile.held_powers:
        return False
    return power.discipline == ALCHEMY or who.sheet.only_copies(power.discipline)


def _has_formula_ready(scene: Conflict, who: Fighter, power: Power) -> bool:
    if who.sheet.distils == "bottled":
        return who.formula_in != scene.turn
    return not who.formula or who.formula == power.family or scene.turn > who.formula_in + TURNS_TO_DISTIL


def can_affect(who: Fighter, power: Power, target: Fighter) -> bool:
    if target.has(power_flags.IGNORES_MENTAL_POWERS) and power.discipline in MENTAL_DISCIPLINES:
        return False
    if (
        target.has(power_flags.INCORPOREAL)
        and not who.has(power_flags.GHOST_SIGHT)
        and not power.when & TARGET_GHOST
    ):
        return False
    if power.by_touch and who.has(power_flags.NO_CLOSING) and not who.engaged_with(target):
        return False
    return target is who or not _is_blind(target) or not needs_eyes(who, power)
