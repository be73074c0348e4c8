"""What a sensible person declares, and how they defend. Nothing here changes the scene."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.powers import restraints
from fracas.engine.powers.actions import SPEND
from fracas.engine.prices.price_list import attacks_on
from fracas.engine.tactics import quarry_of, spares_quarry, wants_out
from fracas.rules.larp import challenge, intentions, movement, moves, offers, payment, spending, steps
from fracas.rules.larp.bids import FROM_HIDING, PLAIN, Bid, with_extra
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.intentions import WAIT
from fracas.rules.larp.power_timing import is_challenge
from fracas.rules.larp.sheet import NONE, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import NEGATIVES, NO_CATEGORY, PHYSICAL
from fracas.rules.larp.weapons import Attack

RELENT: Final[Action[Fighter]] = Action("relent")


def declare(scene: Combat, who: Fighter) -> Action[Fighter]:
    """What they intend, if this is its step. Otherwise they keep the action."""
    category = steps.category(scene.phase)
    repertoire = who.repertoire()
    if category != PHYSICAL and not repertoire.by_step[category] and category not in repertoire.armed_in:
        return WAIT
    action = intentions.of(scene, who)
    if action is WAIT or moves.category_for(who, action) != category:
        return WAIT
    if offers.is_extra_attack(scene, who) and repertoire.find_attack(action.kind, action.item) is None:
        return WAIT
    return restraints.permitted(scene, who, _as_declared(scene, who, action))


def open_with(scene: Combat, who: Fighter) -> Action[Fighter]:
    if wants_out(scene, who):
        return WAIT if movement.bar_to_leaving(scene, who) else Action("fair_escape")
    action = intentions.of(scene, who)
    power = who.power_hooks.action_power(action.kind)
    if action.target is None or action.kind == "move":
        return WAIT
    if who.sheet.surprise and (power is None or is_challenge(power)):
        return restraints.permitted(scene, who, _with_willpower(who, action.add("surprise")))
    return restraints.permitted(scene, who, _as_declared(scene, who, action))


def _as_declared(scene: Combat, who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    """With what goes with the bid, and without what step 1 has settled."""
    power = who.power_hooks.action_power(action.kind)
    if power is not None:
        if payment.spends_blood(power):
            action.take(SPEND)
        return _with_willpower(who, action) if is_challenge(power) else action
    attack = who.repertoire().find_attack(action.kind, action.item)
    if attack is None:
        return (
            _with_willpower(who, action) if action.kind == "flee" or action.kind == "break_free" else action
        )
    if attack.hurts and attack.category == PHYSICAL and action.others is None:
        flaw = _flaw_in(scene, action.only_target(), _expected_reply(scene, who, action.only_target()))
        if flaw:
            action.add("negative", flaw)
    return _with_willpower(who, action)


def _with_willpower(who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    """With their wounds ignored for the bid, if that is worth it and on offer."""
    if not spending.ignores_wounds(who):
        return action
    power = who.power_hooks.action_power(action.kind)
    category = PHYSICAL if power is None else offers.category_bid(who, power)
    return with_extra(action, "ignore_wounds") if offers.can_bid_ignoring_wounds(who, category) else action


def _expected_reply(scene: Combat, who: Fighter, foe: Fighter) -> Attack | None:
    """The weapon in the hand of a foe who is trading blows with them, has not yet acted, and looks fit to go on."""
    if foe.state() >= WOUNDED:
        return None
    if foe.foe is not who or not offers.may_strike_back(scene, foe) or restraints.is_hidden(who):
        return None
    for reply in foe.repertoire().attacks if foe.wielding else []:
        if reply.item == foe.wielding and foe.can_use(reply) and offers.reaches(scene, foe, reply, who):
            return reply
    return None


def _flaw_in(scene: Combat, foe: Fighter, weapon: Attack | None) -> str:
    """A Negative Trait that anyone can see in the weapon. Nobody guesses at a person's."""
    if weapon is not None:
        for word in weapon.negatives:
            if word in NEGATIVES[PHYSICAL] and challenge.weapon_has(scene, foe, weapon, word):
                return word
    return ""


def react(scene: Combat, who: Fighter, bid: Bid) -> Action[Fighter]:
    """The count runs out only where the encounter says that the attacker has surprise, or they were hidden."""
    category = offers.resisted_with([bid])
    if (
        bid.who.sheet.surprise
        or bid.action.extra("surprise") == FROM_HIDING
        or not offers.can_defend(who, bid)
    ):
        return Action("surprised")
    reply = defence(scene, who, [bid])
    answer: Action[Fighter] = Action("answer")
    return answer.add("trait", offers.surprise_traits(who, category)[0]).add(
        "action", reply.item or reply.kind
    )


def defence(scene: Combat, who: Fighter, attackers: list[Bid]) -> Action[Fighter]:
    """Striking back brings a weapon's Traits to the defence, so they do unless the action is wanted for more."""
    first = attackers[0]
    if not offers.can_defend(who, first):
        return RELENT
    category = offers.resisted_with(attackers)
    if category == NO_CATEGORY:
        return PLAIN
    reply = _reply(scene, who, attackers) if offers.may_strike_back(scene, who) else None
    action = PLAIN if reply is None else Action("strike_back", None, reply.item or offers.FISTS)
    flaw = _flaw_in(scene, first.who, first.attack) if category == PHYSICAL else ""
    return _with_willpower(who, with_extra(action, "negative", flaw) if flaw else action)


def _reply(scene: Combat, who: Fighter, attackers: list[Bid]) -> Attack | None:
    """The best of their attacks that could answer. A quarry is spared."""
    replies = offers.replies(scene, who, attackers)
    if not replies or _has_better_to_do(scene, who):
        return None
    quarry = quarry_of(scene, who) if who.frenzy == NONE else None
    wanted = quarry if quarry is not None and any(bid.who is quarry for bid in attackers) else None
    for each in attacks_on(scene, who, who.power_hooks, attackers[0].who):
        move = each.move
        if move.spread == 1 and (wanted is None or spares_quarry(wanted, move)):
            for reply in replies:
                if reply.kind == move.kind and reply.item == move.item and moves.can_risk(who, reply):
                    return reply
    return None


def _has_better_to_do(scene: Combat, who: Fighter) -> bool:
    """Whether the action is for a power, a hold, feeding or flight, in this round."""
    if intentions.paid_attack_power(who) is not None or intentions.keeps_up(scene, who):
        return True
    if not scene.turn:
        return False
    planned = who.declared or intentions.of(scene, who)
    if planned.kind == "wait" or planned.kind == "move" or planned.kind == "reload":
        return False
    attack = who.repertoire().find_attack(planned.kind, planned.item)
    return attack is None or not attack.hurts or planned.others is not None
