"""Step 1: all the blood of the round, and the Willpower that must be spent beforehand."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.engine.entries.flags import POWERS
from fracas.engine.entries.power import Power
from fracas.engine.powers import outcomes, usage
from fracas.rules.larp import power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import is_paid_ahead
from fracas.rules.larp.state import Combat
from fracas.rules.larp.steps import STEP_FOR, kinds
from fracas.rules.larp.traits import CATEGORIES, PHYSICAL, STRENGTH, STYLES, TRAIT_SUPPLIES

FOR_AGGRAVATED: Final = 3


def left_this_round(who: Fighter) -> int:
    return max(0, min(who.blood, who.sheet.blood_a_turn - who.blood_this_round))


def uses(scene: Combat, who: Fighter) -> dict[str, list[str]]:
    """Someone who is Incapacitated can only heal."""
    sheet = who.sheet
    blood = left_this_round(who)
    amounts = {
        "heal": min(blood, who.lethal + (who.bashing + 1) // 2),
        "heal_aggravated": min(blood, FOR_AGGRAVATED - who.toward_aggravated)
        if who.aggravated and who.willpower_left
        else 0,
        "boost": 0 if who.out else min(blood, sheet.most_traits - who.physical_left),
        "other_blood": blood if sheet.other_powers and not who.out else 0,
        "other_willpower": who.willpower_left if sheet.other_powers and not who.out else 0,
    }
    offered = {use: numbers(1, most) for use, most in amounts.items() if most > 0}
    if who.out:
        return offered
    switches: dict[str, list[str]] = {}
    if blood and sheet.celerity > 0 and not who.celerity and not who.power_hooks.flags & POWERS:
        switches["celerity"] = TOGGLE
    for power in sheet.step_1_powers:
        if power.key not in who.paid_ahead and usage.is_usable(scene, who, power):
            switches[power.offered] = TOGGLE
    offered = switches | offered
    spent = [
        name
        for at, name in enumerate(CATEGORIES)
        if who.traits(at) < sheet.counts[at] and name not in who.refreshed
    ]
    if spent and who.willpower_left:
        offered["refresh"] = spent
    if (
        who.has(power_flags.PROWESS, power_flags.A_FEAT_OF_STRENGTH)
        and STRENGTH not in who.refreshed
        and _strength_lost(who)
    ):
        offered["prowess"] = TOGGLE
    return offered


def question(scene: Combat, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    extras = uses(scene, who)
    offers: list[Offer[Fighter]] = [Offer("spend_nothing")]
    if extras:
        offers.append(Offer("spend", extras=extras))
    offers += [Offer(kind, barred=step) for at, step in enumerate(STEP_FOR) for kind in kinds(who.sheet, at)]
    asked = Question(who, "spend", offers, advice)
    asked.check = lambda action: objection(who, action)
    return asked


def objection(who: Fighter, action: Action[Fighter]) -> str:
    """Why all of this cannot be paid for together, if it cannot."""
    healing = action.number("heal") + action.number("heal_aggravated")
    blood = action.has("celerity") + healing + action.number("boost") + action.number("other_blood")
    if blood + _for_powers(who, action, "blood") > left_this_round(who):
        return "too_much_blood"
    heals = (
        action.has("heal_aggravated")
        and who.toward_aggravated + action.number("heal_aggravated") >= FOR_AGGRAVATED
    )
    willpower = heals + action.has("refresh") + action.number("other_willpower")
    if willpower + _for_powers(who, action, "willpower") > who.willpower_left:
        return "too_much_willpower"
    if _for_powers(who, action, "permanent_willpower") > who.permanent_willpower:
        return "too_much_willpower"
    short = any(_for_powers(who, action, coin) > who.traits(at) for at, coin in enumerate(TRAIT_SUPPLIES))
    return "too_many_traits" if short else ""


def _for_powers(who: Fighter, action: Action[Fighter], coin: str) -> int:
    return sum([power.cost.get(coin, 0) for power in who.sheet.step_1_powers if action.has(power.offered)])


def spend(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    table = scene.table
    if action.has("celerity"):
        quicken(scene, who)
    for power in who.sheet.step_1_powers:
        if action.has(power.offered) and not who.out and usage.is_usable(scene, who, power):
            if is_paid_ahead(power):
                who.paid_ahead = who.paid_ahead + [power.key]
                pay_blood_and_willpower(scene, who, power)
            else:
                use_at_once(scene, who, power)
    if paid := _pay(who, action.number("heal")):
        who.healing += paid
        table.tell("paid_for", who, amount=paid, detail="healing")
    if paid := _pay(who, action.number("heal_aggravated")):
        _toward_aggravated(scene, who, paid)
    if action.has("refresh") and who.willpower_left:
        _refresh(scene, who, CATEGORIES.index(action.extra("refresh")))
    if action.has("prowess"):
        _prowess(scene, who)
    if paid := _pay(who, action.number("boost")):
        who.physical_left += paid
        table.tell("paid_for", who, amount=paid, detail="physical_traits")
    _other_disciplines(scene, who, action)


def use_at_once(scene: Combat, who: Fighter, power: Power) -> None:
    """Pay for a power that takes no action, and then have its effect."""
    usage.pay_for(scene, who, power)
    outcomes.activate(scene, who, power)


def pay_blood_and_willpower(scene: Combat, who: Fighter, power: Power) -> None:
    """The blood goes untold if the power has a line of its own in the story."""
    paid = _pay(who, power.price)
    if paid and not power.tells:
        scene.table.tell("paid_for", who, amount=paid, detail=power.called)
    for _ in range(min(who.willpower_left, power.cost.get("willpower", 0))):
        spend_willpower(scene, who)


def _other_disciplines(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    """The cost of powers that the Narrator applies by hand."""
    if paid := _pay(who, action.number("other_blood")):
        scene.table.tell("paid_for", who, amount=paid, detail="another_discipline")
    for _ in range(min(who.willpower_left, action.number("other_willpower"))):
        spend_willpower(scene, who)


def quicken(scene: Combat, who: Fighter) -> None:
    if not who.celerity and _pay(who, 1):
        who.celerity = True
        scene.table.tell("celerity", who)


def _pay(who: Fighter, wanted: int) -> int:
    paid = min(wanted, left_this_round(who))
    who.blood -= paid
    who.blood_this_round += paid
    who.blood_spent += paid
    return paid


def _toward_aggravated(scene: Combat, who: Fighter, paid: int) -> None:
    """Most generations need more than one round to spend the three blood."""
    who.toward_aggravated += paid
    scene.table.tell("paid_for", who, amount=paid, detail="aggravated_healing")
    if who.toward_aggravated >= FOR_AGGRAVATED and who.willpower_left:
        who.toward_aggravated = 0
        who.healing_aggravated += 1
        spend_willpower(scene, who)


def _refresh(scene: Combat, who: Fighter, category: int) -> None:
    who.refreshed = who.refreshed + [CATEGORIES[category]]
    who.lost_words = [word for word in who.lost_words if word not in who.sheet.words[category]]
    who.set_traits(category, max(who.traits(category), who.sheet.counts[category]))
    if category == PHYSICAL:
        who.strength_lost = 0
    scene.table.tell("refreshed", who, detail=CATEGORIES[category])
    spend_willpower(scene, who)


def _strength_lost(who: Fighter) -> int:
    if not who.sheet.words[PHYSICAL]:
        return who.strength_lost
    return len([word for word in who.lost_words if STYLES.get(word, "") == STRENGTH])


def _prowess(scene: Combat, who: Fighter) -> None:
    restored = _strength_lost(who)
    who.lost_words = [word for word in who.lost_words if STYLES.get(word, "") != STRENGTH]
    who.physical_left += restored
    who.strength_lost = 0
    who.refreshed = who.refreshed + [STRENGTH]
    scene.table.tell("prowess", who, amount=restored)


def spend_willpower(scene: Combat, who: Fighter) -> None:
    who.willpower_left = max(0, who.willpower_left - 1)
    who.willpower_spent += 1
    scene.table.tell("spent_willpower", who)


def ignore_wounds(scene: Combat, who: Fighter) -> None:
    who.ignores_wounds = True
    scene.table.tell("ignores_wounds", who)
    spend_willpower(scene, who)
