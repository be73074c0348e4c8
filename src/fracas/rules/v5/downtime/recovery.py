"""Chapters, waking, torpor, and the healing of mortals."""

from fracas.engine import downtime
from fracas.engine.choices import NO, YES, Action, Offer
from fracas.engine.combatant import DYING, STANDING
from fracas.engine.errors import slug
from fracas.engine.shapes import Flags
from fracas.rules import between_fights
from fracas.rules.between_fights import DAY, WEEK, YEAR
from fracas.rules.v5 import beast, blood, damage, dice, pools
from fracas.rules.v5.contest import test, wind_up
from fracas.rules.v5.downtime import hunting, remorse
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import CALM, MOST_HUNGER, Fighter
from fracas.rules.v5.power_effects import heal
from fracas.rules.v5.state import Conflict

TO_WAKE = 2
THINNING = 50 * YEAR
INVIGORATED = 3
TENDED = "tended"
DESIRE = "/desire"


def turn_the_chapter(scene: Conflict, who: Fighter, flags: Flags) -> None:
    """One chapter closes, and the next opens."""
    if flags["same_chapter"]:
        return
    table, dots = scene.table, who.sheet.dots
    if who.sheet.vampire:
        remorse.face_stains(scene, who)
    if downtime.is_lost(who):
        return
    if who.willpower_aggravated and table.rule("ambition", [NO, YES], NO, who) == YES:
        table.tell("clears_aggravated_willpower", who, amount=heal(who, 1, "aggravated_willpower"))
    if cleared := heal(who, max(dots["composure"], dots["resolve"]), "willpower"):
        table.tell("clears_willpower", who, amount=cleared)
    if who.sheet.living and (healed := heal(who, dots["stamina"], "superficial")):
        table.tell("rests", who, amount=healed)
        scene.recheck(who)


def pursue_desire(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    who.used_this_scene = [*who.used_this_scene, DESIRE]
    scene.table.tell("clears_willpower", who, amount=heal(who, 1, "willpower"))


def rise(scene: Conflict, who: Fighter, flags: Flags) -> None:
    who.mended_tonight = False
    beast.set_frenzy(who, CALM)
    if not who.sheet.vampire:
        if who.sheet.living and not flags["untreated"]:
            between_fights.rest_a_day(
                scene, who, lambda: WEEK * DAY * _is_hurt(who), lambda: _ease(scene, who, 1)
            )
    elif between_fights.is_torpid(who) or who.aggravated >= who.health():
        _lie_in_torpor(scene, who)
    elif not blood.rouse_or_starve(scene, who, "waking"):
        between_fights.sink(scene, who)


def _lie_in_torpor(scene: Conflict, who: Fighter) -> None:
    may_wake = between_fights.lie_in_torpor(scene, who, between_fights.TORPOR_BY_HUMANITY[who.sheet.humanity])
    if who.sheet.spec["nights_in_torpor"] % THINNING == 0 and who.sheet.potency:
        downtime.rewrite(scene, who, blood_potency=who.sheet.potency - 1)
        scene.table.tell("blood_thins", who, amount=who.sheet.potency)
    if may_wake and scene.table.rule("prey_near", [NO, YES], YES, who) == YES:
        pool = pools.open_pool(
            scene, who, "waking", who.sheet.pool(["resolve", "awareness"]), dice.SUCCESSES, False
        )
        pool.difficulty = TO_WAKE
        if dice.successes(scene.table.roll(pool.close(1))) >= TO_WAKE:
            _wake(scene, who)


def _wake(scene: Conflict, who: Fighter) -> None:
    """A track that is all Aggravated would put them straight back, so its last box becomes Superficial."""
    if who.aggravated >= who.health():
        who.aggravated, who.superficial = who.health() - 1, 1
    who.hunger = MOST_HUNGER
    between_fights.wake(scene, who)


def care_offers(scene: Conflict, who: Fighter) -> list[Offer[Fighter]]:
    """What they can do for their friends, and for their own wounds if they are living."""
    patients = between_fights.friends(scene, who, _is_patient) + [who] * _is_patient(who)
    untended = [each for each in patients if not downtime.times(each, TENDED)]
    drinkers = between_fights.friends(scene, who, lambda other: _would_gain(other, who))
    return [
        Offer("tend", untended if who.sheet.dots.get("medicine") else []),
        Offer("give_vitae", drinkers if hunting.can_give(who) else []),
        between_fights.unstaking(scene, who),
    ]


def tend(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    patient = action.only_target()
    downtime.count(patient, TENDED)
    effort = Effort(who, "treatment", who.sheet.pool(["intelligence", "medicine"]), PLAIN)
    test(scene, effort, patient.aggravated + (patient is who))
    if effort.won:
        _ease(scene, patient, (who.sheet.dots["medicine"] + 1) // 2)
    else:
        scene.table.tell("no_better", patient)
    wind_up(scene, effort)


def give_vitae(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    drinker = action.only_target()
    if drinker.sheet.vampire:
        if between_fights.is_torpid(drinker):
            _wake(scene, drinker)
        hunting.drink_vitae(scene, drinker, who)
        return
    invigorating = "invigorating_vitae" in map(slug, who.sheet.spec["powers"])
    healed = heal(drinker, INVIGORATED if invigorating else 1, "aggravated")
    scene.table.tell("healed_by_vitae", drinker, amount=healed)
    _come_round(scene, drinker, healed)
    blood.rouse(scene, who, "blood_given")


def _would_gain(drinker: Fighter, donor: Fighter) -> bool:
    if between_fights.is_torpid(drinker):
        return donor.potency() > drinker.potency()
    return drinker.hunger > drinker.least_hunger() if drinker.sheet.vampire else _is_patient(drinker)


def _is_patient(who: Fighter) -> bool:
    return who.sheet.living and who.aggravated > 0


def _is_hurt(who: Fighter) -> bool:
    return bool(who.aggravated or who.mendable_injuries())


def _ease(scene: Conflict, who: Fighter, boxes: int) -> None:
    """Aggravated boxes become Superficial."""
    eased = heal(who, boxes, "aggravated")
    who.superficial += eased
    if eased:
        scene.table.tell("eased", who, amount=eased)
    _come_round(scene, who, max(1, eased))


def _come_round(scene: Conflict, who: Fighter, boxes: int) -> None:
    for _ in range(boxes):
        damage.lift_injury(scene, who)
    if who.fate == DYING and who.aggravated < who.health():
        scene.set_fate(who, STANDING)
        scene.recheck(who)
