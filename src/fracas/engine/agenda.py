"""The steps that drive a fight, turn after turn, until a side has won."""

from typing import Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fracas.engine import goals
from fracas.engine.cast import Cast
from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.setup import Setup
from fracas.engine.table import Table

C = TypeVar("C", bound=Combatant)

MOST_TURNS: Final = 100
LOTS: Final = 840


class Step(Generic[C]):
    """A piece of a turn, at most one action long. Live play takes its snapshots between steps."""

    def __init__(self, name: str, who: C | None = None, action: Action[C] | None = None) -> None:
        self.name: Final = name
        self.who: Final = who
        self.action: Final = action


@mypyc_attr(allow_interpreted_subclasses=True)
class Agenda(Cast[C]):
    """`agenda` holds the rest of the turn, with the next step last.

    `lot` is drawn once a fight. Tactics settle ties by it, so that friends agree and the file's order decides nothing.
    """

    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.agenda: list[Step[C]] = []
        self.turn: i64 = 0
        self.turns_done: i64 = 0
        self.steps_done: i64 = 0
        self.phase = ""
        self.acting: C | None = None
        self.order: list[C] = EMPTY
        self.over = False
        self.winner = -1
        self.ruled = False
        self.secret_rolls = False
        self.lot: i64 = 0

    def plan_turn(self) -> list[Step[C]]:
        """The first steps of a new turn, in order. Each may schedule more. The list is not changed."""
        raise NotImplementedError

    def perform(self, step: Step[C]) -> None:
        """Play one step. That of someone who is out of the fight is skipped, and never gets here."""
        raise NotImplementedError

    def goes_on(self) -> bool:
        """Whether there is still something to play with no foe in sight, as in a hunt."""
        return len(self.sides) < 2

    def begin(self) -> None:
        """Seat the cast of the encounter, ready for the first step."""
        self.fill()
        for who in self.combatants:
            self.take_place(who)
            self.recheck(who)

    def advance(self) -> None:
        """Run the next step."""
        if self.agenda:
            step = self._next_step()
            if step.who is None or not step.who.out:
                self.acting = step.who
                self.perform(step)
        elif self.turn > self.turns_done:
            self._end_turn()
        else:
            if not self.turn:
                self.lot = self.table.tactics_rng.below(LOTS)
            self.turn += 1
            self.acting = None
            self.schedule(self.plan_turn())
            if self.table.narrating:
                self._announce_turn()
        if self.has_ties and self._ties_stale:
            self.check_ties()
            self._ties_stale = False
        self.finish_step()

    def check_ties(self) -> None:
        """Called after an edit, or a step that may have loosed a tie, once anyone has had one."""

    def _next_step(self) -> Step[C]:
        if len(self.agenda) > 1:
            return self.agenda.pop()
        # Popping a list's last item hands its memory to the system's allocator, which is slow from then on.
        step = self.agenda[0]
        self.agenda = []
        return step

    def finish_step(self) -> None:
        """Close a step, whether it was played out or abandoned."""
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
        """Schedule the same step for each of them, in order."""
        for who in reversed(people):
            self.agenda.append(Step(name, who))

    def settle(self) -> None:
        """See whether a side has won. An edit can also take a victory back."""
        self._unsettled = False
        was_over = self.over
        if not self.ruled:
            winner = goals.judge(self, self.turns_done, self.goes_on())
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

    def end_turn_for(self, who: C) -> None:
        """Called as each turn ends for anyone who has a power in force, waiting on a trigger, or used in it."""

    def _end_turn(self) -> None:
        for who in self.combatants:
            if who.in_force or who.used_this_turn or who.power_hooks.triggered:
                self.end_turn_for(who)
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
