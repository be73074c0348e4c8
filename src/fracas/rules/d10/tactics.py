"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.tactics import pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.d10 import blood, movement, offers, readiness
from fracas.rules.d10.beast import ROTSCHRECK
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

TAKE_IT: Final[Action[Fighter]] = Action("none")
DODGE: Final[Action[Fighter]] = Action("dodge")
UNHURRIED: Final[Action[Fighter]] = Action("no_celerity")
EXTRA_ACTIONS: Final[list[Action[Fighter]]] = [
    Action("extra_actions", None, str(count)) for count in range(11)
]
# A group to fire over: at most this many, standing within this many yards of the target.
GROUP: Final = 3
# From here on, the 1s cancel nearly all that more dice would add.
LONG_SHOT: Final = 9


def celerity(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    if scene.foes(who) and not wants_out(scene, who):
        for count in reversed(scene.celerity_choices(who)):
            if spares(who, who.blood - scene.celerity_cost(count), who.sheet.most_blood):
                return EXTRA_ACTIONS[count]
    return UNHURRIED


def act(scene: Skirmish, who: Fighter, key: str) -> Action[Fighter]:
    if key == "declare_more":
        return _further_action(scene, who)
    action = _main_action(scene, who, key == "declare")
    if action.target is not None and key == "declare":
        _boost(scene, who, action)
    return action


def _further_action(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    if who.frenzied:
        return offers.action(scene, who, "declare_more", TAKE_IT).plain_answer()
    return Action("defend")


def _main_action(scene: Skirmish, who: Fighter, declaring: bool) -> Action[Fighter]:
    if who.holder is not None:
        return Action("break_free", cast(Fighter, who.holder))
    if who.prone:
        return Action("stand_up")
    if who.frenzy == ROTSCHRECK if who.frenzied else wants_out(scene, who):
        return Action("flee")
    target = pick_target(scene, who)
    if target is None:
        return Action("wait")
    if declaring and not who.frenzied and plays_for_time(scene, who):
        return Action(scene.stances()[0])
    if who.holding is not None:
        return _press(scene, who, cast(Fighter, who.holding))
    if who.sheet.has_claws and not who.claws and _can_afford(who):
        return Action("grow_claws")
    if quarry_of(scene, who) is target:
        hold = who.sheet.find_attack("hold", "")
        if hold is not None and offers.can_attack(scene, who, hold, target):
            return Action("wait") if target.holder is not None else Action("hold", target)
        return Action("run", target)
    return best_attack(scene, who, target)


def _press(scene: Skirmish, who: Fighter, victim: Fighter) -> Action[Fighter]:
    if quarry_of(scene, who) is victim and not who.frenzied:
        return Action("wait")
    if who.sheet.vampire:
        return Action("bite", victim)
    return Action("squeeze", victim) if who.clinching else best_attack(scene, who, victim)


def best_attack(scene: Skirmish, who: Fighter, target: Fighter) -> Action[Fighter]:
    """Or what has to be done first: closing in, reloading, picking the weapon up."""
    sheet = who.sheet
    if not sheet.preferred:
        sheet.preferred = [_by_promise(scene, who, False), _by_promise(scene, who, True)]
    for attack in sheet.preferred[target.sheet.vampire]:
        if offers.can_attack(scene, who, attack, target):
            action = (
                _shot(scene, who, attack, target)
                if attack.ranged
                else Action(attack.kind, target, attack.item)
            )
            if action is not None:
                return action
        elif (
            attack.kind == "shoot"
            and not who.loaded[attack.slot]
            and attack.reload_turns == 1
            and not who.frenzied
        ):
            return Action("reload", None, attack.item)
        elif attack.armed and attack.item == who.dropped:
            return Action("pick_up")
    return Action("run", target)


def _shot(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> Action[Fighter] | None:
    """None if this way of firing is a waste from here."""
    difficulty = scene.shot_difficulty(who, attack, target)
    if not attack.burst and not attack.automatic:
        too_far = difficulty >= LONG_SHOT and movement.gap(who, target) > movement.range_of(who, attack)
        return None if too_far else Action(attack.kind, target, attack.item)
    if attack.traits.ability_dots and scene.favours_many(difficulty):
        action = _over_a_group(scene, who, attack.item, target)
        if action is not None:
            return action
    if difficulty + scene.mode_difficulty(attack) >= LONG_SHOT:
        return None
    return Action(attack.kind, target, attack.item)


def _over_a_group(scene: Skirmish, who: Fighter, gun: str, target: Fighter) -> Action[Fighter] | None:
    for attack in who.sheet.attacks:
        if attack.many and attack.item == gun and offers.can_attack(scene, who, attack, target):
            action: Action[Fighter] = Action(attack.kind, target, gun)
            action.others = _beside(scene, who, attack, target)
            return action if action.others else None
    return None


def _beside(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> list[Fighter]:
    group: list[Fighter] = []
    for foe in scene.foes(who):
        if (
            foe is not target
            and movement.gap(foe, target) <= GROUP
            and movement.can_reach(scene, who, attack, foe)
        ):
            group.append(foe)
            if len(group) == GROUP - 1:
                break
    return group


def _by_promise(scene: Skirmish, who: Fighter, vampire: bool) -> list[Attack]:
    attacks = [attack for attack in who.sheet.attacks if attack.plain]
    return sorted(attacks, key=lambda attack: -scene.promise(who, attack, vampire))


def _boost(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    if attack is None:
        return
    if blood.can_spend_willpower(scene, who) and spares(who, who.willpower_left - 1, who.sheet.willpower):
        action.add("ignore_wounds" if who.penalty(scene.turn) > 1 else "willpower")
    if not _can_afford(who):
        return
    if not attack.ranged and who.sheet.potence > 1 and scene.can_burn_potence(who):
        action.add("potence")
    elif who.dexterity() < who.sheet.highest:
        action.add("raise_dexterity", "1")
    elif who.stamina() < who.sheet.highest:
        action.add("raise_stamina", "1")


def _can_afford(who: Fighter) -> bool:
    return who.blood_to_spend() > 0 and spares(who, who.blood - 1, who.sheet.most_blood)


def defence(scene: Skirmish, blow: Blow, how: int, successes: int) -> Action[Fighter]:
    """A defence that costs an attack is only for someone in danger, with a fair chance of stopping the blow."""
    who = blow.target
    sheet = who.sheet
    if how > readiness.HELD_ACTION:
        in_danger = sheet.tactics.careful or (who.vigour() <= 60 and not sheet.tactics.reckless)
        if not in_danger or how == readiness.NEXT_TURN:
            return TAKE_IT
    choice = DODGE
    best = _worth(scene, blow, DODGE)
    for kind in scene.defences(blow)[1:]:
        other: Action[Fighter] = Action(kind, None, readiness.blades(who)[0].item if kind == "parry" else "")
        worth = _worth(scene, blow, other)
        if worth > best:
            choice = other
            best = worth
    return choice if how <= readiness.HELD_ACTION or best >= 8 * successes else TAKE_IT


def _worth(scene: Skirmish, blow: Blow, choice: Action[Fighter]) -> int:
    """The successes to expect from a defence, in tenths."""
    pool = scene.defence_pool(blow, choice)
    return max(0, pool.total) * max(0, 10 - pool.difficulty)
