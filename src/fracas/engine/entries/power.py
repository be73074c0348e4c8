"""An entry, made ready for the hot path: integer codes, tag masks and plain classes."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import slug
from fracas.engine.shapes import GearData, PowerData

USES: Final = ["always", "free", "attack", "action", "reaction", "condition"]
ALWAYS: Final = 0
FREE: Final = 1
WITH_ATTACK: Final = 2
ACTION: Final = 3
REACTION: Final = 4
CONDITION: Final = 5

MODIFIERS: Final = [
    *["dice", "successes", "difficulty", "trait", "attackers_dice", "attackers_difficulty"],
    *["damage", "harm", "pierces", "damage_taken", "softens", "immune"],
    *["order", "health", "ignores", "grants", "forbids"],
]
DICE: Final = 0
SUCCESSES: Final = 1
DIFFICULTY: Final = 2
TRAIT: Final = 3
ATTACKERS_DICE: Final = 4
ATTACKERS_DIFFICULTY: Final = 5
DAMAGE: Final = 6
HARM: Final = 7
PIERCES: Final = 8
DAMAGE_TAKEN: Final = 9
SOFTENS: Final = 10
IMMUNE: Final = 11
ORDER: Final = 12
HEALTH: Final = 13
IGNORES: Final = 14

# An outcome with none of these keys changes a supply.
OUTCOMES: Final = [
    "damage",
    "heal",
    "condition",
    "ends",
    "move",
    "fate",
    "frenzy",
    "summon",
    "ask",
    "handler",
]
OUTCOME_DETAILS: Final = ["to", "when", "unless", "harm", "ignores", "turns", "amount"]

MARGIN: Final = "margin"
HIT: Final = "hit"
HURT: Final = "hurt"
ATTACKED: Final = "attacked"
TURN_END: Final = "turn_end"


class Amount:
    """A number, or one worked out from a `rating`, which may be the margin."""

    def __init__(self, given: Any) -> None:
        spec: dict[str, Any] = (
            given if isinstance(given, dict) else {"of": given} if isinstance(given, str) else {"plus": given}
        )
        self.rating: Final = str(spec.get("of", ""))
        self.fixed: Final = not self.rating
        self.of_margin: Final = self.rating == MARGIN
        self.times: Final[i64] = int(spec.get("times", 1))
        self.plus: Final[i64] = int(spec.get("plus", 0))
        self.halved: Final = "halved" in spec
        self.rounding: Final[i64] = int(spec.get("halved") == "up")
        self.most: Final[i64] = int(spec.get("most", 100))

    def at(self, rating: i64) -> i64:
        value = ((rating + self.rounding) // 2 if self.halved else rating) * self.times + self.plus
        return self.most if value > self.most else -self.most if value < -self.most else value


def _amount(spec: dict[str, Any], key: str) -> Amount | None:
    return Amount(spec[key]) if key in spec else None


class Modifier:
    """What a power changes while it lasts. `label` names it in the working, and `token` where its uses are counted."""

    def __init__(
        self, spec: PowerData, power_key: str, words: dict[str, str], at: int, rules: PowerRules
    ) -> None:
        key = next(each for each in MODIFIERS if each in spec)
        kind = MODIFIERS.index(key)
        known = dict(rules.tags)
        self._given: Final = (spec, power_key, words, at, rules)
        self.kind: Final = kind
        self.power_key: Final = power_key
        self.label: Final = words.get("called", power_key)
        self.tells_immune: Final = words.get("tells_immune", "")
        self.token: Final = f"{power_key}/{at}"
        self.when: Final[i64] = tags.mask(spec.get("when", []), known)
        self.unless: Final[i64] = tags.mask(spec.get("unless", []), known) | _unless_named(kind, self.when)
        self.using: Final[list[str]] = spec["trait"] if kind == TRAIT else spec.get("using", [])
        has_amount = kind < IGNORES and kind != HARM and kind != IMMUNE
        self.amount = Amount(spec["by" if kind == TRAIT else key] if has_amount else 0)
        self.harm: Final = str(spec.get("harm", ""))
        self.least: Final = int(spec.get("least", 0))
        self.up_to: Final = _amount(spec, "up_to")
        self.stock: Final = _amount(spec, "stock")
        self.once_a_turn: Final = bool(spec.get("once_a_turn"))
        self.needs_test: Final = bool(spec.get("needs_test"))
        flags = [rules.flags(key)[name] for name in spec[key]] if kind >= IGNORES else []
        self.flags: Final = sum({flag.bit for flag in flags})
        self.flag_worth: Final = max([flag.worth for flag in flags] or [0])

    def fits(self, found: i64) -> bool:
        return found & self.when == self.when and not found & self.unless

    def worked_out(self, ratings: dict[str, int]) -> "Modifier":
        """A copy whose amount is a plain number, if one of these ratings settles it."""
        if self.amount.rating not in ratings:
            return self
        spec, power_key, words, at, rules = self._given
        copy = Modifier(spec, power_key, words, at, rules)
        copy.amount = Amount(self.amount.at(ratings[self.amount.rating]))
        return copy


def _unless_named(kind: int, when: int) -> int:
    """What a modifier leaves alone unless its `when` asks for it, so that `when: [unarmed]` means the obvious."""
    if kind <= DIFFICULTY:
        return (tags.REFLEXIVE | (tags.DEFENCE if when & tags.MANNER else 0)) & ~when
    return (tags.POWER | tags.SOCIAL | tags.MENTAL) & ~when if DAMAGE <= kind <= PIERCES else 0


class Outcome:
    """One thing that happens when a power fires. `name` is its condition, fate, cause or the like."""

    def __init__(self, spec: PowerData) -> None:
        key = next(each for each in spec if each not in OUTCOME_DETAILS)
        named = key in OUTCOMES and key not in ("damage", "heal", "move")
        self.kind: Final = key if key in OUTCOMES else "supply"
        self.name: Final = str(spec[key]) if named else key
        self.amount: Final = Amount(spec.get("amount", 1) if named else spec[key])
        self.turns: Final = _amount(spec, "turns")
        self.harm: Final = str(spec.get("harm", ""))
        self.ignores: Final[list[str]] = spec.get("ignores", [])
        self.on_self: Final = bool(spec.get("to") == "self")
        self.when: Final = tags.mask(spec.get("when", []), tags.TAGS)
        self.unless: Final = tags.mask(spec.get("unless", []), tags.TAGS)


def outcomes_of(spec: PowerData, key: str) -> list[Outcome]:
    return [Outcome(each) for each in spec.get(key, [])]


class Roll:
    """A `pool` of traits and plain numbers, `against` the target's or else against the `difficulty` alone.

    A difficulty of 0 is the ruleset's usual one, unless it is `at` the sum of some of the target's ratings.
    The two flags tell exact odds what they need not keep apart.
    """

    def __init__(
        self, spec: PowerData, discipline: str = "", criticals_matter: bool = True, losses_matter: bool = True
    ) -> None:
        self.discipline: Final = discipline
        self.pool: Final = [str(each) for each in spec["pool"]]
        self.against: Final = [str(each) for each in spec.get("against", [])]
        self.difficulty: Final = int(spec.get("difficulty", 0))
        self.at: Final = [str(each) for each in spec.get("at", [])]
        self.criticals_matter: Final = criticals_matter
        self.losses_matter: Final = losses_matter


class Power:
    """A power or a condition. `key` is the name under which it is saved.

    It is `called` something in the story, `offered` under a word on menus, asked about by the question `asks`,
    and reported by the event `tells`. Those differ from the key only where `words` says so.
    """

    def __init__(self, spec: PowerData, words: dict[str, str], rules: PowerRules) -> None:
        self.spec: Final = spec
        self.name: Final = str(spec["name"])
        self.key: Final = slug(self.name)
        self.called: Final = words.get("called", self.key)
        self.offered: Final = words.get("offered", self.called)
        self.asks: Final = words.get("asks", self.called)
        self.tells: Final = words.get("tells")

        self.discipline: Final = str(spec.get("discipline", ""))
        self.level: Final = int(spec.get("level", 0))
        self.cost: Final[dict[str, int]] = spec.get("cost", {})
        self.price: Final = self.cost.get(next(iter(rules.costs), ""), 0)
        self.use: Final = USES.index(spec["use"])
        self.trigger: Final = str(spec.get("trigger", HIT if self.use == WITH_ATTACK else ""))
        self.uses: Final = int(spec.get("uses", 0))
        self.replaces: Final = [slug(name) for name in spec.get("replaces", [])]
        self.when: Final = tags.mask(spec.get("when", []), dict(rules.tags))
        self.unless: Final = tags.mask(spec.get("unless", []), dict(rules.tags))

        self.win: Final = outcomes_of(spec, "win") + outcomes_of(spec, "outcomes")
        self.critical: Final = outcomes_of(spec, "critical")
        self.loss: Final = outcomes_of(spec, "loss")
        self.roll: Final = (
            Roll(spec["roll"], self.discipline, bool(self.critical), bool(self.loss))
            if "roll" in spec
            else None
        )
        self.modifiers: Final = [
            Modifier(each, self.key, words, at, rules) for at, each in enumerate(spec.get("modifiers", []))
        ]
        flags = 0
        for modifier in self.modifiers:
            flags |= modifier.flags
        self.flags: Final = flags
        self.weapon: Final[GearData | None] = spec.get("weapon")

        targets = targets_of(spec)
        self.on_self: Final = bool(targets == "self")
        self.on_ally: Final = bool(targets == "ally")
        self.most_targets: Final = targets if isinstance(targets, int) else 1
        self.by_touch: Final = bool(spec.get("range") == "touch")

        lasts = lasts_of(spec)
        self.lasts: Final = bool(lasts != "instant")
        self.for_an_action: Final = bool(lasts == "action")
        self.turns: Final = Amount(
            1 if lasts == "turn" else 0 if lasts in ("instant", "action", "scene") else lasts
        )
        self.lasts_the_scene: Final = bool(lasts == "scene")
        self.until: Final[list[str]] = spec.get("until", [])

    def fits(self, found: i64) -> bool:
        return found & self.when == self.when and not found & self.unless


def targets_of(spec: PowerData) -> int | str:
    """`self`, `ally`, or how many others."""
    found: int | str = spec.get("targets", _usual_targets(spec) if spec["use"] == "action" else "self")
    return found


def _usual_targets(spec: PowerData) -> int | str:
    if spec.get("roll", {}).keys() & {"against", "at"}:
        return 1
    listed = [each for key in ("win", "critical", "outcomes") for each in spec.get(key, [])]
    aimed = [each for each in listed if each.get("to") != "self" and not each.keys() & {"summon", "ask"}]
    return "self" if not aimed else "ally" if all("heal" in each for each in aimed) else 1


def has_other(spec: PowerData) -> bool:
    """Whether it fires with someone else in view: a target, or whoever set it off."""
    return (
        targets_of(spec) != "self" or spec["use"] == "attack" or spec.get("trigger") in (HIT, HURT, ATTACKED)
    )


def lasts_of(spec: PowerData) -> Any:
    """`instant`, `action`, `turn`, `scene`, or an amount of turns."""
    use = spec["use"]
    stays = (
        spec.get("modifiers")
        or "weapon" in spec
        or use == "condition"
        or (use == "free" and "trigger" in spec)
    )
    if not stays or use == "attack" or use == "always":
        return "instant"
    return spec.get("lasts", "turn" if use == "reaction" else "scene")
