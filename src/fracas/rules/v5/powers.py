"""The Discipline powers that have a rule here. A set of powers is an integer, with one bit for each."""

from typing import Final

RAPID_REFLEXES: Final = 1 << 0
FLEETNESS: Final = 1 << 1
BLINK: Final = 1 << 2
UNERRING_AIM: Final = 1 << 3
LIGHTNING_STRIKE: Final = 1 << 4
RESILIENCE: Final = 1 << 5
UNSWAYABLE_MIND: Final = 1 << 6
TOUGHNESS: Final = 1 << 7
DEFY_BANE: Final = 1 << 8
FLESH_OF_MARBLE: Final = 1 << 9
PROWESS_FROM_PAIN: Final = 1 << 10
LETHAL_BODY: Final = 1 << 11
PROWESS: Final = 1 << 12
FIST_OF_CAINE: Final = 1 << 13
FERAL_WEAPONS: Final = 1 << 14

FOR_THE_SCENE: Final = (
    FLEETNESS | TOUGHNESS | DEFY_BANE | FLESH_OF_MARBLE | PROWESS_FROM_PAIN | PROWESS | FERAL_WEAPONS
)


class Power:
    def __init__(self, bit: int, name: str, discipline: str, level: int, rouses: int) -> None:
        self.bit: Final = bit
        self.name: Final = name
        self.discipline: Final = discipline
        self.level: Final = level
        self.rouses: Final = rouses


POWERS: Final = {
    power.name: power
    for power in [
        Power(RAPID_REFLEXES, "rapid_reflexes", "celerity", 1, 0),
        Power(FLEETNESS, "fleetness", "celerity", 2, 1),
        Power(BLINK, "blink", "celerity", 3, 1),
        Power(UNERRING_AIM, "unerring_aim", "celerity", 4, 1),
        Power(LIGHTNING_STRIKE, "lightning_strike", "celerity", 5, 1),
        Power(RESILIENCE, "resilience", "fortitude", 1, 0),
        Power(UNSWAYABLE_MIND, "unswayable_mind", "fortitude", 1, 0),
        Power(TOUGHNESS, "toughness", "fortitude", 2, 1),
        Power(DEFY_BANE, "defy_bane", "fortitude", 3, 1),
        Power(FLESH_OF_MARBLE, "flesh_of_marble", "fortitude", 5, 2),
        Power(PROWESS_FROM_PAIN, "prowess_from_pain", "fortitude", 5, 1),
        Power(LETHAL_BODY, "lethal_body", "potence", 1, 0),
        Power(PROWESS, "prowess", "potence", 2, 1),
        Power(FIST_OF_CAINE, "fist_of_caine", "potence", 5, 1),
        Power(FERAL_WEAPONS, "feral_weapons", "protean", 2, 1),
    ]
}


def names(bits: int) -> list[str]:
    return [name for name, power in POWERS.items() if power.bit & bits]
