"""Putting a label and a value, as a person wrote them, in their place on a sheet."""

import re
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.common_fields import KIND
from fracas.engine.drafts import Draft
from fracas.engine.errors import fold, quote
from fracas.engine.fields import SPELLINGS, Choice, Entry, Field, Group, Many, Number, Text
from fracas.engine.ruleset import Ruleset
from fracas.files import figures
from fracas.files.documents import parse_json

SYNONYMS = SPELLINGS | {
    **dict.fromkeys(["character", "character name", "npc", "pc"], "name"),
    **dict.fromkeys(["team", "faction"], "side"),
    **dict.fromkeys(["type", "splat", "creature"], "kind"),
    **dict.fromkeys(["weapon", "equipment", "gear"], "weapons"),
    **dict.fromkeys(["specialty", "speciality", "specializations", "specialisations"], "specialties"),
    **dict.fromkeys(["negative", "negative physical", "negative social", "negative mental"], "negatives"),
    **{"wp": "willpower", "hp": "health", "gen": "generation", "bp": "blood potency", "blood pool": "blood"},
    **{"power": "powers", "crafts": "craft", "craft": "crafts", "selfcontrol": "self control"},
    **{"instinct": "self control", "conviction": "conscience"},
}
KINDS = {"human": "mortal", "kine": "mortal", "kindred": "vampire", "cainite": "vampire"}
NOTHING = ("", "none", "n/a", "\u2013", "—")
RATINGS = ("traits", "disciplines")
SHORTEST = 3
# Sheets of any edition bear these labels. Where a ruleset can do without one, it is only a detail.
DETAILS = (
    *("clan", "generation", "humanity", "merits", "true_faith", "rage", "health_levels"),
    *("affliction", "active", "wary", "unready"),
)


class Place(NamedTuple):
    group: str | None
    field: Field

    @property
    def is_attribute(self) -> bool:
        """Whether it is one of the few figures that every character has."""
        return self.group == "pools" or (self.group == "traits" and self.field.default is not None)

    @property
    def is_detail(self) -> bool:
        return self.group is None and self.field.key in DETAILS and self.field.default is None

    @property
    def takes_words(self) -> bool:
        return isinstance(self.field, Number) and "or_words" in self.field.describe()


def columns(sheet: Group) -> dict[str, Place]:
    """Every place on a sheet, by its heading. One whose key another has is headed as in `pools.brawl`."""
    found = {key: Place(*place) for key, place in schema.places(sheet).items()}
    return found | {
        f"{group.key}.{each.key}": Place(group.key, each)
        for group in sheet.fields
        if type(group) is Group
        for each in group.fields
        if found[each.key].group != group.key
    }


