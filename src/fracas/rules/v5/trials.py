"""Rolls that stand alone, with no conflict around them."""

from fracas.engine.combatant import stand_in
from fracas.engine.shapes import Flags
from fracas.engine.table import Table
from fracas.rules.v5 import beast, blood, dice, ending
from fracas.rules.v5.downtime import remorse as stains


def roll(table: Table, asked: Flags) -> tuple[int, str]:
    pool = table.pool(stand_in(), "test", dice.TEST)
    pool.base("pool", asked["pool"])
    pool.add("specialty", int(asked.get("specialty", False)))
    pool.close(1)
    pool.marked = min(asked["hunger"], pool.total)
    pool.difficulty = asked["difficulty"]
    tally = table.roll(pool)
    successes = dice.successes(tally)
    return successes, dice.verdict(dice.features(tally), successes >= pool.difficulty)


def rouse(table: Table, asked: Flags) -> tuple[int, str]:
    return (1, "no_hunger") if blood.passes_rouse(table, stand_in(), asked["reroll"]) else (0, "hungrier")


def frenzy(table: Table, asked: Flags) -> tuple[int, str]:
    difficulty = beast.PROVOCATIONS[asked["provocation"]][1]
    return beast.frenzy_roll(table, stand_in(), asked["willpower"], asked["humanity"], difficulty)


def one_roll(table: Table, asked: Flags) -> tuple[int, str]:
    difficulty = ending.OPPOSITION[asked["opposition"]]
    successes, outcome = roll(table, asked | {"difficulty": difficulty})
    table.tell("one_roll_price", amount=ending.price_of(difficulty, successes))
    return successes, outcome


def remorse(table: Table, asked: Flags) -> tuple[int, str]:
    successes = stains.roll(table, stains.open_pool(table, stand_in(), asked["humanity"], asked["stains"]))
    return successes, "kept" if successes else "lost"
