"""Exact odds where a roll uses something up, such as an effect that is good only once.

That is the one change to the scene that a stage may make, so here it travels with the stage's value.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Final, TypeVar, cast

from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.enumeration.enumerator import Enumerator
from fracas.engine.pool import Pool
from fracas.engine.table import Chain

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

    def __init__(self, people: list[Combatant], most_paths: int, looks_ahead: bool) -> None:
        super().__init__(most_paths, looks_ahead)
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
        for at, who in enumerate(self.people):
            effects, this_turn, this_scene = uses[at]
            for place, effect in enumerate(who.effects):
                effect.used = effects[place]
            who.used_this_turn = list(this_turn) if this_turn else EMPTY
            who.used_this_scene = list(this_scene) if this_scene else EMPTY

    def explore(self, part: Callable[[], T]) -> dict[T, float]:
        before = self.uses()

        def afresh() -> T:
            self.restore(before)
            return part()

        return super().explore(afresh)

    def roll(self, pool: Pool) -> int:
        pool.use_effects()
        return super().roll(pool)

    def roll_open_ended(self, pool: Pool, further: Callable[[int], int]) -> int:
        pool.use_effects()
        return super().roll_open_ended(pool, further)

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
