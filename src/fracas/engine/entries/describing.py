"""A power in words, built from its entry so that the two cannot differ."""

from collections.abc import Callable
from typing import Any

from fracas.engine.entries import power
from fracas.engine.entries.fields import STANDINGS, TRIGGERS
from fracas.engine.entries.rules import PowerRules
from fracas.engine.shapes import PowerData

USES = {
    "always": "Always on",
    "free": "Takes no action",
    "attack": "With one attack",
    "action": "Takes the action",
    "reaction": "A reaction",
    "condition": "A condition",
}
LASTS = {"action": "through the next action", "turn": "for the turn", "scene": "for the scene"}
UNTIL = {"attacking": "they attack", power.HURT: "someone hurts them"}
CHANGES = {
    "dice": "dice",
    "successes": "successes",
    "difficulty": "difficulty",
    "attackers_dice": "dice for attackers",
    "attackers_difficulty": "difficulty for attackers",
    "damage": "damage",
    "damage_taken": "damage taken",
    "order": "initiative",
    "health": "health",
}
BRANCHES = {"outcomes": "", "win": "On a win: ", "critical": "On a critical, also: ", "loss": "On a loss: "}


class Describer:
    """`term` gives the name of a trait, a condition or the like from its key."""

    def __init__(self, rules: PowerRules, term: Callable[[str], str]) -> None:
        self.rules = rules
        self.term = term
        self._margin = self._usual_subject = ""

    def describe(self, entry: PowerData) -> str:
        condition = entry["use"] == "condition"
        self._margin = "its amount" if condition else "the margin"
        self._usual_subject = "the target" if power.has_other(entry) else "them" if condition else "the user"
        sentences = [
            self._header(entry),
            self._use(entry),
            self._roll(entry.get("roll")),
            *(
                lead + "; ".join(map(self._outcome, entry[key]))
                for key, lead in BRANCHES.items()
                if entry.get(key)
            ),
            self._lasting(entry),
            entry.get("note", "").removesuffix("."),
            STANDINGS.get(entry.get("standing", ""), ""),
        ]
        return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)

    def _header(self, entry: PowerData) -> str:
        level = entry.get("level", "")
        level = self.rules.levels[level - 1] if level and self.rules.levels else level
        costs = [
            f"{amount} {self.rules.costs[coin][amount > 1]}" for coin, amount in entry.get("cost", {}).items()
        ]
        times = entry.get("uses")
        uses = "" if not times else "once a scene" if times == 1 else f"{times} times a scene"
        return _joined(f"{self.term(entry.get('discipline', ''))} {level}".strip(), " and ".join(costs), uses)

    def _use(self, entry: PowerData) -> str:
        targets = power.targets_of(entry)
        whom = {"self": "", "ally": "on a friend or oneself", 1: "on one target"}.get(
            targets, f"on up to {targets} targets"
        )
        return _joined(
            USES[entry["use"]],
            {**TRIGGERS, **self.rules.triggers}.get(entry.get("trigger", ""), ""),
            whom + " by touch" * (entry.get("range") == "touch"),
        ) + _tests(entry)

    def _roll(self, roll: PowerData | None) -> str:
        if roll is None:
            return ""
        pool, against, at = (
            " + ".join(self.term(str(each)) for each in roll.get(key, []))
            for key in ("pool", "against", "at")
        )
        difficulty = f" at difficulty {roll['difficulty']}" if "difficulty" in roll else ""
        difficulty += f" at a difficulty of the target's {at}" * bool(at)
        return f"rolls {pool}{f' against {against}' * bool(against)}{difficulty}"

    def _lasting(self, entry: PowerData) -> str:
        parts = [self._modifier(each) + _tests(each) for each in entry.get("modifiers", [])]
        if weapon := entry.get("weapon"):
            figures = [
                key.replace("_", " ") if value is True else f"{key} {value}"
                for key, value in weapon.items()
                if key in ("damage", "bonus", "harm", "piercing") and value
            ]
            parts.append(f"gives {weapon['name']}" + f" ({', '.join(figures)})" * bool(figures))
        parts += [f"in place of {self.term(key)}" for key in entry.get("replaces", [])]
        lasts = power.lasts_of(entry)
        if lasts == "instant":
            return "; ".join(parts)
        time = LASTS.get(str(lasts)) or self._turns(lasts)
        until = " or ".join(UNTIL[each] for each in entry.get("until", []))
        whose = "" if power.targets_of(entry) == "self" else " on the target"
        lead = f"lasts{whose} {time}" + f", or until {until}" * bool(until)
        return f"{lead}: {'; '.join(parts)}" if parts else lead

    def _modifier(self, modifier: PowerData) -> str:
        key = next(iter(modifier))
        value = modifier[key]
        if key in CHANGES:
            what = CHANGES[key].replace("dice", self.rules.dice_words[value not in (1, -1)])
            said = self._change(value, what.replace("successes", "success") if value in (1, -1) else what)
        elif key == "trait":
            said = self._change(modifier["by"], ", ".join(map(self.term, value)))
        elif key in ("pierces", "softens"):
            what = (
                "of armour is ignored" if key == "pierces" else "of aggravated damage becomes the lesser kind"
            )
            said = f"{self._amount(value)} {what}"
        elif key in ("harm", "immune"):
            said = "damage is ignored" if key == "immune" else f"damage is {_plain(value)}"
        else:
            said = "they " + " and ".join(self.rules.flags(key)[name].phrase for name in value)
        return _joined(
            said + f" with {' or '.join(map(self.term, modifier.get('using', [])))}" * ("using" in modifier),
            *(
                text.format(self._amount(modifier[detail]))
                for detail, text in (
                    ("up_to", "up to {}"),
                    ("least", "leaving at least {}"),
                    ("stock", "{} in all"),
                )
                if detail in modifier
            ),
            "once a turn" * modifier.get("once_a_turn", False),
            "on a test" * modifier.get("needs_test", False),
        )

    def _outcome(self, outcome: PowerData) -> str:
        key = next(iter(outcome))
        value, harm = outcome[key], _plain(outcome.get("harm", ""))
        subject = "the user" if outcome.get("to") == "self" else self._usual_subject
        phrases: dict[str, Callable[[], str]] = {
            "damage": lambda: f"{harm or _plain(self.rules.harms[0])} damage of {self._amount(value)}",
            "heal": lambda: f"heals {subject} of {self._amount(value)} {harm}".strip(),
            "condition": lambda: self.term(value),
            "ends": lambda: f"ends {self.term(value)}",
            "move": lambda: self._change(value, f"{self.rules.distance} away"),
            "fate": lambda: f"out of the fight ({_plain(value)})",
            "frenzy": lambda: f"a test against the Beast ({_plain(value)})",
            "summon": lambda: f"summons one {value}",
            "ask": lambda: f"the Storyteller is asked \u201c{value}\u201d",
            "handler": lambda: self.rules.handlers[value],
        }
        said = phrases[key]() if key in phrases else f"{self._change(value, self.term(key))} for {subject}"
        on_user = subject == "the user" and key in ("damage", "condition", "ends", "move", "fate", "frenzy")
        return _joined(
            said + " (on the user)" * on_user,
            f"at {self._amount(outcome['amount'])}" if "amount" in outcome else "",
            self._turns(outcome["turns"]) if "turns" in outcome else "",
            f"past {' and '.join(map(self.term, outcome['ignores'])).lower()}"
            if outcome.get("ignores")
            else "",
        ) + _tests(outcome)

    def _turns(self, amount: Any) -> str:
        if isinstance(amount, int):
            return "for 1 turn" if amount == 1 else f"for {amount} turns"
        return f"for as many turns as {self._amount(amount)}"

    def _change(self, amount: Any, what: str) -> str:
        if isinstance(amount, int):
            return f"{amount:+} {what}"
        if isinstance(amount, dict) and amount.get("times", 1) < 0:
            size = amount | {"times": -amount["times"], "plus": -amount.get("plus", 0)}
            return f"{what} down by {self._amount(size)}"
        return f"{what} up by {self._amount(amount)}"

    def _amount(self, amount: Any) -> str:
        if not isinstance(amount, dict):
            return self._margin if amount == power.MARGIN else self.term(str(amount))
        said = self._amount(amount["of"])
        said = f"half {said} (rounded {amount['halved']})" if "halved" in amount else said
        said = f"{amount['times']} x {said}" if amount.get("times", 1) != 1 else said
        said = f"({said} {amount['plus']:+})" if amount.get("plus") else said
        return f"{said} (at most {amount['most']})" if "most" in amount else said


def _plain(key: str) -> str:
    return key.replace("_", " ")


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _tests(holder: PowerData) -> str:
    when, unless = (map(_plain, holder.get(key, [])) for key in ("when", "unless"))
    said = _joined(" and ".join(when), *(f"not {name}" for name in unless))
    return f" ({said})" if said else ""
