"""A power in words, built from its entry so that the two cannot differ."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from fracas.engine.entries import codes, power
from fracas.engine.entries.fields import ENDINGS, MOST_TARGETS, STANDINGS, TRIGGERS
from fracas.engine.entries.rules import PowerRules
from fracas.engine.shapes import PowerData

USES = {
    "always": "Always on",
    "free": "Takes no action",
    "attack": "With one attack",
    "action": "Takes the action",
    "reaction": "A reaction",
    "condition": "A condition",
    "prepared": "Made ready before the fight",
    "none": "Does nothing in a fight",
    "by_hand": "The Storyteller applies it by hand",
}
LASTS = {"action": "through the next action", "turn": "for the turn", "scene": "for the scene"}
CHANGES = {
    "dice": "dice",
    "successes": "successes",
    "difficulty": "difficulty",
    "attackers_dice": "dice for attackers",
    "attackers_difficulty": "difficulty for attackers",
    "damage": "damage",
    "damage_taken": "damage taken",
    "armor": "armour",
    "order": "initiative",
    "health": "health",
}
ATTACKERS = {"user": "the user", "friends": "the user's friends", "others": "anyone but the user"}
BRANCHES = {
    "outcomes": "",
    "before": "First: ",
    "win": "On a win: ",
    "critical": "On a critical, also: ",
    "loss": "On a loss: ",
    "expiry": "When it runs out: ",
    "on_fall": "If its bearer falls: ",
}
RESISTED = {"win": "If they fail: ", "critical": "If they fail badly: ", "loss": "If they pass: "}
SUBJECTS = {"self": "the user", "friends": "each friend", "others": "everyone else"}


class Describer:
    """`term` gives the name of a trait, a condition or the like from its key."""

    def __init__(self, rules: PowerRules, term: Callable[[str], str]) -> None:
        self.rules = rules
        self.term = term
        self._margin = self._usual_subject = ""

    def describe(self, entry: PowerData, glosses: Sequence[str] = ()) -> str:
        sentences = [self._header(entry), self._use(entry), *self._effects(entry), *glosses]
        sentences += [entry.get("note", "").removesuffix("."), STANDINGS.get(entry.get("standing", ""), "")]
        return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)

    def gloss(self, condition: PowerData) -> str:
        """A condition in one sentence, without its full stop."""
        moment = {**TRIGGERS, **self.rules.moments}.get(condition.get("trigger", ""), "")
        parts = [each.replace(": ", ", ", 1) for each in self._effects(condition) if each]
        parts = [f"{moment}{_tests(condition)}, {parts[0]}", *parts[1:]] if moment else parts
        said = "; ".join(filter(None, [*parts, condition.get("note", "").removesuffix(".")]))
        return f"{condition['name']}: {said}"

    def _effects(self, entry: PowerData) -> list[str]:
        condition = entry["use"] == "condition"
        self._margin = "its amount" if condition and "roll" not in entry else "the margin"
        has_other = power.has_other(entry, self.rules)
        self._usual_subject = "the target" if has_other else "them" if condition else "the user"
        return [
            self._limits(entry),
            self._branch(entry, "before"),
            self._roll(entry["roll"]) if "roll" in entry else "",
            *(self._branch(entry, key) for key in ("outcomes", "win", "critical", "loss")),
            self._lasting(entry),
            *(self._branch(entry, key) for key in ("expiry", "on_fall")),
        ]

    def _names(self, keys: Iterable[Any], joiner: str = " or ") -> str:
        return joiner.join(self.term(str(key)) for key in keys)

    def _header(self, entry: PowerData) -> str:
        level = entry.get("level", "")
        level = self.rules.levels[level - 1] if level and self.rules.levels else level
        costs = [
            f"{amount} {self.rules.costs[coin][amount > 1]}" for coin, amount in entry.get("cost", {}).items()
        ]
        times = entry.get("uses")
        return _joined(
            f"{self.term(entry.get('discipline', ''))} {level}".strip(),
            *(f"with {self.term(name)} {dots}" for name, dots in entry.get("amalgam", {}).items()),
            *(f"after {self.term(key)}" for key in entry.get("needs", [])),
            " and ".join(costs),
            "" if not times else "once a scene" if times == 1 else f"{times} times a scene",
        )

    def _use(self, entry: PowerData) -> str:
        targets = power.targets_of(entry)
        counts = {
            "self": "",
            "ally": "on a friend or oneself",
            1: "on one target",
            MOST_TARGETS: "on all who are chosen",
        }
        moments = {**TRIGGERS, **self.rules.triggers, **self.rules.moments}
        use = "Takes the whole turn" if entry.get("whole_turn") else USES[entry["use"]]
        if entry["use"] == "attack" and "lasts" in entry:
            use = "Takes no action, and can begin with an attack"
        return _joined(
            use,
            counts.get(targets, f"on up to {targets} targets")
            + " by touch" * (entry.get("range") == "touch"),
            f"as many of them as {self._amount(entry['most_affected'])}" if "most_affected" in entry else "",
            ("and then fires " if entry["use"] in ("free", "action") else "") * ("trigger" in entry)
            + moments.get(entry.get("trigger", ""), ""),
            f"of {self._names(entry['using'])}" if "using" in entry else "",
        ) + _tests(entry)

    def _limits(self, entry: PowerData) -> str:
        needs = [self.rules.requirements[name] for name in entry.get("requires", [])]
        return _joined(
            f"needs {', '.join(needs)}" * bool(needs),
            f"only during {self.term(entry.get('while', ''))}" * ("while" in entry),
            f"only on those who are {self.term(entry.get('only_under', ''))}" * ("only_under" in entry),
            f"not on those who are {self.term(entry.get('spares', ''))}" * ("spares" in entry),
            "once for each person" * bool(entry.get("once_each")),
        )

    def _roll(self, roll: PowerData) -> str:
        pool, against, at = (self._names(roll.get(key, []), " + ") for key in ("pool", "against", "at"))
        against += f" (or {self.term(roll.get('instead', ''))})" * ("instead" in roll)
        difficulty = f" at difficulty {self._amount(roll['difficulty'])}" if "difficulty" in roll else ""
        difficulty += f" at a difficulty of the target's {at}" * bool(at)
        resisted = f" against {'the best ' * bool(roll.get('against_best'))}{against}" * bool(against)
        return _joined(
            f"rolls {pool}{resisted}{difficulty}" if pool else f"the target rolls {against}{difficulty}",
            f"needing {roll.get('least')} successes" * ("least" in roll),
            "winning ties" * bool(roll.get("wins_ties")),
            *(f"with no roll against {self._tag(name)}" for name in roll.get("unless", [])),
        )

    def _branch(self, entry: PowerData, key: str) -> str:
        resisted = "roll" in entry and "pool" not in entry["roll"]
        lead = RESISTED[key] if resisted and key in RESISTED else BRANCHES[key]
        return lead + "; ".join(map(self._outcome, entry[key])) if entry.get(key) else ""

    def _lasting(self, entry: PowerData) -> str:
        margin = self._margin
        self._margin = self._amount(entry["amount"]) if "amount" in entry else margin
        parts = [self._modifier(each) + _tests(each) for each in entry.get("modifiers", [])]
        self._margin = margin
        parts += [self._weapon(entry["weapon"])] if "weapon" in entry else []
        for key, phrase in (
            ("lends", "allows {}"),
            ("prevents", "keeps off {}"),
            ("replaces", "in place of {}"),
            ("excludes", "ends {}"),
        ):
            parts += [phrase.format(self._names(entry[key], " and "))] if entry.get(key) else []
        parts += ["its amounts add up"] * bool(entry.get("stacks"))
        lasts = power.lasts_of(entry)
        if lasts == "instant":
            return "; ".join(parts)
        until = [{**ENDINGS, **self.rules.endings}[each] for each in entry.get("until", [])]
        until += [f"the user's {self.term(entry['tied_to'])} ends"] if "tied_to" in entry else []
        until += [self._retest(entry["retest"])] if entry.get("retest", False) is not False else []
        whose = "" if power.targets_of(entry) == "self" else " on the target"
        lead = f"lasts{whose} {LASTS.get(str(lasts)) or self._turns(lasts)}"
        lead += f", or until {' or '.join(until)}" * bool(until)
        return f"{lead}: {'; '.join(parts)}" if parts else lead

    def _retest(self, retest: PowerData) -> str:
        difficulty = f" at difficulty {self._amount(retest['difficulty'])}" if "difficulty" in retest else ""
        return f"they are hurt{_tests(retest)} and the user fails the roll again{difficulty}"

    def _weapon(self, weapon: PowerData) -> str:
        figures = [
            _plain(key) if value is True else f"{key} {_plain(str(value))}"
            for key, value in weapon.items()
            if key in ("damage", "bonus", "harm", "piercing") and value and value != "none"
        ]
        figures += [self._names(weapon["pool"], " + ")] if "pool" in weapon else []
        subject, self._usual_subject = self._usual_subject, "the target"
        figures += (
            [f"on a hit {' and '.join(map(self._outcome, weapon['on_hit']))}"] if weapon.get("on_hit") else []
        )
        self._usual_subject = subject
        return f"gives {weapon['name']}" + f" ({', '.join(figures)})" * bool(figures)

    def _modifier(self, modifier: PowerData) -> str:
        limits = (("up_to", "up to {}"), ("least", "leaving at least {}"), ("stock", "{} in all"))
        return _joined(
            self._change_made(modifier)
            + f" with {self._names(modifier.get('using', []))}" * ("using" in modifier)
            + f" except with {self._names(modifier.get('not_using', []))}" * ("not_using" in modifier),
            *(text.format(self._amount(modifier[detail])) for detail, text in limits if detail in modifier),
            *(f"given {self.rules.requirements[name]}" for name in modifier.get("requires", [])),
            "if that is larger" * modifier.get("if_better", False),
            "once a turn" * modifier.get("once_a_turn", False),
            "on a test" * modifier.get("needs_test", False),
        )

    def _change_made(self, modifier: PowerData) -> str:
        key = next(iter(modifier))
        value = modifier[key]
        if key in CHANGES:
            what = CHANGES[key].replace("dice", self.rules.dice_words[value not in (1, -1)])
            what = what.replace("attackers", ATTACKERS.get(modifier.get("for", ""), "attackers"))
            return self._change(value, what.replace("successes", "success") if value in (1, -1) else what)
        phrases: dict[str, Callable[[], str]] = {
            "trait": lambda: self._change(modifier["by"], self._names(value, ", ")),
            "pool": lambda: f"their pool is {self._names(value, ' + ')}",
            "evades": lambda: f"an attack with fewer successes than {self._amount(value)} misses",
            "pierces": lambda: f"{self._amount(value)} of armour is ignored",
            "softens": lambda: f"{self._amount(value)} of aggravated damage becomes the lesser kind",
            "harm": lambda: f"damage is {_plain(value)}",
            "harm_taken": lambda: f"damage to them is {_plain(value)}",
            "halves": lambda: "damage to them is halved",
            "immune": lambda: "damage is ignored",
        }
        if key in phrases:
            return phrases[key]()
        return "they " + " and ".join(self.rules.flags(key)[name].phrase for name in value)

    def _outcome(self, outcome: PowerData) -> str:
        key = next(iter(outcome))
        value, harm = outcome[key], _plain(outcome.get("harm", ""))
        subject = SUBJECTS.get(outcome.get("to", ""), self._usual_subject)
        if "count" in outcome:
            subject = f"as many {outcome['to']} as {self._amount(outcome['count'])}"
        amount = self._amount(outcome.get("amount", 1))
        phrases: dict[str, Callable[[], str]] = {
            "damage": lambda: f"{harm or _plain(self.rules.harms[0])} damage of {self._amount(value)}",
            "heal": lambda: f"heals {subject} of {self._amount(value)} {harm}".strip(),
            "condition": lambda: self.term(value),
            "starts": lambda: self.term(value),
            "ends": lambda: f"ends {self.term(value)}",
            "move": lambda: self._move(value),
            "fate": lambda: f"out of the fight ({_plain(value)})",
            "frenzy": lambda: f"a test against the Beast ({_plain(value)})",
            "summon": lambda: f"summons {amount if 'amount' in outcome else 'one'} {value}",
            "may_pay": lambda: f"{subject} may pay {self._amount(value)} {self.rules.paid_in}",
            "stop": lambda: "it goes no further",
            "ask": lambda: f"the Storyteller is asked \u201c{value}\u201d",
            "handler": lambda: self.rules.handlers[value].format(amount=amount, subject=subject),
        }
        said = phrases[key]() if key in phrases else f"{self._change(value, self.term(key))} for {subject}"
        elsewhere = subject not in ("the target", "them")
        unsaid = key in ("damage", "condition", "starts", "ends", "move", "fate", "frenzy")
        return _joined(
            said + f" (on {subject})" * (elsewhere and unsaid),
            f"at {amount}" * ("amount" in outcome and key in ("condition", "starts", "frenzy")),
            f"up to {self._amount(outcome['up_to'])}" if "up_to" in outcome else "",
            self._turns(outcome["turns"]) if "turns" in outcome else "",
            f"past {self._names(outcome['ignores'], ' and ').lower()}" if outcome.get("ignores") else "",
            f"from a margin of {outcome.get('from_margin')}" * ("from_margin" in outcome),
        ) + _tests(outcome)

    def _move(self, amount: Any) -> str:
        if self.rules.moves and isinstance(amount, int):
            return self.rules.moves[amount > 0]
        return self._change(amount, f"{self.rules.distance} away")

    def _tag(self, name: str) -> str:
        return f"{_plain(name).removeprefix('target ')} targets"

    def _turns(self, amount: Any) -> str:
        if isinstance(amount, int):
            return "for 1 turn" if amount == 1 else f"for {amount} turns"
        return f"for as many turns as {self._amount(amount)}"

    def _change(self, amount: Any, what: str) -> str:
        if isinstance(amount, int):
            return f"{amount:+} {what}" if amount > -100 else f"no {what}"
        if isinstance(amount, dict) and amount.get("times", 1) < 0:
            size = amount | {"times": -amount["times"], "plus": -amount.get("plus", 0)}
            return f"{what} down by {self._amount(size)}"
        return f"{what} up by {self._amount(amount)}"

    def _amount(self, amount: Any) -> str:
        if not isinstance(amount, dict):
            pseudo = {codes.MARGIN: self._margin, codes.AMOUNT: "its amount", codes.ROLLED: "the successes"}
            return pseudo.get(amount) or self.term(str(amount))
        said = "the target's " * (amount.get("whose") == "target") + self._amount(amount["of"])
        said = f"half {said} (rounded {amount['halved']})" if "halved" in amount else said
        said = f"1 for each {amount['per']} of {said}" if "per" in amount else said
        said = f"{amount['times']} x {said}" if amount.get("times", 1) != 1 else said
        said = f"({said} {amount['plus']:+})" if amount.get("plus") else said
        bounds = [f"at {key} {amount[key]}" for key in ("least", "most") if key in amount]
        return f"{said} ({', '.join(bounds)})" if bounds else said


def _plain(key: str) -> str:
    return key.replace("_", " ")


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _tests(holder: PowerData) -> str:
    when, unless = (map(_plain, holder.get(key, [])) for key in ("when", "unless"))
    said = _joined(" and ".join(when), *(f"not {name}" for name in unless))
    return f" ({said})" if said else ""
