"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from fracas.engine.combatant import Profile
from fracas.engine.entries import tags
from fracas.engine.entries.codes import ALWAYS, WITH_ATTACK
from fracas.engine.entries.parts import Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import FieldError, fold, slug
from fracas.engine.shapes import Json, SheetData
from fracas.rules.clans_and_paths import path_ratings
from fracas.rules.larp import kinds, power_flags, power_tags, traits
from fracas.rules.larp.power_timing import is_regeneration
from fracas.rules.larp.weapons import HARMS, Attack, attack_with, attacks_of, challenge_of

HEALTHY: Final = 0
BRUISED: Final = 1
WOUNDED: Final = 2
INCAPACITATED: Final = 3
STATES: Final = ["healthy", "bruised", "wounded", "incapacitated"]
USUAL_TRACK: Final = {"healthy": 2, "bruised": 3, "wounded": 2, "incapacitated": 1}
NONE: Final = "none"
# The aggravated levels of a round in the sun.
SUN: Final = {NONE: 0, "indirect": 1, "direct": 3}
# The tracker of this name stands for the power that is called so.
CLAWS: Final = "claws"


class Sheet(Profile):
    def __init__(self, spec: SheetData) -> None:
        super().__init__(spec)
        given: Json = spec["traits"]
        listed = [given[category] for category in traits.CATEGORIES]
        self.words: Final = [
            [fold(word) for word in each] if isinstance(each, list) else [] for each in listed
        ]
        self.counts = [len(each) if isinstance(each, list) else int(each) for each in listed]
        self.abilities: Final = {name: int(given[name]) for name in traits.ABILITIES if given.get(name)}
        self.specialties: Final[list[str]] = spec["specialties"]
        self.called_shot_specialties: Final[list[str]] = spec["called_shot_specialties"]
        self.negatives: Final = [fold(word) for word in spec["negatives"]]

        dots = path_ratings(spec)
        self.celerity: Final = dots.get("celerity", 0)
        self.mental_powers: Final = any(dots.get(name, 0) > 0 for name in traits.MENTAL_DISCIPLINES)
        self.social_powers: Final = any(dots.get(name, 0) > 0 for name in traits.SOCIAL_DISCIPLINES)
        self.other_powers = (
            self.mental_powers
            or self.social_powers
            or dots.get("obfuscate", 0) > 0
            or dots.get("protean", 0) > 2
            or any(level > 0 and name not in traits.DISCIPLINES for name, level in dots.items())
        )

        self.generation: Final = int(spec["generation"])
        most_traits, blood, blood_a_turn, willpower = traits.of_generation(self.generation)
        blood = blood if self.vampire else 0 if spec["kind"] in kinds.BLOODLESS else traits.BODY_BLOOD
        self.most_traits: Final = most_traits
        self.most_blood: Final = int(spec.get("blood_pool", blood))
        self.blood_a_turn: Final = blood_a_turn if self.vampire else int(self.ghoul)
        self.willpower: Final = int(spec.get("willpower", willpower))
        self.rage: Final = int(spec.get("rage", 0))
        self.self_control: Final = int(spec["self_control"])
        self.courage: Final = int(spec["courage"])
        self.track = _track(spec.get("health", {}), 0)
        self.levels = len(self.track) - 1
        self.armor: Final = int(spec.get("armor", {}).get("levels", 0))
        self.attacks: Final = attacks_of(spec)
        self.kind_tags = kinds.OTHER_KINDS.get(spec["kind"], self.kind_tags)
        for attack in self.attacks:
            if attack.item and not attack.tags & tags.UNARMED:
                self.kind_tags |= power_tags.TARGET_ARMED
            if attack.tags & power_tags.WOODEN:
                self.kind_tags |= power_tags.TARGET_WITH_WOOD
        self.opens: Final = bool(spec["opens"] or spec["surprise"])
        self.surprise: Final = bool(spec["surprise"])

        self.heals_in_a_fight = self.blood_a_turn > 0
        self.claws: Power | None = None
        self.challenges: Final[dict[Roll, Attack]] = {}
        self.strength_rank = 0
        self.speed_rank = 0
        self.celerity_rank = 0

    def take_powers(self, powers: list[Power], ratings: dict[str, int]) -> None:
        super().take_powers(powers, ratings)
        self.track = _track(self.spec.get("health", {}), self.extra_health())
        self.levels = len(self.track) - 1
        if self.power_hooks.flags & power_flags.NEEDS_SOIL:
            for _ in range(int(self.spec.get("days_from_soil", 0))):
                self.counts = [(count + 1) // 2 for count in self.counts]
        self.heals_in_a_fight = self.heals_in_a_fight or any(is_regeneration(power) for power in powers)
        held = [power.key for power in powers]
        self.other_powers = self.other_powers or any(slug(name) not in held for name in self.spec["powers"])
        for power in powers:
            if power.roll is not None:
                self.challenge(power, power.roll)
            if power.called == CLAWS:
                self.claws = power
            if power.weapon is not None:
                attack = attack_with(power.weapon)
                attack.needs = power
                self.attacks.insert(len(self.attacks) - 1, attack)
        at_hand = [power for power in powers if power.use == ALWAYS or power.use == WITH_ATTACK]
        self.strength_rank = max([self.rank(each, tags.STRENGTH, False) for each in at_hand] + [0])
        self.speed_rank = max([self.rank(each, power_tags.SPEED, False) for each in at_hand] + [0])
        self.celerity_rank = max([self.rank(each, power_tags.SPEED, True) for each in at_hand] + [0])

    def rank(self, power: Power, style: int, with_celerity: bool) -> int:
        """How much reason a power gives to bid in the style with this tag: its Discipline's level, and at least 1."""
        for modifier in power.modifiers:
            if modifier.when & style and (with_celerity or not modifier.when & power_tags.CELERITY):
                return max(1, self.power_ratings.get(power.discipline, 0))
        return 0

    def check_against_powers(self) -> None:
        spec = self.spec
        if sum([spec[harm] for harm in HARMS]) > self.levels + 1:
            raise FieldError(
                (max(HARMS, key=spec.__getitem__),), f"more damage than the track's {self.levels} levels."
            )
        if spec["claws"] and self.claws is None:
            raise FieldError(("claws",), "claws need 'disciplines: {protean: 2}' or the power Feral Claws.")

    def challenge(self, power: Power, roll: Roll) -> Attack:
        """That of a power with this roll, which may be one that they are lent."""
        found = self.challenges.get(roll)
        if found is None:
            found = self.challenges[roll] = challenge_of(roll, tags.POWER | power.tags, power.by_touch)
        return found


def _track(own: dict[str, int], extra: int) -> list[int]:
    """The state at each amount of damage, from none. A sheet's own track is taken as it stands."""
    levels = USUAL_TRACK | {"healthy": max(1, USUAL_TRACK["healthy"] + extra)} | own
    return [state for state, name in enumerate(STATES) for _ in range(levels[name])]
