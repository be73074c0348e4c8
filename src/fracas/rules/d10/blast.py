"""Grenades: where one lands, and what it does as the turn ends."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.powers import ties
from fracas.rules.d10 import dice, health
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import FLASH
from fracas.rules.d10.power_tags import BLAST
from fracas.rules.d10.state import Skirmish

SCATTER: Final = 3


def light_fuse(scene: Skirmish, blow: Blow, hit: bool) -> None:
    """A fuse has the thrower as its target, and the one aimed at as its other."""
    who, target = blow.who, blow.target
    off = 0 if hit else SCATTER
    if off and scene.measured and scene.table.roll_dice(who, "scatter", dice.D10) <= dice.D10.sides // 2:
        off = -off
    fuse = Action("blast", who, blow.attack.item)
    fuse.others = [target]
    fuse.extras = {
        "spot": str(target.distance + off),
        "dice": str(blow.attack.damage),
        "harm": blow.attack.harm,
    }
    scene.fuses = scene.fuses + [fuse]
    scene.table.tell("lands_on" if hit else "lands_wide", target, amount=SCATTER, detail=blow.attack.item)


def go_off(scene: Skirmish, people: list[Fighter]) -> None:
    """Each that has been thrown, on whichever of these people it reaches."""
    fuses, scene.fuses = scene.fuses, EMPTY
    for fuse in fuses:
        scene.table.tell("explodes", detail=fuse.item)
        for who in people:
            count = int(fuse.extra("dice")) - _yards(scene, fuse, who)
            if count > 0 and not who.is_gone():
                _catch(scene, fuse, who, count)


def _yards(scene: Skirmish, fuse: Action[Fighter], who: Fighter) -> int:
    """Where nobody has a distance, it reaches only its target and those in close combat with them."""
    apart, target = abs(who.distance - int(fuse.extra("spot"))), fuse.targets()[1]
    if scene.measured or who is target:
        return apart
    return apart + 1 if who.engaged_with(target) else int(fuse.extra("dice"))


def _catch(scene: Skirmish, fuse: Action[Fighter], who: Fighter, count: int) -> None:
    thrower, found, before = fuse.only_target(), scene.options.harms[fuse.extra("harm")] | BLAST, who.taken
    health.wound(scene, who, scene.levels_from_dice(thrower, scene.table.sum(fuse.item, count)), found)
    if who.taken > before:
        health.wrong(scene, thrower, who)
        ties.after_hurt(scene, who, who.taken - before, found)
    scene.moment(FLASH, who, None)
