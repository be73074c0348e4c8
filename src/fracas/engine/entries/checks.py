"""Refuses an entry whose parts are each sound but cannot work together, since some would be silently ignored."""

from collections.abc import Iterator
from typing import Any

from fracas.engine.entries import codes, power, tags
from fracas.engine.entries.flags import ATTACK, BEARER, NAMED, ROLL
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import FieldError, Path, slug
from fracas.engine.shapes import GearData, PowerData

BRANCHES = ("before", "win", "critical", "loss")
BODY = ("modifiers", "weapon", "roll", "outcomes", "lends", "prevents", "expiry")
CHOSEN = ("free", "attack", "action", "reaction")
LASTING = (*CHOSEN, "condition", "prepared")
# The uses with which each key means something.
GOES_WITH = {
    **dict.fromkeys(("cost", "uses", "upkeep", "within"), CHOSEN),
    **dict.fromkeys(("targets", "range", "whole_turn", "most_affected", "retest"), ("action",)),
    **dict.fromkeys(("spends", "takes"), ("action",)),
    **dict.fromkeys(("on_break", "exclusive", "charges"), LASTING),
    **dict.fromkeys(("lasts", "until", "tied_to", "expiry", "on_fall", "excludes"), LASTING),
    "weapon": ("always", "free", "action", "prepared", "condition"),
    **dict.fromkeys(("discipline", "path"), ("always", *CHOSEN, "prepared", "none", "by_hand")),
    "innate": ("always", *CHOSEN),
    "stacks": ("condition",),
    "amount": (*CHOSEN, "prepared"),
}
FOR_ONE_ATTACK = ("dice", "successes", "difficulty", "damage", "harm", "pierces")
NOT_OF_AN_ATTACK = "is no part of one attack. Make it 'use: free', with 'lasts: turn'."
Problems = Iterator[tuple[Path, str]]


def check(entry: PowerData, rules: PowerRules, path: Path) -> None:
    if "use" not in entry:
        raise FieldError(
            path, f"'use' is missing from {entry['name']!r}. Add one of: {', '.join(codes.USES)}."
        )
    for finder in FINDERS:
        for place, problem in finder(entry, rules):
            raise FieldError((*path, *place), problem)


def check_weapon(weapon: GearData, rules: PowerRules, path: Path) -> None:
    for place, problem in _outcomes(weapon, rules):
        raise FieldError((*path, *place), problem)


def outcomes_in(holder: PowerData) -> Iterator[tuple[Path, PowerData]]:
    """Those of an entry or of a weapon, each with its path."""
    for key in (*codes.OUTCOME_LISTS, *codes.WEAPON_OUTCOME_LISTS):
        for at, outcome in enumerate(holder.get(key, [])):
            yield (key, at), outcome


def _header(entry: PowerData, rules: PowerRules) -> Problems:
    use = entry["use"]
    for key, uses in GOES_WITH.items():
        if entry.get(key) and use not in uses:
            yield (key,), f"{key!r} does not go with 'use: {use}'. Remove it, or use {' or '.join(uses)}."
    if "kept_for" in entry and use != "condition" and "uses" not in entry:
        yield (
            ("kept_for",),
            "only a condition or a count of 'uses' outlasts the scene. Add 'uses', or remove this.",
        )
    if "level" in entry and "discipline" not in entry:
        yield ("level",), "a level needs a 'discipline'."
    if "path" in entry and rules.paths[entry["path"]] != entry.get("discipline"):
        yield ("path",), f"a path needs its Discipline. Give 'discipline: {rules.paths[entry['path']]}'."
    if entry.get("innate") and "level" not in entry:
        yield ("innate",), "only a power with a 'level' comes with the dots. Add one, or remove this."
    if use == "reaction" and "trigger" not in entry:
        yield ("use",), "a reaction needs a 'trigger', such as 'trigger: hurt'."


