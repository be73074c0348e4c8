"""A stat block's lines as they were before Markdown dressed them or a narrow column of print broke them."""

import re

from fracas.engine.errors import FracasError
from fracas.files.figures import FIGURE
from fracas.files.stat_lines import LONGEST_LINE
from fracas.files.vocabulary import Vocabulary

LONGEST_NAME = 60
LEADING_FIGURE = re.compile(rf"{FIGURE}(?:[,;]|\.?$| \()")


def unwrapped(text: str, words: Vocabulary) -> list[str]:
    lines = [""]
    for number, raw in enumerate(text.replace("\xa0", " ").replace("\xad\n", "-\n").split("\n"), 1):
        if len(raw) > LONGEST_LINE:
            raise FracasError(f"line {number} is longer than the limit of {LONGEST_LINE} characters.")
        plain = re.sub(r"(\*\*?|__)(?=\w)([^*]{1,200}?)(?<=\S)\1", r"\2", raw.replace("\xad", "")).strip()
        line, last = plain.lstrip("#>-•* \t"), lines[-1]
        if not last or not plain or len(last) >= LONGEST_LINE:
            lines.append(line)
        elif _is_its_figure(last, plain, words):
            lines[-1] += f" {plain}"
        elif last.endswith("-") and last[-2:-1].isalpha() and plain[0].isalpha():
            lines[-1] = last[:-1] + line if line[0].islower() else last + line
        elif line and _runs_on(last, line, words):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _is_its_figure(last: str, line: str, words: Vocabulary) -> bool:
    """Whether the line begins with the rating of a trait that ends the one before."""
    if not LEADING_FIGURE.match(line) or line.startswith("*"):
        return False
    label = _last_piece(re.sub(r"(:| ?\([^()]*\))$", "", last[-200:]))
    return bool(words.with_details.place(label)) or (last[-1].isalpha() and line[0].isdecimal())


def _runs_on(last: str, line: str, words: Vocabulary) -> bool:
    listing = "," in last.strip(",") or ":" in last
    if last.count("(") > last.count(")") or (listing and last[-1] in ",;" and ":" not in line):
        return True
    if line.startswith("("):
        return listing or bool(words.place(last))
    first = re.split(rf"[,;:().]|{FIGURE}", line[:LONGEST_NAME])[0]
    return last[-1].isalpha() and bool(first) and words.is_name(f"{_last_piece(last)} {first}".strip())


def _last_piece(line: str) -> str:
    return re.split(r"[,;:(]|\d ", line[-LONGEST_NAME:])[-1].strip()
