"""What a character may legally do."""

from typing import Final, cast

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions, restraints, usage
from fracas.engine.powers import attacks as power_attacks
from fracas.rules.d10 import blood, feeding, haste, movement, senses, willpower
from fracas.rules.d10.beast import ROTSCHRECK
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AT_MOST, ILLUSION
from fracas.rules.d10.power_flags import BITING, CLAWS, LAME, NO_TOUCH
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

MOST_ACTIONS: Final = 4
MOST_TARGETS: Final = 10
MOST_MERCY: Final = 6
TOO_CALM: Final = [
    *["flee", "run_from", "walk", "walk_from", "let_go"],
    *["defend", "full_defence", "delay", "aim", "reload", "heal"],
]
Extras = dict[str, list[str]]


def celerity(scene: Skirmish, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    offers: list[Offer[Fighter]] = [Offer(no_haste(who))]
    offers += [Offer("extra_actions", item=str(count)) for count in haste.choices(scene, who)]
    return Question(who, "rage" if who.sheet.werewolf else "celerity", offers, advice)


def no_haste(who: Fighter) -> str:
    return "no_rage" if who.sheet.werewolf else "no_celerity"


def action(scene: Skirmish, who: Fighter, key: str, advice: Action[Fighter]) -> Question[Fighter]:
    """`key` tells a declaration from a further action of a split, a change of plan or an extra one."""
    if key == "extra_attack":
        offers = [offer for offer in attacks(scene, who) if is_extra_attack(who, offer.kind, offer.item)]
        offers.append(Offer("wait"))
    elif key == "declare_more":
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
    return question if key == "declare_more" else restraints.restrict(scene, who, question)


def is_extra_attack(who: Fighter, kind: str, item: str) -> bool:
    """Whether it is one that a power's further limbs can make."""
    return not item and kind in ("strike", "clinch", "hold") and who.holder is None


def _actions(scene: Skirmish, who: Fighter, key: str) -> list[Offer[Fighter]]:
    if who.holder is not None:
        return [
            Offer("break_free", [cast(Fighter, who.holder)], extras=roll_extras(scene, who)),
            *_powers(scene, who, key),
            Offer("wait"),
        ]
    offers = _with_a_hold(who) + attacks(scene, who) + _upkeep(scene, who) + _powers(scene, who, key)
    if who.dropped:
        offers.append(Offer("pick_up"))
    if key == "declare":
        offers += [Offer(kind) for kind in scene.stances() if kind != "delay" or not who.delayed]
    if who.is_prone():
        return offers + [Offer("stand_up"), Offer("wait")]
    if scene.measured:
        offers += [
            Offer(kind, scene.others(who), extras={"yards": numbers(1, movement.speed(scene, who, kind))})
            for kind in movement.moves(who)
        ]
    return offers + ([Offer("flee"), Offer("wait")] if who.can_move() else [Offer("wait")])


def _powers(scene: Skirmish, who: Fighter, key: str) -> list[Offer[Fighter]]:
    return [
        _power_offer(scene, who, power)
        for power in who.power_hooks.action_powers
        if is_open(scene, who, power, key)
    ]


def _power_offer(scene: Skirmish, who: Fighter, power: Power) -> Offer[Fighter]:
    mercy = {AT_MOST: numbers(1, MOST_MERCY)} if power.tags & ILLUSION else {}
    return actions.offer(scene, who, power, roll_extras(scene, who) | mercy)


def is_open(scene: Skirmish, who: Fighter, power: Power, key: str) -> bool:
    """Whether it could take this action. One with a roll never takes a Celerity action."""
    if key == "extra_action" and (power.roll is not None or power.whole_turn):
        return False
    return is_fit_for(who, power) and usage.is_usable(scene, who, power)


def is_fit_for(who: Fighter, power: Power) -> bool:
    """Whether a hold, a fall or a frenzy leaves them able to spend an action on this power."""
    if who.holder is not None and ((power.on_self and power.takes is None) or power.by_touch):
        return False
    if power.by_touch and (who.is_prone() or who.has(NO_TOUCH)):
        return False
    if who.frenzied and power.roll is not None and power.roll.pool:
        return not who.sheet.named_pool(power.roll.pool).tags & (tags.SOCIAL | tags.MENTAL)
    return True


def _with_a_hold(who: Fighter) -> list[Offer[Fighter]]:
    if who.holding is None:
        return []
    held = [cast(Fighter, who.holding)]
    offers: list[Offer[Fighter]] = [Offer("squeeze", held)] if who.clinching else []
    return offers + [Offer("let_go", held)]


def vessels(scene: Skirmish, who: Fighter) -> list[Fighter]:
    """Whom a vampire can feed on: someone held and bitten, latched on to, or lying helpless within a walk."""
    bite = who.sheet.find_attack("bite", "")
    if bite is None or not who.sheet.vampire or who.fed_in == scene.turn:
        return []
    return [
        other
        for other in scene.within_reach(who)
        if (other.out or other is who.latched_on or (other is who.holding and other is who.bitten))
        and movement.can_reach(scene, who, bite, other)
    ]


def attacks(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    people = scene.within_reach(who)
    return [
        attack_offer(scene, who, attack, [other for other in people if can_attack(scene, who, attack, other)])
        for attack in who.sheet.attacks
    ]


def rehearsals(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    """The attacks and powers whose odds can be asked. A hold, a mark or a shape that one needs is assumed."""
    others = scene.others(who)
    clawed = who.has_claws() or source_of_claws(who) is not None
    offers = [
        attack_offer(scene, who, each, others)
        for each in who.sheet.attacks
        if (clawed or not each.claw)
        and (each.needs is None or each.needs in who.sheet.held_powers or who.has_in_hand(each))
    ]
    for offer in actions.rehearsals(scene, who, {}):
        power = who.power_hooks.action_power(offer.kind)
        assert power is not None
        offers.append(_power_offer(scene, who, power))
        if power.when & tags.TARGET_HELD or power.only_under:
            offers[-1].targets = others
    return offers


def source_of_claws(who: Fighter) -> Power | None:
    """A power of their own that would give them claws."""
    for power in who.sheet.held_powers:
        if power.flags & CLAWS and power.lasts and power.on_self:
            return power
    return None


def _within_rate(who: Fighter, offer: Offer[Fighter]) -> bool:
    attack = who.sheet.find_attack(offer.kind, offer.item)
    if attack is None or not attack.gun:
        return True
    earlier = [plan for plan in who.plans if plan.item == attack.item]
    single = attack.kind == "shoot" and all(plan.kind == "shoot" for plan in earlier)
    return not earlier or (single and len(earlier) < attack.rate)


def _upkeep(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    ranged = [
        each for each in who.sheet.attacks if each.ranged and (each.needs is None or who.has_in_hand(each))
    ]
    guns = [attack for attack in ranged if attack.kind == "shoot"]
    offers: list[Offer[Fighter]] = [
        Offer("reload", item=gun.item) for gun in guns if who.loaded[gun.slot] < gun.magazine
    ]
    if scene.can_aim(who) and ranged:
        offers.append(Offer("aim", [other for other in scene.others(who) if not other.running]))
    offers.append(Offer("feed", vessels(scene, who), extras={"blood": numbers(1, feeding.MOST_DRUNK)}))
    if healable := blood.healable(who):
        offers.append(Offer("heal", extras={"levels": numbers(1, healable)} if healable > 1 else {}))
    return offers


def can_attack(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> bool:
    if not who.can_use(attack, scene.options.burst_rounds) or (
        not attack.ranged and not attack.bite and who.is_prone()
    ):
        return False
    if attack.ranged and not senses.can_see(scene, who):
        return False
    if who.fired and who.fired.count(attack.item) >= attack.rate:
        return False
    if scene.has_restraints and not restraints.can_attack(who, target, attack.tags):
        return False
    if attack.bite:
        if who.holding is target:
            return True
        if not target.out and not can_bite_unheld(who, target):
            return False
    elif not attack.plain and (target.out or (attack.disarms and not target.sheet.carried)):
        return False
    return not scene.measured or movement.can_reach(scene, who, attack, target)


def can_bite_unheld(who: Fighter, target: Fighter) -> bool:
    return (who.tackled is target and target.is_prone()) or who.power_hooks.has(BITING)


def attack_offer(scene: Skirmish, who: Fighter, attack: Attack, targets: list[Fighter]) -> Offer[Fighter]:
    extras = (
        roll_extras(scene, who) | scene.attack_extras(attack) | power_attacks.extras(scene, who, attack.tags)
    )
    if attack.armed and attack.needs is None and who.sheet.carried > 1:
        extras["off_hand"] = TOGGLE
    return Offer(attack.kind, targets, attack.item, extras, MOST_TARGETS if attack.many else 1)


def roll_extras(scene: Skirmish, who: Fighter) -> Extras:
    extras: Extras = {"willpower": TOGGLE} if willpower.can_spend(scene, who) else {}
    return extras | {"specialty": who.sheet.specialties} if who.sheet.specialties else extras


def frenzy_allows(who: Fighter, kind: str) -> bool:
    if kind in ("break_free", "stand_up", "wait"):
        return True
    if who.frenzy == ROTSCHRECK:
        return kind == "flee"
    return kind not in TOO_CALM or (kind == "walk" and who.has(LAME))
