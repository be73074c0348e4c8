"""What each level of Blood Potency gives."""

from typing import Final

from fracas.engine.shapes import SheetData

MOST_POTENCY: Final = 10
THIN_BLOOD: Final = "thin-blood"

SURGE: Final = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
MENDED: Final = [1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 5]
DISCIPLINE_DICE: Final = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
ROUSE_REROLL: Final = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
BANE_SEVERITY: Final = [0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]
# How many halves of a point each point of animal or bagged blood slakes.
COLD_BLOOD_HALVES: Final = [2, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0]
LESS_FROM_A_HUMAN: Final = [0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 3]
LEAST_HUNGER: Final = [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3]


def potency_of(spec: SheetData) -> int:
    return 0 if spec.get("clan") == THIN_BLOOD else int(spec["blood_potency"])
