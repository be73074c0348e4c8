"""The eight steps of a round. Each is the key of its heading in `words.toml`."""

from typing import Final

from fracas.rules.larp import power_flags
from fracas.rules.larp.sheet import Sheet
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
# What a power must grant for an action in each.
CELERITY_STEPS: Final = {
    ALACRITY: power_flags.ALACRITY,
    SWIFTNESS: power_flags.SWIFTNESS,
    LEGERITY: power_flags.LEGERITY,
}
# What every prompt bars outside the step of its category, and the refusal that names that step.
KINDS: Final = [
    ["strike", "shoot", "throw", "grapple", "break_free", "move", "flee", "reload"],
    ["mental_challenge", "cauldron_of_blood", "bonecraft"],
    ["social_challenge"],
]
STEP_FOR: Final = ["physical_step", "mental_step", "social_step"]


def kinds(sheet: Sheet, category: int) -> list[str]:
    """The actions that belong in the step of a category, with this sheet's own powers."""
    return list(dict.fromkeys(KINDS[category] + [power.offered for power in sheet.powers_by_step[category]]))


def category(step: str) -> int:
    return MENTAL if step == MENTAL_ACTIONS else SOCIAL if step == SOCIAL_ACTIONS else PHYSICAL
