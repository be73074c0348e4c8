"""Powers that are chosen: those that take an action, those that take none, and contests called by hand."""

from typing import Final, TypeVar

from fracas.engine.choices import TOGGLE, Action, Offer, numbers
from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.parts import Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import match
from fracas.engine.powers import attacks, durations, modifiers, outcomes, restraints, usage
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

ACTIVATE: Final = "activate"
END: Final = "end_power"
SPEND: Final = "spend"
POWER: Final = "power"
CONTEST: Final = "contest"
CONTEST_POOLS: Final = {"pool": ["pool", "plus"], "against": ["against", "against_plus"]}


def free_powers(scene: PowerHost[C], who: C) -> list[Power]:
    """Those that can be started now."""
    return [power for power in who.power_hooks.free_powers if usage.is_usable(scene, who, power)]


def switches(scene: PowerHost[C], who: C) -> dict[str, list[str]]:
    """The same, as extras for a menu."""
    return {power.offered: TOGGLE for power in free_powers(scene, who)}


def start_named(scene: PowerHost[C], who: C, offered: str) -> None:
    """Start the free power that is offered under this word, unless there is none or it no longer can be."""
    for power in who.power_hooks.free_powers:
        if power.offered == offered and not who.out and usage.is_usable(scene, who, power):
            outcomes.start(scene, who, power)


def endable(who: Combatant) -> list[Power]:
    """What they have put on themselves, and so can let go."""
    held = who.profile.held_powers
    return [
        each.power
        for each in who.in_force
        if each.source < 0 and (each.power in held or codes.DROPPED in each.power.until)
    ]


def end_named(scene: PowerHost[C], who: C, offered: str) -> None:
    for power in endable(who):
        if power.offered == offered:
            durations.take_off(scene, who, power)


def keep_up(scene: PowerHost[C], who: C) -> None:
    """As a turn begins: they pay again for each power that has `upkeep`, or it ends."""
    for each in who.in_force:
        power = each.power
        if power.upkeep:
            advice = scene.can_spare(who, power)
            if scene.can_pay(who, power) and scene.table.confirm(who, "keep_up", advice, detail=power.called):
                scene.pay(who, power)
            else:
                durations.take_off(scene, who, power)


def assume(scene: PowerHost[C], who: C, power: Power) -> None:
    """Put a power of their own in force, unpaid and untold, as for exact odds or as the fight opens."""
    if not who.power_hooks.includes(power):
        margin = 0 if power.amount is None else outcomes.Firing(scene, who, who, "", 0).work_out(power.amount)
        durations.put_on(scene, who, InForce(power, margin=margin))


def assume_named(scene: PowerHost[C], who: C, name: str) -> None:
    """The same for one that a user has named. Raises `FracasError` unless it is theirs and can last."""
    lasting = {each.key: each for each in who.profile.held_powers if each.lasts and each.on_self}
    assume(scene, who, lasting[match(name, lasting, f"scene-long power of {who.profile.name}:")])


def can_target(scene: PowerHost[C], who: C, power: Power, target: C) -> bool:
    in_reach = not power.by_touch or target is who or scene.can_touch(who, target)
    if target.out or not in_reach or not power.fits(modifiers.target_tags(who, target)):
        return False
    return scene.can_affect(who, power, target) and (
        not power.choosy or usage.applies(scene, who, power, target)
    )


def offer(scene: PowerHost[C], who: C, power: Power, extras: dict[str, list[str]]) -> Offer[C]:
    """`extras` are those of a roll, and are left out if it has none."""
    extras = dict(extras) if power.is_rolled else {}
    if (most := usage.most_to_spend(scene, who, power)) > 1:
        extras[SPEND] = numbers(1, most)
    if power.on_self:
        return Offer(power.offered, None, "", extras)
    people = (
        [each for each in scene.standing() if each.side == who.side]
        if power.on_self_or_ally
        else scene.others(who)
    )
    targets = [target for target in people if can_target(scene, who, power, target)]
    return Offer(power.offered, targets, "", extras, power.most_targets)


def offers(scene: PowerHost[C], who: C, extras: dict[str, list[str]]) -> list[Offer[C]]:
    """One for each power that can take the action now."""
    return [
        offer(scene, who, power, extras)
        for power in who.power_hooks.action_powers
        if usage.is_usable(scene, who, power)
    ]


def rehearsals(scene: PowerHost[C], who: C, extras: dict[str, list[str]]) -> list[Offer[C]]:
    """Those whose odds can be asked, whether or not they could be paid for now."""
    return [
        offer(scene, who, power, extras)
        for power in who.power_hooks.action_powers
        if power.is_rolled or not power.on_self
    ]


def is_possible(scene: PowerHost[C], who: C, power: Power, action: Action[C]) -> bool:
    """Whether a power that was declared earlier can still be used."""
    if not usage.is_usable(scene, who, power):
        return False
    return power.on_self if action.target is None else can_target(scene, who, power, action.target)


