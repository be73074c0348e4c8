"""The parts of a forecast as text, for the terminal and for a web page alike."""

import math

from fracas.engine.combatant import Spec
from fracas.forecast.verdict import percent
from fracas.play.wording import Words, counted
from fracas.rules import find_ruleset

MOST_BARS = 12
FATES = {"falls": "Falls", "torpor": "Torpor", "death": "Dies", "flees": "Quits"}


def method(report: Spec) -> str:
    engine = "" if report["compiled"] else ", uncompiled"
    return f"{report['rules']}, {report['fights']:,} fights in {report['seconds']:.1f} s{engine}, seed {report['seed']}"


def fortunes(report: Spec) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. A column of nothing but zeros is left out."""
    words = Words(find_ruleset(report["rules"]))
    people = list(report["combatants"].values())
    columns = {heading: [_share(each[key]) for each in people] for key, heading in FATES.items()}
    columns["Damage"] = [f"{each['damage']:.1f}" for each in people]
    for key in people[0]["costs"]:
        columns[words.term(key)] = [
            f"{each['costs'][key]:.1f}" if each["costs"][key] else "" for each in people
        ]
    for key in people[0]["mishaps"]:
        columns[words.term(key)] = [_share(each["mishaps"][key]) for each in people]
    columns = {"": list(report["combatants"]), "Side": [each["side"] for each in people]} | columns
    shown = {heading: cells for heading, cells in columns.items() if any(cells) or heading == "Falls"}
    return list(shown), [list(row) for row in zip(*shown.values(), strict=True)]


def _share(share: float) -> str:
    return "" if not share else "<1%" if share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def length(report: Spec) -> str:
    turns = report["turns"]
    word = Words(find_ruleset(report["rules"])).term("turn").lower()
    usual = counted(turns["median"], word, f"{word}s")
    return f"It usually takes {usual}, and 8 fights in 10 take {turns['low']} to {turns['high']}."


def lengths(report: Spec) -> dict[str, float]:
    """The spread of lengths in a few bands, the last of which takes the long tail."""
    spread = report["turns"]["spread"]
    first = min(spread)
    width = max(1, math.ceil((report["turns"]["high"] + 2 - first) / MOST_BARS))
    bands = min(MOST_BARS, (max(spread) - first) // width + 1)
    shares = [0.0] * bands
    for turns, share in spread.items():
        shares[min(bands - 1, (turns - first) // width)] += share
    lows = [first + band * width for band in range(bands)]
    labels = [str(low) if width == 1 else f"{low}-{low + width - 1}" for low in lows]
    if max(spread) >= lows[-1] + width:
        labels[-1] = f"{lows[-1]}+"
    return dict(zip(labels, shares, strict=True))


def assumptions(report: Spec) -> list[str]:
    users: dict[str, list[str]] = {}
    for name, each in report["combatants"].items():
        users.setdefault(_tactics(each["tactics"]), []).append(name)
    notes = [
        f"Tactics for {'everyone' if len(users) == 1 else ', '.join(names)}: {tactics}."
        for tactics, names in users.items()
    ]
    if note := find_ruleset(report["rules"]).words.get("assumes"):
        notes.append(note)
    left_out = "; ".join(f"{name}: {', '.join(powers)}" for name, powers in report["powers_left_out"].items())
    if left_out:
        notes.append(f"Powers left out, since they have no rule here: {left_out}.")
    if report["undecided"]:
        notes.append(f"{percent(report['undecided'])} of fights had no winner, or were cut off unfinished.")
    return [*notes, "Ranges are 95% intervals. Damage and costs are averages. To quit is to flee or concede."]


def _tactics(tactics: Spec) -> str:
    fleeing = f"fleeing with {tactics['flee_at']}% of fight left" if tactics["flee_at"] else "never fleeing"
    return f"{tactics['style'].replace('_', ' ')}, spending {tactics['spending']}, {fleeing}"


def pairing(comparison: Spec) -> str:
    fights, seed = comparison["fights"], comparison["seed"]
    return f"{fights:,} paired fights, seed {seed}. Differences are in points, with 95% intervals."


def differences(comparison: Spec) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. Of two sides only the first is shown, since the other mirrors it."""
    original = comparison["original"]
    sides = list(original["wins"])[: 1 if len(original["wins"]) == 2 else None]
    rows = []
    for each in [original | {"change": "As it stands"}, *comparison["changes"]]:
        cells = [
            [percent(each["wins"][side]), _moved(each.get("differences", {}).get(side))] for side in sides
        ]
        rows.append(
            [each["change"], *(cell for pair in cells for cell in pair), f"{each['players_fallen']:.2f}"]
        )
    return [
        "",
        *(heading for side in sides for heading in (f"{side} win", "Difference")),
        "Players down",
    ], rows


def _moved(moved: Spec | None) -> str:
    if moved is None:
        return ""
    low, high = moved["interval"]
    return f"{moved['difference'] * 100:+.1f} ({low * 100:+.1f} to {high * 100:+.1f})"
