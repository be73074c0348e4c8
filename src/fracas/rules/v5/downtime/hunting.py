"""Hunting, and drinking at leisure."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DEAD
from fracas.rules import between_fights
from fracas.rules.v5 import dice, feeding, offers, power_flags
from fracas.rules.v5.blood_potency import COLD_BLOOD_HALVES, LESS_FROM_A_HUMAN
from fracas.rules.v5.contest import test, wind_up
from fracas.rules.v5.downtime import remorse
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import MOST_HUNGER, Fighter
from fracas.rules.v5.state import Conflict

GROUNDS = {"slums": 2, "nightlife": 3, "downtown": 4, "industrial": 5, "suburbs": 6}
HUNTS_A_NIGHT = 4
FAILED = "failed_hunt"
APPROACHES = {
    "force": ["strength", "brawl"],
    "stealth": ["dexterity", "stealth"],
    "seduction": ["charisma", "subterfuge"],
    "consent": ["manipulation", "persuasion"],
}
HARMLESS, HARMFUL, TO_DEATH = "harmless", "harmful", "to_the_death"
FROM_A_HUMAN = {"sip": 1, HARMLESS: 2, HARMFUL: 4, TO_DEATH: 5}
# What each slakes, and the pool that finds it.
COLD_BLOOD = {
    "blood_bag": (1, ["intelligence", "streetwise"]),
    "small_animals": (1, ["composure", "animal_ken"]),
    "horse": (2, ["composure", "animal_ken"]),
}
PREYS_DICE = 4
HORSES_HEALTH = 7
HALF = "half_slaked"
DRUNK = "drunk_from"
WIDE_GAP = 2


def hunt_offer(who: Fighter, ground: str) -> list[Offer[Fighter]]:
    if ground not in GROUNDS or not who.hunger or downtime.times(who, "hunt") >= HUNTS_A_NIGHT:
        return []
    drinks = [*FROM_A_HUMAN, *(COLD_BLOOD if COLD_BLOOD_HALVES[who.feeding_potency()] else [])]
    extras = {"approach": list(APPROACHES), "drink": drinks} | offers.roll_extras(who)
    return [Offer("hunt", item=ground, extras=extras)]


def gentlest_drink(who: Fighter) -> str:
    """The harmless one, unless their blood is too potent for it to slake anything."""
    return HARMLESS if _from_a_human(who, HARMLESS, 0) else HARMFUL


def hunt(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    """Each that fails makes the rest of the night's easier, so that someone with a small pool does not starve."""
    drink = action.extra("drink") or gentlest_drink(who)
    best = max(APPROACHES.values(), key=lambda parts: who.sheet.pool(parts).dice)
    parts = COLD_BLOOD[drink][1] if drink in COLD_BLOOD else APPROACHES.get(action.extra("approach"), best)
    effort = Effort(who, "hunt", who.sheet.pool(parts), action)
    test(scene, effort, max(1, GROUNDS[action.item] - downtime.times(who, FAILED)))
    killed = False
    if not effort.won:
        downtime.count(who, FAILED)
        scene.table.tell("hunt_fails", who)
    elif drink in COLD_BLOOD:
        _drink_cold(scene, who, drink)
    else:
        killed = _drink_from_a_human(scene, who, None, drink)
    wind_up(scene, effort)
    if killed and (question := remorse.judgement(scene, who)):
        remorse.take_stains(scene, who, scene.table.ask(question))


def feed_offers(who: Fighter, helpless: list[Fighter]) -> list[Offer[Fighter]]:
    if not who.hunger:
        return []
    living = [each for each in helpless if each.sheet.living]
    animals = [each for each in living if each.sheet.spec["kind"] == "animal"]
    drinks = [
        Offer(
            "feed",
            [each for each in living if each not in animals and downtime.times(each, DRUNK) < size],
            drink,
        )
        for drink, size in FROM_A_HUMAN.items()
    ]
    unbled = [each for each in animals if not downtime.times(each, DRUNK)]
    vampires = [each for each in helpless if can_give(each)]
    return [*drinks, Offer("feed", unbled, "animal"), Offer("feed", vampires, "vitae")]


def feed(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    victim = action.only_target()
    if victim.sheet.vampire:
        drink_vitae(scene, who, victim)
        return
    before = who.hunger
    if action.item in FROM_A_HUMAN:
        _drink_from_a_human(scene, who, victim, action.item)
    else:
        downtime.count(victim, DRUNK)
        _drink_cold(scene, who, "horse" if victim.sheet.health >= HORSES_HEALTH else "small_animals")
    feeding.follow(scene, who, victim, FROM_A_HUMAN.get(action.item, 1), before - who.hunger)


def can_give(donor: Fighter) -> bool:
    return donor.sheet.vampire and donor.hunger < MOST_HUNGER


def drink_vitae(scene: Conflict, who: Fighter, donor: Fighter) -> None:
    """One point of the donor's."""
    gap, before = donor.potency() - who.potency(), who.hunger
    donor.hunger += 1
    scene.table.tell("hungrier", donor, amount=donor.hunger, detail="blood_given")
    slake(scene, who, 4 if gap >= WIDE_GAP else 1 if gap <= -WIDE_GAP else 2, False)
    feeding.follow(scene, who, donor, 1, before - who.hunger)


def _drink_cold(scene: Conflict, who: Fighter, drink: str) -> None:
    slake(scene, who, COLD_BLOOD[drink][0] * COLD_BLOOD_HALVES[who.feeding_potency()], False)


def _from_a_human(who: Fighter, drink: str, taken: int) -> int:
    """What potent blood loses, it loses once for each human, however many drinks they give."""
    return max(0, FROM_A_HUMAN[drink] - max(taken, LESS_FROM_A_HUMAN[who.feeding_potency()]))


def _drink_from_a_human(scene: Conflict, who: Fighter, victim: Fighter | None, drink: str) -> bool:
    """With no `victim`, from an ordinary mortal who is not in the scene. Gives whether it killed them."""
    taken = downtime.times(victim, DRUNK) if victim else 0
    offered = _from_a_human(who, drink, taken) * (2 if victim and victim.has(power_flags.POTENT_BLOOD) else 1)
    killed = drink == TO_DEATH
    slaked = slake(scene, who, 2 * offered, killed)
    if victim:
        downtime.count(victim, DRUNK, FROM_A_HUMAN[drink] - taken)
    if drink == HARMFUL and slaked:
        pool = scene.table.pool(victim or who, "survival" if victim else "preys_survival", dice.SUCCESSES)
        pool.base(
            "strength_and_stamina", victim.sheet.pool(["strength", "stamina"]).dice if victim else PREYS_DICE
        )
        pool.difficulty = slaked
        killed = dice.successes(scene.table.roll(pool)) < slaked
    if killed:
        downtime.count(who, between_fights.KILLED)
        if victim:
            scene.set_fate(victim, DEAD)
        else:
            scene.table.tell("prey_dies", who)
    return killed


def slake(scene: Conflict, who: Fighter, halves: int, killed: bool) -> int:
    """A half that is left over counts toward the night's next drink."""
    earlier = downtime.times(who, HALF) % 2
    downtime.count(who, HALF, halves % 2)
    slaked = feeding.slake(who, (halves + earlier) // 2, killed)
    scene.table.tell("slakes" if slaked else "slakes_nothing", who, amount=slaked, detail=str(who.hunger))
    return slaked
