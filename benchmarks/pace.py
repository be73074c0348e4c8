"""How many questions a fight at the table takes."""

from collections.abc import Iterator
from typing import NamedTuple

import fracas

FIGHTS = 200


class Count(NamedTuple):
    questions: int
    turns: int


def questions_asked(example: str, is_brief: bool, fights: int) -> Count:
    """Over fights in which everyone follows the advice.

    If it `is_brief`, all are asked only when it matters, and the NPCs who declare together are one question.
    """
    questions = turns = 0
    for seed in range(fights):
        fight = fracas.start(example, seed=seed)
        players = {who["name"] for who in fight.view()["combatants"] if who["player"]}
        if is_brief:
            fight.edit("set", who="all", values={"pilot": "brief"})
        while prompts := fight.prompts:
            together = [each for each in prompts if is_brief and each["who"] not in players]
            for prompt in together or prompts[:1]:
                fight.answer(prompt["id"])
            questions += 1
        turns += fight.turn
    return Count(questions, turns)


def pace(rulesets: list[str]) -> Iterator[str]:
    """questions in a fight: asked everything, and asked only when it matters (target half as many)"""
    if "v5" in rulesets:
        usual, brief = (questions_asked("v5-rumble", is_brief, FIGHTS) for is_brief in (False, True))
        each = " and ".join(
            f"{count.questions / FIGHTS:.0f} in {count.turns / FIGHTS:.1f} turns" for count in (usual, brief)
        )
        yield f"{'v5-rumble':<22}{brief.questions / usual.questions:5.2f}x  {each}"
