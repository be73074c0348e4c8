"""What a character has left with which to defend."""

from typing import Final

from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

DEFEND: Final = "defend"

# What a defence would be paid for with.
NOTHING_LEFT: Final = 0
FULL_DEFENCE: Final = 1
HELD_ACTION: Final = 2
UNDECLARED: Final = 3
ABORT: Final = 4
CELERITY: Final = 5
NEXT_TURN: Final = 6


def means(scene: Skirmish, who: Fighter) -> int:
    if who.out or who.holder is not None or who.frenzied:
        return NOTHING_LEFT
    if who.full_defence:
        return FULL_DEFENCE
    for plan in who.plans:
        if plan.kind == DEFEND:
            return HELD_ACTION
    if not who.acted:
        return ABORT if who.plans else UNDECLARED
    if who.extra_actions:
        return CELERITY
    return NEXT_TURN if scene.defends_with_next_action() and not who.loses_action else NOTHING_LEFT


def blades(who: Fighter) -> list[Attack]:
    return [blade for blade in who.sheet.blades if blade.item != who.dropped]
