"""The odds of a pool whose dice may call for more, added up from those of one die."""

from typing import Final

from fracas.engine.dice import Dice

# The results have no end, so the highest are left out: as many as together are less likely than this.
NEGLIGIBLE: Final = 1e-18


class OpenEnded:
    """`one` has the probability of each tally of one die, with all that it calls for."""

    def __init__(self, dice: Dice, one: dict[int, float]) -> None:
        self.dice: Final = dice
        self.one: Final = list(one.items())
        self.sums: Final[list[dict[int, float]]] = [{0: 1.0}]

    def chances(self, size: int) -> list[tuple[int, float]]:
        """As `Dice.chances`, fewest successes first."""
        while len(self.sums) <= size:
            self.sums.append(self._with_one_more(self.sums[-1]))
        examples: dict[int, int] = {}
        merged: dict[int, float] = {}
        for tally, chance in self.sums[size].items():
            example = examples.setdefault(self.dice.merge_key_in(tally, size), tally)
            merged[example] = merged.get(example, 0.0) + chance
        outcomes = sorted(merged.items(), key=lambda each: self.dice.successes(each[0]))
        tail = outcomes[-1][1]
        while tail < NEGLIGIBLE:
            outcomes.pop()
            tail += outcomes[-1][1]
        return outcomes

    def _with_one_more(self, before: dict[int, float]) -> dict[int, float]:
        added: dict[int, float] = {}
        for tally, chance in before.items():
            for other, share in self.one:
                added[tally + other] = added.get(tally + other, 0.0) + chance * share
        after: dict[int, float] = {}
        for tally, chance in added.items():
            if chance:
                reduced = self.dice.reduced(tally)
                after[reduced] = after.get(reduced, 0.0) + chance
        return after
