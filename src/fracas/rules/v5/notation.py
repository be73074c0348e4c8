"""What V5's stat blocks say of a simple foe."""

import re

from fracas.engine.drafts import Draft, Notation
from fracas.engine.fields import Text
from fracas.engine.shapes import Json
from fracas.rules.v5.options import ARENAS

DIFFICULTY = Text("general_difficulty")
LABELS = {
    **dict.fromkeys(("exceptional dice pools", "exceptional dice pool", "exceptional pools"), "pools"),
    "exceptional": "pools",
    # What these list keeps its usual meaning, as under "Traits".
    **dict.fromkeys(("standard dice pools", "standard pools", "secondary attributes"), "traits"),
    **dict.fromkeys(("general difficulties", "general diff"), "general difficulty"),
}
OF_THE_BLOOD = {"disciplines", "powers", "clan", "generation", "blood_potency", "hunger", "humanity"}


def pools_by_difficulty(draft: Draft, best: int, rest: int) -> Json:
    """A Difficulty stands for twice as many dice. What the foe is best at is taken to be fighting."""
    draft.warnings.append(
        f"General Difficulty {best} / {rest} is taken as {2 * best} Physical dice, and {2 * rest} for the rest."
    )
    return dict.fromkeys(ARENAS, 2 * rest) | {"physical": 2 * best}


def settle(draft: Draft) -> None:
    if DIFFICULTY.key not in draft.entry:
        return
    said, pools = draft.entry.pop(DIFFICULTY.key), draft.entry.get("pools", {})
    found = re.fullmatch(r"(\d\d?)(?: ?/ ?(\d\d?))?\.?", said)
    if not found or not isinstance(pools, dict):
        draft.not_understood.append(f"general difficulty {said} (write it as in '4 / 2')")
        return
    if "traits" in draft.entry or not pools.keys().isdisjoint(ARENAS):
        draft.warnings.append(
            f"General Difficulty {said} is left out, since it has pools or traits of its own."
        )
    else:
        draft.entry["pools"] = pools_by_difficulty(draft, int(found[1]), int(found[2] or found[1])) | pools
    if "kind" not in draft.entry and OF_THE_BLOOD.isdisjoint(draft.entry):
        draft.entry["kind"] = "mortal"
        draft.warnings.append("It has a General Difficulty and nothing of a vampire's, so it is a mortal.")


NOTATION = Notation([DIFFICULTY], labels=LABELS, settle=settle)
