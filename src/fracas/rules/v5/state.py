"""The state of a V5 conflict, which the rules read and change."""

from collections.abc import Callable
from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.scene import Scene
from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import Options


class Conflict(Scene[Fighter]):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.options: Final = cast(Options, setup.options)


Rule = Callable[[Conflict, Fighter, Action[Fighter]], None]
