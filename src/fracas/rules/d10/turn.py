"""The turn: initiative, declaring slowest first, acting fastest first, and then Celerity."""

from typing import Final

from fracas.engine.choices import Action, number, numeral
from fracas.engine.combatant import EMPTY
from fracas.engine.entries import codes, flags, tags
from fracas.engine.entries.hooks import InForce
from fracas.engine.pool import MOST_DICE
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import durations, hiding, modifiers, restraints
from fracas.engine.scene import Step
from fracas.rules.d10 import (
    actions,
    attack,
    beast,
    blast,
    blood,
    dice,
    haste,
    health,
    offers,
    pools,
    power_flags,
    spending,
    tactics,
    willpower,
)
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.readiness import DEFEND
from fracas.rules.d10.state import Skirmish

CELERITY: Final[Step[Fighter]] = Step("celerity")


def begin(scene: Skirmish) -> None:
    scene.phase = "initiative"
    quick: list[Fighter] = []
    hurried = False
    for who in scene.standing():
        _reset(who)
        if who.urge:
            beast.wear_on(scene, who)
        if who.in_force or who.power_hooks.triggered:
            power_actions.keep_up(scene, who)
            scene.moment(power_flags.TURN_BEGINS, who, None)
        if who.power_hooks.flags & power_flags.EXTRA_ATTACK and not _is_dazed(scene, who):
            who.extra_attack = hurried = True
        if (
            (who.sheet.celerity or who.sheet.werewolf)
            and haste.can_buy(who)
            and not _is_dazed(scene, who)
            and not who.out
        ):
            quick.append(who)
    if scene.has_restraints:
        hiding.notice(scene)
    if quick:
        _quicken(scene, quick)
    scene.order = _order(scene)
    # Only a person delays, and a delay goes by this step. Otherwise it would be an empty one.
    if quick or hurried or scene.table.asking:
        scene.agenda.append(CELERITY)
    scene.schedule_each("act", scene.order)
    if scene.options.declarations:
        scene.phase = "declarations"
        for who in reversed(scene.order):
            if not who.acted and not who.out:
                scene.acting = who
                _declare(scene, who)


def _reset(who: Fighter) -> None:
    who.acted = who.loses_action
    who.loses_action = False
    who.plans = who.fired = EMPTY


def _is_dazed(scene: Skirmish, who: Fighter) -> bool:
    """Whether the whole turn is lost, and not only an action that went on a defence."""
    return who.acted and not scene.defends_with_next_action()


def _quicken(scene: Skirmish, quick: list[Fighter]) -> None:
    table = scene.table
    if table.asking:
        choices = table.ask_together(
            quick, lambda who: offers.celerity(scene, who, spending.celerity(scene, who))
        )
    else:
        choices = [spending.celerity(scene, who) for who in quick]
    for at, who in enumerate(quick):
        if choices[at].item:
            haste.buy(scene, who, number(choices[at].item))


def _order(scene: Skirmish) -> list[Fighter]:
    people = scene.standing()
    if scene.options.initiative_once:
        kept = [who for who in scene.order if not who.out]
        if len(kept) == len(people):
            return kept
    for who in people:
        who.set_rank(_initiative(scene, who))
    return scene.by_rank(people)


def _initiative(scene: Skirmish, who: Fighter) -> int:
    if who.initiative < 0 or not scene.options.initiative_once:
        result = scene.roll_initiative(who)
        who.initiative = max(0, result) * 64 + max(0, min(63, scene.tie_break(who)))
        if who.in_force:
            durations.end_on(scene, who, power_flags.INITIATIVE)
        if result == dice.BOTCH:
            who.acted = True
            who.extra_actions = 0
            who.extra_attack = False
            scene.table.tell("lost_turn", who)
    return who.initiative


