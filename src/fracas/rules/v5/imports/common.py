"""What every V5 tool holds: lineage, Merits and tracks."""

import re
from typing import Any, cast

from fracas.engine.drafts import Draft, whole
from fracas.engine.errors import fold
from fracas.rules.importing import profile_of
from fracas.rules.v5 import clans
from fracas.rules.v5.blood_potency import THIN_BLOOD
from fracas.rules.v5.sheet import Sheet

FIRST_THIN_GENERATION = 14
# With their Flaws. Progeny files these among the Merits, and none bears on a fight.
BACKGROUNDS = {
    *("allies", "contacts", "fame", "haven", "herd", "influence", "mask", "mawla", "resources"),
    *("retainer", "retainers", "status", "linguistics", "adversary", "dark secret", "despised"),
    *("destitute", "disliked", "enemy", "infamy", "known blankbody", "known corpse", "no haven"),
    *("obvious predator", "shunned", "stalkers", "suspect"),
}


def take_lineage(draft: Draft, clan: Any, generation: Any) -> None:
    """Progeny and wod5e write a generation that was never filled in as 0."""
    draft.take("clan", clan)
    if generation:
        ordinal = re.fullmatch(r"(?i)(\d\d?)(?:st|nd|rd|th)(?: gen\w*)?", str(generation).strip())
        draft.take("generation", ordinal[1] if ordinal else generation)


def is_thin(draft: Draft) -> bool:
    """By the lineage that has been taken."""
    clan = fold(str(draft.entry.get("clan")))
    by_clan = fold(clans.OTHER_NAMES.get(clan, clan)) == fold(THIN_BLOOD)
    return by_clan or whole(draft.entry.get("generation")) >= FIRST_THIN_GENERATION


def take_merits(draft: Draft, dots: dict[str, Any]) -> None:
    """All but Backgrounds. True Faith has a rating of its own."""
    merits = []
    for name, rating in dots.items():
        if fold(name) == "true faith":
            draft.take("true_faith", rating or 1)
        elif fold(re.split("[:(]", name)[0]) not in BACKGROUNDS:
            merits.append(name)
    draft.take("merits", merits)


def take_tracks(draft: Draft, health: Any, willpower: Any) -> None:
    """A track's length is kept only where it is not what the traits and powers that have been taken give."""
    usual = cast(Sheet, profile_of("v5", draft.entry))
    for key, size, due in (("health", health, usual.health), ("willpower", willpower, usual.willpower)):
        if "pools" in draft.entry or whole(size) <= 0:
            draft.take(key, size)
        elif whole(size) != due:
            draft.take(key, size)
            draft.warnings.append(f"{key.title()} is kept at {size}, though the traits give {due}.")
