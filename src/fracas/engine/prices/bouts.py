"""The price of what pays off later: short practice bouts with it, against the same bouts without.

They are played by the real rules and tactics, so a hold, a shape or a user's own power needs no code to be judged.
"""

import math
import zlib
from functools import cmp_to_key
from itertools import accumulate
from typing import Any, Final

from mypy_extensions import i64

from fracas.engine import stream
from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes, tags
from fracas.engine.moves import ATTACKS, NO_LINES, Lines, Move
from fracas.engine.pool import Pool
from fracas.engine.prices import repertoire
from fracas.engine.prices.stand_ins import A_SMALL_CAST, StandIn
from fracas.engine.scene import Scene
from fracas.engine.stream import MASK, Stream
from fracas.engine.table import Table

TURNS: Final = 5
MOST_BOUTS: Final = 64
# These four are not `Final`, so that random play can lower them in a compiled build too.
A_ROUND = 8
FEWEST_BOUTS = 3
# For one sheet against one kind of target: about how many bouts there are, and how many moves get any.
BUDGET = 256
MOST_TRIED = 48

# A bout is scored in percentage points of a side's fight, and these are on that scale.
STANDING: Final = 25
A_TURN_SAVED: Final = 3
LEAST_GAIN: Final = 1
AN_ACTION: Final = 4
A_COIN: Final = 1

PURPOSES: Final[dict[str, int]] = {}
KINDS_OF_ROLL: Final = 64
# Those of a linear congruential generator.
MULTIPLIER: Final = 1664525
INCREMENT: Final = 1013904223


class BoutTable(Table):
    """Each die depends only on the bout, the turn, who rolls it and what for.

    So two bouts of one number share their luck wherever they make the same roll, and differ by what was tried.
    It rolls die by die, so that a pool with one more die keeps the faces of the rest. One draw a pool, as in a
    forecast, would not, and a `Stream` for each roll would cost more to start than the roll.
    """

    def __init__(self, number: int, tried: Lines) -> None:
        super().__init__(Stream(0, number, stream.TACTICS), False, False)
        self.heeds_stages = False
        self.foresight = ATTACKS
        self.tried = tried
        self.number: Final[i64] = number
        self.turn: i64 = 0
        self.rolled = [0] * KINDS_OF_ROLL

    def begin_turn(self) -> None:
        self.turn += 1
        self.rolled = [0] * KINDS_OF_ROLL

    def roll(self, pool: Pool) -> int:
        purpose = PURPOSES.get(pool.purpose)
        if purpose is None:
            purpose = PURPOSES[pool.purpose] = zlib.crc32(pool.purpose.encode())
        roll = _mixed(purpose + pool.who.index)
        before: i64 = self.rolled[roll % KINDS_OF_ROLL]
        self.rolled[roll % KINDS_OF_ROLL] = before + 1
        state = _mixed(roll + ((self.number * 64 + self.turn) * 64 + before))
        dice = pool.dice
        tally: i64 = 0
        sides: i64 = dice.sides
        plain, marked = dice.plain.scores, dice.marked.scores
        for at in range(pool.total):
            state = (state * MULTIPLIER + INCREMENT) & MASK
            face = state * sides >> 32
            tally += marked[face] if at < pool.marked else plain[face]
        if pool.limited:
            pool.use_effects()
        return tally


def _mixed(value: i64) -> i64:
    for _ in range(2):
        value = ((value >> 16 ^ value) & MASK) * 0x45D9F3B & MASK
    return value >> 16 ^ value


class Bouts:
    """So many of one stand-in, against so many of another. Gains are over the `usual` lines."""

    def __init__(self, one: StandIn, count: int, kind: StandIn, others: int, usual: Lines = NO_LINES) -> None:
        self.one: Final = one
        self.count: Final = count
        self.kind: Final = kind
        self.others: Final = others
        self.usual: Final = usual
        self.plain: Final[list[int]] = []

    def difference(self, number: int, lines: Lines) -> int:
        """What these lines add to the score of one bout. The bouts must be played in order."""
        if number == len(self.plain):
            self.plain.append(self._score(number, self.usual))
        return self._score(number, lines) - self.plain[number]

    def _score(self, number: int, lines: Lines) -> int:
        table = BoutTable(number, lines)
        scene: Scene[Any] = self.one.workshop.scene(table, self.one, self.count, self.kind, self.others)
        while not scene.over and scene.turns_done < TURNS:
            if scene.turn == scene.turns_done and not scene.agenda:
                table.begin_turn()
            scene.advance()
        ours = theirs = 0
        people: list[Combatant] = scene.combatants
        for at, who in enumerate(people):
            if not who.out and who.controller is None and at < self.count + self.others:
                ours += (STANDING + who.reserves()) * (at < self.count)
                theirs += (STANDING + who.reserves()) * (at >= self.count)
            who.part_company()
        saved = A_TURN_SAVED * (TURNS - scene.turn) * (1 if ours > theirs else -1)
        return ours // self.count - theirs // self.others + saved


