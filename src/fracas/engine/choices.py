"""Questions, the offers that answer them, and the action that is chosen."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.errors import NoRule, fold

C = TypeVar("C", bound=Combatant)
T = TypeVar("T")

YES: Final = "yes"
NO: Final = "no"
TOGGLE: Final = [YES]


class Action(Generic[C]):
    """An answer: what is done, with what, to whom, and any extras. Actions share `extras`, so never change one."""

    def __init__(self, kind: str, target: C | None = None, item: str = "") -> None:
        self.kind = kind
        self.target = target
        self.item = item
        self.others: list[C] | None = None
        self.extras: dict[str, str] | None = None

    def targets(self) -> list[C]:
        return [] if self.target is None else [self.target] + (self.others or [])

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
    has extras, only those are barred.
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

    def is_open(self) -> bool:
        return not self.barred and (self.targets is None or len(self.targets) > 0)


class Question(Generic[C]):
    """A decision of `who`'s, or of the Storyteller's about `who`. The first offer spends nothing.

    If it is `free`, no offer does.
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
        self.amount = 0
        self.detail = ""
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
    return 0 if not value else 1 if value == "1" else int(value)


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
