"""Which power plainly helps, judged from its entry alone. Nothing here changes the scene."""

from typing import Final, TypeVar

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, flags, tags
from fracas.engine.entries.parts import Modifier, Outcome
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions, modifiers, restraints, usage
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

# What each kind of modifier is worth if it works in its bearer's favour, in the order of `codes.MODIFIERS`.
WORTH: Final = [20, 25, 20, 10, 0, 20, 20, 30, 40, 45, 15, 30, 30, 15, 0, 15, 60, 5, 15, 0, 0, 0]
A_WEAPON: Final = 50
A_TRIGGER: Final = 25
HEALING: Final = 35
HURT_ENOUGH: Final = 50
# An amount that rises and falls in the fight, as wounds do, must have reached this.
LEAST_LIVE_AMOUNT: Final = 3
A_WARD: Final = 70
BODY: Final = tags.STRENGTH | tags.DEXTERITY | tags.STAMINA
ANY_CLOSE_ATTACK: Final = tags.ATTACK | tags.PHYSICAL | tags.MANNER & ~tags.RANGED
UNROLLED_DICE: Final = 100


def best_free(scene: PowerHost[C], who: C, planned: int) -> Power | None:
    """The free power to start now, for someone whose attacks this turn could have the `planned` tags."""
    return best_among(scene, who, who.power_hooks.free_powers, planned)


def best_with_attack(scene: PowerHost[C], who: C, found: int) -> Power | None:
    return best_among(scene, who, who.power_hooks.attack_powers, found)


def best_among(scene: PowerHost[C], who: C, powers: list[Power], planned: int) -> Power | None:
    """The one that helps most and can be spared, of some that are free or go with an attack."""
    best: Power | None = None
    most = 0
    for power in powers:
        if (
            power.use == codes.REACTION
            or not scene.can_spare(who, power)
            or not usage.is_usable(scene, who, power)
        ):
            continue
        worth = (
            _worth(scene, who, power, planned) if power.fits(planned) or power.use != codes.WITH_ATTACK else 0
        )
        if worth > most:
            best = power
            most = worth
    return best


def _worth(scene: PowerHost[C], who: C, power: Power, planned: int) -> int:
    """Of a power on oneself. One with any drawback does not plainly help."""
    if power.is_tied or (who.in_force and _has_other_way(who, power)):
        return 0
    worth = A_WEAPON if power.weapon is not None and planned & tags.CLOSE else 0
    for modifier in power.modifiers:
        if modifier.flags & flags.ANY_RESTRAINT and modifier.flag_worth <= 0:
            return 0
        if _comes_up(scene, who, modifier, planned):
            favour = _favour(scene, who, modifier)
            if favour < 0 and not modifier.when:
                return 0
            worth = max(worth, favour)
    for outcome in power.win:
        if outcome.kind == "heal":
            worth = max(worth, HEALING if who.vigour() <= HURT_ENOUGH else 0)
        elif outcome.kind == "ends":
            worth = max(worth, HEALING if outcome.name in who.imposed() else 0)
        elif outcome.kind == "stop":
            worth = max(worth, A_WARD if _could_meet(scene, who, power.when, power.unless) else 0)
        elif outcome.kind == "summon" or (
            power.trigger and not outcome.on_self and outcome.kind != "condition"
        ):
            usable = power.trigger != codes.HIT or scene.could_attack_with(who, power.when)
            worth = max(worth, A_TRIGGER if usable else 0)
    return worth


def _has_other_way(who: Combatant, power: Power) -> bool:
    for each in who.in_force:
        if each.power.family is power.family or each.power.family in power.excludes:
            return True
    return False


def _comes_up(scene: PowerHost[C], who: C, modifier: Modifier, planned: int) -> bool:
    """Whether it bears on what they mean to do, or on what their foes could do to them."""
    kind, when = modifier.kind, modifier.when
    if when & tags.DEFENCE or codes.POOL < kind < codes.DAMAGE or codes.DAMAGE_TAKEN <= kind <= codes.IMMUNE:
        bodily = kind >= codes.EVADES and not when & tags.WILLPOWER
        return not modifier.using and _could_meet(scene, who, when | (tags.PHYSICAL if bodily else 0), 0)
    if modifier.using and kind != codes.TRAIT:
        return scene.means_to_roll(who, modifier.using)
    if codes.DAMAGE <= kind <= codes.PIERCES or when & ~tags.TARGET:
        wanted = when & ~tags.TARGET & ~tags.ONLY_WOUNDS & ~BODY
        return planned != 0 and planned & wanted == wanted
    return True


