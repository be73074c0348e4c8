"""Dice, stories, trackers and bars for a terminal. Markup is off, so users' text stays text."""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fracas.forecast.verdict import percent
from fracas.play.view_shapes import CombatantView, DieView, EffectView, Line, TrackerView, View

if TYPE_CHECKING:
    from fracas.play.lookup import Article

BAR = 30
LONGEST_NAME = 26
BOXES = {
    "": ("·", "dim"),
    "dot": ("●", "red"),
    "superficial": ("/", "yellow"),
    "bashing": ("/", "yellow"),
    "lethal": ("X", "red"),
    "aggravated": ("*", "bold red"),
}
STYLES = {"hurt": "red", "acted": "bold", "ended": "bold green"}


def console(stderr: bool = False) -> Console:
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def print_json(result: Mapping[str, Any]) -> None:
    print(json.dumps(result))


def grid(*headings: str, left: int = 1) -> Table:
    """A table whose columns after the first `left` hold figures."""
    table = Table(box=None, show_header=any(headings), header_style="dim", pad_edge=False)
    for at, heading in enumerate(headings):
        table.add_column(heading, justify="left" if at < left else "right", overflow="fold")
    return table


def paragraphs(out: Console, entries: Mapping[str, str], style: str = "") -> None:
    """Each name, and its text run on after it, with the later lines set in."""
    for name, text in entries.items():
        first, *rest = wrap(f"{name}: {text}", max(20, out.width - 4), break_on_hyphens=False)
        lines = Text("\n    ".join([f"  {first}", *rest]), style)
        lines.stylize("not dim cyan", 2, 2 + len(name))
        out.print(lines)


def article(out: Console, entry: "Article") -> None:
    also = f" (also {', '.join(entry['also'])})" if entry["also"] else ""
    out.print(Text.assemble((entry["name"], "bold"), (also, "dim")))
    out.print(Padding(entry["text"], (0, 0, 0, 2), expand=False))
    paragraphs(out, {f"{entry['name']} ({name})": text for name, text in entry["ways"].items()})
    paragraphs(out, entry["named"])
    out.print()


def figures(out: Console, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Names and their figures, in as many tables as it takes to break neither across lines."""
    names, *columns = [
        min(LONGEST_NAME, max(map(cell_len, [*heading.split(), *(row[at] for row in rows)])))
        for at, heading in enumerate(headings)
    ]
    gap = 2 if names + sum(columns) + 2 * len(columns) <= out.width else 1
    if names + sum(columns) + gap * len(columns) > out.width and len(columns) > 1:
        half = 1 + len(columns) // 2
        figures(out, headings[:half], [row[:half] for row in rows])
        return figures(out, [headings[0], *headings[half:]], [[row[0], *row[half:]] for row in rows])
    table = Table(box=None, header_style="dim", padding=0)
    table.add_column(headings[0], width=names, overflow="fold")
    for heading, width in zip(headings[1:], columns, strict=True):
        table.add_column(heading, justify="right", width=width + gap, overflow="fold")
    for row in rows:
        table.add_row(*row)
    return out.print("", table, sep="")


def bars(rows: Iterable[tuple[object, float, str]], scale: float = 1.0) -> Table:
    cells = [(str(label), share, note) for label, share, note in rows]
    taken = min(LONGEST_NAME, max(cell_len(each[0]) for each in cells)) + max(len(each[2]) for each in cells)
    width = max(5, min(BAR, shutil.get_terminal_size().columns - taken - 13))
    table = grid("", "", "", "", left=4)
    table.columns[0].max_width = LONGEST_NAME
    for label, share, note in cells:
        bar = Text("█" * round(width * share / scale), "red")
        table.add_row(label, bar, percent(share).rjust(6), Text(note, "dim"))
    return table


def distribution(odds: Mapping[int, float]) -> Table:
    """A bar for each value, without a long tail that is too faint to see."""
    shown = [value for value, chance in odds.items() if chance >= 0.0005]
    rows = [
        (
            value,
            chance,
            f"{percent(min(1.0, sum(p for v, p in odds.items() if v >= value)))} for {value} or more",
        )
        for value, chance in odds.items()
        if shown and shown[0] <= value <= shown[-1]
    ]
    return bars(
        [(value, chance, note if value > min(odds) else "") for value, chance, note in rows],
        max(odds.values()),
    )


def dice(faces: list[DieView]) -> Text:
    """Successes are in brackets, and special dice are starred."""
    shown = []
    for die in faces:
        face = f"{die['face']}{'*' * die['marked']}"
        style = ("bold " if die["good"] else "dim ") + ("red" if die["marked"] else "")
        shown.append(Text(f"[{face}]" if die["good"] else face, style.strip()))
    return Text(" ").join(shown)


def tell(out: Console, lines: Iterable[Line]) -> None:
    for line in lines:
        if line["type"] == "turn":
            out.print()
            out.rule(Text(line["text"], "bold"), align="left", style="dim")
            continue
        indent = 0 if line["type"] in ("acted", "ended") else 2
        text = Text(line["text"], STYLES.get(line["type"], ""))
        if line.get("dice"):
            text = Text.assemble(text, "  ", dice(line["dice"]))
        out.print(Padding(text, (0, 0, 0, indent), expand=False))
        if line.get("working"):
            out.print(Padding(Text(line["working"], "dim"), (0, 0, 0, 6), expand=False))


def board(out: Console, view: View) -> None:
    """Everyone's trackers, under the name of their side."""
    names = min(LONGEST_NAME, max(cell_len(who["name"]) for who in view["combatants"]))
    out.print()
    for side in dict.fromkeys(who["side"] for who in view["combatants"]):
        table = grid("", "", left=2)
        table.columns[0].width = names
        for who in view["combatants"]:
            if who["side"] == side:
                name = Text(who["name"], "dim strike" if who["out"] else "bold")
                table.add_row(name, _state(who, out.width - names - 4))
        out.print(Text(side, "dim"), Padding(table, (0, 0, 0, 1), expand=False), sep="\n")


def _state(who: CombatantView, width: int) -> Text:
    """Lines break between trackers, never inside one."""
    notes = [who["fate"], who["place"], *who["conditions"], *map(_effect, who["effects"])]
    notes += [f"Always {answer}" for answer in who["standing_answers"].values()]
    notes += [
        "Autopilot" * (who["pilot"] == "auto"),
        "Real dice" * who["real_dice"],
        "Hidden" * who["hidden"],
    ]
    lines: list[Text] = []
    for part in filter(
        None, [*map(_tracker, who["trackers"]), Text(", ".join(filter(None, notes)), "yellow")]
    ):
        if lines and lines[-1].cell_len + 2 + part.cell_len <= width:
            lines[-1].append("  ").append(part)
        else:
            lines.append(part)
    return Text("\n").join(lines)


def _effect(effect: EffectView) -> str:
    dice = f" {effect['dice']:+}" if effect["dice"] else ""
    return effect["name"] + dice + f" on {effect['on']}" * bool(effect["on"])


def _tracker(tracker: TrackerView) -> Text:
    boxes = Text.assemble(*(BOXES.get(mark, ("X", "red")) for mark in tracker["boxes"]))
    parts = [Text(tracker["name"], "dim"), boxes, Text(tracker["note"])]
    return Text(" ").join(part for part in parts if part)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.progress import Progress

    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
