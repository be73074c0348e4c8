"""Setting a scene up for the exact odds of one challenge."""

from fracas.engine.choices import TOGGLE, YES, Action, Offer, numbers
from fracas.engine.entries import tags
from fracas.engine.entries.codes import MOST_SPENT
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.power import Power
from fracas.engine.errors import FracasError, match
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import durations, modifiers
from fracas.engine.shapes import Flags
from fracas.rules.larp import blast, movement, offers, payment
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_tags import ALL_WATCHERS, OF_THE_BEARER
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import Attack


def rehearsals(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    """Neither reach nor payment is asked for, since a query may set the one and assumes the other."""
    others = scene.others(who)
    found: list[Offer[Fighter]] = []
    for attack in who.repertoire().attacks:
        offer = offers.attack_offer(scene, who, attack, others)
        for power in who.power_hooks.attack_powers:
            if (
                attack.tags & power.when == power.when & ~(tags.TARGET | OF_THE_BEARER)
                and not attack.tags & power.unless
            ):
                offer.extras[power.offered] = TOGGLE
        found.append(offer)
    for power in who.power_hooks.action_powers:
        offer = offers.power_offer(scene, who, power)
        if not power.on_self and not power.on_ally:
            offer.targets = [other for other in others if power.fits(modifiers.target_tags(who, other))]
        most = 1 if power.most_spent is None else modifiers.work_out(scene, who, power.most_spent, 0)
        if most > 1:
            offer.extras[power_actions.SPEND] = numbers(1, min(most, MOST_SPENT))
        # Odds put the watchers back between paths only for a power that is known to reach others.
        countable = power.reaches_others or not power.tags & ALL_WATCHERS
        if offer.is_open() and countable and (power.roll is not None or not power.on_self):
            found.append(offer)
    return found


def assume_paid(who: Fighter, action: Action[Fighter]) -> None:
    """Take it that step 1 has paid for the powers that an action uses."""
    for power in who.power_hooks.action_powers + who.power_hooks.attack_powers:
        payer = who.repertoire().payers.get(power.key)
        if payer is not None and (action.kind == power.offered or action.has(power.offered)):
            times = max(1, action.number(power_actions.SPEND)) if payment.spends_blood(power) else 1
            who.paid_ahead = [key for key in who.paid_ahead if key != payer.key] + [payer.key] * times


def arrange(scene: Combat, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    attack = who.repertoire().find_attack(action.kind, action.item)
    power = who.power_hooks.action_power(action.kind)
    if attack is not None and attack.needs is not None:
        power_actions.assume(scene, who, attack.needs)
    action.add("boil", str(asked["boil"]))
    _prepare(scene, who, asked, "")
    if "steps" in asked:
        action.add("steps", str(asked["steps"]))
    if power is not None and offers.bar_to_rolling(who, power) == offers.ONLY_THREATS:
        raise FracasError(f"{who.sheet.name} can begin no Social challenge but a threat.")
    named = action.targets()
    if attack is not None and attack.blast:
        action.others = blast.caught(scene, who, attack, action) or None
    shift = who.distance + asked["range"] - named[0].distance if "range" in asked and named else 0
    for target in action.targets():
        if target is who:
            continue
        _prepare(scene, target, asked, "target_")
        if "range" in asked:
            scene.measured = True
            target.distance = who.distance + asked["range"] if target in named else target.distance + shift
        _assume_ready(scene, who, attack, power, target)
        if target in named and not _can_reach(scene, who, attack, power, target):
            raise FracasError(
                f"{target.sheet.name} is out of reach, behind total cover, or no fit target for that."
            )
        target.declared = None
        walked = action.number("steps") * (-movement.STEP if action.has("away") else movement.STEP)
        feet = movement.gap(scene, who, target) - (walked if scene.measured else 0)
        target.always(
            "defend", _defence(target, attack is None or attack.close or feet <= movement.REACH, asked)
        )


def _assume_ready(
    scene: Combat, who: Fighter, attack: Attack | None, power: Power | None, target: Fighter
) -> None:
    """Take it that what must come first has happened: a hold, or an earlier use of the power."""
    if attack is not None and attack.needs_hold and who.holding is not target:
        scene.hold(who, target)
    if power is not None and power.during and not who.power_hooks.includes_key(power.during):
        power_actions.assume(scene, who, scene.setup.power(power.during))
    if power is not None and power.only_under and target.under(power.only_under, who.index) is None:
        durations.put_on(scene, target, InForce(scene.setup.power(power.only_under), 0, who.index))


def _can_reach(
    scene: Combat, who: Fighter, attack: Attack | None, power: Power | None, target: Fighter
) -> bool:
    if power is not None:
        return offers.can_aim(scene, who, power, target)
    return attack is None or offers.can_attack(scene, who, attack, target)


def _prepare(scene: Combat, who: Fighter, asked: Flags, prefix: str) -> None:
    for name in asked[f"{prefix}powers"]:
        power_actions.assume_named(scene, who, name)
    who.celerity = who.celerity or (asked[f"{prefix}celerity"] and who.sheet.celerity > 0)
    if asked[f"{prefix}retests"]:
        who.always("retest", Action("retest"))
        who.always("retest_static", Action(YES))
        who.always("defy", Action(YES))
    if asked[f"{prefix}overbid"]:
        who.always("overbid", Action(YES))


def _defence(target: Fighter, close: bool, asked: Flags) -> Action[Fighter]:
    if asked["defence"] != "fight_back":
        return Action("relent" if asked["defence"] == "relent" else "defend")
    armed = [
        attack
        for attack in target.repertoire().attacks
        if attack.hurts and attack.category == PHYSICAL and target.can_use(attack)
    ]
    if "target_weapon" in asked:
        known = [attack.item or offers.FISTS for attack in armed]
        return Action("strike_back", None, match(asked["target_weapon"], known, "weapon"))
    names = [attack.item or offers.FISTS for attack in armed if close or attack.ranged]
    return Action("strike_back", None, names[0]) if names else Action("defend")
