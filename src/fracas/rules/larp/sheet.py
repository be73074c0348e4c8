"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from fracas.engine.combatant import Profile
from fracas.engine.errors import fold
from fracas.engine.shapes import Json, SheetData
from fracas.rules.larp import traits
from fracas.rules.larp.weapons import Attack, attacks_of

HEALTHY: Final = 0
BRUISED: Final = 1
WOUNDED: Final = 2
INCAPACITATED: Final = 3
STATES: Final = ["healthy", "bruised", "wounded", "incapacitated"]
USUAL_TRACK: Final = {"healthy": 2, "bruised": 3, "wounded": 2, "incapacitated": 1}
NONE: Final = "none"


class Sheet(Profile):
    def __init__(self, spec: SheetData) -> None:
        super().__init__(spec)
        given: Json = spec["traits"]
        listed = [given[category] for category in traits.CATEGORIES]
        self.words: Final = [
            [fold(word) for word in each] if isinstance(each, list) else [] for each in listed
        ]
        self.counts: Final = [len(each) if isinstance(each, list) else int(each) for each in listed]
        self.abilities: Final = {name: int(given[name]) for name in traits.ABILITIES if given.get(name)}
        self.specialties: Final[list[str]] = spec["specialties"]
        self.called_shot_specialties: Final[list[str]] = spec["called_shot_specialties"]
        self.negatives: Final = [fold(word) for word in spec["negatives"]]

        dots: dict[str, int] = spec["disciplines"]
        powers = [fold(power) for power in spec["powers"]]
        self.celerity: Final = dots.get("celerity", 0)
        self.potence: Final = dots.get("potence", 0)
        self.fortitude: Final = dots.get("fortitude", 0)
        self.claws: Final = "feral claws" in powers or dots.get("protean", 0) >= 2
        self.cauldron: Final = "cauldron of blood" in powers
        self.bonecraft: Final = "bonecraft" in powers
        self.mental_powers: Final = any(dots.get(name, 0) > 0 for name in traits.MENTAL_DISCIPLINES)
        self.social_powers: Final = any(dots.get(name, 0) > 0 for name in traits.SOCIAL_DISCIPLINES)
        self.other_powers: Final = self.mental_powers or self.social_powers or _has_others(dots, powers)

        most_traits, blood, blood_a_turn, willpower = traits.GENERATIONS[max(4, min(13, spec["generation"]))]
        self.most_traits: Final = most_traits
        self.most_blood: Final = int(spec.get("blood_pool", blood if self.vampire else 10))
        self.blood_a_turn: Final = blood_a_turn if self.vampire else int(self.ghoul)
        self.willpower: Final = int(spec.get("willpower", willpower))
        self.self_control: Final = int(spec["self_control"])
        self.courage: Final = int(spec["courage"])
        self.track: Final = _track(spec.get("health", {}), self.fortitude >= 2)
        self.levels: Final = len(self.track) - 1
        self.armor: Final = int(spec.get("armor", {}).get("levels", 0))
        self.attacks: Final = attacks_of(spec, self.claws)
        self.opens: Final = bool(spec["opens"] or spec["surprise"])
        self.surprise: Final = bool(spec["surprise"])

    def find_attack(self, kind: str, item: str) -> Attack | None:
        for attack in self.attacks:
            if attack.kind == kind and attack.item == item:
                return attack
        return None


def _has_others(dots: dict[str, int], powers: list[str]) -> bool:
    ruled = traits.POWERS + [name for names in traits.BY_LEVEL.values() for name in names]
    return dots.get("obfuscate", 0) > 0 or dots.get("protean", 0) > 2 or any(p not in ruled for p in powers)


def _track(own: dict[str, int], mettle: bool) -> list[int]:
    """The state at each amount of damage, from none. A sheet's own track is taken as it stands."""
    levels = USUAL_TRACK | {"healthy": 2 + mettle} | own
    return [state for state, name in enumerate(STATES) for _ in range(levels[name])]
