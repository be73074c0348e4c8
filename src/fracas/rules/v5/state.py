"""The state of a V5 conflict, which the rules read and change."""

from collections.abc import Callable
from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.scene import Scene
from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import Options


class Conflict(Scene[Fighter]):
    """It is a `brawl` from the first turn that begins with anyone engaged, or after a physical attack."""

    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.options: Final = cast(Options, setup.options)
        self.brawl = False
        self.openings: list[Fighter] = EMPTY

    def nearest(self, who: Fighter, foes_first: bool = True) -> Fighter | None:
        """Whoever they are in close combat with, and failing that the first foe, or else the first friend."""
        others = self.others(who)
        engaged = [other for other in others if who.engaged_with(other)]
        friends = [other for other in others if other.side == who.side and not foes_first]
        found = engaged or friends or others
        return found[0] if found else None


Rule = Callable[[Conflict, Fighter, Action[Fighter]], None]
