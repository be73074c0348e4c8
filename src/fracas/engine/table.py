"""The seam: all the dice, decisions and narration that a rule may use.

A rule changes the scene and then tells of it. The live driver relies on that order: it applies a
Storyteller's edit just after the last thing told, so that what follows is worked out afresh.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from mypy_extensions import i64, mypyc_attr

from fracas.engine.choices import NO, YES, Action, Offer, Question, numbers
from fracas.engine.combatant import Combatant
from fracas.engine.dice import Dice
from fracas.engine.events import Event, Happened
from fracas.engine.moves import LINES, NO_LINES
from fracas.engine.pool import Pool, Sum
from fracas.engine.stream import Stream

C = TypeVar("C", bound=Combatant)
T = TypeVar("T", bound=Hashable)


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Chain:
    """Stages in a row, each of which needs only the number that the last one gave."""

    def link(self, at: int, value: int) -> int:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """A driver supplies `roll`, `ask` and `record`. Rules call the rest.

    Every question comes with `advice`: what tactics would answer. While `asking` is off, the advice
    is the answer and no menu is built. While a rule works `secretly`, only the Storyteller learns what happens.
    `foresight` is how much tactics price. Short of lines, the first side follows those that are being `tried`.
    A table that `enumerates` plays a stage once for each of its outcomes.
    """

    def __init__(self, tactics_rng: Stream, narrating: bool, asking: bool) -> None:
        self.tactics_rng = tactics_rng
        self.narrating = narrating
        self.asking = asking
        self.heeds_stages = True
        self.enumerates = False
        self.secretly = False
        self.foresight: i64 = LINES
        self.tried = NO_LINES

    @property
    def whim(self) -> Stream:
        """The other name of `tactics_rng`, for plug-ins."""
        return self.tactics_rng

    def roll(self, pool: Pool) -> int:
        """The tally of a whole pool."""
        raise NotImplementedError

    def ask(self, question: Question[C]) -> Action[C]:
        raise NotImplementedError

    def record(self, event: Event) -> None:
        raise NotImplementedError

    def ask_together(self, people: list[C], question: Callable[[C], Question[C]]) -> list[Action[C]]:
        """Ask several people at once. None learns another's answer until all have given theirs."""
        return [self.ask(question(who)) for who in people]

    def ask_any(self, people: list[C], question: Callable[[C], Question[C]]) -> tuple[C, Action[C]]:
        """Ask several people at once, and go on with the first answer that comes."""
        return people[0], self.ask(question(people[0]))

    def throw_together(self, pools: list[Pool]) -> list[int]:
        """One hand sign from each, made in secret and shown at once."""
        return [self.roll(pool) for pool in pools]

    def roll_open_ended(self, pool: Pool, further: Callable[[int], int]) -> int:
        """The tally of a pool, with no marked dice, in which some faces call for more dice.

        `further` rolls whatever a tally calls for, and gives the tally of it all. It must go by the kind of dice
        alone, and do for a pool what it would for each die apart, since that is how exact odds take them.
        """
        return further(self.roll(pool))

    def stage(self, part: Callable[[], T], key: Hashable = None) -> T:
        """Run a part of an action that may roll and ask, but changes nothing in the scene.

        Exact odds merge the paths through it that return the same value, and work it out only once
        for each `key`. Unless the table `heeds_stages`, a rule may call the part itself, and save making a closure.
        """
        return part()

    def chain(self, chain: Chain, links: int) -> int:
        """Run the first few links, starting from 0. Exact odds merge after each."""
        value = 0
        for at in range(links):
            value = chain.link(at, value)
        return value

    def each(self, targets: list[C], first: Callable[[], T], step: Callable[[T], T]) -> None:
        """Work through an attack on many: one `step` a target, each handed what the last one left.

        Unless a person chooses otherwise, a step changes only its own target, and `first` nobody. Exact
        odds then take one target at a time, and not every way that they could all fare together.
        """
        left = first()
        for _ in targets:
            left = step(left)

    def one_by_one(self, targets: list[C], step: Callable[[int], None]) -> None:
        """As `each`, where a step may change the attacker too. It is handed the place of its target.

        These must be all of the action's targets. A step keeps nothing outside the combatants, and never looks at
        the trackers of an earlier target. Exact odds then merge the paths that leave everyone else alike.
        """
        for at in range(len(targets)):
            step(at)

    def may(self, who: Combatant, key: str) -> bool:
        """False if this question is sure to be declined, so that exact odds need not prepare for it."""
        return True

    def pool(self, who: Combatant, purpose: str, dice: Dice) -> Pool:
        return Pool(self.narrating, who, purpose, dice)

    def sum(self, source: str, amount: int) -> Sum:
        levels = Sum(self.narrating)
        levels.base(source, amount)
        return levels

    def roll_dice(self, who: Combatant, purpose: str, dice: Dice, count: int = 1) -> int:
        """Roll a number of dice that nothing modifies."""
        pool = Pool(self.narrating, who, purpose, dice)
        pool.total = count
        return self.roll(pool)

    def confirm(
        self, who: C, key: str, advice: bool, about: C | None = None, amount: int = 0, detail: str = ""
    ) -> bool:
        if not self.asking:
            return advice
        return self.choose(who, key, [NO, YES], YES if advice else NO, about, amount, detail) == YES

    def choose(
        self,
        who: C,
        key: str,
        options: list[str],
        advice: str,
        about: C | None = None,
        amount: int = 0,
        detail: str = "",
    ) -> str:
        if not self.asking:
            return advice
        question = Question(who, key, [Offer(option) for option in options], Action(advice), about)
        question.amount = amount
        question.detail = detail
        return self.ask(question).kind

    def count(self, who: C, key: str, low: int, high: int, advice: int, about: C | None = None) -> int:
        if not self.asking:
            return advice
        return int(self.choose(who, key, numbers(low, high), str(advice), about, high))

    def share(self, who: C, left: int, others: int, about: C | None, kind: str = "") -> int:
        """How many of the dice `left` go to one `kind` of action of a split, with so many `others` still to come."""
        even = (left + others) // (others + 1)
        if not self.asking or not others:
            return even
        offers: list[Offer[C]] = [Offer(dice) for dice in numbers(1, left - others)]
        question = Question(who, "split", offers, Action(str(even)), about)
        question.amount = left - others
        question.left = left
        question.detail = kind
        question.free = True
        return int(self.ask(question).kind)

    def rule(
        self, key: str, options: list[str], advice: str, who: Combatant | None = None, routine: bool = False
    ) -> str:
        """Ask the Storyteller for a ruling."""
        if not self.asking:
            return advice
        question = Question(who, key, [Offer(option) for option in options], Action(advice))
        question.for_storyteller = True
        question.routine = routine
        return self.ask(question).kind

    def tell(
        self,
        what: str,
        who: Combatant | None = None,
        other: Combatant | None = None,
        amount: int = 0,
        detail: str = "",
    ) -> None:
        if self.narrating:
            self.record(happened(what, who, other, amount, detail))

    def tell_of_many(
        self,
        what: str,
        who: Combatant | None,
        other: Combatant | None,
        others: list[C],
        amount: int = 0,
        detail: str = "",
    ) -> None:
        """As `tell`, of what names or counts these `others` too. It is kept from anyone who cannot see one."""
        if self.narrating:
            event = happened(what, who, other, amount, detail)
            if others:
                event["others"] = [name_of(each) for each in others]
            self.record(event)

    def tell_sum(self, what: str, who: Combatant, amount: Sum) -> None:
        if self.narrating:
            event = happened(what, who, None, amount.total, "")
            event["parts"] = list(amount.parts or [])
            self.record(event)

    def tell_action(self, who: Combatant, action: Action[Any]) -> None:
        if self.narrating:
            self.record(
                {
                    "type": "acted",
                    "who": name_of(who),
                    "action": action.kind,
                    "item": action.item,
                    "targets": [name_of(target) for target in action.targets()],
                    "extras": dict(action.extras or {}),
                }
            )

    def tell_hurt(self, who: Combatant, damage: Sum, harm: str) -> None:
        """Count damage that has just been marked. Exact odds and forecasts read the count."""
        who.taken += damage.total
        if self.narrating:
            parts = list(damage.parts or [])
            self.record(
                {"type": "hurt", "who": name_of(who), "levels": damage.total, "harm": harm, "parts": parts}
            )

    def tell_roll(self, pool: Pool, faces: list[int]) -> None:
        dice = pool.dice
        tally = dice.tally(faces, pool.marked)
        self.record(
            {
                "type": "rolled",
                "who": name_of(pool.who),
                "purpose": pool.purpose,
                "parts": list(pool.parts or []),
                "faces": faces,
                "marked": pool.marked,
                "difficulty": pool.difficulty,
                "good": [dice.successes(dice.tally([face], 0)) > 0 for face in faces],
                "successes": pool.successes(tally),
                "outcome": dice.signs[faces[0] - 1] if dice.signs else dice.outcome(tally, pool.automatic),
            }
        )


def happened(what: str, who: Combatant | None, other: Combatant | None, amount: int, detail: str) -> Happened:
    return {
        "type": "happened",
        "what": what,
        "who": name_of(who),
        "other": name_of(other),
        "amount": amount,
        "detail": detail,
    }


def name_of(who: Combatant | None) -> str:
    return "" if who is None else who.profile.name
