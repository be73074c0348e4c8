"""Chases, social challenges and stealth. Each takes plain rolls, so that it also runs with no scene."""

from collections.abc import Callable
from typing import Final

from fracas.engine.combatant import Combatant
from fracas.engine.table import Table
from fracas.rules.quickstart import dice

WON: Final = "won"
TIED: Final = "tied"
LOST: Final = "lost"
STEALTH: Final = {WON: "unseen", LOST: "seen", TIED: "half_noticed"}

AREAS: Final = {"rack": 2, "downtown": 3, "uptown": 4, "slums": 4, "suburbs": 4, "rural": 5, "wilderness": 6}
USUAL_AREA: Final = "downtown"
APPROACHES: Final = {"threats": "physical", "condescension": "social", "bullying": "mental"}
# Twenty ties running are less likely than the smallest error that exact odds allow.
MOST_ROLL_OFFS: Final = 20


def pace(celerity: int, potence: int, physical: int, mental: int) -> int:
    """Higher is faster. `celerity` is the level that is active."""
    return ((celerity * 3 + potence) * 64 + min(physical, 63)) * 64 + min(mental, 63)


def catches(table: Table, pursuer: Combatant, quarry: Combatant, lead: int) -> bool:
    """`lead` is the pursuer's pace less the quarry's."""
    for _ in range(MOST_ROLL_OFFS):
        if lead:
            break
        lead = table.stage(lambda: _roll_off(table, pursuer, quarry), "roll_off")
    return lead > 0


def _roll_off(table: Table, pursuer: Combatant, quarry: Combatant) -> int:
    lead = table.roll_dice(pursuer, "chase", dice.D6) - table.roll_dice(quarry, "chase", dice.D6)
    return max(-1, min(1, lead))


def opposed(successes: int, resist: Callable[[], int] | None) -> str:
    """The higher roll wins. With nobody resisting, one success is enough."""
    if resist is None:
        return WON if successes else LOST
    resisted = resist()
    return WON if successes > resisted else LOST if successes < resisted else TIED


def watching_difficulty(suspicious: bool) -> int:
    return 3 if suspicious else dice.USUAL
