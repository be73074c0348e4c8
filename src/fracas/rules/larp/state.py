"""The state of a live-action combat, which the rules read and change."""

from collections.abc import Callable
from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.scene import Scene
from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.options import Options


class Combat(Scene[Fighter]):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.options: Final = cast(Options, setup.options)
        self.measured = False
        self.challenged = False


Rule = Callable[[Combat, Fighter, Action[Fighter]], None]
