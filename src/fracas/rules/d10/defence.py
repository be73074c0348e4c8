"""Dodging, blocking and parrying, and the action that each one costs."""

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.rules.d10 import dice, pools, tactics, willpower
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.readiness import (
    ABORT,
    CELERITY,
    DEFEND,
    FULL_DEFENCE,
    HELD_ACTION,
    NEXT_TURN,
    NOTHING_LEFT,
    PRICES,
    against,
    blades,
    has_idle_action,
    means,
)
from fracas.rules.d10.state import Skirmish


def meet(scene: Skirmish, blow: Blow, successes: int) -> int:
    """The successes that the target takes away."""
    who = blow.target
    table = scene.table
    how = against(scene, blow)
    if how == NOTHING_LEFT:
        return 0
    choice = tactics.defence(scene, blow, how, successes)
    if table.asking:
        choice = table.ask(_question(scene, blow, how, successes, choice))
    if choice is tactics.TAKE_IT or choice.kind == "none":
        return 0
    if how == ABORT and not scene.defends_with_next_action() and not _aborts(scene, who, choice):
        table.tell("failed_to_abort", who)
        return 0
    pool = scene.defence_pool(blow, choice)
    if how == FULL_DEFENCE:
        pool.add("later_defence", -who.defences)
    plan = _plan_used(scene, who, how)
    if plan is not None and plan.has("dice"):
        pool.become("split", min(pool.total, plan.number("dice")))
    pools.share_out(pool, who, tactics.TAKE_IT)
    blow.defence = choice
    blow.defence_pool = pool.total
    if choice.has("dice"):
        pool.become("split", min(pool.total, choice.number("dice")))
    return max(0, pools.roll(scene, pool, choice))


def _plan_used(scene: Skirmish, who: Fighter, how: int) -> Action[Fighter] | None:
    for plan in who.plans:
        if plan.kind == DEFEND or (how == ABORT and scene.defends_with_next_action()):
            return plan
    return None


def _aborts(scene: Skirmish, who: Fighter, choice: Action[Fighter]) -> bool:
    return (
        choice.has("abort_with_willpower")
        or pools.bare_test(scene, who, "abort", "willpower", dice.USUAL) > 0
    )


def _question(
    scene: Skirmish, blow: Blow, how: int, successes: int, advice: Action[Fighter]
) -> Question[Fighter]:
    who = blow.target
    extras: dict[str, list[str]] = {"specialty": who.sheet.specialties} if who.sheet.specialties else {}
    if willpower.can_spend(scene, who):
        extras["willpower"] = TOGGLE
        if how == ABORT and not scene.defends_with_next_action():
            extras["abort_with_willpower"] = TOGGLE
    if scene.defends_with_next_action() and how != HELD_ACTION and len(who.plans) < 2:
        whole = pools.rated(scene, who, "dexterity", who.dexterity()) + who.sheet.dodge.ability_dots
        extras["dice"] = numbers(1, max(2, whole) - 1)
    offers: list[Offer[Fighter]] = [Offer("none")]
    for kind in scene.defences(blow):
        items = [blade.item for blade in blades(who)] if kind == "parry" else [""]
        offers += [Offer(kind, None, item, extras) for item in items]
    question = Question(who, DEFEND, offers, advice, blow.who)
    question.amount, question.detail = successes, PRICES[how]
    question.check = lambda action: (
        "one_willpower" * (action.has("willpower") and action.has("abort_with_willpower"))
    )
    return question


def pay(scene: Skirmish, blow: Blow) -> None:
    """Once the dice are down, take what the defence cost."""
    choice = blow.defence
    who = blow.target
    if choice is None:
        return
    how = means(scene, who)
    who.aim = 0
    if choice.kind == "dodge":
        who.dodged_in = scene.turn
    if choice.has("dice") and choice.number("dice") < blow.defence_pool:
        who.dice_used += choice.number("dice")
        who.dice_left = blow.defence_pool - choice.number("dice")
    else:
        _use_action(scene, who, how)
    if choice.has("willpower") or choice.has("abort_with_willpower"):
        willpower.spend(scene, who, "a_success" if choice.has("willpower") else "aborting")


def _use_action(scene: Skirmish, who: Fighter, how: int) -> None:
    who.dice_used = 0
    plan = _plan_used(scene, who, how)
    if how == FULL_DEFENCE or has_idle_action(who):
        who.defences += 1
    elif plan is not None:
        who.plans = [each for each in who.plans if each is not plan]
        who.acted = who.acted or not who.plans
    elif how == CELERITY:
        who.extra_actions -= 1
    elif how == NEXT_TURN:
        who.loses_action = True
    else:
        who.plans = []
        who.acted = True
    if how > HELD_ACTION:
        scene.table.tell("gave_up_action", who)
