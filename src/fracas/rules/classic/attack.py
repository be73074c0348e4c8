"""Range bands, ways of firing, and the three defences."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.pool import Pool
from fracas.rules.classic.state import Classic
from fracas.rules.d10 import movement, pools, readiness
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.weapons import SINGLE_SHOT, Attack, FireMode

ONLY_DODGE: Final = ["dodge"]
DODGE_OR_PARRY: Final = ["dodge", "parry"]
UNTRAINED_AUTO: Final = 10
BURST: Final = FireMode(3, 1)
FULL_AUTO: Final = FireMode(7, 2)


def fire_mode(attack: Attack) -> FireMode:
    return BURST if attack.burst else FULL_AUTO if attack.automatic else SINGLE_SHOT


def size_up(scene: Classic, blow: Blow) -> None:
    attack = blow.attack
    if attack.manoeuvre < 0:
        blow.hardness = attack.impact + (2 if attack.automatic else 1 if attack.burst else 0)
    else:
        blow.hardness = scene.house.manoeuvres[attack.manoeuvre].impact


def modify_attack(scene: Classic, blow: Blow, pool: Pool) -> None:
    attack = blow.attack
    if not attack.ranged or attack.lobbed:
        wanted = _difficulty(scene, attack, attack.difficulty)
    elif attack.many and not attack.traits.unskilled:
        wanted = 3 + (blow.action.number("yards") or len(blow.action.targets()))
    else:
        gun_range = movement.range_of(scene, blow.who, attack)
        wanted = _difficulty(scene, attack, _range_difficulty(scene, blow.yards, gun_range))
    if attack.gun:
        pool.add(attack.kind, fire_mode(attack).dice)
    pool.difficulty += wanted - attack.difficulty  # What powers have added stays.


def _difficulty(scene: Classic, attack: Attack, plain: int) -> int:
    """Of an attack on one target, where a single blow or shot with its weapon would be at `plain`."""
    if attack.manoeuvre >= 0:
        return scene.house.manoeuvres[attack.manoeuvre].difficulty
    if attack.automatic and attack.traits.unskilled:
        return UNTRAINED_AUTO
    return plain + fire_mode(attack).difficulty


def _range_difficulty(scene: Classic, yards: int, gun_range: int) -> int:
    if yards <= scene.options.point_blank:
        return 4
    if 2 * yards <= gun_range:
        return 6
    return 8 if yards <= gun_range else 9 if 2 * yards <= 3 * gun_range else 10


def defences(blow: Blow) -> list[str]:
    return (
        DODGE_OR_PARRY
        if not blow.attack.ranged and readiness.first_blade(blow.target) is not None
        else ONLY_DODGE
    )


def defence_pool(scene: Classic, blow: Blow, choice: Action[Fighter]) -> Pool:
    who = blow.target
    attacker = blow.who
    hooks, found = who.power_hooks, blow.defence_tags()
    if choice.kind == "dodge":
        if blow.attack.ranged:
            needed = 8 if blow.attack.automatic else 6
        else:
            needed = pools.rated(scene, attacker, "dexterity", attacker.dexterity()) + 3
        return pools.open_pool(scene, who, "dodge", who.sheet.dodge, needed, hooks, found)
    needed = pools.rated(scene, attacker, "melee", attacker.sheet.parry.ability_dots) + 4
    pool = pools.open_pool(scene, who, "parry", who.sheet.parry, needed, hooks, found)
    blade = who.sheet.find_attack("strike", choice.item)
    assert blade is not None
    pool.add(blade.item, blade.parry)
    return pool
