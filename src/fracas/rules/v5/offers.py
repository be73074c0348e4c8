"""What a character may legally do."""

from typing import Final, cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions, attacks, restraints
from fracas.rules.v5 import blood, pools
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack

MOST_TARGETS: Final = 4
Extras = dict[str, list[str]]


def declaration(scene: Conflict, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    at_once: Extras = {}
    dormant = actions.free_powers(scene, who)
    if dormant:
        at_once[actions.POWER] = [power.offered for power in dormant]
    if blood.can_mend(scene, who):
        at_once["mend"] = TOGGLE
    if pools.feels_pain(scene, who) and who.can_spend_willpower():
        at_once["ignore_pain"] = TOGGLE
    offers = _actions(scene, who, dormant)
    for offer in offers:
        offer.extras = offer.extras | at_once
    question = Question(who, "declare", offers, advice)
    question.main = True
    return restraints.restrict(scene, who, question)


def second_thoughts(scene: Conflict, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    question = Question(who, "declare_again", _actions(scene, who, []), advice)
    question.main = True
    return restraints.restrict(scene, who, question)


def _actions(scene: Conflict, who: Fighter, dormant: list[Power]) -> list[Offer[Fighter]]:
    offers: list[Offer[Fighter]] = []
    powers = actions.offers(scene, who, roll_extras(who))
    if who.holder is not None:
        offers += [Offer("break_free", extras=roll_extras(who)), *powers]
    else:
        if who.holding is not None:
            held = [cast(Fighter, who.holding)]
            offers.append(Offer("wrestle", held, extras=roll_extras(who)))
            offers += [Offer(kind, held) for kind in (["feed", "let_go"] if who.latched else ["let_go"])]
        arena = scene.options.arena
        usable = [
            each
            for each in who.sheet.attacks
            if who.can_use(each) or (each.needs is not None and each.needs in dormant)
        ]
        targets = scene.others(who)
        offers += [attack_offer(scene, who, each, targets) for each in usable if each.arena == arena]
        offers += powers
        offers += [attack_offer(scene, who, each, targets) for each in usable if each.arena != arena]
        if scene.options.advanced:
            offers += [Offer("all_out_defence"), Offer("manoeuvre")]
            offers.append(Offer("block", scene.foes(who), extras=_action_extras(scene, who)))
        offers.append(Offer("flee", extras=_action_extras(scene, who)))
    offers += [Offer("concede", extras={"whole_side": TOGGLE}), Offer("wait")]
    return [offer for offer in offers if not who.frenzied or frenzy_allows(who, offer.kind)]


def frenzy_allows(who: Fighter, kind: str) -> bool:
    if kind == "break_free" or kind == "wait":
        return True
    if who.frenzy == "terror":
        return kind == "flee"
    return kind not in ("flee", "concede", "all_out_defence", "manoeuvre", "block", "snipe", "let_go")


def attack_offer(scene: Conflict, who: Fighter, attack: Attack, targets: list[Fighter]) -> Offer[Fighter]:
    extras = _action_extras(scene, who)
    extras |= attacks.extras(scene, who, attack.tags)
    if attack.physical:
        if not attack.piercing and not attack.grapple and attacks.can_be_pulled(who.power_hooks, attack.tags):
            extras["pull_punches"] = TOGGLE
        if not attack.grapple and not attack.bite:
            extras["called_shot"] = ["heart"] * attack.stake + ["neck"] * attack.blade + ["elsewhere"]
            if scene.options.advanced:
                extras["all_out"] = TOGGLE
    return Offer(
        attack.kind, targets, attack.item, extras, 1 if attack.grapple or attack.bite else MOST_TARGETS
    )


def _action_extras(scene: Conflict, who: Fighter) -> Extras:
    extras = roll_extras(who)
    if scene.options.advanced:
        extras["minor_action"] = TOGGLE
    return extras


def roll_extras(who: Fighter) -> Extras:
    extras: Extras = {}
    if who.can_rouse():
        extras["surge"] = TOGGLE
    if who.sheet.specialties:
        extras["specialty"] = who.sheet.specialties
    return extras


def defence(
    who: Fighter, attacker: Fighter, attack: Attack, close: bool, advice: Action[Fighter]
) -> Question[Fighter]:
    offers: list[Offer[Fighter]] = [
        Offer("dodge" if attack.physical else "stand_firm", extras=roll_extras(who))
    ]
    if is_free(who):
        for reply in replies(who, attacker, attack, close):
            offers.append(Offer("fight_back", item=reply_name(reply), extras=roll_extras(who)))
    return Question(
        who, "defend" if attack.physical else "resist", offers + [Offer("none")], advice, attacker
    )


def is_free(who: Fighter) -> bool:
    """Whether they still have an action with which to fight back."""
    if who.acted or who.holder is not None or not restraints.can_strike_back(who):
        return False
    return who.frenzy != "terror" and not who.plans("all_out_defence")


def can_reply(who: Fighter, reply: Attack, attacker: Fighter) -> bool:
    return who.can_use(reply) and restraints.can_attack(who, attacker, reply.tags)


def answers(reply: Attack, attack: Attack, close: bool) -> bool:
    """Whether `reply` can hurt someone who is making `attack`."""
    return reply.arena == attack.arena and (close or reply.ranged or not attack.physical)


def replies(who: Fighter, attacker: Fighter, attack: Attack, close: bool) -> list[Attack]:
    """The ways to fight back: a weapon meant for this distance first."""
    fitting = [
        each
        for each in who.sheet.attacks
        if answers(each, attack, close)
        and can_reply(who, each, attacker)
        and is_plain(each)
        and (each.gun or not close or not each.ranged)
    ]
    return [each for each in fitting if each.melee] + [each for each in fitting if not each.melee]


def is_plain(attack: Attack) -> bool:
    """A blow, shot or argument that needs no special moment."""
    return not attack.physical or attack.kind == "strike" or attack.kind == "shoot" or attack.kind == "throw"


def reply_name(reply: Attack) -> str:
    return reply.item or ("fists" if reply.physical else reply.kind)


def reply_with(who: Fighter, name: str, attack: Attack, close: bool) -> Attack:
    for reply in who.sheet.attacks:
        if reply_name(reply) == name and is_plain(reply) and answers(reply, attack, close):
            return reply
    raise AssertionError(name)
