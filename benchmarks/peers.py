"""One attack for each dice ruleset, and the same attack as a careful user of icepool would write it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from icepool import Die


class Attack(NamedTuple):
    actor: dict[str, Any]
    target: dict[str, Any]
    action: str
    weapon: str
    defence: str
    icepool: Callable[[], Any]


def _v5() -> Any:
    die: Any = Die({0: 5, 1: 4, 101: 1})

    def successes(count: int) -> Any:
        return (count @ die).map(lambda tally: tally % 100 + tally // 200 * 2)

    return (successes(8) - successes(7)).map(lambda margin: (margin + 3 + 1) // 2 if margin > 0 else 0)


ATTACKS = {
    "v5": Attack(
        {"traits": {"dexterity": 4, "melee": 4}, "hunger": 2, "weapons": ["sword"]},
        {"traits": {"dexterity": 4, "athletics": 3}, "hunger": 2},
        "strike",
        "sword",
        "dodge",
        _v5,
    ),
}
