"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from fracas.engine.combatant import Profile, Spec
from fracas.engine.errors import find
from fracas.rules.v5 import powers
from fracas.rules.v5.options import MENTAL, PHYSICAL, SOCIAL
from fracas.rules.v5.traits import Traits
from fracas.rules.v5.weapons import Attack, attacks_of

COVER: Final = {"some": 0, "none": -2, "strong": 1, "very_strong": 2}

# By Blood Potency.
SURGE: Final = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
MENDED: Final = [1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5]
DISCIPLINE_DICE: Final = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
ROUSE_REROLL: Final = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


class Sheet(Profile):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        dots: dict[str, int] = spec["traits"]
        self.dots: Final = dots
        self.celerity: Final[int] = spec["disciplines"].get("celerity", 0)
        self.fortitude: Final[int] = spec["disciplines"].get("fortitude", 0)
        self.potence: Final[int] = spec["disciplines"].get("potence", 0)
        self.powers: Final = _known_powers(spec["powers"])
        resilience = self.fortitude if self.powers & powers.RESILIENCE else 0
        self.health: Final[int] = spec.get("health", dots["stamina"] + 3 + resilience)
        self.willpower: Final[int] = spec.get("willpower", max(1, dots["composure"] + dots["resolve"]))
        self.humanity: Final[int] = spec["humanity"]
        self.specialties: Final[list[str]] = spec["specialties"]

        potency: int = spec["blood_potency"]
        self.surge: Final = SURGE[potency]
        self.mended: Final = MENDED[potency]
        self.discipline_dice: Final = DISCIPLINE_DICE[potency] if self.vampire else 0
        self.rouse_reroll: Final = ROUSE_REROLL[potency]

        armor: Spec = spec.get("armor", {})
        self.armor: Final = int(armor.get("rating", 0))
        self.bullet_armor: Final[int] = int(armor.get("against_bullets", self.armor))
        self.armor_penalty: Final[int] = armor.get("dexterity_penalty", 0)

        self.attacks: Final = attacks_of(spec, self.powers & powers.FERAL_WEAPONS != 0)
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
        self.quickness = -1
        self.favourites: list[Attack] = []

        self.hunger: Final[int] = spec.get("hunger", 1) if self.vampire else 0
        self.superficial: Final[int] = spec["superficial"]
        self.aggravated: Final[int] = spec["aggravated"]
        self.willpower_superficial: Final[int] = spec["willpower_superficial"]
        self.willpower_aggravated: Final[int] = spec["willpower_aggravated"]
        self.stains: Final[int] = spec["stains"]
        self.cover: Final[str] = spec["cover"]
        self.distant: Final[bool] = spec["distant"]
        self.takes_half: Final[bool] = spec["takes_half"]
        self.fire: Final[int] = spec["fire"]
        self.sunlight: Final[int] = spec["sunlight"]
        self.ambush: Final[bool] = spec["ambush"]
        self.engaged_with: Final[str] = spec.get("engaged_with", "")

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


def _known_powers(listed: list[str]) -> int:
    bits = 0
    for name in listed:
        known = find(name, powers.POWERS)
        if known is not None:
            bits |= powers.POWERS[known].bit
    return bits
