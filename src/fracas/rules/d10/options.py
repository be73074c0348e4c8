"""The house rules that both editions have, and the figures in which they differ."""

from typing import Final

from fracas.engine.shapes import OptionValues
from fracas.rules.d10.dice import Reading


class Options:
    """`harms` has the tags for each name of a kind of damage."""

    def __init__(
        self,
        spec: OptionValues,
        plain: list[Reading],
        specialty: list[Reading],
        point_blank: int,
        harms: dict[str, int],
    ) -> None:
        self.initiative_once: Final = bool(spec["initiative"] == "once")
        self.declarations: Final = bool(spec["declarations"])
        self.dark: Final = bool(spec["light"] == "dark")
        self.bright: Final = bool(spec["light"] == "bright")
        self.overflow_waits: Final = bool(spec.get("overflow") == "next_hit")
        self.burst_rounds: Final = int(spec.get("burst_rounds", 3))
        self.plain: Final = plain
        self.specialty: Final = specialty
        self.point_blank: Final = point_blank
        self.harms: Final = harms
