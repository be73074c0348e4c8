"""What a character may legally do in each step, and why not in another."""

from typing import Final, cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.engine.entries import tags
from fracas.engine.entries.flags import POWERS
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import attacks, restraints, usage
from fracas.rules.larp import movement, payment, power_flags, power_tags, steps
from fracas.rules.larp.beast import FLIGHT, FRENZY
from fracas.rules.larp.bids import POTENCE, Bid
from fracas.rules.larp.fighter import NEWLY_OPENED, Fighter
from fracas.rules.larp.power_timing import is_challenge, is_paid_ahead
from fracas.rules.larp.sheet import BRUISED, NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import (
    CATEGORIES,
    MENTAL,
    NEGATIVES,
    NO_CATEGORY,
    PHYSICAL,
    SOCIAL,
    SPEED,
    STRENGTH,
)
from fracas.rules.larp.weapons import CHARM, CONTEST, POWER, Attack

FISTS: Final = "fists"
SURPRISE_COUNT: Final = 6
NO_TRAITS: Final = "too_few_traits"
ONLY_THREATS: Final = "only_threats"
Extras = dict[str, list[str]]


def declaration(scene: Combat, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    category = steps.category(scene.phase)
    if is_extra_attack(scene, who):
        offers = _attacks(scene, who, PHYSICAL)
    else:
        offers = _physical(scene, who) if category == PHYSICAL else powers(scene, who, category)
    offers.append(Offer("wait"))
    for other in range(len(CATEGORIES)):
        if other != category:
            quick = scene.phase in steps.CELERITY_STEPS
            reason = "not_with_celerity" if quick else steps.STEP_FOR[other]
            offers += [Offer(kind, barred=reason) for kind in steps.kinds(who, other)]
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
    return restraints.restrict(scene, who, question)


def is_extra_attack(scene: Combat, who: Fighter) -> bool:
    """Whether what they are to declare is the attack that closes step 5."""
    return who.has_extra_action and scene.phase == steps.PHYSICAL_ACTIONS


def opening(scene: Combat, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    offers = [offer for offer in _physical(scene, who) if offer.kind not in ("flee", "move", "reload")]
    offers += powers(scene, who, MENTAL) + powers(scene, who, SOCIAL)
    for offer in offers:
        power = who.power_hooks.action_power(offer.kind)
        if not offer.barred and (power is None or is_challenge(power)):
            offer.extras = offer.extras | {"surprise": TOGGLE}
    bar = movement.bar_to_leaving(scene, who)
    question = Question(who, "open", offers + [Offer("fair_escape", barred=bar), Offer("wait")], advice)
    question.main = True
    return restraints.restrict(scene, who, question)


def _physical(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    if who.is_pinned():
        return []
    extras = bid_extras(who, PHYSICAL)
    if who.holder is not None:
        return [Offer("break_free", [cast(Fighter, who.holder)], extras=extras, barred=_bar(who, PHYSICAL))]
    flight: Offer[Fighter] = Offer("flee", extras=extras, barred=bar_to_fleeing(scene, who))
    if who.frenzy == FLIGHT:
        return [flight]
    offers = _attacks(scene, who, PHYSICAL) + _powers(scene, who, PHYSICAL)
    if victims := feedable(scene, who):
        offers.append(Offer("feed", victims))
    if scene.measured and movement.can_move(who):
        offers.append(Offer("move", scene.others(who), extras={"steps": numbers(1, 3), "away": TOGGLE}))
    if who.frenzy == FRENZY and not restraints.must_flee(who):
        return offers
    if who.must_reload:
        offers.append(Offer("reload"))
    return offers + [flight]


def _attacks(scene: Combat, who: Fighter, category: int) -> list[Offer[Fighter]]:
    reachable = [other for other in scene.within_reach(who) if not other.is_crowded()]
    offers: list[Offer[Fighter]] = []
    for attack in who.repertoire().attacks:
        if attack.category == category and who.can_use(attack):
            targets = [other for other in reachable if can_attack(scene, who, attack, other)]
            offer = attack_offer(scene, who, attack, targets)
            offer.extras |= attacks.extras(scene, who, attack.tags | who.own_tags())
            no_target = "needs_hold" if attack.needs_hold else "out_of_reach"
            offer.barred = _bar(who, category, attack.close) or ("" if targets else no_target)
            # A barred offer's extras would be barred for every other weapon of its kind too.
            offer.extras = {} if offer.barred else offer.extras
            offers.append(offer)
    return offers


def _bar(who: Fighter, category: int, close: bool = True) -> str:
    return "" if who.can_bid(category, close) else NO_TRAITS


def bar_to_fleeing(scene: Combat, who: Fighter) -> str:
    if not movement.can_move(who):
        return "cannot_move"
    return "" if who.can_bid(PHYSICAL) or movement.chaser(scene, who) is None else NO_TRAITS


def feedable(scene: Combat, who: Fighter) -> list[Fighter]:
    """Those with blood whom a vampire holds, or whose vein they have opened and can still reach."""
    if not who.sheet.vampire or who.drunk_this_round >= scene.options.blood_a_drink:
        return []
    return [
        other
        for other in scene.others(who)
        if other.blood and (who.holding is other or _has_opened_vein(scene, who, other))
    ]


def _has_opened_vein(scene: Combat, who: Fighter, other: Fighter) -> bool:
    for each in other.in_force:
        if each.power.flags & power_flags.OPEN_VEIN and each.source == who.index:
            return NEWLY_OPENED not in other.used_this_turn and not movement.steps_to_reach(scene, who, other)
    return False


def can_attack(scene: Combat, who: Fighter, attack: Attack, target: Fighter) -> bool:
    if scene.has_restraints and not restraints.can_attack(who, target, attack.tags):
        return False
    if attack.ranged:
        return target.cover != "total"
    if attack.needs_hold and who.holding is not target:
        return False
    needed = movement.steps_to_reach(scene, who, target)
    return not needed or (
        needed < movement.MOST_STEPS and attack.category == PHYSICAL and movement.can_move(who)
    )


def attack_offer(scene: Combat, who: Fighter, attack: Attack, targets: list[Fighter]) -> Offer[Fighter]:
    """It lacks the switches for powers that go with an attack. Only a physical action has steps."""
    extras = bid_extras(who, attack.category)
    if attack.category == PHYSICAL and movement.can_move(who):
        extras["steps"] = numbers(1, movement.MOST_STEPS - 1)
        if attack.ranged:
            extras["away"] = TOGGLE
    if attack.hurts:
        extras["called_shot"] = ["head", "neck", "heart", "limb"]
    if attack.hurts and attacks.can_be_pulled(
        who.power_hooks, attack.tags | attack.harm_tags | who.own_tags()
    ):
        extras["pull_punches"] = TOGGLE
    if attack.fully_automatic:
        extras["fully_automatic"] = TOGGLE
    return Offer(attack.kind, targets, attack.item, extras, attack.spray_targets)


def has_powers(scene: Combat, who: Fighter, category: int) -> bool:
    """Whether they have anything to do in the Mental or the Social step."""
    sheet = who.sheet
    if who.frenzy != NONE:
        return False
    if sheet.social_powers if category == SOCIAL else sheet.mental_powers:
        return True
    repertoire = who.repertoire()
    if category in repertoire.armed_in:
        return True
    for power in repertoire.by_step[category]:
        if usage.is_usable(scene, who, power) and (who.holding is not None or not needs_hold(power)):
            return True
    return False


def needs_hold(power: Power) -> bool:
    return power.when & tags.TARGET_HELD != 0


def powers(scene: Combat, who: Fighter, category: int) -> list[Offer[Fighter]]:
    if not has_powers(scene, who, category):
        return []
    offers: list[Offer[Fighter]] = []
    if not who.power_hooks.flags & POWERS:
        kind = "social_challenge" if category == SOCIAL else "mental_challenge"
        extras = bid_extras(who, category)
        if category == SOCIAL and can_only_threaten(who):
            extras.pop("ability", None)
        offers.append(Offer(kind, scene.others(who), extras=extras, barred=_bar(who, category)))
    return offers + _attacks(scene, who, category) + _powers(scene, who, category)


def _powers(scene: Combat, who: Fighter, category: int) -> list[Offer[Fighter]]:
    offers: list[Offer[Fighter]] = []
    for power in who.repertoire().by_step[category]:
        if usage.is_usable(scene, who, power):
            offer = power_offer(scene, who, power)
            if offer.targets is not None:
                offer.targets = [other for other in offer.targets if can_aim(scene, who, power, other)]
            if payment.spends_blood(power):
                offer.extras.pop(power_actions.SPEND, None)
            offer.barred = bar_to_using(who, power)
            offers.append(offer)
        elif is_paid_ahead(power) and not payment.times_paid(who, power):
            offers.append(Offer(power.offered, barred="blood_step"))
    return offers


def category_bid(who: Fighter, power: Power) -> int:
    return NO_CATEGORY if power.roll is None else who.sheet.challenge(power, power.roll).category


def power_offer(scene: Combat, who: Fighter, power: Power) -> Offer[Fighter]:
    extras = bid_extras(who, category_bid(who, power))
    if not is_challenge(power):
        extras.pop("negative", None)
    return power_actions.offer(scene, who, power, extras)


def bar_to_using(who: Fighter, power: Power) -> str:
    if who.has_extra_action and (power.whole_turn or power.takes is not None):
        return "whole_round"
    return bar_to_rolling(who, power)


def bar_to_rolling(who: Fighter, power: Power) -> str:
    """Why they cannot begin its challenge, if they cannot."""
    if power.roll is None or power.trigger:
        return ""
    challenge = who.sheet.challenge(power, power.roll)
    social = challenge.category == SOCIAL and is_challenge(power)
    if social and who.has(power_flags.NO_SOCIAL_CHALLENGES, challenge.tags):
        return ONLY_THREATS
    return _bar(who, challenge.category, not challenge.distant)


def can_only_threaten(who: Fighter) -> bool:
    return who.has(power_flags.NO_SOCIAL_CHALLENGES, CHARM.tags)


def can_affect(scene: Combat, who: Fighter, power: Power, target: Fighter) -> bool:
    """A power that bids Physical Traits is a physical attack, as far as shapes and conditions go."""
    if not scene.has_restraints or not power.attack_tags:
        return True
    if category_bid(who, power) != PHYSICAL or power.tags & power_tags.FROM_AFAR:
        return True
    return restraints.can_attack(who, target, power.attack_tags | tags.PHYSICAL)


def is_sheltered(who: Fighter, power: Power, target: Fighter) -> bool:
    """Total cover stops a power that is a shot."""
    return (
        power.roll is not None and who.sheet.challenge(power, power.roll).ranged and target.cover == "total"
    )


def can_aim(scene: Combat, who: Fighter, power: Power, target: Fighter) -> bool:
    return power_actions.can_target(scene, who, power, target) and not is_sheltered(who, power, target)


def bid_extras(who: Fighter, category: int) -> Extras:
    extras: Extras = {}
    if category == NO_CATEGORY:
        return extras
    words = list(dict.fromkeys(who.words(category)))
    if category == PHYSICAL and who.can_bid_potence():
        words.append(POTENCE)
    if words:
        extras["trait"] = words
    if category == PHYSICAL and (who.style_rank(tags.STRENGTH) or who.style_rank(power_tags.SPEED)):
        extras["style"] = [STRENGTH, SPEED]
    if category != PHYSICAL and who.sheet.abilities:
        extras["ability"] = list(who.sheet.abilities)
    if can_bid_ignoring_wounds(who, category):
        extras["ignore_wounds"] = TOGGLE
    return extras | {"negative": NEGATIVES[category]}


def can_bid_ignoring_wounds(who: Fighter, category: int) -> bool:
    return category != NO_CATEGORY and can_ignore_wounds(who)


def can_ignore_wounds(who: Fighter) -> bool:
    return who.penalty() >= BRUISED and who.willpower_to_spend() > 0 and not who.out


def defence(scene: Combat, who: Fighter, attackers: list[Bid], advice: Action[Fighter]) -> Question[Fighter]:
    question = Question(who, "defend", _defences(scene, who, attackers), advice, attackers[0].who)
    question.others = [bid.who for bid in attackers[1:]]
    question.routine = len(attackers) == 1 and all(offer.kind != "strike_back" for offer in question.offers)
    return question


def _defences(scene: Combat, who: Fighter, attackers: list[Bid]) -> list[Offer[Fighter]]:
    category = resisted_with(attackers)
    if not can_defend(who, attackers[0]):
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
    full: Offer[Fighter] = Offer("answer", extras=extras, barred="" if can_defend(who, bid) else NO_TRAITS)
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


def defence_tags(attacker: Bid) -> int:
    return attacker.defence_tags(resisted_with([attacker]))


def can_defend(who: Fighter, attacker: Bid) -> bool:
    attack = attacker.attack
    if who.power_hooks.restrained and not restraints.can_defend(who, defence_tags(attacker)):
        return attack is not None and attack.kind == CONTEST and who.can_bid(attack.resisted_with)
    return not who.out and who.can_bid(PHYSICAL if attack is None else attack.resisted_with)


def may_strike_back(scene: Combat, who: Fighter) -> bool:
    free = (who.has_extra_action or not who.acted) and restraints.can_strike_back(who) and not who.is_pinned()
    return free and not who.out and who.holder is None and who.frenzy != FLIGHT and not who.surprised


def replies(scene: Combat, who: Fighter, attackers: list[Bid]) -> list[Attack]:
    found: list[Attack] = []
    for attack in who.repertoire().attacks:
        if (
            attack.hurts
            and not attack.blast
            and attack.category == PHYSICAL
            and who.can_use(attack)
            and who.can_bid(PHYSICAL, attack.close)
        ):
            for bid in attackers:
                if _can_be_answered(bid) and reaches(scene, who, attack, bid.who):
                    found.append(attack)
                    break
    return found


def _can_be_answered(bid: Bid) -> bool:
    attack = bid.attack
    return bid.category == PHYSICAL and attack is not None and attack.kind != POWER and attack.kind != CONTEST


def reaches(scene: Combat, who: Fighter, attack: Attack, target: Fighter) -> bool:
    if scene.has_restraints and not restraints.can_attack(who, target, attack.tags):
        return False
    if attack.needs_hold and who.holding is not target:
        return False
    return target.cover != "total" if attack.ranged else movement.is_within_reach(scene, who, target)


def reply_named(who: Fighter, answer: Action[Fighter]) -> Attack:
    for attack in who.repertoire().attacks:
        if attack.hurts and answer.item in (attack.item, attack.item or FISTS):
            return attack
    raise AssertionError(answer.item)
