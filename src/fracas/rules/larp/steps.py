"""The eight steps of a round. Each is the key of its heading in `words.toml`."""

from typing import Final

from fracas.rules.larp import power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.traits import MENTAL, PHYSICAL, SOCIAL

OPENING: Final = "opening"
SPENDING: Final = "step_1"
ALACRITY: Final = "step_2"
MENTAL_ACTIONS: Final = "step_3"
SOCIAL_ACTIONS: Final = "step_4"
PHYSICAL_ACTIONS: Final = "step_5"
SWIFTNESS: Final = "step_6"
LEGERITY: Final = "step_7"
RECOVERY: Final = "step_8"
# It closes step 5, and has no heading of its own.
EXTRA_ATTACKS: Final = "extra_attacks"

ROUND: Final = [
    SPENDING,
    ALACRITY,
    MENTAL_ACTIONS,
    SOCIAL_ACTIONS,
    PHYSICAL_ACTIONS,
    SWIFTNESS,
    LEGERITY,
    RECOVERY,
]
# By category: the steps in which it is not too late for a Mental or a Social action.
UP_TO: Final = {MENTAL: ROUND[:3], SOCIAL: ROUND[:4]}
# What a power must grant for an action in each.
CELERITY_STEPS: Final = {
    ALACRITY: power_flags.ALACRITY,
    SWIFTNESS: power_flags.SWIFTNESS,
    LEGERITY: power_flags.LEGERITY,
}
# What every prompt bars outside the step of its category, and the refusal that names that step.
KINDS: Final = [
    ["strike", "shoot", "throw", "grapple", "break_free", "move", "flee", "reload"],
    ["mental_challenge"],
    ["social_challenge"],
]
STEP_FOR: Final = ["physical_step", "mental_step", "social_step"]


def kinds(who: Fighter, category: int) -> list[str]:
    """The actions that belong in the step of a category, with this character's own powers."""
    return KINDS[category] + [power.offered for power in who.repertoire().by_step[category]]


def category(step: str) -> int:
    return MENTAL if step == MENTAL_ACTIONS else SOCIAL if step == SOCIAL_ACTIONS else PHYSICAL
