"""A fight's story as Markdown, in which users' text stays text."""

import re
from collections.abc import Sequence

from fracas.play.view_shapes import Line

# Markup anywhere, then the starts of lists, then what some renderers turn into links unasked.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&!$@]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.", re.IGNORECASE)


def log(title: str, story: Sequence[Line]) -> str:
    return "\n".join([f"# {_inert(title)}\n", *map(_line, story)]) + "\n"


def _line(line: Line) -> str:
    text = _inert(line["text"])
    if line["type"] == "turn":
        return f"\n## {text}\n"
    said = f"**{text}**" if line["type"] in ("acted", "ended") else text
    faces = " ".join(f"{die['face']}{'*' * die['marked']}" for die in line.get("dice", []))
    working = _inert(line.get("working", ""))
    return " ".join(filter(None, ["-", said, faces and f"`{faces}`", working and f"({working})"]))


def _inert(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", " ".join(text.splitlines()).strip())
