"""A fight in progress."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from fracas.engine import snapshot
from fracas.engine.choices import Action, Question
from fracas.engine.combatant import AUTO
from fracas.engine.errors import FracasError, StaleAnswer
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import DowntimeData, EncounterData, SheetData, Snapshot
from fracas.engine.table import happened
from fracas.play import edits
from fracas.play.answers import Seen, read_action, read_faces, refusal
from fracas.play.journal import CORRECTED, Journal, Move
from fracas.play.live import THROW, DiceSource, Drift, answer_record
from fracas.play.position import Position, Runner
from fracas.play.prompts import Prompt
from fracas.play.records import EditRecord, KeptRoll, Record, TimedOutRecord, is_event, rolls_in
from fracas.play.wording import Words

MOST_NESTED_CALLS = 10


@dataclass
class Head:
    """What a fight needs besides its moves. `clock` counts every change, undo and redo included."""

    seed: int
    clock: int = 0
    prompt_ids: dict[str, str] = field(default_factory=dict)
    kept_dice: list[KeptRoll] = field(default_factory=list)
    downtime: DowntimeData | None = None
    """What it is, if it is a scene between fights."""


class LiveFight:
    """Every method either takes effect whole or raises and changes nothing."""

    position: Position

    def __init__(
        self,
        ruleset: Ruleset,
        encounter: EncounterData,
        head: Head,
        journal: Journal,
        sheets: Sequence[SheetData] = (),
        prepare: Callable[[AnyScene], None] | None = None,
    ) -> None:
        """With an empty journal it begins, as `Runner.opening` has it."""
        self.ruleset = ruleset
        self.encounter = encounter
        self.head = head
        self.journal = journal
        self.runner = Runner(ruleset, ruleset.set_up(encounter), head.seed, head.downtime)
        self.words = Words(ruleset, self.runner.setup.powers, between_fights=head.downtime is not None)
        if journal.moves:
            self._restore()
        else:
            self._play("Start", self.runner.opening(sheets, prepare), [], [], fresh=True)

    @classmethod
    def start(cls, ruleset: Ruleset, encounter: EncounterData, seed: int) -> Self:
        return cls(ruleset, encounter, Head(seed), Journal())

    @property
    def scene(self) -> AnyScene:
        return self.position.scene

    def prompt(self, prompt_id: str) -> Prompt:
        for prompt in self.position.prompts:
            if prompt.id == prompt_id:
                return prompt
        raise StaleAnswer()

    def answer(self, prompt_id: str, given: Mapping[str, Any], seen: Seen | None = None) -> None:
        """An empty answer follows the advice, or has Fracas roll."""
        prompt = self.prompt(prompt_id)
        name = prompt.who.profile.name if prompt.who else "Storyteller"
        if prompt.pool is not None:
            if given.get("action"):
                raise FracasError("this prompt wants the faces of the dice.")
            pool, typed = prompt.pool, given.get("faces")
            faces = (
                self._dice_source().throw(pool) if typed is None else read_faces(typed, pool.dice, pool.total)
            )
            self._input(f"{name}: {self.words.term(pool.purpose)} roll", {"input": "faces", "faces": faces})
            return
        question = prompt.question
        assert question is not None
        if given.get("faces") is not None:
            raise FracasError("this prompt wants an answer, not dice.")
        if reason := refusal(given, question.offers, question.barred):
            raise FracasError(self.words.refusal(reason))
        chosen = any(given.get(key) for key in ("action", "item", "targets", "extras"))
        action = (
            read_action(given, question.offers, seen)
            if chosen
            else _advice(question, self._dice_source().random)
        )
        if reason := question.objection(action):
            raise FracasError(self.words.refusal(reason))
        record = answer_record(question, action)
        self._input(f"{name}: {'a secret answer' if question.secret else self.words.choice(record)}", record)

    def follow_advice(self, prompt_ids: Sequence[str]) -> None:
        """At several questions that are open together, as one move."""
        questions = [self.prompt(each).question for each in dict.fromkeys(prompt_ids)]
        if not questions or None in questions:
            raise FracasError("name some open questions. Dice have no advice.")
        random = self._dice_source().random
        records = [answer_record(each, _advice(each, random)) for each in filter(None, questions)]
        checkpoint, tape = self.journal.open_step()
        self._play(f"Advice for {len(records)}", checkpoint, tape, records)

    def time_out(self, prompt_id: str) -> None:
        question = self.prompt(prompt_id).question
        assert question is not None
        record: TimedOutRecord = {**answer_record(question, question.plain_answer()), "timed_out": True}
        self._input("Time ran out", record)

    def edit(self, kind: str, given: Mapping[str, Any], label: str = "") -> EditRecord:
        record = self.edit_record(kind, given)
        self._input(label or self.words.edit(record), record)
        return record

    def edit_record(self, kind: str, given: Mapping[str, Any]) -> EditRecord:
        """An edit as it would go on the tape now. Nothing is changed."""
        position = self.position
        edit = edits.read(self.ruleset, self.scene, kind, given)
        if self.head.downtime and edit["edit"] in edits.ONLY_IN_A_FIGHT:
            raise FracasError("that can be done only in a fight.")
        if edit["edit"] == "call" and position.depth >= MOST_NESTED_CALLS:
            raise FracasError("finish the open tests before calling another.")
        return {
            **edit,
            "step": self.scene.steps_done,
            "depth": position.depth,
            "involved": position.involved,
        }

    def scene_after(self, kind: str, given: Mapping[str, Any]) -> AnyScene:
        """What an edit would lead to. Nothing is changed."""
        checkpoint, tape = self.journal.open_step()
        return self.runner.run(checkpoint, [*tape, self.edit_record(kind, given)], self._dice_source()).scene

    def replay(self, label: str, since: Move, tape: list[Record], kept_dice: list[KeptRoll]) -> None:
        """Put this tape in place of all that has followed that move's checkpoint, as one move."""
        assert since.checkpoint is not None
        _preface(self._play(label, since.checkpoint, [], tape, fresh=True), CORRECTED, since.serial)
        self.head.kept_dice = kept_dice

    def finish(self) -> None:
        """Play the rest on autopilot, as one move."""
        self.edit(
            "set",
            {"who": edits.EVERYONE, "values": {"pilot": AUTO, "real_dice": False}},
            "Finish on autopilot",
        )

    def undo(self, keep_dice: bool = False) -> str:
        move = self.journal.last()
        if move is None:
            raise FracasError("there is nothing to undo.")
        with self._all_or_nothing():
            # Dice that an earlier undo kept stay kept, but those of a correction go with it.
            kept = self.head.kept_dice if move.replays is None else []
            self.head.kept_dice = rolls_in(move.records) + kept if keep_dice else kept
            self.journal.take_back(move)
            # Once signs have been shown, everyone must throw again, or the last could answer what they have seen.
            if _begins_with_a_throw(move) and any(map(is_event, move.records)):
                while (earlier := self.journal.last()) and _is_only_throws(earlier):
                    self.journal.take_back(earlier)
            self.head.clock += 1
            self._restore()
        return move.label

    def redo(self) -> str:
        if not self.journal.redoable:
            raise FracasError("there is nothing to redo.")
        with self._all_or_nothing():
            move = self.journal.put_back()
            while (
                _is_only_throws(move)
                and self.journal.redoable
                and _begins_with_a_throw(self.journal.redoable[-1])
            ):
                move = self.journal.put_back()
            self.head.kept_dice = []
            self.head.clock += 1
            self._restore()
        return move.label

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """Undo and redo change the journal before the rules run, so an error in those must put it back."""
        head, journal = replace(self.head), self.journal.copy()
        try:
            yield
        except BaseException:
            self.head, self.journal = head, journal
            standing = {move.serial for move in journal.standing}
            for move in journal.moves:
                move.undone = move.serial not in standing
            raise

    def _dice_source(self, spare: int = 1) -> DiceSource:
        return DiceSource(self.head.seed, self.head.clock * 2 + spare, self.head.kept_dice)

    def _input(self, label: str, record: Record) -> None:
        checkpoint, tape = self.journal.open_step()
        self._play(label, checkpoint, tape, [record])

    def _play(
        self, label: str, checkpoint: Snapshot, tape: list[Record], new: Sequence[Record], fresh: bool = False
    ) -> Move:
        dice_source, turn = self._dice_source(0), checkpoint["scene"]["turn"]
        position = self.runner.run(checkpoint, [*tape, *new], dice_source)
        step = position.scene.steps_done
        moved_on = step > checkpoint["scene"]["steps_done"]
        if moved_on:
            checkpoint = self.runner.state_at(step, checkpoint, position.tape)
        move = Move(
            serial=self.head.clock,
            label=label,
            records=position.tape[len(tape) :],
            checkpoint=checkpoint if moved_on or fresh else None,
            step_began=max(0, position.step_began - len(tape)),
            changes=snapshot.difference(checkpoint, snapshot.dump(position.scene)),
        )
        self.journal.add(move)
        self.head.clock += 1
        # Kept dice are for the action that is being done again, not for some later turn.
        self.head.kept_dice = dice_source.kept if position.scene.turn == turn else []
        self._arrive(position)
        return move

    def _restore(self) -> None:
        checkpoint, tape = self.journal.open_step()
        last = self.journal.standing[-1]
        changes = last.changes
        stored = snapshot.patched(checkpoint, changes)
        try:
            position = self.runner.run(checkpoint, tape, None)
            if not last.migrated and snapshot.dump(position.scene)["combatants"] != stored["combatants"]:
                raise Drift
        except (Drift, FracasError):
            # The rest of a step that had changed something is given up. Any other can simply start again.
            state = stored if changes["combatants"] else checkpoint
            move = self._play("The rules changed", state, [], [], fresh=True)
            _preface(move, "rules_changed")
            move.drifted = True
        else:
            self._arrive(position)

    def _arrive(self, position: Position) -> None:
        old, ids = self.head.prompt_ids, {}
        for prompt in position.prompts:
            signature = prompt.signature()
            seat = prompt.who.index if prompt.who and (prompt.seat or len(position.prompts) > 1) else "s"
            prompt.id = ids[signature] = old.get(signature) or f"{self.head.clock}-{seat}"
        self.head.prompt_ids = ids
        self.position = position


def _advice(question: Question[Any], random: Random) -> Action[Any]:
    return Action(random.choice(question.offers).kind) if question.secret else question.advice


def _preface(move: Move, what: str, amount: int = 0) -> None:
    """Say why a move starts afresh. It comes before the step, so the rules never meet it."""
    move.records.insert(0, happened(what, None, None, amount, ""))
    move.step_began += 1


def _begins_with_a_throw(move: Move) -> bool:
    return bool(move.records) and move.records[0].get("question") == THROW


def _is_only_throws(move: Move) -> bool:
    return bool(move.records) and all(record.get("question") == THROW for record in move.records)
