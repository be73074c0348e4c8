"""Refuses an entry whose parts are each sound but cannot work together, since some would be silently ignored."""

from collections.abc import Iterator
from typing import Any

from fracas.engine.entries import power, tags
from fracas.engine.entries.flags import ATTACK, BEARER
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import FieldError, Path
from fracas.engine.shapes import PowerData

BRANCHES = ("win", "critical", "loss")
BODY = ("modifiers", "weapon", "roll", "outcomes")
# The uses with which each key means something.
GOES_WITH = {
    "cost": ("free", "attack", "action", "reaction"),
    "uses": ("free", "attack", "action", "reaction"),
    "trigger": ("always", "free", "reaction", "condition"),
    "targets": ("action",),
    "range": ("action",),
    "lasts": ("free", "action", "reaction", "condition"),
    "until": ("free", "action", "reaction", "condition"),
    "weapon": ("always", "free", "action"),
    "discipline": ("always", "free", "attack", "action", "reaction"),
    "innate": ("always", "free", "attack", "action", "reaction"),
}
FOR_ONE_ATTACK = ("dice", "successes", "difficulty", "damage", "harm", "pierces")
NOT_OF_AN_ATTACK = "is no part of one attack. Make it 'use: free', with 'lasts: turn'."
Problems = Iterator[tuple[Path, str]]


def check(entry: PowerData, rules: PowerRules, path: Path) -> None:
    if "use" not in entry:
        raise FieldError(path, f"'use' is missing. Add one of: {', '.join(power.USES)}.")
    for finder in (_header, _firing, _aiming, _margins, _modifiers):
        for place, problem in finder(entry, rules):
            raise FieldError((*path, *place), problem)


def _header(entry: PowerData, rules: PowerRules) -> Problems:
    use = entry["use"]
    for key, uses in GOES_WITH.items():
        if entry.get(key) and use not in uses:
            yield (key,), f"{key!r} does not go with 'use: {use}'. Remove it, or use {' or '.join(uses)}."
    if "level" in entry and "discipline" not in entry:
        yield ("level",), "a level needs a 'discipline'."
    if "needs_dots" in entry and "level" not in entry:
        yield ("needs_dots",), "only a power with a 'level' needs dots. Remove it."
    if use == "reaction" and "trigger" not in entry:
        yield ("use",), "a reaction needs a 'trigger', such as 'trigger: hurt'."
    if (
        use != "condition"
        and not any(entry.get(key) for key in (*BODY, *BRANCHES, "note"))
        and "trigger" not in entry
    ):
        yield (), "it does nothing. Add 'modifiers', 'outcomes' or a 'roll', or a 'note' for the Storyteller."
    for key in ("lasts", "until"):
        if key in entry and power.lasts_of(entry) == "instant":
            yield (key,), "only 'modifiers' and a 'weapon' last. For a condition, give 'turns' beside it."


def _firing(entry: PowerData, rules: PowerRules) -> Problems:
    use, trigger = entry["use"], entry.get("trigger", "")
    for key in BRANCHES:
        if entry.get(key) and "roll" not in entry:
            yield (key,), f"{key!r} needs a 'roll'. What happens without one goes under 'outcomes'."
    if entry.get("outcomes") and "roll" in entry:
        yield ("outcomes",), "with a 'roll', say what happens under 'win', 'critical' and 'loss'."
    fires = [key for key in ("roll", "outcomes") if entry.get(key)]
    only_handlers = fires == ["outcomes"] and all("handler" in each for each in entry["outcomes"])
    if fires and use == "always" and not trigger:
        yield (fires[0],), "say when it fires, with a 'trigger' such as 'trigger: hit'."
    if fires and use == "condition" and not trigger and not only_handlers:
        yield (fires[0],), "say when it fires, with a 'trigger' such as 'trigger: turn_end'."
    if trigger in rules.triggers and use != "reaction":
        yield ("trigger",), f"{trigger!r} only goes with 'use: reaction'."
    if trigger in rules.triggers and fires and not only_handlers:
        yield (fires[0],), f"{trigger!r} comes in the middle of another rule, so it takes only 'modifiers'."
    if trigger and use != "reaction" and not fires:
        yield ("trigger",), "there is nothing to set off. Add 'outcomes' or a 'roll'."


def _aiming(entry: PowerData, rules: PowerRules) -> Problems:
    use, trigger = entry["use"], entry.get("trigger", "")
    aimed = power.targets_of(entry) != "self"
    roll = entry.get("roll", {})
    for key in ("against", "at"):
        if key in roll and not power.has_other(entry):
            yield (
                ("roll", key),
                "there is no target to resist it. Give a 'difficulty', or make it 'use: action'.",
            )
    if "at" in roll and "difficulty" in roll:
        yield ("roll", "at"), "this sets the difficulty. Remove it, or remove 'difficulty'."
    if aimed and "weapon" in entry:
        yield ("weapon",), "a weapon is the user's own. Add 'targets: self'."
    wounds = ~tags.ONLY_ROLLS if trigger in (power.HIT, power.HURT, *rules.triggers) else 0
    manner = ~(tags.ONLY_ROLLS | tags.ONLY_WOUNDS) if use == "attack" or trigger == power.ATTACKED else 0
    yield from _tags(entry, rules, wounds or manner or (tags.TARGET if aimed else 0), ())