def carry_out(scene: PowerHost[C], who: C, power: Power, action: Action[C], apart: bool = True) -> None:
    """Use a power that takes the action on each target in turn, and then pay for it once.

    `apart` is false in an edition where rolling against one target can change the next roll.
    """
    targets = action.targets() or [who]
    hooks = who.power_hooks
    amount = who.margin_under(power.during) if power.during else 0
    shared = _roll_for_all(scene, who, power, action, targets)
    if power.most_spent is not None:
        shared.spent = max(1, min(action.number(SPEND), usage.most_to_spend(scene, who, power)))

    if power.takes is not None:
        _begin_to_take_hold(shared, power, max(1, shared.work_out(power.takes)))
    elif len(targets) == 1:
        _use_on_one(shared, power, targets, 0, amount)
    else:
        apart = (
            apart and who not in targets and not hooks.triggered and not attacks.touches_user(power.outcomes)
        )
        attacks.each_target(
            scene, targets, apart, lambda: 0, lambda at: _use_on_one(shared, power, targets, at, amount)
        )
    usage.pay_for(scene, who, power.spending(shared.spent))
    if not power.on_self and not power.on_ally:
        attacks.finish(scene, who, hooks)


def _begin_to_take_hold(firing: outcomes.Firing, power: Power, turns: int) -> None:
    scene, who = firing.scene, firing.who
    waiting = scene.setup.power(power.key + codes.UNDER_WAY)
    durations.put_on(scene, who, InForce(waiting, turns))
    scene.table.tell("under_way", who, amount=turns, detail=power.called)


def _use_on_one(shared: outcomes.Firing, power: Power, targets: list[C], at: int, amount: int) -> int:
    """Gives the place of the next."""
    if not shared.who.out and not targets[at].out:
        firing = outcomes.Firing(shared.scene, shared.who, targets[at], power.called, amount)
        firing.action, firing.place, firing.triggered = shared.action, at, False
        firing.rolled, firing.result, firing.spent = shared.rolled, shared.result, shared.spent
        _use_on(firing, power)
    return at + 1


def _roll_for_all(
    scene: PowerHost[C], who: C, power: Power, action: Action[C], targets: list[C]
) -> outcomes.Firing:
    """It carries the roll or the result that every target shares, if there is one."""
    roll = power.roll
    resisting = targets
    if roll is not None and roll.against_best:
        resisting = (
            [each for each in scene.foes(who) if restraints.perceives(each, who)]
            if power.on_self
            else targets
        )
        resisting = sorted(resisting, key=lambda each: -scene.pool_size(each, roll.against if roll else []))
    shared = outcomes.Firing(scene, who, resisting[0] if resisting else who, power.called, 0)
    shared.action = action
    if roll is not None and roll.against_best:
        shared.result = outcomes.roll_for(shared, roll, power.tags) if resisting else outcomes.UNROLLED
    elif roll is not None and len(targets) > 1 and roll.pool:
        shared.rolled = scene.roll_ahead(who, roll, action, tags.POWER | power.tags)
    return shared


def _use_on(firing: outcomes.Firing, power: Power) -> None:
    scene, who, target = firing.scene, firing.who, firing.target
    found = power.attack_tags
    if found and not attacks.goes_ahead(scene, who, target, found | power.tags):
        return
    if not scene.gets_through(who, power, target):
        return
    usage.mark_tried(who, power, target)
    if power.trigger != "" or outcomes.fire(firing, power):
        take_hold(firing, power)
        scene.has_worked(who, power, target)


def take_hold(firing: outcomes.Firing, power: Power) -> None:
    """Count a power that has worked, and leave its modifiers on its target."""
    target = firing.target
    target.overcome += 1
    if not power.lasts or target.out:
        return
    turns = outcomes.turns_of(firing, power)
    outcomes.begin(firing, target, power, turns)
    if power.tells is None and not power.quiet:
        firing.scene.table.tell(
            "condition_for" if turns else "condition", target, amount=turns, detail=power.called
        )


def contest_offer(scene: PowerHost[C], who: C, traits: list[str]) -> Offer[C]:
    """Each side rolls a trait or a number of dice, and may add a second."""
    values = traits + numbers(1, 20)
    extras = {key: values for keys in CONTEST_POOLS.values() for key in keys}
    offer: Offer[C] = Offer(CONTEST, scene.others(who), extras=extras)
    offer.required = list(CONTEST_POOLS)
    return offer


def contest(scene: PowerHost[C], who: C, action: Action[C]) -> None:
    target = action.only_target()
    roll = Roll(
        {side: [action.extra(key) for key in keys if action.has(key)] for side, keys in CONTEST_POOLS.items()}
    )
    scene.table.tell("contests", who, target)
    result = scene.roll_contest(who, target, roll, outcomes.NO_ACTION, 0)
    if result.won:
        scene.table.tell("contest_won", who, target, result.margin)
    else:
        scene.table.tell("contest_won" if result.margin else "contest_tied", target, who, result.margin)
