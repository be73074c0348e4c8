"""What a ruleset's scene provides, besides the turn."""

from typing import Any, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine.agenda import MOST_TURNS, Agenda, Step
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import Combatant, Spec

__all__ = ["MOST_TURNS", "AnyScene", "Scene", "Step"]

C = TypeVar("C", bound=Combatant)


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(Agenda[C]):
    """A ruleset subclasses this. Its attributes are saved by the same rule as a combatant's.

    It must provide `recruit`, `recheck`, `plan_turn`, `perform`, `rehearsals` and `rehearse`.
    """

    def edited(self, who: C, changed: list[str]) -> None:
        """Follow up an edit of the fields that were `changed`, as by putting someone healed back on their feet."""

    def rehearsals(self, who: C) -> list[Offer[C]]:
        """The attacks whose exact odds can be asked, whatever the step. It changes nothing."""
        raise NotImplementedError

    def rehearse(self, who: C, action: Action[C]) -> None:
        """Resolve one action from `rehearsals`, out of turn, by the same rule that a turn would call."""
        raise NotImplementedError

    def arrange(self, who: C, action: Action[C], asked: Spec) -> None:
        """Set a scratch scene up as the flags of an odds query ask, or raise `FracasError`."""

    def calls(self, who: C, by_storyteller: bool) -> list[Offer[C]]:
        """The tests and other interjections that can be called for `who` at any prompt. It changes nothing."""
        return []

    def interject(self, who: C, action: Action[C]) -> None:
        """Carry out one of the `calls`, in the middle of whatever step is open."""
        raise NotImplementedError


AnyScene = Scene[Any]
