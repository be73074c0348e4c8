"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.codes import FREE
from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers, restraints, usage
from fracas.engine.powers import tactics as power_tactics
from fracas.engine.tactics import pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.quickstart import beast, pursuit, traits
from fracas.rules.quickstart.fighter import DODGE, HUNGRY, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.power_flags import SOAKS_AGGRAVATED
from fracas.rules.quickstart.sheet import BLOOD, NONE
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import FANGS, FISTS, SHOOT, STRIKE, THROW, Attack

UNHURRIED: Final[Action[Fighter]] = Action("no_celerity")
CELERITY: Final[list[Action[Fighter]]] = [
    Action("celerity", None, level) for level in ["none", "basic", "advanced"]
]


def can_spare(who: Fighter, power: Power) -> bool:
    return not power.price or spares(who, who.blood - power.price, BLOOD)


def speed(scene: Night, who: Fighter) -> Action[Fighter]:
    if not _needs_speed(scene, who):
        return UNHURRIED
    for level in range(who.sheet.celerity if who.can_use_disciplines() else 0, 0, -1):
        if spares(who, who.blood - level, BLOOD):
            return CELERITY[level]
    power = power_tactics.best_among(scene, who, who.sheet.speed_powers, 0) if scene.turn == 1 else None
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
    if scene.has_restraints:
        action = restraints.permitted(scene, who, action)
    if who.sheet.weaponless_boosts or who.sheet.attack_powers:
        return _with_a_power(scene, who, action)
    return action


def _with_a_power(scene: Night, who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    """One purchase an action, so that together they cannot overspend. A power comes before raising Physical."""
    target = action.target
    if target is None or who.dormant_attack(action.kind, action.item) is not None:
        return action
    if who.sheet.action_power(action.kind) is not None:
        return action
    attack = who.attack(action.kind, action.item)
    power = power_tactics.best_among(
        scene, who, who.sheet.weaponless_boosts, 0 if attack is None else attack.tags
    )
    if power is None and attack is not None:
        power = power_tactics.best_with_attack(scene, who, attack.tags | modifiers.target_tags(who, target))
    if power is None:
        return action
    instead: Action[Fighter] = Action(action.kind, target, action.item)
    return instead.add(power.offered)


def _wanted(scene: Night, who: Fighter, extra: bool) -> Action[Fighter]:
    if who.holder is not None:
        holder = cast(Fighter, who.holder)
        return Action("wait") if holder.prey is who and holder.bitten is who else _strike(scene, who, holder)
    if restraints.must_flee(who) or (who.frenzy == beast.FLIGHT if who.frenzied else _runs(scene, who)):
        return Action("flee")
    provoker = who.provoker if who.provoker is not None and not who.provoker.out else None
    if who.holding is not None and (provoker is None or provoker is who.holding):
        return _press(scene, who, cast(Fighter, who.holding))
    target = provoker or _target(scene, who)
    calm = not extra and not who.frenzied
    if target is None:
        return Action("hunt" if calm and who.hunting != NONE and who.prey is None else "wait")
    return Action(DODGE) if calm and plays_for_time(scene, who) else _attack(scene, who, target, extra)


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
        or not gives_chase(scene, pursuer)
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
    alive = who.prey is target or who.frenzy == beast.HUNGER or quarry_of(scene, who) is target
    gap = who.gap(target)
    if not alive:
        action = _from_afar(scene, who, target, extra)
        if action is not None:
            return action
    if gap and extra:
        return Action("wait")
    if gap:
        return Action(RUNNING_DODGE if gap == 1 and not who.frenzied else STRAIGHT_RUN, target)
    if alive and target.holder is not None and not who.frenzied:
        return Action("wait")
    if alive and traits.can_hold(scene, who, target):
        return Action("grab", target)
    return _strike(scene, who, target)


def _from_afar(scene: Night, who: Fighter, target: Fighter, extra: bool) -> Action[Fighter] | None:
    """A power, a shot or a throw, unless it is better to fight hand to hand."""
    sheet = who.sheet
    far = who.gap(target) > 0 or (scene.has_restraints and not restraints.can_attack(who, target, FISTS.tags))
    if sheet.action_powers and who.can_concentrate(extra):
        usual_dice = 0 if far and not who.can_shoot() else traits.physical(scene, who)
        action = power_tactics.best_action(scene, who, target, usual_dice, sheet.action_powers)
        if action is not None:
            return action
    if who.can_shoot() and (far or not _is_brawler(who)):
        return Action(SHOOT, target, sheet.guns[0].item)
    if far and who.can_throw():
        return Action(THROW, target, sheet.thrown[0].item)
    weapon = _granted(scene, who, tags.RANGED) if far and sheet.granted else None
    return None if weapon is None else Action(weapon.kind, target, weapon.item)


def _granted(scene: Night, who: Fighter, manner: int) -> Attack | None:
    """A power's weapon that is to hand, or worth starting. A ghoul keeps their blood for speed."""
    for attack in who.sheet.granted:
        power = attack.needs
        if power is None or not attack.tags & manner:
            continue
        if who.wields(attack):
            return attack
        affordable = (who.sheet.vampire or not power.price) and can_spare(who, power)
        if power.use == FREE and affordable and usage.is_usable(scene, who, power):
            return attack
    return None


def _is_brawler(who: Fighter) -> bool:
    for attack in who.sheet.granted:
        if attack.tags & tags.CLOSE:
            return True
    return who.sheet.potence > 0 or who.sheet.physical > 3


def _strike(scene: Night, who: Fighter, target: Fighter) -> Action[Fighter]:
    """A vampire's fangs cannot be soaked, which is worth more than a weapon against another vampire."""
    sheet = who.sheet
    can_pay = sheet.vampire and spares(who, who.blood - 1, BLOOD)
    weapon = _granted(scene, who, tags.CLOSE) if sheet.granted else None
    if weapon is None:
        unsoaked = target.sheet.vampire and not target.power_hooks.flags & SOAKS_AGGRAVATED
        bites = sheet.vampire and unsoaked and not sheet.tactics.careful
        weapon = FANGS if bites else sheet.melee[0] if sheet.melee else FISTS
    action: Action[Fighter] = Action(STRIKE, target, weapon.item)
    return action.add("raise_physical", "1") if can_pay and not who.raised else action


def _press(scene: Night, who: Fighter, victim: Fighter) -> Action[Fighter]:
    if who.grabbed_in >= scene.turn or (quarry_of(scene, who) is victim and not who.frenzied):
        return Action("wait")
    if not who.sheet.vampire or not (who.prey is victim or who.frenzy == beast.HUNGER):
        return Action("crush", victim)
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


def gives_chase(scene: Night, who: Fighter) -> bool:
    if who.holding is not None or _minds_own_business(who):
        return False
    return who.frenzied or not wants_out(scene, who)