def _declare(scene: Skirmish, who: Fighter) -> None:
    action = _choose(scene, who, "declare")
    who.plans = [action]
    if action.extras is not None:
        if action.has_details() and action.has("split"):
            _split(scene, who, action.number("split"))
        if action.target is not None and action.target.side != who.side:
            who.foe = action.target
        blood.boost(scene, who, action)
        _be_noticed(scene, who)
    who.full_defence = action.kind == "full_defence"
    if scene.options.declarations and scene.table.narrating:
        for plan in who.plans:
            what = "declares_on" if plan.target else "declares"
            scene.table.tell_of_many(what, who, plan.target, plan.others or [], 0, plan.kind)


def _be_noticed(scene: Skirmish, who: Fighter) -> None:
    if who.sought or who.power_hooks.flags & flags.BEING_SEEN:
        hiding.notice(scene)


def _choose(scene: Skirmish, who: Fighter, key: str, in_a_split: bool = False) -> Action[Fighter]:
    action = tactics.act(scene, who, key)
    if not scene.table.asking:
        return action
    question = offers.action(scene, who, key, action)
    for offer in question.offers:
        means = who.sheet.find_attack(offer.kind, offer.item)
        offer.has_odds = not in_a_split and (means is None or not means.many)
    action = scene.table.ask(question)
    if action.target is not None and action.target.out and action.kind != "feed":
        action.add("finishing_blow")
    return action


def _split(scene: Skirmish, who: Fighter, count: int) -> None:
    """Several actions share out the smallest of their pools."""
    who.paid_in_split = EMPTY
    plans = who.plans
    while len(plans) < count:
        plans = plans + [_choose(scene, who, "declare_more", True)]
        who.plans = plans
    left = MOST_DICE
    for plan in plans:
        left = min(left, whole_pool(scene, who, plan))
    if left < len(plans):
        plans = plans[: max(1, left)]
    who.dice_used = 0
    who.plans = plans
    for at, plan in enumerate(plans):
        share = scene.table.share(who, max(0, left), len(plans) - at - 1, plan.target, plan.kind)
        plan.add("dice", numeral(share))
        left -= share


def whole_pool(scene: Skirmish, who: Fighter, plan: Action[Fighter]) -> int:
    means = who.sheet.find_attack(plan.kind, plan.item)
    if means is None:
        pool = pools.open_pool(scene, who, "attack", who.sheet.dodge, 0, who.power_hooks, tags.DEFENCE)
    else:
        hooks = attack.hooks_for(scene, who, means, plan)
        found = means.tags | modifiers.target_tags(who, plan.only_target())
        pool = pools.open_pool(scene, who, "attack", means.traits, 0, hooks, found)
    pools.share_out(pool, who, plan)
    return pool.total


def act(scene: Skirmish, who: Fighter) -> None:
    """One of the character's actions. Any others of a split follow at once, each as a step of its own."""
    if who.acted:
        return
    scene.phase = "actions"
    if scene.has_restraints and not restraints.can_act(who):
        who.acted = True
        who.plans = EMPTY if who.defences else [Action(DEFEND)]
        restraints.loses_action(scene, who)
        return
    if not who.plans:
        _declare(scene, who)
        if who.out:
            return
    if len(who.plans) != 1:
        _act_in_split(scene, who)
        return
    plan = who.plans[0]
    if who.power_hooks.action_powers and not who.delayed and _takes_whole_turn(who, plan):
        who.delayed = True
        who.extra_actions = 0
        who.extra_attack = False
        scene.agenda.insert(1, Step("act", who))
        return
    who.acted = True
    if plan.kind != DEFEND:
        who.plans = EMPTY
        if plan.kind == "delay":
            _delay(scene, who)
        else:
            _perform(scene, who, plan)


def _takes_whole_turn(who: Fighter, plan: Action[Fighter]) -> bool:
    """Such a power comes just before the turn's last step, and leaves no extra actions."""
    power = who.power_hooks.action_power(plan.kind)
    return power is not None and power.whole_turn


def _act_in_split(scene: Skirmish, who: Fighter) -> None:
    due = [plan for plan in who.plans if plan.kind != DEFEND]
    who.acted = len(due) < 2
    if due:
        who.plans = [each for each in who.plans if each is not due[0]]
        if not who.acted:
            scene.agenda.append(Step("act", who))
        _perform(scene, who, due[0])


