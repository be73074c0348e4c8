"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.combatant import Profile
from fracas.engine.entries.power import Power
from fracas.engine.errors import FieldError
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.d10 import power_flags, power_tags
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.traits import Traits, figures_of, pool_of, ratings_of
from fracas.rules.d10.weapons import Attack, attacks_with, is_wooden, magazine

# The dice lost at each number of marked levels. The last is Incapacitated.
FULL_TRACK: Final = [0, 0, 1, 1, 2, 2, 5, 5]
SHORT_TRACK: Final = [0, 1, 3, 3]
MOST_LEVELS: Final = 30
MORTAL_BLOOD: Final = 10
GHOUL_VITAE: Final = 2
WOUNDED: Final = 4


class Sheet(Profile):
    """`weapons` are those carried and then those that powers give. `on_many` names full auto over an area."""

    def __init__(self, spec: SheetData, manoeuvres: list[Attack], dodging: str, on_many: str) -> None:
        super().__init__(spec)
        dots = ratings_of(spec)
        self.dots: Final = dots
        self.strength: Final[i64] = dots["strength"]
        self.dexterity: Final[i64] = dots["dexterity"]
        self.stamina: Final[i64] = dots["stamina"]
        self.perception: Final = dots["perception"]
        self.wits: Final[i64] = dots["wits"]
        self.celerity: Final[i64] = dots.get("celerity", 0)
        self.specialties: Final[list[str]] = spec["specialties"]
        self.willpower: i64 = int(spec["willpower"])
        self.werewolf: Final = bool(spec["kind"] == "werewolf")
        self.rage: Final[i64] = dots["rage"]
        self.has_beast = self.vampire or self.werewolf
        self.kind_tags = (
            power_tags.BY_KIND[spec["kind"]]
            | power_tags.TARGET_ANIMAL * ("animal" in spec)
            | power_tags.TARGET_WITH_WOOD * any(map(is_wooden, spec["weapons"]))
        )
        self.living: Final = self.kind_tags & power_tags.TARGET_LIVING != 0

        pool, a_turn, highest = figures_of(spec["generation"])
        self.most_blood: Final[i64] = (
            pool if self.vampire else max(GHOUL_VITAE, int(spec.get("blood", 0))) * self.ghoul
        )
        self.blood_a_turn: Final[i64] = a_turn if self.vampire else int(self.ghoul)
        self.highest: Final[i64] = highest + 1
        self.track = _track(spec)
        self.levels: i64 = len(self.track) - 1
        armor: GearData = spec.get("armor", {})
        self.armor: Final[i64] = int(armor.get("rating", 0))
        self.armor_penalty: Final[i64] = int(
            armor.get("dexterity_penalty", [0, 0, 1, 1, 2, 3][min(5, self.armor)])
        )

        self._pools: Final[dict[str, Traits]] = {}
        self.on_many: Final = on_many
        self.weapons: Final[list[GearData]] = []
        self.loaded: Final[list[int]] = []
        self.attacks: Final[list[Attack]] = []
        self.blades: Final[list[Attack]] = []
        for weapon in spec["weapons"]:
            self._add_weapon(weapon, None)
        self.carried: Final = len(self.weapons)
        self.attacks.extend([attack for attack in manoeuvres if self.has_beast or not attack.bite])
        self._found_last = self.attacks[0]
        self.shoots = False
        self.dodge: Final = self.traits("dexterity", dodging)
        self.parry: Final = self.traits("dexterity", "melee")
        self.block: Final = self.traits("dexterity", "brawl")
        self.touch: Final = Attack("touch", self.block, {})
        self.wrestling: Final = self.traits("strength", "brawl")
        self.recovery: Final = self.traits("stamina", "survival")
        self.footwork: Final = self.traits("dexterity", "athletics")
        self.alertness: Final = self.traits("wits", "alertness")

        self.bashing: Final[i64] = int(spec.get("bashing", 0))
        self.lethal: i64 = int(spec["lethal"])
        self.aggravated: Final[i64] = int(spec["aggravated"])
        self.blood: Final[i64] = int(spec.get("blood", self.most_blood))
        self.willpower_left: i64 = int(spec.get("willpower_left", self.willpower))
        self.placed: Final = "distance" in spec
        self.distance: Final[i64] = int(spec.get("distance", 0))
        self.cover: Final = str(spec.get("cover", "none"))
        self.fire: Final[i64] = int(spec["fire"])
        self.sunlight: Final[i64] = int(spec["sunlight"])
        self.fire_difficulty: Final[i64] = int(spec.get("fire_difficulty", 0))
        self.sunlight_difficulty: Final[i64] = int(spec.get("sunlight_difficulty", 0))
        self.rage_left: Final[i64] = int(spec.get("rage_left", self.rage))
        self.corpses: Final[i64] = int(spec.get("corpses", 0))
        self.eyes: Final = str(spec.get("eyes", "open"))
        self.drained: Final[i64] = int(spec.get("drained", 0))
        self.halvings: i64 = 0
        self.ambush: Final = bool(spec.get("ambush"))

    def _add_weapon(self, weapon: GearData, needs: Power | None) -> None:
        for attack in attacks_with(self.dots, weapon, len(self.weapons), self.on_many):
            attack.needs = needs
            self.attacks.append(attack)
            if attack.melee:
                self.blades.append(attack)
        self.weapons.append(weapon)
        self.loaded.append(min(magazine(weapon), int(weapon.get("loaded", 1000))))

    def take_powers(self, powers: list[Power], ratings: dict[str, int]) -> None:
        """Levels of health are gained or lost at the top of the track, and one gained has no penalty."""
        super().take_powers(powers, ratings)
        extra = max(1 - self.levels, min(MOST_LEVELS - self.levels, self.extra_health()))
        self.track = [0] * (1 + max(0, extra)) + self.track[1 + max(0, -extra) :]
        self.levels += extra
        for power in dict.fromkeys(powers + self.borrowed_weapons):
            if power.weapon is not None:
                self._add_weapon(power.weapon, power)
        self._take_flaws()
        self.shoots = any(
            each.ranged and (each.needs is None or each.needs in powers) for each in self.attacks
        )

    def _take_flaws(self) -> None:
        """What powers that are always on do to the way that they come into a fight."""
        hooks = self.power_hooks
        for modifier in hooks.traits:
            if modifier.changes("willpower") and modifier.amount.plus < 0:
                lowered = max(modifier.least, self.willpower + modifier.amount.plus)
                self.willpower = min(self.willpower, lowered)
                self.willpower_left = min(self.willpower_left, self.willpower)
        if hooks.flags & power_flags.NEEDS_SOIL:
            self.halvings = int(self.spec.get("days_from_soil", 0))
        just_risen = "blood" not in self.spec and not self.bashing + self.lethal + self.aggravated
        if hooks.flags & power_flags.RISING_WOUNDED and just_risen:
            self.lethal = self.wounded_at()

    def wounded_at(self) -> int:
        """How many marked levels make them Wounded."""
        return max(0, int(self.levels) - (len(FULL_TRACK) - 1 - WOUNDED))

    def check_against_powers(self) -> None:
        marked = [self.bashing, self.lethal, self.aggravated]
        if sum(marked) > self.levels:
            key = MARKS[marked.index(max(marked))]
            raise FieldError((key,), f"more damage than the track's {self.levels} levels.")

    def traits(self, attribute: str, ability: str) -> Traits:
        return Traits(self.dots, attribute, ability)

    def named_pool(self, parts: list[str]) -> Traits:
        """The pool that a power or a contest names. It is worked out once."""
        key = " ".join(parts)
        traits = self._pools.get(key)
        if traits is None:
            traits = self._pools[key] = pool_of(self.dots, parts)
        return traits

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


def _track(spec: SheetData) -> list[int]:
    if "health_levels" not in spec:
        return SHORT_TRACK if spec.get("extra") else FULL_TRACK
    penalties: list[int] = [0, *spec["health_levels"]]
    return penalties + penalties[-1:]
