"""Exact odds where a roll uses something up, such as an effect that is good only once.

That is the one change to the scene that a stage may make, so here it travels with the stage's value.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Final, TypeVar, cast

from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.pool import Pool
from fracas.engine.table import Chain
from fracas.forecast.enumerator import Enumerator

C = TypeVar("C", bound=Combatant)
T = TypeVar("T", bound=Hashable)

Uses = tuple[tuple[tuple[bool, ...], tuple[str, ...], tuple[str, ...]], ...]


def has_limited_uses(who: Combatant) -> bool:
    powers = who.profile.held_powers + who.power_hooks.powers
    return any(effect.once for effect in who.effects) or any(
        each.once_a_turn or each.stock is not None for power in powers for each in power.modifiers
    )


class UsesEnumerator(Enumerator):
    """It follows what these `people` have used."""

    def __init__(self, people: list[Combatant]) -> None:
        super().__init__()
        self.people: Final = people

    def uses(self) -> Uses:
        return tuple(
            [
                (
                    tuple([each.used for each in who.effects]),
                    tuple(who.used_this_turn),
                    tuple(who.used_this_scene),
                )
                for who in self.people
            ]
        )

    def restore(self, uses: Uses) -> None:
        for who, (effects, this_turn, this_scene) in zip(self.people, uses, strict=True):
            for effect, used in zip(who.effects, effects, strict=True):
                effect.used = used
            who.used_this_turn = list(this_turn) or EMPTY
            who.used_this_scene = list(this_scene) or EMPTY

    def explore(self, part: Callable[[], T]) -> dict[T, float]:
        before = self.uses()

        def afresh() -> T:
            self.restore(before)
            return part()

        return super().explore(afresh)

    def roll(self, pool: Pool) -> int:
        pool.use_effects()
        return super().roll(pool)

    def stage(self, part: Callable[[], T], key: Hashable = None) -> T:
        value, after = super().stage(
            lambda: (part(), self.uses()), None if key is None else (key, self.uses())
        )
        self.restore(after)
        return value

    def chain(self, chain: Chain, links: int) -> int:
        if self.depth == len(self.path):
            values: dict[Any, float] = {(0, self.uses()): 1.0}
            for at in range(links):
                values = self._carry(values, partial(self._resume, partial(chain.link, at)))
            self._fork(list(values.items()))
        value, after = self._follow()
        self.restore(after)
        return cast(int, value)

    def each(self, targets: list[C], first: Callable[[], T], step: Callable[[T], T]) -> None:
        super().each(targets, lambda: (first(), self.uses()), lambda left: self._resume(step, left))

    def _resume(self, step: Callable[[Any], Any], left: tuple[Any, Uses]) -> tuple[Any, Uses]:
        self.restore(left[1])
        return step(left[0]), self.uses()
