"""Carrying out what was declared, and the challenge that opens a combat."""

from typing import Final

from fracas.engine.choices import Action, rule_for
from fracas.engine.combatant import FLED
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import hiding, restraints
from fracas.rules.larp import (
    attack,
    blast,
    endings,
    feeding,
    movement,
    offers,
    payment,
    stealth,
    steps,
    tactics,
    weapons,
)
from fracas.rules.larp.bids import THREATENING, Bid, with_extra
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import category_of
from fracas.rules.larp.state import Combat, Rule
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import Attack

CHALLENGES: Final = {
    each.kind: each for each in [weapons.STRUGGLE, weapons.MIND, weapons.CHARM, weapons.FEAT]
} | {"talk_down": weapons.CHARM}


def combat(scene: Combat, people: list[Fighter]) -> None:
    """One person's action, or the attacks of a mob."""
    bids: list[Bid] = []
    defender: Fighter | None = None
    for who in people:
        action = who.declared
        if action is None or who.out:
            continue
        in_force = who.in_force
        if scene.has_restraints and restraints.loses_action(scene, who):
            who.use_action()
        elif not _still_possible(scene, who, action):
            scene.table.tell("thwarted", who)
            who.use_action()
            attack.end_action(scene, who, in_force)
        else:
            who.use_action()
            scene.acting = who
            if len(people) == 1:
                carry_out(scene, who, restraints.permitted(scene, who, action))
                attack.end_action(scene, who, in_force)
            elif action.target is not None:
                defender = action.target
                means = who.repertoire().find_attack(action.kind, action.item)
                assert means is not None
                endings.on_acting(scene, who)
                bids.append(_announce(scene, who, means, action, defender))
    if defender is not None:
        _mob(scene, bids, defender)


def _mob(scene: Combat, bids: list[Bid], defender: Fighter) -> None:
    in_force = [bid.who.in_force for bid in bids]
    if len(bids) > 1:
        scene.table.tell_of_many("mobbed", defender, None, [bid.who for bid in bids], len(bids))
    attack.fight(scene, bids, defender)
    for at, bid in enumerate(bids):
        attack.finish(scene, bid)
        attack.end_action(scene, bid.who, in_force[at])


def _still_possible(scene: Combat, who: Fighter, action: Action[Fighter]) -> bool:
    target = action.target
    if not restraints.allows(scene, who, action):
        return False
    if action.kind == "break_free":
        return who.holder is target
    if (who.holder is not None or who.is_pinned()) and steps.category(scene.phase) == PHYSICAL:
        return False
    if action.kind == "fair_escape":
        return not movement.bar_to_leaving(scene, who)
    if action.kind == "feed":
        return target in offers.feedable(scene, who)
    if action.kind in ("flee", "move") and not movement.can_move(who):
        return False
    means = who.repertoire().find_attack(action.kind, action.item)
    if means is not None:
        return (
            who.can_use(means)
            and target is not None
            and not target.is_gone()
            and offers.can_attack(scene, who, means, target)
        )
    power = who.power_hooks.action_power(action.kind)
    if power is not None:
        sheltered = target is not None and offers.is_sheltered(who, power, target)
        return not sheltered and power_actions.is_possible(scene, who, power, action)
    # An edit of the sheet may have taken away the weapon or the power.
    return (action.kind in CHALLENGES or action.kind in ACTIONS) and (target is None or not target.out)


def attack_tags(who: Fighter, kind: str, item: str) -> int:
    """Those of an action that can harm its target, and otherwise 0."""
    if kind == "feed":
        return weapons.FISTS.tags
    means = who.repertoire().find_attack(kind, item) or CHALLENGES.get(kind)
    return means.tags | tags.ATTACK if means is not None and means.tags & (tags.ATTACK | tags.POWER) else 0


def mobbed_by(who: Fighter) -> Fighter | None:
    """The one target of a declared physical attack. One from hiding stands alone, and so does a blast."""
    action = who.declared
    if action is None or action.others is not None or restraints.is_hidden(who):
        return None
    means = who.repertoire().find_attack(action.kind, action.item)
    return None if means is None or means.blast else action.target


def try_again(scene: Combat, who: Fighter) -> None:
    """A sixth attacker is refused, and may do something else once the others have acted."""
    planned = who.declared
    if planned is None:
        return
    scene.table.tell("crowded_out", who, planned.target)
    action = tactics.declare(scene, who)
    if scene.table.asking:
        action = scene.table.ask(offers.declaration(scene, who, action))
    who.declared = None if action.kind == "wait" else action
    target = mobbed_by(who)
    if target is not None:
        target.set_upon_by += 1
    combat(scene, [who])


