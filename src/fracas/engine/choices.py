"""Questions, the offers that answer them, and the action that is chosen."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.errors import NoRule, fold
from fracas.engine.pool import Pool

C = TypeVar("C", bound=Combatant)
T = TypeVar("T")

YES: Final = "yes"
NO: Final = "no"
TOGGLE: Final = [YES]
NUMERALS: Final = [str(each) for each in range(20)]
SMALL: Final = {each: int(each) for each in NUMERALS}


class Action(Generic[C]):
    """An answer: what is done, with what, to whom, and any extras. Actions share `extras`, so never change one."""

    def __init__(self, kind: str, target: C | None = None, item: str = "") -> None:
        self.kind = kind
        self.target = target
        self.item = item
        self.others: list[C] | None = None
        self.extras: dict[str, str] | None = None
        self._spending: dict[str, str] | None = None

    def spend(self, extras: dict[str, str]) -> None:
        """Add extras that only pay for something, and say nothing of how it is done."""
        self._spending = extras
        self.extras = extras if self.extras is None else self.extras | extras

    def has_details(self) -> bool:
        """False only if it has no extras but what it `spend`s. It spares a rule looking for each of the rest."""
        return self.extras is not None and self.extras is not self._spending

    def targets(self) -> list[C]:
        if self.target is None:
            return []
        return [self.target] if self.others is None else [self.target] + self.others

    def only_target(self) -> C:
        """For an action whose offer always has a target."""
        assert self.target is not None
        return self.target

    def extra(self, key: str) -> str:
        return "" if self.extras is None else self.extras.get(key, "")

    def has(self, key: str) -> bool:
        return self.extras is not None and key in self.extras

    def number(self, key: str) -> int:
        return number(self.extra(key))

    def add(self, key: str, value: str = YES) -> "Action[C]":
        extras = {} if self.extras is None else self.extras.copy()
        extras[key] = value
        self.extras = extras
        return self

    def take(self, key: str) -> str:
        """Remove an extra, and give its value or an empty string."""
        if self.extras is None or key not in self.extras:
            return ""
        self.extras = self.extras.copy()
        return self.extras.pop(key)


class Offer(Generic[C]):
    """One entry on a menu. Each extra may be given one of its values, or left out unless it is `required`.

    An offer with a `barred` reason cannot be taken. It is there so that a refusal can say why. If it
    has extras, only those are barred. Unless it `has_odds`, a rehearsal of it would not be what then happens.
    """

    def __init__(
        self,
        kind: str,
        targets: list[C] | None = None,
        item: str = "",
        extras: dict[str, list[str]] | None = None,
        most: int = 1,
        barred: str = "",
    ) -> None:
        self.kind = kind
        self.targets = targets
        self.item = item
        self.extras = extras or {}
        self.most = most
        self.barred = barred
        self.required: list[str] = EMPTY
        self.has_odds = True

    def is_open(self) -> bool:
        return not self.barred and (self.targets is None or len(self.targets) > 0)


class DicePick:
    """An offer of this `kind` takes up to `most` unmarked dice of the `pool` that has just been rolled.

    The answer counts them in its extras: `extras[0]` is the key for a die that shows 1, and so on.
    """

    def __init__(self, kind: str, pool: Pool, extras: list[str], most: int) -> None:
        self.kind: Final = kind
        self.pool: Final = pool
        self.extras: Final = extras
        self.most: Final = most


class Question(Generic[C]):
    """A decision of `who`'s, or of the Storyteller's about `who`. The first offer spends nothing.

    If it is `free`, no offer does. If it is `routine`, whoever is asked only when it matters is not asked it:
    a player takes that first offer, and an NPC the advice.
    It may be about `others` besides the one that it is `about`, and share out the dice that are `left`.
    """

    def __init__(
        self, who: C | None, key: str, offers: list[Offer[C]], advice: Action[C], about: C | None = None
    ) -> None:
        self.who = who
        self.key = key
        self.offers = [offer for offer in offers if offer.is_open()]
        self.barred = [offer for offer in offers if offer.barred]
        self.advice = advice
        self.about = about
        self.others: list[C] = EMPTY
        self.amount = 0
        self.left = 0
        self.detail = ""
        self.routine = False
        self.dice_pick: DicePick | None = None
        self.main = False
        self.free = False
        self.for_storyteller = False
        self.seconds = 0
        self.secret = False
        self.check: Callable[[Action[C]], str] | None = None

    def objection(self, action: Action[C]) -> str:
        """Why extras that are each on offer cannot be taken together, if they cannot."""
        return "" if self.check is None else self.check(action)

    def plain_answer(self) -> Action[C]:
        """The answer that spends nothing."""
        return self.advice if self.free else self._taking(self.offers[0])

    def standing_answer(self) -> Action[C] | None:
        """The answer that was left for this question in advance, if it is on offer."""
        if self.who is None or self.who.standing_answers is None or self.key not in self.who.standing_answers:
            return None
        wanted: Action[C] = self.who.standing_answers[self.key]
        for offer in self.offers:
            if _same(offer.kind, wanted.kind) and (not wanted.item or _same(offer.item, wanted.item)):
                action = self._taking(offer)
                for key, value in (wanted.extras or {}).items():
                    if value in offer.extras.get(key, []):
                        action.add(key, value)
                return None if self.objection(action) else action
        return None

    def _taking(self, offer: Offer[C]) -> Action[C]:
        target = self.advice.target
        if offer.targets is None:
            target = None
        elif target is None or target not in offer.targets:
            target = offer.targets[0]
        return Action(offer.kind, target, offer.item)

    def only_answer(self) -> Action[C] | None:
        if len(self.offers) != 1:
            return None
        offer = self.offers[0]
        if offer.extras or len(offer.targets or []) > 1:
            return None
        return self._taking(offer)


def _same(name: str, other: str) -> bool:
    return name == other or fold(name) == fold(other)


def number(value: str) -> int:
    """That of an extra, or 0 if it is empty."""
    # Parsing is slow enough to show in a profile, and tactics nearly always say 1.
    return 0 if not value else 1 if value == "1" else SMALL.get(value) or int(value)


def numeral(value: int) -> str:
    return NUMERALS[value] if 0 <= value < len(NUMERALS) else str(value)


def numbers(low: int, high: int) -> list[str]:
    return [str(each) for each in range(low, high + 1)]


def rule_for(rules: dict[str, T], kind: str) -> T:
    """Look an action, call or step up in a ruleset's table. One that is missing is a bug of the ruleset's."""
    rule = rules.get(kind)
    if rule is None:
        raise NoRule(kind)
    return rule


def do_nothing(scene: object, who: object, action: object) -> None:
    """The rule for an action, such as waiting, that is over once it has been told."""
