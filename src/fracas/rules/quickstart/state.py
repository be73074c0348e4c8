"""The state of a quickstart scene, which the rules read and change."""

from collections.abc import Callable
from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.scene import Scene
from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.options import Options
from fracas.rules.quickstart.sheet import NONE


class Night(Scene[Fighter]):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.options: Final = cast(Options, setup.options)
        self.blood_spilt = False
        self.fed = False

    def goes_on_hunting(self) -> bool:
        for who in self.standing():
            if who.hunting != NONE:
                return True
        return False


Rule = Callable[[Night, Fighter, Action[Fighter]], None]