class Trial:
    """Some lines, and what they have gained so far. They are worth having if that is likely to be above the `least`."""

    def __init__(self, bouts: Bouts, lines: Lines, least: int) -> None:
        self.bouts: Final = bouts
        self.lines: Final = lines
        self.least: Final = least
        self.played = 0
        self.totals: Final = [0]
        self.squares = 0
        self.mean = 0.0
        self.error = 0.0

    def play(self, count: int) -> None:
        for number in range(self.played, self.played + count):
            difference = self.bouts.difference(number, self.lines)
            self.totals.append(self.totals[-1] + difference)
            self.squares += difference * difference
        played = self.played = self.played + count
        total = self.totals[played]
        self.mean = total / played
        self.error = math.sqrt((self.squares * played - total**2) / (played * played * (played - 1)))

    def is_settled(self) -> bool:
        plainly_good = self.mean - 2.5 * self.error > self.least and self.played > A_ROUND
        return plainly_good or self.mean + 1.5 * self.error < self.least or self.played >= MOST_BOUTS

    def gain(self) -> int:
        return round(self.mean) if self.played >= A_ROUND and self.mean - self.error > self.least else 0


def _lead(one: Trial, other: Trial) -> int:
    """Positive if the one is the better. Only bouts that both played count, or the luck of the plain ones would."""
    if one.bouts is not other.bouts:
        return one.gain() - other.gain()
    shared = min(one.played, other.played)
    return one.totals[shared] - other.totals[shared]


def budget_for(sheets: int) -> int:
    """A cast of so many different sheets shares out what a few would get, down to a quarter each."""
    return BUDGET if sheets <= A_SMALL_CAST else BUDGET // 2 if sheets <= 2 * A_SMALL_CAST else BUDGET // 4


def _run(trials: list[Trial], budget: int) -> None:
    """Each gets a first look. The rest of the budget goes a round at a time to the most promising that is in doubt."""
    first = max(FEWEST_BOUTS, min(A_ROUND, budget // 2 // max(1, len(trials))))
    for trial in trials:
        trial.play(first)
    for _ in range(max(budget // 2, budget - first * len(trials)) // A_ROUND):
        doubtful = [each for each in trials if not each.is_settled()]
        if not doubtful:
            return
        max(doubtful, key=lambda each: (each.mean + each.error - each.least) / math.sqrt(each.played)).play(
            A_ROUND
        )


def price(
    one: StandIn, moves: list[Move], kind: StandIn, count: int, others: int, in_company: bool, budget: int
) -> list[tuple[int, int]]:
    """For each move that beats plain attacks, best first: its place among the `moves`, and its gain.

    No gain is given as more than that of a better move.
    `in_company`, a power that a duel would not show at its best is tried with at least two a side.
    """
    key = f"{kind.number} {count} {others} {in_company and count == others} {budget}"
    found = one.lines.get(key)
    if found is None:
        usual = Bouts(one, count, kind, others)
        wider = Bouts(one, 2, kind, 2) if in_company and count == others else usual
        places = [at for at, move in enumerate(moves) if move.pays_later]
        places = sorted(sorted(places, key=lambda at: -_level(moves[at]))[:MOST_TRIED])
        trials = [
            Trial(
                wider if _needs_company(moves[at]) else usual,
                _lines_for(moves[at], moves),
                _least_gain(moves[at]),
            )
            for at in places
        ]
        _run(trials, budget)
        ranked = sorted([each for each in trials if each.gain()], key=cmp_to_key(_lead), reverse=True)
        gains = accumulate([each.gain() for each in ranked], min)
        found = list(zip([places[trials.index(each)] for each in ranked], gains, strict=True))
        one.lines[key] = found
    return found


def pays_to_spread(one: StandIn, hold: Move, moves: list[Move], kind: StandIn, budget: int) -> bool:
    """Whether two who go for this hold do better with a foe each."""
    key = f"{kind.number} {hold.name()} {budget}"
    if key not in one.spreads:
        apart = _lines_for(hold, moves)
        apart.spreads = True
        trial = Trial(Bouts(one, 2, kind, 2, _lines_for(hold, moves)), apart, LEAST_GAIN + AN_ACTION)
        _run([trial], budget // 4)
        one.spreads[key] = trial.gain() > 0
    return one.spreads[key]


def _lines_for(move: Move, moves: list[Move]) -> Lines:
    lines = Lines()
    repertoire.follow(lines, move, moves)
    return lines


def _level(move: Move) -> int:
    """Holds, and powers that belong to no Discipline, come before any level."""
    return move.power.level if move.power is not None and move.power.level else 100


def _needs_company(move: Move) -> bool:
    """Whether it reaches more than one person, or helps with the defence that is needed most when ganged up on."""
    power = move.power
    if power is None:
        return False
    reaches_several = power.most_targets > 1 or power.on_ally or any(each.on_many for each in power.outcomes)
    return reaches_several or (power.on_self and any(each.when & tags.DEFENCE for each in power.modifiers))


def _least_gain(move: Move) -> int:
    """A bout is too short to show all that an action or a cost could have bought."""
    power = move.power
    if power is None:
        return LEAST_GAIN + AN_ACTION
    return LEAST_GAIN + AN_ACTION * (power.use == codes.ACTION) + A_COIN * sum(power.cost.values())
