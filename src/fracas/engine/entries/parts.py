"""The parts of an entry, made ready for the hot path: amounts, modifiers, outcomes and rolls."""

from collections.abc import Mapping
from typing import Any, Final

from mypy_extensions import i64

from fracas.engine.entries import codes, tags
from fracas.engine.entries.rules import PowerRules
from fracas.engine.shapes import PowerData


class Amount:
    """A number, or one worked out from a `rating`, which may be the margin."""

    def __init__(self, given: Any) -> None:
        spec: dict[str, Any] = (
            given if isinstance(given, dict) else {"of": given} if isinstance(given, str) else {"plus": given}
        )
        self.rating: Final = str(spec.get("of", ""))
        self.fixed: Final = not self.rating
        self.of_margin: Final = self.rating == codes.MARGIN
        self.of_target: Final = bool(spec.get("whose") == "target")
        self.times: Final[i64] = int(spec.get("times", 1))
        self.plus: Final[i64] = int(spec.get("plus", 0))
        self.divisor: Final[i64] = int(spec.get("per", 2 if "halved" in spec else 1))
        self.rounding: Final[i64] = (
            self.divisor - 1 if spec.get("rounded") == "up" else int(spec.get("halved") == "up")
        )
        self.most: Final[i64] = int(spec.get("most", 100))
        self.least: Final[i64] = int(spec.get("least", -self.most))

    def at(self, rating: i64) -> i64:
        share = rating if self.divisor == 1 else (rating + self.rounding) // self.divisor
        value = share * self.times + self.plus
        return self.most if value > self.most else self.least if value < self.least else value


def mentions_margin(part: Any) -> bool:
    """Whether anything in this part of an entry goes by the margin."""
    if isinstance(part, dict):
        return "from_margin" in part or "below_margin" in part or mentions_margin(list(part.values()))
    return any(map(mentions_margin, part)) if isinstance(part, list) else bool(part == codes.MARGIN)


def amount_in(spec: dict[str, Any], key: str) -> Amount | None:
    return Amount(spec[key]) if key in spec else None


class Modifier:
    """What a power changes while it lasts. `label` names it in the working, and `token` where its uses are counted.

    `shifts` are the ratings that it changes for other powers' amounts too. If it is `counted`, the power ends once
    it is used up. Only a `choosy` one looks at anything but tags.
    """

    def __init__(
        self,
        spec: PowerData,
        power_key: str,
        words: dict[str, str],
        at: int,
        rules: PowerRules,
        counted: bool,
    ) -> None:
        key = next(each for each in codes.MODIFIERS if each in spec)
        kind = codes.MODIFIERS.index(key)
        self._given: Final = (spec, power_key, words, at, rules, counted)
        self._at_dots: Final[dict[int, Modifier]] = {}
        self.kind: Final = kind
        self.power_key: Final = power_key
        self.label: Final = words.get("called", power_key)
        self.tells_immune: Final = words.get("tells_immune", "")
        self.token: Final = f"{power_key}/{at}"
        self.when: Final[i64] = tags.mask(spec.get("when", []), rules.tags)
        self.unless: Final[i64] = tags.mask(spec.get("unless", []), rules.tags) | _unless_named(
            kind, self.when
        )
        self.using: Final[list[str]] = spec["trait"] if kind == codes.TRAIT else spec.get("using", [])
        self.not_using: Final[list[str]] = spec.get("not_using", [])
        self.requires: Final[i64] = rules.required(spec)
        self.group: Final = str(spec.get("group", ""))
        self.only_for: Final = str(spec.get("for", ""))
        self.choosy: Final = bool(
            self.using or self.not_using or self.requires or self.group or self.only_for
        )
        self.shifts: Final = [name for name in spec.get("trait", []) if name not in rules.traits]
        sized = kind < codes.IGNORES and key not in ("pool", "harm", "harm_taken", "halves", "immune")
        self.amount = Amount(spec["by" if kind == codes.TRAIT else key] if sized else 0)
        self.pool: Final = [str(each) for each in spec.get("pool", [])]
        self.if_better: Final = bool(spec.get("if_better"))
        self.harm: Final = str(spec.get("harm") or spec.get("harm_taken") or spec.get("into", ""))
        self.least: Final = int(spec.get("least", 0))
        self.up_to: Final = amount_in(spec, "up_to")
        self.stock: Final = amount_in(spec, "stock")
        self.counted: Final = counted and codes.DAMAGE_TAKEN <= kind <= codes.IMMUNE
        self.once_a_turn: Final = bool(spec.get("once_a_turn"))
        self.needs_test: Final = bool(spec.get("needs_test"))
        flags = [rules.flags(key)[name] for name in spec[key]] if kind >= codes.IGNORES else []
        self.flags: Final = sum({flag.bit for flag in flags})

    def fits(self, found: i64) -> bool:
        return found & self.when == self.when and not found & self.unless

    def suits(self, first: str, second: str, discipline: str) -> bool:
        """Whether it bears on a pool of these traits, rolled to use or to resist this Discipline."""
        if self.using and not _names_any(self.using, first, second, discipline):
            return False
        return not _names_any(self.not_using, first, second, discipline)

    def changes(self, trait: str) -> bool:
        for name in self.using:
            if name == trait:
                return True
        return False

    def worked_out(self, ratings: dict[str, int]) -> "Modifier":
        """A copy whose amount is a plain number, if one of these ratings settles it."""
        if self.amount.rating not in ratings:
            return self
        dots = ratings[self.amount.rating]
        if dots not in self._at_dots:
            spec, power_key, words, at, rules, counted = self._given
            copy = self._at_dots[dots] = Modifier(spec, power_key, words, at, rules, counted)
            copy.amount = Amount(self.amount.at(dots))
        return self._at_dots[dots]


