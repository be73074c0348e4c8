"""Setting a scene up for the exact odds of one challenge."""

from fracas.engine.choices import TOGGLE, YES, Action, Offer
from fracas.engine.entries import tags
from fracas.engine.errors import FracasError, match
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import modifiers
from fracas.engine.shapes import Flags
from fracas.rules.larp import movement, offers
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_flags import CELERITY
from fracas.rules.larp.power_timing import is_paid_ahead
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL


def rehearsals(scene: Combat, who: Fighter) -> list[Offer[Fighter]]:
    """Neither reach nor payment is asked for, since a query may set the one and assumes the other."""
    others = scene.others(who)
    found: list[Offer[Fighter]] = []
    for attack in who.sheet.attacks:
        offer = offers.attack_offer(scene, who, attack, others)
        for power in who.sheet.attack_powers:
            if (
                attack.tags & power.when == power.when & ~(tags.TARGET | CELERITY)
                and not attack.tags & power.unless
            ):
                offer.extras[power.offered] = TOGGLE
        found.append(offer)
    for power in who.sheet.action_powers:
        offer = offers.power_offer(scene, who, power)
        if not power.on_self and not power.on_ally:
            offer.targets = [other for other in others if power.fits(modifiers.target_tags(who, other))]
        if offer.is_open() and (power.roll is not None or not power.on_self):
            found.append(offer)
    return found


def assume_paid(who: Fighter, action: Action[Fighter]) -> None:
    """Take it that step 1 has paid for the powers that an action uses."""
    for power in who.sheet.step_1_powers:
        if is_paid_ahead(power) and (action.kind == power.offered or action.has(power.offered)):
            who.paid_ahead = who.paid_ahead + [power.key]


def arrange(scene: Combat, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    power = who.sheet.action_power(action.kind)
    if attack is not None and attack.needs is not None:
        power_actions.assume(scene, who, attack.needs)
    action.add("boil", str(asked["boil"]))
    _prepare(scene, who, asked, "")
    if "steps" in asked:
        action.add("steps", str(asked["steps"]))
    for target in action.targets():
        if target is who:
            continue
        _prepare(scene, target, asked, "target_")
        if "range" in asked:
            scene.measured = True
            target.distance = who.distance + asked["range"]
        if (power is not None and not offers.can_aim(scene, who, power, target)) or (
            attack is not None and not offers.can_attack(scene, who, attack, target)
        ):
            raise FracasError(f"{target.sheet.name} is out of reach, or behind total cover.")
        target.declared = None
        walked = action.number("steps") * (-movement.STEP if action.has("away") else movement.STEP)
        feet = movement.gap(scene, who, target) - (walked if scene.measured else 0)
        target.always(
            "defend", _defence(target, attack is None or attack.close or feet <= movement.REACH, asked)
        )


def _prepare(scene: Combat, who: Fighter, asked: Flags, prefix: str) -> None:
    for name in asked[f"{prefix}powers"]:
        power_actions.assume_named(scene, who, name)
    who.celerity = who.celerity or (asked[f"{prefix}celerity"] and who.sheet.celerity > 0)
    if asked[f"{prefix}retests"]:
        who.always("retest", Action("retest"))
        who.always("retest_static", Action(YES))
    if asked[f"{prefix}overbid"]:
        who.always("overbid", Action(YES))


def _defence(target: Fighter, close: bool, asked: Flags) -> Action[Fighter]:
    if asked["defence"] != "fight_back":
        return Action("relent" if asked["defence"] == "relent" else "defend")
    armed = [
        attack
        for attack in target.sheet.attacks
        if attack.hurts and attack.category == PHYSICAL and target.can_use(attack)
    ]
    if "target_weapon" in asked:
        known = [attack.item or offers.FISTS for attack in armed]
        return Action("strike_back", None, match(asked["target_weapon"], known, "weapon"))
    names = [attack.item or offers.FISTS for attack in armed if close or attack.ranged]
    return Action("strike_back", None, names[0]) if names else Action("defend")
