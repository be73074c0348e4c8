"""The house rules of an encounter."""

from typing import Final

from fracas.engine.shapes import OptionValues
from fracas.rules.classic import dice
from fracas.rules.classic.sheet import MANOEUVRES
from fracas.rules.d10.harms import HARMS, LETHAL
from fracas.rules.d10.options import Options


class Manoeuvre:
    """`damage` is added to Strength."""

    def __init__(self, spec: OptionValues) -> None:
        self.damage: Final = int(spec["damage"])
        self.impact: Final = int(spec["impact"])
        self.difficulty: Final = int(spec["difficulty"])


class ClassicOptions(Options):
    def __init__(self, spec: OptionValues) -> None:
        super().__init__(spec, dice.PLAIN, dice.SPECIALTY, 1, HARMS | {"bashing": LETHAL})
        self.soak_base: Final = int(spec["soak_base"])
        self.armor_soaks_claws: Final = bool(spec["armor_soaks_claws"])
        self.fire_impact: Final = int(spec["fire_impact"])
        self.sunlight_impact: Final = int(spec["sunlight_impact"])
        self.manoeuvres: Final = [Manoeuvre(spec[option]) for _, option, _, _ in MANOEUVRES]
