"""Frenzy and flight."""

from typing import Final

from fracas.rules.quickstart import pools
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import NONE
from fracas.rules.quickstart.state import Night

HUNGER: Final = "hunger"
RAGE: Final = "rage"
FLIGHT: Final = "flight"
CAUSES: Final = {"enraged": RAGE, "humiliated": RAGE, "blood": HUNGER, "fire": FLIGHT, "sunlight": FLIGHT}


def provoke(scene: Night, who: Fighter, cause: str, provoker: Fighter | None) -> None:
    if who.frenzied and (who.frenzy == FLIGHT or CAUSES[cause] != FLIGHT):
        return
    scene.table.tell("provoked", who, detail=cause)
    if pools.roll_trait(scene, who, "frenzy", "psychic"):
        scene.table.tell("kept_control", who)
        return
    set_frenzy(who, CAUSES[cause])
    who.provoker = provoker
    scene.table.tell("takes_flight" if who.frenzy == FLIGHT else "frenzied", who)


def set_frenzy(who: Fighter, frenzy: str) -> None:
    who.frenzy = frenzy
    who.frenzied = frenzy != NONE
    if who.frenzied:
        who.has_frenzied = True
    else:
        who.provoker = None


def review_frenzy(scene: Night, who: Fighter) -> None:
    """The tests that come by themselves, and the end of a frenzy whose cause is gone."""
    if who.frenzied and _cause_is_gone(who):
        set_frenzy(who, NONE)
        scene.table.tell("frenzy_ended", who)
    if who.exposed != who.faced_bane:
        who.faced_bane = who.exposed
        if who.exposed:
            provoke(scene, who, _newest_hazard(who), None)
    if scene.blood_spilt and who.hungry() and not who.smelled_blood:
        food = _food(scene, who)
        if food is not None:
            who.smelled_blood = True
            provoke(scene, who, "blood", food)


def note_hazards(who: Fighter, changed: list[str]) -> None:
    """After an edit: having faced fire spares nobody the roll for the sun, nor the other way round."""
    new_fire = "fire" in changed and who.fire != NONE and not who.turns_in_fire
    new_sun = "sunlight" in changed and who.sunlight != NONE and not who.turns_in_sun
    if (new_fire or new_sun) and who.frenzy != FLIGHT:
        who.faced_bane = False


def _newest_hazard(who: Fighter) -> str:
    is_sun = who.fire == NONE or (who.sunlight != NONE and who.turns_in_sun < who.turns_in_fire)
    return "sunlight" if is_sun else "fire"


def _food(scene: Night, who: Fighter) -> Fighter | None:
    """A living body that has been wounded in this scene: for choice, the one already being fought."""
    food: Fighter | None = None
    for other in scene.standing():
        if other.taken and not other.sheet.vampire and (food is None or other is who.foe):
            food = other
    return food


def _cause_is_gone(who: Fighter) -> bool:
    if who.frenzy == FLIGHT:
        return who.faced_bane and not who.exposed
    if who.frenzy == HUNGER and not who.hungry():
        return True
    return who.provoker is not None and who.provoker.out
