"""Events, questions and answers in words. All of it is plain text."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from textwrap import shorten
from typing import Any

from fracas.engine.choices import Question
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.describing import Describer, sentences
from fracas.engine.entries.power import Power
from fracas.engine.events import Event, Happened, Hurt, Part, Rolled
from fracas.engine.power_book import Label, PowerBook
from fracas.engine.powers.actions import POWER
from fracas.engine.prose import listed
from fracas.engine.ruleset import Ruleset
from fracas.play.records import ActionData, Edit, action_called

LONGEST_EFFECT = 140
# A question may have other words for when it is about nobody, or about several.
VARIANTS = ALONE, MANY = "_alone", "_many"
IMPOSED = ("condition", "condition_for")
# Their names say what they are.
COMMON_CONDITIONS = (
    "loses_action",
    "only_defends",
    "flees",
    "down",
    "hidden",
    "out_of_reach",
    "burning",
    "helpless",
)


@cache
def _phrases(ruleset: Ruleset, between_fights: bool) -> dict[str, dict[str, str]]:
    common, layers = _read(Path(__file__).with_name("words.toml")), [ruleset.words]
    if between_fights:
        own = ruleset.downtime.words if ruleset.downtime else []
        layers += map(_read, [Path(__file__).with_name("downtime_words.toml"), *own])
    return {
        section: phrases | {key: text for layer in layers for key, text in layer.get(section, {}).items()}
        for section, phrases in common.items()
    }


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


def way_name(way: Power) -> str:
    return way.name.rpartition(" (")[2].removesuffix(")")


def _is_glossed(power: Power) -> bool:
    return power.quiet or (power.use == CONDITION and power.key not in COMMON_CONDITIONS)


def _reached(power: Power) -> list[Power]:
    """The entries that it names, and those that are named in turn by any that is glossed."""
    found = [power]
    for each in found:
        if each is power or _is_glossed(each):
            found += [named for named in dict.fromkeys(each.linked) if named not in found]
    return found[1:]


class Words:
    """`powers` is an encounter's book, where it may have entries of its own.

    The built-in book takes a while to read, so words for a `lone_roll` go without it.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        powers: PowerBook | None = None,
        lone_roll: bool = False,
        between_fights: bool = False,
    ) -> None:
        self.powers = None if lone_roll else powers or ruleset.power_book([])
        self.phrases = dict(_phrases(ruleset, between_fights))
        self.turn_word = "Night" if between_fights else self.term("turn")
        self._describing = ruleset.words.get("describing", {})
        self._described: dict[Power, str] = {}
        self._effects: dict[Power, str] = {}
        self._offered: dict[str, str] = {}
        self._aimed: set[str] = set()
        if self.powers is not None:
            self._name_powers(self.powers.labels(), self.powers.rules.disciplines)

    def _name_powers(self, labels: list[Label], disciplines: Sequence[str]) -> None:
        terms: dict[str, str] = {}
        questions: dict[str, str] = {}
        actions: dict[str, str] = {}
        for key, name, use, words, built_in in labels:
            called = words.get("called", key)
            offered = words.get("offered", called)
            # A built-in power may go by another thing's word, such as that of its Discipline.
            if not (built_in and key in disciplines):
                terms[key if built_in else called] = name
                terms.setdefault(key, name)
            if use not in ("always", "condition", "none", "by_hand"):
                self._offered[offered] = key
            if use == "reaction":
                literal = name.replace("{", "{{").replace("}", "}}")
                questions[words.get("asks", called)] = f"Does {{who}} use {literal}?"
            elif use == "action":
                actions[offered] = f"uses {name}"
        for section, phrases in (("terms", terms), ("questions", questions), ("actions", actions)):
            self.phrases[section] = phrases | self.phrases[section]
        self._aimed = {kind for kind, verb in actions.items() if self.phrases["actions"][kind] == verb}

    @cached_property
    def _describer(self) -> Describer:
        book = self.powers
        assert book is not None
        return Describer(book.rules, self.term, lambda key: book.power(key).spec, self._describing)

    def power(self, power: Power) -> str:
        """Its cost, roll, effect and standing, what is meant by the entries that it names, and its other ways."""
        if power not in self._described:
            *parts, standing = self._describer.parts(power.spec).values()
            meanings = [f"{name}: {text}" for name, text in self.glosses(power).items()]
            ways = ", ".join(map(way_name, self.ways(power)))
            self._described[power] = sentences(
                [*parts, *meanings, f"other ways: {ways}" * bool(ways), standing]
            )
        return self._described[power]

    def alone(self, power: Power) -> str:
        """The same, with nothing of other entries."""
        return sentences(self._describer.parts(power.spec).values())

    def way(self, way: Power) -> str:
        """For someone who has just read of its power: only what differs, unless it lacks some part of that."""
        assert self.powers is not None
        usual, own = (self._describer.parts(each.spec) for each in (self.powers.power(way.family), way))
        changed = [text for topic, text in own.items() if text != usual[topic]]
        if any(text and not own[topic] for topic, text in usual.items() if topic != "note"):
            return self.alone(way)
        return sentences([*changed, "the rest is the same"])

    def ways(self, power: Power) -> list[Power]:
        book = self.powers
        return [book.power(key) for key in book.with_ways(power.key)[1:]] if book else []

    def glosses(self, power: Power) -> dict[str, str]:
        """What is meant by each thing that it puts on, starts or lends, unless that is well known by its name."""
        found = {each.name: self._describer.gloss(each.spec) for each in _reached(power) if _is_glossed(each)}
        return {name: text for name, text in found.items() if text}

    def unglossed(self, power: Power) -> list[Power]:
        """The rest of those."""
        return [each for each in _reached(power) if not _is_glossed(each)]

    def offered(self, *keys: str) -> Power | None:
        """The first power that is offered under one of these words, if any is."""
        found = next((self._offered[key] for key in keys if key in self._offered), None)
        return self.powers.power(found) if self.powers and found else None

    def help(self, *keys: str) -> str:
        found = self.offered(*keys)
        return self.power(found) if found else ""

    def summary(self, power: Power) -> str:
        """Its cost, pool, chief effect and standing, in two or three lines."""
        return self._describer.summary(power.spec, LONGEST_EFFECT)

    def chief_effect(self, power: Power) -> str:
        if power not in self._effects:
            self._effects[power] = sentences([self._chief_effect(power)])
        return self._effects[power]

    def _chief_effect(self, power: Power) -> str:
        """Of a way that only adds to what its power does, what it adds."""
        assert self.powers is not None
        family = self.powers.power(power.family)
        usual, own = family.spec.get("win", []), power.spec.get("win", [])
        if not usual or len(own) <= len(usual) or own[: len(usual)] != usual:
            return self._describer.chief_effect(power.spec, LONGEST_EFFECT)
        added = self._describer.chief_effect({**power.spec, "win": own[len(usual) :]}, LONGEST_EFFECT)
        return f"as {family.name}, and {added}"

    def gear(self, entry: Mapping[str, Any]) -> str:
        """The figures of a weapon or an armour, under the keys that a file would give them."""
        shown = {key: value for key, value in entry.items() if not key.startswith("on_")}
        shown |= {key: " ".join(value) for key, value in shown.items() if isinstance(value, list)}
        figures = ", ".join(key if value is True else f"{key} {value}" for key, value in shown.items())
        outcomes = self._describer.weapon_outcomes(dict(entry)) if self.powers else []
        return "; ".join([figures.replace("_", " "), *outcomes])

    def term(self, key: str) -> str:
        return self.phrases["terms"].get(key) or key[:1].upper() + key[1:].replace("_", " ")

    def refusal(self, reason: str) -> str:
        return self.phrases["refusals"].get(reason, reason)

    def question(self, question: Question[Any], who: str, others: list[str]) -> str:
        """`others` are the names of those whom it is about. It may have its own words for none, and for several."""
        phrases, detail = self.phrases["questions"], question.detail
        variant = MANY if len(others) > 1 else "" if others else ALONE
        phrase = phrases.get(question.key + variant) or phrases.get(question.key, "{who}?")
        figures = {"amount": question.amount, "left": question.left}
        return phrase.format(who=who, other=listed(others), detail=detail, term=self.term(detail), **figures)

    def cost(self, key: str) -> str:
        """What an offer or an extra costs, unless it is a power or is free."""
        return self.phrases["costs"].get(key, "")

    def offer(self, kind: str, item: str) -> str:
        return f"{self.term(kind)}: {self.term(item)}" if item else self.term(kind)

    def choice(self, answer: ActionData) -> str:
        targets = f" → {', '.join(answer['targets'])}" if answer["targets"] else ""
        return self.offer(answer["action"], answer["item"]) + targets + self._extras(answer["extras"])

    def edit(self, edit: Edit) -> str:
        kind, names = edit["edit"], edit.get("who", [])
        if kind == "note":
            return f"Note: {shorten(edit['text'], 40)}"
        who = ", ".join(names) if len(names) < 4 else f"{len(names)} combatants"
        if kind == "set":
            return f"{who}: " + ", ".join(self.setting(key, value) for key, value in edit["values"].items())
        if kind == "call":
            return f"{who}: {self.choice(action_called(edit))}"
        if kind == "sheet":
            return f"{who}: change {', '.join(map(self.term, edit['changed'])).lower()}"
        if kind == "condition":
            return f"{who}: {self.term(edit['name'])}"
        if kind == "add":
            return f"Bring in {edit['combatants'][0]['name']}" + " and others" * (len(edit["combatants"]) > 1)
        detail = edit["effect"]["name"] if "effect" in edit else edit.get("name", "")
        return ": ".join(filter(None, [who, f"{self.term(kind)} {detail}".strip()]))

    def setting(self, key: str, value: object) -> str:
        if key == "pilot":
            return self.term(f"pilot_{value}")
        return f"{self.term(key)} {('on' if value else 'off') if isinstance(value, bool) else value}"

    def is_private(self, event: Event) -> bool:
        return event["type"] == "happened" and event["what"] in self.phrases["private"]

    def event(self, event: Event, in_full: bool = True) -> str:
        """Unless `in_full`, it leaves out what would give a sheet away."""
        who = event["who"]
        if event["type"] == "turn":
            return f"{self.turn_word} {event['turn']}"
        if event["type"] == "ended":
            return f"Victory for {event['winner']}." if event["winner"] else "The fight ends undecided."
        if event["type"] == "acted":
            verb = self.phrases["actions"].get(event["action"], event["action"].replace("_", " "))
            verb += " on" * (event["action"] in self._aimed and bool(event["targets"]))
            extras = {"": event["item"]} | (event["extras"] if in_full else {})
            return (
                " ".join(filter(None, [who, verb, ", ".join(event["targets"])])) + self._extras(extras) + "."
            )
        if event["type"] == "rolled":
            return self._roll(event)
        if event["type"] == "hurt":
            return f"{who} takes {event['levels']} {self.term(event['harm'])}."
        phrase = self.phrases["story"].get(event["what"]) or self.phrases["private"].get(event["what"])
        if not phrase:
            return f"{who}: {self.term(event['what'])}.".strip()
        if event["what"] in IMPOSED and event["detail"] in self.phrases["conditions"]:
            span = f" for {self.turns(event['amount'])}" * bool(event["amount"])
            return f"{who} {self.phrases['conditions'][event['detail']]}{span}."
        detail = self.phrases["terms"].get(event["detail"]) or event["detail"].replace("_", " ")
        amount = event["amount"]
        more = {"detail": detail, "text": event["detail"], "turns": self.turns(amount)}
        more["everyone"] = listed([event["other"], *event.get("others", [])])
        more["bracketed"] = f" ({amount:+})" if amount else ""
        return phrase.format_map({**event, **more}).strip()

    def turns(self, count: int) -> str:
        word = self.term("turn").lower()
        return counted(count, word, f"{word}s")

    def _roll(self, event: Rolled) -> str:
        subject = ", ".join(filter(None, [event["who"], self.term(event["purpose"])]))
        subject = subject if event["who"] else subject[:1].upper() + subject[1:]
        if event["outcome"] == "total":
            return f"{subject}: {event['successes']}"
        result = (
            self.term(event["outcome"])
            if event["outcome"]
            else counted(event["successes"], "success", "successes")
        )
        return f"{subject}: {result}"

    def working(self, event: Rolled | Hurt | Happened) -> str:
        """Where a roll's dice or a wound's levels came from."""
        only_a_number = [part["source"] for part in event["parts"]] == ["pool"]
        parts = "" if only_a_number else self.sources(event["parts"])
        if event["type"] == "rolled" and event["outcome"] == "total":
            return self.total(parts)
        if event["type"] != "rolled":
            total = event["levels"] if event["type"] == "hurt" else event["amount"]
            return f"{parts} = {total}" if len(event["parts"]) > 1 else parts
        return (
            self.pool(parts, len(event["faces"]), event["marked"], event["difficulty"])
            if event["parts"]
            else ""
        )

    def total(self, sources: str) -> str:
        """Of a die that is added to, as for initiative."""
        return f"the die + {sources}" if sources else ""

    def pool(self, sources: str, size: int, marked: int, difficulty: int) -> str:
        text = " = ".join(filter(None, [sources, counted(size, "die", "dice")]))
        if marked:
            text += f", {marked} of them {self.term('marked_dice')}"
        return text + (f", at difficulty {difficulty}" if difficulty else "")

    def sources(self, parts: list[Part]) -> str:
        base = " + ".join(f"{self.term(part['source'])} {part['amount']}" for part in parts if part["base"])
        changes = [f"{self.term(part['source'])} {part['amount']:+}" for part in parts if not part["base"]]
        return ", ".join(filter(None, [base, *changes]))

    def _extras(self, extras: dict[str, str]) -> str:
        said = [
            self.term(key)
            if value == "yes"
            else f"{self.term(key) * (key != POWER)} {self.term(value)}".strip()
            for key, value in extras.items()
            if value
        ]
        return f" ({', '.join(said)})" if said else ""
