"""Hunting, feeding on the helpless, giving blood, and diablerie."""

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DEAD
from fracas.rules import between_fights
from fracas.rules.larp import dice, feeding
from fracas.rules.larp.bids import lose_traits
from fracas.rules.larp.downtime import degeneration, recovery
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL

HUNTS_A_NIGHT = 4
FOUND = {dice.WIN: 3, dice.TIE: 2, dice.LOSS: 1}
ELDER_BY = 3
LAST_STRUGGLE = 3


def can_hunt(who: Fighter) -> bool:
    return who.sheet.vampire and who.room_for_blood() > 0 and downtime.times(who, "hunt") < HUNTS_A_NIGHT


def hunt(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    _gain(scene, who, FOUND[dice.simple_test(scene.table, who)])


def _gain(scene: Combat, who: Fighter, blood: int) -> None:
    gained = who.gain_blood(blood)
    scene.table.tell("gains_blood", who, amount=gained, detail=str(who.blood))


def aftermath_offers(scene: Combat, who: Fighter, helpless: list[Fighter]) -> list[Offer[Fighter]]:
    if not who.sheet.vampire:
        return []
    return [
        Offer("feed", [each for each in helpless if each.blood and who.room_for_blood()]),
        between_fights.diablerie_offer(who, helpless if who.physical_left else []),
    ]


def feed(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    """One round's drink."""
    feeding.feed(scene, who, action)
    who.drunk_this_round = 0
    if action.only_target().fate == DEAD:
        downtime.count(who, between_fights.KILLED)


def would_gain(drinker: Fighter, donor: Fighter) -> bool:
    return (drinker.sheet.blood_a_turn > 0 and drinker.room_for_blood() > 0) or _would_wake(drinker, donor)


def _would_wake(drinker: Fighter, donor: Fighter) -> bool:
    return between_fights.is_torpid(drinker) and donor.generation() <= drinker.generation() - ELDER_BY


def give_blood(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    drinker = action.only_target()
    given = max(1, min(action.number("blood"), drinker.room_for_blood()))
    who.spend_blood(given)
    _gain(scene, drinker, given)
    if _would_wake(drinker, who) or drinker.sheet.spec.get("starved"):
        recovery.wake(scene, drinker)
    recovery.get_up(scene, drinker)


def diablerie(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    """Each challenge that is lost costs a Trait, and is tried again while there are any."""
    victim = action.only_target()
    while victim.blood and not who.out:
        feed(scene, who, action)
    levels = max(0, victim.sheet.levels - victim.damage())
    if not all(
        _overpowers(scene, who, victim.physical_left + more) for more in [0] * levels + [LAST_STRUGGLE]
    ):
        scene.table.tell("diablerie_fails", who, victim)
        return
    scene.set_fate(victim, DEAD)
    scene.table.tell("diablerie_done", who, victim)
    between_fights.take_generation(scene, who, who.sheet.generation, victim.sheet.generation)
    between_fights.lose_humanity(scene, who, degeneration.humanity(who))


def _overpowers(scene: Combat, who: Fighter, against: int) -> bool:
    while who.physical_left and not who.out:
        if dice.static_challenge(scene.table, who, who.physical_left, against) == dice.WIN:
            return True
        lose_traits(scene, who, PHYSICAL, 1, "")
    return False