def _delay(scene: Skirmish, who: Fighter) -> None:
    who.acted = False
    who.delayed = True
    names = [step.name for step in scene.agenda]
    scene.agenda.insert(names.index(CELERITY.name) + 1, Step("act", who))
    scene.table.tell("delays", who)


def _perform(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    if not actions.is_possible(scene, who, action):
        if not scene.foes(who):
            return
        share = action.extra("dice")
        action = _choose(scene, who, "declare_again", share != "")
        if share:
            goes_on = action.kind == "wait" or who.attack_in(action) is not None
            action.add("dice", share if goes_on else _end_split(who, number(share)))
    _take(scene, who, action)


def _end_split(who: Fighter, share: int) -> str:
    """Only attacks can follow one another. Gives the dice of this `share` and of the attacks that are given up."""
    left = share + sum([plan.number("dice") for plan in who.plans if plan.kind != DEFEND])
    who.plans = [plan for plan in who.plans if plan.kind == DEFEND]
    who.acted = True
    return numeral(left)


def _take(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """What lasts for an action lasts to the end of a split."""
    in_force = who.in_force
    if scene.has_restraints:
        action = restraints.permitted(scene, who, action)
    willpower.withdraw_if_gone(scene, who, action)
    scene.table.tell_action(who, action)
    may_end = who.power_hooks.has_endings and action.kind != "wait"
    if may_end:
        _stop_concentrating(scene, who)
    actions.carry_out(scene, who, action)
    if in_force and who.acted:
        durations.end_action(scene, who, in_force)
    if may_end:
        _end_with_acting(scene, who, in_force)
    _be_noticed(scene, who)


def _stop_concentrating(scene: Skirmish, who: Fighter) -> None:
    """What they keep on others by doing nothing else ends before the action, which may begin it anew."""
    for each in who.in_force:
        if power_flags.ACTING in each.power.until and codes.RELEASED in each.power.until:
            durations.remove(scene, who, each)
            scene.check_ties()


def _end_with_acting(scene: Skirmish, who: Fighter, before: list[InForce]) -> None:
    for each in before:
        if power_flags.ACTING in each.power.until:
            durations.remove(scene, who, each)


def celerity(scene: Skirmish) -> None:
    """One extra action for each who has any left, and then round again."""
    steps = [
        Step("extra", who)
        for who in scene.order
        if (who.extra_actions > 0 or who.extra_attack) and not who.out
    ]
    if steps:
        scene.agenda.append(CELERITY)
        scene.schedule(steps)


def extra_action(scene: Skirmish, who: Fighter) -> None:
    """The extra attack that a power gives comes after those that were bought."""
    if who.extra_actions:
        scene.phase = "celerity"
        if restraints.can_act(who):
            action = _choose(scene, who, "extra_action")
            who.extra_actions -= 1
            _take(scene, who, action)
        else:
            who.extra_actions -= 1
            restraints.loses_action(scene, who)
    elif who.extra_attack:
        who.extra_attack = False
        if who.has(power_flags.EXTRA_ATTACK) and restraints.can_strike_back(who) and scene.foes(who):
            action = _choose(scene, who, "extra_attack")
            if action.kind != "wait":
                _take(scene, who, action)


def end(scene: Skirmish) -> None:
    if scene.fuses:
        blast.go_off(scene, scene.combatants)
    for who in scene.combatants:
        if who.fire:
            health.burn(scene, who, "fire", who.fire)
        if who.sunlight:
            health.burn(scene, who, "sunlight", who.sunlight)
        who.delayed = who.full_defence = who.extra_attack = False
        who.defences = who.celerity_spent = who.extra_actions = 0
        if who.blood_this_turn:
            blood.renew_limit(who)
        if who.in_force:
            durations.end_on(scene, who, power_flags.TURN_ENDS)


def lose_turn(scene: Skirmish, who: Fighter) -> None:
    """What is left of this turn, and the next as well if they have acted or the fight has yet to open."""
    who.loses_action = who.acted or not scene.order
    who.acted = True
    who.extra_actions = 0
    who.extra_attack = who.full_defence = False
    who.plans = EMPTY
