"""What changes a roll to hit, the three defences, and strafing."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.pool import Pool
from fracas.engine.powers.attacks import each_target
from fracas.rules.d10 import attack as attacks
from fracas.rules.d10 import dice, movement, pools, readiness
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import BANE, BASHING, LETHAL
from fracas.rules.d10.power_flags import BLOCKING, IGNORES_COVER, SURPRISE
from fracas.rules.d10.power_tags import TARGET_UNAWARE
from fracas.rules.d10.weapons import SINGLE_SHOT, Attack, FireMode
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


def size_up(scene: V20, blow: Blow) -> None:
    blow.hardness = (
        scene.heat(blow.target, blow.tags & tags.SUNLIGHT != 0) if blow.tags & BANE else dice.USUAL
    )
    bullet = blow.attack.gun and not blow.attack.stake and blow.tags & LETHAL != 0
    if bullet and blow.target.sheet.vampire and blow.action.extra("called_shot") not in ("head", "eye"):
        blow.tags = blow.tags & ~LETHAL | BASHING


def modify_attack(scene: V20, blow: Blow, pool: Pool) -> None:
    attack = blow.attack
    target = blow.target
    if attack.ranged:
        _modify_shot(scene, blow, pool)
    else:
        pool.add("bite", int(attack.bite))
        pool.difficulty += _outnumbered(blow.who)
    pool.add("held_target", 2 * (target.holder is not None and not attack.many))
    if blow.action.has_details():
        if not _is_from_hiding(blow):
            pool.add(blow.action.extra("angle"), ANGLES.get(blow.action.extra("angle"), 0))
        pool.difficulty += CALLED_SHOTS.get(blow.action.extra("called_shot"), 0)


def _is_from_hiding(blow: Blow) -> bool:
    """The power that springs such an attack says what dice it brings, so it has none for its angle."""
    return blow.tags & TARGET_UNAWARE != 0 and blow.hooks.has(SURPRISE, blow.tags)


def shot_difficulty(scene: V20, who: Fighter, attack: Attack, target: Fighter, hooks: Hooks) -> int:
    yards = movement.yards(scene, who, attack, target)
    if attack.lobbed:
        by_range = dice.USUAL
    elif yards <= scene.options.point_blank:
        by_range = 4
    else:
        by_range = 6 if yards <= movement.range_of(scene, who, attack) else 8
    cover = max(COVER[target.cover], int(target.is_prone()))
    return by_range if cover and hooks.has(IGNORES_COVER, attack.tags) else by_range + cover


def _modify_shot(scene: V20, blow: Blow, pool: Pool) -> None:
    attack = blow.attack
    hardest = shot_difficulty(scene, blow.who, attack, blow.target, blow.hooks)
    if blow.action.others is not None:
        for other in blow.action.others:
            hardest = max(hardest, shot_difficulty(scene, blow.who, attack, other, blow.hooks))
    mode = fire_mode(attack)
    pool.add(attack.kind, mode.dice)
    pool.difficulty += hardest - dice.USUAL + mode.difficulty


def _outnumbered(who: Fighter) -> int:
    return max(0, min(MOST_FROM_OPPONENTS, movement.opponents(who) - 1))


def defences(blow: Blow) -> list[str]:
    kinds = ["dodge"]
    who = blow.target
    if not blow.attack.ranged:
        gentle = blow.tags & BASHING != 0 or blow.attack is blow.who.sheet.touch
        if gentle or who.sheet.armor or who.power_hooks.has(BLOCKING, blow.tags):
            kinds.append("block")
        if readiness.first_blade(who) is not None:
            kinds.append("parry")
    return kinds


def defence_pool(scene: V20, blow: Blow, choice: Action[Fighter]) -> Pool:
    who = blow.target
    sheet = who.sheet
    traits = sheet.dodge if choice.kind == "dodge" else sheet.block if choice.kind == "block" else sheet.parry
    harder = int(blow.attack.many) if blow.attack.ranged else _outnumbered(who)
    return pools.open_pool(
        scene, who, choice.kind, traits, dice.USUAL + harder, who.power_hooks, blow.defence_tags()
    )


def strafe(scene: V20, first: Blow) -> None:
    """The successes are shared evenly, with any left over going to the first named. A lone target takes half."""
    targets = first.action.targets()

    def share(left: tuple[int, int]) -> tuple[int, int]:
        successes, at = left
        count = len(targets)
        own = successes // 2 if count == 1 else successes // count + (at < successes % count)
        if attacks.can_land_on(first, targets[at]):
            blow = attacks.prepare_next(scene, first, targets[at])
            blow.ambush = first.ambush
            attacks.land(scene, blow, own)
        return successes, at + 1

    each_target(
        scene, targets, attacks.targets_stand_apart(first), lambda: (attacks.to_hit(scene, first), 0), share
    )
