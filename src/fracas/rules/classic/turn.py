"""Initiative."""

from typing import Final

from fracas.engine.combatant import NO_HOOKS
from fracas.engine.powers import modifiers
from fracas.rules.d10 import pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish

DIFFICULTY: Final = 4
AFTER_A_DODGE: Final = 2


def roll_initiative(scene: Skirmish, who: Fighter) -> int:
    """Of a power's modifiers, only those of the order and of the two traits touch it."""
    difficulty = DIFFICULTY + AFTER_A_DODGE * (who.dodged_in == scene.turn - 1)
    pool = pools.open_pool(scene, who, "initiative", who.sheet.alertness, difficulty, NO_HOOKS, 0)
    if who.power_hooks.order:
        modifiers.add_order(scene, who, pool)
    return pools.roll(scene, pool)


def tie_break(scene: Skirmish, who: Fighter) -> int:
    """Someone whose powers take away all of their initiative dice loses every tie."""
    dexterity, wits = who.dexterity(), who.sheet.wits
    if who.power_hooks.order and modifiers.order_bonus(scene, who) + who.sheet.alertness.dice <= 0:
        return 0
    if not who.power_hooks.traits:
        return dexterity + wits
    return pools.rated(scene, who, "dexterity", dexterity) + pools.rated(scene, who, "wits", wits)
