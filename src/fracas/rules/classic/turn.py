"""Initiative."""

from typing import Final

from fracas.rules.d10 import pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish

DIFFICULTY: Final = 4
AFTER_A_DODGE: Final = 2


def roll_initiative(scene: Skirmish, who: Fighter) -> int:
    difficulty = DIFFICULTY + AFTER_A_DODGE * (who.dodged_in == scene.turn - 1)
    return pools.test(scene, who, "initiative", who.sheet.alertness, difficulty)
