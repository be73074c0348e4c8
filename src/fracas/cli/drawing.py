"""Dice, stories, trackers and bars for a terminal. Markup is off, so users' text stays text."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fracas.engine.combatant import Spec
from fracas.forecast.verdict import percent

BAR = 30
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


def bars(rows: Iterable[tuple[object, float, str]], scale: float = 1.0) -> Table:
    table = grid("", "", "", "", left=4)
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    for label, share, note in rows:
        bar = Text(block * round(BAR * share / scale), "red")
        table.add_row(str(label), bar, percent(share).rjust(6), Text(note, "dim"))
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


def dice(faces: list[Spec]) -> Text:
    """Successes are in brackets, and special dice are starred."""
    shown = []
    for die in faces:
        face = f"{die['face']}{'*' * die['marked']}"
        style = ("bold " if die["good"] else "dim ") + ("red" if die["marked"] else "")
        shown.append(Text(f"[{face}]" if die["good"] else face, style.strip()))
    return Text(" ").join(shown)


def tell(out: Console, lines: Iterable[Spec]) -> None:
    for line in lines:
        if line["type"] == "turn":
            out.print()
            out.rule(Text(line["text"], "bold"), align="left", style="dim")
            continue
        indent = "" if line["type"] in ("acted", "ended") else "  "
        text = Text(indent + line["text"], STYLES.get(line["type"], ""))
        if line.get("dice"):
            text = Text.assemble(text, "  ", dice(line["dice"]))
        out.print(text)
        if line.get("working"):
            out.print(Text(f"      {line['working']}", "dim"))


def board(view: Spec) -> Table:
    table = grid("", "", "", left=3)
    for who in view["combatants"]:
        name = Text(who["name"], "dim strike" if who["out"] else "bold")
        notes = [
            who["fate"],
            who["place"],
            *who["conditions"],
            *(f"{e['name']} {e['dice']:+}" for e in who["effects"]),
        ]
        notes += ["Autopilot"] * (who["pilot"] == "auto") + ["Hidden"] * who["hidden"]
        state = Text("  ").join(_tracker(each) for each in who["trackers"])
        if any(notes):
            state.append("\n" + ", ".join(filter(None, notes)), "yellow")
        table.add_row(name, Text(who["side"], "dim"), state)
    return table


def _tracker(tracker: Spec) -> Text:
    boxes = Text.assemble(*(BOXES.get(mark, ("X", "red")) for mark in tracker["boxes"]))
    parts = [Text(tracker["name"], "dim"), boxes, Text(tracker["note"])]
    return Text("\xa0").join(part for part in parts if part)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    from rich.progress import Progress

    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
