"""Putting a label and a value, as a person wrote them, in their place on a sheet."""

import re
from typing import Any

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.drafts import Draft
from fracas.engine.errors import fold
from fracas.engine.fields import SPELLINGS, Choice, Field, Group, Many
from fracas.engine.ruleset import Ruleset
from fracas.files.documents import parse_json

SYNONYMS = SPELLINGS | {
    **dict.fromkeys(["character", "character name", "npc", "pc"], "name"),
    **dict.fromkeys(["team", "faction"], "side"),
    **dict.fromkeys(["type", "splat", "creature"], "kind"),
    **dict.fromkeys(["weapon", "equipment", "gear"], "weapons"),
    **dict.fromkeys(["specialty", "speciality", "specializations", "specialisations"], "specialties"),
    **{
        "wp": "willpower",
        "gen": "generation",
        "bp": "blood potency",
        "blood pool": "blood",
        "power": "powers",
    },
    **{"negative traits": "negatives", "crafts": "craft", "craft": "crafts", "selfcontrol": "self control"},
}
FILLED = "•●⬤◉■★⚫*"
EMPTY = "○◯◦□☆⚪"
SHORTEST = 3


class Vocabulary:
    def __init__(self, ruleset: Ruleset) -> None:
        self.sheet = schema.sheet_group(ruleset, Catalogue(ruleset))
        self.places = {fold(key): place for key, place in schema.places(self.sheet).items()}
        self.places["count"] = (None, schema.COUNT)
        ratings = [
            (name, place) for name, place in self.places.items() if place[0] in ("traits", "disciplines")
        ]
        # An Attribute is the likelier meaning of a short form: "Int" is not Intimidation.
        self.tiers = [
            [name for name, (_, field) in ratings if field.default is not None],
            [name for name, _ in ratings],
        ]

    def place(self, label: str) -> tuple[str | None, Field] | None:
        name = fold(label).strip(".:*# ")
        for spelling in (name, SYNONYMS.get(name)):
            if spelling in self.places:
                return self.places[spelling]
        for tier in self.tiers if len(name) >= SHORTEST else []:
            begun = [each for each in tier if each.startswith(name)]
            if len(begun) == 1:
                return self.places[begun[0]]
        return None

    def put(self, draft: Draft, label: str, text: str) -> bool:
        """Whether the label is known. The value is checked later."""
        place = self.place(label)
        if place is None:
            return False
        group, field = place
        holder = draft.entry.setdefault(group, {}) if group else draft.entry
        aside = re.fullmatch(r"(.*?)\s*\((.*)\)", text) if group in ("traits", "disciplines") else None
        value = _value(field, aside[1] or aside[2] if aside else text)
        if aside and aside[1]:
            self._put_aside(draft, "powers" if group == "disciplines" else "specialties", field.key, aside[2])
        if isinstance(value, list) and isinstance(field, Many):
            holder[field.key] = [*holder.get(field.key, []), *value]
        elif holder.setdefault(field.key, value) != value:
            draft.warnings.append(f"{label} is given twice. {holder[field.key]} is kept, and not {text}.")
        return True

    def _put_aside(self, draft: Draft, key: str, trait: str, text: str) -> None:
        listed = self.places.get(key, (None, None))[1]
        if not isinstance(listed, Many):
            draft.not_understood.append(f"{trait} ({text})")
        else:
            # Where a specialty is only a mark on a trait, its name has no place.
            draft.entry.setdefault(key, []).extend(
                [trait] if isinstance(listed.item, Choice) else split(text)
            )


def split(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;|\n]", text) if part.strip()]


def _value(field: Field, text: str) -> Any:
    if text[:1] in "[{" and (structured := parse_json(text)) is not None:
        return structured
    if isinstance(field, Many):
        return split(text)
    if isinstance(field, Group) or field.type == "text":
        return text
    marks = text.replace(" ", "").replace("\ufe0f", "")
    text = str(sum(mark in FILLED for mark in marks)) if marks and not marks.strip(FILLED + EMPTY) else text
    text = re.sub(r"(?i)^(\d+)(st|nd|rd|th)$", r"\1", text)
    if isinstance(field, Choice) and text.isdecimal() and field.choices[0] == "none" and len(text) == 1:
        return field.choices[int(text)] if int(text) < len(field.choices) else text
    if field.describe().get("or_words") and any(map(str.isalpha, text)):
        repeats = [re.fullmatch(r"(?is)(.*?)(?:\s*[x\u00d7]\s*(\d\d?))?", word) for word in split(text)]
        return [found[1] for found in repeats if found for _ in range(int(found[2] or 1))]
    return text
