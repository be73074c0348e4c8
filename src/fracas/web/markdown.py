"""A fight's or a chronicle's story as Markdown, in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from fracas.chronicle.story import Part
from fracas.play.view_shapes import Line

# Markup anywhere, then the starts of lists, then what some renderers turn into links unasked.
MARKUP = re.compile(r"[\\`*_\[\]<>#|~&!$@]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.", re.IGNORECASE)


def log(title: str, story: Sequence[Line]) -> str:
    return "\n".join([f"# {_inert(title)}\n", *map(_line, story)]) + "\n"


def chronicle(title: str, parts: Iterable[Part]) -> str:
    lines = [f"# {_inert(title)}"]
    for part in parts:
        lines += [f"\n## {_inert(part.title)}\n", f"*{_inert(part.time[:10])}*\n"]
        lines += [_line(each, "###") for each in part.lines]
        lines += [f"\n**{_inert(name)}:** {_inert('; '.join(said))}" for name, said in part.changes.items()]
    return "\n".join(lines) + "\n"


def _line(line: Line, heading: str = "##") -> str:
    text = _inert(line["text"])
    if line["type"] == "turn":
        return f"\n{heading} {text}\n"
    said = f"**{text}**" if line["type"] in ("acted", "ended") else text
    faces = " ".join(f"{die['face']}{'*' * die['marked']}" for die in line.get("dice", []))
    working = _inert(line.get("working", ""))
    return " ".join(filter(None, ["-", said, faces and f"`{faces}`", working and f"({working})"]))


def _inert(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", " ".join(text.splitlines()).strip())
