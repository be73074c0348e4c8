"""Firing a power: its roll, its outcomes, and whatever those set off. This changes the scene, so never in a stage.

What a triggered power does triggers nothing further, so powers cannot set each other off for ever.
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from fracas.engine.choices import NO, YES, Action, Offer, Question, rule_for
from fracas.engine.combatant import AUTO, MOST_COMBATANTS, Combatant
from fracas.engine.entries import flags, tags
from fracas.engine.entries import power as codes
from fracas.engine.entries.hooks import Hooks, InForce
from fracas.engine.entries.power import Outcome, Power
from fracas.engine.powers import durations, modifiers
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

NO_ACTION: Final[Action[Any]] = Action("")
NO_OUTCOMES: Final[list[Outcome]] = []


class Firing:
    """One power or weapon taking effect. `label` names it in the working."""

    def __init__(
        self, scene: PowerHost[Any], who: Combatant, target: Combatant, label: str, margin: int
    ) -> None:
        self.scene: Final = scene
        self.who: Final = who
        self.target: Final = target
        self.label: Final = label
        self.margin = margin
        self.action: Action[Any] = NO_ACTION
        self.triggered = True

    def size(self, outcome: Outcome) -> int:
        return modifiers.work_out(self.scene, self.who, outcome.amount, self.margin)


def is_usable(scene: PowerHost[C], who: C, power: Power) -> bool:
    hooks = who.power_hooks
    if (power.lasts and power.on_self and hooks.includes(power)) or hooks.flags & flags.POWERS:
        return False
    return (not power.uses or who.used_this_scene.count(power.key) < power.uses) and scene.can_pay(who, power)


def pay_for(scene: PowerHost[C], who: C, power: Power) -> None:
    if power.uses:
        who.used_this_scene = who.used_this_scene + [power.key]
    scene.pay(who, power)


def fire(firing: Firing, power: Power) -> bool:
    """Roll for it, if it has a roll, and bring about what follows. Gives whether it worked."""
    scene, who, target = firing.scene, firing.who, firing.target
    if power.roll is None:
        run(firing, power.win)
        return True
    found = tags.POWER | (0 if target is who else modifiers.target_tags(who, target))
    result = scene.roll_contest(who, target, power.roll, firing.action, found)
    firing.margin = result.margin
    if power.tells != "":
        scene.table.tell(
            "power_won" if result.won else "power_lost", who, amount=result.margin, detail=power.called
        )
    run(
        firing, power.loss if not result.won else power.win + power.critical if result.critical else power.win
    )
    return result.won


def run(firing: Firing, outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        found = modifiers.target_tags(firing.who, firing.target)
        subject = firing.who if outcome.on_self else firing.target
        if found & outcome.when != outcome.when or found & outcome.unless:
            continue
        if outcome.kind == "ask":
            if not _is_allowed(firing, outcome.name):
                return
        elif not subject.is_gone():
            rule_for(OUTCOMES, outcome.kind)(firing, subject, outcome)


def begin(firing: Firing, bearer: Combatant, power: Power, turns: int) -> None:
    """Put on something that lasts. What is done to someone who has acted already counts from the next turn."""
    own = bearer is firing.who
    fresh = bearer.acted and not power.trigger and (not own or power.use == codes.CONDITION)
    added = InForce(power, turns, -1 if own else firing.who.index, firing.margin, fresh)
    durations.put_on(firing.scene, bearer, added)


def turns_of(firing: Firing, power: Power) -> int:
    """0 if it has no clock."""
    turns = modifiers.work_out(firing.scene, firing.who, power.turns, firing.margin)
    return turns if power.turns.fixed else max(1, turns)


def impose(firing: Firing, bearer: Combatant, condition: Power, turns: int) -> None:
    """Put a condition on, for these turns or with 0 for as long as it usually lasts."""
    if condition.lasts:
        turns = turns or turns_of(firing, condition)
        begin(firing, bearer, condition, turns)
        firing.scene.table.tell(
            "condition_for" if turns else "condition", bearer, amount=turns, detail=condition.called
        )
    if not condition.trigger:
        run(Firing(firing.scene, firing.who, bearer, condition.called, firing.margin), condition.win)


def start(scene: PowerHost[C], who: C, power: Power, other: C | None = None, margin: int = 0) -> None:
    """Use a power that takes no action, and pay for it. `other` is whoever set a reaction off."""
    activate(scene, who, power, other, margin)
    pay_for(scene, who, power)


def activate(scene: PowerHost[C], who: C, power: Power, other: C | None = None, margin: int = 0) -> None:
    """As `start`, but unpaid, for an edition that takes the cost first."""
    firing = Firing(scene, who, who if other is None else other, power.called, margin)
    at_once = power.lasts and (power.roll is None or (power.trigger != "" and power.use != codes.REACTION))
    if at_once:
        begin(firing, who, power, turns_of(firing, power))
    if power.tells is None:
        scene.table.tell("activated", who, detail=power.called)
    elif power.tells:
        scene.table.tell(power.tells, who, other)
    fires = not power.trigger or power.use == codes.REACTION
    if (
        fires
        and (power.roll is not None or power.win)
        and fire(firing, power)
        and power.lasts
        and not at_once
    ):
        begin(firing, who, power, turns_of(firing, power))


def trigger(
    scene: PowerHost[C], who: C, hooks: Hooks, moment: str, other: C | None, amount: int, found: int
) -> bool:
    """Fire the powers that wait for this moment, and offer the reactions. Gives whether any was used."""
    used = False
    for power in hooks.triggered:
        if power.trigger != moment or who.is_gone() or (who.out and power.use != codes.CONDITION):
            continue
        if not power.fits(
            found if other is None else found & ~tags.TARGET | modifiers.target_tags(who, other)
        ):
            continue
        if power.use != codes.REACTION:
            margin = amount or who.margin_of(power)
            fire(Firing(scene, who, who if other is None else other, power.called, margin), power)
            used = True
        elif offer_reaction(scene, who, power, other, amount):
            used = True
    return used


def offer_reaction(scene: PowerHost[C], who: C, power: Power, other: C | None, amount: int) -> bool:
    if not is_usable(scene, who, power):
        return False
    if not scene.table.confirm(who, power.asks, scene.can_spare(who, power), other, amount):
        return False
    start(scene, who, power, other, amount)
    return True


def after_damage(firing: Firing, hooks: Hooks, found: int, on_hit: list[Outcome]) -> None:
    """What follows an attack or a power that has dealt damage, whose levels are the firing's margin."""
    scene, who, target, levels = firing.scene, firing.who, firing.target, firing.margin
    if target.in_force:
        durations.end_on(scene, target, codes.HURT)
    run(firing, on_hit)
    trigger(scene, who, hooks, codes.HIT, target, levels, found)
    trigger(scene, target, target.power_hooks, codes.HURT, who, levels, found)


