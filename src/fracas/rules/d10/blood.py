"""Spending blood and Willpower, healing, and feeding."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action, number, numbers
from fracas.engine.combatant import DEAD
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.rules.d10 import health, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.sheet import MORTAL_BLOOD
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.traits import PHYSICAL

FOR_AGGRAVATED: Final = 5
HASTY_HEALING: Final = 8
MOST_DRUNK: Final = 3
RAISES: Final = {f"raise_{name}": name for name in PHYSICAL}


def pay(scene: Skirmish, who: Fighter, blood: int, what: str, counts: bool = True) -> None:
    """Pay for something that has just been done. Celerity does not count toward the limit for a turn."""
    who.blood = max(0, who.blood - blood)
    who.blood_spent += blood
    who.blood_this_turn += blood * counts
    scene.table.tell("spent_blood", who, amount=blood, detail=what)


def can_pay_for(who: Fighter, power: Power) -> bool:
    """More blood than a turn allows can be spent on one power, by someone who has spent none in this turn."""
    price = power.price
    if price and price > who.blood_to_spend() and (who.blood_this_turn or price > who.blood):
        return False
    return willpower_for(power) <= who.willpower_left


def willpower_for(power: Power) -> int:
    return power.cost.get("willpower", 0)


def pay_for(scene: Skirmish, who: Fighter, power: Power) -> None:
    """Blood beyond the limit for a turn comes out of the next turns'. Willpower for a power has no limit."""
    if power.price:
        who.blood_owed += max(0, power.price - max(0, who.sheet.blood_a_turn - who.blood_this_turn))
        pay(scene, who, power.price, power.called)
    for _ in range(willpower_for(power)):
        _lose_willpower(scene, who, power.called)


def renew_limit(who: Fighter) -> None:
    """As a turn ends."""
    who.blood_this_turn = min(who.blood_owed, who.sheet.blood_a_turn)
    who.blood_owed -= who.blood_this_turn


def can_spend_willpower(scene: Skirmish, who: Fighter) -> bool:
    return who.willpower_left > 0 and who.willpower_in != scene.turn


def spend_willpower(scene: Skirmish, who: Fighter, what: str) -> None:
    who.willpower_in = scene.turn
    _lose_willpower(scene, who, what)


def _lose_willpower(scene: Skirmish, who: Fighter, what: str) -> None:
    who.willpower_left = max(0, who.willpower_left - 1)
    who.willpower_spent += 1
    scene.table.tell("spent_willpower", who, detail=what)


def buy_success(scene: Skirmish, who: Fighter, action: Action[Fighter], kept_back: int = 0) -> None:
    """Pay for the Willpower in an action, or strike it out if that can no longer be done with so much `kept_back`."""
    if action.extras is None or not action.has("willpower"):
        return
    if can_spend_willpower(scene, who) and who.willpower_left > kept_back:
        spend_willpower(scene, who, "a_success")
    else:
        action.take("willpower")


def room_to_raise(who: Fighter, attribute: str) -> int:
    return min(who.blood_to_spend(), who.sheet.highest - pools.standing_at(who, attribute, 0))


def boosts(scene: Skirmish, who: Fighter) -> dict[str, list[str]]:
    """What can be bought at any moment, without taking an action."""
    offered = {
        f"raise_{name}": numbers(1, room_to_raise(who, name))
        for name in PHYSICAL
        if room_to_raise(who, name) > 0
    }
    if healable(who):
        offered["heal_in_haste"] = numbers(1, healable(who))
    offered |= power_actions.switches(scene, who)
    if who.penalty(scene.turn) and can_spend_willpower(scene, who):
        offered["ignore_wounds"] = TOGGLE
    return offered


def objection(who: Fighter, action: Action[Fighter]) -> str:
    """Why the extras of an action, each of which could be paid for, cannot all be."""
    powers = [power for power in who.sheet.free_powers + who.sheet.attack_powers if action.has(power.offered)]
    prices = [power.price for power in powers]
    blood = sum([action.number(key) for key in RAISES]) + action.number("heal_in_haste") + sum(prices)
    if blood > max([0, who.blood_to_spend()] + prices):
        return "too_much_blood"
    willpower = sum([willpower_for(power) for power in powers])
    if willpower and willpower + action.has("willpower") + action.has("ignore_wounds") > who.willpower_left:
        return "too_much_willpower"
    return "one_willpower" if action.has("willpower") and action.has("ignore_wounds") else ""


def boost(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    assert action.extras is not None
    for key, value in action.extras.items():
        if key == "willpower":
            continue
        raised = RAISES.get(key)
        if raised is not None:
            _raise(scene, who, key, min(number(value), room_to_raise(who, raised)))
        elif key == "ignore_wounds" and can_spend_willpower(scene, who):
            who.ignored_wounds_in = scene.turn
            spend_willpower(scene, who, key)
        elif key == "heal_in_haste":
            _heal_in_haste(scene, who, min(number(value), healable(who)))
        else:
            power_actions.start_named(scene, who, key)


def _raise(scene: Skirmish, who: Fighter, key: str, dots: int) -> None:
    if dots <= 0:
        return
    if key == "raise_strength":
        who.more_strength += dots
    elif key == "raise_dexterity":
        who.more_dexterity += dots
    else:
        who.more_stamina += dots
    pay(scene, who, dots, key)


def healable(who: Fighter) -> int:
    return max(0, min(who.blood_to_spend(), who.bashing + who.lethal))


def heal(scene: Skirmish, who: Fighter, levels: int) -> None:
    health.clear(who, levels, 0)
    pay(scene, who, levels, "healing")
    scene.table.tell("healed", who, amount=levels)
    health.check(scene, who)


def _heal_in_haste(scene: Skirmish, who: Fighter, levels: int) -> None:
    if not levels:
        return
    if pools.test(scene, who, "healing", who.sheet.traits("stamina", "survival"), HASTY_HEALING) > 0:
        heal(scene, who, levels)
    else:
        pay(scene, who, levels, "failed_healing")


def heal_aggravated(scene: Skirmish, who: Fighter) -> None:
    who.aggravated -= 1
    pay(scene, who, FOR_AGGRAVATED, "healing", False)
    scene.table.tell("slept_it_off", who)
    health.check(scene, who)


def feed(scene: Skirmish, who: Fighter, victim: Fighter, wanted: int) -> None:
    drunk = drain(victim, wanted)
    gain(who, drunk)
    who.fed_in = scene.turn
    scene.table.tell("fed", who, victim, drunk)
    check_drained(scene, victim)


def gain(who: Fighter, blood: int) -> int:
    """Gives how much of it there was room for."""
    kept = min(blood, who.sheet.most_blood - who.blood)
    who.blood += kept
    return kept


def drain(victim: Fighter, wanted: int) -> int:
    """Gives how much there was to take. The living lose their own blood, and not any that they could spend."""
    if victim.sheet.vampire:
        taken = min(wanted, victim.blood)
        victim.blood -= taken
    else:
        taken = min(wanted, MORTAL_BLOOD - victim.drained)
        victim.drained += taken
    return taken


def check_drained(scene: Skirmish, victim: Fighter) -> None:
    if victim.drained >= MORTAL_BLOOD:
        scene.set_fate(victim, DEAD)
