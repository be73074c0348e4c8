"""What a character may legally do."""

from typing import Final, cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question
from fracas.engine.entries import codes, flags, tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions, attacks, restraints
from fracas.rules.v5 import blood, pools, power_flags
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import BLAST
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack

MOST_TARGETS: Final = 4
MOST_IN_A_BLAST: Final = 20
CONFINING: Final = power_flags.RAGING | power_flags.NO_LEAVING | power_flags.NO_CLOSING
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
    question.routine = not (who.controller or who).profile.player
    return restraints.restrict(scene, who, question)


def _actions(scene: Conflict, who: Fighter, dormant: list[Power]) -> list[Offer[Fighter]]:
    offers: list[Offer[Fighter]] = []
    powers = actions.offers(scene, who, roll_extras(who))
    if who.holder is not None:
        offers += [Offer("break_free", extras=roll_extras(who)), *powers]
    else:
        if who.holding is not None:
            held = [cast(Fighter, who.holding)]
            biting = attacks.extras(scene, who, tags.BITE | tags.CLOSE) if who.can_bite() else {}
            only_biting = {key: TOGGLE for key in biting if key not in attacks.extras(scene, who, tags.CLOSE)}
            offers.append(Offer("wrestle", held, extras=roll_extras(who) | only_biting))
            offers += [Offer(kind, held) for kind in (["feed", "let_go"] if who.latched else ["let_go"])]
        arena = scene.options.arena
        usable = [
            each
            for each in who.sheet.attacks
            if who.can_use(each)
            or (each.needs is not None and each.needs in dormant and each.item not in who.lost_weapons)
        ]
        targets = scene.others(who)
        offers += [attack_offer(scene, who, each, targets) for each in usable if each.arena == arena]
        offers += powers
        offers += [attack_offer(scene, who, each, targets) for each in usable if each.arena != arena]
        if scene.options.advanced:
            offers += [Offer("all_out_defence"), Offer("manoeuvre")]
            offers.append(Offer("block", scene.foes(who), extras=_action_extras(scene, who)))
        if can_step_out(who):
            offers.append(Offer("step_out"))
        offers.append(Offer("flee", extras=_action_extras(scene, who)))
    offers += [Offer("concede", extras={"whole_side": TOGGLE}), Offer("wait")]
    if who.has(power_flags.QUICK_BLOW) and foe_for_quick_blow(scene, who) is not None:
        for offer in offers:
            if offer.kind != "concede" and not _is_violent(scene, who, offer):
                offer.extras = offer.extras | {"quick_blow": TOGGLE}
    if who.has(CONFINING):
        offers = _confined(scene, who, offers)
    return [offer for offer in offers if not who.frenzied or frenzy_allows(who, offer.kind)]


def can_step_out(who: Fighter) -> bool:
    """Whether they are hidden by something that an attack would end."""
    for each in who.in_force:
        if each.power.flags & flags.BEING_SEEN and codes.ATTACKING in each.power.until:
            return True
    return False


def _is_violent(scene: Conflict, who: Fighter, offer: Offer[Fighter]) -> bool:
    power = who.power_hooks.action_power(offer.kind)
    if power is None:
        return scene.attack_tags(who, offer.kind, offer.item) & tags.PHYSICAL != 0
    return power.by_touch or power.tags & BLAST != 0 or any(each.kind == "damage" for each in power.win)


def foe_for_quick_blow(scene: Conflict, who: Fighter) -> Fighter | None:
    fists = who.sheet.attack("strike", "")
    for foe in scene.foes(who):
        if who.engaged_with(foe) and who.holder is None and can_reply(who, fists, foe):
            return foe
    return None


def _confined(scene: Conflict, who: Fighter, offers: list[Offer[Fighter]]) -> list[Offer[Fighter]]:
    for offer in offers:
        if offer.targets is not None:
            offer.targets = [
                each for each in offer.targets if is_within_bounds(scene, who, offer.kind, offer.item, each)
            ]
    return [
        offer
        for offer in offers
        if offer.targets or is_within_bounds(scene, who, offer.kind, offer.item, None)
    ]


def is_within_bounds(scene: Conflict, who: Fighter, kind: str, item: str, target: Fighter | None) -> bool:
    """For someone who is raging, or is kept from leaving or from closing."""
    if kind == "wait" or kind == "break_free":
        return True
    found = restraints.tags_of(scene, who, kind, item)
    if who.has(power_flags.RAGING) and not restraints.must_flee(who):
        return found & tags.PHYSICAL != 0 and target is not None and target is scene.nearest(who, False)
    if kind == "flee":
        return not who.has(power_flags.NO_LEAVING)
    return not (found & tags.CLOSE and target is not None and who.is_kept_from(target))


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
        if can_be_aimed(attack):
            extras["called_shot"] = ["heart"] * attack.stake + ["neck"] * attack.blade + ["elsewhere"]
            if scene.options.advanced:
                extras["all_out"] = TOGGLE
    return Offer(attack.kind, targets, attack.item, extras, _most_targets(attack))


def _most_targets(attack: Attack) -> int:
    if attack.blast:
        return MOST_IN_A_BLAST
    return 1 if attack.grapple or attack.bite or attack.uses else MOST_TARGETS


def can_be_aimed(attack: Attack) -> bool:
    """Whether it can be a called shot, or all-out."""
    return attack.physical and not (attack.grapple or attack.bite or attack.blast or attack.harmless)


def _action_extras(scene: Conflict, who: Fighter) -> Extras:
    extras = roll_extras(who)
    if scene.options.advanced:
        extras["minor_action"] = TOGGLE
    return extras


def roll_extras(who: Fighter) -> Extras:
    extras: Extras = {}
    if who.can_surge():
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
    question = Question(
        who, "defend" if attack.physical else "resist", offers + [Offer("none")], advice, attacker
    )
    question.routine = len(offers) == 1 and not (who.impaired() and who.can_surge())
    return question


def is_free(who: Fighter) -> bool:
    """Whether they still have an action with which to fight back."""
    if who.acted or who.holder is not None or not restraints.can_strike_back(who):
        return False
    return who.frenzy != "terror" and not who.plans("all_out_defence")


def can_reply(who: Fighter, reply: Attack, attacker: Fighter) -> bool:
    return who.can_use(reply) and restraints.can_attack(who, attacker, reply.tags)


def answers(reply: Attack, attack: Attack, close: bool) -> bool:
    """Whether `reply` can hurt someone who is making `attack`."""
    if attack.blast or reply.blast or reply.difficulty:
        return False
    return reply.arena == attack.arena and (close or reply.ranged or not attack.physical)


def replies(who: Fighter, attacker: Fighter, attack: Attack, close: bool) -> list[Attack]:
    """The ways to fight back: a weapon meant for this distance first."""
    fitting = [
        each
        for each in who.sheet.attacks
        if answers(each, attack, close)
        and can_reply(who, each, attacker)
        and each.plain
        and (each.gun or not close or not each.ranged)
    ]
    return [each for each in fitting if each.melee] + [each for each in fitting if not each.melee]


def reply_name(reply: Attack) -> str:
    return reply.item or ("fists" if reply.physical else reply.kind)


def reply_with(who: Fighter, name: str, attack: Attack, close: bool) -> Attack:
    for reply in who.sheet.attacks:
        if reply_name(reply) == name and reply.plain and answers(reply, attack, close):
            return reply
    raise AssertionError(name)