def _damage(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    scene, who = firing.scene, firing.who
    levels = scene.table.sum(firing.label, firing.size(outcome))
    if levels.total <= 0:
        return
    before, found = subject.taken, tags.POWER | modifiers.target_tags(who, subject)
    if subject is not who:
        modifiers.add_damage(scene, who, who.power_hooks, levels, found)
    scene.inflict(who, subject, levels, outcome, found)
    if subject is who or subject.taken == before:
        return
    if firing.triggered:
        durations.end_on(scene, subject, codes.HURT)
    else:
        after_damage(
            Firing(scene, who, subject, firing.label, subject.taken - before),
            who.power_hooks,
            found,
            NO_OUTCOMES,
        )


def _heal(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    healed = firing.scene.heal(subject, max(0, firing.size(outcome)), outcome.harm)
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
    turns = 0 if outcome.turns is None else modifiers.work_out(scene, who, outcome.turns, firing.margin)
    if not subject.out and (outcome.turns is None or turns > 0):
        inner = Firing(scene, who, subject, firing.label, firing.size(outcome))
        impose(inner, subject, scene.setup.power(outcome.name), turns)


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
    if subject.profile.vampire and not subject.out:
        firing.scene.provoke(subject, outcome.name)


def _summon(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    scene = firing.scene
    if len(scene.combatants) >= MOST_COMBATANTS:
        return
    sheet = scene.setup.ready_made(outcome.name)
    number = 1
    while scene.has_had_name(f"{sheet['name']} {number}"):
        number += 1
    placed = {
        "name": f"{sheet['name']} {number}",
        "group": sheet["name"],
        "side": scene.sides[firing.who.side],
    }
    summoned = scene.join(sheet | placed)
    summoned.acted = True
    summoned.pilot = AUTO if firing.who.pilot == AUTO else summoned.pilot


def _handler(firing: Firing, subject: Combatant, outcome: Outcome) -> None:
    firing.scene.run_handler(outcome.name, firing.who, subject, firing.action)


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
    "damage": _damage,
    "heal": _heal,
    "supply": _supply,
    "condition": _condition,
    "ends": _ends,
    "move": _move,
    "fate": _fate,
    "frenzy": _frenzy,
    "summon": _summon,
    "handler": _handler,
}
