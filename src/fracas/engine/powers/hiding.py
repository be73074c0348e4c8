"""The chance that some powers have to sense someone who hides."""

from typing import Final, TypeVar

from fracas.engine.combatant import Combatant
from fracas.engine.powers import restraints
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

FOE_HIDES: Final = "foe_hides"
MOMENTS: Final = {FOE_HIDES: "when a foe is first hidden"}


def notice(scene: PowerHost[C]) -> None:
    """Give those who can sense the hidden their one chance at each who has newly hidden."""
    for who in scene.standing():
        if who.sought != restraints.is_hidden(who):
            who.sought = not who.sought
            for foe in scene.foes(who) if who.sought else []:
                if not restraints.perceives(foe, who):
                    _sense(scene, foe, who)


def _sense(scene: PowerHost[C], watcher: C, hidden: C) -> None:
    """The roll is secret, since even a failed one would tell that someone is there."""
    scene.table.secretly = True
    try:
        scene.moment(FOE_HIDES, watcher, hidden)
    finally:
        scene.table.secretly = False
    if restraints.perceives(watcher, hidden):
        scene.table.tell("senses", watcher, hidden)
