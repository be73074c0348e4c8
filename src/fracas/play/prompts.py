"""What a fight is waiting for."""

import hashlib
from dataclasses import dataclass
from typing import Any

from fracas.engine.choices import Question
from fracas.engine.combatant import Combatant
from fracas.engine.pool import Pool


@dataclass
class Prompt:
    """A question, or else a pool that wants real dice. `place` is where in the fight it arose."""

    place: tuple[int, int]
    question: Question[Any] | None = None
    pool: Pool | None = None
    id: str = ""

    @property
    def who(self) -> Combatant | None:
        return self.pool.who if self.pool else self.question.who if self.question else None

    @property
    def seat(self) -> Combatant | None:
        """Whose it is to answer, or None for the Storyteller's alone. Whoever controls someone answers for them."""
        who = self.who
        if who is None or (self.question and self.question.for_storyteller):
            return None
        return who.controller or who

    def signature(self) -> str:
        """Equal for as long as an answer to this prompt would still mean the same."""
        content: list[Any] = [self.place, self.who.index if self.who else None]
        if self.pool:
            content += [self.pool.purpose, self.pool.total, self.pool.marked]
        if self.question:
            content += [self.question.key, self.question.amount]
        parts = list(map(ascii, content))
        # Offers share their lists of targets, which in a crowd are most of the work.
        listed: dict[int, str] = {}
        for offer in self.question.offers if self.question else []:
            if id(offer.targets) not in listed:
                listed[id(offer.targets)] = ascii([who.index for who in offer.targets or []])
            parts += [ascii(offer.kind), ascii(offer.item), ascii(offer.extras), listed[id(offer.targets)]]
        return hashlib.blake2s(f"[{', '.join(parts)}]".encode(), digest_size=8).hexdigest()


class Pause(Exception):
    """The rules have reached something that only a person can supply."""

    def __init__(self, prompts: list[Prompt], involved: list[int]) -> None:
        self.prompts = prompts
        self.involved = involved
