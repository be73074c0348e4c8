"""What a power's cost, roll and outcomes mean in live action."""

from fracas.engine.choices import Action
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.pool import Sum
from fracas.engine.powers import durations, modifiers, outcomes
from fracas.engine.powers.host import Result
from fracas.engine.tactics import SPARINGLY
from fracas.rules.larp import (
    attack,
    blood,
    challenge,
    damage,
    endings,
    payment,
    power_flags,
    requirements,
    stealth,
)
from fracas.rules.larp.bids import PLAIN, Bid, lose_traits, remove_traits
from fracas.rules.larp.dice import STATIC_DIFFICULTY, TIE, WIN
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.options import LIGHTS
from fracas.rules.larp.power_tags import ALL_WATCHERS, HARM_TAGS, KEEPS_DRAWS, with_harm
from fracas.rules.larp.sheet import SUN
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import TRAIT_SUPPLIES
from fracas.rules.larp.weapons import AGGRAVATED, LETHAL, challenge_of


def live_rating(scene: Combat, who: Fighter, name: str) -> int:
    if name == "wounds":
        return who.damage()
    if name == "levels_left":
        return max(0, who.sheet.levels - who.damage())
    if name == "traits_spent":
        return who.traits_spent
    if name == "sun":
        return SUN[who.sunlight]
    if name == "brujah_penalty":
        return scene.options.brujah_penalty
    return who.blood if name == "blood" else who.willpower_left if name == "willpower" else 0


def take_place(scene: Combat, who: Fighter) -> None:
    """Put in force the encounter's light, and what their sheet says is `active`."""
    light = LIGHTS[scene.options.light]
    if light:
        durations.put_on(scene, who, InForce(scene.setup.power(light)))
    for power in who.sheet.active_powers:
        firing = outcomes.Firing(scene, who, who, power.called, 1)
        outcomes.begin(firing, who, power, outcomes.turns_of(firing, power))


def pay(scene: Combat, who: Fighter, power: Power) -> None:
    if payment.times_paid(who, power):
        payer = who.repertoire().payers[power.key]
        who.paid_ahead = [key for key in who.paid_ahead if key != payer.key]
    else:
        blood.pay_blood_and_willpower(scene, who, power)
    if lost := min(who.rage_left, power.cost.get("rage", 0)):
        who.rage_left -= lost
        scene.table.tell("lost", who, amount=lost, detail="rage")
    if lost := min(who.permanent_willpower, power.cost.get("permanent_willpower", 0)):
        who.permanent_willpower -= lost
        who.willpower_left = min(who.willpower_left, who.permanent_willpower)
        who.willpower_spent += lost
    for category, coin in enumerate(TRAIT_SUPPLIES):
        if lost := min(who.traits(category), power.cost.get(coin, 0)):
            lose_traits(scene, who, category, lost, "")


def offer_to_pay(scene: Combat, who: Fighter, amount: int, label: str, other: Fighter) -> bool:
    """In Willpower."""
    if amount > who.willpower_to_spend():
        return False
    if not scene.table.confirm(who, "defy", who.sheet.tactics.spending >= SPARINGLY, other, amount, label):
        return False
    for _ in range(min(amount, who.willpower_left)):
        blood.spend_willpower(scene, who)
    return True


def gets_through(scene: Combat, who: Fighter, power: Power, target: Fighter) -> bool:
    if power.requires & requirements.NO_LOWER_GENERATION and requirements.outranks(target, who):
        who.powers_tried = who.powers_tried + [requirements.trial_of(power, target)]
        scene.table.tell("power_lost_on", who, target, detail=power.called)
        return False
    return True


def roll_contest(
    scene: Combat, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
) -> Result:
    """The margin is 1, or 0 in a draw. A critical is a win that began with double the other side's count."""
    means = who.sheet.challenges.get(roll) or challenge_of(roll, found, False)
    if found & ALL_WATCHERS:
        return Result(stealth.vanish(scene, who, means, action), 1)
    if scene.table.secretly and roll.against:
        result = stealth.secret_challenge(scene, who, target, means)
        return Result(result == WIN, int(result != TIE))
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
    won = result == WIN or (result == TIE and found & KEEPS_DRAWS != 0)
    if won and found and scene.moment(power_flags.OVERCOME, target, who, 0, found, roll.discipline):
        return Result(False, 0)
    return Result(won, int(result != TIE), result == WIN and double)


def _has_double(scene: Combat, bid: Bid, defence: Bid) -> bool:
    defence.meet(bid)
    return challenge.has_double(scene, bid, defence)


def inflict(scene: Combat, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, found: int) -> None:
    found |= HARM_TAGS[outcome.harm or "lethal"]
    pierced = damage.ALL_ARMOR if "armor" in outcome.ignores else 0
    if who is not target and who.power_hooks.dealt:
        pierced += modifiers.pierced(scene, who, who.power_hooks, found | who.own_tags())
        found = with_harm(found, modifiers.changed_harm(who.power_hooks, found | who.own_tags()))
    if who is not target:
        endings.on_harm(scene, who, target)
    else:
        _blame(scene, target, outcome)
    damage.wound(scene, target, levels, found, pierced)


def _blame(scene: Combat, victim: Fighter, outcome: Outcome) -> None:
    """What a condition does to its bearer is the harm of whoever put it on."""
    for each in victim.in_force:
        if each.source >= 0 and outcome in each.power.win:
            endings.on_harm(scene, scene.combatants[each.source], victim)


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
        changed = _within(amount, who.blood, who.most_blood())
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
