"""Rising, torpor, healing and Willpower."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DEAD, STAKED, TORPOR
from fracas.engine.shapes import Flags
from fracas.rules import between_fights
from fracas.rules.between_fights import DAY, DEEP_WOUND, MONTH, WEEK
from fracas.rules.d10 import beast, blood, dice, health, pools, willpower
from fracas.rules.d10.fighter import CALM, Fighter
from fracas.rules.d10.harms import AGGRAVATED, HARMS
from fracas.rules.d10.power_flags import RISING_WOUNDED, SLOW_HEALING
from fracas.rules.d10.state import Skirmish

TO_WAKE_STARVED = 4
SLOW_DAYS = 5
# The hours that a level takes, from Bruised to Incapacitated.
BASHING_HOURS = [1, 1, 1, 1, 3, 6, 12]
LETHAL_HOURS = [DAY * days for days in (1, 3, WEEK, MONTH, 2 * MONTH, 3 * MONTH, 5 * MONTH)]
HURT = 1


def end_the_story(scene: Skirmish, who: Fighter, flags: Flags) -> None:
    between_fights.end_the_story(scene, who, flags)
    if flags["story_ends"]:
        regain_willpower(scene, who, who.sheet.willpower)


def regain_willpower(scene: Skirmish, who: Fighter, points: int) -> None:
    if (regained := min(points, who.sheet.willpower - who.willpower_left)) > 0:
        who.willpower_left += regained
        scene.table.tell("regains_willpower", who, amount=regained)


def rise(scene: Skirmish, who: Fighter, flags: Flags) -> None:
    beast.set_frenzy(who, CALM)
    if between_fights.is_torpid(who):
        _lie_in_torpor(scene, who)
    else:
        regain_willpower(scene, who, flags["willpower_a_night"])
        if who.sheet.vampire:
            _pay_to_rise(scene, who)
        elif who.sheet.living:
            get_up(scene, who)
            _rest(scene, who, flags["untreated"])
    get_up(scene, who)


def _pay_to_rise(scene: Skirmish, who: Fighter) -> None:
    if who.has(SLOW_HEALING) and who.aggravated:
        downtime.rewrite(scene, who, hours_healing=min(SLOW_DAYS * DAY, _hours_rested(who) + DAY))
    if who.has(RISING_WOUNDED) and (missing := who.sheet.wounded_at() - who.damage()) > 0:
        _suffer(scene, who, "permanent_wound", missing)
    if who.blood:
        _spend_one(scene, who, "rising")
        return
    scene.table.tell("starves", who)
    if who.damage() < who.sheet.levels:
        _suffer(scene, who, "starvation", 1)
    else:
        between_fights.sink(scene, who, starved=True)


def _spend_one(scene: Skirmish, who: Fighter, what: str) -> None:
    """Thin Blood does not double it."""
    who.blood -= 1
    scene.table.tell("spent_blood", who, amount=1, detail=what)


def _suffer(scene: Skirmish, who: Fighter, source: str, levels: int) -> None:
    """Lethal levels that nothing lessens."""
    who.lethal += levels
    who.trim_track()
    scene.table.tell_hurt(who, scene.table.sum(source, levels), "lethal")
    health.check(scene, who)


def _lie_in_torpor(scene: Skirmish, who: Fighter) -> None:
    if who.sheet.spec.get("starved"):
        scene.table.tell("lies_starved", who, amount=max(0, TO_WAKE_STARVED - who.blood))
        return
    humanity = who.sheet.dots["humanity"]
    if not between_fights.lie_in_torpor(scene, who, between_fights.TORPOR_BY_HUMANITY[humanity]):
        return
    if not who.blood:
        scene.table.tell("lies_starved", who, amount=1)
        return
    _spend_one(scene, who, "waking")
    if pools.roll(scene, pools.rating(scene, who, "waking", "humanity", humanity, dice.USUAL)) > 0:
        between_fights.wake(scene, who)


def get_up(scene: Skirmish, who: Fighter) -> None:
    """Someone starved wakes once they have been fed, and someone Incapacitated heals a level if they can."""
    if who.sheet.spec.get("starved") and who.fate in (TORPOR, STAKED) and who.blood >= TO_WAKE_STARVED:
        between_fights.wake(scene, who)
    if who.fate == health.INCAPACITATED:
        if blood.can_heal(who):
            blood.heal(scene, who, 1)
        elif _can_heal_aggravated(who):
            heal_aggravated(scene, who, Action(""))


def _can_heal_aggravated(who: Fighter) -> bool:
    if not who.sheet.vampire or (who.has(SLOW_HEALING) and _hours_rested(who) < SLOW_DAYS * DAY):
        return False
    has_the_will = not downtime.times(who, DEEP_WOUND) or willpower.spendable(who) > 0
    return has_the_will and blood.can_heal_aggravated(who)


def healing_offers(who: Fighter) -> list[Offer[Fighter]]:
    open_now = {
        "heal": blood.can_heal(who),
        "heal_aggravated": _can_heal_aggravated(who),
        "nature": who.willpower_left < who.sheet.willpower and not downtime.times(who, "nature"),
    }
    return between_fights.offers_of(open_now)


def heal_aggravated(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """In the coming day's sleep. Each level after the first also takes Willpower."""
    if downtime.times(who, DEEP_WOUND):
        willpower.pay(scene, who, "healing")
    downtime.count(who, DEEP_WOUND)
    downtime.rewrite(scene, who, hours_healing=None)
    blood.heal_aggravated(scene, who)


def _hours_rested(who: Fighter) -> int:
    return int(who.sheet.spec.get("hours_healing", 0))


def _level(who: Fighter, marked: int) -> int:
    """From 0 for Bruised to 6 for Incapacitated. A track of another length is counted from its end."""
    return max(0, len(LETHAL_HOURS) - 1 - (who.sheet.levels - marked))


def _rest(scene: Skirmish, who: Fighter, untreated: bool) -> None:
    who.drained = max(0, who.drained - 1)
    if who.sheet.werewolf:
        if healed := health.clear(who, who.sheet.levels, 0) + health.clear(who, 1, AGGRAVATED):
            scene.table.tell("healed", who, amount=healed)
        health.check(scene, who)
    elif untreated and who.lethal + who.aggravated and _level(who, who.lethal + who.aggravated) > HURT:
        if who.lethal + who.aggravated < who.sheet.levels:
            _suffer(scene, who, "untreated", 1)
        else:
            scene.set_fate(who, DEAD)
    else:
        between_fights.rest_a_day(scene, who, lambda: _hours_for_next(who), lambda: _heal_next(scene, who))


def _hours_for_next(who: Fighter) -> int:
    hours = BASHING_HOURS if who.bashing else LETHAL_HOURS
    return hours[_level(who, who.damage())] if who.damage() else 0


def _heal_next(scene: Skirmish, who: Fighter) -> None:
    harm = between_fights.lightest_harm(who.bashing, who.lethal)
    health.clear(who, 1, HARMS[harm])
    scene.table.tell("heals_by_rest", who, detail=harm)
    health.check(scene, who)
