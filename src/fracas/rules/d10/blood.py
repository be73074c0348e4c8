"""Spending blood and Willpower, healing, and feeding."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action, numbers
from fracas.engine.combatant import DEAD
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


def can_spend_willpower(scene: Skirmish, who: Fighter) -> bool:
    return who.willpower_left > 0 and who.willpower_in != scene.turn


def spend_willpower(scene: Skirmish, who: Fighter, what: str) -> None:
    who.willpower_left = max(0, who.willpower_left - 1)
    who.willpower_spent += 1
    who.willpower_in = scene.turn
    scene.table.tell("spent_willpower", who, detail=what)


def buy_success(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """Pay for the Willpower in an action, or strike it out if that can no longer be done."""
    if action.extras is None or not action.has("willpower"):
        return
    if can_spend_willpower(scene, who):
        spend_willpower(scene, who, "a_success")
    else:
        del action.extras["willpower"]


def room_to_raise(who: Fighter, attribute: str) -> int:
    now = (
        who.strength()
        if attribute == "strength"
        else who.dexterity()
        if attribute == "dexterity"
        else who.stamina()
    )
    return min(who.blood_to_spend(), who.sheet.highest - now)


def boosts(scene: Skirmish, who: Fighter) -> dict[str, list[str]]:
    """What can be bought at any moment, without taking an action."""
    offered = {
        f"raise_{name}": numbers(1, room_to_raise(who, name))
        for name in PHYSICAL
        if room_to_raise(who, name) > 0
    }
    if healable(who):
        offered["heal_in_haste"] = numbers(1, healable(who))
    if scene.can_burn_potence(who):
        offered["potence"] = TOGGLE
    if who.penalty(scene.turn) and can_spend_willpower(scene, who):
        offered["ignore_wounds"] = TOGGLE
    return offered


def objection(who: Fighter, action: Action[Fighter]) -> str:
    blood = sum([action.number(f"raise_{name}") for name in PHYSICAL]) + action.number("heal_in_haste")
    if blood + action.has("potence") > max(0, who.blood_to_spend()):
        return "too_much_blood"
    return "one_willpower" if action.has("willpower") and action.has("ignore_wounds") else ""


def boost(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    assert action.extras is not None
    for key in action.extras:
        if key == "willpower":
            continue
        if key == "potence" and scene.can_burn_potence(who):
            who.potence_in = scene.turn
            pay(scene, who, 1, key)
        elif key == "ignore_wounds" and can_spend_willpower(scene, who):
            who.ignored_wounds_in = scene.turn
            spend_willpower(scene, who, key)
        elif key == "heal_in_haste":
            _heal_in_haste(scene, who, min(action.number(key), healable(who)))
        elif key in RAISES:
            _raise(scene, who, key, min(action.number(key), room_to_raise(who, RAISES[key])))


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
    lethal = min(who.lethal, levels)
    who.lethal -= lethal
    who.bashing = max(0, who.bashing - (levels - lethal))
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
    living = not victim.sheet.vampire
    drunk = min(wanted, MORTAL_BLOOD - victim.drained if living else victim.blood)
    if living:
        victim.drained += drunk
    else:
        victim.blood -= drunk
    who.blood = min(who.sheet.most_blood, who.blood + drunk)
    who.fed_in = scene.turn
    scene.table.tell("fed", who, victim, drunk)
    if victim.drained >= MORTAL_BLOOD:
        scene.set_fate(victim, DEAD)
