"""All that bears on one combatant now, sorted by the moment at which the rules look for it."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import power as codes
from fracas.engine.entries.flags import ANY_RESTRAINT
from fracas.engine.entries.power import Power

MOST_REMEMBERED: Final = 32


class Hooks:
    """The modifiers of some `powers`. It never changes, so every simulated fight shares it.

    `reactions` are on the sheet and wait to be chosen. `tested` has every tag that anything here looks at.
    What is always on is the bearer's own, so their `ratings` settle its amounts beforehand.
    """

    def __init__(self, powers: list[Power], reactions: list[Power], ratings: dict[str, int]) -> None:
        replaced = [key for power in powers for key in power.replaces]
        working = [power for power in powers if power.key not in replaced]
        found = [
            each.worked_out(ratings) if power.use == codes.ALWAYS else each
            for power in working
            for each in power.modifiers
        ]
        self.ratings: Final = ratings
        self.powers: Final = powers
        self.reactions: Final = reactions
        self.rolls: Final = [each for each in found if each.kind <= codes.DIFFICULTY]
        self.traits: Final = [each for each in found if each.kind == codes.TRAIT]
        self.attackers: Final = [each for each in found if codes.TRAIT < each.kind < codes.DAMAGE]
        self.dealt: Final = [each for each in found if codes.DAMAGE <= each.kind <= codes.PIERCES]
        self.taken: Final = [each for each in found if codes.DAMAGE_TAKEN <= each.kind <= codes.IMMUNE]
        self.order: Final = [each for each in found if each.kind == codes.ORDER]
        self.health: Final = [each for each in found if each.kind == codes.HEALTH]
        self.flagged: Final = [each for each in found if each.flags]
        self.triggered: Final = reactions + [each for each in working if _fires_by_itself(each)]
        self.with_attack: Final = [each for each in powers if each.use == codes.WITH_ATTACK]
        flags = tested = 0
        for modifier in found:
            flags |= modifier.flags
            tested |= modifier.when | modifier.unless
        for power in self.triggered:
            tested |= power.when | power.unless
            for modifier in power.modifiers:
                tested |= modifier.when | modifier.unless
        self.flags: Final[i64] = flags
        self.tested: Final = tested
        self.restrained: Final = flags & ANY_RESTRAINT != 0
        self.watches_attacks: Final = len(self.triggered) > 0 or any(power.until for power in powers)
        self._next: Final[dict[str, Hooks]] = {}

    def plus(self, power: Power) -> "Hooks":
        found = self._next.get(power.key)
        if found is None:
            found = Hooks(self.powers + [power], self.reactions, self.ratings)
            if len(self._next) < MOST_REMEMBERED:
                self._next[power.key] = found
        return found

    def includes(self, power: Power) -> bool:
        for each in self.powers:
            if each is power:
                return True
        return False

    def has(self, flag: i64, found: int = 0) -> bool:
        """Whether the flag is set for something with these tags."""
        if self.flags & flag:
            for modifier in self.flagged:
                if modifier.flags & flag and modifier.fits(found):
                    return True
        return False


def _fires_by_itself(power: Power) -> bool:
    acts = power.roll is not None or len(power.win) > 0
    return acts and power.trigger != "" and power.use != codes.REACTION


class InForce:
    """A power or a condition on someone. It is replaced, and never changed.

    With no `turns` it has no clock. A `fresh` one does not count the turn in hand. `source` is the index of
    whoever caused it, or -1.
    """

    def __init__(
        self, power: Power, turns: int = 0, source: int = -1, margin: int = 0, fresh: bool = False
    ) -> None:
        self.power: Final = power
        self.turns: Final = turns
        self.source: Final = source
        self.margin: Final = margin
        self.fresh: Final = fresh

    def shows_time(self) -> bool:
        """That a power of one's own lasts the turn goes without saying."""
        power = self.power
        return self.turns > 0 and (self.source >= 0 or power.use == codes.CONDITION or power.turns.plus != 1)
