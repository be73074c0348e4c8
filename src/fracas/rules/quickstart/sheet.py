"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from fracas.engine.combatant import Profile
from fracas.engine.errors import fold
from fracas.engine.shapes import SheetData

TRAITS: Final = ["physical", "mental", "social", "psychic"]
LEVELS: Final = ["none", "basic", "advanced"]
BASIC: Final = 1
ADVANCED: Final = 2
RANGES: Final = ["hand_to_hand", "point_blank", "medium", "long"]
HEALTH: Final = 7
BLOOD: Final = 10
NONE: Final = "none"
CLAWS: Final = "claws"
FANGS: Final = "fangs"
WITH_RULES: Final = ["celerity", "fortitude", "potence", "protean"]


def is_instinct(power: str) -> bool:
    return fold(power).replace("'", "").replace("\u2019", "") == "hunters instinct"


class Sheet(Profile):
    def __init__(self, spec: SheetData) -> None:
        super().__init__(spec)
        self.dots: Final[dict[str, int]] = spec["traits"]
        self.physical: Final[int] = spec["traits"]["physical"]
        self.mental: Final[int] = spec["traits"]["mental"]
        levels: dict[str, int] = {name: LEVELS.index(level) for name, level in spec["disciplines"].items()}
        self.celerity: Final = levels.get("celerity", 0)
        self.potence: Final = levels.get("potence", 0)
        self.fortitude: Final = levels.get("fortitude", 0)
        self.protean: Final = levels.get("protean", 0)
        self.by_hand: Final = {name: level for name, level in levels.items() if name not in WITH_RULES}
        self.instinct: Final = any(is_instinct(power) for power in spec["powers"])

        self.melee: Final = _named(spec, "melee")
        self.guns: Final = _named(spec, "firearm")
        self.thrown: Final = _named(spec, "thrown")

        self.wounds: Final = int(spec.get("wounds", 0))
        self.aggravated: Final = int(spec.get("aggravated", 0))
        self.blood: Final = int(spec.get("blood", BLOOD))
        self.bullets: Final = int(spec.get("bullets", 6 if self.guns else 0))
        self.missiles: Final = int(spec.get("missiles", len(self.thrown)))
        self.range: Final = str(spec.get("range", RANGES[0]))
        self.at: Final = RANGES.index(self.range)
        self.fire: Final = str(spec.get("fire", NONE))
        self.sunlight: Final = str(spec.get("sunlight", NONE))
        self.hunting: Final = str(spec.get("hunting", NONE))
        self.rising: Final = bool(spec.get("rising"))


def _named(spec: SheetData, kind: str) -> list[str]:
    return [weapon["name"] for weapon in spec["weapons"] if weapon["type"] == kind]
