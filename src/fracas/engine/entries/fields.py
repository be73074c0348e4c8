"""The fields of an entry, as one ruleset allows them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fracas.engine.entries import power, tags
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import FieldError, Path, find, fold, quote
from fracas.engine.fields import Choice, Field, Group, Many, Number, Switch, Text
from fracas.engine.shapes import PowerData

MOST_PARTS = 12
MOST_TARGETS = 20
STANDINGS = {
    "confirmed": "from the rules",
    "recalled": "unverified",
    "ruled": "our ruling",
    "house": "a house rule",
}
TRIGGERS = {
    power.ATTACKED: "when attacked, before the roll",
    power.HIT: "after dealing damage",
    power.HURT: "after taking damage from someone",
    power.TURN_END: "at the end of each turn",
}
# The keys that may stand beside each kind of modifier or outcome, besides `when` and `unless`.
MODIFIER_DETAILS = {
    **{key: ["using", "once_a_turn"] for key in ("dice", "successes", "difficulty")},
    "trait": ["by", "up_to"],
    "damage": ["once_a_turn"],
    "damage_taken": ["least", "once_a_turn", "stock", "needs_test"],
    "softens": ["once_a_turn", "stock", "needs_test"],
    "immune": ["once_a_turn", "needs_test"],
}
OUTCOME_DETAILS = {"damage": ["harm", "ignores"], "heal": ["harm"], "condition": ["turns", "amount"]}
ENTRY_HINTS = {"description": "Put it under 'note'.", "duration": "Use 'lasts'."}
MODIFIER_HINTS = {"armor": "For less damage, write 'damage_taken: -2'."}
OUTCOME_HINTS = {"count": "To summon several, repeat the outcome."}


def _is_number(value: Any) -> bool:
    return not isinstance(value, Mapping | list) and bool(
        re.fullmatch(r"[+-]?\d+([.,]\d*)?", str(value).strip())
    )


@dataclass(frozen=True)
class NumberOrWord(Field):
    """A number within bounds, or one of some `words`."""

    type = "text"
    low: int = -100
    high: int = 100
    words: Sequence[str] = ()
    noun: str = "rating"

    def read(self, value: Any, path: Path) -> Any:
        if _is_number(value) or not self.words:
            return Number(self.key, "", self.low, self.high).read(value, path)
        return Choice(self.noun, "", self.words).read(value, path)


@dataclass(frozen=True)
class AmountField(NumberOrWord):
    """A number, a rating, or a mapping that scales a rating. `others` are words that are no rating."""

    others: Sequence[str] = ()

    def read(self, value: Any, path: Path) -> Any:
        if not isinstance(value, Mapping):
            if self.key in ("lasts", "turns"):
                value = re.sub(r"(?i)(?<=\d) *turns?$", "", str(value))
            if re.search(r"\w *[+*/] *\w", str(value)):
                example = "{of: margin, times: 2, plus: 1, halved: up, most: 5}"
                raise FieldError(
                    path, f"{quote(value)} is a sum. Spell it out, with what you need of {example}."
                )
            return NumberOrWord(self.key, "", self.low, self.high, [*self.others, *self.words]).read(
                value, path
            )
        scaled = [
            Choice("of", "Name a rating, or margin.", self.words, required=True),
            Choice("halved", "", ("up", "down")),
            Number("times", "", -10, 10),
            Number("plus", "", -100, 100),
            Number("most", "", 1, 100),
        ]
        return Group(self.key, "", scaled).read(value, path)


@dataclass(frozen=True)
class Targets(NumberOrWord):
    """`all` is as many as there can be."""

    def read(self, value: Any, path: Path) -> Any:
        return super().read(self.high if fold(str(value)) == "all" else value, path)


@dataclass(frozen=True)
class PoolField(Many):
    """One or two traits, which may also be written `strength + brawl`."""

    def read(self, value: Any, path: Path) -> list[Any]:
        parts = super().read(value.replace("+", ",") if isinstance(value, str) else value, path)
        if not parts:
            raise FieldError(path, "name a trait or two.")
        return parts


@dataclass(frozen=True)
class Cost(Group):
    """So many of each coin. A bare number is of the first."""

    def read(self, value: Any, path: Path) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            value = {self.fields[0].key: self.fields[0].read(value, path)}
        return {key: amount for key, amount in super().read(value, path).items() if amount}


@dataclass(frozen=True)
class Level(Number):
    """A number, or the edition's name for it."""

    names: Sequence[str] = ()

    def read(self, value: Any, path: Path) -> int:
        named = find(str(value), self.names)
        return self.names.index(named) + 1 if named else super().read(value, path)


