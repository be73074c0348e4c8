"""The rules of a challenge worked out by brute force, in fractions, sharing nothing with Fracas."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import product

HAND = ("rock", "paper", "scissors")
BEATS = {"rock": {"scissors"}, "paper": {"rock"}, "scissors": {"paper", "bomb"}, "bomb": {"rock", "paper"}}


@dataclass(frozen=True)
class Side:
    """`bonus` is everything added to Traits: weapon and cover, less steps. `retests` are used in order."""

    traits: int
    bonus: int = 0
    hurt: int = 0
    bomb: bool = False
    wins_ties: bool = False
    retests: tuple = ()
    overbids: bool = False
    stake: int = 1


def sign(number):
    return (number > 0) - (number < 0)


def tie(one, other):
    edges = [side.wins_ties - (side.hurt >= 5) for side in (one, other)]
    counts = [max(0, side.traits + side.bonus - (side.hurt >= 2)) for side in (one, other)]
    return sign(edges[0] - edges[1]) or sign(counts[0] - counts[1])


@cache
def challenge(one, other, closed=False):
    """The chance of 1 (the first side wins), 0 (a draw) and -1. `closed` once Might has been used."""
    pairs = list(product(*(HAND + ("bomb",) * side.bomb for side in (one, other))))
    odds = Counter()
    for mine, theirs in pairs:
        result = tie(one, other) if mine == theirs else 1 if theirs in BEATS[mine] else -1
        for end, chance in ({result: 1} if closed else after(one, other, result)).items():
            odds[end] += Fraction(chance) / len(pairs)
    return odds


def after(one, other, result):
    if result < 1 and one.retests:
        return challenge(replace(one, retests=one.retests[1:]), other, one.retests[0] == "might")
    if result > -1 and other.retests:
        return challenge(one, replace(other, retests=other.retests[1:]), other.retests[0] == "might")
    loser, victor = (other, one) if result == 1 else (one, other)
    poorer = replace(loser, traits=loser.traits - loser.stake, overbids=False, stake=1)
    double = poorer.traits + poorer.bonus >= 2 * (victor.traits + victor.bonus)
    if result and loser.overbids and poorer.traits > 0 and double:
        return challenge(one, poorer) if result == 1 else challenge(poorer, other)
    return {result: 1}


def damage(chance, levels, *, high_caliber=False, halved=False, armor=0, resistance=False):
    """The levels left to mark, for a blow that lands with this chance."""
    odds = Counter({0: 1 - chance})
    for extra, resisted in product((1, 0, 0), repeat=2):
        left = levels + extra * high_caliber
        left = max(0, (max(1, left // 2) if halved else left) - armor)
        odds[max(0, left - resisted * resistance)] += Fraction(chance) / 9
    return odds
