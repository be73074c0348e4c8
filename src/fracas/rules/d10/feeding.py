"""Blood that is drunk, taken or lost."""

from typing import Final

from fracas.engine.combatant import DEAD
from fracas.engine.entries import tags
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import FED_ON, FEEDING
from fracas.rules.d10.sheet import MORTAL_BLOOD
from fracas.rules.d10.state import Skirmish

MOST_DRUNK: Final = 3


def feed(scene: Skirmish, who: Fighter, victim: Fighter, wanted: int) -> None:
    who.fed_in = scene.turn
    drink(scene, who, victim, wanted, True)


def drink(scene: Skirmish, who: Fighter, victim: Fighter, wanted: int, by_mouth: bool) -> None:
    """A power of the drinker's that stops the feeding keeps the blood from doing them any good."""
    drunk = drain(victim, wanted)
    kept = max(0, min(drunk, who.room_to_drink()))
    who.blood += kept
    scene.table.tell("fed" if by_mouth else "drew_blood", who, victim, drunk)
    if drunk and scene.moment(FEEDING, who, victim, drunk, tags.BITE * by_mouth):
        who.blood = max(0, who.blood - kept)
        scene.table.tell("no_nourishment", who)
    if drunk:
        scene.moment(FED_ON, victim, who)
    check_drained(scene, victim)


def gain(who: Fighter, blood: int) -> int:
    """Gives how much of it there was room for."""
    kept = max(0, min(blood, who.most_blood() - who.blood))
    who.blood += kept
    return kept


def left_in(victim: Fighter) -> int:
    """The living lose their own blood, and not any that they could spend."""
    return MORTAL_BLOOD - victim.drained if victim.sheet.living else victim.blood


def drain(victim: Fighter, wanted: int) -> int:
    """Gives how much there was to take."""
    taken = min(wanted, left_in(victim))
    if victim.sheet.living:
        victim.drained += taken
    else:
        victim.blood -= taken
    return taken


def check_drained(scene: Skirmish, victim: Fighter) -> None:
    if victim.drained >= MORTAL_BLOOD:
        scene.set_fate(victim, DEAD)
