"""One attack for each dice ruleset, and the same attack as a careful user of icepool would write it."""

from collections.abc import Callable
from typing import Any, NamedTuple

import icepool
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


def _action(count: int, difficulty: int) -> Any:
    """Successes less 1s, and never below none."""
    die: Any = Die({-1: 1, 0: difficulty - 2, 1: 11 - difficulty})
    return (count @ die).map(lambda net: max(0, net))


def _classic() -> Any:
    damage = (_action(8, 6) - _action(6, 7)).map(lambda net: 4 + 2 + net if net > 0 else 0)
    return (damage - _action(7, 6)).map(lambda levels: max(0, levels))


def _v20() -> Any:
    coin: Any = Die([0, 1])
    damage = (_action(8, 6) - _action(6, 6)).map(lambda net: (4 + 2 + 2 + net - 1) @ coin if net > 0 else 0)
    return (damage - 7 @ coin).map(lambda levels: max(0, levels))


def _quickstart() -> Any:
    coin: Any = Die([0, 1])
    hit = icepool.map(lambda shot, dodge: shot + 3 if shot and shot >= dodge else 0, 5 @ coin, 6 @ coin)
    soaked = 4 @ Die({0: 2, 1: 1}) > 0
    return icepool.map(lambda damage, halved: (damage + 1) // 2 if halved else damage, hit, soaked)


SWORDSMAN = {
    "traits": {"strength": 4, "dexterity": 4, "melee": 4},
    "disciplines": {"potence": 2},
    "weapons": ["sword"],
}


def _dodger(ability: str) -> dict[str, Any]:
    return {"traits": {"dexterity": 3, "stamina": 4, ability: 3}, "disciplines": {"fortitude": 2}, "armor": 1}


ATTACKS = {
    "classic": Attack(SWORDSMAN, _dodger("dodge"), "strike", "sword", "dodge", _classic),
    "quickstart": Attack(
        {"traits": {"physical": 5}, "weapons": ["pistol"]},
        {"traits": {"physical": 4}},
        "shoot",
        "pistol",
        "dodge",
        _quickstart,
    ),
    "v20": Attack(SWORDSMAN, _dodger("athletics"), "strike", "sword", "dodge", _v20),
    "v5": Attack(
        {"traits": {"dexterity": 4, "melee": 4}, "hunger": 2, "weapons": ["sword"]},
        {"traits": {"dexterity": 4, "athletics": 3}, "hunger": 2},
        "strike",
        "sword",
        "dodge",
        _v5,
    ),
}
