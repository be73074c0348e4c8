"""The things that tactics choose among, and what each has been found to be worth."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries.power import Power
from fracas.engine.errors import fold

# How far the tactics at a table look: not at all, as far as one attack, or to what pays off later.
UNPRICED: Final = 0
ATTACKS: Final = 1
LINES: Final = 2


class Move:
    """One way to spend an action, or a power that needs none. `means` is the ruleset's own record of an attack.

    An attack is priced by its exact odds, unless it `pays_later`, as a hold does: then it is tried in practice bouts,
    as every power is. It falls on `spread` targets, is made `times` over in one action, and takes `turns` actions.
    One that needs a `full_action` is not for an extra one. `variant` tells it from others with the same weapon.
    One that they would not think of is made `by_plan_only`.
    """

    def __init__(
        self, kind: str, item: str = "", tags: int = 0, means: object = None, variant: str = ""
    ) -> None:
        self.kind: Final = kind
        self.item: Final = item
        self.tags: Final[i64] = tags
        self.means: Final = means
        self.variant: Final = variant
        self.power: Power | None = None
        self.extras: dict[str, str] | None = None
        self.pays_later = False
        self.holds = False
        self.hurts = True
        self.conditions: list[str] = []
        self.spread: i64 = 1
        self.times: i64 = 1
        self.turns: i64 = 1
        self.full_action = False
        self.by_plan_only = False

    def as_a_line(self, conditions: list[str] | None = None) -> "Move":
        """The same attack, to be tried in bouts too: for the `conditions` that it leaves, or for what friends add."""
        line = Move(self.kind, self.item, self.tags, self.means, self.variant)
        line.extras = self.extras
        line.pays_later = True
        line.conditions = conditions or []
        return line

    def name(self) -> str:
        """What a plan calls it: a power's name, or else the weapon, the kind of attack and the variant."""
        if self.power is not None:
            return self.power.name
        return " ".join([word for word in (self.item, self.kind.replace("_", " "), self.variant) if word])

    def names(self) -> list[str]:
        """All that a plan may call it, folded. A weapon or a kind of attack alone stands for every move with it."""
        if self.power is not None:
            return [fold(self.power.name), fold(self.power.family)]
        both = f"{self.item} {self.kind}"
        return [fold(each) for each in (self.name(), both, self.item, self.kind, self.variant) if each]

    def is_among(self, folded: list[str]) -> bool:
        return any(name in folded for name in self.names())


class Priced:
    """In thousandths of a whole fighter, for each action: what the first target loses, and all gains less risks."""

    def __init__(self, move: Move, dealt: int, worth: int) -> None:
        self.move: Final = move
        self.dealt: Final[i64] = dealt
        self.worth: Final[i64] = worth


class Lines:
    """What beats plain attacks against one kind of target, best first. `planned` is what a plan insists on.

    `edge` is what the best of them add to each action, on the scale of a price. One who `spreads` does better
    to take a foe of their own than to gang up.
    """

    def __init__(self) -> None:
        self.edge: i64 = 0
        self.spreads = False
        self.opening: Move | None = None
        self.planned: Move | None = None
        self.actions: Final[list[Move]] = []
        self.free: Final[list[Power]] = []
        self.with_attack: Final[list[Power]] = []


NO_LINES: Final = Lines()
