"""An attack: the defence that meets it, the contest, and who is hit."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import codes, tags
from fracas.engine.powers import attacks, durations, outcomes, restraints, triggers
from fracas.rules.v5 import blast, blow, defending, dice, offers, tactics
from fracas.rules.v5.contest import contest, test, wind_up
from fracas.rules.v5.effort import PLAIN, Effort, attacking, dodging
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import MISS, PHYSICAL
from fracas.rules.v5.power_flags import ACTING, OUTPACED, OUTPACING, SURPRISED
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack

UNDEFENDED: Final = 1


def resolve(scene: Conflict, who: Fighter, attack: Attack, action: Action[Fighter]) -> None:
    target = action.target
    assert target is not None
    if attack.blast:
        who.has_attacked = True
        blast.resolve(scene, who, attack, action)
    elif action.others is None:
        _exchange(scene, attacking(scene, who, attack, action, target), target)
    else:
        _split(scene, who, attack, action)
    if attack.uses:
        _use_up(scene, who, attack)


def _use_up(scene: Conflict, who: Fighter, attack: Attack) -> None:
    token = f"weapon/{attack.item}"
    who.used_this_scene = who.used_this_scene + [token]
    if who.used_this_scene.count(token) >= attack.uses:
        who.lose_weapon(attack)


def against_self(scene: Conflict, who: Fighter) -> None:
    """They turn their best attack on themselves, and do not defend."""
    attack = who.strongest_attack(PHYSICAL)
    if who.can_use(attack):
        scene.table.tell("turns_on_self", who)
        _against_difficulty(scene, attacking(scene, who, attack, PLAIN, who), who)


def _split(scene: Conflict, who: Fighter, attack: Attack, action: Action[Fighter]) -> None:
    targets = [target for target in action.targets() if not target.out]
    whole = attacking(scene, who, attack, action, targets[0])
    # What depends on the target is added to each share, and not to the pool that is split.
    whole.target = None
    whole.tags &= ~tags.TARGET
    pool = whole.pool(scene, dice.CONTEST)
    whole.shared_effects = pool.effects_felt()
    size = left = pool.total
    reached = targets[:left]
    shares: list[int] = []
    for at, target in enumerate(reached):
        shares.append(scene.table.share(who, left, len(reached) - at - 1, target, attack.kind))
        left -= shares[-1]

    def strike(place: int) -> None:
        foe = targets[place]
        able = not who.out and who.holder is None and restraints.can_strike_back(who)
        if able and place < len(shares) and not foe.out:
            share = attacking(scene, who, attack, action, foe).share_of(whole, pool, size - shares[place])
            _exchange(scene, share, foe)

    scene.table.one_by_one(targets, strike)
    whole.pay(scene)


def _exchange(scene: Conflict, effort: Effort, target: Fighter) -> None:
    who = effort.who
    if target.power_hooks.triggered and not attacks.goes_ahead(scene, who, target, effort.tags):
        who.unseen = False
        return
    if effort.hooks.triggered and not _begins(scene, effort, target):
        return
    if effort.close:
        who.close_with(target)
    who.has_attacked = who.has_attacked or effort.tags & tags.PHYSICAL != 0
    who.foe = target
    if target.foe is None or target.foe.out:
        target.foe = who
    effort.outpaces = effort.hooks.has(OUTPACING, effort.tags)
    if who.unseen and scene.moment(SURPRISED, target, who, 0, effort.tags):
        scene.table.tell("forewarned", target)
        who.unseen = False
    caught = who.unseen or not restraints.can_defend(target, effort.tags)
    caught = caught or (effort.outpaces and not _matches_speed(scene, effort, target))
    who.unseen = False
    defence = None if caught or effort.difficulty else _defence(scene, effort, target)
    if defence is None:
        _against_difficulty(scene, effort, target)
    else:
        _against_defence(scene, effort, defence)
    if effort.outpaces:  # this settled how the whole exchange went, so its Rouse check follows all of it
        effort.pay_for_powers(scene)


def _begins(scene: Conflict, effort: Effort, target: Fighter) -> bool:
    """Fire the attacker's powers that come before the roll. False if the attack then cannot go on."""
    who = effort.who
    state = triggers.trigger(scene, who, effort.hooks, codes.ATTACKING, target, 0, effort.tags)
    if state != triggers.STOPPED and not who.out and not target.is_gone():
        return True
    effort.pay_for_powers(scene)
    return False


def _matches_speed(scene: Conflict, effort: Effort, target: Fighter) -> bool:
    return triggers.trigger(scene, target, target.power_hooks, OUTPACED, effort.who, 0, effort.tags) != 0


