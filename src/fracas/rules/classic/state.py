"""The state of a classic fight, which its rules read and change."""

from typing import Final, cast

from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.classic.options import ClassicOptions
from fracas.rules.d10.scene import D10Scene


class Classic(D10Scene):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.house: Final = cast(ClassicOptions, setup.options)