@dataclass(frozen=True)
class Difficulty(Number):
    """A number. A trait in its place belongs under `at` if difficulties can be `rated`, and else under `against`."""

    rated: bool = False

    def read(self, value: Any, path: Path) -> int:
        if not _is_number(value):
            key = "at" if self.rated else "against"
            raise FieldError(path, f"expected a number. The target's traits go under {key!r}.")
        return super().read(value, path)


@dataclass(frozen=True)
class OneOf(Group):
    """A mapping with just one of the `kinds` of key, and the `details` that go with that kind or with `all`."""

    kinds: Sequence[str] = ()
    details: Mapping[str, Sequence[str]] | None = None

    def read(self, value: Any, path: Path) -> PowerData:
        given = self.read_given(value, path)
        details = self.details or {}
        kinds = [key for key in given if key in self.kinds]
        kinds = [key for key in kinds if not any(key in details.get(other, ()) for other in kinds)]
        if not kinds:
            raise FieldError(path, f"say what this {self.key} does, with one of: {', '.join(self.kinds)}.")
        allowed = [kinds[0], *details.get(kinds[0], ()), *details["all"]]
        for key in given:
            if key not in allowed:
                fix = f"Make it another {self.key}." if key in kinds else "Remove it."
                raise FieldError((*path, key), f"{key!r} does not go with {kinds[0]!r}. {fix}")
        return {key: given[key] for key in allowed if key in given}


def _some(key: str, help: str, noun: str, names: Sequence[str]) -> Many:
    return Many(key, help, Choice(noun, "", list(names)), MOST_PARTS)


def _tests(known: Sequence[str]) -> list[Field]:
    return [
        _some("when", "Only if all of these hold.", "tag", known),
        _some("unless", "Not if any of these holds.", "tag", known),
    ]


