"""The house rules of an encounter."""

from typing import Final

from fracas.engine.shapes import OptionValues


class Options:
    def __init__(self, spec: OptionValues) -> None:
        self.automatic_virtue_tests: Final = bool(spec["virtue_tests"] == "automatic")
        self.opening_challenge: Final = bool(spec["opening_challenge"])