class Vocabulary:
    """The labels that tell a file's ruleset, its layout and its characters apart. Details do none of that."""

    def __init__(self, ruleset: Ruleset, details: bool = False) -> None:
        self.ruleset = ruleset
        self.catalogue = Catalogue(ruleset)
        self.sheet = self.catalogue.sheet
        self.places = {
            fold(heading): place
            for heading, place in columns(self.sheet).items()
            if details or not place.is_detail
        }
        self.places["count"] = Place(None, schema.COUNT)
        ratings = [name for name, place in self.places.items() if place.group in RATINGS]
        # An Attribute is the likelier meaning of a short form: "Int" is not Intimidation.
        self.tiers = [[name for name in ratings if self.places[name].is_attribute], ratings]
        self.place = lru_cache(maxsize=4096)(self._place)

    @cached_property
    def with_details(self) -> "Vocabulary":
        return Vocabulary(self.ruleset, details=True)

    def _place(self, label: str) -> Place | None:
        # Sheets print alternatives, as in "Self-Control/Instinct", and totals, as in "Physical (7)".
        name = re.sub(r"/\D*$| ?\(\d+\)$", "", fold(label[:80]).strip(".:*# ")).removesuffix(" traits")
        for spelling in (name, SYNONYMS.get(name)):
            if spelling in self.places:
                return self.places[spelling]
        heading, _, key = name.partition(".")
        group = self.places[heading].field if key and heading in self.places else None
        if isinstance(group, Group) and group.others and (other := group.field_for(key)):
            return Place(group.key, other)
        for tier in self.tiers if len(name) >= SHORTEST else []:
            begun = [each for each in tier if each.startswith(name)]
            if len(begun) == 1:
                return self.places[begun[0]]
        return None

    def put(self, draft: Draft, label: str, text: str) -> None:
        """With no known label, the text is noted as not understood. A value is checked later."""
        place = self.place(label)
        if place is None:
            draft.not_understood.append(text[:200])
        elif fold(text) in NOTHING and not isinstance(place.field, Text):
            return
        elif place.field.key == "weapons" and not isinstance(parse_json(text), list):
            for item in re.split(r"[,;|\n](?![^()]{0,200}\))| and | & ", text):
                self._put_gear(draft, item.strip(" ."))
        elif place.group in RATINGS and not text.startswith("["):
            self._put_rating(draft, place, text)
        elif place.is_detail and isinstance(place.field, Choice | Number):
            self._put_detail(draft, place, text)
        else:
            self._set(draft, place, _value(place, text))

    def _set(self, draft: Draft, place: Place, value: Any) -> None:
        holder = draft.entry.setdefault(place.group, {}) if place.group else draft.entry
        key = place.field.key
        if isinstance(value, list) and isinstance(holder.get(key), list):
            holder[key] += value
        elif holder.setdefault(key, value) != value:
            draft.warnings.append(f"{key} is given twice. {quote(holder[key])} is kept, not {quote(value)}.")

    def _put_rating(self, draft: Draft, place: Place, text: str) -> None:
        """What stands in brackets is a specialty, or a Discipline's powers."""
        figure, bracket, aside = (part.strip(" )") for part in text.partition("("))
        if not bracket or place.takes_words:
            figure, aside = text, ""
        value = _value(place, figure or aside)
        aside = aside if figure else ""
        if place.group == "disciplines" and isinstance(place.field, Number) and str(value)[:3].isalpha():
            self._put_powers(draft, place.field.key, split(f"{value},{aside}"))
            return
        self._set(draft, place, value)
        listed = self.places.get("powers" if place.group == "disciplines" else "specialties")
        if aside and listed and isinstance(listed.field, Many):
            # Where a specialty is only a mark on a trait, its name has no place.
            self._set(
                draft, listed, [place.field.key] if isinstance(listed.field.item, Choice) else split(aside)
            )
        elif aside:
            draft.not_understood.append(f"{place.field.key} ({aside[:200]})")

    def _put_detail(self, draft: Draft, place: Place, text: str) -> None:
        """As in `Gangrel (City)`, `Clan Brujah` or `12th generation`."""
        value, _, aside = (part.strip(" )") for part in text.partition("("))
        value = " ".join(word for word in value.split() if self.place(word) != place)
        self._set(draft, place, _value(place, value or text))
        if value and aside:
            draft.not_understood.append(f"{place.field.key} ({aside[:200]})")

    def _put_powers(self, draft: Draft, discipline: str, powers: list[str]) -> None:
        dots = draft.entry.setdefault("disciplines", {})
        if isinstance(dots.setdefault(discipline, 0), int):
            dots[discipline] += len(powers)
            draft.warnings.append(f"{discipline} has no rating, so it has a dot for each power named.")
        self._set(draft, self.places["powers"], powers)

    def _put_gear(self, draft: Draft, item: str) -> None:
        """A list of equipment holds armour too, and figures that the catalogue's own replace."""
        bare = re.split(r"[(+]", item)[0].strip()
        for key, entry in (("weapons", self.catalogue.weapon), ("armor", self.catalogue.armor)):
            if listed := _listed(item, entry) or _listed(bare, entry):
                self._set(draft, self.places[key], [listed] if key == "weapons" else listed)
                if not _listed(item, entry):
                    draft.warnings.append(f"{quote(item)} is taken as the catalogue's {listed}.")
                return
        if item:
            self._set(draft, self.places["weapons"], [item])


@cache
def vocabulary(ruleset: Ruleset) -> Vocabulary:
    return Vocabulary(ruleset)


def _listed(name: str, entry: Entry) -> str | None:
    wanted = fold(name).replace(" ", "")
    return next((each for each in entry.catalogue if fold(each).replace(" ", "") == wanted), None)


def split(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;|\n]", text) if part.strip()]


def _value(place: Place, text: str) -> Any:
    field = place.field
    if isinstance(field, Text):
        return text
    if isinstance(structured := parse_json(text), dict) or (
        isinstance(structured, list) and not figures.is_figure(text)
    ):
        return structured
    if isinstance(field, Many):
        return [word for each in split(text) for word in figures.repeated(each)[:1]]
    # Of `3/5`, the first is the rating or what is left. With Willpower or Health it could be either.
    if re.fullmatch(r"\d+ ?/ ?\d+", text) and (
        place.group in RATINGS or (isinstance(field, Number) and field.supply)
    ):
        text = text.partition("/")[0].strip()
    text = figures.number(text)
    if isinstance(field, Choice):
        return _choice(field, text)
    if place.takes_words and any(map(str.isalpha, text)):
        return [word for each in split(text)[:100] for word in figures.repeated(each.rstrip("."))]
    return text


def _choice(field: Choice, text: str) -> str:
    if field.choices[0] == "none" and text in map(str, range(len(field.choices))):
        return field.choices[int(text)]
    word = KINDS.get(fold(text), fold(text)).rstrip(".")
    # A ruleset's other kinds are spelled out, so that "G" is a ghoul even where there are ghosts.
    shortened = KIND.choices if field.key == KIND.key else field.choices
    begun = [each for each in shortened if each.startswith(word)]
    return begun[0] if len(begun) == 1 else text
