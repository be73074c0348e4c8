"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from fracas.engine.combatant import EMPTY, Profile
from fracas.engine.entries import codes
from fracas.engine.entries.power import Power
from fracas.engine.errors import slug
from fracas.engine.shapes import SheetData
from fracas.rules.quickstart.weapons import FANGS, FISTS, SHOOT, STRIKE, THROW, Attack, attack_with

TRAITS: Final = ["physical", "mental", "social", "psychic"]
LEVELS: Final = ["none", "basic", "advanced"]
BASIC: Final = 1
ADVANCED: Final = 2
RANGES: Final = ["hand_to_hand", "point_blank", "medium", "long"]
HEALTH: Final = 7
BLOOD: Final = 10
NONE: Final = "none"
WITH_RULES: Final = ["celerity", "fortitude", "potence", "protean"]
# Mortals have no blood to spend, and only vampires soak.
USELESS_TO: Final[dict[str, list[str]]] = {
    "vampire": [],
    "ghoul": ["fortitude"],
    "mortal": ["celerity", "fortitude", "protean"],
}


def levels_of(spec: SheetData) -> dict[str, int]:
    return {name: LEVELS.index(level) for name, level in spec["disciplines"].items()}


class Sheet(Profile):
    def __init__(self, spec: SheetData) -> None:
        super().__init__(spec)
        self.physical: Final[int] = spec["traits"]["physical"]
        self.mental: Final[int] = spec["traits"]["mental"]
        levels = levels_of(spec)
        self.celerity: Final = levels.get("celerity", 0)
        self.potence: Final = levels.get("potence", 0)
        self.fortitude: Final = levels.get("fortitude", 0)
        self.by_hand: Final = {name: level for name, level in levels.items() if name not in WITH_RULES}

        carried = [attack_with(weapon) for weapon in spec["weapons"]]
        self.melee: Final = [each for each in carried if each.kind == STRIKE]
        self.guns: Final = [each for each in carried if each.kind == SHOOT]
        self.thrown: Final = [each for each in carried if each.kind == THROW]
        # Of two with one name the first is used, so a vampire's fangs are never a mere weapon.
        self.attacks: Final = ([FANGS] if self.vampire else []) + carried + [FISTS]
        self.granted: list[Attack] = EMPTY
        self.speed_powers: list[Power] = EMPTY
        self.boost_powers: list[Power] = EMPTY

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

    def take_powers(self, powers: list[Power], ratings: dict[str, int]) -> None:
        """A free power that changes the order is offered as a turn begins, and if it does no more, only then."""
        super().take_powers(powers, ratings)
        self.granted = [attack_with(each.weapon, each) for each in powers if each.weapon is not None]
        self.speed_powers = [each for each in self.free_powers if _order_modifiers(each)]
        self.boost_powers = [each for each in self.free_powers if not _only_changes_order(each)]

    def left_by_hand(self, found: list[str]) -> list[str]:
        """Adds what is of no use to their kind, and Advanced Protean unless some entry is of that level."""
        levels, useless = levels_of(self.spec), USELESS_TO[self.spec["kind"]]
        left = [name for name, level in levels.items() if level and (name in found or name in useless)]
        covered = [each.level for each in self.held_powers if each.discipline == "protean"]
        if levels.get("protean", 0) == ADVANCED and "protean" not in left and ADVANCED not in covered:
            left.append("advanced protean")
        unpayable = (
            [] if self.vampire or self.ghoul else [each.key for each in self.held_powers if each.price]
        )
        return left + [name for name in self.spec["powers"] if name in found or slug(name) in unpayable]


def _order_modifiers(power: Power) -> int:
    return len([each for each in power.modifiers if each.kind == codes.ORDER])


def _only_changes_order(power: Power) -> bool:
    more = power.weapon is not None or len(power.win) > 0
    return not more and 0 < _order_modifiers(power) == len(power.modifiers)
