"""What the machinery of powers asks of a ruleset's scene."""

from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine.agenda import Agenda
from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import NoRule
from fracas.engine.pool import Sum

C = TypeVar("C", bound=Combatant)


@mypyc_attr(acyclic=True, free_list_len=1)
class Result:
    """How a roll went. `margin` is by how much it was won or lost, and is never negative.

    `critical` is the winner's and `total_failure` the loser's. `successes` are known only if it was rolled ahead.
    """

    def __init__(self, won: bool, margin: int, critical: bool = False) -> None:
        self.won: Final = won
        self.margin: Final = margin
        self.critical: Final = critical
        self.total_failure = False
        self.successes = 0


@mypyc_attr(allow_interpreted_subclasses=True)
class PowerHost(Agenda[C]):
    """Each hook is called only for words that the ruleset's `PowerRules` allows. Those that answer change nothing."""

    def live_rating(self, who: C, name: str) -> int:
        """A rating that is not among the sheet's, such as the wounds marked."""
        return 0

    def can_pay(self, who: C, power: Power) -> bool:
        """Whether the rules let them use it now, as far as its cost and their state go."""
        raise NotImplementedError

    def can_spare(self, who: C, power: Power) -> bool:
        """Whether tactics would pay for it."""
        return True

    def pay(self, who: C, power: Power) -> None:
        """Take the cost of a power that has just had its effect."""
        raise NotImplementedError

    def can_touch(self, who: C, target: C) -> bool:
        return True

    def distance_between(self, who: C, other: C) -> int:
        """In the unit of `PowerRules.distance`, or 0 where it is not known."""
        raise NoRule("ranges")

    def meets(self, who: C, required: int, other: C | None) -> bool:
        """Whether the `requirements` with these bits all hold. With no `other`, those that concern a target do."""
        raise NoRule("requires")

    def can_affect(self, who: C, power: Power, target: C) -> bool:
        """Whether the edition lets this power be aimed at this kind of target at all."""
        return True

    def gets_through(self, who: C, power: Power, target: C) -> bool:
        """What the edition asks for before a power's own roll, such as a touch. It tells of a failure."""
        return True

    def has_worked(self, who: C, power: Power, target: C) -> None:
        """Follow up a power that took the action and worked."""

    def pool_size(self, who: C, parts: list[str]) -> int:
        """Roughly how many dice these traits and numbers make."""
        ratings = who.profile.power_ratings
        return sum([int(part) if part.isdecimal() else ratings.get(part, 0) for part in parts])

    def attack_tags(self, who: C, kind: str, item: str) -> int:
        """The tags of one of the ruleset's own actions if it can harm its target, and otherwise 0."""
        raise NotImplementedError

    def roll_contest(self, who: C, target: C, roll: Roll, action: Action[C], tags: int) -> Result:
        """Make a power's roll, or a contest called by hand. A target who cannot defend does not resist."""
        raise NotImplementedError

    def roll_ahead(self, who: C, roll: Roll, action: Action[C], tags: int) -> int:
        """Roll the user's pool once for all targets, and give a number for `resist`. -1 leaves a roll for each."""
        return -1

    def resist(self, who: C, target: C, roll: Roll, rolled: int, tags: int) -> Result:
        """As `roll_contest`, against what `roll_ahead` gave. It changes nobody but the target."""
        raise NoRule("rolls_once")

    def offer_to_pay(self, who: C, amount: int, label: str, other: C) -> bool:
        """Let someone pay to be spared what follows. Gives whether they did."""
        raise NoRule("may_pay")

    def inflict(self, who: C, target: C, levels: Sum, outcome: Outcome, tags: int) -> None:
        """Deal a power's damage, of the outcome's `harm` or else of the usual kind."""
        raise NotImplementedError

    def after_power_damage(self, who: C | None, target: C, label: str, levels: int, tags: int) -> None:
        """Set off whatever waits for damage, or with no `who` only end what it ends. `Scene` provides it."""
        raise NotImplementedError

    def moment(
        self, name: str, who: C, other: C | None, amount: int = 0, found: int = 0, discipline: str = ""
    ) -> bool:
        """Set off their powers that wait for one of the ruleset's `moments`. `Scene` provides it.

        Gives whether one stopped what was happening. What those powers do is not the same moment again, so they
        cannot go round for ever.
        """
        raise NotImplementedError

    def harm_tags(self, harm: str) -> int:
        """The tags of a wound of this kind, as far as triggers can test them."""
        return 0

    def heal(self, who: C, levels: int, harm: str) -> int:
        """Clear up to so many levels, of one kind or else of the lighter kinds. Gives how many were."""
        raise NotImplementedError

    def change_supply(self, who: C, name: str, amount: int) -> int:
        """Add to one of the `supplies`, within its bounds. Gives by how much it changed."""
        raise NoRule(name)

    def push(self, who: C, target: C, distance: int) -> None:
        """Move the target away from `who`, or if negative toward them, and tell of it."""
        raise NoRule("move")

    def provoke(self, who: C, cause: str) -> None:
        """Call for a vampire's test against one of the `provocations`."""
        raise NoRule(cause)

    def provoke_at(self, who: C, cause: str, difficulty: int) -> None:
        """As `provoke`, at a difficulty that the entry gives."""
        raise NoRule(cause)

    def run_handler(self, name: str, who: C, target: C, action: Action[C], amount: int) -> None:
        raise NoRule(name)

    def passes_test(self, who: C, label: str) -> bool:
        """The roll that a modifier with `needs_test` must pass. It may roll and ask."""
        raise NoRule("needs_test")
