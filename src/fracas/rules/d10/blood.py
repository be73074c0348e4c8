"""Paying for things, and healing with blood."""

from sys import intern
from typing import Final

from fracas.engine.choices import TOGGLE, Action, number, numbers
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.rules.d10 import health, pools, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import NO_HEALING, SLOW_HEALING, THIN_BLOOD
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.traits import PHYSICAL

FOR_AGGRAVATED: Final = 5
HASTY_HEALING: Final = 8
RAISES: Final = {intern(f"raise_{name}"): name for name in PHYSICAL}


def pay(scene: Skirmish, who: Fighter, blood: int, what: str, counts: bool = True) -> None:
    """Pay for something that has just been done. Celerity does not count toward the limit for a turn.

    Blood beyond that limit comes out of the next turns'.
    """
    if counts:
        who.blood_owed += max(0, blood - max(0, who.blood_a_turn() - who.blood_this_turn))
        who.blood_this_turn += blood
    if who.power_hooks.flags & THIN_BLOOD:
        blood *= 2
    who.blood = max(0, who.blood - blood)
    who.blood_spent += blood
    scene.table.tell("spent_blood", who, amount=blood, detail=what)


def can_spend(who: Fighter, price: int) -> bool:
    """More blood than a turn allows can be spent on one thing, by someone who has spent none in this turn."""
    return price <= who.blood_to_spend() or (not who.blood_this_turn and price <= who.usable_blood())


def can_pay_for(who: Fighter, power: Power) -> bool:
    return (not power.price or can_spend(who, power.price)) and can_pay_other_costs(who, power)


def can_pay_other_costs(who: Fighter, power: Power) -> bool:
    return not power.has_other_costs or (
        willpower.cost_of(power) <= willpower.spendable(who) and power.cost.get("rage", 0) <= who.rage_left
    )


def pay_for(scene: Skirmish, who: Fighter, power: Power) -> None:
    if power.price:
        pay(scene, who, power.price, power.called)
    if power.has_other_costs:
        for _ in range(willpower.cost_of(power)):
            willpower.pay(scene, who, power.called)
        if rage := power.cost.get("rage", 0):
            pay_rage(scene, who, rage, power.called)


def pay_rage(scene: Skirmish, who: Fighter, rage: int, what: str) -> None:
    who.rage_left = max(0, who.rage_left - rage)
    scene.table.tell("spent_rage", who, amount=rage, detail=what)


def renew_limit(who: Fighter) -> None:
    """As a turn ends."""
    who.blood_this_turn = min(who.blood_owed, who.blood_a_turn())
    who.blood_owed -= who.blood_this_turn


def room_to_raise(who: Fighter, attribute: str) -> int:
    return min(who.blood_to_spend(), who.highest() - pools.standing_at(who, attribute, 0))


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
    if who.penalty(scene.turn) and willpower.can_spend(scene, who):
        offered["ignore_wounds"] = TOGGLE
    return offered


def objection(who: Fighter, action: Action[Fighter]) -> str:
    """Why the extras of an action, each of which could be paid for, cannot all be."""
    hooks = who.power_hooks
    powers = [power for power in hooks.free_powers + hooks.attack_powers if action.has(power.offered)]
    prices = [power.price for power in powers]
    prices += [action.number("heal_in_haste") * level_price(who)]
    blood = sum([action.number(key) for key in RAISES]) + sum(prices)
    if blood > max([0, who.blood_to_spend()] + prices):
        return "too_much_blood"
    points = sum([willpower.cost_of(power) for power in powers])
    if points and points + action.has("willpower") + action.has("ignore_wounds") > who.willpower_left:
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
        elif key == "ignore_wounds" and willpower.can_spend(scene, who):
            who.ignored_wounds_in = scene.turn
            willpower.spend(scene, who, key)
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
    """How many levels they could heal now."""
    price = level_price(who)
    affordable = max(who.blood_to_spend() // price, int(price > 1 and can_spend(who, price)))
    return 0 if who.has(NO_HEALING) else int(min(affordable, who.bashing + who.lethal))


def can_heal(who: Fighter) -> bool:
    """Whether they could heal a level, were there no limit to a turn's blood."""
    hurt = who.bashing + who.lethal > 0
    return hurt and who.usable_blood() >= level_price(who) and not who.has(NO_HEALING)


def level_price(who: Fighter) -> int:
    return 2 if who.has(SLOW_HEALING) else 1


def heal(scene: Skirmish, who: Fighter, levels: int) -> None:
    health.clear(who, levels, 0)
    pay(scene, who, levels * level_price(who), "healing", not scene.over)
    scene.table.tell("healed", who, amount=levels)
    health.check(scene, who)


def _heal_in_haste(scene: Skirmish, who: Fighter, levels: int) -> None:
    if not levels:
        return
    if pools.test(scene, who, "healing", who.sheet.recovery, HASTY_HEALING) > 0:
        heal(scene, who, levels)
    else:
        pay(scene, who, levels * level_price(who), "failed_healing")


def can_heal_aggravated(who: Fighter) -> bool:
    return who.aggravated > 0 and who.usable_blood() >= FOR_AGGRAVATED and not who.has(NO_HEALING)


def heal_aggravated(scene: Skirmish, who: Fighter) -> None:
    who.aggravated -= 1
    pay(scene, who, FOR_AGGRAVATED, "healing", False)
    scene.table.tell("slept_it_off_slowly" if who.has(SLOW_HEALING) else "slept_it_off", who)
    health.check(scene, who)
