"""What the words of one entry mean where they stand, and its amounts in those words."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from fracas.engine.entries import codes
from fracas.engine.entries.phrases.tags import TagWords
from fracas.engine.entries.rules import PowerRules
from fracas.engine.prose import listed
from fracas.engine.shapes import PowerData

USER, TARGET = "the user", "the target"
LASTS = {"action": "through the next action", "turn": "for the turn", "scene": "for the scene"}
KEPT_FOR = {"night": "through the next night", "story": "for the story", "life": "beyond the scene"}
# A ruleset adds to these under `describing` in its words.toml.
PHRASES: dict[str, dict[str, str]] = {
    # Who the other party is at a trigger. It is empty where there is none.
    "others": {codes.ATTACKED: "the attacker", codes.HURT: "the attacker"},
    # What a trigger's own amount is.
    "amounts": {codes.HIT: "the damage dealt", codes.HURT: "the damage taken"},
    # What a `stop` comes to at a trigger.
    "stops": {codes.ATTACKED: "the attack is stopped", codes.ATTACKING: "the attack is stopped"},
    # What follows the subject of an outcome, by its kind and its value.
    "outcomes": {
        "condition.loses_action": "loses an action",
        "condition.only_defends": "can only defend",
        "condition.flees": "flees",
        **{f"condition.{key}": f"is {key.title()}" for key in ("down", "hidden", "burning", "helpless")},
        "condition.out_of_reach": "is Out of reach",
        "fate.dead": "dies",
        "fate.fled": "leaves the fight",
        "fate.conceded": "concedes",
        "fate.removed": "is gone",
    },
    # Each kind of damage. `healed` is what is healed where no kind is named, `lesser` what `softens` leaves,
    # `rolled` what goes before damage that is rolled, and `added` what goes before a weapon's.
    "harms": {"healed": "", "lesser": "the lesser kind", "rolled": "dice of ", "added": "+"},
    # Ratings that their names do not explain.
    "ratings": {},
}


@dataclass(frozen=True)
class Voice:
    """`term` gives a name from a key, and `entries` an entry.

    An outcome happens to the `subject`, or with `to: self` to the `owner`. `margin` and `given` are what the amounts
    `margin` and `amount` stand for, and `whose` goes before a rating.
    """

    rules: PowerRules
    term: Callable[[str], str]
    entries: Callable[[str], PowerData]
    phrases: Mapping[str, Mapping[str, str]]
    tags: TagWords
    trigger: str = ""
    owner: str = USER
    subject: str = USER
    margin: str = "the margin"
    given: str = "its amount"
    whose: str = ""
    on_several: bool = False

    def names(self, keys: Iterable[Any], joiner: str = "or") -> str:
        return listed([self.term(str(key)) for key in keys], joiner)

    def needs(self, holder: PowerData) -> str:
        """What it `requires`. Whole clauses go last, so that no noun is read as part of one."""
        phrases = [self.rules.requirements[name] for name in holder.get("requires", [])]
        phrases.sort(key=lambda each: "," in each or each.startswith("that "))
        return "; and ".join(phrases) if any("," in each for each in phrases[:-1]) else listed(phrases)

    def pool(self, parts: list[Any]) -> str:
        said = self.total(parts)
        return f"{said} {self.rules.dice_words[said != '1']}" if said.isdecimal() else said

    def total(self, parts: list[Any]) -> str:
        return " + ".join(self.term(str(each)) for each in parts)

    def times(self, amount: Any) -> str:
        said = self.amount(amount)
        return "once" if said == "1" else f"{said} times" if said.isdecimal() else f"as often as {said}"

    def harm(self, name: str) -> str:
        return self.phrases["harms"].get(name, plain(name))

    def damage(self, harm: str) -> str:
        return f"{self.harm(harm)} damage".strip()

    def span(self, lasts: Any) -> str:
        if isinstance(lasts, int):
            return "for 1 turn" if lasts == 1 else f"for {lasts} turns"
        return LASTS.get(str(lasts)) or f"for as many turns as {self.amount(lasts)}"

    def so_much(self, amount: Any, what: str) -> str:
        said = self.amount(amount)
        return f"{said} {what}" if said.isdecimal() else f"{what} equal to {said}"

    def change(self, amount: Any, what: str) -> str:
        if isinstance(amount, int):
            return f"{amount:+} {what}" if amount > -100 else f"no {what}"
        return f"{what} {'down' if is_negative(amount) else 'up'} by {self.size(amount)}"

    def size(self, amount: Any) -> str:
        """An amount without its sign."""
        if isinstance(amount, int):
            return str(abs(amount))
        if is_negative(amount):
            amount = amount | {"times": -amount["times"], "plus": -amount.get("plus", 0)}
        return self.amount(amount)

    def amount(self, amount: Any) -> str:
        if not isinstance(amount, dict):
            return self._rating(str(amount), self.whose) if isinstance(amount, str) else str(amount)
        said = self._rating(
            amount["of"], f"{self.subject}'s " if amount.get("whose") == "target" else self.whose
        )
        said = f"half {said} (rounded {amount['halved']})" if "halved" in amount else said
        said = (
            f"{said} / {amount['per']} (rounded {amount.get('rounded', 'down')})" if "per" in amount else said
        )
        times, plus = amount.get("times", 1), amount.get("plus", 0)
        said = f"{abs(times)} x {said}" if abs(times) != 1 else said
        if times < 0:
            said = f"{plus} - {said}"
        elif plus:
            said = f"{said} {'+' if plus > 0 else '-'} {abs(plus)}"
        bounds = [f"at {key} {amount[key]}" for key in ("least", "most") if key in amount]
        return f"{said} ({', '.join(bounds)})".replace(") (", ", ") if bounds else said

    def _rating(self, key: str, whose: str) -> str:
        pseudo = {codes.MARGIN: self.margin, codes.AMOUNT: self.given, codes.ROLLED: "the successes rolled"}
        pseudo |= {codes.SPENT: "the points spent", codes.DISTANCE: f"the {self.rules.distance} between them"}
        return pseudo.get(key) or self.phrases["ratings"].get(key) or whose + self.term(key)


def is_negative(amount: Any) -> bool:
    return bool(
        amount.get("times", 1) < 0 if isinstance(amount, dict) else isinstance(amount, int) and amount < 0
    )


def plain(key: str) -> str:
    return key.replace("_", " ")


def joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))
