"""The driver for a roll that belongs to no fight."""

from random import Random
from typing import Any, TypeVar

from fracas.engine.choices import Action, Question
from fracas.engine.combatant import Combatant
from fracas.engine.errors import FracasError
from fracas.engine.events import Event
from fracas.engine.pool import Pool
from fracas.engine.stream import TACTICS, Stream
from fracas.engine.table import Table
from fracas.play.answers import read_faces

C = TypeVar("C", bound=Combatant)


class Lone(Table):
    """Takes real `faces` in the order that they are needed, if there are any."""

    def __init__(self, seed: int, faces: Any = None) -> None:
        super().__init__(Stream(seed, 0, TACTICS), True, True)
        self.random = Random(seed)
        self.given = faces
        self.faces: list[int] = []
        self.events: list[Event] = []
        self.unused = 0

    def roll(self, pool: Pool) -> int:
        if self.given is None:
            faces = [self.random.randint(1, pool.dice.sides) for _ in range(pool.total)]
        else:
            given = read_faces(self.given, pool.dice)
            faces = given[len(self.faces) :][: pool.total]
            if len(faces) < pool.total:
                raise FracasError(
                    f"{len(self.faces) + pool.total} faces are needed, but {len(given)} were given."
                )
            self.unused = len(given) - len(self.faces) - pool.total
        self.faces += faces
        self.tell_roll(pool, faces)
        return pool.dice.tally(faces, pool.marked)

    def ask(self, question: Question[C]) -> Action[C]:
        return question.standing_answer() or question.plain_answer()

    def record(self, event: Event) -> None:
        self.events.append(event)

    def check_all_used(self) -> None:
        if self.given and (self.unused or not self.faces):
            raise FracasError(f"too many faces: this roll takes {len(self.faces)}.")
