"""What a character may legally do in each step, and why not in another."""

from typing import Final, cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.rules.larp import movement, steps
from fracas.rules.larp.beast import FLIGHT, FRENZY
from fracas.rules.larp.bids import POTENCE, Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import BRUISED, NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import MENTAL, NEGATIVES, PHYSICAL, SOCIAL, SPEED, STRENGTH
from fracas.rules.larp.weapons import Attack

FISTS: Final = "fists"
SURPRISE_COUNT: Final = 6
NO_TRAITS: Final = "too_few_traits"
Extras = dict[str, list[str]]


def declaration(scene: Combat, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    category = steps.category(scene.phase)
    offers = _physical(scene, who) if category == PHYSICAL else powers(scene, who, category)
    offers.append(Offer("wait"))
    for other, kinds in enumerate(steps.KINDS):
        if other != category:
            quick = scene.phase in steps.CELERITY_STEPS
            reason = "not_with_celerity" if quick else steps.STEP_FOR[other]
            offers += [Offer(kind, barred=reason) for kind in kinds]
    three = {"steps": [str(movement.MOST_STEPS)]}
    offers += [
        Offer(kind, extras=three, barred="three_steps") for kind in ("strike", "shoot", "throw", "grapple")
    ]
    offers += [Offer("spend", barred="blood_step"), Offer("heal", barred="blood_step")]
    offers += [
        Offer("talk_down", barred="not_during_combat"),
        Offer("fair_escape", barred=movement.bar_to_leaving(scene, who)),
    ]
    question = Question(who, "declare", offers, advice)
    question.main = True
    return question


def opening(scene: Combat, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    offers = [offer for offer in _physical(scene, who) if offer.kind not in ("flee", "move", "reload")]
    offers += powers(scene, who, MENTAL) + powers(scene, who, SOCIAL)
    for offer in offers:
        if offer.kind != "bonecraft":
            offer.extras = offer.extras | {"surprise": TOGGLE}
    bar = movement.bar_to_leaving(scene, who)
    question = Question(who, "open", offers + [Offer("fair_escape", barred=bar), Offer("wait")], advice)
    question.main = True
    return question


def _physical(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    extras = bid_extras(who, PHYSICAL)
    if who.holder is not None:
        return [Offer("break_free", [cast(Fighter, who.holder)], extras=extras, barred=_bar(who, PHYSICAL))]
    flight: Offer[Fighter] = Offer("flee", extras=extras, barred="" if can_flee(scene, who) else NO_TRAITS)
    if who.frenzy == FLIGHT:
        return [flight]
    reachable = [other for other in scene.within_reach(who) if not other.is_crowded()]
    offers: list[Offer[Fighter]] = []
    for attack in who.sheet.attacks:
        if who.can_use(attack):
            targets = [other for other in reachable if can_attack(scene, who, attack, other)]
            offer = attack_offer(scene, who, attack, targets)
            offer.barred = _bar(who, PHYSICAL, attack.close) or ("" if targets else "out_of_reach")
            offers.append(offer)
    if scene.measured:
        offers.append(Offer("move", scene.others(who), extras={"steps": numbers(1, 3), "away": TOGGLE}))
    if who.frenzy == FRENZY:
        return offers
    if who.must_reload:
        offers.append(Offer("reload"))
    return offers + [flight]


def _bar(who: Fighter, category: int, close: bool = True) -> str:
    return "" if who.can_bid(category, close) else NO_TRAITS


def can_flee(scene: Combat, who: Fighter) -> bool:
    return who.can_bid(PHYSICAL) or movement.chaser(scene, who) is None


def can_attack(scene: Combat, who: Fighter, attack: Attack, target: Fighter) -> bool:
    if attack.ranged:
        return target.cover != "total"
    return movement.steps_to_reach(scene, who, target) < movement.MOST_STEPS


def attack_offer(scene: Combat, who: Fighter, attack: Attack, targets: list[Fighter]) -> Offer[Fighter]:
    extras = bid_extras(who, PHYSICAL) | {"steps": numbers(1, movement.MOST_STEPS - 1)}
    if attack.ranged:
        extras["away"] = TOGGLE
    if attack.hurts:
        extras["called_shot"] = ["head", "neck", "heart", "limb"]
    if attack.unarmed and who.sheet.potence:
        extras["pull_punches"] = TOGGLE
    if attack.fully_automatic:
        extras["fully_automatic"] = TOGGLE
    return Offer(attack.kind, targets, attack.item, extras, attack.spray_targets)


def has_powers(who: Fighter, category: int) -> bool:
    if who.frenzy != NONE:
        return False
    if category == SOCIAL:
        return who.sheet.social_powers
    return who.sheet.mental_powers or who.cauldron or (who.sheet.bonecraft and who.holding is not None)


def powers(scene: Combat, who: Fighter, category: int) -> list[Offer[Fighter]]:
    if not has_powers(who, category):
        return []
    others = scene.others(who)
    extras = bid_extras(who, category)
    bar = _bar(who, category)
    if category == SOCIAL:
        return [Offer("social_challenge", others, extras=extras, barred=bar)]
    offers: list[Offer[Fighter]] = [Offer("mental_challenge", others, extras=extras, barred=bar)]
    if who.cauldron:
        near = [other for other in others if not movement.steps_to_reach(scene, who, other)]
        offers.append(Offer("cauldron_of_blood", near, extras=dict(extras), barred=bar))
    elif who.sheet.cauldron:
        offers.append(Offer("cauldron_of_blood", barred="blood_step"))
    if who.sheet.bonecraft and who.holding is not None:
        offers.append(Offer("bonecraft", [cast(Fighter, who.holding)]))
    return offers


def bid_extras(who: Fighter, category: int) -> Extras:
    extras: Extras = {}
    words = list(dict.fromkeys(who.words(category))) + [POTENCE] * (
        category == PHYSICAL and who.sheet.potence >= 4
    )
    if words:
        extras["trait"] = words
    if category == PHYSICAL and (who.sheet.potence or who.speed() >= 3):
        extras["style"] = [STRENGTH, SPEED]
    if category != PHYSICAL and who.sheet.abilities:
        extras["ability"] = list(who.sheet.abilities)
    if can_ignore_wounds(who):
        extras["ignore_wounds"] = TOGGLE
    return extras | {"negative": NEGATIVES[category]}


def can_ignore_wounds(who: Fighter) -> bool:
    return who.penalty() >= BRUISED and who.willpower_left > 0 and not who.out


def defence(scene: Combat, who: Fighter, attackers: list[Bid], advice: Action[Fighter]) -> Question[Fighter]:
    return Question(who, "defend", _defences(scene, who, attackers), advice, attackers[0].who)


def _defences(scene: Combat, who: Fighter, attackers: list[Bid]) -> list[Offer[Fighter]]:
    category = resisted_with(attackers)
    if not can_defend(who, category):
        return [Offer("relent")]
    extras = bid_extras(who, category)
    if len(attackers) > 1:
        extras["only_against"] = numbers(1, len(attackers) - 1)
    offers: list[Offer[Fighter]] = [Offer("defend", extras=extras)]
    if may_strike_back(scene, who):
        offers += [
            Offer("strike_back", None, reply.item or FISTS, extras)
            for reply in replies(scene, who, attackers)
        ]
    return offers + [Offer("relent")]


def surprise(scene: Combat, who: Fighter, bid: Bid, advice: Action[Fighter]) -> Question[Fighter]:
    """The count stops only for a Trait and an action together."""
    category = resisted_with([bid])
    actions = [offer.item or offer.kind for offer in _defences(scene, who, [bid])]
    extras = {"trait": surprise_traits(who, category), "action": actions}
    full: Offer[Fighter] = Offer(
        "answer", extras=extras, barred="" if can_defend(who, category) else NO_TRAITS
    )
    question = Question(who, "surprise", [Offer("surprised"), full], advice, bid.who)
    question.main = True
    question.seconds = SURPRISE_COUNT
    question.check = lambda action: (
        "half_an_answer"
        if action.kind == "answer" and not (action.has("trait") and action.has("action"))
        else ""
    )
    return question


def surprise_traits(who: Fighter, category: int) -> list[str]:
    return list(dict.fromkeys(who.words(category))) or ["a_trait"]


def resisted_with(attackers: list[Bid]) -> int:
    attack = attackers[0].attack
    return PHYSICAL if attack is None else attack.resisted_with


def can_defend(who: Fighter, category: int) -> bool:
    return not who.out and who.can_bid(category)


def may_strike_back(scene: Combat, who: Fighter) -> bool:
    free = who.has_extra_action or not who.acted
    return free and not who.out and who.holder is None and who.frenzy != FLIGHT and not who.surprised


def use_action(scene: Combat, who: Fighter) -> None:
    who.acted = who.acted or not who.has_extra_action
    who.has_extra_action = False
    who.declared = None


def replies(scene: Combat, who: Fighter, attackers: list[Bid]) -> list[Attack]:
    found: list[Attack] = []
    for attack in who.sheet.attacks:
        if attack.hurts and who.can_use(attack) and who.can_bid(PHYSICAL, attack.close):
            for bid in attackers:
                if bid.category == PHYSICAL and reaches(scene, who, attack, bid.who):
                    found.append(attack)
                    break
    return found


def reaches(scene: Combat, who: Fighter, attack: Attack, target: Fighter) -> bool:
    return target.cover != "total" if attack.ranged else movement.gap(scene, who, target) <= movement.REACH


def reply_named(who: Fighter, answer: Action[Fighter]) -> Attack:
    for attack in who.sheet.attacks:
        if attack.hurts and answer.item in (attack.item, attack.item or FISTS):
            return attack
    raise AssertionError(answer.item)
