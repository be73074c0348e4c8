"""Rolls and tests that belong to no fight."""

from collections.abc import Sequence
from typing import Any, TypedDict

from fracas.api.arguments import seed_or_fresh
from fracas.forecast import odds
from fracas.forecast.results import TrialOdds
from fracas.play.lines import line
from fracas.play.lone import Lone
from fracas.play.view_shapes import Line
from fracas.play.wording import Words
from fracas.rules import find_ruleset

Faces = Sequence[int | str] | str | None


class TrialResult(TypedDict):
    faces: list[int]
    successes: int
    outcome: str
    story: list[Line]


def roll(rules: str, pool: int, *, seed: int | None = None, faces: Faces = None, **flags: Any) -> TrialResult:
    """Roll a pool, or judge the `faces` of real dice. Gives `faces`, `successes`, `outcome` and `story`."""
    return trial(rules, "roll", seed=seed, faces=faces, pool=pool, **flags)


def roll_odds(rules: str, pool: int, **flags: Any) -> TrialOdds:
    """The exact probability of each count of `successes`, and of each of the `outcomes`."""
    return trial_odds(rules, "roll", pool=pool, **flags)


def trial(
    rules: str, name: str, /, *, seed: int | None = None, faces: Faces = None, **flags: Any
) -> TrialResult:
    """As `roll`, for any test that a ruleset can run alone. `describe` lists them."""
    ruleset = find_ruleset(rules)
    chosen = ruleset.trial(name)
    table = Lone(seed_or_fresh(seed), faces)
    successes, outcome = chosen.run(table, chosen.read(flags))
    table.check_all_used()
    words = Words(ruleset, lone_roll=True)
    story = [line(words, event) for event in table.events]
    return {"faces": table.faces, "successes": successes, "outcome": outcome, "story": story}


def trial_odds(rules: str, name: str, /, **flags: Any) -> TrialOdds:
    """As `roll_odds`, for any test that a ruleset can run alone."""
    chosen = find_ruleset(rules).trial(name)
    successes, outcomes = odds.trial_odds(chosen, chosen.read(flags))
    return {"successes": successes, "outcomes": outcomes}
