"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power
from fracas.engine.moves import Lines
from fracas.engine.powers import remedies, restraints
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import lines_on
from fracas.engine.tactics import (
    gentle_attack,
    grabs_quarry,
    pick_target,
    plays_for_time,
    quarry_of,
    spares,
    wants_out,
)
from fracas.rules.quickstart import beast, blood, pursuit, traits
from fracas.rules.quickstart.fighter import DODGE, HUNGRY, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import BLOOD, LEVELS, NONE
from fracas.rules.quickstart.state import Night

HURTING: Final = 4
UNHURRIED: Final[Action[Fighter]] = Action("no_celerity")
CELERITY: Final[list[Action[Fighter]]] = [Action("celerity", None, level) for level in LEVELS]


def can_spare(who: Fighter, power: Power) -> bool:
    return not power.price or spares(who, who.blood - power.price, BLOOD)


def speed(scene: Night, who: Fighter) -> Action[Fighter]:
    if not _needs_speed(scene, who):
        return UNHURRIED
    for level in range(who.sheet.celerity if who.can_use_disciplines() else 0, 0, -1):
        if who.can_spend(level) and spares(who, who.blood - level, BLOOD):
            return CELERITY[level]
    target = _target(scene, who) if who.sheet.speed_powers else None
    power = (
        None
        if target is None
        else choosing.free_power(scene, who, lines_on(scene, who, target), who.sheet.speed_powers)
    )
    if power is None:
        return UNHURRIED
    action: Action[Fighter] = Action("no_celerity")
    return action.add(power.offered)


def _needs_speed(scene: Night, who: Fighter) -> bool:
    """Speed is wasted on a turn that will go on hunting, dodging or running in."""
    if not scene.foes(who) or who.prey is not None or _minds_own_business(who) or not restraints.can_act(who):
        return False
    if who.holder is not None or wants_out(scene, who):
        return True
    if plays_for_time(scene, who):
        return False
    return who.can_shoot() or who.can_throw() or _within_reach(scene, who) is not None


def act(scene: Night, who: Fighter, extra: bool) -> Action[Fighter]:
    action = _wanted(scene, who, extra)
    return restraints.permitted(scene, who, action) if scene.has_restraints else action


def _wanted(scene: Night, who: Fighter, extra: bool) -> Action[Fighter]:
    if who.holder is not None:
        holder = cast(Fighter, who.holder)
        swooning = holder.prey is who and holder.bitten is who
        return Action("wait") if swooning else _fight(scene, who, holder, extra) or Action("wait")
    leaving = restraints.must_flee(who) or (who.frenzy == beast.FLIGHT if who.frenzied else _runs(scene, who))
    if leaving:
        return Action("flee")
    if who.power_hooks.remedies and who.can_concentrate(extra):
        remedy = remedies.action(scene, who, False)
        if remedy is not None:
            return remedy
    provoker = who.provoker if who.provoker is not None and not who.provoker.out else None
    if who.holding is not None and (provoker is None or provoker is who.holding):
        return _press(scene, who, cast(Fighter, who.holding), extra)
    target = provoker or _target(scene, who)
    calm = not extra and not who.frenzied
    if target is None:
        return (
            Action("hunt") if calm and who.hunting != NONE and who.prey is None else _idle(scene, who, extra)
        )
    return Action(DODGE) if calm and plays_for_time(scene, who) else _attack(scene, who, target, extra)


def _idle(scene: Night, who: Fighter, extra: bool) -> Action[Fighter]:
    """With nothing better to do in a fight, they heal."""
    able = (
        who.wounds > 0 and who.sheet.vampire and who.can_concentrate(extra) and not _minds_own_business(who)
    )
    return Action("heal" if able and spares(who, who.blood - 1, BLOOD) else "wait")


def _runs(scene: Night, who: Fighter) -> bool:
    """Someone who is sure to be caught fights on, unless they never fight at all."""
    if not wants_out(scene, who):
        return False
    if who.sheet.tactics.flee_at >= 100:
        return True
    pursuer = pursuit.pursuer_of(scene, who)
    return (
        pursuer is None
        or pursuit.pace(scene, pursuer) <= pursuit.pace(scene, who)
        or not gives_chase(scene, pursuer, who)
    )


def _minds_own_business(who: Fighter) -> bool:
    """A hunter starts no other fight."""
    return (who.hunts > 0 or who.hunting != NONE) and not who.frenzied and (who.foe is None or who.foe.out)


def _target(scene: Night, who: Fighter) -> Fighter | None:
    if who.prey is not None and not who.prey.out:
        return who.prey
    if _minds_own_business(who):
        return None
    target = pick_target(scene, who)
    if target is None or not who.gap(target) or who.can_shoot() or quarry_of(scene, who) is target:
        return target
    return _within_reach(scene, who) or target


def _within_reach(scene: Night, who: Fighter) -> Fighter | None:
    for foe in scene.foes(who):
        if not who.gap(foe):
            return foe
    return None


