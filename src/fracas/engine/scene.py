"""What a ruleset's scene provides, besides the turn."""

from typing import Any, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine.agenda import MOST_TURNS, Step
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.entries.codes import TURN_END
from fracas.engine.powers import actions, durations, outcomes, ties, triggers
from fracas.engine.powers.host import PowerHost
from fracas.engine.shapes import Flags

__all__ = ["MOST_TURNS", "AnyScene", "Scene", "Step"]

C = TypeVar("C", bound=Combatant)


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(PowerHost[C]):
    """A ruleset subclasses this. Its attributes are saved by the same rule as a combatant's.

    It must provide `recruit`, `recheck`, `plan_turn`, `perform`, `rehearsals` and `rehearse`. If it has
    powers, it also provides the hooks of `PowerHost`.
    """

    def edited(self, who: C, changed: list[str]) -> None:
        """Follow up an edit of the fields that were `changed`, as by putting someone healed back on their feet."""

    def rehearsals(self, who: C) -> list[Offer[C]]:
        """The attacks whose exact odds can be asked, whatever the step. It changes nothing."""
        raise NotImplementedError

    def rehearse(self, who: C, action: Action[C]) -> None:
        """Resolve one action from `rehearsals`, out of turn, by the same rule that a turn would call."""
        raise NotImplementedError

    def arrange(self, who: C, action: Action[C], asked: Flags) -> None:
        """Set a scratch scene up as the flags of an odds query ask, or raise `FracasError`."""

    def calls(self, who: C, by_storyteller: bool) -> list[Offer[C]]:
        """The tests and other interjections that can be called for `who` at any prompt. It changes nothing."""
        return []

    def interject(self, who: C, action: Action[C]) -> None:
        """Carry out one of the `calls`, in the middle of whatever step is open."""
        raise NotImplementedError

    def all_calls(self, who: C, by_storyteller: bool) -> list[Offer[C]]:
        """The ruleset's `calls`, and those that every ruleset with powers has."""
        book = self.setup.powers
        if book is None or not by_storyteller or who.out:
            return self.calls(who, by_storyteller)
        traits = list(book.rules.traits) + list(book.rules.disciplines)
        return self.calls(who, True) + [actions.contest_offer(self, who, traits)]

    def take_call(self, who: C, action: Action[C]) -> None:
        """Carry out one of `all_calls`."""
        if action.kind == actions.CONTEST and self.setup.powers is not None:
            actions.contest(self, who, action)
        else:
            self.interject(who, action)

    def end_turn_for(self, who: C) -> None:
        if who.power_hooks.triggered:
            triggers.trigger(self, who, who.power_hooks, TURN_END, None, 0, 0)
        if who.in_force:
            for each in durations.end_turn(self, who):
                ties.run_for_user(self, who, each, each.power.expiry)
        who.used_this_turn = EMPTY

    def after_power_damage(self, who: C | None, target: C, label: str, levels: int, tags: int) -> None:
        if who is None:
            ties.after_hurt(self, target, levels, tags)
        else:
            firing = outcomes.Firing(self, who, target, label, levels)
            triggers.after_damage(firing, who.power_hooks, tags, outcomes.NO_OUTCOMES)

    def check_ties(self) -> None:
        ties.check(self)


AnyScene = Scene[Any]
