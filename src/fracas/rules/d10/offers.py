"""What a character may legally do."""

from typing import Final, cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.rules.d10 import blood, movement
from fracas.rules.d10.beast import ROTSCHRECK
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

MOST_ACTIONS: Final = 4
MOST_TARGETS: Final = 10
TOO_CALM: Final = [
    *["flee", "run_from", "walk", "walk_from", "let_go"],
    *["defend", "full_defence", "delay", "aim", "reload", "heal"],
]
Extras = dict[str, list[str]]


def celerity(scene: Skirmish, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    offers: list[Offer[Fighter]] = [Offer("no_celerity")]
    offers += [Offer("extra_actions", item=str(count)) for count in scene.celerity_choices(who)]
    return Question(who, "celerity", offers, advice)


def action(scene: Skirmish, who: Fighter, key: str, advice: Action[Fighter]) -> Question[Fighter]:
    """`key` tells a declaration from a further action of a split, a change of plan or a Celerity action."""
    if key == "declare_more":
        offers = [offer for offer in attacks(scene, who) if _within_rate(who, offer)]
        if not who.frenzied:
            offers.append(Offer("defend"))
        elif not any(offer.is_open() for offer in offers):
            offers.append(Offer("wait"))
    else:
        offers = [
            offer for offer in _actions(scene, who, key) if not who.frenzied or frenzy_allows(who, offer.kind)
        ]
    question = Question(who, key, offers, advice)
    question.main = True
    if key == "declare":
        boosts = blood.boosts(scene, who)
        for offer in question.offers:
            divisible = offer.kind == "defend" or who.sheet.find_attack(offer.kind, offer.item) is not None
            offer.extras = offer.extras | boosts | ({"split": numbers(2, MOST_ACTIONS)} if divisible else {})
        question.check = lambda answer: blood.objection(who, answer)
    return question


def _actions(scene: Skirmish, who: Fighter, key: str) -> list[Offer[Fighter]]:
    if who.holder is not None:
        return [
            Offer("break_free", [cast(Fighter, who.holder)], extras=roll_extras(scene, who)),
            Offer("wait"),
        ]
    offers = _with_a_hold(who) + attacks(scene, who) + _upkeep(scene, who)
    if key == "declare":
        offers += [Offer(kind) for kind in scene.stances() if kind != "delay" or not who.delayed]
    if who.prone:
        return offers + [Offer("stand_up"), Offer("wait")]
    if scene.measured:
        offers += [
            Offer(kind, scene.others(who), extras={"yards": numbers(1, movement.speed(who, kind))})
            for kind in movement.MOVES
        ]
    return offers + [Offer("flee"), Offer("wait")]


def _with_a_hold(who: Fighter) -> list[Offer[Fighter]]:
    if who.holding is None:
        return []
    held = [cast(Fighter, who.holding)]
    offers: list[Offer[Fighter]] = [Offer("squeeze", held)] if who.clinching else []
    return offers + [Offer("let_go", held)]


def vessels(scene: Skirmish, who: Fighter) -> list[Fighter]:
    """Whom a vampire can feed on: someone held and bitten, or lying helpless within a walk."""
    bite = who.sheet.find_attack("bite", "")
    if bite is None or who.fed_in == scene.turn:
        return []
    return [
        other
        for other in scene.within_reach(who)
        if (other.out or (other is who.holding and other is who.bitten))
        and movement.can_reach(scene, who, bite, other)
    ]


def attacks(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    people = scene.within_reach(who)
    return [
        attack_offer(scene, who, attack, [other for other in people if can_attack(scene, who, attack, other)])
        for attack in who.sheet.attacks
    ]


def _within_rate(who: Fighter, offer: Offer[Fighter]) -> bool:
    attack = who.sheet.find_attack(offer.kind, offer.item)
    if attack is None or not attack.gun:
        return True
    earlier = [plan for plan in who.plans if plan.item == attack.item]
    single = attack.kind == "shoot" and all(plan.kind == "shoot" for plan in earlier)
    return not earlier or (single and len(earlier) < attack.rate)


def _upkeep(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    guns = [attack for attack in who.sheet.attacks if attack.kind == "shoot"]
    offers: list[Offer[Fighter]] = [
        Offer("reload", item=gun.item) for gun in guns if who.loaded[gun.slot] < gun.magazine
    ]
    if scene.can_aim(who) and any(attack.ranged for attack in who.sheet.attacks):
        offers.append(Offer("aim", [other for other in scene.others(who) if not other.running]))
    offers.append(Offer("feed", vessels(scene, who), extras={"blood": numbers(1, blood.MOST_DRUNK)}))
    if healable := blood.healable(who):
        offers.append(Offer("heal", extras={"levels": numbers(1, healable)} if healable > 1 else {}))
    possible = {
        "grow_claws": who.sheet.has_claws and not who.claws and who.blood_to_spend() > 0,
        "pick_up": who.dropped != "",
    }
    return offers + [Offer(kind) for kind, able in possible.items() if able]


def can_attack(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> bool:
    if not who.can_use(attack, scene.options.burst_rounds) or (
        who.prone and not attack.ranged and not attack.bite
    ):
        return False
    if who.fired and who.fired.count(attack.item) >= attack.rate:
        return False
    if attack.bite:
        if who.holding is target:
            return True
        if not target.out and not (who.tackled is target and target.prone):
            return False
    elif not attack.plain and (target.out or (attack.kind == "disarm" and not target.sheet.loaded)):
        return False
    return movement.can_reach(scene, who, attack, target)


def attack_offer(scene: Skirmish, who: Fighter, attack: Attack, targets: list[Fighter]) -> Offer[Fighter]:
    extras = roll_extras(scene, who) | scene.attack_extras(attack)
    return Offer(attack.kind, targets, attack.item, extras, MOST_TARGETS if attack.many else 1)


def roll_extras(scene: Skirmish, who: Fighter) -> Extras:
    extras: Extras = {"willpower": TOGGLE} if blood.can_spend_willpower(scene, who) else {}
    return extras | {"specialty": who.sheet.specialties} if who.sheet.specialties else extras


def frenzy_allows(who: Fighter, kind: str) -> bool:
    if kind in ("break_free", "stand_up", "wait"):
        return True
    if who.frenzy == ROTSCHRECK:
        return kind == "flee"
    return kind not in TOO_CALM
