"""What a power's cost, roll and outcomes mean in live action."""

from collections.abc import Callable
from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.codes import HURT
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.pool import Sum
from fracas.engine.powers import attacks, durations, modifiers, outcomes
from fracas.engine.powers.host import Result
from fracas.rules.larp import attack, beast, blood, blow, challenge, damage, offers, steps
from fracas.rules.larp.bids import PLAIN, Bid, lose_traits, remove_traits
from fracas.rules.larp.dice import STATIC_DIFFICULTY, TIE, WIN
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_flags import HARM_TAGS
from fracas.rules.larp.power_timing import category_of, is_paid_ahead
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL, TRAIT_SUPPLIES
from fracas.rules.larp.weapons import AGGRAVATED, LETHAL, challenge_of


def live_rating(who: Fighter, name: str) -> int:
    if name == "wounds":
        return who.damage()
    return who.blood if name == "blood" else who.willpower_left if name == "willpower" else 0


def can_pay(scene: Combat, who: Fighter, power: Power) -> bool:
    """Blood can be spent only in step 1, and so can the Willpower of what is paid ahead."""
    if who.frenzy != NONE and category_of(power) != PHYSICAL:
        return False
    cost = power.cost
    if not cost:
        return True
    for category, coin in enumerate(TRAIT_SUPPLIES):
        if cost.get(coin, 0) > who.traits(category):
            return False
    if cost.get("permanent_willpower", 0) > who.permanent_willpower:
        return False
    if power.key in who.paid_ahead:
        return True
    if (power.price or is_paid_ahead(power)) and scene.phase != steps.SPENDING:
        return False
    return power.price <= blood.left_this_round(who) and cost.get("willpower", 0) <= who.willpower_left


def pay(scene: Combat, who: Fighter, power: Power) -> None:
    if power.key in who.paid_ahead:
        who.paid_ahead = [key for key in who.paid_ahead if key != power.key]
    else:
        blood.pay_blood_and_willpower(scene, who, power)
    if lost := min(who.permanent_willpower, power.cost.get("permanent_willpower", 0)):
        who.permanent_willpower -= lost
        who.willpower_left = min(who.willpower_left, who.permanent_willpower)
        who.willpower_spent += lost
    for category, coin in enumerate(TRAIT_SUPPLIES):
        if lost := min(who.traits(category), power.cost.get(coin, 0)):
            lose_traits(scene, who, category, lost, "")


def roll_contest(
    scene: Combat, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
) -> Result:
    """The margin is 1, or 0 in a draw. A critical is a win that began with double the other side's count."""
    means = who.sheet.challenges.get(roll) or challenge_of(roll, found != 0, False)
    if not roll.against or target is who:
        bid = Bid(who, means.traits, means, action)
        bid.target = None if target.side == who.side else target
        bid.name([])
        difficulty = roll.difficulty or STATIC_DIFFICULTY
        double = roll.criticals_matter and bid.count(scene, False).total >= 2 * difficulty
        won = challenge.static(scene, bid, difficulty)
        return Result(won, 1, won and double)
    bid = attack.declare(scene, who, means, action, target)
    double = roll.criticals_matter and _has_double(scene, bid, Bid(target, means.against, None, PLAIN))
    if action.has("surprise") and target is action.target:
        result = attack.surprise(scene, bid, target)
    else:
        result = attack.fight(scene, [bid], target)
    return Result(result == WIN, int(result != TIE), result == WIN and double)


def _has_double(scene: Combat, bid: Bid, defence: Bid) -> bool:
    defence.tags = offers.defence_tags(bid)
    defence.target = bid.who
    return challenge.has_double(scene, bid, defence)


def inflict(scene: Combat, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, found: int) -> None:
    found |= HARM_TAGS[outcome.harm or "lethal"]
    pierced = damage.ALL_ARMOR if "armor" in outcome.ignores else 0
    if who is not target and who.power_hooks.dealt:
        pierced += modifiers.pierced(scene, who, who.power_hooks, found | who.own_tags())
        found = blow.with_harm(found, modifiers.changed_harm(who.power_hooks, found | who.own_tags()))
    damage.wound(scene, target, levels, found, pierced)


def heal(scene: Combat, who: Fighter, levels: int, harm: str) -> int:
    """With no kind named, lethal goes first and then bashing. It wakes the unconscious, but does not end torpor."""
    before, kind = who.damage(), damage.harm_of(HARM_TAGS[harm or "lethal"])
    if kind == AGGRAVATED:
        who.aggravated = max(0, who.aggravated - levels)
    elif kind == LETHAL:
        who.lethal = max(0, who.lethal - levels)
    if not harm or harm == "bashing":
        who.bashing = max(0, who.bashing - levels + before - who.damage())
    healed = before - who.damage()
    if healed and who.fate == damage.UNCONSCIOUS:
        damage.rouse(scene, who)
    return healed


def change_supply(who: Fighter, name: str, amount: int) -> int:
    """Traits rise no higher than the generation's most, or the sheet's own if that is more."""
    if name == "blood":
        changed = _within(amount, who.blood, who.sheet.most_blood)
        who.blood += changed
    elif name == "willpower":
        changed = _within(amount, who.willpower_left, who.permanent_willpower)
        who.willpower_left += changed
    else:
        category = TRAIT_SUPPLIES.index(name)
        changed = _within(
            amount, who.traits(category), max(who.sheet.most_traits, who.sheet.counts[category])
        )
        if changed < 0:
            remove_traits(who, category, -changed, "")
        else:
            who.set_traits(category, who.traits(category) + changed)
    return changed


def _within(amount: int, left: int, most: int) -> int:
    return max(-left, min(amount, max(0, most - left)))


def _boil(scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter]) -> None:
    """Only a power that took the action sets others off."""
    before = target.taken
    blow.boil(scene, who, target, action.number("boil"), action.kind or "boiling_blood")
    if target is who or target.taken == before:
        return
    if action is outcomes.NO_ACTION:
        durations.end_on(scene, target, HURT)
    else:
        found = tags.POWER | tags.AGGRAVATED
        attacks.after_hit(
            scene, who, who.power_hooks, target, target.taken - before, found, "", outcomes.NO_OUTCOMES
        )


def _calm(scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter]) -> None:
    if target.frenzy != NONE:
        beast.calm(scene, target)


HANDLERS: Final[dict[str, Callable[[Combat, Fighter, Fighter, Action[Fighter]], None]]] = {
    "aegis": lambda scene, who, target, action: damage.undo_the_round(scene, target),
    "boil": _boil,
    "calm": _calm,
}
