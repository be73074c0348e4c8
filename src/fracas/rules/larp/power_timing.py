"""In which step a power is used, and in which it is paid for."""

from fracas.engine.entries.codes import ACTION, ALWAYS, REACTION, TURN_END, WITH_ATTACK
from fracas.engine.entries.power import Power
from fracas.rules.larp.power_tags import MENTAL_ACTION
from fracas.rules.larp.traits import (
    CATEGORIES,
    MENTAL,
    MENTAL_DISCIPLINES,
    PHYSICAL,
    SOCIAL,
    SOCIAL_DISCIPLINES,
)


def category_of(power: Power) -> int:
    """That of the Traits which it bids, or else that of its Discipline. A tag can make it Mental."""
    if power.tags & MENTAL_ACTION:
        return MENTAL
    if power.roll is not None:
        for part in power.roll.pool:
            if part in CATEGORIES:
                return CATEGORIES.index(part)
    if power.discipline in MENTAL_DISCIPLINES or power.discipline == "obfuscate":
        return MENTAL
    return SOCIAL if power.discipline in SOCIAL_DISCIPLINES else PHYSICAL


def is_paid_ahead(power: Power) -> bool:
    """Whether step 1 takes its blood and Willpower, for one use later in the round."""
    if power.use == REACTION:
        return power.price > 0 and not power.lasts_the_scene
    return (power.use == ACTION or power.use == WITH_ATTACK) and (
        power.price > 0 or "willpower" in power.cost
    )


def is_regeneration(power: Power) -> bool:
    """Whether it heals in every step 8 by itself, and does nothing else then."""
    unbidden = power.use == ALWAYS and power.trigger == TURN_END and power.roll is None
    return unbidden and all(outcome.kind == "heal" for outcome in power.win)


def is_challenge(power: Power) -> bool:
    """Whether a target throws against it."""
    return power.roll is not None and len(power.roll.against) > 0
