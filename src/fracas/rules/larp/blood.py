"""Step 1: all the blood of the round, and the Willpower that must be spent beforehand."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action, Offer, Question, numbers
from fracas.engine.entries.codes import DROPPED
from fracas.engine.entries.flags import POWERS
from fracas.engine.entries.power import Power
from fracas.engine.powers import outcomes, usage
from fracas.engine.powers.actions import END, end_named, endable
from fracas.rules.larp import payment, power_flags, power_tags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import is_paid_ahead
from fracas.rules.larp.state import Combat
from fracas.rules.larp.steps import STEP_FOR, kinds
from fracas.rules.larp.traits import CATEGORIES, PHYSICAL, STRENGTH, STYLES, TRAIT_SUPPLIES

FOR_AGGRAVATED: Final = 3


def uses(scene: Combat, who: Fighter, powers: list[Power]) -> dict[str, list[str]]:
    """With those of the `powers` that can be paid for. Someone who is Incapacitated can only heal."""
    sheet = who.sheet
    blood, willpower, cost = who.blood_left_this_round(), who.willpower_to_spend(), who.healing_cost()
    can_heal_aggravated = willpower > 0 and who.has_aggravated_to_heal()
    amounts = {
        "heal": min(blood, cost * (who.lethal + (who.bashing + 1) // 2) - who.healing),
        "heal_aggravated": min(blood, for_aggravated(who) - who.toward_aggravated)
        if can_heal_aggravated
        else 0,
        "boost": 0 if who.out else min(blood, sheet.most_traits - who.physical_left),
        "other_blood": blood if sheet.other_powers and not who.out else 0,
        "other_willpower": willpower if sheet.other_powers and not who.out else 0,
    }
    offered = {use: numbers(1, most) for use, most in amounts.items() if most > 0}
    if who.out:
        return offered
    switches: dict[str, list[str]] = {}
    if blood and sheet.celerity > 0 and not who.celerity and not who.power_hooks.flags & POWERS:
        switches["celerity"] = TOGGLE
    for power in powers:
        if most := most_times(scene, who, power):
            switches[power.offered] = numbers(1, most) if most > 1 else TOGGLE
    offered = switches | offered
    if who.power_hooks.has_endings and (dropped := [power.offered for power in at_will(who)]):
        offered[END] = dropped
    spent = [
        name
        for at, name in enumerate(CATEGORIES)
        if who.traits(at) < sheet.counts[at] and name not in who.refreshed
    ]
    if spent and willpower:
        offered["refresh"] = spent
    if (
        who.has(power_flags.PROWESS, power_tags.A_FEAT_OF_STRENGTH)
        and STRENGTH not in who.refreshed
        and _strength_lost(who)
    ):
        offered["prowess"] = TOGGLE
    return offered


def most_times(scene: Combat, who: Fighter, power: Power) -> int:
    """How many times over they could pay for a power of step 1, which is 0 if they cannot."""
    if power.key in who.paid_ahead or not usage.is_usable(scene, who, power):
        return 0
    return usage.most_to_spend(scene, who, power) if payment.spends_blood(power) else 1


def at_will(who: Fighter) -> list[Power]:
    """Their own powers that last only as long as they like."""
    return [power for power in endable(who) if DROPPED in power.until]


def for_aggravated(who: Fighter) -> int:
    return FOR_AGGRAVATED * who.healing_cost()


def question(scene: Combat, who: Fighter, advice: Action[Fighter]) -> Question[Fighter]:
    extras = uses(scene, who, who.repertoire().step_1)
    offers: list[Offer[Fighter]] = [Offer("spend_nothing")]
    if extras:
        offers.append(Offer("spend", extras=extras))
    offers += [Offer(kind, barred=step) for at, step in enumerate(STEP_FOR) for kind in kinds(who, at)]
    asked = Question(who, "spend", offers, advice)
    asked.check = lambda action: objection(who, action)
    return asked


def objection(who: Fighter, action: Action[Fighter]) -> str:
    """Why all of this cannot be paid for together, if it cannot."""
    healing = action.number("heal") + action.number("heal_aggravated")
    blood = action.has("celerity") + healing + action.number("boost") + action.number("other_blood")
    if blood + _blood_for_powers(who, action) > who.blood_left_this_round():
        return "too_much_blood"
    toward = action.number("heal_aggravated")
    heals = toward > 0 and who.toward_aggravated + toward >= for_aggravated(who)
    willpower = heals + action.has("refresh") + action.number("other_willpower")
    if willpower + _for_powers(who, action, "willpower") > who.willpower_to_spend():
        return "too_much_willpower"
    if _for_powers(who, action, "permanent_willpower") > who.permanent_willpower:
        return "too_much_willpower"
    if _for_powers(who, action, "rage") > who.rage_left:
        return "too_much_rage"
    short = any(_for_powers(who, action, coin) > who.traits(at) for at, coin in enumerate(TRAIT_SUPPLIES))
    return "too_many_traits" if short else ""


def _for_powers(who: Fighter, action: Action[Fighter], coin: str) -> int:
    return sum([power.cost.get(coin, 0) for power in who.repertoire().step_1 if action.has(power.offered)])


def _blood_for_powers(who: Fighter, action: Action[Fighter]) -> int:
    return sum(
        [
            payment.blood_due(who, power.spending(_times(action, power)))
            for power in who.repertoire().step_1
            if action.has(power.offered)
        ]
    )


def _times(action: Action[Fighter], power: Power) -> int:
    """How many times over the spending pays for a power that it names."""
    said = action.extra(power.offered)
    return int(said) if said.isdecimal() else 1


def spend(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    table = scene.table
    if action.has(END):
        end_named(scene, who, action.extra(END))
    if action.has("celerity"):
        pay_for_celerity(scene, who)
    for power in who.repertoire().step_1:
        if action.has(power.offered) and not who.out and usage.is_usable(scene, who, power):
            if is_paid_ahead(power):
                _pay_ahead(scene, who, power, _times(action, power))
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
    if paid := _pay(who, min(action.number("boost"), max(0, who.sheet.most_traits - who.physical_left))):
        who.physical_left += paid
        table.tell("paid_for", who, amount=paid, detail="physical_traits")
    _other_disciplines(scene, who, action)


def _pay_ahead(scene: Combat, who: Fighter, power: Power, times: int) -> None:
    whole = power.spending(times)
    if not payment.can_pay(scene, who, whole):
        return
    due, earlier = payment.blood_due(who, whole), who.paid_toward.count(power.key)
    if due + earlier < whole.price:
        who.paid_toward = who.paid_toward + [power.key] * _pay(who, due)
        scene.table.tell("paid_toward", who, amount=due, detail=power.called)
        return
    who.paid_toward = [key for key in who.paid_toward if key != power.key]
    who.paid_ahead = who.paid_ahead + [power.key] * times
    pay_blood_and_willpower(scene, who, whole, earlier)


def use_at_once(scene: Combat, who: Fighter, power: Power) -> None:
    """Pay for a power that takes no action, and then have its effect."""
    usage.pay_for(scene, who, power)
    outcomes.activate(scene, who, power)


def pay_blood_and_willpower(scene: Combat, who: Fighter, power: Power, earlier: int = 0) -> None:
    """Less any blood paid `earlier`. It goes untold if the power has a line of its own in the story."""
    paid = _pay(who, max(0, power.price - earlier))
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


def pay_for_celerity(scene: Combat, who: Fighter) -> None:
    if not who.celerity and _pay(who, 1):
        who.celerity = True
        scene.table.tell("celerity", who)


def _pay(who: Fighter, wanted: int) -> int:
    paid = min(wanted, who.blood_left_this_round())
    who.spend_blood(paid)
    who.blood_this_round += paid
    return paid


def _toward_aggravated(scene: Combat, who: Fighter, paid: int) -> None:
    """Most generations need more than one round to spend the three blood."""
    who.toward_aggravated += paid
    scene.table.tell("paid_for", who, amount=paid, detail="aggravated_healing")
    if who.toward_aggravated >= for_aggravated(who) and who.willpower_left:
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
