"""What changes a roll to hit, the three defences, and strafing."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.pool import Pool
from fracas.rules.d10 import attack as attacks
from fracas.rules.d10 import dice, movement, pools, readiness
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.weapons import BASHING, LETHAL, SINGLE_SHOT, Attack, FireMode
from fracas.rules.v20.state import V20

COVER: Final = {"none": 0, "prone": 1, "wall": 2, "head_only": 3}
ANGLES: Final = {"flank": 1, "rear": 2}
# The difficulty that each adds. It adds one die fewer than that to damage.
CALLED_SHOTS: Final = {"limb": 1, "head": 2, "hand": 2, "heart": 3, "eye": 3}
MOST_FROM_OPPONENTS: Final = 4
BURST: Final = FireMode(2, 1)
FULL_AUTO: Final = FireMode(10, 2)


def fire_mode(attack: Attack) -> FireMode:
    return BURST if attack.burst else FULL_AUTO if attack.automatic else SINGLE_SHOT


def extras(attack: Attack) -> dict[str, list[str]]:
    offered = {"called_shot": list(CALLED_SHOTS)} if attack.plain and not attack.automatic else {}
    return offered if attack.many else offered | {"angle": list(ANGLES)}


def size_up(blow: Blow) -> None:
    blow.hardness = dice.USUAL
    bullet = blow.attack.gun and not blow.attack.stake and blow.harm == LETHAL
    if bullet and blow.target.sheet.vampire and blow.action.extra("called_shot") not in ("head", "eye"):
        blow.harm = BASHING


def modify_attack(scene: V20, blow: Blow, pool: Pool) -> None:
    attack = blow.attack
    target = blow.target
    if attack.ranged:
        _modify_shot(scene, blow, pool)
    else:
        pool.add("bite", int(attack.bite))
        pool.difficulty += _outnumbered(blow.who)
    pool.add("held_target", 2 * (target.holder is not None and not attack.many))
    if blow.action.extras is not None:
        pool.add(blow.action.extra("angle"), ANGLES.get(blow.action.extra("angle"), 0))
        pool.difficulty += CALLED_SHOTS.get(blow.action.extra("called_shot"), 0)


def shot_difficulty(scene: V20, who: Fighter, attack: Attack, target: Fighter) -> int:
    yards = movement.yards(scene, who, attack, target)
    by_range = (
        4 if yards <= scene.options.point_blank else 6 if yards <= movement.range_of(who, attack) else 8
    )
    return by_range + max(COVER[target.cover], int(target.prone))


def _modify_shot(scene: V20, blow: Blow, pool: Pool) -> None:
    attack = blow.attack
    hardest = shot_difficulty(scene, blow.who, attack, blow.target)
    if blow.action.others is not None:
        for other in blow.action.others:
            hardest = max(hardest, shot_difficulty(scene, blow.who, attack, other))
    mode = fire_mode(attack)
    pool.add(attack.kind, mode.dice)
    pool.difficulty += hardest - dice.USUAL + mode.difficulty


def _outnumbered(who: Fighter) -> int:
    return max(0, min(MOST_FROM_OPPONENTS, movement.opponents(who) - 1))


def defences(blow: Blow) -> list[str]:
    kinds = ["dodge"]
    sheet = blow.target.sheet
    if not blow.attack.ranged:
        if blow.harm == BASHING or sheet.fortitude or sheet.armor:
            kinds.append("block")
        if readiness.blades(blow.target):
            kinds.append("parry")
    return kinds


def defence_pool(scene: V20, blow: Blow, choice: Action[Fighter]) -> Pool:
    who = blow.target
    sheet = who.sheet
    traits = sheet.dodge if choice.kind == "dodge" else sheet.block if choice.kind == "block" else sheet.parry
    harder = int(blow.attack.many) if blow.attack.ranged else _outnumbered(who)
    return pools.open_pool(scene, who, choice.kind, traits, dice.USUAL + harder)


def strafe(scene: V20, first: Blow) -> None:
    """The successes are shared evenly, with any left over going to the first named. A lone target takes half."""
    targets = first.action.targets()

    def share(left: tuple[int, int]) -> tuple[int, int]:
        successes, at = left
        count = len(targets)
        own = successes // 2 if count == 1 else successes // count + (at < successes % count)
        if not targets[at].is_gone():
            blow = attacks.prepare(scene, first.who, first.attack, first.action, targets[at])
            blow.ambush = first.ambush
            attacks.land(scene, blow, own)
        return successes, at + 1

    scene.table.each(targets, lambda: (attacks.to_hit(scene, first), 0), share)
