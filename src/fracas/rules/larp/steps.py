"""The eight steps of a round. Each is the key of its heading in `words.toml`."""

from typing import Final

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
# The level of Celerity that each needs.
CELERITY_STEPS: Final = {ALACRITY: 1, SWIFTNESS: 2, LEGERITY: 4}
# The actions of each category, and the refusal that names their step.
KINDS: Final = [
    ["strike", "shoot", "throw", "grapple", "break_free", "move", "flee", "reload"],
    ["mental_challenge", "cauldron_of_blood", "bonecraft"],
    ["social_challenge"],
]
STEP_FOR: Final = ["physical_step", "mental_step", "social_step"]


def category(step: str) -> int:
    return MENTAL if step == MENTAL_ACTIONS else SOCIAL if step == SOCIAL_ACTIONS else PHYSICAL
