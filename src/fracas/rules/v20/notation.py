"""Stat blocks from the editions in which Dodge was an Ability."""

from dataclasses import replace

from fracas.engine.drafts import Draft, dig, whole
from fracas.engine.fields import Number
from fracas.rules.d10 import notation

DODGE = Number("dodge")


def settle(draft: Draft) -> None:
    notation.settle(draft)
    if DODGE.key not in draft.entry:
        return
    said = draft.entry.pop(DODGE.key)
    dodge, athletics = whole(said, -1), whole(dig(draft.entry, "traits", "athletics"))
    if not DODGE.low <= dodge <= DODGE.high or not isinstance(draft.entry.setdefault("traits", {}), dict):
        draft.not_understood.append(f"dodge {said}")
    elif dodge > athletics:
        draft.entry["traits"]["athletics"] = dodge
        draft.warnings.append(f"V20 dodges with Athletics, so Dodge {dodge} raises it from {athletics}.")
    elif dodge:
        draft.warnings.append(f"V20 dodges with Athletics, so Dodge {dodge} is left out for its {athletics}.")


NOTATION = replace(notation.NOTATION, details=[DODGE], settle=settle)
