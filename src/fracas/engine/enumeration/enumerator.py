"""The driver that takes every outcome in turn, by running the same rule again for each."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Final, TypeVar, cast

from fracas.engine.choices import Action, Question
from fracas.engine.combatant import Combatant
from fracas.engine.dice import Dice
from fracas.engine.enumeration.open_ended import OpenEnded
from fracas.engine.enumeration.positions import Positions
from fracas.engine.errors import FracasError
from fracas.engine.moves import UNPRICED
from fracas.engine.pool import Pool
from fracas.engine.stream import Stream
from fracas.engine.table import Chain, Table

C = TypeVar("C", bound=Combatant)
T = TypeVar("T", bound=Hashable)

MOST_PATHS: Final = 500_000
# The paths that a piece of work is given before its size is judged, and between one judgement and the next.
SAMPLE: Final = 3_000


class TooManyPaths(FracasError):
    """The work is past the limit of exact odds."""


class Fork:
    """A chance step on the current path, and which of its outcomes is being followed."""

    def __init__(self, outcomes: list[tuple[Any, float]], before: float) -> None:
        self.outcomes: Final = outcomes
        self.before: Final = before
        self.at = -1
        self.value: Any = None
        self.chance = 0.0

    def turn(self) -> bool:
        self.at += 1
        if self.at == len(self.outcomes):
            return False
        value, chance = self.outcomes[self.at]
        self.value = value
        self.chance = self.before * chance
        return True


def _share_passed(path: list[Fork]) -> float:
    """The share of all paths that come before this one, if every outcome of a fork leads to as many."""
    passed, width = 0.0, 1.0
    for fork in path:
        width /= len(fork.outcomes)
        passed += fork.at * width
    return passed


def _step_from(positions: Positions, so_far: list[Any], step: Callable[[int], None], position: int) -> int:
    """Play the exchange with the last of the targets `so_far`, and give the position that it leads to."""
    positions.restore(position)
    step(len(so_far) - 1)
    return positions.save(so_far)


class Enumerator(Table):
    """A question gets its standing answer if one was left, and otherwise the one that spends nothing.

    It raises `TooManyPaths` after `most_paths`, or if it `looks_ahead`, as soon as it is on course for more.
    """

    def __init__(self, most_paths: int = MOST_PATHS, looks_ahead: bool = True) -> None:
        super().__init__(Stream(0, 0, 0), False, True)
        self.most_paths: Final = most_paths
        self.looks_ahead: Final = looks_ahead
        self.foresight = UNPRICED
        self.enumerates = True
        self.path: list[Fork] = []
        self.depth = 0
        self.paths = 0
        self.weight = 1.0
        self.witness: Callable[[Combatant, float], None] | None = None
        self.has_witnessed = False
        self.positions: Positions | None = None
        self.stages: Final[dict[Hashable, list[tuple[Any, float]]]] = {}
        self.open_ended: Final[dict[Dice, OpenEnded]] = {}

    def explore(self, part: Callable[[], T]) -> dict[T, float]:
        """The probability of each value that `part` can return."""
        outer, outer_depth = self.path, self.depth
        path: list[Fork] = []
        self.path = path
        chances: dict[T, float] = {}
        began = judged = 0
        while True:
            self.depth = 0
            value = part()
            chances[value] = chances.get(value, 0.0) + self.chance()
            self.paths += 1
            if self.paths > self.most_paths:
                raise self._refusal()
            while path and not path[-1].turn():
                path.pop()
            if not path:
                break
            if not began:  # the first path pays for stages that all the others share
                began = judged = self.paths
            elif self.paths - judged >= SAMPLE:
                judged = self.paths
                self._look_ahead(began, _share_passed(path))
        self.path, self.depth = outer, outer_depth
        return chances

    def _look_ahead(self, began: int, share: float) -> None:
        """Refuse a piece of work if the paths since it `began`, which are this `share` of it, show it too large."""
        spent = self.paths - began
        if self.looks_ahead and spent >= SAMPLE and spent > share * (self.most_paths - began):
            raise self._refusal()

    def _refusal(self) -> TooManyPaths:
        return TooManyPaths(
            f"exact odds follow at most {self.most_paths:,} ways for the dice to fall, and this has more. "
            "Try fewer targets or dice, or simulate the fight instead."
        )

    def chance(self) -> float:
        """The probability of the path so far."""
        return self.path[-1].chance if self.path else 1.0

    def roll(self, pool: Pool) -> int:
        if self.depth == len(self.path):
            self._fork(cast(list[tuple[Any, float]], pool.dice.chances(pool.total, pool.marked)))
        return cast(int, self._follow())

    def roll_open_ended(self, pool: Pool, further: Callable[[int], int]) -> int:
        if self.depth == len(self.path):
            dice = pool.dice
            if dice not in self.open_ended:
                faces = {score: dice.plain.scores.count(score) / dice.sides for score in dice.plain.scores}
                self.open_ended[dice] = OpenEnded(dice, self._carry(faces, further))
            self._fork(cast(list[tuple[Any, float]], self.open_ended[dice].chances(pool.total)))
        return cast(int, self._follow())

    def stage(self, part: Callable[[], T], key: Hashable = None) -> T:
        if self.depth == len(self.path):
            outcomes = None if key is None else self.stages.get(key)
            if outcomes is None:
                outcomes = list(self.explore(part).items())
                self.stages[key] = outcomes
            self._fork(outcomes)
        return cast(T, self._follow())

    def chain(self, chain: Chain, links: int) -> int:
        if self.depth == len(self.path):
            values = {0: 1.0}
            for at in range(links):
                values = self._carry(values, partial(chain.link, at))
            self._fork(list(values.items()))
        return cast(int, self._follow())

    def _carry(self, values: dict[T, float], step: Callable[[T], T]) -> dict[T, float]:
        after: dict[T, float] = {}
        outer, began = self.weight, self.paths
        for at, (value, chance) in enumerate(values.items()):
            self.weight = outer * chance
            for result, share in self.explore(partial(step, value)).items():
                after[result] = after.get(result, 0.0) + chance * share
            self._look_ahead(began, (at + 1) / len(values))
        self.weight = outer
        return after

    def each(self, targets: list[C], first: Callable[[], T], step: Callable[[T], T]) -> None:
        # It is a fork with one way out, so that the targets are not counted again for each fork that follows.
        self.has_witnessed = True
        if self.depth == len(self.path):
            self.weight = self.chance()
            lefts = self.explore(first)
            began = self.paths
            for at, target in enumerate(targets):
                lefts = self._carry(lefts, partial(self._witness_step, target, step))
                self._look_ahead(began, (at + 1) / len(targets))
            self._fork([(None, 1.0)])
        self._follow()

    def one_by_one(self, targets: list[C], step: Callable[[int], None]) -> None:
        positions = self.positions
        if positions is None:
            super().one_by_one(targets, step)
            return
        self.has_witnessed = True
        if self.depth == len(self.path):
            self.weight = self.chance()
            reached = {positions.save([]): 1.0}
            for at, target in enumerate(targets):
                onward = partial(_step_from, positions, targets[: at + 1], step)
                reached = self._carry(reached, partial(self._witness_step, target, onward))
            self._fork(list(reached.items()))
        positions.restore(self._follow())

    def _witness_step(self, target: Combatant, step: Callable[[T], T], left: T) -> T:
        value = step(left)
        assert self.witness is not None
        self.witness(target, self.weight * self.chance())
        return value

    def ask(self, question: Question[C]) -> Action[C]:
        # An answer is a fork with one way out, so that it is worked out once and not on every path.
        if self.depth == len(self.path):
            self._fork([(question.standing_answer() or question.plain_answer(), 1.0)])
        return cast(Action[C], self._follow())

    def may(self, who: Combatant, key: str) -> bool:
        return who.standing_answers is not None and key in who.standing_answers

    def _fork(self, outcomes: list[tuple[Any, float]]) -> None:
        fork = Fork(outcomes, self.chance())
        fork.turn()
        self.path.append(fork)

    def _follow(self) -> Any:
        self.depth += 1
        return self.path[self.depth - 1].value
