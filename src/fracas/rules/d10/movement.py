"""Distance in yards, along one line."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.combatant import FLED
from fracas.engine.powers import durations, restraints
from fracas.rules.d10 import dice, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import DOUBLE_SPEED, FLIGHT, LAME, PRONE, SHORT_LEGS
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import YARDS_A_DOT, Attack

REACH: Final = 1
WALK: Final = 7
MOVES: Final = ["run", "walk", "run_from", "walk_from"]


def range_of(scene: Skirmish, who: Fighter, attack: Attack) -> int:
    return attack.range or YARDS_A_DOT * pools.rated(scene, who, "strength", who.strength())


def yards(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> int:
    """Where nobody has a distance, a shot is at difficulty 6 unless the two are trading blows."""
    if scene.measured:
        return gap(who, target)
    if who.close_to is target or target.close_to is who:
        return REACH
    return max(scene.options.point_blank + 1, range_of(scene, who, attack) // 2)


def can_reach(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> bool:
    if not scene.measured:
        return True
    return gap(who, target) <= (carry(scene, who, attack) if attack.ranged else REACH + _walk(who))


def carry(scene: Skirmish, who: Fighter, attack: Attack) -> int:
    """The farthest that a shot or a throw can go."""
    return range_of(scene, who, attack) * (1 if attack.lobbed else 2)


def gap(who: Fighter, other: Fighter) -> int:
    return abs(who.distance - other.distance)


def speed(scene: Skirmish, who: Fighter, kind: str) -> int:
    if not kind.startswith("run"):
        return _walk(who)
    run = 20 + 3 * pools.rated(scene, who, "dexterity", who.dexterity())
    return run * (2 if who.has(DOUBLE_SPEED) else 1) // (2 if who.has(SHORT_LEGS) else 1)


def _walk(who: Fighter) -> int:
    return WALK * (2 if who.has(DOUBLE_SPEED) else 1) // (4 if who.has(LAME) else 1)


def moves(who: Fighter) -> list[str]:
    """The ways in which they can cover ground now."""
    return (
        [kind for kind in MOVES if not (kind.startswith("run") and who.has(LAME))] if who.can_move() else []
    )


def move(scene: Skirmish, who: Fighter, other: Fighter, most: int, away: bool) -> None:
    covered = most if away else min(most, gap(who, other) - REACH)
    if covered <= 0:
        return
    onward = (other.distance > who.distance) != away
    who.distance += covered if onward else -covered
    who.running = covered > _walk(who)
    who.close_to = None
    scene.release(who)
    scene.table.tell("moved", who, other, gap(who, other))


def push(scene: Skirmish, other: Fighter, who: Fighter, distance: int) -> None:
    """Force `who` away from the `other`, or toward them. Where nobody has a distance it only parts or joins the two."""
    if not distance or (scene.measured and distance < 0 and gap(who, other) <= REACH):
        return
    if who.holder is not None:
        scene.release(cast(Fighter, who.holder))
    if scene.measured:
        running = who.running
        move(scene, who, other, abs(distance), distance > 0)
        who.running = running
        return
    scene.release(who)
    who.close_to = None
    if distance < 0:
        engage(scene, other, who)
    elif other.close_to is who:
        other.close_to = None
    scene.table.tell("pulled_in" if distance < 0 else "pushed_back", who, other)


def disarm(scene: Skirmish, who: Fighter) -> bool:
    """They drop the first weapon that they carry. Gives False if they have none, or have dropped it already."""
    if not who.sheet.carried or who.dropped:
        return False
    who.dropped = who.sheet.weapons[0]["name"]
    scene.table.tell("disarmed", who, detail=who.dropped)
    return True


def stand_up(scene: Skirmish, who: Fighter) -> None:
    """It ends any condition that has them on the ground."""
    who.prone = False
    for each in who.in_force:
        if each.power.flags & PRONE:
            durations.take_off(scene, who, each.power)


def engage(scene: Skirmish, who: Fighter, target: Fighter) -> None:
    if scene.measured:
        move(scene, who, target, _walk(who), False)
    if who.close_to is not target:
        who.close_to = target
        if not target.assailants:
            target.assailants = [who]
        elif who not in target.assailants:
            target.assailants = target.assailants + [who]


def opponents(who: Fighter) -> int:
    """How many are in close combat with this character."""
    count = 0
    for other in who.assailants:
        count += _is_upon(other, who)
    return count


def _is_upon(other: Fighter, who: Fighter) -> bool:
    return other.close_to is who and not other.out and gap(who, other) <= REACH


def flee(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    for other in who.assailants:
        can_chase = (
            other.has(FLIGHT) >= who.has(FLIGHT)
            and other.holder is None
            and restraints.can_strike_back(other)
            and not restraints.is_driven_off(scene, who, other.side)
        )
        if can_chase and other.side != who.side and _is_upon(other, who):
            pool = pools.open_pool(scene, who, "footwork", who.sheet.footwork, dice.USUAL, who.power_hooks, 0)
            pools.share_out(pool, who, action)
            lead = pools.roll(scene, pool)
            if max(0, lead) <= max(0, pools.test(scene, other, "footwork", other.sheet.footwork, dice.USUAL)):
                scene.table.tell("cut_off", who, other)
                return
            break
    scene.set_fate(who, FLED)
