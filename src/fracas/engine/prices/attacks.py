"""The price of each plain attack: the exact share of the fight that it takes from the target, and from its maker."""

from contextlib import suppress
from typing import Any, Final

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.entries import flags
from fracas.engine.entries.hooks import InForce
from fracas.engine.enumeration.enumerator import Enumerator
from fracas.engine.enumeration.rehearsal import Rehearsal
from fracas.engine.errors import FracasError
from fracas.engine.moves import Move
from fracas.engine.powers import actions, durations
from fracas.engine.prices.stand_ins import StandIn
from fracas.engine.scene import Scene

# The part of a situation that every ruleset shares. The ruleset's own is multiplied by `SHARED`.
IN_HAND: Final = 1
HELD_BY_A_FRIEND: Final = 2
HELPLESS: Final = 3
SHARED: Final = 4

WHOLE: Final = 1000
# To put someone out is worth this much more than the fight that they had left.
A_FALL: Final = 200
# An attack with more outcomes than this is not counted to the end, and is ranked by what has been seen of it.
MOST_PATHS = 20_000


def situation_of(scene: Scene[Any], who: Combatant, target: Combatant) -> i64:
    own: i64 = scene.situation(who, target)
    if target.power_hooks.flags & flags.DEFENCES:
        return own * SHARED + HELPLESS
    holder = target.holder
    return own * SHARED + (0 if holder is None else IN_HAND if holder is who else HELD_BY_A_FRIEND)


def price(
    one: StandIn, moves: list[Move], in_force: list[str], kind: StandIn, situation: int, most_targets: int
) -> list[tuple[int, int, int]]:
    """For each move that can be made, best first: its place among the `moves`, what it deals, and its worth."""
    found: list[tuple[int, int, int]] = []
    for spread in range(1, most_targets + 1):
        key = f"{kind.number} {situation} {spread} {in_force}"
        if key not in one.attacks:
            one.attacks[key] = _price_each(one, moves, in_force, kind, situation, spread)
        found += one.attacks[key]
    return sorted(found, key=lambda each: -each[2])


def _price_each(
    one: StandIn, moves: list[Move], in_force: list[str], kind: StandIn, situation: int, spread: int
) -> list[tuple[int, int, int]]:
    found: list[tuple[int, int, int]] = []
    for at, move in enumerate(moves):
        if not move.pays_later and move.spread == spread:
            scene = _staged(one, in_force, kind, situation, spread)
            if scene is None:
                break
            who: Combatant = scene.combatants[0]
            if scene.can_make(who, who.power_hooks, move, scene.foes(who)[0]):
                dealt, worth = _rehearse(scene, who, move)
                found.append((at, dealt, worth))
    return found


def _staged(
    one: StandIn, in_force: list[str], kind: StandIn, situation: int, targets: int
) -> Scene[Any] | None:
    """None if a sheet or a power puts someone out before a blow is struck."""
    shared = situation % SHARED
    table = Enumerator(MOST_PATHS, looks_ahead=False)
    scene = one.workshop.scene(table, one, 1 + (shared == HELD_BY_A_FRIEND), kind, targets)
    who: Combatant = scene.combatants[0]
    for key in in_force:
        actions.assume(scene, who, scene.setup.power(key))
    if who.out or len(scene.foes(who)) < targets:
        return None
    for target in scene.foes(who):
        _lay_open(scene, target)
        scene.set_situation(who, target, situation // SHARED)
    first: Combatant = scene.foes(who)[0]
    if shared == HELPLESS:
        durations.put_on(scene, first, InForce(scene.setup.power("helpless")))
    elif shared:
        scene.hold(scene.combatants[int(shared == HELD_BY_A_FRIEND)], first)
    return scene


def _lay_open(scene: Scene[Any], target: Combatant) -> None:
    """Someone whom no attack can touch is priced in any form in which one can, since only then is a price of use."""
    shields = [each for each in target.power_hooks.powers if each.flags & flags.BEING_TARGETED]
    for form in target.power_hooks.free_powers:
        if any(each.key in form.replaces for each in shields):
            actions.assume(scene, target, form)


def _rehearse(scene: Scene[Any], who: Combatant, move: Move) -> tuple[int, int]:
    targets = scene.foes(who)
    action: Action[Any] = Action(move.kind, targets[0], move.item)
    action.others = targets[1:] or None
    action.extras = move.extras
    scene.ready_move(who, move, action)
    rehearsal = Rehearsal(scene, who, action)
    with suppress(FracasError):
        rehearsal.consequences()
    dealt = gained = 0.0
    for each in rehearsal.people:
        seen = sum(each.damage.values()) or 1.0
        lost = (WHOLE * each.toll + A_FALL * each.falls) / seen
        dealt += WHOLE * each.toll / seen if each.who is action.target else 0.0
        gained += -lost if each.who is who else lost
    rate = int(move.times) / int(move.turns)
    return round(dealt * rate), round(gained * rate)
