"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Profile
from fracas.engine.entries.power import Power
from fracas.engine.errors import FieldError
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.v5.options import MENTAL, PHYSICAL, SOCIAL
from fracas.rules.v5.traits import Traits
from fracas.rules.v5.weapons import Attack, attacks_of, attacks_with

COVER: Final = {"some": 0, "none": -2, "strong": 1, "very_strong": 2}

# By Blood Potency.
SURGE: Final = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
MENDED: Final = [1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5]
DISCIPLINE_DICE: Final = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
ROUSE_REROLL: Final = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


class Sheet(Profile):
    def __init__(self, spec: SheetData) -> None:
        super().__init__(spec)
        dots: dict[str, int] = spec["traits"]
        self.dots: Final = dots
        self.health: i64 = spec.get("health", usual_health(dots))
        self.willpower: Final[i64] = spec.get("willpower", usual_willpower(dots))
        self.humanity: Final[int] = spec["humanity"]
        self.specialties: Final[list[str]] = spec["specialties"]

        potency: int = spec["blood_potency"]
        self.surge: Final[i64] = SURGE[potency]
        self.mended: Final = MENDED[potency]
        self.discipline_dice: Final = DISCIPLINE_DICE[potency] if self.vampire else 0
        self.rouse_reroll: Final = ROUSE_REROLL[potency]

        armor: GearData = spec.get("armor", {})
        self.armor: Final[i64] = int(armor.get("rating", 0))
        self.bullet_armor: Final[int] = int(armor.get("against_bullets", self.armor))
        self.armor_penalty: Final[i64] = armor.get("dexterity_penalty", 0)

        self.attacks: Final = attacks_of(spec)
        self.granted: Final[list[Attack]] = []
        self.wrestling: Final = self.attack("grapple", "")
        self.dodge: Final = self.traits("dexterity", "athletics", PHYSICAL)
        self.defences: Final = [
            self.dodge,
            self.traits("composure", "insight", SOCIAL),
            self.traits("resolve", "intelligence", MENTAL),
        ]
        self.stealth: Final = self.traits("dexterity", "stealth", PHYSICAL)
        self.watchfulness: Final = self.traits("wits", "awareness", MENTAL)
        self.initiative: Final = dots["composure"] + dots.get("awareness", 0)
        self.quickness: i64 = -1
        self.favourites: Final[dict[int, Attack]] = {}

        self.hunger: Final[i64] = spec.get("hunger", 1) if self.vampire else 0
        self.superficial: Final[i64] = spec["superficial"]
        self.aggravated: Final[i64] = spec["aggravated"]
        self.willpower_superficial: Final[i64] = spec["willpower_superficial"]
        self.willpower_aggravated: Final[i64] = spec["willpower_aggravated"]
        self.stains: Final[i64] = spec["stains"]
        self.cover: Final[str] = spec["cover"]
        self.distant: Final[bool] = spec["distant"]
        self.takes_half: Final[bool] = spec["takes_half"]
        self.fire: Final[i64] = spec["fire"]
        self.sunlight: Final[i64] = spec["sunlight"]
        self.ambush: Final[bool] = spec["ambush"]
        self.engaged_with: Final[str] = spec.get("engaged_with", "")

    def take_powers(self, powers: list[Power], ratings: dict[str, int]) -> None:
        super().take_powers(powers, ratings)
        if "health" not in self.spec:
            self.health = max(1, self.health + self.extra_health())
        for power in powers:
            for attack in [] if power.weapon is None else attacks_with(self.spec, power.weapon):
                attack.needs = power
                self.granted.append(attack)
                self.attacks.insert(self.attacks.index(self.wrestling), attack)

    def check_against_powers(self) -> None:
        spec = self.spec
        for prefix, size in (("", self.health), ("willpower_", self.willpower)):
            marked = spec[f"{prefix}superficial"] + spec[f"{prefix}aggravated"]
            if marked > size:
                key = prefix + ("superficial" if spec[f"{prefix}superficial"] else "aggravated")
                raise FieldError((key,), f"{marked} boxes are marked, but the track has only {size}.")

    def traits(self, attribute: str, skill: str, arena: int) -> Traits:
        return Traits(self.spec, attribute, skill, arena)

    def find_attack(self, kind: str, item: str) -> Attack | None:
        for attack in self.attacks:
            if attack.kind == kind and attack.item == item:
                return attack
        return None

    def attack(self, kind: str, item: str) -> Attack:
        attack = self.find_attack(kind, item)
        assert attack is not None
        return attack


def usual_health(dots: dict[str, int]) -> int:
    return dots["stamina"] + 3


def usual_willpower(dots: dict[str, int]) -> int:
    return max(1, dots["composure"] + dots["resolve"])
