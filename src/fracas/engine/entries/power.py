"""An entry, made ready for the hot path: integer codes, tag masks and plain classes."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.engine.entries import codes, tags
from fracas.engine.entries.parts import (
    Amount,
    Modifier,
    Outcome,
    Roll,
    amount_in,
    mentions_margin,
    outcomes_of,
)
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import slug
from fracas.engine.shapes import GearData, PowerData


class Power:
    """A power or a condition. `key` is the name under which it is saved, and `family` that of which it is a way.

    It is `called` something in the story, `offered` under a word on menus, asked about by the question `asks`,
    and reported by the event `tells`. Those differ from the key only where `words` says so.

    Its `cost` includes what it `spends`, once. Its book fills in `lent`, the powers that its bearer can use,
    and `linked`, all that it names. It `is_rolled` if its user rolls as it is used,
    and `is_remedy` if it heals, ends something or gets its user away.
    """

    def __init__(self, spec: PowerData, words: dict[str, str], rules: PowerRules) -> None:
        known = rules.tags
        self.spec: Final = spec
        self.name: Final = str(spec["name"])
        self.key: Final = slug(self.name)
        self.family: Final = words.get("family", self.key)
        self.called: Final = words.get("called", self.key)
        self.offered: Final = words.get("offered", self.called)
        self.asks: Final = words.get("asks", self.called)
        self.quiet: Final = bool(spec.get("quiet"))
        self.tells: Final = "" if self.quiet and "roll" not in spec else words.get("tells")

        self.discipline: Final = str(spec.get("discipline", ""))
        self.path: Final = str(spec.get("path", ""))
        self.is_merit: Final = bool(spec.get("merit"))
        self.level: Final = int(spec.get("level", 0))
        self.most_spent: Final = amount_in(spec.get("spends", {}), "up_to")
        self.cost: Final = _cost(spec, 1)
        self._given: Final = (words, rules)
        self._spending: Final[dict[int, Power]] = {}
        self.price: Final = self.cost.get(next(iter(rules.costs), ""), 0)
        self.has_other_costs: Final = len(self.cost) > (self.price > 0)
        self.use: Final = codes.USES.index(spec["use"])
        self.whole_turn: Final = bool(spec.get("whole_turn"))
        self.takes: Final = amount_in(spec, "takes")
        self.trigger: Final = str(spec.get("trigger", codes.HIT if self.use == codes.WITH_ATTACK else ""))
        self.uses: Final = int(spec.get("uses", 0))
        self.tags: Final = tags.mask(spec.get("tags", []), known)

        self.when: Final[i64] = tags.mask(spec.get("when", []), known)
        self.unless: Final[i64] = tags.mask(spec.get("unless", []), known)
        self.using: Final[list[str]] = spec.get("using", [])
        self.requires: Final[i64] = rules.required(spec)
        self.during: Final = str(spec.get("while", ""))
        self.spares: Final = str(spec.get("spares", ""))
        self.only_under: Final = str(spec.get("only_under", ""))
        self.once_each: Final = bool(spec.get("once_each"))
        self.within: Final = amount_in(spec, "within")
        self.choosy: Final = "within" in spec or bool(
            self.requires or self.during or self.spares or self.only_under or self.once_each
        )

        rolled = "roll" in spec
        self.win: Final = outcomes_of(spec, "win" if rolled else "outcomes", known)
        self.before: Final = outcomes_of(spec, "before", known)
        self.critical: Final = outcomes_of(spec, "critical", known)
        self.loss: Final = outcomes_of(spec, "loss", known)
        self.expiry: Final = outcomes_of(spec, "expiry", known)
        self.on_fall: Final = outcomes_of(spec, "on_fall", known)
        self.on_break: Final = outcomes_of(spec, "on_break", known)
        outcomes = self.before + self.win + self.critical + self.loss
        self.outcomes: Final = outcomes
        self.has_charges: Final = "charges" in spec
        self.amount: Final = amount_in(spec, "charges" if self.has_charges else "amount")
        self.roll: Final = _roll(spec, self.discipline, outcomes, rules) if rolled else None
        self.is_rolled: Final = self.roll is not None and len(self.roll.pool) > 0 and not self.trigger
        self.counts_uses: Final = self.uses > 0 or _tests(outcomes, tags.AGAIN)
        self.reaches_others: Final = (self.roll is not None and self.roll.against_best) or any(
            each.on_many or each.kind in ("handler", "move", "starts") for each in outcomes
        )

        self.until: Final[list[str]] = spec.get("until", [])
        self.modifiers: Final = [
            Modifier(each, self.key, words, at, rules, codes.SPENT in self.until)
            for at, each in enumerate(spec.get("modifiers", []))
        ]
        flags = 0
        for modifier in self.modifiers:
            flags |= modifier.flags
        self.flags: Final = flags
        self.weapon: Final[GearData | None] = spec.get("weapon")
        self.replaces: Final[list[str]] = spec.get("replaces", [])
        self.excludes: Final[list[str]] = spec.get("excludes", [])
        self.exclusive: Final = str(spec.get("exclusive", ""))
        self.prevents: Final[list[str]] = spec.get("prevents", [])
        self.lent: list[Power] = []
        self.linked: list[Power] = []

        targets = targets_of(spec)
        self.on_self: Final = bool(targets == "self")
        self.on_self_or_ally: Final = bool(targets == "ally")
        self.on_ally: Final = self.on_self_or_ally or (not self.on_self and self.when & tags.TARGET_ALLY != 0)
        self.most_targets: Final = targets if isinstance(targets, int) else 1
        self.most_affected: Final = amount_in(spec, "most_affected")
        self.by_touch: Final = bool(spec.get("range") == "touch")
        hostile = tags.ATTACK | tags.POWER | (tags.CLOSE if self.by_touch else tags.RANGED)
        self.attack_tags: Final[i64] = 0 if self.on_self or self.on_ally else hostile

        lasts = lasts_of(spec)
        self.lasts: Final = bool(lasts != "instant")
        self.for_an_action: Final = bool(lasts == "action")
        self.turns: Final = Amount(
            1 if lasts == "turn" else 0 if lasts in ("instant", "action", "scene") else lasts
        )
        self.lasts_the_scene: Final = bool(lasts == "scene")
        self.is_remedy: Final = (
            (self.use == codes.ACTION or self.use == codes.FREE)
            and not self.attack_tags
            and not self.trigger
            and not self.modifiers
            and not any(each.kind == "starts" for each in self.win)
            and any(each.kind == "heal" or each.kind == "ends" or each.name == "fled" for each in self.win)
        )
        self.upkeep: Final = bool(spec.get("upkeep"))
        self.stacks: Final = bool(spec.get("stacks"))
        self.tied_to: Final = str(spec.get("tied_to", ""))
        self.is_tied: Final = bool(
            self.tied_to or self.on_fall or codes.RELEASED in self.until or codes.USER_FALLS in self.until
        )
        self.retest: Final = Retest(spec, rules) if spec.get("retest", False) is not False else None

    def is_among(self, powers: "list[Power]") -> bool:
        # Compiled, `in` compares every other item in full.
        for each in powers:
            if each is self:
                return True
        return False

    def fits(self, found: i64) -> bool:
        return found & self.when == self.when and not found & self.unless

    def ends(self, other: "Power") -> bool:
        """Whether this one, as it begins, ends that one."""
        rival = self.exclusive != "" and other.exclusive == self.exclusive and other is not self
        return rival or other.family in self.excludes

    def spending(self, times: int) -> "Power":
        """What to pay for, if its user spends so many times over."""
        if times == 1:
            return self
        if times not in self._spending:
            words, rules = self._given
            spec = self.spec | {"cost": _cost(self.spec, times), "spends": {}}
            self._spending[times] = Power(spec, words, rules)
        return self._spending[times]


def _cost(spec: PowerData, times: int) -> dict[str, int]:
    cost: dict[str, int] = spec.get("cost", {})
    each = {coin: size for coin, size in spec.get("spends", {}).items() if coin != "up_to"}
    return cost | {coin: cost.get(coin, 0) + times * size for coin, size in each.items()}


class Retest:
    """The roll that keeps a power on someone who is hurt, by a wound with the tags `when`."""

    def __init__(self, entry: PowerData, rules: PowerRules) -> None:
        given: PowerData = entry["retest"]
        spec: PowerData = entry["roll"] | {"unless": []}
        if "difficulty" in given:
            spec = {"pool": spec["pool"], "difficulty": given["difficulty"]}
        self.when: Final = tags.mask(given.get("when", []), rules.tags)
        self.roll: Final = Roll(spec, entry.get("discipline", ""), rules.tags)


def _tests(outcomes: list[Outcome], tag: int) -> bool:
    return any((each.when | each.unless) & tag for each in outcomes)


def _roll(spec: PowerData, discipline: str, outcomes: list[Outcome], rules: PowerRules) -> Roll:
    roll = Roll(spec["roll"], discipline, rules.tags)
    amounts = [each.amount for each in outcomes] + [Amount(spec.get("amount", 0))]
    roll.requires = rules.required(spec)
    roll.criticals_matter = bool(spec.get("critical")) or _tests(
        outcomes_of(spec, "win", rules.tags), tags.CRITICAL
    )
    roll.their_criticals_matter = _tests(outcomes_of(spec, "loss", rules.tags), tags.CRITICAL)
    roll.losses_matter = bool(spec.get("loss"))
    prices = [each for each in spec.get("win", []) if "may_pay" in each]
    rest = spec | {"loss": [], "win": [each for each in spec.get("win", []) if each not in prices]}
    roll.margins_matter = roll.adds_up or mentions_margin(rest)
    roll.margin_sets_price = mentions_margin(prices)
    roll.their_margins_matter = mentions_margin(spec.get("loss"))
    roll.total_failures_matter = _tests(outcomes, tags.TOTAL_FAILURE)
    roll.successes_matter = roll.least > 0 or any(each.rating == codes.ROLLED for each in amounts)
    return roll


def targets_of(spec: PowerData) -> int | str:
    """`self`, `ally`, or how many others."""
    found: int | str = spec.get("targets", _usual_targets(spec) if spec["use"] == "action" else "self")
    return found


def _usual_targets(spec: PowerData) -> int | str:
    if "trigger" in spec:
        return "self"
    if spec.get("roll", {}).keys() & {"against", "at"}:
        return 1
    listed = [each for key in ("before", "win", "critical", "outcomes") for each in spec.get(key, [])]
    aimed = [
        each
        for each in listed
        if each.get("to", "target") == "target" and not each.keys() & {"summon", "ask"}
    ]
    return "self" if not aimed else "ally" if all("heal" in each for each in aimed) else 1


def lasts_of(spec: PowerData) -> Any:
    """`instant`, `action`, `turn`, `scene`, or an amount of turns."""
    use = spec["use"]
    stays = (
        any(spec.get(key) for key in ("modifiers", "weapon", "lends", "prevents", "expiry"))
        or use in ("condition", "prepared")
        or (use in ("free", "action") and "trigger" in spec)
    )
    if not stays or use == "always" or (use == "attack" and "lasts" not in spec):
        return "instant"
    return spec.get("lasts", "turn" if use == "reaction" else "scene")


def has_other(spec: PowerData, rules: PowerRules) -> bool:
    """Whether it fires with someone else in view: a target, whoever set it off, or whoever started or caused it."""
    if "against" in spec.get("roll", {}) and (
        spec["use"] == "condition" or (spec["use"] == "free" and "quiet" in spec)
    ):
        return True
    trigger = spec.get("trigger", "")
    between_two = trigger in (codes.HIT, codes.HURT, codes.ATTACKED) or trigger in rules.moments
    return targets_of(spec) != "self" or spec["use"] == "attack" or between_two
