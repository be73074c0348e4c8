"""Who could run after whom, and how fast."""

from fracas.engine.powers import restraints
from fracas.rules.quickstart import challenges, traits
from fracas.rules.quickstart.beast import FLIGHT
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.state import Night


def pace(scene: Night, who: Fighter) -> int:
    return challenges.pace(
        who.celerity, who.sheet.potence, traits.physical(scene, who), traits.mental(scene, who)
    )


def pursuer_of(scene: Night, who: Fighter) -> Fighter | None:
    """The foe whom they were fighting, or else the fastest one within reach."""
    foe = who.foe
    if isinstance(foe, Fighter) and not foe.out and foe.side != who.side and _is_free(foe):
        return foe
    fastest: Fighter | None = None
    for other in scene.foes(who):
        if (
            not who.gap(other)
            and _is_free(other)
            and (fastest is None or pace(scene, other) > pace(scene, fastest))
        ):
            fastest = other
    return fastest


def _is_free(who: Fighter) -> bool:
    return who.holder is None and not who.stance and who.frenzy != FLIGHT and restraints.can_strike_back(who)
