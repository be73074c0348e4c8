"""One line of a stat block, such as "Strength 3, Dex 4; Brawl 2 (Grappling); Potence ••"."""

import re
from itertools import pairwise
from typing import NamedTuple

from fracas.engine.common_fields import KIND
from fracas.engine.errors import fold
from fracas.engine.fields import Choice, Entry, Group, Many, Text
from fracas.files.figures import FIGURE, TIMES
from fracas.files.vocabulary import RATINGS, Place, Vocabulary

LONGEST_LINE = 4000
WORDS = r"[^\W\d_]{1,20}(?:[ _/-][^\W\d_]{1,20}){0,4}?"
RATING = re.compile(
    rf"(?<![\w/-])(?P<label>{WORDS})(?: ?\((?P<before>[^()\d]{{1,200}})\))?[\s:=._\u2013—-]{{0,40}}"
    rf"(?P<value>{FIGURE})(?: ?\((?P<after>[^()]{{1,200}})\))?"
)
OUTSIDE_BRACKETS = r"(?![^()]{0,200}\))"
HEADINGS = {
    *["attributes", "abilities", "skills", "talents", "knowledges", "virtues", "disciplines", "traits"],
    *["physical", "social", "mental", "stats", "pools", "advantages", "combat", "morality", "other"],
    *["description", "history", "appearance", "image", "hints", "equipment", "weapons", "powers", "notes"],
}
# The figures under these share names with traits, but are not traits.
FOREIGN_HEADINGS = {"background", "backgrounds", "merits", "flaws", "exceptional", "influences", "rituals"}


class Fact(NamedTuple):
    """With no label, text that was not understood."""

    label: str
    text: str


def is_heading(text: str) -> bool:
    words = re.findall(r"\w+", text.casefold())
    return 0 < len(words) <= 3 and (words[-1] in HEADINGS or is_foreign(text))


def is_foreign(heading: str) -> bool:
    return not FOREIGN_HEADINGS.isdisjoint(fold(heading).strip(":").split()[:2])


def facts(line: str, words: Vocabulary, under: Group | None = None) -> list[Fact]:
    """`under` is the group whose heading stands above the line. One in the line holds until the next label."""
    heading, colon, _ = line.partition(":")
    if colon and is_foreign(heading) and not words.group(heading):
        return _labelled(line, words, None) if words.place(heading) else [Fact("", line)]
    found = []
    clauses = re.split(f";{OUTSIDE_BRACKETS}", line)
    foreign = False
    for part in (each.strip(" ,|\t") for clause in clauses for each in _at_labels(clause, words)):
        label, colon, _ = part.partition(":")
        if colon:
            foreign = is_foreign(label) and not words.place(label)
            under = words.group(label) if is_heading(label) or words.group(label) else under
        found += [Fact("", part)] if foreign else _labelled(part, words, under)
    return found


def _at_labels(text: str, words: Vocabulary) -> list[str]:
    """`Clan: Brujah  Generation: 11` is two things, though nothing but space divides them."""
    labels = re.finditer(rf"(?:(?<=\s\s)|(?<=[\t|])|(?<=[,|\d] ))({WORDS}):", text)
    cuts = [found.start() for found in labels if words.place(found[1])]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _labelled(text: str, words: Vocabulary, under: Group | None) -> list[Fact]:
    label, rest = (part.strip() for part in (*re.split(r":|\t|,(?=\S)", text, maxsplit=1), "")[:2])
    place = words.place(words.label_in(under, label))
    pieces = _pieces(rest, words, under)
    understood = any(fact.label for fact in pieces)
    if place and rest and _takes_all(place, rest, understood):
        return [Fact(words.label_in(under, label), rest)]
    is_discipline = place and place.group == "disciplines"
    if ":" not in text or is_discipline or RATING.search(label) or RATING.match(text):
        return _pieces(text, words, under)
    if understood:
        return pieces
    return [Fact("", text)] if rest or not is_heading(label) else []


def _takes_all(place: Place, rest: str, holds_traits: bool) -> bool:
    """Whether all that follows a label is its value. That of `Appearance: tall and pale` is not."""
    if isinstance(place.field, Many | Text | Entry):
        return True
    if holds_traits or isinstance(place.field, Group):
        return False
    wordy = isinstance(place.field, Choice) or place.takes_words or place.group == "disciplines"
    return wordy or not any(map(str.isalpha, rest))


def _pieces(text: str, words: Vocabulary, under: Group | None) -> list[Fact]:
    found: list[Fact] = []
    counts_in_x = bool(re.search(rf"\b{TIMES}\d", text))
    text = re.sub(rf"(?<=[^\W\d]),(?={FIGURE})", " ", text)
    for piece in re.split(f"[,|]{OUTSIDE_BRACKETS}", text):
        labels = {each: words.label_in(under, each["label"]) for each in RATING.finditer(piece)}
        known = [each for each, label in labels.items() if words.place(label)]
        found += [_rating(labels[each], each) for each in known]
        edges = [0, *(edge for each in known for edge in each.span()), len(piece)]
        gaps = (piece[start:end].strip(" .\t/*") for start, end in zip(edges[::2], edges[1::2], strict=True))
        found += [_unrated(gap, words, counts_in_x) for gap in gaps if gap and not is_heading(gap)]
    return found


def _rating(label: str, found: re.Match[str]) -> Fact:
    aside = found["after"] or found["before"]
    value = found["value"].strip("()[]")
    return Fact(label, f"{value} ({aside})" if aside else value)


def _unrated(text: str, words: Vocabulary, counts_in_x: bool) -> Fact:
    """`Basic Celerity`, `Celerity (Alacrity)`, `9th Generation`, `ghoul`, or `Melee` beside `Brawl x2`."""
    first, _, second = " ".join(re.sub(r"[():]", " ", text).split()).partition(" ")
    # Any other kind needs its label, since "Ghost" alone is as likely to be a name.
    if fold(text) in KIND.choices:
        return Fact(KIND.key, text)
    for label, value in ((first, second), (second, first)):
        place = words.place(label)
        if place and isinstance(place.field, Choice) and fold(value) in place.field.choices:
            return Fact(label, value)
    if re.fullmatch(FIGURE, first) and words.place(second):
        return Fact(second, first)
    label, aside = (part.strip(" )") for part in (*re.split("[(:]", text, maxsplit=1), "")[:2])
    place = words.place(label)
    if place and place.group == "disciplines" and aside:
        return Fact(label, aside)
    if place and place.group in RATINGS and counts_in_x and fold(label) == fold(place.field.key):
        return Fact(label, f"1 ({aside})" if aside else "1")
    return Fact("", text)
