"""Characters pasted as text: where each begins, and what it is called."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fracas.engine.common_fields import KIND
from fracas.engine.drafts import Draft
from fracas.engine.fields import Group
from fracas.files import stat_lines
from fracas.files.line_breaks import unwrapped
from fracas.files.stat_lines import Fact, is_foreign, is_heading
from fracas.files.vocabulary import KINDS, Vocabulary

LONGEST_NAME = 8
WORD_AFTER_NAME = re.compile(r"(.+?)(?: [-\u2013—] |, | \()(\w+)(\)?)")


@dataclass
class Line:
    """A `title` may be somebody's name. A line `opens` a paragraph."""

    facts: list[Fact]
    title: str
    opens: bool

    @property
    def understood(self) -> bool:
        return any(fact.label for fact in self.facts)


def read(text: str, words: Vocabulary) -> list[Draft]:
    drafts: list[Draft] = []
    waiting: list[Line] = []
    for line in _lines(text, words):
        waiting.append(line)
        if line.understood:
            named = _name_line(waiting)
            if not drafts:
                drafts.append(Draft())
            elif _is_another(drafts[-1], line, named, words):
                start = next(at for at, each in enumerate(waiting) if each is (named or line) or each.opens)
                _put(drafts[-1], waiting[:start], None, words)
                del waiting[:start]
                drafts.append(Draft())
            _put(drafts[-1], waiting, None if "name" in _keys(line, words) else named, words)
            waiting = []
    if drafts:
        _put(drafts[-1], waiting, None, words)
    return [draft for draft in drafts if set(draft.entry) - {"name"}]


def take_details(draft: Draft, words: Vocabulary) -> None:
    """Take any details from among what `read` did not understand."""
    words = words.with_details
    texts, draft.not_understood = draft.not_understood, []
    for text in texts:
        facts = stat_lines.facts(text, words)
        places = [place for fact in facts if (place := words.place(fact.label))]
        for fact in facts if places and all(place.is_detail for place in places) else [Fact("", text)]:
            words.put(draft, *fact)


def _name_line(waiting: list[Line]) -> Line | None:
    titled = [line for line in waiting if line.title]
    return next((line for line in reversed(titled) if line.opens), titled[0] if titled else None)


def _is_another(last: Draft, line: Line, named: Line | None, words: Vocabulary) -> bool:
    """A character begins at `Name:`, at a title that opens a paragraph, or where an Attribute comes again."""
    if "name" in _keys(line, words):
        return "name" in last.entry or line.opens
    places = [place for fact in line.facts if (place := words.place(fact.label)) and place.is_attribute]
    again = any(place.field.key in last.entry.get(str(place.group), {}) for place in places)
    has_figures = bool(set(last.entry) - {"name"})
    return bool(named and has_figures and (named.opens or named is line)) or (
        again and bool(named or line.opens)
    )


def _keys(line: Line, words: Vocabulary) -> set[str]:
    return {place.field.key for fact in line.facts if (place := words.place(fact.label))}


def _put(draft: Draft, lines: list[Line], named: Line | None, words: Vocabulary) -> None:
    for line in lines:
        if line is named and not set(draft.entry) & {"name", "traits"}:
            found = _with_kind(line.title, words)
            facts = [Fact("name", found[1]), Fact("kind", found[2])] if found else [Fact("name", line.title)]
        else:
            facts = [Fact("", line.title)] if line.title else []
        for fact in facts + line.facts:
            words.put(draft, *fact)


def _with_kind(title: str, words: Vocabulary) -> re.Match[str] | None:
    """A name and a kind. A rarer kind needs brackets, since "Mara, Ghost" may be all a name."""
    found = WORD_AFTER_NAME.fullmatch(title)
    if not found:
        return None
    kind = KINDS.get(found[2].lower(), found[2].lower())
    return found if kind in KIND.choices or (found[3] and kind in words.ruleset.other_kinds) else None


def _lines(text: str, words: Vocabulary) -> Iterator[Line]:
    """A heading on a line of its own holds until the next heading or an empty line."""
    opens, heading = True, ""
    for line in unwrapped(text, words):
        if not line.strip("=_- "):
            opens, heading = True, ""
            continue
        label, colon, rest = line.partition(":")
        if is_heading(label) or words.group(label):
            heading = "" if rest else label
        under = words.group(heading)
        if heading == label and words.with_details.place(label):
            yield Line([], "", opens)
        elif is_foreign(heading) and not under and not colon:
            yield Line([Fact("", line if heading == label else f"{heading}: {line}")], "", opens)
        else:
            yield _line(line, opens, words, under)
        opens = False


def _line(text: str, opens: bool, words: Vocabulary, under: Group | None) -> Line:
    label, _, rest = (part.strip() for part in text.partition(":"))
    # With no rating after it, "Mel" is a name and not short for Melee.
    is_label = words.place(label) and (rest or words.is_name(label) or not label.isalpha())
    could_name = not is_heading(label) and not is_label and len(label.split()) <= LONGEST_NAME
    facts = stat_lines.facts(text, words, under)
    if could_name and not rest and (_with_kind(label, words) or not any(f.label for f in facts)):
        is_prose = label.endswith(".") and len(label.split()) > 3
        return Line(facts, "", opens) if is_prose else Line([], label, opens)
    has_attribute = any((place := words.place(fact.label)) and place.is_attribute for fact in facts)
    if could_name and rest and has_attribute and not stat_lines.RATING.match(text):
        return Line(facts, label, opens)
    if has_attribute and not facts[0].label and re.match(rf"{re.escape(facts[0].text)}[,;]", text):
        return Line(facts[1:], facts[0].text, opens)
    return Line(facts, "", opens)
