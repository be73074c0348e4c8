"""The fields of an entry, as one ruleset allows them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fracas.engine.entries import codes, tags
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import FieldError, Path, find, fold, quote, slug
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
    codes.ATTACKED: "when attacked, before the roll",
    codes.HIT: "after dealing damage",
    codes.HURT: "after taking damage from someone",
    codes.TURN_END: "at the end of each turn",
}
ENDINGS = {
    codes.ATTACKING: "they attack",
    codes.HURT: "someone hurts them",
    codes.FIRED: "it has fired once",
    codes.DROPPED: "they end it",
    codes.RELEASED: "nothing is tied to it",
    codes.USER_FALLS: "the user is out of the fight",
}
# The keys that may stand beside each kind of modifier or outcome, besides those that go with all.
MODIFIER_DETAILS = {
    **{
        key: ["using", "not_using", "requires", "group", "once_a_turn"]
        for key in ("dice", "successes", "difficulty")
    },
    "trait": ["by", "up_to", "least"],
    "pool": ["if_better"],
    "attackers_dice": ["using", "group", "for"],
    "attackers_difficulty": ["using", "for"],
    "damage": ["once_a_turn"],
    "damage_taken": ["least", "once_a_turn", "stock", "needs_test"],
    "softens": ["into", "once_a_turn", "stock", "needs_test"],
    "immune": ["once_a_turn", "needs_test"],
    **{key: ["using"] for key in ("ignores", "grants", "forbids")},
}
OUTCOME_DETAILS = {
    "damage": ["harm", "ignores", "up_to", "rolled", "soak_at"],
    "heal": ["harm", "up_to"],
    "condition": ["turns", "amount", "up_to"],
    "summon": ["amount", "up_to", "traits", "under"],
    **{key: ["amount"] for key in ("starts", "frenzy", "handler")},
}
BRANCH_HELP = {
    "outcomes": "What it does, if it has no roll.",
    "win": "What it does if the roll is won.",
    "critical": "What else it does on a critical win.",
    "loss": "What it does if the roll is lost.",
}
ENTRY_HINTS = {
    "description": "Put it under 'note'.",
    "duration": "Use 'lasts'.",
    "against best": "Put it under 'roll'.",
}
MODIFIER_HINTS = {"armor": "For less damage, write 'damage_taken: -2'."}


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

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"choices": list(self.words)}


@dataclass(frozen=True)
class AmountField(NumberOrWord):
    """A number, a rating, or a mapping that scales a rating. `others` are words that are no rating."""

    others: Sequence[str] = ()
    in_outcome: bool = False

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
        scaled = Group(self.key, "", self._scaled()).read(value, path)
        if "halved" in scaled and "per" in scaled:
            raise FieldError((*path, "halved"), "'halved' and 'per' both divide. Keep one.")
        if "rounded" in scaled and "per" not in scaled:
            raise FieldError((*path, "rounded"), "this only goes with 'per'. Add that, or remove this.")
        if "least" in scaled and scaled["least"] > scaled.get("most", scaled["least"]):
            raise FieldError((*path, "least"), "this is more than 'most'. Change one of the two.")
        return scaled

    def _scaled(self) -> list[Field]:
        return [
            Choice("of", "Name a rating, or margin.", self.words, required=True),
            Choice("halved", "", ("up", "down")),
            Number("per", "", 2, 10),
            Choice("rounded", "", ("up", "down")),
            Number("times", "", -10, 10),
            Number("plus", "", -100, 100),
            Number("most", "", 1, 100),
            Number("least", "", -100, 100),
            *[Choice("whose", "", ("user", "target"))] * self.in_outcome,
        ]

    def describe(self) -> dict[str, Any]:
        scaled = [each.describe() for each in self._scaled()[1:]]
        return super().describe() | {"choices": [*self.others, *self.words], "scaled": scaled}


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
class SumField(PoolField):
    """There is one for each trait of the summoned, so its description does not list every rating again."""

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"item": Text(self.item.key).describe()}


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
    """A number, or a `scaled` rating of the user's.

    A bare trait belongs under `at` if difficulties can be `rated`, and else under `against`.
    """

    rated: bool = False
    scaled: Field | None = None

    def read(self, value: Any, path: Path) -> Any:
        if isinstance(value, Mapping) and self.scaled is not None:
            return self.scaled.read(value, path)
        if not _is_number(value):
            key = "at" if self.rated else "against"
            raise FieldError(path, f"expected a number. The target's traits go under {key!r}.")
        return super().read(value, path)


@dataclass(frozen=True)
class EntryName(Choice):
    """The key of another entry, which may be given by its name."""

    noun: str = "power"

    def read(self, value: Any, path: Path) -> str:
        known = isinstance(value, str) and slug(value) in self.choices
        return slug(value) if known else Choice(self.noun, "", self.choices).read(value, path)


@dataclass(frozen=True)
class GroupOrTrue(Group):
    """`true` is a mapping with nothing in it."""

    def read(self, value: Any, path: Path) -> Any:
        if isinstance(value, Mapping):
            return super().read(value, path)
        return {} if Switch(self.key).read(value, path) else False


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
            raise FieldError(
                path, f"this {self.key} needs a value for one of: {', '.join(self.kinds).replace('_', ' ')}."
            )
        allowed = [kinds[0], *details.get(kinds[0], ()), *details["all"]]
        for key in given:
            if key not in allowed:
                fix = f"Make it another {self.key}." if key in kinds else "Remove it."
                raise FieldError((*path, key), f"{key!r} does not go with {kinds[0]!r}. {fix}")
        return {key: given[key] for key in allowed if key in given}

    def describe(self) -> dict[str, Any]:
        details = {kind: list(keys) for kind, keys in (self.details or {}).items()}
        return super().describe() | {"kinds": list(self.kinds), "details": details}


@dataclass(frozen=True)
class OutcomeField(OneOf):
    """An outcome of an entry or of a weapon."""

    def read(self, value: Any, path: Path) -> PowerData:
        outcome = super().read(value, path)
        if outcome.get("to") in ("friends", "others", "opponent") and outcome.keys() & {"stop", "ask"}:
            raise FieldError((*path, "to"), "this happens to nobody. Remove 'to'.")
        return outcome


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
        self.ratings = [codes.MARGIN, *rules.traits, *rules.disciplines, *rules.paths, *rules.ratings]
        self.entries = [*conditions, *powers]
        self.outcome = self._outcome()

    def _given(self, feature: str, *fields: Field) -> list[Field]:
        return list(fields) if feature in self.rules.features else []

    def _entries(self, key: str, names: Sequence[str]) -> Many:
        return Many(
            key, "", EntryName("power", "", names, "condition" if key == "prevents" else "power"), MOST_PARTS
        )

    def _requirements(self) -> list[Field]:
        names = list(self.rules.requirements)
        return [_some("requires", "", "requirement", names)] if names else []

    def amount(self, key: str, help: str = "", low: int = -100) -> AmountField:
        return AmountField(key, help, low, 100, self.ratings)

    def fired_amount(self, key: str, help: str = "", low: int = -100) -> AmountField:
        """One that is worked out as a power fires, when more is known."""
        rolled = [codes.ROLLED] * ("rolls_once" in self.rules.features)
        spent = [codes.SPENT] * bool(self.rules.spendable)
        apart = [codes.DISTANCE] * ("ranges" in self.rules.features)
        known = [*self.ratings, codes.AMOUNT, *rolled, *spent, *apart]
        return AmountField(key, help, low, 100, known, in_outcome=True)

    def _sum(self, key: str, help: str = "") -> PoolField:
        """One or two ratings or numbers."""
        return SumField(key, help, NumberOrWord("trait", "", 1, 10, self.ratings[1:]), 2)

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
            *self._given(
                "fumbles", self.outcomes("on_total_failure", "What it does to a user who rolls no successes.")
            ),
        ]

    def _outcome(self) -> OneOf:
        rules, amount = self.rules, self.fired_amount
        choices = {
            "fate": ("Take them out of the fight.", ["dead", "fled", "conceded", "removed", *rules.fates]),
            "frenzy": ("Call for a test against this.", rules.provocations),
            "summon": ("Bring in this ready-made character, on the user's side.", self.foes),
            "handler": ("A rule of the edition's own.", list(rules.handlers)),
        }
        moves = [amount("move", f"Pushed away, in {rules.distance}, or pulled if negative.")]
        kinds: list[Field] = [
            amount("damage", "Levels to deal.", 0),
            amount("heal", "Levels to heal.", 0),
            EntryName("condition", "Put this on them.", self.conditions, "condition"),
            EntryName("starts", "They use this free power, at no cost.", self.powers),
            EntryName("ends", "Take this off them.", self.entries),
            *(Choice(key, help, names) for key, (help, names) in choices.items() if names),
            *(amount(name, "Gained, or lost if negative.") for name in rules.supplies),
            *(moves if rules.distance else []),
            *self._given("may_pay", amount("may_pay", "They may pay this, and then 'paid' holds.", 0)),
            Switch("stop", "Stop the rest, and the attack that set it off.", default=None),
            Text("ask", "A question for the Storyteller. On a no, what comes after it does not happen."),
        ]
        passed = [_some("ignores", "What is no help against it.", "protection", rules.protections)]
        testable = tags.TARGET | tags.ONLY_OUTCOMES | tags.CRITICAL
        details: list[Field] = [
            Choice("harm", "The kind of damage.", rules.harms),
            *(passed if rules.protections else []),
            amount("up_to", "The most that it deals.", 0),
            amount("turns", "How long the condition lasts, if not as usual.", 1),
            amount("amount", "A condition's own margin, how many are summoned, or a test's difficulty.", 0),
            Choice("to", "To whom it happens.", ("target", "self", "opponent", "friends", "others")),
            Switch("once", "Only once, however many targets there are.", default=None),
            *self._given(
                "soak_rolls", Switch("rolled", default=None), Number("soak_at", "", *rules.difficulties)
            ),
            amount("count", "How many of the friends or others.", 1),
            amount("from_margin", "Only from this margin up.", 1),
            amount("below_margin", "Only under this margin.", 1),
            Group("traits", "", [self._sum(name) for name in (*rules.traits, *rules.disciplines)], "trait"),
            EntryName("under", "A condition that the summoned arrive under.", self.conditions, "condition"),
            *_tests([name for name, bit in rules.tags.items() if bit & testable]),
        ]
        allowed = OUTCOME_DETAILS | {
            "all": ["to", "count", "once", "from_margin", "below_margin", "when", "unless"]
        }
        return OutcomeField(
            "outcome", "", [*kinds, *details], kinds=[each.key for each in kinds], details=allowed
        )

    def _modifier(self) -> OneOf:
        rules = self.rules
        flagged = [key for key in ("ignores", "grants", "forbids") if rules.flags(key)]
        special: list[Field] = [
            _some("trait", "", "trait", [*rules.traits, *rules.changeable_ratings]),
            self.pool("pool", ""),
            *(Choice(key, "", rules.harms) for key in ("harm", "harm_taken")),
            *(Switch(key, default=None) for key in ("halves", "immune")),
            *(_some(key, "", f"value for {key}:", list(rules.flags(key))) for key in flagged),
        ]
        kinds = [key for key in codes.MODIFIERS if key in rules.modifiers or key in flagged]
        by_key = {each.key: each for each in special}
        details: list[Field] = [
            *(_some(key, "", "trait", [*rules.traits, *rules.disciplines]) for key in ("using", "not_using")),
            *self._requirements(),
            Text("group"),
            Choice("for", "", ("user", "friends", "others")),
            *(self.amount(key) for key in ("by", "up_to", "stock")),
            Number("least", high=100),
            *([Choice("into", "", rules.lesser_harms)] if rules.lesser_harms else []),
            *(Switch(key, default=None) for key in ("once_a_turn", "if_better")),
            *([Switch("needs_test", default=None)] if "needs_test" in rules.modifiers else []),
            *_tests(list(rules.tags)),
        ]
        fields = [by_key.get(key) or self.amount(key) for key in kinds] + details
        allowed = MODIFIER_DETAILS | {"all": ["when", "unless"]}
        hints = {key: hint for key, hint in MODIFIER_HINTS.items() if key not in kinds}
        return OneOf("modifier", "", fields, kinds=kinds, details=allowed, hints=hints)

    def _roll(self) -> Group:
        rules = self.rules
        rated = [
            self._sum("at", "The target's ratings, whose sum is the difficulty."),
            self._sum("their_at", "The user's ratings, whose sum is the target's difficulty."),
        ]
        fields = [
            self.pool("pool", "Name the user's traits.", required="rolls_once" not in rules.features),
            self.pool("against", "The target's traits."),
            self._difficulty(),
            *rated * rules.rated_difficulties,
            *(Switch(key, default=None) for key in ("against_best", "adds_up")),
            *[Switch("whole_margin", default=None)] * rules.rated_difficulties,
            _some("unless", "", "tag", [name for name, bit in rules.tags.items() if bit & tags.TARGET]),
            *self._given(
                "rolls_once",
                Choice("instead", "", [*rules.traits, *rules.disciplines]),
                Number("least", "", 1, 20),
                Switch("wins_ties", default=None),
            ),
        ]
        return Group("roll", "", fields)

    def _difficulty(self) -> Difficulty:
        rules = self.rules
        scaled = self.fired_amount("difficulty")
        return Difficulty(
            "difficulty", "", *rules.difficulties, rated=rules.rated_difficulties, scaled=scaled
        )

    def _spends(self) -> Group:
        most = AmountField(
            "up_to", "Say how many times at most.", 1, codes.MOST_SPENT, self.ratings[1:], required=True
        )
        return Group("spends", "", [*(Number(coin, "", 1) for coin in self.rules.spendable), most], "cost")

    def entry(self, weapon: Field) -> Group:
        rules = self.rules
        dots = [Number(name, "", 1, 10) for name in rules.disciplines]
        uses = [use for use in codes.USES if use != "prepared" or use in rules.features]
        fields = [
            Text("name", "Give it a name.", required=True),
            EntryName("like", "", self.entries),
            Many("also", most=MOST_PARTS),
            Choice("discipline", "", rules.disciplines),
            *[Choice("path", "", list(rules.paths))] * bool(rules.paths),
            Level("level", "", 1, len(rules.levels) or 10, rules.levels),
            Group("amalgam", "The dots that it needs in other Disciplines.", dots, "Discipline"),
            self._entries("needs", self.powers),
            Choice(
                "use",
                "When it is used: always on, at no action, with an attack, as the action, and so on.",
                uses,
            ),
            *self._given("whole_turn", Switch("whole_turn", default=None)),
            Choice("trigger", "The moment that sets it off.", [*TRIGGERS, *rules.moments, *rules.triggers]),
            *[Cost("cost", "", [Number(coin) for coin in rules.costs], "cost")] * bool(rules.costs),
            *[self._spends()] * bool(rules.spendable),
            self.fired_amount("takes", low=1),
            Number("uses", "How often in a fight.", 1, 100),
            Choice(
                "kept_for",
                "How long its count of uses, or the condition, outlasts the scene.",
                ("night", "story", "life"),
            ),
            Targets(
                "targets",
                "How many it may fall on, or self, or ally.",
                1,
                MOST_TARGETS,
                ("self", "ally"),
                "targets",
            ),
            self.fired_amount("most_affected", low=1),
            Choice("range", "", ("sight", "touch")),
            *self._given("ranges", AmountField("within", "", 1, 100, self.ratings[1:])),
            *self._given("upkeep", Switch("upkeep", default=None)),
            AmountField(
                "lasts",
                "A number of turns, or an action, the turn or the scene.",
                1,
                100,
                self.ratings,
                others=("action", "turn", "scene"),
            ),
            _some("until", "", "ending", [*ENDINGS, *rules.endings]),
            *_tests(list(rules.tags)),
            _some("using", "", "Discipline", rules.disciplines),
            *self._requirements(),
            *(EntryName(key, "", self.entries) for key in ("while", "spares", "only_under", "tied_to")),
            *([_some("tags", "", "tag", rules.own_tags)] if rules.own_tags else []),
            *(self._entries(key, self.entries) for key in ("replaces", "excludes")),
            Text("exclusive"),
            self._entries("prevents", self.conditions),
            *self._given("lends", self._entries("lends", self.powers)),
            self._roll(),
            GroupOrTrue("retest", "", [_tests(list(rules.tags))[0], self._difficulty()]),
            *(self.outcomes(key, BRANCH_HELP.get(key, "")) for key in codes.OUTCOME_LISTS),
            self.fired_amount("amount", low=0),
            self.fired_amount("charges", low=1),
            Many("modifiers", "What it changes while it lasts.", self._modifier(), MOST_PARTS),
            *[weapon] * rules.has_weapons,
            *(Switch(key, default=None) for key in ("once_each", "stacks", "quiet", "innate")),
            *[Switch("merit", default=None)] * ("merits" in rules.named_under),
            Choice("standing", "Where its figures come from.", list(STANDINGS)),
            Text("note"),
        ]
        of_a_way = [each for each in fields if each.key not in ("also", "innate")]
        ways = Many("ways", "", Group("way", fields=of_a_way, hints=ENTRY_HINTS), MOST_PARTS)
        return Group("power", fields=[*fields, ways], hints=ENTRY_HINTS)