class EntryFields:
    """`conditions` and `powers` are the names that an entry may refer to, and `foes` those that it may summon."""

    def __init__(
        self, rules: PowerRules, conditions: Sequence[str], powers: Sequence[str], foes: Sequence[str]
    ) -> None:
        self.rules = rules
        self.conditions = conditions
        self.powers = powers
        self.foes = foes
        self.ratings = [power.MARGIN, *rules.traits, *rules.disciplines, *rules.ratings]
        self.outcome = self._outcome()

    def amount(self, key: str, help: str = "", low: int = -100) -> AmountField:
        return AmountField(key, help, low, 100, self.ratings)

    def pool(self, key: str, help: str, required: bool = False) -> PoolField:
        part = NumberOrWord("trait", "", 1, 30, [*self.rules.traits, *self.rules.disciplines], "trait")
        return PoolField(key, help, part, 2, required=required)

    def outcomes(self, key: str, help: str) -> Many:
        return Many(key, help, self.outcome, MOST_PARTS)

    def for_weapons(self) -> list[Field]:
        if not self.rules.has_weapons:
            return []
        return [
            self.pool("pool", "The traits that attack with it, if not the usual ones."),
            self.outcomes("on_hit", "What else it does when it deals damage."),
        ]

    def _outcome(self) -> OneOf:
        rules = self.rules
        choices = {
            "condition": ("Put this on them.", self.conditions),
            "ends": ("Take this off them.", [*self.conditions, *self.powers]),
            "fate": ("Take them out of the fight.", ["dead", "fled", "conceded", *rules.fates]),
            "frenzy": ("Call for a test against this.", rules.provocations),
            "summon": ("Bring in this ready-made character, on the user's side.", self.foes),
            "handler": ("A rule of the edition's own.", list(rules.handlers)),
        }
        kinds: list[Field] = [
            self.amount("damage", "Levels to deal.", 0),
            self.amount("heal", "Levels to heal.", 0),
            *(Choice(key, help, names) for key, (help, names) in choices.items() if names),
            *(self.amount(name, "Gained, or lost if negative.") for name in rules.supplies),
            *(
                [self.amount("move", f"Pushed away, in {rules.distance}, or pulled if negative.")]
                if rules.distance
                else []
            ),
            Text("ask", "A question for the Storyteller. On a no, what comes after it does not happen."),
        ]
        details: list[Field] = [
            Choice("harm", "The kind of damage.", rules.harms),
            *(
                [_some("ignores", "What is no help against it.", "protection", rules.protections)]
                if rules.protections
                else []
            ),
            self.amount("turns", "How long the condition lasts, if not as usual.", 1),
            self.amount("amount", "The condition's own margin, such as how hot a fire is.", 0),
            Choice("to", "To whom it happens.", ("target", "self")),
            *_tests([name for name, bit in tags.TAGS.items() if bit & tags.TARGET]),
        ]
        allowed = OUTCOME_DETAILS | {"all": ["to", "when", "unless"]}
        return OneOf(
            "outcome",
            "",
            [*kinds, *details],
            kinds=[each.key for each in kinds],
            details=allowed,
            hints=OUTCOME_HINTS,
        )

    def _modifier(self) -> OneOf:
        rules = self.rules
        special: list[Field] = [
            _some("trait", "", "trait", rules.traits),
            Choice("harm", "", rules.harms),
            Switch("immune", default=None),
            *(
                _some(key, "", f"value for {key}:", list(rules.flags(key)))
                for key in ("ignores", "grants", "forbids")
            ),
        ]
        flagged = [key for key in ("ignores", "grants", "forbids") if rules.flags(key)]
        kinds = [key for key in power.MODIFIERS if key in rules.modifiers or key in flagged]
        by_key = {each.key: each for each in special}
        details: list[Field] = [
            _some("using", "", "trait", [*rules.traits, *rules.disciplines]),
            *(self.amount(key) for key in ("by", "up_to", "stock")),
            Number("least", high=100),
            Switch("once_a_turn", default=None),
            *([Switch("needs_test", default=None)] if "needs_test" in rules.modifiers else []),
            *_tests(list(rules.tags)),
        ]
        fields = [by_key.get(key) or self.amount(key) for key in kinds] + details
        return OneOf(
            "modifier",
            "",
            fields,
            kinds=kinds,
            details=MODIFIER_DETAILS | {"all": ["when", "unless"]},
            hints=MODIFIER_HINTS,
        )

    def entry(self, weapon: Field) -> Group:
        rules = self.rules
        roll = [
            self.pool("pool", "Name the user's traits.", required=True),
            self.pool("against", "The target's traits."),
            Difficulty("difficulty", "", *rules.difficulties, rated=rules.rated_difficulties),
        ]
        if rules.rated_difficulties:
            part = NumberOrWord("trait", "", 1, 10, [name for name in self.ratings if name != power.MARGIN])
            roll.append(PoolField("at", "The target's ratings, whose sum is the difficulty.", part, 2))
        return Group(
            "power",
            fields=[
                Text("name", "Give it a name.", required=True),
                Choice("discipline", "", rules.disciplines),
                Level("level", "", 1, len(rules.levels) or 10, rules.levels),
                Choice("use", "", power.USES),
                Choice("trigger", "", [*TRIGGERS, *rules.triggers]),
                *[Cost("cost", "", [Number(coin) for coin in rules.costs], "cost")] * bool(rules.costs),
                Number("uses", "", 1, 100),
                Targets("targets", "", 1, MOST_TARGETS, ("self", "ally"), "targets"),
                Choice("range", "", ("sight", "touch")),
                AmountField("lasts", "", 1, 100, self.ratings, others=("action", "turn", "scene")),
                _some("until", "", "ending", ("attacking", power.HURT)),
                *_tests(list(rules.tags)),
                _some("replaces", "", "power", [*self.conditions, *self.powers]),
                Group("roll", "", roll),
                *(self.outcomes(key, "") for key in ("win", "critical", "loss", "outcomes")),
                Many("modifiers", "", self._modifier(), MOST_PARTS),
                *[weapon] * rules.has_weapons,
                Switch("innate", default=None),
                Switch("needs_dots", default=None),
                Choice("standing", "", list(STANDINGS)),
                Text("note"),
            ],
            hints=ENTRY_HINTS,
        )
