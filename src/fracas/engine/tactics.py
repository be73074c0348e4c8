"""The judgements that tactics make the same way in every ruleset. None of them changes the scene."""

from typing import Final, TypeVar

from mypy_extensions import i64

from fracas.engine.choices import Action, Question
from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.moves import Move
from fracas.engine.powers import restraints
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import attacks_on, usual_blow
from fracas.engine.scene import Scene
from fracas.engine.stream import Stream
from fracas.engine.targeting import GLANCE as GLANCE
from fracas.engine.targeting import pick_target as pick_target
from fracas.engine.targeting import quarry_of as quarry_of

C = TypeVar("C", bound=Combatant)

SPARINGLY: Final = 1
NORMALLY: Final = 2
FREELY: Final = 3

USUAL_FLEE_AT: Final = 25
# A last foe with no more than this much fight in hand is worth staying for.
WITHIN_REACH: Final = 30
# The losses that break a mortal, as percentages of their side. Each has one of these, by lot.
NERVES: Final = [35, 50, 40, 65]
STILL_STURDY: Final = 60


def wants_out(scene: Scene[C], who: C) -> bool:
    """Whether to run: because that is the goal, or because the fight is lost, or because they are made to."""
    if restraints.must_flee(who):
        return True
    if scene.setup.has_goals:
        goal = scene.setup.goal(who.side)
        if goal.survive or (goal.escape and (goal.who < 0 or goal.who == who.index)):
            return goal.escape
    tactics = who.profile.tactics
    if not tactics.flee_at:
        return False
    if who.vigour() <= tactics.flee_at and not (tactics.weigh_flight and _could_still_win(scene, who)):
        return True
    return who.profile.has_morale and len(scene.standing()) < len(scene.combatants) and _is_routed(scene, who)


def _could_still_win(scene: Scene[C], who: C) -> bool:
    foes = scene.foes(who)
    if len(foes) != 1:
        return False
    return len(scene.standing()) > 2 or foes[0].vigour() <= who.vigour() + WITHIN_REACH


def _is_routed(scene: Scene[C], who: C) -> bool:
    """Whether more of their side is gone than their nerve can bear, and more than of the enemy's."""
    lost = scene.losses(who.side)
    nerve = NERVES[(scene.lot + who.index) % len(NERVES)]
    if lost * who.profile.tactics.flee_at < nerve * USUAL_FLEE_AT or who.holding is not None:
        return False
    foes = scene.foes(who)
    return len(foes) > 0 and lost > scene.losses(foes[0].side) and not _is_nearly_won(foes)


def _is_nearly_won(foes: list[C]) -> bool:
    return len(foes) == 1 and (foes[0].vigour() <= USUAL_FLEE_AT or foes[0].holder is not None)


def plays_for_time(scene: Scene[C], who: C) -> bool:
    """Whether to do nothing but defend. Someone who need only last, and outclasses their one foe, still fights."""
    if not scene.setup.has_goals or not scene.setup.goal(who.side).survive:
        return False
    foes = scene.foes(who)
    return len(foes) != 1 or usual_blow(scene, who, foes[0]) <= 2 * usual_blow(scene, foes[0], who)


def grabs_quarry(scene: Scene[C], who: C, quarry: C) -> bool:
    """Whether to try for a hold now. In a crowd every other captor does, while the rest wear the quarry down."""
    if quarry.holder is not None:
        return False
    captors = len(scene.standing()) - len(scene.foes(who))
    return captors <= 2 or (who.index + scene.turn) % 2 == 0


def spares_quarry(quarry: Combatant, move: Move) -> bool:
    """Whether this attack is unlikely to kill someone who is wanted alive."""
    if move.spread > 1 or move.tags & (tags.FIRE | tags.SUNLIGHT):
        return False
    sturdy = quarry.vigour() >= STILL_STURDY
    if quarry.profile.vampire:
        return sturdy or not move.tags & tags.AGGRAVATED
    return sturdy and move.tags & (tags.UNARMED | tags.AGGRAVATED) == tags.UNARMED


def gentle_attack(scene: Scene[C], who: C, quarry: C) -> Action[C] | None:
    """The best attack that should leave the quarry alive."""
    for each in attacks_on(scene, who, who.power_hooks, quarry):
        move = each.move
        if (
            not move.full_action
            and spares_quarry(quarry, move)
            and scene.can_make(who, who.power_hooks, move, quarry)
        ):
            return choosing.action_for(scene, who, move, quarry)
    return None


def spares(who: Combatant, left: i64, full: i64) -> bool:
    """Whether to spend something, if that leaves `left` of a `full` supply. The normal reserve goes with wounds."""
    spending = who.profile.tactics.spending
    if spending == FREELY:
        return left > 0
    if spending == NORMALLY:
        return left > 0 and (left * 10 >= full * 4 or left * 250 >= full * who.vigour())
    return spending == SPARINGLY and left * 10 >= full * 7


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
