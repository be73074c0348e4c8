"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import YES, Action
from fracas.engine.entries import codes, tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers, restraints
from fracas.engine.powers import tactics as power_tactics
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
# The extras of an attack, by what Willpower goes on and then by what blood does.
BOOSTS: Final[list[list[dict[str, str]]]] = [
    [willpower | raised for raised in [{}, {"raise_dexterity": "1"}, {"raise_stamina": "1"}]]
    for willpower in [{}, {"willpower": YES}, {"ignore_wounds": YES}]
]
# A group to fire over: at most this many, standing within this many yards of the target.
GROUP: Final = 3
# From here on, the 1s cancel nearly all that more dice would add.
LONG_SHOT: Final = 9


def celerity(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    if scene.foes(who) and not wants_out(scene, who) and restraints.can_act(who):
        for count in reversed(scene.celerity_choices(who)):
            if spares(who, who.blood - scene.celerity_cost(count), who.sheet.most_blood):
                return EXTRA_ACTIONS[count]
    return UNHURRIED


def act(scene: Skirmish, who: Fighter, key: str) -> Action[Fighter]:
    if key == "declare_more":
        return _further_action(scene, who)
    declaring = key == "declare"
    action = _main_action(scene, who, key, declaring)
    if scene.has_restraints:
        action = restraints.permitted(scene, who, action)
    attack = who.attack_in(action)
    if attack is not None:
        choosing = who.sheet.free_powers or who.sheet.attack_powers
        power = _power_for(scene, who, attack, action, declaring) if choosing else None
        if declaring:
            _boost(scene, who, action, power)
        if power is not None:
            action.add(power.offered)
    return action


def _further_action(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    if who.frenzied:
        return offers.action(scene, who, "declare_more", TAKE_IT).plain_answer()
    return Action("defend")


def _main_action(scene: Skirmish, who: Fighter, key: str, declaring: bool) -> Action[Fighter]:
    if who.holder is not None:
        return Action("break_free", cast(Fighter, who.holder))
    if who.is_prone():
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
    instead = _power_instead(scene, who, target, key) if who.sheet.action_powers else None
    if instead is not None:
        return instead
    if quarry_of(scene, who) is target:
        hold = who.sheet.find_attack("hold", "")
        if hold is not None and offers.can_attack(scene, who, hold, target):
            return Action("wait") if target.holder is not None else Action("hold", target)
        return _close_in(scene, target)
    return best_attack(scene, who, target)


def _power_instead(scene: Skirmish, who: Fighter, target: Fighter, key: str) -> Action[Fighter] | None:
    """None is aimed at someone who is wanted alive."""
    powers = offers.open_powers(scene, who, key)
    if not powers:
        return None
    if quarry_of(scene, who) is target:
        powers = [power for power in powers if power.on_self or power.on_ally]
    usual_dice = _preferred(scene, who, target)[0].traits.dice
    return power_tactics.best_action(scene, who, target, usual_dice, powers)


def _close_in(scene: Skirmish, target: Fighter) -> Action[Fighter]:
    return Action("run", target) if scene.measured else Action("wait")


def _press(scene: Skirmish, who: Fighter, victim: Fighter) -> Action[Fighter]:
    if quarry_of(scene, who) is victim and not who.frenzied:
        return Action("wait")
    if who.sheet.vampire:
        return Action("bite", victim)
    return Action("squeeze", victim) if who.clinching else best_attack(scene, who, victim)


def best_attack(scene: Skirmish, who: Fighter, target: Fighter) -> Action[Fighter]:
    """Or what has to be done first: closing in, reloading, picking the weapon up."""
    for attack in _preferred(scene, who, target):
        if offers.can_attack(scene, who, attack, target):
            action = (
                _shot(scene, who, attack, target)
                if attack.ranged
                else Action(attack.kind, target, attack.item)
            )
            if action is not None:
                return action
        elif attack.needs is not None and not who.has_in_hand(attack):
            continue
        elif (
            attack.kind == "shoot"
            and not who.loaded[attack.slot]
            and attack.reload_turns == 1
            and not who.frenzied
        ):
            return Action("reload", None, attack.item)
        elif attack.armed and attack.item == who.dropped:
            return Action("pick_up")
    return _close_in(scene, target)


def _shot(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter) -> Action[Fighter] | None:
    """None if this way of firing is a waste from here."""
    difficulty = scene.shot_difficulty(who, attack, target)
    if not attack.burst and not attack.automatic:
        too_far = difficulty >= LONG_SHOT and movement.gap(who, target) > movement.range_of(
            scene, who, attack
        )
        return None if too_far else Action(attack.kind, target, attack.item)
    if not attack.traits.unskilled and scene.favours_many(difficulty):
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


def _preferred(scene: Skirmish, who: Fighter, target: Fighter) -> list[Attack]:
    """The plain attacks, best first. They are kept for each kind of target, with claws and without."""
    sheet = who.sheet
    if not sheet.preferred:
        sheet.preferred = [_by_promise(scene, who, case & 1 != 0, case & 2 != 0) for case in range(4)]
    return sheet.preferred[target.sheet.vampire + 2 * who.has_claws()]


def _by_promise(scene: Skirmish, who: Fighter, vampire: bool, claws: bool) -> list[Attack]:
    attacks = [attack for attack in who.sheet.attacks if attack.plain and (claws or not attack.claw)]
    return sorted(attacks, key=lambda attack: -scene.promise(who, attack, vampire))


def _power_for(
    scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], declaring: bool
) -> Power | None:
    """At most one power to put in the action: a free one if that can be done now, or else one for this attack."""
    sheet = who.sheet
    power: Power | None = None
    if declaring and sheet.free_powers:
        if not sheet.worth_starting:
            sheet.worth_starting = [_worth_starting(who, False), _worth_starting(who, True)]
        planned = attack.tags if attack.ranged else power_tactics.ANY_CLOSE_ATTACK
        power = power_tactics.best_among(scene, who, sheet.worth_starting[attack.ranged], planned)
    if power is None and sheet.attack_powers:
        found = attack.tags | modifiers.target_tags(who, action.only_target())
        power = power_tactics.best_with_attack(scene, who, found)
    return power


def _worth_starting(who: Fighter, ranged: bool) -> list[Power]:
    return [power for power in who.sheet.free_powers if _beats_a_dot(who, power, ranged)]


def _beats_a_dot(who: Fighter, power: Power, ranged: bool) -> bool:
    """The same blood would raise an Attribute for the scene, so a bonus for one turn must be more than a die."""
    if not power.price or not power.modifiers or not power.turns.fixed or power.turns.plus != 1:
        return True
    for modifier in power.modifiers:
        if modifier.kind > codes.SUCCESSES:
            return True
        size = modifier.amount.at(who.sheet.power_ratings.get(modifier.amount.rating, 0))
        if size > 1 and not (ranged and modifier.when & tags.STRENGTH):
            return True
    return False


def _boost(scene: Skirmish, who: Fighter, action: Action[Fighter], power: Power | None) -> None:
    """Spend Willpower and blood on an attack, except where its `power` takes them."""
    willpower = 0
    if (
        blood.can_spend_willpower(scene, who)
        and spares(who, who.willpower_left - 1, who.sheet.willpower)
        and (power is None or not blood.willpower_for(power))
    ):
        willpower = 2 if who.penalty(scene.turn) > 1 else 1
    raised = 0
    if (
        (power is None or not power.price)
        and who.blood_to_spend() > 0
        and spares(who, who.blood - 1, who.sheet.most_blood)
    ):
        raised = 1 if who.dexterity() < who.sheet.highest else 2 if who.stamina() < who.sheet.highest else 0
    if willpower or raised:
        action.extras = BOOSTS[willpower][raised]


def can_spare(who: Fighter, power: Power) -> bool:
    willpower = blood.willpower_for(power)
    if willpower and not spares(who, who.willpower_left - willpower, who.sheet.willpower):
        return False
    return not power.price or spares(who, who.blood - power.price, who.sheet.most_blood)


def defence(scene: Skirmish, blow: Blow, how: int, successes: int) -> Action[Fighter]:
    """A defence that costs an attack is only for someone in danger, with a fair chance of stopping the blow."""
    who = blow.target
    sheet = who.sheet
    if how > readiness.HELD_ACTION:
        if how == readiness.NEXT_TURN:
            return TAKE_IT
        if not sheet.tactics.careful and (sheet.tactics.reckless or who.vigour() > 60):
            return TAKE_IT
    choice = DODGE
    best = _worth(scene, blow, DODGE)
    kinds = scene.defences(blow)
    for at in range(1, len(kinds)):
        blade = readiness.first_blade(who) if kinds[at] == "parry" else None
        other: Action[Fighter] = Action(kinds[at], None, "" if blade is None else blade.item)
        worth = _worth(scene, blow, other)
        if worth > best:
            choice = other
            best = worth
    return choice if how <= readiness.HELD_ACTION or best >= 8 * successes else TAKE_IT


def _worth(scene: Skirmish, blow: Blow, choice: Action[Fighter]) -> int:
    """The successes to expect from a defence, in tenths."""
    pool = scene.defence_pool(blow, choice)
    return max(0, pool.total) * max(0, 10 - pool.difficulty) + 10 * pool.automatic