def _could_meet(scene: PowerHost[C], who: C, when: int, unless: int) -> bool:
    wanted = when & ~(tags.TARGET | tags.DEFENCE | BODY) | (tags.PHYSICAL if when & BODY else 0)
    for foe in scene.foes(who):
        found = modifiers.target_tags(who, foe)
        if found & when == when & tags.TARGET and not found & unless and scene.could_attack_with(foe, wanted):
            return True
    return False


def _favour(scene: PowerHost[C], who: C, modifier: Modifier) -> int:
    """Its worth to its bearer, which is negative if it works against them. `who` is the power's user."""
    kind, amount = modifier.kind, modifier.amount
    if kind >= codes.IGNORES:
        hampers = modifier.flags & flags.ANY_RESTRAINT and modifier.flag_worth <= 0
        return -WORTH[codes.IMMUNE] if hampers else modifier.flag_worth
    if kind == codes.HARM or kind == codes.IMMUNE or kind == codes.HALVES:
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
    """One of these powers, if it is a better use of the action than an attack with `usual_dice` on the target.

    One that would tie them down is only for someone with no attack at all.
    """
    for power in powers:
        if (power.tied_to and usual_dice) or not scene.can_spare(who, power):
            continue
        if _is_outmatched(scene, who, power, target) or not usage.is_usable(scene, who, power):
            continue
        if power.on_self:
            if _worth(scene, who, power, ANY_CLOSE_ATTACK) >= (A_WARD if power.whole_turn else A_TRIGGER):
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
                    if foe is not target
                    and not _is_outmatched(scene, who, power, foe)
                    and _is_worth_using_on(scene, who, power, foe, 0)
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


def _is_outmatched(scene: PowerHost[C], who: C, power: Power, target: C) -> bool:
    roll = power.roll
    if roll is None or not power.attack_tags or not roll.pool or not roll.against:
        return False
    return scene.pool_size(who, roll.pool) + 1 < scene.pool_size(target, roll.against)


def _is_worth_using_on(scene: PowerHost[C], who: C, power: Power, target: C, usual_dice: int) -> bool:
    if not actions.can_target(scene, who, power, target):
        return False
    if not restraints.can_attack(who, target, power.attack_tags):
        return False
    found = modifiers.target_tags(who, target)
    fitting = [each for each in power.win if each.fits(found)]
    for outcome in fitting:
        if not outcome.on_self and (
            outcome.kind == "damage" or outcome.kind == "fate" or outcome.kind == "handler"
        ):
            roll = power.roll
            dice = UNROLLED_DICE if roll is None or not roll.pool else scene.pool_size(who, roll.pool)
            # What has a price, or does something more, is taken to be worth a few dice.
            return dice + 2 * (len(power.cost) + len(fitting) - 1) >= usual_dice
    return _hampers(scene, who, power, target, fitting)


def _hampers(scene: PowerHost[C], who: C, power: Power, target: C, fitting: list[Outcome]) -> bool:
    """Trading an action for a foe's action gains nothing, unless a friend is there to use the time."""
    brief = len(scene.standing()) - len(scene.foes(who)) > 1
    if not restraints.can_act(target):
        return False
    for outcome in fitting:
        lasting = scene.setup.power(outcome.name) if outcome.kind == "condition" else None
        if lasting is not None and not outcome.on_self and _is_a_burden(scene, who, lasting, target, brief):
            return True
    return power.lasts and _is_a_burden(scene, who, power, target, brief)


def _is_a_burden(scene: PowerHost[C], who: C, lasting: Power, target: C, brief: bool) -> bool:
    outlasts = not lasting.for_an_action and lasting.turns.plus != 1
    if not (brief or outlasts) or target.power_hooks.includes(lasting):
        return False
    for modifier in lasting.modifiers:
        if _favour(scene, who, modifier) < 0 and _bears_on_conflict(scene, who, modifier):
            return True
    return lasting.trigger != ""


def _bears_on_conflict(scene: PowerHost[C], who: C, modifier: Modifier) -> bool:
    if modifier.using or modifier.when & tags.FRENZY:
        return modifier.kind == codes.TRAIT
    if scene.could_attack_with(who, tags.PHYSICAL):
        return not modifier.unless & tags.PHYSICAL and not modifier.when & (tags.SOCIAL | tags.MENTAL)
    return not modifier.when & tags.PHYSICAL