def _margins(entry: PowerData, rules: PowerRules) -> Problems:
    use = entry["use"]
    wounded = entry.get("trigger") in (power.HIT, power.HURT, *rules.triggers)
    # What lasts is put on with the margin of the power's own roll, unless that roll waits for a trigger.
    rolled_first = "roll" in entry and (
        use in ("action", "reaction") or (use == "free" and "trigger" not in entry)
    )
    while_it_lasts = use == "condition" or rolled_first or (use == "reaction" and wounded)
    as_it_fires = use in ("condition", "attack") or wounded
    for key, known in (("outcomes", as_it_fires), ("lasts", while_it_lasts), ("modifiers", while_it_lasts)):
        for place in [] if known else _margins_in(entry.get(key), (key,)):
            yield (
                place,
                "there is no margin here, as no roll or wound comes first. Give a number or a rating.",
            )


def _margins_in(part: Any, path: Path) -> list[Path]:
    if isinstance(part, dict | list):
        inner = part.items() if isinstance(part, dict) else enumerate(part)
        return [place for key, each in inner for place in _margins_in(each, (*path, key))]
    return [path] if part == power.MARGIN else []


def _modifiers(entry: PowerData, rules: PowerRules) -> Problems:
    for at, modifier in enumerate(entry.get("modifiers", [])):
        key = next(iter(modifier))
        kind, here = power.MODIFIERS.index(key), ("modifiers", at)
        if kind == power.TRAIT and "by" not in modifier:
            yield here, "say how much the trait changes, as in 'by: 2'."
        if modifier[key] is False or modifier[key] == []:
            yield (*here, key), "that does nothing. Remove the modifier."
        if kind == power.HEALTH and entry["use"] != "always":
            yield (*here, key), "the track is set before the fight, so this needs 'use: always'."
        if kind >= power.IGNORES:
            yield from _flags(modifier, rules, entry["use"], here)
        elif entry["use"] == "attack" and key not in FOR_ONE_ATTACK:
            yield (*here, key), f"{key!r} {NOT_OF_AN_ATTACK}"
        of_a_wound = kind <= power.DIFFICULTY and {"soak", "damage_roll"} & set(modifier.get("when", []))
        yield from _tags(modifier, rules, _testable(key) | (tags.ONLY_WOUNDS if of_a_wound else 0), here)


def _flags(modifier: PowerData, rules: PowerRules, use: str, path: Path) -> Problems:
    key = next(iter(modifier))
    for name in modifier[key]:
        scope = rules.flags(key)[name].scope
        if scope == BEARER and {"when", "unless"} & modifier.keys():
            yield path, f"{name!r} holds whatever the attack. Remove 'when' and 'unless'."
        if scope != ATTACK and use == "attack":
            yield (*path, key), f"{name!r} {NOT_OF_AN_ATTACK}"


def _testable(key: str) -> int:
    """The tags that are ever there to be seen when this kind of modifier is looked at."""
    kind = power.MODIFIERS.index(key)
    if kind in (power.TRAIT, power.ORDER, power.HEALTH):
        return 0
    if key == "forbids":
        return tags.MANNER | tags.PHYSICAL | tags.SOCIAL | tags.MENTAL | tags.POWER
    if kind >= power.IGNORES:
        return -1
    return ~tags.ONLY_WOUNDS if kind < power.DAMAGE else ~tags.ONLY_ROLLS


def _tags(holder: PowerData, rules: PowerRules, testable: int, path: Path) -> Problems:
    fitting = [name for name, bit in rules.tags.items() if bit & testable]
    for key in ("when", "unless"):
        for at, name in enumerate(holder.get(key, [])):
            if name not in fitting:
                fix = f"Choose from: {', '.join(fitting)}." if fitting else f"Remove {key!r}."
                yield (*path, key, at), f"{name!r} never holds here. {fix}"
    when = holder.get("when", [])
    for name in [name for name in when if name in holder.get("unless", [])]:
        yield (*path, "unless"), f"{name!r} is under 'when' too, so this never holds. Remove one."
    for group in tags.EXCLUSIVE:
        if len(both := [name for name in when if rules.tags[name] & group]) > 1:
            fix = "All of 'when' must hold, so write one for each, or use 'unless'."
            yield (*path, "when"), f"nothing is both {both[0]!r} and {both[1]!r}. {fix}"
