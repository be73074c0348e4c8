"""The state of a fight, and the agenda of steps that drives it."""

from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import mypyc_attr

from fracas.engine import goals
from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import EMPTY, STANDING, Combatant, Effect, Profile, Spec
from fracas.engine.setup import Setup
from fracas.engine.table import Table

C = TypeVar("C", bound=Combatant)

MOST_TURNS: Final = 100
SEATS: Final = 1024


class Step(Generic[C]):
    """A piece of a turn, at most one action long. Live play takes its snapshots between steps."""

    def __init__(self, name: str, who: C | None = None, action: Action[C] | None = None) -> None:
        self.name: Final = name
        self.who: Final = who
        self.action: Final = action


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(Generic[C]):
    """A ruleset subclasses this. Its attributes are saved by the same rule as a combatant's."""

    def __init__(self, setup: Setup, table: Table) -> None:
        self.setup: Final[Setup] = setup
        self.table = table
        self.combatants: list[C] = []
        self.sides = setup.sides
        self.newcomers: list[Spec] = EMPTY
        self.agenda: list[Step[C]] = []
        self.turn = 0
        self.turns_done = 0
        self.steps_done = 0
        self.phase = ""
        self.acting: C | None = None
        self.order: list[C] = EMPTY
        self.over = False
        self.winner = -1
        self.ruled = False
        self.secret_rolls = False
        self.has_effects = False
        self._unsettled = True
        self._standing: list[C] | None = None
        self._foes: list[list[C] | None] = []

    # What a ruleset provides

    def recruit(self, profile: Profile) -> C:
        raise NotImplementedError

    def plan_turn(self) -> list[Step[C]]:
        raise NotImplementedError

    def perform(self, step: Step[C]) -> None:
        raise NotImplementedError

    def recheck(self, who: C) -> None:
        """Bring a combatant's fate into line with trackers that a file or an edit has set."""
        raise NotImplementedError

    def edited(self, who: C, changed: list[str]) -> None:
        """Follow up an edit of the dials that were `changed`, as by putting someone healed back on their feet."""

    def rehearsals(self, who: C) -> list[Offer[C]]:
        """The attacks whose exact odds can be asked, whatever the step."""
        raise NotImplementedError

    def rehearse(self, who: C, action: Action[C]) -> None:
        """Resolve one action, out of turn."""
        raise NotImplementedError

    def arrange(self, who: C, action: Action[C], asked: Spec) -> None:
        """Set a scratch scene up as the flags of an odds query ask."""

    def calls(self, who: C, by_storyteller: bool) -> list[Offer[C]]:
        """The tests and other interjections that can be called for `who` at any prompt."""
        return []

    def interject(self, who: C, action: Action[C]) -> None:
        raise NotImplementedError

    def goes_on(self) -> bool:
        """Whether there is still something to play with no foe in sight, as in a hunt."""
        return len(self.sides) < 2

    # Running

    def fill(self) -> None:
        for profile in self.setup.profiles:
            self.seat(profile)

    def begin(self) -> None:
        """Seat the cast of the encounter, ready for the first step."""
        self.fill()
        for who in self.combatants:
            self.recheck(who)

    def advance(self) -> None:
        """Run the next step."""
        if self.agenda:
            step = self.agenda.pop()
            if step.who is None or not step.who.out:
                self.acting = step.who
                self.perform(step)
        elif self.turn > self.turns_done:
            self._end_turn()
        else:
            self.turn += 1
            self.acting = None
            self.schedule(self.plan_turn())
            if self.table.narrating:
                self._announce_turn()
        self.finish_step()

    def finish_step(self) -> None:
        self.steps_done += 1
        if self.has_effects:
            for who in self.combatants:
                who.effects = [effect for effect in who.effects if not effect.used]
        if self._unsettled:
            self.settle()

    def schedule(self, steps: list[Step[C]]) -> None:
        """Put steps ahead of the rest of the turn."""
        for step in reversed(steps):
            self.agenda.append(step)

    def schedule_each(self, name: str, people: list[C]) -> None:
        for who in reversed(people):
            self.agenda.append(Step(name, who))

    def settle(self) -> None:
        """See whether a side has won. An edit can also take a victory back."""
        self._unsettled = False
        was_over = self.over
        if not self.ruled:
            winner = goals.judge(self)
            self.over = winner != goals.OPEN
            self.winner = max(winner, goals.NOBODY)
        if self.over and not was_over and self.table.narrating:
            self.table.record({"type": "ended", "who": "", "winner": self.winning_side()})

    def decide(self, side: int) -> None:
        """End the fight by a ruling, for one side or for `goals.NOBODY`."""
        self.ruled = True
        self.over = True
        self.winner = side
        if self.table.narrating:
            self.table.record({"type": "ended", "who": "", "winner": self.winning_side()})

    def winning_side(self) -> str | None:
        return self.sides[self.winner] if self.over and self.winner >= 0 else None

    def _announce_turn(self) -> None:
        if self.turn == 1:
            for side, goal in enumerate(self.setup.goals):
                if goal.wants:
                    self.table.tell("wants", detail=f"{self.sides[side]}: {goal.wants}")
        self.table.record({"type": "turn", "who": "", "turn": self.turn})

    def _end_turn(self) -> None:
        self.turns_done = self.turn
        self._unsettled = self._unsettled or self.setup.has_goals or len(self.sides) < 2
        for who in self.combatants:
            who.turns_held = 0 if who.holder is None else who.turns_held + 1
            if who.effects:
                self._age_effects(who)

    def _age_effects(self, who: C) -> None:
        for effect in who.effects:
            if effect.turns == 1:
                who.effects = [other for other in who.effects if other is not effect]
                self.table.tell("effect_ended", who, detail=effect.name)
            elif effect.turns:
                effect.turns -= 1

    # The cast

    def seat(self, profile: Profile) -> C:
        who = self.recruit(profile)
        who.index = len(self.combatants)
        who.side = self.side_named(profile.side)
        for spec in profile.effects:
            self.add_effect(who, Effect(spec["name"], spec["dice"], spec["turns"], spec["on"], spec["once"]))
        self.combatants.append(who)
        self.cast_changed()
        return who

    def join(self, spec: Spec) -> C:
        """Bring in someone who is not in the encounter. They act from the next turn."""
        self.newcomers = self.newcomers + [spec]
        who = self.seat(self.setup.profile(spec))
        self.table.tell("joined", who, detail=self.sides[who.side])
        self.recheck(who)
        return who

    def side_named(self, name: str) -> int:
        for index, side in enumerate(self.sides):
            if side == name:
                return index
        self.sides = self.sides + [name]
        return len(self.sides) - 1

    def named(self, name: str) -> C | None:
        for who in self.combatants:
            if who.profile.name == name:
                return who
        return None

    def add_effect(self, who: C, effect: Effect) -> None:
        who.effects = who.effects + [effect]
        self.has_effects = True

    def set_fate(self, who: C, fate: str) -> None:
        """Take someone out of the fight, or with `STANDING` put them back."""
        if who.fate == fate:
            return
        who.fate = fate
        who.out = fate != STANDING
        if who.out:
            self.release(who)
            if who.holder is not None:
                self.release(cast(C, who.holder))
        self.cast_changed()
        self.table.tell(fate or "recovered", who)

    def hold(self, holder: C, victim: C) -> None:
        self.release(holder)
        self.release(victim)
        if victim.holder is not None:
            victim.holder.holding = None
        holder.holding = victim
        victim.holder = holder
        self.table.tell("held", victim, holder)

    def release(self, holder: C) -> None:
        if holder.holding is not None:
            holder.holding.holder = None
            holder.holding.turns_held = 0
            holder.holding = None

    def cast_changed(self) -> None:
        self._unsettled = True
        self._standing = None
        for side in range(len(self._foes)):
            self._foes[side] = None

    def standing(self) -> list[C]:
        """Everyone still in the fight. The list is shared: do not change it."""
        if self._standing is None:
            self._standing = [who for who in self.combatants if not who.out]
        return self._standing

    def foes(self, who: C) -> list[C]:
        """Everyone standing on another side. The list is shared: do not change it."""
        while len(self._foes) <= who.side:
            self._foes.append(None)
        foes = self._foes[who.side]
        if foes is None:
            foes = [other for other in self.standing() if other.side != who.side]
            self._foes[who.side] = foes
        return foes

    def others(self, who: C) -> list[C]:
        """Everyone whom `who` could set upon: foes first, and then friends."""
        friends = [other for other in self.standing() if other.side == who.side and other is not who]
        return self.foes(who) + friends

    def within_reach(self, who: C) -> list[C]:
        """The others, and after them those who are lying helpless."""
        fallen = [
            other for other in self.combatants if other.out and other is not who and not other.is_gone()
        ]
        return self.others(who) + fallen

    def ranked(self, people: list[C], ranks: list[int]) -> list[C]:
        """Highest rank first. Equals go by lot, so that no side gains by coming first in the file."""
        size = len(people)
        lot = self.table.tactics_rng.below(size)
        keys = [rank * SEATS + (at + lot) % size for at, rank in enumerate(ranks)]
        keys.sort()
        return [people[(key % SEATS - lot) % size] for key in reversed(keys)]


AnyScene = Scene[Any]
