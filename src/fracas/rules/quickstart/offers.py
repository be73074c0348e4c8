"""What a character may legally do."""

from typing import cast

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.entries.codes import FREE
from fracas.engine.powers import actions, attacks, restraints, usage
from fracas.rules.quickstart import blood
from fracas.rules.quickstart.beast import FLIGHT
from fracas.rules.quickstart.challenges import AREAS
from fracas.rules.quickstart.fighter import DODGE, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import LEVELS, NONE
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import FANGS, FISTS, GRAB, OF_A_HOLD, SHOOT, STRIKE, THROW, Attack


def speed(scene: Night, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    powers = blood.switches(scene, who, who.sheet.speed_powers)
    offers: list[Offer[Fighter]] = [Offer("no_celerity", extras=powers)]
    for level in range(1, who.sheet.celerity + 1):
        if who.can_spend(level) and who.can_use_disciplines():
            offers.append(Offer("celerity", item=LEVELS[level], extras=powers))
    return Question(who, "speed", offers, advice)


def action(scene: Night, who: Fighter, extra: bool, advice: Action[Fighter]) -> Question[Fighter]:
    if who.holder is not None:
        offers = strikes(scene, who, [cast(Fighter, who.holder)], False) + _powers(scene, who, extra)
    elif who.frenzy == FLIGHT or restraints.must_flee(who):
        offers = [Offer("flee")]
    else:
        offers = _free_actions(scene, who, extra)
    offers = [offer for offer in offers if offer.is_open()]
    if not who.frenzied or not offers or advice.kind == "wait":
        offers.append(Offer("wait"))
    question = restraints.restrict(
        scene, who, Question(who, "extra_action" if extra else "act", offers, advice)
    )
    boosts = blood.boosts(scene, who)
    for offer in question.offers:
        offer.extras = offer.extras | boosts
    question.main = True
    return question


def _powers(scene: Night, who: Fighter, extra: bool) -> list[Offer[Fighter]]:
    return actions.offers(scene, who, {}) if who.can_concentrate(extra) else []


def _free_actions(scene: Night, who: Fighter, extra: bool) -> list[Offer[Fighter]]:
    provoker = who.provoker
    others = [provoker] if who.frenzied and provoker is not None and not provoker.out else scene.others(who)
    near = [other for other in others if not who.gap(other)]
    far = [] if extra else [other for other in others if who.gap(other)]
    loose = [other for other in near if other is not who.holding]
    offers = with_a_hold(scene, who) if who.holding in others else []
    offers += strikes(scene, who, near, False) + [_offer(scene, who, GRAB, loose)]
    offers += shots(scene, who, others, False) + _powers(scene, who, extra)
    offers.append(Offer(STRAIGHT_RUN, far))
    if who.frenzied:
        return offers
    offers.append(Offer(RUNNING_DODGE, far))
    if not extra:
        offers.append(Offer(DODGE))
        if who.wounds and who.sheet.vampire and who.can_spend(1):
            offers.append(Offer("heal"))
        if who.hunting != NONE and who.prey is None:
            offers.append(Offer("hunt", extras={"area": list(AREAS)}))
    return offers + [Offer("flee")]


def with_a_hold(scene: Night, who: Fighter) -> list[Offer[Fighter]]:
    if who.holding is None:
        return []
    victim = cast(Fighter, who.holding)
    kinds: list[str] = []
    if who.grabbed_in < scene.turn:
        kinds = ["crush", "bite"] if who.sheet.vampire else ["crush"]
    if who.bitten is victim and who.drained_in < scene.turn:
        kinds.append("drain")
    if not who.frenzied:
        kinds.append("let_go")
    return [
        _offer(scene, who, OF_A_HOLD[kind], [victim]) if kind in OF_A_HOLD else Offer(kind, [victim])
        for kind in kinds
    ]


def rehearsals(scene: Night, who: Fighter) -> list[Offer[Fighter]]:
    others = scene.others(who)
    offers = strikes(scene, who, others, True) + [_offer(scene, who, GRAB, others)]
    return offers + shots(scene, who, others, True) + actions.rehearsals(scene, who, {})


def strikes(scene: Night, who: Fighter, targets: list[Fighter], rehearsing: bool) -> list[Offer[Fighter]]:
    weapons = (
        who.sheet.melee + [FISTS] + _granted(scene, who, STRIKE, rehearsing) + [FANGS] * who.sheet.vampire
    )
    return _offers(scene, who, weapons, targets)


def shots(scene: Night, who: Fighter, targets: list[Fighter], rehearsing: bool) -> list[Offer[Fighter]]:
    weapons = (who.sheet.guns if who.bullets else []) + _granted(scene, who, SHOOT, rehearsing)
    weapons += (who.sheet.thrown if who.missiles else []) + _granted(scene, who, THROW, rehearsing)
    return _offers(scene, who, weapons, targets)


def _granted(scene: Night, who: Fighter, kind: str, rehearsing: bool) -> list[Attack]:
    """The weapons that powers have given, or would on the way. For odds, also those that first take an action."""
    found: list[Attack] = []
    for attack in who.sheet.granted:
        power = attack.needs
        if attack.kind == kind and power is not None:
            startable = (rehearsing or power.use == FREE) and usage.is_usable(scene, who, power)
            if startable or who.wields(attack):
                found.append(attack)
    return found


def _offers(
    scene: Night, who: Fighter, weapons: list[Attack], targets: list[Fighter]
) -> list[Offer[Fighter]]:
    """One for each name."""
    named = {(attack.kind, attack.item): attack for attack in weapons}
    return [_offer(scene, who, attack, targets) for attack in named.values()]


def _offer(scene: Night, who: Fighter, attack: Attack, targets: list[Fighter]) -> Offer[Fighter]:
    return Offer(attack.kind, targets, attack.item, attacks.extras(scene, who, attack.tags))
