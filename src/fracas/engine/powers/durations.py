"""Putting a power or a condition on someone, and the ways in which it comes off."""

from typing import TypeVar

from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.power import Power
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)


def put_on(scene: PowerHost[C], who: C, added: InForce) -> None:
    """It takes the place of the same power from the same source, so that none stacks. The caller tells of it."""
    power = added.power
    if who.power_hooks.includes(power):
        who.in_force = [
            each for each in who.in_force if each.power is not power or each.source != added.source
        ]
    else:
        who.power_hooks = who.power_hooks.plus(power)
    who.in_force = [added] + who.in_force if who.has_in_force(power) else who.in_force + [added]
    if who.used_this_scene:
        stocks = [modifier.token for modifier in power.modifiers]
        who.used_this_scene = [token for token in who.used_this_scene if token not in stocks]
    if who.power_hooks.restrained:
        scene.has_restraints = True


def take_off(scene: PowerHost[C], who: C, power: Power) -> None:
    _keep(scene, who, [each for each in who.in_force if each.power is not power])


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
    _keep(scene, who, [each for each in who.in_force if moment not in each.power.until])


def end_turn(scene: PowerHost[C], who: C) -> None:
    for each in who.in_force:
        if each.turns:
            _keep(scene, who, [_older(it) for it in who.in_force if it.turns != 1 or it.fresh])
            return


def _older(each: InForce) -> InForce:
    if not each.turns:
        return each
    return InForce(each.power, each.turns if each.fresh else each.turns - 1, each.source, each.margin)


def _keep(scene: PowerHost[C], who: C, kept: list[InForce]) -> None:
    before = who.in_force
    who.in_force = kept or EMPTY
    if len(kept) == len(before):
        return
    who.gather_hooks()
    for each in before:
        expected = each.turns > 0 and not each.shows_time()
        if not expected and not who.out and not who.has_in_force(each.power):
            scene.table.tell("wore_off", who, detail=each.power.called)
