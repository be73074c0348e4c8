"""What conditions forbid. A ruleset passes its advice and its menus through these, and asks before each action."""

from typing import Final, TypeVar

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.combatant import Combatant
from fracas.engine.entries import flags, tags
from fracas.engine.powers import durations
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

WAIT: Final = "wait"
WAYS_OUT: Final = ["flee", "fair_escape", "concede", "break_free", "stand_up", WAIT]


def can_act(who: Combatant) -> bool:
    return not who.power_hooks.flags & flags.ACTIONS


def must_flee(who: Combatant) -> bool:
    return who.power_hooks.flags & flags.STAYING != 0


def is_driven_off(scene: PowerHost[C], who: C, side: int) -> bool:
    """Whether a power of that side's makes them leave. Nobody of that side then gives chase."""
    for each in who.in_force:
        if (
            each.power.flags & flags.STAYING
            and each.source >= 0
            and scene.combatants[each.source].side == side
        ):
            return True
    return False


def can_defend(who: Combatant, found: int = 0) -> bool:
    return not who.power_hooks.has(flags.DEFENCES, found)


def can_strike_back(who: Combatant) -> bool:
    return not who.power_hooks.flags & (flags.ACTIONS | flags.STAYING)


def loses_action(scene: PowerHost[C], who: C) -> bool:
    """As an action falls due: whether it is lost. If so, that is told, and counts as having taken it."""
    if can_act(who):
        return False
    scene.table.tell("cannot_act", who)
    durations.end_action(scene, who, who.in_force)
    return True


def is_hidden(who: Combatant) -> bool:
    return who.power_hooks.flags & flags.BEING_SEEN != 0


def perceives(who: Combatant, other: Combatant) -> bool:
    """The hidden are perceived by their own side, by one who has hold of them, and by whoever has found them."""
    if who is other:
        return True
    if who.power_hooks.flags & flags.SEEING:
        return False
    if not is_hidden(other) or other.out or who.side == other.side or who.holding is other:
        return True
    for each in other.in_force:
        if each.power.flags & flags.HIDING_FROM_SOURCE and each.source == who.index:
            return True
    return False


def can_attack(who: Combatant, target: Combatant, found: int) -> bool:
    """Whether no condition on either stands in the way of an attack with these tags."""
    own, theirs = who.power_hooks, target.power_hooks
    if not own.restrained and not theirs.restrained:
        return True
    if own.has(flags.ATTACKS, found) or theirs.has(flags.BEING_TARGETED, found):
        return False
    if not perceives(who, target):
        return False
    if (own.flags ^ theirs.flags) & flags.BODY and found & tags.PHYSICAL:
        return (own.flags | theirs.flags) & flags.BOTH_WORLDS != 0
    apart = own.has(flags.CLOSE_COMBAT, found) or theirs.has(flags.CLOSE_COMBAT, found)
    if found & tags.CLOSE and apart and not own.flags & flags.REACH:
        return False
    return not (own.has(flags.ATTACKING_SOURCE, found) and _is_barred_from(who, target))


def _is_barred_from(who: Combatant, target: Combatant) -> bool:
    """With no source, such a condition bars attacks on everyone."""
    for each in who.in_force:
        for modifier in each.power.modifiers:
            if modifier.flags & flags.ATTACKING_SOURCE and (each.source < 0 or each.source == target.index):
                return True
    return False


def tags_of(scene: PowerHost[C], who: C, kind: str, item: str) -> int:
    """Those of any action that can harm its target, and otherwise 0."""
    power = who.power_hooks.action_power(kind)
    return scene.attack_tags(who, kind, item) if power is None else power.attack_tags


def _allows_kind(who: Combatant, kind: str) -> bool:
    return can_strike_back(who) or kind == WAIT or (can_act(who) and kind in WAYS_OUT)


def allows(scene: PowerHost[C], who: C, action: Action[C]) -> bool:
    """Whether an action can be taken, at least against its first target."""
    if not scene.has_restraints:
        return True
    if not _allows_kind(who, action.kind):
        return False
    target = action.target
    if target is None or not (who.power_hooks.restrained or target.power_hooks.restrained):
        return True
    return _can_aim(who, target, tags_of(scene, who, action.kind, action.item))


def _can_aim(who: Combatant, target: Combatant, found: int) -> bool:
    return can_attack(who, target, found) if found else perceives(who, target)


def permitted(scene: PowerHost[C], who: C, action: Action[C]) -> Action[C]:
    """The action, less any targets whom it may not have. If nothing is left of it, waiting."""
    if not scene.has_restraints:
        return action
    if not allows(scene, who, action):
        return Action(WAIT)
    if action.others is None:
        return action
    found = tags_of(scene, who, action.kind, action.item)
    fewer = Action(action.kind, action.target, action.item)
    fewer.others = [other for other in action.others if _can_aim(who, other, found)] or None
    fewer.extras = action.extras
    return fewer


def restrict(scene: PowerHost[C], who: C, question: Question[C]) -> Question[C]:
    """Cut a menu of actions down to what is permitted. Its advice must have been through `permitted`."""
    if not scene.has_restraints:
        return question
    offers = [offer for offer in question.offers if _allows_kind(who, offer.kind)]
    for offer in offers:
        found = tags_of(scene, who, offer.kind, offer.item)
        if offer.targets is not None:
            offer.targets = [target for target in offer.targets if _can_aim(who, target, found)]
    offers = [offer for offer in offers if offer.is_open()]
    others = [offer for offer in offers if offer.kind != WAIT]
    if not can_act(who):
        offers = [Offer(WAIT)]
    elif question.advice.kind != WAIT:
        offers = others if must_flee(who) else offers
    elif len(others) == len(offers):
        offers.append(Offer(WAIT))
    question.offers = offers
    return question
