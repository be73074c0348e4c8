"""Traits where they are compared and not rolled, with what blood and powers add to them."""

from fracas.engine.powers import modifiers
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.state import Night


def physical(scene: Night, who: Fighter) -> int:
    dots = who.physical()
    return dots + modifiers.trait_bonus(scene, who, "physical", dots) if who.power_hooks.traits else dots


def mental(scene: Night, who: Fighter) -> int:
    dots = who.sheet.mental
    return dots + modifiers.trait_bonus(scene, who, "mental", dots) if who.power_hooks.traits else dots


def can_hold(scene: Night, who: Fighter, other: Fighter) -> bool:
    return physical(scene, who) >= physical(scene, other) or who.sheet.potence > other.sheet.potence