def _body(entry: PowerData, rules: PowerRules) -> Problems:
    use = entry["use"]
    acts = any(entry.get(key) for key in (*BODY, *BRANCHES)) or "trigger" in entry
    if use in ("none", "by_hand") and acts:
        yield ("use",), f"'use: {use}' is for a power with no rule. Give another, or remove the rule."
    if use not in ("condition", "none", "by_hand") and not acts and not entry.get("note"):
        fix = "Add 'modifiers', 'outcomes' or a 'roll', or a 'note' for the Storyteller."
        yield (), f"{entry['name']!r} does nothing. {fix}"
    if use == "attack" and "lasts" in entry and "lasting_attack" not in rules.features:
        yield ("lasts",), "'lasts' does not go with 'use: attack' here. Remove it, or use free."
    for key in (
        "lasts",
        "until",
        "tied_to",
        "on_fall",
        "excludes",
        "exclusive",
        "amount",
        "retest",
        "upkeep",
    ):
        if entry.get(key, False) not in (False, []) and power.lasts_of(entry) == "instant":
            yield (key,), "only 'modifiers' and a 'weapon' last. For a condition, give 'turns' beside it."
    if entry.get("expiry") and use != "condition" and power.lasts_of(entry) in ("scene", "action"):
        yield ("expiry",), "only a number of turns can run out. Give one under 'lasts'."
    if use == "condition" and "weapon" in entry and "lends" not in rules.features:
        yield ("weapon",), "a condition cannot give a weapon here. Make it 'use: free'."


def _firing(entry: PowerData, rules: PowerRules) -> Problems:
    use, trigger = entry["use"], entry.get("trigger", "")
    for key in BRANCHES:
        if entry.get(key) and "roll" not in entry:
            yield (key,), f"{key!r} needs a 'roll'. What happens without one goes under 'outcomes'."
    if entry.get("outcomes") and "roll" in entry:
        yield (
            ("outcomes",),
            "with a 'roll', say what happens under 'win', 'critical' and 'loss', or 'before' it.",
        )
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
    if trigger and use != "reaction" and not fires and "charges" not in entry:
        yield ("trigger",), "there is nothing to set off. Add 'outcomes' or a 'roll'."


def _waiting(entry: PowerData, rules: PowerRules) -> Problems:
    use, trigger = entry["use"], entry.get("trigger", "")
    if trigger and use == "attack" and trigger not in (codes.HIT, codes.ATTACKING):
        yield ("trigger",), f"{trigger!r} {NOT_OF_AN_ATTACK}"
    if trigger and use == "action" and power.targets_of(entry) != "self":
        yield ("trigger",), "only a power on oneself waits for a trigger. Put it in a condition."
    if "using" in entry and trigger not in rules.moments:
        yield ("using",), "this is for a trigger that is about a power. Put it in a modifier."
    if codes.FIRED in entry.get("until", []) and not trigger:
        yield ("until",), "with no 'trigger' it never fires. Add one."
    if use in ("always", "condition", "prepared") and not trigger and entry.get("requires"):
        yield ("requires",), "with no 'trigger' this is never tested. Put it in the modifier."
    if entry.get("while") == slug(entry["name"]):
        yield ("while",), "it cannot wait for itself. Name another power."
    for key in ("spares", "only_under", "once_each"):
        if entry.get(key) and not power.has_other(entry, rules):
            yield (key,), "there is no target to test. Remove it, or give 'targets' or a 'trigger'."
    for key in ("lends", "prevents"):
        if entry.get(key) and use == "attack" and "lasts" not in entry:
            yield (key,), f"{key!r} {NOT_OF_AN_ATTACK}"


def _counting(entry: PowerData, rules: PowerRules) -> Problems:
    if "charges" in entry and ("trigger" not in entry or entry["use"] == "reaction"):
        yield ("charges",), "a charge goes each time that it fires by itself. Add a 'trigger', or use 'uses'."
    if "charges" in entry and "amount" in entry:
        yield ("amount",), "its charges are its amount. Remove one of the two."
    if list(entry.get("spends", ())) == ["up_to"]:
        yield ("spends",), f"say what is spent, as in '{rules.spendable[0]}: 1'."
    counted = {key: part for key, part in entry.items() if key not in ("until", "name", "note", "exclusive")}
    for place in [] if "spends" in entry else places_of(codes.SPENT, counted, ()):
        yield place, "nothing is spent here. Add 'spends', or give a number or a rating."
    if "takes" in entry and ("roll" in entry or power.targets_of(entry) != "self"):
        yield (
            ("takes",),
            "only a power on oneself, with no roll, takes turns. Remove it, or use 'whole_turn'.",
        )
    if entry.get("upkeep") and (not entry.get("cost") or power.targets_of(entry) != "self"):
        yield ("upkeep",), "only a power on oneself, with a 'cost', is kept up by paying. Remove it."
    if entry.get("on_break") and "tied_to" not in entry and codes.USER_FALLS not in entry.get("until", []):
        yield ("on_break",), "there is no tie to break. Add 'tied_to', or 'until: user_falls'."