def _attack(scene: Night, who: Fighter, target: Fighter, extra: bool) -> Action[Fighter]:
    wanted = quarry_of(scene, who) is target and not who.frenzied
    alive = wanted or who.prey is target or who.frenzy == beast.HUNGER
    gap = who.gap(target)
    action = None if alive else _fight(scene, who, target, extra)
    if action is not None:
        return action
    if gap and extra:
        return Action("wait")
    if gap:
        return Action(RUNNING_DODGE if gap == 1 and not who.frenzied else STRAIGHT_RUN, target)
    grabs = grabs_quarry(scene, who, target) if wanted else target.holder is None or who.frenzied
    if alive and grabs and traits.can_hold(scene, who, target):
        return Action("grab", target)
    if wanted:
        return gentle_attack(scene, who, target) or Action("wait")
    return (_fight(scene, who, target, extra) if alive and grabs else None) or _idle(scene, who, extra)


def _fight(scene: Night, who: Fighter, target: Fighter, extra: bool) -> Action[Fighter] | None:
    """None if nothing reaches the target. One power an action, which comes before raising Physical."""
    lines = lines_on(scene, who, target)
    action = None if extra or lines.opening is None else choosing.opening(scene, who, lines, target)
    if action is None and lines.actions:
        action = choosing.line(scene, who, lines, target, not extra)
    if action is not None and who.sheet.action_power(action.kind) is not None:
        return action
    power = _power_to_start(scene, who, lines) if who.sheet.boost_powers else None
    hooks = who.power_hooks if power is None else who.power_hooks.plus(power)
    best = None
    if action is None and power is None and lines.with_attack:
        power = choosing.attack_power(scene, who, lines)
        best = None if power is None else choosing.attack(scene, who, hooks, target, True, power)
        power = None if best is None else power
    if action is None:
        best = best or choosing.attack(scene, who, hooks, target, True)
        if best is None:
            return None
        action = choosing.action_for(scene, who, best.move, target)
    # To strike with a power's weapon is to start the power.
    if power is not None and who.dormant_attack(action.kind, action.item) is None:
        action.add(power.offered)
    dots = _raise_to(who, target, 0 if power is None else power.price) if who.sheet.vampire else 0
    return action.add("raise_physical", str(dots)) if dots else action


def _raise_to(who: Fighter, target: Fighter, owed: int) -> int:
    """The most that they can spare the blood for, or 0. One dot does for the living, until things go badly."""
    most = blood.MOST_RAISED if target.sheet.vampire or who.health() <= HURTING else 1
    for dots in range(most, who.raised, -1):
        if spares(who, who.blood - owed - blood.cost_to_raise(who, dots), BLOOD):
            return dots
    return 0


def _power_to_start(scene: Night, who: Fighter, lines: Lines) -> Power | None:
    """A ghoul keeps their blood for speed."""
    power = choosing.free_power(scene, who, lines, who.sheet.boost_powers)
    if power is None and who.power_hooks.remedies:
        power = remedies.free(scene, who, False)
    return None if power is not None and power.price and who.sheet.ghoul and who.sheet.celerity else power


def _is_brawler(who: Fighter) -> bool:
    for attack in who.sheet.granted:
        if attack.tags & tags.CLOSE:
            return True
    return who.sheet.potence > 0 or who.sheet.physical > 3


def _press(scene: Night, who: Fighter, victim: Fighter, extra: bool) -> Action[Fighter]:
    if who.grabbed_in >= scene.turn or (quarry_of(scene, who) is victim and not who.frenzied):
        return Action("wait")
    if not who.sheet.vampire or not (who.prey is victim or who.frenzy == beast.HUNGER):
        return _fight(scene, who, victim, extra) or Action("crush", victim)
    if who.bitten is not victim:
        return Action("bite", victim)
    if not who.frenzied and who.fed_on is victim and (who.blood >= BLOOD or victim.blood <= HUNGRY + 1):
        return Action("let_go", victim)
    return Action("drain", victim) if who.drained_in < scene.turn else Action("wait")


def defence(scene: Night, who: Fighter) -> str:
    wary = who.sheet.tactics.careful and who.health() <= 3 and not wants_out(scene, who)
    return DODGE if wary or plays_for_time(scene, who) else "none"


def closes(scene: Night, who: Fighter) -> bool:
    if who.frenzy == beast.FLIGHT or who.holding is not None or wants_out(scene, who):
        return False
    return _is_brawler(who) or not who.can_shoot()


def gives_chase(scene: Night, who: Fighter, runner: Fighter) -> bool:
    if (
        who.holding is not None
        or _minds_own_business(who)
        or restraints.is_driven_off(scene, runner, who.side)
    ):
        return False
    if who.frenzied:
        return True
    # One who has lost their nerve is no danger, and their friends still are.
    is_routed = runner.profile.has_morale and not scene.setup.has_goals and len(scene.foes(who)) > 1
    return not is_routed and not wants_out(scene, who)
