"""Sums that remember where each part came from: a pool of dice, or the damage of a blow."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.combatant import EMPTY, Combatant, Effect
from fracas.engine.dice import Dice
from fracas.engine.events import Part

MOST_DICE: Final = 100


@mypyc_attr(acyclic=True, free_list_len=1)
class Sum:
    """Keeps its working only when someone is listening, so that a forecast pays nothing for it."""

    def __init__(self, shown: bool) -> None:
        self.total: i64 = 0
        self.parts: list[Part] | None = [] if shown else None

    def base(self, source: str, amount: i64) -> None:
        """Add a part that is shown even when it is 0, such as a trait."""
        self.total += amount
        if self.parts is not None:
            self._note(source, amount, True)

    def add(self, source: str, amount: i64) -> None:
        if amount:
            self.total += amount
            if self.parts is not None:
                self._note(source, amount, False)

    def become(self, source: str, total: i64) -> None:
        self.add(source, total - self.total)

    def at_least(self, least: i64) -> None:
        if self.total < least:
            self.become("minimum", least)

    def _note(self, source: str, amount: int, base: bool) -> None:
        assert self.parts is not None
        self.parts.append({"source": source, "amount": amount, "base": base})


@mypyc_attr(acyclic=True, free_list_len=1)
class Pool(Sum):
    """`total` dice about to be rolled, the last `marked` of them special (Hunger dice, say).

    `discipline` is that which the roll uses or resists, and `groups` are those of the modifiers that it has.
    """

    def __init__(self, shown: bool, who: Combatant, purpose: str, dice: Dice) -> None:
        super().__init__(shown)
        self.who: Final = who
        self.purpose: Final = purpose
        self.dice = dice
        self.marked: i64 = 0
        self.difficulty: i64 = 0
        self.automatic: i64 = 0
        self.general = False
        self.limited: list[str] = EMPTY
        self.groups: list[str] = EMPTY
        self.discipline = ""

    def close(self, least: i64, general: bool = True, shared: list[Effect] = EMPTY) -> "Pool":
        """Add the Storyteller's effects, then keep within bounds.

        An effect that names no purpose touches only `general` pools: actions, and not soak or damage.
        Those that are `shared` came with a pool that was then split, so every part has them, used or not.
        """
        self.general = general
        for effect in self.who.effects:
            if self._feels(effect) or effect in shared:
                self.add(effect.name, effect.dice)
        self.at_least(least)
        if self.total > MOST_DICE:
            self.become("maximum", MOST_DICE)
        return self

    def add_to_one_die(self) -> None:
        """What has been summed is not a number of dice, but is added to one."""
        self.automatic = self.total
        self.total = 1

    def use_effects(self) -> None:
        """Called by a driver as it rolls, for whatever is good for only one roll. Used effects go as the step ends."""
        if self.limited:
            self.who.used_this_turn = self.who.used_this_turn + self.limited
        for effect in self.who.effects:
            if effect.once and self._feels(effect):
                effect.used = True

    def effects_felt(self) -> list[Effect]:
        return [effect for effect in self.who.effects if self._feels(effect)]

    def _feels(self, effect: Effect) -> bool:
        return not effect.used and (effect.on == self.purpose if effect.on else self.general)

    def successes(self, tally: int) -> int:
        return self.dice.successes(tally) + self.automatic
