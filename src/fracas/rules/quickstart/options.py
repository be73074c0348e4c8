"""The house rules of an encounter."""

from typing import Final

from fracas.engine.shapes import OptionValues


class Options:
    """Each list of amounts is by level of the Discipline: none, Basic, Advanced."""

    def __init__(self, spec: OptionValues) -> None:
        self.hit_needs_success: Final[bool] = spec["hit_needs_success"]
        self.grab_needs_hit: Final[bool] = spec["grab_needs_hit"]
        self.ranged_auto_defence: Final[bool] = spec["ranged_auto_defence"]
        self.pain: Final[bool] = spec["pain"]
        self.celerity_actions: Final = _by_level(spec["celerity_actions"], 1, 2)
        self.potence_damage: Final = _by_level(spec["potence_damage"], 1, 2)
        self.fortitude_dice: Final = _by_level(spec["fortitude_dice"], 0, 1)


def _by_level(amounts: list[int], basic: int, advanced: int) -> list[int]:
    """One amount alone is scaled to both levels."""
    if len(amounts) == 2:
        return [0] + amounts
    return [0, sum(amounts) * basic, sum(amounts) * advanced]
