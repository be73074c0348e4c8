"""Which power plainly helps, judged from its entry alone. Nothing here changes the scene."""

from typing import Final, TypeVar

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.entries import flags, tags
from fracas.engine.entries import power as codes
from fracas.engine.entries.power import Modifier, Outcome, Power
from fracas.engine.powers import actions, modifiers, outcomes, restraints
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

# What each kind of modifier is worth if it works in its bearer's favour, in the order of `codes.MODIFIERS`.
WORTH: Final = [20, 25, 20, 10, 20, 20, 40, 45, 15, 30, 30, 60, 5, 0, 0, 0, 0]
A_WEAPON: Final = 50
A_TRIGGER: Final = 25
HEALING: Final = 35
HURT_ENOUGH: Final = 50
# An amount that rises and falls in the fight, as wounds do, must have reached this.
LEAST_LIVE_AMOUNT: Final = 3
ANY_CLOSE_ATTACK: Final = tags.ATTACK | tags.PHYSICAL | tags.MANNER & ~tags.RANGED
UNROLLED_DICE: Final = 100


def best_free(scene: PowerHost[C], who: C, planned: int, among: list[Power] | None = None) -> Power | None:
    """The free power to start now, for someone whose attacks this turn could have the `planned` tags."""
    return _best(scene, who, who.profile.free_powers if among is None else among, planned)


def best_with_attack(scene: PowerHost[C], who: C, found: int) -> Power | None:
    return _best(scene, who, who.profile.attack_powers, found)


def _best(scene: PowerHost[C], who: C, powers: list[Power], planned: int) -> Power | None:
    best: Power | None = None
    most = 0
    for power in powers:
        if power.use == codes.REACTION or not outcomes.is_usable(scene, who, power):
            continue
        worth = (
            _worth(scene, who, power, planned) if power.fits(planned) or power.use != codes.WITH_ATTACK else 0
        )
        if worth > most and scene.can_spare(who, power):
            best = power
            most = worth
    return best


def _worth(scene: PowerHost[C], who: C, power: Power, planned: int) -> int:
    """Of a power on oneself."""
    worth = A_WEAPON if power.weapon is not None and planned & tags.CLOSE else 0
    for modifier in power.modifiers:
        if modifier.flags & flags.ANY_RESTRAINT:
            return 0
        attacking = codes.DAMAGE <= modifier.kind <= codes.PIERCES or modifier.when & (
            tags.ATTACK | tags.MANNER
        )
        wanted = modifier.when & (tags.MANNER | tags.ATTACK)
        if not attacking or modifier.when & tags.DEFENCE or (planned and planned & wanted == wanted):
            worth = max(worth, _favour(scene, who, modifier))
    for outcome in power.win:
        if outcome.kind == "heal":
            worth = max(worth, HEALING if who.vigour() <= HURT_ENOUGH else 0)
        elif outcome.kind == "summon" or (power.trigger and not outcome.on_self):
            worth = max(worth, A_TRIGGER)
    return worth


def _favour(scene: PowerHost[C], who: C, modifier: Modifier) -> int:
    """Its worth to its bearer, which is negative if it works against them. `who` is the power's user."""
    kind, amount = modifier.kind, modifier.amount
    if kind >= codes.IGNORES:
        return -WORTH[codes.IMMUNE] if modifier.flags & flags.ANY_RESTRAINT else modifier.flag_worth
    if kind == codes.HARM or kind == codes.IMMUNE:
        return WORTH[kind]
    size = modifiers.work_out(scene, who, amount, 1)
    if (
        kind == codes.TRAIT
        and not amount.fixed
        and amount.rating not in who.profile.power_ratings
        and not amount.of_margin
    ):
        size = size if size >= LEAST_LIVE_AMOUNT else 0
    less_is_better = kind == codes.DIFFICULTY or kind == codes.ATTACKERS_DICE or kind == codes.DAMAGE_TAKEN
    return 0 if not size else WORTH[kind] if (size < 0) == less_is_better else -WORTH[kind]


def best_action(
    scene: PowerHost[C], who: C, target: C, usual_dice: int, powers: list[Power]
) -> Action[C] | None:
    """One of these powers, if it is a better use of the action than an attack with `usual_dice` on the target."""
    for power in powers:
        if not outcomes.is_usable(scene, who, power) or not scene.can_spare(who, power):
            continue
        if power.on_self:
            if _worth(scene, who, power, ANY_CLOSE_ATTACK) >= A_TRIGGER:
                return Action(power.offered)
        elif power.on_ally:
            friend = _friend_to_help(scene, who, power)
            if friend is not None:
                return Action(power.offered, friend)
        elif _is_worth_using_on(scene, who, power, target, usual_dice):
            action = Action(power.offered, target)
            if power.most_targets > 1:
                more = [
                    foe
                    for foe in scene.foes(who)
                    if foe is not target and _is_worth_using_on(scene, who, power, foe, 0)
                ]
                action.others = more[: power.most_targets - 1] or None
            return action
    return None


def _friend_to_help(scene: PowerHost[C], who: C, power: Power) -> C | None:
    for friend in scene.standing():
        if friend.side == who.side and actions.can_target(scene, who, power, friend):
            worth = 0 if friend.has_in_force(power) else _worth(scene, friend, power, ANY_CLOSE_ATTACK)
            if worth >= HEALING:
                return friend
    return None


def _is_worth_using_on(scene: PowerHost[C], who: C, power: Power, target: C, usual_dice: int) -> bool:
    if not actions.can_target(scene, who, power, target):
        return False
    if not restraints.can_attack(who, target, restraints.tags_of(scene, who, power.offered, "")):
        return False
    roll = power.roll
    dice = UNROLLED_DICE if roll is None else _dice(scene, who, roll.pool)
    if roll is not None and dice + 1 < _dice(scene, target, roll.against):
        return False
    found = modifiers.target_tags(who, target)
    fitting = [each for each in power.win if found & each.when == each.when and not found & each.unless]
    for outcome in fitting:
        if not outcome.on_self and (
            outcome.kind == "damage" or outcome.kind == "fate" or outcome.kind == "handler"
        ):
            # What has a price, or does something more, is taken to be worth a few dice.
            return dice + 2 * (len(power.cost) + len(fitting) - 1) >= usual_dice
    return _hampers(scene, who, power, target, fitting)


def _hampers(scene: PowerHost[C], who: C, power: Power, target: C, fitting: list[Outcome]) -> bool:
    """Trading an action for a foe's action gains nothing, unless a friend is there to use the time."""
    brief = len(scene.standing()) - len(scene.foes(who)) > 1
    lasting = [
        scene.setup.power(each.name) for each in fitting if each.kind == "condition" and not each.on_self
    ]
    for each in lasting + ([power] if power.lasts else []):
        outlasts = not each.for_an_action and each.turns.plus != 1
        if (brief or outlasts) and not target.power_hooks.includes(each) and restraints.can_act(target):
            if each.trigger:
                return True
            for modifier in each.modifiers:
                if _favour(scene, who, modifier) < 0:
                    return True
    return False


def _dice(scene: PowerHost[C], who: C, pool: list[str]) -> int:
    return sum([int(part) if part.isdecimal() else modifiers.rating(scene, who, part) for part in pool])
