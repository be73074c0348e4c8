"""The limits that hold for a whole Discipline or a whole kind of target."""

from typing import Final

from fracas.engine.entries.power import Power
from fracas.rules.v5 import power_flags
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import TARGET_GHOST
from fracas.rules.v5.requirements import BEING_SEEN, EYE_CONTACT, SPEECH
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import MENTAL_DISCIPLINES, PHYSICAL_DISCIPLINES

TURNS_TO_DISTIL: Final = 3


def needs_eyes(who: Fighter, power: Power) -> bool:
    if power.requires & BEING_SEEN != 0:
        return not who.has(power_flags.IGNORES_BEING_SEEN)
    return power.requires & EYE_CONTACT != 0 and not who.power_hooks.has_for(
        power_flags.IGNORES_EYES, power.discipline
    )


def _needs_speech(who: Fighter, power: Power) -> bool:
    return power.requires & SPEECH != 0 and not who.power_hooks.has_for(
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
    hampered = discipline == "oblivion" and scene.options.light == "lit"
    return -1 if hampered and not who.has(power_flags.IGNORES_LIGHT) else 0


def is_formula(who: Fighter, power: Power) -> bool:
    return who.sheet.distils != "" and power.key in who.sheet.formulae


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
    if power.by_touch and who.is_kept_from(target):
        return False
    return target is who or not target.is_blind() or not needs_eyes(who, power)
