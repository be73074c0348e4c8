"""What a power's cost and outcomes mean in V5."""

from typing import Final

from fracas.engine.entries import codes, tags
from fracas.engine.entries.power import Power
from fracas.engine.pool import Sum
from fracas.engine.powers import durations
from fracas.rules.v5 import beast, blood, blow, damage, limits, pools, power_flags, spending
from fracas.rules.v5.fighter import MOST_HUNGER, Fighter
from fracas.rules.v5.power_tags import HARMS, PIERCING
from fracas.rules.v5.state import Conflict

FRAIL_HEALTH: Final = 5


def live_rating(scene: Conflict, who: Fighter, name: str) -> int:
    if name == "wounds":
        return who.superficial + who.aggravated
    if name == "bane_severity":
        return blood.bane_severity(scene, who)
    if name == "weak_mortals":
        return len([other for other in scene.others(who) if _is_weak_mortal(other)])
    if name == "willpower":
        return who.free_willpower()
    if name == "repeats":
        return who.repeats
    if name == "hunger":
        return who.hunger
    return pools.surge_dice(scene, who) if name == "surge_dice" else 0


def _is_weak_mortal(who: Fighter) -> bool:
    hurt = who.superficial + who.aggravated > 0
    return who.sheet.kind_tags & tags.TARGET_MORTAL != 0 and (hurt or who.health() <= FRAIL_HEALTH)


def _price(who: Fighter, power: Power) -> int:
    price: int = power.price
    return price + (who.has(power_flags.COSTLY_VOICE) and limits.needs_voice_or_eyes(who, power))


def can_pay(scene: Conflict, who: Fighter, power: Power) -> bool:
    """A mortal can pay only for what a vampire's blood has lent them."""
    sheet = who.sheet
    has_coin = (
        who.can_rouse()
        if sheet.vampire
        else sheet.ghoul or sheet.pays_in_kind or power not in sheet.held_powers
    )
    if not has_coin and _price(who, power):
        return False
    if power.has_other_costs and "willpower" in power.cost and not who.can_spend_willpower():
        return False
    return limits.allows(scene, who, power)


def pay(scene: Conflict, who: Fighter, power: Power) -> None:
    hunger = who.hunger
    for _ in range(_price(who, power) if who.sheet.vampire or who.sheet.pays_in_kind else 0):
        if who.sheet.vampire:
            blood.rouse_for_power(scene, who, power)
        else:
            _pay_in_kind(scene, who, power)
    if power.price and not who.sheet.vampire and not who.sheet.pays_in_kind:
        damage.mark_health(scene, who, scene.table.sum(power.called, power.price), True)
        damage.check_health(scene, who)
    if who.hunger > hunger and power_flags.ROUSE_FAILS in power.until:
        durations.take_off(scene, who, power)
    if power.has_other_costs:
        _pay_the_rest(scene, who, power)
    if limits.is_formula(who, power):
        who.formula, who.formula_in = power.family, scene.turn
    if power.discipline and power.use != codes.PREPARED:
        scene.moment(power_flags.POWER_USED, who, None, discipline=power.discipline)


def _pay_the_rest(scene: Conflict, who: Fighter, power: Power) -> None:
    for _ in range(power.cost.get("willpower", 0)):
        damage.spend_willpower(scene, who)
    if stains := change_supply(who, "stains", power.cost.get("stains", 0)):
        scene.table.tell("gained", who, amount=stains, detail="stains")


def _pay_in_kind(scene: Conflict, who: Fighter, power: Power) -> None:
    """A werewolf or a ghost marks a Superficial box in place of a Rouse check."""
    tracks = ["health", "willpower"] if who.can_spend_willpower() else ["health"]
    advice = (
        tracks[-1]
        if who.superficial + who.aggravated + 2 >= who.health() and spending.has_grit(who)
        else "health"
    )
    if scene.table.choose(who, "pay_with", tracks, advice) == "willpower":
        damage.spend_willpower(scene, who)
    else:
        damage.mark_health(scene, who, scene.table.sum(power.called, 1), False)
        damage.check_health(scene, who)


def offer_to_pay(scene: Conflict, who: Fighter, amount: int, label: str, other: Fighter) -> bool:
    """In Willpower, which must be there to spend."""
    if 2 * who.sheet.willpower - who.willpower_superficial - 2 * who.willpower_aggravated < amount:
        return False
    advice = spending.has_grit(who) and who.free_willpower() > amount
    if not scene.table.confirm(who, "pay_willpower", advice, other, amount, label):
        return False
    for _ in range(amount):
        damage.spend_willpower(scene, who)
    return True


def inflict(scene: Conflict, target: Fighter, levels: Sum, harm: str, found: int) -> None:
    """Armour is no help against a power, unless it strikes as a blade or a bullet does."""
    found |= HARMS[harm or "superficial"]
    armor = damage.NO_ARMOR
    if found & PIERCING and target.sheet.bleeds:
        found, armor = found | tags.AGGRAVATED, target.sheet.armor
    dealt = blow.deal(scene, target, levels, found, armor)
    if dealt and found & damage.BANE:
        beast.face_bane(scene, target, found, dealt)


def push(scene: Conflict, who: Fighter, target: Fighter, distance: int) -> None:
    if target.has(power_flags.IGNORES_BEING_MOVED):
        scene.table.tell("immovable", target)
        return
    disengage(scene, target)
    if distance < 0:
        durations.take_off(scene, target, scene.setup.power("out_of_reach"))
        target.close_with(who)
    scene.table.tell("engaged" if distance < 0 else "disengaged", target, who)


def disengage(scene: Conflict, who: Fighter) -> None:
    for other in scene.combatants:
        if other is who or other.close_to is who:
            other.close_to = None
        if other is who or other.holding is who:
            scene.release(other)


def heal(who: Fighter, levels: int, harm: str) -> int:
    found = HARMS[harm or "superficial"]
    if found & tags.WILLPOWER and found & tags.AGGRAVATED:
        healed = min(levels, who.willpower_aggravated)
        who.willpower_aggravated -= healed
    elif found & tags.WILLPOWER:
        healed = change_supply(who, "willpower", levels)
    elif who.has(power_flags.NO_HEALING):
        healed = 0
    elif found & tags.AGGRAVATED:
        healed = min(levels, who.aggravated)
        who.aggravated -= healed
    else:
        healed = min(levels, who.superficial)
        who.superficial -= healed
    return healed


def change_supply(who: Fighter, name: str, amount: int) -> int:
    if name == "hunger":
        changed = max(-who.hunger, min(amount, MOST_HUNGER - who.hunger)) if who.sheet.vampire else 0
        who.hunger += changed
    elif name == "stains" and amount > 0:
        changed = damage.stain(who, amount)
    elif name == "stains":
        changed = max(-who.stains, amount)
        who.stains += changed
    elif amount < 0:
        changed = amount
        damage.mark_willpower(who, -amount)
    else:
        changed = min(amount, who.willpower_superficial)
        who.willpower_superficial -= changed
    return changed
