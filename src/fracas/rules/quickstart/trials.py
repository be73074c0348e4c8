"""Rolls and challenges that stand alone, with no scene around them."""

from fracas.engine.combatant import stand_in
from fracas.engine.shapes import Flags
from fracas.engine.table import Table
from fracas.rules.quickstart import blood, challenges, dice
from fracas.rules.quickstart.fighter import HUNGRY
from fracas.rules.quickstart.sheet import LEVELS


def _roll(table: Table, purpose: str, dots: int, difficulty: int = dice.USUAL) -> int:
    return table.roll(dice.open_pool(table, stand_in(), purpose, "pool", dots, difficulty))


def roll(table: Table, asked: Flags) -> tuple[int, str]:
    successes = _roll(table, "test", asked["pool"], asked["difficulty"])
    return successes, "success" if successes else "failure"


def rise(table: Table, asked: Flags) -> tuple[int, str]:
    left = max(0, asked["blood"] - blood.RISING_COST * asked["nights"])
    table.tell("blood_left", amount=left)
    return left, "torpor" if not left else "hungry" if left <= HUNGRY else "risen"


def hunt(table: Table, asked: Flags) -> tuple[int, str]:
    successes = _roll(table, "hunt", asked["mental"], challenges.AREAS[asked["area"]])
    return successes, "prey_found" if successes else "nobody_found"


def frenzy(table: Table, asked: Flags) -> tuple[int, str]:
    successes = _roll(table, "frenzy", asked["psychic"])
    return successes, "in_control" if successes else "frenzy"


def chase(table: Table, asked: Flags) -> tuple[int, str]:
    def pace(prefix: str) -> int:
        celerity, potence = (LEVELS.index(asked[prefix + key]) for key in ("celerity", "potence"))
        return challenges.pace(celerity, potence, asked[f"{prefix}physical"], asked[f"{prefix}mental"])

    caught = challenges.catches(table, stand_in("Pursuer"), stand_in("Quarry"), pace("") - pace("quarry_"))
    return int(caught), "caught" if caught else "escaped"


def social(table: Table, asked: Flags) -> tuple[int, str]:
    successes = _roll(table, "social", asked["pool"])
    resist = (lambda: _roll(table, "resistance", asked["against"])) if "against" in asked else None
    return successes, challenges.opposed(successes, resist)


def stealth(table: Table, asked: Flags) -> tuple[int, str]:
    successes = _roll(table, "stealth", asked["physical"])
    difficulty = challenges.watching_difficulty(asked["suspicious"])
    result = challenges.opposed(successes, lambda: _roll(table, "watch", asked["against"], difficulty))
    return successes, challenges.STEALTH[result]
