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
from fracas.files.tables import UNSAVED

RITUALS = ("rituals", "ceremonies", "formulae")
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
    **dict.fromkeys(["merit", "flaw", "flaws", "merits and flaws", "merits & flaws"], "merits"),
    **dict.fromkeys(RITUALS, "powers"),
}
KINDS = {
    **{"human": "mortal", "kine": "mortal", "kindred": "vampire", "cainite": "vampire"},
    **{"garou": "werewolf", "lupine": "werewolf", "wraith": "ghost"},
}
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
    minor: bool = False
    """Whether it is among the `details` of the ruleset's notation."""

    @property
    def is_attribute(self) -> bool:
        """Whether it is one of the few figures that every character has."""
        return self.group == "pools" or (self.group == "traits" and self.field.default is not None)

    @property
    def is_detail(self) -> bool:
        return self.minor or (self.group is None and self.field.key in DETAILS and self.field.default is None)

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
        notation = ruleset.notation
        self.places |= {fold(each.key): Place(None, each) for each in (schema.COUNT, *notation.fields)}
        self.places |= {fold(each.key): Place(None, each, True) for each in notation.details if details}
        self.synonyms = SYNONYMS | dict(notation.labels)
        ratings = [name for name, place in self.places.items() if place.group in RATINGS]
        # An Attribute is the likelier meaning of a short form: "Int" is not Intimidation.
        self.tiers = [[name for name in ratings if self.places[name].is_attribute], ratings]
        self.place = lru_cache(maxsize=4096)(self._place)

    @cached_property
    def with_details(self) -> "Vocabulary":
        return Vocabulary(self.ruleset, details=True)

    @cached_property
    def _names(self) -> set[str]:
        fields = [place.field for place in self.with_details.places.values()]
        choices = [name for each in fields if isinstance(each, Choice) for name in each.choices]
        gear = [*self.catalogue.weapon.catalogue, *self.catalogue.armor.catalogue]
        return {*self.with_details.places, *self.synonyms, *map(fold, choices + gear)}

    def is_name(self, text: str) -> bool:
        """Whether it is the whole name of a label, a choice, a piece of gear or a power."""
        return fold(text) in self._names or self._is_power(text)

    def _is_power(self, name: str) -> bool:
        return bool(self.catalogue.powers and self.catalogue.powers.key_of(name))

    def group(self, heading: str) -> Group | None:
        """That of the ratings which are listed under this heading, if it is one group."""
        place = self.place(heading)
        return place.field if place and type(place.field) is Group else None

    def label_in(self, group: Group | None, label: str) -> str:
        """What a label means under a group's heading: `Brawl` among pools is `pools.brawl`."""
        if group is None:
            return label
        place = self.with_details.place(label)
        field = group.field_for(place.field.key if place else label)
        if field is None or (place and (place.group == group.key or field not in group.fields)):
            return label
        return f"{group.key}.{field.key}"

    def _place(self, label: str) -> Place | None:
        # Sheets print alternatives, as in "Self-Control/Instinct", and totals, as in "Physical (7)".
        name = re.sub(r"/\D*$| ?\(\d+\)$", "", fold(label[:80]).strip(".:*# ")).removesuffix(" traits")
        for spelling in (name, self.synonyms.get(name)):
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
        if UNSAVED in text:
            draft.not_understood.append(f"{label} ({text})" if label else text)
        elif place is None:
            draft.not_understood.append(text)
        elif fold(text) in NOTHING and not isinstance(place.field, Text):
            return
        elif place.field.key == "weapons" and not isinstance(parse_json(text), list):
            for item in re.split(r"[,;|\n](?![^()]{0,200}\))| and | & ", text):
                self._put_gear(draft, item.strip(" ."))
        elif place.group in (*RATINGS, "pools", "paths") and not text.startswith("["):
            self._put_rating(draft, place, text)
        elif place.is_detail and isinstance(place.field, Choice | Number):
            self._put_detail(draft, place, text)
        elif fold(label) in RITUALS:
            self._put_rituals(draft, place, text)
        elif place.field.key == "merits" and not text.startswith("["):
            self._set(draft, place, [self._without_points(each) for each in split(text)])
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
        if place.group == "disciplines":
            aside = ",".join(each for each in split(aside) if not self._took_path(draft, each, value))
        listed = self.places.get("powers" if place.group in ("disciplines", "paths") else "specialties")
        if aside and listed and isinstance(listed.field, Many):
            # Where a specialty is only a mark on a trait, its name has no place.
            self._set(
                draft, listed, [place.field.key] if isinstance(listed.field.item, Choice) else split(aside)
            )
        elif aside:
            draft.not_understood.append(f"{place.field.key} ({aside[:200]})")

    def _took_path(self, draft: Draft, text: str, dots: Any) -> bool:
        """A path in a Discipline's brackets has its `dots`, unless it has its own. One that is not listed must."""
        paths = self.group("paths")
        name, figure = figures.parted(text)
        path = paths.field_for(name) if paths and not self._is_power(name) else None
        if not (paths and path and (figure or path in paths.fields)):
            return False
        self._set(draft, Place(paths.key, path), figures.number(figure) or dots)
        return True

    def _put_rituals(self, draft: Draft, place: Place, text: str) -> None:
        """Such a list is often prose, as in "all to level 3", so only known names are taken from it."""
        names = [self._without_points(each) for each in split(text)]
        self._set(draft, place, [name for name in names if self._is_power(name)])
        draft.not_understood += [f"the ritual {quote(name)}" for name in names if not self._is_power(name)]

    def _without_points(self, text: str) -> str:
        """`Huge Size (4pt Merit)` is Huge Size. A name that has no entry stays as it was written."""
        name = figures.parted(text.partition("(")[0].strip(" ."))[0]
        return name if self._is_power(name) else text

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
                pool = self._pool_in(item.removeprefix(bare)) if entry.field_for("pool") else []
                gear = {"name": listed, "pool": pool} if pool else listed
                self._set(draft, self.places[key], [gear] if key == "weapons" else gear)
                if not _listed(item, entry):
                    rolled = f", rolling {' + '.join(pool)}" if pool else ""
                    draft.warnings.append(f"{quote(item)} is taken as the catalogue's {listed}{rolled}.")
                return
        if item:
            self._set(draft, self.places["weapons"], [item])

    def _pool_in(self, aside: str) -> list[str]:
        """A weapon's own, as in `(Strength + Melee, +2)` or `(pool 7)`."""
        for part in re.split(r"[(),;]", aside[:200]):
            pool = re.sub(r"(?i)^\s*(dice )?pool:?", "", part)
            places = [self.place(each) for each in pool.split("+")]
            keys = [place.field.key for place in places if place and place.group in RATINGS]
            if len(keys) == len(places) == 2:
                return keys
            if pool != part and pool.strip().isdecimal():
                return [pool.strip()]
        return []

    def settle(self, draft: Draft) -> None:
        """Once all of a character has been put, turn what the edition writes in its own way into our keys."""
        if self.ruleset.notation.settle and not draft.exported:
            self.ruleset.notation.settle(draft)


@cache
def vocabulary(ruleset: Ruleset) -> Vocabulary:
    return Vocabulary(ruleset)


def _listed(name: str, entry: Entry) -> str | None:
    wanted = fold(name).replace(" ", "")
    return next((each for each in entry.catalogue if fold(each).replace(" ", "") == wanted), None)


def split(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[;|\n]|,(?![^();]{0,200}\))", text) if part.strip()]


def _value(place: Place, text: str) -> Any:
    field = place.field
    if isinstance(field, Text):
        return text
    if isinstance(structured := parse_json(text), dict) or (
        isinstance(structured, list) and not figures.is_figure(text)
    ):
        return structured
    if isinstance(field, Many):
        most = None if isinstance(field.item, Number) else 1
        return [word for each in split(text) for word in figures.repeated(each)[:most]]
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
    return begun[0] if len(begun) == 1 else word if fold(text) in KINDS else text
