"""What a character may legally do."""

from typing import cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question
from fracas.rules.quickstart import blood
from fracas.rules.quickstart.beast import FLIGHT
from fracas.rules.quickstart.challenges import AREAS
from fracas.rules.quickstart.fighter import DODGE, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.sheet import CLAWS, FANGS, LEVELS, NONE
from fracas.rules.quickstart.state import Night


def speed(who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    instinct = {"hunters_instinct": TOGGLE} if who.sheet.instinct else {}
    offers: list[Offer[Fighter]] = [Offer("no_celerity", extras=instinct)]
    for level in range(1, who.sheet.celerity + 1):
        if who.can_spend(level):
            offers.append(Offer("celerity", item=LEVELS[level], extras=instinct))
    return Question(who, "speed", offers, advice)


def action(scene: Night, who: Fighter, extra: bool, advice: Action[Fighter]) -> Question[Fighter]:
    if who.holder is not None:
        offers = strikes(who, [cast(Fighter, who.holder)])
    elif who.frenzy == FLIGHT:
        offers = [Offer("flee")]
    else:
        offers = _free_actions(scene, who, extra)
    boosts = blood.boosts(who)
    offers = [offer for offer in offers if offer.is_open()]
    if not who.frenzied or not offers or advice.kind == "wait":
        offers.append(Offer("wait"))
    for offer in offers:
        offer.extras = offer.extras | boosts
    question = Question(who, "extra_action" if extra else "act", offers, advice)
    question.main = True
    return question


def _free_actions(scene: Night, who: Fighter, extra: bool) -> list[Offer[Fighter]]:
    provoker = who.provoker
    others = [provoker] if who.frenzied and provoker is not None and not provoker.out else scene.others(who)
    near = [other for other in others if not who.gap(other)]
    far = [] if extra else [other for other in others if who.gap(other)]
    loose = [other for other in near if other is not who.holding]
    offers = with_a_hold(scene, who) if who.holding in others else []
    offers += strikes(who, near) + [Offer("grab", loose)] + shots(who, others)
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
    return [Offer(kind, [victim]) for kind in kinds]


def strikes(who: Fighter, targets: list[Fighter]) -> list[Offer[Fighter]]:
    clawed = who.claws or "claws" in blood.boosts(who)
    weapons = who.sheet.melee + [""] + [CLAWS] * clawed + [FANGS] * who.sheet.vampire
    return [Offer("strike", targets, weapon) for weapon in dict.fromkeys(weapons)]


def shots(who: Fighter, targets: list[Fighter]) -> list[Offer[Fighter]]:
    offers = [Offer("shoot", targets, gun) for gun in who.sheet.guns if who.bullets]
    return offers + [Offer("throw", targets, missile) for missile in who.sheet.thrown if who.missiles]
