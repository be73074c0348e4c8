"""The attacks that tactics price, and what changes their worth."""

from typing import Final, cast

from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.moves import Move
from fracas.engine.powers import restraints
from fracas.engine.prices.repertoire import conditions_in
from fracas.rules.quickstart import traits
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import BITE, CRUSH, GRAB, SHOOT, THROW, Attack

CIRCUMSTANCES: Final = ["wounds", "aggravated", "blood", "range", "fire", "sunlight", "hunting", "rising"]


def attack_moves(who: Fighter) -> list[Move]:
    sheet = who.sheet
    moves: list[Move] = []
    for attack in sheet.granted + sheet.attacks + [CRUSH] + [BITE] * sheet.vampire:
        moves.append(_move(attack))
        if lingering := conditions_in(attack.on_hit):
            moves.append(_move(attack).as_a_line(lingering))
    grab = _move(GRAB)
    grab.pays_later = grab.holds = True
    grab.hurts = False
    return moves + [grab]


def _move(attack: Attack) -> Move:
    return Move(attack.kind, attack.item, attack.tags | attack.harm, attack)


def can_make(scene: Night, who: Fighter, hooks: Hooks, move: Move, target: Fighter) -> bool:
    attack = cast(Attack, move.means)
    if attack.needs is not None and not hooks.includes(attack.needs):
        return False
    if scene.has_restraints and not restraints.can_attack(who, target, attack.tags):
        return False
    if attack.tags & tags.RANGED:
        stocked = who.can_shoot() if attack.kind == SHOOT else attack.kind == THROW and who.can_throw()
        return who.holder is None and (attack.needs is not None or stocked)
    if attack is CRUSH or attack is BITE:
        return who.holding is target and who.grabbed_in < scene.turn
    return not who.gap(target) and (
        attack is not GRAB or (who.holder is None and traits.can_hold(scene, who, target))
    )


def set_situation(scene: Night, who: Fighter, target: Fighter, gap: int) -> None:
    who.grabbed_in = scene.turn - 1
    target.move_to(gap)
