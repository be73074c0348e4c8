"""Flat damage, and soak at a difficulty set by the Impact."""

from typing import Final

from fracas.engine.pool import Sum
from fracas.engine.powers import modifiers
from fracas.rules.classic.dice import SOAK
from fracas.rules.classic.state import Classic
from fracas.rules.d10 import health, pools
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AGGRAVATED, CLAWS_OR_FANGS, ENERGY, UNSOAKED
from fracas.rules.d10.weapons import Attack

POINT_BLANK: Final = 3


def damage(scene: Classic, blow: Blow, successes: int) -> Sum:
    who = blow.who
    attack = blow.attack
    levels = Sum(scene.table.narrating)
    if attack.melee or attack.ranged:
        levels.base(attack.item, attack.damage)
        levels.add("successes", successes)
    else:
        pools.add_trait(scene, who, levels, "strength", who.strength())
        levels.add(attack.item if attack.armed else attack.kind, _beyond_strength(scene, attack))
    if blow.hooks.dealt:
        modifiers.add_damage(scene, who, blow.hooks, levels, blow.tags)
    if attack.ranged and blow.yards <= scene.options.point_blank:
        levels.add("point_blank", POINT_BLANK)
    levels.at_least(0)
    return levels


def _beyond_strength(scene: Classic, attack: Attack) -> int:
    """The damage of a manoeuvre, or of a weapon that is part of the body."""
    return attack.damage if attack.armed else scene.house.manoeuvres[attack.manoeuvre].damage


def soak(scene: Classic, who: Fighter, levels: Sum, found: int, impact: int, armor: int) -> None:
    if found & UNSOAKED:
        return
    if found & ENERGY or (found & CLAWS_OR_FANGS and not scene.house.armor_soaks_claws):
        armor = 0
    pool = health.soak_pool(scene, who, found, scene.house.soak_base + impact, not found & AGGRAVATED, armor)
    health.roll_soak(scene, pool, levels, SOAK)
