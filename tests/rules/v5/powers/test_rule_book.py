"""Each power against its line of `rule_book.txt`. Scripted dice cannot tell two traits of equal dots apart."""

from pathlib import Path

import pytest

from fracas.rules import find_ruleset

BOOK = find_ruleset("v5").power_book([])
WITHOUT_FIGURES = {"none": "nothing", "by_hand": "by hand"}


def read_rows():
    for line in Path(__file__).with_name("rule_book.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            discipline = line.strip("[]")
        elif line and not line.startswith("#"):
            names, *figures = line.split(" | ")
            yield from ((name, [discipline, *figures]) for name in names.split(", "))


ROWS = dict(read_rows())


def title(key):
    return key.removeprefix("thin_blood_").replace("_", " ").title()


def level(entry):
    amalgam = [f"{title(key)} {dots}" for key, dots in entry.get("amalgam", {}).items()]
    needs = [f"needs {BOOK.entry(key)['name']}" for key in entry.get("needs", [])]
    return ", ".join([str(entry["level"]), *amalgam, *needs])


def cost(entry):
    paid = entry.get("cost", {})
    return str(paid.get("rouse", 0)) + " and a Stain" * paid.get("stains", 0)


def action(entry):
    return (
        "turn" if entry.get("whole_turn") else {"action": "yes", "attack": "attack"}.get(entry["use"], "no")
    )


def roll(entry):
    rolled = entry.get("roll", {})
    own, theirs = (" + ".join(map(title, rolled.get(side, []))) for side in ("pool", "against"))
    theirs += f" or {title(rolled['instead'])}" if "instead" in rolled else ""
    difficulty = rolled.get("difficulty", "")
    sides = [own, theirs if own or not theirs else f"their {theirs}"]
    sides.append("a rating" if isinstance(difficulty, dict) else str(difficulty))
    return " vs ".join(filter(None, sides)) or "none"


@pytest.mark.parametrize("name", ROWS)
def test_a_power_has_the_level_cost_action_roll_and_standing_of_its_row(name):
    entry = BOOK.find(name).spec
    if entry["use"] in WITHOUT_FIGURES:
        figures = [WITHOUT_FIGURES[entry["use"]]]
    else:
        figures = [cost(entry), action(entry), roll(entry), entry["standing"]]
    assert [title(entry["discipline"]), level(entry), *figures] == ROWS[name]


def test_every_power_of_a_discipline_has_a_row():
    """Rituals are in `test_rituals`, and Match Speed is part of Unerring Aim and Lightning Strike."""
    learned = {each.key for each in BOOK.listed() if each.level and each.spec["use"] != "prepared"}
    assert learned - {BOOK.find(name).key for name in ROWS} == {"match_speed"}
