"""The attacks that tactics price, and what changes their worth."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.moves import Move
from fracas.engine.prices.repertoire import conditions_in
from fracas.rules.d10 import friends, movement, offers, turn
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack, magazine

CIRCUMSTANCES: Final = ["bashing", "lethal", "aggravated", "distance", "cover", "fire", "sunlight", "ambush"]
COVERS: Final = ["none", "prone", "wall", "head_only"]
# A group to fire over: at most this many, standing within this many yards of the target.
GROUP: Final = 3
# Smaller pools are not worth pricing for a split.
A_LARGE_POOL: Final = 7
SPLIT: Final = {"split": "2"}

# The distances at which attacks are priced. Any other counts as the next that is farther.
APART: Final = 0
ENGAGED: Final = 1
A_WALK_AWAY: Final = 3
YARDS_A_BAND: Final = 5
OUT_OF_REACH: Final = 100


def attack_moves(scene: Skirmish, who: Fighter) -> list[Move]:
    """A mortal with no Occult does not know to shoot for the head."""
    knows_vampires = who.sheet.spec["kind"] != "mortal" or who.sheet.dots.get("occult", 0) > 0
    moves: list[Move] = []
    for attack in who.sheet.attacks:
        if attack.many:
            moves += [_on_a_group(attack, count) for count in range(2, GROUP + 1)]
        elif attack.plain or attack.bite:
            moves += _ways(scene, attack, knows_vampires)
        elif not (attack.kind == "sweep" and attack.armed):
            moves.append(_manoeuvre(attack))
        if attack.kind == "clinch":
            moves.append(Move("squeeze", "", attack.tags, attack))
    return moves


def _move(attack: Attack, variant: str = "") -> Move:
    return Move(attack.kind, attack.item, attack.tags, attack, variant)


def _on_a_group(attack: Attack, count: int) -> Move:
    move = _move(attack)
    move.spread = count
    return move


def _manoeuvre(attack: Attack) -> Move:
    move = _move(attack)
    move.pays_later = True
    move.holds = attack.holds
    move.hurts = False
    return move


def _ways(scene: Skirmish, attack: Attack, knows_vampires: bool) -> list[Move]:
    ways = [] if attack.harmless else [_move(attack)]
    lingering = conditions_in(attack.on_hit)
    if attack.harmless or lingering:
        ways.append(_move(attack).as_a_line(lingering))
    aims = scene.attack_extras(attack).get("called_shot", [])
    for aim in ["heart"] if attack.stake else ["head"] if attack.kind == "shoot" else []:
        if aim in aims:
            ways.append(_move(attack, f"at the {aim}"))
            ways[-1].extras = {"called_shot": aim}
            ways[-1].by_plan_only = not attack.stake and not knows_vampires
            ways += [ways[-1].as_a_line()] * attack.stake
    if attack.kind == "shoot" and attack.scope:
        ways.append(_move(attack, "aimed"))
        ways[-1].turns = 2
        ways[-1].full_action = True
    repeats = attack.kind == "shoot" and attack.rate > 1 if attack.ranged else attack.kind != "kick"
    if repeats and attack.traits.dice >= A_LARGE_POOL and not attack.harmless:
        ways.append(_move(attack, "twice"))
        ways[-1].times = 2
        ways[-1].extras = SPLIT
        ways[-1].full_action = True
    return ways


def can_make(scene: Skirmish, who: Fighter, move: Move, target: Fighter) -> bool:
    attack = cast(Attack, move.means)
    if who.holder is not None or not offers.can_attack(scene, who, attack, target):
        return False
    if move.pays_later:
        done = target.dropped != "" if attack.disarms else not attack.holds and target.is_prone()
        return attack.plain or (
            target.holder is None and not done and not friends.is_spoken_for(scene, who, target)
        )
    if attack.holds:
        return who.holding is target and who.clinching
    if move.turns > 1:
        return not who.frenzied and not target.running and (who.aimed_at is target or scene.can_aim(who))
    if move.times > 1:
        is_loaded = not attack.ranged or who.loaded[attack.slot] >= move.times
        if not is_loaded or attack.traits.dice - who.penalty(scene.turn) < A_LARGE_POOL - 1:
            return False
    return not attack.blast or not friends.would_be_caught(scene, who, attack, target)


def can_add_target(scene: Skirmish, who: Fighter, move: Move, first: Fighter, other: Fighter) -> bool:
    return movement.gap(first, other) <= GROUP and can_make(scene, who, move, other)


def situation(scene: Skirmish, who: Fighter, target: Fighter) -> int:
    """For someone who could shoot or throw: the distance, and the target's cover."""
    if not who.sheet.shoots:
        return (
            ENGAGED * len(COVERS)
            if not scene.measured or scene.can_touch(who, target)
            else OUT_OF_REACH * len(COVERS)
        )
    cover = 0 if target.cover == "none" else COVERS.index(target.cover)
    return _distance(scene, who, target) * len(COVERS) + max(cover, int(target.is_prone()))


def _distance(scene: Skirmish, who: Fighter, target: Fighter) -> int:
    if not scene.measured:
        return ENGAGED if who.engaged_with(target) else APART
    gap = movement.gap(who, target)
    if scene.can_touch(who, target):
        return (
            ENGAGED if gap <= scene.options.point_blank else max(A_WALK_AWAY, scene.options.point_blank + 1)
        )
    band = YARDS_A_BAND if gap <= 10 * YARDS_A_BAND else 5 * YARDS_A_BAND
    return -(-gap // band) * band


def has_places(scene: Skirmish, who: Fighter) -> bool:
    if scene.measured or not who.sheet.shoots:
        return scene.measured
    for foe in scene.foes(who):
        if foe.cover != "none":
            return True
    return False


def set_situation(scene: Skirmish, who: Fighter, target: Fighter, situation: int) -> None:
    distance = situation // len(COVERS)
    target.cover = COVERS[situation % len(COVERS)]
    who.clinching = True
    who.loaded = [magazine(weapon) for weapon in who.sheet.weapons]
    if distance == ENGAGED:
        movement.engage(scene, who, target)
    elif distance != APART:
        scene.measured = True
        target.distance = distance


def ready(scene: Skirmish, who: Fighter, move: Move, action: Action[Fighter]) -> None:
    if move.turns > 1:
        who.aim = move.turns - 1
        who.aimed_at = action.target
    if move.times > 1:
        action.extras = {"dice": str(turn.whole_pool(scene, who, action) // move.times)}
