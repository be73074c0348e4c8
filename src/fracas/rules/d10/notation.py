"""What the stat blocks of either edition say in their own way."""

import re
from dataclasses import replace

from fracas.engine.drafts import Draft, listed
from fracas.engine.errors import fold
from fracas.rules import notation

PENALTIES = {"ok": 0, "bruised": 0, "hurt": 1, "injured": 1, "wounded": 2, "mauled": 2, "crippled": 5}
PAST_THE_TRACK = ("incap", "destroyed", "dead", "dispersed", "torpor", "final death")


def settle(draft: Draft) -> None:
    notation.settle(draft)
    if levels := [str(each) for each in listed(draft.entry.get("health_levels"))]:
        penalties = [_penalty(each) for each in levels if not fold(each).startswith(PAST_THE_TRACK)]
        # A lone figure counts the levels, and part of a track would be a shorter one.
        if len(levels) == 1 or None in penalties:
            del draft.entry["health_levels"]
            draft.not_understood.append(
                f"health levels {', '.join(levels)} (give each level's penalty, as in 'OK, -1, -2, -5')"
            )
        else:
            draft.entry["health_levels"] = penalties


def _penalty(level: str) -> int | None:
    """Of `-1`, `OK`, `Hurt` or `Hurt (-1)`."""
    figure = re.fullmatch(r"\D*(\d\d?)\D*", level)
    return int(figure[1]) if figure else PENALTIES.get(fold(level).rstrip("."))


NOTATION = replace(notation.NOTATION, settle=settle)