def _rolling(entry: PowerData, rules: PowerRules) -> Problems:
    roll = entry.get("roll", {})
    resisted = "against" in roll and roll.keys() & {"difficulty", "their_at"}
    if "roll" in entry and "pool" not in roll and not resisted:
        yield ("roll",), "'pool' is missing. Name the user's traits, or give both 'against' and 'difficulty'."
    for key in ("against_best", "instead", "wins_ties", "their_at", "whole_margin"):
        if roll.get(key) and not roll.get("against"):
            yield ("roll", key), "this needs 'against'."
    if roll.get("against_best") and entry["use"] != "action":
        yield ("roll", "against_best"), "this only goes with 'use: action'."
    for key in ("retest", "most_affected"):
        if key in entry and "pool" not in roll:
            yield (key,), f"{key!r} needs a 'roll'."


def _outcomes(holder: PowerData, rules: PowerRules) -> Problems:
    may_pay = False
    for place, outcome in outcomes_in(holder):
        if not may_pay and "paid" in outcome.get("when", []) + outcome.get("unless", []):
            yield place, "nobody has been asked to pay. Put a 'may_pay' before it."
        may_pay = may_pay or "may_pay" in outcome
        if "count" in outcome and outcome.get("to") not in ("friends", "others"):
            fix = (
                "To summon several, give 'amount'."
                if "summon" in outcome
                else "Add 'to: friends' or 'to: others'."
            )
            yield (*place, "count"), f"this counts those to whom it happens. {fix}"
        if outcome.get("stop") is False:
            yield (*place, "stop"), "that does nothing. Remove the outcome."
        if "frenzy" in outcome and "amount" in outcome and "frenzy_difficulty" not in rules.features:
            yield (*place, "amount"), "the provocation sets the difficulty here. Remove it."


def _aiming(entry: PowerData, rules: PowerRules) -> Problems:
    use, trigger = entry["use"], entry.get("trigger", "")
    aimed = power.targets_of(entry) != "self"
    roll = entry.get("roll", {})
    for key in ("against", "at"):
        if key in roll and not power.has_other(entry, rules) and not roll.get("against_best"):
            yield (
                ("roll", key),
                "there is no target to resist it. Give a 'difficulty', or make it 'use: action'.",
            )
    if "at" in roll and "difficulty" in roll:
        yield ("roll", "at"), "this sets the difficulty. Remove it, or remove 'difficulty'."
    if aimed and "weapon" in entry:
        yield ("weapon",), "a weapon is the user's own. Add 'targets: self'."
    wounds = ~tags.ONLY_ROLLS if trigger in (codes.HIT, codes.HURT, *rules.triggers) else 0
    manner = ~(tags.ONLY_ROLLS | tags.ONLY_WOUNDS) if use == "attack" or trigger == codes.ATTACKED else 0
    anything = -1 if trigger in rules.moments else 0
    yield from _tags(entry, rules, anything or wounds or manner or (tags.TARGET if aimed else 0), ())


