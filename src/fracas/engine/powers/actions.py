"""Powers that are chosen: those that take an action, those that take none, and contests called by hand."""

from typing import Final, TypeVar

from fracas.engine.choices import TOGGLE, Action, Offer, numbers
from fracas.engine.combatant import Combatant
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.power import Power, Roll
from fracas.engine.errors import match
from fracas.engine.powers import attacks, durations, modifiers, outcomes, restraints
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

ACTIVATE: Final = "activate"
POWER: Final = "power"
CONTEST: Final = "contest"
CONTEST_POOLS: Final = {"pool": ["pool", "plus"], "against": ["against", "against_plus"]}


def free_powers(scene: PowerHost[C], who: C) -> list[Power]:
    """Those that can be started now."""
    return [power for power in who.profile.free_powers if outcomes.is_usable(scene, who, power)]


def switches(scene: PowerHost[C], who: C) -> dict[str, list[str]]:
    """The same, as extras for a menu."""
    return {power.offered: TOGGLE for power in free_powers(scene, who)}


def start_named(scene: PowerHost[C], who: C, offered: str) -> None:
    """Start the free power that is offered under this word, unless there is none or it no longer can be."""
    for power in who.profile.free_powers:
        if power.offered == offered and not who.out and outcomes.is_usable(scene, who, power):
            outcomes.start(scene, who, power)


def assume(scene: PowerHost[C], who: C, power: Power) -> None:
    """For exact odds: put a power of their own in force, unpaid and untold."""
    if not who.power_hooks.includes(power):
        durations.put_on(scene, who, InForce(power))


def assume_named(scene: PowerHost[C], who: C, name: str) -> None:
    """The same for one that a user has named. Raises `FracasError` unless it is theirs and can last."""
    lasting = {each.key: each for each in who.profile.held_powers if each.lasts and each.on_self}
    assume(scene, who, lasting[match(name, lasting, f"scene-long power of {who.profile.name}:")])


def can_target(scene: PowerHost[C], who: C, power: Power, target: C) -> bool:
    in_reach = not power.by_touch or target is who or scene.can_touch(who, target)
    return not target.out and in_reach and power.fits(modifiers.target_tags(who, target))


def offer(scene: PowerHost[C], who: C, power: Power, extras: dict[str, list[str]]) -> Offer[C]:
    """`extras` are those of a roll, and are left out if it has none."""
    if power.on_self:
        return Offer(power.offered, None, "", dict(extras) if power.roll is not None else None)
    people = (
        [each for each in scene.standing() if each.side == who.side] if power.on_ally else scene.others(who)
    )
    targets = [target for target in people if can_target(scene, who, power, target)]
    return Offer(
        power.offered, targets, "", dict(extras) if power.roll is not None else None, power.most_targets
    )


def offers(scene: PowerHost[C], who: C, extras: dict[str, list[str]]) -> list[Offer[C]]:
    """One for each power that can take the action now."""
    return [
        offer(scene, who, power, extras)
        for power in who.profile.action_powers
        if outcomes.is_usable(scene, who, power)
    ]


def rehearsals(scene: PowerHost[C], who: C, extras: dict[str, list[str]]) -> list[Offer[C]]:
    """Those whose odds can be asked, whether or not they could be paid for now."""
    return [
        offer(scene, who, power, extras)
        for power in who.profile.action_powers
        if power.roll is not None or not power.on_self
    ]


def is_possible(scene: PowerHost[C], who: C, power: Power, action: Action[C]) -> bool:
    """Whether a power that was declared earlier can still be used."""
    if not outcomes.is_usable(scene, who, power):
        return False
    return power.on_self if action.target is None else can_target(scene, who, power, action.target)


def carry_out(scene: PowerHost[C], who: C, power: Power, action: Action[C], apart: bool = True) -> None:
    """Use a power that takes the action, rolling for each target in turn, and then pay for it once.

    `apart` is false in an edition where rolling against one target can change the next roll.
    """
    targets = action.targets() or [who]
    hooks = who.power_hooks

    def step(at: int) -> int:
        if not who.out and not targets[at].out:
            _use_on(scene, who, power, action, targets[at])
        return at + 1

    apart = (
        apart
        and who not in targets
        and not hooks.triggered
        and not attacks.touches_user(power.win + power.critical + power.loss)
    )
    attacks.each_target(scene, targets, apart, lambda: 0, step)
    outcomes.pay_for(scene, who, power)
    if not power.on_self and not power.on_ally:
        attacks.finish(scene, who, hooks)


def _use_on(scene: PowerHost[C], who: C, power: Power, action: Action[C], target: C) -> None:
    found = restraints.tags_of(scene, who, power.offered, "")
    if found and not attacks.goes_ahead(scene, who, target, found):
        return
    firing = outcomes.Firing(scene, who, target, power.called, 0)
    firing.action = action
    firing.triggered = False
    if outcomes.fire(firing, power):
        take_hold(firing, power)


def take_hold(firing: outcomes.Firing, power: Power) -> None:
    """Count a power that has worked, and leave its modifiers on its target."""
    target = firing.target
    target.overcome += 1
    if not power.lasts or target.out:
        return
    turns = outcomes.turns_of(firing, power)
    outcomes.begin(firing, target, power, turns)
    if power.tells is None:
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
