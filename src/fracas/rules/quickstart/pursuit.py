"""Who could run after whom, and how fast."""

from fracas.rules.quickstart import challenges
from fracas.rules.quickstart.beast import FLIGHT
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.state import Night


def pace(who: Fighter) -> int:
    return challenges.pace(who.celerity, who.sheet.potence, who.physical(), who.sheet.mental)


def pursuer_of(scene: Night, who: Fighter) -> Fighter | None:
    """The foe whom they were fighting, or else the fastest one within reach."""
    foe = who.foe
    if isinstance(foe, Fighter) and not foe.out and foe.side != who.side and _is_free(foe):
        return foe
    fastest: Fighter | None = None
    for other in scene.foes(who):
        if not who.gap(other) and _is_free(other) and (fastest is None or pace(other) > pace(fastest)):
            fastest = other
    return fastest


def _is_free(who: Fighter) -> bool:
    return who.holder is None and not who.stance and who.frenzy != FLIGHT
