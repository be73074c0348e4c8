"""The house rules of an encounter."""

from typing import Final

from fracas.engine.shapes import OptionValues

PHYSICAL: Final = 0
SOCIAL: Final = 1
MENTAL: Final = 2
ARENAS: Final = ["physical", "social", "mental"]

MISS: Final = -1
DODGE_TIES: Final = {"miss": MISS, "margin_0": 0, "margin_1": 1}
LIGHTS: Final = ["dim", "dark", "lit", "shadowless", "daylight"]
AUDIENCES: Final = ["none", "coterie", "valued_kindred", "primogen", "prince"]


class Options:
    def __init__(self, spec: OptionValues) -> None:
        core_book: bool = spec["core_book"]
        self.advanced: Final[bool] = spec["order"] == "advanced"
        self.arena: Final = ARENAS.index(spec["conflict"])
        self.audience: Final = AUDIENCES.index(spec["audience"])
        self.mental_hurts_health: Final[bool] = spec["mental_damage"] == "health"
        self.tie_traits: Final[list[str]] = spec["tie_traits"]
        self.dodge_tie: Final = DODGE_TIES[spec["dodge_tie"]]
        self.halve_all: Final[bool] = spec.get("halve_superficial", "all" if core_book else "") == "all"
        self.outnumbered_by_turn: Final[bool] = spec.get("outnumbered", "turn" if core_book else "") == "turn"
        self.critical_wins: Final[bool] = spec["critical_wins"]
        self.mortals_drop: Final[bool] = spec["mortals_drop_when_impaired"]
        self.crippling: Final[bool] = spec["crippling_injuries"]
        self.first_printing: Final[bool] = spec["surge_table"] == "first_printing"
        self.power_tie_works: Final[bool] = spec["power_tie"] == "works"
        self.light: Final[str] = spec["light"]
        self.dark: Final = self.light == "dark"
        self.beautiful: Final[bool] = spec["beautiful"]
