"""Characters pasted as text: "Strength 3, Dex 4; Brawl 2 (Grappling); Potence ••"."""

import re

from fracas.engine.drafts import Draft
from fracas.engine.errors import FracasError
from fracas.engine.fields import Choice, Group, Many, Text
from fracas.files.vocabulary import EMPTY, FILLED, Vocabulary

LONGEST_LINE = 4000
MARKS = re.escape(FILLED + EMPTY)
LABEL = r"[^\W\d_](?:[^\W\d]|[ '\u2019.-]){0,40}?"
RATING = re.compile(
    rf"(?<!\w)(?P<label>{LABEL})(?:\s*\((?P<before>[^()]{{1,200}})\))?[\s:=]*"
    rf"(?P<value>\d+(?:st|nd|rd|th)?(?![\w]|[.,]\d)|[{MARKS}](?: ?[{MARKS}])*)(?:\s*\((?P<after>[^()]{{1,200}})\))?"
)
PIECES = re.compile(r"[,;|](?![^()]{0,200}\))")


def read(text: str, words: Vocabulary) -> list[Draft]:
    """A character begins at `Name:`, or at a line of nothing known that opens a block."""
    drafts: list[Draft] = []
    opens_block = True
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > LONGEST_LINE:
            raise FracasError(f"line {number} is longer than the limit of {LONGEST_LINE} characters.")
        line = re.sub(r"\*\*(?=\w)|(?<=[\w:])\*\*(?=[:\s]|$)(?<!\*\*\*)", "", raw).strip().lstrip("#>-•* \t")
        if not line.strip("=_-"):
            opens_block = True
            continue
        if not drafts or (drafts[-1].entry and _begins_another(line, opens_block, words, drafts[-1])):
            drafts.append(Draft())
        read_line(drafts[-1], line, words, may_name=opens_block)
        opens_block = False
    return [draft for draft in drafts if set(draft.entry) - {"name"}]


def _begins_another(line: str, opens_block: bool, words: Vocabulary, last: Draft) -> bool:
    probe = Draft()
    read_line(probe, line, words, may_name=opens_block)
    return (
        "name" in probe.entry and ("name" in last.entry or opens_block) and bool(set(last.entry) - {"name"})
    )


def read_line(draft: Draft, line: str, words: Vocabulary, may_name: bool = False) -> None:
    for part in re.split(r";(?![^()]{0,200}\))", line):
        label, colon, rest = (each.strip() for each in part.partition(":"))
        named = may_name and "name" not in draft.entry and not _is_heading(label)
        may_name = False
        if colon and rest and _takes_all(words, label, rest):
            words.put(draft, label, rest)
        elif named and not _rated(words, label) and not words.place(label):
            draft.entry["name"] = label
            _read_pieces(draft, rest, words)
        else:
            is_heading = colon and (_rated(words, rest) or not rest) and not RATING.search(label)
            _read_pieces(draft, rest if is_heading and not RATING.match(part.strip()) else part, words)


def _is_heading(label: str) -> bool:
    headings = "attributes abilities skills talents knowledges virtues physical social mental stats traits disciplines"
    return label.casefold() in headings.split()


def _rated(words: Vocabulary, text: str) -> bool:
    return any(words.place(found["label"]) for found in RATING.finditer(text))


def _takes_all(words: Vocabulary, label: str, rest: str) -> bool:
    """Whether all that follows the colon is this label's value."""
    place = words.place(label)
    if place is None:
        return False
    field = place[1]
    if isinstance(field, Many | Text):
        return True
    return not _rated(words, rest) and type(field) is not Group


def _read_pieces(draft: Draft, text: str, words: Vocabulary) -> None:
    for piece in PIECES.split(text):
        left = RATING.sub(lambda found: "" if _put(draft, found, words) else found[0], piece).strip(" .\t/")
        if left and not _put_word(draft, left, words) and not _is_heading(left.rstrip(":")):
            draft.not_understood.append(left)


def _put(draft: Draft, found: re.Match[str], words: Vocabulary) -> bool:
    aside = found["after"] or found["before"]
    return words.put(draft, found["label"], f"{found['value']} ({aside})" if aside else found["value"])


def _put_word(draft: Draft, text: str, words: Vocabulary) -> bool:
    """`Celerity basic`, `Basic Celerity`, `Celerity (basic)`, `Kind: ghoul` or just `ghoul`."""
    first, _, second = " ".join(re.sub(r"[():]", " ", text).split()).partition(" ")
    for label, value in ((first, second), (second, first), ("kind", text)):
        field = (words.place(label) or (None, None))[1]
        if isinstance(field, Choice) and value.casefold() in field.choices:
            return words.put(draft, label, value)
    return False
