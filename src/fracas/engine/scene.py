"""What a ruleset's scene provides, besides the turn."""

from typing import Any, TypeVar

from mypy_extensions import mypyc_attr

from fracas.engine.agenda import MOST_TURNS, Step
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.entries.codes import TURN_END
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.power import Power
from fracas.engine.moves import Move
from fracas.engine.powers import actions, durations, outcomes, ties, triggers
from fracas.engine.powers.host import PowerHost
from fracas.engine.setup import Setup
from fracas.engine.shapes import Flags
from fracas.engine.table import Table

__all__ = ["MOST_TURNS", "AnyScene", "Scene", "Step"]

C = TypeVar("C", bound=Combatant)


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(PowerHost[C]):
    """A ruleset subclasses this. Its attributes are saved by the same rule as a combatant's.

    It must provide `recruit`, `recheck`, `plan_turn`, `perform`, `rehearsals` and `rehearse`. If it has
    powers, it also provides the hooks of `PowerHost`.
    """

    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self._moments: list[str] = EMPTY

    def edited(self, who: C, changed: list[str]) -> None:
        """Follow up an edit of the fields that were `changed`, as by putting someone healed back on their feet."""

    def gives_away_dice(self, what: str) -> bool:
        """Whether this kind of happening shows how someone's dice fell, and so is secret if their rolls are."""
        return False

    def rehearsals(self, who: C) -> list[Offer[C]]:
        """The attacks whose exact odds can be asked, whatever the step. It changes nothing."""
        raise NotImplementedError

    def rehearse(self, who: C, action: Action[C]) -> None:
        """Resolve one action from `rehearsals`, out of turn, by the same rule that a turn would call."""
        raise NotImplementedError

    def arrange(self, who: C, action: Action[C], asked: Flags) -> None:
        """Set a scratch scene up as the flags of an odds query ask, or raise `FracasError`."""

    def attack_moves(self, who: C) -> list[Move]:
        """The ruleset's own attacks, for tactics to price. They follow from the sheet and the house rules alone."""
        return []

    def can_make(self, who: C, hooks: Hooks, move: Move, target: C) -> bool:
        """Whether one of the `attack_moves` is open to them now, if these powers are in force."""
        return True

    def can_add_target(self, who: C, move: Move, first: C, other: C) -> bool:
        """Whether a move on several could fall on both."""
        return self.can_make(who, who.power_hooks, move, other)

    def can_choose(self, who: C, power: Power, full_action: bool) -> bool:
        """Whether the turn's own rules let them spend this action on a power."""
        return True

    def can_use_on(self, who: C, move: Move, target: C) -> bool:
        """Whether, as far as they know, a power that may be aimed at this foe could do anything to them."""
        return True

    def weighs(self, power: Power) -> bool:
        """Whether a power belongs in this kind of fight, and so is worth trying out."""
        return True

    def situation(self, who: C, target: C) -> int:
        """A number for whatever changes the worth of their attacks on the target, such as distance and cover."""
        return 0

    def has_places(self, who: C) -> bool:
        """Whether distance or cover may make some of their foes much easier to hurt than others."""
        return True

    def set_situation(self, who: C, target: C, situation: int) -> None:
        """Place two who are fresh in a scratch scene so that they are in that `situation`."""

    def ready_move(self, who: C, move: Move, action: Action[C]) -> None:
        """Set a scratch scene and the action up for one of the `times` that a move is made."""

    def calls(self, who: C, by_storyteller: bool) -> list[Offer[C]]:
        """The tests and other interjections that can be called for `who` at any prompt. It changes nothing."""
        return []

    def interject(self, who: C, action: Action[C]) -> None:
        """Carry out one of the `calls`, in the middle of whatever step is open."""
        raise NotImplementedError

    def all_calls(self, who: C, by_storyteller: bool) -> list[Offer[C]]:
        """The ruleset's `calls`, and those that every ruleset with powers has."""
        book = self.setup.powers
        calls = self.calls(who, by_storyteller)
        if book is None or who.out:
            return calls
        calls = calls + [Offer(actions.END, item=power.offered) for power in actions.endable(who)]
        traits = list(book.rules.traits) + list(book.rules.disciplines)
        return calls + [actions.contest_offer(self, who, traits)] if by_storyteller else calls

    def take_call(self, who: C, action: Action[C]) -> None:
        """Carry out one of `all_calls`."""
        if action.kind == actions.CONTEST and self.setup.powers is not None:
            actions.contest(self, who, action)
        elif action.kind == actions.END and self.setup.powers is not None:
            actions.end_named(self, who, action.item)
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

    def moment(
        self, name: str, who: C, other: C | None, amount: int = 0, found: int = 0, discipline: str = ""
    ) -> bool:
        if not who.power_hooks.waits_for(name) or name in self._moments:
            return False
        outer, self._moments = self._moments, self._moments + [name]
        try:
            state = triggers.trigger(self, who, who.power_hooks, name, other, amount, found, discipline)
        finally:
            self._moments = outer
        return state == triggers.STOPPED

    def check_ties(self) -> None:
        ties.check(self)


AnyScene = Scene[Any]
