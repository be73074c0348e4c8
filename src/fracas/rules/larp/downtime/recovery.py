"""Rising, torpor, healing, and getting Traits back."""

from fracas.engine import downtime
from fracas.engine.choices import Action
from fracas.engine.shapes import Flags
from fracas.rules import between_fights
from fracas.rules.between_fights import DAY, DEEP_WOUND, MONTH, WEEK, YEAR
from fracas.rules.larp import blood, damage, kinds
from fracas.rules.larp.downtime.degeneration import humanity
from fracas.rules.larp.fighter import INCAPACITATED_FATE, Fighter
from fracas.rules.larp.sheet import NONE, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.weapons import HARMS

# In nights, by a Humanity of 0 to 5.
TORPOR_BY_HUMANITY = [100 * YEAR, 100 * YEAR, 10 * YEAR, MONTH, WEEK, 1]


def rise(scene: Combat, who: Fighter, flags: Flags) -> None:
    _refresh(scene, who)
    if between_fights.is_torpid(who):
        starved = who.sheet.spec.get("starved")
        if not starved and between_fights.lie_in_torpor(scene, who, TORPOR_BY_HUMANITY[humanity(who)]):
            wake(scene, who)
        elif starved:
            scene.table.tell("lies_starved", who)
    elif who.sheet.vampire:
        _pay_to_rise(scene, who)
    elif who.sheet.spec["kind"] not in kinds.BLOODLESS:
        _rest(scene, who, flags["untreated"])
    get_up(scene, who)


def _refresh(scene: Combat, who: Fighter) -> None:
    who.frenzy = NONE
    who.lost_words, who.abilities_spent, who.refreshed = [], [], []
    who.rage_left = max(who.rage_left, who.sheet.rage)
    lost = sum(max(0, count - who.traits(category)) for category, count in enumerate(who.sheet.counts))
    for category, count in enumerate(who.sheet.counts):
        who.set_traits(category, count)
    if lost:
        scene.table.tell("regains_traits", who, amount=lost)
    if who.willpower_left < who.permanent_willpower:
        who.willpower_left += 1
        scene.table.tell("regains_willpower", who, amount=1)


def _pay_to_rise(scene: Combat, who: Fighter) -> None:
    if reopened := who.reopen_wound():
        scene.table.tell_hurt(who, scene.table.sum("permanent_wound", reopened), "lethal")
    if who.blood:
        _pay(scene, who, 1, "rising")
        return
    scene.table.tell("starves", who)
    if who.damage() < who.sheet.levels:
        who.lethal += 1
        scene.table.tell_hurt(who, scene.table.sum("starvation", 1), "lethal")
        damage.check(scene, who, -1)
    else:
        between_fights.sink(scene, who, starved=True)


def wake(scene: Combat, who: Fighter) -> None:
    """The level past the end of the track, which brought the torpor, goes with it."""
    over = max(0, who.damage() - who.sheet.levels)
    for harm in HARMS:
        cleared = min(over, getattr(who, harm))
        setattr(who, harm, getattr(who, harm) - cleared)
        over -= cleared
    between_fights.wake(scene, who)


def get_up(scene: Combat, who: Fighter) -> None:
    """Someone Incapacitated heals until they can stand, if they can."""
    while who.fate in (INCAPACITATED_FATE, damage.UNCONSCIOUS) and (
        can_heal(who) or can_heal_aggravated(who)
    ):
        (heal if can_heal(who) else heal_aggravated)(scene, who, Action(""))


def can_heal(who: Fighter) -> bool:
    return who.sheet.blood_a_turn > 0 and who.bashing + who.lethal > 0 and who.blood >= who.healing_cost()


def heal(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    who.healing = _pay(scene, who, who.healing_cost(), "healing")
    damage.heal(scene, who)


def can_heal_aggravated(who: Fighter) -> bool:
    has_the_will = not downtime.times(who, DEEP_WOUND) or who.willpower_to_spend() > 0
    has_the_blood = who.blood >= blood.for_aggravated(who)
    return who.sheet.vampire and who.has_aggravated_to_heal() and has_the_will and has_the_blood


def heal_aggravated(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    """In the coming day's sleep. Each level after the first also takes Willpower."""
    _pay(scene, who, blood.for_aggravated(who), "aggravated_healing")
    if downtime.times(who, DEEP_WOUND):
        blood.spend_willpower(scene, who)
    downtime.count(who, DEEP_WOUND)
    who.healing_aggravated = 1
    damage.heal(scene, who)


def _pay(scene: Combat, who: Fighter, price: int, what: str) -> int:
    """A round's limit on blood does not hold between fights."""
    who.spend_blood(price)
    scene.table.tell("paid_for", who, amount=price, detail=what)
    return price


def _rest(scene: Combat, who: Fighter, untreated: bool) -> None:
    if not who.sheet.ghoul:
        who.gain_blood(1)
    if who.sheet.spec["kind"] == "werewolf":
        who.healing, who.healing_aggravated = who.bashing + who.lethal, 1
        if who.damage():
            damage.heal(scene, who)
        who.healing = who.healing_aggravated = 0
        return

    def hours_needed() -> int:
        needs_care = untreated and who.state() >= WOUNDED
        return 1 if who.bashing else WEEK * DAY if who.damage() and not needs_care else 0

    between_fights.rest_a_day(scene, who, hours_needed, lambda: _heal_next(scene, who))


def _heal_next(scene: Combat, who: Fighter) -> None:
    harm = between_fights.lightest_harm(who.bashing, who.lethal)
    setattr(who, harm, getattr(who, harm) - 1)
    scene.table.tell("heals_by_rest", who, detail=harm)
    damage.rouse(scene, who)
    damage.check(scene, who, -1)
