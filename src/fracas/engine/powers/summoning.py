"""Bringing ready-made characters into a fight, on the side of a power's user."""

from typing import Final, TypeVar

from fracas.engine.combatant import AUTO, MOST_COMBATANTS, Combatant
from fracas.engine.entries.parts import Outcome
from fracas.engine.powers import modifiers
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)

MOST_SUMMONED: Final = 10


def summon(scene: PowerHost[C], who: C, outcome: Outcome, wanted: int) -> list[C]:
    """As many as there is room for. They act from the next turn."""
    traits = {name: modifiers.total_of(scene, who, parts) for name, parts in outcome.traits.items()}
    count = min(wanted, MOST_SUMMONED, MOST_COMBATANTS - len(scene.combatants))
    arrived: list[C] = []
    number = 0
    while len(arrived) < count:
        number += 1
        profile = scene.setup.summoned(outcome.name, number, scene.sides[who.side], traits)
        if not scene.has_had_name(profile.name):
            summoned = scene.join(profile.spec, profile)
            summoned.acted = True
            summoned.pilot = AUTO if who.pilot == AUTO else summoned.pilot
            arrived.append(summoned)
    return arrived
