"""The driver for a real fight: it feeds the rules a tape of what is known, and pauses where that ends.

The tape holds inputs (answers, faces, edits) and the events that they led to, in the order in which
the rules met them. Events are there so that a change in the rules shows up as `Drift`.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, TypeVar, cast

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.combatant import ASSISTED, AUTO, BRIEF, Combatant
from fracas.engine.downtime import Procedure
from fracas.engine.errors import FracasError
from fracas.engine.events import Event
from fracas.engine.pool import Pool
from fracas.engine.scene import AnyScene
from fracas.engine.stream import TACTICS, Stream
from fracas.engine.table import Table
from fracas.engine.tactics import autopilot
from fracas.play import applying, sheet_edits
from fracas.play.answers import read_action, write_action
from fracas.play.prompts import Pause, Prompt
from fracas.play.records import (
    AnswerRecord,
    EditRecord,
    KeptRoll,
    Record,
    is_answer,
    is_edit,
    is_faces,
    names_in,
)
from fracas.play.viewers import ONLOOKER, unseen_by

C = TypeVar("C", bound=Combatant)

# Who may know of an event is no part of the rules, and the tapes of earlier versions say less of it.
OF_SECRECY = dict.fromkeys(["secret", "unseen_by", "others"])
THROW = "throw"


class Drift(Exception):
    """The rules no longer do what the tape says they did."""


class Abandon(Exception):
    """An edit has made the action in hand pointless."""


class DiceSource:
    """Fresh dice, except where an undo has kept the old ones."""

    def __init__(self, seed: int, serial: int, kept: list[KeptRoll]) -> None:
        self.random = Random(f"{seed}/{serial}")
        self.kept = list(kept)

    def throw(self, pool: Pool) -> list[int]:
        faces = [self.random.randint(1, pool.dice.sides) for _ in range(pool.total)]
        for at, old in enumerate(self.kept):
            if (old["who"], old["purpose"]) == (pool.who.profile.name, pool.purpose):
                kept = [face for face in self.kept.pop(at)["faces"] if 1 <= face <= pool.dice.sides]
                return (kept + faces)[: pool.total]
        return faces


class Live(Table):
    """With no `dice_source` it only replays, and anything beyond the tape but a pause is drift."""

    scene: AnyScene

    def __init__(self, seed: int, tape: list[Record], dice_source: DiceSource | None) -> None:
        super().__init__(Stream(seed, 0, TACTICS), False, True)
        self.seed = seed
        self.tape = list(tape)
        self.dice_source = dice_source
        self.procedure: Procedure | None = None
        self.unattended = False
        self.at = 0
        self.step = 0
        self.step_began = 0
        self.asked = 0
        self.depth = 0
        self.subjects: list[str] = []

    def play_step(self) -> None:
        scene = self.scene
        self.narrating = True
        self.step, self.step_began = scene.steps_done, self.at
        self.asked = self.depth = 0
        self.subjects = []
        try:
            self._carry_on()
            if not scene.over and self.procedure is not None:
                self.procedure.advance(scene)
            elif not scene.over:
                scene.advance()
            elif self.at > self.step_began:
                scene.finish_step()
            else:
                raise Pause([], [])
        except Abandon:
            scene.finish_step()

    def record(self, event: Event) -> None:
        if self._is_secret(event):
            event["secret"] = True
        if (self.scene.has_restraints or self.secretly) and (unaware := self._unseen_by(event)):
            event["unseen_by"] = unaware
        if event["type"] == "acted":
            self.subjects = [event["who"], *event["targets"]]
        if self._peek() is None:
            self._write(event)
        if {**self._take(), **OF_SECRECY} != {**event, **OF_SECRECY}:
            raise Drift
        self._carry_on()

    def roll(self, pool: Pool) -> int:
        self.asked += 1
        if self._peek() is None:
            if (
                (pool.who.controller or pool.who).real_dice
                and pool.total
                and not (self.unattended or self.secretly)
            ):
                raise Pause([Prompt((self.step, self.asked), pool=pool)], self._involved(pool.who))
            self._write({"input": "faces", "faces": self.dice_source.throw(pool) if self.dice_source else []})
        record = self._take()
        if not is_faces(record):
            raise Drift
        faces = record["faces"]
        if len(faces) != pool.total or not all(1 <= f <= pool.dice.sides for f in faces):
            raise Drift
        pool.use_effects()
        self.tell_roll(pool, faces)
        return pool.dice.tally(faces, pool.marked)

    def ask(self, question: Question[C]) -> Action[C]:
        if only := question.only_answer():
            return only
        self.asked += 1
        if self._peek() is None:
            automatic = self._automatic(question)
            if automatic is None:
                prompt = Prompt((self.step, self.asked), question)
                raise Pause([prompt], self._involved(question.who, question.about))
            self._write(answer_record(question, automatic))
        return self._take_answer(question)

    def ask_together(self, people: list[C], question: Callable[[C], Question[C]]) -> list[Action[C]]:
        self.asked += 1
        place = (self.step, self.asked)
        waiting = {who.index: who for who in people}
        answers: dict[int, Action[C]] = {}

        def put_to(who: C) -> Question[C]:
            self.tactics_rng = Stream(
                self._tactics_seed() + who.index + 1, self.step << 12 | place[1] & 4095, TACTICS
            )
            return question(who)

        while waiting:
            record = self._peek()
            if record is None:
                self._answer_for_the_rest([put_to(who) for who in waiting.values()], place)
            elif is_answer(record) and record["who"] is not None and record["who"] in waiting:
                answers[record["who"]] = self._take_answer(put_to(waiting.pop(record["who"])))
            else:
                raise Drift
        return [answers[who.index] for who in people]

    def ask_any(self, people: list[C], question: Callable[[C], Question[C]]) -> tuple[C, Action[C]]:
        self.asked += 1
        if self._peek() is None:
            prompts = []
            for who in people:
                each = question(who)
                if automatic := self._automatic(each):
                    self._write(answer_record(each, automatic))
                    break
                # It is placed by what this person has done, so that it stays the same prompt while others act.
                prompts.append(Prompt((-self.scene.turn, len(who.used_this_turn)), each))
            else:
                raise Pause(prompts, [])
        record = self._peek()
        first = next((who for who in people if record and record.get("who") == who.index), None)
        if first is None:
            raise Drift
        return first, self._take_answer(question(first))

    def throw_together(self, pools: list[Pool]) -> list[int]:
        by_thrower = {pool.who.index: pool for pool in pools}

        def which_sign(who: Combatant) -> Question[Combatant]:
            signs = by_thrower[who.index].dice.signs
            at_random = self.dice_source.random.choice(signs) if self.dice_source else signs[0]
            rest = [pool.who for pool in pools if pool.who is not who]
            rivals = [each for each in rest if each.side != who.side] or rest
            offers: list[Offer[Combatant]] = [Offer(sign) for sign in signs]
            question = Question(who, THROW, offers, Action(at_random), rivals[0] if rivals else None)
            question.others = rivals[1:]
            question.secret = True
            question.main = who.real_dice
            return question

        thrown = self.ask_together([pool.who for pool in pools], which_sign)
        faces = [[pool.dice.signs.index(sign.kind) + 1] for pool, sign in zip(pools, thrown, strict=True)]
        for pool, face in zip(pools, faces, strict=True):
            pool.use_effects()
            self.tell_roll(pool, face)
        return [pool.dice.tally(face, 0) for pool, face in zip(pools, faces, strict=True)]

    def _answer_for_the_rest(self, questions: list[Question[C]], place: tuple[int, int]) -> None:
        """Autopilot answers last, so that it sees every edit made while people were thinking."""
        automatic = [self._automatic(each) for each in questions]
        prompts = [Prompt(place, each) for each, found in zip(questions, automatic, strict=True) if not found]
        if prompts:
            raise Pause(prompts, self._involved() if self.depth or self.subjects else [])
        for each, found in zip(questions, automatic, strict=True):
            self._write(answer_record(each, cast(Action[C], found)))

    def _automatic(self, question: Question[C]) -> Action[C] | None:
        who = question.who
        if who is not None and who.out and question.main and not question.secret:
            # Taken out while the others were deciding. The rules will skip whatever is said for them.
            return question.plain_answer()
        standing = None if who is not None and who.controller else question.standing_answer()
        if self.unattended:
            return standing or autopilot(question, self.tactics_rng)
        if who is None:
            pilots = {each.pilot for each in self.scene.standing()}
            return question.advice if pilots <= {AUTO} or (question.routine and BRIEF in pilots) else None
        if found := question.only_answer() or standing:
            return found
        answering = who.controller or who
        is_reply = not question.main and not question.for_storyteller
        if answering.pilot == BRIEF and answering.profile.player:
            return question.plain_answer() if question.routine else None
        takes_advice = {AUTO: True, ASSISTED: is_reply, BRIEF: is_reply or question.routine}
        if takes_advice.get(answering.pilot):
            return autopilot(question, self.tactics_rng)
        return None

    def _take_answer(self, question: Question[C]) -> Action[C]:
        record = self._take()
        if record.get("question") != question.key:
            raise Drift
        try:
            action: Action[C] = read_action(record, question.offers)
        except FracasError as error:
            raise Drift(record) from error
        self._carry_on()
        return action

    def _carry_on(self) -> None:
        """Apply any edits that were made at the next prompt, before the rules build it."""
        while (
            (edit := self._peek())
            and is_edit(edit)
            and (edit["step"], edit["depth"]) == (self.step, self.depth)
        ):
            self._take()
            self._apply(edit)
        # Replay skips some of what tactics draw, so each record starts their stream afresh.
        self.tactics_rng = Stream(
            self._tactics_seed(), self.step << 12 | self.at - self.step_began & 4095, TACTICS
        )

    def _tactics_seed(self) -> int:
        """Past the tape, each trial ending of a step must pick its own targets as well as roll its own dice."""
        if self.unattended and self.dice_source and self._peek() is None:
            return self.dice_source.random.getrandbits(48)
        return self.seed

    def _apply(self, edit: EditRecord) -> None:
        scene = self.scene
        if not applying.fits(scene, edit):
            raise Drift
        was_over, subjects = scene.over, self.subjects
        in_action = edit["involved"] if subjects and edit["edit"] == "sheet" else []
        means = {at: sheet_edits.means_of(scene, scene.combatants[at]) for at in in_action}
        self.depth += 1
        self.subjects = edit.get("who", [])
        with suppress(Abandon):
            applying.apply(scene, edit, self._carry_on)
        self.subjects = subjects
        scene.settle()
        self.depth -= 1
        if (scene.over and not was_over) or any(scene.combatants[at].out for at in edit["involved"]):
            raise Abandon
        if any(had - sheet_edits.means_of(scene, scene.combatants[at]) for at, had in means.items()):
            raise Abandon

    def _involved(self, *people: Combatant | None) -> list[int]:
        named = [self.scene.named(name) for name in self.subjects]
        everyone = [who for who in (*people, *named, None if self.depth else self.scene.acting) if who]
        everyone += [other for who in everyone for other in (who.holder, who.holding) if other]
        return sorted({who.index for who in everyone if not who.out})

    def _is_secret(self, event: Event) -> bool:
        cast: list[Combatant] = self.scene.combatants
        if self.scene.secret_rolls and (
            event["type"] == "rolled"
            or (event["type"] == "happened" and self.scene.gives_away_dice(event["what"]))
        ):
            roller = self.scene.named(event["who"])
            if roller and not roller.profile.player:
                return True
        named = names_in(event)
        return any(who.hidden and who.profile.name in named for who in cast)

    def _unseen_by(self, event: Event) -> list[str]:
        cast: list[Combatant] = self.scene.combatants
        if self.secretly:
            return [who.first_name() for who in cast] + [ONLOOKER]
        names = names_in(event)
        return unseen_by(cast, [who for who in cast if who.profile.name in names])

    def _peek(self) -> Record | None:
        return self.tape[self.at] if self.at < len(self.tape) else None

    def _take(self) -> Record:
        self.at += 1
        return self.tape[self.at - 1]

    def _write(self, record: Record) -> None:
        if self.dice_source is None:
            raise Drift
        self.tape.append(record)


def answer_record(question: Question[Any], action: Action[Any]) -> AnswerRecord:
    who = question.who.index if question.who else None
    return {"input": "answer", "who": who, "question": question.key, **write_action(action)}
