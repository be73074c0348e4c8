"""Answers as plain data, and checking one against what is on offer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fracas.engine.choices import NO, TOGGLE, YES, Action, Offer
from fracas.engine.combatant import Combatant
from fracas.engine.dice import Dice
from fracas.engine.drafts import pairs
from fracas.engine.errors import FieldError, FracasError, find, fold, match, quote, suggest
from fracas.engine.fields import Many, Number, Switch, keyed
from fracas.play.records import ActionData
from fracas.play.wording import counted

Seen = Callable[[Combatant], bool]


def write_action(action: Action[Any]) -> ActionData:
    return {
        "action": action.kind,
        "item": action.item,
        "targets": [target.profile.name for target in action.targets()],
        "extras": dict(action.extras or {}),
    }


def read_action(
    given: Mapping[str, Any], offers: Sequence[Offer[Any]], seen: Seen | None = None
) -> Action[Any]:
    """The offer that `given` takes. Someone who is not `seen` is treated as if they were not there."""
    offer = find_offer(offers, str(given.get("action", "")), str(given.get("item") or ""))
    targets = _read_targets(given.get("targets") or [], offer, seen)
    action: Action[Any] = Action(offer.kind, targets[0] if targets else None, offer.item)
    action.others = targets[1:] or None
    extras = keyed(given.get("extras") or {}, list(offer.extras), "extra", ())
    for key, allowed in offer.extras.items():
        if key in extras and (value := _read_extra(key, extras[key][1], allowed)):
            action.add(key, value)
        elif key in offer.required:
            raise FieldError((key,), f"this is needed. Give one such as {allowed[0]!r}.")
    return action


def find_offer(offers: Sequence[Offer[Any]], kind: str, item: str) -> Offer[Any]:
    """With no item named: the offer that needs none, or else the first."""
    kind = match(kind, dict.fromkeys(offer.kind for offer in offers), "action")
    alike: dict[str, Offer[Any]] = {offer.item: offer for offer in reversed(offers) if offer.kind == kind}
    if item:
        if not any(alike):
            raise FracasError(f"there is no {quote(item)} to {kind.replace('_', ' ')} with. Leave it out.")
        return alike[match(item, reversed(alike), "weapon or option")]
    return alike.get("") or next(reversed(alike.values()))


def refusal(given: Mapping[str, Any], open_offers: Sequence[Offer[Any]], barred: Sequence[Offer[Any]]) -> str:
    """Why the rules bar this answer, if they do: its action, its item, or the value of one of its extras."""
    kind, item, extras = (
        fold(str(given.get("action", ""))),
        fold(str(given.get("item") or "")),
        given.get("extras"),
    )
    possible, alike = (
        [offer for offer in offers if fold(offer.kind) == kind] for offers in (open_offers, barred)
    )
    if possible and item and all(fold(offer.item) != item for offer in possible):
        alike = [offer for offer in alike if fold(offer.item) == item]
    elif possible:
        asked = {(fold(str(key)), str(value)) for key, value in pairs(extras)}
        asked -= {each for offer in possible for each in _extras_of(offer)}
        alike = [offer for offer in alike if not offer.item and asked & _extras_of(offer)]
    return next((offer.barred for offer in alike if offer.barred), "")


def _extras_of(offer: Offer[Any]) -> set[tuple[str, str]]:
    return {(fold(key), value) for key, values in offer.extras.items() for value in values}


def _read_targets(names: Any, offer: Offer[Any], seen: Seen | None) -> list[Combatant]:
    listed = [str(name) for name in names] if isinstance(names, list | tuple) else [str(names)]
    if offer.targets is None:
        if listed:
            raise FracasError(f"{offer.kind!r} takes no target.")
        return []
    known = {who.profile.name: who for who in offer.targets if seen is None or seen(who)}
    if not listed and len(known) != 1:
        raise FracasError(f"name a target: {', '.join(known) or 'there is none in sight'}.")
    chosen = [name if name in known else _target(name, known) for name in listed or known]
    if len(set(chosen)) < len(chosen):
        raise FracasError("name each target once.")
    if len(chosen) > offer.most:
        raise FracasError(f"too many targets: {offer.kind!r} takes at most {offer.most}.")
    return [known[name] for name in chosen]


def _target(name: str, known: Mapping[str, Combatant]) -> str:
    found = find(name, known)
    if found is None:
        raise FracasError(f"{quote(name)} cannot be the target of that. {suggest(name, known)}")
    return found


def _read_extra(key: str, value: Any, allowed: list[str]) -> str:
    if allowed == TOGGLE:
        return YES if Switch(key).read(value, (key,)) else ""
    if value is False or (value in ("", NO) and value not in allowed):
        return ""
    return match(value, allowed, key.replace("_", " "), (key,))


def read_faces(faces: Any, dice: Dice, count: int = -1) -> list[int]:
    sides = dice.sides
    typed = faces.replace(",", " ").replace(";", " ").split() if isinstance(faces, str) else faces
    if dice.signs and isinstance(typed, list | tuple):
        typed = [
            sign if str(sign).isdecimal() else dice.signs.index(match(sign, dice.signs, "sign")) + 1
            for sign in typed
        ]
    try:
        # A ten-sided die shows its 10 as a 0.
        numbers = Many("faces", item=Number("face", "", int(sides != 10), sides), most=1000).read(typed, ())
    except FieldError:
        raise FracasError(
            f"faces are numbers from 1 to {sides}, such as {sides},3,1. Got {quote(faces)}."
        ) from None
    if count >= 0 and len(numbers) != count:
        raise FracasError(
            f"this roll has {counted(count, 'die', 'dice')}, but you gave {counted(len(numbers), 'face', 'faces')}."
        )
    return [number or sides for number in numbers]
