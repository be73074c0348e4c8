"""A character's sheet: all that a fight leaves unchanged."""

from typing import Final

from fracas.engine.combatant import Profile
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.d10.traits import GENERATIONS, Traits
from fracas.rules.d10.weapons import Attack, magazine

# The dice lost at each number of marked levels. The last is Incapacitated.
FULL_TRACK: Final = [0, 0, 1, 1, 2, 2, 5, 5]
SHORT_TRACK: Final = [0, 1, 3, 3]
MORTAL_BLOOD: Final = 10
GHOUL_VITAE: Final = 2


class Sheet(Profile):
    def __init__(self, spec: SheetData, attacks: list[Attack], dodging: str) -> None:
        super().__init__(spec)
        dots: dict[str, int] = spec["traits"]
        disciplines: dict[str, int] = spec["disciplines"]
        self.dots: Final = dots
        self.strength: Final = dots["strength"]
        self.dexterity: Final = dots["dexterity"]
        self.stamina: Final = dots["stamina"]
        self.perception: Final = dots["perception"]
        self.wits: Final = dots["wits"]
        self.celerity: Final = disciplines.get("celerity", 0)
        self.fortitude: Final = disciplines.get("fortitude", 0)
        self.potence: Final = disciplines.get("potence", 0)
        self.has_claws: Final = disciplines.get("protean", 0) >= 2
        self.specialties: Final[list[str]] = spec["specialties"]
        self.willpower: Final = int(spec["willpower"])

        pool, a_turn, highest = GENERATIONS[max(4, min(13, spec["generation"]))]
        self.most_blood: Final = (
            pool if self.vampire else max(GHOUL_VITAE, int(spec.get("blood", 0))) * self.ghoul
        )
        self.blood_a_turn: Final = a_turn if self.vampire else int(self.ghoul)
        self.highest: Final = highest + 1
        self.track: Final = SHORT_TRACK if spec.get("extra") else FULL_TRACK
        self.levels: Final = len(self.track) - 1
        armor: GearData = spec.get("armor", {})
        self.armor: Final = int(armor.get("rating", 0))
        self.armor_penalty: Final = int(
            armor.get("dexterity_penalty", [0, 0, 1, 1, 2, 3][min(5, self.armor)])
        )

        self.attacks: Final = attacks
        self.blades: Final = [attack for attack in attacks if attack.kind == "strike" and attack.armed]
        self.preferred: list[list[Attack]] = []
        self.dodge: Final = self.traits("dexterity", dodging)
        self.parry: Final = self.traits("dexterity", "melee")
        self.block: Final = self.traits("dexterity", "brawl")
        self.wrestling: Final = self.traits("strength", "brawl")
        self.footwork: Final = self.traits("dexterity", "athletics")
        self.alertness: Final = self.traits("wits", "alertness")

        self.bashing: Final = int(spec.get("bashing", 0))
        self.lethal: Final = int(spec["lethal"])
        self.aggravated: Final = int(spec["aggravated"])
        self.blood: Final = int(spec.get("blood", self.most_blood))
        self.willpower_left: Final = int(spec.get("willpower_left", self.willpower))
        self.loaded: Final = [
            min(magazine(weapon), int(weapon.get("loaded", 1000))) for weapon in spec["weapons"]
        ]
        self.placed: Final = "distance" in spec
        self.distance: Final = int(spec.get("distance", 0))
        self.cover: Final = str(spec.get("cover", "none"))
        self.fire: Final = int(spec["fire"])
        self.sunlight: Final = int(spec["sunlight"])
        self.fire_difficulty: Final = int(spec.get("fire_difficulty", 0))
        self.sunlight_difficulty: Final = int(spec.get("sunlight_difficulty", 0))
        self.ambush: Final = bool(spec.get("ambush"))

    def traits(self, attribute: str, ability: str) -> Traits:
        return Traits(self.dots, attribute, ability)

    def find_attack(self, kind: str, item: str) -> Attack | None:
        for attack in self.attacks:
            if attack.kind == kind and attack.item == item:
                return attack
        return None
