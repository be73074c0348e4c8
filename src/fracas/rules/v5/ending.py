"""Ending a conflict early: the offer after three turns, and the one-roll conflict."""

from typing import Final

from fracas.engine import goals
from fracas.engine.choices import Action, Offer, Question
from fracas.rules.v5 import damage
from fracas.rules.v5.contest import test, wind_up
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import MENTAL, PHYSICAL
from fracas.rules.v5.state import Conflict

TURNS: Final = 3
OPPOSITION: Final = {"weaker": 2, "even": 4, "stronger": 6}


def offer_to_end(scene: Conflict) -> None:
    offers: list[Offer[Fighter]] = [Offer("go_on")]
    if can_settle_in_one_roll(scene):
        offers += [Offer("one_roll", item=opposition) for opposition in OPPOSITION]
    offers += [Offer("award", item=side) for side in scene.sides] + [Offer("break_off")]
    question: Question[Fighter] = Question(None, "end_conflict", offers, Action("go_on"))
    question.for_storyteller = question.routine = True
    choice = scene.table.ask(question)
    if choice.kind == "one_roll":
        one_roll(scene, OPPOSITION[choice.item])
    elif choice.kind == "award" or choice.kind == "break_off":
        scene.decide(scene.side_named(choice.item) if choice.item else goals.NOBODY)


def can_settle_in_one_roll(scene: Conflict) -> bool:
    players = _players(scene)
    return not scene.over and len(players) > 0 and len(scene.foes(players[0])) > 0


def price_of(difficulty: int, successes: int) -> int:
    return max(0, 2 * difficulty - successes)


def one_roll(scene: Conflict, difficulty: int) -> None:
    players = _players(scene)
    foe = scene.foes(players[0])[0]
    arena = scene.options.arena
    wins = 0
    for who in players:
        effort = Effort(who, "one_roll", who.strongest_attack(arena).traits, PLAIN)
        effort.may_reroll = False
        successes = test(scene, effort, difficulty) + difficulty
        wins += effort.won
        levels = scene.table.sum("one_roll", price_of(difficulty, successes))
        if arena == PHYSICAL or (arena == MENTAL and scene.options.mental_hurts_health):
            damage.mark_health(scene, who, levels, False)
            damage.check_health(scene, who)
        else:
            damage.shake(scene, who, levels, False)
        wind_up(scene, effort)
    scene.decide(players[0].side if wins * 2 > len(players) else foe.side)


def _players(scene: Conflict) -> list[Fighter]:
    """The player characters who stand on the first one's side."""
    players = [who for who in scene.standing() if who.sheet.player]
    return [who for who in players if who.side == players[0].side]