def _defence(scene: Conflict, effort: Effort, target: Fighter) -> Effort | None:
    who = effort.who
    attack = effort.attack
    assert attack is not None
    planned = target.declared
    if planned is not None and planned.target is who and planned.others is None and _meets_it(target):
        reply = target.sheet.find_attack(planned.kind, planned.item)
        if (
            reply is not None
            and offers.can_reply(target, reply, who)
            and offers.answers(reply, attack, effort.close)
        ):
            return _fighting_back(scene, target, reply, planned, effort)
    if planned is not None and planned.has("all_out"):
        return None
    choice = tactics.defence(scene, target, who, attack, effort.close)
    if scene.table.asking:
        choice = defending.ask(scene, target, effort, choice)
    if choice.kind == "dodge" or choice.kind == "stand_firm":
        return dodging(target, choice, attack, effort.close)
    if choice.kind == "none":
        return None
    return _fighting_back(
        scene, target, offers.reply_with(target, choice.item, attack, effort.close), choice, effort
    )


def _meets_it(who: Fighter) -> bool:
    """Whether an attack that they declared on their attacker joins the same contest."""
    return offers.is_free(who) and not who.has_edge()


def _fighting_back(
    scene: Conflict, who: Fighter, reply: Attack, action: Action[Fighter], threat: Effort
) -> Effort:
    """One whom the foe's powers stop has spent their action, and dodges."""
    foe = threat.who
    assert threat.attack is not None
    who.acted = True
    stopped = len(foe.power_hooks.triggered) > 0 and not attacks.goes_ahead(scene, who, foe, reply.tags)
    if stopped or (who.power_hooks.triggered and scene.moment(codes.ATTACKING, who, foe, 0, reply.tags)):
        return dodging(who, PLAIN, threat.attack, threat.close)
    if who.in_force:
        who.count_action(reply.kind)
        durations.end_on(scene, who, ACTING)
    if reply.uses:
        _use_up(scene, who, reply)
    who.has_attacked = who.has_attacked or reply.physical
    who.unseen = False
    who.foe = foe
    scene.release(who)
    effort = attacking(scene, who, reply, action, foe)
    if effort.close:
        who.close_to = foe
    scene.table.tell("fights_back_with" if reply.item else "fights_back", who, foe, detail=reply.item)
    return effort


def _against_difficulty(scene: Conflict, effort: Effort, target: Fighter) -> None:
    margin = test(scene, effort, effort.difficulty or UNDEFENDED)
    if effort.won:
        blow.land(scene, effort, target, margin)
    else:
        _miss(scene, effort, target)
    wind_up(scene, effort)


def _against_defence(scene: Conflict, effort: Effort, defence: Effort) -> None:
    if effort.close:
        defence.outnumbered = defending.beset(defence.who, effort.who)
        if defence.attack is not None:
            effort.outnumbered = defending.beset(effort.who, defence.who)
    in_force = defence.who.in_force
    lead = contest(scene, effort, defence)
    if lead > 0:
        blow.land(scene, effort, defence.who, lead)
    elif lead < 0 and defence.attack is not None:
        blow.land(scene, defence, effort.who, -lead)
        if effort.shown & dice.BLANK and effort.attack is not None and effort.attack.on_total_failure:
            _miss(scene, effort, defence.who)
    elif lead < 0 or effort.shown & dice.BLANK or not _tie(scene, effort, defence):
        _miss(scene, effort, defence.who)
    wind_up(scene, effort)
    wind_up(scene, defence)
    if in_force and defence.attack is not None:
        durations.end_action(scene, defence.who, in_force)


def _miss(scene: Conflict, effort: Effort, target: Fighter) -> None:
    scene.table.tell("missed" if effort.traits.physical else "unmoved", effort.who, target)
    attack = effort.attack
    if effort.shown & dice.BLANK and attack is not None and attack.on_total_failure:
        outcomes.run(outcomes.Firing(scene, effort.who, effort.who, attack.item, 1), attack.on_total_failure)


def _tie(scene: Conflict, effort: Effort, defence: Effort) -> bool:
    """Whether anyone was hit."""
    if defence.attack is not None:
        scene.table.tell("tied", effort.who, defence.who)
        effort.won = defence.won = True
        blow.land(scene, effort, defence.who, 1, tied=True)
        blow.land(scene, defence, effort.who, 1, tied=True)
        return True
    if scene.options.dodge_tie == MISS or (effort.attack is not None and effort.attack.grapple):
        defence.won = True
        return False
    effort.won = True
    blow.land(scene, effort, defence.who, scene.options.dodge_tie, tied=True)
    return True
