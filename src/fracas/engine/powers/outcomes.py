"""Firing a power: its roll and its outcomes. This changes the scene, so never in a stage."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine.choices import NO, YES, Action, Offer, Question, rule_for
from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.parts import Amount, Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.powers import durations, modifiers, restraints, summoning, usage
from fracas.engine.powers.host import PowerHost, Result

C = TypeVar("C", bound=Combatant)

NO_ACTION: Final[Action[Any]] = Action("")
NO_OUTCOMES: Final[list[Outcome]] = []
UNROLLED: Final = Result(True, 0)


@mypyc_attr(acyclic=True, free_list_len=1)
class Firing:
    """One power or weapon taking effect. `label` names it in the working.

    `amount` is the margin with which it began, before any roll of its own, and `spent` what its user chose.
    `tags` are those of the power, and of how it has gone so far. For one of several targets, `place` counts from 0,
    and the roll may have been `rolled` ahead or its `result` settled. If it is `stopped`, so is whatever set it off.
    """

    def __init__(
        self, scene: PowerHost[Any], who: Combatant, target: Combatant, label: str, margin: int
    ) -> None:
        self.scene: Final = scene
        self.who: Final = who
        self.target: Final = target
        self.label: Final = label
        self.amount: Final = margin
        self.margin = margin
        self.successes = 0
        self.spent = 1
        self.tags = 0
        self.action: Action[Any] = NO_ACTION
        self.place = 0
        self.rolled = -1
        self.result: Result | None = None
        self.triggered = True
        self.nested = False
        self.stopped = False

    def work_out(self, amount: Amount) -> int:
        if amount.fixed:
            return amount.plus
        if amount.rating == codes.AMOUNT or amount.rating == codes.ROLLED:
            return amount.at(self.amount if amount.rating == codes.AMOUNT else self.successes)
        if amount.rating == codes.SPENT:
            return amount.at(self.spent)
        if amount.rating == codes.DISTANCE:
            return amount.at(self.scene.distance_between(self.who, self.target))
        return modifiers.work_out(
            self.scene, self.target if amount.of_target else self.who, amount, self.margin
        )

    def size(self, outcome: Outcome) -> int:
        size = self.work_out(outcome.amount)
        return size if outcome.up_to is None else min(size, self.work_out(outcome.up_to))


def fire(firing: Firing, power: Power) -> bool:
    """Roll for it, if it has a roll, and bring about what follows. Gives whether it worked."""
    who = firing.who
    firing.tags |= power.tags
    if power.counts_uses and power.family in who.used_this_scene:
        firing.tags |= tags.AGAIN
    if power.roll is None:
        return run(firing, power.win)
    if not run(firing, power.before):
        return False
    result = firing.result or roll_for(firing, power.roll, power.tags)
    firing.margin = usage.add_up(who, power, firing.target, result) if power.roll.adds_up else result.margin
    firing.successes = result.successes
    firing.tags |= (tags.CRITICAL if result.critical else 0) | (
        tags.TOTAL_FAILURE if result.total_failure else 0
    )
    if (
        result.won
        and power.most_affected is not None
        and firing.place >= firing.work_out(power.most_affected)
    ):
        return False
    if power.tells != "" and result is not UNROLLED:
        _tell_result(firing, power, result)
    if not result.won:
        run(firing, power.loss)
        return False
    return run(firing, power.win) and (not result.critical or run(firing, power.critical))


def _tell_result(firing: Firing, power: Power, result: Result) -> None:
    if not result.won and _has_left_a_condition(firing, power):
        firing.scene.table.tell("power_lost_in_part", firing.who, firing.target, result.margin, power.called)
        return
    if result.won and firing.scene.table.narrating and _falls_short(firing, power):
        firing.scene.table.tell("power_fell_short", firing.who, None, firing.margin, power.called)
        return
    one_of_many = firing.action.others is not None
    what = ("power_won" if result.won else "power_lost") + ("_on" if one_of_many else "")
    firing.scene.table.tell(
        what, firing.who, firing.target if one_of_many else None, result.margin, power.called
    )


def _falls_short(firing: Firing, power: Power) -> bool:
    """Whether a won roll brings nothing about, where a larger margin would have."""
    if power.lasts or any(each.on_many or _holds(firing, firing.target, each) for each in power.win):
        return False
    return any(
        each.from_margin is not None and firing.margin < firing.work_out(each.from_margin)
        for each in power.win
    )


def _has_left_a_condition(firing: Firing, power: Power) -> bool:
    """Whether the target bears one that the power puts on before its roll."""
    return firing.target is not firing.who and any(
        each.kind == "condition" and firing.target.under(each.name, firing.who.index) is not None
        for each in power.before
    )


def roll_for(firing: Firing, roll: Roll, own_tags: int) -> Result:
    scene, who, target = firing.scene, firing.who, firing.target
    found = tags.POWER | own_tags
    aimed = 0 if target is who else int(modifiers.target_tags(who, target))
    if aimed & roll.unless:
        return UNROLLED
    if roll.rated is not None:
        roll = roll.with_difficulty(max(1, firing.work_out(roll.rated)))
    rolled = firing.rolled
    if rolled < 0 and roll.successes_matter:
        rolled = scene.roll_ahead(who, roll, firing.action, found | aimed)
    if rolled >= 0:
        return scene.resist(who, target, roll, rolled, found | aimed)
    return scene.roll_contest(who, target, roll, firing.action, found | aimed)


def run(firing: Firing, outcomes: list[Outcome]) -> bool:
    """False if one of them, or the Storyteller, put a stop to the rest."""
    for outcome in outcomes:
        if outcome.on_many:
            for subject in _subjects(firing, outcome):
                _bring_about(firing, subject, outcome)
        elif _holds(firing, firing.target, outcome):
            if outcome.kind == "stop" or (outcome.kind == "ask" and not _is_allowed(firing, outcome.name)):
                firing.stopped = outcome.kind == "stop"
                return False
            if outcome.kind != "ask":
                _bring_about(firing, firing.who if outcome.on_self else firing.target, outcome)
    return True


def _holds(firing: Firing, target: Combatant, outcome: Outcome) -> bool:
    if outcome.once and firing.place:
        return False
    if outcome.from_margin is not None and firing.margin < firing.work_out(outcome.from_margin):
        return False
    if outcome.below_margin is not None and firing.margin >= firing.work_out(outcome.below_margin):
        return False
    tested = outcome.when | outcome.unless
    return not tested or outcome.fits(firing.tags | modifiers.target_tags(firing.who, target))


def _subjects(firing: Firing, outcome: Outcome) -> list[Combatant]:
    who = firing.who
    others: list[Combatant] = firing.scene.others(who)
    if outcome.to == "opponent":
        foes: list[Combatant] = [each for each in firing.scene.foes(who) if restraints.perceives(who, each)]
        facing = [each for each in foes if each is who.foe] or foes[:1]
        return [each for each in facing if _holds(firing, each, outcome)]
    found = [
        each
        for each in others
        if (outcome.to == "others" or each.side == who.side) and _holds(firing, each, outcome)
    ]
    return found if outcome.count is None else found[: max(0, firing.work_out(outcome.count))]


def _bring_about(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    if subject.is_gone():
        return
    # The two commonest are called directly, which compiled is far quicker than through the table.
    if outcome.kind == "condition":
        _condition(firing, subject, outcome)
    elif outcome.kind == "damage":
        _damage(firing, subject, outcome)
    else:
        rule_for(OUTCOMES, outcome.kind)(firing, subject, outcome)


def begin(firing: Firing, bearer: Combatant, power: Power, turns: int) -> None:
    """Put on something that lasts. What is done to someone who has acted already counts from the next turn."""
    own = bearer is firing.who
    fresh = bearer.acted and not power.trigger and (not own or power.use == codes.CONDITION)
    margin = (
        firing.margin
        if power.amount is None or power.use == codes.CONDITION
        else firing.work_out(power.amount)
    )
    durations.put_on(
        firing.scene, bearer, InForce(power, turns, -1 if own else firing.who.index, margin, fresh)
    )


def turns_of(firing: Firing, power: Power) -> int:
    """0 if it has no clock."""
    turns = firing.work_out(power.turns)
    return turns if power.turns.fixed else max(1, turns)


def impose(firing: Firing, bearer: Combatant, condition: Power, turns: int) -> None:
    """Put a condition on, for these turns or with 0 for as long as it usually lasts."""
    table = firing.scene.table
    if condition.key in bearer.power_hooks.prevented:
        table.tell("prevented", bearer, detail=condition.called)
        return
    if condition.lasts:
        turns = turns or turns_of(firing, condition)
        begin(firing, bearer, condition, turns)
        if not condition.quiet:
            table.tell(
                "condition_for" if turns else "condition", bearer, amount=turns, detail=condition.called
            )
    if not condition.trigger:
        run(Firing(firing.scene, firing.who, bearer, condition.called, firing.margin), condition.win)


def start(scene: PowerHost[C], who: C, power: Power, other: C | None = None, margin: int = 0) -> Firing:
    """Use a power that takes no action, and pay for it. `other` is whoever set a reaction off."""
    firing = activate(scene, who, power, other, margin)
    usage.pay_for(scene, who, power)
    return firing


def activate(
    scene: PowerHost[C], who: C, power: Power, other: C | None = None, margin: int = 0, nested: bool = False
) -> Firing:
    """As `start`, but unpaid, for an edition that takes the cost first."""
    firing = Firing(scene, who, who if other is None else other, power.called, margin)
    firing.nested = nested
    fires = not power.trigger or power.use == codes.REACTION
    at_once = power.lasts and (power.roll is None or not fires)
    if at_once:
        begin(firing, who, power, turns_of(firing, power))
    if power.tells is None and not power.quiet:
        scene.table.tell("activated", who, detail=power.called)
    elif power.tells:
        scene.table.tell(power.tells, who, other)
    if (
        fires
        and (power.roll is not None or power.win)
        and fire(firing, power)
        and power.lasts
        and not at_once
    ):
        begin(firing, who, power, turns_of(firing, power))
    return firing


def _damage(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    scene, who = firing.scene, firing.who
    levels = scene.table.sum(firing.label, firing.size(outcome))
    if levels.total <= 0:
        return
    before = subject.taken
    found = (
        tags.POWER | firing.tags & ~(tags.ONLY_OUTCOMES | tags.CRITICAL) | modifiers.target_tags(who, subject)
    )
    if subject is not who:
        modifiers.add_damage(scene, who, who.power_hooks, levels, found)
    scene.inflict(who, subject, levels, outcome, found)
    if subject is who or subject.taken == before:
        return
    found |= scene.harm_tags(outcome.harm)
    scene.after_power_damage(
        None if firing.triggered else who, subject, firing.label, subject.taken - before, found
    )


def _heal(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    healed = firing.scene.heal(subject, max(0, firing.size(outcome)), outcome.harm)
    if healed or not firing.triggered:
        firing.scene.table.tell("power_healed", subject, amount=healed, detail=firing.label)
    firing.scene.recheck(subject)


def _supply(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    changed = firing.scene.change_supply(subject, outcome.name, firing.size(outcome))
    if changed:
        firing.scene.table.tell(
            "gained" if changed > 0 else "lost", subject, amount=abs(changed), detail=outcome.name
        )
        firing.scene.recheck(subject)


def _condition(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    scene, who = firing.scene, firing.who
    turns = 0 if outcome.turns is None else firing.work_out(outcome.turns)
    if not subject.out and (outcome.turns is None or turns > 0):
        inner = Firing(scene, who, subject, firing.label, firing.size(outcome))
        impose(inner, subject, scene.setup.power(outcome.name), turns)


def _starts(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    """What one power starts can start no other, so they cannot go round for ever."""
    if not subject.out and not firing.nested:
        other = firing.target if subject is firing.who else firing.who
        power = firing.scene.setup.power(outcome.name)
        activate(
            firing.scene, subject, power, None if other is subject else other, firing.size(outcome), True
        )


def _may_pay(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    other = firing.target if subject is firing.who else firing.who
    if not subject.out and firing.scene.offer_to_pay(subject, firing.size(outcome), firing.label, other):
        firing.tags |= tags.PAID


def _ends(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    durations.take_off(firing.scene, subject, firing.scene.setup.power(outcome.name))


def _move(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    other = firing.target if subject is firing.who else firing.who
    if other is not subject:
        firing.scene.push(other, subject, firing.size(outcome))


def _fate(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    if not subject.out or outcome.name == "dead":
        firing.scene.set_fate(subject, outcome.name)


def _frenzy(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    if not subject.profile.has_beast or subject.out:
        return
    if outcome.has_amount:
        firing.scene.provoke_at(subject, outcome.name, max(1, firing.size(outcome)))
    else:
        firing.scene.provoke(subject, outcome.name)


def _summon(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    for summoned in summoning.summon(firing.scene, firing.who, outcome, firing.size(outcome)):
        if outcome.under:
            inner = Firing(firing.scene, firing.who, summoned, firing.label, 1)
            impose(inner, summoned, firing.scene.setup.power(outcome.under), 0)


def _handler(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    firing.scene.run_handler(outcome.name, firing.who, subject, firing.action, firing.size(outcome))


def _is_allowed(firing: Firing, text: str) -> bool:
    table = firing.scene.table
    if not table.asking:
        return True
    question: Question[Combatant] = Question(
        firing.who, "ruling", [Offer(YES), Offer(NO)], Action(YES), firing.target
    )
    question.for_storyteller = True
    question.detail = text
    return table.ask(question).kind == YES


OUTCOMES: Final[dict[str, Callable[[Firing, Combatant, Outcome], None]]] = {
    "heal": _heal,
    "supply": _supply,
    "starts": _starts,
    "may_pay": _may_pay,
    "ends": _ends,
    "move": _move,
    "fate": _fate,
    "frenzy": _frenzy,
    "summon": _summon,
    "handler": _handler,
}
