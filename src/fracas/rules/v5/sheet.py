"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Profile
from fracas.engine.entries.power import Power
from fracas.engine.errors import FieldError
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.v5.blood_potency import THIN_BLOOD, potency_of
from fracas.rules.v5.options import MENTAL, PHYSICAL, SOCIAL
from fracas.rules.v5.power_tags import KINDS
from fracas.rules.v5.traits import ALCHEMY, DISCIPLINES, Traits, pool_of
from fracas.rules.v5.weapons import Attack, attacks_of, attacks_with

COVER: Final = {"some": 0, "none": -2, "strong": 1, "very_strong": 2}
USUAL_GENERATION: Final = 13
THIN_GENERATION: Final = 15


class NamedPool:
    def __init__(self, first: str, last: str, traits: Traits) -> None:
        self.first: Final = first
        self.last: Final = last
        self.traits: Final = traits


class Sheet(Profile):
    def __init__(self, spec: SheetData) -> None:
        super().__init__(spec)
        dots: dict[str, int] = spec["traits"]
        self.dots: Final = dots
        self.health: i64 = spec.get("health", usual_health(dots))
        self.willpower: Final[i64] = spec.get("willpower", usual_willpower(dots))
        self.humanity: Final[int] = spec["humanity"]
        self.specialties: Final[list[str]] = spec["specialties"]

        kind: str = spec["kind"]
        self.kind_tags = KINDS[kind]
        self.mortal: Final = kind == "mortal" or kind == "animal"
        self.ghost: Final = kind == "ghost"
        self.corpse: Final = kind == "corpse"
        self.pays_in_kind: Final = kind == "werewolf" or self.ghost
        self.bleeds: Final = not self.vampire and not self.corpse
        self.living: Final = self.bleeds and not self.ghost
        self.halves: Final = not self.bleeds or kind == "werewolf"
        self.clan: Final[str] = spec.get("clan", "") if self.vampire else ""
        usual_generation = THIN_GENERATION if self.clan == THIN_BLOOD else USUAL_GENERATION
        self.generation: Final[i64] = spec.get("generation", usual_generation) if self.vampire else 0
        self.potency: Final[i64] = potency_of(spec)
        self.master: Final[str] = spec.get("famulus_of", "")
        self.distils: Final[str] = (
            spec.get("distillation", "bottled") if spec["disciplines"].get(ALCHEMY) else ""
        )

        armor: GearData = spec.get("armor", {})
        self.armor: Final[i64] = int(armor.get("rating", 0))
        self.bullet_armor: Final[int] = int(armor.get("against_bullets", self.armor))
        self.armor_penalty: Final[i64] = armor.get("dexterity_penalty", 0)

        self.attacks: Final = attacks_of(spec)
        self.shoots = False
        self._found_last = self.attacks[0]
        self.granted: Final[list[Attack]] = []
        self.formulae: Final[set[str]] = set()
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
        self._pools: Final[list[NamedPool]] = []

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
        self.unready: Final[bool] = spec.get("unready", False)
        self.wary: Final[bool] = spec.get("wary", False)
        self.lost_arm: Final[bool] = spec.get("lost_arm", False)
        self.lost_leg: Final[bool] = spec.get("lost_leg", False)
        self.injuries: Final[list[str]] = spec.get("injuries", [])
        self.ambush: Final[bool] = spec["ambush"]
        self.engaged_with: Final[str] = spec.get("engaged_with", "")

    def take_powers(self, powers: list[Power], ratings: dict[str, int]) -> None:
        super().take_powers(powers, ratings)
        if "health" not in self.spec:
            self.health = max(1, self.health + self.extra_health())
        for power in powers if self.distils else []:
            if power.level and (power.discipline == ALCHEMY or self.only_copies(power.discipline)):
                self.formulae.add(power.key)
        for power in _with_linked(powers + self.active_powers):
            for attack in [] if power.weapon is None else attacks_with(self.spec, power.weapon, power):
                self.granted.append(attack)
                self.attacks.insert(self.attacks.index(self.wrestling), attack)
        self.shoots = any(each.ranged for each in self.attacks)

    def check_against_powers(self) -> None:
        spec = self.spec
        for prefix, size in (("", self.health), ("willpower_", self.willpower)):
            marked = spec[f"{prefix}superficial"] + spec[f"{prefix}aggravated"]
            if marked > size:
                key = prefix + ("superficial" if spec[f"{prefix}superficial"] else "aggravated")
                raise FieldError((key,), f"{marked} boxes are marked, but the track has only {size}.")

    def traits(self, attribute: str, skill: str, arena: int) -> Traits:
        return Traits(self.spec, attribute, skill, arena)

    def pool(self, parts: list[str]) -> Traits:
        """The pool that a power names."""
        first, last = parts[0], parts[1] if len(parts) > 1 else ""
        # There are few, and a search is far quicker than building a key.
        for each in self._pools:
            if each.first == first and each.last == last:
                return each.traits
        traits = pool_of(self.spec, parts)
        self._pools.append(NamedPool(first, last, traits))
        return traits

    def only_copies(self, name: str) -> bool:
        """Whether this is a Discipline that they have by Alchemy alone, and so only in a formula."""
        return self.distils != "" and name in DISCIPLINES and not self.spec["disciplines"].get(name)

    def find_attack(self, kind: str, item: str) -> Attack | None:
        # One action is looked up several times on its way through a turn.
        attack = self._found_last
        if attack.kind == kind and attack.item == item:
            return attack
        for attack in self.attacks:
            if attack.kind == kind and attack.item == item:
                self._found_last = attack
                return attack
        return None

    def place_of(self, item: str) -> i64:
        """Among the attacks, that of the first with this weapon."""
        at: i64 = 0
        while at < len(self.attacks) and self.attacks[at].item != item:
            at += 1
        return at

    def attack(self, kind: str, item: str) -> Attack:
        attack = self.find_attack(kind, item)
        assert attack is not None
        return attack


def _with_linked(powers: list[Power]) -> list[Power]:
    """These, and all that they can put in force or lend."""
    found: list[Power] = []
    waiting = powers[::-1]
    while waiting:
        power = waiting.pop()
        if power not in found:
            found.append(power)
            waiting += power.linked
    return found


def usual_health(dots: dict[str, int]) -> int:
    return dots["stamina"] + 3


def usual_willpower(dots: dict[str, int]) -> int:
    return max(1, dots["composure"] + dots["resolve"])
