"""The house rules of an encounter."""

from typing import Final

from fracas.engine.shapes import OptionValues
from fracas.rules.d10.dice import UNCANCELLED
from fracas.rules.d10.harms import HARMS
from fracas.rules.d10.options import Options
from fracas.rules.v20 import dice


class V20Options(Options):
    def __init__(self, spec: OptionValues) -> None:
        super().__init__(spec, dice.readings(spec, False), dice.readings(spec, True), 2, HARMS)
        self.damage: Final = dice.CANCELLED_DAMAGE if spec["ones_cancel_damage"] else UNCANCELLED
        self.wounds_reduce_damage: Final = bool(spec["wounds_reduce_damage"])
