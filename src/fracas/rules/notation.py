"""What the stat blocks of every edition before the fifth say in their own way."""

import re

from fracas.engine.drafts import Draft, Notation
from fracas.engine.errors import fold
from fracas.engine.fields import Text
from fracas.rules.clans_and_paths import PATH_NAMES

LABELS = {
    **dict.fromkeys(("path", "road", "path of enlightenment", "path rating"), "morality"),
    **dict.fromkeys(("thaumaturgical paths", "thaumaturgy paths", "thaumaturgic paths"), "paths"),
    **dict.fromkeys(("necromantic paths", "necromancy paths"), "paths"),
}
RATED = re.compile(r"(?P<name>[^\d•●:(]*)[:( ]*(?:(?P<digits>\d\d?)|(?P<dots>[•●]+)○*)\)?\.?")
# With no label, only its name tells a Path of Enlightenment from a path of blood magic.
ENLIGHTENED = re.compile(
    r"(?i)(?P<label>humanity[^:]*: )?(the )?(road of|path of (the )?"
    r"(night|caine|cathari|death|feral|hono|lilith|metamorph|paradox|power|typhon|bones|beast|harmony|evil|ecstasy))"
)


def settle(draft: Draft) -> None:
    entry = draft.entry
    if "morality" in entry:
        _take_morality(draft, str(entry.pop("morality")))
    elif ENLIGHTENED.match(str(entry.get("humanity"))):
        _take_morality(draft, entry.pop("humanity"))
    elif said := next(filter(None, map(ENLIGHTENED.match, draft.not_understood)), None):
        draft.not_understood.remove(said.string)
        _take_morality(draft, said.string.removeprefix(said["label"] or ""))
    if "kind" not in entry and "clan" not in entry and entry.get("rage", "0") != "0":
        entry["kind"] = "werewolf"
        draft.warnings.append("It has Rage, so it is taken for a werewolf.")


def _take_morality(draft: Draft, text: str) -> None:
    """As in `Path of Night 5`, `Humanity 6` or `4`."""
    found = RATED.fullmatch(text[:200])
    if not found:
        draft.not_understood.append(f"morality {text}")
        return
    name, rating = found["name"].strip(), found["digits"] or str(len(found["dots"]))
    # The Path of Blood is both a morality and a path of Thaumaturgy. The other paths are only magic.
    magic = PATH_NAMES.get(f"the {fold(name).removeprefix('the ')}", "path_of_blood")
    if magic != "path_of_blood" and isinstance(draft.entry.setdefault("paths", {}), dict):
        draft.entry["paths"][magic] = rating
    elif draft.entry.setdefault("humanity", rating) != rating:
        draft.not_understood.append(f"morality {text} (Humanity is given too)")
    elif fold(name) not in ("", "humanity"):
        draft.warnings.append(f"{name} {rating} is kept as 'humanity'.")


NOTATION = Notation([Text("morality")], labels=LABELS, settle=settle)
