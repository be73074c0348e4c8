"""Hunting, feeding on the helpless, and giving blood."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DEAD
from fracas.rules import between_fights
from fracas.rules.d10 import calls, dice, feeding, offers
from fracas.rules.d10.downtime import recovery
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.traits import Traits

GROUNDS = {"slums": 4, "nightlife": 5, "downtown": 6, "uptown": 7, "suburbs": 8}
HOURS_A_NIGHT = 6
# The most that each gives.
PREY = {"people": 10, "cattle": 5, "dogs": 2}
SAFE = 2
NEEDS_A_HOSPITAL = 5


def hunt_offer(scene: Skirmish, who: Fighter, ground: str) -> list[Offer[Fighter]]:
    can_hunt = ground in GROUNDS and downtime.times(who, "hunt") < HOURS_A_NIGHT
    if not can_hunt or not _is_thirsty(who):
        return []
    return [Offer("hunt", item=ground, extras={"prey": list(PREY)} | offers.roll_extras(scene, who))]


def roll_at_leisure(
    scene: Skirmish, who: Fighter, purpose: str, traits: Traits, difficulty: int, action: Action[Fighter]
) -> int:
    """A night is one turn to the scene, but the limit of 1 Willpower a turn is not one a night."""
    successes = calls.roll_test(scene, who, purpose, traits, difficulty, action)
    who.willpower_in = -1
    return successes


def hunt(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    """One hour of it."""
    perception = who.sheet.traits("perception", "")
    if roll_at_leisure(scene, who, "hunt", perception, GROUNDS[action.item], action) <= 0:
        scene.table.tell("hunt_fails", who)
        return
    found = min(scene.table.roll_dice(who, "blood_found", dice.D10), PREY[action.extra("prey") or "people"])
    scene.table.tell("gains_blood", who, amount=feeding.gain(who, found), detail=str(who.blood))


def feed_offers(who: Fighter, helpless: list[Fighter]) -> list[Offer[Fighter]]:
    victims = [each for each in helpless if feeding.left_in(each) and _is_thirsty(who)]
    living = [each for each in victims if each.sheet.living]
    return [
        Offer("feed", [each for each in living if each.drained < SAFE], "safely"),
        Offer("feed", [each for each in living if each.drained < NEEDS_A_HOSPITAL], "deeply"),
        Offer("feed", victims, "to_the_full"),
    ]


def feed(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    victim = action.only_target()
    limits = {"safely": SAFE - victim.drained, "deeply": NEEDS_A_HOSPITAL - victim.drained}
    room = who.room_to_drink()
    feeding.drink(scene, who, victim, min(room, limits.get(action.item, room)), True)
    if victim.fate == DEAD:
        downtime.count(who, between_fights.KILLED)
    elif victim.drained >= NEEDS_A_HOSPITAL:
        scene.table.tell("needs_a_hospital", victim)


def give_blood(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    drinker = action.only_target()
    feeding.drink(scene, drinker, who, min(action.number("blood") or 1, drinker.room_to_drink()), True)
    recovery.get_up(scene, drinker)


def _is_thirsty(who: Fighter) -> bool:
    return who.sheet.vampire and who.room_to_drink() > 0
