"""Correcting the target of an answer that has been given, and playing on from it with the same dice."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from fracas.engine.errors import FracasError, StaleAnswer
from fracas.play.answers import read_action
from fracas.play.edits import person_named
from fracas.play.fight import LiveFight
from fracas.play.journal import Move
from fracas.play.live import DiceSource, Drift
from fracas.play.position import Position
from fracas.play.prompts import Prompt
from fracas.play.records import AnswerRecord, Record, is_answer, is_edit, is_event, rolls_in

MOST_LISTED = 12


class Correctable(TypedDict):
    id: str
    who: str
    label: str
    targets: list[str]


@dataclass(frozen=True)
class Place:
    """Where a record is in the journal."""

    move: Move
    at: int

    @property
    def id(self) -> str:
        return f"{self.move.serial}.{self.at}"

    @property
    def record(self) -> Record:
        return self.move.records[self.at]


def correctable(fight: LiveFight) -> list[Correctable]:
    """The latest answers that name a target, in this turn and the last, newest first. None is from before an edit."""
    found: list[Correctable] = []
    turns = 0
    for move, count in fight.journal.in_effect():
        for at in range(count - 1, -1, -1):
            record = move.records[at]
            turns += is_event(record) and record["type"] == "turn"
            if turns > 1 or is_edit(record) or len(found) == MOST_LISTED:
                return found
            if is_answer(record) and record["targets"] and record["who"] is not None:
                who, label = fight.scene.combatants[record["who"]].profile.name, fight.words.choice(record)
                found.append(
                    {"id": Place(move, at).id, "who": who, "label": label, "targets": record["targets"]}
                )
    return found


def retarget(fight: LiveFight, answer_id: str, targets: list[str]) -> None:
    """Give one of the `correctable` answers other targets, as one move.

    What has followed is played again with the dice that fell. Later answers stand while they can, except that
    the replies of those whom the correction concerns are asked for afresh.
    """
    if answer_id not in [each["id"] for each in correctable(fight)]:
        raise StaleAnswer("that can no longer be corrected. Undo back to it.")
    since, before, wrong, after = _split_at(fight, answer_id)
    assert since.checkpoint is not None
    assert wrong["who"] is not None
    names = [person_named(fight.scene, name).profile.name for name in targets]
    if names == wrong["targets"]:
        raise FracasError("that changes nothing.")
    right: AnswerRecord = {**wrong, "targets": names}
    actor = fight.scene.combatants[wrong["who"]].profile.name
    concerned = {person_named(fight.scene, name).index for name in (actor, *names, *wrong["targets"])}
    dice = DiceSource(fight.head.seed, fight.head.clock * 2, rolls_in(after) + fight.head.kept_dice)
    try:
        position = fight.runner.run(since.checkpoint, [*before, right], dice)
    except Drift:
        raise FracasError(f"{', '.join(names) or 'nobody'} cannot be the target of that.") from None
    later = list(filter(is_answer, after))
    while again := _inputs_again(position, later, concerned, dice):
        position = fight.runner.run(since.checkpoint, [*position.tape, *again], dice)
    same_turn = not any(each.get("type") == "turn" for each in position.tape[len(before) :])
    label = f"{actor}: now {fight.words.choice(right)}"
    fight.replay(label, since, position.tape, dice.kept if same_turn else [])


def _split_at(fight: LiveFight, answer_id: str) -> tuple[Move, list[Record], AnswerRecord, list[Record]]:
    """The move with the last checkpoint before an answer, the tape from there, the answer, and all since."""
    places: list[Place] = []
    for move, count in fight.journal.in_effect():
        # The mark that opens an earlier correction is no part of what the rules played.
        places = [Place(move, at) for at in range(move.replays is not None, count)] + places
        step = [each for each in places if each.move is not move or each.at >= move.step_began]
        ids = [each.id for each in step]
        if move.checkpoint is not None and answer_id in ids:
            tape, at = [each.record for each in step], ids.index(answer_id)
            answer = tape[at]
            assert is_answer(answer)
            return move, tape[:at], answer, tape[at + 1 :]
    raise LookupError("the journal has no checkpoint")


def _inputs_again(
    position: Position, later: list[AnswerRecord], concerned: set[int], dice: DiceSource
) -> list[Record]:
    """For the open prompts, what was given the first time. Each is taken out of `later`, or out of the kept dice."""
    found = (_faces_again(each, dice) or _answer_again(each, later, concerned) for each in position.prompts)
    return list(filter(None, found))


def _faces_again(prompt: Prompt, dice: DiceSource) -> Record | None:
    pool = prompt.pool
    if pool is None:
        return None
    wanted = (pool.who.profile.name, pool.purpose)
    kept = next((each for each in dice.kept if (each["who"], each["purpose"]) == wanted), None)
    if kept is None or len(kept["faces"]) < pool.total:
        return None
    return {"input": "faces", "faces": dice.throw(pool)}


def _answer_again(prompt: Prompt, later: list[AnswerRecord], concerned: set[int]) -> Record | None:
    question = prompt.question
    if question is None or question.secret:
        return None
    who = question.who.index if question.who else None
    given = next((each for each in later if (each["who"], each["question"]) == (who, question.key)), None)
    if given is None or (who in concerned and not question.main):
        return None
    with suppress(FracasError):
        if not question.objection(read_action(given, question.offers)):
            later.remove(given)
            return given
    return None