def _margins(entry: PowerData, rules: PowerRules) -> Problems:
    use = entry["use"]
    wounded = entry.get("trigger") in (codes.HIT, codes.HURT, *rules.triggers, *rules.moments)
    # What lasts is put on with the margin of the power's own roll, unless that roll waits for a trigger.
    rolled_first = "roll" in entry and (
        use == "reaction" or (use in ("free", "action") and "trigger" not in entry)
    )
    while_it_lasts = (
        use == "condition" or rolled_first or "amount" in entry or (use == "reaction" and wounded)
    )
    as_it_fires = use in ("condition", "attack") or wounded or ("amount" in entry and "trigger" in entry)
    has_margin = {
        "outcomes": as_it_fires,
        "before": as_it_fires,
        "lasts": while_it_lasts,
        **dict.fromkeys(("modifiers", "expiry", "on_fall", "on_break"), while_it_lasts),
    }
    for key, known in has_margin.items():
        for place in [] if known else places_of(codes.MARGIN, entry.get(key), (key,)):
            yield (
                place,
                "there is no margin here, as no roll or wound comes first. Give a number or a rating.",
            )


def places_of(word: str, part: Any, path: Path) -> list[Path]:
    """Wherever this word is a value, however deep."""
    if isinstance(part, dict | list):
        inner = part.items() if isinstance(part, dict) else enumerate(part)
        return [place for key, each in inner for place in places_of(word, each, (*path, key))]
    return [path] if part == word else []


def _modifiers(entry: PowerData, rules: PowerRules) -> Problems:
    for at, modifier in enumerate(entry.get("modifiers", [])):
        key = next(iter(modifier))
        kind, here = codes.MODIFIERS.index(key), ("modifiers", at)
        if kind == codes.TRAIT and "by" not in modifier:
            yield here, "say how much the trait changes, as in 'by: 2'."
        if modifier[key] is False or modifier[key] == []:
            yield (*here, key), "that does nothing. Remove the modifier."
        if kind == codes.HEALTH and entry["use"] != "always" and "changing_health" not in rules.features:
            yield (*here, key), "the track is set before the fight, so this needs 'use: always'."
        if "for" in modifier and entry["use"] != "condition" and power.targets_of(entry) == "self":
            yield (*here, "for"), "this is for what is put on someone else. Remove it."
        if key.startswith("attackers_") and "using" in modifier and "named_pools" not in rules.features:
            yield (*here, "using"), "this ruleset cannot test that here. Use 'when'."
        use = "free" if "lasts" in entry else entry["use"]
        if kind >= codes.IGNORES:
            yield from _flags(modifier, rules, use, here)
        elif use == "attack" and key not in FOR_ONE_ATTACK:
            yield (*here, key), f"{key!r} {NOT_OF_AN_ATTACK}"
        of_a_wound = kind <= codes.DIFFICULTY and {"soak", "damage_roll", "frenzy"} & set(
            modifier.get("when", [])
        )
        yield from _tags(modifier, rules, _testable(key) | (tags.ONLY_WOUNDS if of_a_wound else 0), here)


def _flags(modifier: PowerData, rules: PowerRules, use: str, path: Path) -> Problems:
    key = next(iter(modifier))
    for name in modifier[key]:
        scope = rules.flags(key)[name].scope
        if "using" in modifier and scope not in (NAMED, ROLL):
            yield (*path, "using"), f"{name!r} holds whatever is used. Remove 'using'."
        if scope in (BEARER, NAMED) and {"when", "unless"} & modifier.keys():
            yield path, f"{name!r} holds whatever the attack. Remove 'when' and 'unless'."
        if scope != ATTACK and use == "attack":
            yield (*path, key), f"{name!r} {NOT_OF_AN_ATTACK}"


def _testable(key: str) -> int:
    """The tags that are ever there to be seen when this kind of modifier is looked at."""
    kind = codes.MODIFIERS.index(key)
    if kind in (codes.TRAIT, codes.ORDER, codes.HEALTH):
        return 0
    if key == "forbids":
        return tags.MANNER | tags.PHYSICAL | tags.SOCIAL | tags.MENTAL | tags.POWER | -tags.OWN
    if kind >= codes.IGNORES:
        return -1
    return ~tags.ONLY_WOUNDS if kind < codes.DAMAGE else ~tags.ONLY_ROLLS


def _tags(holder: PowerData, rules: PowerRules, testable: int, path: Path) -> Problems:
    fitting = [name for name, bit in rules.tags.items() if bit & testable & ~tags.ONLY_OUTCOMES]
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


FINDERS = (_header, _body, _firing, _waiting, _counting, _rolling, _outcomes, _aiming, _margins, _modifiers)
