"""Putting people in order when their ranks are equal."""

from typing import Generic, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine.combatant import Combatant

C = TypeVar("C", bound=Combatant)


@mypyc_attr(allow_interpreted_subclasses=True)
class TieBreak(Generic[C]):
    """A ruleset says how equals are scored. Those who tie again are scored again."""

    def scores(self, equals: list[C]) -> list[int]:
        raise NotImplementedError

    def order(self, people: list[C], ranks: list[int]) -> list[C]:
        """Highest rank first."""
        size = len(people)
        keys = [rank * size + size - 1 - at for at, rank in enumerate(ranks)]
        keys.sort()
        order: list[C] = []
        while keys:
            key = keys.pop()
            first = people[size - 1 - key % size]
            if not keys or keys[-1] // size != key // size:
                order.append(first)
                continue
            equals = [first]
            while keys and keys[-1] // size == key // size:
                equals.append(people[size - 1 - keys.pop() % size])
            order += self.order(equals, self.scores(equals))
        return order