def carry_out(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    means = who.repertoire().find_attack(action.kind, action.item)
    power = who.power_hooks.action_power(action.kind)
    if who.in_force:
        action = _begin(scene, who, action)
    if means is not None or action.kind in CHALLENGES:
        means = means or CHALLENGES[action.kind]
        others = blast.caught(scene, who, means, action) if means.blast else action.others
        first = _announce(scene, who, means, action, action.only_target())
        if action.has("surprise"):
            attack.surprise(scene, first, action.only_target())
        else:
            attack.fight(scene, [first], action.only_target())
        if others:
            _spray(scene, first, means, others)
        attack.finish(scene, first)
        return
    scene.table.tell_action(who, action)
    if power is None:
        rule_for(ACTIONS, action.kind)(scene, who, action)
    else:
        _use_power(scene, who, power, action)


def _begin(scene: Combat, who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    """End what lasts only while they hold still or stay hidden. Gives the action, which may now be a surprise."""
    hostile = action.target is not None and restraints.tags_of(scene, who, action.kind, action.item) != 0
    if hostile and restraints.is_hidden(who):
        action = stealth.emerge(scene, who, action)
    endings.on_acting(scene, who)
    return action


def _use_power(scene: Combat, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """Its challenges do not stand apart, since a Trait lost to one target lowers the count against the next."""
    if not power.on_self and not power.on_ally:
        scene.challenged = True
        if who.holding is not action.target and category_of(power) == PHYSICAL:
            scene.release(who)
    attack.ignore_wounds_if_declared(scene, who, action)
    who.round_taken = who.round_taken or power.whole_turn
    if payment.spends_blood(power):
        action = with_extra(action, power_actions.SPEND, str(payment.times_paid(who, power)))
    power_actions.carry_out(scene, who, power, action, False)


def _reload(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    who.must_reload = ""


def _move(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    count = action.number("steps") or movement.MOST_STEPS
    movement.walk(scene, who, action.only_target(), count, action.has("away"))


def _announce(scene: Combat, who: Fighter, means: Attack, action: Action[Fighter], target: Fighter) -> Bid:
    if action.kind == "social_challenge" and offers.can_only_threaten(who):
        action = with_extra(action, "ability", THREATENING)
    if who.holding is not target and means.category == PHYSICAL:
        scene.release(who)
    scene.table.tell_action(who, action)
    attack.ignore_wounds_if_declared(scene, who, action)
    bid = attack.declare(scene, who, means, action, target)
    if action.has("fully_automatic") and movement.is_within_reach(scene, who, target):
        who.must_reload = means.item
    return bid


def _spray(scene: Combat, first: Bid, means: Attack, others: list[Fighter]) -> None:
    action = first.action
    for other in others:
        if first.who.out or other.is_gone():
            continue
        far = [movement.is_far_enough_to_spray(scene, first.who, means, each) for each in action.targets()]
        if not means.blast and not all(far):
            scene.table.tell("too_near_to_spray", first.who, other, means.spray_beyond)
            continue
        bid = Bid(first.who, first.traits, means, action)
        bid.target = other
        bid.chosen = first.chosen
        bid.steps = first.steps
        bid.name([])
        attack.fight(scene, [bid], other)


def _flee(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    who.wielding = ""
    chaser = movement.chaser(scene, who)
    if chaser is None:
        scene.set_fate(who, FLED)
        return
    attack.ignore_wounds_if_declared(scene, who, action)
    bid = Bid(who, weapons.FLIGHT.traits, weapons.FLIGHT, action)
    bid.name([])
    scene.challenged = True
    attack.fight(scene, [bid], chaser)


def open_combat(scene: Combat, who: Fighter) -> None:
    hiding.notice(scene)
    if who.acted or not restraints.can_act(who):
        return
    action = tactics.open_with(scene, who)
    if scene.table.asking:
        action = scene.table.ask(offers.opening(scene, who, action))
    if action.kind != "wait":
        in_force = who.in_force
        who.use_action()
        carry_out(scene, who, action)
        attack.end_action(scene, who, in_force)


ACTIONS: Final[dict[str, Rule]] = {
    "fair_escape": lambda scene, who, action: movement.fair_escape(scene, who),
    "feed": feeding.feed,
    "reload": _reload,
    "move": _move,
    "flee": _flee,
}
