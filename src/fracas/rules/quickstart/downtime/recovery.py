"""Rising, hunting and healing, when the night is passed and not played out as a scene."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DEAD, TORPOR
from fracas.engine.shapes import Flags
from fracas.rules import between_fights
from fracas.rules.between_fights import DAY, WEEK
from fracas.rules.quickstart import beast, blood, challenges, dice, pools
from fracas.rules.quickstart.fighter import HUNGRY, Fighter
from fracas.rules.quickstart.night import HUNTS_A_NIGHT, PREYS_TRAITS
from fracas.rules.quickstart.sheet import BLOOD, NONE
from fracas.rules.quickstart.state import Night

FOR_AGGRAVATED = 5
# The most that a mortal can lose and not need a hospital.
SAFE = BLOOD - HUNGRY - 1


def rise(scene: Night, who: Fighter, flags: Flags) -> None:
    beast.set_frenzy(who, NONE)
    if who.fate == TORPOR:
        get_up(scene, who)
        if who.fate == TORPOR:
            scene.table.tell("lies_in_torpor", who)
    elif who.sheet.vampire:
        blood.rise(scene, who)
    else:
        who.blood = min(BLOOD, who.blood + 1)
        between_fights.rest_a_day(
            scene, who, lambda: WEEK * DAY * bool(who.wounds + who.aggravated), lambda: _mend(scene, who)
        )


def _mend(scene: Night, who: Fighter) -> None:
    if who.wounds:
        who.wounds -= 1
    else:
        who.aggravated -= 1
    scene.table.tell("healed", who)


def get_up(scene: Night, who: Fighter) -> None:
    """A vampire in torpor heals a level if they have none and can spare the blood, and wakes with some of each."""
    if who.health() <= 0 and who.wounds and who.blood > 1:
        blood.heal(scene, who)
    if who.health() > 0 and who.blood > 0:
        between_fights.wake(scene, who)


def night_offers(scene: Night, who: Fighter, flags: Flags) -> list[Offer[Fighter]]:
    """Nothing is offered that would take their last Blood Level."""
    area, vampire = flags["hunting"], who.sheet.vampire
    can_hunt = vampire and area in challenges.AREAS and downtime.times(who, "hunt") < HUNTS_A_NIGHT
    has_a_deep_wound = vampire and who.aggravated > 0 and not downtime.times(who, "heal_aggravated")
    healing = {
        "heal": vampire and who.wounds > 0 and who.can_spend(2),
        "heal_aggravated": has_a_deep_wound and who.can_spend(FOR_AGGRAVATED + 1),
    }
    hunts: list[Offer[Fighter]] = [Offer("hunt", item=area)] if can_hunt and who.blood < BLOOD else []
    giving = between_fights.giving(
        scene, who, who.blood - 1, lambda other: other.sheet.vampire and other.blood < BLOOD
    )
    return [*hunts, *between_fights.offers_of(healing), giving]


def hunt(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    """The prey is subdued by one Physical roll, which must not lose."""
    table = scene.table
    if not pools.roll_trait(scene, who, "hunt", "mental", challenges.AREAS[action.item]):
        table.tell("hunt_fails", who)
        return
    grip = pools.roll_trait(scene, who, "subduing", "physical")
    struggle = dice.open_pool(table, who, "preys_struggle", "physical", PREYS_TRAITS["physical"], dice.USUAL)
    if grip < table.roll(struggle):
        table.tell("prey_escapes", who)
    else:
        _gain(scene, who, SAFE)


def _gain(scene: Night, who: Fighter, levels: int) -> int:
    gained = min(levels, BLOOD - who.blood)
    who.blood += gained
    scene.table.tell("gains_blood", who, amount=gained, detail=str(who.blood))
    return gained


def heal_aggravated(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    who.aggravated -= 1
    blood.spend(scene, who, FOR_AGGRAVATED, "healed")


def give_blood(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    drinker = action.only_target()
    given = min(action.number("blood") or 1, BLOOD - drinker.blood)
    who.blood -= given
    _gain(scene, drinker, given)
    if drinker.fate == TORPOR:
        get_up(scene, drinker)


def aftermath_offers(scene: Night, who: Fighter, helpless: list[Fighter]) -> list[Offer[Fighter]]:
    victims = [each for each in helpless if each.blood and who.sheet.vampire and who.blood < BLOOD]
    unharmed = [each for each in victims if not each.sheet.vampire and each.blood > BLOOD - SAFE]
    return [Offer("feed", unharmed, "safely"), Offer("feed", victims, "to_the_full")]


def feed(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    victim = action.only_target()
    least = BLOOD - SAFE if action.item == "safely" else 0
    while who.blood < BLOOD and victim.blood > least and victim.fate != DEAD:
        blood.drain(scene, who, victim)
