"""A rating as people write one: `3`, `•••`, `●●●○○`, `x3`, `[3]`, `3/5`, `9th`."""

import re

FILLED = "•●⬤◉■★⚫*"
EMPTY = "○◯◦□☆⚪"
MARKS = re.escape(FILLED + EMPTY)
TIMES = r"[x\u00d7] ?"
FIGURE = (
    rf"(?:(?:{TIMES})?\d+(?:st|nd|rd|th| ?/ ?\d+)?(?!\w|[.,]\d)|[(\[](?:{TIMES})?\d+[)\]]"
    rf"|[{MARKS}](?:[ \ufe0f]?[{MARKS}]){{0,20}}\ufe0f?)"
)


def is_figure(text: str) -> bool:
    return bool(re.fullmatch(FIGURE, text))


def number(text: str) -> str:
    """In plain digits if it is a figure, and otherwise as it was. `3/5` is left to the caller."""
    if re.fullmatch(r"\d(\.\d+)?[eE]\+?0*\d", text):
        return f"{float(text):g}"
    if "/" in text or not is_figure(text):
        return text
    digits = re.search(r"\d+", text)
    return digits[0] if digits else str(sum(mark in FILLED for mark in text))


def parted(text: str) -> tuple[str, str]:
    """`Lure of Flames 2` as a name and a figure. The figure is empty if there is none."""
    found = re.fullmatch(rf"(.+?):? ({FIGURE})", text[:200])
    return (found[1], found[2]) if found else (text, "")


def repeated(word: str) -> list[str]:
    """`Brawny x2` is Brawny twice."""
    found = re.fullmatch(rf"(?i)(.+?) ?\(?(?:(?<=[ (]){TIMES}|\u00d7)(\d\d?)\)?", word[:200])
    return [found[1].strip()] * int(found[2]) if found else [word]
