"""Distances in feet, steps, and Fair Escape."""

from typing import Final, cast

from fracas.engine.combatant import FLED
from fracas.engine.powers import restraints
from fracas.rules.larp import blood, guesses, power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import FISTS, Attack

STEP: Final = 3
MOST_STEPS: Final = 3
REACH: Final = 5
FAIR_ESCAPE: Final = 30
# Where nobody has a distance, anyone can be reached, and a shot is from this far unless blows are being traded.
ACROSS_THE_ROOM: Final = 10


def gap(scene: Combat, who: Fighter, other: Fighter) -> int:
    if scene.measured:
        return abs(who.distance - other.distance)
    return 0 if who.close_to is other or other.close_to is who else ACROSS_THE_ROOM


def is_within_reach(scene: Combat, who: Fighter, other: Fighter) -> bool:
    return gap(scene, who, other) <= REACH


def is_far_enough_to_spray(scene: Combat, who: Fighter, weapon: Attack, other: Fighter) -> bool:
    """Where nobody has a distance, anyone is who is not trading blows with them."""
    return gap(scene, who, other) > (weapon.spray_beyond if scene.measured else 0)


def can_move(who: Fighter) -> bool:
    return not who.power_hooks.flags & power_flags.NO_MOVING


def is_obfuscated(who: Fighter) -> bool:
    """As far as Fair Escape goes."""
    return who.obfuscated or who.power_hooks.flags & power_flags.FAIR_ESCAPE != 0


def steps_to_reach(scene: Combat, who: Fighter, other: Fighter) -> int:
    return max(0, (gap(scene, who, other) - REACH + STEP - 1) // STEP) if scene.measured else 0


def walk(scene: Combat, who: Fighter, other: Fighter, steps: int, away: bool = False) -> None:
    if not steps:
        return
    if scene.measured:
        feet = -steps * STEP if away else min(steps * STEP, gap(scene, who, other))
        who.distance += feet if other.distance > who.distance else -feet
    if away:
        who.close_to = None
    scene.table.tell("stepped_back" if away else "stepped", who, other, steps)


def push(scene: Combat, who: Fighter, target: Fighter, feet: int) -> None:
    """Move the target away, which ends any hold on or by them, or with fewer than 0 feet toward `who`."""
    if not feet:
        return
    if scene.measured:
        feet = max(feet, -gap(scene, who, target))
        target.distance += feet if target.distance >= who.distance else -feet
    if feet > 0:
        scene.release(target)
        if target.holder is not None:
            scene.release(cast(Fighter, target.holder))
    target.close_to = None if feet > 0 else who
    if feet > 0 and who.close_to is target:
        who.close_to = None
    scene.table.tell("pushed" if feet > 0 else "pulled", target, who, abs(feet))


def bar_to_fair_escape(challenged: bool, feet: int, obfuscated: bool) -> str:
    if challenged:
        return "a_challenge_has_begun"
    return "too_close" if feet <= FAIR_ESCAPE and not obfuscated else ""


def outruns(celerity: int, pursuers_celerity: int) -> bool:
    return celerity >= pursuers_celerity


def nearest_foe(scene: Combat, who: Fighter) -> int:
    return min([gap(scene, who, foe) for foe in scene.foes(who)] + [FAIR_ESCAPE + 1])


def bar_to_leaving(scene: Combat, who: Fighter) -> str:
    feet = 0 if scene.challenged else nearest_foe(scene, who)
    return bar_to_fair_escape(scene.challenged, feet, is_obfuscated(who)) or (
        "" if can_move(who) else "cannot_move"
    )


def fair_escape(scene: Combat, who: Fighter) -> None:
    table = scene.table
    for pursuer in scene.foes(who):
        speed = pursuer.sheet.celerity
        if (
            not speed
            or not _can_chase(scene, pursuer, who)
            or not (pursuer.celerity or pursuer.blood_left_this_round())
        ):
            continue
        hopeful = not is_obfuscated(who) and speed > guesses.sheet_of(scene, who).celerity
        if not table.confirm(pursuer, "pursue", hopeful, who):
            continue
        blood.pay_for_celerity(scene, pursuer)
        could_match = outruns(who.sheet.celerity, speed) and not who.celerity and who.blood_left_this_round()
        if could_match and table.confirm(who, "match_speed", True, pursuer):
            blood.pay_for_celerity(scene, who)
        if not outruns(who.speed(), pursuer.speed()):
            table.tell("escape_foiled", who, pursuer)
            return
    scene.set_fate(who, FLED)


def chaser(scene: Combat, who: Fighter) -> Fighter | None:
    """The nearest foe who could stop a flight. There is no Fair Escape in combat, so they must be beaten."""
    nearest: Fighter | None = None
    least = FAIR_ESCAPE + 1
    for foe in scene.foes(who):
        feet = gap(scene, who, foe)
        if feet < least and foe.holder is None and foe.can_bid(PHYSICAL) and _can_chase(scene, foe, who):
            nearest = foe
            least = feet
    return nearest


def _can_chase(scene: Combat, foe: Fighter, who: Fighter) -> bool:
    """It takes someone who could lay hands on them."""
    if not can_move(foe):
        return False
    if not scene.has_restraints:
        return True
    willing = not restraints.is_driven_off(scene, who, foe.side)
    return willing and restraints.can_strike_back(foe) and restraints.can_attack(foe, who, FISTS.tags)
