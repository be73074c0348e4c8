"""The cost of a power: what step 1 takes ahead, and what is taken as it is used."""

from fracas.engine.entries.codes import ACTION
from fracas.engine.entries.power import Power
from fracas.rules.larp import power_flags, steps
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import category_of, is_paid_ahead
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL, TRAIT_SUPPLIES


def times_paid(who: Fighter, power: Power) -> int:
    """0 unless step 1 has paid for it, and more than 1 only for one that `spends` blood."""
    payer = who.repertoire().payers.get(power.key) if who.paid_ahead else None
    return 0 if payer is None else who.paid_ahead.count(payer.key)


def spends_blood(power: Power) -> bool:
    """Whether its user chooses how much blood, which they then do in step 1."""
    return power.most_spent is not None and power.spending(2).price > power.price


def blood_due(who: Fighter, power: Power) -> int:
    """In this step 1. An action that costs more than a round allows is paid for a round's worth at a time."""
    limit = who.blood_a_turn()
    if power.use != ACTION or "spends" in power.spec or not limit:
        return power.price
    return min(power.price - who.paid_toward.count(power.key), limit)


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
    permanent = 0 if who.has(power_flags.NO_WILLPOWER) else who.permanent_willpower
    if cost.get("permanent_willpower", 0) > permanent or cost.get("rage", 0) > who.rage_left:
        return False
    if times := times_paid(who, power):
        return power.price <= who.repertoire().payers[power.key].spending(times).price
    if (power.price or is_paid_ahead(power)) and scene.phase != steps.SPENDING:
        return False
    has_blood = power.price - who.paid_toward.count(power.key) <= who.blood
    return (
        has_blood
        and blood_due(who, power) <= who.blood_left_this_round()
        and cost.get("willpower", 0) <= who.willpower_to_spend()
    )
