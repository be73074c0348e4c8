"""Everything that a sheet could do in a fight, as one list of moves."""

from typing import Any

from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, tags
from fracas.engine.entries.parts import Outcome
from fracas.engine.entries.power import Power
from fracas.engine.moves import Lines, Move
from fracas.engine.scene import Scene


def moves_of(scene: Scene[Any], who: Combatant) -> list[Move]:
    """Its attacks, and then the powers that it could choose or be lent by its own. The order never varies."""
    held = who.profile.held_powers
    powers = list(dict.fromkeys(held + [lent for power in held for lent in power.lent]))
    chosen = [power for power in powers if _is_chosen(power) and not power.is_remedy and scene.weighs(power)]
    return scene.attack_moves(who) + [_move_for(power) for power in chosen]


def _is_chosen(power: Power) -> bool:
    return power.use == codes.ACTION or power.use == codes.WITH_ATTACK or power.use == codes.FREE


def _move_for(power: Power) -> Move:
    move = Move(power.offered, "", power.attack_tags)
    move.power = power
    move.pays_later = True
    aimed = [each for each in power.before + power.win if not each.on_self]
    move.hurts = any(each.kind in ("damage", "fate", "supply", "handler") for each in aimed)
    move.conditions = conditions_in(aimed) + [power.key] * (power.lasts and not power.on_self)
    return move


def conditions_in(outcomes: list[Outcome]) -> list[str]:
    return [each.name for each in outcomes if each.kind == "condition"]


def follow(lines: Lines, move: Move, moves: list[Move]) -> None:
    """Add a move to the lines, and after it whatever it must wait for."""
    for each in [move, *_first_needs(move, moves)]:
        power = each.power
        if power is None or power.use == codes.ACTION:
            if each not in lines.actions:
                lines.actions.append(each)
        else:
            listed = lines.free if power.use == codes.FREE else lines.with_attack
            if power not in listed:
                listed.append(power)


def _first_needs(move: Move, moves: list[Move]) -> list[Move]:
    power = move.power
    if power is None:
        return []
    needs = [each for each in moves if each.power is not None and _opens_the_way(each.power, power)]
    holds = [each for each in moves if each.holds] if power.when & tags.TARGET_HELD else []
    return needs[:1] + holds[:1]


def _opens_the_way(first: Power, power: Power) -> bool:
    marks = [first.key, first.family, *conditions_in(first.outcomes)]
    return first is not power and (power in first.lent or power.during in marks or power.only_under in marks)
