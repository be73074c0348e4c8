"""The state of a V20 fight, which its rules read and change."""

from typing import Final, cast

from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.d10.scene import D10Scene
from fracas.rules.v20.options import V20Options


class V20(D10Scene):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.house: Final = cast(V20Options, setup.options)
