"""Putting a power or a condition on someone, and the ways in which it comes off."""

from typing import TypeVar

from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.entries import codes, flags
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)


def put_on(scene: PowerHost[C], who: C, added: InForce) -> None:
    """It takes the place of the same power from the same source, and of its other ways. The caller tells of it."""
    power = added.power
    if who.in_force:
        _keep(scene, who, [each for each in who.in_force if not _gives_way(each, added)])
    if not who.power_hooks.includes(power):
        who.power_hooks = who.power_hooks.plus(power)
    elif power.stacks:
        added = InForce(power, added.turns, added.source, added.margin + who.margin_of(power), added.fresh)
        who.in_force = [each for each in who.in_force if each.power is not power]
    else:
        who.in_force = [
            each for each in who.in_force if each.power is not power or each.source != added.source
        ]
    who.in_force = [added] + who.in_force if who.has_in_force(power) else who.in_force + [added]
    if who.used_this_scene:
        stocks = [modifier.token for modifier in power.modifiers]
        who.used_this_scene = [token for token in who.used_this_scene if token not in stocks]
    if who.power_hooks.restrained:
        scene.has_restraints = True
    if power.is_tied:
        scene.has_ties = True
        scene.powers_changed()
    if power.flags & flags.OWN_SIDE:
        _follow_controller(scene, who)


def _gives_way(old: InForce, added: InForce) -> bool:
    power = added.power
    sibling = old.power is not power and old.power.family == power.family and old.source == added.source
    return sibling or power.ends(old.power)


def take_off(scene: PowerHost[C], who: C, power: Power) -> None:
    """With any of its ways."""
    kept = [each for each in who.in_force if each.power is not power and each.power.family != power.key]
    _keep(scene, who, kept)


def remove(scene: PowerHost[C], who: C, ended: InForce) -> None:
    _keep(scene, who, [each for each in who.in_force if each is not ended])


def use_charge(scene: PowerHost[C], who: C, power: Power) -> None:
    kept = [
        InForce(power, each.turns, each.source, each.margin - 1, each.fresh) if each.power is power else each
        for each in who.in_force
        if each.power is not power or each.margin > 1
    ]
    _keep(scene, who, kept)


def end_action(scene: PowerHost[C], who: C, before: list[InForce]) -> None:
    """An action has been taken or lost. `before` is what was in force as it began."""
    for each in before:
        if each.power.for_an_action:
            _keep(
                scene,
                who,
                [it for it in who.in_force if not (it.power.for_an_action and not it.turns and it in before)],
            )
            return


def end_on(scene: PowerHost[C], who: C, moment: str) -> None:
    """End whatever lasts only `until` this."""
    if not who.power_hooks.has_endings:
        return
    for each in who.in_force:
        if moment in each.power.until:
            _keep(scene, who, [it for it in who.in_force if moment not in it.power.until])
            return


def end_spent(scene: PowerHost[C], who: C) -> None:
    """After a wound: end whatever lasts until it is spent, and now is."""
    for each in who.in_force if who.power_hooks.has_endings else EMPTY:
        if codes.SPENT in each.power.until and _is_spent(scene, who, each.power):
            remove(scene, who, each)


def _is_spent(scene: PowerHost[C], who: C, power: Power) -> bool:
    for modifier in power.modifiers:
        stock = 1 if modifier.stock is None else modifiers.size_of(scene, who, modifier, modifier.stock)
        if modifier.counted and who.used_this_scene.count(modifier.token) >= stock:
            return True
    return False


def end_turn(scene: PowerHost[C], who: C) -> list[InForce]:
    """Gives those that have run out and have outcomes for that."""
    for each in who.in_force:
        if each.turns:
            expired = [it for it in who.in_force if it.power.expiry and it.turns == 1 and not it.fresh]
            _keep(scene, who, [_older(it) for it in who.in_force if it.turns != 1 or it.fresh])
            return expired
    return EMPTY


def _older(each: InForce) -> InForce:
    if not each.turns:
        return each
    return InForce(each.power, each.turns if each.fresh else each.turns - 1, each.source, each.margin)


def _keep(scene: PowerHost[C], who: C, kept: list[InForce]) -> None:
    before = who.in_force
    who.in_force = kept or EMPTY
    if len(kept) == len(before):
        return
    changed_health = who.power_hooks.changes_health
    who.gather_hooks()
    scene.powers_changed()
    if scene.table.narrating and not who.out:
        ended = [each.power for each in before if not _ends_unsaid(each) and not who.has_in_force(each.power)]
        for power in dict.fromkeys(ended):
            scene.table.tell("wore_off", who, detail=power.called)
    if who.controller is not None:
        _follow_controller(scene, who)
    if changed_health:
        scene.recheck(who)


def _ends_unsaid(each: InForce) -> bool:
    power = each.power
    return power.quiet or power.key.endswith(codes.UNDER_WAY) or (each.turns > 0 and not each.shows_time())


def _follow_controller(scene: PowerHost[C], who: C) -> None:
    """Put them on the side of whoever last took control of them, or back on their own."""
    if who.controller is None:
        who.own_side = who.side
    sources = [each.source for each in who.in_force if each.power.flags & flags.OWN_SIDE and each.source >= 0]
    who.controller = scene.combatants[sources[-1]] if sources else None
    side = who.own_side if who.controller is None else who.controller.side
    if side != who.side:
        who.side = side
        scene.cast_changed()
        if not who.out:
            scene.table.tell("changed_side", who, detail=scene.sides[side])
