"""The judgements that tactics make the same way in every ruleset. None of them changes the scene."""

from typing import Final, TypeVar, cast

from mypy_extensions import i64

from fracas.engine.choices import Action, Question
from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.powers import restraints
from fracas.engine.scene import Scene
from fracas.engine.stream import Stream

C = TypeVar("C", bound=Combatant)

SPARINGLY: Final = 1
NORMALLY: Final = 2
FREELY: Final = 3

# Nobody weighs up more of a crowd than this, which keeps a turn's cost in line with its size.
GLANCE: Final = 4
WAYS_TO_REACH: Final = [
    tags.ATTACK | tags.PHYSICAL | tags.CLOSE,
    tags.ATTACK | tags.PHYSICAL | tags.RANGED,
    tags.ATTACK | tags.POWER | tags.RANGED,
]


def pick_target(scene: Scene[C], who: C) -> C | None:
    foes = scene.foes(who)
    restrained = scene.has_restraints and _is_anyone_restrained(who, foes)
    if restrained:
        foes = _open_to_attack(who, foes)
    if not foes:
        return None
    quarry = quarry_of(scene, who)
    if quarry is not None and (not restrained or quarry in foes):
        return quarry
    tactics = who.profile.tactics
    if tactics.spread_out:
        return foes[who.index % len(foes)]
    if tactics.focus_fire:
        return _weakest(foes, 0)
    foe = who.foe
    if foe is not None and not foe.out and foe.side != who.side and (not restrained or foe in foes):
        return cast(C, foe)
    return _weakest(foes, scene.table.tactics_rng.below(len(foes)))


def _is_anyone_restrained(who: C, foes: list[C]) -> bool:
    for foe in foes:
        if foe.power_hooks.restrained:
            return True
    return who.power_hooks.restrained


def _open_to_attack(who: C, foes: list[C]) -> list[C]:
    """Those whom any attack could reach, or failing that a shot, or failing that a power."""
    for found in WAYS_TO_REACH:
        reached = [foe for foe in foes if restraints.can_attack(who, foe, found)]
        if reached:
            return reached
    return []


def _weakest(foes: list[C], start: i64) -> C:
    weakest = foes[start]
    least: i64 = weakest.vigour()
    count: i64 = len(foes)
    for offset in range(1, min(GLANCE, count)):
        at = start + offset
        foe = foes[at if at < count else at - count]
        vigour = foe.vigour()
        if vigour < least:
            weakest = foe
            least = vigour
    return weakest


def quarry_of(scene: Scene[C], who: C) -> C | None:
    """Whom this combatant's side means to take alive, if anyone."""
    if not scene.setup.has_goals:
        return None
    goal = scene.setup.goal(who.side)
    if not goal.capture:
        return None
    quarry = scene.combatants[goal.who]
    return None if quarry.out or quarry.side == who.side else quarry


def wants_out(scene: Scene[C], who: C) -> bool:
    """Whether to run: because that is the goal, or because the fight is lost, or because they are made to."""
    if restraints.must_flee(who):
        return True
    if scene.setup.has_goals:
        goal = scene.setup.goal(who.side)
        if goal.survive or (goal.escape and (goal.who < 0 or goal.who == who.index)):
            return goal.escape
    flee_at = who.profile.tactics.flee_at
    return flee_at > 0 and who.vigour() <= flee_at


def plays_for_time(scene: Scene[C], who: C) -> bool:
    return scene.setup.has_goals and scene.setup.goal(who.side).survive


def spares(who: Combatant, left: i64, full: i64) -> bool:
    """Whether to spend something, if that leaves `left` of a `full` supply."""
    spending = who.profile.tactics.spending
    if spending == FREELY:
        return left > 0
    return spending >= SPARINGLY and left * 10 >= full * (4 if spending == NORMALLY else 7)


def random_answer(question: Question[C], tactics_rng: Stream) -> Action[C]:
    """Any legal answer at all."""
    offer = question.offers[tactics_rng.below(len(question.offers))]
    action: Action[C] = Action(offer.kind, None, offer.item)
    if offer.targets is not None:
        left = list(offer.targets)
        wanted = 1 + tactics_rng.below(min(offer.most, len(left)))
        chosen = [left.pop(tactics_rng.below(len(left))) for _ in range(wanted)]
        action.target = chosen[0]
        action.others = chosen[1:] or None
    for key, values in offer.extras.items():
        if tactics_rng.below(4) == 0 or key in offer.required:
            action.add(key, values[tactics_rng.below(len(values))])
    return question.plain_answer() if question.objection(action) else action


def autopilot(question: Question[C], tactics_rng: Stream) -> Action[C]:
    who = question.who
    if who is not None and who.profile.tactics.random and not question.for_storyteller:
        return random_answer(question, tactics_rng)
    return question.advice
