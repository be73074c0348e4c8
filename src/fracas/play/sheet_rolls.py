"""A roll from a character's sheet that belongs to no scene. The same seed gives the same dice, reroll or not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from fracas.engine import carrying, downtime
from fracas.engine.choices import Action, DicePick, Offer, Question
from fracas.engine.combatant import Combatant
from fracas.engine.errors import FieldError, FracasError
from fracas.engine.pool import Pool
from fracas.engine.ruleset import Ruleset
from fracas.engine.setup import Setup
from fracas.engine.shapes import SheetData
from fracas.play import changes
from fracas.play.answers import read_action
from fracas.play.lines import line
from fracas.play.lone import Lone
from fracas.play.openings import rules_between_fights
from fracas.play.view_shapes import Line
from fracas.play.wording import Words

C = TypeVar("C", bound=Combatant)


@dataclass(frozen=True)
class SheetRoll:
    """`rerollable` has the places of the first roll's dice that could be rolled again, up to `most` of them."""

    pool: str
    faces: list[int]
    successes: int
    outcome: str
    story: list[Line]
    rerollable: list[int]
    most: int
    sheet: SheetData
    changes: list[changes.Change]


class SheetRoller(Lone):
    """Each purpose has dice of its own, so that a reroll moves no later roll, such as a Surge's Rouse check."""

    def __init__(self, seed: int, faces: Any, reroll: Sequence[int]) -> None:
        super().__init__(seed, faces)
        self.seed = seed
        self.reroll = reroll
        self.pick: DicePick | None = None
        self._dice: dict[str, Random] = {}

    def roll(self, pool: Pool) -> int:
        self.random = self._dice.setdefault(pool.purpose, Random(f"{self.seed}/{pool.purpose}"))
        return super().roll(pool)

    def ask(self, question: Question[C]) -> Action[C]:
        pick = question.dice_pick
        if pick is None or self.pick is not None:
            return super().ask(question)
        self.pick = pick
        if not self.reroll:
            return question.plain_answer()
        open_places = range(pick.pool.total - pick.pool.marked)
        if len(set(self.reroll)) < len(self.reroll) or not set(self.reroll) <= set(open_places):
            raise FieldError(("reroll",), f"give the places of different dice, from 0 to {open_places[-1]}.")
        if len(self.reroll) > pick.most:
            raise FieldError(("reroll",), f"at most {pick.most} dice can be rolled again.")
        kinds = [pick.extras[self.faces[place] - 1] for place in self.reroll]
        action: Action[C] = Action(pick.kind)
        action.extras = {kind: str(kinds.count(kind)) for kind in kinds}
        return action


def offer(ruleset: Ruleset, setup: Setup, spec: SheetData) -> Offer[Any] | None:
    """What they can roll, or None if they are in no state to."""
    scene, who = changes.seated(ruleset, setup, spec)
    return None if who.out or ruleset.downtime is None else downtime.roll_offer(scene, ruleset.downtime, who)


def roll(
    ruleset: Ruleset,
    setup: Setup,
    spec: SheetData,
    extras: Mapping[str, Any],
    seed: int,
    faces: Any = None,
    reroll: Sequence[int] = (),
) -> SheetRoll:
    """`extras` answer the `offer`. Any ruling, as on a Messy Critical, is left to the Storyteller."""
    rules = rules_between_fights(ruleset)
    scene, who = changes.seated(ruleset, setup, spec)
    words = Words(ruleset, setup.powers, between_fights=True)
    if who.out:
        raise FracasError(f"{who.profile.name} cannot roll: {words.term(who.fate).lower()}.")
    action = read_action(
        {"action": downtime.ROLL, "extras": extras}, [downtime.roll_offer(scene, rules, who)]
    )
    before = carrying.as_they_stand(ruleset, who)
    table = scene.table = SheetRoller(seed, faces, reroll)
    successes, outcome = rules.roll(scene, who, action)
    table.check_all_used()
    if reroll and table.pick is None:
        raise FieldError(("reroll",), "this roll cannot be rolled again.")
    rolls = [event for event in table.events if event["type"] == "rolled"]
    pick, after = None if reroll else table.pick, carrying.as_they_stand(ruleset, who)
    return SheetRoll(
        pool=" + ".join(words.term(action.extra(key)) for key in ("pool", "plus") if action.has(key)),
        faces=rolls[0]["faces"] if rolls else [],
        successes=successes,
        outcome=outcome,
        story=[line(words, event) for event in table.events],
        rerollable=list(range(pick.pool.total - pick.pool.marked)) if pick else [],
        most=pick.most if pick else 0,
        sheet=after,
        changes=changes.between(before, after),
    )
