"""The parts of a forecast as text, for the terminal and for a web page alike."""

import math

from fracas.engine.shapes import TacticsData
from fracas.forecast.results import ChangedOutcome, Comparison, Difference, Fate, Range, Report
from fracas.forecast.verdict import percent, span
from fracas.play.wording import Words, counted
from fracas.rules import find_ruleset

MOST_BARS = 12
FATES: dict[Fate, str] = {"falls": "Falls", "torpor": "Torpor", "death": "Dies", "flees": "Quits"}


def method(report: Report) -> str:
    engine = "" if report["compiled"] else ", uncompiled"
    fights = f"{report['fights']:,} fight" + "s" * (report["fights"] != 1)
    return f"{report['rules']}, {fights} in {report['seconds']:.1f} s{engine}, seed {report['seed']}"


def chances(report: Report) -> list[tuple[str, float, str]]:
    """Each side with its share and its interval, and then the fights that nobody won, if there are any."""
    rows = [(side, share, span(report["intervals"][side])) for side, share in report["wins"].items()]
    return rows + [("Undecided", report["undecided"], "")] * (report["undecided"] > 0)


def combatant_table(report: Report) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. A column of nothing but zeros is left out."""
    words = Words(find_ruleset(report["rules"]))
    people = list(report["combatants"].values())
    columns = {heading: [_share(each[fate]) for each in people] for fate, heading in FATES.items()}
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


def length(report: Report) -> str:
    turns = report["turns"]
    word = Words(find_ruleset(report["rules"])).term("turn").lower()
    usual = counted(turns["median"], word, f"{word}s")
    if turns["low"] == turns["high"]:
        return f"It usually takes {usual}."
    return f"It usually takes {usual}, and 8 fights in 10 take {turns['low']} to {turns['high']}."


def lengths(report: Report) -> dict[str, float]:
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


def range_rows(found: Range) -> list[tuple[str, float]]:
    return [("The foes plan", found["low"]), ("As usual", found["usual"]), ("They plan", found["high"])]


def range_plans(found: Range) -> list[str]:
    return [f"Best for {each['side']}: {' '.join(each['plan'])}" for each in found["plans"].values()]


def assumptions(report: Report) -> list[str]:
    users: dict[str, list[str]] = {}
    for name, each in report["combatants"].items():
        users.setdefault(_tactics(each["tactics"]), []).append(name)
    *few, most = sorted(users, key=lambda tactics: len(users[tactics]))
    notes = [f"Tactics for {_called(report, users[tactics])}: {tactics}." for tactics in few]
    notes.append(f"Tactics for everyone{' else' * bool(few)}: {most}.")
    if note := find_ruleset(report["rules"]).words.get("assumes"):
        notes.append(note)
    left_out = "; ".join(f"{name}: {', '.join(powers)}" for name, powers in report["powers_left_out"].items())
    if left_out:
        notes.append(f"Left out, since they have no rule here: {left_out}.")
    if report["undecided"]:
        notes.append(f"{percent(report['undecided'])} of fights had no winner, or were cut off unfinished.")
    return [
        *notes,
        "Ranges are 95% intervals. Damage and costs are the average that a fight adds. To quit is to flee or concede.",
    ]


def _called(report: Report, names: list[str]) -> str:
    """A whole side goes by its own name."""
    people = report["combatants"]
    split = {each["side"] for name, each in people.items() if name not in names}
    return ", ".join(dict.fromkeys(n if people[n]["side"] in split else people[n]["side"] for n in names))


def _tactics(tactics: TacticsData) -> str:
    fleeing = f"fleeing with {tactics['flee_at']}% of fight left" if tactics["flee_at"] else "never fleeing"
    plan = {
        "going for": " then ".join(tactics.get("targets", [])),
        "opening with": tactics.get("opening"),
        "keeping to": tactics.get("attack"),
        "never using": " or ".join(tactics.get("avoid", [])),
    }
    parts = [tactics["style"].replace("_", " "), f"spending {tactics['spending']}", fleeing]
    return ", ".join(parts + [f"{phrase} {what}" for phrase, what in plan.items() if what])


def pairing(comparison: Comparison) -> str:
    fights, seed = comparison["fights"], comparison["seed"]
    return f"{fights:,} paired fights, seed {seed}. Differences are in points, with 95% intervals."


def differences(comparison: Comparison) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. Of two sides only the first is shown, since the other mirrors it."""
    original = comparison["original"]
    sides = list(original["wins"])[: 1 if len(original["wins"]) == 2 else None]
    outcomes: list[ChangedOutcome] = [
        {**original, "change": "As it stands", "differences": {}},
        *comparison["changes"],
    ]
    columns = [("", [each["change"] for each in outcomes])]
    for side in sides:
        columns.append((f"{side} win", [percent(each["wins"][side]) for each in outcomes]))
        columns.append(("Difference", [_moved(each["differences"].get(side)) for each in outcomes]))
    if any(each["undecided"] >= 0.005 for each in outcomes):
        columns.append(("Undecided", [percent(each["undecided"]) for each in outcomes]))
    columns.append(("Players down", [f"{each['players_fallen']:.2f}" for each in outcomes]))
    headings, cells = zip(*columns, strict=True)
    return list(headings), [list(row) for row in zip(*cells, strict=True)]


def _moved(moved: Difference | None) -> str:
    if moved is None:
        return ""
    low, high = moved["interval"]
    return f"{moved['difference'] * 100:+.1f} ({low * 100:+.1f} to {high * 100:+.1f})"
