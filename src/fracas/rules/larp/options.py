"""The house rules of an encounter."""

from typing import Final

from fracas.engine.shapes import OptionValues

# Defaults, which the encounters of older saved fights do not spell out.
BRUJAH_PENALTY: Final = 1
BLOOD_A_DRINK: Final = 3
FEEDING_DAMAGE: Final = 1
WATCHERS_RETEST: Final = "investigation"
# The condition that each light puts on everyone.
LIGHTS: Final = {"normal": "", "dark": "darkness", "bright": "bright_light"}


class Options:
    def __init__(self, spec: OptionValues) -> None:
        self.automatic_virtue_tests: Final = bool(spec["virtue_tests"] == "automatic")
        self.opening_challenge: Final = bool(spec["opening_challenge"])
        self.light: Final = str(spec.get("light", "normal"))
        self.brujah_penalty: Final = int(spec.get("brujah_penalty", BRUJAH_PENALTY))
        self.blood_a_drink: Final = int(spec.get("blood_a_drink", BLOOD_A_DRINK))
        self.feeding_damage: Final = int(spec.get("feeding_damage", FEEDING_DAMAGE))
        self.watchers_retest: Final = str(spec.get("watchers_retest", WATCHERS_RETEST))