def _names_any(names: list[str], first: str, second: str, third: str) -> bool:
    # Compiled, this is several times quicker than looking each of them up in the list.
    for name in names:
        if name in (first, second, third):
            return True
    return False


def _unless_named(kind: int, when: int) -> int:
    """What a modifier leaves alone unless its `when` asks for it, so that `when: [unarmed]` means the obvious."""
    if kind <= codes.DIFFICULTY:
        return (tags.REFLEXIVE | (tags.DEFENCE if when & tags.MANNER else 0)) & ~when
    if codes.DAMAGE_TAKEN <= kind <= codes.IMMUNE:
        return tags.WILLPOWER & ~when
    return (tags.POWER | tags.SOCIAL | tags.MENTAL) & ~when if codes.DAMAGE <= kind <= codes.PIERCES else 0


class Outcome:
    """One thing that happens when a power fires. `name` is its condition, fate, cause or the like."""

    def __init__(self, spec: PowerData, known_tags: Mapping[str, int]) -> None:
        key = next(each for each in spec if each not in codes.OUTCOME_DETAILS)
        named = key in codes.OUTCOMES and key not in ("damage", "heal", "move", "may_pay")
        self.kind: Final = key if key in codes.OUTCOMES else "supply"
        self.name: Final = str(spec[key]) if named else key
        self.amount: Final = Amount(spec.get("amount", 1) if named else spec[key])
        self.has_amount: Final = "amount" in spec
        self.up_to: Final = amount_in(spec, "up_to")
        self.turns: Final = amount_in(spec, "turns")
        self.harm: Final = str(spec.get("harm", ""))
        self.ignores: Final[list[str]] = spec.get("ignores", [])
        self.to: Final = str(spec.get("to", "target"))
        self.on_self: Final = self.to == "self"
        self.on_many: Final = self.to == "friends" or self.to == "others" or self.to == "opponent"
        self.once: Final = bool(spec.get("once"))
        self.rolled: Final = bool(spec.get("rolled"))
        self.soak_at: Final = int(spec.get("soak_at", 0))
        self.count: Final = amount_in(spec, "count")
        self.from_margin: Final = amount_in(spec, "from_margin")
        self.below_margin: Final = amount_in(spec, "below_margin")
        self.traits: Final[dict[str, list[Any]]] = spec.get("traits", {})
        self.under: Final = str(spec.get("under", ""))
        self.when: Final = tags.mask(spec.get("when", []), known_tags)
        self.unless: Final = tags.mask(spec.get("unless", []), known_tags)

    def fits(self, found: int) -> bool:
        return found & self.when == self.when and not found & self.unless


def outcomes_of(spec: PowerData, key: str, known_tags: Mapping[str, int] = tags.TAGS) -> list[Outcome]:
    return [Outcome(each, known_tags) for each in spec.get(key, [])]


class Roll:
    """A `pool` of traits and plain numbers, `against` the target's or else against the `difficulty` alone.

    With no pool, the target rolls against the difficulty, and the power wins if they fail. A difficulty of 0 is the
    ruleset's usual one, unless it is `at` the sum of some of the target's ratings, or is `rated` by the user's.
    The target's own is the same, unless `their_at` sums some of the user's. What is said to matter, exact odds
    must keep apart.
    """

    def __init__(
        self, spec: PowerData, discipline: str = "", known_tags: Mapping[str, int] = tags.TAGS
    ) -> None:
        difficulty = spec.get("difficulty", 0)
        self._spec: Final = spec
        self._known_tags: Final = known_tags
        self.discipline: Final = discipline
        self.pool: Final = [str(each) for each in spec.get("pool", [])]
        self.against: Final = [str(each) for each in spec.get("against", [])]
        self.instead: Final = str(spec.get("instead", ""))
        self.difficulty: Final = difficulty if isinstance(difficulty, int) else 0
        self.rated: Final = None if isinstance(difficulty, int) else Amount(difficulty)
        self.at: Final = [str(each) for each in spec.get("at", [])]
        self.their_at: Final = [str(each) for each in spec.get("their_at", [])]
        self.whole_margin: Final = bool(spec.get("whole_margin"))
        self.adds_up: Final = bool(spec.get("adds_up"))
        self.least: Final = int(spec.get("least", 0))
        self.against_best: Final = bool(spec.get("against_best"))
        self.wins_ties: Final = bool(spec.get("wins_ties"))
        self.unless: Final = tags.mask(spec.get("unless", []), known_tags)
        self.requires: i64 = 0
        self.criticals_matter = True
        self.their_criticals_matter = False
        self.losses_matter = True
        self.margins_matter = True
        self.margin_sets_price = False
        self.their_margins_matter = True
        self.total_failures_matter = True
        self.successes_matter = False

    def with_difficulty(self, difficulty: int) -> "Roll":
        copy = Roll(self._spec | {"difficulty": difficulty}, self.discipline, self._known_tags)
        copy.requires = self.requires
        copy.criticals_matter = self.criticals_matter
        copy.their_criticals_matter = self.their_criticals_matter
        copy.losses_matter = self.losses_matter
        copy.margins_matter = self.margins_matter
        copy.margin_sets_price = self.margin_sets_price
        copy.their_margins_matter = self.their_margins_matter
        copy.total_failures_matter = self.total_failures_matter
        copy.successes_matter = self.successes_matter
        return copy
